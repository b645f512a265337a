"""Who can play, explain and referee each game. Results propose a mark; only the trainer sets one."""

from dataclasses import dataclass
from typing import NamedTuple

from gamelib.engine.french import fold, listed, typeset
from gamelib.panels.lessons.self_test import PASS_MARK
from gamelib.panels.quiz.question import LETTERS
from gamelib.storage.club import Club

from ..sessions.marking import Quiz
from ..sessions.session import split_key
from ..sessions.teach.model import HOSTS, REFEREES
from . import numbering, results
from .results import Person, Results

PLAY = "jouer"
SKILLS = {PLAY: "joue", "expliquer": "explique", "arbitrer": "arbitre"}
EARNED_AT = {HOSTS: "expliquer", REFEREES: "arbitrer"}
MOST_GAMES = 6  # With more on the shelf, the grid keeps to those that someone knows.


class Mark(NamedTuple):
    key: str
    granted: bool
    proposal: str  # The result behind it, until the trainer has decided.


@dataclass(frozen=True)
class Grid:
    games: dict[str, str]  # Their titles.
    members: list[Person]
    proposals: dict[tuple[str, str], str]  # By member's id and mark's key.

    def mark(self, person: Person, game: str, skill: str) -> Mark:
        key = f"{game}/{skill}"
        proposal = "" if key in person.skills else self.proposals.get((person.id, key), "")
        return Mark(key, person.skills.get(key, False), proposal)

    def answers(self, game: str) -> list[str]:
        """« Who can run it on Saturday? »"""
        told = []
        for skill in EARNED_AT.values():
            marks = {person.name: self.mark(person, game, skill) for person in self.members}
            sure = listed(name for name, mark in marks.items() if mark.granted) or "personne pour l'instant"
            maybe = listed(name for name, mark in marks.items() if mark.proposal)
            told.append(typeset(f"Pour l'{skill} : {sure}." + (f" À confirmer : {maybe}." if maybe else "")))
        return told

    def chart(self) -> list[list[str]]:
        """Members by games, headings first. A question mark follows what is only proposed."""

        def cell(person: Person, game: str) -> str:
            marks = {word: self.mark(person, game, skill) for skill, word in SKILLS.items()}
            return ", ".join(
                word if mark.granted else f"{word} ?"
                for word, mark in marks.items()
                if mark.granted or mark.proposal
            )

        rows = [[person.name, *(cell(person, game) for game in self.games)] for person in self.members]
        return [["Membre", *self.games.values()], *rows]


def _passes(quiz: Quiz, paper: str) -> bool:
    """A rule is easy to name once the verdict is out, so the verdicts must pass on their own too."""
    marks = [(one, letter == LETTERS[one.right]) for letter, one in zip(paper, quiz.questions)]
    parts = [right for _, right in marks], [right for one, right in marks if one.leads]
    return quiz.fits(paper) and all(sum(part) >= PASS_MARK * len(part) for part in parts)


def _proposals(saved: Results) -> dict[tuple[str, str], str]:
    found: dict[tuple[str, str], str] = {}
    for game, number in sorted(map(split_key, saved.live)):
        sitting = saved.sitting(f"{game}-{number}")
        quiz = sitting.quiz
        for id, paper in sitting.papers.items():
            if quiz and _passes(quiz, paper):
                right = sum(quiz.mark(paper).values())
                result = f"{right} sur {len(quiz.questions)} à la séance n° {number} ({quiz.level})"
                found |= {
                    (id, f"{game}/{skill}"): result for skill in (PLAY, EARNED_AT.get(quiz.level, PLAY))
                }
    return found


def grid(club: Club, in_hand: str = "") -> Grid:
    saved = results.secured(club)
    proposals = _proposals(saved)
    games = numbering.game_names(club)
    if len(games) > MOST_GAMES:
        keys = [*(key for _, key in proposals), *(key for person in saved.roster for key in person.skills)]
        known = {in_hand, *(key.rpartition("/")[0] for key in keys)}
        games = [game for game in games if game in known]
    members = sorted(saved.roster, key=lambda person: fold(person.name))
    return Grid({game: numbering.game_title(club, game) for game in games}, members, proposals)


def set_mark(club: Club, who: str, key: str, granted: bool) -> None:
    with results.changing(club, "« Qui sait quoi » modifié") as saved:
        saved.person(who).skills[key] = granted
