"""Markdown, as far as a rule needs it. Anything else, HTML included, stays text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from gamelib.engine.french import fold, typeset

PARAGRAPH = "paragraph"
EXAMPLE = "example"
LIST = "list"
TABLE = "table"
PICTURE = "picture"
_MARKDOWN = MarkdownIt("zero").enable(["list", "table", "blockquote", "emphasis", "image"])


@dataclass(frozen=True)
class Run:
    text: str
    bold: bool = False


Line = tuple[Run, ...]


@dataclass(frozen=True)
class TextBlock:
    kind: str
    line: Line = ()  # A paragraph's words, or what a picture shows.
    items: tuple[tuple["TextBlock", ...], ...] = ()
    first: int = 0  # The number of a numbered list's first item.
    rows: tuple[tuple[Line, ...], ...] = ()  # The first holds the headings.
    file: str = ""

    @property
    def words(self) -> str:
        lines = [self.line, *(cell for row in self.rows for cell in row)]
        inner = (block.words for item in self.items for block in item)
        return " ".join(filter(None, [*("".join(run.text for run in line) for line in lines), *inner]))


@lru_cache(1024)
def blocks(text: str) -> tuple[TextBlock, ...]:
    return _blocks(SyntaxTreeNode(_MARKDOWN.parse(text)).children)


def plain(text: str) -> tuple[TextBlock, ...]:
    """A text in which no sign means anything."""
    return (TextBlock(PARAGRAPH, (Run(text),)),) if text else ()


def numbered(steps: Sequence[str]) -> tuple[TextBlock, ...]:
    return (TextBlock(LIST, items=tuple(map(plain, steps)), first=1),) if steps else ()


def pictures(found: Sequence[TextBlock]) -> Iterator[TextBlock]:
    for block in found:
        if block.kind == PICTURE:
            yield block
        for item in block.items:
            yield from pictures(item)


def _blocks(nodes: Sequence[SyntaxTreeNode], quoted: bool = False) -> tuple[TextBlock, ...]:
    found: list[TextBlock] = []
    for node in nodes:
        if node.type == "blockquote":
            found += _blocks(node.children, quoted=True)
        elif node.type.endswith("_list"):
            first = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else 0
            found.append(
                TextBlock(LIST, items=tuple(_blocks(item.children) for item in node.children), first=first)
            )
        else:
            found += [*_words(node, quoted), *map(_picture, (n for n in node.walk() if n.type == "image"))]
    return tuple(found)


def _words(node: SyntaxTreeNode, quoted: bool) -> list[TextBlock]:
    if node.type == "table":
        rows = (row for part in node.children for row in part.children)
        return [TextBlock(TABLE, rows=tuple(tuple(map(_line, row.children)) for row in rows))]
    line = _line(node)
    if not line:
        return []
    return [TextBlock(EXAMPLE if quoted or re.match(r"exemples?\b", fold(line[0].text)) else PARAGRAPH, line)]


def _picture(node: SyntaxTreeNode) -> TextBlock:
    return TextBlock(PICTURE, (Run(typeset(node.content)),), file=unquote(str(node.attrs["src"])))


def _line(node: SyntaxTreeNode) -> Line:
    runs: list[Run] = []
    for text, bold in _runs(node, False):
        text = re.sub(r"[ \t\n]+", " ", text)
        if runs and runs[-1].bold == bold:
            text = runs.pop().text + text
        runs += [Run(text, bold)] if text else []
    return (
        tuple(Run(typeset(run.text), run.bold) for run in runs) if any(r.text.strip() for r in runs) else ()
    )


def _runs(node: SyntaxTreeNode, bold: bool) -> Iterator[tuple[str, bool]]:
    if node.type == "text":
        yield node.content, bold
    elif node.type != "image":
        # Only ** means something: the signs of « 2*3*4 » or « _ » are the writer's own.
        signs = node.markup if node.type in ("em", "strong") and node.markup != "**" else ""
        yield signs, bold
        for child in node.children:
            yield from _runs(child, bold or node.markup == "**")
        yield signs, bold
