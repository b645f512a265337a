"""A lesson's vocabulary."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, cast

from IPython.display import display
from markupsafe import Markup

from gamelib import bundle
from gamelib.engine import examples
from gamelib.engine.errors import UserError, known
from gamelib.engine.words import Example
from gamelib.panels import frames
from gamelib.panels.lessons import decided
from gamelib.panels.lessons.decided import Decided
from gamelib.panels.lessons.exercise import Exercise
from gamelib.panels.lessons.lesson import LessonPanel, digest
from gamelib.panels.lessons.questions import LessonQuestion, Questions
from gamelib.panels.lessons.script import Step
from gamelib.panels.lessons.self_test import SelfTest
from gamelib.panels.panel import OpenPanel
from gamelib.panels.play.live import open_panels
from gamelib.panels.quiz.question import Choice, Question
from gamelib.panels.quiz.selection import make_quiz
from gamelib.panels.tryout import Tryout, cover
from gamelib.rich.pictures import Album
from gamelib.sheet.model import Decision
from gamelib.templates import piece
from gamelib.templates.prose import Prose

from . import copies
from .outline import as_stored, teaching_steps
from .sandbox import Sandbox
from .sheet_course import SheetCourse
from .shown import Figure, Illustration
from .widget import PanelWidget, WidgetGroup

TO_READ = 900  # Milliseconds, before an illustration moves.


class Course(Sandbox):
    """The panels of one game, which is a `Sandbox` too.

    Each example states its own result, and raises if the engine disagrees.

    `names` are the players', from the first seat on, in place of the game's own.
    """

    def __init__(self, name: str, names: Sequence[str] = ()) -> None:
        super().__init__(name)
        self._names = tuple(names)
        self._asked: dict[str, list[str]] = {}  # For each key, the questions that took it first.

    def _widget(self, panel: LessonPanel[Any] | OpenPanel[Any], page: str = "") -> PanelWidget:
        if isinstance(panel, LessonPanel) and panel.contradicted:
            panel = Decided(self._game, panel)
        return PanelWidget(panel, self._club, page)

    def _asking(self, questions: Sequence[LessonQuestion], kind: str, replaces: str = "") -> Questions:
        panel = Questions(self._game, questions, kind)
        panel.key = replaces or panel.key
        texts = [question.text for question in questions]
        if self._asked.setdefault(panel.key, texts) != texts:  # A second question on the same position.
            panel.key = digest(panel.key, *texts)
        return panel

    def _departures(self, points: str) -> list[Decision]:
        sheet = self._game.sheet
        return sheet.departures(*(known(id, sheet.points, "Point ouvert inconnu") for id in points.split()))

    def _drawing(self, name: str) -> str:
        if not name:
            return ""
        drawings = self._game.presenter.kit.drawings
        return drawings[known(name, drawings, "Dessin inconnu")]

    def show(
        self,
        position: str = "",
        play: str = "",
        *,
        then: str = "",
        drawing: str = "",
        words: str = "",
        point: str = "",
        seat: int | None = None,
    ) -> Illustration:
        """The picture of the paragraph above, with which it makes a screen: moves, or a kit's `drawing`.
        It is seen by the one who plays, or from that `seat`.

        A sentence that rests on open points goes in `words`, with their ids in `point`: if the club has
        decided otherwise, it gives way to the decision. In `words`, `{target}` is that option's value.
        """
        game = self._game
        decisions = self._departures(point)
        still = self._drawing(drawing)
        picture = frames.still(still)
        if position:
            example = Example(position, play, then)
            examples.verify(game.presenter.by_the_sheet, example)
            decisions = decisions or game.presenter.contradicting(example)
            shown = Tryout.of(game.presenter, example).seen(aids=False)
            shown = shown if seat is None else shown.seen(seat=seat, near=seat)
            picture = shown.picture(TO_READ)
            still = game.presenter.picture(shown.scene)
        if decisions:
            words = decided.in_words(decisions)
            picture = decided.pictured(game, decisions[0])
            still = ""
        words = game.filled(words)
        html = piece("notebook/parts.html", "illustration", words, Markup(picture))
        return Illustration(words, html, [Figure(still)] if still else [])

    def recap(self, *lines: Sequence[str]) -> Illustration:
        """What to remember. A line is a `drawing` and its `words`, then any `point`, as for `show`."""
        shown = {}
        for drawing, words, *points in lines:
            decisions = self._departures(" ".join(points))
            picture = cover(self._game) if decisions else self._drawing(drawing)
            shown[decided.in_words(decisions) or self._game.filled(words)] = Markup(picture)
        return Illustration("\n".join(shown), piece("notebook/parts.html", "recap", shown))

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
        under: str = "",
    ) -> PanelWidget:
        """An exercise in several steps, each with its own prompt and hint. `hint` is for those with none.

        It is solved for those who solved the one that it `replaces`, named by its `data-key` on the site.
        It is played `under` those readings, such as "entry_captures=2", and by default under ours.
        """
        example = Example(position, then=then, ranks=tuple(ranks), under=under)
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
        hint: str = "",
        drawing: str = "",
        point: str = "",
    ) -> PanelWidget:
        """A choice of answers. `wrong` maps each wrong one to a mistake's id, or to its own correction.

        `pictures` are those of the answers, the right one first, as an `Answer` names them.
        `replaces` is as for a `story`; `point`, and `drawing` in place of a position, as for `show`.
        """
        mistakes = self._game.sheet.mistakes
        choices = [
            Choice(answer, mistakes[cause].belief, mistakes[cause].correction)
            if cause in mistakes
            else Choice(answer, "", cause)
            for answer, cause in wrong.items()
        ]
        if not 0 < len(choices) < 3 or any(" " not in choice.correction for choice in choices):
            raise UserError(
                "Il faut une ou deux réponses dans wrong=, chacune avec le nom d'une erreur de la fiche "
                "ou une phrase qui la corrige."
            )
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
        taught = LessonQuestion(**vars(asked), hint=hint, drawing=self._drawing(drawing))
        panel = self._asking([taught], kind, replaces)
        panel.contradicted = self._departures(point) or panel.contradicted
        return self._widget(panel)

    def ask(self, rules: str) -> None:
        """Shows a question of the quizzes on each of these rules, unless the club's decisions leave none."""
        for rule in rules.split():
            for asked in make_quiz(self._game, 0, [rule], 1, pictured=True):
                panel = self._asking([LessonQuestion(**vars(asked))], "seul")
                display(self._widget(panel))  # type: ignore[no-untyped-call]

    def lessons(self) -> None:
        """Shows the whole course that a sheet gives with no engine: its screens, exercises and quiz."""
        for one in SheetCourse(self._game, Prose(Album(self._game.sheet.folders))).shown():
            display(one if isinstance(one, Illustration) else self._widget(one))  # type: ignore[no-untyped-call]

    def series(self, *questions: PanelWidget, replaces: str = "") -> PanelWidget:
        """Several questions in one guided panel, one after the other, less those that the club ruled out."""
        panels = [cast(Questions, getattr(one.panel, "instead_of", one.panel)) for one in questions]
        whole = self._asking([one for panel in panels for one in panel.questions], "guidé", replaces)
        kept = [one for panel in panels if not panel.contradicted for one in panel.questions]
        if not kept:
            return questions[0]
        sound = Questions(self._game, kept, "guidé")
        sound.key = whole.key
        return self._widget(sound)

    def quiz(self, children: bool = False) -> PanelWidget:
        """A marked self-test on the whole game. That for `children` needs no reading."""
        game = self._game.sheet.name
        own = {name: path for name, path in copies.current(self._club).items() if name.startswith(f"{game}/")}
        steps = teaching_steps(as_stored(own, bundle.notebooks(self._club.games)), game)
        return self._widget(SelfTest(self._game, steps, children))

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
