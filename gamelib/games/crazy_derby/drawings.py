"""Crazy Derby in small pictures, for the projector and the card in the box. Each shows one thing."""

from gamelib.engine.french import capital
from gamelib.panels.drawing import INK, cover_art, cross, curved_arrow, vignette
from gamelib.panels.markup import label
from gamelib.table import Fan, Place, Row, Stack
from gamelib.table.art import BOLD, CARD_BACK, CUP, FLAG, at
from gamelib.table.art import face as player

from .cards import animal, face
from .deck import VALUE
from .notation import CrazyDerby
from .rules import HAND

BACK = "dos"
WON = ("chameau", "chien", "coq")
RACECOURSE = (
    '<circle cx="338" cy="56" r="22" fill="#ffe27a"/>'
    '<path d="M40 66h60M62 54h24M236 52h44" stroke="#fff" stroke-width="18"/>'
    '<path d="M0 104Q90 66 190 98T400 88V260H0Z" fill="#6cc070"/><path d="M0 128H400V236H0Z" fill="#e9c58b"/>'
    '<path d="M0 114H400" stroke="#fff" stroke-width="4"/>'
    '<g stroke-linecap="butt" fill="none"><path d="M0 121H400" stroke="#fff" stroke-width="14" '
    'stroke-dasharray="4 28"/><path d="M354 128V236" stroke="#fff" stroke-width="24"/>'
    '<path d="M348 128V236M360 140V236" stroke="#22303c" stroke-width="12" stroke-dasharray="12"/></g>'
)
RUNNERS = (
    ("éléphant", 128, 124),
    ("chameau", 284, 122),
    ("tortue", 50, 186),
    ("coq", 150, 192),
    ("chien", 236, 180),
)


def _words(x: float, y: float, words: object, size: int = 15) -> str:
    return label(x, y, words, size, f'fill="{INK}" {BOLD}')


def _lay(place: Place, *cards: str) -> str:
    stands = (place.stand(n, len(cards)) for n in range(len(cards)))
    return "".join(
        at(x, y, CARD_BACK if card == BACK else face(card), angle=angle, scale=scale)
        for card, (x, y, angle, scale) in zip(cards, stands)
    )


def _row(x: float, y: float, *cards: str, gap: int = 44, scale: float = 1) -> str:
    return _lay(Row(x, y, 180, gap=gap, scale=scale), *cards)


def _counted(*cards: str) -> str:
    points = CrazyDerby().points
    total = f"{' + '.join(str(points((card,))) for card in cards)} = {points(cards)}"
    return vignette(_row(90, 44, *cards, gap=52), _words(90, 107, total, 20))


def drawings() -> dict[str, str]:
    camels = at(22, 34, player(1), scale=0.85) + _row(66, 34, "chameau")
    camels += at(22, 96, player(0), scale=0.85) + _row(78, 96, "chameau", "chameau", gap=24)
    held = ("chien", "coq", "tortue")
    spots = (32, 28), (90, 28), (148, 28), (61, 92), (119, 92)
    animals = (
        _row(x, y, name, scale=0.85) + _words(x, y + 33, capital(name), 9)
        for name, (x, y) in zip(VALUE, spots)
    )
    return {
        "couverture": cover_art(
            "#bfe6fa",
            RACECOURSE,
            at(362, 102, FLAG, scale=1.7),
            *(at(x, y, animal(name), angle=-6, scale=2.3) for name, x, y in RUNNERS),
        ),
        "animaux": vignette(*animals),
        "star-et-loser": vignette(_row(90, 64, "chien-star", "chien-loser", gap=80, scale=1.7)),
        "donne": vignette(
            _lay(Fan(60, 52, 70, 54, gap=12), *[BACK] * HAND),
            _lay(Stack(150, 56), *[BACK] * HAND),
            _words(60, 114, f"{HAND} chacun"),
            _words(150, 114, "pioche"),
        ),
        "poser": vignette(
            _lay(Fan(50, 92, 90, 54), *held),
            curved_arrow((52, 54), (114, 30), -26, 4),
            _row(144, 44, "chameau"),
        ),
        "compter": vignette(camels, at(142, 36, FLAG, scale=1.5), _words(146, 110, VALUE["chameau"], 40)),
        "piocher": vignette(
            _lay(Stack(34, 48), *[BACK] * HAND),
            curved_arrow((66, 30), (130, 54), -26, 4),
            _lay(Fan(130, 92, 90, 54), *held),
        ),
        "ramasser": vignette(
            camels,
            *(
                curved_arrow((x, y), (130, y), 0) + _lay(Stack(156, y), *[BACK] * n)
                for x, y, n in ((94, 34, 1), (114, 96, 2))
            ),
        ),
        "star": vignette(
            _row(28, 64, "chien-star"), _words(67, 75, "=", 32), _row(128, 64, "chien", "chien")
        ),
        "loser": vignette(
            _row(28, 64, "coq-loser"),
            _row(90, 64, "coq", "coq", gap=14),
            cross(90, 64, 22),
            _row(152, 64, "chien"),
        ),
        "points": _counted(*WON),
        "star-au-decompte": _counted("chien", "chien-star"),
        "deux-chameaux": _counted("chameau", "chameau"),
        "ages": vignette(
            *(
                at(34 + 56 * n, 54, player(n), _words(0, 38, f"{age} ans", 12))
                for n, age in enumerate((8, 11, 14))
            )
        ),
        "gagner": vignette(at(52, 68, player(0), scale=1.7), at(132, 68, CUP, scale=1.7)),
        "egalite": vignette(
            at(34, 68, player(0), scale=1.2), at(90, 68, CUP, scale=1.3), at(146, 68, player(1), scale=1.2)
        ),
    }
