"""A position of Trouble: all that the rules need to know, and nothing of how it came about."""

from typing import NamedTuple

from gamelib.engine.quick import quick_replace

from .track import Pegs


@quick_replace
class State(NamedTuple):
    colours: tuple[str, ...]
    pegs: tuple[Pegs, ...]  # Four per seat, the rearmost first.
    turn: int = 0
    die: int = 0  # Zero until it is rolled.
    finished: tuple[int, ...] = ()
    rolloff: tuple[int, ...] = ()
    sixes: int = 0  # Already played in this turn. Only `readings.py` counts them.

    @property
    def colour(self) -> str:
        return self.colours[self.turn]

    @property
    def own_pegs(self) -> Pegs:
        return self.pegs[self.turn]
