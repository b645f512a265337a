"""An experiment that the laboratory repeats: it plays one game, and counts things in it."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any

from . import readings
from .game import AnyGame, Event
from .playout import Opponent, playout

SHARE = 60  # A win in whole parts, however many share it, so that sums are exact.
Trial = Callable[[int, Random], Counter[str]]
Observer = Callable[[Any, Any, str, Any, list[Event]], Iterable[str]]  # game, before, move, after, events


@dataclass(frozen=True)
class Games:
    """Whole games between `opponents`, who move round one seat at each game.

    Counts `tours` (choices made), `victoire` (of the first opponent), `victoire n` (of the nth to play),
    `bloquée`, and what `observe` names; `vu x` is 1 if x came up at all.
    """

    game: AnyGame
    opponents: tuple[Opponent, ...]
    observe: Observer | None = None
    longest: int = 6000  # Moves, after which a game is `bloquée`.

    def __call__(self, number: int, rng: Random) -> Counter[str]:
        game = self.game
        players = len(self.opponents)
        first = 0
        turns = 0
        seated = [self.opponents[(seat - number) % players] for seat in range(players)]
        state = game.start(players)
        counts = Counter[str]()
        steps = islice(playout(game, state, seated, rng), self.longest)
        for before, move, state, events in steps:
            if not game.odds(before):
                first = first if turns else game.seat(before)
                turns += 1
            if self.observe:
                counts.update(self.observe(game, before, move, state, events))
        counts.update({f"vu {name}": 1 for name in counts}, tours=turns)
        ranks = game.ranks(state)
        if ranks is None:
            return counts + Counter(bloquée=1)
        shares = [SHARE // ranks.count(1) if rank == 1 else 0 for rank in ranks]
        counts.update({f"victoire {n + 1}": shares[(first + n) % players] for n in range(players)})
        return counts + Counter(victoire=shares[number % players])


def other_readings(game: AnyGame, opponents: tuple[Opponent, ...]) -> dict[str, Trial]:
    """A trial for each reading that the engine can play, one point changed at a time."""
    return {
        f"autre lecture/{point}" if number == 2 else f"autre lecture/{point}/{number}": Games(
            other, opponents
        )
        for point, number, other in readings.alternatives(game)
    }
