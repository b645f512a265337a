"""Wrong ways to play Trouble. Each overrides the rule that it gets wrong; `fr.toml` corrects it."""

from collections.abc import Sequence

from .notation import Trouble
from .readings import NoPassingOver, PassesByChoice, ThirdSixPunished
from .rules import DIE, TO_ROLL
from .state import State
from .story import TurnStory
from .track import DEPART, LAP, LAST_SLOT, MAISON, Pegs


class LeavesOnAnyNumber(Trouble):
    def needs_a_six(self, peg: int, die: int) -> str | None:
        return None


class LeavesOnAOne(Trouble):
    def needs_a_six(self, peg: int, die: int) -> str | None:
        return None if die == 1 else super().needs_a_six(peg, die)


class LeavesAndAdvances(Trouble):
    def landing(self, peg: int, die: int) -> int:
        return max(peg, DEPART) + die


class NoExtraTurn(Trouble):
    def plays_again(self, state: State, played: bool) -> bool:
        return False


class TwoOnOneHole(Trouble):
    def not_on_your_own(self, state: State, peg: int, target: int) -> str | None:
        return super().not_on_your_own(state, peg, target) if target >= LAP else None


class CapturesInPassing(Trouble):
    def capture(self, state: State, peg: int, target: int, story: TurnStory) -> State:
        for step in range(peg + 1, target + 1):
            state = super().capture(state, peg, step, story)
        return state


class SafeDepart(Trouble):
    def not_on_your_own(self, state: State, peg: int, target: int) -> str | None:
        sheltered = any(victim == DEPART for _, victim in self.opponents_on(state, target))
        return "T9" if sheltered else super().not_on_your_own(state, peg, target)


class OwnPegsBlock(Trouble):
    def not_on_your_own(self, state: State, peg: int, target: int) -> str | None:
        return "T10" if any(peg < other <= target for other in state.own_pegs) else None


class AnyBigNumberArrives(Trouble):
    def landing(self, peg: int, die: int) -> int:
        return min(super().landing(peg, die), LAST_SLOT)


class BouncesBack(Trouble):
    def landing(self, peg: int, die: int) -> int:
        target = super().landing(peg, die)
        return min(target, 2 * LAST_SLOT - target)


# Minor ones, from other games or from a hasty count.


class LowestStarts(Trouble):
    def roll_off(self, state: State, face: int, story: TurnStory) -> State:
        return super().roll_off(state, len(DIE) + 1 - face, story)


class FirstRollerStarts(Trouble):
    def roll_off(self, state: State, face: int, story: TurnStory) -> State:
        return super().roll_off(state, 1 if state.turn else 6, story)


class LastRollerStarts(Trouble):
    def roll_off(self, state: State, face: int, story: TurnStory) -> State:
        return super().roll_off(state, 6 if state.rolloff.count(TO_ROLL) == 1 else 1, story)


class TurnsRight(Trouble):
    def next_player(self, state: State) -> State:
        return super().next_player(state._replace(turn=state.turn - 2))


class TurnsRightAfterASix(NoExtraTurn, TurnsRight):
    pass


class TriesAgain(Trouble):
    def plays_again(self, state: State, played: bool) -> bool:
        return not played or super().plays_again(state, played)


class OnePlaysAgain(Trouble):
    def plays_again(self, state: State, played: bool) -> bool:
        return state.die in (1, 6)


class CapturePlaysAgain(Trouble):
    def end_turn(self, state: State, story: TurnStory, played: bool) -> State:
        captured = any(event.rule.id == "T9" for event in story.events)
        return state._replace(die=0) if captured else super().end_turn(state, story, played)


class ThirdSixSendsHome(Trouble):
    def advance(self, state: State, peg: int, story: TurnStory) -> State:
        if state.sixes < 2:
            return super().advance(state, peg, story)
        story.advances(peg, MAISON)
        return state.moved(state.turn, peg, MAISON)


class LeavesOnAFive(Trouble):
    def needs_a_six(self, peg: int, die: int) -> str | None:
        return super().needs_a_six(peg, die + 1)


class LeavesAndRuns(LeavesOnAnyNumber, LeavesAndAdvances):
    pass


class LeavesPastTheDepart(Trouble):
    def landing(self, peg: int, die: int) -> int:
        return DEPART + 1 if peg == MAISON else super().landing(peg, die)

    def depart_holds_one(self, state: State, peg: int) -> str | None:
        return None


class TwoOnTheDepart(TwoOnOneHole):
    def depart_holds_one(self, state: State, peg: int) -> str | None:
        return None


class MustLeave(Trouble):
    def objection(self, state: State, peg: int, target: int) -> str | None:
        waiting = state.die == 6 and peg != MAISON and MAISON in state.own_pegs
        return "T8" if waiting else super().objection(state, peg, target)


class MustAdvance(Trouble):
    def depart_holds_one(self, state: State, peg: int) -> str | None:
        return "T8" if peg == MAISON and any(DEPART <= own < LAP for own in state.own_pegs) else None


