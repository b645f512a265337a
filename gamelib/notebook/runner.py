"""Running a notebook in IPython's shell, in this process: quicker than a kernel, and its panels stay."""

import io
import os
import sys
from contextlib import chdir, redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import Any
from unittest.mock import patch

from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.formatters import DisplayFormatter
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from gamelib.engine import UserError
from gamelib.sheet.settings import FOLDER_VARIABLE, club_folder
from gamelib.storage.store import Store

from . import ipynb
from .experiment import Experiment
from .ipynb import Cell, Output
from .length import length
from .shown import Shown


class _Formatter(DisplayFormatter):
    def format(self, obj: object, *args: Any, **options: Any) -> Any:
        data, metadata = super().format(obj, *args, **options)
        return data and data | {"value": obj}, metadata


class _Publisher(DisplayPublisher):
    def publish(self, data: Any, metadata: Any = None, *args: Any, **options: Any) -> None:
        _Shell.instance().record("display_data", data, metadata)


class _Result(DisplayHook):
    def write_output_prompt(self) -> None:
        """There is no « Out[1] »."""

    def write_format_data(self, data: Any, metadata: Any = None) -> None:
        _Shell.instance().record("execute_result", data, metadata)


class _Shell(InteractiveShell):
    """Keeps what a cell shows, in order, where a kernel would send it to a page."""

    def run(self, source: str, kept_html: str) -> list[Output]:
        self.kept_html = kept_html
        self.shown: list[Output] = []
        self.failure: BaseException | None = None
        with redirect_stdout(io.StringIO()) as self.printed:
            self.run_cell(source, store_history=True)
        if self.failure:
            raise self.failure
        self._take_printed()
        return self.shown

    def record(self, kind: str, data: dict[str, Any], metadata: Any) -> None:
        self._take_printed()
        value = data.pop("value", None)
        still = value
        if isinstance(value, Experiment) and self.kept_html:
            value.stop()
            still = Shown(value.summary, self.kept_html)
        elif isinstance(value, Experiment):
            still = value.still()
        output = {"output_type": kind, "data": data, "metadata": metadata or {}, "value": value}
        self.shown.append(output | {"still": still} if isinstance(still, Shown) else output)

    def _take_printed(self) -> None:
        text = self.printed.getvalue()
        if text:
            self.shown.append({"output_type": "stream", "name": "stdout", "text": text})
            self.printed.truncate(self.printed.seek(0))

    def showtraceback(self, *args: Any, **options: Any) -> None:
        self.failure = sys.exception()

    showsyntaxerror = showindentationerror = showtraceback


def run(path: Path, asides: bool = False, trusted: bool = False) -> list[Cell]:
    """Each cell with its outputs. As in a kernel, the notebook's folder is the current one.

    A `trusted` file is as `refresh` wrote it, so its simulations need not be played again.
    """
    cells = ipynb.cells(ipynb.read(path))
    main = sys.modules["__main__"]
    shell = _Shell.instance(
        config=Config(HistoryManager={"enabled": False}),
        displayhook_class=_Result,
        display_pub_class=_Publisher,
        cache_size=0,
        separate_out="",
        separate_out2="",
    )
    shell.display_formatter = _Formatter(parent=shell)
    shell.reset()
    try:
        with patch.dict(os.environ, {FOLDER_VARIABLE: str(club_folder())}), chdir(Path(path).parent):
            sys.modules["__main__"] = shell.user_module
            for number, cell in enumerate(cells):
                if cell.is_code and (asides or not cell.aside):
                    kept_html = ipynb.kept_html(cell) if trusted else ""
                    cells[number] = replace(cell, outputs=shell.run(cell.source, kept_html))
    except (Exception, SystemExit) as error:
        raise UserError(f"{path}, cellule {number + 1} : {error}") from error
    finally:
        sys.modules["__main__"] = main
    return [cell for cell in cells if asides or not cell.aside]


def refresh(path: Path, store: Store) -> None:
    """Store today's outputs. If an example fails, this raises and the file stays as it was."""
    before = ipynb.read(path)
    cells = run(path, asides=True)
    lesson = length(cells)
    with store.locked():
        if ipynb.read(path) != before:
            raise UserError(f"{path} vient d'être modifié ailleurs : il est gardé tel quel. Recommencez.")
        if lesson.taps:  # The welcome page shows it, and runs no notebook.
            before.setdefault("metadata", {}).setdefault("gamelib", {"fold": True})["minutes"] = (
                lesson.minutes
            )
        store.write(path, ipynb.written(before, cells).encode())
