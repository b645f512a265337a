"""Reading a TOML file that a volunteer edits: each mistake names the file, the place and the fix."""

import re
import tomllib
from collections.abc import Collection
from datetime import date
from pathlib import Path
from typing import Any, TypeVar

from .encoding import decode
from .errors import UserError
from .files import read_bytes
from .french import fold, quote, suggest, typeset

T = TypeVar("T")
_FORMS: dict[type, str] = {
    str: 'un texte entre guillemets droits, comme "ceci"',
    int: "un nombre entier, sans guillemets",
    bool: "true ou false, sans guillemets",
    list: 'une liste entre crochets, comme ["un", "deux"]',
    dict: "une rubrique, comme [nom]",
    date: "une date sans guillemets, comme 2027-01-31",
}


def _fix(error: str, line: str) -> str:
    """What to do about a line that is no TOML."""
    name = line.partition("=")[0].strip()
    if re.search("twice|overwrite", error):
        return "ce nom est déjà utilisé plus haut. N'en gardez qu'un des deux, ou changez-le."
    if name == "date":
        return "écrivez l'année, le mois puis le jour, sans guillemets, comme date = 2027-01-31."
    if re.fullmatch(r"\[*[\w.-]+\]*", name) and not name.isascii():
        return f"écrivez {quote(name)} sans accent."
    return (
        'ligne illisible. Écrivez nom = "texte", avec des guillemets droits, '
        "et vérifiez que chaque guillemet et chaque crochet est refermé."
    )


class Table:
    def __init__(self, values: dict[str, Any], path: Path, place: str = "") -> None:
        self.values, self.path, self.place = values, path, place

    @classmethod
    def read(cls, path: Path) -> "Table":
        try:
            table = cls(tomllib.loads(text := decode(read_bytes(path))), path)
        except tomllib.TOMLDecodeError as error:
            line = re.search(r"line (\d+)", str(error))
            fix = _fix(str(error), text.split("\n")[int(line[1]) - 1] if line else text.split("\n")[-1])
            raise UserError(f"{path}, {f'ligne {line[1]}' if line else 'dernière ligne'} : {fix}") from None
        except UserError as error:
            raise UserError(f"{path} : {error}") from None
        if table.get("version", int, 1) != 1:
            raise table.error("ce fichier vient d'une version plus récente. Mettez le programme à jour.")
        return table

    def error(self, cause: object) -> UserError:
        return UserError(f"{self.path}, {self.place or 'début du fichier'} : {cause}")

    def only(self, known: Collection[str]) -> None:
        for key in self.values:
            if key not in known:
                raise self.error(f"nom inconnu {quote(key)} : {suggest(key, known)}")

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        value: object = self.values.get(key, default)
        if value is None or (default is None and value in ("", [])):
            raise self.error(f"il manque {quote(key)}. Ajoutez {key} = suivi de sa valeur, {_FORMS[kind]}.")
        if not isinstance(value, kind) or type(value) is not kind:
            raise self.error(f"{quote(key)} doit être {_FORMS[kind]}.")
        return value

    def text(self, key: str, default: str | None = None) -> str:
        return typeset(" ".join(self.get(key, str, default).split()))

    def texts(self, key: str, required: bool = False) -> tuple[str, ...]:
        items = self.get(key, list, None if required else [])
        if not all(isinstance(item, str) and item.strip() for item in items):
            raise self.error(f"{quote(key)} doit être {_FORMS[list]}.")
        return tuple(typeset(" ".join(item.split())) for item in items)

    def choice(self, key: str, known: Collection[str], default: str | None = None) -> str:
        value = self.get(key, str, default)
        for candidate in known:
            if fold(candidate) == fold(value):
                return candidate
        raise self.error(f"{key} = {quote(value)} n'existe pas : {suggest(value, known)}")

    def section(self, key: str) -> "Table":
        path = f"{self.place.strip('[]')}.{key}" if self.place else key
        return Table(self.get(key, dict, {}), self.path, f"[{path}]")

    def named(self, key: str) -> dict[str, "Table"]:
        section = self.section(key)
        return {name: section.section(name) for name in section.values}

    def rows(self, key: str) -> list["Table"]:
        rows = self.values.get(key, [])
        if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
            raise self.error(f"commencez chaque élément de {quote(key)} par [[{key}]], avec deux crochets.")
        return [Table(row, self.path, f"[[{key}]] n° {n}") for n, row in enumerate(rows, 1)]
