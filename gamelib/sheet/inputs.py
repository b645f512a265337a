"""One thing that someone types: a key of a sheet, a box of a panel's form, a control at the club's desk."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from typing import Any

from gamelib.engine import UserError
from gamelib.engine.french import fold, quote

from .prose import tidied


class Kind(Enum):
    LINE = auto()
    TEXT = auto()  # A few sentences.
    RICH = auto()  # With lists, tables and pictures.
    VERBATIM = auto()  # Kept as it was typed, with no typography.
    LINES = auto()
    NUMBER = auto()
    COUNT = auto()  # A number that a form never leaves empty.
    NUMBERS = auto()
    DATE = auto()
    FLAG = auto()
    PICTURE = auto()  # A file's name.
    SPOTS = auto()  # On a picture: a line each, across then down, in hundredths.
    ADDRESS = auto()  # On the web.
    TEXTS_BY_NAME = auto()


@dataclass(frozen=True)
class Input:
    name: str
    label: str
    kind: Kind = Kind.LINE
    required: bool = False
    hint: str = ""
    choices: Mapping[Any, str] | None = None  # Each value, with its words.
    among: str = ""  # In a sheet, its choices are the ids of the entries of this name.
    hidden: bool = False  # A form does not show it.

    def shown(self, value: Any) -> str:
        """A stored value, as a control holds it."""
        if value is None:
            return ""
        if isinstance(value, bool):
            return "oui" if value else "non"
        if isinstance(value, date):
            return f"{value:%d/%m/%Y}"
        if isinstance(value, list):
            return "\n".join(map(str, value))
        if self.kind in (Kind.VERBATIM, Kind.PICTURE):
            return str(value)
        return tidied(str(value)) if self.kind is Kind.RICH else " ".join(str(value).split())

    def read(self, typed: str) -> Any:
        """The value to store; None if nothing was typed."""
        typed = typed.strip()
        if not typed:
            if self.required:
                raise UserError(f"{'À choisir :' if self.choices else 'Il manque'} {quote(self.label)}.")
            return None
        if self.kind in (Kind.LINES, Kind.SPOTS):
            return [line.strip() for line in typed.split("\n") if line.strip()]
        if self.kind is Kind.ADDRESS and re.fullmatch(r"[\w-]+(\.[\w-]+)+(/\S*)?", typed):
            return f"https://{typed}"
        if self.kind not in (Kind.NUMBER, Kind.DATE):
            return typed
        value = as_number(typed) if self.kind is Kind.NUMBER else as_date(typed)
        if value is None:
            wanted = "un nombre" if self.kind is Kind.NUMBER else "une date, comme 31/01/2027"
            raise UserError(f"{self.label} : écrivez {wanted}.")
        return value


def as_number(typed: str) -> int | None:
    found = re.fullmatch(r"(\d{1,6})( ans?)?", fold(typed))
    return int(found[1]) if found else None


def as_date(typed: str) -> date | None:
    """The day first, as in France, or else the year."""
    found = re.fullmatch(r"(\d\d?)[/.-](\d\d?)[/.-](\d{4})|(\d{4})[/.-](\d\d?)[/.-](\d\d?)", fold(typed))
    if found:
        with suppress(ValueError):
            return date(*map(int, found.group(3, 2, 1) if found[1] else found.group(4, 5, 6)))
    return None
