"""Wrong ways to play Crazy Derby. Each overrides the rule that it gets wrong; `fr.toml` corrects it."""

from collections.abc import Sequence
from itertools import chain

from .deck import ANIMAL, DECK, LOSERS, STARS, VALUE, Cards, Heaps, joined, put, removed, sift
from .notation import CrazyDerby
from .readings import StopsMidRound
from .state import State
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


# Minor ones, from other games or from a hasty count.


class FastestPaysMost(CrazyDerby):
    def points(self, cards: Cards) -> int:
        return (min(VALUE.values()) + max(VALUE.values())) * len(cards) - super().points(cards)


class MustFollow(CrazyDerby):
    def playable(self, state: State) -> Cards:
        running = {ANIMAL[card] for card in chain(*state.tables)}
        hand = super().playable(state)
        return tuple(card for card in hand if ANIMAL[card] in running) or hand


class NoDraw(CrazyDerby):
    def lay(self, state: State, card: str, story: RaceStory) -> State:
        return super().lay(state, card, story)._replace(drawer=None)


class LaysAllOfAKind(CrazyDerby):
    def lay(self, state: State, card: str, story: RaceStory) -> State:
        after = super().lay(state, card, story)
        return after._replace(turn=state.turn, drawer=None) if card in after.hands[state.turn] else after


class MustPassTheValue(CrazyDerby):
    def progress(self, tables: Heaps, animal: str) -> int:
        return super().progress(tables, animal) - 1


class AnyCardCounts(CrazyDerby):
    def progress(self, tables: Heaps, animal: str) -> int:
        return sum(map(self.strength, chain(*tables)))


class ThreeForAll(CrazyDerby):
    def arrives(self, state: State, animal: str) -> bool:
        return self.progress(state.tables, animal) >= min(VALUE.values())


class MajorityTakesAll(CrazyDerby):
    def collect(self, state: State, animal: str, story: RaceStory) -> State:
        won, beaten = sift(state.tables, animal)
        best = won.index(max(won, key=len))
        tables = put(beaten, best, (*beaten[best], *chain(*won)))
        return super().collect(state._replace(tables=tables), animal, story)


class KeepsEveryCard(CrazyDerby):
    def clear_table(self, state: State, story: RaceStory) -> State:
        return super().clear_table(state._replace(piles=joined(state.piles, state.tables)), story)


class BeatenGoBackInHand(CrazyDerby):
    def clear_table(self, state: State, story: RaceStory) -> State:
        return super().clear_table(state._replace(hands=joined(state.hands, state.tables)), story)


class FinisherKeepsRunners(CrazyDerby):
    def clear_table(self, state: State, story: RaceStory) -> State:
        after = super().clear_table(state, story)
        return after._replace(tables=put(after.tables, state.turn, state.tables[state.turn]))


class StarCountsThree(CrazyDerby):
    def strength(self, card: str) -> int:
        return 3 if card in STARS else 1


class StarWinsAtOnce(CrazyDerby):
    def strength(self, card: str) -> int:
        return VALUE[ANIMAL[card]] if card in STARS else 1


class LoserTakesOneCard(CrazyDerby):
    def eliminate(self, state: State, animal: str, story: RaceStory) -> State:
        tables = tuple(tuple(card for card in table if card not in LOSERS) for table in state.tables)
        owners = [seat for seat, table in enumerate(tables) if animal in table]
        return state._replace(tables=removed(tables, owners[-1], animal) if owners else tables)


class BiggestWinnerOpens(CrazyDerby):
    def next_race(self, state: State, story: RaceStory) -> State:
        return super().next_race(state, story)._replace(turn=state.piles.index(max(state.piles, key=len)))


class OneRaceIsARound(CrazyDerby):
    def after_race(self, state: State, story: RaceStory) -> State:
        return self.new_round(state.scores, state.turn)


class Reshuffles(CrazyDerby):
    def take_turn(self, state: State, move: str, story: RaceStory) -> State:
        after = super().take_turn(state._replace(stock=state.stock or DECK), move, story)
        return after._replace(stock=after.stock or DECK)


class PlaysOutTheHands(CrazyDerby):
    def after_race(self, state: State, story: RaceStory) -> State:
        return self.next_race(state, story)._replace(drawer=state.turn if state.stock else None)


class FirstEmptyHandEnds(CrazyDerby):
    def out_of_cards(self, state: State) -> bool:
        return not state.stock and not all(state.hands)


class TableCardsCost(CrazyDerby):
    def end_round(self, state: State, story: RaceStory) -> State:
        scores = tuple(score - self.points(table) for score, table in zip(state.scores, state.tables))
        return super().end_round(state._replace(scores=scores), story)


class SamePlayerOpens(CrazyDerby):
    def openers(self, totals: Sequence[int], points: Sequence[int]) -> list[int]:
        return [0]


class NextPlayerOpens(CrazyDerby):
    def openers(self, totals: Sequence[int], points: Sequence[int]) -> list[int]:
        return [1]


class OnePointACard(CrazyDerby):
    def points(self, cards: Cards) -> int:
        return len(cards)


class StarScoresNothing(CrazyDerby):
    def points(self, cards: Cards) -> int:
        return super().points(tuple(card for card in cards if card not in STARS))


class StarDoublesThePile(CrazyDerby):
    def points(self, cards: Cards) -> int:
        return super().points(cards) * (2 if STARS.intersection(cards) else 1)


class OnceAnAnimal(CrazyDerby):
    def points(self, cards: Cards) -> int:
        return super().points(tuple({ANIMAL[card] for card in cards}))


MISTAKES: dict[str, type[CrazyDerby]] = {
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
    "rapide-paie-plus": FastestPaysMost,
    "suivre": MustFollow,
    "sans-piocher": NoDraw,
    "pose-en-serie": LaysAllOfAKind,
    "depasser": MustPassTheValue,
    "toutes-les-cartes": AnyCardCounts,
    "trois-pour-tous": ThreeForAll,
    "majorite-rafle": MajorityTakesAll,
    "garde-tout": KeepsEveryCard,
    "perdants-en-main": BeatenGoBackInHand,
    "finisseur-garde": FinisherKeepsRunners,
    "star-triple": StarCountsThree,
    "star-gagne": StarWinsAtOnce,
    "loser-un-pas": LoserTakesOneCard,
    "gagnant-entame": BiggestWinnerOpens,
    "course-egale-manche": OneRaceIsARound,
    "repioche": Reshuffles,
    "jusqu-au-bout": PlaysOutTheHands,
    "premiere-main-vide": FirstEmptyHandEnds,
    "table-coute": TableCardsCost,
    "meme-ouvreur": SamePlayerOpens,
    "ouvreur-tourne": NextPlayerOpens,
    "une-carte-un-point": OnePointACard,
    "star-sans-points": StarScoresNothing,
    "star-double-tout": StarDoublesThePile,
    "une-fois-par-animal": OnceAnAnimal,
}
