"""Trouble in small pictures, for the projector and the card in the box: close-ups of its board."""

from functools import partial

from gamelib.engine.words import Example
from gamelib.panels.drawing import INK, NAVY, cover_art, curved_arrow, vignette
from gamelib.panels.kit import Scene
from gamelib.panels.markup import label
from gamelib.table import art

from .table import DOME, DOME_BASE, Board
from .track import NAME

ALL_HOME = "rouge: M; bleu: M; jaune: M; vert: M"
CORNER = "-4 -2 180 130"  # Windows on the board: Rouge's Maison and Départ,
TOP = "100 4 200 144"  # the holes from 3 to 7,
LANE = "20 70 200 144"  # and Rouge's Arrivée.
BEIGE = "#d9c79a"
LEAPS = (52, 88, -18), (352, 84, 16), (56, 184, -8), (348, 186, 10)  # The four pegs of the cover.
RAYS = (
    '<circle cx="200" cy="150" r="130" fill="none" stroke="#fff3" stroke-width="260" stroke-dasharray="34" '
    'stroke-linecap="butt"/>'
)


def _slab(y: int, colour: str, holes: str = "") -> str:
    """A part of the board, seen from a corner."""
    shape = f'<path d="M0-24L66 0L0 24L-66 0Z" fill="{colour}"/>'
    return art.at(90, y, f'<g stroke="{INK}" stroke-width="1.5">', art.at(0, 5, shape), shape, holes, "</g>")


def _at_the_corners(part: str) -> str:
    return "".join(art.at(x, y, part) for x, y in ((0, -15), (-44, 0), (44, 0), (0, 15)))


HOLES = _at_the_corners(f'<ellipse rx="5" ry="2.5" fill="{INK}"/>')
FEET = _at_the_corners('<path d="M-5 0v-9q5-4 10 0v9q-5 4-10 0Z" fill="#5b6670"/>')


def _cover(board: Board) -> str:
    game = board.engine()
    state = game.parse("rouge: 5 A4; bleu: 10 13; jaune: 17 A3; vert: 24 27; dé: 6")
    _, body = board.draw(Scene(game, state, names=dict.fromkeys(NAME.values(), "")))
    pegs = (art.at(x, y, art.pawn(seat), angle=angle, scale=2.3) for seat, (x, y, angle) in enumerate(LEAPS))
    return cover_art("#f0553f", RAYS, art.at(124, 29, body, angle=8, scale=0.46), *pegs)


def drawings(board: Board) -> dict[str, str]:
    close_up = partial(board.close_up, names=dict.fromkeys(NAME.values(), ""))

    def rolled(face: int, pegs: str, move: str, window: str, x: int = 76, y: int = 102) -> str:
        return close_up(Example(f"{pegs}; dé: {face}", move), window, art.at(x, y, art.die(face), scale=1.1))

    return {
        "couverture": _cover(board),
        "empiler": vignette(
            _slab(92, NAVY), _slab(40, BEIGE, HOLES), curved_arrow((162, 52), (162, 84), -10)
        ),
        "dessous": vignette(_slab(74, NAVY), _slab(66, BEIGE, HOLES)),
        "pattes": vignette(_slab(78, NAVY), _slab(70, BEIGE, FEET)),
        "contenu": vignette(
            art.at(
                -6, 0, _slab(46, NAVY), art.at(90, 40, DOME_BASE, art.die(6), DOME, scale=0.45), scale=0.6
            ),
            art.at(78, 0, _slab(46, BEIGE), scale=0.6),
            art.at(76, 74, f'<g stroke="{INK}">{FEET}</g>', scale=0.5),
            *(art.at(15 + 10 * n, 104 + n % 2 * 10, art.pawn(n // 4), scale=0.55) for n in range(16)),
            *(
                label(x, y, name, 9)
                for name, x, y in (("base", 48, 56), ("planchette", 132, 56), ("pattes", 120, 75))
            ),
        ),
        "plateau": close_up(
            Example(ALL_HOME), pointed={"M rouge": "Maison", "1": "Départ", "couloir rouge": "Arrivée"}
        ),
        "maisons": close_up(Example(ALL_HOME), "0 0 390 390"),
        "lancer": close_up(Example(f"{ALL_HOME}; dé: 4"), "123 143 144 104", art.at(108, 82, art.FINGER)),
        "avancer": rolled(3, "rouge: 3; jaune: M", "3", TOP),
        "sauter": rolled(3, "rouge: 3; jaune: 5", "3", TOP),
        "sortir": rolled(6, "rouge: M; jaune: M", "M", CORNER, 148),
        "renvoyer": close_up(Example("rouge: 4; bleu: 6; dé: 2", "4"), "160 -4 232 168"),
        "ranger": close_up(
            Example("rouge: A1 A2 A3 A4; jaune: M"), LANE, art.at(140, 40, art.CUP, scale=1.3)
        ),
        "sans-six": rolled(1, "rouge: M; jaune: M", "M", CORNER, 148),
        "sur-soi": rolled(3, "rouge: 3 6; jaune: M", "3", TOP),
        "trop-grand": rolled(5, "rouge: 28; jaune: M", "28", LANE, 140, 36),
    }
