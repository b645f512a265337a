"""The referee's editor for any table: touch a piece, then the place where it goes."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import Any, TypeVar

from gamelib.engine import NotationError, UserError, examples, fields
from gamelib.engine.french import capital
from gamelib.panels.kit import CHANCE, Editor, Scene
from gamelib.panels.markup import button, row

from .places import Piece

S = TypeVar("S")


class TableEditor(Editor[S]):
    """Its tool is the piece in hand, as its place and its name on two lines."""

    asks_for_luck = True
    kit: Any  # A `Table`, whose module imports this one.

    def _pieces(self, state: S) -> Counter[tuple[str, str]]:
        """How many there are of each place and name."""
        pieces = self.kit.pieces(Scene(self.game, state, editing=True))
        return Counter((one.at, one.name) for one in pieces if one.move is not CHANCE and not one.face_down)

    def prompt(self, state: S, tool: str) -> str:
        if not tool:
            return "Touche une pièce pour la déplacer."
        return f"{capital(tool.splitlines()[1])} : touche où l'envoyer. Retouche sa place pour lâcher."

    def pointed(self, tool: str) -> str:
        return tool.partition("\n")[0]

    def next_tool(self, state: S, tool: str, action: str) -> str:
        """Touching its own place again takes the next piece there, then none. A heap stays in hand."""
        what, _, place = action.partition(" ")
        held = ["\n".join(piece) for piece in self._pieces(state)]
        if what != "case" or (tool and place != self.pointed(tool)):
            return tool if tool in held else ""
        here = ["", *(one for one in held if self.pointed(one) == place), ""]
        return here[here.index(tool) + 1]

    def controls(self, state: S, tool: str) -> str:
        seats = (
            button(f"trait {seat}", name, on=seat == self.game.seat(state))
            for seat, name in enumerate(self.names(state).values())
        )
        return row(*seats, label="Qui joue") if "trait" in self.game.field_names else row()

    def settings(self, state: S, tool: str) -> str:
        seated = len(self.game.names(state))
        counts = [button(f"joueurs {n}", str(n), on=n == seated) for n in self.game.players]
        return row(*counts, label="Nombre de joueurs, sur une table neuve") if counts[1:] else ""

    def edit(self, state: S, tool: str, action: str) -> str:
        what, _, value = action.partition(" ")
        origin, _, name = tool.partition("\n")
        if what == "joueurs":
            state = self.game.start(int(value))
        elif what == "case" and tool and value != origin:
            state = self.put(state, Piece(name, origin), value)
        named = self.game.write(state)
        if what == "trait":
            numbered = named.get("trait", "1").isdigit()
            named["trait"] = str(int(value) + 1) if numbered else self.game.names(state)[int(value)]
        return fields.join(named.items())

    def put(self, state: S, piece: Piece, place: str) -> S:
        """The position once this piece has gone to that place. It may raise `UserError`."""
        wanted = self._pieces(state)
        wanted.update({(piece.at, piece.name): -1, (place, piece.name): 1})
        cause = "Cette pièce ne peut pas aller là."
        for text in self._rewritten(state, piece, place):
            try:
                other: S = examples.edited(self.game, text)
            except NotationError as error:
                cause = str(error)
                continue
            if self._pieces(other) == wanted:
                return other
        raise UserError(cause)

    def _rewritten(self, state: S, piece: Piece, place: str) -> Iterator[str]:
        """A notation names each piece's place, or counts those of each place. Any word that fits is tried."""
        named = {name: value.split() for name, value in self.game.write(state).items()}
        left, reached = (self._pieces(state)[at, piece.name] for at in (piece.at, place))

        def spots(word: object) -> list[tuple[str, int]]:
            return [
                (name, n) for name in reversed(named) for n, own in enumerate(named[name]) if own == str(word)
            ]

        renamed = [{spot: place} for spot in spots(piece.at)]
        recounted = [
            {one: str(left - 1), other: str(reached + 1)}
            for one, other in product(spots(left), spots(reached))
        ]
        for new in (*recounted, *renamed):
            yield fields.join(
                (name, " ".join(new.get((name, n), word) for n, word in enumerate(words)))
                for name, words in named.items()
            )
