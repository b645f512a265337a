"""The game of the goose: two dice, 63 squares, and nothing to choose."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gamelib.engine import Event, Game, NotationError, fields, rule

ROLLS = {f"{high}-{low}": (high, low) for high in range(1, 7) for low in range(1, high + 1)}
NAMES = ("Rouge", "Bleu", "Jaune", "Vert")
GOAL = 63
GEESE = range(9, GOAL, 9)
JUMPS = {6: (12, "O3.pont"), 42: (30, "O3.labyrinthe"), 58: (0, "O3.mort")}
FIRST_NINES = {"6-3": 26, "5-4": 53}
TRAPS = (31, 52)  # The well and the prison.


class State(NamedTuple):
    squares: tuple[int, ...]
    turn: int = 0

    def moved(self, seat: int, square: int) -> "State":
        return self._replace(squares=(*self.squares[:seat], square, *self.squares[seat + 1 :]))


@dataclass(frozen=True)
class Rules(Game[State]):
    players = range(2, 5)
    field_names = ("cases", "trait")
    move_names = ROLLS

    def setup(self, players: int) -> State:
        return State(squares=(0,) * players)

    def apply(self, state: State, move: str) -> tuple[State, list[Event]]:
        if self.ranks(state):
            raise self.refuse("O6.finie")
        seat = state.turn
        events: list[Event] = []

        def tell(phrase: str, route: Sequence[int]) -> None:
            """The picture pauses at each `moment`, then a piece follows the `route`."""
            now = state.moved(seat, route[0])
            facts = {"qui": NAMES[seat], "n": total, "dés": ROLLS[move], "case": route[-1]}
            events.append(self.say(phrase, **facts, route=tuple(route), moment=now))

        total = sum(ROLLS[move])
        start = state.squares[seat]
        route = self.walk(start, total, 1)
        tell("O1.rebondit" if start + total > GOAL else "O1.avance", route)
        while further := self.goose(route, start, move):
            tell("O2.oie" if len(further) > 2 else "O2.neuf", further)
            route = further
        if further := self.jump(route[-1]):
            tell(JUMPS[route[-1]][1], further)
            route = further
        after = state.moved(seat, route[-1])
        for other in self.met(after):
            events.append(self.say("O4.croise", qui=NAMES[other], route=(route[-1], start)))
            after = after.moved(other, start)
        if self.ranks(after):
            events.append(self.say("O6.gagne" if route[-1] == GOAL else "O6.nulle", qui=NAMES[seat]))
        elif self.trapped(route[-1]):
            events.append(self.say("O5.attend", qui=NAMES[seat]))
        return self.next_turn(after), events

    @rule("O1")
    def walk(self, square: int, steps: int, way: int) -> list[int]:
        """Square by square. What is left over at 63 is walked backwards."""
        return [GOAL - abs(GOAL - square - way * step) for step in range(steps + 1)]

    @rule("O2")
    def goose(self, route: Sequence[int], start: int, move: str) -> list[int]:
        """A goose sends you as far again. A first 9 would win at once, so it has squares of its own."""
        if route[-1] not in GEESE:
            return []
        if start == 0 and move in FIRST_NINES:
            return [route[-1], FIRST_NINES[move]]
        return self.walk(route[-1], sum(ROLLS[move]), route[-1] - route[-2])

    @rule("O3")
    def jump(self, square: int) -> list[int]:
        """The bridge, the maze and death each lead to another square."""
        return [square, JUMPS[square][0]] if square in JUMPS else []

    @rule("O4")
    def met(self, state: State) -> list[int]:
        """Whoever is on your new square, unless it is the start, goes to the one that you left."""
        here = state.squares[state.turn]
        return [
            seat for seat, square in enumerate(state.squares) if 0 < square == here and seat != state.turn
        ]

    @rule("O5")
    def trapped(self, square: int) -> bool:
        """In the well or in prison, you wait until someone takes your place."""
        return square in TRAPS

    def next_turn(self, state: State) -> State:
        players = len(state.squares)
        seats = [(state.turn + step) % players for step in range(1, players + 1)]
        return state._replace(turn=next((seat for seat in seats if not self.trapped(state.squares[seat])), 0))

    @rule("O6")
    def ranks(self, state: State) -> Sequence[int] | None:
        """The first to stop on 63 wins. If nobody can move, it is a draw."""
        if GOAL in state.squares:
            return [1 if square == GOAL else 2 for square in state.squares]
        return [1] * len(state.squares) if all(map(self.trapped, state.squares)) else None

    def odds(self, state: State) -> Mapping[str, int]:
        return {} if self.ranks(state) else {move: len(set(dice)) for move, dice in ROLLS.items()}

    def moves(self, state: State) -> Sequence[str]:
        return list(self.odds(state))

    def seat(self, state: State) -> int:
        return state.turn

    def names(self, state: State) -> Sequence[str]:
        return NAMES[: len(state.squares)]

    def write(self, state: State) -> dict[str, str]:
        return {"cases": " ".join(map(str, state.squares)), "trait": str(state.turn + 1)}

    def read(self, named: fields.Fields) -> State:
        squares = tuple(named["cases"].numbers(range(GOAL + 1))) if "cases" in named else ()
        self.start(len(squares))
        if any(square and squares.count(square) > 1 for square in squares):
            raise NotationError("Deux pions ne restent jamais sur la même case (règle O4).")
        turn = named["trait"].number(range(1, len(squares) + 1)) - 1 if "trait" in named else 0
        if self.trapped(squares[turn]) and not self.ranks(State(squares)):
            raise NotationError(f"{NAMES[turn]} attend sur sa case : ce n'est pas son tour (règle O5).")
        return State(squares=squares, turn=turn)
