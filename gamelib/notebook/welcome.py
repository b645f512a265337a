"""Every notebook, by game, with how far its lessons have got."""

import posixpath
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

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
from gamelib.templates.prose import Prose

from . import copies, ipynb
from .outline import is_lesson
from .widget import Shown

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
    minutes: int = 0

    @classmethod
    def read(cls, name: str, path: Path) -> "NotebookTitle":
        with suppress(UserError, LookupError, TypeError, AttributeError):
            notebook = ipynb.read(path)
            opening = "".join(notebook["cells"][0]["source"])
            own = notebook["metadata"].get("gamelib", {})
            return cls(name, title_of(name, opening), own.get("fold", True), own.get("minutes", 0))
        return cls(name, title_of(name, ""), True)


@dataclass(frozen=True)
class NotebookFolder:
    name: str
    title: str
    entries: list[NotebookTitle]
    game: ClubGame | None
    learnt: progress.Learnt
    fault: str  # Why its game does not load.

    @property
    def lessons(self) -> list[NotebookTitle]:
        return [entry for entry in self.entries if self.game and is_lesson(entry.name)]

    @property
    def tools(self) -> list[NotebookTitle]:
        others = [entry for entry in self.entries if entry not in self.lessons]
        return sorted(others, key=lambda entry: (not entry.fold, entry.title != "Jouer"))

    @property
    def cover(self) -> Markup:
        with suppress(Exception):  # A club's engine can fail in any way, and its own pages will say how.
            if self.game:
                return self.prose.picture(self.game.sheet.box) or Markup(tryout.cover(self.game))
        return Markup()

    @property
    def prose(self) -> Prose:
        return Prose(Album(self.game.sheet.folders if self.game else ()))

    def solved(self, lesson: NotebookTitle) -> list[bool]:
        """For each of its exercises; nothing until the lesson has been opened."""
        return [self.learnt.has_solved(key) for key in self.learnt.lessons.get(lesson.name, [])]

    @property
    def resume(self) -> tuple[NotebookTitle, int] | None:
        """The lesson that was left half way, else the first with something to solve; and that step."""
        if not (self.learnt.solved or self.learnt.views):
            return None
        for lesson in sorted(self.lessons, key=lambda lesson: lesson.name != self.learnt.last):
            solved = self.solved(lesson) or [False]
            if not all(solved):
                return lesson, solved.index(False) + 1
        return None


def sections(club: Club) -> list[NotebookFolder]:
    """A notebook is named by its original, which cannot be damaged."""
    home = copies.folder(club)
    own = {path.relative_to(home).as_posix(): path for path in visible(home, "**/*.ipynb")}
    games: dict[str, ClubGame] = {}
    faults: dict[str, str] = {}
    titles: dict[str, str] = {}
    for name in club.games.folders():
        try:
            games[name] = club.games.game(name)
        except Exception as error:  # Nothing may keep the workshop, which can mend it, from opening.
            faults[name] = str(error) if isinstance(error, UserError) else f"{name} : {error!r}"
        titles[name] = games[name].sheet.title if name in games else name
    titles |= OTHER_FOLDERS | {"": "Vos carnets"}
    entries: dict[str, list[NotebookTitle]] = {folder: [] for folder in titles}
    for name, path in sorted((own | bundle.notebooks(club.games)).items()):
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
