"""A page that edits one of several entries of a file, and can take back its last change."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import ipywidgets

from gamelib.club import editing
from gamelib.engine.tables import Mistake
from gamelib.notebook.forms import Outlet, menu, refill
from gamelib.notebook.widget import action_button, side_by_side
from gamelib.panels.markup import note

from .bench import Bench
from .editor import Editor, Outcome, Subject
from .mending import Mending


class EntriesPage(ipywidgets.VBox):  # type: ignore[misc]
    about_a_game = True
    label = ""

    def __init__(self, bench: Bench) -> None:
        self.bench, self.entry, self.news, self.top = bench, menu(self.label), Outlet(), side_by_side()
        self.entry.observe(lambda _: self._open(), "value")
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

    @contextmanager
    def _mending(self) -> Iterator[None]:
        """If a file of the club's does not load, its text takes the place of the forms."""
        with self.news.guarded():
            try:
                yield
            except Mistake as mistake:
                self.children = [self.news, Mending(self.bench, mistake, self.mended), *self.remedies()]

    def mended(self, said: str) -> None:
        self._done(Outcome(said))

    def remedies(self) -> list[ipywidgets.Widget]:
        """What else can be done about a file that does not load."""
        return []

    def show(self, wanted: str | None = None) -> None:
        self.news.say()
        self.children = [self.news]
        with self._mending():
            entries, adders = self.entries(), self.adders()
            wanted = self.bench.left.entries.get(self._name, "") if wanted is None else wanted
            unsaved = {
                key: " (pas enregistré)" for key in entries if self.draft_name(key) in self.bench.drafts
            }
            options = [(label + unsaved.get(key, ""), key) for key, label in entries.items()]
            options += [
                (label.removeprefix("+ ") + " (en cours)", key)
                for key, label in adders.items()
                if key == wanted or self.draft_name(key) in self.bench.drafts
            ]
            buttons = (
                action_button(label, lambda key=key: self.show(key), False) for key, label in adders.items()
            )
            self.top.children = [self.entry, *buttons] if options[1:] or adders else []
            refill(self.entry, options, wanted if wanted in {**entries, **adders} else options[0][1])

    def draft_name(self, key: str) -> str:
        return f"{self._name}/{key}"

    def drafted(self) -> list[str]:
        """The keys that have a draft, even those whose entry another window has deleted."""
        prefix = self.draft_name("")
        return [name.removeprefix(prefix) for name in self.bench.drafts if name.startswith(prefix)]

    def _open(self) -> None:
        if self.entry.value is None:
            return
        self.news.say()
        self.bench.note_entry(self._name, self.entry.value)
        self.children = [self.top, self.news]
        with self._mending():
            self.editor = Editor(self.bench, partial(self.subject, self.entry.value), self._done)
            self.children = [self.top, self.news, self.editor, *self.extras(self.entry.value)]

    def _done(self, outcome: Outcome) -> None:
        self.show(None if outcome.place is None else self.key(outcome.place))
        self.news.say(outcome.said)
        if outcome.change:
            undo = action_button(
                "Annuler le dernier enregistrement", partial(self._undo, outcome.change), False
            )
            self.children = [side_by_side(w, undo) if w is self.news else w for w in self.children]

    def _undo(self, change: editing.Change) -> None:
        with self.news.guarded():
            change.undo(self.bench.club)
            self._done(Outcome(note("good", "Le dernier enregistrement est annulé.")))
