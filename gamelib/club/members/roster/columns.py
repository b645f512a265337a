"""Which columns hold the members' names: by their headings, whose names they are, and what is in them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from gamelib.engine import UserError
from gamelib.engine.french import quote

from . import headings
from .grids import Grid
from .headings import FAMILY, FIRST, Heading, judge
from .names import bare, is_person, is_remark, is_value
from .workbook import column_letters

MAX_COLUMNS = 300
SAMPLE = 200


@dataclass(frozen=True)
class Column:
    number: int
    title: str
    cells: tuple[str, ...]  # The first few that are filled.

    def __str__(self) -> str:
        return f"{self.letters} {quote(self.title or next(iter(self.cells), ''))}"

    @property
    def letters(self) -> str:
        return column_letters(self.number)

    @property
    def heading(self) -> Heading:
        return judge(self.title)

    @cached_property
    def names(self) -> list[str]:
        cells = map(bare, self.cells)
        return [cell for cell in cells if not (is_value(cell) or is_remark(cell) or headings.is_title(cell))]

    @property
    def holds_names(self) -> bool:
        """Under a heading that says "name", one is enough: the rest may be totals."""
        if self.heading.explicit:
            return bool(self.names) and 4 * sum(map(is_value, self.cells)) <= 3 * len(self.cells)
        varied = len(set(self.names)) > 1 or len(self.names) < 3
        return bool(self.names) and varied and 2 * sum(map(is_value, self.cells)) <= len(self.cells)

    @property
    def holds_whole_names(self) -> bool:
        return 2 * sum(" " in name for name in self.names) > len(self.names)

    @cached_property
    def looks_like_people(self) -> bool:
        return 2 * sum(map(is_person, self.names)) > len(self.cells)

    @property
    def capitalised(self) -> bool:
        """As names are, and answers such as « en attente » are not."""
        return 2 * sum(name[0].isupper() for name in self.names) > len(self.names)


Choice = tuple[Column, ...]  # The first name and the family name, or one column.


class WhichColumns(UserError):
    """The trainer has to choose the columns."""


def describe(choice: Choice) -> str:
    return " et ".join(map(str, choice))


def table(grid: Grid) -> tuple[int, list[Column]]:
    """The number of the row of headings, or 0, and the columns under it."""
    top = headings.heading_row(grid) or _unknown_headings(grid)
    titles = _titles(grid, top) if top else {}
    cells: dict[int, list[str]] = {number: [] for number in titles}
    for number, row in grid.items():
        for column, cell in row.items() if number > top else ():
            if len(cells.setdefault(column, [])) < SAMPLE:
                cells[column].append(cell)
    return top, [Column(n, titles.get(n, ""), tuple(cells[n])) for n in sorted(cells)[:MAX_COLUMNS]]


def _unknown_headings(grid: Grid) -> int:
    """A first row is one of headings, whatever its words, if it has text where the others have values."""
    rows = [(number, row) for number, row in grid.items() if len(row) > 1][:20]
    for column, cell in rows[0][1].items() if len(rows) > 1 else ():
        below = [row[column] for _, row in rows[1:] if column in row]
        if not is_value(cell) and (judge(cell).of_a_thing or (below and all(map(is_value, below)))):
            return 0 if headings.holds_data(rows[0][1].values()) else rows[0][0]
    return 0


def _titles(grid: Grid, top: int) -> dict[int, str]:
    """Headings that come twice take the words above them, as under « Enfant » and « Parent »."""
    own = grid[top]
    above = grid.get(top - 1, {})
    parts = [judge(title) for title in own.values() if judge(title).explicit]
    if len(set(parts)) == len(parts):
        return own
    titles = {}
    for column, title in own.items():
        group = above.get(max((n for n in above if n <= column), default=-1), title)
        titles[column] = title if group == title else f"{title} ({group})"
    return titles


def choose(columns: Sequence[Column]) -> Choice:
    """Raises `WhichColumns`, naming the candidates, where two are plausible."""
    filled = [column for column in columns if column.holds_names]
    if len(columns) == 1 and not columns[0].heading.of_someone_else:
        return (columns[0],)
    people = _people([c for c in filled if c.heading.part and not c.heading.of_a_thing])
    members = [choice for choice in people if not choice[0].heading.of_someone_else]
    unnamed = [c for c in filled if not (c.heading.part or c.heading.of_a_thing or c.heading.of_someone_else)]
    found = _likeliest(members)
    if len(found) > 1:
        raise WhichColumns(
            f"Plusieurs colonnes peuvent donner les membres : {', ou bien '.join(map(describe, found))}."
        )
    if found:
        only, *paired = found[0]
        others = [c for c in unnamed if c.capitalised or not found[0][0].capitalised]
        if not paired and not only.holds_whole_names and others:
            raise WhichColumns(
                f"La colonne {only} n'a pas le nom entier : va-t-elle avec {describe((*others,))} ?"
            )
        return found[0]
    if people:
        raise WhichColumns(
            f"Ces noms ne semblent pas être ceux des membres : {', '.join(map(describe, people))}."
        )
    if len(unnamed) == 1:
        return (unnamed[0],)
    if not (unnamed or filled):
        raise UserError("Cette liste ne contient aucun nom.")
    raise WhichColumns(
        "Il y a plusieurs colonnes, et rien ne dit laquelle est le prénom : "
        f"{', '.join(map(str, columns[:8]))}."
    )


def _people(columns: Sequence[Column]) -> list[Choice]:
    """The ways to read one person per row. Columns that have the same owner go together."""
    owners: dict[tuple[str, ...], list[Column]] = defaultdict(list)
    for column in columns:
        owners[column.heading.owner].append(column)
    people: list[Choice] = []
    halves: list[Column] = []
    for own in owners.values():
        firsts, families = (
            _preferred([c for c in own if c.heading.part == part]) for part in (FIRST, FAMILY)
        )
        wholes = _preferred([c for c in own if c.heading.part not in (FIRST, FAMILY)])
        if firsts and families:
            people += [(first, family) for first in firsts[:3] for family in families[:3]]
        elif firsts and wholes and not wholes[0].holds_whole_names:  # "First name" and "Name".
            people.append((firsts[0], wholes[0]))
        elif wholes:
            people += [(whole,) for whole in wholes]
        else:
            halves += firsts + families
    ours = [half for half in halves if not half.heading.of_someone_else]
    firsts = [half for half in ours if half.heading.part == FIRST]
    families = [
        half for half in ours if half not in firsts and (half.heading.plain or half.heading.of_a_member)
    ]
    if firsts and families:  # « Nom » and « Prénom de l'enfant ».
        people += [(first, family) for first in firsts[:3] for family in families[:3]]
        halves = [half for half in halves if half not in firsts + families]
    return people + [(half,) for half in halves]


def _preferred(columns: Sequence[Column]) -> list[Column]:
    """Of a name at birth and a name in use, the fullest, then the usual one. Twins are both kept."""

    def merit(column: Column) -> tuple[bool, bool, int]:
        full = len(column.cells) == max(len(other.cells) for other in columns)
        return full, column.heading.explicit, -column.heading.rank

    headings_kept = {column.heading for column in columns if merit(column) == max(map(merit, columns))}
    return [column for column in columns if column.heading in headings_kept]


def _likeliest(people: Sequence[Choice]) -> list[Choice]:
    def entire(choice: Choice) -> bool:
        return len(choice) == 2 or choice[0].holds_whole_names

    def plausible(choice: Choice) -> bool:
        heading = choice[0].heading
        if not heading.explicit:  # « Enfant », but not « Loisirs de l'enfant ».
            return choice[0].capitalised if heading.plain else choice[0].looks_like_people
        return heading.plain or heading.of_a_member or heading.part != FAMILY

    found = [choice for choice in people if plausible(choice)] or list(people)
    # Beside « Nom de l'élève », a bare « Nom » is a parent's; other owners stay in the running.
    if any(h.explicit and h.plain and h.owner and entire(c) for c in found for h in [c[0].heading]):
        found = [c for c in found if c[0].heading.owner and (c[0].heading.explicit or c[0].heading.plain)]
    # « Membre », beside the columns that it is made of, is no second candidate.
    pairs = [choice for choice in found if len(choice) == 2]
    return [choice for choice in found if not any(_repeats(choice, pair) for pair in pairs)]


def _repeats(choice: Choice, pair: Choice) -> bool:
    joined = (
        sorted(f"{first} {family}".casefold().split()) for first, family in zip(*(c.names for c in pair))
    )
    return len(choice) == 1 and [*joined] == [sorted(name.casefold().split()) for name in choice[0].names]
