"""The report on the session in hand, and the session that follows it up."""

from functools import partial

from gamelib.engine.french import listed, quote
from gamelib.notebook.download import Download
from gamelib.notebook.forms import Form
from gamelib.panels.markup import cautions
from gamelib.storage.club import Club
from gamelib.templates import render

from ..paper import exports
from ..register.follow_up import follow_up
from ..register.report import make_report
from ..register.report_files import KINDS, file_name
from .session_page import TurnTo, announce


class ReportPage(Form):
    def __init__(self, club: Club, turn_to: TurnTo) -> None:
        super().__init__()
        self.club = club
        self.turn_to = turn_to

    def show(self, game: str, number: int) -> None:
        def export(kind: str) -> bytes:
            return exports.make(self.club, make_report(self.club, game, number), kind)

        self.said.say()
        self.lay_out(self.said)
        with self.said.guarded():
            made = make_report(self.club, game, number)
            follow = made.missed and self.button(
                "Préparer la séance de reprise", self._follow, game, number, main=True
            )
            files = [
                Download(what, file_name(made.quiz.key, kind), partial(export, kind), self.said)
                for kind, what in KINDS.items()
            ]
            self.lay_out(
                made.is_marked and [follow, *files], self.said, render("club/report.html", report=made)
            )
            if made.is_marked:
                self.said.say(cautions(exports.warnings(self.club, made)))

    def _follow(self, game: str, number: int) -> None:
        held = follow_up(self.club, game, number)
        titles = (quote(held.rules[id].title if id in held.rules else id) for id in held.stress)
        news = f"La séance n° {held.number} reprend {listed(titles)}."
        report = make_report(self.club, game, number)
        waiting = [quote(report.quiz.title(rule)) for rule in report.missed if rule not in held.stress]
        news += f" Le temps manque pour {listed(waiting)}." if waiting else ""
        self.turn_to(held.number, announce(self.club, held, news))
