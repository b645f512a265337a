"""People around a card table."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple, TypeVar

from gamelib.engine.french import counted
from gamelib.panels.drawing import FELT, GOLD, WOOD
from gamelib.panels.kit import CHANCE, Scene

from .art import CUP, at, face, name_plate, plate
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


_FACING = Chair(195, 37, 190, 91, 330)
_FACING_LEFT = Chair(40, 37, 102, 91, 172)
_FACING_RIGHT = Chair(350, 37, 288, 91, 172)
_LEFT = Chair(40, 282, 102, 228, 172)
_RIGHT = Chair(350, 282, 288, 228, 172)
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

    def winnings(self, scene: Scene[S], seat: int) -> str:
        """A few letters beside a pile that shows its cards."""
        return "Pile"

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
        holder = scene.near if scene.seat is None else scene.seat
        width = 238 if holder == scene.near else 186  # The near player's own hand may need room.
        chairs = [Chair(40, bottom - 124, 372 - width / 2, bottom - 124, width), *_OTHERS[players]]
        pieces = [*self.pieces(scene)]
        shown = Counter(piece.at for piece in pieces if not piece.face_down)
        held = {piece.at for piece in pieces}
        under_way = any(name.startswith("main") for name in held) and not scene.game.ranks(scene.state)
        hand = Fan(195, bottom - 56, 364, 82, gap=60, scale=1.5)
        if scene.seat is None:  # Only backs: they need not be large.
            hand = replace(hand, y=bottom - 62, width=200, height=54, gap=28, scale=1)
        elif holder != scene.near:
            hand = replace(hand, x=224, width=316)
        if "reste" in held:
            hand = replace(hand, x=hand.x - 36, width=min(hand.width - 72, 60 * shown[f"main {holder + 1}"]))
        rest = Fan(hand.x + hand.width / 2 + 38, hand.y + 6, 66, 54, gap=46, scale=1.1)
        whose = (
            ""
            if holder == scene.near
            else plate("Main de", 11) + at(0, 18, plate(scene.name(holder)[:9], 11))
        )
        places: dict[str, Place] = {"reste": replace(rest, art=at(33 - rest.x, -12, whose))}
        for rank, chair in enumerate(chairs):
            seat = (scene.near + rank) % players
            places |= self._person(scene, seat, chair, under_way) | self._cards(
                scene, seat, chair, shown, held
            )
        return places | {
            f"main {holder + 1}": hand,
            "écart": Row(54, MIDDLE - 4, 72, 44, gap=32, scale=0.75),
            "milieu": Row(200, MIDDLE, 210, 54, gap=CARD),
            "pioche": Stack(344, MIDDLE, 50, 62),
        }

    def _person(self, scene: Scene[S], seat: int, chair: Chair, under_way: bool) -> dict[str, Place]:
        inwards = 1 if chair.x <= WIDTH / 2 else -1
        ranks = scene.game.ranks(scene.state)
        playing = under_way and seat == scene.game.seat(scene.state)
        score = self.score(scene, seat)
        art = face(seat) + at(
            57 * inwards,
            -5 if score else 2,
            name_plate(scene.name(seat), playing, GOLD if playing else "#fff"),
        )
        art += at(57 * inwards, 15, plate(score, 12)) if score else ""
        art += (
            at(-17 * inwards, -15, CUP, angle=-15 * inwards, scale=0.6) if ranks and ranks[seat] == 1 else ""
        )
        return {
            f"joueur {seat + 1}": Place(chair.x, chair.y, 44, art=art, label=scene.name(seat)),
            f"main {seat + 1}": Fan(
                chair.x + (-56 if chair is _FACING else 122 * inwards), chair.y, 46, 30, gap=20, scale=0.52
            ),
        }

    def _cards(
        self, scene: Scene[S], seat: int, chair: Chair, shown: Counter[str], held: set[str]
    ) -> dict[str, Place]:
        """A pile that shows its cards spreads out on a tray, as far as those on the table let it."""
        table = f"table {seat + 1}"
        pile = f"pile {seat + 1}"
        share = shown[pile] / (shown[pile] + shown[table] or 1)
        side = max(46, min(CARD * (shown[pile] + 0.3), chair.width * share))
        outwards = 1 if chair.x > WIDTH / 2 else -1  # The pile lies by its owner, and away from the stock.
        x = chair.cards_x + outwards * (chair.width - side) / 2
        y = chair.cards_y
        words = at(0, 34 if y < MIDDLE else -34, plate(self.winnings(scene, seat), 12, GOLD))
        name = at(0, 28 if y < MIDDLE else -28, plate("Pile", 11))
        tray = Row(x, y, side, 54, Place(0, 0, side, 54).outline(TRAY, 3) + words, gap=CARD)
        return {
            table: Row(chair.cards_x - outwards * side / 2, y, max(chair.width - side, CARD), 54, gap=CARD),
            pile: tray if shown[pile] else Stack(x, y, 44, 52, name if pile in held else "", scale=0.8),
        }
