"""The five animals, each in a box of 40 by 40, and their cards, 40 by 54."""

from gamelib.panels.markup import label, lines, svg

from .deck import ANIMAL, LOSERS, STARS, VALUE

INK = "#22303c"
LEFT = f'fill="{INK}" text-anchor="start"'
BOLD = ' font-weight="bold"'
TINT = {
    "chameau": "#fdebc8",
    "chien": "#f6ddd0",
    "éléphant": "#dde6f3",
    "coq": "#fde0e0",
    "tortue": "#dcf1d8",
}
DRAWING = {
    "chameau": '<path d="M10 26v11M14 27v10M23 27v10M27 26v11M6 21l-2 7" stroke="#8a5a1c" '
    'stroke-width="2.4"/>'
    '<path d="M6 24Q5 18 8 16Q11 5 15 15Q16 18 18 15Q22 5 25 17Q28 22 29 15L30 7Q31 3 34 5L39 7Q40 11 36 11'
    'H34Q35 26 28 27Q18 31 8 27Z" fill="#e0a44c"/><circle cx="34" cy="7.4" r=".6"/>',
    "chien": '<path d="M9 27v9M13 28v8M23 28v8M27 27v9M8 21Q2 17 4 10" fill="none" stroke="#6b3d1e" '
    'stroke-width="3"/>'
    '<rect x="6" y="18" width="24" height="12" rx="6" fill="#b9733d"/>'
    '<path d="M24 19Q23 7 30 7Q34 7 35 11L39 13Q40 19 34 18L30 22Z" fill="#b9733d"/>'
    '<ellipse cx="26" cy="13" rx="3" ry="6" fill="#55301a"/><path d="M25 20l5 2" stroke="#d62f2f" '
    'stroke-width="2"/>'
    '<circle cx="32" cy="11" r=".7"/><circle cx="38.5" cy="13.5" r="1"/>',
    "éléphant": '<g fill="#9aa9bd"><path d="M5 24h7v13H5ZM19 24h7v13h-7ZM3 18L1 27"/>'
    '<ellipse cx="16" cy="20" rx="13" ry="11"/><path d="M23 9Q37 4 37 20V30Q37 33 39 '
    '32V35Q32 37 32 29V24Q22 26 23 9Z"/>'
    '<ellipse cx="23" cy="16" rx="5.5" ry="8.5" fill="#c3cddb"/></g><circle cx="32.5" cy="14" r=".7"/>'
    '<path d="M31 21q3 5 8 3q-4 0-6-4Z" fill="#fff" stroke-width=".6"/>',
    "coq": '<path d="M18 30v7h3M23 30v7h3" fill="none" stroke="#a8660a" stroke-width="1.8"/>'
    '<path d="M13 24Q0 24 2 10Q8 9 11 15Q7 6 12 4Q18 10 17 21Z" fill="#1d7a6b"/>'
    '<path d="M24 8q-2-6 2-5q2-4 4 0q5-1 2 5ZM31 13q5 6 0 6Z" fill="#e02424"/>'
    '<path d="M9 19Q16 21 22 16L24 9Q28 4 32 9V20Q31 31 20 31Q11 30 9 19Z" fill="#f08a2c"/>'
    '<path d="M32 9l5 2l-5 2Z" fill="#f7cf2e"/><path d="M15 23q5 6 10-1" fill="none"/><circle cx="29" '
    'cy="10" r=".6"/>',
    "tortue": '<g fill="#a9d16b"><path d="M7 27h6v7H6ZM22 27h6l1 7h-7ZM5 26l-4 3h5Z"/>'
    '<path d="M29 24Q30 16 35 17Q40 18 39 22Q38 26 31 28Z"/></g><path d="M4 28Q5 11 18 11Q31 11 32 28Z" '
    'fill="#3c9446"/>'
    '<path d="M14 16h8l2 7H12ZM14 16l-3-3M22 16l3-3M12 23l-5 5M24 23l5 5M18 23v5" fill="#66b85f" '
    'stroke-width=".8"/>'
    '<circle cx="35.5" cy="20.5" r=".6"/>',
}
EMPTY = '<rect width="40" height="54" rx="5" fill="none" stroke="#8d8570" stroke-dasharray="4 4"/>'
STAR = "M0-7l2 4.5l5 .5l-3.7 3.3l1.1 5L0 3.8l-4.4 2.5l1.1-5L-7-2l5-.5Z"


def at(x: float, y: float, *body: str, scale: float = 1) -> str:
    size = "" if scale == 1 else f" scale({scale})"
    return lines(f'<g transform="translate({x:.0f} {y:.0f}){size}">', *body, "</g>")


def animal(name: str) -> str:
    return f'<g stroke="{INK}">{DRAWING[name]}</g>'


def face(card: str) -> str:
    name = ANIMAL[card]
    fill = "#ffe27a" if card in STARS else "#d3d6da" if card in LOSERS else TINT[name]
    parts = [
        f'<rect width="40" height="54" rx="5" fill="{fill}" stroke="{INK}"/>',
        label(8, 15, VALUE[name], 16, f'fill="{INK}" font-weight="bold"'),
        at(3, 10 if card != name else 16, animal(name), scale=0.85),
    ]
    if card in STARS:
        parts.append(
            f'<path transform="translate(31 9)" d="{STAR}" fill="#e8790c" stroke="{INK}" stroke-width=".7"/>'
        )
    if card in LOSERS:
        parts.append('<path d="M5 39L35 8" stroke="#b3261e" stroke-width="3"/>')
    if card != name:
        parts.append(f'<path d="M0 41h40v8q0 5-5 5H5q-5 0-5-5Z" fill="{INK}"/>')
        parts.append(
            label(20, 52, "STAR" if card in STARS else "LOSER", 11, 'fill="#fff" font-weight="bold"')
        )
    return "".join(parts).replace("\n", "")


def back(count: int | str = "") -> str:
    card = f'<rect width="40" height="54" rx="5" fill="#0b5c56" stroke="{INK}"/>'
    frame = '<rect x="4" y="4" width="32" height="46" rx="3" fill="none" stroke="#fff"/>'
    return card + frame + label(20, 34, count, 20, 'fill="#fff" font-weight="bold"')


def card_icon(card: str) -> str:
    return svg("-1 -1 42 56", face(card)).replace("<svg ", '<svg class="gl-card" ', 1)


def card_name(card: str) -> str:
    return card.replace("-star", " Star").replace("-loser", " Loser")
