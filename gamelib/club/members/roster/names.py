"""What a cell holds: whether it can be a name, and where the family name ends."""

import re
from dataclasses import dataclass
from itertools import takewhile

from gamelib.engine.french import fold


def _either(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns))


_VALUE = _either(
    r"oui|non|o|n|x|ok|vrai|faux|true|false|yes|no|idem",
    r"(non )?(present|absent|paye|regle|valide|actif|active|inscrit)e?s?",
    r"[fmhg]|m\.|mme|feminin|masculin|fille|garcon",
    r"n/a|null|none|#(n/a|ref!|nom\?|name\?|valeur!|value!)",  # What programs write for "nothing".
    r"\S+@\S+|https?:.*",
    r"[-+\d\s.,/:€%()]*|[\d\W]*\d ?(ans?|euros?)|\W*",
)
_REMARK = _either(
    r"\W*(sous.?)?(total|totaux|sommes?|moyenne|nombre|nb|effectifs?|bonjour|merci|signature)\b.*",
    r".*(:|\b(19|20)\d\d\b|\d[/.-]\d).*",  # A label, a year or a date.
    r"page \d.*|\d+ \D+|\(.*\)",
)
_SENTENCE = re.compile(r" (à|au|aux|avec|en|et|par|pour|sur) |^Les |!$|^(\S+ ){8}")  # Not « Minh Au Tran ».
_BEFORE = _either(
    r"^(\d{1,4} ?[.)°/:–—-]+|[-–—•·*▪◦●○☐✓>]+) *(?=[^\W\d])",
    r"^\d{1,4} (?=[A-ZÀ-Ý])",
    r"^(M\.|Mr|Mme|Mlle|Monsieur|Madame) (?=\S)",
)
# An address, a telephone, an age, a date of birth, or a remark after a dash.
_DETAIL = re.compile(
    r"[ ,:(<–—-]+(\S+@\S+|\+?\d[\d .]{9,}|\d+ ans|\d\d?/\d\d?/\d{2,4})[)>]?$| [-–—] [a-zà-ÿ].*"
)
_PARTICLES = frozenset("le la de du des da di dos del van von der ben el al saint".split())  # noqa: SIM905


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
    return bool(_REMARK.fullmatch(fold(cell[:200])) or _SENTENCE.search(cell[:200]))


def is_person(cell: str) -> bool:
    """With no heading to go by: a few words that start and end with capitals, unlike a note."""
    words = cell.split()
    return 1 < len(words) < 7 and words[0][0].isupper() and words[-1][0].isupper()


def is_two_people(cell: str) -> bool:
    """« Lina et Adam Benali », or « Zoé Martin, Hugo Durand »; not « Le Goff, Jean Noël »."""
    before, _, after = cell.partition(", ")
    two_whole_names = is_person(before) and is_person(after) and fold(before.split()[0]) not in _PARTICLES
    return (two_whole_names and not before.isupper()) or bool(
        re.match(r"[A-ZÀ-Ý]\S+( \S+)? (et|&) [A-ZÀ-Ý]", cell)
    )


def bare(cell: str) -> str:
    """Without the number or bullet before a name, or the detail after it."""
    name = _BEFORE.sub("", cell[:200]).rstrip(" ,;")
    shorter = _DETAIL.sub("", name)
    return shorter if is_person(shorter) or (shorter and name.rstrip(")").endswith(" ans")) else name


def split(name: str, family_first: bool) -> Member | None:
    """Capitals or a comma show the family name; else the heading does. `None` if nothing can tell."""
    before, comma, after = (part.strip() for part in name.partition(","))
    if comma and not (_shouts(after) and not _shouts(before)):
        return Member(after, before)
    words = f"{before} {after}".split()
    end = _family_in_capitals(words)
    if 0 < end < len(words):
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
