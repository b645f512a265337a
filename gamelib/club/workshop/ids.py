"""How the entries of a sheet are named. A quiz question has no name in its file, and its rank changes."""

import re
from collections.abc import Collection, Mapping
from hashlib import sha256
from typing import Any

from gamelib.engine.french import slug

Entries = dict[str, dict[str, Any]]  # By id, in the file's order.


def free_id(words: str, taken: Collection[str]) -> str:
    stem = "-".join(re.findall("[a-z0-9]+", slug(words))[:6]) or "note"
    return next(id for n in range(1, len(taken) + 2) if (id := f"{stem}-{n}" if n > 1 else stem) not in taken)


def entries_of(values: Mapping[str, Any], kind: str) -> Entries:
    """A question's id is a digest of it, until the workshop changes it and writes that id down."""
    if kind != "questions":
        return dict(values.get(kind, {}))
    found: Entries = {}
    for entry in values.get(kind, []):
        digest = sha256(repr(sorted(entry.items())).encode()).hexdigest()[:8]
        found[free_id(str(entry.get("id", digest)), found)] = entry
    return found


def place_of(kind: str, id: str, entries: Collection[str]) -> tuple[str, str | int]:
    return kind, [*entries].index(id) if kind == "questions" else id
