"""Text as Windows, macOS and spreadsheets save it."""

import io
from contextlib import suppress

from gamelib.engine.errors import NotationError

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac_roman", "cp850")


def decode(data: bytes) -> str:
    import chardet  # Only for users' files: our games load without it.

    encoding = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=ENCODINGS)["encoding"]
    with suppress(UnicodeError):
        if encoding:
            return io.TextIOWrapper(io.BytesIO(data), encoding).read()
    raise NotationError("Ce fichier n'est pas du texte : enregistrez-le au format texte (UTF-8).")
