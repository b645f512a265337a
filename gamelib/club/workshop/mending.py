"""A file that does not load has no forms. This shows its text, so that it can be mended all the same."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from gamelib.engine import UserError
from gamelib.engine.errors import check_size
from gamelib.engine.french import quote
from gamelib.games import Shelf
from gamelib.notebook.forms import Form, Outlet, side_by_side
from gamelib.panels.markup import alert, note, para
from gamelib.sheet.files import read_text
from gamelib.sheet.inputs import Input, Kind
from gamelib.sheet.tables import FileError, TomlTable

from .draft_form import OVERTAKEN, DraftForm
from .workspace import Workspace

FIELD = Input("texte", "Le texte du fichier", Kind.VERBATIM)


class Mending(Form):
    def __init__(self, workspace: Workspace, mistake: FileError, done: Callable[[str], None]) -> None:
        super().__init__()
        self.workspace = workspace
        self.path = mistake.path
        self.done = done
        held = self._held()
        number = re.search(r", ligne (\d+)", str(mistake))
        faulty = held.get(FIELD.name, "").split("\n")[int(number[1]) - 1 :][:1] if number else []
        how = Outlet(
            alert(str(mistake)),
            *(para(f"Il s'agit de cette ligne : {quote(line)}.") for line in faulty),
            para("Corrigez le fichier ci-dessous : les formulaires reviendront dès qu'il sera lisible."),
        )
        name = f"{workspace.left.game}/à réparer/{self.path.name}"
        self.form = DraftForm(workspace, name, [FIELD], held, self.path.parent, self.said.say)
        save = self.button(self.form.verb, self._save, main=True)
        earlier = self.button("Reprendre la dernière version lisible", self._take_earlier)
        self.lay_out(how, self.form, side_by_side(save, earlier, self.said, style="gl-save"))

    def _held(self) -> dict[str, str]:
        with suppress(UserError):
            return {FIELD.name: read_text(self.path)}
        return {}

    def _take_earlier(self) -> None:
        """Into the form alone: the volunteer sees it before it replaces anything."""
        for version in self.workspace.club.store.versions(self.path):
            with suppress(UserError):
                Shelf(self.workspace.folder, {self.path: TomlTable.read(version).values}).game(
                    self.workspace.left.game
                )
                self.form.inputs[FIELD.name].value = read_text(version)
                day = datetime.fromtimestamp(version.stat().st_mtime)
                return self.said.say(para(f"Voici celle du {day:%d/%m/%Y}. Enregistrez pour y revenir."))
        self.said.say(para("Le programme n'en a gardé aucune."))

    def _save(self) -> None:
        """Even if a mistake is left: the file is unreadable already, and its old text is kept."""
        store = self.workspace.club.store
        data = self.form.inputs[FIELD.name].value.encode(errors="replace")
        with store.locked():
            if not self.form.typed:
                raise UserError("Rien n'a encore été corrigé.")
            if self.form.differs_from(self._held()):
                return self.done(note("bad", OVERTAKEN))
            check_size(len(data))
            store.write(self.path, data, for_good=True)
            self.form.forget()
            self.done(para("Le fichier est enregistré."))
