"""Crazy Derby's table: which card lies where, as one seat sees it, and the count of one animal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import cast

from gamelib.engine.french import counted, of
from gamelib.panels.kit import Scene
from gamelib.panels.markup import label
from gamelib.table import CardTable, Piece, Place, Table, art, backs, stock
from gamelib.table.places import Laid
from gamelib.table.touch import Touch

from .cards import NO_CARD, TINT, animal, card_name, face
from .deck import LOSERS, PLAIN_CARDS, VALUE, by_value
from .rules import HAND, PEEK, Rules
from .state import State


def shows_deck(scene: Scene[State]) -> bool:
    state = scene.state
    return state.dealing and not (any(state.hands) or any(state.scores) or scene.events or scene.staged)


def _last_move(scene: Scene[State]) -> Scene[State]:
    """What earlier cards did has been seen to leave the table."""
    moves = [
        n
        for n, event in enumerate(scene.events)
        if event.phrase in ("D4.pose", "D4.pioche", "D4.derniere", "D2.donne")
    ]
    return replace(scene, events=scene.events[max(moves, default=0) :])


def _cards(place: str, cards: Iterable[str], move: str = "", said: str = "") -> list[Piece]:
    return [Piece(card, place, face(card), move, said) for card in by_value(tuple(cards))]


class Racecourse(CardTable[State]):
    cheers = {  # noqa: RUF012
        "D5.arrive": art.FLAG,
        "D10.elimine": art.BANG,
        "D10.sauf_star": art.BANG,
        "D17.gagne": art.CUP,
        "D17.egalite": art.CUP,
    }

    def score(self, scene: Scene[State], seat: int) -> str:
        """What has just been won, or else the total."""
        scores = scene.state.scores
        points = [event.facts["n"] for event in scene.events if "scored" in event.facts]
        won = dict(scene.marks("won")).get(seat)
        if points and points[seat] != scores[seat]:
            return f"{scores[seat] - points[seat]}+{points[seat]}={scores[seat]}"
        if won and not points:
            return f"+{counted(len(won), 'carte')}"
        return counted(scores[seat], "point") if any(scores) else ""

    def ground(self, scene: Scene[State]) -> str:
        return Table.ground(self, scene) if shows_deck(scene) else super().ground(scene)

    def places(self, scene: Scene[State]) -> Mapping[str, Place]:
        if shows_deck(scene):
            return dict(_deck())
        scene = _last_move(scene)
        places = dict(super().places(scene))
        arts = {"pioche": NO_CARD, "milieu": _counter(scene)}
        if scene.marks("scored") or scene.state.over:
            arts["milieu"] = art.plate("Fin de la partie" if scene.state.over else "Fin de la manche", 18)
        if scene.marks("gone"):
            arts["écart"] = art.at(0, 30, art.plate("Écartées", 12))
        return places | {name: replace(places[name], art=drawn) for name, drawn in arts.items()}

    def pieces(self, scene: Scene[State]) -> Iterable[Piece]:
        if shows_deck(scene):
            return
        scene = _last_move(scene)
        view = scene.game.view(scene.state, scene.seat)
        counting = scene.marks("scored")
        won = dict(scene.marks("won"))
        for seat, table in enumerate(view.tables):
            name = scene.name(seat)
            yield from _cards(f"table {seat + 1}", table, said=f"Cette carte est déjà posée, devant {name}.")
        for seat, size in enumerate(view.pile_sizes):
            pile = f"pile {seat + 1}"
            # Cards that have just been won stay in view, until the next move.
            shown = (
                counting[seat] if counting else scene.state.piles[seat] if scene.reveal else won.get(seat, ())
            )
            hidden = size - len(shown)
            peek = f"Regarder la pile {of(scene.name(seat))}"
            yield from backs(pile, min(hidden, 1) if shown else hidden, PEEK, peek)
            yield from _cards(pile, shown, PEEK, peek)
        yield from _cards("écart", (card for heaps in scene.marks("gone") for heap in heaps for card in heap))
        if counting or scene.state.over:
            return
        yield from _hands(scene)
        yield from stock(view.stock_size)

    def named(self, picture: str) -> Sequence[str]:
        """In the picture of the deck, each card is a place."""
        return [picture.removeprefix("cartes ")]

    def edits(self, places: Mapping[str, Place], laid: Sequence[Laid]) -> Iterable[Touch]:
        for name, place in places.items():
            kind, _, player = name.partition(" ")
            if kind == "joueur":
                yield Touch(place, f"trait {player}", f"C'est {place.label} qui pose")
            for card, (x, y, angle, _) in (one for one in laid if kind == "table" and one.piece.at == name):
                area = replace(place, x=x, y=y, width=place.gap)
                yield Touch(
                    area,
                    f"ôter {card.name} {player}",
                    f"Retirer : {card_name(card.name)}, devant {places[f'joueur {player}'].label}",
                    angle,
                )


def _hands(scene: Scene[State]) -> Iterator[Piece]:
    """An example leaves out the cards that do not matter. A real hand has them, so they show as backs."""
    state = scene.state
    view = scene.game.view(state, scene.seat)
    if scene.reveal and scene.seat is None and not state.stock:  # The piles are being counted.
        return
    for seat, size in enumerate(view.hand_sizes):
        hand = f"main {seat + 1}"
        cards = by_value(view.hand) if seat == scene.seat else []
        yield from (Piece(card, hand, face(card), card, card_name(card)) for card in cards)
        held = HAND - (seat == state.drawer) if state.stock and not state.dealing else size
        said = (
            "Cette carte ne sert pas ici." if cards else f"Les cartes {of(scene.name(seat))} sont secrètes."
        )
        yield from backs(
            "reste" if seat == scene.seat and held > size else hand, held - len(cards), label=said
        )


def _counter(scene: Scene[State]) -> str:
    """The animal that arrives. As an aid, the one that is nearest to arriving."""
    game = cast(Rules, scene.game)
    if any(card in LOSERS for table in scene.state.tables for card in table):  # It is about to strike.
        return ""
    steps = Counter({name: game.progress(scene.state.tables, name) for name in VALUE})
    arrived = [event.facts["carte"] for event in scene.events if event.phrase == "D5.arrive"]
    arrived += [name for name in VALUE if game.arrives(scene.state, name)]
    racing = sorted(+steps, key=lambda name: (VALUE[name] - steps[name], -steps[name]))
    if not (arrived or (scene.aids and racing and not scene.marks("gone"))):
        return ""
    name = (arrived or racing)[0]
    value = _needed(game, scene.state, name)
    gap = min(40, 200 / value)
    length = round(gap * (value - 1))
    parts = [f'<path d="M{-length / 2} 0h{length}" stroke="#0004" stroke-width="{gap + 8:.0f}"/>']
    for step in range(value):
        token = '<circle r="17" fill="none" stroke="#fff" stroke-width="1.5" stroke-dasharray="3 5"/>'
        if arrived or step < steps[name]:
            token = f'<circle r="18" fill="{TINT[name]}"/>' + art.at(0, 0, animal(name), scale=0.72)
        if step == value - 1:
            token += art.at(12, -14, art.FLAG, scale=0.8) if arrived else art.at(0, 0, art.FLAG, scale=0.72)
        parts.append(art.at(gap * (step - (value - 1) / 2), 0, token, scale=gap / 40))
    return "\n".join(parts)


def _needed(game: Rules, state: State, name: str) -> int:
    """The engine is asked, since a reader's own rule may move the flag."""
    for count in range(1, PLAIN_CARDS[name] + 1):
        tables = ((name,) * count, *[()] * (len(state.tables) - 1))
        if game.arrives(state._replace(tables=tables), name):
            return max(game.progress(tables, name), 1)
    return VALUE[name]


def _deck() -> Iterator[tuple[str, Place]]:
    for column, (name, copies) in enumerate(PLAIN_CARDS.items()):
        for line, (kind, count) in enumerate([("", copies), ("-star", 1), ("-loser", 1)]):
            card = art.at(0, 0, face(name + kind), scale=1.55) + label(0, 61, counted(count, "carte"), 14)
            yield name + kind, Place(47 + 74 * column, 56 + 114 * line, 62, 84, card)
