"""Things that many games have, as SVG centred on (0, 0). Each colour comes with a shape of its own."""

from gamelib.panels.drawing import CARD_RED, CREAM, GOLD, INK
from gamelib.panels.drawing import STAR as STAR
from gamelib.panels.markup import label, lines, svg

BOLD = 'font-weight="bold"'
# By seat: red, blue, yellow, green, violet.
COLOURS = ("#d9362f", "#2a6fdb", "#f7bd14", "#1f9a4d", "#9a55d6")
SHADES = ("#96201b", "#184696", "#b07f00", "#116232", "#63309a")
TINTS = ("#fbd5d0", "#d3e3fb", "#fdeeb5", "#cfeed6", "#e6d6f7")
EMBLEMS = (
    "M0 6C-10-1-4-9 0-3C4-9 10-1 0 6Z",
    "M-4.5-4.5h9v9h-9Z",
    "M0-6.5L6 4.5H-6Z",
    "M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4Z",
    "M0-6.5L6 0L0 6.5L-6 0Z",
)
_PIPS = {1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8]}
# Behind the head, its skin, the hair's colour, the hair behind, and the hair in front.
_FACES = (
    (
        "#ffd966",
        "#f7cfa8",
        "#3a2a22",
        "M-14 11Q-18-16 0-16T14 11Z",
        "M-12-1Q-12-14 0-14T12-1Q4-3 0-8Q-4-3-12-1Z",
    ),
    (
        "#8cc4f0",
        "#b5774a",
        "#20160f",
        "",
        "M-11-2q-6-5 0-8q0-7 7-5q4-5 8 0q7-2 7 5q6 3 0 8q-2-6-11-5q-9-1-11 5Z",
    ),
    (
        "#f5a9c6",
        "#fbdcc0",
        "#c4571d",
        "M-13 5Q-16-15 0-15T13 5Z",
        "M-12-1Q-11-15 2-14T12-1L7-8Q-1-3-12-1Z",
    ),
    (
        "#a5dc9a",
        "#f0c093",
        "#b97f16",
        "",
        "M-11-1L-14-10L-8-10L-7-17L-1-13L4-18L7-12L14-11L11-1L7-7H-7Z",
    ),
    (
        "#c9b0f0",
        "#cf9563",
        "#2b1a14",
        "M-9-6a6 6 0 1 1 1-6ZM9-6a6 6 0 1 0-1-6Z",
        "M-12 0Q-12-14 0-14T12 0Q9-8 0-8T-12 0Z",
    ),
)


def at(x: float, y: float, *body: str, angle: float = 0, scale: float = 1) -> str:
    """Moves some SVG to a point."""
    turned = f" rotate({angle:.0f})" if angle else ""
    sized = f" scale({scale:.3g})" if scale != 1 else ""
    return lines(f'<g transform="translate({x:.0f} {y:.0f}){turned}{sized}">', *body, "</g>")


def icon(art: str, width: int = 40, height: int = 40) -> str:
    """Some art as a picture of its own, for a button or an answer."""
    return svg(f"{-width / 2} {-height / 2} {width} {height}", art)


def pawn(seat: int) -> str:
    """A peg that stands up, 26 wide, in the seat's colour and with its emblem. Seats go from 0 to 4."""
    foot = '<path d="M-11 12Q-6 6-5-2H5Q6 6 11 12Q0 19-11 12Z"'
    head = '<circle cy="-8" r="12"'
    return (
        '<ellipse cx="3" cy="14" rx="13" ry="5" opacity=".3"/>'
        f'<g stroke="#fff" stroke-width="4.5">{foot}/>{head}/></g><g stroke="{INK}" stroke-width="1.3">'
        f'{foot} fill="{SHADES[seat]}"/>{head} fill="{COLOURS[seat]}"/></g>'
        '<path d="M-8.5-12A9.5 9.5 0 0 1-3-17" fill="none" stroke="#fff" stroke-width="2" opacity=".6"/>'
        f'<path d="{EMBLEMS[seat]}" transform="translate(0 -7)" fill="{INK if seat == 2 else "#fff"}"/>'
    )


def die(face: int) -> str:
    """34 wide. Face 0 is a die that has yet to be rolled."""
    pips = [
        f'<circle cx="{pip % 3 * 9 - 9}" cy="{pip // 3 * 9 - 9}" r="3.4" fill="{INK}"/>'
        for pip in _PIPS.get(face, ())
    ]
    return (
        f'<rect x="-17" y="-17" width="35" height="36" rx="8" fill="#c3ccd4" stroke="{INK}"/>'
        '<rect x="-16" y="-16" width="31" height="31" rx="7" fill="#fff"/>'
    ) + ("".join(pips) or label(0, 8, "?", 24, f'fill="{INK}" {BOLD}'))


