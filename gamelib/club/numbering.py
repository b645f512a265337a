"""A session's number serves once, and the papers typed under it belong to its questions."""

from collections.abc import Sequence
from contextlib import suppress

from gamelib.engine import UserError
from gamelib.engine.fields import spell
from gamelib.engine.french import quote
from gamelib.games import meant
from gamelib.panels.presenter import ClubGame

from . import results, session
from .home import Club
from .marking import Quiz
from .plan import LENGTHS, LEVELS
from .results import Person, Results
from .session import READY_MADE, Session

NUMBERS = range(1, 10_000)


def _used(club: Club, saved: Results) -> list[tuple[str, int]]:
    return [*map(session.split_key, [*session.folder_keys(club), *saved.quizzes, *saved.papers])]


def game_names(club: Club) -> list[str]:
    """The club's games, then those that are gone and have left sessions."""
    names = []
    with suppress(UserError):  # A misnamed sheet must not keep anyone from the results.
        names = [*club.games.folders()]
    return [*dict.fromkeys([*names, *(game for game, _ in _used(club, results.load(club)))])]


def game_meant(club: Club, typed: str) -> str:
    try:
        return meant(typed, game_names(club))
    except UserError:
        club.games.folders()  # If a sheet is misnamed, that is the real cause.
        raise


def game_title(club: Club, game: str) -> str:
    try:
        return club.games.game(game).sheet.title
    except UserError:
        return game


def numbers(club: Club, game: str) -> list[int]:
    return sorted({READY_MADE, *(n for name, n in _used(club, results.load(club)) if name == game)})


def _missing(club: Club, game: str, number: int) -> UserError:
    if number not in numbers(club, game):
        return UserError(
            f"La séance n° {number} de {game_title(club, game)} n'existe pas encore : préparez-la d'abord."
        )
    return UserError(
        f"La séance n° {number} a déjà servi, mais ses questions ne sont plus dans "
        f"{session.folder(club, game, number)}. Remettez ce dossier, ou préparez une nouvelle séance. "
        "Ses copies sont gardées."
    )


def reopen(club: Club, game: str, number: int) -> Session:
    """A club's ready-made session follows its sheet until it is first opened here."""
    if found := session.read(club, game, number):
        return found
    if number != READY_MADE:
        raise _missing(club, game, number)
    with club.store.locked():
        held, saved = session.ready_made(club, club.games.game(game)), results.load(club)
        marked = saved.quizzes.get(held.quiz.key)
        if saved.papers.get(held.quiz.key) and (not marked or marked.series != held.quiz.series):
            raise _missing(club, game, number)
        return session.save(club, held)


def prepare(
    club: Club, taught: ClubGame, number: int | None, minutes: int, level: str, stress: Sequence[str] = ()
) -> Session:
    """A new session, under the next number if none is given. A number in use keeps its session."""
    game, level = taught.sheet.name, spell(level, LEVELS)
    stress = tuple(dict.fromkeys(spell(id, taught.sheet.rules) for id in stress))
    if (number is not None and number not in NUMBERS) or minutes not in LENGTHS:
        raise UserError("Une séance porte un numéro de 1 à 9999, et dure 20, 45 ou 90 minutes.")
    if len(stress) > LENGTHS[minutes][1]:
        raise UserError(f"En {minutes} minutes, on peut insister sur {LENGTHS[minutes][1]} règles au plus.")
    with results.changing(club, "séance préparée") as saved:
        used = numbers(club, game)
        number = number or used[-1] + 1
        if number not in used:
            held = session.save(club, session.compose(taught, number, minutes, level, stress))
            saved.quizzes[held.quiz.key], saved.latest = held.quiz, held.quiz.key
            return held
    held = reopen(club, game, number)
    if (held.minutes, held.level, held.stress) != (minutes, level, stress):
        raise UserError(
            f"La séance n° {number} existe déjà ({held.minutes} minutes, {held.level}), "
            f"et ses questions ne changent plus. Prenez le n° {used[-1] + 1}."
        )
    return held


def quiz(club: Club, saved: Results, game: str, number: int) -> Quiz:
    """The questions that papers are marked against. The first paper fixes them for good."""
    marked = saved.quizzes.get(key := f"{game}-{number}")
    if marked and saved.papers.get(key):
        return marked
    if marked and number != READY_MADE and not session.read(club, game, number):
        return marked
    return reopen(club, game, number).quiz


def enter(club: Club, game: str, number: int, who: str, typed: str) -> str:
    """Save one paper; an empty one is taken back. Says what was done."""
    with results.changing(club, f"copie notée, séance {number}") as saved:
        marked = quiz(club, saved, game, number)
        paper, person = marked.read(typed), saved.person(who)
        if paper:
            _check(club, marked, person)
        saved.quizzes[marked.key], saved.latest = marked, marked.key
        papers = saved.papers.setdefault(marked.key, {})
        before = papers.get(person.id, paper)
        papers[person.id] = paper
        if not paper:
            del papers[person.id]
    return (paper or "copie retirée") + (f" (à la place de {before})" if before != paper else "")


def _check(club: Club, marked: Quiz, person: Person) -> None:
    if not person.listed:
        raise UserError(f"{quote(person.name)} n'est plus sur la liste : ajoutez d'abord ce membre.")
    held = None
    with suppress(UserError):  # Marking does not need the session's folder.
        held = session.read(club, marked.game, marked.number)
    if held and held.quiz.series != marked.series:
        raise UserError(
            f"Les copies déjà notées sont de la série {marked.series}, mais "
            f"{session.folder(club, marked.game, marked.number)} contient maintenant la série "
            f"{held.quiz.series}. Déplacez ce dossier, ou remettez celui d'origine."
        )
