"""A marked quiz: one try at each question, the real score, and other questions on a retry."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from math import ceil
from typing import NamedTuple

from .. import citing
from ..drawing import GOLD, GREY, STAR
from ..markup import SITE, button, lines, para, row, svg, text
from ..panel import Typed
from ..presenter import ClubGame
from ..quiz import written_out
from ..quiz.posed import Posed
from ..quiz.question import LETTERS, Question
from ..quiz.refereeing import cases, referee_test, sources, worked
from ..quiz.selection import askable, make_quiz
from ..stage import NEXT, Say, Stage, page
from .lesson import LessonPanel, digest

KEY = digest("quiz")  # That of every game's self-test.
LENGTH = 8
FOR_CHILDREN = 6
ROUNDS = 3  # Then the first comes back: a page holds every view of every round.
PASS_MARK = 3 / 4
ROOM = 90  # Letters of an answer and its reason. With more, the reason waits under « Pourquoi ? ».
UNANSWERED = -1


class SelfTestModel(NamedTuple):
    round: int = 0
    number: int = 0  # Past the last question comes the score.
    picked: int = UNANSWERED
    score: int = 0
    missed: int = 0  # A bit for each question.


class SelfTest(LessonPanel[SelfTestModel]):
    start = SelfTestModel()
    praise = "Tu en sais assez pour une vraie partie."

    def __init__(self, game: ClubGame, steps: Mapping[str, str], children: bool = False) -> None:
        """`steps` gives the address of the step that teaches a rule, where there is one."""
        super().__init__(game, "petits" if children else "quiz", (), ())
        self.game = game
        self.steps = steps
        self.children = children
        self.questions = cache(self._draw)

    def _draw(self, round: int) -> list[Question]:
        """The essentials first. Each round swaps half of its rules for the next ones."""
        length = FOR_CHILDREN if self.children else LENGTH
        known = askable(self.game, self.children)
        rules = [id for id in dict.fromkeys([*self.sheet.essentials, *known]) if id in known]
        first = round * length // 2 % max(len(rules), 1)
        return make_quiz(
            self.game, -1 - round, rules[first:] + rules[:first], length, self.children, pictured=True
        )

    def _over(self, model: SelfTestModel) -> bool:
        return model.number == len(self.questions(model.round))

    def solved(self, model: SelfTestModel) -> bool:
        return self._over(model) and model.score >= PASS_MARK * model.number

    def press(self, model: SelfTestModel, action: str, typed: Typed) -> SelfTestModel:
        if self._over(model):
            return SelfTestModel((model.round + 1) % ROUNDS) if action == "début" else model
        if model.picked != UNANSWERED:
            return model._replace(number=model.number + 1, picked=UNANSWERED) if action == "suite" else model
        question = self.questions(model.round)[model.number]
        if action not in question.offered:
            return model
        picked = LETTERS.index(action)
        if picked == question.right:
            return model._replace(picked=picked, score=model.score + 1)
        return model._replace(picked=picked, missed=model.missed | 1 << model.number)

    def missed(self, model: SelfTestModel) -> str:
        if model.picked == UNANSWERED:
            return ""
        question = self.questions(model.round)[model.number]
        return "" if model.picked == question.right else question.rule

    def tabulated(self, model: SelfTestModel) -> SelfTestModel:
        """Every set of mistakes would make thousands of views: on the site, the script remembers them."""
        return model._replace(missed=0)

    def recall(self, name: str) -> SelfTestModel:
        numbers = name.split(",")
        if len(numbers) != len(SelfTestModel._fields) or not all(
            n.removeprefix("-").isdecimal() for n in numbers
        ):
            return self.start
        model = SelfTestModel(*map(int, numbers))
        asked = self.questions(model.round % ROUNDS)[model.number :]
        fits = model.picked < len(asked[0].choices) if asked else self._over(model)
        return model if fits and 0 <= model.round < ROUNDS and model.number >= 0 else self.start

    def direct_path(self) -> list[str]:
        return [action for question in self.questions(0) for action in (LETTERS[question.right], "suite")]

    def stage(self, model: SelfTestModel) -> Stage:
        questions = self.questions(model.round)
        if self._over(model):
            return self._marks(model, questions)
        picked = None if model.picked == UNANSWERED else model.picked
        posed = Posed(self.game, questions[model.number], picked, revealed=picked is not None)
        onwards = "Question suivante" if questions[model.number + 1 :] else "Voir mon score"
        note = f'<i hidden data-note="{model.number}"{"" if posed.is_right else " data-shows"}></i>'
        stage = posed.stage(lines(row(button("suite", onwards, "gl-main")), note))
        if picked is not None and not posed.is_right:
            stage = replace(stage, say=_missed(posed, picked))
        where = f"Question {model.number + 1} sur {len(questions)}"
        return replace(stage, where=where, progress=model.number / len(questions), answer_height=68)

    def _marks(self, model: SelfTestModel, questions: list[Question]) -> Stage:
        stars = [STAR] * model.score + [STAR.replace(GOLD, GREY)] * (len(questions) - model.score)
        passed = self.solved(model)
        if passed:
            say = Say(self.praise, tone="good", head="Réussi !")
            buttons = button("début", "Un autre quiz", "gl-quiet"), button(NEXT, "Suite", "gl-main")
        else:
            needed = ceil(PASS_MARK * len(questions))
            say = Say(f"Il faut {needed} bonnes réponses pour réussir.", head="Bien essayé !")
            buttons = button("début", "Un autre quiz", "gl-main"), ""
        return Stage(
            f"Ton score : {model.score} sur {len(questions)}",
            page(
                '<div class="gl-stars">',
                *(svg("-15 -15 30 30", star) for star in stars),
                "</div>",
                self._by_rule(model, questions),
            ),
            say,
            row(*buttons),
            where=self.title,
            progress=1,
            cheers=passed,
        )

    def _by_rule(self, model: SelfTestModel, questions: list[Question]) -> str:
        """Each rule is in both lists, and shows in one: on the site, the script picks which."""
        missed = []
        known = []
        for id in dict.fromkeys(question.rule for question in questions):
            numbers = [n for n, question in enumerate(questions) if question.rule == id]
            notes = " ".join(map(str, numbers))
            wrong = any(model.missed >> n & 1 for n in numbers)
            title = text(self.sheet.rules[id].title)
            missed.append(f'<li data-noted="{notes}"{"" if wrong else " hidden"}>{self._link(id)}</li>')
            known.append(f'<li data-unnoted="{notes}"{" hidden" if wrong else ""}>{title}</li>')
        return lines(
            para("À revoir" if model.score < len(questions) else "Un sans-faute !", "gl-head"),
            lines('<ul class="gl-review">', *missed, "</ul>"),
            para("Tu sais déjà" if model.score else "", "gl-head"),
            lines('<ul class="gl-known">', *known, "</ul>"),
        )

    def _link(self, id: str) -> str:
        title = text(self.sheet.rules[id].title)
        if id in self.steps:
            return f'<a {SITE}{text(self.steps[id].replace("#", "?revoir#"))}">{title}</a>'
        return citing.rule_link(self.sheet, id, self.sheet.rules[id].title)

    def on_paper(self) -> str:
        return written_out.on_paper(self.game, self.questions(0))

    def transcript(self) -> str:
        return written_out.transcript(self.game, self.questions(0), self.title)


class RefereeTest(SelfTest):
    praise = "Montre ce score à l'animateur : tu peux arbitrer une partie."

    def __init__(self, game: ClubGame) -> None:
        super().__init__(game, {})
        self.key = digest("arbitre")
        self.title = "Épreuve d'arbitre"

    def _draw(self, round: int) -> list[Question]:
        shown = [*worked(cases(self.game)), *worked(sources(self.sheet))]
        return referee_test(self.game, round, LENGTH, shown=shown)


def _missed(posed: Posed, picked: int) -> Say:
    """There is no second try, so it gives the answer."""
    question = posed.question
    right = question.right_sentence
    reason = question.choices[picked].correction or question.why or posed.statement
    sentence, folded = (f"{right} {reason}", "") if len(right + reason) <= ROOM else (right, para(reason))
    return replace(posed.say(folded), sentence=f"La bonne réponse : {sentence}", head="Dommage !")
