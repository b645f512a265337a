"""The subcommands that save a club, and that go back."""

import os
from argparse import Namespace
from pathlib import Path

from gamelib.club.backup import saving
from gamelib.club.backup.restoring import Backup
from gamelib.club.register import history
from gamelib.engine import UserError
from gamelib.sheet.files import read_bytes, write_atomically
from gamelib.sheet.settings import FOLDER_VARIABLE
from gamelib.storage.club import Club

from .asking import confirm
from .commands import tell


def backup(club: Club, given: Namespace) -> None:
    file = given.file.resolve()
    if file.suffix.lower() != ".zip":
        raise UserError(f"Le nom d'une sauvegarde finit par .zip, comme {file.stem}.zip.")
    if any(file.is_relative_to(club.folder / name) for name in saving.FOLDERS if name != "prive"):
        raise UserError(f"{file.parent} peut être publié : rangez la sauvegarde ailleurs.")
    if file.exists():
        confirm(f"{file} existe déjà. Le remplacer ?", given)
    write_atomically(file, saving.backup(club), 0o600)
    for line in filter(None, (f"Le club est sauvegardé dans {file}.", saving.PRIVATE, saving.left_out(club))):
        tell(line)


def _restore_from(given: Namespace) -> None:
    """Into this very folder, even if another club's holds it."""
    club = Club(Path(os.environ.get(FOLDER_VARIABLE) or ".").resolve())
    found = Backup(read_bytes(given.source, saving.MAX_ZIP))
    question = found.question(club)
    if question:
        confirm(question, given)
    kept = found.restore(club)
    tell(f"C'est restauré : {club.folder} contient {found}.")
    if kept:
        print(f'Pour revenir au club d’avant\xa0: gamelib restore --from "{kept}"')


def restore(club: Club, given: Namespace) -> None:
    if given.source:
        _restore_from(given)
    elif given.number is not None:
        tell(history.restore(club, given.number))
    elif versions := history.earlier(club):
        for number, version in reversed(versions.items()):
            tell(f"Version {number}, {version}")
        tell(f"Pour annuler la dernière modification : gamelib restore {next(iter(versions))}")
    else:
        tell("Il n'y a pas de version précédente.")
