"""Questions as text: on a printed page, and in a notebook's file."""

from collections.abc import Sequence

from gamelib.engine.french import typeset

from ..markup import folded, items, lines, para, text
from ..presenter import ClubGame
from . import photo
from .question import LETTERS, Question


def on_paper(game: ClubGame, questions: Sequence[Question]) -> str:
    """All but the first, with positions in words: a drawing for each would double the page."""
    later = []
    for number, question in enumerate(questions[1:], 2):
        scene = question.scene(game.on_screen, answered=False)
        later += [
            f"<p><b>{number}.</b> {text(question.text)}</p>",
            para(game.presenter.kit.describe(scene)) if scene else "",
            items(question.steps, "ol" if scene else "ul") if question.steps else "",
            f'<div class="gl-figure">{photo.marked(game, question, False)}</div>' if question.image else "",
            items(f"{letter} : {choice.text}" for letter, choice in zip(LETTERS, question.choices)),
        ]
    answers = [
        f"{LETTERS[question.right]} : {question.right_sentence} {question.why}" for question in questions
    ]
    return lines(
        *later,
        folded("Les réponses", items(answers, "ol")) if later else folded("La solution", para(answers[0])),
    )


def transcript(game: ClubGame, questions: Sequence[Question], title: str) -> str:
    written = []
    for question in questions:
        written += [typeset(f"{title} ({question.rule}) : {question.text}"), f"Réponse {question.answer}"]
        if question.example.moves and (scene := question.scene(game.on_screen, answered=True)):
            written += [f"Position : {question.example.position}", f"Coups : {question.example.moves}"]
            written += [f"  {event.rule.id} {event.sentence(scene.names)}" for event in scene.events]
    return lines(*written)
