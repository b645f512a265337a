"""Cutting a text into screenfuls. Sentences, items and rows stay whole."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from gamelib.engine.french import slug

from .text import LIST, PICTURE, TABLE, Line, Run, TextBlock

MOST_ROWS = 6
LEAD_IN = 3  # Words. So short an opening names what follows, and stays with it.
_BREAK = re.compile(r"(?<=[.!?]) +(?=[^\Wa-zà-ÿ]|«)")


@dataclass(frozen=True)
class Screenful:
    blocks: tuple[TextBlock, ...] = ()
    picture: TextBlock | None = None

    @property
    def words(self) -> str:
        return " ".join(block.words for block in self.blocks)


def size(text: str) -> int:
    return len(text.split(" "))


def sentences(line: Line) -> Iterator[Line]:
    current: list[Run] = []
    for run in line:
        first, *others = _BREAK.split(run.text)
        current.append(replace(run, text=first))
        for text in others:
            yield tuple(current)
            current = [replace(run, text=text)]
    yield tuple(current)


def _pieces(block: TextBlock) -> Iterator[TextBlock]:
    if block.kind == LIST:
        for n, item in enumerate(block.items):
            yield replace(block, items=(item,), first=block.first and block.first + n)
    elif block.kind == TABLE:
        for start in range(1, max(len(block.rows), 2), MOST_ROWS):
            yield replace(block, rows=(block.rows[0], *block.rows[start : start + MOST_ROWS]))
    else:
        first, *rest = (replace(block, line=sentence) for sentence in sentences(block.line))
        if rest and size(first.words) <= LEAD_IN:
            first = _joined(first, rest.pop(0))
        yield from (first, *rest)


def beyond(text: Sequence[TextBlock], steps: Sequence[str]) -> list[TextBlock]:
    """The sentences and items that say more than these steps do."""
    told = set(slug(" ".join(steps)).split("-"))
    left = []
    for piece in (piece for block in text for piece in _pieces(block)) if steps else ():
        words = [word for word in slug(piece.words).split("-") if len(word) > 3]
        if piece.kind == PICTURE or not (piece.words.endswith(":") or 3 * len({*words} - told) < len(words)):
            left.append(piece)
    return left if steps else [*text]


def _joined(block: TextBlock, piece: TextBlock) -> TextBlock:
    if block.kind == LIST:
        return replace(block, items=block.items + piece.items)
    return replace(block, line=(*block.line, Run(" "), *piece.line))


def screenfuls(blocks: Sequence[TextBlock], most_words: int) -> list[Screenful]:
    """A picture goes beside the words before it. Words that end on a colon stay with what they announce."""
    found = [Screenful()]
    for block in blocks:
        if block.kind == PICTURE:
            found[-1:] = (
                [found[-1], Screenful((), block)]
                if found[-1].picture
                else [replace(found[-1], picture=block)]
            )
            continue
        pieces = [*_pieces(block)]
        for n, piece in enumerate(pieces):
            last = found[-1]
            # A block's last few words are not left alone on a screen.
            straggler = n and n == len(pieces) - 1 and size(piece.words) <= most_words // 4
            room = (straggler or size(f"{last.words} {piece.words}") <= most_words) and TABLE not in (
                b.kind for b in last.blocks
            )
            if last.blocks and not (room or last.words.endswith(":")):
                found.append(Screenful((piece,)))
            elif n and last.blocks:
                found[-1] = replace(last, blocks=(*last.blocks[:-1], _joined(last.blocks[-1], piece)))
            else:
                found[-1] = replace(last, blocks=(*last.blocks, piece))
    return found
