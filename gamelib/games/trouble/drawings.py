"""Trouble in small pictures, for the projector and the card in the box: close-ups of its board."""

from functools import partial

from gamelib.engine.words import Example
from gamelib.table import art

from .table import Board
from .track import NAME

ALL_HOME = "rouge: M; bleu: M; jaune: M; vert: M"
CORNER = "-4 -2 180 130"  # Windows on the board: Rouge's Maison and Départ,
TOP = "100 4 200 144"  # the holes from 3 to 7,
LANE = "20 56 200 144"  # and Rouge's Arrivée.


def drawings(board: Board) -> dict[str, str]:
    close_up = partial(board.close_up, names=dict.fromkeys(NAME.values(), ""))

    def rolled(face: int, pegs: str, move: str, window: str, x: int = 76, y: int = 102) -> str:
        return close_up(Example(f"{pegs}; dé: {face}", move), window, art.at(x, y, art.die(face), scale=1.1))

    return {
        "plateau": close_up(
            Example(ALL_HOME), pointed={"M rouge": "Maison", "1": "Départ", "couloir vert": "Arrivée"}
        ),
        "maisons": close_up(Example(ALL_HOME), "0 0 390 390"),
        "lancer": close_up(Example(f"{ALL_HOME}; dé: 4"), "123 143 144 104", art.at(108, 82, art.FINGER)),
        "avancer": rolled(3, "rouge: 3; jaune: M", "3", TOP),
        "sortir": rolled(6, "rouge: M; jaune: M", "M", CORNER, 148),
        "renvoyer": close_up(Example("rouge: 4; bleu: 6; dé: 2", "4"), "160 -4 232 168"),
        "ranger": close_up(
            Example("rouge: A1 A2 A3 A4; jaune: M"), LANE, art.at(140, 40, art.CUP, scale=1.3)
        ),
        "sans-six": rolled(1, "rouge: M; jaune: M", "M", CORNER, 148),
        "sur-soi": rolled(3, "rouge: 3 6; jaune: M", "3", TOP),
        "trop-grand": rolled(5, "rouge: 28; jaune: M", "28", LANE, 140, 36),
    }
