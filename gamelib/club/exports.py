"""A report as files. Those that were written in the club's folder follow every later correction."""

from contextlib import suppress

from gamelib.engine import UserError
from gamelib.engine.files import explain, visible

from . import numbering, paper, session
from .home import Club
from .report import Report, make_report

KINDS = {"csv": "Le bilan pour un tableur", "pdf": "Le bilan à imprimer"}


def file_name(key: str, kind: str) -> str:
    return f"bilan-{key}.{kind}"


def make(club: Club, report: Report, kind: str) -> bytes:
    if kind == "csv":
        return report.export()
    sections = {"À reprendre": [*report.missed.values()], "Depuis les séances précédentes": report.progress}
    title = f"{numbering.game_title(club, report.quiz.game)}, séance n° {report.quiz.number}"
    return paper.pdf(
        club.settings, title, {"report": 1}, {"chart": report.chart(), "sections": [*sections.items()]}
    )


def write(club: Club, report: Report) -> None:
    for kind in KINDS:
        club.store.write(club.store.private / file_name(report.quiz.key, kind), make(club, report, kind))


class Exports:
    """Make it before a change and `update` it after. Only the reports that changed are written again."""

    def __init__(self, club: Club) -> None:
        self.club = club
        self.reports = self._reports()

    def _reports(self) -> dict[str, Report | None]:
        """For each session that has files; None if it cannot be reported on."""
        files = (path for kind in KINDS for path in visible(self.club.store.private, file_name("*", kind)))
        found: dict[str, Report | None] = dict.fromkeys(path.stem.removeprefix("bilan-") for path in files)
        for key in found:
            with suppress(UserError):
                found[key] = make_report(self.club, *session.split_key(key))
        return found

    def update(self) -> None:
        store = self.club.store
        with store.locked():  # Or a member erased meanwhile would come back in the files.
            for key, report in self._reports().items():
                if report == self.reports.get(key):
                    continue
                try:
                    if report:
                        write(self.club, report)
                    else:  # Its session has just been deleted.
                        for path in visible(store.private, file_name(key, "*")):
                            store.keep(path)
                            path.unlink()
                except OSError as error:
                    raise UserError(
                        f"C'est enregistré, mais le bilan n'a pas suivi. {explain(error)}"
                    ) from None
                self.reports[key] = report
