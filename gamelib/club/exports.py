"""A report as files."""

from . import numbering, paper
from .home import Club
from .report import Report
from .report_files import KINDS, file_name


def make(club: Club, report: Report, kind: str) -> bytes:
    if kind == "csv":
        return report.export()
    sections = {"À reprendre": [*report.missed.values()], "Depuis les séances précédentes": report.progress}
    title = f"{numbering.game_title(club, report.quiz.game)}, séance n° {report.quiz.number}"
    return paper.pdf(
        club.settings, title, {"report": 1}, {"chart": report.chart(), "sections": [*sections.items()]}
    )


def warnings(club: Club, report: Report) -> list[str]:
    return paper.unprintable(repr((club.settings.name, club.settings.place, report)))


def write(club: Club, report: Report) -> None:
    for kind in KINDS:
        club.store.write(club.store.private / file_name(report.quiz.key, kind), make(club, report, kind))
