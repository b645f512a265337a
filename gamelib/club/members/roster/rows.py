"""Reading the chosen columns, row by row."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from gamelib.engine import UserError
from gamelib.engine.french import counted, fold, listed, quote, typeset

from . import headings, names
from .columns import Choice, Column
from .grids import Grid, Row
from .names import Member

MAX_MEMBERS = 1000
MAX_NAME = 80
MAX_TOLD = 30
_WITHDRAWN = re.compile("(?i)annul|rembours|radi[ée]|d[ée]sinscri|d[ée]mission")


@dataclass
class RosterPreview:
    columns: Choice
    rows: dict[int, Member] = field(default_factory=dict)
    left_out: dict[int, str] = field(default_factory=dict)  # By row: what it holds, and why.
    doubts: dict[int, str] = field(default_factory=dict)  # Rows that were read, and are worth a look.
    sheet: str = ""
    other_sheets: list[str] = field(default_factory=list)
    other_columns: list[Column] = field(default_factory=list)

    @property
    def members(self) -> list[Member]:
        return [*self.rows.values()]

    def told(self) -> list[str]:
        """What was read and what was not, for the trainer to check."""
        told = []
        if self.sheet:
            unread = f" Sans lire {listed(map(quote, self.other_sheets))}." if self.other_sheets else ""
            told.append(f"Feuille lue : {quote(self.sheet)}.{unread}")
        if len(self.columns) == 2:
            told.append(f"Prénom : colonne {self.columns[0]}. Nom : colonne {self.columns[1]}.")
        elif self.columns[0].title or self.columns[0].number:
            told.append(f"Noms : colonne {self.columns[0]}.")
        if self.other_columns:
            others = listed(f"colonne {column}" for column in self.other_columns)
            told.append(f"Autres noms, qui ne sont pas lus : {others}.")
        for verdict, rows in (("laissée de côté", self.left_out), ("à vérifier", self.doubts)):
            told += [f"Ligne {number} {verdict} : {why}." for number, why in [*rows.items()][:MAX_TOLD]]
            if len(rows) > MAX_TOLD:
                told.append(f"De même pour les lignes {listed([*rows][MAX_TOLD:])}.")
        return [typeset(sentence) for sentence in [*told, f"Cela fait {counted(len(self.members), 'nom')}."]]


def read_rows(
    grid: Grid, top: int, choice: Choice, keep: Collection[int], skip: Collection[int]
) -> RosterPreview:
    unknown = {*keep, *skip} - grid.keys()
    if unknown:
        raise UserError(f"La ligne {min(unknown)} est vide, ou n'existe pas.")
    reading = RosterPreview(choice)
    foreign = False
    seen: dict[str, int] = {}
    for number, row in grid.items():
        cells = [names.bare(row.get(column.number, "")) for column in choice]
        if number == top and number not in keep:
            continue
        if number > top > 0 and any(map(_is_heading, cells)):
            foreign = row != grid[top]
            why = "une autre ligne de titres"
        elif number > top and len(row) == 1 and headings.is_title(title := next(iter(row.values()))):
            # « Bureau », « Liste d'attente ».
            foreign = headings.judge(title).of_someone_else
            why = "un titre"
        elif foreign:
            why = "dans une autre liste"
        else:
            why = "au-dessus des titres" if number < top else _not_a_member(cells)
        if number in skip or (why and not (number in keep and any(cells))):
            why = "à votre demande" if number in skip else why
            reading.left_out[number] = f"{_shown(row)} ({why})"
            continue
        reading.rows[number] = member = _member(reading, number, cells)
        first = seen.setdefault(fold(str(member)), number)
        if first != number:
            reading.doubts[number] = (
                f"{_shown(row)} porte le même nom que la ligne {first}, {_shown(grid[first])}"
            )
        for cell in filter(_WITHDRAWN.match, row.values()):
            reading.doubts[number] = f"{quote(member)} a la mention {quote(cell)}"
        if len(str(member)) > MAX_NAME:
            raise UserError(f"Ligne {number} : {quote(member)} dépasse {MAX_NAME} caractères.")
        if len(reading.rows) > MAX_MEMBERS:
            raise UserError(f"Cette liste est trop longue : la limite est de {MAX_MEMBERS} membres.")
    return reading


def _shown(row: Row) -> str:
    return quote(" ; ".join(row.values()))


def _is_heading(cell: str) -> bool:
    heading = headings.judge(cell)
    return heading.explicit and heading.plain and heading.part != headings.WHOLE and not cell[-1].isdecimal()


def _not_a_member(cells: list[str]) -> str:
    """Why not, or nothing. With both names there, even « Jean Total » and « Marie Non » are members."""
    filled = [cell for cell in cells if cell]
    if any(map(names.is_two_people, filled)):
        return "plusieurs personnes ? Ajoutez-les une par une"
    if len(filled) == 2 and all(any(map(str.isalpha, cell)) for cell in filled):
        return "un total ou une remarque" if any(map(_is_sentence, filled)) else ""
    if any(names.is_remark(cell) or (len(filled) == 2 and cell.isdecimal()) for cell in filled):
        return "un total ou une remarque"
    if all(map(names.is_value, filled)):
        return "pas de nom"
    return "un titre" if any(map(headings.is_title, filled)) else ""


def _is_sentence(cell: str) -> bool:
    return " " in cell and names.is_remark(cell)


def _member(reading: RosterPreview, number: int, cells: list[str]) -> Member:
    if len(cells) == 2:
        cells = [cell if any(map(str.isalpha, cell)) and fold(cell) != "idem" else "" for cell in cells]
        if not all(cells):
            reading.doubts[number] = (
                f"{quote(''.join(cells))} n'a pas de {'nom de famille' if cells[0] else 'prénom'}"
            )
        return Member(*cells)
    (name,) = cells
    part = reading.columns[0].heading.part
    if reading.columns[0].looks_like_people and not names.is_person(name):
        reading.doubts[number] = f"{quote(name)} ne ressemble pas aux autres noms"
    member = names.split(name, family_first=part == headings.REVERSED)
    if member:
        return member
    reading.doubts[number] = f"rien ne dit où finit le nom dans {quote(name)}, gardé tel quel"
    return Member(name)
