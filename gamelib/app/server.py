"""JupyterLab's server, in this process: on loopback, behind its token, apart from the user's own Jupyter.

Its log goes to `prive/jupyter.log`. Our kernel spec keeps kernels' warnings out of the volunteer's window,
among them that their loopback traffic is not encrypted.
"""

import json
import os
import signal
import webbrowser
from collections.abc import Callable
from pathlib import Path
from typing import Any

from jupyter_server.serverapp import ServerApp, list_running_servers
from traitlets.config import Config

from gamelib import bundle
from gamelib.engine import UserError
from gamelib.notebook import copies
from gamelib.notebook.welcome import HOME
from gamelib.notebook.widget import FONTS_VARIABLE
from gamelib.sheet.settings import FOLDER_VARIABLE
from gamelib.storage.club import Club

from .frame import APPLICATION, JUPYTERLAB

HERE = Path(__file__).parent
# A page stops its kernel as it leaves. This is for a page that could not, and for JupyterLab.
ORPHAN_SECONDS = 60
LAB_SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "notebook-extension/tracker": {"windowingMode": "none", "kernelShutdown": True},
    "translation-extension/plugin": {"locale": "fr_FR"},
}


def _prepare_environment(club: Club) -> None:
    own = copies.folder(club) / ".jupyter"
    for name, values in LAB_SETTINGS.items():
        path = own / "settings/@jupyterlab" / f"{name}.jupyterlab-settings"
        if not path.exists():
            club.store.write(path, json.dumps(values).encode())
    os.environ.update(
        {
            FOLDER_VARIABLE: str(club.folder),
            FONTS_VARIABLE: "/gamelib/assets/",
            "JUPYTER_CONFIG_DIR": str(own / "config"),
            "JUPYTERLAB_SETTINGS_DIR": str(own / "settings"),
            "JUPYTERLAB_WORKSPACES_DIR": str(own / "workspaces"),
        }
    )
    searched = {"JUPYTER_PATH": HERE / "jupyter"}
    if bundle.PACKAGE.parent == bundle.ROOT:  # A kernel finds a checkout however it was installed.
        searched["PYTHONPATH"] = bundle.ROOT
    for variable, folder in searched.items():
        os.environ[variable] = os.pathsep.join(filter(None, [str(folder), os.environ.get(variable)]))


def _configuration(club: Club, port: int) -> dict[str, Any]:
    # Jupyter's log is in English, and pages say what went wrong: keep it out of the volunteer's window.
    to_file = {"class": "logging.FileHandler", "level": "WARN", "mode": "w", "encoding": "utf-8"}
    to_file["filename"] = str(club.store.private / "jupyter.log")
    return {
        "Application": {
            "logging_config": {
                "handlers": {"console": {"level": 100}, "file": to_file},
                "loggers": {"ServerApp": {"handlers": ["file"]}},
            }
        },
        "ServerApp": {
            "ip": "127.0.0.1",
            "port": port,
            "root_dir": str(copies.folder(club)),
            "default_url": APPLICATION + HOME,
            "allow_root": True,
            "open_browser": False,
            "terminals_enabled": False,
            # They load in the order of their names, so that our routes come before Voilà's.
            "jpserver_extensions": dict.fromkeys(["gamelib.app.handlers", "jupyterlab", "voila"], True),
            "extra_template_paths": [str(HERE / "jupyter/pages")],
            "tornado_settings": {"websocket_max_message_size": 100_000_000},  # A long paste gets its answer.
        },
        "MappingKernelManager": {"cull_idle_timeout": ORPHAN_SECONDS, "cull_interval": 10, "cull_busy": True},
        "LabApp": {"extension_manager": "readonly", "news_url": None, "open_browser": False},
        "VoilaExecutor": {"allow_errors": True},  # A cell that fails spoils no other.
        "VoilaConfiguration": {
            "template": "gamelib",
            "allow_template_override": "NO",
            "allow_theme_override": "NO",
            "extension_denylist": ["jupyterlab-jupytext"],  # mkdocs-jupyter brings it, and it fails here.
            "show_tracebacks": True,
            "http_keep_alive_timeout": 10**6,  # Its heartbeat would land in the template's JSON.
        },
    }


def _start(club: Club, port: int) -> ServerApp:
    _prepare_environment(club)
    server = ServerApp.instance(config=Config(_configuration(club, port)))
    try:
        server.initialize([], find_extensions=False)
    except (SystemExit, OverflowError):
        raise UserError(f"Le port {port} n'est pas libre. Essayez par exemple --port 8890.") from None
    return server


def serve(club: Club, port: int, jupyterlab: bool, browser: bool, tell: Callable[[str], None]) -> None:
    """Until Ctrl+C. If this club's notebooks are open already, it only shows them."""

    def show(running: dict[str, Any], words: str) -> None:
        page = (JUPYTERLAB if jupyterlab else APPLICATION) + HOME
        address = f"http://127.0.0.1:{running['port']}{page}?token={running['token']}"
        tell(words)
        print(address)
        if browser:
            webbrowser.open(address)

    for running in list_running_servers():
        if running["port"] == port and Path(running["root_dir"]) == copies.folder(club):
            return show(running, "Les carnets sont déjà ouverts, par une autre fenêtre, à cette adresse :")
    server = _start(club, port)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: server.stop(from_signal=True))
    words = "Les carnets sont ouverts. Gardez cette fenêtre ; Ctrl+C les ferme. Leur adresse :"
    server.io_loop.add_callback(show, server.server_info(), words)
    server.start()
    tell("Les carnets sont fermés.")
