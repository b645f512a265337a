"""People around a card table."""

from dataclasses import replace
from typing import NamedTuple, TypeVar

from gamelib.engine.french import counted, elides
from gamelib.panels.drawing import FELT, GOLD, WOOD
from gamelib.panels.kit import CHANCE, Scene

from .art import CUP, ROBOT, at, face, icon, name_plate, plate
from .places import Fan, Piece, Place, Row, Stack
from .table import Places, Table

S = TypeVar("S")
WIDTH = 390
MIDDLE = 158  # How far down the stock lies.
FEW = 5  # Cards in the stock: players can see that it is running out.
CARD = 42  # What one takes of a row.
TRAY = f'fill="#0003" stroke="{GOLD}" stroke-width="1.5"'


class Chair(NamedTuple):
    """Where someone's face is, and the stretch of table where their cards lie."""

    x: float
    y: float
    cards_x: float
    cards_y: float
    width: float

    @property
    def inwards(self) -> int:
        """From the face, along the table: 1 is to the right."""
        return 1 if self.x <= WIDTH / 2 else -1


_FACING = Chair(195, 36, 190, 92, 330)
_FACING_LEFT = Chair(40, 36, 100, 92, 166)
_FACING_RIGHT = Chair(350, 36, 290, 92, 166)
_LEFT = Chair(40, 282, 100, 228, 166)
_RIGHT = Chair(350, 282, 290, 228, 166)
# Clockwise, from the near player's left.
_OTHERS = {
    2: [_FACING],
    3: [_FACING_LEFT, _FACING_RIGHT],
    4: [_LEFT, _FACING, _RIGHT],
    5: [_LEFT, _FACING_LEFT, _FACING_RIGHT, _RIGHT],
}


def backs(place: str, count: int, move: str = "", label: str = "") -> list[Piece]:
    """So many cards, face down."""
    return [Piece("", place, move=move, label=label, face_down=True)] * count


def stock(count: int) -> list[Piece]:
    """The cards to draw from, under a label that counts the last few."""
    words = "Pioche" if count > FEW else counted(count, "carte") if count else "Vide"
    return [
        *backs("pioche", count, CHANCE),
        Piece("étiquette", "pioche", at(0, 22, plate(words, 12)), CHANCE),
    ]


