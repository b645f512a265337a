"""Trouble's board, pegs and die, drawn around the point (0, 0)."""

from collections.abc import Sequence
from math import atan2, cos, degrees, hypot, radians, sin

from gamelib.panels.markup import label

from .track import DEPARTS, LAP, LAST_SLOT, MAISON, PLACE

Point = tuple[float, float]
INK = "#22303c"
TRACK = 131
STRONG = {"rouge": "#d62f2f", "bleu": "#1f62d0", "jaune": "#f5bd14", "vert": "#1b8a45"}
PALE = {"rouge": "#fbd9d5", "bleu": "#d6e5fb", "jaune": "#fdf0bf", "vert": "#d3efd9"}
# Each colour has a shape too, for colour-blind players and black-and-white copies.
SHAPE = {
    "rouge": "M0 6C-10-1-4-9 0-3C4-9 10-1 0 6Z",
    "bleu": "M-4.5-4.5h9v9h-9Z",
    "jaune": "M0-6.5L6 4.5H-6Z",
    "vert": "M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4Z",
}
CORNER = {"rouge": (-1, -1), "bleu": (1, -1), "jaune": (1, 1), "vert": (-1, 1)}
PIPS = {1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8]}


def polar(hole: float, radius: float) -> Point:
    angle = radians(225 + (hole - 1) * 360 / LAP)
    return radius * cos(angle), radius * sin(angle)


def spot(colour: str, step: int) -> Point:
    if step == MAISON:
        return CORNER[colour][0] * 155, CORNER[colour][1] * 152 + 4
    if step < LAP:
        return polar(DEPARTS[colour] + step, TRACK)
    return polar(DEPARTS[colour] - 1, 105 - 22 * (step - LAP))


def bed(colour: str, place: int) -> Point:
    """One of the Maison's four holes."""
    x, y = spot(colour, MAISON)
    return x - 13 + place % 2 * 26, y - 11 + place // 2 * 25


def xy(point: Point) -> str:
    return f"{point[0]:.0f} {point[1]:.0f}"


def circle(point: Point, radius: float, attributes: str) -> str:
    return f'<circle cx="{point[0]:.0f}" cy="{point[1]:.0f}" r="{radius}" {attributes}/>'


def peg(colour: str, point: Point = (0, 0), scale: float = 1) -> str:
    return (
        f'<g transform="translate({xy(point)}) scale({scale})">'
        f'<circle r="13" fill="{STRONG[colour]}" stroke="{INK}" stroke-width="2"/>'
        f'<path d="{SHAPE[colour]}" fill="{INK if colour == "jaune" else "#fff"}"/></g>'
    )


def die(face: int, fill: str = "#fff") -> str:
    box = (
        f'<rect x="-17" y="-17" width="34" height="34" rx="7" fill="{fill}" stroke="{INK}" stroke-width="2"/>'
    )
    pips = "".join(
        circle((pip % 3 * 9 - 9, pip // 3 * 9 - 9), 3.3, f'fill="{INK}"') for pip in PIPS.get(face, [])
    )
    return box + (pips or label(0, 8, "?", 24, f'fill="{INK}" font-weight="bold"'))


def arrow(points: Sequence[Point], attributes: str) -> str:
    """Through these points, up to the rim of the last one's hole."""
    (x, y), end = points[-2:]
    dx = end[0] - x
    dy = end[1] - y
    length = hypot(dx, dy) or 1
    tip = (end[0] - dx / length * 12, end[1] - dy / length * 12)
    turned = f'transform="translate({xy(tip)}) rotate({degrees(atan2(dy, dx)):.0f})"'
    head = f'<path d="M-7-5L0 0L-7 5" stroke-dasharray="none" {turned}/>'
    return f'<g fill="none" {attributes}><path d="M{"L".join(map(xy, [*points[:-1], tip]))}"/>{head}</g>'


def route(colour: str, origin: int, target: int) -> list[Point]:
    """Hole by hole, so that a finger can count along it."""
    return [spot(colour, step) for step in range(origin, target + 1)]


def _ground() -> str:
    parts = [
        '<rect x="-195" y="-195" width="390" height="390" rx="20" fill="#fbf6ea"/>',
        f'<circle r="{TRACK}" fill="#fff" stroke="#e4dcc8" stroke-width="34"/>',
    ]
    for colour, depart in DEPARTS.items():
        lane = f"M{xy(spot(colour, LAP - 1))}L{xy(spot(colour, LAST_SLOT))}"
        parts.append(f'<path d="{lane}" stroke="{PALE[colour]}" stroke-width="28"/>')
        for step in range(LAP, LAST_SLOT + 1):
            x, y = spot(colour, step)
            parts.append(circle((x, y), 10.5, f'fill="#fff" stroke="{STRONG[colour]}" stroke-width="1.5"'))
            parts.append(label(x, y + 4, PLACE[colour][step], 11, f'fill="{INK}"'))
        tail = polar(depart + 1.6, 72)
        head = polar(depart + 3.6, 72)
        turned = f'transform="translate({xy(head)}) rotate({315 + (depart + 2.3) * 360 / LAP:.0f})"'
        way = f'<path d="M{xy(tail)}A72 72 0 0 1 {xy(head)}"/><path d="M-6-5L0 0L-6 5" {turned}/>'
        parts.append(f'<g fill="none" stroke="#c5bba2" stroke-width="3">{way}</g>')
    for hole in range(1, LAP + 1):
        x, y = polar(hole, 157)
        parts.append(circle(polar(hole, TRACK), 11, 'fill="#fff" stroke="#8d8570"'))
        parts.append(label(x, y + 5, hole, 14, f'fill="{INK}"'))
    for colour in DEPARTS:
        x, y = spot(colour, 0)
        parts.append(circle((x, y), 13, f'fill="{PALE[colour]}" stroke="{STRONG[colour]}" stroke-width="3"'))
        parts.append(label(x, y + 5, "D", 14, f'fill="{INK}" font-weight="bold"'))
    return "".join(parts)


GROUND = _ground()
