"""A page that edits one of several entries of a file, and can take back its last change."""

from pathlib import Path

import ipywidgets

from gamelib.club import editing
from gamelib.engine import UserError
from gamelib.notebook.forms import Outlet, menu, refill
from gamelib.notebook.widget import action_button, side_by_side
from gamelib.panels.markup import note

from .bench import Bench
from .editor import Editor, Subject


class EntriesPage(ipywidgets.VBox):  # type: ignore[misc]
    about_a_game = True
    label = ""

    def __init__(self, bench: Bench) -> None:
        self.bench, self.entry, self.news, self.top = bench, menu(self.label), Outlet(), side_by_side()
        self.entry.observe(lambda _: self._open(), "value")
        self.undo = action_button("Annuler le dernier enregistrement", self._undo, main=False)
        self.saved: tuple[Path, bytes, bytes] | None = None  # A file, before and after.
        super().__init__()

    def entries(self) -> dict[str, str]:
        """Their labels, by key."""
        raise NotImplementedError

    def subject(self, key: str) -> Subject:
        raise NotImplementedError

    def key(self, place: editing.Place) -> str:
        return "/".join(map(str, place))

    def adders(self) -> dict[str, str]:
        """The labels of the buttons that start a new entry, by its key."""
        return {}

    def extras(self, key: str) -> list[ipywidgets.Widget]:
        """What goes under this entry's editor."""
        return []

    @property
    def _name(self) -> str:
        return f"{self.bench.left.game}/{self.label}"

    def show(self, wanted: str | None = None) -> None:
        self.news.say()
        self.children = [self.news]
        with self.news.guarded():
            entries, adders = self.entries(), self.adders()
            wanted = self.bench.left.entries.get(self._name, "") if wanted is None else wanted
            unsaved = {
                key: " (pas enregistré)" for key in entries if self.draft_name(key) in self.bench.left.drafts
            }
            options = [(label + unsaved.get(key, ""), key) for key, label in entries.items()]
            options += [
                (label.removeprefix("+ ") + " (en cours)", key)
                for key, label in adders.items()
                if key == wanted or self.draft_name(key) in self.bench.left.drafts
            ]
            buttons = (
                action_button(label, lambda key=key: self.show(key), False) for key, label in adders.items()
            )
            self.top.children = [self.entry, *buttons] if options[1:] or adders else []
            refill(self.entry, options, wanted if wanted in {**entries, **adders} else options[0][1])

    def draft_name(self, key: str) -> str:
        return f"{self._name}/{key}"

    def _open(self) -> None:
        if self.entry.value is None:
            return
        self.news.say()
        self.bench.note_entry(self._name, self.entry.value)
        self.children = [self.top, self.news]
        with self.news.guarded():
            subject = self.subject(self.entry.value)
            self.path = subject.path
            self.editor = Editor(self.bench, subject, self._done)
            self.children = [self.top, self.news, self.editor, *self.extras(self.entry.value)]

    def _done(self, place: editing.Place | None, said: str) -> None:
        self.show("" if place is None else self.key(place))
        self.news.say(said)
        if said and (versions := self.bench.club.store.versions(self.path)):
            self.saved = self.path, versions[0].read_bytes(), self.path.read_bytes()
            self.children = [self.top, side_by_side(self.news, self.undo), *self.children[2:]]

    def _undo(self) -> None:
        with self.news.guarded(), (store := self.bench.club.store).locked():
            if not self.saved or self.saved[0].read_bytes() != self.saved[2]:
                raise UserError("Ce fichier a changé depuis : rien n'a été annulé.")
            store.write(*self.saved[:2])
            self.saved = None
            self.show()
            self.news.say(note("good", "Le dernier enregistrement est annulé."))
