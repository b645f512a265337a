"""Wrong ways to play Trouble. Each overrides the rule that it gets wrong; `fr.toml` corrects it."""

from .notation import Trouble
from .readings import PassesByChoice, ThirdSixPunished
from .rules import State
from .story import TurnStory
from .track import DEPART, LAP, LAST_SLOT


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


MISREADINGS: dict[str, type[Trouble]] = {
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
}
