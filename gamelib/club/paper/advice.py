"""What a trainer should know before giving a session, and what to bring to it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from math import ceil
from pathlib import Path

from gamelib.engine import UserError
from gamelib.engine.french import counted, listed, quote, typeset
from gamelib.games import SHEET
from gamelib.panels.quiz import refereeing
from gamelib.rich.pictures import Album
from gamelib.sheet.model import Sheet
from gamelib.sheet.reader import read_sheet
from gamelib.storage.club import Club
from gamelib.templates.prose import Prose

from ..register import results
from ..sessions.plan import PLAY_BY, Block, Wishes
from ..sessions.running_order import RunningOrder
from ..sessions.scenes import overruling
from ..sessions.teach.model import CHILDREN, EXPLAIN, PRACTICE, QUIZ, REFEREES, VOTE, Slide
from . import handouts

READS_AT = 7  # Years.
USUAL_ROOM = 12
MOST_MEMBERS = 100
MOST_TABLES = 50


@dataclass(frozen=True)
class Room:
    members: int
    tables: int

    @classmethod
    def of(cls, seats: int, members: int, tables: int | None = None) -> "Room":
        if not 1 <= members <= MOST_MEMBERS:
            raise UserError(f"On imprime pour 1 à {MOST_MEMBERS} personnes.")
        if tables is not None and not 1 <= tables <= MOST_TABLES:
            raise UserError(f"On imprime pour 1 à {MOST_TABLES} tables.")
        return cls(members, tables or min(ceil(members / seats), MOST_TABLES))

    @property
    def table_sizes(self) -> set[int]:
        return {self.members // self.tables, ceil(self.members / self.tables)}

    def __str__(self) -> str:
        return f"{counted(self.members, 'personne')} et {counted(self.tables, 'table')}"


def expected(club: Club) -> int:
    """The club's members, unless there are none or too many for one room."""
    enrolled = len(results.load(club).roster)
    return enrolled if 1 <= enrolled <= MOST_MEMBERS else USUAL_ROOM


def too_young(club: Club, sheet: Sheet, level: str) -> list[str]:
    if level != CHILDREN or sheet.age < READS_AT:
        return []
    others = []
    for folder in club.games.folders().values():
        with suppress(UserError):  # A mistake in another game's sheet is no matter here.
            others.append(read_sheet(folder / SHEET))
    others.sort(key=lambda other: other.age)
    suited = [f"{other.title} (dès {other.age} ans)" for other in others if 0 < other.age < READS_AT]
    instead = f" Pour des enfants qui ne lisent pas, préférez {' ou '.join(suited[:2])}." if suited else ""
    return [
        typeset(f"{sheet.title} se joue dès {sheet.age} ans.{instead} Sinon, il faut un adulte par table.")
    ]


def on_the_plan(plan: tuple[Block, ...], wishes: Wishes) -> list[str]:
    kinds = [block.kind for block in plan]
    total = sum(block.minutes for block in plan)
    playing = sum(block.minutes for block in plan if block.kind in PRACTICE)
    explaining = sum(block.minutes for block in plan if block.kind == EXPLAIN)
    found = []
    if not playing:
        found.append(f"Personne ne joue dans cette séance. Elle dure {counted(total, 'minute')}.")
    else:
        wait = sum(block.minutes for block in takewhile(lambda block: block.kind not in PRACTICE, plan))
        if wait > PLAY_BY:
            found.append(f"On ne joue qu'à la minute {wait} : c'est long, avant de toucher au jeu.")
        if explaining < wishes.explaining:
            found.append(f"On ne s'exerce à expliquer que {counted(explaining, 'minute')} sur {total}.")
        elif 2 * playing < total and not explaining:
            found.append(f"On ne joue que {counted(playing, 'minute')} sur {total}.")
    if wishes.questions and QUIZ not in kinds:
        found.append("Il n'y a pas de quiz : la fiche de ce jeu n'a aucune question à poser.")
    if wishes.vote and VOTE not in (*kinds, *wishes.without):
        found.append("Le vote ne tient pas dans cette durée : allongez la séance, ou retirez un bloc.")
    return [*map(typeset, found)]


def warnings(club: Club, order: RunningOrder) -> list[str]:
    held = order.held
    found = []
    lost = [id for block in held.plan for id in block.topics if id not in order.teach.topics]
    if lost:
        found.append(f"Ces écrans n'existent plus, et sont sautés : {listed(lost)}.")
    if order.for_children and not all(choice.picture for q in held.questions for choice in q.choices):
        found.append("Ce jeu n'a pas de questions en images : lisez chaque réponse à voix haute.")
    prose = Prose(Album(order.sheet.folders))
    for screen in order.screens:
        prose.picture(screen.shows.image if isinstance(screen.shows, Slide) else "")
    for question in held.questions:
        prose.picture(question.image)
    found += prose.problems
    printed = (
        club.settings.name,
        club.settings.place,
        order.teach,
        replace(order.sheet, path=Path(), folders=()),
    )
    found += handouts.unprintable(repr(printed))
    for made in order.house_rules:
        numbers = [n for n, one in enumerate(held.questions, 1) if made in overruling(order.game, one)]
        if numbers:
            found.append(
                f"Le quiz suit la fiche, et pas la décision du club sur {quote(made.question)} : "
                f"question{'s' if numbers[1:] else ''} {listed(numbers)}."
            )
    today = {(one.text, one.right) for one in refereeing.sources(order.sheet).values()}
    found += [
        f"Question {n} : depuis que cette séance est prête, sa réponse a pu changer. Vérifiez-la."
        for n, one in enumerate(held.questions, 1)
        if one.text.endswith(refereeing.WHENCE) and (one.text, one.choices[one.right].text) not in today
    ]
    if held.level == REFEREES and not (order.sheet.cases or order.sheet.disputes):
        found.append(
            "Ce jeu n'a aucun litige noté : les cas sont tirés de sa fiche. "
            "Ajoutez dans l'atelier ceux de vos tables, pour une épreuve plus vraie."
        )
    if not all(short.fits for short in order.short_games):
        found.append("Le temps de jeu est court : plusieurs tables seront départagées à la sonnerie.")
    return [
        *too_young(club, order.sheet, held.level),
        *on_the_plan(held.plan, held.wishes),
        *map(typeset, found),
    ]
