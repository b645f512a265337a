"""Running a notebook's cells in this process: far quicker than a kernel, and it hands back the panels."""

import ast
import io
import json
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gamelib.club.store import Store
from gamelib.engine import NotationError, UserError
from gamelib.engine.files import read_text

from .length import length

MAX_BYTES = 20_000_000
_METADATA = {
    "gamelib": {"fold": True},
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


@dataclass(frozen=True)
class Cell:
    source: str
    is_code: bool
    printed: str = ""
    value: Any = None
    attachments: Any = None


def read(path: Path) -> dict[str, Any]:
    try:
        notebook: dict[str, Any] = json.loads(read_text(path, MAX_BYTES))
    except json.JSONDecodeError as error:
        raise UserError(f"{path}, ligne {error.lineno} : ce carnet est abîmé.") from None
    except NotationError as error:
        raise UserError(f"{path} : {error}") from None
    if not isinstance(notebook, dict) or not isinstance(notebook.get("cells"), list):
        raise UserError(f"{path} n'est pas un carnet.")
    return notebook


def run(path: Path) -> Iterator[Cell]:
    """Each cell, with what it printed and the value of its last expression. No magics."""
    scope: dict[str, Any] = {"__name__": "__main__"}
    for number, cell in enumerate(read(path)["cells"], 1):
        source = "".join(cell["source"])
        if cell["cell_type"] != "code":
            yield Cell(source, False, attachments=cell.get("attachments"))
            continue
        try:
            with redirect_stdout(io.StringIO()) as printed:
                value = _evaluate(source, str(path), scope)
        except Exception as error:
            raise UserError(f"{path}, cellule {number} : {error}") from error
        yield Cell(source, True, printed.getvalue(), value)


def _evaluate(source: str, filename: str, scope: dict[str, Any]) -> Any:
    tree = ast.parse(source)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, filename, "exec"), scope)
    return (
        eval(compile(ast.Expression(last.value), filename, "eval"), scope)
        if isinstance(last, ast.Expr)
        else None
    )


def _outputs(cell: Cell, count: int, bundle: dict[str, str] | None = None) -> list[Any]:
    """A code cell keeps its value's text alone, unless it is given a `bundle`."""
    if bundle is None:
        bundle = {} if cell.value is None else {"text/plain": repr(cell.value)}
    outputs: list[Any] = []
    if cell.printed:
        outputs.append({"output_type": "stream", "name": "stdout", "text": cell.printed})
    if bundle:
        outputs.append(
            {"output_type": "execute_result", "data": bundle, "execution_count": count, "metadata": {}}
        )
    return outputs


def _written(notebook: dict[str, Any], cells: Sequence[Cell], bundles: Sequence[dict[str, str]] = ()) -> str:
    """The notebook's file, with these cells' outputs. All else in it stays; it gets what it lacks to run."""
    import nbformat  # It takes seconds to import, and a page that starts has no use for it.

    for key, value in _METADATA.items():
        notebook.setdefault("metadata", {}).setdefault(key, value)
    count = 0
    for number, (entry, cell) in enumerate(zip(notebook["cells"], cells, strict=True)):
        if cell.is_code:
            count += 1
            entry |= {
                "execution_count": count,
                "outputs": _outputs(cell, count, bundles[number] if bundles else None),
            }
            if notebook["metadata"]["gamelib"].get("fold", True):
                entry.setdefault("metadata", {}).setdefault("jupyter", {}).setdefault("source_hidden", True)
    return str(nbformat.v4.writes(nbformat.from_dict(notebook))) + "\n"  # type: ignore[no-untyped-call]


def compose(cells: Sequence[Cell], bundles: Sequence[dict[str, str]] = ()) -> str:
    """A new notebook's file."""
    entries: list[dict[str, Any]] = [
        {
            "cell_type": "code" if cell.is_code else "markdown",
            "id": f"cell-{n}",
            "metadata": {},
            "source": cell.source,
        }
        | ({"attachments": cell.attachments} if cell.attachments else {})
        for n, cell in enumerate(cells)
    ]
    return _written({"cells": entries, "nbformat": 4, "nbformat_minor": 5}, cells, bundles)


def folds(path: Path) -> bool:
    return bool(read(path).get("metadata", {}).get("gamelib", {}).get("fold", True))


def refresh(path: Path, store: Store) -> None:
    """Store today's transcripts. If an example fails, this raises and the file stays as it was."""
    before, cells = read(path), list(run(path))
    with store.locked():
        if read(path) != before:
            raise UserError(f"{path} vient d'être modifié ailleurs : il est gardé tel quel. Recommencez.")
        if (lesson := length(cells)).taps:  # The welcome page shows it, and runs no notebook.
            before.setdefault("metadata", {}).setdefault("gamelib", {"fold": True})["minutes"] = (
                lesson.minutes
            )
        store.write(path, _written(before, cells).encode())
