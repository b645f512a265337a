"""Motion, written into a picture as poses in time. A script plays them; without it, the picture is still."""

from typing import NamedTuple

from .markup import lines

FADE = 160  # Milliseconds, like every time here.


class Pose(NamedTuple):
    """How a piece stands at a time, measured from its place in the still picture."""

    time: float
    x: float = 0
    y: float = 0
    scale: float = 1
    opacity: float = 1
    angle: float = 0
    flip: float = 1  # How much of its width shows.


class Clip:
    """Sets the parts of one picture in motion. One that is not `on` leaves them as they end up."""

    def __init__(self, on: bool) -> None:
        self.on = on

    def moves(self, body: str, *poses: Pose) -> str:
        """The last pose must be at rest."""
        if not (self.on and body and poses):
            return body
        return _group(body, poses, "")

    def passes(self, body: str, *poses: Pose) -> str:
        """Something that the still picture does not have."""
        if not (self.on and body):
            return ""
        return _group(body, poses, ' opacity="0"')

    def appears(self, body: str, time: float) -> str:
        return self.moves(body, Pose(time, opacity=0), Pose(time + FADE))

    def lasts(self, body: str, start: float, end: float) -> str:
        """It shows between these times only."""
        shown = [Pose(start, opacity=0), Pose(start + 1)] if start else []
        return self.passes(body, *shown, Pose(end), Pose(end + 1, opacity=0))

    def becomes(self, old: str, new: str, time: float) -> str:
        if old == new or not time:
            return new
        return lines(self.lasts(old, 0, time), self.moves(new, Pose(time, opacity=0), Pose(time + 1)))


def _group(body: str, poses: tuple[Pose, ...], attributes: str) -> str:
    written = ";".join(
        f"{p.time:.0f} {p.x:.0f} {p.y:.0f} {p.scale:.3g} {p.opacity:.2g} {p.angle:.0f} {p.flip:g}"
        for p in poses
    )
    return lines(f'<g data-motion="{written}"{attributes}>', body, "</g>")