class CardTable(Table[S]):
    """A `Table` that has its places: `pioche`, `écart` and `milieu`, and for each of two to five players,
    from 1, `joueur 1`, `main 1`, `table 1` and `pile 1`. The viewer's hand is the large one; cards of it
    that do not matter may be tucked away at `reste`.
    """

    def score(self, scene: Scene[S], seat: int) -> str:
        """A few letters beside a player's name."""
        return ""

    def on_the_podium(self, scene: Scene[S], seat: int) -> str:
        return self.score(replace(scene, events=()), seat)

    def portrait(self, scene: Scene[S], seat: int) -> str:
        return icon(ROBOT if seat in scene.robots else face(seat))

    def box(self, scene: Scene[S]) -> tuple[int, int]:
        return WIDTH, 470 if len(scene.game.names(scene.state)) > 3 else 360

    def ground(self, scene: Scene[S]) -> str:
        height = self.box(scene)[1] - 78
        lamp = (f'<ellipse rx="{22 * n}" ry="{height * n // 18}" opacity=".017"/>' for n in range(1, 9))
        return (
            f'<rect x="1" y="1" width="388" height="{height}" rx="34" fill="{WOOD}"/>'
            f'<rect x="8" y="8" width="374" height="{height - 14}" rx="28" fill="{FELT}"/>'
            f'<g transform="translate(195 {height // 2})" fill="#b9ffd9">{"".join(lamp)}</g>'
        )

    def places(self, scene: Scene[S]) -> Places:
        players = len(scene.game.names(scene.state))
        bottom = self.box(scene)[1]
        pieces = [*self.pieces(scene)]
        width = 238 if scene.seat in (None, scene.near) else 186  # The near player's own hand may need room.
        near = Chair(40, bottom - 126, 372 - width / 2, bottom - 129, width)
        under_way = any(piece.at.startswith("main") for piece in pieces) and not scene.game.ranks(scene.state)
        places: dict[str, Place] = {}
        for rank, chair in enumerate([near, *_OTHERS[players]]):
            seat = (scene.near + rank) % players
            places |= self._person(scene, seat, chair, under_way and seat == scene.game.seat(scene.state))
            places |= self._cards(scene, seat, chair, pieces, 1.18 if players < 4 else 1)
        places |= _large_hand(scene, bottom, pieces)
        return places | {
            "écart": Row(54, MIDDLE - 2, 72, 44, gap=32, scale=0.75),
            "milieu": Row(200, MIDDLE, 210, 54, gap=CARD),
            "pioche": Stack(344, MIDDLE, 50, 62),
        }

    def _person(self, scene: Scene[S], seat: int, chair: Chair, playing: bool) -> Places:
        name = name_plate(scene.name(seat), playing, GOLD if playing else "#fff")
        score = self.score(scene, seat)
        if score:
            name = at(0, -7, name) + at(0, 13, plate(score, 12))
        mat = Place(chair.cards_x - chair.x, chair.cards_y - chair.y, chair.width, 60).outline(
            'opacity=".1"', 2
        )
        art = mat + (ROBOT if seat in scene.robots else face(seat)) + at(57 * chair.inwards, 2, name)
        ranks = scene.game.ranks(scene.state)
        if ranks and ranks[seat] == 1:
            art += at(-17 * chair.inwards, -15, CUP, scale=0.6)
        hand = chair.x + (-56 if chair is _FACING else 122 * chair.inwards)
        return {
            f"joueur {seat + 1}": Place(chair.x, chair.y, 44, art=art, label=scene.name(seat)),
            f"main {seat + 1}": Fan(hand, chair.y, 46, 30, gap=20, scale=0.52),
        }

    def _cards(self, scene: Scene[S], seat: int, chair: Chair, pieces: list[Piece], scale: float) -> Places:
        """The pile lies by its owner. One that shows its cards spreads out on a tray, as far as it can."""
        laid = sum(piece.at == f"table {seat + 1}" for piece in pieces)
        pile = [piece for piece in pieces if piece.at == f"pile {seat + 1}"]
        shown = sum(not piece.face_down for piece in pile)
        row = Row(chair.cards_x, chair.cards_y, chair.width, 54 * scale, gap=CARD * scale, scale=scale)
        side = max(row.gap, min(row.gap * (shown + 0.3), row.width * shown / (shown + laid or 1)))
        x = row.x - chair.inwards * (row.width - side) / 2
        name = at(0, 32 if row.y < MIDDLE else -32, plate("Pile", 11))
        won: Place = Stack(x, row.y, 44, 52, name if pile else "", scale=0.8)
        if shown:
            tray = Place(0, 0, side, row.height).outline(TRAY, 2)
            named = at(0, 7 if row.y < MIDDLE else -7, name) if scene.reveal else ""
            won = replace(row, x=x, width=side, art=tray + named)
        rest = replace(row, x=row.x + chair.inwards * side / 2, width=max(row.width - side, row.gap))
        return {f"table {seat + 1}": rest, f"pile {seat + 1}": won}


def _large_hand(scene: Scene[S], bottom: int, pieces: list[Piece]) -> Places:
    """The viewer's, under the table. An onlooker sees the backs of the near player's."""
    if scene.seat is None:
        return {f"main {scene.near + 1}": Fan(195, bottom - 58, 200, 54, gap=28)}
    name = f"main {scene.seat + 1}"
    hand = Fan(195, bottom - 56, 364, 82, gap=60, scale=1.5)
    whose = ""
    if scene.seat != scene.near:
        hand = replace(hand, x=224, width=316)
        whose = plate("Main d’" if elides(scene.name(scene.seat)) else "Main de", 11) + at(
            0, 18, plate(scene.name(scene.seat)[:9], 11)
        )
    if any(piece.at == "reste" for piece in pieces):
        held = sum(piece.at == name for piece in pieces)
        hand = replace(hand, x=hand.x - 36, width=min(hand.width - 72, hand.gap * held))
    x = hand.x + hand.width / 2 + 38
    return {name: hand, "reste": Fan(x, hand.y + 6, 66, 54, at(33 - x, -12, whose), gap=46, scale=1.1)}
