"""What is drawn on a table to explain it: trails, halos, crosses and letters."""

from collections.abc import Iterable, Sequence
from math import cos, dist, inf, sin, tau

from gamelib.panels.drawing import GOLD, INK, Point, cross, curved_arrow
from gamelib.panels.markup import label, lines

from .art import BOLD, FINGER, STAR, at, plate
from .places import Place

VIOLET = "#6a2fb8"
LEAP = 14  # A single step across a wider gap is drawn as an arrow.


def centre(place: Place) -> Point:
    return place.x, place.y


def count(place: Place, number: int) -> str:
    disc = f'<circle r="11" fill="{GOLD}" stroke="{INK}"/>'
    return at(place.x, place.y, disc + label(0, 5, number, 15, f'fill="{INK}" {BOLD}'))


def trail(way: Sequence[Place]) -> str:
    """Step by step and counted out, so that a finger can follow it."""
    points = [*map(centre, way)]
    if len(way) == 2 and dist(*points) - (way[0].width + way[1].width) / 2 > LEAP:
        start, end = points
        tail = _towards(start, end, way[0].width / 3)
        return curved_arrow(tail, _towards(end, start, way[1].width / 2), dist(start, end) / 10)
    path = "L".join(f"{x:.0f} {y:.0f}" for x, y in points)
    return lines(
        f'<g fill="none"><path d="M{path}" stroke="{INK}" stroke-width="6"/>'
        f'<path d="M{path}" stroke="{GOLD}" stroke-width="4"/></g>',
        *(count(place, number) for number, place in enumerate(way[1:-1], 1)),
    )


def halo(place: Place) -> str:
    """Under what can be played."""
    glow = place.outline(f'fill="{GOLD}" opacity=".4"', 10)
    return glow + place.outline(f'class="gl-halo" fill="{GOLD}" stroke="#b07f00"', 5)


def landing(place: Place) -> str:
    dashed = 'fill="none" stroke="#fff" stroke-width="3" stroke-dasharray="4 6"'
    return place.outline(f'fill="none" stroke="{INK}" stroke-width="5"') + place.outline(dashed)


def refusal(place: Place) -> str:
    """A sign at the foot of a place: a cross over a piece would read as its capture."""
    disc = '<circle r="10" fill="#fff" stroke="#8f1710" stroke-width="2"/>'
    return at(place.x + 8, place.y + 7, disc, at(0, 0, cross(0, 0, 7), scale=0.6))


def ring(place: Place) -> str:
    white = place.outline('fill="none" stroke="#fff" stroke-width="5"')
    return white + place.outline(f'fill="none" stroke="{VIOLET}" stroke-width="3"')


def finger(place: Place) -> str:
    """It always means: touch this."""
    return at(place.x + place.width / 5, place.y + place.width / 6, FINGER)


def tag(place: Place, words: str, others: Iterable[Place], size: Point) -> str:
    """A letter or a name, in the freest spot beside a place. With no words, a star."""
    # Square and white, so that a grey copy does not turn it into a piece.
    square = f'<path d="M-11-11h22v22h-22Z" fill="#fff" stroke="{VIOLET}" stroke-width="3"/>'
    body = plate(words, 19) if words[1:] else square + label(0, 7, words, 19, f'fill="{INK}" {BOLD}')
    if not words:
        body = STAR
    if place.height:
        return at(place.x + place.width / 2 - 9, place.y - place.height / 2 + 9, body)
    reach = place.width / 2 + 10
    half = 7 + 6 * len(words)  # Of its width.
    around = [(cos(tau * n / 16), sin(tau * n / 16)) for n in range(16)]
    spots = [(place.x + (reach + half - 13) * dx, place.y + reach * dy) for dx, dy in around]
    others = [other for other in others if other != place]

    def room(spot: Point) -> float:
        x, y = spot
        inside = half < x < size[0] - half and 12 < y < size[1] - 12
        ends = [(x + side * (half - 13), y) for side in (-1, 0, 1)]
        gaps = (dist(end, centre(other)) - other.width / 2 for other in others for end in ends)
        return min(gaps, default=0) if inside else -inf

    return at(*max(spots, key=room), body)


def _towards(start: Point, end: Point, length: float) -> Point:
    share = length / (dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
