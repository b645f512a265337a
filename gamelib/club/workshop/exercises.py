"""The club's exercises on a game: an ordinary lesson, which the workshop writes a cell at a time."""

import ast
import json
import re
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

from gamelib.engine import UserError
from gamelib.engine.words import Example
from gamelib.notebook import copies, ipynb
from gamelib.storage.club import Club

from .trash import ever_held

Cells = list[dict[str, Any]]
FILE = "9-exercices-du-club.ipynb"
OPENING = "# Les exercices du club\n\nDes positions vues à nos tables."


def path(club: Club, game: str) -> Path:
    return club.games.own_folder(game) / FILE


def _files(club: Club, game: str) -> list[Path]:
    """Its copy among the notebooks too, if that was edited: it is then the one that the site shows."""
    edited = copies.current(club).get(f"{game}/{FILE}")
    return [*dict.fromkeys([path(club, game), *filter(None, [edited])])]


@dataclass(frozen=True)
class Written:
    values: Mapping[str, Any]  # Those of its form.
    example: Example
    names: Sequence[str]


def _read(cell: Mapping[str, Any]) -> Written | None:
    """What `_call` wrote. Nothing for any other cell, nor for one that was reshaped by hand."""
    with suppress(SyntaxError, ValueError, AttributeError, KeyError, TypeError):
        call: Any = ast.parse("".join(cell["source"]), mode="eval").body
        position, step = call.args
        prompt, moves, miss = map(ast.literal_eval, step.args)
        named = {keyword.arg: ast.literal_eval(keyword.value) for keyword in call.keywords}
        values = {"consigne": prompt, "rate": miss, "regle": named["teaches"], "bravo": named.get("bravo")}
        outcome = named.get("then", ""), tuple(named.get("ranks", ())), named.get("under", "")
        if not step.keywords and named.keys() <= {
            "kind",
            "teaches",
            "then",
            "ranks",
            "bravo",
            "names",
            "under",
        }:
            return Written(
                values, Example(ast.literal_eval(position), moves, *outcome), named.get("names", ())
            )
    return None


def _call(values: Mapping[str, Any], example: Example, names: Sequence[str]) -> str:
    def literal(value: Any) -> str:
        return json.dumps(value, ensure_ascii=False)

    step = ", ".join(map(literal, (values["consigne"], example.moves, values["rate"])))
    named = {
        "teaches": values["regle"],
        "then": example.then,
        "ranks": example.ranks,
        "bravo": values["bravo"],
        "names": names,
        "under": example.under,
    }
    arguments = [literal(example.position), f"Step({step})", 'kind="seul"']
    arguments += [f"{name}={literal(value)}" for name, value in named.items() if value]
    return "game.story(\n" + "".join(f"    {argument},\n" for argument in arguments) + ")"


def _cells(file: Path) -> dict[str, dict[str, Any]]:
    """By id. A notebook from an old Jupyter has none."""
    own = copies.own_cells(file) if file.exists() else []
    return {cell.get("id") or f"rang-{rank}": cell for rank, cell in enumerate(own)}


def _new_notebook(game: str, *code: str) -> dict[str, Any]:
    opening = (
        f"from gamelib.notebook import Course, Step\n\ngame = Course({json.dumps(game, ensure_ascii=False)})"
    )
    cells = [ipynb.Cell(OPENING, False), *(ipynb.Cell(source, True) for source in (opening, *code))]
    return dict(json.loads(ipynb.compose(cells)))


def _rewrite(club: Club, game: str, change: Callable[[Cells], Cells]) -> None:
    with club.store.locked():
        for file in _files(club, game):
            notebook = ipynb.read(file) if file.exists() else _new_notebook(game)
            cells = change(notebook["cells"])
            data = json.dumps(notebook | {"cells": cells}, ensure_ascii=False, indent=1).encode()
            club.store.write(file, data, for_good=len(cells) < len(notebook["cells"]))
        copies.update(club)
        both = (path(club, game), copies.folder(club) / game / FILE)
        if all(len(_cells(file)) <= 2 for file in both):  # Only its opening is left.
            for file in both:
                club.store.set_aside(file)


def save(club: Club, game: str, written: Written, id: str = "") -> None:
    """In the place of the one that has this id, or else last."""
    source = _call(written.values, written.example, written.names)
    new = _new_notebook(game, source)["cells"][-1] | {"id": id or secrets.token_hex(4)}

    def put(cells: Cells) -> Cells:
        replaced = [new if cell.get("id") == id else cell for cell in cells]
        return replaced if new in replaced else [*cells, new]

    _rewrite(club, game, put)


def remove(club: Club, game: str, id: str) -> None:
    _rewrite(club, game, lambda cells: [cell for cell in cells if cell.get("id") != id])


def _ever_held(club: Club, game: str) -> dict[str, dict[str, Any]]:
    files = _files(club, game)[::-1]
    versions = []
    for file in [*files, *chain.from_iterable(map(club.store.versions, files))]:
        with suppress(UserError):
            versions.append(_cells(file))
    return ever_held(versions)


def bring_back(club: Club, game: str, id: str) -> None:
    held = _ever_held(club, game)
    later = [*held][[*held].index(id) :]

    def put_back(cells: Cells) -> Cells:
        cells = [cell for cell in cells if cell.get("id") != id]
        rank = next((rank for rank, cell in enumerate(cells) if cell.get("id") in later), len(cells))
        return [*cells[:rank], held[id], *cells[rank:]]

    _rewrite(club, game, put_back)


def listed(club: Club, game: str) -> Iterator[tuple[str, str, Written | None, bool]]:
    """Each one's id, its prompt, all of it if a form can edit it, and whether it has been deleted."""
    present = _cells(_files(club, game)[-1])
    for id, cell in _ever_held(club, game).items():
        prompt = re.search(r'Step\(("(?:[^"\\]|\\.)*")', "".join(cell["source"]))
        if prompt and "id" in cell:
            yield id, json.loads(prompt[1]), _read(cell), id not in present
