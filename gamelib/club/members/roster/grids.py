"""A text file as rows of cells."""

import csv
import io
import re
import unicodedata

from gamelib.engine import UserError
from gamelib.engine.errors import check_size

from .headings import heading_row, weight

Row = dict[int, str]  # The cells that hold something, by column, from 0.
Grid = dict[int, Row]  # The rows that hold something, by the number that users see.
MAX_ROWS = 20_000
_WHOLE_LINE = "\x1f"


def tidy(cell: object) -> str:
    from ftfy import fix_encoding  # Slow to import, and most commands read no name.

    text = str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
    text = fix_encoding(text)  # « ZoÃ© »: UTF-8 that Excel opened as Windows-1252.
    text = re.sub("[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060\xad]|\x1b\\[[0-9;]*m|\\*\\*", "", text)
    return " ".join(unicodedata.normalize("NFC", re.sub("[\x00-\x1f\x7f-\x9f]", " ", text)).split())


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise UserError(f"Ce fichier est trop long : la limite est de {MAX_ROWS} lignes remplies.")


def text_grid(text: str) -> Grid:
    """Cut by the separator that finds headings, or else that cuts the most rows."""
    check_size(len(text))
    text = re.sub(r"(?i)\A\"?sep=.\"?(?=\n)", "", text)
    check_rows(len(re.findall(r"(?m)^[\t ;,|]*[^\s;,|]", text)))
    cuts = {sign: _cut(text, sign) for sign in "\t;,|" if sign in text}
    best = max(cuts, key=lambda sign: _fit(cuts[sign][0]), default=None)
    if best is None or (best == "," and _commas_are_in_names(cuts[best][0])):
        grid, fault = _cut(text, _WHOLE_LINE)
    else:
        grid, fault = cuts[best]
    if fault:
        raise UserError(f"Ligne {fault} : un guillemet est mal refermé, ou une cellule est démesurée.")
    if len(grid) == 1 and not heading_row(grid):
        (row,) = grid.values()
        if all(" " in cell for cell in row.values()):  # « Zoé Martin, Léo Durand », all on one line.
            return {number: {0: cell} for number, cell in enumerate(row.values(), 1)}
    return grid


def _cut(text: str, separator: str) -> tuple[Grid, int]:
    """The rows, and the number of the one that could not be read, if any."""
    # Spaces around a quoted cell are harmless; a quote left open is not.
    tight = re.sub(rf'" +(?=[{separator}\n]|\Z)', '"', text)
    reader = csv.reader(io.StringIO(tight), delimiter=separator, skipinitialspace=True, strict=True)
    grid: Grid = {}
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            row = {column: value for column, cell in enumerate(cells) if cell and (value := tidy(cell))}
            if row:
                grid[number] = row
    except csv.Error:
        return grid, number + 1
    return grid, 0


def _fit(grid: Grid) -> tuple[bool, int, int]:
    top = heading_row(grid)
    return top > 0 and len(grid[top]) > 1, sum(len(row) > 1 for row in grid.values()), len(grid)


def _commas_are_in_names(grid: Grid) -> bool:
    """As in « Morel, Léa » under a single heading, or on a few lines of a plain list."""
    if not any(len(row) > 1 for row in grid.values()) or any(0 not in row for row in grid.values()):
        return False
    top = heading_row(grid)
    if top and (len(grid[top]) == 1 or weight(grid[top])[0] > 1):
        return len(grid[top]) == 1
    return 2 * sum(len(row) > 1 for row in grid.values()) <= len(grid)