class CountsItsOwnHole(Trouble):
    def landing(self, peg: int, die: int) -> int:
        return super().landing(peg, die - 1)


class LeavesAGap(Trouble):
    def landing(self, peg: int, die: int) -> int:
        return super().landing(peg, die + 1)


class GoesBackwards(Trouble):
    def landing(self, peg: int, die: int) -> int:
        return super().landing(peg, -die) % LAP


class SkipsTakenHoles(Trouble):
    def advance(self, state: State, peg: int, story: TurnStory) -> State:
        way = range(peg + 1, peg + state.die)
        taken = sum(bool(step in state.own_pegs or self.opponents_on(state, step)) for step in way)
        return super().advance(state._replace(die=state.die + taken), peg, story)._replace(die=state.die)


class CapturedToItsDepart(Trouble):
    def sent_to(self, victim: int) -> int:
        return DEPART

    def capture(self, state: State, peg: int, target: int, story: TurnStory) -> State:
        for seat, victim in self.opponents_on(state, target):
            state = state.moved(seat, victim, self.sent_to(victim))
        return state


class CapturedStepsBack(CapturedToItsDepart):
    def sent_to(self, victim: int) -> int:
        return victim - 1


class JostlesInPassing(CapturesInPassing, CapturedStepsBack):
    pass


class SharesWithAnOpponent(CapturedToItsDepart):
    def sent_to(self, victim: int) -> int:
        return victim


class TakesTheNextHole(Trouble):
    detour = 1

    def advance(self, state: State, peg: int, story: TurnStory) -> State:
        taken = self.landing(peg, state.die) in state.own_pegs
        die = state.die + self.detour if taken else state.die
        return super().advance(state._replace(die=die), peg, story)._replace(die=state.die)


class StopsJustBehind(TakesTheNextHole):
    detour = -1


class GoesRoundAgain(Trouble):
    def landing(self, peg: int, die: int) -> int:
        return super().landing(peg, die) % LAP


class SlidesToTheEnd(Trouble):
    def landing(self, peg: int, die: int) -> int:
        target = super().landing(peg, die)
        return max(target, LAST_SLOT) if target >= LAP else target


class FillsFromTheEnd(Trouble):
    def exact_number(self, target: int) -> str | None:
        return "T11" if LAP <= target < LAST_SLOT else super().exact_number(target)


class OnePegWins(Trouble):
    def has_finished(self, pegs: Pegs) -> bool:
        return max(pegs) >= LAP


class EveryoneMustFinish(Trouble):
    def ranks(self, state: State) -> Sequence[int] | None:
        return super().ranks(state) if all(map(self.has_finished, state.pegs)) else None


MISTAKES: dict[str, type[Trouble]] = {
    "sortie-libre": LeavesOnAnyNumber,
    "sortie-sur-un": LeavesOnAOne,
    "sortie-plus-six": LeavesAndAdvances,
    "six-sans-rejouer": NoExtraTurn,
    "troisieme-six": ThirdSixPunished,
    "deux-par-case": TwoOnOneHole,
    "prise-en-passant": CapturesInPassing,
    "depart-abri": SafeDepart,
    "barrage": OwnPegsBlock,
    "arrivee-large": AnyBigNumberArrives,
    "rebond": BouncesBack,
    "passe-volontaire": PassesByChoice,
    "plus-petit-commence": LowestStarts,
    "premier-commence": FirstRollerStarts,
    "dernier-commence": LastRollerStarts,
    "sens-inverse": TurnsRight,
    "six-puis-a-droite": TurnsRightAfterASix,
    "trois-essais": TriesAgain,
    "un-fait-rejouer": OnePlaysAgain,
    "prise-fait-rejouer": CapturePlaysAgain,
    "troisieme-six-renvoie": ThirdSixSendsHome,
    "sortie-sur-cinq": LeavesOnAFive,
    "sortie-lancee": LeavesAndRuns,
    "sortie-apres-le-depart": LeavesPastTheDepart,
    "depart-double": TwoOnTheDepart,
    "six-oblige-a-sortir": MustLeave,
    "six-oblige-a-avancer": MustAdvance,
    "compte-sa-case": CountsItsOwnHole,
    "compte-les-trous": LeavesAGap,
    "a-reculons": GoesBackwards,
    "saute-sans-compter": SkipsTakenHoles,
    "route-barree": NoPassingOver,
    "pris-au-depart": CapturedToItsDepart,
    "pris-recule": CapturedStepsBack,
    "bouscule": JostlesInPassing,
    "case-partagee": SharesWithAnOpponent,
    "case-suivante": TakesTheNextHole,
    "juste-derriere": StopsJustBehind,
    "second-tour": GoesRoundAgain,
    "glisse-au-fond": SlidesToTheEnd,
    "fond-seulement": FillsFromTheEnd,
    "un-seul-suffit": OnePegWins,
    "attendre-les-autres": EveryoneMustFinish,
}
