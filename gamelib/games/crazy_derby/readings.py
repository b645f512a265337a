"""The other readings of Crazy Derby's open points that are no option. Each is a short override."""

from abc import abstractmethod
from collections.abc import Sequence

from gamelib.engine import reading

from .deck import ANIMAL, LOSERS, STAR_OF, Cards, added, removed
from .notation import CrazyDerby
from .state import State
from .story import RaceStory


class Restricted(CrazyDerby):
    """Some cards have to wait. A player who holds no other must still lay one, or the game would jam."""

    @abstractmethod
    def objection(self, state: State, card: str) -> str | None:
        return None

    def playable(self, state: State) -> Cards:
        hand = super().playable(state)
        return tuple(card for card in hand if not self.objection(state, card)) or hand

    def take_turn(self, state: State, move: str, story: RaceStory) -> State:
        held = state.drawer is None and move in state.hands[state.turn]
        if held and (objection := self.objection(state, move)):
            if move not in self.playable(state):
                raise self.refuse(objection, carte=ANIMAL[move])
            story.tell(f"{objection}_force")
        return super().take_turn(state, move, story)


@reading("loser-sans-animal")
class LoserNeedsItsAnimal(Restricted):
    def objection(self, state: State, card: str) -> str | None:
        if card in LOSERS and not self.progress(state.tables, ANIMAL[card]):
            return "D10.attendre"
        return super().objection(state, card)


@reading("loser-contre-star")
class StarOutlivesLoser(CrazyDerby):
    def eliminate(self, state: State, animal: str, story: RaceStory) -> State:
        star = STAR_OF[animal]
        for seat, table in enumerate(state.tables):
            if star in table:
                after = super().eliminate(
                    state._replace(tables=removed(state.tables, seat, star)), animal, story
                )
                story.reword("D10.seul", "D10.seule_star")
                story.reword("D10.elimine", "D10.sauf_star")
                story.reword("D11.repart", "D11.continue")
                return after._replace(tables=added(after.tables, seat, star))
        return super().eliminate(state, animal, story)


@reading("repartir")
class RestartsNextRace(Restricted):
    def objection(self, state: State, card: str) -> str | None:
        return "D11.attendre" if ANIMAL[card] in state.eliminated else super().objection(state, card)

    def lay(self, state: State, card: str, story: RaceStory) -> State:
        if card in LOSERS:
            state = state._replace(eliminated=tuple(sorted({*state.eliminated, ANIMAL[card]})))
        after = super().lay(state, card, story)
        for usual in ("D11.repart", "D11.continue"):
            story.reword(usual, "D11.attendre")
        return after


@reading("main-vide")
class StopsAtFirstEmptyHand(CrazyDerby):
    def out_of_cards(self, state: State) -> bool:
        return not state.stock and not all(state.hands)

    def end_round(self, state: State, story: RaceStory) -> State:
        if any(state.hands):
            story.reword("D14.fin", "D14.premiere")
        return super().end_round(state, story)


@reading("egalite-en-queue")
class YoungestBreaksTie(CrazyDerby):
    def break_tie(self, tied: Sequence[int], last: int) -> int:
        return tied[0]

    def end_round(self, state: State, story: RaceStory) -> State:
        after = super().end_round(state, story)
        story.reword("D16.egalite", "D16.jeune")
        return after


@reading("plusieurs-a-cent")
class StopsMidRound(CrazyDerby):
    def next_race(self, state: State, story: RaceStory) -> State:
        if self.decided([score + self.points(pile) for score, pile in zip(state.scores, state.piles)]):
            story.tell("D17.aussitot", n=self.target)
            return self.end_round(state, story)
        return super().next_race(state, story)
