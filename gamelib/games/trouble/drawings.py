"""Trouble in small pictures, for the projector and the card in the box. Each shows one thing, close up."""

from gamelib.panels.drawing import INK, cross, cup, curved_arrow, vignette
from gamelib.panels.markup import label, svg

from .shapes import GROUND, PALE, STRONG, Point, circle, die, peg, spot, xy
from .track import DEPARTS, LAP, MAISON

ROW = 100  # Where a strip of track lies.
GAP = 34  # Between its holes.
BOLD = f'fill="{INK}" font-weight="bold"'


def _hole(number: int) -> Point:
    return 22 + GAP * number, ROW


def _die(face: int, point: Point = (32, 30)) -> str:
    return f'<g transform="translate({xy(point)}) scale(1.25)">{die(face)}</g>'


def _holes(numbers: range) -> str:
    return "".join(circle(_hole(n), 12, 'fill="#fff" stroke="#6f6855" stroke-width="1.5"') for n in numbers)


def _lane(first: int) -> str:
    """The Arrivée's four places, from this hole on."""
    walls = f'fill="{PALE["rouge"]}" stroke="{STRONG["rouge"]}" stroke-width="2.5"'
    lane = f'<rect x="{_hole(first)[0] - 17}" y="{ROW - 18}" width="{GAP * 4}" height="36" rx="18" {walls}/>'
    return lane + _holes(range(first, first + 4))


def _hops(count: int) -> str:
    """From the first hole, counted aloud."""
    parts = []
    for n in range(count):
        x = _hole(n)[0]
        parts.append(curved_arrow((x + 4, ROW - 17), (x + GAP - 3, ROW - 17), -22))
        parts.append(label(x + GAP / 2, ROW - 33, n + 1, 15, BOLD))
    return "".join(parts)


def _house(colour: str, point: Point, pegs: int, scale: float = 1) -> str:
    beds = [(-13 + n % 2 * 26, -11 + n // 2 * 25) for n in range(4)]
    walls = f'fill="{PALE[colour]}" stroke="{INK}" stroke-width="2"'
    inside = (
        peg(colour, bed, 0.85) if n < pegs else circle(bed, 8, 'fill="#fff" stroke="#6f6855"')
        for n, bed in enumerate(beds)
    )
    house = f'<path d="M-30-24l30-14l30 14v52h-60Z" {walls}/>{"".join(inside)}'
    return f'<g transform="translate({xy(point)}) scale({scale})">{house}</g>'


def _way_out(face: int, pegs: int) -> str:
    depart = circle((140, ROW - 4), 18, f'fill="{PALE["rouge"]}" stroke="{STRONG["rouge"]}" stroke-width="3"')
    door = _house("rouge", (42, ROW - 8), pegs) + depart + label(140, ROW + 2, "D", 17, BOLD)
    return _die(face, (108, 30)) + door + curved_arrow((76, ROW - 8), (118, ROW - 8), -14)


def _named(words: str, place: Point, tag: Point, radius: int) -> str:
    x, y = tag
    return (
        circle(place, radius, f'fill="none" stroke="{INK}" stroke-width="4"')
        + f'<rect x="{x - 46:.0f}" y="{y - 16:.0f}" width="92" height="30" rx="8" fill="{INK}"/>'
        + label(x, y + 6, words, 20, 'fill="#fff" font-weight="bold"')
    )


def _board() -> str:
    houses = "".join(_house(colour, spot(colour, MAISON), 4) for colour in DEPARTS)
    x1, y1 = spot("rouge", LAP)
    x2, y2 = spot("rouge", LAP + 3)
    lane = f'<path d="M{x1:.0f} {y1:.0f}L{x2:.0f} {y2:.0f}" stroke="{INK}" stroke-width="34" opacity=".25"/>'
    names = (
        _named("Maison", spot("rouge", MAISON), (-66, -176), 40),
        _named("Départ", spot("rouge", 0), (-27, -90), 18),
        _named("Arrivée", (0, 0), (-84, 6), 0),
    )
    return svg("-195 -195 390 390", "".join([GROUND, lane, houses, die(6), *names]))


DOME = '<path d="M45 112a45 52 0 0 1 90 0Z" fill="#dff1f7" stroke="#22303c" stroke-width="2.5"/>'
RED = "rouge"
DRAWINGS = {
    "plateau": _board(),
    "maisons": vignette(
        *(_house(colour, (55 + n % 2 * 70, 37 + n // 2 * 61), 4, 0.85) for n, colour in enumerate(DEPARTS))
    ),
    "lancer": vignette(DOME, _die(4, (90, 88)), curved_arrow((90, 12), (90, 52), 0, 7)),
    "avancer": vignette(_die(3), _holes(range(5)), _hops(3), peg(RED, _hole(3))),
    "sortir": vignette(_way_out(6, 3), peg(RED, (140, ROW - 4))),
    "renvoyer": vignette(
        _holes(range(3)),
        _hops(2),
        peg(RED, _hole(2)),
        _house("jaune", (143, 42), 3, 0.9),
        curved_arrow((106, ROW), (152, 72), 26),
        peg("jaune", (134, ROW + 4), 0.9),
    ),
    "ranger": vignette(_holes(range(1)), _lane(1), *(peg(RED, _hole(n)) for n in range(1, 5)), cup(107, 42)),
    "sans-six": vignette(_way_out(4, 4), cross(97, ROW - 14)),
    "sur-soi": vignette(
        _die(3), _holes(range(5)), _hops(3), peg(RED, _hole(0)), peg(RED, _hole(3)), cross(138, 58, 13)
    ),
    "trop-grand": vignette(
        _die(5),
        _lane(1),
        _hops(4),
        peg(RED, _hole(0)),
        label(163, 36, 5, 15, BOLD),
        cross(163, 54, 11),
    ),
}
