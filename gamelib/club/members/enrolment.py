"""Comparing a list with the club's members, then applying it. Nobody is removed or renamed on a guess."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import count

from gamelib.engine import UserError
from gamelib.engine.french import counted, fold, quote, slug, typeset
from gamelib.storage.club import Club

from ..register import results
from ..register.results import Person, Results, bare
from . import edits

NEW = ""  # The answer to a doubt when the name is someone else's.


@dataclass
class ListedName:
    """A name of the list. It is someone known, or maybe one of `candidates`, or else someone new."""

    name: str
    person: Person | None = None
    candidates: list[Person] = field(default_factory=list)

    @property
    def spelling(self) -> str:
        """The list's, unless the trainer has already replaced that one, or it only shouts."""
        if not self.person:
            return self.name
        known = self.person.name
        replaced = self.name in (*self.person.spellings, *self.person.doubles)
        shouts = any(word.isupper() for word in self.name.split())
        for form in (known, bare(known)):
            adds_nothing = shouts and self.name.casefold() in (form.casefold(), fold(form))
            if _key(form) == _key(self.name) and not (replaced or adds_nothing):
                return self.name + known.removeprefix(form)
        return known


@dataclass
class Comparison:
    lines: list[ListedName]
    missing: list[Person]
    undecided: list[Person]  # Namesakes, of whom the list has fewer than the club.

    @property
    def doubts(self) -> dict[int, ListedName]:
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
            "À ajouter": new,
            "Plusieurs fois dans la liste, donc comptés comme des homonymes": [
                name for name in dict.fromkeys(new) if names.count(_key(name)) > 1
            ],
            "De retour, avec les copies déjà notées": [p.name for _, p in known if not p.listed],
            "À corriger": [f"{p.name} → {line.spelling}" for line, p in known if line.spelling != p.name],
            "Sous le nom que vous avez choisi": [
                f"{p.name} (écrit {line.name})"
                for line, p in staying
                if line.name in (*p.spellings, *p.doubles)
            ],
            "À confirmer": [
                f"{line.name} ressemble à {' ou à '.join(person.name for person in line.candidates)}"
                for line in self.doubts.values()
            ],
            "Pas sur cette liste": [person.name for person in self.missing],
            "La liste a moins d'homonymes que le club ; tous restent, retirez vous-même qui est parti": [
                person.name for person in self.undecided
            ],
        }
        told = [
            f"{title}{f' ({len(names)})' if names[1:] else ''} : {', '.join(names)}."
            for title, names in groups.items()
            if names
        ]
        if staying:
            told.append(f"Sans changement : {counted(len(staying), 'membre')}.")
        return [typeset(sentence) for sentence in told]


def _key(name: str) -> str:
    return slug(name) or fold(name)


def compare(saved: Results, names: Sequence[str]) -> Comparison:
    lines = [ListedName(name) for name in names]
    undecided = []
    groups: dict[str, list[ListedName]] = defaultdict(list)
    for line in lines:
        groups[_key(line.name)].append(line)
    claims: dict[str, list[Person]] = defaultdict(list)
    doubles: dict[str, list[Person]] = defaultdict(list)

    def listed_as(*names: str) -> str:
        keys = (_key(form) for name in names for form in (name, bare(name)))
        return next((key for key in keys if key in groups), "")

    for person in saved.members:
        claims[listed_as(person.name, *person.spellings)].append(person)
        for name in person.doubles:
            doubles[listed_as(name)].append(person)
    for key, group in groups.items():
        undecided += _pair(group, claims[key])
        # Two rows that the trainer has merged are still one person.
        for line, person in zip(
            [line for line in group if not (line.person or line.candidates)], doubles[key]
        ):
            line.person = person
    taken = {person.id for line in lines for person in (line.person, *line.candidates) if person}
    taken |= {person.id for person in undecided}
    others = [person for person in saved.members if person.id not in taken]
    by_words = {_words(person.name): person for person in others}
    for line in lines:
        if not (line.person or line.candidates):
            line.candidates = [by_words[words] for words in _alike(_words(line.name), [*by_words])]
    doubted = {person.id for line in lines for person in line.candidates}
    return Comparison(lines, [p for p in others if p.listed and p.id not in doubted], undecided)


def _pair(lines: list[ListedName], people: list[Person]) -> list[Person]:
    """Give each line of one name its person. Returns the namesakes among whom the list cannot choose."""
    present = [p for p in people if p.listed]
    gone = [p for p in people if not p.listed]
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
    return " ".join(sorted(_key(bare(name)).split("-")))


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
        absent = now.missing_after(answers)
        order = _enrol(saved, now.lines)
        for person in absent if remove_missing else []:
            person.listed = False
        if remove_missing or not absent:  # A whole list gives the order; a latecomer goes last.
            saved.members.sort(key=lambda person: order.get(person.id, len(order)))
        edits.check_room(saved)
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


def _enrol(saved: Results, lines: list[ListedName]) -> dict[str, int]:
    """Gives each member's place in the list."""
    taken = {fold(person.name) for person in saved.members}
    order: dict[str, int] = {}

    def free(name: str) -> str:
        forms = (f"{name} ({copy})" if copy > 1 else name for copy in count(1))
        found = next(form for form in forms if fold(form) not in taken)
        taken.add(fold(found))
        return found

    for line in lines:
        person = line.person
        if not person:
            person = edits.new_person(free(line.name))
            saved.members.append(person)
        elif line.candidates and _key(bare(person.name)) != _key(line.name):
            edits.respell(person, free(line.name))
        else:
            taken.discard(fold(person.name))
            person.name = free(line.spelling)
        person.listed = True
        order.setdefault(person.id, len(order))
    return order
