"""Changing a club's TOML files as a person would: comments and order stay, and a bad edit is not written.

tomlkit changes the keys that were typed, a `Shelf` with that draft must load, and only then does the store
write. A preview is the same steps without the last.
"""

import json
import tomllib
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import Table as Section

from gamelib.engine import UserError
from gamelib.engine.errors import check_size
from gamelib.engine.french import fold
from gamelib.games import Shelf
from gamelib.sheet.files import read_text
from gamelib.sheet.mending import mended
from gamelib.sheet.tables import TomlTable

from .club import Club

Edit = Callable[[str], str]  # From a file's text to its new text.
Place = Sequence[str | int]  # Names, from the top of the file; a number picks one of a [[list]].
LONG = 90  # Letters. A longer text or list takes several lines.
BLANK = "version = 1\n"
_MARK = "\0"


def item(value: Any) -> Any:
    if isinstance(value, str) and "\n" in value:
        return tomlkit.string(value, multiline=True)
    if isinstance(value, list) and len(str(value)) > LONG:
        return tomlkit.array(json.dumps(value, ensure_ascii=False)).multiline(True)
    return value


def _named(section: Any, name: str) -> str:
    """As the file spells it."""
    return next((key for key in section if fold(key) == fold(name)), name)


def _tail(section: Any) -> list[Any]:
    """Takes off the comments and blank lines that end a section: they introduce the next."""
    while not isinstance(section, Section) or section.is_super_table():
        inner = [*(section if isinstance(section, list) else section.values())]
        if not inner or not isinstance(inner[-1], dict | list) or isinstance(inner[-1], tomlkit.items.Array):
            return []
        section = inner[-1]
    body = section.value.body
    tail: list[Any] = []
    while body and body[-1][0] is None:
        tail.insert(0, body.pop()[1])
    return tail


def _reach(document: Any, place: Place) -> tuple[Any, list[Any]]:
    """The section, made if need be, and what must go back at its end."""
    section = document
    tail: list[Any] = []
    for step, following in zip(place, [*place[1:], None]):
        step = _named(section, step) if isinstance(step, str) else step
        if step not in (section if isinstance(step, str) else range(len(section))):
            tail += _tail(section) if section is not document else []
            if isinstance(step, int):
                added = tomlkit.table()
                section.append(added)
                added.trivia.indent = "\n"
            else:
                section[step] = (
                    tomlkit.aot() if isinstance(following, int) else tomlkit.table(following is not None)
                )
        section = section[step]
    return section, tail or (_tail(section) if place else [])


def setting(place: Place, values: Mapping[str, Any]) -> Edit:
    """A value of None takes its line away."""

    def edit(text: str) -> str:
        document = tomlkit.parse(text)
        section, tail = _reach(document, place)
        for key, value in values.items():
            if value is not None:
                section[_named(section, key)] = item(value)
            else:
                section.pop(_named(section, key), None)
        for trivia in tail:
            section.append(None, trivia)
        return tomlkit.dumps(document)

    return edit


def chained(*edits: Edit) -> Edit:
    return lambda text: reduce(lambda edited, edit: edit(edited), edits, text)


def _span(text: str, place: Place) -> tuple[int, int]:
    """Where a section's own lines start and end. tomlkit would take the comments after it too."""
    document = tomlkit.parse(text)
    section, _ = _reach(document, place)
    section.trivia.indent += _MARK
    start = tomlkit.dumps(document).index(_MARK)
    return start, text.index("\n", start) + 1 + len(section.as_string())


def removing(place: Place) -> Edit:
    def edit(text: str) -> str:
        text = text.removesuffix("\n") + "\n"
        start, end = _span(text, place)
        return text[:start] + text[end:].lstrip("\n")

    return edit


def swapping(one: Place, other: Place) -> Edit:
    def edit(text: str) -> str:
        text = text.removesuffix("\n") + "\n"
        (a, b), (c, d) = sorted(_span(text, place) for place in (one, other))
        return text[:a] + text[c:d] + text[b:c] + text[a:b] + text[d:]

    return edit


def moving_up(place: Place, before: Place) -> Edit:
    def edit(text: str) -> str:
        start, end = _span(text, place)
        target, _ = _span(text, before)
        between = text[target:start].rstrip("\n")
        return f"{text[:target]}{text[start:end]}\n{between}\n{text[end:]}"

    return edit


def _edited(path: Path, edit: Edit) -> str:
    if path.exists():
        TomlTable.read(path)  # If it is unreadable, that is the thing to say.
    return edit(mended(read_text(path)) if path.exists() else BLANK)


def as_if(club: Club, path: Path, edit: Edit) -> Shelf:
    """The club's games as they would be."""
    return Shelf(club.folder, {path: tomllib.loads(_edited(path, edit))})


@dataclass(frozen=True)
class Change:
    path: Path
    before: bytes
    after: bytes

    def undo(self, club: Club) -> None:
        with club.store.locked():
            if self.path.read_bytes() != self.after:
                raise UserError("Il y a eu d'autres changements depuis : rien n'a été annulé.")
            club.store.write(self.path, self.before)


def save(
    club: Club, path: Path, edit: Edit, check: Callable[[Shelf], object], removes: bool = False
) -> Change | None:
    """The file is read again under the lock, so an edit made elsewhere meanwhile is kept."""
    with club.store.locked():
        text = _edited(path, edit)
        check(Shelf(club.folder, {path: tomllib.loads(text)}))
        before = path.read_bytes() if path.exists() else BLANK.encode()
        after = (text.replace("\n", "\r\n") if b"\r\n" in before else text).encode(errors="replace")
        if after == before:
            return None
        check_size(len(after))
        club.store.write(path, after, for_good=removes)
        with suppress(OSError):
            club.store.keep(path)  # The version to go back to, if a hand spoils the file.
    return Change(path, before, after)
