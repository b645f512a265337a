"""Playing an example, and holding the engine to what it states."""

from dataclasses import dataclass
from typing import Any

from . import fields
from .errors import NotationError, UserError
from .game import AnyGame, Event, IllegalMove
from .sheet import Example


class Disagreement(UserError):
    """The engine does not do what an example states."""


@dataclass(frozen=True)
class Played:
    """What came of a line of moves. It stops at a refusal that the line did not announce."""

    game: AnyGame
    state: Any
    events: tuple[Event, ...] = ()
    accepted: tuple[bool, ...] = ()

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
        raise named["joueurs"].error("donnez soit le nombre de joueurs, soit une position, pas les deux.")
    return game.start(named["joueurs"].number(game.players))


def position(game: AnyGame, text: str) -> Any:
    return opening(game, fields.split(text))


def play_line(game: AnyGame, state: Any, line: str) -> Played:
    events: list[Event] = []
    accepted: list[bool] = []
    for move in line.split():
        try:
            state, happened = game.play(state, move.lstrip("!"))
        except IllegalMove as refusal:
            events.append(refusal.event)
            accepted.append(False)
            if not move.startswith("!"):
                break
        else:
            events += happened
            accepted.append(True)
    return Played(game, state, tuple(events), tuple(accepted))


def play(game: AnyGame, example: Example) -> Played:
    return play_line(game, position(game, example.position), example.moves)


def verify(game: AnyGame, example: Example, cites: tuple[str, ...] = ()) -> Played:
    """Play the example; raise unless the result is the stated one and each rule of `cites` is cited."""
    played = play(game, example)
    for move, accepted in zip(example.moves.split(), played.accepted):
        if accepted == move.startswith("!"):
            verdict = "accepté" if accepted else f"refusé ({played.events[-1]})"
            raise Disagreement(f"Dans « {example.position} », le coup {move} est {verdict}.")
    if example.then and not _matches(game, played.state, example.then):
        raise Disagreement(f"On attend « {example.then} », on obtient « {game.format(played.state)} ».")
    if example.ranks and tuple(game.ranks(played.state) or ()) != example.ranks:
        raise Disagreement(f"On attend les rangs {example.ranks}, on obtient {game.ranks(played.state)}.")
    if missing := set(cites) - {event.rule.id for event in played.events}:
        raise Disagreement(f"« {example.moves} » n'applique jamais {', '.join(sorted(missing))}.")
    return played


def _matches(game: AnyGame, state: Any, expected: str) -> bool:
    actual = {name: fields.Field(name, value) for name, value in game.write(state).items()}
    stated = fields.index(fields.split(expected), game.field_names)
    try:
        return bool(game.read(actual | stated) == state)
    except NotationError:
        return False
