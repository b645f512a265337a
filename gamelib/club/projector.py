"""A session's slides, as one file that needs no network."""

from pathlib import Path
from typing import Any

from gamelib.panels.kit import AnyKit, Scene
from gamelib.panels.markup import items, lines, para, text
from gamelib.panels.questions import LETTERS, Question

from .plan import Block, scenes, staging
from .session import Session

PAGE = Path(__file__).with_name("projector.html")


def _slide(kit: AnyKit, title: str, scene: Scene[Any] | None, *body: str) -> str:
    picture = kit.picture(scene) if scene else ""
    return lines(
        f"<section><h2>{text(title)}</h2>", picture, '<div class="words">', *body, "</div></section>"
    )


def _rule_slides(kit: AnyKit, block: Block) -> list[str]:
    statement = para(block.say[0]) + "".join(para(f"Chez nous : {r}") for r in kit.departures(block.rule))
    if not block.example.position:
        return [_slide(kit, block.title, None, statement)]
    _, told, outcome = staging(kit, block.example)
    before, after = scenes(kit, block.example)
    first = _slide(kit, block.title, before, statement)
    return [first, _slide(kit, block.title, after, para(told, "ask"), para(outcome))] if told else [first]


def _question_slides(kit: AnyKit, number: int, question: Question, statement: str) -> list[str]:
    choices = [
        f'<p class="choice"><b>{letter}</b> {text(c.text)}</p>'
        for letter, c in zip(LETTERS, question.choices)
    ]
    steps = items(question.steps, "ol") if question.steps else ""
    votes = f'<div class="{"brief" * bool(steps)}">{"".join(choices)}</div>'
    right = choices[question.right].replace('"choice"', '"choice right"')
    return [
        _slide(
            kit,
            f"Question {number} : votez !",
            question.scene(kit, False),
            para(question.text, "ask"),
            steps,
            votes,
        ),
        _slide(
            kit,
            f"Question {number} : la réponse",
            question.scene(kit, True),
            right,
            para(question.why),
            para(f"{question.rule}. {statement}"),
        ),
    ]


def projector(kit: AnyKit, held: Session) -> bytes:
    sheet = kit.sheet
    slides = [
        _slide(kit, "Le but, et un tour de jeu", None, para(sheet.goal, "ask"), items(sheet.turn, "ol"))
    ]
    slides += [slide for block in held.plan if block.rule for slide in _rule_slides(kit, block)]
    if held.questions:
        slides.append(
            _slide(
                kit, "À vos crayons", None, para("Répondez au quiz sur papier. Nous voterons ensuite.", "ask")
            )
        )
    for number, question in enumerate(held.questions, 1):
        slides += _question_slides(kit, number, question, held.taught(question.rule)[1])
    slides.append(_slide(kit, "À vous de jouer !", None, items(sheet.turn, "ol")))
    page = PAGE.read_text("utf-8").replace("$title", text(f"{sheet.title}, séance {held.number}"))
    return page.replace("$slides", lines(*slides)).encode()
