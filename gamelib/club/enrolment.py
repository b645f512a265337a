"""Comparing a list with the club's members, then applying it. Nobody is removed or renamed on a guess."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import count

from gamelib.engine import UserError
from gamelib.engine.french import counted, fold, quote, slug, typeset

from . import members, results
from .home import Club
from .results import Person, Results

NEW = ""  # The answer to a doubt when the name is someone else's.
_DETAIL = r" \([^()]*\)$"  # « (2) » or « (CM1) », which tells namesakes apart.


@dataclass
class Line:
    """A name of the list. It is someone known, or maybe one of `candidates`, or else someone new."""

    name: str
    person: Person | None = None
    candidates: list[Person] = field(default_factory=list)

    @property
    def spelling(self) -> str:
        """The list's, unless the trainer has already replaced that one."""
        if not self.person:
            return self.name
        known = self.person.name
        for bare in (known, re.sub(_DETAIL, "", known)):
            if _key(bare) == _key(self.name) and self.name not in self.person.spellings:
                return self.name + known.removeprefix(bare)
        return known


@dataclass
class Comparison:
    lines: list[Line]
    missing: list[Person]
    undecided: list[Person]  # Namesakes, of whom the list has fewer than the club.

    @property
    def doubts(self) -> dict[int, Line]:
        return {number: line for number, line in enumerate(self.lines) if line.candidates}

    def missing_after(self, answers: Mapping[int, str]) -> list[Person]:
        """With those who looked like a name of the list, and turn out not to be."""
        doubted = {person.id: person for line in self.lines for person in line.candidates if person.listed}
        return self.missing + [person for id, person in doubted.items() if id not in answers.values()]

    def told(self) -> list[str]:
        known = [(line, line.person) for line in self.lines if line.person]
        staying = [(line, person) for line, person in known if person.listed and line.spelling == person.name]
        new = [line.name for line in self.lines if not (line.person or line.candidates)]
        names = [_key(line.name) for line in self.lines]
        groups = {
            "Nouveaux": new,
            "Plusieurs fois dans la liste, comptés comme des homonymes": [
                name for name in dict.fromkeys(new) if names.count(_key(name)) > 1
            ],
            "De retour, avec leurs anciennes copies": [p.name for _, p in known if not p.listed],
            "Noms corrigés": [f"{p.name} → {line.spelling}" for line, p in known if line.spelling != p.name],
            "Gardent le nom que vous leur avez donné": [
                f"{p.name} (écrit {line.name})" for line, p in staying if line.name in p.spellings
            ],
            "À confirmer": [
                f"{line.name} ressemble à {' ou à '.join(person.name for person in line.candidates)}"
                for line in self.doubts.values()
            ],
            "Pas sur cette liste": [person.name for person in self.missing],
            "Homonymes gardés, car la liste en a moins et ne dit pas qui est parti": [
                person.name for person in self.undecided
            ],
        }
        told = [f"{title} ({len(names)}) : {', '.join(names)}." for title, names in groups.items() if names]
        if staying:
            told.append(f"Sans changement : {counted(len(staying), 'membre')}.")
        return [typeset(sentence) for sentence in told]


def _key(name: str) -> str:
    return slug(name) or fold(name)


def compare(saved: Results, names: Sequence[str]) -> Comparison:
    lines, undecided = [Line(name) for name in names], []
    groups: dict[str, list[Line]] = defaultdict(list)
    for line in lines:
        groups[_key(line.name)].append(line)
    claims: dict[str, list[Person]] = defaultdict(list)
    for person in saved.members:
        forms = [
            form for name in (person.name, *person.spellings) for form in (name, re.sub(_DETAIL, "", name))
        ]
        own, *merged = [*dict.fromkeys(key for key in map(_key, forms) if key in groups)] or [""]
        claims[own].append(person)
        for key in merged:  # Two rows that the trainer has merged are still one person.
            claims[f" {key}"].append(person)
    for key, group in groups.items():
        undecided += _pair(group, claims[key] or claims[f" {key}"])
    taken = {person.id for line in lines for person in (line.person, *line.candidates) if person}
    taken |= {person.id for person in undecided}
    others = [person for person in saved.members if person.id not in taken]
    by_words = {_words(person.name): person for person in others}
    for line in lines:
        if not (line.person or line.candidates):
            line.candidates = [by_words[words] for words in _alike(_words(line.name), [*by_words])]
    doubted = {person.id for line in lines for person in line.candidates}
    return Comparison(lines, [p for p in others if p.listed and p.id not in doubted], undecided)


def _pair(lines: list[Line], people: list[Person]) -> list[Person]:
    """Give each line of one name its person. Returns the namesakes among whom the list cannot choose."""
    present, gone = [p for p in people if p.listed], [p for p in people if not p.listed]
    free = lines[len(present) :]
    if len(gone) <= len(free):
        present += gone
    else:
        for line in free:
            line.candidates = gone
    for line, person in zip(lines, present):
        line.person = person
    return present if len(present) > len(lines) else []


def _words(name: str) -> str:
    return " ".join(sorted(_key(re.sub(_DETAIL, "", name)).split("-")))


def _alike(words: str, known: list[str]) -> list[str]:
    """A slip of the pen, words in another order, or a word more or less."""
    own = set(words.split())
    nested = [other for other in known if own <= set(other.split()) or own >= set(other.split())]
    return [*dict.fromkeys([*get_close_matches(words, known, cutoff=0.82), *nested])][:5]


def apply(club: Club, seen: Comparison, answers: Mapping[int, str], remove_missing: bool) -> Results:
    """`answers` gives each doubt a candidate's id, or `NEW`. Refuses if `seen` is no longer true."""
    with results.changing(club, "liste chargée") as saved:
        now = compare(saved, [line.name for line in seen.lines])
        if now != seen:
            raise UserError("Les membres ont changé depuis cet aperçu. Relisez la liste.")
        _settle(saved, now, answers)
        absent, order = now.missing_after(answers), _enrol(saved, now.lines)
        for person in absent if remove_missing else []:
            person.listed = False
        if remove_missing or not absent:  # A whole list gives the order; a latecomer goes last.
            saved.members.sort(key=lambda person: order.get(person.id, len(order)))
        members.check_room(saved)
    return saved


def _settle(saved: Results, now: Comparison, answers: Mapping[int, str]) -> None:
    chosen = set()
    for number, line in now.doubts.items():
        if number not in answers:
            raise UserError(f"Dites d'abord qui est {quote(line.name)}.")
        if answers[number] != NEW:
            line.person = person = saved.person(answers[number])
            if person.id in chosen:
                raise UserError(f"{quote(person.name)} ne peut correspondre qu'à un seul nom de la liste.")
            chosen.add(person.id)


def _enrol(saved: Results, lines: list[Line]) -> dict[str, int]:
    """Gives each member's place in the list."""
    taken, order = {fold(person.name) for person in saved.members}, dict[str, int]()

    def free(name: str) -> str:
        forms = (f"{name} ({copy})" if copy > 1 else name for copy in count(1))
        taken.add(fold(found := next(form for form in forms if fold(form) not in taken)))
        return found

    for line in lines:
        if not (person := line.person):
            saved.members.append(person := members.new_person(free(line.name)))
        elif line.candidates and _key(re.sub(_DETAIL, "", person.name)) != _key(line.name):
            members.respell(person, free(line.name))
        else:
            taken.discard(fold(person.name))
            person.name = free(line.spelling)
        person.listed = True
        order.setdefault(person.id, len(order))
    return order
