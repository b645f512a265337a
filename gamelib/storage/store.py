"""Every change to a club's files: under one lock, atomic, and with the version before it kept.

The lock does not reach across a synchronised folder such as Dropbox. A release ships no file that a club
edits.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from gamelib.engine import UserError
from gamelib.sheet.files import DRAFT, write_atomically

KEPT_VERSIONS = 100
PATIENCE_SECONDS = 60


@contextmanager
def held(lock: FileLock) -> Iterator[None]:
    try:
        lock.acquire(PATIENCE_SECONDS)
    except Timeout:
        raise UserError(
            "Une autre fenêtre du programme modifie ces fichiers. Attendez qu'elle ait fini, et recommencez."
        ) from None
    try:
        yield
    finally:
        lock.release()


def _pin(version: Path) -> Path:
    return version.with_name(f".{version.stem}")


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.private = folder / "prive"
        self.replaced = self.private / "sauvegardes"  # Whole clubs, as they were before a restoration.
        self._lock: FileLock | None = None

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Hold it from the reading to the writing. It may be taken again while held."""
        if not (self.private / ".gitignore").exists():
            write_atomically(self.private / ".gitignore", b"*\n")
        # One object per file in a process, or a second Store would wait for the first.
        self._lock = self._lock or FileLock(self.private / ".verrou", is_singleton=True)
        with held(self._lock):
            yield

    def write(self, path: Path, data: bytes, keep: bool = True, for_good: bool = False) -> None:
        """`for_good`: the version that it replaces outlasts the hundred that follow."""
        with self.locked():
            if keep and path.is_file():
                if path.read_bytes() == data:
                    return
                copy = self.keep(path)
                if for_good:
                    _pin(copy).touch()
            write_atomically(path, data, self.mode(path))
            for old in self.versions(path)[KEPT_VERSIONS:]:
                if not _pin(old).exists():
                    old.unlink()

    def mode(self, path: Path) -> int:
        return 0o600 if path.is_relative_to(self.private) else 0o666

    def keep(self, path: Path) -> Path:
        """Put a copy among its versions, dated as the original."""
        with self.locked():
            data = path.read_bytes()
            newest = self.versions(path)[:1]
            if newest and newest[0].read_bytes() == data:
                return newest[0]
            copy = self._next_version(path)
            written = path.stat()
            write_atomically(copy, data, 0o600)
            os.utime(copy, (written.st_atime, written.st_mtime))
            return copy

    def set_aside(self, path: Path) -> None:
        """Move it among its versions."""
        with self.locked():
            self.history(path).mkdir(parents=True, exist_ok=True)
            shutil.move(path, self._next_version(path))

    def _next_version(self, path: Path) -> Path:
        number = max((int(copy.stem) for copy in self.versions(path)[:1]), default=0) + 1
        return self.history(path) / f"{number}{path.suffix}"

    def history(self, path: Path) -> Path:
        """The folder of a file's versions. It is private, whatever the file."""
        path = path.resolve()
        versions = self.private / "versions"
        for home in (self.private.resolve(), self.folder.resolve()):
            if path.is_relative_to(home):
                return versions / path.relative_to(home)
        return versions / "ailleurs" / Path(*path.parts[1:])

    def versions(self, path: Path) -> list[Path]:
        """The newest first."""
        kept = (copy for copy in self.history(path).glob("*") if copy.stem.isdecimal())
        return sorted(kept, key=lambda copy: int(copy.stem), reverse=True)

    def forget(self, path: Path) -> None:
        """Delete its kept versions for good, and any draft that a crash left beside it."""
        with self.locked():
            if self.history(path).exists():
                shutil.rmtree(self.history(path))
            for draft in path.parent.glob(f"{DRAFT}*"):
                draft.unlink()
