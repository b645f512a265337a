"""What the workshop's pages share: the game in hand, and what was typed and not yet saved."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from gamelib.club import stored
from gamelib.club.home import Club
from gamelib.engine import UserError
from gamelib.engine.french import slug
from gamelib.rich import pictures


@dataclass
class Left:
    game: str = ""
    page: int = 0
    entries: dict[str, str] = field(default_factory=dict)  # By game and page: the one being edited.
    drafts: dict[str, dict[str, str]] = field(default_factory=dict)  # By form, then by field.


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder, self.file = folder, Club(folder).store.private / "atelier.json"
        self.left = self._read()

    @property
    def club(self) -> Club:
        """As its files are now."""
        return Club(self.folder)

    def _read(self) -> Left:
        with suppress(UserError):
            return stored.load(self.file, Left)
        return Left()

    def _write(self, form: str = "") -> None:
        """Another window's drafts stay. A full disk is reported when the form is saved."""
        with suppress(OSError, UserError), (store := self.club.store).locked():
            others = {name: typed for name, typed in self._read().drafts.items() if name != form}
            own = {form: self.left.drafts[form]} if form in self.left.drafts else {}
            store.write(
                self.file,
                stored.dump(Left(self.left.game, self.left.page, self.left.entries, others | own)),
                keep=False,
            )

    def turn_to(self, game: str, page: int) -> None:
        if (game, page) != (self.left.game, self.left.page) and self.left.game:
            self.left.game, self.left.page = game, page
            self._write()
        self.left.game = game

    def note_entry(self, page: str, entry: str) -> None:
        if self.left.entries.get(page, "") != entry:
            self.left.entries[page] = entry
            self._write()

    def note_draft(self, form: str, typed: dict[str, str]) -> None:
        if self.left.drafts.get(form, {}) != typed:
            self.left.drafts = {
                name: kept for name, kept in {**self.left.drafts, form: typed}.items() if kept
            }
            self._write(form)

    def keep_picture(self, folder: Path, data: bytes, name: str) -> str:
        """Upright and stripped before it touches the disk. Gives the name that a text calls it by."""
        try:
            picture = pictures.prepared(data, pictures.KEPT)
        except UserError as error:
            raise UserError(f"Image refusée : {error}") from None
        file = f"images/{slug(Path(name).stem)[:30] or 'image'}-{picture.file[6:]}"
        self.club.store.write(folder / file, picture.data)
        return file
