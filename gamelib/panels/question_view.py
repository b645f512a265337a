"""A question on the stage, on a printed page, and in a notebook's file."""

from collections.abc import Sequence
from dataclasses import replace

from gamelib.engine import examples
from gamelib.engine.french import typeset

from . import board, reel
from .markup import button, folded, items, lines, para, text
from .motion import beats
from .pictograms import pictogram
from .presenter import ClubGame
from .question import LETTERS, Choice, Question
from .stage import Say, Stage, why

ROW_HEIGHT, PICTURED_ROW_HEIGHT = 50, 92
SHORT = 32  # Letters: choices that total no more share a row.


def staged(game: ClubGame, question: Question, answered: bool, tried: int | None = None) -> tuple[Stage, str]:
    """The question with its choices; and the proof of its answer."""
    rule, picture, story = game.sheet.rules[question.rule], "", ""
    if scene := question.scene(game.on_screen, answered):
        first = examples.position(scene.game, question.example.position)
        shown = beats(scene.game, first, question.example.moves) if answered else []
        picture = reel.picture(game.presenter, replace(scene, live=not answered), shown)
        story = board.story(game.sheet, scene.events, scene.names)
    icons = [pictogram(game.on_screen, choice.picture) for choice in question.choices]
    if any(icons):
        style, height = "gl-short gl-pictured", PICTURED_ROW_HEIGHT
    elif sum(len(choice.text) for choice in question.choices) <= SHORT:
        style, height = "gl-short", ROW_HEIGHT
    else:
        style, height = "", ROW_HEIGHT * len(question.choices)
    buttons = (
        button(
            letter,
            choice.text,
            f"gl-choice{' gl-tried' if n == tried else ''}",
            icon=f"<b>{letter}</b>{icon}",
        )
        for n, (letter, choice, icon) in enumerate(zip(LETTERS, question.choices, icons))
    )
    controls = lines(f'<div class="gl-choices {style}">', *buttons, "</div>")
    stage = Stage(question.text, picture, controls=controls, controls_height=height)
    return stage, story or board.cited(game.sheet, [(rule.statement, rule.id)])


def right_answer(question: Question) -> str:
    words = question.choices[question.right].text
    return words if words[-1] in ".!?…" else f"{words}."


def praise(question: Question, proof: str) -> Say:
    return Say(question.why or right_answer(question), why(proof), "good", "Bravo !")


def belief(choice: Choice) -> str:
    return para(f"Tu as peut-être pensé : « {choice.belief} »" if choice.belief else "")


def on_paper(game: ClubGame, questions: Sequence[Question]) -> str:
    """All but the first, with positions in words: a drawing for each would double the page."""
    later = []
    for number, question in enumerate(questions[1:], 2):
        scene = question.scene(game.on_screen, answered=False)
        later += [
            f"<p><b>{number}.</b> {text(question.text)}</p>",
            para(game.presenter.kit.describe(scene)) if scene else "",
            items(f"{letter} : {choice.text}" for letter, choice in zip(LETTERS, question.choices)),
        ]
    answers = [
        f"{LETTERS[question.right]} : {right_answer(question)} {question.why}" for question in questions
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
