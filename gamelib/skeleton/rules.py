"""The rules, in the order of the sheet. This start is a race to square 10: replace it piece by piece."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gamelib.engine import Event, Game, fields, rule

DIE = {f"d{face}": face for face in range(1, 7)}
GOAL = 10


class State(NamedTuple):
    squares: tuple[int, ...]
    turn: int = 0


@dataclass(frozen=True)
class Rules(Game[State]):
    players = range(2, 5)
    field_names = ("cases", "trait")
    move_names = DIE

    def setup(self, players: int) -> State:
        return State(squares=(0,) * players)

    @rule("R1")
    def apply(self, state: State, move: str) -> tuple[State, list[Event]]:
        """Roll, and go forward by the die."""
        if self.ranks(state):
            raise self.refuse("R1")
        squares = list(state.squares)
        squares[state.turn] = min(squares[state.turn] + DIE[move], GOAL)
        route = range(
            state.squares[state.turn], squares[state.turn] + 1
        )  # For the picture: it hops along these.
        after = State(squares=tuple(squares), turn=(state.turn + 1) % len(squares))
        return after, [self.say("R1", de=DIE[move], route=route)]

    def odds(self, state: State) -> Mapping[str, int]:
        return {} if self.ranks(state) else dict.fromkeys(DIE, 1)

    def moves(self, state: State) -> Sequence[str]:
        return list(self.odds(state))

    def ranks(self, state: State) -> Sequence[int] | None:
        return [1 if square == GOAL else 2 for square in state.squares] if GOAL in state.squares else None

    def seat(self, state: State) -> int:
        return state.turn

    def names(self, state: State) -> Sequence[str]:
        return ("Rouge", "Bleu", "Jaune", "Vert")[: len(state.squares)]

    def write(self, state: State) -> dict[str, str]:
        return {"cases": " ".join(map(str, state.squares)), "trait": str(state.turn + 1)}

    def read(self, named: fields.Fields) -> State:
        squares = tuple(named["cases"].numbers(range(GOAL + 1))) if "cases" in named else ()
        self.start(len(squares))
        turn = named["trait"].number(range(1, len(squares) + 1)) - 1 if "trait" in named else 0
        return State(squares=squares, turn=turn)
