"""Questions on the stage. In a lesson, the learner tries until right."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..markup import button, row
from ..panel import Typed
from ..presenter import ClubGame
from ..quiz import written_out
from ..quiz.posed import Posed
from ..quiz.question import LETTERS, Question
from ..stage import Say, Stage, hints, why
from .lesson import LessonPanel, digest, last_buttons


@dataclass(frozen=True)
class LessonQuestion(Question):
    hint: str = ""  # By default, its rule.
    drawing: str = ""  # As in `Posed`.


class QuestionsModel(NamedTuple):
    number: int = 0
    picked: int | None = None
    shown: bool = False  # The solution was asked for.


class Questions(LessonPanel[QuestionsModel]):
    start = QuestionsModel()

    def __init__(self, game: ClubGame, questions: Sequence[LessonQuestion], kind: str) -> None:
        rules = list(dict.fromkeys(question.rule for question in questions))
        super().__init__(game, kind, rules, [question.example for question in questions])
        self.game = game
        self.questions = tuple(questions)
        # With no position, only its words tell it from another.
        # A device may hold it as solved under the part before the dash, which was once the whole key.
        texts = [question.text for question in questions if not question.example.position]
        if texts:
            self.key += f"-{digest(*texts)}"

    def _posed(self, model: QuestionsModel) -> Posed:
        question = self.questions[model.number]
        return Posed(self.game, question, model.picked, model.shown, question.drawing)

    def missed(self, model: QuestionsModel) -> str:
        posed = self._posed(model)
        return "" if model.picked is None or posed.is_right else posed.question.rule

    def solved(self, model: QuestionsModel) -> bool:
        return model.number == len(self.questions) - 1 and self._posed(model).is_right

    def press(self, model: QuestionsModel, action: str, typed: Typed) -> QuestionsModel:
        posed = self._posed(model)
        if action == "début":
            return self.start
        if posed.is_right:
            return QuestionsModel(model.number + 1) if action == "suite" and not self.solved(model) else model
        if action in ("solution", "encore"):
            return QuestionsModel(model.number, shown=action == "solution")
        return QuestionsModel(model.number, posed.pick(action))

    def direct_path(self) -> list[str]:
        return [action for question in self.questions for action in (LETTERS[question.right], "suite")][:-1]

    def stage(self, model: QuestionsModel) -> Stage:
        posed = self._posed(model)
        stage = posed.stage(self._onwards(model))
        if model.shown:
            solution = f"{posed.question.right_sentence} {posed.question.why}"
            stage = replace(stage, say=Say(solution, why(posed.proof), head="La réponse :"))
        hint = self.questions[model.number].hint or posed.statement
        tools = "" if posed.answered else hints(hint, button("solution", "Montre-moi", "gl-main"))
        stage = replace(stage, tools=tools, cheers=self.solved(model))
        return self.framed(stage, model, model.number, len(self.questions))

    def _onwards(self, model: QuestionsModel) -> str:
        if model.shown:
            return row(button("encore", "À moi de répondre", "gl-main"))
        if self.solved(model):
            return last_buttons("début")
        return row(button("suite", "Question suivante", "gl-main"))

    def on_paper(self) -> str:
        return written_out.on_paper(self.game, self.questions)

    def transcript(self) -> str:
        return written_out.transcript(self.game, self.questions, self.title)
