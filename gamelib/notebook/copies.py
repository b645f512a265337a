"""The club's own copy of the notebooks, in `carnets/`: kept up to date, and restored on request.

Only copies whose cells are unedited are updated. Opening a page runs its notebook, so the folder must hold
only notebooks that the club trusts.
"""

import json
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any

from gamelib import bundle
from gamelib.engine import UserError
from gamelib.engine.french import quote
from gamelib.sheet.files import visible
from gamelib.storage import stored
from gamelib.storage.club import Club
from gamelib.templates import piece

from . import ipynb
from .ipynb import Cell
from .outline import SHEET_COURSE

SET_ASIDE = "mis-de-cote"
LEDGER = ".copies.json"
UNREADABLE = [("", "unreadable")]
HOW_TO = "mode-d-emploi"  # The tag of a cell that only copies have.


def folder(club: Club) -> Path:
    return club.folder / "carnets"


def own_cells(path: Path) -> list[dict[str, Any]]:
    return [cell for cell in ipynb.read(path)["cells"] if HOW_TO not in ipynb.tags(cell)]


def _cells(path: Path) -> list[tuple[str, str]]:
    """The kind and text of each: running a notebook is not editing it."""
    try:
        cells = [(cell["cell_type"], "".join(cell["source"])) for cell in own_cells(path)]
    except (UserError, LookupError, TypeError):
        return UNREADABLE
    return [(kind, text) for kind, text in cells if text]


def _fingerprint(cells: list[tuple[str, str]]) -> str:
    return sha256(json.dumps([text for _, text in cells]).encode()).hexdigest()


def _handed_out(name: str, source: Path) -> bytes:
    """Under its title, a copy says how to run it and how to get the original back."""
    if _cells(source) == UNREADABLE:
        return source.read_bytes()
    notebook = ipynb.read(source)
    words = piece("notebook/parts.html", "how_to", name)
    cell = {"cell_type": "markdown", "metadata": {"tags": [ipynb.ASIDE, HOW_TO]}, "source": words}
    notebook["cells"].insert(1, cell | {"id": HOW_TO} if notebook.get("nbformat_minor", 0) >= 5 else cell)
    return json.dumps(notebook, ensure_ascii=False, indent=1).encode()


@dataclass
class Ledger:
    copies: dict[str, str]  # The fingerprint of each notebook when it was copied.


def _ledger(club: Club) -> dict[str, str]:
    with suppress(UserError):
        return stored.load(folder(club) / LEDGER, Ledger).copies
    return {}


def current(club: Club) -> dict[str, Path]:
    """As the club has them: each original, unless its copy was edited; and those that it added."""
    found = bundle.notebooks(club.games)
    copied = _ledger(club)
    for path in visible(folder(club), "**/*.ipynb"):
        name = path.relative_to(folder(club)).as_posix()
        cells = _cells(path)
        untouched = _fingerprint(cells) == copied.get(name) or (
            name in found and cells == _cells(found[name])
        )
        if not (untouched or name.startswith(f"{SET_ASIDE}/")):
            found[name] = path
    return dict(sorted(found.items()))


def update(club: Club) -> list[str]:
    """Add missing notebooks and update unedited ones. Gives the edited ones, which are left alone."""
    edited = []
    with club.store.locked():
        copied = _ledger(club)
        for name, source in bundle.notebooks(club.games).items():
            target = folder(club) / name
            newest = _cells(source)
            held = _cells(target) if target.exists() else None
            if held != newest:
                outdated = held and _fingerprint(newest) != _fingerprint(held) == copied.get(name)
                if held is not None and not outdated:
                    edited.append(name)
                    continue
                club.store.write(target, _handed_out(name, source))
            copied[name] = _fingerprint(newest)
        _hand_out_sheet_courses(club, copied)
        club.store.write(folder(club) / LEDGER, stored.dump(Ledger(copied)))
    return edited


def _hand_out_sheet_courses(club: Club, copied: dict[str, str]) -> None:
    """Such a notebook has no original: it only asks for the course, which follows the sheet."""
    plain = [name for name, home in club.games.folders().items() if not (home / "__init__.py").exists()]
    own = bundle.notebooks(club.games)
    for name in [name for name in copied if name.endswith(f"/{SHEET_COURSE}.ipynb") and name not in own]:
        if name.partition("/")[0] not in plain and _fingerprint(_cells(folder(club) / name)) == copied[name]:
            (folder(club) / name).unlink()
    for game in plain:
        target = folder(club) / game / f"{SHEET_COURSE}.ipynb"
        if not target.exists():
            code = f"from gamelib.notebook import Course\n\nCourse({json.dumps(game)}).lessons()"
            club.store.write(target, ipynb.compose([Cell("# Le cours", False), Cell(code, True)]).encode())
            copied[f"{game}/{target.name}"] = _fingerprint(_cells(target))


def restore(club: Club, name: str) -> str:
    """Put the original back. Gives the name of the copy that was set aside, if there was one to keep."""
    source = bundle.notebooks(club.games).get(name)
    if not source:
        raise UserError(f"Le carnet {quote(name)} n'a pas d'original.")
    target = folder(club) / name
    aside = ""
    with club.store.locked():
        if target.exists() and target.read_bytes() != _handed_out(name, source):
            stem = f"{SET_ASIDE}/{name.removesuffix('.ipynb').replace('/', '-')}-{datetime.now():%Y-%m-%d}"
            names = (f"{stem}-{number}.ipynb" for number in count(1))
            aside = next(free for free in names if not (folder(club) / free).exists())
            club.store.write(folder(club) / aside, target.read_bytes())
        club.store.write(target, _handed_out(name, source))
    return aside
