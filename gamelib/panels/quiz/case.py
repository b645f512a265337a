"""A question in the making: what the rules answer, and what each mistake does."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from gamelib.engine import examples
from gamelib.engine.game import AnyGame
from gamelib.engine.words import Example

from ..kit import Answer, Outcome, Scene
from ..presenter import Presenter
from .question import LETTERS, LONGEST_ANSWER, Choice, Question


def fits(correction: str, *at_hand: str) -> bool:
    """A mistake has one correction, but may go wrong in several ways: who leaves on a 5 also stays on a 6.

    So a correction may name a figure only if the question, or a rule, has it.
    """
    return {*re.findall(r"\d+", correction)} <= {*re.findall(r"\d+", " ".join(at_hand))}


@dataclass(frozen=True)
class Case:
    """A position, the moves that the question tells, and what it `reads` of their outcome."""

    presenter: Presenter
    state: Any
    line: Sequence[str]
    reads: Callable[[Outcome[Any]], Answer | None]
    reveal: bool

    @property
    def moves(self) -> list[str]:
        return [*map(examples.unmarked, self.line)]

    @property
    def names(self) -> dict[str, str]:
        return dict(zip(self.presenter.by_the_sheet.names(self.state), self.presenter.kit.first_names))

    def played(self, game: AnyGame) -> examples.Played:
        return examples.play_line(game, self.state, self.moves)

    def answer(self, game: AnyGame, mistaken: bool = False) -> Answer | None:
        """Nothing if a move that the question gives as played is refused. A mistake may refuse the last."""
        played = self.played(game)
        sure = len(self.line) - (mistaken or any(map(examples.is_marked, self.line)))
        if not all(played.accepted[: max(sure, 0)]):
            return None
        outcome = Outcome(
            game,
            played.state,
            played.events,
            names=self.names,
            before=self.state,
            moves=self.moves,
            allowed=all(played.accepted),
            nouns=self.presenter.sheet.nouns,
        )
        return self.reads(outcome)

    @property
    def example(self) -> Example:
        game = self.presenter.by_the_sheet
        played = self.played(game)
        moves = examples.join_moves(game, played.attempts)
        return Example(game.format(self.state), moves, game.format(played.state))

    @property
    def drawing(self) -> tuple[str, str]:
        game = self.presenter.by_the_sheet
        seat = game.seat(self.state) if self.line else None
        scene = Scene(game, self.state, seat=seat, reveal=self.reveal, offered=dict.fromkeys(LETTERS, ""))
        return self.presenter.kit.draw(scene)

    def choices(self, mistakes: Sequence[str]) -> tuple[Choice, ...]:
        """The right one, then what the first mistakes give that differs. None if one is too long."""
        right = self.answer(self.presenter.by_the_sheet)
        if not right:
            return ()
        found = {right.text: Choice(right.text, picture=right.picture)}
        for id in mistakes:
            if len(found) < len(LETTERS) and (wrong := self.answer(self.presenter.mistaken[id], True)):
                mistake = self.presenter.sheet.mistakes[id]
                found.setdefault(
                    wrong.text, Choice(wrong.text, mistake.belief, mistake.correction, wrong.picture)
                )
        return tuple(found.values()) if max(map(len, found)) <= LONGEST_ANSWER else ()

    def question(self, rule: str, text: str, choices: tuple[Choice, ...], why: str = "") -> Question:
        names = tuple(self.names.values())
        rules = (one.statement for one in self.presenter.sheet.rules.values())
        at_hand = text, self.presenter.kit.luck_shown(self.state), *rules
        choices = tuple(
            choice if fits(choice.correction, *at_hand) else replace(choice, correction=why)
            for choice in choices
        )
        return Question(rule, text, choices, 0, why, self.example, self.reveal, (), names, bool(self.line))
