"""A PDF. pdfplumber gives its lines and its ruled tables; this puts them in the order of reading."""

import io
import logging
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, groupby, takewhile
from statistics import median

import pdfplumber
from pdfminer.layout import LTChar, LTContainer, LTCurve, LTImage, LTItem, LTPage, LTTextLine
from pdfplumber.page import Page

from gamelib.engine import UserError

from ..lines import BULLET
from .source import STRUCK, Source

MAX_PAGES = 60
LAYOUT = {"boxes_flow": None, "all_texts": True, "char_margin": 1.5}
LONGEST_CELL = 40  # Words. A longer one is a framed column.
MARGIN = 0.12  # Of a page's height, at its top and its bottom.
PAGE_NUMBER = re.compile(r"(?i)[-– ]*(p\.|page)? *\d{1,2}( *(/|sur|de) *\d{1,2})?[-– ]*")
PROSE = 4  # Words on a line. A table's cells have fewer.
SLACK = 3  # Points.
Box = tuple[float, float, float, float]  # Left, top, right, bottom.
LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\xad": "-"})


@dataclass(frozen=True)
class Line:
    text: str
    left: float
    right: float
    height: float  # Of its baseline, from the foot of the page.
    size: float
    bold: bool


def read(data: bytes) -> Source:
    logging.getLogger("pdfminer").setLevel(logging.CRITICAL)  # It remarks in English on what it mends.
    source = Source()
    with pdfplumber.open(io.BytesIO(data), laparams=LAYOUT) as file:
        source.pages = len(file.pages)
        if source.pages > MAX_PAGES:
            raise UserError(f"Ce PDF est trop long pour une fiche : {MAX_PAGES} pages au plus.")
        lines = [_with_tables(page, source) for page in file.pages]
        pages = [page.layout for page in file.pages]
    source.left_out += [f"La page {n}, qui n'a pas de texte" for n, on in enumerate(lines, 1) if not on]
    if any(isinstance(part, LTImage) for page in pages for part in _parts(page)):
        source.left_out.append("Les images du PDF")
    bodies = _without_margins(pages, lines, source)
    source.text = _written([row for body in bodies for row in _in_order(body)])
    return source


def _parts(item: LTItem) -> Iterator[LTItem]:
    yield item
    for part in item if isinstance(item, LTContainer) else ():
        yield from _parts(part)


def _lines(page: LTPage, source: Source) -> tuple[list[Line], set[object]]:
    """Without their struck letters, whose places come second."""
    struck: set[object] = set()
    strokes = [part for part in _parts(page) if isinstance(part, LTCurve) and part.height < 2]
    found = []
    for line in (part for part in _parts(page) if isinstance(part, LTTextLine)):
        across = [stroke for stroke in strokes if line.y0 < stroke.y0 < line.y1]
        text = ""
        for is_struck, run in groupby(line, partial(_is_struck, across)):
            parts = [*run]
            words = "".join(part.get_text() for part in parts).translate(LIGATURES)
            if is_struck:
                struck |= {part.matrix for part in parts if isinstance(part, LTChar)}
                source.leave_out(STRUCK, words)
            else:
                text += words
        letters = [one for one in line if isinstance(one, LTChar) and one.get_text().strip()]
        if letters and text.strip():
            lead = len([*takewhile(lambda one: re.search("(?i)bold|black|heavy", one.fontname), letters)])
            bold = lead == len(letters)
            size = median(letter.size for letter in letters)
            words = " ".join(re.sub(r"\(cid:\d+\)", "•", text).split())
            if lead > 1 and not bold:  # A heading may run into its paragraph.
                words = re.sub(rf"^(\S ?){{{lead - 1}}}[.:](?= )", r"**\g<0>**", words)
            found.append(Line(words, letters[0].x0, letters[-1].x1, letters[0].matrix[5], size, bold))
    return found, struck


def _is_struck(strokes: list[LTCurve], letter: object) -> bool:
    return isinstance(letter, LTChar) and any(
        one.x0 < (letter.x0 + letter.x1) / 2 < one.x1
        and 0.1 < (one.y0 - letter.matrix[5]) / letter.size < 0.5
        for one in strokes
    )


def _with_tables(page: Page, source: Source) -> list[Line]:
    """A ruled table gives one line a row, in which a merged cell is repeated."""
    lines, struck = _lines(page.layout, source)
    for table in page.filter(lambda part: part.get("matrix") not in struck).find_tables():
        cells = chain.from_iterable(map(zip, (row.cells for row in table.rows), table.extract()))
        texts = {cell: " ".join(words.split()) for cell, words in cells if cell and words}
        columns = sorted({cell[0] for cell in texts})
        tops = sorted({cell[1] for cell in texts})
        left, top, right, bottom = table.bbox
        inside = [
            one for one in lines if left <= one.left < right and top < page.height - one.height < bottom
        ]
        is_a_grid = inside and columns[1:] and tops[1:]
        if is_a_grid and all(text.count(" ") < LONGEST_CELL for text in texts.values()):
            lines = [line for line in lines if line not in inside]
            for y in tops:
                row = f"| {' | '.join(_cell_at(x, y, texts) for x in columns)} |"
                lines.append(
                    replace(inside[0], text=row, right=right - SLACK, height=page.height - y - SLACK)
                )
    return lines


def _cell_at(x: float, y: float, texts: dict[Box, str]) -> str:
    return next((text for box, text in texts.items() if box[0] <= x < box[2] and box[1] <= y < box[3]), "")


