"""Putting a new build in a folder that may also hold a club's own files. We delete only what we wrote."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from gamelib.engine import UserError
from gamelib.sheet.files import visible, write_atomically
from gamelib.storage import stored
from gamelib.storage.store import Store, held
from gamelib.storage.swap import swap

STAMP = ".gamelib-site"
WORKSHOP = ".gamelib-chantier"
_MIGRATIONS: list[stored.Migration] = [dict]
ENGINE = "assets/gamelib.zip"


@dataclass(frozen=True)
class Stamp:
    """What a build was made from, and the digest of each file that it wrote. Version 1 listed no file."""

    sources: str = ""
    files: dict[str, str] = field(default_factory=dict)

    @classmethod
    def read(cls, out: Path) -> "Stamp":
        with suppress(UserError):
            stamp = stored.load(out / STAMP, cls, _MIGRATIONS)
            return cls(
                stamp.sources, {name: digest for name, digest in stamp.files.items() if _is_inside(name)}
            )
        return cls()

    def untouched(self, out: Path) -> list[str]:
        return [name for name, digest in self.files.items() if _digest(out / name) == digest]


def _is_inside(name: str) -> bool:
    return not Path(name).anchor and ".." not in Path(name).parts


def _digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest() if path.is_file() else ""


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
        foreign = [out / name for name in changed + stale if present[name] not in ("", old.get(name))]
        for path in foreign:
            store.keep(path)
        (built / STAMP).write_bytes(stored.dump(Stamp(sources, new), _MIGRATIONS))

        def stage(name: str, path: Path) -> None:
            write_atomically(path, (built / name).read_bytes())

        swap(out, out / WORKSHOP, [*changed, STAMP], stage, stale)
    return foreign
