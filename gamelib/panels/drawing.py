"""What a game's small pictures share. Dark lines on a pale ground, so that a copier keeps them."""

from math import atan2, degrees, hypot

from .markup import svg

INK = "#22303c"
Point = tuple[float, float]


def vignette(*parts: str) -> str:
    return svg("0 0 180 130", '<rect width="180" height="130" rx="10" fill="#fbf6ea"/>' + "".join(parts))


def curved_arrow(start: Point, end: Point, bend: float, width: float = 2.5) -> str:
    """`bend` pulls its middle to the right of its way, or to the left if negative."""
    x1, y1 = start
    x2, y2 = end
    length = hypot(x2 - x1, y2 - y1)
    x = (x1 + x2) / 2 - bend * (y2 - y1) / length
    y = (y1 + y2) / 2 + bend * (x2 - x1) / length
    turned = f"translate({x2:.0f} {y2:.0f}) rotate({degrees(atan2(y2 - y, x2 - x)):.0f})"
    size = 3 + width * 1.3
    return (
        f'<g fill="none" stroke="{INK}" stroke-width="{width}">'
        f'<path d="M{x1:.0f} {y1:.0f}Q{x:.0f} {y:.0f} {x2:.0f} {y2:.0f}"/>'
        f'<path d="M-{size:.0f}-{size * 0.8:.0f}L0 0L-{size:.0f} {size * 0.8:.0f}" transform="{turned}"/></g>'
    )


def cross(x: float, y: float, reach: int = 14) -> str:
    side = 2 * reach
    path = f'<path d="M{x - reach:.0f} {y - reach:.0f}l{side} {side}m0-{side}l-{side} {side}"'
    return f'{path} stroke="#fff" stroke-width="9"/>{path} stroke="#8f1710" stroke-width="5"/>'


def cup(x: float, y: float) -> str:
    bowl = "M-16-26h32v14q0 18-13 20v10h10v7h-26v-7h10v-10q-13-2-13-20Z"
    return (
        f'<g transform="translate({x:.0f} {y:.0f})" stroke="{INK}" stroke-width="2.5">'
        f'<path d="M-16-20h-9q0 16 12 18M16-20h9q0 16-12 18" fill="none"/>'
        f'<path d="{bowl}" fill="#f5bd14"/></g>'
    )
