"""Writing French, and comparing words as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from string import Formatter

Nouns = Mapping[str, Mapping[str, str]]  # By form, such as "un": the words for each name.
NUMBERS = ("un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix", "onze", "douze")
_LOOKALIKES = str.maketrans(
    {"œ": "oe", "’": "'", "\u200b": "", "\ufeff": "", "\xad": ""} | dict.fromkeys("‐‑‒–—−", "-")
)


def typeset(text: str) -> str:
    """Give plainly typed French its apostrophes and no-break spaces."""
    text = re.sub(r"(?<=\w)'(?=[\w«*{])", "’", text)
    return re.sub(r" (?=[:;!?»%])|(?<=«) ", "\xa0", text)


def fold(text: str) -> str:
    """Drop what never matters in typed text: case, accents and extra spaces."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_LOOKALIKES))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def slug(name: str) -> str:
    """A game's name as addresses and records spell it."""
    return "-".join(re.findall(r"[^\W_]+", fold(name)))


def quote(word: object) -> str:
    text = "".join(c if c.isprintable() else " " for c in str(word)[:61])
    return f"« {text[:60]}… »" if len(text) > 60 else f"« {text} »"


def nearest(word: str, known: Iterable[str]) -> str | None:
    folded = {fold(candidate): candidate for candidate in known}
    close = get_close_matches(fold(word[:60]), folded, n=1, cutoff=0.65)
    return folded[close[0]] if close else None


def suggest(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest known one, or else the first few."""
    words = [*{fold(candidate): candidate for candidate in known}.values()]
    near = nearest(word, words)
    if near:
        return f"est-ce plutôt {quote(near)} ?"
    examples = ", ".join(words[:10]) or "rien"
    return f"on attend ici {examples}{'…' if len(words) > 10 else '.'}"


def listed(words: Iterable[object]) -> str:
    """« a, b et c »."""
    *first, last = [str(word) for word in words] or [""]
    return f"{', '.join(first)} et {last}" if first else last


def counted(number: int, noun: str) -> str:
    """« 1 carte », « 2 cartes », « 2 chameaux »."""
    return f"{number} {noun}" + ("" if number < 2 else "x" if noun.endswith("eau") else "s")


def _after(preposition: str, contractions: Mapping[str, str], name: str) -> str:
    article, _, rest = name.partition(" ")
    if rest and article.lower() in contractions:
        return f"{contractions[article.lower()]} {rest}"
    return (
        f"{preposition} {name[0].lower()}{name[1:]}"
        if re.match("La |L['’]", name)
        else f"{preposition} {name}"
    )


def elides(name: str) -> bool:
    """An h or a y may go either way: only usual first names are known."""
    return bool(re.match("[aeiou]|hector|helen|heloi|henri|hubert|hugo|yv", fold(name)))


def of(name: str) -> str:
    """« du Pouilleux », « de la Course Folle », « d’Awalé »."""
    return f"d’{name}" if elides(name) else _after("de", {"le": "du", "les": "des"}, name)


def at(name: str) -> str:
    """« au Pouilleux », « aux Girouettes »."""
    return _after("à", {"le": "au", "les": "aux"}, name)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Phrase(Formatter):
    """Fills `{n:case}` as « 2 cases », a list as « a, b et c », and `{carte:un}` from `nouns["un"]`."""

    def __init__(self, nouns: Nouns) -> None:
        self.nouns = nouns

    def format_field(self, value: object, format_spec: str) -> str:
        if format_spec in self.nouns:
            return self.nouns[format_spec].get(str(value), str(value))
        if format_spec and isinstance(value, int):
            return counted(value, format_spec)
        return listed(value) if isinstance(value, list | tuple) else str(value)
