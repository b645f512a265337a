"""Members and their papers, in the club's private folder. Every change is saved at once."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Any

from gamelib.engine import UserError
from gamelib.engine.french import fold, nearest, quote
from gamelib.storage import stored
from gamelib.storage.club import Club
from gamelib.storage.store import KEPT_VERSIONS, Store

from ..sessions import session
from . import report_files, sittings
from .sittings import Sitting

REMEDY = "revenez à une version précédente, dans le carnet de la séance ou avec « gamelib restore »"
BINNED = "~"  # The first session outlives its deleted answers: they go under « trouble-1~1 ».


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
    skills: dict[str, bool] = field(default_factory=dict)  # As the trainer set them: « trouble/arbitrer ».

    @property
    def label(self) -> str:
        return self.name if self.listed else f"{self.name} (hors liste)"


@dataclass
class Index:
    """What `resultats.json` holds."""

    change: str = ""  # What made this version. It names nobody.
    latest: str = ""  # The session last prepared or marked.
    members: list[Person] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)  # By session: every number that was given out.
    deleted: list[str] = field(default_factory=list)  # Sessions. Their numbers stay taken.
    # The sittings that have been read or changed. Before version 4, the file held them all.
    opened: dict[str, Sitting] = field(default_factory=dict)


@dataclass(kw_only=True)
class Results(Index):
    store: Store
    is_old: bool = False  # It was read from a version before 4.

    def sitting(self, key: str) -> Sitting:
        """Empty, if the session has none yet."""
        if key not in self.opened:
            self.opened[key] = sittings.read(self.store, self.files[key]) if key in self.files else Sitting()
        return self.opened[key]

    def take(self, key: str) -> Sitting:
        self.sitting(key)
        self.files.pop(key, None)
        return self.opened.pop(key)

    def bin_answers(self, key: str) -> None:
        binned = next(free for n in count(1) if (free := f"{key}{BINNED}{n}") not in self.deleted)
        self.opened[binned] = self.take(key)
        self.opened[key] = Sitting(self.opened[binned].quiz)
        self.deleted.append(binned)

    @property
    def filled(self) -> dict[str, Sitting]:
        """Of those opened, the ones that have something to store."""
        return {key: one for key, one in self.opened.items() if key in self.files or one != Sitting()}

    @property
    def keys(self) -> list[str]:
        return [*(self.files | self.filled)]

    @property
    def live(self) -> list[str]:
        return [key for key in self.keys if key not in self.deleted]

    def index(self) -> Index:
        files = self.files | {key: sitting.file for key, sitting in self.filled.items()}
        return Index(self.change, self.latest, self.members, files, self.deleted)

    @property
    def roster(self) -> list[Person]:
        return [person for person in self.members if person.listed]

    def person(self, who: str) -> Person:
        """By id, or by name whatever its case and accents."""
        exact = (person for person in self.members if who in (person.id, person.name))
        loose = (person for person in self.members if fold(who) == fold(person.name))
        found = next(exact, None) or next(loose, None)
        if found:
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
        sat = {key: self.sitting(key).papers for key in self.live}
        return {key: papers[person.id] for key, papers in sat.items() if person.id in papers}


def _give_ids(old: dict[str, Any]) -> dict[str, Any]:
    """Version 1 knew members by their names, and kept no questions."""
    roster = old.pop("roster", [])
    papers = old.pop("papers", {})
    if not isinstance(roster, list):
        raise TypeError(roster)
    names = dict.fromkeys([*roster, *(name for sat in papers.values() for name in sat)])
    ids = {name: f"v1-{number}" for number, name in enumerate(names, 1)}
    return old | {
        "members": [{"id": id, "name": name, "listed": name in roster} for name, id in ids.items()],
        "papers": {key: {ids[name]: paper for name, paper in sat.items()} for key, sat in papers.items()},
    }


def _group_by_session(old: dict[str, Any]) -> dict[str, Any]:
    opened: dict[str, dict[str, Any]] = {}
    for part, name in {"quizzes": "quiz", "papers": "papers", "hands": "hands"}.items():
        for key, value in old.pop(part, {}).items():
            opened.setdefault(key, {})[name] = value
    return old | {"opened": opened}


# Version 3 only adds `hands` and `deleted`, and version 5 `skills`.
MIGRATIONS: list[stored.Migration] = [_give_ids, dict, _group_by_session, dict]


def path(club: Club) -> Path:
    return club.store.private / "resultats.json"


def read(club: Club, file: Path) -> Results:
    """The results, or one of their kept versions, as written."""
    if not file.exists():
        return Results(store=club.store)
    with club.store.locked():  # Windows cannot replace a file that is being read.
        index = stored.load(file, Index, MIGRATIONS, REMEDY)
    return Results(**vars(index), store=club.store, is_old=bool(index.opened))


def load(club: Club) -> Results:
    """A session whose folder is in place is not deleted: it was put back by hand, or never left."""
    saved = read(club, path(club))
    folders = session.folder_keys(club) if saved.deleted else []
    saved.deleted = [key for key in saved.deleted if key not in folders]
    return saved


def _adopt(club: Club, saved: Results) -> None:
    """The questions of any session that the results did not know: one from version 1, or copied in."""
    for key in sorted({*session.folder_keys(club), *saved.live}):
        game, number = session.split_key(key)
        with suppress(UserError):  # A damaged session is reported to whoever opens it.
            sitting = saved.sitting(key)
            held = None if sitting.quiz else session.read(club, game, number)
            papers = sitting.papers.values()
            if held and (any(map(held.quiz.fits, papers)) if papers else number != session.FIRST):
                sitting.quiz = held.quiz


def _rescue(club: Club, old: Results) -> None:
    """Before version 4, a deleted session's answers were only in the kept versions."""
    firsts = [key for key in old.live if session.split_key(key)[1] == session.FIRST]
    lost = [key for key in old.deleted + firsts if not old.sitting(key).has_answers]
    ids = {person.id for person in old.members}
    for copy in club.store.versions(path(club)) if lost else ():
        with suppress(UserError):
            kept = read(club, copy)
            for key in [key for key in lost if key in kept.live]:
                found = kept.sitting(key)
                if key in firsts and not found.has_answers:
                    continue
                lost.remove(key)
                papers = {id: paper for id, paper in found.papers.items() if id in ids}
                old.opened[key] = replace(found, papers=papers)
                if key in firsts:
                    old.bin_answers(key)


