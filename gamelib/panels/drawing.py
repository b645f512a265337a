"""What pictures share: a palette, arrows and crosses."""

from math import atan2, degrees, hypot

from .markup import svg

INK = "#22303c"
GOLD = "#ffd23f"
CREAM = "#fbf3dc"
NAVY = "#2b4a66"
WOOD = "#8a5a33"
FELT = "#17654b"
CARD_RED = "#b8322b"
GREY = "#c4c9ce"
_ON_PAPER = {CREAM: "#fff", FELT: "#fff", WOOD: GREY, NAVY: GREY, CARD_RED: GREY}
STAR = (
    f'<path d="M0-14l4 9l10 1l-7.4 6.6l2.2 10L0 7.6l-8.8 5l2.2-10L-14-4l10-1Z" fill="{GOLD}" stroke="{INK}"/>'
)
Point = tuple[float, float]


def for_paper(pictures: str) -> str:
    """With no felt and no dark ground: it saves ink, and copies cleanly."""
    for colour, pale in _ON_PAPER.items():
        pictures = pictures.replace(colour, pale)
    return pictures


def vignette(*parts: str) -> str:
    return svg("0 0 180 130", f'<rect width="180" height="130" rx="10" fill="{CREAM}"/>' + "".join(parts))


def cover_art(ground: str, *parts: str) -> str:
    """It fills any frame, so what matters stays near its middle."""
    drawn = svg("0 0 400 260", f'<rect width="400" height="260" fill="{ground}"/>' + "".join(parts))
    return drawn.replace("<svg ", '<svg preserveAspectRatio="xMidYMid slice" ', 1)


def curved_arrow(start: Point, end: Point, bend: float, width: float = 3) -> str:
    """`bend` pulls its middle to the right of its way, or to the left if negative."""
    x1, y1 = start
    x2, y2 = end
    length = hypot(x2 - x1, y2 - y1)
    x = (x1 + x2) / 2 - bend * (y2 - y1) / length
    y = (y1 + y2) / 2 + bend * (x2 - x1) / length
    turned = f"translate({x2:.0f} {y2:.0f}) rotate({degrees(atan2(y2 - y, x2 - x)):.0f})"
    arrow = (
        f'<path d="M{x1:.0f} {y1:.0f}Q{x:.0f} {y:.0f} {x2:.0f} {y2:.0f}"/>'
        f'<path d="M-8-6L0 0L-8 6" transform="{turned}"/></g>'
    )
    return (
        f'<g fill="none" stroke="{INK}" stroke-width="{width + 3}">{arrow}'
        f'<g fill="none" stroke="{GOLD}" stroke-width="{width}">{arrow}'
    )


def cross(x: float, y: float, reach: int = 14) -> str:
    side = 2 * reach
    path = f'<path d="M{x - reach:.0f} {y - reach:.0f}l{side} {side}m0-{side}l-{side} {side}"'
    return f'{path} stroke="#fff" stroke-width="9"/>{path} stroke="#8f1710" stroke-width="5"/>'
