"""What has been solved in the notebooks on this computer, and where each exercise was left."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from gamelib.engine import UserError

from . import stored
from .club import Club


def _former(key: str) -> str:
    """A key with a dash was once its first part alone."""
    return key.partition("-")[0]


@dataclass
class Learnt:
    """In one game. Exercises are known by their keys, so they stay solved wherever they move."""

    solved: list[str] = field(default_factory=list)
    erased: list[str] = field(default_factory=list)
    views: dict[str, str] = field(default_factory=dict)
    lessons: dict[str, list[str]] = field(default_factory=dict)  # The keys of each, when last opened.
    last: str = ""
    missed: list[str] = field(default_factory=list)  # The rules of wrong answers, the latest first.

    def has_solved(self, key: str) -> bool:
        return key in self.solved or _former(key) in self.solved

    def view_of(self, key: str) -> str:
        return self.views.get(key) or self.views.get(_former(key), "")

    def solve(self, *keys: str) -> None:
        self.solved = [*dict.fromkeys([*self.solved, *keys])]

    def erase(self) -> None:
        self.erased = [*dict.fromkeys([*self.erased, *self.solved])]
        self.solved = []
        self.views = {}
        self.missed = []
        self.last = ""

    def bring_back(self) -> None:
        self.solve(*self.erased)
        self.erased = []


@dataclass
class Progress:
    games: dict[str, Learnt] = field(default_factory=dict)


def path(club: Club) -> Path:
    return club.store.private / "progression.json"


def of(club: Club, game: str) -> Learnt:
    """A lesson opens even if the file cannot be read."""
    with suppress(UserError):
        return stored.load(path(club), Progress).games.get(game, Learnt())
    return Learnt()


@contextmanager
def changing(club: Club, game: str) -> Iterator[Learnt]:
    """A damaged file goes among the kept versions. One from a later release is refused."""
    with club.store.locked():
        try:
            progress = stored.load(path(club), Progress) if path(club).exists() else Progress()
        except stored.Damaged:
            club.store.keep(path(club))
            progress = Progress()
        yield progress.games.setdefault(game, Learnt())
        club.store.write(path(club), stored.dump(progress), keep=False)
