"""What a move of Trouble tells: the phrases of `fr.toml` with their facts, and the marks for the picture."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from gamelib.engine import Event, IllegalMove
from gamelib.engine.story import Story

from .state import State
from .track import DEPART, LAP, LAST_SLOT, MAISON, NAME, PLACE, STEP, WAY, way

# The objections that the picture shows where the peg would land. It meets the others as it sets off.
MET_ON_THE_WAY = ("T6.occupe", "T6.adverse", "T10.occupe", "T11.trop")


@lru_cache(4096)
def _advance(say: Callable[..., Event], colour: str, die: int, peg: int, target: int) -> tuple[Event, ...]:
    who = NAME[colour]
    place = PLACE[colour]
    how = "T4.sort" if peg == MAISON else "T7.avance" if peg < LAP else "T12.variante"
    moved = say(how, qui=who, de=die, place=place[peg], but=place[target], route=way(colour, peg, target))
    return (moved, say("T11.entre", qui=who, but=place[target])) if target >= LAP else (moved,)


class TurnStory(Story[State]):
    def _name(self, seat: int) -> str:
        return NAME[self.before.colours[seat]]

    def _tell(self, phrase: str, face: int = 0) -> None:
        before = self.before
        self.events.append(
            self.game.say(phrase, qui=NAME[before.colours[before.turn]], de=face or before.die)
        )

    def rolls_off(self, face: int) -> None:
        self._tell("T2.lance", face)

    def highest(self, seats: Sequence[int], face: int) -> None:
        names = tuple(map(self._name, seats))
        if len(names) == 1:
            self.events.append(self.game.say("T2.commence", qui=names[0], de=face))
        else:
            self.events.append(self.game.say("T2.egalite", qui=names, de=face))

    def rolls(self, face: int) -> None:
        before = self.before
        self.events.append(self.game.say("T3.lance", qui=NAME[before.colours[before.turn]], de=face))

    def passes(self) -> None:
        self._tell("T3.passe")

    def advances(self, peg: int, target: int) -> None:
        before = self.before
        colour = before.colours[before.turn]
        if before.die == 6 and MAISON in before.own_pegs:
            pegs = set(self.game.moves(before)).intersection(STEP[colour])
            if "M" in pegs and len(pegs) > 1:
                self._tell("T8.choix")
        self.events += _advance(self.game.say, colour, before.die, peg, target)

    def captures(self, peg: int, seat: int, victim: int) -> None:
        how = "T9.sortie" if peg == MAISON else "T9.prise"
        colour = self.before.colours[seat]
        hole = PLACE[colour][victim]
        self.events.append(self.game.say(how, autre=self._name(seat), but=hole, route=(hole, WAY[colour][0])))

    def plays_again(self, played: bool) -> None:
        self._tell("T5.rejoue" if played else "T5.bloque")

    def finishes(self, place: int, over: bool) -> None:
        how = "T13.gagne" if place == 1 else "T14.place"
        self.events.append(self.game.say(how, qui=self._name(self.before.turn), rang=place))
        if not over:
            self.events.append(self.game.say("T14.continue"))

    def refusal(self, phrase: str) -> IllegalMove:
        return self.game.refuse(phrase, de=self.before.die)

    def no_peg(self, place: str) -> IllegalMove:
        return self.game.refuse("T3.maison" if place == "M" else "T3.absent", place=place)

    def stopped(self, peg: int, target: int, objection: str) -> IllegalMove:
        before = self.before
        place = PLACE[self.before.colour]
        if objection == "T11.trop" and peg == LAST_SLOT:
            objection = "T11.fond"
        facts = {"de": before.die, "place": place[peg], "but": place.get(target), "reste": LAST_SLOT - peg}
        obstacle = min(target, LAST_SLOT) if objection in MET_ON_THE_WAY else peg
        return self.game.refuse(objection, blocked=way(before.colour, peg, max(obstacle, DEPART)), **facts)

    def already_over(self) -> IllegalMove:
        return self.game.refuse("T13.terminee", qui=self._name(self.before.finished[0]))
