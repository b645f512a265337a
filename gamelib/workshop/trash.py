"""What was deleted in the workshop, and can come back: a sheet's entries, and whole games."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from gamelib.club.home import Club
from gamelib.engine import UserError
from gamelib.engine.files import visible
from gamelib.engine.french import quote
from gamelib.engine.sheet_file import game_name, read_sheet, read_table

from .fields import NAMES

Entry = tuple[str, str, dict[str, Any]]  # Its kind, its id, and its values.
MOST = 12


def title(values: Mapping[str, Any]) -> str:
    return str(values.get("titre") or values.get("question") or "")


def _entries(values: Mapping[str, Any]) -> Iterator[Entry]:
    for kind in NAMES:
        found = values.get(kind, {})
        named = found.items() if isinstance(found, dict) else ((title(entry), entry) for entry in found)
        yield from ((kind, id, entry) for id, entry in named)


def deleted_entries(club: Club, game: str) -> list[Entry]:
    """From the file's kept versions, the latest first. A rewording of ours is not one."""
    now = [*_entries(club.games.table(game).values)]
    seen = {(kind, name) for kind, id, values in now for name in (id, title(values))}
    found = []
    for version in club.store.versions(club.games.own_file(game)):
        with suppress(UserError):
            for kind, id, values in _entries(read_table(version).values):
                if not seen & {(kind, id), (kind, title(values))}:
                    found.append((kind, id, values))
                    seen |= {(kind, id), (kind, title(values))}
    return found[:MOST]


def _bin(club: Club) -> Path:
    return club.store.private / "corbeille" / "jeux"


def retire(club: Club, game: str) -> None:
    with club.store.locked():
        if club.games.game(game).sheet.decisions:
            raise UserError("Retirez d'abord les décisions du club sur ce jeu, à la page « Décisions ».")
        folder = club.games.own_folder(game)
        place = next(free for n in count() if not (free := _bin(club) / str(n)).exists())
        place.mkdir(parents=True)
        shutil.move(folder, place / folder.name)


def retired(club: Club) -> dict[Path, str]:
    """Each folder, with its game's title."""
    found = {folder: folder.name for folder in visible(_bin(club), "*/*")}
    for folder in found:
        with suppress(UserError, OSError):
            found[folder] = read_sheet(folder / "fr.toml").title
    return found


def bring_back(club: Club, folder: Path) -> str:
    """Gives the game's name."""
    with club.store.locked():
        if (name := game_name(folder)) in club.games.folders() or (
            club.folder / "jeux" / folder.name
        ).exists():
            raise UserError(f"Un autre jeu s'appelle maintenant {quote(name)} : retirez-le d'abord.")
        shutil.move(folder, club.folder / "jeux" / folder.name)
    return name
