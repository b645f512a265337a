"""The referee's buttons for any table: pick a piece, then touch its place."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

from gamelib.engine import NotationError, UserError, examples, fields
from gamelib.engine.french import capital
from gamelib.panels.kit import CHANCE, Editor, Scene
from gamelib.panels.markup import button, lines, row

from .art import icon
from .places import Piece

if TYPE_CHECKING:
    from .table import Table

S = TypeVar("S")


class TableEditor(Editor[S]):
    """It puts a piece down by writing the place's name in the position. Override `put` where that fails."""

    asks_for_luck = True
    kit: "Table[S]"

    def _pieces(self, state: S) -> list[Piece]:
        pieces = self.kit.pieces(Scene(self.game, state, editing=True))
        return [piece for piece in pieces if piece.move is not CHANCE and not piece.face_down]

    def _chosen(self, state: S, tool: str) -> str:
        names = [piece.name for piece in self._pieces(state)]
        return tool if tool in names else "".join(names[:1])

    def prompt(self, state: S, tool: str) -> str:
        return "Choisis une pièce, puis touche sa place." if self._pieces(state) else "Recopie ta table."

    def controls(self, state: S, tool: str) -> str:
        chosen = self._chosen(state, tool)
        arts = {piece.name: piece.art for piece in self._pieces(state)}
        if not arts:
            return ""
        pieces = (
            button(f"outil {name}", capital(name), "gl-token", icon=icon(art), on=name == chosen)
            for name, art in arts.items()
        )
        seats = (
            button(f"trait {seat}", name, on=seat == self.game.seat(state))
            for seat, name in enumerate(self.game.names(state))
        )
        turn = row(*seats, label="Qui joue") if "trait" in self.game.field_names else ""
        return lines(row(*pieces, label="Pièce") if len(arts) > 1 else "", turn)

    def settings(self, state: S, tool: str) -> str:
        seated = len(self.game.names(state))
        counts = [button(f"joueurs {n}", str(n), on=n == seated) for n in self.game.players]
        return row(*counts, label="Nombre de joueurs, sur une table neuve") if counts[1:] else ""

    def edit(self, state: S, tool: str, action: str) -> str:
        what, _, value = action.partition(" ")
        if what == "joueurs":
            return self.game.format(self.game.start(int(value)))
        if what == "case":
            return self.game.format(self.put(state, self._chosen(state, tool), value))
        named = self.game.write(state)
        if what == "trait":
            numbered = named.get("trait", "1").isdigit()
            named["trait"] = str(int(value) + 1) if numbered else self.game.names(state)[int(value)]
        return fields.join(named.items())

    def put(self, state: S, piece: str, place: str) -> S:
        """The position with the piece of this name at that place. It may raise `UserError`."""
        for text in self._rewritten(state, place):
            with suppress(NotationError):
                other = examples.position(self.game, text)
                if any((one.name, one.at) == (piece, place) for one in self._pieces(other)):
                    return other  # type: ignore[no-any-return]
        raise UserError("Cette pièce ne peut pas aller là : la position serait impossible.")

    def _rewritten(self, state: S, place: str) -> Iterator[str]:
        named = self.game.write(state)
        yield fields.join(named.items())
        for name, value in named.items():
            words = value.split()
            for n in range(len(words)):
                yield fields.join((named | {name: " ".join([*words[:n], place, *words[n + 1 :]])}).items())
