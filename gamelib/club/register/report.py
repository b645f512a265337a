"""What a session's papers say: who missed which rule, why, and what changed since earlier sessions."""

import csv
import io
from collections import Counter
from dataclasses import dataclass

from gamelib.engine.french import counted, typeset
from gamelib.panels.quiz.question import LETTERS
from gamelib.storage.club import Club

from ..sessions.marking import ABSENT, BLANK, Quiz
from ..sessions.session import split_key
from . import numbering, results
from .results import Results

Marks = dict[str, dict[str, int]]  # Right answers, by member who sat the quiz, then by rule.
Tally = list[Counter[str]]  # For each question, how often each letter was given.
HANDS = "Mains levées"
WHOLE = ""  # In place of a rule: the whole quiz.


@dataclass(frozen=True)
class Report:
    title: str
    quiz: Quiz
    members: tuple[str, ...]
    papers: dict[str, str]
    marks: Marks
    hands: Tally
    missed: dict[str, str]
    progress: tuple[str, ...]

    @property
    def is_marked(self) -> bool:
        return bool(self.papers) or any(self.hands)

    def status(self, member: str) -> str:
        if member in self.marks:
            return "présent"
        paper = self.papers.get(member)
        return "non saisi" if not paper else ABSENT if paper == ABSENT else f"copie d’un autre quiz ({paper})"

    def chart(self, with_ids: bool = False) -> list[list[str]]:
        """Members by rules, headings first."""
        asked = self.quiz.asked
        rows = [["Membre", *map(self.quiz.heading if with_ids else self.quiz.title, asked), "Total"]]
        for member in self.members:
            marks = self.marks.get(member)
            if marks is None:
                rows.append([member, *["·"] * len(asked), self.status(member)])
            else:
                cells = [f"{marks[rule]}/{times}" for rule, times in asked.items()]
                rows.append([member, *cells, f"{sum(marks.values())}/{sum(asked.values())}"])
        if any(self.hands):
            counts = (_count(self.quiz, self.hands, rule) for rule in [*asked, WHOLE])
            rows.append([HANDS, *(f"{right}/{given}" if given else "·" for right, given in counts)])
        return rows

    def export(self) -> bytes:
        """For French Excel: a BOM, semicolons, and plain counts, since it would take 1/2 for a date."""
        out = io.StringIO()
        writer = csv.writer(out, delimiter=";")
        headings = [f"{self.quiz.heading(rule)} (sur {times})" for rule, times in self.quiz.asked.items()]
        writer.writerow(["Membre", "Présence", *headings, f"Total (sur {len(self.quiz.questions)})"])
        for member in self.members:
            marks = [*self.marks.get(member, {}).values()]
            name = f"'{member}" if member.startswith(("=", "+", "-", "@")) else member
            writer.writerow(
                [name, self.status(member), *([*marks, sum(marks)] if marks else [""] * (len(headings) + 1))]
            )
        if any(self.hands):
            counts = (_count(self.quiz, self.hands, rule) for rule in [*self.quiz.asked, WHOLE])
            writer.writerow(
                [HANDS, "", *(f"{right} sur {given}" if given else "" for right, given in counts)]
            )
        return out.getvalue().encode("utf-8-sig")


def _papers(saved: Results, quiz: Quiz) -> dict[str, str]:
    sat = saved.sitting(quiz.key).papers
    return {person.name: sat[person.id] for person in saved.members if person.id in sat}


def _marks(saved: Results, quiz: Quiz) -> Marks:
    return {name: quiz.mark(paper) for name, paper in _papers(saved, quiz).items() if quiz.fits(paper)}


def _hands(saved: Results, quiz: Quiz) -> Tally:
    counted_hands = saved.sitting(quiz.key).hands
    numbers = range(1, len(quiz.questions) + 1)
    return [+Counter(dict(zip(LETTERS, counted_hands.get(str(number), ())))) for number in numbers]


def _tally(saved: Results, quiz: Quiz) -> Tally:
    """Papers and hands together."""
    papers = [paper for paper in _papers(saved, quiz).values() if quiz.fits(paper)]
    return [hands + Counter(paper[n] for paper in papers) for n, hands in enumerate(_hands(saved, quiz))]


