"""What a cell holds: whether it can be a name, and where the family name ends."""

import re
from dataclasses import dataclass
from itertools import takewhile

from gamelib.engine.french import fold

_VALUE = re.compile(
    r"oui|non|o|n|x|ok|vrai|faux|true|false|yes|no|[fmhg]|m\.|mme|feminin|masculin|fille|garcon|n/a|null|none"
    r"|(non )?(presente?|absente?|paye|regle|valide|actif|active|inscrite?)e?s?"
    r"|#(n/a|ref!|nom\?|name\?|valeur!|value!)|\S+@\S+|https?:.*|[\d\W]*\d+ ?(ans?|€|euros?)"
    r"|[-+\d\s.,/:€%()]*|\W*"
)
_REMARK = re.compile(
    r"\W*(sous.?)?(total|totaux|sommes?|moyenne|nombre|nb|effectifs?)\b.*"
    r"|.*(:|\b(19|20)\d\d\b|\d[/.-]\d).*|page \d.*|\d+ \D+|\(.*\)|(\S+ ){8}.*"
)
_MARK = re.compile(
    r"^(\d{1,4} ?[.)°/:–—-]+ *|[-–—•·*▪◦●○☐✓>]+ *)(?=[^\W\d])|^(M\.|Mr|Mme|Mlle|Monsieur|Madame) (?=\S)"
)
_AFTER = re.compile(r" ?<\S+@\S+>$|( ?[,:] ?| [-–—] )\d+ ans$|[ ,;]+$")
_PARTICLES = {
    "le",
    "la",
    "de",
    "du",
    "des",
    "da",
    "di",
    "dos",
    "del",
    "van",
    "von",
    "der",
    "ben",
    "el",
    "al",
    "saint",
}


@dataclass(frozen=True)
class Member:
    """`str(member)` is the first name, then the family name."""

    first: str
    family: str = ""

    def __str__(self) -> str:
        return f"{self.first} {self.family}".strip()


def is_value(cell: str) -> bool:
    """A number, a date, an address, a yes or a no."""
    return bool(_VALUE.fullmatch(fold(cell[:200])))


def is_remark(cell: str) -> bool:
    """A total, a date of printing, a sentence."""
    return bool(_REMARK.fullmatch(fold(cell[:200])))


def bare(cell: str) -> str:
    """Without the number or bullet before a name, or the address or age after it."""
    return _AFTER.sub("", _MARK.sub("", cell[:200]))


def split(name: str, family_first: bool) -> Member | None:
    """Capitals or a comma show the family name; else the heading does. `None` if nothing can tell."""
    before, comma, after = (part.strip() for part in name.partition(","))
    if comma and not (_shouts(after) and not _shouts(before)):
        return Member(after, before)
    words = f"{before} {after}".split()
    if 0 < (end := _family_in_capitals(words)) < len(words):
        return Member(" ".join(words[end:]), " ".join(words[:end]))
    if not family_first or len(words) == 1 or (_shouts(words[-1]) and not _shouts(words[0])):
        return Member(words[0], " ".join(words[1:]))
    if all(fold(word) in _PARTICLES for word in words[:-2]) or fold(words[-3]) in _PARTICLES:
        return Member(words[-1], " ".join(words[:-1]))
    return None


def _shouts(word: str) -> bool:
    letters = re.sub(r"^(d['’]|Mc)", "", word)
    return letters.isupper() and sum(map(str.isalpha, letters)) > 1 and not re.search(r"[.\d(]", word)


def _family_in_capitals(words: list[str]) -> int:
    """How many leading words make a family name such as « de LA TOUR »."""
    leading = list(takewhile(lambda word: _shouts(word) or word in _PARTICLES, words))
    return len(leading) if leading and _shouts(leading[-1]) else 0