def card(art: str, colour: str = CREAM) -> str:
    """A playing card, 40 by 54, with some art on it."""
    return (
        '<rect x="-19" y="-25" width="40" height="54" rx="5" opacity=".22"/>'
        f'<rect x="-20" y="-27" width="40" height="54" rx="5" fill="#fff" stroke="{INK}" stroke-width=".8"/>'
        f'<rect x="-18" y="-25" width="36" height="50" rx="3.5" fill="{colour}"/>{art}'
    )


def face(seat: int) -> str:
    """Someone who plays, 42 wide. Seats go from 0 to 4."""
    ground, skin, hair, behind, fringe = _FACES[seat]
    return (
        f'<circle r="20" fill="{ground}" stroke="#fff" stroke-width="2"/><path d="{behind}" fill="{hair}"/>'
        f'<path d="M-11 15.5Q0 6 11 15.5Q0 22.5-11 15.5Z" fill="{SHADES[seat]}"/>'
        f'<circle cy="1" r="11.5" fill="{skin}"/><path d="{fringe}" fill="{hair}"/>'
        '<path d="M-7.5 5h.1M7.5 5h.1" stroke="#f2766b" stroke-width="4.5" opacity=".5"/>'
        f'<g stroke="{INK}" fill="none"><path d="M-4.2 .4v1M4.2 .4v1" stroke-width="2.8"/>'
        '<path d="M-3.8 6q3.8 4 7.6 0" stroke-width="1.4"/></g>'
    )


def plate(words: object, size: int = 14, colour: str = "#fff", edge: float = 0.8) -> str:
    """A few words on a ground of their own, which read on any board and in any theme."""
    width = size * (0.54 * len(str(words)) + 1)
    corner = f'x="{-width / 2:.0f}" y="{-0.72 * size:.0f}" rx="{0.6 * size:.0f}"'
    ground = f'width="{width:.0f}" height="{1.45 * size:.0f}" fill="{colour}" stroke="{INK}"'
    return f'<rect {corner} {ground} stroke-width="{edge}"/>' + label(
        0, 0.35 * size, words, size, f'fill="{INK}" {BOLD}'
    )


def name_plate(name: str, playing: bool, colour: str = "#fff") -> str:
    """A dark frame and an arrow say whose turn it is."""
    shown = name if len(name) < 11 else f"{name[:9]}…"
    return plate(shown, 14 if len(name) < 8 else 12, colour, 3 if playing else 0.8) + (
        TURN if playing else ""
    )


ROBOT = (
    f'<circle r="20" fill="#dfe6ee" stroke="#fff" stroke-width="2"/><g stroke="{INK}" stroke-width="1.6">'
    '<path d="M0-9v-5M-14-1v6M14-1v6"/><circle cy="-15" r="2" fill="#f0553f"/>'
    '<rect x="-12" y="-9" width="24" height="21" rx="5" fill="#9db2c6"/>'
    '<path d="M-5-1h.1M5-1h.1" stroke-width="5"/><path d="M-5 6h10"/></g>'
)
# A horseshoe, for luck.
CARD_BACK = card(
    '<rect x="-15" y="-22" width="30" height="44" rx="2" fill="none" stroke="#f6d98b" stroke-width=".8"/>'
    '<path d="M-4.5-9C-14 0-7 10 0 10S14 0 4.5-9" fill="none" stroke="#f6d98b" stroke-width="4"/>',
    CARD_RED,
)
TURN = f'<path d="M-7-18h14l-7 9Z" fill="{INK}" stroke="#fff" stroke-width="1.5"/>'
BANG = (
    '<path d="M0-22l5 11l12-7l-4 13l12 4l-12 5l6 13l-13-6l-5 12l-5-12l-13 6l5-13l-12-5l12-4l-5-12l13 6Z" '
    f'fill="#ff8a3d" stroke="{INK}" stroke-width="1.5"/><circle r="7" fill="#fff3b0"/>'
)
FLAG = (
    f'<g stroke="{INK}" stroke-width="1.5"><path d="M-8-15L17-6L-8 4Z" fill="{GOLD}"/>'
    '<path d="M-11-16h4v32h-4Z" fill="#fff"/></g>'
)
CUP = (
    f'<g stroke="{INK}" stroke-width="2"><path d="M-13-15h-8q0 13 10 15M13-15h8q0 13-10 15" fill="none"/>'
    f'<path d="M-13-20h26v11q0 15-10 16v7h8v6h-22v-6h8v-7q-10-1-10-16Z" fill="{GOLD}"/>'
    '<path d="M-7-14v6q0 5 2 8" stroke="#fff" fill="none"/></g>'
)
# Its fingertip is at (0, 0).
FINGER = (
    '<path d="M-4 22V4a4 4 0 0 1 8 0v10q6-3 7 2q6-2 7 3q6-1 6 5v8q0 12-13 12q-9 0-13-7l-9-12q2-5 7-2l4 4Z" '
    f'transform="rotate(-25)" fill="#fff" stroke="{INK}" stroke-width="2"/>'
)
