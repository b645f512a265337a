"""Questions with a choice of answers, each wrong one tied to the belief behind it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from gamelib.engine import examples
from gamelib.engine.french import counted, typeset
from gamelib.engine.sheet import Example

from . import board
from .kit import Scene
from .lesson import LessonPanel
from .markup import button, columns, folded, items, lines, note, para, row
from .panel import Typed
from .presenter import ClubGame

LETTERS = "ABC"


@dataclass(frozen=True)
class Choice:
    text: str
    belief: str = ""
    correction: str = ""


@dataclass(frozen=True)
class Question:
    rule: str
    text: str
    choices: tuple[Choice, ...]
    right: int
    why: str = ""
    example: Example = field(default_factory=Example)
    reveal: bool = False
    steps: tuple[str, ...] = ()

    @property
    def answer(self) -> str:
        return typeset(f"{LETTERS[self.right]} : {self.choices[self.right].text}")

    def scene(self, game: ClubGame, answered: bool) -> Scene[Any] | None:
        if not self.example.position:
            return None
        scene = board.illustration(
            game.presenter, self.example if answered else Example(self.example.position)
        )
        return replace(scene, seat=None, aids=False, reveal=self.reveal)


class Model(NamedTuple):
    number: int = 0
    picked: int | None = None
    score: int = 0


class Questions(LessonPanel[Model]):
    """In a lesson the learner tries until right; in a quiz there is one try, and a score."""

    start = Model()

    def __init__(self, game: ClubGame, questions: Sequence[Question], kind: str) -> None:
        rules = list(dict.fromkeys(question.rule for question in questions))
        super().__init__(game, kind, rules, [question.example for question in questions])
        self.game, self.questions, self.marked = game, tuple(questions), kind == "quiz"

    def _settled(self, model: Model) -> bool:
        return model.picked is not None and (
            self.marked or model.picked == self.questions[model.number].right
        )

    def solved(self, model: Model) -> bool:
        return model.number == len(self.questions) - 1 and self._settled(model)

    def press(self, model: Model, action: str, typed: Typed) -> Model:
        if self._settled(model):
            more = action == "suite" and not self.solved(model)
            return (
                Model(model.number + 1, None, model.score)
                if more
                else self.start
                if action == "début"
                else model
            )
        if action not in LETTERS:
            return model
        picked = LETTERS.index(action)
        point = self.marked and picked == self.questions[model.number].right
        return Model(model.number, picked, model.score + point)

    def view(self, model: Model) -> str:
        question, settled = self.questions[model.number], self._settled(model)
        scene = question.scene(self.game, answered=settled)
        side = self._correction(model, scene) if settled else self._choices(model)
        return lines(
            self.heading(model.number, len(self.questions)),
            para(question.text, "gl-goal"),
            items(question.steps, "ol") if question.steps else "",
            columns(board.figure(self.game.presenter, scene) if scene else "", side),
        )

    def _choices(self, model: Model) -> str:
        question = self.questions[model.number]
        buttons = (
            button(letter, choice.text, "gl-choice", icon=f"<b>{letter}</b>")
            for letter, choice in zip(LETTERS, question.choices)
        )
        wrong = "" if model.picked is None else note("bad gl-alert", "Pas tout à fait.", self._mistake(model))
        # Without JavaScript only the first view shows, so it carries every question's answer.
        answers = [para(question.answer), para(question.why)]
        if model == self.start and len(self.questions) > 1:
            later = items(
                f"{' '.join((q.text, *q.steps))} {q.choices[q.right].text}" for q in self.questions[1:]
            )
            answers.append(f"<noscript>{later}</noscript>")
        return lines(row(*buttons), wrong, folded("La solution", *answers))

    def _mistake(self, model: Model) -> str:
        question = self.questions[model.number]
        choice, rule = question.choices[model.picked or 0], self.sheet.rules[question.rule]
        belief = f"Tu as peut-être pensé : « {choice.belief} »" if choice.belief else ""
        return lines(
            para(belief), para(choice.correction), board.cited(self.sheet, [(rule.statement, rule.id)])
        )

    def _correction(self, model: Model, scene: Scene[Any] | None) -> str:
        question, sheet = self.questions[model.number], self.sheet
        rule = [(sheet.rules[question.rule].statement, question.rule)]
        shown = board.story(sheet, scene.events) if scene and scene.events else ""
        if model.picked == question.right:
            right = question.choices[question.right].text
            verdict = note(
                "good", "Bravo !", para(right), para(question.why), shown or board.cited(sheet, rule)
            )
        else:
            title = f"La bonne réponse était {question.answer}"
            verdict = note("bad", title, para(question.why), self._mistake(model), shown)
        if not self.solved(model):
            return lines(verdict, row(button("suite", "Question suivante", "gl-main")))
        score = f"Ton score : {counted(model.score, 'point')} sur {len(self.questions)}."
        return lines(
            verdict,
            note("info", score) if self.marked else "",
            row(button("début", "Recommencer", "gl-quiet")),
        )

    def transcript(self) -> str:
        written = []
        for question in self.questions:
            written += [
                typeset(f"{self.title} ({question.rule}) : {question.text}"),
                f"Réponse {question.answer}",
            ]
            if question.example.moves:
                events = examples.play(self.game.presenter.default, question.example).events
                written += [f"Position : {question.example.position}", f"Coups : {question.example.moves}"]
                written += [f"  {event.rule.id} {event}" for event in events]
        return lines(*written)
