"""The notebooks that the site shows: ours, and those that the club has edited or added."""

import re
from base64 import b64decode
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from gamelib import bundle
from gamelib.engine import UserError
from gamelib.notebook import copies, ipynb
from gamelib.rich.pictures import Album, prepared
from gamelib.sheet.prose import PICTURE
from gamelib.storage.club import Club

from .lessons import Notebook


class Published:
    def __init__(self, club: Club) -> None:
        self.club = club
        self.originals = bundle.notebooks(club.games)
        self.waiting = copies.current(club)
        self.notices: list[str] = []

    def run(self, folder: str, taken: Collection[str] = ()) -> list[Notebook]:
        """`taken` are the names of the folder's other pages."""
        notebooks = []
        for name in [name for name in self.waiting if name.rpartition("/")[0] == folder]:
            path = self.waiting.pop(name)
            if path.stem in taken or re.search("[#?%]", path.stem):
                self.notices.append(f"{path} n'est pas publié : ce nom ne peut pas servir d'adresse.")
            elif notebook := self._run(name, path):
                notebooks.append(notebook)
        return notebooks

    def _run(self, name: str, path: Path) -> Notebook | None:
        """A copy in `carnets` may be half-written: it must not keep the rest from being published."""
        original = self.originals.get(name)
        try:
            notebook = Notebook.run(name, path)
            if not any(cell.source.strip() for cell in notebook.cells):
                raise UserError(f"{path} est vide.")
        except (UserError, LookupError, TypeError, AttributeError) as error:
            if path == original:
                raise
            cause = error if isinstance(error, UserError) else f"{path} est abîmé."
            instead = "Le site garde l'original." if original else "Ce carnet n'est pas publié."
            self.notices.append(f"{cause} {instead}")
            return self._run(name, original) if original else None
        album = Album([path.parent, self.club.games.own_folder(name.partition("/")[0])])
        cells = tuple(
            cell if cell.is_code else self._illustrated(cell, album, path) for cell in notebook.cells
        )
        ours = original and original.is_relative_to(bundle.ROOT / "notebooks")
        return replace(notebook, cells=cells, added=not ours)

    def _illustrated(self, cell: ipynb.Cell, album: Album, path: Path) -> ipynb.Cell:
        """Its pictures, pasted or beside it, are cleaned like a sheet's."""

        def embedded(found: re.Match[str]) -> str:
            name = unquote(found[2])
            if re.match("https?:|data:", name):
                return found[0]
            try:
                pasted = (cell.attachments or {}).get(name.removeprefix("attachment:"), {}).values()
                picture = next(
                    (prepared(b64decode("".join(data))) for data in pasted), None
                ) or album.picture(name)
            except ValueError as error:
                self.notices.append(f"{path} : {error}")
                return found[1]
            return f"![{found[1]}]({picture.embedded})"

        return replace(cell, source=PICTURE.sub(embedded, cell.source), attachments=None)

    def left_out(self) -> list[str]:
        """Once every game has had its turn."""
        own = (path for name, path in self.waiting.items() if path != self.originals.get(name))
        advice = "le site ne montre que les carnets rangés dans le dossier d'un jeu, ou dans labo"
        return [*self.notices, *(f"{path} n'est pas publié : {advice}." for path in own)]
