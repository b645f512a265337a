"""What surrounds a notebook on one of the application's pages."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup

from gamelib import bundle
from gamelib.engine import UserError
from gamelib.notebook import copies
from gamelib.notebook.fragments import Fragment, fragments, markdown
from gamelib.notebook.ipynb import Cell, Output, marks
from gamelib.notebook.layout import Setting, lay_out, spoilt_step
from gamelib.notebook.outline import DOORS
from gamelib.notebook.welcome import HOME, NotebookFolder, NotebookTitle, sections
from gamelib.storage import progress
from gamelib.storage.club import Club
from gamelib.templates import piece

APPLICATION = "/voila/render/"
JUPYTERLAB = "/lab/tree/"
EXERCISE = r"(?m)^\w+\.(exercise|story|question|series|quiz|ask)\("
_piece = partial(piece, "app/page.html")


def _live(output: Output) -> Markup:
    """Voilà's script shows it, with the kernel's help."""
    return _piece("widget", output | {"trusted": True}, marks(output).get("key", ""))


@dataclass
class Frame:
    """All that surrounds the notebook called `name`."""

    club: Club
    name: str
    form_token: Markup = field(default_factory=Markup)
    set_aside: str | None = None  # Where the edited copy went, if the notebook has just been restored.
    revisiting: bool = False  # One exercise, from a quiz's score: the reader's place stays where it was.
    edited: list[str] = field(default_factory=list)
    section: NotebookFolder | None = None
    entry: NotebookTitle | None = None

    def survey(self) -> None:
        self.edited = copies.update(self.club)
        for section in sections(self.club):
            for entry in section.entries:
                if entry.name == self.name:
                    self.section = section
                    self.entry = entry

    @property
    def exists(self) -> bool:
        return bool(self.entry) or self.name == HOME

    @property
    def shows_code(self) -> bool:
        return bool(self.entry and not self.entry.fold)

    def top(self) -> str:
        return str(_piece("top", self, HOME, APPLICATION, DOORS.get(Path(self.name).stem)))

    def restoring(self) -> str:
        """The page that a copy's own link leads to."""
        return str(_piece("bottom", _piece("restoring", self, JUPYTERLAB), None))

    def failure(self, cause: str, detail: str = "") -> str:
        original = bool(detail) and self.name in bundle.notebooks(self.club.games)
        return str(_piece("bottom", _piece("failure", self, cause, detail, original), None))

    def parts(self, cells: Sequence[Cell]) -> list[Fragment]:
        parts: list[Fragment] = []
        for number, cell in enumerate(cell for cell in cells if not cell.aside):
            errors = [output for output in cell.outputs if output.get("output_type") == "error"]
            if errors:
                parts += [Fragment(Markup(), code=cell.source), self._spoilt(cell, errors[0], number)]
            elif cell.is_code:
                parts += fragments(cell, _live)
            else:
                parts.append(Fragment(markdown(cell.source, cell.attachments)))
        return parts

    def _spoilt(self, cell: Cell, error: Output, number: int) -> Fragment:
        """An exercise keeps its place, so that those after it keep their numbers."""
        ours = error["traceback"] == [error["evalue"]]
        words = _piece(
            "spoilt", error["evalue"] if ours else f"Python dit « {error['ename']}: {error['evalue']} »."
        )
        if re.search(EXERCISE, cell.source):
            return Fragment(spoilt_step(words, self._setting()), f"a-corriger-{number}", teaches=["?"])
        return Fragment(words)

    def stopped(self, error: Output) -> str:
        detail = f"{error['ename']} : {error['evalue']}"
        failure = _piece(
            "failure", self, "Ce carnet s'est arrêté sur une erreur.", detail, self.name in self.edited
        )
        return str(_piece("bottom", failure, None))

    def body(self, parts: Sequence[Fragment], voila: dict[str, Any] | None = None) -> str:
        entry = self.entry or NotebookTitle(self.name, "", fold=True)
        section = self.section
        keys = [part.key for part in parts if part.key]
        if keys and entry.fold and section and entry in section.lessons:
            with suppress(UserError, OSError), progress.changing(self.club, section.name) as learnt:
                learnt.lessons[self.name] = keys
                learnt.last = learnt.last if self.revisiting else self.name
            section.learnt.lessons[self.name] = keys
        content = _piece("notices", self, HOME) + lay_out(entry.title, parts, entry.fold, self._setting())
        content += _piece("backstage", JUPYTERLAB, self.name)
        return str(_piece("bottom", content, voila))

    def _setting(self) -> Setting:
        section = self.section
        if not (section and section.game):
            return Setting(APPLICATION + HOME)
        doors = section.doors(APPLICATION)
        address = partial(section.address, root=APPLICATION)
        return Setting(
            doors[0], self.name.removesuffix(".ipynb"), section.cover, section.path, address, len(doors) > 3
        )
