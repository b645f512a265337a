"""All that marking a paper needs. It is kept with the results, so they outlive sessions and sheets."""

import re
from collections import Counter
from dataclasses import dataclass
from hashlib import sha256

from gamelib.engine import UserError
from gamelib.engine.french import counted, fold, listed, quote
from gamelib.panels.quiz.question import LETTERS

ABSENT = "absent"
BLANK = "-"
MOST_HANDS = 200


@dataclass(frozen=True)
class Asked:
    rule: str
    title: str
    right: int
    beliefs: tuple[str, ...]  # The one behind each choice.
    leads: bool = False  # A dispute's verdict: the next question asks for its rule.

    def read_hands(self, typed: str) -> list[int]:
        """How many hands went up for each choice, from « 3 1 0 ». Nothing if the question was not asked."""
        counts = re.findall(r"[^\s,;/]+", typed[:200])
        letters = self.letters[:-1]
        if counts in ([], [BLANK]):
            return []
        if len(counts) != len(letters) or not all(n.isdecimal() and int(n) <= MOST_HANDS for n in counts):
            example = " ".join("310"[: len(letters)])
            raise UserError(
                f"Tapez {len(letters)} nombres de 0 à {MOST_HANDS}, les mains levées pour {listed(letters)}, "
                f"comme {quote(example)}."
            )
        return [*map(int, counts)]

    @property
    def letters(self) -> list[str]:
        return [*LETTERS[: len(self.beliefs)], BLANK]


@dataclass(frozen=True)
class Quiz:
    game: str
    number: int
    minutes: int
    level: str
    questions: tuple[Asked, ...]

    @property
    def key(self) -> str:
        return f"{self.game}-{self.number}"

    @property
    def series(self) -> str:
        """Printed on the paper. Quizzes that are marked differently have different ones."""
        marking = " ".join(f"{q.rule} {q.right}/{len(q.beliefs)}" for q in self.questions)
        return sha256(marking.encode()).hexdigest()[:5].upper()

    @property
    def asked(self) -> dict[str, int]:
        """How many questions each rule has, in the order of the rules."""
        return dict(Counter(sorted((q.rule for q in self.questions), key=lambda id: (len(id), id))))

    def title(self, rule: str) -> str:
        return next(question.title for question in self.questions if question.rule == rule) or rule

    def heading(self, rule: str) -> str:
        """With its id, for what a program may read."""
        return " · ".join(dict.fromkeys((rule, self.title(rule))))

    def read(self, typed: str) -> str:
        """A paper as it is kept: a letter per question, `ABSENT`, or nothing."""
        if fold(typed) in ("absent", "absente", "abs"):
            return ABSENT
        paper = re.sub(r"[\s,;./]", "", fold(typed[:200])).upper().replace("_", BLANK)
        if paper and len(paper) != len(self.questions):
            short = len(paper) < len(self.questions)
            raise UserError(
                f"Le quiz a {counted(len(self.questions), 'question')}, "
                f"et il y a {counted(len(paper), 'réponse')}. "
                + (
                    "Tapez « - » pour une question sans réponse."
                    if short
                    else "Tapez une lettre par question."
                )
            )
        for number, (letter, question) in enumerate(zip(paper, self.questions), 1):
            if letter not in question.letters:
                raise UserError(
                    f"Question {number} : {quote(letter)} n'est pas proposé. "
                    f"Tapez {', '.join(question.letters[:-1])}, ou « {BLANK} » s'il n'y a pas de réponse."
                )
        return paper

    def fits(self, paper: str) -> bool:
        """Whether these can be answers to this quiz."""
        return len(paper) == len(self.questions) and all(
            letter in question.letters for letter, question in zip(paper, self.questions)
        )

    def mark(self, paper: str) -> dict[str, int]:
        """Right answers, by rule."""
        marks = dict.fromkeys(self.asked, 0)
        for letter, question in zip(paper, self.questions):
            if letter == LETTERS[question.right]:
                marks[question.rule] += 1
        return marks
