"""Replacing many files of a folder: all of them, or none."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from gamelib.engine import UserError


def swap(out: Path, yard: Path, new: list[str], stage: Callable[[str, Path], None], stale: list[str]) -> None:
    """All that needs room on the disk comes first, in `yard`. The rest is renaming, which can be undone."""
    undo: list[Callable[[], object]] = []
    shutil.rmtree(yard, ignore_errors=True)
    try:
        yard.mkdir(parents=True)
        for number, name in enumerate(new):
            try:
                stage(name, yard / str(number))
            except OSError as error:
                raise OSError(error.errno, error.strerror, str(out / name)) from error
        # What is stale goes first: on Windows and macOS, a new name may differ from it by its case alone.
        for number, name in enumerate([*stale, *new], -len(stale)):
            target = out / name
            aside = yard / f"old{number}"
            if target.is_dir():
                raise UserError(f"Un fichier a besoin du nom {target} : déplacez ce dossier.")
            if target.exists():
                target.replace(aside)
                undo.append(partial(aside.replace, target))
            if number >= 0:
                target.parent.mkdir(parents=True, exist_ok=True)
                (yard / str(number)).replace(target)
                undo.append(target.unlink)
    except BaseException:
        for step in reversed(undo):
            step()
        raise
    finally:
        shutil.rmtree(yard, ignore_errors=True)
    for name in stale:
        for folder in Path(name).parents[:-1]:
            with suppress(OSError):  # Only an empty folder goes.
                (out / folder).rmdir()
