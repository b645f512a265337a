"""A spreadsheet's sheets as rows of cells. Its limits count for the whole workbook."""

import io
import re
import zipfile
import zlib
from xml.etree import ElementTree

from gamelib.engine import UserError
from gamelib.engine.errors import check_size

from .grids import Grid, check_rows, tidy

MAX_UNPACKED = 20_000_000
MAX_CELLS = 2_000_000
Merge = tuple[tuple[int, int], tuple[int, int]]  # Its first and last cell, as (row, column) from 0.
_UNREADABLE = (
    "Ce fichier n'est pas un classeur, ou il est abîmé, ou protégé par un mot de passe. "
    "Enregistrez la liste en xlsx ou en CSV."
)
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_CELL = re.compile(rb'<(?:\w+:)?c\s[^<>]*?\br=["\']([A-Z]{1,3})(\d{1,9})["\'][^<>]*(?<!/)>')


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def _check_span(cells: int) -> None:
    if cells > MAX_CELLS:
        raise UserError(
            "Ce classeur est trop grand, ou a des cellules remplies très loin du tableau : la limite est de "
            "2 millions de cellules, toutes feuilles comprises. Copiez la liste dans un classeur neuf."
        )


def workbook_grids(data: bytes) -> dict[str, Grid]:
    """The visible sheets that hold something, by name. A chart is no sheet."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    grids = {}
    cells = 0
    try:
        merges = _survey(data) if data.startswith(b"PK") else {}
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in book.sheets_metadata:
            if (about.typ, about.visible) != (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
                continue
            sheet = book.get_sheet_by_name(about.name)
            cells += sheet.height * sheet.width
            _check_span(cells)
            top, left = sheet.start or (0, 0)
            grid: Grid = {}
            for number, values in enumerate(sheet.to_python(), top + 1):
                row = {n: text for n, cell in enumerate(values, left) if cell != "" and (text := tidy(cell))}
                if row:
                    grid[number] = row
            for (first, column), (last, _) in sheet.merged_cell_ranges or merges.get(about.name, []):
                cells += last - first
                _check_span(cells)
                _fill_down(grid, column, range(first + 1, last + 2))
            if grid:
                grids[about.name] = grid
            check_rows(sum(map(len, grids.values())))
    except UserError:
        raise
    # The file is in memory, so even an OSError is about its content.
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        SyntaxError,
        RuntimeError,
        EOFError,
        OSError,
        ValueError,
    ):
        raise UserError(_UNREADABLE) from None
    return grids


def _fill_down(grid: Grid, column: int, numbers: range) -> None:
    """A cell merged over several rows, such as a family's name, belongs to each."""
    value = grid.get(numbers.start, {}).get(column)
    if value:
        for number in numbers:
            if number in grid:
                grid[number] = dict(sorted((grid[number] | {column: value}).items()))


def column_number(letters: str) -> int:
    """From 0."""
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters))) - 1


def column_letters(number: int) -> str:
    return (column_letters(number // 26 - 1) if number >= 26 else "") + chr(65 + number % 26)


def _survey(data: bytes) -> dict[str, list[Merge]]:
    """A small file can unpack to a huge one, or span a huge grid, which calamine would hold in memory.

    Gives the merged cells of an ods file, which calamine does not read.
    """
    merges: dict[str, list[Merge]] = {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_size(sum(entry.file_size for entry in archive.infolist()), MAX_UNPACKED)
        cells = 0
        for name in archive.namelist():
            if name.startswith("xl/worksheets/") and (found := _CELL.findall(archive.read(name))):
                width = max(column_number(column.decode()) for column in {column for column, _ in found}) + 1
                cells += width * max(int(row) for _, row in found)
                _check_span(cells)
            elif name == "content.xml":
                for table in ElementTree.fromstring(archive.read(name)).iter(f"{_TABLE}table"):
                    span, merges[table.get(f"{_TABLE}name", "")] = _survey_table(table)
                    cells += span
                    _check_span(cells)
    return merges


def _survey_table(table: ElementTree.Element) -> tuple[int, list[Merge]]:
    """Empty rows and columns after the last value are free: calamine drops them."""
    height = width = top = 0
    merges = []
    for row in table.iter(f"{_TABLE}table-row"):
        rows = int(row.get(f"{_TABLE}number-rows-repeated", 1))
        left = 0
        for cell in row:
            columns = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
            if len(cell) or any(name.endswith("}value-type") for name in cell.attrib):
                height = top + rows
                width = max(width, left + columns)
                spanned = int(cell.get(f"{_TABLE}number-rows-spanned", 1))
                if spanned > 1:
                    merges.append(((top, left), (top + spanned - 1, left)))
            left += columns
        top += rows
    return height * width, merges
