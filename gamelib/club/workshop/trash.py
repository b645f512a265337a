"""What was deleted in the workshop, and can come back: a sheet's entries, and whole games."""

import shutil
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from gamelib.engine import UserError
from gamelib.engine.french import quote
from gamelib.sheet.files import visible
from gamelib.sheet.reader import game_name, read_sheet, read_table
from gamelib.storage import editing
from gamelib.storage.club import Club

from .ids import Entries, entries_of, place_of

T = TypeVar("T")


def title(values: Mapping[str, Any]) -> str:
    return str(values.get("titre") or values.get("question") or "")


def ever_held(versions: Sequence[Mapping[str, T]]) -> dict[str, T]:
    """All that a list has held, from its versions, the latest first. What left stays after its neighbour."""
    held: dict[str, T] = {}
    for version in reversed(versions):
        order = [*version]
        place = 0
        for id in held:
            if id not in version:
                order.insert(place, id)
            place = order.index(id) + 1
        held = {id: version[id] if id in version else held[id] for id in order}
    return held


@dataclass(frozen=True)
class Deleted:
    values: dict[str, Any]
    place: editing.Place  # Once it is back.
    restoring: editing.Edit


def _deleted(kind: str, id: str, held: Entries, present: Entries) -> Deleted:
    later = [*held][[*held].index(id) :]
    follower = next((other for other in later if other in present), "")
    last = place_of(kind, id, [*present, id])

    def restoring(text: str) -> str:
        text = editing.setting(last, held[id])(text)
        return editing.moving_up(last, place_of(kind, follower, present))(text) if follower else text

    # A question's place is its rank: it takes its follower's.
    place = place_of(kind, follower, present) if follower and kind == "questions" else last
    return Deleted(held[id], place, restoring)


def deleted_entries(club: Club, game: str, kind: str) -> dict[str, Deleted]:
    """By id, from the file's kept versions."""
    present = entries_of(club.games.own_values(game), kind)
    versions = [present]
    for copy in club.store.versions(club.games.own_file(game)):
        with suppress(UserError):
            earlier = entries_of(read_table(copy).values, kind)
            if kind == "questions":  # One that was edited by hand has changed its id, but not its words.
                edited = {title(values) for id, values in present.items() if id not in earlier}
                earlier = {id: v for id, v in earlier.items() if id in present or title(v) not in edited}
            versions.append(earlier)
    held = ever_held(versions)
    return {id: _deleted(kind, id, held, present) for id in held if id not in present}


def _bin(club: Club) -> Path:
    return club.store.private / "corbeille" / "jeux"


def retire(club: Club, game: str) -> None:
    with club.store.locked():
        if club.settings.decisions.values.get(game):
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
        name = game_name(folder)
        if name in club.games.folders() or (club.folder / "jeux" / folder.name).exists():
            raise UserError(f"Un autre jeu s'appelle maintenant {quote(name)} : retirez-le d'abord.")
        shutil.move(folder, club.folder / "jeux" / folder.name)
    return name
