"""What can be touched on a table: a place as a whole, or each of its pieces."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from gamelib.panels.kit import Target

from .places import Laid, Piece, Place, Row


class Touch(NamedTuple):
    area: Place
    move: str
    label: str
    angle: float = 0

    def target(self) -> Target:
        area = self.area
        return Target(area.x, area.y, area.width / 2, self.label, self.move, area.height, self.angle)


def touches(places: Mapping[str, Place], laid: Sequence[Laid]) -> Iterator[Touch]:
    """In the order of the places, which the arrow keys follow."""
    for name, place in places.items():
        here = [one for one in laid if one.piece.at == name and (one.piece.move or one.piece.label)]
        if place.move:
            yield Touch(place, place.move, place.label)
        elif isinstance(place, Row) or len({one.piece.move for one in here}) > 1:
            for piece, (x, y, angle, _) in here:
                area = replace(place, x=x, y=y, width=place.gap, height=isinstance(place, Row) * place.height)
                yield _of(piece, area, angle)
        elif here:
            yield _of(here[-1].piece, place)


def _of(piece: Piece, area: Place, angle: float = 0) -> Touch:
    return Touch(area, piece.move, piece.label, angle)
