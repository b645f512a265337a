"""What the site's worker runs in Pyodide, with the engine's archive unpacked in the current folder.

After its first start it compiles the modules in use, and the worker caches them. Only that Python can, so
the build does not.
"""

import marshal
import shutil
import sys
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from zipfile import ZipFile

from gamelib.games import Shelf
from gamelib.panels.play.live import Live, open_panels

# A .pyc's header, for one that is never checked against its source.
_UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def opened(page: str, seed: int) -> Live:
    game, panel = page.split("/")
    return Live(open_panels(Shelf(Path.cwd()).game(game).presenter, seed, paced=True)[panel])


def _compiled(source: bytes, name: str) -> bytes:
    return _UNCHECKED + marshal.dumps(compile(source, name, "exec", dont_inherit=True))


def compile_all() -> Iterator[None]:
    """Writes both archives again with bytecode, which only this Python can make. Yields after each module."""
    library = next(path for path in sys.path if path.endswith(".zip"))
    in_use = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with ZipFile(shutil.copy(library, "/tmp/stdlib.zip"), "a") as archive:
        for name in archive.namelist():
            if name.endswith(".py") and f"{library}/{name}" in in_use:
                archive.writestr(f"{name}c", _compiled(archive.read(name), f"{library}/{name}"))
                yield
    with ZipFile("/tmp/games.zip", "w") as archive:
        for path in [*Path().rglob("*.toml"), *Path().rglob("*.py")]:
            archive.writestr(str(path), source := path.read_bytes())
            if path.suffix == ".py":
                archive.writestr(cache_from_source(str(path)), _compiled(source, str(path.resolve())))
                yield
