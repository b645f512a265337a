"""Repeating a trial on every core. Game n has its own seed and sums are whole, so cores change nothing."""

import multiprocessing
import os
import signal
from collections import Counter
from collections.abc import Generator
from dataclasses import dataclass, field
from functools import partial
from random import Random

from gamelib.engine.trials import SHARE, Trial

from .estimate import Estimate

BATCH = 50  # Small enough that progress shows, and a stop is heard, within a second.


@dataclass(frozen=True)
class Tally:
    games: int = 0
    sums: Counter[str] = field(default_factory=Counter)
    squares: Counter[str] = field(default_factory=Counter)

    def __add__(self, other: "Tally") -> "Tally":
        total = Tally(self.games + other.games, self.sums.copy(), self.squares.copy())
        total.sums.update(other.sums)
        total.squares.update(other.squares)
        return total

    def __getitem__(self, count: str) -> Estimate:
        """The mean per game, with its 95 % interval."""
        mean = self.sums[count] / self.games
        variance = max(self.squares[count] / self.games - mean**2, 0) / max(self.games - 1, 1)
        return Estimate(mean, 1.96 * variance**0.5) * (1 / SHARE if count.startswith("victoire") else 1)


def play_batch(trial: Trial, seed: str, numbers: range) -> Tally:
    tally = Tally(len(numbers))
    for number in numbers:
        counts = trial(number, Random(f"{seed}/{number}"))
        tally.sums.update(counts)
        tally.squares.update({name: count * count for name, count in counts.items()})
    return tally


def simulate(trial: Trial, games: int, seed: str, cores: int | None = None) -> Generator[Tally, None, None]:
    """The tally so far, after each batch. Closing the generator stops the work."""
    batches = (range(start, min(start + BATCH, games)) for start in range(0, games, BATCH))
    # Spawn works on every system and inside a kernel; only the parent answers Ctrl-C.
    spawn = multiprocessing.get_context("spawn")
    total = Tally()
    with spawn.Pool(cores or os.cpu_count(), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        for batch in pool.imap_unordered(partial(play_batch, trial, seed), batches):
            total += batch
            yield total