def _outdated(before: Index, after: Index) -> set[str]:
    """The sessions whose reports this change makes untrue. A newcomer was at none of them."""
    names = {person.id: person.name for person in after.members}
    if any(names.get(person.id) != person.name for person in before.members):
        return {*before.files, *after.files}
    changed = {key for key, _ in before.files.items() ^ after.files.items()}
    return changed | {*after.deleted} - {*before.deleted}


def save(club: Club, results: Results, keep: bool = True) -> None:
    """Nothing has changed until the index is written, and by then no report says otherwise."""
    store = club.store
    file = path(club)
    if results.is_old:
        _rescue(club, results)
    for sitting in results.filled.values():
        sittings.write(store, sitting)
    index = results.index()
    before = Index()
    with suppress(stored.Damaged):
        before = read(club, file).index()
    report_files.withdraw(store, _outdated(before, index), index.files)
    store.write(file, stored.dump(index, MIGRATIONS), keep)
    with suppress(OSError):
        store.keep(file)  # A second copy, so that a damaged file costs not even the last change.
        sittings.sweep(store, [file, *store.versions(file)], len(index.files) + 2 * KEPT_VERSIONS)


@contextmanager
def changing(club: Club, change: str) -> Iterator[Results]:
    """The results to edit. They are saved when the block ends, unless it raises or changes nothing."""
    with club.store.locked():
        results = load(club)
        yield results
        if results.is_old or results.index() != read(club, path(club)).index():
            results.change = change
            save(club, results)


def secured(club: Club) -> Results:
    """In today's format, with the questions of every session: their folder may be moved tomorrow."""
    with changing(club, "questions des séances mises à l'abri") as results:
        _adopt(club, results)
    return load(club)
