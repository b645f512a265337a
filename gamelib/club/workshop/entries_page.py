"""A page that edits one of several entries of a file, and can take back its last change."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from gamelib.notebook.forms import Form, Row, refill, side_by_side
from gamelib.panels.markup import note
from gamelib.sheet.tables import FileError
from gamelib.storage import editing

from .entry_editor import EntryEditor, Saved, Subject
from .mending import Mending
from .workspace import Workspace


class EntriesPage(Form):
    about_a_game = True
    label = ""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.entry = self.menu(self.label, {}, changed=self._open)
        self.top: list[Row] = []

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

    def buttons(self, key: str) -> list[Row]:
        """Beside the one that saves."""
        return []

    def body(self, key: str) -> list[Row]:
        self.editor = EntryEditor(self.workspace, partial(self.subject, key), self._done, *self.buttons(key))
        return [self.editor]

    @property
    def _name(self) -> str:
        return f"{self.workspace.left.game}/{self.label}"

    @contextmanager
    def _mending(self) -> Iterator[None]:
        """If a file of the club's does not load, its text takes the place of the forms."""
        with self.said.guarded():
            try:
                yield
            except FileError as mistake:
                self.lay_out(self.said, Mending(self.workspace, mistake, self.mended), *self.remedies())

    def mended(self, said: str) -> None:
        self._done(Saved(said))

    def remedies(self) -> list[Row]:
        """What else can be done about a file that does not load."""
        return []

    def show(self, wanted: str | None = None) -> None:
        self.said.say()
        self.lay_out(self.said)
        with self._mending():
            entries = self.entries()
            adders = self.adders()
            if wanted is None:
                wanted = self.workspace.left.entries.get(self._name, "")
            choices = {
                key: f"{label} (pas enregistré)" if self._has_a_draft(key) else label
                for key, label in entries.items()
            }
            for key, label in adders.items():
                if key == wanted or self._has_a_draft(key):
                    choices[key] = f"{label.removeprefix('+ ')} (en cours)"
            buttons = [self.button(label, self.show, key) for key, label in adders.items()]
            self.top = [self.entry, *buttons] if len(choices) > 1 or adders else []
            refill(self.entry, choices, wanted if wanted in choices else next(iter(choices)))

    def _has_a_draft(self, key: str) -> bool:
        return self.draft_name(key) in self.workspace.drafts

    def draft_name(self, key: str) -> str:
        return f"{self._name}/{key}"

    def drafted(self) -> list[str]:
        """The keys that have a draft, even those whose entry another window has deleted."""
        prefix = self.draft_name("")
        return [name.removeprefix(prefix) for name in self.workspace.drafts if name.startswith(prefix)]

    def _open(self) -> None:
        if self.entry.value is None:
            return
        self.said.say()
        self.workspace.note_entry(self._name, self.entry.value)
        self.lay_out(self.top, self.said)
        with self._mending():
            self.lay_out(self.top, self.said, *self.body(self.entry.value))

    def retouch(self, subject: Callable[[], Subject]) -> None:
        """Edits something else in place of this page, then comes back to it."""
        back = self.button("Retour", self.show)
        self.said.say()
        self.editor = EntryEditor(
            self.workspace, subject, lambda saved: self._done(replace(saved, place=None)), back
        )
        self.lay_out(self.said, self.editor)

    def save(self, edit: Callable[[], editing.Edit], said: str, place: editing.Place | None = None) -> None:
        """A change to the game's file that needs no form. It is worked out under the lock."""
        club = self.workspace.club
        name = self.workspace.left.game
        with club.store.locked():
            change = editing.save(club, club.games.own_file(name), edit(), lambda shelf: shelf.game(name))
        self._done(Saved(note("good", said) if change else "", place, change))

    def _done(self, outcome: Saved) -> None:
        self.show(None if outcome.place is None else self.key(outcome.place))
        self.said.say(outcome.said)
        if outcome.change:
            undo = self.button("Annuler le dernier enregistrement", self._undo, outcome.change)
            self.lay_out(
                *(
                    side_by_side(row, undo, style="gl-saved") if row is self.said else row
                    for row in self.children
                )
            )

    def _undo(self, change: editing.Change) -> None:
        change.undo(self.workspace.club)
        self._done(Saved(note("good", "Le dernier enregistrement est annulé.")))
