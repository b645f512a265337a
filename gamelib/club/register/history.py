"""Going back to an earlier version of the members and their papers."""

from contextlib import suppress
from datetime import datetime

from gamelib.engine import UserError
from gamelib.engine.french import counted, typeset
from gamelib.storage.club import Club
from gamelib.storage.stored import Damaged

from . import deletion, results


def earlier(club: Club) -> dict[int, str]:
    """The kept versions that can be read, by number, the newest first."""
    found = {}
    file = results.path(club)
    copies = club.store.versions(file)
    next_change = ""
    counts: dict[str, int] = {}  # Of papers, by sitting's file: most versions share most of them.
    current = copies[0] if copies and file.exists() and copies[0].read_bytes() == file.read_bytes() else None
    for copy in copies:
        with suppress(UserError):
            kept = results.read(club, copy)
            date = datetime.fromtimestamp(copy.stat().st_mtime)
            papers = 0
            for key in kept.live:
                name = kept.files.get(key, "")
                if not name or name not in counts:
                    counts[name] = len(kept.sitting(key).papers)
                papers += counts[name]
            label = f"le {date:%d/%m/%Y à %H h %M} : "
            label += f"{counted(len(kept.roster), 'membre')}, {counted(papers, 'copie')}"
            if copy != current:
                found[int(copy.stem)] = typeset(f"{label}, avant « {next_change} »" if next_change else label)
            next_change = kept.change
    return found


def restore(club: Club, number: int) -> str:
    """What it replaces becomes a kept version in its turn."""
    with club.store.locked():
        known = earlier(club)
        if number not in known:
            raise UserError(f"Il n'y a pas de version n° {number}.")
        kept = results.read(club, club.store.history(results.path(club)) / f"{number}.json")
        with suppress(Damaged):
            now = results.load(club)
            for key in {*now.keys} - {*kept.keys}:
                if results.BINNED not in key:  # Numbers given out since stay taken.
                    kept.sitting(key).quiz = now.sitting(key).quiz
        kept.change = "retour à une version précédente"
        deletion.bring_back(club, kept)
        results.save(club, kept)
    return f"Retour à la version enregistrée {known[number]}. Celle qu'elle remplace est gardée aussi."
