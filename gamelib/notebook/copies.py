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

from gamelib import bundle
from gamelib.engine import UserError
from gamelib.engine.french import quote
from gamelib.sheet.files import visible
from gamelib.storage import stored
from gamelib.storage.club import Club

from . import ipynb

SET_ASIDE = "mis-de-cote"
LEDGER = ".copies.json"
UNREADABLE = [("", "unreadable")]
HOW_TO_RUN = "Pour commencer : menu « Exécution », puis « Exécuter toutes les cellules »."


def folder(club: Club) -> Path:
    return club.folder / "carnets"


def _cells(path: Path) -> list[tuple[str, str]]:
    """The kind and text of each: running a notebook is not editing it."""
    try:
        cells = [(cell["cell_type"], "".join(cell["source"])) for cell in ipynb.read(path)["cells"]]
    except (UserError, LookupError, TypeError):
        return UNREADABLE
    return [(kind, text) for kind, text in cells if text]


def _fingerprint(cells: list[tuple[str, str]]) -> str:
    return sha256(json.dumps([text for _, text in cells]).encode()).hexdigest()


def _blank(source: Path) -> bytes:
    """Without the stored transcripts, which give the answers away. Their `marks` stay."""
    if _cells(source) == UNREADABLE or not ipynb.folds(source):
        return source.read_bytes()
    notebook = ipynb.read(source)
    hint = [{"output_type": "stream", "name": "stdout", "text": HOW_TO_RUN}]
    for entry, cell in zip(notebook["cells"], ipynb.cells(notebook)):
        if cell.is_code:
            marked = [output | {"data": {"text/plain": ""}} for output in cell.outputs if ipynb.marks(output)]
            entry |= {"execution_count": None, "outputs": hint + marked}
            hint = []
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
                club.store.write(target, _blank(source))
            copied[name] = _fingerprint(newest)
        club.store.write(folder(club) / LEDGER, stored.dump(Ledger(copied)))
    return edited


def restore(club: Club, name: str) -> str:
    """Put the original back. Gives the name of the copy that was set aside, if there was one to keep."""
    source = bundle.notebooks(club.games).get(name)
    if not source:
        raise UserError(f"Le carnet {quote(name)} n'a pas d'original.")
    target = folder(club) / name
    aside = ""
    with club.store.locked():
        if target.exists() and target.read_bytes() != _blank(source):
            stem = f"{SET_ASIDE}/{name.removesuffix('.ipynb').replace('/', '-')}-{datetime.now():%Y-%m-%d}"
            names = (f"{stem}-{number}.ipynb" for number in count(1))
            aside = next(free for free in names if not (folder(club) / free).exists())
            club.store.write(folder(club) / aside, target.read_bytes())
        club.store.write(target, _blank(source))
    return aside
