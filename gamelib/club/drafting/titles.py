"""The game's title, and headings that were typed in capitals."""

import re
from collections.abc import Sequence
from functools import lru_cache

from gamelib.engine.french import capital, fold, slug

from .facts import is_only_facts
from .sections import RULES_OF, Section

_ACCENTS = "préparation arrivée règle règles matériel déroulement décompte départ début déplacement égalité"
LONGEST = 60  # Letters.
BANNER = re.compile(r"\b(ludotheque|association|club|mediatheque|ecole|editions|fiche)\b")


@lru_cache(1)
def _spellings(text: str) -> dict[str, str]:
    return {fold(word): word for word in [*_ACCENTS.split(), *re.findall(r"\b[a-zà-ÿœ]{4,}\b", text)]}


def in_lower_case(heading: str, text: str) -> str:
    """A heading in capitals gets its case and accents back from the sheet's own sentences."""
    if not heading.isupper():
        return capital(heading)
    spelt = _spellings(text)
    words = re.sub(
        r"[^\W\d]+", lambda w: spelt.get(fold(w[0]), w[0]) if w[0].isascii() else w[0], heading.lower()
    )
    return capital(words)


def _named(heading: str, text: str) -> str:
    of = RULES_OF.fullmatch(heading)
    bare = of[1] if of else re.sub(r"(?i)(^|[ :–-]+)(les? |la )?r[èe]gles?( du jeu)?$", "", heading)
    natural = (found[0] for found in re.finditer(re.escape(bare), text, re.I) if not found[0].isupper())
    return capital((bare.isupper() and next(natural, "")) or in_lower_case(bare, text))


def title(typed: str, found: Sequence[Section], margins: Sequence[str], text: str) -> tuple[str, int]:
    """The game's title, and the rank of the section that it heads: 0 if none does.

    A typed name is the title. Only a few of its words, with no capital, stand for the sheet's own spelling.
    """
    opening = []
    for rank, section in enumerate(found[1:5], 1):
        if section.topic not in ("", "about"):
            break
        opening.append((_named(section.heading, text), rank))
    short = [
        line
        for line in [*found[0].lines[:4], *margins]
        if len(line) < LONGEST and line.count(" ") < 7 and not is_only_facts(line)
    ]
    lines = [(_named(line, text), 0) for line in short if line[-1:].isalnum()]
    for name, rank in [*opening, *lines] if typed else ():
        if f"-{slug(typed)}-" in f"-{slug(name)}-" and (rank < 2 or slug(typed) == slug(name)):
            return name if typed.islower() else typed, rank
    if typed:
        is_marked = opening and found[1].level == 1 and [one.level for one in found].count(1) == 1
        return capital(typed), int(bool(is_marked))
    said = re.search(r"(?:^|[.!] )\**([A-ZÀ-Ý][\w'’ -]{1,40}?)\** est un (?:\w+ )?jeu\b", text[:1000], re.M)
    candidates = [one for one in opening[:1] if found[1].level == 1]
    candidates += [one for one in opening if RULES_OF.fullmatch(found[one[1]].heading)]
    candidates += [one for one in opening[:2] if found[one[1]].heading.isupper()]
    candidates += [(said[1], 0)] if said else []
    candidates += [*opening[:1], *lines]
    likely = (one for one in candidates if one[0] and not BANNER.search(fold(one[0])) and "?" not in one[0])
    return next(likely, ("", 0))
