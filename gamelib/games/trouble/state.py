"""A position of Trouble: all that the rules need to know, and nothing of how it came about."""

from typing import NamedTuple

from gamelib.engine.quick import quick_replace

from .track import PLACE, STEP, Pegs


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

    def moved(self, seat: int, origin: int, target: int) -> "State":
        """The same position, once one of this seat's pegs has changed place."""
        own = list(self.pegs[seat])
        own[own.index(origin)] = target
        own.sort()
        pegs = list(self.pegs)
        pegs[seat] = tuple(own)
        return self._replace(pegs=tuple(pegs))

    def step_for(self, seat: int, step: int) -> int:
        """The step at which this seat passes the hole that the player reaches at `step`."""
        return STEP[self.colours[seat]][PLACE[self.colour][step]]
