"""A4 papers, set by Typst. All text reaches the template as data, so none of it is read as markup."""

import io
import json
from pathlib import Path
from typing import Any

import segno
import typst

from gamelib.engine import UserError
from gamelib.engine.french import typeset
from gamelib.engine.settings import Settings
from gamelib.panels.kit import AnyKit, Scene
from gamelib.panels.questions import LETTERS

from .plan import scenes, staging
from .report import Report
from .session import Session

TEMPLATE = Path(__file__).with_name("paper.typ")


def _pdf(settings: Settings, kind: str, title: str, **data: Any) -> bytes:
    content = {"kind": kind, "title": typeset(title), "club": settings.name, **data}
    inputs = {"data": json.dumps(content)}
    try:
        return typst.compile(TEMPLATE.read_bytes(), sys_inputs=inputs, ignore_system_fonts=True, format="pdf")
    except typst.TypstError as error:
        if "overflow" not in str(error):
            raise
        raise UserError(
            f"« {title} » ne tient pas sur une page : raccourcissez le texte des règles."
        ) from None


def _picture(kit: AnyKit, scene: Scene[Any] | None) -> str | None:
    """On white, which copies cleanly, and in the font that Typst carries with it."""
    if scene is None:
        return None
    return kit.picture(scene).replace("#fbf6ea", "#fff").replace("sans-serif", "Libertinus Serif")


def memo(settings: Settings, kit: AnyKit) -> bytes:
    sheet, address = kit.sheet, settings.address
    link, code = address and f"{address}{sheet.name}/litiges/", io.BytesIO()
    if link:
        segno.make(link, error="m", micro=False).save(code, kind="svg", border=2)
    rules = [
        [
            rule.id,
            rule.title,
            " ".join([rule.statement, *(typeset(f"Chez nous : {r}") for r in kit.departures(rule.id))]),
            rule.label,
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


def papers(settings: Settings, kit: AnyKit, held: Session) -> dict[str, tuple[str, bytes]]:
    """Each paper of a session: its file's name, what it is, and the PDF."""
    title = f"{kit.sheet.title}, séance {held.number}"
    blocks, cards = [], []
    for start, block in held.timetable:
        staged = staging(kit, block.example) if block.example.position else None
        blocks.append({"from": start, "to": start + block.minutes, **vars(block), "example": staged})
        if staged:
            scene, _ = scenes(kit, block.example)
            cards.append({"title": block.title, "picture": _picture(kit, scene), "text": staged})
    questions = [
        {
            "text": typeset(question.text),
            "steps": [typeset(step) for step in question.steps],
            "choices": [[letter, typeset(c.text), c.belief] for letter, c in zip(LETTERS, question.choices)],
            "right": LETTERS[question.right],
            "rule": typeset(f"{question.rule} : {held.taught(question.rule)[1]}"),
            "before": _picture(kit, question.scene(kit, answered=False)),
            "after": _picture(kit, question.scene(kit, answered=True)),
        }
        for question in held.questions
    ]
    asked = {"questions": questions, "series": held.quiz.series}
    made = {
        "deroule.pdf": (
            "Le déroulé, pour l'animateur",
            _pdf(settings, "plan", f"{title} : déroulé", blocks=blocks),
        ),
        "aide-memoire.pdf": ("L'aide-mémoire, un par personne", memo(settings, kit)),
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