def _without_margins(pages: list[LTPage], lines: list[list[Line]], source: Source) -> list[list[Line]]:
    """A running header comes back at the same height on another page, whatever its numbers."""

    def likeness(line: Line) -> tuple[str, int]:
        return re.sub(r"\d+", "", line.text), round(line.height / SLACK)

    seen = Counter(same for page in lines for same in {*map(likeness, page)})
    heights = {height for (words, height), count in seen.items() if count > 1 and len(words.strip()) > 4}
    usual = median([line.size for page in lines for line in page for _ in line.text] or [0])
    bodies = []
    for page, on in zip(pages, lines):
        running = []
        for line in (line for line in on if not MARGIN < line.height / page.height < 1 - MARGIN):
            neighbours = [other for other in on if SLACK < abs(other.height - line.height) < 2 * usual]
            is_small_print = line.size < 0.95 * usual or re.search(r"(?i)\bpage \d", line.text)
            is_apart = (is_small_print or PAGE_NUMBER.fullmatch(line.text)) and not neighbours
            # By its height alone, since left and right pages may have different headers.
            if is_apart or (likeness(line)[1] in heights and not line.text.isdecimal()):
                running.append(line)
        source.margins += [line.text for line in running]
        bodies.append([line for line in on if line not in running])
    return bodies


def _is_prose(lines: list[Line]) -> bool:
    """Of a column: a sentence runs from one of its lines to the next, or fills most of them."""
    long = [line for line in lines if len(line.text.split()) >= PROSE]
    return len(long) > 1 and (2 * len(long) > len(lines) or any(line.text[0].islower() for line in lines))


def _crosses(gutter: float, line: Line) -> bool:
    return line.left < gutter < line.right


def _in_order(lines: list[Line]) -> list[Line]:
    """What crosses a gutter cuts the page into bands. In each, one column comes whole before the next."""
    lines = sorted(lines, key=lambda line: -line.height)
    gutters = {round(line.left) - SLACK for line in lines}
    for gutter in sorted(gutters, key=lambda x: (sum(_crosses(x, line) for line in lines), -x)):
        bands = [[*band] for _, band in groupby(lines, partial(_crosses, gutter))]
        sides = [
            ([line for line in band if line.left < gutter], [line for line in band if line.left >= gutter])
            for band in bands
        ]
        if any(_is_prose(left) and _is_prose(right) for left, right in sides):
            return [row for band, both in zip(bands, sides) for part in _cut(band, *both) for row in part]
    return _rows(lines)


def _cut(band: list[Line], left: list[Line], right: list[Line]) -> list[list[Line]]:
    if not (left and right):
        return [_in_order(band)]
    if not (_is_prose(left) or _is_prose(right)):
        return [_rows(band)]
    # A heading under both columns belongs to the band below.
    below = [line for line in left[-1:] if line.bold and line.height < right[-1].height]
    return [_in_order(left[: len(left) - len(below)]), _in_order(right), below]


def _are_aligned(one: Line, other: Line) -> bool:
    left = one.left - other.left
    right = one.right - other.right
    return min(abs(left), abs(right), abs(left + right) / 2) < SLACK


def _cells(row: list[Line], heads: list[Line]) -> list[str]:
    """Each piece under its own heading, so that none slides into an empty cell. Nothing if one has none."""
    cells = [next((piece.text for piece in row if _are_aligned(piece, head)), "") for head in heads]
    return cells if any(cells[1:]) and len([*filter(None, cells)]) == len(row) else []


def _rows(lines: list[Line]) -> list[Line]:
    """Pieces at one height make one line, or a table's row if they line up with those of the next."""
    rows: list[list[Line]] = []
    for line in lines:
        if rows and rows[-1][0].height - line.height < line.size / 2:
            rows[-1] = sorted([*rows[-1], line], key=lambda piece: piece.left)
        else:
            rows.append([line])
    joined = []
    heads: list[Line] = []
    for row, below in zip(rows, [*rows[1:], []]):
        if not _cells(row, heads):
            is_an_item = BULLET.match(f"{row[0].text} x") and len(row[0].text) < 4
            heads = row if _cells(below, row) and not is_an_item else []
        cells = _cells(row, heads)
        text = f"| {' | '.join(cells)} |" if cells else " ".join(piece.text for piece in row)
        joined.append(replace(max(row, key=lambda piece: len(piece.text)), text=text, left=row[0].left))
    return joined


def _written(lines: list[Line]) -> str:
    """Larger letters make a heading, and a gap ends a paragraph."""
    if not lines:
        return ""
    usual = median(line.size for line in lines for _ in line.text)
    largest = max(line.size for line in lines)
    text = ""
    margin = lines[0].left
    for before, line in zip([lines[0], *lines], lines):
        is_a_row = line.text.startswith("|")
        drop = before.height - line.height
        if drop < 0 or line.left < margin or line.left > margin + 6 * usual:
            margin = line.left
        if line.size > 1.12 * usual and not is_a_row:
            runs_on = text and before.size == line.size and 0 < drop < 1.5 * line.size
            level = "#" if line.size == largest else "##"
            text += f" {line.text}" if runs_on else f"\n\n{level} {line.text}"
        else:
            is_bold = line.bold and not re.search(r"[.,|]$|^[a-zà-ÿ]", line.text)
            indent = " " * round((line.left - margin) / usual * 2)
            text += "\n\n" if drop > 1.9 * usual and not is_a_row else "\n"
            text += f"**{line.text}**" if is_bold else indent + line.text
    return text
