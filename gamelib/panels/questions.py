"""Questions on the stage. In a lesson, the learner tries until right."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from . import question_view
from .lesson import LessonPanel, last_buttons
from .markup import button, para, row
from .panel import Typed
from .presenter import ClubGame
from .question import LETTERS, Question
from .stage import Say, Stage, over, why


class Model(NamedTuple):
    number: int = 0
    picked: int | None = None
    shown: bool = False  # The solution was asked for.


class Questions(LessonPanel[Model]):
    start = Model()

    def __init__(self, game: ClubGame, questions: Sequence[Question], kind: str) -> None:
        rules = list(dict.fromkeys(question.rule for question in questions))
        super().__init__(game, kind, rules, [question.example for question in questions])
        self.game, self.questions = game, tuple(questions)

    def _settled(self, model: Model) -> bool:
        return model.picked == self.questions[model.number].right

    def solved(self, model: Model) -> bool:
        return model.number == len(self.questions) - 1 and self._settled(model)

    def press(self, model: Model, action: str, typed: Typed) -> Model:
        if action == "début":
            return self.start
        if self._settled(model):
            return Model(model.number + 1) if action == "suite" and not self.solved(model) else model
        if action in ("solution", "encore"):
            return Model(model.number, shown=action == "solution")
        if action not in self.questions[model.number].offered:
            return model
        return Model(model.number, LETTERS.index(action))

    def direct_path(self) -> list[str]:
        return [action for question in self.questions for action in (LETTERS[question.right], "suite")][:-1]

    def stage(self, model: Model) -> Stage:
        question, answered = self.questions[model.number], self._settled(model) or model.shown
        stage, proof = question_view.staged(self.game, question, answered, model.picked)
        solution = "" if answered else row(button("solution", "Montrer la solution", "gl-main"))
        stage = replace(
            stage,
            say=self._say(model, proof),
            controls=self._onwards(model) if answered else stage.controls,
            tools=over("Aide", "Aide", para(self.sheet.rules[question.rule].statement, "gl-hint"), solution),
            cheers=self.solved(model),
        )
        return self.framed(stage, model, model.number, len(self.questions))

    def _onwards(self, model: Model) -> str:
        if model.shown:
            return row(button("encore", "À moi de répondre", "gl-main"))
        return (
            last_buttons("début")
            if self.solved(model)
            else row(button("suite", "Question suivante", "gl-main"))
        )

    def _say(self, model: Model, proof: str) -> Say:
        question = self.questions[model.number]
        if model.shown:
            return Say(
                f"{question_view.right_answer(question)} {question.why}", why(proof), head="La solution :"
            )
        if model.picked is None:
            return Say()
        if model.picked == question.right:
            return question_view.praise(question, proof)
        choice = question.choices[model.picked]
        reason = choice.correction or self.sheet.rules[question.rule].statement
        return Say(reason, why(question_view.belief(choice), proof), "bad", "Pas tout à fait.")

    def on_paper(self) -> str:
        return question_view.on_paper(self.game, self.questions)

    def transcript(self) -> str:
        return question_view.transcript(self.game, self.questions, self.title)
