"""The other readings of Trouble's open points that are no option. Each is a short override."""

from collections.abc import Sequence

from gamelib.engine import reading

from .notation import Trouble
from .rules import PASS, TO_ROLL, Rules
from .state import State
from .story import TurnStory


def passes_over(game: Rules, state: State, peg: int, target: int) -> bool:
    return any(step in state.own_pegs or game.opponents_on(state, step) for step in range(peg + 1, target))


@reading("passer-par-dessus", jams=True)
class NoPassingOver(Trouble):
    def objection(self, state: State, peg: int, target: int) -> str | None:
        objection = super().objection(state, peg, target)
        if objection:
            return objection
        return "T7.barre" if passes_over(self, state, peg, target) else None


@reading("refuser-de-jouer")
class PassesByChoice(Trouble):
    def moves(self, state: State) -> Sequence[str]:
        moves = super().moves(state)
        return [*moves, PASS] if state.die and PASS not in moves else moves

    def take_turn(self, state: State, move: str, story: TurnStory) -> State:
        after = super().take_turn(state, move, story)
        if move == PASS and len(self.moves(state)) > 1:
            story.reword("T3.passe", "T3.renonce")
        return after


@reading("plusieurs-six")
class ThirdSixPunished(Trouble):
    def punished(self, state: State) -> bool:
        return state.die == 6 and state.sixes == 2

    def objection(self, state: State, peg: int, target: int) -> str | None:
        return "T5.puni" if self.punished(state) else super().objection(state, peg, target)

    def end_turn(self, state: State, story: TurnStory, played: bool) -> State:
        if self.punished(state):
            story.reword("T3.passe", "T5.perdu")
            return self.next_player(state)
        # The count goes back to zero when the die changes hands.
        return super().end_turn(state._replace(sixes=state.sixes + 1), story, played)


@reading("egalite-au-depart")
class EveryoneRollsAgain(Trouble):
    def roll_off(self, state: State, face: int, story: TurnStory) -> State:
        after = super().roll_off(state, face, story)
        last_to_roll = state.rolloff.count(TO_ROLL) == 1
        if last_to_roll and after.rolloff:
            story.reword("T2.egalite", "T2.tous")
            return after._replace(turn=0, rolloff=(TO_ROLL,) * len(after.colours))
        return after
