"""A position of Crazy Derby: all that the rules need to know, and nothing of how it came about."""

from typing import NamedTuple

from gamelib.engine.quick import quick_replace

from .deck import Cards, Heaps


@quick_replace
class State(NamedTuple):
    hands: Heaps
    tables: Heaps
    piles: Heaps
    stock: Cards
    scores: tuple[int, ...]
    turn: int = 0  # Who lays the next card.
    drawer: int | None = None  # Who must be dealt a card, or draw one, before that.
    dealing: bool = False
    over: bool = False
    eliminated: Cards = ()  # The animals that met their Loser in this race. Only `readings.py` notes them.


class View(NamedTuple):
    seat: int | None
    hand: Cards
    hand_sizes: tuple[int, ...]
    tables: Heaps
    pile_sizes: tuple[int, ...]
    stock_size: int
    scores: tuple[int, ...]
