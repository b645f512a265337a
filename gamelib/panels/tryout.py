"""Trying moves from a position, legal or not, and showing what came of them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from gamelib.engine import examples
from gamelib.engine.examples import Attempt
from gamelib.engine.french import quote
from gamelib.engine.game import AnyGame
from gamelib.engine.words import Example

from . import commentary, frames
from .kit import Scene
from .presenter import ClubGame, Presenter
from .stage import Say

COVER = "couverture"


@dataclass(frozen=True)
class Tryout:
    """Exercises, questions, examples, slides and the workshop all try their moves here."""

    presenter: Presenter
    opening: Scene[Any]  # The position, and how it is looked at.
    attempts: tuple[Attempt, ...] = ()

    @classmethod
    def at(cls, presenter: Presenter, state: Any, game: AnyGame | None = None) -> "Tryout":
        """As the one who plays sees it, with the game's usual first names."""
        game = game or presenter.by_the_sheet
        names = dict(zip(game.names(state), presenter.kit.first_names))
        seat = game.seat(state)
        return cls(presenter, Scene(game, state, seat=seat, names=names, near=seat))

    @classmethod
    def of(cls, presenter: Presenter, example: Example, game: AnyGame | None = None) -> "Tryout":
        """An example, once played. One with no move shows where the legal ones lead."""
        game = game or presenter.playing(example)
        start = cls.at(presenter, examples.position(game, example.position), game)
        return start.seen(aids=not example.moves).play(examples.split_moves(game, example.moves))

    @property
    def game(self) -> AnyGame:
        return self.opening.game

    @property
    def state(self) -> Any:
        return self.attempts[-1].after if self.attempts else self.opening.state

    @property
    def refused(self) -> bool:
        """The last move."""
        return bool(self.attempts) and self.attempts[-1].refused

    @property
    def line(self) -> tuple[str, ...]:
        """The moves as an example writes them, and as `play` takes them back."""
        return tuple(map(str, self.attempts))

    @property
    def scene(self) -> Scene[Any]:
        events = [event for attempt in self.attempts for event in attempt.events]
        return replace(self.opening, state=self.state, events=events) if self.attempts else self.opening

    def play(self, moves: Iterable[str]) -> "Tryout":
        played = examples.play_line(self.game, self.state, moves)
        return replace(self, attempts=(*self.attempts, *played.attempts))

    def press(self, action: str, scripted: str = "") -> "Tryout":
        """If the button is the one for luck, the `scripted` move comes up."""
        return self.play([self.presenter.move(action, self.game.odds(self.state), scripted)])

    def last(self, count: int) -> "Tryout":
        """With only that many moves to show: the earlier ones are in its position."""
        first = max(len(self.attempts) - count, 0)
        state = self.attempts[first - 1].after if first else self.opening.state
        return replace(self.seen(state=state), attempts=self.attempts[first:])

    def seen(self, **how: Any) -> "Tryout":
        """`how` are fields of `Scene`."""
        return replace(self, opening=replace(self.opening, **how))

    def picture(self, wait: int = 0) -> str:
        return frames.picture(self.presenter, self.scene, self.attempts, wait)

    def say(self) -> Say:
        """What happened, or why the last move is refused."""
        if self.refused:
            return commentary.refusal(self.presenter, self.opening, self.attempts[-1])
        return commentary.happened(self.presenter, self.scene)

    def told(self, verdicts: bool = True) -> str:
        """« Rouge fait 3, puis joue son piquet de la case 5. » With `verdicts`, it says what is refused."""
        kit = self.presenter.kit
        start = self.opening.state
        deeds = []
        if self.attempts and kit.luck_shown(start):
            deeds.append((start, kit.tell(start, kit.luck_shown(start))))
        for attempt in self.attempts:
            tell = self._tell_refused if verdicts and attempt.refused else kit.tell
            deeds.append((attempt.before, tell(attempt.before, attempt.move)))
        named = [(self.opening.name(self.game.seat(state)), deed) for state, deed in deeds if deed]
        turns = groupby(named, key=lambda pair: pair[0])
        return " ".join(f"{who} {_in_order([deed for _, deed in turn])}." for who, turn in turns)

    def _tell_refused(self, state: Any, move: str) -> str:
        kit = self.presenter.kit
        if move not in kit.tries(self.game, state):
            return f"veut {kit.chance_label.lower()} (coup refusé)"
        return f"{kit.tell(state, move) or f'joue {quote(kit.caption(state, move))}'} (coup refusé)"


def _in_order(deeds: list[str]) -> str:
    *first, last = deeds
    return f"{', '.join(first)}, puis {last}" if first else last


def draws_its_cover(game: ClubGame) -> bool:
    return bool(game.on_screen) and COVER in game.presenter.kit.drawings


def cover(game: ClubGame) -> str:
    """Its kit's drawing of that name, or else the first position that its rules show, or else a picture."""
    if draws_its_cover(game):
        return game.presenter.kit.drawings[COVER]
    for rule in game.sheet.rules.values():
        if rule.example.position:
            return game.presenter.picture(Tryout.of(game.presenter, rule.example).seen(names={}).scene)
    return game.photo("")
