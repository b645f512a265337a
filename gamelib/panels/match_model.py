"""What a match remembers, and what follows from its record."""

from dataclasses import dataclass
from typing import Any

from gamelib.engine import Event
from gamelib.engine.record import Record

from .presenter import Presenter

HUMAN = "humain"


@dataclass(frozen=True)
class Model:
    record: Record | None
    seed: int = 0
    choosing: bool = False  # The form for a new game is open.
    cursor: int | None = None  # In a replay, how many moves are shown.
    shown: int | None = None  # The seat that last uncovered its hand.
    tried: str = ""
    advice: str = ""
    remarks: tuple[tuple[int, str], ...] = ()
    typed: tuple[tuple[str, str], ...] = ()
    message: str = ""


class Timeline:
    """A record played out: `states[n]` is the state after n moves, `events[n]` what move n + 1 did."""

    def __init__(self, presenter: Presenter, record: Record) -> None:
        steps = list(record.replay())
        self.presenter, self.record, self.game = presenter, record, record.game
        self.states = [record.start, *(state for state, _ in steps)]
        self.events = [events for _, events in steps]
        self.state = self.states[-1]
        self.seat = self.game.seat(self.state)
        self.humans = [seat for seat, holder in enumerate(record.seats) if holder == HUMAN]
        self.names = {own: name for own, name in zip(self.game.names(self.state), record.names) if name}

    def pressed(self, state: Any) -> bool:
        """Whether the move from this state waits for a person."""
        return self.game.seat(state) in self.humans and (
            self.presenter.kit.pressed_chance or not self.game.odds(state)
        )

    def last_press(self) -> int | None:
        return next((n for n in reversed(range(len(self.events))) if self.pressed(self.states[n])), None)

    def since(self, start: int | None) -> list[Event]:
        return [event for events in self.events[start:] for event in events]
