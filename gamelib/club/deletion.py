"""Deleting a session. Its folder waits in a bin and its answers in the kept versions, so it can come back."""

import shutil
from pathlib import Path

from gamelib.engine import UserError
from gamelib.engine.files import visible
from gamelib.engine.french import counted

from . import numbering, results, session
from .home import Club
from .results import Results
from .session import FIRST

WAY_BACK = "Pour annuler : « Revenir à une version précédente », à la page « Membres », ou gamelib restore."


def _bin(club: Club) -> Path:
    return club.store.private / "corbeille"


def warning(club: Club, game: str, number: int) -> str:
    """The question to ask first."""
    if number not in numbering.kept(club, game):
        raise numbering.missing(club, game, number)
    saved, key = results.load(club), f"{game}-{number}"
    name = f"la séance n° {number} ({numbering.game_title(club, game)})"
    answers = counted(len(saved.papers.get(key, {})), "copie")
    answers += " et les mains levées" if saved.hands.get(key) else ""
    if number != FIRST:
        return f"Supprimer {name}, avec ses fichiers{f', {answers}' if saved.has_answers(key) else ''} ?"
    if not saved.has_answers(key):
        raise UserError("La séance n° 1 vient avec le jeu, et n'a aucune copie : il n'y a rien à supprimer.")
    return f"Supprimer {answers} de {name} ? La séance elle-même vient avec le jeu : elle restera."


def delete(club: Club, game: str, number: int) -> str:
    key = f"{game}-{number}"
    with club.store.locked():
        warning(club, game, number)
        results.secured(club)  # The version to come back to knows this session.
        with results.changing(club, f"séance {number} supprimée") as saved:
            saved.papers.pop(key, None)
            saved.hands.pop(key, None)
            if number == FIRST:
                return f"Les copies de la séance n° 1 sont supprimées. {WAY_BACK}"
            if (folder := session.folder(club, game, number)).exists():
                _bin(club).mkdir(exist_ok=True)
                shutil.move(folder, _bin(club) / key)
            saved.deleted.append(key)
    return f"La séance n° {number} est supprimée. {WAY_BACK}"


def bring_back(club: Club, restored: Results) -> None:
    """The folders of the sessions that these results still have."""
    for binned in visible(_bin(club), "*"):
        folder = session.folder(club, *session.split_key(binned.name))
        if binned.name in restored.quizzes and binned.name not in restored.deleted and not folder.exists():
            folder.parent.mkdir(exist_ok=True)
            shutil.move(binned, folder)
