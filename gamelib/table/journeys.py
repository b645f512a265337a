"""A move in motion, from the pieces before it and after it."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from math import dist

from gamelib.panels.motion import Clip, Pose

from . import marks
from .art import STAR, at
from .places import Die, Laid, Piece, Place, Stand
from .routes import Route

# In milliseconds.
HOP = 340  # Slow enough to count aloud.
FLIGHT = 520
ONE_BY_ONE = 70
ROLL = 700
CHEER = 900

CLIP = Clip(True)
Stop = tuple[float, Stand]  # At this time, it stands so.
# Which earlier piece a piece is: one that stayed, or one that came here, or one that was turned over.
_LIKENESSES: list[Callable[[Piece, Piece], bool]] = [
    lambda old, new: old.name == new.name and old.at == new.at,
    lambda old, new: old.name == new.name,
    lambda old, new: old.face_down or new.face_down,
]


class Journeys:
    """Dice tumble, then pieces hop along their routes, then all that is left flies to its place."""

    def __init__(self, places: Mapping[str, Place], before: Sequence[Laid], after: Sequence[Laid]) -> None:
        self.places = places
        self.after = after
        self.time = 0.0  # When all that has been set in motion so far is over.
        self.under: list[str] = []
        self.above: list[str] = []
        self.moving: dict[int, str] = {}  # By a piece's index in `after`: what stands for it there.
        self.gone = list(before)
        self.origins: dict[int, Laid] = {}
        for alike in _LIKENESSES:
            for index, new in enumerate(after):
                found = (
                    old for old in self.gone if index not in self.origins and alike(old.piece, new.piece)
                )
                old = next(found, None)
                if old:
                    self.origins[index] = old
                    self.gone.remove(old)

    def drawn(self) -> list[str]:
        return [
            *self.under,
            *(self.moving.get(n, laid.drawn()) for n, laid in enumerate(self.after)),
            *self.above,
        ]

    def roll(self, pressed: str) -> None:
        """What was pressed for it, such as a dome, gives way under the finger."""
        for index, (piece, _) in enumerate(self.after):
            if isinstance(piece, Die):
                tumble = Pose(0, angle=-720), Pose(ROLL * 0.4, y=-12, scale=1.3, angle=-300, flip=-1)
                self._on_the_spot(index, *tumble, Pose(ROLL * 0.75, y=2, scale=0.95, angle=-25), Pose(ROLL))
                self.time = ROLL + HOP
            elif piece.move is pressed and not piece.face_down:
                self._on_the_spot(index, Pose(0), Pose(90, y=3, scale=0.85), Pose(260, scale=1.12), Pose(420))

    def shake(self, move: str) -> None:
        wobble = [Pose(n * 90, angle=angle) for n, angle in enumerate((0, -12, 12, -12, 12, 0))]
        for index, (piece, _) in enumerate(self.after):
            if piece.move == move:
                self._on_the_spot(index, *wobble)

    def follow(self, route: Route, counted: bool) -> None:
        """Those that leave its first place for another of its places, or else one that comes back."""
        first, *others = route.places
        there = [n for n, old in self.origins.items() if old.piece.at == first and n not in self.moving]
        leavers = [n for n in there if self.after[n].piece.at in set(others) - {first}]
        start = self.time
        free = dict(enumerate(others))  # Where a route passes twice, the first to stop takes the last pass.
        for index in leavers or there[-1:]:
            end = self.after[index].piece.at
            last = max((step for step, name in free.items() if name == end), default=0)
            free.pop(last, None)
            passed = [self.places[name] for name in (others if route.blocked else others[:last])]
            old = self.origins[index].stand
            # A handful keeps its shape on the way.
            x, y = (old.x - self.places[first].x, old.y - self.places[first].y) if leavers[1:] else (0, 0)
            stands = [old._replace(x=place.x + x, y=place.y + y) for place in passed]
            if route.blocked and stands:  # It bumps into what stops it, and never lands there.
                stands[-1] = _midway([old, *stands][-2], stands[-1])
                passed.pop()
            stops = _hops(start, [old, *stands, self.after[index].stand])
            self._travel(index, stops)
            for number, (place, (time, _)) in enumerate(zip(passed if counted else (), stops[2::2]), 1):
                self.under.append(CLIP.lasts(marks.count(place, number), time, stops[-1][0]))

    def finish(self) -> None:
        start = self.time
        delay = 0
        for index, new in enumerate(self.after):
            old = self.origins.get(index)
            if index in self.moving:
                continue
            if not old:
                self.moving[index] = CLIP.appears(new.drawn(), start)
            elif old.piece.at != new.piece.at or old.piece.face_down != new.piece.face_down:
                self._travel(index, _hops(start + delay, [old.stand, new.stand], FLIGHT))
                delay = min(delay + ONE_BY_ONE, 2 * FLIGHT)
            elif old.stand != new.stand:  # It makes room, or closes a gap.
                self._on_the_spot(index, _pose(start, old.stand, new.stand), Pose(start + FLIGHT))
        for piece, stand in self.gone:
            away = Pose(start + FLIGHT, -90, -30, 0.8, 0, -40)
            self.above.append(at(stand.x, stand.y, CLIP.passes(_turned(piece, stand), Pose(start), away)))

    def cheer(self, art: str, x: float, y: float, start: float) -> None:
        """It bursts out at a point, among stars."""
        end = start + CHEER
        for dx, dy in ((-62, -30), (58, -42), (-40, 52), (66, 30), (4, -70)):
            poses = Pose(start, scale=0), Pose(end - HOP, dx, dy, 0.8), Pose(end, dx, dy + 14, 0.5, 0, 90)
            self.above.append(at(x, y, CLIP.passes(STAR, *poses)))
        swell = Pose(start, scale=0), Pose(start + 220, scale=2.2), Pose(end - 200, scale=1.9)
        self.above.append(at(x, y, CLIP.passes(art, *swell, Pose(end, scale=2.4, opacity=0))))

    def _on_the_spot(self, index: int, *poses: Pose) -> None:
        piece, stand = self.after[index]
        self.moving[index] = at(stand.x, stand.y, CLIP.moves(_turned(piece, stand), *poses))

    def _travel(self, index: int, stops: Sequence[Stop]) -> None:
        """A copy passes over all the other pieces, and turns over half way if it has to."""
        new = self.after[index]
        old = self.origins[index]
        lands = stops[-1][0]
        poses = [_pose(time, stand, new.stand) for time, stand in stops]
        body = _turned(new.piece, new.stand)
        if old.piece.face_down != new.piece.face_down:
            poses[1] = poses[1]._replace(flip=0)
            body = CLIP.becomes(_turned(old.piece, new.stand), body, poses[1].time)
        copy = CLIP.passes(body, *poses, Pose(lands + 1, opacity=0))
        self.above.insert(0, at(new.stand.x, new.stand.y, copy))  # Under the one that came to catch it.
        self.moving[index] = CLIP.becomes("", new.drawn(), lands)
        self.time = max(self.time, lands)


def _hops(start: float, stands: Sequence[Stand], least: float = HOP) -> list[Stop]:
    """Two stops a hop, after the first: in the air, then down."""
    stops = [(start, stands[0])]
    for here, there in pairwise(stands):
        length = dist(here[:2], there[:2])
        duration = max(least, 2.4 * length)
        x, y, angle, scale = _midway(here, there)
        time = stops[-1][0]
        stops += [
            (time + duration / 2, Stand(x, y - 8 - length / 10, angle, scale * 1.25)),
            (time + duration, there),
        ]
    return stops


def _midway(here: Stand, there: Stand) -> Stand:
    return Stand(*((one + other) / 2 for one, other in zip(here, there)))


def _pose(time: float, stand: Stand, rest: Stand) -> Pose:
    return Pose(
        time, stand.x - rest.x, stand.y - rest.y, stand.scale / rest.scale, 1, stand.angle - rest.angle
    )


def _turned(piece: Piece, stand: Stand) -> str:
    return Laid(piece, stand._replace(x=0, y=0)).drawn()
