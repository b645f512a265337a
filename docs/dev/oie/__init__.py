"""The game of the goose, on its table."""

from collections.abc import Iterable, Mapping

from gamelib.panels.kit import CHANCE, Scene
from gamelib.panels.markup import label
from gamelib.table import Die, Piece, Place, Table, art

from .rules import GEESE, GOAL, ROLLS, Rules, State

GOOSE = (
    '<path d="M-12 2q6 2 12-1V-9q4-6 8 0v10q0 11-11 11q-8 0-9-10Z" fill="#fff" stroke="#22303c"/>'
    '<path d="M8-10l6 2l-6 2Z" fill="#f5932f"/>'
)
SPECIAL = {0: "départ", 6: "pont", 31: "puits", 42: "dédale", 52: "prison", 58: "mort"}


def spiral() -> list[tuple[int, int]]:
    """The middle of each square, from the bottom left corner inwards."""
    points = [(27, 363)]
    dx, dy = 42, 0
    for length in (8, 8, 8, 7, 7, 6, 6, 5, 5, 3):
        for _ in range(length):
            x, y = points[-1]
            points.append((x + dx, y + dy))
        dx, dy = dy, -dx
    return points


def square(number: int) -> str:
    colour = "#bfe3f7" if number in GEESE else "#ffd9b0" if number in SPECIAL else "#fff"
    sign = art.at(2, 4, GOOSE) if number in GEESE else label(0, 13, SPECIAL.get(number, ""), 10)
    if number == GOAL:
        sign = art.at(2, 5, art.CUP, scale=0.6)
    return f'<rect x="-17" y="-17" width="34" height="34" rx="6" fill="{colour}"/>{sign}' + label(
        -8, -5, number, 12
    )


PATH = "L".join(f"{x} {y}" for x, y in spiral())
SQUARES = {
    str(number): Place(x, y, 42, 42, square(number), f"la case {number}", scale=0.9)
    for number, (x, y) in enumerate(spiral())
}


class Look(Table[State]):
    engine = Rules
    chance_label = "Lancer les dés"
    highlights = ("O6.gagne O6.nulle", "O4.croise O5.attend", "O1.avance O1.rebondit O2.oie O2.neuf")
    cheers = {"O4.croise": art.BANG, "O6.gagne": art.CUP}  # noqa: RUF012

    def ground(self, scene: Scene[State]) -> str:
        track = f'<path d="M{PATH}" fill="none" stroke="#d9c79a" stroke-width="35"/>'
        turn = art.name_plate(scene.name(scene.state.turn), playing=not scene.game.ranks(scene.state))
        return '<rect width="390" height="390" rx="20" fill="#2f7d4f"/>' + track + art.at(190, 245, turn)

    def places(self, scene: Scene[State]) -> Mapping[str, Place]:
        return SQUARES | {"dés": Place(190, 186, 104, 56, gap=42)}

    def pieces(self, scene: Scene[State]) -> Iterable[Piece]:
        last_roll = scene.marks("dés")[-1:] or [(0, 0)]
        for face in last_roll[0]:
            yield Die("dé", "dés", art.die(face), CHANCE)
        for seat, at in enumerate(scene.state.squares):
            yield Piece(
                scene.name(seat), str(at), art.pawn(seat), label=f"C'est le pion de {scene.name(seat)}."
            )

    def facts(self, scene: Scene[State]) -> dict[str, str]:
        squares = (f"{scene.name(seat)} est en case {at}." for seat, at in enumerate(scene.state.squares))
        return {"cases": " ".join(squares), "trait": f"C'est à {scene.name(scene.state.turn)} de jouer."}

    def tell(self, state: State, move: str) -> str:
        return "fait {} et {}".format(*ROLLS[move])


KIT = Look
