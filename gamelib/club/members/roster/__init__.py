"""The list of members, as French clubs really keep it. Each reading says what it took and what it left."""

from collections.abc import Collection, Sequence
from os import PathLike
from pathlib import Path

from gamelib.engine import UserError
from gamelib.engine.errors import check_size
from gamelib.engine.fields import spell
from gamelib.engine.french import fold, quote
from gamelib.sheet.encoding import decode
from gamelib.sheet.files import read_bytes

from . import columns, headings
from .columns import Column, WhichColumns
from .grids import text_grid, tidy
from .names import Member
from .rows import MAX_MEMBERS, MAX_NAME, RosterPreview, read_rows
from .workbook import is_workbook, workbook_grids

__all__ = [
    "MAX_BYTES",
    "MAX_MEMBERS",
    "MAX_NAME",
    "Member",
    "RosterFile",
    "RosterPreview",
    "WhichColumns",
    "WhichSheet",
    "read_roster",
    "tidy",
]
MAX_BYTES = 5_000_000


def read_roster(path: str | PathLike[str], *, sheet: str = "", columns: Sequence[str] = ()) -> list[Member]:
    """The members of a CSV, text, xlsx or ods file, in order. Raises `ValueError` with the cause.

    Where two sheets or two sets of columns are plausible, it refuses and names them. Then give `sheet`,
    or `columns`: the first name's and the family name's, or one for both, by heading or by letter.
    """
    return RosterFile.open(Path(path)).read(sheet, columns).members


class WhichSheet(UserError):
    """The trainer has to choose the sheet."""


class RosterFile:
    def __init__(self, data: bytes) -> None:
        check_size(len(data), MAX_BYTES)
        # A text has one sheet, with no name.
        self.sheets = workbook_grids(data) if is_workbook(data) else {"": text_grid(decode(data))}
        if not any(self.sheets.values()):
            raise UserError("Cette liste ne contient aucun nom.")

    @classmethod
    def open(cls, path: Path) -> "RosterFile":
        return cls(read_bytes(path, MAX_BYTES))

    def columns(self, sheet: str) -> list[Column]:
        return columns.table(self.sheets[sheet])[1]

    def read(
        self,
        sheet: str = "",
        chosen: Sequence[str] = (),
        keep: Collection[int] = (),
        skip: Collection[int] = (),
    ) -> RosterPreview:
        """Whatever the trainer has not chosen is worked out. `keep` and `skip` are rows' numbers."""
        if sheet and "" in self.sheets:
            raise UserError("Ce fichier n'est pas un classeur : il n'a pas de feuilles.")
        sheet = spell(sheet, self.sheets) if sheet else self.likeliest_sheet()
        top, found = columns.table(self.sheets[sheet])
        choice = tuple(_named(name, found) for name in chosen) or columns.choose(found)
        if len(set(choice)) != len(choice) or len(choice) > 2:
            raise UserError("Choisissez une seule colonne, ou deux : celle du prénom, puis celle du nom.")
        reading = read_rows(self.sheets[sheet], top, choice, keep, skip)
        if not reading.rows:
            raise UserError("Cette liste ne contient aucun nom.")
        reading.sheet = sheet
        reading.other_sheets = [name for name in self.sheets if name != sheet]
        reading.other_columns = [c for c in found if c not in choice and c.heading.part and c.holds_names]
        return reading

    def likeliest_sheet(self) -> str:
        """The only one that looks like a list of people, committees and parents aside."""
        lists = [name for name in self.sheets if len(self.sheets) == 1 or self._lists_people(name)]
        ours = [name for name in lists if not headings.judge(name).of_someone_else]
        if len(self.sheets) == 1 or len(ours) == 1:
            return (ours or lists)[0]
        names = ", ".join(map(quote, ours or self.sheets))
        raise WhichSheet(f"Plusieurs feuilles peuvent être la liste des membres : {names}.")

    def _lists_people(self, sheet: str) -> bool:
        _, found = columns.table(self.sheets[sheet])
        if headings.judge(sheet).of_a_member:
            return any(column.holds_names for column in found)
        try:
            first = columns.choose(found)[0]
        except UserError:
            return any(column.heading.part and column.holds_names for column in found)
        return first.holds_names and (bool(first.heading.part) or first.looks_like_people)


def _named(name: str, found: Sequence[Column]) -> Column:
    by_letter = [column for column in found if column.letters == name.strip().upper()]
    matches = by_letter or [column for column in found if fold(column.title) == fold(name)]
    if len(matches) != 1:
        fault = "Plusieurs colonnes s'appellent" if matches else "Aucune colonne ne s'appelle"
        raise UserError(
            f"{fault} {quote(name)}. Donnez sa lettre : {', '.join(map(str, matches or found[:20]))}."
        )
    return matches[0]
