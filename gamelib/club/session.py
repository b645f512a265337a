"""A numbered session. It is stored with its questions, so that screen, paper and key always match."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path
from typing import Any

from gamelib.engine import UserError, examples
from gamelib.engine.files import visible
from gamelib.engine.sheet import Example
from gamelib.panels.presenter import ClubGame
from gamelib.panels.question import Question
from gamelib.panels.quiz import make_quiz

from . import stored
from .home import Club
from .marking import Asked, Quiz
from .plan import CHILDREN, LENGTHS, Block, make_plan, rules_to_teach

READY_MADE = 1
MIGRATIONS = [dict[str, Any]]  # Version 2 only adds to a question: pictured answers, names, an open hand.


@dataclass(frozen=True)
class Session:
    game: str
    number: int
    minutes: int
    level: str
    stress: tuple[str, ...]
    plan: tuple[Block, ...]
    questions: tuple[Question, ...]

    @property
    def timetable(self) -> list[tuple[int, Block]]:
        """Each block, with the minute at which it starts."""
        return list(zip(accumulate((block.minutes for block in self.plan), initial=0), self.plan))

    def rule(self, rule: str) -> tuple[str, str]:
        """A rule's title and statement as this session gave them: the sheet may have changed since."""
        for block in self.plan:
            if block.rule == rule and block.say:
                return block.title.partition(" · ")[2], block.say[0]
        return "", ""

    @property
    def quiz(self) -> Quiz:
        asked = (
            Asked(q.rule, self.rule(q.rule)[0], q.right, tuple(choice.belief for choice in q.choices))
            for q in self.questions
        )
        return Quiz(self.game, self.number, self.minutes, self.level, tuple(asked))

    def drawn_by(self, taught: ClubGame) -> "Session":
        """Without the positions that the game's engine, changed or removed, no longer plays."""
        return replace(
            self,
            plan=tuple(replace(block, example=_playable(taught, block.example)) for block in self.plan),
            questions=tuple(replace(q, example=_playable(taught, q.example)) for q in self.questions),
        )


def _playable(taught: ClubGame, example: Example) -> Example:
    if not example.position:
        return example
    try:
        examples.verify(taught.presenter.default, example)
    except UserError:
        return Example()
    return example


def compose(
    taught: ClubGame, number: int, minutes: int = 45, level: str = "découverte", stress: Sequence[str] = ()
) -> Session:
    rules = rules_to_teach(taught, minutes, level, stress)
    questions = make_quiz(taught, number, [*stress, *rules], LENGTHS[minutes][2], level == CHILDREN)
    plan = make_plan(taught, minutes, level, rules, len(questions))
    return Session(taught.sheet.name, number, minutes, level, tuple(stress), plan, tuple(questions))


def folder(club: Club, game: str, number: int) -> Path:
    return club.folder / "seances" / f"{game}-{number}"


def split_key(key: str) -> tuple[str, int]:
    """The game and the number in « trouble-2 »; the number is 0 in any other name."""
    game, _, number = key.rpartition("-")
    return game, int(number) if number.isdecimal() else 0


def folder_keys(club: Club) -> list[str]:
    return [path.name for path in visible(club.folder, "seances/*") if split_key(path.name)[1]]


def read(club: Club, game: str, number: int) -> Session | None:
    """The ready-made session comes with its game. No decision replaces it: its papers may be filled in."""
    home = club.games.folders().get(game) if number == READY_MADE else None
    for place in filter(None, (home, folder(club, game, number))):
        if (path := place / "seance.json").exists():
            found = stored.load(path, Session, MIGRATIONS)
            if found.number != number:
                raise UserError(f"{place} contient la séance n° {found.number} : rendez-lui son numéro.")
            return replace(found, game=game)
    return None


def save(club: Club, held: Session) -> Session:
    club.store.write(folder(club, held.game, held.number) / "seance.json", stored.dump(held, MIGRATIONS))
    return held


def ready_made(club: Club, taught: ClubGame) -> Session:
    """Stores nothing: a sheet that is still being written must be free to change its session."""
    return read(club, taught.sheet.name, READY_MADE) or compose(taught, READY_MADE)
