"""The report on the session in hand, and the session that follows it up."""

from functools import partial

import ipywidgets

from gamelib.club import exports
from gamelib.club.follow_up import follow_up
from gamelib.club.home import Club
from gamelib.club.report import make_report
from gamelib.club.report_files import KINDS, file_name
from gamelib.engine.french import listed, quote
from gamelib.panels.markup import para
from gamelib.templates import render

from ..download import Download
from ..forms import Outlet
from ..widget import action_button, side_by_side
from .session_page import TurnTo, announce


class ReportPage(ipywidgets.VBox):  # type: ignore[misc]
    def __init__(self, club: Club, turn_to: TurnTo) -> None:
        self.club, self.turn_to = club, turn_to
        self.reported, self.said = Outlet(), Outlet()
        super().__init__()

    def show(self, game: str, number: int) -> None:
        self.said.say()
        self.children = [self.reported]
        with self.reported.guarded():
            made = make_report(self.club, game, number)
            self.reported.say(render("club/report.html", report=made))

            def export(kind: str) -> bytes:
                return exports.make(self.club, make_report(self.club, game, number), kind)

            buttons = [
                Download(what, file_name(made.quiz.key, kind), partial(export, kind), self.said)
                for kind, what in KINDS.items()
            ]
            if made.missed:
                buttons.insert(
                    0, action_button("Préparer la séance de reprise", partial(self._follow, game, number))
                )
            if made.is_marked:
                with self.said.guarded():
                    self.said.say(*(para(words, "gl-warn") for words in exports.warnings(self.club, made)))
                self.children = [side_by_side(*buttons), self.said, self.reported]

    def _follow(self, game: str, number: int) -> None:
        with self.said.guarded():
            held = follow_up(self.club, game, number)
            titles = (quote(held.rules[id].title if id in held.rules else id) for id in held.stress)
            news = f"La séance n° {held.number} reprend {listed(titles)}."
            self.turn_to(held.number, announce(self.club, held, news))
