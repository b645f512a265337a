"""The five animals and their cards, centred on (0, 0)."""

from gamelib.panels.drawing import GOLD, INK
from gamelib.panels.markup import label
from gamelib.table import art

from .deck import ANIMAL, LOSERS, STARS, VALUE

TINT = {
    "chameau": "#fde7b8",
    "chien": "#f7dccb",
    "éléphant": "#d5e3f7",
    "coq": "#fddbe3",
    "tortue": "#d5f0cf",
}
NO_CARD = '<rect x="-20" y="-27" width="40" height="54" rx="5" fill="#0002" stroke="#8fa39a"/>'
# Each is drawn in a box of 40 by 40, from back to front. The last thing is where its eye goes.
ANIMALS = {
    "chameau": (
        '<path d="M10 26L8 37M14 27v10M23 27v10M27 26l3 11M6 21l-3 6" '
        'stroke="#a06a24" stroke-width="2.6"/>'
        '<path d="M6 24Q5 18 8 16Q11 5 15 15Q16 18 18 15Q22 5 25 17Q28 21 28.5 14L29 6Q30 1 35 3L39 6'
        'Q41 11 36 11H34Q35 26 28 27Q18 31 8 27Z" fill="#e8ad52"/>'  # Humps, neck and head
        '<path d="M13 17q3.5 2 7 0v8h-7Z" fill="#d9362f"/>'  # Blanket
        '<path d="M36 9h2.5M30 4l-1.5-2" fill="none"/>',  # Mouth and ear
        (33.5, 6),
    ),
    "chien": (
        '<path d="M9 27L7 36M13 28v8M23 28v8M27 27l3 9M8 21Q2 17 4 10" '
        'fill="none" stroke="#7a4520" stroke-width="3.2"/>'
        '<rect x="5" y="18" width="25" height="12" rx="6" fill="#c47b3f"/>'  # Body
        '<path d="M34 17q1 6 3 4q1-2 0-4Z" fill="#f2766b"/>'  # Tongue
        '<path d="M23 19Q21 5 30 5Q35 5 35.5 10L39 12Q40 18 34 18L30 22Z" fill="#c47b3f"/>'  # Head
        '<ellipse cx="25" cy="12" rx="3.2" ry="6.5" fill="#5c3319"/>'  # Ear
        '<path d="M24 20l5.5 2" stroke="#2a6fdb" stroke-width="2.2"/>'  # Collar
        '<circle cx="38.5" cy="12.5" r="1.2"/>',
        (32, 10),
    ),
    "éléphant": (
        '<g fill="#9db0c8"><path d="M5 24h7v13H5ZM19 24h7v13h-7ZM3 18L1 27"/>'
        '<ellipse cx="16" cy="20" rx="13" ry="11"/>'
        '<path d="M10 10q5-2 10 0v11H10Z" fill="#f7bd14"/>'  # Blanket
        '<path d="M23 8Q37 2 37 19V29Q37 32 39 31V34Q32 37 32 29V24Q21 26 23 8Z"/>'  # Head and trunk
        '<ellipse cx="23" cy="16" rx="5.5" ry="8.5" fill="#d9c6d6"/></g>'  # Ear
        '<path d="M31 21q3 5 8 3q-4 0-6-4Z" fill="#fff"/>',  # Tusk
        (32.5, 13.5),
    ),
    "coq": (
        '<path d="M18 30l-2 7h3M23 30l2 7h3" fill="none" stroke="#b8720e" stroke-width="1.8"/>'
        '<path d="M13 24Q0 24 2 10Q8 9 11 15Q7 6 12 4Q18 10 17 21Z" fill="#1d8a78"/>'  # Tail
        '<path d="M24 8q-2-6 2-5q2-4 4 0q5-1 2 5ZM31 13q5 6 0 6Z" fill="#e02424"/>'  # Comb and wattle
        '<path d="M9 19Q16 21 22 16L23 9Q28 3 33 9L32 20Q31 31 20 31Q11 30 9 19Z" fill="#f5932f"/>'
        '<path d="M32.5 9l5.5 2l-5.5 2.5Z" fill="#f7cf2e"/>'  # Beak
        '<path d="M14 22q6 8 11-1q-5 3-11 1Z" fill="#c9501c"/>',
        (28.8, 10),
    ),
    "tortue": (
        '<g fill="#b1d873"><path d="M7 27h6l-1 8H5ZM22 27h6l2 8h-7ZM5 26l-4 3h5Z"/>'
        '<path d="M29 24Q28 13 35 14Q41 16 39 22Q38 26 31 28Z"/></g>'  # Head
        '<path d="M4 28Q4 10 17 10Q30 10 31 28Z" fill="#3c9b48"/>'  # Shell
        '<path d="M13 15h8l2 7H11ZM13 15l-3-3M21 15l3-3M11 22l-5 5M23 22l5 5M17 22v6" fill="#74c56a"/>'
        '<path d="M35 22q2 1.5 3.5 0" fill="none"/>',
        (35, 18),
    ),
}


def animal(name: str) -> str:
    drawing, (x, y) = ANIMALS[name]
    eye = f'<circle cx="{x}" cy="{y}" r="2" fill="#fff"/><circle cx="{x + 0.5}" cy="{y}" r=".7"/>'
    return f'<g transform="translate(-20 -20)" stroke="{INK}" stroke-width=".8">{drawing}{eye}</g>'


def face(card: str) -> str:
    name = ANIMAL[card]
    value = label(-11, -11, VALUE[name], 16, f'fill="{INK}" {art.BOLD}')
    if card == name:
        return art.card(value + art.at(0, 7, animal(name), scale=0.88), TINT[name]).replace("\n", "")
    band = f'<path d="M-18 15h36v7q0 3-3 3h-30q-3 0-3-3Z" fill="{INK}"/>'
    band += label(0, 24, "STAR" if card in STARS else "LOSER", 10, f'fill="#fff" {art.BOLD}')
    sign = '<path d="M-13 11L14-20" stroke="#c42b21" stroke-width="3"/>'
    if card not in LOSERS:
        sign = art.at(10, -17, art.STAR.replace(GOLD, "#fff"), scale=0.5)
    picture = art.at(1, 1, animal(name), scale=0.76) + value + sign + band
    return art.card(picture, "#cdd1d6" if card in LOSERS else GOLD).replace("\n", "")


def card_icon(card: str) -> str:
    return art.icon(face(card), 42, 58).replace("<svg ", '<svg class="gl-card" ', 1)


def card_name(card: str) -> str:
    return card.replace("-star", " Star").replace("-loser", " Loser")
