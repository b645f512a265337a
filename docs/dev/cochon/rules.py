"""Cochon: roll as long as you dare, but a 1 loses the turn's points."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gamelib.engine import Event, Game, fields, rule

DIE, GOAL = {f"d{face}": face for face in range(1, 7)}, 100
POINTS = range(10_000)


class State(NamedTuple):
    scores: tuple[int, ...]
    turn: int = 0
    pot: int = 0
    rolling: bool = False


@dataclass(frozen=True)
class Rules(Game[State]):
    players = range(2, 5)
    field_names = ("scores", "trait", "cagnotte", "lancé")
    move_names = (*DIE, "lancer", "garder")

    def setup(self, players: int) -> State:
        return State(scores=(0,) * players)

    @rule("C1")
    def apply(self, state: State, move: str) -> tuple[State, list[Event]]:
        """Each roll adds to the turn's pot."""
        who = self.names(state)[state.turn]
        if move not in self.moves(state):
            raise self.refuse(
                "C4" if self.ranks(state) else "C1" if state.rolling or move in DIE else "C3.vide"
            )
        if move == "lancer":
            return state._replace(rolling=True), [self.say("C1.tente", qui=who)]
        if move == "garder":
            return self.hold(state, who)
        if move == "d1":
            return self.pig(state), [self.say("C2.perdu", qui=who, n=state.pot)]
        return state._replace(pot=state.pot + DIE[move], rolling=False), [self.say("C1.ajoute", de=DIE[move])]

    @rule("C2")
    def pig(self, state: State) -> State:
        """A 1 loses the pot, and the turn."""
        return self.next_turn(state, state.scores[state.turn])

    @rule("C3")
    def hold(self, state: State, who: str) -> tuple[State, list[Event]]:
        """Holding banks the pot, and ends the turn."""
        after = self.next_turn(state, state.scores[state.turn] + state.pot)
        won = [self.say("C4.gagne", qui=who)] if self.ranks(after) else []
        return after, [self.say("C3.garde", qui=who, n=state.pot), *won]

    @rule("C4")
    def ranks(self, state: State) -> Sequence[int] | None:
        """The first to bank 100 wins."""
        return [1 if score >= GOAL else 2 for score in state.scores] if max(state.scores) >= GOAL else None

    def next_turn(self, state: State, score: int) -> State:
        scores = (*state.scores[: state.turn], score, *state.scores[state.turn + 1 :])
        return State(scores=scores, turn=(state.turn + 1) % len(scores))

    def odds(self, state: State) -> Mapping[str, int]:
        return dict.fromkeys(DIE, 1) if state.rolling and not self.ranks(state) else {}

    def moves(self, state: State) -> Sequence[str]:
        if self.ranks(state) or state.rolling:
            return list(self.odds(state))
        return ["lancer", "garder"] if state.pot else ["lancer"]

    def seat(self, state: State) -> int:
        return state.turn

    def names(self, state: State) -> Sequence[str]:
        return [f"Joueur {seat + 1}" for seat in range(len(state.scores))]

    def write(self, state: State) -> dict[str, str]:
        values = " ".join(map(str, state.scores)), str(state.turn + 1), str(state.pot)
        return dict(zip(self.field_names, (*values, "oui" if state.rolling else "non")))

    def read(self, named: fields.Fields) -> State:
        scores = tuple(named["scores"].numbers(POINTS)) if "scores" in named else ()
        self.start(len(scores))
        turn = named["trait"].number(range(1, len(scores) + 1)) - 1 if "trait" in named else 0
        pot = named["cagnotte"].number(POINTS) if "cagnotte" in named else 0
        return State(scores=scores, turn=turn, pot=pot, rolling="lancé" in named and named["lancé"].flag())
