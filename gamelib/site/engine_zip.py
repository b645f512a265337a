"""What a browser needs to play: the core of `gamelib` and the games that have an engine. Nothing more.

Anyone can download it, so it holds no comment, no setting but the decisions, and no file that is not used.

Pyodide's files are published gzipped, as `.bin`: their size is the same from any host, and none needs a
type that nginx lacks.
"""

import ast
import gzip
import io
import json
import tokenize
import zipfile
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

import tomli_w

from gamelib import bundle
from gamelib.games import HERE, Shelf
from gamelib.sheet.files import visible

from . import pyodide
from .publish import ENGINE

CORE = (
    "__init__.py",
    "engine/*.py",
    "sheet/*.py",
    "panels/*.py",
    "panels/play/*.py",
    "table/*.py",
    "games/*.py",
)


def engine_files(games: Shelf, tell: Callable[[str], None]) -> dict[str, bytes]:
    """By their place in the site."""
    packed = {name: gzip.compress(data, 6, mtime=0) for name, data in pyodide.runtime(tell).items()}
    sizes = {Path(name).name: len(data) for name, data in packed.items()}
    code = engine_zip(games)
    about = {"folder": pyodide.FOLDER, "sizes": sizes, "digest": sha256(code).hexdigest()[:12]}
    files = {f"{name}.bin": data for name, data in packed.items()}
    return files | {ENGINE: code, "assets/engine.json": json.dumps(about).encode()}


def engine_zip(games: Shelf) -> bytes:
    home = bundle.PACKAGE
    core = [path for pattern in CORE for path in visible(home, pattern)]
    files = {path.relative_to(home.parent).as_posix(): _code(path) for path in core}
    files["gamelib/sheet/encoding.py"] = "decode = bytes.decode\n"  # All that it reads is written here.
    files["in_browser.py"] = _code(Path(__file__).with_name("in_browser.py"))
    playable = {name: folder for name, folder in games.folders().items() if (folder / "__init__.py").exists()}
    for name, folder in playable.items():
        place = f"{'gamelib/games' if folder.parent == HERE else 'jeux'}/{folder.name}"
        files |= {f"{place}/{path.name}": _code(path) for path in _imported(folder)}
        files[f"{place}/fr.toml"] = tomli_w.dumps(games.table(name).values)
    decisions = {name: made for name, made in games.settings.decisions.values.items() if name in playable}
    files["club.toml"] = tomli_w.dumps({"decisions": decisions})
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, text in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return out.getvalue()


def _imported(folder: Path) -> list[Path]:
    """The package's `__init__`, and each module that an import leads to from there."""
    modules = {path.stem: path for path in visible(folder, "*.py")}
    found = [modules.pop("__init__")]
    for path in found:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                dotted = [getattr(node, "module", None) or "", *(alias.name for alias in node.names)]
                found += [modules.pop(name) for name in ".".join(dotted).split(".") if name in modules]
    return found


def _code(path: Path) -> str:
    with tokenize.open(path) as file:
        lines = file.readlines()
    for token in tokenize.generate_tokens(iter(lines.copy()).__next__):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip() + "\n"
    return "".join(lines)
