"""Each session's answers, in a file of their own, so that a paper costs the same in a club's tenth year.

A file is named by its content and never changes. `resultats.json` names those in force: writing that one
file makes a whole change, and its kept versions go on naming the earlier ones.
"""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from gamelib.engine import UserError
from gamelib.sheet.files import write_atomically
from gamelib.storage import stored
from gamelib.storage.store import Store

from ..sessions.marking import Quiz

_NAME = r"[0-9a-f]{16}\.json"


@dataclass
class Sitting:
    quiz: Quiz | None = None  # Version 1 kept none: its papers wait for their session's folder.
    papers: dict[str, str] = field(default_factory=dict)  # By member's id.
    hands: dict[str, list[int]] = field(default_factory=dict)  # By question's number: a count per choice.

    @property
    def has_answers(self) -> bool:
        return bool(self.papers or self.hands)

    @property
    def file(self) -> str:
        return f"{sha256(stored.dump(self)).hexdigest()[:16]}.json"


def _folders(store: Store) -> tuple[Path, Path]:
    """The second has a spare of each file, since every kept version may name the same one."""
    return store.private / "resultats", store.private / "versions" / "resultats"


def read(store: Store, file: str) -> Sitting:
    for folder in _folders(store):
        with suppress(UserError):
            return stored.load(folder / file, Sitting)
    raise stored.Damaged(
        f"{_folders(store)[0] / file} manque, ou il est abîmé : "
        "restaurez une sauvegarde, ou revenez à une version précédente."
    )


def write(store: Store, sitting: Sitting) -> None:
    data = stored.dump(sitting)
    for folder in _folders(store):
        path = folder / sitting.file
        if not path.exists() or path.read_bytes() != data:
            write_atomically(path, data, 0o600)


def sweep(store: Store, indexes: Iterable[Path], tolerated: int = 0) -> None:
    """Deletes the files that none of `indexes` names, if there are more than `tolerated` in all."""
    folders = [folder for folder in _folders(store) if folder.exists()]
    if not folders or len(os.listdir(folders[0])) <= tolerated:
        return
    # As text, so that a damaged version keeps what it still names.
    named = {name for index in indexes for name in re.findall(_NAME, index.read_text("latin-1"))}
    for folder in folders:
        for path in folder.iterdir():
            if re.fullmatch(_NAME, path.name) and path.name not in named:
                path.unlink()
