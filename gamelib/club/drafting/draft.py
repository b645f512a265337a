"""From a sheet's sections to the values of its `fr.toml`."""

import re
from dataclasses import dataclass, field
from typing import Any

from gamelib.engine import UserError
from gamelib.engine.french import capital, fold
from gamelib.sheet.prose import PICTURE, flattened

from . import facts
from .readers import Source
from .sections import BULLET, Section, markdown, sections

SENTENCE = 6  # Words.
LONGEST_GOAL = 40  # Words.
MOST_STEPS = 6
LONGEST_ITEM = 16  # Words.
MOST_SECTIONS = 999  # A rule's number has three figures at most.


@dataclass
class Draft:
    head: dict[str, Any] = field(default_factory=dict)
    rules: list[dict[str, str]] = field(default_factory=list)
    variants: list[dict[str, str]] = field(default_factory=list)
    unplaced: list[str] = field(default_factory=list)


def draft(name: str, source: Source) -> Draft:
    found = _sections(source)
    made = Draft()
    if len(found) > MOST_SECTIONS:
        raise UserError(f"Ce texte a trop de titres pour une fiche : {MOST_SECTIONS} au plus.")
    title, headed = facts.title(name, found, source.text)
    # Before the title is a web page's own menu; just under it, the game's introduction.
    last = max((n for n, section in enumerate(found) if section is headed), default=0)
    if found[1:] and not found[1].topic and any(map(facts.is_only_facts, found[1].lines)):
        last = max(last, 1)
    opening = [s for n, s in enumerate(found) if n <= last or s.topic == "about" or _repeats(s, title)]
    lines = [line for section in opening for line in section.lines]
    stray = [line for section in found for line in section.lines if facts.is_only_facts(line)]
    said = [
        line for section in found for line in section.lines if re.match(r".{0,40}\bse joue\b", fold(line))
    ]
    made.head = {"titre": title or capital(name), **facts.find([*lines, *stray, *said])}
    parents: list[str] = []
    for section, following in zip(found, [*found[1:], None]):
        if any(section is one for one in opening):
            keeps_heading = section.heading and section is not headed and section.topic != "about"
            _introduce(made, [section.heading] * bool(keeps_heading) + section.lines)
            continue
        heading = facts.in_lower_case(section.heading, source.text)
        if not following:
            made.unplaced += _footer(section)
        if section.lines:
            _place(made, section, heading, " ; ".join([*parents, heading]))
            parents = []
        elif following and not following.topic:
            parents.append(heading)
        else:
            made.unplaced += [*parents, heading]
            parents = []
    if not made.rules:  # A sheet needs one.
        text = (
            made.head.pop("presentation", "")
            or markdown(made.unplaced)
            or made.head.get("but")
            or markdown(source.text.split("\n"))
        )
        made.rules.append(
            {"titre": "La règle", "texte": text, "statut": "écrit", "section": "Toute la fiche"}
        )
    return made


def _sections(source: Source) -> list[Section]:
    """Under the title, « De 2 à 6 joueurs » only looks like a heading."""
    found = sections(source)
    while found[2:] and facts.is_only_facts(found[2].heading):
        stated = found.pop(2)
        found[1].lines += [stated.heading, *stated.lines]
    return found


def _repeats(section: Section, title: str) -> bool:
    """« Présentation du jeu de société Un Tel »."""
    return (
        bool(title)
        and fold(section.heading).startswith("presentation")
        and fold(title) in fold(section.heading)
    )


def _is_a_sentence(line: str) -> bool:
    return line.rstrip("* ").endswith((".", "!", "?", "…", ":")) or len(line.split()) > 2 * SENTENCE


def _introduce(made: Draft, lines: list[str]) -> None:
    told = []
    for line in lines:
        plain = BULLET.sub("", line.replace("**", ""), 1) if BULLET.match(line) else line.replace("**", "")
        if facts.CREDIT.match(fold(plain)):
            made.head["credit"] = f"{made.head.get('credit', '')} {plain.rstrip('.')}.".strip()
        elif facts.is_only_facts(plain):
            continue
        elif _is_a_sentence(line) or BULLET.match(line) or line.startswith(("|", "![")):
            told.append(line)
        else:
            made.unplaced.append(plain)
    if told:
        made.head["presentation"] = f"{made.head.get('presentation', '')}\n\n{markdown(told)}".strip()


def _footer(section: Section) -> list[str]:
    """Takes off the last section the lines that end a web page: no sentence, no item."""
    kept = len(section.lines)
    while kept > 1 and not (
        _is_a_sentence(line := section.lines[kept - 1]) or BULLET.match(line) or line[0] in "|!"
    ):
        kept -= 1
    if section.topic == "contents" or not _is_a_sentence(section.lines[kept - 1] if kept else ""):
        return []
    footer = section.lines[kept:]
    section.lines = section.lines[:kept]
    return footer


def _items(lines: list[str]) -> list[str]:
    return [flattened(BULLET.sub("", line, 1) if BULLET.match(line) else line) for line in lines]


def _place(made: Draft, section: Section, heading: str, where: str) -> None:
    text = markdown(section.lines)
    topic = section.topic
    head = made.head
    simple = not (PICTURE.search(text) or "\n|" in text)
    if topic == "variant":
        made.variants.append({"titre": heading, "texte": text})
        return
    if topic == "contents" and "contenu" not in head:
        columns = [
            part for line in section.lines if line[0] not in "|!" for part in re.split(r"(?<=\S) {3,}", line)
        ]
        items = [item.rstrip(" ,;.") for item in _items([c for c in columns if c.strip(" -–•")])]
        head["contenu"] = [item for item in items if len(item.split()) <= LONGEST_ITEM]
        if simple and head["contenu"] == items:
            return
    elif topic == "goal" and "but" not in head:
        whole = " ".join(_items([line for line in section.lines if line[0] not in "|!"]))
        if simple and len(whole.split()) <= LONGEST_GOAL:
            head["but"] = capital(whole)
            return
        sentences = re.split(r"(?<=[.!?]) +", whole)
        head["but"] = next(
            (s for s in sentences if re.search("vainqueur|gagnant|gagne|victoire", s)), sentences[0]
        )
    elif topic == "turn" and "tour" not in head:
        steps = _items([line for line in section.lines if BULLET.match(line)])
        if 0 < len(steps) <= MOST_STEPS:
            head["tour"] = [capital(re.sub(r"\s*[,;]$", ".", step)) for step in steps]
    made.rules.append({"titre": heading, "texte": text, "statut": "écrit", "section": where})
