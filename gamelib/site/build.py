"""Building the site into a folder, and serving it on this machine."""

import logging
import os
import socket
import tempfile
import webbrowser
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from gamelib import bundle
from gamelib.engine import UserError
from gamelib.engine.french import counted
from gamelib.sheet.files import visible
from gamelib.sheet.settings import ADDRESS_VARIABLE
from gamelib.storage.club import Club, logo_album

from .publish import ENGINE, Stamp, check_folder, publish

NOTICE = "À savoir. "  # Starts what the build has to say of the club's files.


def _fingerprint(club: Club) -> str:
    """Of everything that the site is made from."""
    roots = [
        bundle.PACKAGE,
        bundle.ROOT / "docs",
        bundle.ROOT / "notebooks",
        *(club.folder / name for name in ("jeux", "carnets", "images")),
    ]
    paths = [
        p for root in roots for p in visible(root, "**/*") if p.is_file() and "__pycache__" not in p.parts
    ]
    paths += [
        bundle.ROOT / "mkdocs.yml",
        *club.folder.glob("club.toml*"),
        *filter(None, [logo_album(club.folder).path(club.settings.logo)]),
        *club.folder.glob("seances/*-1/seance.json"),
    ]
    around = os.environ.get(ADDRESS_VARIABLE, "").encode()
    return sha256(around + b"".join(os.fsencode(p) + p.read_bytes() for p in sorted(paths))).hexdigest()


def is_current(club: Club, out: Path) -> bool:
    return Stamp.read(out).sources == _fingerprint(club)


def is_fresh(club: Club, out: Path) -> bool:
    stamp = Stamp.read(out)
    whole = all((out / name).exists() for name in stamp.files) and ENGINE in stamp.files
    return whole and is_current(club, out)


class _Relay(logging.Handler):
    def __init__(self, tell: Callable[[str], None]) -> None:
        super().__init__(logging.INFO)
        self.tell = tell
        self.errors: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage().removeprefix("gamelib: ")
        if record.levelno >= logging.WARNING:
            self.errors.append(message)
        elif record.name.endswith("gamelib"):
            self.tell(message)


def build(club: Club, out: Path, tell: Callable[[str], None]) -> None:
    """Replaces an earlier build only once the new one is whole, and never anything else."""
    check_folder(out)
    sources = _fingerprint(club)
    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    from mkdocs.commands.build import build as run_mkdocs
    from mkdocs.config import load_config
    from mkdocs.exceptions import MkDocsException

    logger = logging.getLogger("mkdocs")
    relay = _Relay(tell)
    logger.setLevel(logging.INFO)
    logger.addHandler(relay)
    with tempfile.TemporaryDirectory() as scratch:
        try:
            config = load_config(str(bundle.ROOT / "mkdocs.yml"), site_dir=f"{scratch}/site", strict=True)
            config.extra["club"] = club
            run_mkdocs(config)
        except MkDocsException as error:
            raise UserError("\n".join(relay.errors) or str(error)) from None
        finally:
            logger.removeHandler(relay)
        set_aside = publish(Path(scratch, "site"), out, sources, club.store)
    if set_aside:
        tell(
            f"Par précaution, ce qui a été remplacé ({counted(len(set_aside), 'fichier')}, "
            f"dont {set_aside[0].name}) est gardé dans {club.store.history(out)}."
        )
    private = [name for name in ("prive", "seances", "carnets", "jeux", "club.toml") if (out / name).exists()]
    if private:
        tell(
            f"Attention : {out.resolve()} contient aussi vos fichiers ({', '.join(private)}). "
            "Ne le publiez pas tel quel : construisez le site à part, par exemple avec --out site."
        )


class Handler(SimpleHTTPRequestHandler):
    # Windows takes types from its registry, where this one is often wrong.
    extensions_map = {".js": "text/javascript"}  # noqa: RUF012

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    def server_bind(self) -> None:
        # On Windows, SO_REUSEADDR would let it share a port that is in use.
        exclusive = getattr(socket, "SO_EXCLUSIVEADDRUSE", None)
        if exclusive:
            self.allow_reuse_address = False
            self.socket.setsockopt(socket.SOL_SOCKET, exclusive, 1)
        super().server_bind()


def serve(folder: Path, port: int, browser: bool, tell: Callable[[str], None]) -> None:
    try:
        server = Server(("127.0.0.1", port), partial(Handler, directory=str(folder)))
    except (OSError, OverflowError):
        raise UserError(
            f"Le port {port} n'est pas libre : le site est peut-être déjà ouvert. Sinon, essayez --port 8644."
        ) from None
    with server:
        address = f"http://127.0.0.1:{server.server_port}/"
        tell(f"Le site est ouvert sur {address} (Ctrl+C pour arrêter).")
        if browser:
            webbrowser.open(address)
        server.serve_forever()
