"""A4 papers, set by Typst. All text reaches the template as data, so none of it is read as markup."""

import io
import json
from pathlib import Path
from typing import Any

import segno
import typst

from gamelib import look
from gamelib.engine.french import typeset
from gamelib.engine.settings import Settings
from gamelib.panels.kit import Scene
from gamelib.panels.markup import TYPEFACE
from gamelib.panels.pictograms import pictogram
from gamelib.panels.presenter import ClubGame
from gamelib.panels.question import LETTERS

from .plan import scenes, staging
from .report import Report
from .session import Session

TEMPLATE = Path(__file__).with_name("paper.typ")


def _pdf(settings: Settings, kind: str, title: str, **data: Any) -> bytes:
    content = {"kind": kind, "title": typeset(title), "club": settings.name, "typeface": TYPEFACE, **data}
    inputs = {"data": json.dumps(content)}
    fonts = typst.Fonts(include_system_fonts=False, font_paths=[look.FONTS])
    return typst.compile(TEMPLATE.read_bytes(), sys_inputs=inputs, font_paths=fonts, format="pdf")


def _picture(game: ClubGame, scene: Scene[Any] | None) -> str | None:
    """On white, which copies cleanly."""
    if scene is None:
        return None
    return game.presenter.picture(scene).replace("#fbf6ea", "#fff")


def memo(settings: Settings, game: ClubGame) -> bytes:
    sheet, address = game.sheet, settings.address
    link, code = address and f"{address}{sheet.name}/litiges/", io.BytesIO()
    if link:
        segno.make(link, error="m", micro=False).save(code, kind="svg", border=2)
    rules = [
        [
            rule.id,
            rule.title,
            rule.statement,
            rule.label,
            [[f"{made.date:%d/%m/%Y}", made.published] for made in sheet.house_rules(rule.id)],
        ]
        for rule in sheet.rules.values()
    ]
    parts = {
        "about": sheet.audience,
        "goal": sheet.goal,
        "turn": sheet.turn,
        "rules": rules,
        "credit": sheet.credit,
    }
    return _pdf(
        settings, "memo", f"{sheet.title} : aide-mémoire", link=link, qr=code.getvalue().decode(), **parts
    )


def papers(settings: Settings, game: ClubGame, held: Session) -> dict[str, tuple[str, bytes]]:
    """Each paper of a session: its file's name, what it is, and the PDF."""
    title = f"{game.sheet.title}, séance {held.number}"
    blocks, cards = [], []
    for start, block in held.timetable:
        staged = staging(game.presenter, block.example) if block.example.position else None
        blocks.append({"from": start, "to": start + block.minutes, **vars(block), "example": staged})
        if staged:
            scene, _ = scenes(game.presenter, block.example)
            cards.append({"title": block.title, "picture": _picture(game, scene), "text": staged})
    questions = [
        {
            "text": typeset(question.text),
            "steps": [typeset(step) for step in question.steps],
            "choices": [
                [letter, typeset(c.text), c.belief, pictogram(game.on_screen, c.picture)]
                for letter, c in zip(LETTERS, question.choices)
            ],
            "right": LETTERS[question.right],
            "rule": typeset(f"{question.rule} : {held.rule(question.rule)[1]}"),
            "before": _picture(game, question.scene(game.on_screen, answered=False)),
            "after": _picture(game, question.scene(game.on_screen, answered=True)),
        }
        for question in held.questions
    ]
    asked = {"questions": questions, "series": held.quiz.series}
    made = {
        "deroule.pdf": (
            "Le déroulé, pour l'animateur",
            _pdf(settings, "plan", f"{title} : déroulé", blocks=blocks),
        ),
        "aide-memoire.pdf": ("L'aide-mémoire, un par personne", memo(settings, game)),
    }
    if cards:
        made["positions.pdf"] = (
            "Les cartes de position, un jeu par table",
            _pdf(settings, "cards", f"{title} : positions", cards=cards),
        )
    if questions:
        made["quiz.pdf"] = ("Le quiz, un par personne", _pdf(settings, "quiz", f"{title} : quiz", **asked))
        made["corrige.pdf"] = (
            "Le corrigé, pour l'animateur",
            _pdf(settings, "key", f"{title} : corrigé", **asked),
        )
        made["cartes-de-vote.pdf"] = (
            "Les cartes de vote, une feuille pour deux",
            _pdf(settings, "votes", "Cartes de vote"),
        )
    return made


def report_pdf(settings: Settings, report: Report) -> bytes:
    return _pdf(
        settings,
        "report",
        report.title,
        chart=report.chart(),
        missed=[*report.missed.values()],
        progress=report.progress,
    )
