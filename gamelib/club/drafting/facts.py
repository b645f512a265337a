"""What a sheet says of its game as a whole: its players, its age and its length.

A number counts only in a sentence that states nothing else, or that says it of the game itself. Any other
is left to the volunteer: « 1 joueur distribue » is no number of players.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from gamelib.engine.french import NUMBERS, fold

_TENS = {"une": 1, "quinze": 15, "vingt": 20, "trente": 30, "quarante": 40}
_N = rf"(?:\d{{1,3}}|(?:{'|'.join([*_TENS, *NUMBERS])})\b)"
_SPAN = rf"(?<![\w/,.-])(?P<low>{_N})(?: ?(?P<joint>a|-|ou|et) ?(?P<high>{_N}))?"
_MORE = r"(?P<more> ?\+| (?:et|ou) (?:plus|\+))"
_PEOPLE = r"(?:joueu(?:r|se)s?|personnes|participants|pers\b\.?|j\b\.?)"
_TIME = rf"{_SPAN} ?(?P<unit>minutes?\b|mins?\b|mn\b|'|heures?\b|h(?![a-z]))(?: ?(?P<rest>\d\d)\b)?"
_ABOUT = "(?:environ |de |entre |en moyenne )*"
_FRACTIONS = {
    r"(1 ?[/⁄] ?2 ?|(une )?demi[- ]e?)(heure|h\b)": "30 min",
    r"(1 ?[/⁄] ?4|un quart) ?(d')?(heure|h\b)": "15 min",
    r"(3 ?[/⁄] ?4|trois quarts) ?(d')?(heure|h\b)": "45 min",
    r"heures? et demie": "h 30",
    r"une dizaine de": "10",
    r"une quinzaine de": "15",
    r"une vingtaine de": "20",
    r"une trentaine de": "30",
}
# What may surround the facts in a line that states nothing else.
_FILLER = (
    r"\b(de|pour|entre|environ|env|et|ou|par|partie|un|une|jeu|se|joue|ans|minimum|comptez|en|moyenne)\b"
)
CREDIT = re.compile(
    r"(auteurs?|autrices?|editeurs?|illustrat\w+) ?:|edite par|cree par|©|un jeu de \w+ \w+, illus"
)
OLDEST = 18


def _number(word: str) -> int:
    return int(word) if word.isdecimal() else _TENS.get(word) or NUMBERS.index(word) + 1


def _span(found: re.Match[str]) -> str:
    high = f" {'ou' if found['joint'] == 'ou' else 'à'} {_number(found['high'])}" if found["high"] else ""
    return f"{_number(found['low'])}{high}"


def _players(found: re.Match[str]) -> str:
    more = " ou plus" if re.search(_MORE, found[0]) else ""
    return f"{_span(found)} joueur{'' if _span(found) == '1' else 's'}{more}"


def _age(found: re.Match[str]) -> int:
    age = _number(found["low"])
    return age if age <= OLDEST else 0


def _length(found: re.Match[str]) -> str:
    unit = f"h {found['rest'] or ''}".strip() if found["unit"].startswith("h") else "minutes"
    return f"{_span(found)} {unit}"


class Fact(NamedTuple):
    value: Callable[[re.Match[str]], str | int]
    alone: Sequence[str]  # In a line of facts. Like the others, they are tried on folded text.
    of_the_game: Sequence[str]  # In any sentence.
    hinted: str  # A sentence that may give it.


FACTS = {
    "joueurs": Fact(
        _players,
        (
            rf"(?:(?:nombre|nbr?e?\.?) (?:de )?)?{_PEOPLE}(?:\(s\))? ?: ?"
            rf"(?:de )?{_SPAN}{_MORE}?(?: ?{_PEOPLE})?",
            rf"(?:a partir de )?{_SPAN} ?\+? ?{_PEOPLE}{_MORE}?",
        ),
        (
            rf"\b(?:un|ce) (?:\w+ )?jeu\b[^,:]{{0,60}} (?:pour|de|reunit) {_SPAN} {_PEOPLE}{_MORE}?",
            rf"se joue (?:de|a|entre|avec) {_SPAN}(?: {_PEOPLE}|(?= ?[,.]|$| et| avec)){_MORE}?",
        ),
        rf"\b(?!une? ){_N} ?{_PEOPLE}|nombre de joueurs|joue\w* (seul|a {_N})|equipes",
    ),
    "age": Fact(
        _age,
        (
            rf"\bages?\b[^:;]{{0,12}}: ?(?:des |de |a partir de |\+ ?)?{_SPAN}(?: ans)?{_MORE}?",
            rf"(?:des|a partir de|des l'age de) (?P<low>{_N}) ans",
            rf"\b(?P<low>{_N})(?: ?ans)?{_MORE}(?! ?{_PEOPLE})",
            rf"\b(?P<low>{_N}) ?(?:a|-) ?\d{{2,3}} ans",
        ),
        (rf"\b(?:un jeu|ce jeu|se joue|{_N} {_PEOPLE})[^:]* (?:des|a partir de) (?P<low>{_N}) ans",),
        rf"\b{_N} ans\b|\bage\b",
    ),
    "duree": Fact(
        _length,
        (rf"(?:\b(?:duree|temps)(?: d'une| de (?:la|jeu)| moyenne| de| partie)* ?:? ?)?{_ABOUT}{_TIME}",),
        (
            rf"\b(?:parties?|(?:un|ce) jeu\b[^:]* qui) dure(?:nt)? {_ABOUT}{_TIME}",
            rf"\bparties? (?:de|d'environ) {_TIME}",
            rf"\bcomptez (?:environ )?{_TIME} (?:par|pour une) partie",
        ),
        r"(\b|\d)(minutes?|min|mn|(?<!l')heures?|h|duree)\b(?! de lecture)",
    ),
}


def _folded(sentence: str) -> str:
    text = re.sub(r"^\W+", "", fold(sentence.replace("**", "").strip("| ").replace("|", ":")))
    for fraction, minutes in _FRACTIONS.items():
        text = re.sub(fraction, minutes, text)
    return re.sub(r"( ?:)+", " :", text)


def is_only_facts(line: str) -> bool:
    """Nothing of it is lost once `find` has read it."""
    rest = text = _folded(line[:300])
    for fact in FACTS.values():
        for pattern in fact.alone:
            rest = re.sub(pattern, "", rest)
    return len(line) < 300 and rest != text and not re.search(r"\w", re.sub(_FILLER, "", rest))


def labelled(lines: Sequence[str]) -> list[str]:
    """With each value beside its label, where a table or a line break had put it underneath."""
    found: list[str] = []
    for line in lines:
        if (
            re.fullmatch(r"[|:\s-]+", line)
            and found
            and is_only_facts(f"{found[-1].strip('| ').split('|')[0]}: 1")
        ):
            continue
        cells = (row.strip("| ").split("|") for row in (found[-1] if found else "", line))
        paired = " ; ".join(f"{label} : {value}" for label, value in zip(*cells))
        if found and not is_only_facts(found[-1]) and is_only_facts(paired):
            found[-1] = paired
        else:
            found.append(line)
    return found


def _sentences(lines: Sequence[str]) -> Iterator[str]:
    for line in lines:
        yield from [line] if is_only_facts(line) else re.split(r"(?<=[.!?]) +", line)


def find(lines: Sequence[str]) -> dict[str, str | int]:
    """By their names in `fr.toml`. One that the sheet gives in two ways is left out."""
    found = {}
    for name, fact in FACTS.items():
        values = {
            fact.value(match)
            for sentence in _sentences(lines)
            for pattern in (fact.alone if is_only_facts(sentence) else fact.of_the_game)
            for match in re.finditer(pattern, _folded(sentence[:500]))
        }
        if len(values) == 1 and all(values):
            found[name] = values.pop()
    return found


def hints(name: str, lines: Sequence[str]) -> list[str]:
    """The sentences from which a volunteer may tell this fact."""
    found = (sentence for sentence in _sentences(lines) if re.search(FACTS[name].hinted, _folded(sentence)))
    return [sentence.replace("**", "").strip("|- ") for sentence in found][:3]
