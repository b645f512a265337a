"""Plis: three hidden cards each, and the highest card takes the trick."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gamelib.engine import Event, Game, NotationError, fields, rule

CARDS, HAND = range(1, 11), 3


class State(NamedTuple):
    hands: tuple[tuple[int, ...], ...] = ((), ())
    tricks: tuple[int, ...] = (0, 0)
    turn: int = 0
    led: int = 0  # The card on the table.
    dealing: bool = False


class View(NamedTuple):
    hand: tuple[int, ...]
    tricks: tuple[int, ...]
    led: int


@dataclass(frozen=True)
class Rules(Game[State]):
    players = range(2, 3)
    field_names = ("main 1", "main 2", "plis", "trait", "table", "donne")
    move_names = tuple(f"{sign}{card}" for card in CARDS for sign in ("", "+"))

    def setup(self, players: int) -> State:
        return State(dealing=True)

    def odds(self, state: State) -> Mapping[str, int]:
        """There is no shuffle: each card is dealt by chance, from those that nobody holds."""
        return {f"+{card}": 1 for card in CARDS if state.dealing and card not in sum(state.hands, ())}

    @rule("P1")
    def deal(self, state: State, card: int) -> State:
        """Three cards to the first player, then three to the second."""
        hands = list(state.hands)
        hands[self.seat(state)] = tuple(sorted((*hands[self.seat(state)], card)))
        return state._replace(hands=tuple(hands), dealing=len(hands[1]) < HAND)

    @rule("P1")
    def view(self, state: State, seat: int | None) -> View:
        """A player sees their own hand, and an onlooker none."""
        return View(hand=() if seat is None else state.hands[seat], tricks=state.tricks, led=state.led)

    @rule("P2")
    def lay(self, state: State, card: int) -> State:
        """One leads, the other answers. The higher card takes the trick, and leads the next."""
        state = state._replace(hands=tuple(tuple(c for c in hand if c != card) for hand in state.hands))
        if not state.led:
            return state._replace(led=card, turn=1 - state.turn)
        winner, tricks = state.turn if card > state.led else 1 - state.turn, list(state.tricks)
        tricks[winner] += 1
        return state._replace(tricks=tuple(tricks), turn=winner, led=0)

    @rule("P3")
    def ranks(self, state: State) -> Sequence[int] | None:
        """Once the hands are empty, the most tricks win."""
        if state.dealing or any(state.hands):
            return None
        return [1 if won == max(state.tricks) else 2 for won in state.tricks]

    def apply(self, state: State, move: str) -> tuple[State, list[Event]]:
        who = self.names(state)[self.seat(state)]
        if move not in self.moves(state):
            raise self.refuse("P1" if state.dealing else "P2.absente")
        if state.dealing:
            # Everyone reads the events, so this one does not name the card.
            return self.deal(state, int(move)), [self.say("P1.donne", qui=who)]
        after, events = self.lay(state, int(move)), [self.say("P2.pose", qui=who, carte=move)]
        if state.led:
            events.append(self.say("P2.pli", qui=self.names(state)[after.turn]))
        if self.ranks(after):
            events.append(self.say("P3"))
        return after, events

    def moves(self, state: State) -> Sequence[str]:
        return list(self.odds(state) if state.dealing else map(str, state.hands[state.turn]))

    def seat(self, state: State) -> int:
        if state.dealing:
            return 0 if len(state.hands[0]) < HAND else 1
        return state.turn

    def names(self, state: State) -> Sequence[str]:
        return ["Joueur 1", "Joueur 2"]

    def write(self, state: State) -> dict[str, str]:
        numbers = [*state.hands, state.tricks, [state.turn + 1], [state.led] if state.led else []]
        values = [" ".join(map(str, listed)) for listed in numbers]
        return dict(zip(self.field_names, [*values, "oui" if state.dealing else "non"]))

    def read(self, named: fields.Fields) -> State:
        def numbers(name: str, allowed: range) -> tuple[int, ...]:
            return tuple(named[name].numbers(allowed)) if name in named else ()

        state = State(
            hands=(tuple(sorted(numbers("main 1", CARDS))), tuple(sorted(numbers("main 2", CARDS)))),
            tricks=numbers("plis", range(HAND + 1)) or (0, 0),
            turn=named["trait"].number(range(1, 3)) - 1 if "trait" in named else 0,
            led=max(numbers("table", CARDS), default=0),
            dealing="donne" in named and named["donne"].flag(),
        )
        own, other = len(state.hands[state.turn]), len(state.hands[1 - state.turn])
        cards = [*sum(state.hands, ()), *numbers("table", CARDS)]
        if state.dealing:
            possible = state == State(hands=state.hands, dealing=True) and other in (
                0,
                *range(HAND if own == HAND else 0),
            )
        else:
            possible = own == other + len(numbers("table", CARDS)) <= other + 1
        if not possible or len(state.tricks) != 2 or own > HAND or len(set(cards)) < len(cards):
            raise NotationError("Cette position ne peut pas exister : recomptez les cartes et les plis.")
        return state
