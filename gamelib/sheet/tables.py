"""Reading a TOML file that a volunteer edits: each mistake names the file, the place and the fix."""

import re
import tomllib
from collections.abc import Collection
from datetime import date
from pathlib import Path
from typing import Any, TypeVar

from gamelib.engine.errors import UserError
from gamelib.engine.french import fold, quote, slug, suggest, typeset

from .files import read_text, visible
from .inputs import as_date, as_number
from .mending import TRUTH, advice, mended
from .prose import tidied

T = TypeVar("T")
# In letters. Laying out a page takes time that grows with the square of either.
LONGEST_WORD = 1000
LONGEST_LINE = 5000
_FORMS: dict[type, str] = {
    str: 'un texte entre guillemets, comme "ceci"',
    int: "un nombre entier",
    bool: "oui ou non",
    list: 'une liste entre crochets, comme ["un", "deux"]',
    dict: "une rubrique, comme [nom]",
    date: "une date qui existe, avec son année, comme 31/01/2027",
}


class FileError(UserError):
    """In a file. Its `cause` is for whoever fills a form, and has no file in front of them."""

    def __init__(self, path: Path, place: str, cause: object) -> None:
        super().__init__(f"{path}, {place} : {cause}" if place else f"{path} : {cause}")
        self.path = path
        self.cause = typeset(str(cause))


def _as_meant(value: object, kind: type) -> object:
    """A value written in another form, which can mean only one thing; or else the value itself."""
    meant: dict[type, object] = {str: str(value)} if type(value) is int else {}
    if isinstance(value, str):
        meant = {
            int: as_number(value),
            date: as_date(value),
            bool: TRUTH.get(fold(value)),
            list: [value] if value else [],
        }
    return value if meant.get(kind) is None else meant[kind]


def saved_as(path: Path) -> Path:
    """The file, or the one that Notepad or TextEdit named `fr.toml.txt`."""
    if path.exists():
        return path
    names = (path.name, f"{path.name}.txt", f"{path.name}.toml")
    return next((found for found in visible(path.parent, "*.*") if found.name.lower() in names), path)


class TomlTable:
    def __init__(self, values: dict[str, Any], path: Path, place: str = "") -> None:
        self.values = values
        self.path = path
        self.place = place

    @classmethod
    def read(cls, path: Path) -> "TomlTable":
        try:
            text = read_text(path)
            if text.startswith("{\\rtf"):
                raise UserError(
                    "ce fichier est au format RTF. Dans TextEdit, choisissez « Convertir au format Texte »."
                )
            table = cls(tomllib.loads(mended(text)), path)
        except tomllib.TOMLDecodeError as error:
            line = re.search(r"line (\d+)", str(error))
            if not line:
                raise FileError(
                    path, "fin du fichier", advice(str(error), text.strip().split("\n")[-1], True)
                ) from None
            cause = advice(str(error), text.split("\n")[int(line[1]) - 1])
            raise FileError(path, f"ligne {line[1]}", cause) from None
        except UserError as error:
            raise FileError(path, "", error) from None
        except (RecursionError, ValueError):
            raise FileError(
                path, "", "un nombre est démesuré, ou des crochets sont trop imbriqués."
            ) from None
        if table.get("version", int, 1) != 1:
            raise table.error("ce fichier vient d'une version plus récente. Mettez le programme à jour.")
        return table

    def error(self, cause: object) -> UserError:
        return FileError(self.path, self.place or "début du fichier", cause)

    def only(self, known: Collection[str]) -> None:
        """From here on, its names are spelt as `known` spells them, whatever their case and accents."""
        meant = {slug(name): name for name in known}
        spelt: dict[str, Any] = {}
        for key, value in self.values.items():
            name = key if key in known else meant.get(slug(key))
            if name is None:
                raise self.error(f"nom inconnu {quote(key)} : {suggest(key, known)}")
            if name in spelt and not (
                type(value) is type(spelt[name]) is dict and not value.keys() & spelt[name]
            ):
                raise self.error(f"{quote(name)} est écrit deux fois, de deux façons. N'en gardez qu'une.")
            spelt[name] = spelt[name] | value if name in spelt else value
        if [*spelt] != [*self.values]:
            self.values.clear()
            self.values.update(spelt)

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        value = _as_meant(self.values.get(key, default), kind)
        if value is None or (default is None and value in ("", [])):
            raise self.error(f"il manque {quote(key)}. Ajoutez {key} = suivi de sa valeur, {_FORMS[kind]}.")
        if not isinstance(value, kind) or type(value) is not kind:
            raise self.error(f"{quote(key)} doit être {_FORMS[kind]}.")
        return value

    def text(self, key: str, default: str | None = None) -> str:
        return self._line(key, self.get(key, str, default))

    def _line(self, key: str, text: str) -> str:
        if len(text) > LONGEST_LINE:
            raise self.error(f"{quote(key)} est trop long : {LONGEST_LINE} caractères au plus.")
        return typeset(" ".join(self._breakable(key, text).split()))

    def _breakable(self, key: str, text: str) -> str:
        word = max(re.split("[ \n]", typeset(text)), key=len) if len(text) > LONGEST_WORD else ""
        if len(word) > LONGEST_WORD:
            raise self.error(f"dans {quote(key)}, un mot dépasse {LONGEST_WORD} caractères : {quote(word)}.")
        return text

    def prose(self, key: str, default: str | None = None) -> str:
        """A text that keeps its lines, for its lists and tables."""
        return tidied(self._breakable(key, self.get(key, str, default)))

    def texts(self, key: str, required: bool = False) -> tuple[str, ...]:
        items = [_as_meant(item, str) for item in self.get(key, list, None if required else [])]
        if not all(isinstance(item, str) and item.strip() for item in items):
            raise self.error(f"{quote(key)} doit être {_FORMS[list]}.")
        return tuple(self._line(key, str(item)) for item in items)

    def all_texts(self) -> dict[str, str]:
        return {key: self.text(key) for key in self.values}

    def choice(self, key: str, known: Collection[str], default: str | None = None) -> str:
        value = self.get(key, str, default)
        for candidate in known:
            if fold(candidate) == fold(value):
                return candidate
        raise self.error(f"{key} = {quote(value)} n'existe pas : {suggest(value, known)}")

    def section(self, key: str) -> "TomlTable":
        path = f"{self.place.strip('[]')}.{key}" if self.place else key
        return TomlTable(self.get(key, dict, {}), self.path, f"[{path}]")

    def named(self, key: str) -> dict[str, "TomlTable"]:
        section = self.section(key)
        return {name: section.section(name) for name in section.values}

    def rows(self, key: str) -> list["TomlTable"]:
        rows = self.values.get(key, [])
        if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
            raise self.error(f"commencez chaque élément de {quote(key)} par [[{key}]], avec deux crochets.")
        return [TomlTable(row, self.path, f"[[{key}]] n° {n}") for n, row in enumerate(rows, 1)]
