"""A lesson's vocabulary."""

import secrets
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, cast

from gamelib.club.home import Club
from gamelib.engine.marks import listing, marked_pieces
from gamelib.engine.sheet import Example
from gamelib.panels.exercise import Exercise, Step
from gamelib.panels.live import open_panels
from gamelib.panels.match import Match
from gamelib.panels.panel import Panel
from gamelib.panels.questions import Choice, Question, Questions
from gamelib.panels.quiz import askable, make_quiz
from gamelib.templates import piece

from .forms import fold
from .widget import Box, PanelWidget, Source, action_button, control, python, side_by_side, typed_in

QUIZ_LENGTH = 8


class Course:
    """The panels of one game. Each example states its own result, and raises if the engine disagrees."""

    def __init__(self, name: str) -> None:
        self._club = Club()
        self._game = self._club.games.game(name)
        self._first_shown: dict[object, str] = {}  # For each piece of code, the rule that showed it.

    def _widget(self, panel: Panel[Any], page: str = "") -> PanelWidget:
        return PanelWidget(panel, self._club.settings.address, page)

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
    ) -> PanelWidget:
        """One goal to reach. In `solution`, `(d2 passe)` plays by itself and `!5` must be refused.

        `miss` says why another legal move fails; `kind` is "guidé", "seul" or "piège".
        """
        step = Step(goal, solution, miss)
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
    ) -> PanelWidget:
        """An exercise in several steps, each with its own prompt."""
        example = Example(position, then=then, ranks=tuple(ranks))
        rules = teaches.split()
        return self._widget(
            Exercise(
                self._game, steps, example, kind=kind, teaches=rules, hint=hint, bravo=bravo, names=names
            )
        )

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
    ) -> PanelWidget:
        """A choice of answers. `wrong` maps each wrong one to a misreading's id, or to its own correction."""
        known = self._game.sheet.misreadings
        choices = [
            Choice(answer, known[cause].belief, known[cause].correction)
            if cause in known
            else Choice(answer, "", cause)
            for answer, cause in wrong.items()
        ]
        if not 0 < len(choices) < 3 or any(" " not in choice.correction for choice in choices):
            raise ValueError("Give one or two wrong answers, each with a misreading's id or a sentence")
        place = Random(text).randrange(len(choices) + 1)
        choices.insert(place, Choice(right))
        example = Example(position, play, then, tuple(ranks))
        return self._widget(
            Questions(
                self._game, [Question(teaches, text, tuple(choices), place, why, example, reveal)], kind
            )
        )

    def series(self, *questions: PanelWidget) -> PanelWidget:
        """Several questions in one guided panel, one after the other."""
        asked = [question for widget in questions for question in cast(Questions, widget.panel).questions]
        return self._widget(Questions(self._game, asked, "guidé"))

    def quiz(self) -> PanelWidget:
        """A marked self-test on the whole game."""
        rules = [*dict.fromkeys([*self._game.sheet.essentials, *askable(self._game)])]
        return self._widget(Questions(self._game, make_quiz(self._game, "cours", rules, QUIZ_LENGTH), "quiz"))

    def source(self, rule: str) -> Source:
        """A rule in French, then the code that decides it. A piece that another rule showed is only named."""
        stated = self._game.sheet.rules[rule]
        pieces = marked_pieces(self._game.presenter.kit.engine, rule)
        firsts = {piece: self._first_shown.setdefault(piece, rule) for piece in pieces}
        code = listing(piece for piece, first in firsts.items() if first == rule)
        above = {piece.__name__: first for piece, first in firsts.items() if first != rule}
        return Source(
            f"{rule} : {stated.title}",
            piece("notebook/parts.html", "source", stated, code and python(code), above),
        )

    def panel(self, name: str) -> PanelWidget:
        """The referee ("arbitre"), or one of the game's own panels."""
        return self._widget(open_panels(self._game.presenter)[name], f"{self._game.sheet.name}/{name}")

    def free_play(self) -> Box:
        """A whole match, under controls for the players and the house rules."""
        presenter = self._game.presenter
        match = Match(presenter, secrets.randbelow(10**9), own_form=False)
        match.caveat = presenter.caveat()
        widget, (seats, options) = self._widget(match, f"{self._game.sheet.name}/jouer"), match.inputs()
        controls: dict[str, Any] = {spec.name: control(spec) for spec in [*seats, *options]}
        players = [side_by_side(controls[a.name], controls[b.name]) for a, b in zip(seats[::2], seats[1::2])]
        rules = fold("Règles de la maison", *(controls[spec.name] for spec in options))

        def begin() -> None:
            widget.press(presenter.command("commencer"), typed_in(controls))

        begin()
        summary = f"{self._game.sheet.title}. {match.transcript()}"
        return Box(summary, [*players, rules, action_button("Commencer avec ces réglages", begin), widget])
