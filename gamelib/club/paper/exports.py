"""A report, and who can do what, as files."""

from typing import Any

from gamelib.storage.club import Club

from ..register import numbering
from ..register.report import Report
from ..register.report_files import KINDS, file_name
from ..register.skills import Grid
from . import handouts

POOLED = "Copies et mains levées sont additionnées. Si ce sont les mêmes personnes, effacez les mains."


def make(club: Club, report: Report, kind: str) -> bytes:
    if kind == "csv":
        return report.export()
    sections = {"À reprendre": [*report.missed.values()], "Depuis les séances précédentes": report.progress}
    title = f"{numbering.game_title(club, report.quiz.game)}, séance n° {report.quiz.number}"
    return _charted(club, title, "bilan", report.chart(), sections)


def _charted(club: Club, title: str, name: str, chart: list[list[str]], sections: dict[str, Any]) -> bytes:
    data = {"name": name, "chart": chart, "sections": [*sections.items()]}
    return handouts.pdf(club.settings, title, {"report": 1}, data)


def who_can(club: Club, grid: Grid) -> bytes:
    """It is only ever downloaded, so erasing a member leaves no copy of it here."""
    sections = {title: grid.answers(game) for game, title in grid.games.items()}
    return _charted(club, "Les membres", "qui sait quoi", grid.chart(), sections)


def warnings(club: Club, report: Report) -> list[str]:
    pooled = [POOLED] if report.marks and any(report.hands) else []
    return pooled + handouts.unprintable(repr((club.settings.name, club.settings.place, report)))


def write(club: Club, report: Report) -> None:
    for kind in KINDS:
        club.store.write(club.store.private / file_name(report.quiz.key, kind), make(club, report, kind))
