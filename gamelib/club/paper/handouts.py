"""A4 papers, set by Typst. All text reaches the templates as data, so none of it is read as markup."""

import io
import json
import re
from collections.abc import Mapping
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import pdfplumber
import segno
import typst

from gamelib import look
from gamelib.engine.french import quote, typeset
from gamelib.panels.drawing import for_paper
from gamelib.panels.markup import TYPEFACE
from gamelib.panels.quiz import photo
from gamelib.panels.quiz.pictograms import pictogram
from gamelib.panels.quiz.question import LETTERS, Question
from gamelib.rich.pictures import Album
from gamelib.rich.text import PICTURE, blocks, pictures
from gamelib.sheet.settings import Settings
from gamelib.storage.club import logo_album

from ..sessions import scenes
from ..sessions.running_order import RunningOrder
from ..sessions.short_game import Sized
from ..sessions.teach.model import Slide, Vignette

TEMPLATES = Path(__file__).with_name("typst")


def _typeset(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: value if key in ("file", "link") else _typeset(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [*map(_typeset, data)]
    return typeset(data) if isinstance(data, str) else data


def pdf(settings: Settings, title: str, copies: Mapping[str, int], data: Mapping[str, Any]) -> bytes:
    """`copies` says how many of each paper, by the names that `main.typ` knows."""
    content = {
        "title": title,
        "club": {
            "name": settings.name,
            "place": settings.place,
            "logo": logo_album(settings.path.parent).drawn(settings.logo),
        },
        "typeface": TYPEFACE,
        "print": [*copies.items()],
        **data,
    }
    inputs = {"data": for_paper(json.dumps(_typeset(content)))}
    return typst.compile(
        TEMPLATES / "main.typ", root=TEMPLATES, sys_inputs=inputs, font_paths=look.paper_fonts(), format="pdf"
    )


def unprintable(text: str) -> list[str]:
    """A warning, if paper would show boxes for some letters. Typst names them when it is asked for PDF/A."""
    rare = " ".join(sorted({letter for letter in text if letter > "ÿ" and letter.isprintable()}))
    try:
        typst.compile(
            b"#sys.inputs.rare",
            sys_inputs={"rare": rare},
            font_paths=look.paper_fonts(),
            pdf_standards="a-2b",
        )
    except typst.TypstError as error:
        missing = " ".join(re.findall('`"([^"]+)"` could not be displayed', error.diagnostic))
        return [
            typeset(f"Le programme ne sait pas imprimer {quote(missing)} : le papier aura des carrés vides.")
        ]
    return []


def page_count(content: bytes) -> int:
    with pdfplumber.open(io.BytesIO(content)) as file:
        return len(file.pages)


def linked(settings: Settings, page: str) -> dict[str, str]:
    """A page of the club's site and its QR code, if the site has an address."""
    link = settings.address and settings.address + page
    code = io.BytesIO()
    if link:
        segno.make(link, error="m", micro=False).save(code, kind="svg", border=2)
    return {"link": link, "qr": code.getvalue().decode()}


class Handouts:
    """What the members' papers say and show."""

    def __init__(self, settings: Settings, order: RunningOrder) -> None:
        self.settings = settings
        self.order = order
        self.game = order.game

    @cached_property
    def data(self) -> dict[str, Any]:
        order = self.order
        return {
            "card": self._card(),
            "short_games": [*map(self._short_game, {one.game: one for one in order.short_games}.values())],
            "at_the_bell": order.teach.at_the_bell,
            "rules": self._rules(),
            "positions": [self._position(number, slide) for number, slide in order.positions],
            "questions": [*map(self._question, order.held.questions)],
            "series": order.held.quiz.series,
            "by_hand": order.for_children,
        }

    def _short_game(self, short: Sized) -> dict[str, Any]:
        return {
            "title": short.game.title,
            "text": short.game.text,
            "picture": scenes.still(self.game, self.order.setting_up(short)),
        }

    def _rules(self) -> dict[str, Any]:
        sheet = self.game.sheet
        album = Album(self.game.sheet.folders)
        texts = [
            ("", sheet.about, ""),
            *((r.title, r.text, r.id) for r in sheet.rules.values()),
        ]
        texts += [(variant.title, variant.text, "") for variant in sheet.variants]
        shown = {picture.file for _, text, _ in texts for picture in pictures(blocks(text))}
        return {
            "title": sheet.title,
            "about": sheet.audience,
            "goal": sheet.goal,
            "pictures": {file: album.drawn(file) for file in shown},
            "entries": [
                {
                    "title": title,
                    "body": [*map(asdict, blocks(text))],
                    "decisions": [m.summary for m in sheet.house_rules(id)],
                }
                for title, text, id in texts
                if text
            ],
        }

    def _card(self) -> dict[str, Any]:
        sheet = self.game.sheet
        children = self.order.for_children

        def step(shown: Vignette) -> dict[str, Any]:
            return {
                "picture": scenes.still(self.game, shown),
                "text": (children and shown.short) or shown.text,
                "body": [asdict(block) for block in shown.body if block.kind != PICTURE],
            }

        return {
            **{name: [*map(step, steps)] for name, steps in vars(self.order.card).items()},
            "title": sheet.title,
            "about": "" if children else sheet.audience,
            "children": children,
            "decisions": [[f"{made.date:%d/%m/%Y}", made.published] for made in self.order.house_rules],
            "credit": "" if children else sheet.credit,
            **linked(self.settings, f"{sheet.name}/litiges/"),
        }

    def _position(self, number: int, slide: Slide) -> dict[str, Any]:
        """Face up, since a table cannot set up what it cannot see."""
        presenter = self.game.presenter
        shown = scenes.tryout(presenter, replace(slide, reveal=True), played=True)
        scene = replace(shown.opening, numbered=True)  # Its set-up is told in the notation's words.
        moves = shown.attempts
        told = shown.told(verdicts=False)
        # A question names its own move, unless it takes several.
        to_play = f" À essayer : {told}" if told and (len(moves) > 2 or not slide.answer) else ""
        return {
            "number": number,
            "picture": presenter.picture(scene),
            "setup": presenter.kit.describe(scene) + to_play,
            "question": slide.text if slide.answer or not moves else "Est-ce permis, et que se passe-t-il ?",
        }

    def _question(self, question: Question) -> dict[str, Any]:
        on_screen = self.game.on_screen
        before, after = (question.scene(on_screen, answered) for answered in (False, True))
        return {
            "text": question.text,
            "steps": question.steps,
            "choices": [
                {
                    "letter": letter,
                    "text": c.text,
                    "belief": c.belief,
                    "icon": pictogram(on_screen, c.picture),
                }
                for letter, c in zip(LETTERS, question.choices)
            ],
            "right": LETTERS[question.right],
            "rule": self.game.sheet.rules[question.rule].title,
            "why": question.why,
            "leads": question.leads,
            "before": self.game.presenter.picture(before)
            if before
            else photo.marked(self.game, question, False),
            "after": self.game.presenter.picture(after) if after else photo.marked(self.game, question, True),
        }
