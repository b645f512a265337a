"""Crazy Derby's opponents. They know their own hand and the table, nothing else."""

from collections.abc import Sequence
from random import Random

from gamelib.engine.playout import Opponent

from .deck import ANIMAL, LOSERS, VALUE
from .rules import Rules
from .state import View


def stakes(view: View, animal: str) -> tuple[int, int]:
    """How many cards of this animal lie before us, and before the best-placed other player."""
    counts = [sum(ANIMAL[card] == animal for card in table) for table in view.tables]
    own = counts.pop(view.seat or 0)
    return own, max(counts)


def gain(view: View, card: str) -> int:
    """Our points less the others', were this card's animal to arrive with it, or be eliminated by it."""
    own, others = stakes(view, ANIMAL[card])
    return VALUE[ANIMAL[card]] * (others - own if card in LOSERS else own + 1 - others)


def missing(game: Rules, view: View, card: str) -> int:
    """How many cards its animal would still need after this one."""
    return VALUE[ANIMAL[card]] - game.progress((*view.tables, (card,)), ANIMAL[card])


def reason(game: Rules, view: View, card: str) -> str:
    """Says nothing of the hand, since the other players read it."""
    own, others = stakes(view, ANIMAL[card])
    if card in LOSERS:
        if others > own:
            return "Les autres ont posé plus de cartes de cet animal : il les aurait enrichis."
        return "Ce Loser ne sert à rien en main : autant piocher autre chose."
    if missing(game, view, card) <= 0:
        return f"L'animal arrive, et cela rapporte {game.points((card,) * (own + 1))} points."
    if own >= others:
        return "Personne n'a posé plus de cartes de cet animal : c'est un bon pari."
    return "Cet animal est bien parti : autant en gagner une carte."


def sensible(game: Rules, view: View, moves: Sequence[str], rng: Random) -> tuple[str, str]:
    """Greedy: the card whose animal would pay us most, next to the others."""
    card = max(moves, key=lambda card: gain(view, card))
    return card, reason(game, view, card)


def strong(game: Rules, view: View, moves: Sequence[str], rng: Random) -> tuple[str, str]:
    """Greedy, but it prefers points in the bag, and races that its own hand can finish."""

    def worth(card: str) -> float:
        if card in LOSERS:
            return gain(view, card)
        needed = missing(game, view, card)
        if needed <= 0:
            return 2.5 * gain(view, card) + 3
        others_held = sum(ANIMAL[held] == ANIMAL[card] and held not in LOSERS for held in view.hand) - 1
        return gain(view, card) + VALUE[ANIMAL[card]] * min(others_held, needed) / 2

    card = max(moves, key=worth)
    return card, reason(game, view, card)


OPPONENTS: dict[str, Opponent] = {"malin": sensible, "fort": strong}
