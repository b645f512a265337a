"""The reports that were written on request. A change withdraws those that it would make untrue."""

import os
from collections.abc import Collection

from gamelib.storage.store import Store

from ..sessions.session import split_key

KINDS = {"csv": "Télécharger pour un tableur", "pdf": "Télécharger pour imprimer"}


def file_name(key: str, kind: str) -> str:
    return f"bilan-{key}.{kind}"


def withdraw(store: Store, changed: Collection[str], known: Collection[str]) -> None:
    """Those of the `changed` sessions, and the later PDFs, which compare themselves with them."""
    first_changed = dict(sorted(map(split_key, changed), reverse=True))
    names = {file_name(key, kind) for key in changed for kind in KINDS}
    for key in known:
        game, number = split_key(key)
        if number > first_changed.get(game, number):
            names.add(file_name(key, "pdf"))
    for name in names.intersection(os.listdir(store.private)):
        store.set_aside(store.private / name)
