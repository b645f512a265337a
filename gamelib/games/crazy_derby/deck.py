"""The cards, and the heaps that they make. A card is its name, and a heap is a sorted tuple."""

from bisect import bisect
from collections import Counter
from functools import lru_cache

Cards = tuple[str, ...]
Heaps = tuple[Cards, ...]  # One per seat.

VALUE = {"chameau": 3, "chien": 4, "éléphant": 5, "coq": 6, "tortue": 7}
PLAIN_CARDS = {"chameau": 7, "chien": 9, "éléphant": 11, "coq": 13, "tortue": 15}
STAR_OF = {animal: f"{animal}-star" for animal in VALUE}
STARS = frozenset(STAR_OF.values())
LOSERS = frozenset(f"{animal}-loser" for animal in VALUE)
ANIMAL = {animal + kind: animal for animal in VALUE for kind in ("", "-star", "-loser")}
COPIES = Counter({card: PLAIN_CARDS.get(card, 1) for card in sorted(ANIMAL)})
DECK: Cards = tuple(COPIES.elements())
# The move by which chance gives each card, and the other way round.
DRAW = {card: f"+{card}" for card in COPIES}
DRAWS = {move: card for card, move in DRAW.items()}


# The last stock that was counted. Counting is the dearest part of a draw, and the next differs by a card.
_counted: tuple[Cards, dict[str, int]] = (), {}


def copies_by_draw(stock: Cards) -> dict[str, int]:
    known, copies = _counted
    return copies.copy() if stock is known else dict(Counter(map(DRAW.__getitem__, stock)))


def drawn_from(stock: Cards, card: str) -> Cards:
    global _counted
    copies = copies_by_draw(stock)
    move = DRAW[card]
    copies[move] -= 1
    if not copies[move]:
        del copies[move]
    rest = list(stock)
    del rest[bisect(stock, card) - 1]
    stock = tuple(rest)
    _counted = stock, copies
    return stock


def by_value(cards: Cards) -> list[str]:
    return sorted(cards, key=lambda card: VALUE[ANIMAL[card]])


def without(cards: Cards, card: str) -> Cards:
    rest = list(cards)
    rest.remove(card)
    return tuple(rest)


def put(heaps: Heaps, seat: int, cards: Cards) -> Heaps:
    after = list(heaps)
    after[seat] = cards
    return tuple(after)


def added(heaps: Heaps, seat: int, card: str) -> Heaps:
    after = list(heaps)
    cards = [*heaps[seat], card]
    cards.sort()
    after[seat] = tuple(cards)
    return tuple(after)


def removed(heaps: Heaps, seat: int, card: str) -> Heaps:
    after = list(heaps)
    cards = list(heaps[seat])
    cards.remove(card)
    after[seat] = tuple(cards)
    return tuple(after)


def joined(heaps: Heaps, others: Heaps) -> Heaps:
    return tuple([tuple(sorted(own + more)) for own, more in zip(heaps, others)])


def sift(heaps: Heaps, animal: str) -> tuple[Heaps, Heaps]:
    """Each player's cards of this animal, and each player's other cards."""
    chosen, rest = zip(*[_sift(cards, animal) for cards in heaps])
    return chosen, rest


@lru_cache(8192)
def _sift(cards: Cards, animal: str) -> tuple[Cards, Cards]:
    chosen = tuple(card for card in cards if ANIMAL[card] == animal)
    return chosen, tuple(card for card in cards if card not in chosen)
