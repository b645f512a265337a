"""What is drawn on a table to explain it: trails, halos, crosses and letters."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from gamelib.panels.drawing import GOLD, INK, Point, cross, curved_arrow
from gamelib.panels.markup import label, lines

from .art import BOLD, FINGER, at, plate
from .places import Place

VIOLET = "#6a2fb8"
LEAP = 14  # A single step across a wider gap is drawn as an arrow.


def centre(place: Place) -> Point:
    return place.x, place.y


def count(place: Place, number: int) -> str:
    disc = f'<circle r="11" fill="{GOLD}" stroke="{INK}"/>'
    return at(place.x, place.y, disc + label(0, 5, number, 15, f'fill="{INK}" {BOLD}'))


def trail(way: Sequence[Place], counted: bool) -> str:
    """Step by step, so that a finger can follow it."""
    points = [*map(centre, way)]
    if len(way) == 2 and dist(*points) - (way[0].width + way[1].width) / 2 > LEAP:
        start = _towards(points[0], points[1], way[0].width / 3)
        return curved_arrow(start, _towards(points[1], points[0], way[1].width / 2), dist(*points) / 8)
    path = "".join(f"M{x1:.0f} {y1:.0f}L{x2:.0f} {y2:.0f}" for (x1, y1), (x2, y2) in pairwise(points))
    dot = f'<circle r="5" fill="{GOLD}" stroke="{INK}"/>'
    return lines(
        f'<path d="{path}" stroke="{INK}" stroke-width="6"/>',
        f'<path d="{path}" stroke="{GOLD}" stroke-width="4"/>',
        *(
            count(place, n) if counted and n else at(place.x, place.y, dot)
            for n, place in enumerate(way[:-1])
        ),
    )


def halo(place: Place) -> str:
    """Under what can be played."""
    glow = place.outline(f'fill="{GOLD}" opacity=".4"', 10)
    return glow + place.outline(f'class="gl-halo" fill="{GOLD}" stroke="#b07f00"', 5)


def landing(place: Place) -> str:
    dashed = f'fill="none" stroke="{GOLD}" stroke-width="3.5" stroke-dasharray="4 6"'
    return place.outline(f'fill="none" stroke="{INK}" stroke-width="5"') + place.outline(dashed)


def refusal(place: Place) -> str:
    return cross(place.x, place.y, 9)


def ring(place: Place) -> str:
    white = place.outline('fill="none" stroke="#fff" stroke-width="5"')
    return white + place.outline(f'fill="none" stroke="{VIOLET}" stroke-width="3"')


def tag(place: Place, words: str, occupied: bool, size: Point) -> str:
    """A letter on a place, or a name beside it. With no words, a finger points at it."""
    if not words:
        return at(place.x + place.width / 5, place.y + place.width / 6, FINGER)
    x, y = centre(place)
    width, height = size
    if len(words) > 1:
        return at(*_towards((x, y), (width / 2, y), place.width / 2 + 6 * len(words) + 8), plate(words, 19))
    if occupied or (place.width > 30 and not place.height):  # Outwards, so that it hides nothing.
        x, y = _towards((x, y), (width / 2, height / 2), -place.width / 2 - 10)
    # Square and white, so that a grey copy does not turn it into a piece.
    square = f'<path d="M-11-11h22v22h-22Z" fill="#fff" stroke="{VIOLET}" stroke-width="3"/>'
    letter = square + label(0, 7, words, 19, f'fill="{INK}" {BOLD}')
    return at(min(max(x, 14), width - 14), min(max(y, 14), height - 14), letter)


def _towards(start: Point, end: Point, length: float) -> Point:
    share = length / (dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
