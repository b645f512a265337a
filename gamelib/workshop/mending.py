"""A file that does not load has no forms. This shows its text, so that it can be mended all the same."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

import ipywidgets

from gamelib.engine import UserError
from gamelib.engine.files import check_size, read_text
from gamelib.engine.french import quote
from gamelib.engine.tables import Mistake, Table
from gamelib.games import Shelf
from gamelib.notebook.forms import Outlet
from gamelib.notebook.widget import action_button, side_by_side
from gamelib.panels.markup import alert, note, para

from .bench import Bench
from .form import OVERTAKEN, SOURCE, Field, Form

FIELD = Field("texte", "Le texte du fichier", SOURCE)


class Mending(ipywidgets.VBox):  # type: ignore[misc]
    def __init__(self, bench: Bench, mistake: Mistake, done: Callable[[str], None]) -> None:
        self.bench, self.path, self.done = bench, mistake.path, done
        self.said, how = Outlet(), Outlet()
        held, number = self._held(), re.search(r", ligne (\d+)", str(mistake))
        lines = held.get(FIELD.key, "").split("\n")[int(number[1]) - 1 :][:1] if number else []
        how.say(
            alert(str(mistake)),
            *(para(f"Il s'agit de cette ligne : {quote(line)}.") for line in lines),
            para("Corrigez le fichier ci-dessous : les formulaires reviendront dès qu'il sera lisible."),
        )
        name = f"{bench.left.game}/à réparer/{self.path.name}"
        self.form = Form(bench, name, [FIELD], held, self.path.parent, self.said.say)
        earlier = action_button("Reprendre la dernière version lisible", self._take_earlier, main=False)
        buttons = side_by_side(action_button(self.form.verb, self._save), earlier, self.said)
        buttons.add_class("gl-save")
        super().__init__([how, self.form, buttons])

    def _held(self) -> dict[str, str]:
        with suppress(UserError):
            return {FIELD.key: read_text(self.path)}
        return {}

    def _take_earlier(self) -> None:
        """Into the form alone: the volunteer sees it before it replaces anything."""
        for version in self.bench.club.store.versions(self.path):
            with suppress(UserError):
                Shelf(self.bench.folder, {self.path: Table.read(version).values}).game(self.bench.left.game)
                self.form.inputs[FIELD.key].value = read_text(version)
                day = datetime.fromtimestamp(version.stat().st_mtime)
                return self.said.say(para(f"Voici celle du {day:%d/%m/%Y}. Enregistrez pour y revenir."))
        self.said.say(para("Le programme n'en a gardé aucune."))

    def _save(self) -> None:
        """Even if a mistake is left: the file is unreadable already, and its old text is kept."""
        store, data = self.bench.club.store, self.form.inputs[FIELD.key].value.encode(errors="replace")
        with self.said.guarded(), store.locked():
            if not self.form.typed:
                raise UserError("Rien n'a encore été corrigé.")
            if self.form.differs_from(self._held()):
                return self.done(note("bad", OVERTAKEN))
            check_size(len(data))
            store.write(self.path, data, for_good=True)
            self.form.forget()
            self.done(para("Le fichier est enregistré."))
