"""The first set-up, with empty caches: `run.py` beside plain pip. Run: python -m tests.bench.setting_up

It needs the package index. Each side ends when the notebooks' server prints its address, too.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import run

from ..support import ROOT, Lab

ROUNDS = 3
PYTHON = Path(run.PYTHON).relative_to(ROOT)


def with_pip(home):
    """As the first release did."""
    pip = [home / PYTHON, "-m", "pip", "install", "--quiet", "--no-deps"]
    return [[sys.executable, "-m", "venv", ".venv"], [*pip, "-r", "requirements.txt"], [*pip, "-e", "."]]


def with_run_py(_home):
    return [[sys._base_executable, "run.py", "--version"]]


def timed(commands):
    with TemporaryDirectory() as scratch:
        home = shutil.copytree(
            ROOT, Path(scratch, "main"), ignore=shutil.ignore_patterns(".*", "__pycache__")
        )
        start = perf_counter()
        for command in commands(home):
            environment = os.environ | {"PIP_NO_CACHE_DIR": "1"}
            subprocess.run(command, cwd=home, env=environment, check=True, stdout=subprocess.DEVNULL)
        installed = perf_counter() - start
        with Lab(home, command=(home / PYTHON, "-m", "gamelib"), PYTHONDONTWRITEBYTECODE=""):
            return installed, perf_counter() - start


if __name__ == "__main__":
    rounds = [(timed(with_pip), timed(with_run_py)) for _ in range(ROUNDS)]
    for part, name in enumerate(["Installed", "Notebooks open"]):
        pip, ours = (median(one[side][part] for one in rounds) for side in (0, 1))
        print(f"{name}: pip {pip:.0f} s, run.py {ours:.0f} s, {pip / ours:.1f} times quicker")
