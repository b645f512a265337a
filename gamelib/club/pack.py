"""The files that a trainer takes to the hall, or brings back from it, and their pages."""

from pathlib import Path

from gamelib.panels.presenter import ClubGame
from gamelib.templates import render

from .home import Club
from .paper import papers, report_pdf
from .plan import staging
from .projector import projector
from .report import Report
from .session import Session

Files = dict[str, tuple[str, bytes]]  # By name: what it is, and its content.


def session_files(club: Club, game: ClubGame, held: Session) -> Files:
    held = held.drawn_by(game)
    return {"projecteur.html": ("Le projecteur", projector(game, held)), **papers(club.settings, game, held)}


def report_files(club: Club, report: Report) -> Files:
    return {
        f"bilan-{report.quiz.key}.csv": ("Le bilan pour un tableur", report.export()),
        f"bilan-{report.quiz.key}.pdf": ("Le bilan à imprimer", report_pdf(club.settings, report)),
    }


def write(club: Club, folder: Path, files: Files) -> None:
    with club.store.locked():
        for name, (_, content) in files.items():
            club.store.write(folder / name, content)


def plan_html(game: ClubGame, held: Session) -> str:
    steps = [
        (start, block, staging(game.presenter, block.example) if block.example.position else ())
        for start, block in held.drawn_by(game).timetable
    ]
    return render("club/plan.html", steps=steps)


def report_html(report: Report) -> str:
    return render("club/report.html", report=report)
