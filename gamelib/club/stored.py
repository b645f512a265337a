"""Versioned JSON files. One that is damaged, or too new, is reported and left as it is."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, is_dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

from gamelib.engine import UserError
from gamelib.engine.encoding import decode
from gamelib.engine.files import check_size, read_bytes

T = TypeVar("T")
Migration = Callable[[dict[str, Any]], dict[str, Any]]  # From one version to the next.
MAX_BYTES = 20_000_000
_hints = cache(get_type_hints)


class Damaged(UserError):
    pass


def dump(content: Any, migrations: Sequence[Migration] = ()) -> bytes:
    versioned = {"version": len(migrations) + 1, **asdict(content)}
    data = json.dumps(versioned, ensure_ascii=False, indent=1).encode()
    check_size(len(data), MAX_BYTES)  # Never write what could not be read back.
    return data


def load(path: Path, kind: type[T], migrations: Sequence[Migration] = (), remedy: str = "") -> T:
    data = read_bytes(path, MAX_BYTES)
    try:
        content = json.loads(decode(data))
        if (version := content.pop("version")) <= len(migrations) + 1:
            for migrate in migrations[max(version, 1) - 1 :]:
                content = migrate(content)
            return cast(T, _build(kind, content))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        remedy = remedy or "remettez une copie de sauvegarde, ou déplacez-le"
        raise Damaged(f"{path} est abîmé. Il n'a pas été modifié : {remedy}.") from None
    raise UserError(
        f"{path} vient d'une version plus récente du programme (format {version}). Mettez-le à jour."
    )


def _build(kind: Any, value: Any) -> Any:
    if is_dataclass(kind):
        hints = _hints(cast(Any, kind))
        return cast(Any, kind)(**{name: _build(hints[name], item) for name, item in value.items()})
    if get_origin(kind) in (tuple, list) and isinstance(value, list):
        return get_origin(kind)(_build(get_args(kind)[0], item) for item in value)
    if get_origin(kind) in (dict, Mapping):
        return {key: _build(get_args(kind)[1], item) for key, item in value.items()}
    if type(value) is not kind:
        raise TypeError(kind)
    return value
