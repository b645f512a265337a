"""Places, pieces, and how the pieces of one place arrange themselves."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from math import ceil, sqrt
from typing import NamedTuple

from .art import CARD_BACK, at


class Stand(NamedTuple):
    """How a piece stands in the picture."""

    x: float
    y: float
    angle: float = 0
    scale: float = 1


@dataclass(frozen=True)
class Place:
    """A spot, centred on `x` and `y`, whose pieces huddle together. It is round unless it has a `height`.

    A touch within it plays its `move`. `art` is SVG, centred on (0, 0), and `label` its spoken name.
    Pieces are drawn at `scale`, at most `gap` apart, and as if there were at least `room` of them.
    """

    x: float
    y: float
    width: float = 40
    height: float = 0
    art: str = ""
    label: str = ""
    move: str = ""
    gap: float = 20
    scale: float = 1
    room: int = 0

    def stand(self, index: int, count: int) -> Stand:
        height = self.height or self.width
        rows = max(1, round(sqrt(count * height / self.width)))
        columns = ceil(count / rows)
        gap = min(self.gap, 0.8 * self.width / columns, 0.8 * height / rows)
        row, column = divmod(index, columns)
        in_its_row = min(columns, count - row * columns)
        x = self.x + gap * (column - (in_its_row - 1) / 2)
        return Stand(x, self.y + gap * (row - (rows - 1) / 2), 0, self.scale)

    def outline(self, attributes: str, margin: float = 0) -> str:
        width = self.width + 2 * margin
        if not self.height:
            return f'<circle cx="{self.x:.0f}" cy="{self.y:.0f}" r="{width / 2:.0f}" {attributes}/>'
        height = self.height + 2 * margin
        corner = f'x="{self.x - width / 2:.0f}" y="{self.y - height / 2:.0f}"'
        return f'<rect {corner} width="{width:.0f}" height="{height:.0f}" rx="8" {attributes}/>'


class Row(Place):
    """Pieces side by side, which overlap when room is short. Each is `gap` wide, and is touched by itself."""

    def stand(self, index: int, count: int) -> Stand:
        step = min(self.gap, (self.width - self.gap) / max(count - 1, 1))
        askew = (-2, 2, -1, 3)[index % 4]  # As people lay cards.
        return Stand(self.x + step * (index - (count - 1) / 2), self.y, askew, self.scale)


class Fan(Row):
    """A row that is held in a hand."""

    def stand(self, index: int, count: int) -> Stand:
        x = super().stand(index, count).x
        side = (x - self.x) / self.width  # From -0.5 to 0.5.
        return Stand(x, self.y + 0.65 * self.height * side**2, 24 * side, self.scale)


class Stack(Place):
    """Pieces on top of each other. Only the first few add to its thickness."""

    def stand(self, index: int, count: int) -> Stand:
        lift = 2 * (min(index, 4) - min(count - 1, 4) / 2) * self.scale
        return Stand(self.x - lift, self.y - lift, 0, self.scale)


@dataclass(frozen=True)
class Piece:
    """It is `at` a place, by that place's name. Pieces of one `name` are interchangeable.

    `art` is SVG, centred on (0, 0). A touch plays its `move`; with none, its `label` is said in answer.
    Of a piece that is `face_down`, only the back is drawn: its name and its art never reach the page.
    """

    name: str
    at: str
    art: str = ""
    move: str = ""
    label: str = ""
    face_down: bool = False


class Die(Piece):
    """A piece that tumbles whenever luck is drawn."""


class Laid(NamedTuple):
    piece: Piece
    stand: Stand

    def drawn(self) -> str:
        return at(self.stand.x, self.stand.y, self.piece.art, angle=self.stand.angle, scale=self.stand.scale)


def lay_out(places: Mapping[str, Place], pieces: Iterable[Piece]) -> list[Laid]:
    """From here on, nothing is known of a face-down piece but where it lies."""
    seen = [Piece("", p.at, CARD_BACK, p.move, p.label, True) if p.face_down else p for p in pieces]
    counts = Counter(piece.at for piece in seen)
    placed: Counter[str] = Counter()
    laid = []
    for piece in seen:
        place = places[piece.at]
        if (
            isinstance(place, Fan) and not piece.face_down
        ):  # A page leaves these out of the picture that it keeps.
            piece = replace(piece, art=f"<g data-held=''>{piece.art}</g>")
        laid.append(Laid(piece, place.stand(placed[piece.at], max(counts[piece.at], place.room))))
        placed[piece.at] += 1
    return laid
