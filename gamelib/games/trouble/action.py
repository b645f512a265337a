"""One move of Trouble in motion, from the marks on its events."""

from itertools import pairwise

from gamelib.panels.kit import Scene
from gamelib.panels.markup import label, lines
from gamelib.panels.motion import Clip, Pose

from .rules import DIE
from .shapes import INK, Point, bed, circle, die, spot
from .state import State
from .track import MAISON

HOP = 340  # Milliseconds a hole: slow enough to count aloud.
ROLL = 600
BUMP = 450
WAY_BACK = 450
WAY_HOME = 800
Stop = tuple[float, Point, float]  # A time, a place and a size.


class PegMotion:
    def __init__(self, scene: Scene[State]) -> None:
        self.attempt = scene.attempt
        self.clip = Clip(scene.attempt is not None)
        self.lands = self.ends = float(ROLL)
        if scene.attempt and scene.attempt.before.rolloff:
            self.ends += ROLL  # The die passes on at once: its face must be seen first.
        self.journeys: dict[tuple[int, int], list[Stop]] = {}  # By the seat and the step where each ends.
        self.counted: tuple[tuple[int, int], int] | None = None  # A journey, and how many holes it counts.
        for event in self.attempt.events if self.attempt else ():
            if "path" in event.facts:
                self._hop(event.facts.get("obstacle"), *event.facts["path"])
            if "caught" in event.facts:
                self._go_home(*event.facts["caught"])

    def _place(self, state: State, seat: int, step: int) -> Point:
        colour = state.colours[seat]
        return bed(colour, state.pegs[seat].count(MAISON) - 1) if step == MAISON else spot(colour, step)

    def _hop(self, obstacle: int | None, seat: int, origin: int, target: int) -> None:
        assert self.attempt
        reach = target if obstacle is None else obstacle
        holes = [self._place(self.attempt.before, seat, step) for step in range(origin, reach + 1)]
        stops: list[Stop] = [(0, holes[0], 1)]
        for number, (here, there) in enumerate(pairwise(holes)):
            stops += [
                ((number + 0.4) * HOP, _between(here, there, 0.5), 1.35),
                ((number + 0.8) * HOP, there, 1),
            ]
            stops.append(((number + 1) * HOP, there, 1))
        self.lands = self.ends = stops[-1][0]
        if obstacle is not None:
            # It pushes on against what stops it, twice, and gives up.
            push = _between(holes[-1], spot(self.attempt.before.colours[seat], reach + 1), 0.35)
            stops += [(self.lands + BUMP * n / 4, push if n % 2 else holes[-1], 1.15) for n in range(1, 5)]
            self.ends = self.lands + BUMP + WAY_BACK
            stops.append((self.ends, holes[0], 1))
        key = seat, target if obstacle is None else origin
        self.journeys[key] = stops
        self.counted = None if origin == MAISON else (key, len(holes) - 1)

    def _go_home(self, seat: int, step: int) -> None:
        assert self.attempt
        hole = self._place(self.attempt.before, seat, step)
        home = self._place(self.attempt.after, seat, MAISON)
        self.ends = self.lands + WAY_HOME
        self.journeys[seat, MAISON] = [
            (self.lands - HOP / 5, hole, 1.15),
            (self.lands + WAY_HOME / 2, _between(hole, home, 0.5), 1.7),
            (self.ends, home, 1),
        ]

    def carrying(self, body: str, seat: int, step: int, point: Point) -> str:
        """The peg that ends on this step, at this point, with its journey if it makes one."""
        stops = self.journeys.get((seat, step))
        if not stops:
            return body
        if self.counted and self.counted[0] == (seat, step):
            body = lines(body, *map(self._count, range(1, self.counted[1] + 1)))
        return self.clip.moves(
            body, *(Pose(time, x - point[0], y - point[1], size) for time, (x, y), size in stops)
        )

    def _count(self, number: int) -> str:
        bubble = circle((0, -27), 13, f'fill="{INK}"') + label(
            0, -20, number, 20, 'fill="#fff" font-weight="bold"'
        )
        return self.clip.lasts(bubble, (number - 0.4) * HOP, (number + 0.6) * HOP)

    def die(self, face: int) -> str:
        """It tumbles when rolled, shakes for any refusal that moves no peg, and keeps its face meanwhile."""
        attempt = self.attempt
        clip = self.clip
        if not attempt:
            return die(face)
        if attempt.refused:
            shake = (Pose(n * 90, angle=angle) for n, angle in enumerate((0, -14, 14, -14, 14, 0)))
            return die(face) if self.journeys else clip.moves(die(face), *shake)
        if attempt.move not in DIE:
            return clip.becomes(die(attempt.before.die), die(face), self.ends)
        blur = (clip.lasts(die(side), n * 110, (n + 1) * 110) for n, side in enumerate((5, 2, 6, 3)))
        tumble = Pose(0, angle=-540), Pose(ROLL / 2, y=-8, scale=1.6, angle=-200), Pose(ROLL)
        return clip.moves(lines(clip.becomes(die(DIE[attempt.move]), die(face), self.ends), *blur), *tumble)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
