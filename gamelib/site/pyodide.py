"""Python for the browser: Pyodide's pinned files, from npm where there is one, else from its own site."""

import shutil
import ssl
import subprocess
import tarfile
import tempfile
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

import certifi
from platformdirs import user_cache_path

from gamelib.engine import UserError
from gamelib.sheet.files import write_atomically

VERSION = "314.0.8"
FOLDER = f"assets/pyodide-{VERSION}"
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
# The distribution that Pyodide documents; then its npm files, from which the hashes were taken.
ADDRESSES = (
    f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/",
    f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/",
)
MAX_BYTES = 20_000_000
PATIENCE_SECONDS = 20


def runtime(tell: Callable[[str], None] = print) -> dict[str, bytes]:
    """Pyodide's files by their place in the site. Fetched once per machine; `UserError` says why not."""
    cache = user_cache_path("gamelib") / f"pyodide-{VERSION}"
    files = {name: path.read_bytes() for name in SHA256 if (path := cache / name).is_file()}
    missing = [name for name in SHA256 if not _intact(name, files.get(name, b""))]
    if missing:
        tell("Téléchargement du moteur de jeu : 14 Mo, une seule fois…")
        packed = _from_npm(cache.parent / f"pyodide-{VERSION}.tgz")
        for number, name in enumerate(missing, 1):
            data = packed.get(name, b"")
            if not _intact(name, data):
                tell(f"Fichier {number} sur {len(missing)}…")
                data = _download(name)
            write_atomically(cache / name, data)
            files[name] = data
    return {f"{FOLDER}/{name}": files[name] for name in SHA256}


def _intact(name: str, data: bytes) -> bool:
    return sha256(data).hexdigest() == SHA256[name]


def _from_npm(kept: Path) -> dict[str, bytes]:
    """`kept` is where the first release left npm's archive."""
    with tempfile.TemporaryDirectory() as folder, suppress(OSError, EOFError, KeyError, tarfile.TarError):
        if not kept.exists() and (npm := shutil.which("npm")):
            patience = ["--fetch-retries=1", "--fetch-timeout=60000"]
            subprocess.run([npm, "pack", f"pyodide@{VERSION}", *patience], cwd=folder, capture_output=True)
            kept = Path(folder, kept.name)
        with tarfile.open(kept) as package:
            return {name: file.read() for name in SHA256 if (file := package.extractfile(f"package/{name}"))}
    return {}


def _download(name: str) -> bytes:
    trust = ssl.create_default_context()
    trust.load_verify_locations(certifi.where())  # On macOS, python.org's Python has no certificates.
    cause = "Pyodide n'a pas pu être téléchargé"
    for address in ADDRESSES:
        with (
            suppress(OSError, HTTPException),
            urlopen(address + name, timeout=PATIENCE_SECONDS, context=trust) as response,
        ):
            data = response.read(MAX_BYTES)
            if _intact(name, data):
                return bytes(data)
            cause = f"le fichier {name} reçu n'est pas celui de Pyodide {VERSION}"
    raise UserError(f"{cause}. Vérifiez la connexion à Internet, puis recommencez.")
