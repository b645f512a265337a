"""Trouble, rule by rule, in the order of the association's sheet.

A peg is the number of steps that it has made from its own Départ, so all colours follow the same lines.
A rule that can stop a peg answers with the name of its objection, or with nothing.
`story` decides nothing: it tells what happened, and words the refusals that `raise` gives.
The board is in `track.py`, and the other ways to read the sheet are in `readings.py`.
"""

from abc import ABC
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gamelib.engine import Event, Game, rule

from .state import State
from .story import TurnStory
from .track import DEPART, LAP, LAST_SLOT, MAISON, NAME, PLACE, SEATING, STEP, Pegs

DIE = {f"d{face}": face for face in range(1, 7)}
FAIR = dict.fromkeys(DIE, 1)
PASS = "passe"
# In the roll-off, a seat holds one of these or its roll.
TO_ROLL = 0
OUT = -1


@dataclass(frozen=True)
class Rules(Game[State], ABC):
    finish_pegs_move: bool = False
    blocked_six_replays: bool = True
    entry_captures: bool = True
    play_on: bool = True

    players = range(2, 5)

    # Mise en place

    @rule("T1")
    def setup(self, players: int) -> State:
        """Each player takes a colour, and puts its four pegs in the Maison."""
        at_home = (MAISON,) * 4
        return State(colours=SEATING[players], pegs=(at_home,) * players, rolloff=(TO_ROLL,) * players)

    @rule("T2")
    def roll_off(self, state: State, face: int, story: TurnStory) -> State:
        """Everyone rolls. The highest starts; those tied for highest roll again."""
        rolls = list(state.rolloff)
        rolls[state.turn] = face
        story.rolls_off(face)
        if TO_ROLL not in rolls:
            best = [seat for seat, roll in enumerate(rolls) if roll == max(rolls)]
            story.highest(best, max(rolls))
            if len(best) == 1:
                return state._replace(turn=best[0], rolloff=())
            rolls = [TO_ROLL if seat in best else OUT for seat in range(len(rolls))]
        return state._replace(turn=rolls.index(TO_ROLL), rolloff=tuple(rolls))

    @rule("T2", "T14")
    def next_player(self, state: State) -> State:
        """Play goes clockwise, among those who have not finished."""
        seat = (state.turn + 1) % len(state.colours)
        while seat in state.finished:
            seat = (seat + 1) % len(state.colours)
        return state._replace(turn=seat, die=0, sixes=0)

    # Comment jouer ?

    @rule("T3")
    def take_turn(self, state: State, move: str, story: TurnStory) -> State:
        """Roll once, then move one of your pegs. Pass only if none can move."""
        if move in DIE:
            if state.die:
                raise story.refusal("T3.relance")
            story.rolls(DIE[move])
            return state._replace(die=DIE[move])
        if not state.die:
            raise story.refusal("T3.avant")
        if move == PASS:
            if PASS not in self.moves(state):
                raise story.refusal("T3.obligatoire")
            story.passes()
            return self.end_turn(state, story, played=False)
        peg = STEP[state.colour][move]
        if peg not in state.own_pegs:
            raise story.no_peg(move)
        return self.end_turn(self.advance(state, peg, story), story, played=True)

    # Quitter la maison

    @rule("T4")
    def needs_a_six(self, peg: int, die: int) -> str | None:
        """Only a 6 takes a peg out of the Maison."""
        return "T4.six" if peg == MAISON and die != 6 else None

    @rule("T5")
    def plays_again(self, state: State, played: bool) -> bool:
        """A 6 gives another turn."""
        return state.die == 6 and (played or self.blocked_six_replays)

    @rule("T5", "T13")
    def end_turn(self, state: State, story: TurnStory, played: bool) -> State:
        """A player who has finished stops there. Anyone else plays again, or hands on the die."""
        if self.has_finished(state.own_pegs):
            return self.finish(state, story)
        if self.plays_again(state, played):
            story.plays_again(played)
            return state._replace(die=0)
        return self.next_player(state)

    @rule("T6")
    def depart_holds_one(self, state: State, peg: int) -> str | None:
        """No peg comes out onto one of its own colour. An opponent there is captured, as anywhere."""
        if peg != MAISON:
            return None
        if DEPART in state.own_pegs:
            return "T6.occupe"
        if not self.entry_captures and self.opponents_on(state, DEPART):
            return "T6.adverse"
        return None

    # Comment se déplacer ?

    @rule("T7", "T4")
    def landing(self, peg: int, die: int) -> int:
        """From the Maison a peg goes to the Départ; from anywhere else, forward by the die."""
        return DEPART if peg == MAISON else peg + die

    @rule("T7")
    def advance(self, state: State, peg: int, story: TurnStory) -> State:
        """The peg goes straight to where it lands. What stands on the way does not matter."""
        target = self.landing(peg, state.die)
        objection = self.objection(state, peg, target)
        if objection:
            raise story.stopped(peg, target, objection)
        story.advances(peg, target)
        state = self.capture(state, peg, target, story)
        return state.moved(state.turn, peg, target)

    @rule("T8", "T3")
    def moves(self, state: State) -> Sequence[str]:
        """Any peg that no rule stops may be played: on a 6, that is the choice. With none, you pass."""
        die = state.die
        if not die:
            return list(self.odds(state))
        places = []
        for peg in dict.fromkeys(state.own_pegs):
            if not self.objection(state, peg, self.landing(peg, die)):
                places.append(PLACE[state.colour][peg])
        return places or [PASS]

    @rule("T8")
    def objection(self, state: State, peg: int, target: int) -> str | None:
        """The first rule that stops this peg, if any does."""
        return (
            self.needs_a_six(peg, state.die)
            or self.depart_holds_one(state, peg)
            or self.stays_put(peg)
            or self.exact_number(target)
            or self.not_on_your_own(state, peg, target)
        )

    # S'arrêter

    @rule("T9")
    def capture(self, state: State, peg: int, target: int, story: TurnStory) -> State:
        """An opponent on the hole where a peg stops goes back to its Maison."""
        for seat, victim in self.opponents_on(state, target):
            story.captures(peg, seat, victim)
            state = state.moved(seat, victim, MAISON)
        return state

    @rule("T10", "T11")
    def not_on_your_own(self, state: State, peg: int, target: int) -> str | None:
        """A peg never stops on one of its own colour, so a slot of the Arrivée must be free."""
        return "T10.occupe" if target in state.own_pegs else None

    # L'arrivée

    @rule("T11")
    def exact_number(self, target: int) -> str | None:
        """After one lap come the four slots of the Arrivée, and nothing beyond."""
        return "T11.trop" if target > LAST_SLOT else None

    @rule("T9", "T12")
    def opponents_on(self, state: State, step: int) -> list[tuple[int, int]]:
        """Colours meet on the track only: no opponent can be reached in an Arrivée."""
        if step >= LAP:
            return []
        found = []
        for seat, pegs in enumerate(state.pegs):
            if seat != state.turn and state.step_for(seat, step) in pegs:
                found.append((seat, state.step_for(seat, step)))
        return found

    @rule("T12")
    def stays_put(self, peg: int) -> str | None:
        """A peg in the Arrivée moves no more."""
        return "T12.fixe" if peg >= LAP and not self.finish_pegs_move else None

    # Fin de la partie

    @rule("T13")
    def has_finished(self, pegs: Pegs) -> bool:
        """A player has finished when all four of their pegs are in the Arrivée."""
        rearmost = pegs[0]
        return rearmost >= LAP

    @rule("T13", "T14")
    def finish(self, state: State, story: TurnStory) -> State:
        """Each finisher takes the next place, so the first one wins."""
        state = state._replace(finished=(*state.finished, state.turn))
        story.finishes(len(state.finished), self.over(state))
        if self.over(state):
            return state._replace(turn=0, die=0, sixes=0)
        return self.next_player(state)

    @rule("T14")
    def over(self, state: State) -> bool:
        """The others play on after the winner, until only one is left."""
        if not state.finished:
            return False
        return len(state.finished) >= len(state.colours) - 1 or not self.play_on

    @rule("T13", "T14")
    def ranks(self, state: State) -> Sequence[int] | None:
        """Places go in the order of finishing; those still racing share the next one."""
        if not self.over(state):
            return None
        places = {seat: place for place, seat in enumerate(state.finished, 1)}
        return [places.get(seat, len(places) + 1) for seat in range(len(state.colours))]

    # How the pieces fit together

    def apply(self, state: State, move: str) -> tuple[State, list[Event]]:
        story = TurnStory(self, state)
        if self.over(state):
            raise story.already_over()
        if state.rolloff and move in DIE:
            return self.roll_off(state, DIE[move], story), story.events
        return self.take_turn(state, move, story), story.events

    def odds(self, state: State) -> Mapping[str, int]:
        return {} if state.die or self.over(state) else FAIR.copy()

    def seat(self, state: State) -> int:
        return state.turn

    def names(self, state: State) -> Sequence[str]:
        return [NAME[colour] for colour in state.colours]
