"""A session's number serves once, and the papers typed under it belong to its questions."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date

from gamelib.engine import UserError
from gamelib.engine.french import of
from gamelib.games import meant
from gamelib.panels.presenter import ClubGame
from gamelib.storage.club import Club

from ..sessions import compose, session
from ..sessions.marking import Quiz
from ..sessions.plan import Wishes
from ..sessions.session import FIRST, Session
from ..sessions.teach import teach_of
from . import results
from .results import Results

NUMBERS = range(1, 10_000)


def _used(club: Club, saved: Results) -> list[tuple[str, int]]:
    keys = [*session.folder_keys(club), *saved.keys, *saved.deleted]
    return [session.split_key(key) for key in keys if results.BINNED not in key]


def game_names(club: Club) -> list[str]:
    """The club's games, then those that are gone and have left sessions."""
    return [*dict.fromkeys([*club.games.folders(), *(game for game, _ in _used(club, results.load(club)))])]


def game_meant(club: Club, typed: str) -> str:
    return meant(typed, game_names(club))


def game_title(club: Club, game: str) -> str:
    try:
        return club.games.game(game).sheet.title
    except UserError:
        return game


def numbers(club: Club, game: str) -> list[int]:
    return sorted({FIRST, *(n for name, n in _used(club, results.load(club)) if name == game)})


def kept(club: Club, game: str) -> list[int]:
    """The numbers of the sessions that were not deleted."""
    deleted = results.load(club).deleted
    return [number for number in numbers(club, game) if f"{game}-{number}" not in deleted]


def missing(club: Club, game: str, number: int) -> UserError:
    if f"{game}-{number}" in results.load(club).deleted:
        return UserError(f"La séance n° {number} a été supprimée, et son numéro ne resservira pas.")
    if number not in numbers(club, game):
        return UserError(
            f"La séance n° {number} {of(game_title(club, game))} n'existe pas encore : préparez-la d'abord."
        )
    return UserError(
        f"La séance n° {number} a déjà servi, mais ses questions ne sont plus dans "
        f"{session.folder(club, game, number)}. Remettez ce dossier, ou préparez une nouvelle séance. "
        "Ses copies sont gardées."
    )


def reopen(club: Club, game: str, number: int) -> Session:
    """A club's first session follows its sheet until it is first opened here."""
    found = session.read(club, game, number)
    if found:
        return found
    if number != FIRST:
        raise missing(club, game, number)
    with club.store.locked():
        held = compose.first(club, club.games.game(game))
        sitting = results.load(club).sitting(held.quiz.key)
        if sitting.has_answers and (not sitting.quiz or sitting.quiz.series != held.quiz.series):
            raise missing(club, game, number)
        return session.save(club, held)


def number_next(club: Club, game: str, make: Callable[[int], Session], number: int | None = None) -> Session:
    """Saves what `make` gives for a number that is free: this one, or else the next."""
    with results.changing(club, "séance préparée") as saved:
        number = number or numbers(club, game)[-1] + 1
        held = session.save(club, replace(make(number), number=number, prepared=date.today()))
        saved.sitting(held.quiz.key).quiz = held.quiz
        saved.latest = held.quiz.key
    return held


def asked(club: Club, game: str) -> set[str]:
    """The texts of the questions in the club's sessions."""
    texts = set[str]()
    for number in kept(club, game):
        with suppress(UserError):  # A damaged session is reported to whoever opens it.
            held = session.read(club, game, number)
            if held:
                texts |= {question.text for question in held.questions}
    return texts


def prepare(club: Club, taught: ClubGame, number: int | None, wishes: Wishes) -> Session:
    """A new session, under the next number if none is given. A number in use keeps its session."""
    game = taught.sheet.name
    wishes = compose.checked(taught, teach_of(taught), wishes)
    if number is not None and number not in NUMBERS:
        raise UserError("Une séance porte un numéro de 1 à 9999.")
    with club.store.locked():
        if number is None or number not in (used := numbers(club, game)):
            return number_next(
                club, game, lambda free: compose.compose(taught, free, wishes, asked(club, game)), number
            )
    held = reopen(club, game, number)
    if held.wishes != wishes:
        raise UserError(
            f"La séance n° {number} existe déjà ({held.minutes} minutes, {held.level}), "
            f"et ses questions ne changent plus. Prenez le n° {used[-1] + 1}."
        )
    return held


def take_ready_made(club: Club, taught: ClubGame, level: str) -> Session:
    """Its questions and its « série » are those printed from the site."""
    return number_next(club, taught.sheet.name, lambda _: compose.ready_made(taught, level))


def take_printed(club: Club, taught: ClubGame, series: str) -> Session:
    held = compose.in_print(club, taught, series)
    game = taught.sheet.name
    return reopen(club, game, FIRST) if held.number == FIRST else number_next(club, game, lambda _: held)


def quiz(club: Club, saved: Results, game: str, number: int) -> Quiz:
    """The questions that papers are marked against. The first paper fixes them for good."""
    key = f"{game}-{number}"
    if key in saved.deleted:
        raise missing(club, game, number)
    marked = saved.sitting(key).quiz
    if marked and saved.sitting(key).has_answers:
        return marked
    if marked and number != FIRST and not session.read(club, game, number):
        return marked
    return reopen(club, game, number).quiz
