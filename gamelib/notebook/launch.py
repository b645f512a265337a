"""Opening the notebooks in JupyterLab, from a copy that belongs to the user."""

import json
import os
import sys
from hashlib import sha256
from pathlib import Path

from gamelib import bundle
from gamelib.club.home import Club
from gamelib.engine import UserError
from gamelib.engine.settings import FOLDER_VARIABLE

from . import runner

SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "notebook-extension/tracker": {"windowingMode": "none", "kernelShutdown": True},
}


def _fingerprint(path: Path) -> str:
    """Of the cells' text alone: running a notebook is not editing it."""
    try:
        sources = ["".join(cell["source"]) for cell in runner.read(path)["cells"]]
    except (UserError, LookupError, TypeError):
        return "unreadable"
    return sha256(json.dumps([source for source in sources if source]).encode()).hexdigest()


def copy_notebooks(club: Club) -> list[str]:
    """Add missing notebooks and update unedited ones. Gives the edited ones, which are left alone."""
    with club.store.locked():
        return _copy(club, club.folder / "carnets")


def _copy(club: Club, folder: Path) -> list[str]:
    ledger = folder / ".copies.json"
    try:
        copied = dict(json.loads(ledger.read_bytes())["copies"])
    except (OSError, ValueError, LookupError, TypeError):
        copied = {}
    kept = []
    for name, source in bundle.notebooks(club.games).items():
        target, newest = folder / name, _fingerprint(source)
        current = _fingerprint(target) if target.exists() else None
        if current not in (None, newest, copied.get(name)):
            kept.append(name)
            continue
        if current != newest:
            club.store.write(target, source.read_bytes())
        copied[name] = newest
    club.store.write(ledger, json.dumps({"version": 1, "copies": copied}, indent=1).encode())
    return kept


def lab_command(club: Club, extra: list[str]) -> tuple[list[str], dict[str, str]]:
    """The command and its environment. Its settings stay apart from the user's own JupyterLab."""
    folder = club.folder / "carnets"
    own = folder / ".jupyter"
    for name, values in SETTINGS.items():
        if not (path := own / "settings/@jupyterlab" / f"{name}.jupyterlab-settings").exists():
            club.store.write(path, json.dumps(values).encode())
    command = [
        *(sys.executable, "-m", "jupyterlab"),
        f"--ServerApp.root_dir={folder}",
        "--LabApp.default_url=/doc/tree/accueil.ipynb",
        f"--LabApp.extra_labextensions_path={Path(__file__).with_name('autorun')}",
        "--LabApp.extension_manager=readonly",
        *(["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
        *extra,
    ]
    places = {"JUPYTERLAB_SETTINGS_DIR": own / "settings", "JUPYTERLAB_WORKSPACES_DIR": own / "workspaces"}
    return command, {
        **os.environ,
        **{key: str(path) for key, path in places.items()},
        FOLDER_VARIABLE: str(club.folder),
    }
