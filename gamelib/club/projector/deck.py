"""A session's screens, as one file that needs no network."""

import json
import re
from pathlib import Path
from typing import Any

from markupsafe import Markup

from gamelib import look
from gamelib.engine.french import typeset
from gamelib.panels.markup import SITE
from gamelib.panels.panel import FinitePanel
from gamelib.panels.quiz.question import Question
from gamelib.panels.tryout import COVER, draws_its_cover
from gamelib.panels.views import view_table
from gamelib.templates import piece, render

from ..sessions import scenes
from ..sessions.running_order import Clock, RunningOrder
from ..sessions.teach.model import Slide
from ..sessions.teach.topics import cover
from .screens import Asking, Voting, telling

WEB = Path(__file__).with_name("web")


def _panel(order: RunningOrder, shown: Slide | Question) -> FinitePanel[Any]:
    if isinstance(shown, Slide):
        return Asking(order.game, shown)
    number = next(n for n, question in enumerate(order.held.questions, 1) if question is shown)
    return Voting(order.game, shown, f"Question {number}")


def projector(order: RunningOrder, club: str) -> bytes:
    sheet = order.sheet
    lines: dict[str, int] = {}

    def single(view: str) -> list[Any]:
        """The table of a screen that has one view."""
        return [[[lines.setdefault(line, len(lines)) for line in view.split("\n")], {}, True]]

    def screen(block: str, shown: Slide | Question | Clock) -> dict[str, Any]:
        if isinstance(shown, Clock):
            turn = [(Markup(scenes.still(order.game, step)), step.short or step.text) for step in shown.turn]
            view = piece("club/parts.html", "clock", shown.title, turn)
            return {"block": block, "views": single(view), "minutes": shown.minutes}
        if isinstance(shown, Slide) and not shown.answer:
            return {"block": block, "views": single(telling(order.game, shown))}
        views = view_table(_panel(order, shown), lines)["views"]
        return {"block": block, "views": views, "choices": isinstance(shown, Question)}

    drawing = COVER if not sheet.box and (draws_its_cover(order.game) or not order.game.on_screen) else ""
    heading = "Séance de reprise" if order.held.follows else club or "Bienvenue !"
    welcome = Slide(sheet.title, heading=heading, example=cover(sheet), drawing=drawing, image=sheet.box)
    screens = [screen("", welcome)]
    screens += [screen(typeset(p.part.title), one.shows) for p in order.passages for one in p.screens]
    # The site is out of reach: a rule unfolds in place.
    unlinked = [re.sub(SITE + r'[^"]*"', 'href="#"', line) for line in lines]
    deck = json.dumps({"lines": unlinked, "screens": screens}, ensure_ascii=False, separators=(",", ":"))
    return render(
        "club/projector.html",
        title=order.title,
        style=Markup(look.style_sheet() + (WEB / "projector.css").read_text("utf-8")),
        deck=Markup(re.sub(r"(?i)<(?=/?script|!--)", r"\\u003c", deck)),
        script=Markup(
            look.SCRIPT + "".join((WEB / name).read_text("utf-8") for name in ("clock.js", "projector.js"))
        ),
    ).encode()
