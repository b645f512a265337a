"""Crazy Derby, rule by rule, in the order of the association's sheet.

The cards and their values are in `deck.py`. Seats count from 0, clockwise.
`story` decides nothing: it tells what happened, and words the refusals that `raise` gives.
The other ways to read the sheet are in `readings.py`.
"""

from abc import ABC
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gamelib.engine import Event, Game, rule

from .deck import (
    ANIMAL,
    COPIES,
    DRAWS,
    LOSERS,
    STARS,
    VALUE,
    Cards,
    Heaps,
    added,
    copies_by_draw,
    drawn_from,
    joined,
    removed,
    sift,
)
from .state import State, View
from .story import NAMES, RaceStory

HAND = 6
PEEK = "pile"


@dataclass(frozen=True)
class Rules(Game[State], ABC):
    last_draw_extra_race: bool = True
    opener_by_total: bool = True
    tie_extra_round: bool = False
    target: int = 100

    players = range(2, 6)

    # Composition du jeu, préparation

    @rule("D1")
    def odds(self, state: State) -> Mapping[str, int]:
        """Chance gives any card of the stock, each copy being as likely as the next."""
        return {} if state.drawer is None else copies_by_draw(state.stock)

    @rule("D2", "D1", "D16")
    def new_round(self, scores: tuple[int, ...], opener: int) -> State:
        """A round starts with the whole deck in the stock, and the deal to come."""
        empty: Heaps = ((),) * len(scores)
        return State(
            hands=empty,
            tables=empty,
            piles=empty,
            stock=tuple(COPIES.elements()),
            scores=scores,
            turn=opener,
            drawer=0,
            dealing=True,
        )

    @rule("D2")
    def deal(self, state: State, story: RaceStory) -> State:
        """Each player in turn gets six cards. The rest is the stock."""
        for seat, hand in enumerate(state.hands):
            if len(hand) < HAND:
                return state._replace(drawer=seat)
        story.dealt()
        return state._replace(dealing=False)

    # La course commence

    @rule("D3")
    def setup(self, players: int) -> State:
        """The youngest, in the first seat, opens the first round."""
        return self.new_round((0,) * players, opener=0)

    @rule("D3", "D12", "D14")
    def next_player(self, state: State) -> int:
        """Play goes clockwise, skipping those who have no card left."""
        seat = (state.turn + 1) % len(state.hands)
        while not state.hands[seat] and seat != state.turn:
            seat = (seat + 1) % len(state.hands)
        return seat

    @rule("D4")
    def take_turn(self, state: State, move: str, story: RaceStory) -> State:
        """Lay one card in front of you, then draw one."""
        if state.drawer is not None:
            if move not in DRAWS:
                raise story.must_draw(state.drawer)
            return self.draw(state, state.drawer, DRAWS[move], story)
        if move in DRAWS:
            raise story.must_lay()
        if move not in self.playable(state):
            raise story.not_in_hand(move)
        return self.lay(state, move, story)

    @rule("D11", "D4")
    def playable(self, state: State) -> Cards:
        """Any card of your hand will do, even that of an animal which a Loser has just eliminated."""
        return state.hands[state.turn]

    @rule("D4", "D13")
    def lay(self, state: State, card: str, story: RaceStory) -> State:
        """The card goes from your hand to the table. If play goes on, you draw, while there is a stock."""
        seat = state.turn
        animal = ANIMAL[card]
        state = state._replace(hands=removed(state.hands, seat, card), tables=added(state.tables, seat, card))
        story.lays(card, state)
        if card in LOSERS:
            state = self.eliminate(state, animal, story)
        elif self.arrives(state, animal):
            return self.end_race(state, animal, story)
        if self.out_of_cards(state):
            story.out_of_cards(state.tables)
            return self.end_round(state, story)
        return state._replace(turn=self.next_player(state), drawer=seat if state.stock else None)

    @rule("D4", "D1")
    def draw(self, state: State, seat: int, card: str, story: RaceStory) -> State:
        """The card goes from the stock to the hand."""
        if card not in state.stock:
            raise story.not_in_stock(card)
        story.draws(seat)
        state = state._replace(
            hands=added(state.hands, seat, card), stock=drawn_from(state.stock, card), drawer=None
        )
        return self.deal(state, story) if state.dealing else state

    # Arrivée

    @rule("D5")
    def progress(self, tables: Heaps, animal: str) -> int:
        """An animal runs on its cards in front of all the players."""
        steps = 0
        for table in tables:
            for card in table:
                if ANIMAL[card] == animal:
                    steps += self.strength(card)
        return steps

    @rule("D5", "D9")
    def arrives(self, state: State, animal: str) -> bool:
        """It arrives on reaching its value, or on passing it, as a Star may."""
        return self.progress(state.tables, animal) >= VALUE[animal]

    @rule("D5")
    def end_race(self, state: State, animal: str, story: RaceStory) -> State:
        """An arrival ends the race: the winners collect, and the table is cleared."""
        story.arrives(animal, self.progress(state.tables, animal))
        state = self.collect(state, animal, story)
        state = self.clear_table(state, story)
        return self.after_race(state, story)

    @rule("D6")
    def collect(self, state: State, animal: str, story: RaceStory) -> State:
        """Each player moves their own cards of that animal from the table to their pile."""
        won, beaten = sift(state.tables, animal)
        story.wins(won)
        return state._replace(piles=joined(state.piles, won), tables=beaten)

    @rule("D7")
    def peek(self, state: State, story: RaceStory) -> State:
        """Nobody looks at won cards."""
        raise story.no_peeking()

    @rule("D7")
    def view(self, state: State, seat: int | None) -> View:
        """A player sees their own hand and the table; of every pile, their own too, only the height."""
        return View(
            seat=seat,
            hand=() if seat is None else state.hands[seat],
            hand_sizes=tuple(map(len, state.hands)),
            tables=state.tables,
            pile_sizes=tuple(map(len, state.piles)),
            stock_size=len(state.stock),
            scores=state.scores,
        )

    @rule("D8")
    def clear_table(self, state: State, story: RaceStory) -> State:
        """The other animals' cards leave the round: nothing of this race stays."""
        story.discards(state.tables)
        return state._replace(tables=((),) * len(state.tables), eliminated=())

    # Cartes « Star » et « Loser »

    @rule("D9")
    def strength(self, card: str) -> int:
        """In the race, a Star counts as two cards."""
        return 2 if card in STARS else 1

    @rule("D10", "D11")
    def eliminate(self, state: State, animal: str, story: RaceStory) -> State:
        """A Loser takes its animal's cards off the table, and itself. So the animal is back at the start."""
        gone, staying = sift(state.tables, animal)
        story.eliminates(animal, gone)
        return state._replace(tables=staying)

    @rule("D12")
    def next_race(self, state: State, story: RaceStory) -> State:
        """Whoever ended the race draws, and the player to their left opens the next."""
        opener = self.next_player(state)
        story.opens_race(opener)
        return state._replace(turn=opener, drawer=state.turn)

    # Fin d'une manche

    @rule("D13")
    def after_race(self, state: State, story: RaceStory) -> State:
        """Once the last card is drawn, the next arrival ends the round."""
        drawing_the_last = len(state.stock) == 1
        if not state.stock or (drawing_the_last and not self.last_draw_extra_race):
            story.last_race()
            return self.end_round(state, story)
        return self.next_race(state, story)

    @rule("D14")
    def out_of_cards(self, state: State) -> bool:
        """With no such arrival, the round ends when the last card is laid."""
        return not state.stock and not any(state.hands)

    @rule("D15", "D1")
    def points(self, cards: Cards) -> int:
        """Each card is worth its animal's value, and a Star no more than another."""
        return sum(VALUE[ANIMAL[card]] for card in cards)

    @rule("D15", "D14", "D16", "D17")
    def end_round(self, state: State, story: RaceStory) -> State:
        """Only the piles count, and add to the scores. Then the game ends, or a new round starts."""
        points = [self.points(pile) for pile in state.piles]
        totals = tuple(score + won for score, won in zip(state.scores, points))
        story.scores(state.piles, points, totals)
        if self.decided(totals):
            final = self.new_round(totals, opener=0)._replace(drawer=None, dealing=False, over=True)
            story.ends(final)
            return final
        lowest = self.openers(totals, points)
        opener = self.break_tie(lowest, last=state.turn)
        story.opens_round(opener, tied=len(lowest) > 1)
        return self.new_round(totals, opener)

    @rule("D16")
    def openers(self, totals: Sequence[int], points: Sequence[int]) -> list[int]:
        """The lowest score opens the next round."""
        scores = totals if self.opener_by_total else points
        return [seat for seat, score in enumerate(scores) if score == min(scores)]

    @rule("D16")
    def break_tie(self, tied: Sequence[int], last: int) -> int:
        """Among tied players, the first clockwise after the one who laid the last card."""
        return next((seat for seat in tied if seat > last), tied[0])

    # Fin de la partie

    @rule("D17")
    def decided(self, totals: Sequence[int]) -> bool:
        """The game ends after a round that takes someone to 100 or more."""
        if self.tie_extra_round and totals.count(max(totals)) > 1:
            return False
        return max(totals) >= self.target

    @rule("D17")
    def ranks(self, state: State) -> Sequence[int] | None:
        """The highest total wins."""
        if not state.over:
            return None
        return [1 + len([other for other in state.scores if other > own]) for own in state.scores]

    # How the pieces fit together

    def apply(self, state: State, move: str) -> tuple[State, list[Event]]:
        story = RaceStory(self, state)
        if state.over:
            raise story.already_over()
        after = self.peek(state, story) if move == PEEK else self.take_turn(state, move, story)
        return after, story.events

    def moves(self, state: State) -> Sequence[str]:
        return [*dict.fromkeys(self.playable(state))] if state.drawer is None else [*self.odds(state)]

    def seat(self, state: State) -> int:
        return state.turn if state.drawer is None else state.drawer

    def names(self, state: State) -> Sequence[str]:
        return NAMES[: len(state.hands)]
