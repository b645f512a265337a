"""Trying moves, legal or not, and holding the engine to what an example states."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from . import fields
from .errors import NotationError, UserError
from .french import fold, listed, quote
from .game import AnyGame, Event, IllegalMove
from .words import Example

# In a line of moves, `!5` is one that the rules must refuse, and `?5` one that they may.
# No other file reads these marks.
REFUSED = "!"
MAYBE = "?"
MOST_OFFERED = 6  # Legal moves, in place of a refused one.


class Disagreement(UserError):
    """The engine does not do what an example states."""


@dataclass(frozen=True)
class Attempt:
    """One move, tried. A refused one leaves the state as it was, and its one event says why."""

    before: Any
    move: str
    after: Any
    events: tuple[Event, ...]
    refused: bool = False

    def __str__(self) -> str:
        return REFUSED + self.move if self.refused else self.move


@dataclass(frozen=True)
class Played:
    """What came of a line of moves."""

    game: AnyGame
    state: Any
    attempts: Sequence[Attempt]

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(event for attempt in self.attempts for event in attempt.events)

    @property
    def accepted(self) -> tuple[bool, ...]:
        return tuple(not attempt.refused for attempt in self.attempts)

    @property
    def outcome(self) -> tuple[Any, tuple[bool, ...], bool]:
        """What two readings can disagree on; wording and citations are no part of it."""
        return self.game.on_the_table(self.state), self.accepted, self.game.ranks(self.state) is None


def opening(game: AnyGame, found: list[fields.Field]) -> Any:
    """The state given by a position's fields, or by `joueurs: n` alone."""
    named = fields.index(found, ["joueurs", *game.field_names])
    if "joueurs" not in named:
        return game.read(named)
    if len(named) > 1:
        raise named["joueurs"].error("il faut soit le nombre de joueurs, soit une position, pas les deux.")
    return game.start(named["joueurs"].number(game.players))


def position(game: AnyGame, text: str) -> Any:
    found = fields.split(text)
    for field in found:
        if ":" in field.value:
            raise field.error(f"il manque un « ; » dans {quote(field.value)}.")
    return opening(game, found)


def edited(game: AnyGame, text: str) -> Any:
    """A position that taps wrote: its faults are told without the notation's names."""
    return opening(game, [replace(field, line=0) for field in fields.split(text)])


@cache
def _long_names(engine: type[AnyGame]) -> dict[str, str]:
    """The moves whose name is not one plain word, by their folded words."""
    words_of = engine().words
    return {fold(" ".join(words_of(name))): name for name in engine.move_names if words_of(name) != [name]}


def split_moves(game: AnyGame, text: str) -> list[str]:
    """The moves of a text, with their marks. Where a name has several words, the longest that fits wins."""
    names = _long_names(type(game))
    if not names:
        return game.words(text)
    most_words = max(len(name.split()) for name in names)
    moves = []
    for words in map(game.words, text.splitlines()):
        start = 0
        while start < len(words):
            move = words[start]
            size = 1
            mark = move.removesuffix(unmarked(move))
            for count in range(1, most_words + 1):
                name = names.get(fold(unmarked(" ".join(words[start : start + count]))))
                if name:
                    move = mark + name
                    size = count
            moves.append(move)
            start += size
    return moves


def join_moves(game: AnyGame, moves: Iterable[object]) -> str:
    """Names of several words get a line each, so that two moves never read as one."""
    return ("\n" if _long_names(type(game)) else " ").join(map(str, moves))


def unmarked(move: str) -> str:
    return move.lstrip(REFUSED + MAYBE) or move


def is_marked(move: str) -> bool:
    return unmarked(move) != move


def has_a_refusal(example: Example) -> bool:
    return bool(re.search(rf"(?:^|\s){REFUSED}\S", example.moves))


def play_line(game: AnyGame, state: Any, moves: Iterable[str]) -> Played:
    """It stops at a refusal that no mark announced."""
    attempts = []
    for written in moves:
        move = unmarked(written)
        try:
            after, events = game.play(state, move)
        except IllegalMove as refusal:
            attempts.append(Attempt(state, move, state, (refusal.event,), refused=True))
            if move == written:
                break
        else:
            attempts.append(Attempt(state, move, after, tuple(events)))
            state = after
    return Played(game, state, attempts)


def play(game: AnyGame, example: Example) -> Played:
    return play_line(game, position(game, example.position), split_moves(game, example.moves))


def verify(game: AnyGame, example: Example, cites: tuple[str, ...] = ()) -> Played:
    """Play the example; raise unless the result is the stated one and each rule of `cites` is cited."""
    played = play(game, example)
    for move, attempt in zip(split_moves(game, example.moves), played.attempts):
        if move != str(attempt):
            raise Disagreement(_to_mend(game, example, attempt))
    if example.then and not matches(game, played.state, example.then):
        raise Disagreement(
            f"On attend « {example.then} », mais ces coups mènent à « {game.format(played.state)} » : "
            "il faut corriger le résultat attendu, ou les coups."
        )
    ranks = list(game.ranks(played.state) or ())
    if example.ranks and ranks != list(example.ranks):
        reached = f"ce sont {ranks}" if ranks else "la partie n'est pas finie"
        raise Disagreement(
            f"On attend les rangs {list(example.ranks)}, mais {reached} : "
            "il faut corriger les rangs, la position ou les coups."
        )
    missing = set(cites) - {event.rule.id for event in played.events}
    if missing:
        raise Disagreement(
            f"Dans cette position, « {example.moves} » n'applique jamais {listed(sorted(missing))} : "
            "il faut changer la position, les coups ou la règle citée."
        )
    return played


def _to_mend(game: AnyGame, example: Example, attempt: Attempt) -> str:
    """What else has to change, when a move does not get the verdict that the example states."""
    move = f"Depuis « {example.position} », le coup « {attempt.move} »"
    if not attempt.refused:
        return f"{move} est accepté : il faut enlever son « {REFUSED} », ou changer la position."
    reason = str(attempt.events[0]).rstrip(".")
    legal = " ou ".join(f"« {other} »" for other in game.moves(attempt.before)[:MOST_OFFERED])
    mend = f"le remplacer par {legal}" if legal else "l'enlever"
    result = f", puis revoir le résultat attendu, « {example.then} »" if example.then else ""
    return f"{move} est refusé ({reason}) : il faut {mend} dans « {example.moves} »{result}."


def stated(game: AnyGame, expected: str) -> fields.Fields:
    return fields.index(fields.split(expected), game.field_names)


def matches(game: AnyGame, state: Any, expected: str) -> bool:
    actual = {name: fields.Field(name, value) for name, value in game.write(state).items()}
    changed = stated(game, expected)
    try:
        return bool(game.read(actual | changed) == state)
    except NotationError:
        return False
