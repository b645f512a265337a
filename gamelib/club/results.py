"""Members and their papers, in the club's private folder. Every change is saved at once."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gamelib.engine import UserError
from gamelib.engine.french import fold, nearest, quote

from . import session, stored
from .home import Club
from .marking import Quiz

REMEDY = "revenez à une version précédente, dans le carnet de la séance ou avec « gamelib restore »"


def bare(name: str) -> str:
    """Without the « (2) » or « (CM1) » that tells namesakes apart."""
    return re.sub(r" \([^()]*\)$", "", name)


@dataclass
class Person:
    id: str  # Never changes, and never serves twice.
    name: str  # No two are alike: a namesake gets « (2) ».
    listed: bool = True  # One who left keeps their papers.
    spellings: list[str] = field(default_factory=list)  # Names that the trainer replaced: lists may use them.
    doubles: list[str] = field(default_factory=list)  # Names merged into this one: a list may have both.


@dataclass
class Results:
    change: str = ""  # What made this version. It names nobody.
    latest: str = ""  # The session last prepared or marked.
    members: list[Person] = field(default_factory=list)
    quizzes: dict[str, Quiz] = field(default_factory=dict)  # By session: every number that was given out.
    papers: dict[str, dict[str, str]] = field(default_factory=dict)  # By session, then by member's id.
    # By session, then by question's number: how many hands went up for each choice.
    hands: dict[str, dict[str, list[int]]] = field(default_factory=dict)
    deleted: list[str] = field(default_factory=list)  # Sessions. Their numbers stay taken.

    def has_answers(self, key: str) -> bool:
        return bool(self.papers.get(key) or self.hands.get(key))

    @property
    def roster(self) -> list[Person]:
        return [person for person in self.members if person.listed]

    def person(self, who: str) -> Person:
        """By id, or by name whatever its case and accents."""
        exact = (person for person in self.members if who in (person.id, person.name))
        loose = (person for person in self.members if fold(who) == fold(person.name))
        if found := next(exact, None) or next(loose, None):
            return found
        if not self.members:
            raise UserError("Chargez d'abord la liste des membres.")
        near = nearest(who, [person.name for person in self.members])
        advice = f" Vouliez-vous dire {quote(near)} ?" if near else ""
        raise UserError(f"{quote(who)} n'est pas parmi les membres.{advice}")

    def namesakes(self, person: Person) -> list[str]:
        return [
            p.name for p in self.roster if p is not person and fold(bare(p.name)) == fold(bare(person.name))
        ]

    def papers_of(self, person: Person) -> dict[str, str]:
        return {key: papers[person.id] for key, papers in self.papers.items() if person.id in papers}


def _give_ids(old: dict[str, Any]) -> dict[str, Any]:
    """Version 1 knew members by their names, and kept no questions."""
    roster, papers = old.pop("roster", []), old.pop("papers", {})
    if not isinstance(roster, list):
        raise TypeError(roster)
    names = dict.fromkeys([*roster, *(name for sat in papers.values() for name in sat)])
    ids = {name: f"v1-{number}" for number, name in enumerate(names, 1)}
    return old | {
        "members": [{"id": id, "name": name, "listed": name in roster} for name, id in ids.items()],
        "papers": {key: {ids[name]: paper for name, paper in sat.items()} for key, sat in papers.items()},
    }


MIGRATIONS: list[stored.Migration] = [_give_ids, dict]  # Version 3 only adds `hands` and `deleted`.


def path(club: Club) -> Path:
    return club.store.private / "resultats.json"


def read(file: Path) -> Results:
    return stored.load(file, Results, MIGRATIONS, REMEDY)


def load(club: Club) -> Results:
    """With the questions of any session that it did not know: one from version 1, or copied in."""
    saved = Results()
    if path(club).exists():
        with club.store.locked():  # Windows cannot replace a file that is being read.
            saved = read(path(club))
    for key in sorted({*session.folder_keys(club), *saved.papers} - saved.quizzes.keys()):
        (game, number), papers = session.split_key(key), saved.papers.get(key, {}).values()
        with suppress(UserError):  # A damaged session is reported to whoever opens it.
            held = session.read(club, game, number)
            if held and (any(map(held.quiz.fits, papers)) if papers else number != session.FIRST):
                saved.quizzes[key] = held.quiz
    return saved


def save(club: Club, results: Results, keep: bool = True) -> None:
    club.store.write(path(club), stored.dump(results, MIGRATIONS), keep)
    with suppress(OSError):  # A second copy, so that a damaged file costs not even the last change.
        club.store.keep(path(club))


@contextmanager
def changing(club: Club, change: str) -> Iterator[Results]:
    """The results to edit. They are saved when the block ends, unless it raises or changes nothing."""
    with club.store.locked():
        results = load(club)
        yield results
        if results != (read(path(club)) if path(club).exists() else Results()):
            results.change = change
            save(club, results)


def secured(club: Club) -> Results:
    """`load`, and keep the questions that it found: their folder may be moved tomorrow."""
    if not path(club).exists():
        return load(club)
    with changing(club, "questions des séances mises à l'abri") as results:
        return results
