"""A report as files."""

from gamelib.storage.club import Club

from ..register import numbering
from ..register.report import Report
from ..register.report_files import KINDS, file_name
from . import handouts


def make(club: Club, report: Report, kind: str) -> bytes:
    if kind == "csv":
        return report.export()
    sections = {"À reprendre": [*report.missed.values()], "Depuis les séances précédentes": report.progress}
    title = f"{numbering.game_title(club, report.quiz.game)}, séance n° {report.quiz.number}"
    return handouts.pdf(
        club.settings, title, {"report": 1}, {"chart": report.chart(), "sections": [*sections.items()]}
    )


def warnings(club: Club, report: Report) -> list[str]:
    return handouts.unprintable(repr((club.settings.name, club.settings.place, report)))


def write(club: Club, report: Report) -> None:
    for kind in KINDS:
        club.store.write(club.store.private / file_name(report.quiz.key, kind), make(club, report, kind))
