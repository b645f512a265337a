"""Putting a new build in a folder that may also hold a club's own files. We delete only what we wrote."""

import json
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from gamelib.club.store import Store, held
from gamelib.engine import UserError
from gamelib.engine.files import visible, write_atomically

STAMP, WORKSHOP, VERSION = ".gamelib-site", ".gamelib-chantier", 2
ENGINE = "assets/gamelib.zip"


@dataclass(frozen=True)
class Stamp:
    """What a build was made from, and the digest of each file that it wrote. Version 1 listed no file."""

    sources: str = ""
    files: dict[str, str] = field(default_factory=dict)

    @classmethod
    def read(cls, out: Path) -> "Stamp":
        try:
            content = json.loads((out / STAMP).read_bytes())
            files = {name: digest for name, digest in content["files"].items() if _is_inside(name)}
            return cls(content["sources"], files) if content["version"] == VERSION else cls()
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return cls()


def _is_inside(name: str) -> bool:
    return not Path(name).anchor and ".." not in Path(name).parts


def _digest(path: Path) -> str | None:
    return sha256(path.read_bytes()).hexdigest() if path.is_file() else None


def check_folder(out: Path) -> None:
    built_here = any((out / name).exists() for name in (STAMP, WORKSHOP, "assets/engine.json"))
    if out.exists() and not built_here and (not out.is_dir() or visible(out, "*")):
        raise UserError(
            f"{out} contient déjà autre chose qu'un site : choisissez un dossier vide ou nouveau."
        )


def publish(built: Path, out: Path, sources: str, store: Store) -> list[Path]:
    """Gives the files that were not as we had written them, and that the store kept before they went."""
    # The lock is no part of the site.
    name = sha256(os.fsencode(out.resolve())).hexdigest()[:16]
    with held(FileLock(user_cache_path("gamelib") / f"site-{name}.lock")):
        paths = sorted(path for path in built.rglob("*") if path.is_file())
        new = {path.relative_to(built).as_posix(): _digest(path) for path in paths}
        old = Stamp.read(out).files
        present = {name: _digest(out / name) for name in [*new, *old, ENGINE]}
        changed = [name for name in new if present[name] != new[name]]
        # Version 1's engine held the whole of club.toml: it goes, listed or not.
        stale = [
            n for n, now in present.items() if now and n not in new and (now == old.get(n) or n == ENGINE)
        ]
        foreign = [out / name for name in changed + stale if present[name] not in (None, old.get(name))]
        for path in foreign:
            store.keep(path)
        stamp = {"version": VERSION, "sources": sources, "files": new}
        (built / STAMP).write_text(json.dumps(stamp, indent=1), "utf-8")
        _swap(built, out, [*changed, STAMP], stale)
    return foreign


def _swap(built: Path, out: Path, changed: list[str], stale: list[str]) -> None:
    """All that needs room on the disk comes first. The rest is renaming, which can be undone."""
    workshop = out / WORKSHOP
    undo: list[Callable[[], object]] = []
    shutil.rmtree(workshop, ignore_errors=True)
    try:
        for number, name in enumerate(changed):
            try:
                write_atomically(workshop / str(number), (built / name).read_bytes())
            except OSError as error:
                raise OSError(error.errno, error.strerror, str(out / name)) from error
        for number, name in enumerate([*changed, *stale]):
            target, aside = out / name, workshop / f"old-{number}"
            if target.is_dir():
                raise UserError(f"Le site a besoin du nom {target} : déplacez ce dossier.")
            if target.exists():
                target.replace(aside)
                undo.append(partial(aside.replace, target))
            if number < len(changed):
                target.parent.mkdir(parents=True, exist_ok=True)
                (workshop / str(number)).replace(target)
                undo.append(target.unlink)
    except BaseException:
        for step in reversed(undo):
            step()
        raise
    finally:
        shutil.rmtree(workshop, ignore_errors=True)
    for name in stale:
        for folder in Path(name).parents[:-1]:
            with suppress(OSError):  # Only an empty folder goes.
                (out / folder).rmdir()
