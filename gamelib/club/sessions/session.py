"""A numbered session. Its questions are stored, so that screen, paper and key always match."""

import os
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import accumulate
from pathlib import Path
from typing import Any

from gamelib.engine import Rule, UserError, examples
from gamelib.engine.words import Example
from gamelib.panels.presenter import ClubGame
from gamelib.panels.quiz.question import Question
from gamelib.sheet.model import WRITTEN
from gamelib.storage import stored
from gamelib.storage.club import Club

from .marking import Asked, Quiz
from .plan import Block, Wishes
from .teach.model import CASES, CLOSE, HOOK, PLAY, QUIZ

FIRST = 1  # The session that every game has.
_OLD_BLOCKS = {
    "Accueil": (HOOK, ["fiche:but", "fiche:tour"]),
    "Quiz sur papier": (QUIZ, ["fiche:crayons"]),
    "Correction": (QUIZ, []),
    "On joue": (PLAY, []),
    "Pour finir": (CLOSE, ["fiche:fin"]),
}


def _name_topics(old: dict[str, Any]) -> dict[str, Any]:
    """Until version 2, a block held its words. It keeps its time and title, and names what it shows."""
    plan = []
    rules = {}
    for block in old["plan"]:
        rule = block.get("rule")
        title = block["title"]
        kind, topics = (CASES, [f"regle:{rule}"]) if rule else _OLD_BLOCKS.get(title, (CASES, []))
        plan.append({"minutes": block["minutes"], "title": title, "kind": kind, "name": "", "topics": topics})
        if rule and block["say"]:
            rules[rule] = {"title": title.partition(" · ")[2], "statement": block["say"][0]}
    return old | {"plan": plan, "rules": rules}


# Version 2 only adds to a question: pictured answers, names, an open hand.
# Version 4 adds two levels, the pairs' blocks and the date.
MIGRATIONS: list[stored.Migration] = [dict, _name_topics, dict]


@dataclass(frozen=True)
class Wording:
    title: str = ""
    statement: str = ""


@dataclass(frozen=True)
class Session:
    game: str
    number: int  # 0 for a ready-made one that no club has taken yet.
    minutes: int
    level: str
    stress: tuple[str, ...]
    plan: tuple[Block, ...]
    questions: tuple[Question, ...]
    rules: dict[str, Wording] = field(default_factory=dict)  # For the day when the sheet no longer has one.
    without: tuple[str, ...] = ()
    order: tuple[str, ...] = ()
    vote: str = ""
    follows: int = 0  # The session whose missed rules it takes up.
    prepared: date | None = None

    @property
    def wishes(self) -> Wishes:
        return Wishes(self.minutes, self.level, self.stress, self.without, self.order, self.vote)

    @property
    def name(self) -> str:
        if not self.number:
            return f"séance toute prête « {self.level} »"
        return f"séance n° {self.number}" + (f", reprise de la n° {self.follows}" if self.follows else "")

    @property
    def length(self) -> int:
        """Its `minutes`, unless all its play was dropped."""
        return sum(block.minutes for block in self.plan)

    @property
    def playing(self) -> int:
        return sum(block.minutes for block in self.plan if block.kind == PLAY)

    @property
    def timetable(self) -> list[tuple[int, Block]]:
        """Each block, with the minute at which it starts."""
        return list(zip(accumulate((block.minutes for block in self.plan), initial=0), self.plan))

    @property
    def quiz(self) -> Quiz:
        asked = (
            Asked(
                q.rule,
                self.rules.get(q.rule, Wording()).title,
                q.right,
                tuple(c.belief for c in q.choices),
                q.leads,
            )
            for q in self.questions
        )
        return Quiz(self.game, self.number, self.minutes, self.level, tuple(asked))

    def with_its_rules(self, taught: ClubGame) -> ClubGame:
        """The game as it is today, plus the rules of this session that its sheet has lost."""
        known = {**{question.rule: Wording() for question in self.questions}, **self.rules}
        lost = {
            id: Rule(id, words.title, words.statement, WRITTEN, "", (), (), Example())
            for id, words in known.items()
            if id not in taught.sheet.rules
        }
        return replace(taught, sheet=replace(taught.sheet, rules={**taught.sheet.rules, **lost}))

    def drawn_by(self, taught: ClubGame) -> "Session":
        """Without the positions that the game's engine, changed or removed, no longer plays."""
        return replace(
            self, questions=tuple(replace(q, example=_playable(taught, q.example)) for q in self.questions)
        )


def _playable(taught: ClubGame, example: Example) -> Example:
    if not example.position:
        return example
    try:
        examples.verify(taught.presenter.playing(example), example)
    except UserError:
        return Example()
    return example


def folder(club: Club, game: str, number: int) -> Path:
    return club.folder / "seances" / f"{game}-{number}"


def split_key(key: str) -> tuple[str, int]:
    """The game and the number in « trouble-2 »; the number is 0 in any other name."""
    game, _, number = key.rpartition("-")
    return game, int(number) if number.isdecimal() else 0


def folder_keys(club: Club) -> list[str]:
    home = club.folder / "seances"
    names = os.listdir(home) if home.is_dir() else []
    return sorted(name for name in names if split_key(name)[1] and not name.startswith("."))


def load(path: Path, game: str) -> Session:
    return replace(stored.load(path, Session, MIGRATIONS), game=game)


def read(club: Club, game: str, number: int) -> Session | None:
    """The first session comes with its game. No decision replaces it: its papers may be filled in."""
    home = club.games.folders().get(game) if number == FIRST else None
    for place in filter(None, (home, folder(club, game, number))):
        path = place / "seance.json"
        if path.exists():
            found = load(path, game)
            if found.number != number:
                raise UserError(f"{place} contient la séance n° {found.number} : rendez-lui son numéro.")
            return found
    return None


def save(club: Club, held: Session) -> Session:
    club.store.write(folder(club, held.game, held.number) / "seance.json", stored.dump(held, MIGRATIONS))
    return held
