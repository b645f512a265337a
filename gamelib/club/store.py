"""Every change to a club's files: under one lock, atomic, and with the version before it kept."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from gamelib.engine import UserError
from gamelib.engine.files import DRAFT, visible, write_atomically

KEPT_VERSIONS, PATIENCE_SECONDS = 100, 60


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


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder, self.private = folder, folder / "prive"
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

    def write(self, path: Path, data: bytes, keep: bool = True) -> None:
        with self.locked():
            if keep and path.is_file():
                if path.read_bytes() == data:
                    return
                self.keep(path)
            write_atomically(path, data, 0o600 if path.is_relative_to(self.private) else 0o666)
            for old in self.versions(path)[KEPT_VERSIONS:]:
                old.unlink()

    def keep(self, path: Path) -> None:
        """Put a copy among its versions, numbered from the oldest, and dated as the original."""
        with self.locked():
            data, newest = path.read_bytes(), self.versions(path)[:1]
            if newest and newest[0].read_bytes() == data:
                return
            number = int(newest[0].stem) + 1 if newest else 1
            write_atomically(copy := self.history(path) / f"{number}{path.suffix}", data, 0o600)
            written = path.stat()
            os.utime(copy, (written.st_atime, written.st_mtime))

    def history(self, path: Path) -> Path:
        """The folder of a file's versions. It is private, whatever the file."""
        path, versions = path.resolve(), self.private / "versions"
        for home in (self.private.resolve(), self.folder.resolve()):
            if path.is_relative_to(home):
                return versions / path.relative_to(home)
        return versions / "ailleurs" / Path(*path.parts[1:])

    def versions(self, path: Path) -> list[Path]:
        """The newest first."""
        kept = (copy for copy in visible(self.history(path), "*") if copy.stem.isdecimal() and copy.is_file())
        return sorted(kept, key=lambda copy: int(copy.stem), reverse=True)

    def forget(self, path: Path) -> None:
        """Delete its kept versions for good, and any draft that a crash left beside it."""
        with self.locked():
            if self.history(path).exists():
                shutil.rmtree(self.history(path))
            for draft in path.parent.glob(f"{DRAFT}*"):
                draft.unlink()
