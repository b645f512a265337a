"""A notebook's file: reading it, and writing its cells' outputs into it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gamelib.engine import NotationError, UserError
from gamelib.sheet.files import read_text

MAX_BYTES = 20_000_000
METADATA = {
    "gamelib": {"fold": True},
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
Output = dict[str, Any]  # As nbformat has it. The runner adds `value`, the object that is shown.


@dataclass(frozen=True)
class Cell:
    source: str
    is_code: bool
    outputs: Sequence[Output] = ()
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


def cells(notebook: dict[str, Any]) -> list[Cell]:
    """Stored outputs may be damaged in any way: nothing that runs the notebook needs them."""
    found = []
    for cell in notebook["cells"]:
        outputs = cell["outputs"] if isinstance(cell.get("outputs"), list) else []
        found.append(
            Cell("".join(cell["source"]), cell["cell_type"] == "code", outputs, cell.get("attachments"))
        )
    return found


def folds(path: Path) -> bool:
    return bool(read(path).get("metadata", {}).get("gamelib", {}).get("fold", True))


def marks(output: Output) -> dict[str, Any]:
    """What an exercise says of itself: its `key`, and the rules that it `teaches`."""
    match output:
        case {"metadata": {"gamelib": {"key": str(key), "teaches": [*rules]}}}:
            return {"key": key, "teaches": [*map(str, rules)]}
        case {"metadata": {"gamelib": {"key": str(key)}}}:  # As earlier releases saved it.
            return {"key": key, "teaches": []}
    return {}


def _stored(output: Output, count: int) -> Output:
    """Its text alone, which is what nbval compares."""
    if "data" not in output:
        return output
    stored = {
        "output_type": output["output_type"],
        "data": {"text/plain": output["data"].get("text/plain", "")},
        "metadata": {"gamelib": marks(output)} if marks(output) else {},
    }
    return stored | {"execution_count": count} if output["output_type"] == "execute_result" else stored


def written(notebook: dict[str, Any], ran: Sequence[Cell]) -> str:
    """The notebook's file, with these cells' outputs. All else in it stays; it gets what it lacks to run."""
    import nbformat  # It takes seconds to import, and a page that starts has no use for it.

    notebook["metadata"] = METADATA | notebook.get("metadata", {})
    code = [(entry, cell) for entry, cell in zip(notebook["cells"], ran, strict=True) if cell.is_code]
    for count, (entry, cell) in enumerate(code, 1):
        entry["execution_count"] = count
        entry["outputs"] = [_stored(output, count) for output in cell.outputs]
        if notebook["metadata"]["gamelib"].get("fold", True):
            entry.setdefault("metadata", {}).setdefault("jupyter", {}).setdefault("source_hidden", True)
    return str(nbformat.v4.writes(nbformat.from_dict(notebook))) + "\n"


def compose(content: Sequence[Cell]) -> str:
    """A new notebook's file."""
    entries: list[dict[str, Any]] = [
        {
            "cell_type": "code" if cell.is_code else "markdown",
            "id": f"cell-{n}",
            "metadata": {},
            "source": cell.source,
        }
        | ({"attachments": cell.attachments} if cell.attachments else {})
        for n, cell in enumerate(content)
    ]
    return written({"cells": entries, "nbformat": 4, "nbformat_minor": 5}, content)
