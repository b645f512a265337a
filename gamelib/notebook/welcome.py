"""Every notebook, by game, with how far its lessons have got."""

import posixpath
import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from urllib.parse import quote

from markupsafe import Markup

from gamelib import bundle
from gamelib.engine import UserError
from gamelib.panels import tryout
from gamelib.panels.presenter import ClubGame
from gamelib.rich.pictures import Album
from gamelib.sheet.files import visible
from gamelib.storage import progress
from gamelib.storage.club import Club
from gamelib.templates import render
from gamelib.templates.prose import Prose, illustrated

from . import copies, ipynb
from .outline import SHEET_COURSE, Lesson, Milestone, is_lesson, path_of
from .sheet_course import SheetCourse
from .shown import Shown

HOME = "accueil.ipynb"
OTHER_FOLDERS = {"club": "Pour le club", "labo": "Laboratoire", copies.SET_ASIDE: "Mis de côté"}


def title_of(name: str, opening: str) -> str:
    first = re.match("# (.+)", opening)
    return first[1] if first else posixpath.basename(name).removesuffix(".ipynb")


@dataclass(frozen=True)
class NotebookTitle:
    name: str
    title: str
    fold: bool
    purpose: str = ""
    minutes: int = 0
    keys: Sequence[str] = ()  # Of its exercises, when it was saved.

    @classmethod
    def read(cls, name: str, path: Path) -> "NotebookTitle":
        with suppress(UserError, LookupError, TypeError, AttributeError):
            notebook = ipynb.read(path)
            opening = "".join(notebook["cells"][0]["source"])
            own = ipynb.about(notebook)
            marks = (ipynb.marks(output) for cell in ipynb.cells(notebook) for output in cell.outputs)
            keys = [one["key"] for one in marks if one]
            return cls(name, title_of(name, opening), own["fold"], own["purpose"], own["minutes"], keys)
        return cls(name, title_of(name, ""), True)


@dataclass(frozen=True)
class NotebookFolder:
    name: str
    title: str
    entries: list[NotebookTitle]
    game: ClubGame | None
    learnt: progress.Learnt
    fault: str  # Why its game does not load.
    originals: Collection[str] = ()

    @property
    def lessons(self) -> list[NotebookTitle]:
        return [entry for entry in self.entries if self.game and is_lesson(entry.name)]

    @property
    def tools(self) -> list[NotebookTitle]:
        others = [entry for entry in self.entries if entry not in self.lessons]
        return sorted(others, key=lambda entry: entry.name, reverse=True) if self.game else others

    @property
    def cover(self) -> Markup:
        with suppress(Exception):  # A club's engine can fail in any way, and its own pages will say how.
            if self.game:
                return self.prose.picture(self.game.sheet.box) or Markup(tryout.cover(self.game))
        return Markup()

    @property
    def prose(self) -> Prose:
        return Prose(Album(self.game.sheet.folders if self.game else ()))

    @cached_property
    def path(self) -> list[Milestone]:
        """A lesson that has been opened is known as it ran, edits included."""
        lessons: list[Lesson] = []
        for one in self.lessons:
            page = one.name.removesuffix(".ipynb")
            if (
                self.game
                and page == f"{self.name}/{SHEET_COURSE}"
                and not (self.game.on_screen or one.name in self.originals)
            ):
                lessons[:0] = SheetCourse(self.game, self.prose).lessons()
            else:
                lessons.append(
                    Lesson(page, one.title, one.minutes, self.learnt.lessons.get(one.name, one.keys))
                )
        return path_of(lessons)

    @property
    def solved(self) -> list[int]:
        return [sum(map(self.learnt.has_solved, stop.steps)) for stop in self.path]

    @property
    def resume(self) -> tuple[Milestone | None, str]:
        """The stop that was left half way, else the first with something to solve; and where in it."""
        learnt = self.learnt
        begun = learnt.solved or learnt.views
        half_way = [
            stop
            for stop in self.path
            if f"{stop.lesson}.ipynb" == learnt.last and any(map(learnt.view_of, stop.steps))
        ]
        for stop in [*half_way, *self.path]:
            for key, step in (stop.steps or {"": 1}).items():
                if not learnt.has_solved(key):
                    where = f"#etape-{step}" if learnt.view_of(key) else f"#avant-{step}"
                    return stop, where if begun else ""
        return None, ""

    def address(self, page: str, root: str = "") -> str:
        return root + quote(f"{page}.ipynb")

    def doors(self, root: str = "") -> list[str]:
        home = f"{root}{HOME}#{self.name}"
        match = [
            self.address(f"{self.name}/jouer", root)
            for one in self.tools
            if one.name.endswith("/jouer.ipynb")
        ]
        return [home, f"{home}-regles", f"{home}-doute", *match]


def sections(club: Club) -> list[NotebookFolder]:
    """A notebook is named by its original, which cannot be damaged."""
    home = copies.folder(club)
    own = {path.relative_to(home).as_posix(): path for path in visible(home, "**/*.ipynb")}
    games: dict[str, ClubGame] = {}
    faults: dict[str, str] = {}
    titles: dict[str, str] = {}
    for name in club.games.folders():
        try:
            games[name] = illustrated(club.games.game(name))
        except Exception as error:  # Nothing may keep the workshop, which can mend it, from opening.
            faults[name] = str(error) if isinstance(error, UserError) else f"{name} : {error!r}"
        titles[name] = games[name].sheet.title if name in games else name
    titles |= OTHER_FOLDERS | {"": "Vos carnets"}
    entries: dict[str, list[NotebookTitle]] = {folder: [] for folder in titles}
    originals = bundle.notebooks(club.games)
    for name, path in sorted((own | originals).items()):
        folder = name.partition("/")[0]
        if name != HOME:
            entry = (
                NotebookTitle.read(name, path)
                if folder != copies.SET_ASIDE
                else NotebookTitle(name, path.stem, True)
            )
            entries.get(folder, entries[""]).append(entry)
    return [
        NotebookFolder(
            folder,
            title,
            entries[folder],
            games.get(folder),
            progress.of(club, folder),
            faults.get(folder, ""),
            originals,
        )
        for folder, title in titles.items()
        if entries[folder] or folder in games | faults
    ]


def listing(club: Club, form_token: str = "") -> Markup:
    """With the application's `form_token`, it offers to erase progress."""
    return render(
        "notebook/contents.html",
        sections=sections(club),
        strays=club.games.strays().values(),
        form_token=Markup(form_token),
    )


def contents() -> Shown:
    """Links to every game, lesson and tool, for the notebook at the top of the folder."""
    return Shown("Les jeux, leurs leçons et les outils du club.", listing(Club()))
