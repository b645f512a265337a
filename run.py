"""Set up `.venv` if needed, then run a command in it. Needs only Python 3.11 or later.

python run.py lab      open the notebooks, ready to play
python run.py site     build the rules site and open it
python run.py test     run the checks (--quick for fewer, --all for every one)
python run.py --help   any other command of `gamelib`
"""

from __future__ import annotations  # An older Python must get as far as the message that refuses it.

import os
import shutil
import signal
import subprocess
import sys
import venv
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
WINDOWS = os.name == "nt"
SCRIPTS = VENV / ("Scripts" if WINDOWS else "bin")
PYTHON = str(SCRIPTS / ("python.exe" if WINDOWS else "python"))
LINTERS = [["ruff", "check", "."], ["ruff", "format", "--check", "."], ["lint-imports"]]
PYTEST = ["pytest", "-n", "2", "--dist", "loadscope"]
CORE = (
    "cases",
    "conformance",
    "input",
    "panels",
    "stage",
    "table",
    "score_pad",
    "self_test",
    "recents",
    "kept",
)
# By flag: the commands, and what they leave out.
CHECKS = {
    "--quick": (
        [*LINTERS, [*PYTEST, *(f"tests/test_{name}.py" for name in CORE)]],
        "mypy, nbval, the site, the browsers, and every test but those of the engines and the panels",
    ),
    "": (
        [*LINTERS, ["mypy"], [*PYTEST, "-m", "not thorough"]],
        "the tests marked `thorough`: the long sweeps, the wheel, clubs' own sites, Jupyter, "
        "Firefox, WebKit, and all of Chromium's but a reader's path",
    ),
    "--all": ([*LINTERS, ["mypy"], PYTEST], ""),
}
FORWARDER = '''"""Written by run.py: the real package is in the folder that holds this environment."""
import importlib, os, sys

sys.path.insert(0, os.path.dirname(sys.prefix))
del sys.modules[__name__]
importlib.invalidate_caches()
importlib.import_module(__name__)
del sys.path[0]
'''


def quietly(*command: str) -> str:
    """Prints a dot a second. Gives the command's output if it fails."""
    with TemporaryFile() as log, subprocess.Popen(command, cwd=ROOT, stdout=log, stderr=log) as process:
        while True:
            try:
                status = process.wait(1)
                break
            except subprocess.TimeoutExpired:
                print(".", end="", flush=True)
        log.seek(0)
        return f"{log.read().decode(errors='replace')[-2000:]}\n(code {status})" if status else ""


def has_pip() -> bool:
    try:
        return not quietly(PYTHON, "-c", "import pip")
    except OSError:  # There is none yet, or the Python that made it is gone.
        return False


def create_environment() -> None:
    for stale in SCRIPTS.glob("python*"):
        stale.unlink()
    try:
        # Some macOS builds of Python abort when they are copied.
        venv.create(VENV, with_pip=True, symlinks=not WINDOWS)
    except (subprocess.CalledProcessError, SystemExit):
        sys.exit("\nCe Python est incomplet. Sur Debian ou Ubuntu, installez le paquet python3-venv.")


def forward_to_checkout(packages: Path) -> None:
    """In place of the editable install's `.pth`, which Windows misreads and iCloud hides.

    The folder can then be moved, with no network.
    """
    for path in packages.glob("*gamelib*.pth"):
        path.unlink()
    (packages / "gamelib").mkdir(exist_ok=True)
    (packages / "gamelib/__init__.py").write_text(FORWARDER)


def install(with_tools: bool) -> None:
    pins = sha256(b"".join((ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml")))
    # Only the test tools hold this folder's path: a club's folder can be moved, with no network.
    wanted = {pins.hexdigest(), *([sha256(bytes(ROOT)).hexdigest()] if with_tools else [])}
    stamp = VENV / "installed"
    if stamp.exists() and wanted <= set(stamp.read_text().split()) and has_pip():
        return
    print("Installation, la première fois seulement. Il faut Internet et environ une minute.")
    print("1/3 Préparation", end="", flush=True)
    stamp.unlink(missing_ok=True)
    if not has_pip():
        create_environment()
    pip = [PYTHON, "-m", "pip", "install", "--constraint", "requirements.txt"]
    print("\n2/3 Téléchargement de l'installateur", end="", flush=True)
    no_uv = quietly(*pip, "--retries", "1", "--only-binary", "uv", "uv")
    print("\n3/3 Téléchargement du programme", end="", flush=True)
    what = ["--editable", ".[dev]" if with_tools else "."]
    # With no cache, there is no hard link for OneDrive to refuse.
    uv = [PYTHON, "-m", "uv", "pip", "install", "--python", PYTHON, "--no-cache"]
    uv += ["--reinstall", "--compile-bytecode"] if with_tools else []
    # pip is slower, but it knows this machine's mirror and certificates.
    if (no_uv or quietly(*uv, "--constraint", "requirements.txt", *what)) and (log := quietly(*pip, *what)):
        sys.exit(f"\n{log}\n\nL'installation a échoué. Vérifiez la connexion à Internet, puis recommencez.")
    for packages in [*VENV.glob("lib/python*/site-packages"), *VENV.glob("Lib/site-packages")]:
        forward_to_checkout(packages)
    stamp.write_text("\n".join(wanted))
    print("\nC'est installé.", flush=True)


def check(*command: str) -> None:
    path = f"{SCRIPTS}{os.pathsep}{os.environ.get('PATH', '')}"
    environment = {**os.environ, "PATH": path, "PYTHONUTF8": "1"}
    if status := subprocess.run(command, cwd=ROOT, env=environment, check=False).returncode:
        sys.exit(status)


def test(flag: str) -> None:
    if flag not in CHECKS:
        sys.exit("Usage: python run.py test [--quick | --all]")
    install(with_tools=True)
    commands, left_out = CHECKS[flag]
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    if flag != "--quick" and not chromium:
        check(PYTHON, "-m", "playwright", "install", "chromium")
    for tool, *arguments in commands:
        print(">", tool, *arguments, flush=True)
        check(str(SCRIPTS / tool), *arguments)
    if left_out:
        print(f"Left out: {left_out}.\n`python run.py test --all` runs everything.")


def hand_over(arguments: list[str]) -> None:
    """Ctrl+C is for the command: the prompt comes back only once it has stopped."""
    command, environment = [PYTHON, "-m", "gamelib", *arguments], {"GAMELIB_CLUB": str(ROOT), **os.environ}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # Modules are compiled as they are first used.
    if not WINDOWS:
        os.execve(PYTHON, command, environment)
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command, env=environment))


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Il faut Python 3.11 ou plus récent : voir https://www.python.org/downloads/")
    try:
        if sys.argv[1:2] == ["test"]:
            test(" ".join(sys.argv[2:]))
        else:
            install(with_tools=False)
            hand_over(sys.argv[1:] or ["site"])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"\nImpossible de travailler dans {ROOT} : {error}")
