"""Python is all that a laptop needs. Windows and macOS are imitated."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import sysconfig
import urllib.error
import urllib.request
import venv
from contextlib import suppress
from pathlib import Path

import pytest

import run
from gamelib.engine import UserError
from gamelib.site import build, pyodide

from .support import ROOT, Host, Lab


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """No npm and an empty cache; Pyodide's site is on loopback."""
    (folder := tmp_path / "full").mkdir()
    for name, data in pyodide.runtime().items():
        (folder / Path(name).name).write_bytes(data)
    host = Host(folder)
    monkeypatch.setattr(pyodide, "ADDRESSES", (f"{host.url}absent/", host.url))
    monkeypatch.setattr(pyodide, "user_cache_path", lambda _: tmp_path / "cache")
    monkeypatch.setattr(shutil, "which", lambda _: None)
    yield host, folder
    host.stop()


def test_without_npm_pyodide_is_downloaded_once(mirror):
    (host, folder), told = mirror, []
    assert pyodide.runtime(told.append) == {
        f"{pyodide.FOLDER}/{p.name}": p.read_bytes() for p in folder.iterdir()
    }
    assert "Fichier 5 sur 5…" in told
    host.asked.clear()
    assert len(pyodide.runtime()) == 5 and not host.asked


def test_a_wrong_or_missing_file_is_refused(mirror):
    host, folder = mirror
    (folder / "pyodide.asm.wasm").write_bytes(b"<html>Please log in to the Wi-Fi</html>")
    with pytest.raises(UserError, match=r"pyodide\.asm\.wasm reçu"):
        pyodide.runtime()
    host.missing.add("pyodide.asm.wasm")
    with pytest.raises(UserError, match="téléchargé"):
        pyodide.runtime()


def test_the_checkout_is_found_with_no_pth_even_once_moved(tmp_path):
    home = tmp_path / "Éloïse"
    shutil.copytree(ROOT / "gamelib", home / "gamelib")
    venv.create(home / ".venv", symlinks=not run.WINDOWS)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": home / ".venv"}))
    (packages / "_editable_impl_gamelib.pth").write_text(str(home), "utf-8")
    run.forward_to_checkout(packages)
    assert not list(packages.glob("*.pth"))
    moved = home.rename(tmp_path / "Clé d’Anaïs")
    python = moved / Path(run.PYTHON).relative_to(ROOT)
    code = "import gamelib; print(ascii(gamelib.load('trouble').sheet.path.parents[3].name))"
    assert subprocess.check_output([python, "-I", "-c", code], text=True).strip() == ascii(moved.name)


def test_the_notebooks_stay_behind_their_token_and_ctrl_c_frees_the_port(tmp_path):
    (tmp_path / "jupyter_server_config.py").write_text("c.IdentityProvider.token = ''")  # The user's own.
    installed = "import run, sys; run.PYTHON = sys.executable; run.hand_over(sys.argv[1:])"
    settings = {"JUPYTER_CONFIG_DIR": str(tmp_path), "PYTHONPATH": str(ROOT)}
    with Lab(tmp_path, command=(sys.executable, "-c", installed), **settings) as lab:
        port = int(lab.root.rpartition(":")[2])
        assert (
            "Il manque la clé"
            in urllib.request.urlopen(lab.page("accueil").partition("?")[0]).read().decode()
        )
        with pytest.raises(urllib.error.HTTPError, match="403"):
            urllib.request.urlopen(f"{lab.root}/gamelib/retablir", b"carnet=accueil.ipynb")
        (tmp_path / "carnets/photo.png").write_bytes(b"PRIVATE")
        for folder in ("voila/files", "voila/render", "files", "api/contents", "voila/api/contents"):
            with suppress(urllib.error.HTTPError):
                answer = urllib.request.urlopen(f"{lab.root}/{folder}/photo.png").read().decode()
                assert "Il manque la clé" in answer, folder
        assert (
            urllib.request.urlopen(f"{lab.root}/voila/files/photo.png?token={lab.token}").read() == b"PRIVATE"
        )
        again = subprocess.check_output([*lab.command, "--port", str(port)], env=lab.environment, timeout=90)
        assert lab.printed.encode() in again
        # Windows cannot send Ctrl+C to one process alone.
        stop = ["taskkill", "/f", "/t", "/pid", str(lab.process.pid)]
        subprocess.run(stop) if run.WINDOWS else lab.process.send_signal(signal.SIGINT)
        lab.process.wait(30)
        with pytest.raises(ConnectionError):
            socket.create_connection(("127.0.0.1", port))


def test_on_windows_the_site_does_not_share_a_busy_port(tmp_path, monkeypatch):
    monkeypatch.setattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_KEEPALIVE, raising=False)  # A stand-in.
    with build.Server(("127.0.0.1", 0), build.Handler) as server:
        assert not server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)
        with pytest.raises(UserError, match="libre"):
            build.serve(tmp_path, server.server_port, False, print)


def test_this_systems_launcher_starts_the_notebooks_or_says_where_python_is(tmp_path):
    launcher = shutil.copy(ROOT / ("Ouvrir-Windows.bat" if run.WINDOWS else "Ouvrir-Mac.command"), tmp_path)
    (tmp_path / "run.py").write_text("import sys; print('run.py', *sys.argv[1:])")

    def double_click(**environment):
        done = subprocess.run([launcher], env=os.environ | environment, input=b"\n", capture_output=True)
        return done.stdout.decode(errors="replace")

    assert "run.py lab" in double_click()
    assert "python.org" in double_click(PYTHONHOME=str(tmp_path))  # No Python can start.
