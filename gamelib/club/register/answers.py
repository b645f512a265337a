"""Noting what a room answered: a member's paper, or a show of hands."""

from contextlib import suppress

from gamelib.engine import UserError
from gamelib.engine.french import counted, quote
from gamelib.storage.club import Club

from ..sessions import session
from ..sessions.marking import Quiz
from . import numbering, results
from .results import Results


def _quiz(club: Club, saved: Results, game: str, number: int) -> Quiz:
    """The one that these answers belong to, from now on."""
    marked = numbering.quiz(club, saved, game, number)
    if not marked.questions:
        raise UserError(f"La séance n° {number} n'a pas de quiz : il n'y a rien à noter.")
    saved.sitting(marked.key).quiz = marked
    saved.latest = marked.key
    return marked


def _check_series(club: Club, marked: Quiz) -> None:
    held = None
    with suppress(UserError):  # Marking does not need the session's folder.
        held = session.read(club, marked.game, marked.number)
    if held and held.quiz.series != marked.series:
        raise UserError(
            f"Les copies déjà notées sont de la série {marked.series}, mais "
            f"{session.folder(club, marked.game, marked.number)} contient maintenant la série "
            f"{held.quiz.series}. Déplacez ce dossier, ou remettez celui d'origine."
        )


def enter(club: Club, game: str, number: int, who: str, typed: str) -> str:
    """Save one paper; an empty one is taken back. Says what was done."""
    with results.changing(club, f"copie notée, séance {number}") as saved:
        marked = _quiz(club, saved, game, number)
        paper = marked.read(typed)
        person = saved.person(who)
        if paper and not person.listed:
            raise UserError(f"{quote(person.name)} n'est plus sur la liste : ajoutez d'abord ce membre.")
        if paper:
            _check_series(club, marked)
        papers = saved.sitting(marked.key).papers
        before = papers.get(person.id, paper)
        papers[person.id] = paper
        if not paper:
            del papers[person.id]
    return (paper or "copie retirée") + (f" (à la place de {before})" if before != paper else "")


class TooManyHands(UserError):
    """It may be true, so the trainer is asked."""


def enter_hands(club: Club, game: str, number: int, typed: dict[int, str], room: int = 0) -> str:
    """Save the counts of these questions, numbered from 1; an empty one is taken back.

    With a `room`, a question may not have more hands than that.
    """
    with results.changing(club, f"mains levées notées, séance {number}") as saved:
        marked = _quiz(club, saved, game, number)
        total = 0
        _check_series(club, marked)
        hands = saved.sitting(marked.key).hands
        for asked, words in typed.items():
            try:
                hands[str(asked)] = counts = marked.questions[asked - 1].read_hands(words)
            except UserError as error:
                raise UserError(f"Question {asked} : {error}") from None
            if 0 < room < sum(counts):
                raise TooManyHands(
                    f"Question {asked} : cela fait {sum(counts)} mains, pour {counted(room, 'personne')}."
                )
            total += sum(counts)
            if not counts:
                del hands[str(asked)]
    return counted(total, "main")
