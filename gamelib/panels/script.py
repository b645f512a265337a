"""An exercise's steps, played out: where it waits for a press, and what plays by itself in between."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from gamelib.engine.game import AnyGame

from .motion import Beat, beats


class Step(NamedTuple):
    """What the learner is told, the moves to find, why another legal move misses, and a hint.

    Moves in brackets play by themselves; `!5` is a move to try, which the rules must refuse.
    """

    prompt: str
    moves: str
    miss: str = ""
    hint: str = ""


@dataclass(frozen=True)
class Stop:
    """A point where the exercise waits for a press."""

    step: int
    state: Any
    move: str
    lead: tuple[Beat, ...]  # What led here since the last stop.
    rest: str  # The moves from here to the end of the step, replies left out at the end.

    @property
    def refused(self) -> bool:
        return self.rest.startswith("!")


def play_script(game: AnyGame, state: Any, steps: Sequence[Step]) -> tuple[list[Stop], tuple[Beat, ...]]:
    """The stops, and what follows the last."""
    stops, lead = list[Stop](), list[Beat]()
    for number, step in enumerate(steps):
        parts = re.findall(r"\((.*?)\)|(\S+)", step.moves)
        last = max((n for n, (_, move) in enumerate(parts) if move), default=0)
        for n, (replies, move) in enumerate(parts):
            if move:
                rest = " ".join(map("".join, parts[n : last + 1]))
                stops.append(Stop(number, state, move.lstrip("!"), tuple(lead), rest))
                lead = []
                if not step.miss and not game.odds(state) and set(game.moves(state)) - {move}:
                    raise ValueError(f"Say with miss= why moves other than {move!r} miss the goal")
            lead += beats(game, state, move or replies)
            state = lead[-1].after if lead else state
    return stops, tuple(lead)
