"""What a match remembers, and what follows from its record."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import Any

from gamelib.engine import Event
from gamelib.engine.examples import Attempt
from gamelib.engine.french import fold
from gamelib.engine.record import Record

from ..presenter import Presenter

HUMAN = "humain"


@dataclass(frozen=True)
class MatchModel:
    record: Record | None
    seed: int = 0
    choosing: bool = False  # The form for a new game is open.
    cursor: int | None = None  # In a replay, how many moves are shown.
    shown: int | None = None  # The seat that has said « Je suis… » since the screen last changed hands.
    moved_from: int | None = None  # The first move that the last press set off.
    upto: int | None = None  # While opponents' replies are shown one by one, how many moves have been.
    tried: str = ""
    advice: str = ""
    advised: str = ""  # The move that it names.
    remarks: tuple[tuple[int, str], ...] = ()
    typed: tuple[tuple[str, str], ...] = ()
    message: str = ""


class Timeline:
    """A record played out: `states[n]` is the state after n moves, `events[n]` what move n + 1 did."""

    def __init__(self, presenter: Presenter, record: Record, earlier: "Timeline | None" = None) -> None:
        """The moves that it shares with an `earlier` one are not played again."""
        self.presenter = presenter
        self.record: Record = record
        self.game = record.game
        self.states: list[Any] = [record.start]
        self.events: list[list[Event]] = []
        if earlier and (earlier.record.game, earlier.record.start) == (record.game, record.start):
            pairs = zip(earlier.record.moves, record.moves)
            shared = len([*takewhile(lambda pair: pair[0] == pair[1], pairs)])
            self.states = earlier.states[: shared + 1]
            self.events = earlier.events[:shared]
        for state, events in record.replay_from(self.states[-1], len(self.events)):
            self.states.append(state)
            self.events.append(events)
        self.state = self.states[-1]
        self.seat = self.game.seat(self.state)
        self.humans = [seat for seat, holder in enumerate(record.seats) if holder == HUMAN]
        self.robots = [seat for seat, holder in enumerate(record.seats) if holder != HUMAN]
        self.near = min(self.humans, default=0)
        self.names = self._names()

    def _names(self) -> dict[str, str]:
        """Those that were given. Other players get one of the game's first names, if it has any."""
        seats = self.game.names(self.state)
        names = {own: name for own, name in zip(seats, self.record.names) if name}
        first_names = self.presenter.kit.usual_names(seats)
        for own, usual in zip(seats, first_names):
            taken = [fold(name) for name in names.values()]
            free = [name for name in (usual, *first_names) if fold(name) not in taken]
            names.setdefault(own, free[0] if free else own)
        return names

    def hides_the_hand(self, shown: int | None) -> bool:
        """Between people who share a screen, until the one who plays has said that it is them."""
        return self.presenter.kit.hidden_hands and len(self.humans) > 1 and shown != self.seat

    def attempts(self, start: int, end: int | None = None) -> list[Attempt]:
        steps = zip(self.states, self.record.moves, self.states[1:], map(tuple, self.events))
        return [Attempt(*step) for step in islice(steps, start, end)]

    def pressed(self, state: Any) -> bool:
        """Whether the move from this state waits for a person."""
        return self.game.seat(state) in self.humans and (
            self.presenter.kit.pressed_chance or not self.game.odds(state)
        )

    def stops(self) -> list[int]:
        """The states worth counting. Where nobody presses for luck, a deal or a draw is not."""
        pressed_chance = self.presenter.kit.pressed_chance
        return [n for n, state in enumerate(self.states) if pressed_chance or not self.game.odds(state)]

    def played(self, moves: int) -> int:
        """How many of the first `moves` a player would count."""
        return len([n for n in self.stops() if n < moves])

    def last_press(self) -> int | None:
        return next((n for n in reversed(range(len(self.events))) if self.pressed(self.states[n])), None)

    def pauses_after(self, events: Iterable[Event]) -> bool:
        """At the end of a round, people get time to see the scores."""
        return bool(self.humans) and any(event.phrase == self.presenter.kit.round_end for event in events)

    @property
    def is_paused(self) -> bool:
        return self.game.ranks(self.state) is None and self.pauses_after(self.since(-1))

    def turn_after(self, start: int) -> int | None:
        """Where the next player's turn begins, if the record has one after the move at `start`."""
        seat = self.game.seat(self.states[start])
        turns = (n for n in self.stops() if start < n < len(self.events))
        return next((n for n in turns if self.game.seat(self.states[n]) != seat), None)

    def since(self, start: int | None) -> list[Event]:
        return [event for events in self.events[start:] for event in events]
