"""A draft beside its original: each rule can be reworded, moved, split, or merged with the one above."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from gamelib.notebook.forms import Outlet, Row, column, side_by_side
from gamelib.rich.pictures import Album, prepared
from gamelib.sheet.model import Sheet
from gamelib.storage.club import Club
from gamelib.templates import piece
from gamelib.templates.prose import Prose

from ..drafting import originals, sections
from ..drafting.draft import Draft, draft
from ..drafting.lines import whole_lines
from . import reshaping, subjects
from .entries_page import EntriesPage

MOST_PAGES = 8


def _original(club: Club, game: str) -> bytes:
    file = originals.path(club, game)
    return file.read_bytes() if file.exists() else b""


def drafted(club: Club, sheet: Sheet) -> Draft:
    """As it first came from its original, if it has one."""
    data = _original(club, sheet.name)
    return draft(sheet.title, originals.read(data)) if data else Draft()


@lru_cache(2)
def _pictured(file: Path, changed: int, pages: int) -> list[str]:
    """A PDF's pages. One that is locked has none to show."""
    import typst

    each = b"""#set page(width: auto, height: auto, margin: 0pt)
    #let (file, pages) = sys.inputs
    #for n in range(int(pages)) { page(image("/" + file, format: "pdf", page: n + 1)) }"""
    folder: Any = file.parent
    inputs = {"file": file.name, "pages": str(pages)}
    try:
        drawn: Any = typst.compile(each, root=folder, sys_inputs=inputs, format="png", ppi=110)
    except typst.TypstError:
        return []
    return [prepared(page, 1300).embedded for page in (drawn if pages > 1 else [drawn])]


def _as_it_came(club: Club, sheet: Sheet, prose: Prose) -> str:
    data = _original(club, sheet.name)
    if not data:
        return ""
    source = originals.read(data)
    file = originals.path(club, sheet.name)
    pages = _pictured(file, file.stat().st_mtime_ns, source.pages) if 0 < source.pages <= MOST_PAGES else []
    text = re.sub(r"(?m)^#+ +(.+)", r"**\1**", sections.markdown(whole_lines(source.text)))
    return piece(
        "workshop/interview.html", "original", pages, prose(text), draft(sheet.title, source).left_out
    )


def review(page: EntriesPage, onwards: Row) -> list[Row]:
    workspace = page.workspace
    club = workspace.club
    game = workspace.left.game
    sheet = club.games.game(game).sheet
    prose = Prose(Album(sheet.folders))

    def change(edit: Callable[..., Any], said: str, *arguments: object) -> None:
        page.save(lambda: edit(workspace.club.games, game, *arguments), said)

    cards = []
    for rank, (id, rule) in enumerate(sheet.rules.items()):
        buttons = [
            page.button("Retoucher", page.retouch, partial(subjects.subject_of, workspace, f"regles/{id}")),
            reshaping.cuts(rule.text)
            and page.button("Couper en deux", page.retouch, partial(reshaping.splitting, workspace, id)),
            rank
            and page.button("Réunir à celle du dessus", change, reshaping.merging, "Elles sont réunies.", id),
            rank and page.button("Monter", change, reshaping.moving, "La règle est montée.", id, -1),
        ]
        cards.append(
            column(piece("workshop/interview.html", "rule", rule, prose), buttons).add_class("gl-drafted")
        )
    original = _as_it_came(club, sheet, prose)
    head = piece("workshop/interview.html", "opening", sheet, prose)
    both = original and Outlet(original).as_preview(), column(head, *cards).add_class("gl-form")
    return [side_by_side(*both, align="flex-start"), side_by_side(onwards, style="gl-save")]
