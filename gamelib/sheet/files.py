"""Users' files: read within a limit, written so that a crash loses nothing, and failures put in French."""

import errno
import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from gamelib.engine.errors import MAX_BYTES, NotationError, check_size
from gamelib.engine.french import typeset

from .encoding import decode

DRAFT = ".brouillon-"
_PACKAGE = Path(__file__).parent.parent
_IN_USE = "il est ouvert dans un autre programme (Excel, par exemple) ou protégé. Fermez-le et recommencez"
_CAUSES = {
    errno.ENOSPC: "le disque est plein. Libérez de la place et recommencez",
    errno.EDQUOT: "l'espace qui vous est réservé sur le disque est plein",
    errno.EFBIG: "il est trop gros pour ce disque",
    errno.EROFS: "le disque est en lecture seule",
    errno.EACCES: _IN_USE,
    errno.EPERM: _IN_USE,
    errno.EBUSY: _IN_USE,
    errno.ENOENT: "il est introuvable",
    errno.EISDIR: "c'est un dossier",
    errno.ENOTDIR: "un fichier porte le nom d'un de ses dossiers",
    errno.EEXIST: "un fichier porte le nom d'un de ses dossiers",
    errno.ENAMETOOLONG: "son nom est trop long",
    errno.EIO: "le disque ne répond plus. Est-il bien branché",
}


def explain(error: OSError) -> str:
    """What failed and why, for a volunteer."""
    cause = _CAUSES.get(error.errno or 0) or error.strerror or str(error) or type(error).__name__
    place = error.filename2 or error.filename  # Of a move, the destination is the name that users know.
    return typeset(f"Impossible d'utiliser {place} : {cause}." if place else f"Échec : {cause}.")


def visible(folder: Path, pattern: str) -> list[Path]:
    """What matches, without the hidden files that systems leave about, such as macOS's `._x`."""
    return sorted(
        path
        for path in folder.glob(pattern)
        if not any(part.startswith((".", "__MACOSX")) for part in path.relative_to(folder).parts)
    )


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            check_size(os.fstat(file.fileno()).st_size, limit)
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise NotationError(f"Le fichier {path} est introuvable.") from None
    except OSError as error:
        # Windows answers "access denied" for a folder.
        code = errno.EISDIR if path.is_dir() else error.errno
        raise NotationError(explain(OSError(code, error.strerror, path))) from None
    check_size(len(data), limit)
    return data


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    """Our own files are UTF-8, so that the engine needs no library."""
    data = read_bytes(path, limit)
    return data.decode() if path.is_relative_to(_PACKAGE) else decode(data)


def write_atomically(path: Path, data: bytes, mode: int = 0o666) -> None:
    """The file is whole, old or new, whatever happens. An error names it, and not its draft."""
    target = path.resolve()
    draft = target.with_name(DRAFT + secrets.token_hex(6))
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # A new file has no mode to keep, nor has one on a USB stick.
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error
    finally:
        with suppress(OSError):
            draft.unlink()
