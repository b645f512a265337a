"""The notation that positions and records share: `name: values`, separated by `;` or new lines."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache

from .errors import NotationError, check_size
from .french import capital, fold, quote, suggest

YES_NO = {"oui": True, "non": False, "true": True, "false": False, "vrai": True, "faux": False}


def words(text: str) -> list[str]:
    return re.sub(r"""[,"'«»“”‘’]""", " ", text).split()


@cache
def _by_fold(known: tuple[str, ...]) -> dict[str, str]:
    return {fold(word): word for word in known}


def spell(word: str, known: Collection[str]) -> str:
    """The known word that was meant, whatever its case and accents."""
    if word in known:
        return word
    found = _by_fold(tuple(known)).get(fold(word))
    if found:
        return found
    raise NotationError(f"{quote(word)} : {suggest(word, known)}")


@dataclass(frozen=True)
class Field:
    """One `name: values` of a position. `number`, `numbers`, `flag`, `one_of` and `all_of` read it."""

    name: str
    value: str
    line: int = 0  # Zero if nobody typed its name, so that no message should.

    def error(self, cause: object) -> NotationError:
        if not self.line:
            return NotationError(capital(str(cause)))
        return NotationError(f"Ligne {self.line}, champ {quote(self.name)} : {cause}")

    def spell(self, word: str, known: Collection[str]) -> str:
        try:
            return spell(word, known)
        except NotationError as error:
            raise self.error(error) from None

    def all_of(self, known: Collection[str]) -> list[str]:
        return [self.spell(word, known) for word in words(self.value)]

    def one_of(self, known: Collection[str]) -> str:
        return self.spell(self._single(), known)

    def flag(self) -> bool:
        return YES_NO[self.one_of(YES_NO)]

    def numbers(self, allowed: range) -> list[int]:
        for word in words(self.value):
            if not re.fullmatch("[0-9]{1,12}", word) or int(word) not in allowed:
                raise self.error(f"{quote(word)} n'est pas un nombre de {allowed[0]} à {allowed[-1]}.")
        return [int(word) for word in words(self.value)]

    def number(self, allowed: range) -> int:
        self._single()
        return self.numbers(allowed)[0]

    def _single(self) -> str:
        found = words(self.value)
        if len(found) != 1:
            raise self.error(f"il faut une seule valeur, et il y en a {len(found)}.")
        return found[0]


Fields = dict[str, Field]


def split(text: str, wrapping: str = "") -> list[Field]:
    """The fields of a text, in order. The field named `wrapping` may run over several lines."""
    check_size(len(text))
    found: list[Field] = []
    for number, line in enumerate(text.replace("\ufeff", "").splitlines(), 1):
        for part in [] if line.lstrip().startswith("#") else line.split(";"):
            name, colon, value = part.replace("\u200b", "").partition(":")
            if colon:
                name = re.sub(r"(?<=[^\W\d])(?=\d)", " ", " ".join(name.split()))
                found.append(Field(name, value.strip(), number))
            elif not words(name):
                continue
            elif wrapping and found and fold(found[-1].name) == wrapping:
                found.append(Field(wrapping, name, number))
            else:
                raise NotationError(
                    f"Ligne {number} : il manque les deux-points dans {quote(name.strip())}, "
                    "qui doit s'écrire « nom: valeurs »."
                )
    return found


def index(found: Iterable[Field], known: Collection[str]) -> Fields:
    """Fields by their proper name; refuses unknown and repeated ones."""
    named: Fields = {}
    for field in found:
        try:
            name = spell(field.name, known)
        except NotationError as error:
            raise NotationError(f"Ligne {field.line} : champ inconnu {error}") from None
        if name in named:
            raise field.error("ce champ est donné deux fois.")
        named[name] = field
    return named


def join(values: Iterable[tuple[str, object]], separator: str = "; ") -> str:
    return separator.join(f"{name}: {value}".rstrip() for name, value in values)


def versioned(found: list[Field], newest: int) -> list[Field]:
    """The fields other than `version`, which is 1 if absent and may not be newer than this program."""
    given = index((field for field in found if fold(field.name) == "version"), ["version"])
    if given and given["version"].number(range(1, 10**6)) > newest:
        raise given["version"].error("ce texte vient d'une version plus récente du programme.")
    return [field for field in found if fold(field.name) != "version"]
