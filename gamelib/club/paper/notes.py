"""The trainer's notes: what to prepare, then what to say and do at each screen."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from itertools import groupby
from math import ceil
from typing import Any

from gamelib.engine.french import capital, counted, listed
from gamelib.panels.quiz.question import LETTERS, Question
from gamelib.rich.text import TextBlock, plain

from ..sessions import scenes
from ..sessions.running_order import Clock, Passage, RunningOrder, Screen
from ..sessions.teach.model import EXPLAIN, QUIZ, REFEREES, Slide
from .advice import Room

PROJECTOR = (
    "Ouvrez le diaporama d'un double clic. F : plein écran. "
    "Flèches ou télécommande : écran suivant, ou réponse. "
    "À une question, laissez la salle répondre, puis cliquez sur ce qu'elle propose : "
    "l'écran dit si c'est juste."
)
AT_THE_TABLES = (
    "Donnez les cartes de position. Chaque table pose la même, avec le vrai jeu, et annonce son verdict."
)


@dataclass(frozen=True)
class Note:
    number: str
    text: str
    picture: str = ""
    tags: str = ""
    do: str = ""
    answer: str = ""
    say: str = ""
    watch: tuple[str, ...] = ()
    body: tuple[TextBlock, ...] = ()
    is_a_position: bool = False  # That the room is asked about.


def _numbers(screens: Sequence[Screen]) -> str:
    return " à ".join(dict.fromkeys(str(screen.number) for screen in (screens[0], screens[-1])))


def _slides(order: RunningOrder, screens: Sequence[Screen]) -> Note:
    """One slide, or the several that a long rule takes."""
    slides = [screen.shows for screen in screens if isinstance(screen.shows, Slide)]
    last = slides[-1]
    marks = {"facultatif": screens[0].optional, "insistez": screens[0].stressed}
    body = tuple(block for slide in slides for block in slide.body or plain(slide.text))
    laid_out = bool(slides[1:] or last.body or (last.heading and not last.answer))
    choices = [f"{letter} : {words}" for letter, words in zip(LETTERS, last.choices)]
    return Note(
        _numbers(screens),
        last.heading if laid_out else " ".join([last.text, *choices]),
        scenes.still(order.game, last),
        ", ".join(mark for mark, applies in marks.items() if applies),
        last.do,
        last.answer,
        last.say,
        body=body if laid_out else (),
        is_a_position=bool(last.answer and last.example.position),
    )


def _quiz(order: RunningOrder, screens: Sequence[Screen]) -> Note:
    questions = order.held.questions
    vote = (
        "faites lever les mains, réponse par réponse"
        if order.for_children
        else "faites entourer, puis montrer"
    )
    return Note(
        _numbers(screens),
        f"{capital(counted(len(questions), 'question'))}.",
        do=f"Lisez la question et ses réponses, {vote}. Touchez la lettre la plus choisie, ou avancez.",
        answer=", ".join(f"{n}\xa0{LETTERS[question.right]}" for n, question in enumerate(questions, 1))
        + ".",
    )


def _subject(kind: str, screen: Screen) -> object:
    """Screens in a row that have the same one share a line."""
    shown = screen.shows
    if isinstance(shown, Question) or (kind == QUIZ and isinstance(shown, Slide) and shown.heading):
        return Question
    if isinstance(shown, Slide) and shown.heading and shown.rules and not shown.answer:
        return shown.heading, shown.rules
    return screen.number


def lines_of(order: RunningOrder, passage: Passage) -> list[Note]:
    part = passage.part
    found = [Note("", "Aux tables.", do=AT_THE_TABLES, say=part.say)] if part.at_the_tables else []
    for subject, run in groupby(passage.screens, partial(_subject, passage.block.kind)):
        if subject is Question:
            found.append(_quiz(order, [*run]))
        elif isinstance(shown := (screens := [*run])[0].shows, Clock):
            clock = f"Le minuteur démarre : {counted(shown.minutes, 'minute')}."
            found.append(Note(_numbers(screens), clock, say=part.say, watch=part.watch))
        else:
            line = _slides(order, screens)
            is_shown = any(one.picture == line.picture for one in found)
            found.append(replace(line, picture="") if is_shown else line)
    return found


def copies(order: RunningOrder, room: Room) -> dict[str, int]:
    """How many of each paper the room needs. The quiz is on the wall, and members vote with their fingers."""
    held = order.held
    at_the_tables = any(passage.part.at_the_tables for passage in order.passages)
    in_pairs = any(block.kind == EXPLAIN for block in held.plan)
    # A card made from a sheet may cut a rule short. Hosts play little, and share one copy of the rules.
    rules = 0 if order.teach.written else 1 if in_pairs else room.tables
    needed = {
        "notes": 1,
        "key": 1 if held.questions else 0,
        "table": room.tables if order.short_games or not in_pairs else 0,
        "rules": room.tables if held.level == REFEREES else rules,
        "positions": room.tables if at_the_tables and order.positions else 0,
        "pairs": ceil(room.members / 2) if in_pairs else 0,
        "slips": room.members if held.questions and not order.for_children else 0,
    }
    return {name: number for name, number in needed.items() if number}


def _to_prepare(order: RunningOrder, room: Room) -> list[str]:
    needed = copies(order, room)
    papers = {
        "table": "l'aide-mémoire de chaque table",
        "rules": "les règles imprimées",
        "positions": "les cartes de position de chaque table, à découper",
        "pairs": "une fiche et sa grille d'écoute par paire",
        "slips": "{} bulletins à découper, avec des stylos",
        "key": "votre corrigé",
    }
    listing = listed(words.format(needed[name]) for name, words in papers.items() if name in needed)
    return [
        f"Par table, une boîte du jeu et {counted(max(room.table_sizes), 'chaise')}.",
        *order.audience.prepare,
        *([f"{capital(listing)}."] if listing else []),
    ]


def _on_paper(line: Note) -> dict[str, Any]:
    """A board must be large to be read, so only questions keep theirs: the wall shows the others."""
    return asdict(line if line.is_a_position else replace(line, picture=""))


def notes(order: RunningOrder, room: Room, warnings: list[str]) -> dict[str, Any]:
    held = order.held
    return {
        "about": capital(order.about),
        "stress": f"On insiste sur {listed(order.stressed)}." if held.stress else "",
        "warnings": warnings,
        "room": str(room),
        "prepare": _to_prepare(order, room),
        "projector": PROJECTOR,
        "hurry": order.audience.hurry or "Sautez les écrans facultatifs.",
        "passages": [
            {
                "title": p.part.title,
                "start": p.start,
                "end": p.end,
                "screens": [*map(_on_paper, lines_of(order, p))],
            }
            for p in order.passages
        ],
    }
