"""The game on its table: its places, its pieces and its words."""

from collections.abc import Iterable, Mapping, Sequence

from gamelib.engine import Game
from gamelib.panels.kit import CHANCE, Scene
from gamelib.panels.markup import label
from gamelib.table import Die, Piece, Place, Table, art

from .rules import GOAL, Rules, State

SQUARE = (
    '<rect x="-30" y="-30" width="60" height="60" rx="12" fill="#fff" stroke="#2b4a66" stroke-width="3"/>'
)


class Look(Table[State]):
    engine = Rules
    size = (390, 290)

    def places(self, scene: Scene[State]) -> Mapping[str, Place]:
        places = {"dé": Place(195, 145, 64)}
        for n in range(GOAL + 1):
            x, y = (55 + 70 * n, 60) if n < 5 else (335, 145) if n == 5 else (755 - 70 * n, 230)
            places[str(n)] = Place(x, y, 64, 64, SQUARE + label(-19, -14, n, 14), f"la case {n}")
        return places

    def pieces(self, scene: Scene[State]) -> Iterable[Piece]:
        yield Die("dé", "dé", art.die([0, *scene.marks("de")][-1]), move=CHANCE)
        for seat, square in enumerate(scene.state.squares):
            yield Piece(scene.name(seat), str(square), art.pawn(seat))

    def facts(self, scene: Scene[State]) -> dict[str, str]:
        places = (
            f"{scene.name(seat)} est en case {square}." for seat, square in enumerate(scene.state.squares)
        )
        return {"cases": " ".join(places), "trait": f"C'est à {scene.name(scene.state.turn)} de jouer."}

    def standings(self, game: Game[State], state: State) -> Sequence[float]:
        return state.squares


KIT = Look
