"""Collects one move's events, so that a game's rules need not word them or mark them for the picture."""

from typing import Generic, TypeVar

from .game import Event, Game

S = TypeVar("S")


class Story(Generic[S]):
    """A game subclasses it with a method for each thing that can happen. It decides nothing."""

    def __init__(self, game: Game[S], before: S) -> None:
        self.game = game
        self.before = before
        self.events: list[Event] = []

    def reword(self, usual: str, other: str) -> None:
        """For a reading under which the usual phrase would be untrue."""
        self.events = [self.game.say(other, **e.facts) if e.phrase == usual else e for e in self.events]
