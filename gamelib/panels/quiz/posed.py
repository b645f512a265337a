"""A question on the stage, and what is said of the choice that was picked."""

from dataclasses import dataclass
from functools import cached_property
from textwrap import wrap

from .. import citing, frames, tryout
from ..markup import button, items, lines, para
from ..presenter import ClubGame
from ..stage import Say, Stage, page, why
from . import photo
from .pictograms import pictogram
from .question import LETTERS, Question

ROW_HEIGHT = 50
PICTURED_ROW_HEIGHT = 92
LINE_HEIGHT = 18
ROW_LETTERS = 36  # What a phone's line holds, when choices share it.


@dataclass(frozen=True)
class Posed:
    """Lessons, quizzes and the projector all ask their questions here."""

    game: ClubGame
    question: Question
    picked: int | None = None
    revealed: bool = False  # The answer shows, found or not.
    drawing: str = ""  # An SVG, for a question with no position. By default, the game's cover.

    @property
    def is_right(self) -> bool:
        return self.picked == self.question.right

    @property
    def answered(self) -> bool:
        return self.is_right or self.revealed

    @property
    def statement(self) -> str:
        return self.game.sheet.rules[self.question.rule].statement

    def pick(self, action: str) -> int | None:
        """The choice after a press. One that names none leaves it as it was."""
        return LETTERS.index(action) if action in self.question.offered else self.picked

    @cached_property
    def proof(self) -> str:
        """The rule, then what happens in its position."""
        if self.question.leads:
            return ""
        sheet = self.game.sheet
        scene = self.question.scene(self.game.on_screen, self.answered)
        rule = citing.cited(sheet, [(self.statement, self.question.rule)])
        return lines(rule, citing.story(sheet, scene.events, scene.names) if scene else "")

    def say(self, *more: str) -> Say:
        """`more` goes under « Pourquoi ? » after a wrong choice."""
        question = self.question
        if self.picked is None:
            return Say()
        if self.is_right:
            return Say(question.why or question.right_sentence, why(self.proof), "good", "Bravo !")
        choice = question.choices[self.picked]
        belief = para(f"Tu as peut-être pensé : « {choice.belief} »" if choice.belief else "")
        reason = choice.correction or (question.why if question.leads else self.statement)
        return Say(reason, why(belief, *more, self.proof), "bad", "Pas tout à fait.")

    def stage(self, onwards: str = "") -> Stage:
        """Once it is answered, the `onwards` buttons take the place of the choices."""
        question = self.question
        picture = photo.to_touch(self.game, question, self.answered)
        if question.steps and not question.example.position:
            picture = page(f'<div class="gl-ordering">{items(question.steps)}</div>')
        picture = picture or frames.still(self.drawing or tryout.cover(self.game))
        if self.game.on_screen and question.example.position:
            shown = question.tryout(self.game.on_screen, self.answered)
            picture = shown.seen(live=not self.answered).picture()
        choices, height = self._choices()
        return Stage(question.text, picture, self.say(), onwards if self.answered else choices, height)

    def _choices(self) -> tuple[str, int]:
        """Their buttons, and the height that they take."""
        choices = self.question.choices
        icons = [pictogram(self.game.on_screen, choice.picture) for choice in choices]
        style = "gl-short"
        if any(icons):
            style += " gl-pictured"
            height = PICTURED_ROW_HEIGHT
        elif self.question.example.position or max(len(one.text) for one in choices) < 12:
            # They share a row, and leave the height to the picture.
            wrapped = (wrap(choice.text, ROW_LETTERS // len(choices)) for choice in choices)
            height = max(ROW_HEIGHT, 12 + LINE_HEIGHT * max(map(len, wrapped)))
        else:
            style = ""
            height = ROW_HEIGHT * len(choices)
        buttons = []
        for number, (letter, choice, icon) in enumerate(zip(LETTERS, choices, icons)):
            look = "gl-choice gl-tried" if number == self.picked else "gl-choice"
            buttons.append(button(letter, choice.text, look, icon=f"<b>{letter}</b>{icon}"))
        return lines(f'<div class="gl-choices {style}">', *buttons, "</div>"), height
