"""Wrong ways to play Crazy Derby. Each overrides the rule that it gets wrong; `fr.toml` corrects it."""

from collections.abc import Sequence
from itertools import chain

from .deck import ANIMAL, LOSERS, STARS, VALUE, Cards, joined, put, sift
from .notation import CrazyDerby
from .readings import StopsMidRound
from .rules import State
from .story import RaceStory


class OwnCardsOnly(CrazyDerby):
    def arrives(self, state: State, animal: str) -> bool:
        return super().arrives(state._replace(tables=(state.tables[state.turn],)), animal)


class FinisherTakesAll(CrazyDerby):
    def collect(self, state: State, animal: str, story: RaceStory) -> State:
        won, beaten = sift(state.tables, animal)
        tables = put(beaten, state.turn, (*beaten[state.turn], *chain(*won)))
        return super().collect(state._replace(tables=tables), animal, story)


class BeatenAnimalsStay(CrazyDerby):
    def clear_table(self, state: State, story: RaceStory) -> State:
        return state


class StarCountsOne(CrazyDerby):
    def strength(self, card: str) -> int:
        return 1


class StarMayNotOvershoot(CrazyDerby):
    def lay(self, state: State, card: str, story: RaceStory) -> State:
        if card in STARS and self.progress(state.tables, ANIMAL[card]) + 1 == VALUE[ANIMAL[card]]:
            raise self.refuse("D9")
        return super().lay(state, card, story)


class StarScoresDouble(CrazyDerby):
    def points(self, cards: Cards) -> int:
        return super().points((*cards, *STARS.intersection(cards)))


class LoserClearsTable(CrazyDerby):
    def eliminate(self, state: State, animal: str, story: RaceStory) -> State:
        return self.clear_table(state, story)


class LoserSparesItsPlayer(CrazyDerby):
    def eliminate(self, state: State, animal: str, story: RaceStory) -> State:
        kept = tuple(card for card in state.tables[state.turn] if card not in LOSERS)
        after = super().eliminate(state, animal, story)
        return after._replace(tables=put(after.tables, state.turn, kept))


class LoserBansAnimal(CrazyDerby):
    def lay(self, state: State, card: str, story: RaceStory) -> State:
        if ANIMAL[card] in state.eliminated:
            raise self.refuse("D11")
        if card in LOSERS:
            state = state._replace(eliminated=(*state.eliminated, ANIMAL[card]))
        return super().lay(state, card, story)


class FinisherOpens(CrazyDerby):
    def next_race(self, state: State, story: RaceStory) -> State:
        return super().next_race(state, story)._replace(turn=state.turn)


class RoundStopsAtLastDraw(CrazyDerby):
    def draw(self, state: State, seat: int, card: str, story: RaceStory) -> State:
        after = super().draw(state, seat, card, story)
        return after if after.stock else self.end_round(after._replace(turn=seat), story)


class TableCardsScore(CrazyDerby):
    def end_round(self, state: State, story: RaceStory) -> State:
        return super().end_round(state._replace(piles=joined(state.piles, state.tables)), story)


class LeaderOpens(CrazyDerby):
    def openers(self, totals: Sequence[int], points: Sequence[int]) -> list[int]:
        return [seat for seat, total in enumerate(totals) if total == max(totals)]


MISREADINGS: dict[str, type[CrazyDerby]] = {
    "ses-cartes-seules": OwnCardsOnly,
    "rafle": FinisherTakesAll,
    "perdants-restent": BeatenAnimalsStay,
    "star-simple": StarCountsOne,
    "star-exacte": StarMayNotOvershoot,
    "star-double-points": StarScoresDouble,
    "loser-vide-tout": LoserClearsTable,
    "loser-epargne": LoserSparesItsPlayer,
    "loser-bannit": LoserBansAnimal,
    "finisseur-entame": FinisherOpens,
    "arret-a-la-pioche": RoundStopsAtLastDraw,
    "table-compte": TableCardsScore,
    "meneur-entame": LeaderOpens,
    "arret-a-cent": StopsMidRound,
}
