"""What the workshop's pages share: the game in hand, and what was typed and not yet saved."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from gamelib.engine import UserError
from gamelib.engine.french import slug
from gamelib.rich import pictures
from gamelib.storage import stored
from gamelib.storage.club import Club

from .ids import entries_of


@dataclass
class Unsaved:
    form: str
    typed: dict[str, str]  # By field.
    base: dict[str, str] = field(default_factory=dict)  # What those fields held when the typing began.


@dataclass
class Left:
    game: str = ""
    page: int = 0
    entries: dict[str, str] = field(default_factory=dict)  # By game and page: the one being edited.
    drafts: list[Unsaved] = field(default_factory=list)  # Two windows may each have one for the same form.


class Workspace:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.file = Club(folder).store.private / "atelier.json"
        self.left = Left()
        with suppress(UserError):
            self.left = self._read()
        self.drafts = {draft.form: draft for draft in self.left.drafts}  # This window's.

    @property
    def club(self) -> Club:
        """As its files are now."""
        return Club(self.folder)

    def _read(self) -> Left:
        with suppress(stored.Damaged):
            if self.file.exists():
                return stored.load(self.file, Left, [self._name_questions])
        return Left()

    def _name_questions(self, old: dict[str, Any]) -> dict[str, Any]:
        """Version 1 had one draft a form, and knew a question by its rank."""
        drafts = []
        for form, typed in old["drafts"].items():
            game, is_a_question, rank = form.partition("/Modifier/questions/")
            with suppress(UserError, ValueError, IndexError):
                if is_a_question:
                    ids = [*entries_of(self.club.games.own_values(game), "questions")]
                    form = game + is_a_question + ids[int(rank)]
            drafts.append({"form": form, "typed": typed})
        return old | {"drafts": drafts}

    def _write(self, replaced: Unsaved | None = None, draft: Unsaved | None = None) -> None:
        """Another window's drafts stay. A full disk is reported when the form is saved."""
        store = self.club.store
        with suppress(OSError, UserError), store.locked():
            others = [other for other in self._read().drafts if other not in (replaced, draft)]
            left = replace(self.left, drafts=[*others, draft] if draft else others)
            store.write(self.file, stored.dump(left, [self._name_questions]), keep=False)

    def turn_to(self, game: str, page: int) -> None:
        if (game, page) != (self.left.game, self.left.page):
            self.left.game = game
            self.left.page = page
            self._write()

    def note_entry(self, page: str, entry: str) -> None:
        if self.left.entries.get(page, "") != entry:
            self.left.entries[page] = entry
            self._write()

    def note_draft(self, draft: Unsaved) -> None:
        """One with nothing typed is forgotten."""
        replaced = self.drafts.pop(draft.form, None)
        if draft.typed:
            self.drafts[draft.form] = draft
        if replaced != self.drafts.get(draft.form):
            self._write(replaced, self.drafts.get(draft.form))

    def keep_picture(self, folder: Path, data: bytes, name: str) -> str:
        """Upright and stripped before it touches the disk. Gives the name that a text calls it by."""
        try:
            picture = pictures.prepared(data, pictures.KEPT)
        except UserError as error:
            raise UserError(f"Image refusée : {error}") from None
        file = f"images/{slug(Path(name).stem)[:30] or 'image'}-{picture.file[6:]}"
        self.club.store.write(folder / file, picture.data)
        return file
