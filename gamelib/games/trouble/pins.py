"""A question's answers, as letters on the board."""

from collections.abc import Iterator
from math import hypot

from gamelib.panels.kit import Scene, Target
from gamelib.panels.markup import label

from .shapes import INK, Point, circle, spot
from .state import State
from .track import LAP, MAISON, PLACE, STEP

PIN = "#6a2fb8"  # No player's colour.
# Square and white, so that a black-and-white copy does not turn it into a peg.
TAG = f'width="22" height="22" rx="3" fill="#fff" stroke="{PIN}" stroke-width="2.5"'


def _pinned(scene: Scene[State]) -> Iterator[tuple[str, str, int]]:
    for letter, picture in scene.offered.items():
        if picture.startswith("case "):
            _, colour, place = picture.split()
            yield letter, colour, STEP[colour][place]


def _beside(point: Point, step: int) -> Point:
    """Outside the track, alongside a lane, or at a Maison's door: the hole itself stays in view."""
    x, y = point
    far = hypot(*point)
    if step >= LAP:
        return x + y / far * 25, y - x / far * 25
    if step == MAISON:
        return x * 1.13, y * 0.68
    return x * (far + 28) / far, y * (far + 28) / far


def draw(scene: Scene[State]) -> str:
    parts = []
    for letter, colour, step in _pinned(scene):
        point = spot(colour, step)
        x, y = _beside(point, step)
        radius = 36 if step == MAISON else 15 if step < LAP else 12
        parts += [
            circle(point, radius, f'fill="none" stroke="{PIN}" stroke-width="3.5"'),
            f'<rect x="{x - 11:.0f}" y="{y - 11:.0f}" {TAG}/>',
            label(x, y + 6, letter, 18, f'fill="{INK}" font-weight="bold"'),
        ]
    return "".join(parts)


def targets(scene: Scene[State]) -> list[Target]:
    found = []
    for letter, colour, step in _pinned(scene):
        words = "la Maison" if step == MAISON else f"la case {PLACE[colour][step]}"
        found.append(Target(*spot(colour, step), 34 if step == MAISON else 15, f"{letter} : {words}", letter))
    return found
