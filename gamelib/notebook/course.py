"""A lesson's vocabulary."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, cast

from gamelib import bundle
from gamelib.engine.words import Example
from gamelib.panels.lessons.exercise import Exercise
from gamelib.panels.lessons.lesson import LessonPanel, digest
from gamelib.panels.lessons.questions import Questions
from gamelib.panels.lessons.script import Step
from gamelib.panels.lessons.self_test import SelfTest
from gamelib.panels.panel import OpenPanel
from gamelib.panels.play.live import open_panels
from gamelib.panels.quiz.question import Choice, Question
from gamelib.storage.club import Club
from gamelib.templates import piece

from . import copies
from .listing import listing, marked_pieces
from .outline import as_stored, teaching_steps
from .widget import PanelWidget, RuleListing, WidgetGroup, python


class Course:
    """The panels of one game. Each example states its own result, and raises if the engine disagrees.

    `names` are the players', from the first seat on, in place of the game's own.
    """

    def __init__(self, name: str, names: Sequence[str] = ()) -> None:
        self._names = tuple(names)
        self._club = Club()
        self._game = self._club.games.game(name)
        self._first_shown: dict[object, str] = {}  # For each piece of code, the rule that showed it.
        self._asked: dict[str, list[str]] = {}  # For each key, the questions that took it first.

    def _widget(self, panel: LessonPanel[Any] | OpenPanel[Any], page: str = "") -> PanelWidget:
        return PanelWidget(panel, self._club, page)

    def _asking(self, questions: Sequence[Question], kind: str, replaces: str = "") -> PanelWidget:
        panel = Questions(self._game, questions, kind)
        panel.key = replaces or panel.key
        texts = [question.text for question in questions]
        if self._asked.setdefault(panel.key, texts) != texts:  # A second question on the same position.
            panel.key = digest(panel.key, *texts)
        return self._widget(panel)

    def exercise(
        self,
        goal: str,
        position: str,
        *,
        solution: str,
        teaches: str,
        then: str = "",
        ranks: Sequence[int] = (),
        kind: str = "guidé",
        miss: str = "",
        hint: str = "",
        bravo: str = "",
        points_at: str = "",
    ) -> PanelWidget:
        """One goal to reach. In `solution`, `(d2 passe)` plays by itself and `!5` must be refused.

        `miss` says why another legal move fails; `kind` is "guidé", "seul" or "piège".
        """
        step = Step(goal, solution, miss, points_at=points_at)
        return self.story(
            position, step, teaches=teaches, then=then, ranks=ranks, kind=kind, hint=hint, bravo=bravo
        )

    def story(
        self,
        position: str,
        *steps: Step,
        teaches: str,
        then: str = "",
        ranks: Sequence[int] = (),
        kind: str = "guidé",
        hint: str = "",
        bravo: str = "",
        names: Sequence[str] = (),
        replaces: str = "",
    ) -> PanelWidget:
        """An exercise in several steps, each with its own prompt and hint. `hint` is for those with none.

        It is solved for those who solved the one that it `replaces`, named by its `data-key` on the site.
        """
        example = Example(position, then=then, ranks=tuple(ranks))
        rules = teaches.split()
        exercise = Exercise(
            self._game,
            steps,
            example,
            kind=kind,
            teaches=rules,
            hint=hint,
            bravo=bravo,
            names=names or self._names,
        )
        exercise.key = replaces or exercise.key
        return self._widget(exercise)

    def question(
        self,
        text: str,
        position: str = "",
        *,
        right: str,
        wrong: Mapping[str, str],
        teaches: str,
        play: str = "",
        then: str = "",
        ranks: Sequence[int] = (),
        why: str = "",
        kind: str = "seul",
        reveal: bool = False,
        pictures: Sequence[str] = (),
        replaces: str = "",
    ) -> PanelWidget:
        """A choice of answers. `wrong` maps each wrong one to a mistake's id, or to its own correction.

        `pictures` are those of the answers, the right one first, as an `Answer` names them.
        `replaces` is as for a `story`.
        """
        known = self._game.sheet.mistakes
        choices = [
            Choice(answer, known[cause].belief, known[cause].correction)
            if cause in known
            else Choice(answer, "", cause)
            for answer, cause in wrong.items()
        ]
        if not 0 < len(choices) < 3 or any(" " not in choice.correction for choice in choices):
            raise ValueError("Give one or two wrong answers, each with a mistake's id or a sentence")
        choices.insert(0, Choice(right))
        if pictures:
            choices = [replace(choice, picture=name) for choice, name in zip(choices, pictures, strict=True)]
        place = Random(text).randrange(len(choices))
        choices.insert(place, choices.pop(0))
        example = Example(position, play, then, tuple(ranks))
        open_hand = bool(play) and not reveal  # The card about to be played is in the picture.
        asked = Question(
            teaches, text, tuple(choices), place, why, example, reveal, (), self._names, open_hand
        )
        return self._asking([asked], kind, replaces)

    def series(self, *questions: PanelWidget) -> PanelWidget:
        """Several questions in one guided panel, one after the other."""
        asked = [question for widget in questions for question in cast(Questions, widget.panel).questions]
        return self._asking(asked, "guidé")

    def quiz(self, children: bool = False) -> PanelWidget:
        """A marked self-test on the whole game. That for `children` needs no reading."""
        game = self._game.sheet.name
        own = {name: path for name, path in copies.current(self._club).items() if name.startswith(f"{game}/")}
        steps = teaching_steps(as_stored(own, bundle.notebooks(self._club.games)), game)
        return self._widget(SelfTest(self._game, steps, children))

    def source(self, rule: str) -> RuleListing:
        """A rule in French, then the code that decides it. A piece that another rule showed is only named."""
        stated = self._game.sheet.rules[rule]
        pieces = marked_pieces(self._game.presenter.kit.engine, rule)
        firsts = {piece: self._first_shown.setdefault(piece, rule) for piece in pieces}
        code = listing(piece for piece, first in firsts.items() if first == rule)
        above = {piece.__name__: first for piece, first in firsts.items() if first != rule}
        return RuleListing(
            f"{rule} : {stated.title}",
            piece("notebook/parts.html", "source", stated, code and python(code), above),
        )

    def panel(self, name: str) -> PanelWidget:
        """The referee ("arbitre"), or one of the game's own panels."""
        return self._widget(open_panels(self._game.presenter)[name], f"{self._game.sheet.name}/{name}")

    def free_play(self) -> WidgetGroup:
        """A whole match, which starts by asking for the players and the house rules."""
        sheet = self._game.sheet
        match = open_panels(self._game.presenter, secrets.randbelow(10**9))["jouer"]
        return WidgetGroup(
            f"{sheet.title}. {match.transcript()}", [self._widget(match, f"{sheet.name}/jouer")]
        )
