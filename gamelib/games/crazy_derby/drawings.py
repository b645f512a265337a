"""Crazy Derby in small pictures, for the projector and the card in the box. Each shows one thing."""

from gamelib.engine.french import capital
from gamelib.panels.drawing import INK, cross, curved_arrow, vignette
from gamelib.panels.markup import label
from gamelib.table import Fan, Place, Row, Stack
from gamelib.table.art import BOLD, CARD_BACK, FLAG, at
from gamelib.table.art import face as player

from .cards import face
from .deck import VALUE
from .notation import CrazyDerby
from .rules import HAND

BACK = "dos"
WON = ("chameau", "chien", "coq")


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


def drawings() -> dict[str, str]:
    game = CrazyDerby()
    camels = at(22, 34, player(1), scale=0.85) + _row(66, 34, "chameau")
    camels += at(22, 96, player(0), scale=0.85) + _row(78, 96, "chameau", "chameau", gap=24)
    held = ("chien", "coq", "tortue")
    total = f"{' + '.join(str(game.points((card,))) for card in WON)} = {game.points(WON)}"
    spots = (32, 29), (90, 29), (148, 29), (61, 91), (119, 91)
    animals = (
        _row(x, y, name, scale=0.9) + _words(x, y + 35, capital(name), 9)
        for name, (x, y) in zip(VALUE, spots)
    )
    return {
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
        "points": vignette(_row(90, 42, *WON, gap=52), _words(90, 105, total, 20)),
    }
