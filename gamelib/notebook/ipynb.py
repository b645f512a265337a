"""A notebook's file: reading it, and writing its cells' outputs into it."""

import json
from base64 import b64encode
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gamelib.engine import NotationError, UserError
from gamelib.sheet.files import read_text

from .shown import Figure, Shown, as_png

MAX_BYTES = 20_000_000
ASIDE = "carnet"  # A cell's tag.
WIDGET = "application/vnd.jupyter.widget-view+json"
TO_BE_RUN = "\n*Ce n’est encore qu’une image. Une fois le carnet exécuté, elle s’anime et a ses boutons.*"
METADATA = {
    "gamelib": {"fold": True},
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
Output = dict[str, Any]  # As nbformat has it. The runner adds `value`, the object shown, and its `still`.


@dataclass(frozen=True)
class Cell:
    source: str
    is_code: bool
    outputs: Sequence[Output] = ()
    attachments: Any = None
    aside: bool = False  # It speaks to whoever can edit the code, so pages leave it out.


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


def tags(cell: Any) -> list[str]:
    match cell:
        case {"metadata": {"tags": [*found]}}:
            return found
    return []


def cells(notebook: dict[str, Any]) -> list[Cell]:
    """Stored outputs may be damaged in any way: nothing that runs the notebook needs them."""
    found = []
    for cell in notebook["cells"]:
        outputs = cell["outputs"] if isinstance(cell.get("outputs"), list) else []
        aside = ASIDE in tags(cell)
        is_code = cell["cell_type"] == "code"
        found.append(Cell("".join(cell["source"]), is_code, outputs, cell.get("attachments"), aside))
    return found


def about(notebook: dict[str, Any]) -> dict[str, Any]:
    """Whether its pages `fold` its code away; its `purpose`, in a line; a lesson's `minutes`."""
    return {"fold": True, "purpose": "", "minutes": 0, **notebook.get("metadata", {}).get("gamelib", {})}


def marks(output: Output) -> dict[str, Any]:
    """What an exercise says of itself: its `key`, and the rules that it `teaches`."""
    match output:
        case {"metadata": {"gamelib": {"key": str(key), "teaches": [*rules]}}}:
            return {"key": key, "teaches": [*map(str, rules)]}
        case {"metadata": {"gamelib": {"key": str(key)}}}:  # As earlier releases saved it.
            return {"key": key, "teaches": []}
    return {}


def kept_html(cell: Cell) -> str:
    """The charts of a simulation, as its last refresh drew them."""
    return "".join(output.get("metadata", {}).get("gamelib", {}).get("html", "") for output in cell.outputs)


def _stored(output: Output, count: int) -> Iterator[Output]:
    """Its text, which is what nbval compares, and what reads well with no kernel: a picture, then words."""
    if "data" not in output:
        yield output
        return
    drawn = output["data"].get("image/svg+xml")
    still = output.get("still") or Shown("", "", [Figure(drawn)] if drawn else [])
    cold = [{"image/png": b64encode(as_png(still.figures)).decode()}] if still.figures else []
    words = str(still.markdown) + (TO_BE_RUN if still.figures and WIDGET in output["data"] else "")
    cold += [{"text/markdown": words}] if words else []
    own = {"html": str(still.html)} if still.slow else marks(output)
    stored = {
        "output_type": output["output_type"],
        "data": {"text/plain": output["data"].get("text/plain", ""), **(cold.pop(0) if cold else {})},
        "metadata": {"gamelib": own} if own else {},
    }
    yield stored | {"execution_count": count} if output["output_type"] == "execute_result" else stored
    for data in cold:
        yield {"output_type": "display_data", "data": data, "metadata": {}}


def written(notebook: dict[str, Any], ran: Sequence[Cell]) -> str:
    """The notebook's file, with these cells' outputs. All else in it stays; it gets what it lacks to run."""
    import nbformat  # It takes seconds to import, and a page that starts has no use for it.

    notebook["metadata"] = METADATA | notebook.get("metadata", {})
    code = [(entry, cell) for entry, cell in zip(notebook["cells"], ran, strict=True) if cell.is_code]
    for count, (entry, cell) in enumerate(code, 1):
        entry["execution_count"] = count
        entry["outputs"] = [kept for output in cell.outputs for kept in _stored(output, count)]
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