def _count(quiz: Quiz, tally: Tally, rule: str) -> tuple[int, int]:
    """Right answers, and all answers."""
    asked = [(q, given) for q, given in zip(quiz.questions, tally) if rule in (WHOLE, q.rule)]
    return sum(given[LETTERS[q.right]] for q, given in asked), sum(given.total() for _, given in asked)


def _rates(quiz: Quiz, tally: Tally) -> dict[str, int]:
    """Percentages, for each rule that got an answer, and for the whole quiz."""
    counts = {rule: _count(quiz, tally, rule) for rule in [WHOLE, *quiz.asked]}
    return {rule: round(100 * right / given) for rule, (right, given) in counts.items() if given}


def _beliefs(quiz: Quiz, tally: Tally, rule: str) -> list[tuple[str, int]]:
    """The commonest one behind a wrong answer, if any, with its count."""
    return Counter(
        question.beliefs[LETTERS.index(letter)]
        for question, given in zip(quiz.questions, tally)
        for letter in given.elements()
        if question.rule == rule and letter not in (BLANK, LETTERS[question.right])
    ).most_common(1)


def _missed(quiz: Quiz, tally: Tally) -> dict[str, str]:
    """The three worst rules, and any that tie with the third: first those where most share a mistake."""
    rates = _rates(quiz, tally)
    beliefs = {rule: _beliefs(quiz, tally, rule) for rule in quiz.asked if rates.get(rule, 100) < 100}
    worst = sorted(beliefs, key=lambda rule: (rates[rule], -sum(times for _, times in beliefs[rule])))
    missed = {}
    for rule in (rule for rule in worst if rates[rule] <= rates[worst[:3][-1]]):
        cause = "Les réponses sont restées vides."
        for belief, times in beliefs[rule]:
            cause = f"L'idée fausse : « {belief} » ({counted(times, 'réponse')})"
        missed[rule] = typeset(f"{quiz.title(rule)} : {rates[rule]} % de réussite. {cause}")
    return missed


def _is_alike(saved: Results, quiz: Quiz, other: Quiz) -> bool:
    """The same level and, as far as papers tell, some of the same people."""
    now, then = (_marks(saved, one).keys() for one in (quiz, other))
    return other.level == quiz.level and bool(now & then or not (now and then))


def _progress(saved: Results, quiz: Quiz) -> tuple[str, ...]:
    past = [n for game, n in map(split_key, saved.live) if game == quiz.game and n < quiz.number]
    earlier = (saved.sitting(f"{quiz.game}-{n}").quiz for n in sorted(past))
    sittings = [*(one for one in earlier if one and _is_alike(saved, quiz, one)), quiz]

    def own_rates(one: Quiz) -> dict[str, int]:
        marks = _marks(saved, one).items()
        return {member: round(100 * sum(own.values()) / len(one.questions)) for member, own in marks}

    by_rule = {one.number: rates for one in sittings if (rates := _rates(one, _tally(saved, one)))}
    if len(by_rule) < 2 or quiz.number not in by_rule:
        return ()
    totals = ", ".join(f"{rates.pop(WHOLE)} % à la séance {n}" for n, rates in by_rule.items())
    told = [f"Le groupe « {quiz.level} » : {totals}."]
    for history in (by_rule, {one.number: own_rates(one) for one in sittings}):
        for name, now in history.pop(quiz.number).items():
            label = f"Règle « {quiz.title(name)} »" if history is by_rule else name
            for number in [n for n, rates in history.items() if name in rates][-1:]:
                told.append(f"{label} : de {history[number][name]} % (séance {number}) à {now} %.")
    return tuple(map(typeset, told))


def make_report(club: Club, game: str, number: int) -> Report:
    saved = results.secured(club)
    quiz = numbering.quiz(club, saved, game, number)
    papers = _papers(saved, quiz)
    hands = _hands(saved, quiz)
    expects_papers = bool(papers) or not any(hands)
    return Report(
        title=typeset(f"{numbering.game_title(club, game)} : bilan de la séance {number}"),
        quiz=quiz,
        members=tuple(p.name for p in saved.members if (p.listed and expects_papers) or p.name in papers),
        papers=papers,
        marks=_marks(saved, quiz),
        hands=hands,
        missed=_missed(quiz, _tally(saved, quiz)),
        progress=_progress(saved, quiz),
    )
