"""Crazy Derby in small pictures, for the projector and the card in the box. Each shows one thing."""

from gamelib.engine.french import capital
from gamelib.panels.drawing import INK, cross, curved_arrow, vignette
from gamelib.panels.markup import label

from .cards import BOLD, at, back, face
from .deck import VALUE, Cards
from .notation import CrazyDerby
from .rules import HAND


def _words(x: float, y: float, words: object, size: int = 15) -> str:
    return label(x, y, words, size, f'fill="{INK}"' + BOLD)


def _fan(x: float, y: float, cards: list[str]) -> str:
    """A hand, held at this point."""
    angles = [(n - (len(cards) - 1) / 2) * 15 for n in range(len(cards))]
    turned = (f'<g transform="rotate({a:.0f})">{at(-20, -78, card)}</g>' for a, card in zip(angles, cards))
    return at(x, y, *turned, scale=0.85)


def _row(x: float, y: float, *cards: str, step: int = 44) -> str:
    return "".join(at(x + step * n, y, face(card)) for n, card in enumerate(cards))


def _stock(x: float, y: float) -> str:
    return "".join(at(x + 3 * n, y - 3 * n, back()) for n in range(3))


def _flag(x: float, y: float) -> str:
    squares = "".join(f"M{n % 4 * 8} {n // 4 * 8}h8v8h-8Z" for n in (0, 2, 5, 7, 8, 10))
    pole = f'<path d="M0 50V0h32v24H0" fill="#fff" stroke="{INK}" stroke-width="2.5"/>'
    return at(x, y, pole, f'<path d="{squares}" fill="{INK}"/>')


def _animals() -> str:
    parts = []
    for n, name in enumerate(VALUE):
        x, y = (11 + 57 * n, 4) if n < 3 else (39 + 57 * (n - 3), 67)
        parts += [at(x + 3, y, face(name), scale=0.92), _words(x + 21, y + 59, capital(name), 9)]
    return vignette(*parts)


def _sum(cards: Cards) -> str:
    game = CrazyDerby()
    return f"{' + '.join(str(game.points((card,))) for card in cards)} = {game.points(cards)}"


# Two players' places at the table, one above the other.
SEATS = "".join(
    f'<rect x="5" y="{y}" width="104" height="60" rx="8" fill="#fff" stroke="#6f6855"/>' for y in (3, 67)
)
CAMELS = SEATS + _row(14, 6, "chameau", "chameau") + _row(14, 70, "chameau")
HELD = [face(card) for card in ("tortue", "coq", "chien")]
WON = ("chameau", "chien", "coq")
DRAWINGS = {
    "animaux": _animals(),
    "star-et-loser": vignette(
        at(18, 20, face("chien-star"), scale=1.65), at(96, 20, face("chien-loser"), scale=1.65)
    ),
    "donne": vignette(
        _fan(62, 96, [back()] * HAND),
        _stock(129, 36),
        _words(60, 114, f"{HAND} chacun"),
        _words(150, 114, "pioche"),
    ),
    "poser": vignette(
        _fan(46, 122, HELD), curved_arrow((52, 46), (116, 30), -26, 4), _row(124, 24, "chameau")
    ),
    "compter": vignette(CAMELS, _flag(130, 14), _words(144, 108, VALUE["chameau"], 40)),
    "piocher": vignette(_stock(12, 30), curved_arrow((66, 30), (130, 46), -26, 4), _fan(134, 122, HELD)),
    "ramasser": vignette(
        CAMELS,
        *(curved_arrow((111, y + 27), (131, y + 27), 0) + at(135, y, back(n)) for y, n in ((6, 2), (70, 1))),
    ),
    "star": vignette(
        _row(8, 66, "chien-star"), _words(67, 104, "=", 32), _row(86, 66, "chien", "chien"), _flag(66, 10)
    ),
    "loser": vignette(
        _row(8, 38, "coq-loser"),
        _row(64, 38, "coq", "coq", step=14),
        cross(91, 65, 22),
        _row(132, 38, "chien"),
    ),
    "points": vignette(_row(18, 14, *WON, step=52), _words(90, 105, _sum(WON), 20)),
}
