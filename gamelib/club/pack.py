"""The files that a trainer takes to the hall, or brings back from it, and their pages."""

from pathlib import Path

from gamelib.panels.kit import AnyKit
from gamelib.panels.markup import folded, items, lines, para, text

from .home import Club
from .paper import papers, report_pdf
from .plan import staging
from .projector import projector
from .report import Report
from .session import Session

Files = dict[str, tuple[str, bytes]]  # By name: what it is, and its content.


def session_files(club: Club, kit: AnyKit, held: Session) -> Files:
    held = held.drawn_by(kit)
    return {"projecteur.html": ("Le projecteur", projector(kit, held)), **papers(club.settings, kit, held)}


def report_files(club: Club, report: Report) -> Files:
    return {
        f"bilan-{report.quiz.key}.csv": ("Le bilan pour un tableur", report.export()),
        f"bilan-{report.quiz.key}.pdf": ("Le bilan à imprimer", report_pdf(club.settings, report)),
    }


def write(club: Club, folder: Path, files: Files) -> None:
    with club.store.locked():
        for name, (_, content) in files.items():
            club.store.write(folder / name, content)


def plan_html(kit: AnyKit, held: Session) -> str:
    steps = []
    for start, block in held.drawn_by(kit).timetable:
        body = [para(f"À montrer : {block.show}"), para("À dire :"), items(block.say)]
        if block.example.position:
            labels = ("À mettre en place", "À jouer", "Résultat")
            body += [
                para(f"{label} : {part}") for label, part in zip(labels, staging(kit, block.example)) if part
            ]
        steps.append(folded(f"De {start} à {start + block.minutes} min : {block.title}", *body))
    return lines(*steps)


def report_html(report: Report) -> str:
    def cell(value: str) -> str:
        right, slash, asked = value.partition("/")
        tone = {"0": "#d9453a44", asked: "#2e9e5533"}.get(right, "#e0a10044") if slash else "none"
        return f'<td style="background:{tone}">{text(value)}</td>'

    head, *rows = report.chart()
    return lines(
        para(report.title, "gl-goal"),
        '<div style="overflow-x:auto"><table class="gl-table" '
        'style="table-layout:auto;white-space:nowrap"><tr>',
        *(f'<th scope="col">{text(name)}</th>' for name in head),
        *(f'</tr><tr><th scope="row">{text(name)}</th>{"".join(map(cell, cells))}' for name, *cells in rows),
        "</tr></table></div>",
        para("Les règles à reprendre", "gl-goal") + items(report.missed.values(), "ol")
        if report.missed
        else "",
        para("Depuis les séances précédentes", "gl-goal") + items(report.progress) if report.progress else "",
    )
