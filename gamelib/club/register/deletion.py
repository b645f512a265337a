"""Deleting a session. Its answers stay with the results and its folder waits in a bin, so it can come back.

A session is deleted once it is marked so and its folder has gone: stopped half way, it is still whole.
"""

from pathlib import Path

from gamelib.engine import UserError
from gamelib.engine.french import counted
from gamelib.sheet.files import visible
from gamelib.storage.club import Club

from ..sessions import session
from ..sessions.session import FIRST
from . import numbering, results
from .results import Results


def _bin(club: Club) -> Path:
    return club.store.private / "corbeille"


def warning(club: Club, game: str, number: int) -> str:
    """The question to ask first."""
    if number not in numbering.kept(club, game):
        raise numbering.missing(club, game, number)
    sitting = results.load(club).sitting(f"{game}-{number}")
    name = f"la séance n° {number} ({numbering.game_title(club, game)})"
    answers = counted(len(sitting.papers), "copie") + (", plus les mains levées" if sitting.hands else "")
    if number != FIRST:
        return f"Supprimer {name}, avec ses fichiers{f' et {answers}' if sitting.has_answers else ''} ?"
    if not sitting.has_answers:
        raise UserError("La séance n° 1 vient avec le jeu, et n'a aucune copie : il n'y a rien à supprimer.")
    return f"Supprimer {answers} de {name} ? La séance elle-même vient avec le jeu : elle restera."


def delete(club: Club, game: str, number: int) -> str:
    key = f"{game}-{number}"
    folder = session.folder(club, game, number)
    with club.store.locked():
        warning(club, game, number)
        results.secured(club)  # Its questions are about to leave with its folder.
        title = numbering.game_title(club, game)
        with results.changing(club, f"séance {number} supprimée, {title}") as saved:
            if number == FIRST:
                saved.bin_answers(key)
                return "Les copies de la séance n° 1 sont supprimées."
            saved.deleted.append(key)
        if folder.exists():
            _bin(club).mkdir(exist_ok=True)
            if (_bin(club) / key).exists():  # It had been copied back by hand.
                club.store.set_aside(_bin(club) / key)
            folder.rename(_bin(club) / key)
    return f"La séance n° {number} est supprimée."


def _session_of(deleted: str) -> tuple[str, int]:
    return session.split_key(deleted.partition(results.BINNED)[0])


def deleted(club: Club, game: str) -> list[int]:
    """The numbers that `undo` takes."""
    return sorted({number for name, number in map(_session_of, results.load(club).deleted) if name == game})


def undo(club: Club, game: str, number: int) -> str:
    """This session alone, with its answers."""
    key = f"{game}-{number}"
    title = numbering.game_title(club, game)
    results.secured(club)  # It finds what an earlier release deleted.
    with results.changing(club, f"séance {number} rétablie, {title}") as saved:
        binned = [name for name in saved.deleted if _session_of(name) == (game, number)]
        if not binned:
            raise UserError(f"La séance n° {number} n'a pas été supprimée.")
        if number == FIRST and saved.sitting(key).has_answers:
            raise UserError("La séance n° 1 a reçu d'autres copies depuis : videz d'abord leurs cases.")
        saved.deleted.remove(binned[-1])
        saved.opened[key] = saved.take(binned[-1])
        bring_back(club, saved)
    return f"La séance n° {number} est de retour, avec {counted(len(saved.sitting(key).papers), 'copie')}."


def bring_back(club: Club, restored: Results) -> None:
    """The folders of the sessions that these results still have."""
    for binned in visible(_bin(club), "*-*"):
        folder = session.folder(club, *session.split_key(binned.name))
        if binned.name in restored.live and not folder.exists():
            folder.parent.mkdir(exist_ok=True)
            binned.rename(folder)
