"""Versioned JSON files. One that is damaged, or too new, is reported and left as it is."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from gamelib.engine import UserError
from gamelib.engine.errors import check_size
from gamelib.sheet.encoding import decode
from gamelib.sheet.files import read_bytes

T = TypeVar("T")
Migration = Callable[[dict[str, Any]], dict[str, Any]]  # From one version to the next.
MAX_BYTES = 20_000_000


class Damaged(UserError):
    pass


def dump(content: Any, migrations: Sequence[Migration] = ()) -> bytes:
    versioned = {"version": len(migrations) + 1, **msgspec.to_builtins(content)}
    data = msgspec.json.format(msgspec.json.encode(versioned), indent=1)
    check_size(len(data), MAX_BYTES)  # Never write what could not be read back.
    return data


def load(path: Path, kind: type[T], migrations: Sequence[Migration] = (), remedy: str = "") -> T:
    data = read_bytes(path, MAX_BYTES)
    try:
        content = json.loads(decode(data))
        version = content.pop("version")
        if version <= len(migrations) + 1:
            for migrate in migrations[max(version, 1) - 1 :]:
                content = migrate(content)
            return msgspec.convert(content, kind)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        remedy = remedy or "remettez une copie de sauvegarde, ou déplacez-le"
        raise Damaged(f"{path} est abîmé. Il n'a pas été modifié : {remedy}.") from None
    raise UserError(
        f"{path} vient d'une version plus récente du programme (format {version}). Mettez-le à jour."
    )
