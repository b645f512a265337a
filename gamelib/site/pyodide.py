"""Python for the browser: Pyodide, from npm."""

import base64
import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

from gamelib.engine import UserError
from gamelib.engine.files import write_atomically

VERSION = "314.0.8"
SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
FOLDER = f"assets/pyodide-{VERSION}"
FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")


def _intact(archive: Path) -> bool:
    return (
        archive.exists()
        and base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode() == SHA512
    )


def runtime() -> dict[str, bytes]:
    """Pyodide's files by their place in the site. Fetched once per machine; `UserError` says why not."""
    archive = user_cache_path("gamelib") / f"pyodide-{VERSION}.tgz"
    if not _intact(archive):
        if not (npm := shutil.which("npm")):
            raise UserError(
                "npm est introuvable. Il vient avec Node.js : installez-le depuis nodejs.org, "
                "puis recommencez."
            )
        with tempfile.TemporaryDirectory() as folder:
            command = [
                npm,
                "pack",
                f"pyodide@{VERSION}",
                "--silent",
                "--fetch-retries=1",
                "--fetch-timeout=60000",
            ]
            subprocess.run(command, cwd=folder, capture_output=True, check=False)
            if not _intact(fetched := Path(folder, archive.name)):
                raise UserError(
                    "npm n'a pas pu télécharger Pyodide. Vérifiez la connexion, puis recommencez."
                )
            write_atomically(archive, fetched.read_bytes())
    with tarfile.open(archive) as package:
        return {
            f"{FOLDER}/{name}": file.read()
            for name in FILES
            if (file := package.extractfile(f"package/{name}"))
        }
