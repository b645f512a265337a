"""One section of a club's file: its form, a preview of what it would give, and the buttons that save it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from gamelib.engine import UserError
from gamelib.engine.french import capital, quote
from gamelib.games import Shelf
from gamelib.notebook.forms import Confirmed, Form, Outlet, Row, side_by_side
from gamelib.panels.markup import note, para
from gamelib.sheet.inputs import Input
from gamelib.sheet.tables import FileError
from gamelib.storage import editing

from .draft_form import OVERTAKEN, DraftForm
from .workspace import Workspace

GONE = "Pas enregistré : une autre fenêtre a supprimé ce passage. Enregistrer encore le rétablira."
UNCHANGED = "Rien n'a changé depuis le dernier enregistrement."


@dataclass(frozen=True)
class Subject:
    """What an editor works on."""

    name: str  # Of its drafts.
    path: Path
    fields: Sequence[Input]
    kept: Mapping[str, Any]
    # Where these values go. It is asked at the last moment, since a new entry's name depends on them.
    place: Callable[[Mapping[str, Any]], editing.Place]
    # Shows the entry at this place, or raises if the club's files would be wrong.
    preview: Callable[[Shelf, editing.Place], str]
    is_new: bool = False
    first: editing.Edit = str  # Comes before what was typed: it puts a deleted entry back.
    also: Mapping[str, Any] = field(default_factory=dict)  # Written with what was typed.
    replaces: Mapping[str, str] = field(default_factory=dict)  # Writing the one takes the other away.
    beneath: Mapping[str, Any] = field(default_factory=dict)  # The shipped entry that it rewords.
    removal: str = ""  # The label of the button that takes it out of the file.
    title: str = ""  # What that button's question calls it.
    needed_by: str = ""  # Why it cannot be taken out.
    before_removal: editing.Edit = str
    is_stale: bool = False  # Saving it matters, even with nothing typed.
    suggested: Mapping[str, Any] = field(default_factory=dict)  # For the fields that are not `kept`.
    writes: Callable[[Mapping[str, Any]], editing.Edit] | None = None  # Where fields are not the file's keys.
    verb: str = ""  # On the button that saves it.


@dataclass(frozen=True)
class Saved:
    said: str = ""
    place: editing.Place | None = None  # Of the entry that was saved.
    change: editing.Change | None = None


class EntryEditor(Form):
    def __init__(
        self, workspace: Workspace, current: Callable[[], Subject], done: Callable[[Saved], None], *more: Row
    ) -> None:
        """`current` reads the subject from the files again: another window may have changed them.

        `more` are buttons, to go beside the one that saves.
        """
        super().__init__()
        self.workspace = workspace
        self.current = current
        self.done = done
        self.subject = subject = current()
        self.form = DraftForm(
            workspace,
            subject.name,
            subject.fields,
            subject.kept,
            subject.path.parent,
            self._preview,
            subject.suggested,
        )
        self.preview = Outlet().as_preview()
        remove = partial(self.said.run, self._write, self._remove)
        buttons = side_by_side(
            self.button(
                (not self.form.clashes and subject.verb) or self.form.verb, self._write, self._save, main=True
            ),
            *more,
            not subject.verb
            and Confirmed("Abandonner mes changements…", self._ask_to_drop, "Oui, abandonner", self._drop),
            subject.removal and Confirmed(f"{subject.removal}…", self._ask_to_remove, "Oui", remove),
            self.said,
            style="gl-save",
        )
        self._preview()
        self.lay_out(side_by_side(self.form, self.preview, align="flex-start"), buttons)

    def _edit(self, subject: Subject, blaming: bool = False) -> tuple[editing.Place, editing.Edit]:
        values = self.form.values(blaming)
        if subject.writes:
            return subject.place(values), subject.writes(values)
        written = {key: value for key, value in values.items() if subject.is_new or key in self.form.typed}
        for key in written.keys() & subject.beneath.keys():
            if written[key] is None:  # With no line at all, the shipped one would show again.
                written[key] = type(subject.beneath[key])()
        written |= {old: None for new, old in subject.replaces.items() if new in written}
        place = subject.place(values)
        return place, lambda text: editing.setting(place, {**written, **subject.also})(subject.first(text))

    def _preview(self) -> None:
        self.said.say(
            para("Pas encore enregistré.", "gl-remark") if self.subject.name in self.workspace.drafts else ""
        )
        try:
            place, edit = self._edit(self.current())
            shelf = editing.as_if(self.workspace.club, self.subject.path, edit)
            self.preview.say(para("Aperçu", "gl-kind"), self.subject.preview(shelf, place))
        except UserError as error:
            self.preview.say(para("Aperçu", "gl-kind"), para(_cause(error), "gl-remark"))

    def _write(self, work: Callable[[Subject], Saved]) -> None:
        try:
            with self.workspace.club.store.locked():
                now = self.current()
                if now.is_new and not self.subject.is_new:
                    outcome = Saved(note("bad", GONE if self.form.typed else "C'est déjà retiré."))
                elif now.is_new != self.subject.is_new or self.form.differs_from(now.kept):
                    outcome = Saved(note("bad", OVERTAKEN))
                else:
                    outcome = work(now)
        except FileError as error:
            raise UserError(self.form.blame(_cause(error))) from None
        self.done(outcome)

    def _save(self, subject: Subject) -> Saved:
        place, edit = self._edit(subject, blaming=True)
        change = None
        if self.form.typed or subject.is_new or subject.is_stale:
            change = editing.save(
                self.workspace.club, subject.path, edit, lambda shelf: subject.preview(shelf, place)
            )
        self.form.forget()
        return Saved(note("good", "C'est enregistré.") if change else para(UNCHANGED), place, change)

    def _ask_to_drop(self) -> str:
        if not self.form.typed:
            raise UserError(UNCHANGED)
        return "Abandonner ce qui n'est pas enregistré ?"

    def _drop(self) -> None:
        self.form.forget()
        self.done(Saved())

    def _ask_to_remove(self) -> str:
        if self.subject.needed_by:
            raise UserError(self.subject.needed_by)
        what = f" {quote(self.subject.title)}" if self.subject.title else ""
        return f"{self.subject.removal}{what} ?"

    def _remove(self, subject: Subject) -> Saved:
        if subject.kept != self.subject.kept:
            return Saved(note("bad", "Rien n'a été retiré : une autre fenêtre vient d'y toucher."))
        edit = editing.chained(subject.before_removal, editing.removing(subject.place(subject.kept)))
        game = self.workspace.left.game
        change = editing.save(
            self.workspace.club, subject.path, edit, lambda shelf: shelf.game(game), removes=True
        )
        self.form.forget()
        return Saved(note("good", "C'est fait."), change=change)


def _cause(error: UserError) -> str:
    """Nobody here has a file open: its name and the place in it would only puzzle."""
    cause = error.cause if isinstance(error, FileError) else str(error)
    return capital(cause)
