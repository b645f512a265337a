"""What a question can read of a move of Crazy Derby, and how those answers are pictured."""

from itertools import chain
from typing import cast

from gamelib.engine.french import capital, counted, listed
from gamelib.panels.kit import Answer, Outcome
from gamelib.panels.markup import svg
from gamelib.table import art

from .cards import NO_CARD, face
from .deck import ANIMAL, Cards, added, by_value
from .rules import Rules
from .state import State
from .story import RaceStory


def _arrived(outcome: Outcome[State]) -> bool:
    return any(event.phrase == "D5.arrive" for event in outcome.events)


def _cards(outcome: Outcome[State], cards: Cards) -> Answer:
    names = listed(outcome.nouns["un"][card] for card in by_value(cards))
    return Answer(capital(names or "rien du tout"), " ".join(["cartes", *by_value(cards)]))


def missing(outcome: Outcome[State]) -> Answer:
    """How many more cards the animal just laid needs, were the first player to lay them."""
    game = cast(Rules, outcome.game)
    animal = ANIMAL[outcome.moves[-1]]
    state = outcome.state._replace(turn=outcome.before.turn)
    count = 0
    while not (_arrived(outcome) or game.arrives(state, animal)):
        state = state._replace(tables=added(state.tables, state.turn, animal))
        count += 1
    return Answer.number(count)


def fate(outcome: Outcome[State]) -> Answer:
    """Of the one card in front of the second player."""
    before = outcome.before
    after = outcome.state
    if after.tables[1]:
        return Answer(f"Elle reste devant {outcome.name(1)}")
    if after.piles[1] != before.piles[1]:
        return Answer(f"Elle va sur la pile de {outcome.name(1)}")
    return Answer(
        "Elle est écartée" if after.hands[1] == before.hands[1] else f"{outcome.name(1)} la reprend en main"
    )


def what_next(outcome: Outcome[State]) -> Answer:
    state = outcome.state
    if state.over:
        return Answer("La partie est finie")
    if state.dealing:
        return Answer("On compte les points")
    if len(state.stock) > len(outcome.before.stock):
        return Answer("On refait une pioche")
    deed = "pose une carte" if state.drawer is None else "pioche une carte"
    return Answer(f"{outcome.name(outcome.game.seat(state))} {deed}")


def points(outcome: Outcome[State]) -> Answer | None:
    """The first player's, if the round ends here."""
    game = cast(Rules, outcome.game)
    state = outcome.state
    won = game.end_round(state, RaceStory(game, state)).scores[0] - state.scores[0]
    return Answer(counted(won, "point")) if won >= 0 else None


def opener(outcome: Outcome[State]) -> Answer | None:
    """Of the second round, if the first ends here with no tie."""
    game = cast(Rules, outcome.game)
    scores = [game.points(pile) for pile in outcome.state.piles]
    return Answer(outcome.name(game.openers(scores, scores)[0])) if len(set(scores)) == len(scores) else None


def best_card(outcome: Outcome[State]) -> Answer | None:
    """Of the first player's pile."""
    worth = {card: cast(Rules, outcome.game).points((card,)) for card in outcome.state.piles[0]}
    best = tuple(card for card in worth if worth[card] == max(worth.values()))
    return _cards(outcome, best) if len(best) == 1 else None


ANSWERS = {
    "manque": missing,
    "arrive": lambda outcome: Answer.yes(_arrived(outcome)),
    "gagnées": lambda outcome: Answer.number(len(outcome.state.piles[0]) - len(outcome.before.piles[0])),
    "restantes": lambda outcome: Answer.number(len([*chain(*outcome.state.tables)])),
    "reste": lambda outcome: _cards(outcome, outcome.state.tables[0]),
    "sort": fate,
    "trait": lambda outcome: Answer(outcome.name(outcome.state.turn)),
    "suite": what_next,
    "points": points,
    "ouvreur": opener,
    "meilleure": best_card,
}


def pictogram(picture: str) -> str:
    cards = [art.at(43 * n, 0, face(card)) for n, card in enumerate(picture.split()[1:])] or [NO_CARD]
    return svg(f"-21 -28 {43 * len(cards)} 58", "".join(cards))
