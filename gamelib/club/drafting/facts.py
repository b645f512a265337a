"""What a sheet says of its game as a whole: title, players, age, length and makers.

Numbers are read only from the sheet's opening and from lines that state nothing else, since a rule's own
would mislead.
"""

import re
from collections.abc import Sequence

from gamelib.engine.french import capital, fold

from .sections import RULES_OF, Section

_WORDS = ("un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix", "onze", "douze")
_N = rf"(?:\d{{1,3}}|{'|'.join(_WORDS)})"
_SPAN = rf"\b({_N})(?: ?(a|-|ou|/) ?({_N}))?"
# Each is tried on folded text.
_PLAYERS = "|".join(
    (
        rf"(?:nombre de )?joueurs? ?: ?(?:de )?{_SPAN}(?: joueurs)?",
        rf"(?:pour |de )?{_SPAN} joueurs?",
        rf"se joue (?:de|a) {_SPAN}",
    )
)
_AGED = r"age[^:;]{0,12}: ?"
_AGE = "|".join(
    (
        rf"(?:{_AGED})?(?:des|a partir de|des l'age de) ({_N}) ans",
        rf"(?:{_AGED})?\b({_N})(?: ans (?:et (?:plus|\+)|\+)|\+)",
        rf"\b{_AGED}(?:de )?({_N})(?: ans)?",
    )
)
_UNIT = r"(minutes?|min|mn|heures?|h)\b(?: ?(\d\d)\b)?"
_LENGTH = rf"(?:duree[^:;]{{0,20}}: ?)?(?:environ )?{_SPAN} ?{_UNIT}(?: environ)?"
CREDIT = re.compile(r"(auteurs?|autrices?|editeurs?|illustrat\w+) ?:|edite par|cree par")
_ACCENTS = "préparation arrivée règle règles matériel déroulement décompte départ début déplacement égalité"


def _number(word: str) -> int:
    return int(word) if word.isdecimal() else _WORDS.index(word) + 1


def _span(groups: Sequence[str]) -> str:
    low, joint, high = groups
    return f"{_number(low)} {'ou' if joint == 'ou' else 'à'} {_number(high)}" if high else str(_number(low))


def find(lines: Sequence[str]) -> dict[str, str | int]:
    """By their names in `fr.toml`."""
    text = " ; ".join(fold(line.replace("**", "").replace("|", ":").strip(": ")) for line in lines)
    found: dict[str, str | int] = {}
    players = re.search(_PLAYERS, text)
    if players:
        groups = next(players.groups()[n : n + 3] for n in (0, 3, 6) if players[n + 1])
        found["joueurs"] = f"{_span(groups)} joueur{'' if _span(groups) == '1' else 's'}"
    age = re.search(_AGE, text)
    if age:
        found["age"] = _number(next(filter(None, age.groups())))
    length = re.search(_LENGTH, text)
    if length:
        unit = "minutes" if length[4].startswith("m") else f"h {length[5] or ''}".strip()
        found["duree"] = f"{_span(length.groups()[:3])} {unit}"
    return found


def is_only_facts(line: str) -> bool:
    """Nothing of it is lost once `find` has read it."""
    rest = re.sub("|".join((_PLAYERS, _AGE, _LENGTH)), "", fold(line.replace("**", "")))
    return bool(find([line])) and not re.search(r"\w", rest)


def in_lower_case(heading: str, text: str) -> str:
    """A heading in capitals gets its case and accents back from the sheet's own sentences."""
    if not heading.isupper():
        return capital(heading)
    spelt = {fold(word): word for word in [*_ACCENTS.split(), *re.findall(r"\b[a-zà-ÿœ]{4,}\b", text)]}
    words = re.sub(
        r"[^\W\d]+", lambda w: spelt.get(fold(w[0]), w[0]) if w[0].isascii() else w[0], heading.lower()
    )
    return capital(words)


def title(name: str, found: Sequence[Section], text: str) -> tuple[str, Section | None]:
    """The game's title, and the section that it heads, if any. Nothing if the sheet does not give it."""
    opening = []
    for section in found[1:]:
        if section.topic not in ("", "about"):
            break
        opening.append(section)

    def named(heading: str) -> str:
        of = RULES_OF.fullmatch(heading)
        bare = of[1] if of else re.sub(r"(?i)(^|[ :–-]+)(les? |la )?r[èe]gles?( du jeu)?$", "", heading)
        natural = (m[0] for m in re.finditer(re.escape(bare), text, re.I) if not m[0].isupper())
        return capital(next(natural, "") or in_lower_case(bare, text)) if bare.isupper() else capital(bare)

    first = opening[:1] if not found[0].lines else []
    candidates = [s for s in opening if fold(named(s.heading)) == fold(name)]
    candidates += [s for s in opening[:1] if s.level == 1]
    candidates += [s for s in opening[:3] if RULES_OF.fullmatch(s.heading)]
    candidates += [
        s
        for s in opening[:3]
        if s.heading.isupper() and (not first or s in first or not first[0].heading.isupper())
    ]
    chosen = next((s for s in candidates if named(s.heading) and not s.topic), None)
    if chosen:
        return named(chosen.heading), chosen
    before = " ".join(line for section in (found[0], *opening[:1]) for line in section.lines)
    said = re.search(r"(?:^|[.!] )\**([A-ZÀ-Ý][\w'’ -]{1,40}?)\** est un (?:\w+ )?jeu\b", before)
    if said:
        heads = next((s for s in first if fold(named(s.heading)) in fold(said[1])), None)
        return named(heads.heading) if heads else said[1], heads
    if first and named(first[0].heading) and not first[0].topic and not first[0].heading.endswith("?"):
        return named(first[0].heading), first[0]
    return "", None
