"""Deleting a session. Its folder waits in a bin and its answers in the kept versions, so it can come back."""

import shutil
from contextlib import suppress
from pathlib import Path

from gamelib.engine import UserError
from gamelib.engine.files import visible
from gamelib.engine.french import counted

from . import numbering, results, session
from .home import Club
from .results import Results
from .session import FIRST


def _bin(club: Club) -> Path:
    return club.store.private / "corbeille"


def warning(club: Club, game: str, number: int) -> str:
    """The question to ask first."""
    if number not in numbering.kept(club, game):
        raise numbering.missing(club, game, number)
    saved, key = results.load(club), f"{game}-{number}"
    name = f"la séance n° {number} ({numbering.game_title(club, game)})"
    answers = counted(len(saved.papers.get(key, {})), "copie")
    answers += ", plus les mains levées" if saved.hands.get(key) else ""
    if number != FIRST:
        return f"Supprimer {name}, avec ses fichiers{f' et {answers}' if saved.has_answers(key) else ''} ?"
    if not saved.has_answers(key):
        raise UserError("La séance n° 1 vient avec le jeu, et n'a aucune copie : il n'y a rien à supprimer.")
    return f"Supprimer {answers} de {name} ? La séance elle-même vient avec le jeu : elle restera."


def delete(club: Club, game: str, number: int) -> str:
    key = f"{game}-{number}"
    with club.store.locked():
        warning(club, game, number)
        results.secured(club)  # The version to come back to knows this session.
        with results.changing(
            club, f"séance {number} supprimée, {numbering.game_title(club, game)}"
        ) as saved:
            saved.papers.pop(key, None)
            saved.hands.pop(key, None)
            if number == FIRST:
                return "Les copies de la séance n° 1 sont supprimées."
            if (folder := session.folder(club, game, number)).exists():
                _bin(club).mkdir(exist_ok=True)
                shutil.move(folder, _bin(club) / key)
            saved.deleted.append(key)
    return f"La séance n° {number} est supprimée."


def undo(club: Club, game: str, number: int) -> str:
    """This session alone, with the answers of the members who are still there."""
    key = f"{game}-{number}"
    with results.changing(club, f"séance {number} rétablie, {numbering.game_title(club, game)}") as saved:
        if saved.has_answers(key) if number == FIRST else key not in saved.deleted:
            raise UserError(f"La séance n° {number} n'a pas été supprimée.")
        for copy in club.store.versions(results.path(club)):
            with suppress(UserError):
                if key not in (kept := results.read(copy)).deleted and (
                    number != FIRST or kept.has_answers(key)
                ):
                    ids = {person.id for person in saved.members}
                    saved.papers[key] = {
                        id: paper for id, paper in kept.papers.get(key, {}).items() if id in ids
                    }
                    saved.hands[key] = kept.hands.get(key, {})
                    break
        saved.deleted = [other for other in saved.deleted if other != key]
        bring_back(club, saved)
    return f"La séance n° {number} est de retour, avec {counted(len(saved.papers.get(key, {})), 'copie')}."


def bring_back(club: Club, restored: Results) -> None:
    """The folders of the sessions that these results still have."""
    for binned in visible(_bin(club), "*"):
        folder = session.folder(club, *session.split_key(binned.name))
        if binned.name in restored.quizzes and binned.name not in restored.deleted and not folder.exists():
            folder.parent.mkdir(exist_ok=True)
            shutil.move(binned, folder)
