"""Questions with a choice of answers, each wrong one tied to the belief behind it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from gamelib.engine import examples
from gamelib.engine.french import counted, typeset
from gamelib.engine.sheet import Example

from . import board, reel
from .kit import Scene
from .lesson import LessonPanel, last_buttons
from .markup import button, folded, items, lines, para, row, text
from .motion import beats
from .panel import Typed
from .presenter import ClubGame
from .stage import Say, Stage, over, why

LETTERS = "ABC"
ROW_HEIGHT = 50
ROOM = 85  # Letters of an answer and its reason. With more, the reason waits under « Pourquoi ? ».
SHORT = 30  # Letters: choices that total no more share a row.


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

    def with_names(self, names: Mapping[str, str]) -> "Question":
        """A question that the engine found calls the players as the engine does."""

        def named(words: str) -> str:
            for seat, name in names.items():
                words = words.replace(seat, name)
            return words

        choices = tuple(replace(choice, text=named(choice.text)) for choice in self.choices)
        return replace(self, text=named(self.text), choices=choices, steps=tuple(map(named, self.steps)))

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
    shown: bool = False  # The solution was asked for; or at the end of a quiz, the score.


class Questions(LessonPanel[Model]):
    """In a lesson the learner tries until right; in a quiz there is one try, and a score."""

    start = Model()

    def __init__(
        self, game: ClubGame, questions: Sequence[Question], kind: str, names: Sequence[str] = ()
    ) -> None:
        rules = list(dict.fromkeys(question.rule for question in questions))
        super().__init__(game, kind, rules, [question.example for question in questions])
        self.game, self.marked, self.names = game, kind == "quiz", tuple(names)
        self.questions = tuple(
            q.with_names(scene.names) if (scene := self._scene(q, False)) else q for q in questions
        )

    def _settled(self, model: Model) -> bool:
        return model.picked is not None and (
            self.marked or model.picked == self.questions[model.number].right
        )

    def solved(self, model: Model) -> bool:
        return model.number == len(self.questions) - 1 and self._settled(model)

    def press(self, model: Model, action: str, typed: Typed) -> Model:
        if action == "début":
            return self.start
        if self._settled(model):
            if action != "suite":
                return model
            return (
                model._replace(shown=self.marked)
                if self.solved(model)
                else Model(model.number + 1, score=model.score)
            )
        if action in ("solution", "encore") and not self.marked:
            return Model(model.number, shown=action == "solution")
        if action not in [*LETTERS][: len(self.questions[model.number].choices)]:
            return model
        picked = LETTERS.index(action)
        point = self.marked and picked == self.questions[model.number].right
        return Model(model.number, picked, model.score + point)

    def stage(self, model: Model) -> Stage:
        if self.marked and model.shown:
            score = f"Ton score : {counted(model.score, 'point')} sur {len(self.questions)}."
            stage = Stage(score, controls=last_buttons("début"), cheers=model.score * 2 > len(self.questions))
            return self.framed(stage, model, model.number, len(self.questions))
        question, answered = self.questions[model.number], self._settled(model) or model.shown
        picture, story = self._picture(question, answered)
        one_row = sum(len(choice.text) for choice in question.choices) <= SHORT
        stage = Stage(
            question.text,
            picture,
            self._say(model, story),
            self._onwards(model) if answered else self._choices(model, one_row),
            controls_height=ROW_HEIGHT * (1 if one_row else len(question.choices)),
            under_prompt=items(question.steps, "ol") if question.steps else "",
            tools="" if self.marked else self._help(question, answered),
            cheers=self.solved(model) and not self.marked,
        )
        return self.framed(stage, model, model.number, len(self.questions))

    def _scene(self, question: Question, answered: bool) -> Scene[Any] | None:
        scene = question.scene(self.game, answered)
        return scene and replace(scene, names=dict(zip(scene.game.names(scene.state), self.names)))

    def _picture(self, question: Question, answered: bool) -> tuple[str, str]:
        """And the events that it shows."""
        if not (scene := self._scene(question, answered)):
            return "", ""
        first = examples.position(scene.game, question.example.position)
        shown = beats(scene.game, first, question.example.moves) if answered else []
        story = board.story(self.sheet, scene.events, scene.names)
        return reel.picture(self.game.presenter, scene, shown), story

    def _choices(self, model: Model, one_row: bool) -> str:
        buttons = (
            button(
                letter,
                choice.text,
                f"gl-choice{' gl-tried' if n == model.picked else ''}",
                icon=f"<b>{letter}</b>",
            )
            for n, (letter, choice) in enumerate(zip(LETTERS, self.questions[model.number].choices))
        )
        return lines(f'<div class="gl-choices{" gl-short" if one_row else ""}">', *buttons, "</div>")

    def _onwards(self, model: Model) -> str:
        if model.shown:
            return row(button("encore", "À moi de répondre", "gl-main"))
        if not self.solved(model):
            return row(button("suite", "Question suivante", "gl-main"))
        return row(button("suite", "Voir mon score", "gl-main")) if self.marked else last_buttons("début")

    def _say(self, model: Model, story: str) -> Say:
        question = self.questions[model.number]
        right, rule = question.choices[question.right].text, self.sheet.rules[question.rule]
        proof = story or board.cited(self.sheet, [(rule.statement, rule.id)])
        if model.shown:
            return Say(f"{right} {question.why}", why(proof), head="La solution :")
        if model.picked is None:
            return Say()
        if model.picked == question.right:
            return Say(question.why or right, why(proof), "good", "Bravo !")
        choice = question.choices[model.picked]
        belief = para(f"Tu as peut-être pensé : « {choice.belief} »" if choice.belief else "")
        if self.marked:
            reason = choice.correction or question.why
            proof = why(belief, para(reason), proof)
            return Say(
                f"{right} {reason}" if len(right + reason) <= ROOM else right,
                proof,
                "bad",
                "La bonne réponse était :",
            )
        return Say(choice.correction or rule.statement, why(belief, proof), "bad", "Pas tout à fait.")

    def _help(self, question: Question, answered: bool) -> str:
        solution = "" if answered else row(button("solution", "Montrer la solution", "gl-main"))
        return over("Aide", "Aide", para(self.sheet.rules[question.rule].statement, "gl-hint"), solution)

    def on_paper(self) -> str:
        later = []
        for number, question in enumerate(self.questions[1:], 2):
            later += [
                f"<p><b>{number}.</b> {text(question.text)}</p>",
                items(question.steps, "ol") if question.steps else "",
                self._in_words(question),
                items(f"{letter} : {choice.text}" for letter, choice in zip(LETTERS, question.choices)),
            ]
        answers = [f"{question.answer} {question.why}" for question in self.questions]
        return lines(*later, folded("La solution", items(answers, "ol") if later else para(answers[0])))

    def _in_words(self, question: Question) -> str:
        """Its position: a drawing for each question would double the page."""
        scene = self._scene(question, answered=False)
        return para(self.game.presenter.kit.describe(scene)) if scene else ""

    def transcript(self) -> str:
        written = []
        for question in self.questions:
            written += [
                typeset(f"{self.title} ({question.rule}) : {question.text}"),
                f"Réponse {question.answer}",
            ]
            if question.example.moves and (scene := self._scene(question, answered=True)):
                written += [f"Position : {question.example.position}", f"Coups : {question.example.moves}"]
                written += [f"  {event.rule.id} {event.sentence(scene.names)}" for event in scene.events]
        return lines(*written)
