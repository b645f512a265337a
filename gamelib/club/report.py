"""What a session's papers say: who missed which rule, why, and what changed since earlier sessions."""

import csv
import io
from collections import Counter
from dataclasses import dataclass

from gamelib.engine import UserError
from gamelib.engine.french import counted, listed, typeset
from gamelib.panels.question import LETTERS

from . import numbering, results
from .home import Club
from .marking import ABSENT, BLANK, Quiz
from .results import Results
from .session import Session

Marks = dict[str, dict[str, int]]  # Right answers, by member who sat the quiz, then by rule.


@dataclass(frozen=True)
class Report:
    title: str
    quiz: Quiz
    members: tuple[str, ...]
    papers: dict[str, str]
    marks: Marks
    missed: dict[str, str]
    progress: tuple[str, ...]

    def status(self, member: str) -> str:
        if member in self.marks:
            return "présent"
        paper = self.papers.get(member)
        return "non saisi" if not paper else ABSENT if paper == ABSENT else f"copie d’un autre quiz ({paper})"

    def chart(self) -> list[list[str]]:
        """Members by rules, headings first."""
        asked = self.quiz.asked
        rows = [["Membre", *asked, "Total"]]
        for member in self.members:
            if (marks := self.marks.get(member)) is None:
                rows.append([member, *["·"] * len(asked), self.status(member)])
            else:
                cells = [f"{marks[rule]}/{times}" for rule, times in asked.items()]
                rows.append([member, *cells, f"{sum(marks.values())}/{sum(asked.values())}"])
        return rows

    def export(self) -> bytes:
        """For French Excel: a BOM, semicolons, and plain counts, since it would take 1/2 for a date."""
        out = io.StringIO()
        writer = csv.writer(out, delimiter=";")
        headings = [f"{rule} (sur {times})" for rule, times in self.quiz.asked.items()]
        writer.writerow(["Membre", "Présence", *headings, f"Total (sur {len(self.quiz.questions)})"])
        for member in self.members:
            marks = [*self.marks.get(member, {}).values()]
            name = f"'{member}" if member.startswith(("=", "+", "-", "@")) else member
            writer.writerow(
                [name, self.status(member), *([*marks, sum(marks)] if marks else [""] * (len(headings) + 1))]
            )
        return out.getvalue().encode("utf-8-sig")


def _papers(saved: Results, quiz: Quiz) -> dict[str, str]:
    sat = saved.papers.get(quiz.key, {})
    return {person.name: sat[person.id] for person in saved.members if person.id in sat}


def _marks(saved: Results, quiz: Quiz) -> Marks:
    return {name: quiz.mark(paper) for name, paper in _papers(saved, quiz).items() if quiz.fits(paper)}


def _rate(quiz: Quiz, marks: Marks, rule: str = "", member: str = "") -> int:
    asked = {id: times for id, times in quiz.asked.items() if rule in ("", id)}
    sat = [marks[member]] if member else [*marks.values()]
    return round(100 * sum(own[id] for own in sat for id in asked) / (len(sat) * sum(asked.values())))


def _missed(quiz: Quiz, papers: dict[str, str], marks: Marks) -> dict[str, str]:
    worst = sorted(quiz.asked, key=lambda rule: _rate(quiz, marks, rule))[:3] if marks else []
    titles, missed = {question.rule: question.title for question in quiz.questions}, {}
    for rule in (rule for rule in worst if _rate(quiz, marks, rule) < 100):
        beliefs = Counter(
            question.beliefs[LETTERS.index(letter)]
            for member in marks
            for letter, question in zip(papers[member], quiz.questions)
            if question.rule == rule and letter not in (BLANK, LETTERS[question.right])
        )
        cause = "Les réponses sont restées vides."
        for belief, times in beliefs.most_common(1):
            cause = f"L'idée fausse : « {belief} » ({counted(times, 'réponse')})"
        missed[rule] = typeset(f"{rule}, {titles[rule]} : {_rate(quiz, marks, rule)} % de réussite. {cause}")
    return missed


def _progress(history: list[tuple[Quiz, Marks]]) -> tuple[str, ...]:
    *earlier, (quiz, marks) = history
    if not earlier or not marks:
        return ()
    rates = (f"{_rate(past, sat)} % à la séance {past.number}" for past, sat in history)
    told = [f"Le groupe : {', '.join(rates)}."]
    for rule in quiz.asked:
        for past, sat in [entry for entry in earlier if rule in entry[0].asked][-1:]:
            told.append(
                f"Règle {rule} : de {_rate(past, sat, rule)} % (séance "
                f"{past.number}) à {_rate(quiz, marks, rule)} %."
            )
    for member in marks:
        for past, sat in [entry for entry in earlier if member in entry[1]][-1:]:
            before, now = _rate(past, sat, member=member), _rate(quiz, marks, member=member)
            told.append(f"{member} : de {before} % (séance {past.number}) à {now} %.")
    return tuple(map(typeset, told))


def make_report(club: Club, game: str, number: int) -> Report:
    saved = results.secured(club)
    quiz = numbering.quiz(club, saved, game, number)
    earlier = (past for past in saved.quizzes.values() if past.game == game and past.number < number)
    history = [(past, _marks(saved, past)) for past in sorted(earlier, key=lambda past: past.number)]
    papers, marks = _papers(saved, quiz), _marks(saved, quiz)
    return Report(
        title=typeset(f"{numbering.game_title(club, game)} : bilan de la séance {number}"),
        quiz=quiz,
        members=tuple(person.name for person in saved.members if person.listed or person.name in papers),
        papers=papers,
        marks=marks,
        missed=_missed(quiz, papers, marks),
        progress=_progress([*(entry for entry in history if entry[1]), (quiz, marks)]),
    )


def follow_up(club: Club, game: str, number: int) -> Session:
    made, taught = make_report(club, game, number), club.games.game(game)
    if not made.missed:
        raise UserError("Aucune règle n'a été manquée dans les copies saisies : il n'y a rien à reprendre.")
    if gone := [rule for rule in made.missed if rule not in taught.sheet.rules]:
        raise UserError(
            f"La fiche de {taught.sheet.title} n'a plus {listed(gone)}. "
            "Préparez une séance, en choisissant vous-même les règles sur lesquelles insister."
        )
    return numbering.prepare(club, taught, None, made.quiz.minutes, made.quiz.level, [*made.missed])
