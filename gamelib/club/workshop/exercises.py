"""The club's exercises on a game: an ordinary lesson, which the workshop writes a cell at a time."""

import json
import re
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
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


def _call(values: Mapping[str, Any], example: Example, names: tuple[str, ...]) -> str:
    def literal(value: Any) -> str:
        return json.dumps(value, ensure_ascii=False)

    step = ", ".join(map(literal, (values["consigne"], example.moves, values["rate"])))
    named = {
        "teaches": values["regle"],
        "then": example.then,
        "ranks": example.ranks,
        "bravo": values["bravo"],
        "names": names,
    }
    arguments = [literal(example.position), f"Step({step})", 'kind="seul"']
    arguments += [f"{name}={literal(value)}" for name, value in named.items() if value]
    return "game.story(\n" + "".join(f"    {argument},\n" for argument in arguments) + ")"


def _cells(file: Path) -> dict[str, dict[str, Any]]:
    """By id. A notebook from an old Jupyter has none."""
    cells = ipynb.read(file)["cells"] if file.exists() else []
    own = [cell for cell in cells if copies.HOW_TO not in ipynb.tags(cell)]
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


def add(club: Club, game: str, values: Mapping[str, Any], example: Example, names: tuple[str, ...]) -> None:
    cell = _new_notebook(game, _call(values, example, names))["cells"][-1] | {"id": secrets.token_hex(4)}
    _rewrite(club, game, lambda cells: [*cells, cell])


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


def listed(club: Club, game: str) -> Iterator[tuple[str, str, bool]]:
    """Each one's id, its prompt, and whether it has been deleted."""
    present = _cells(_files(club, game)[-1])
    for id, cell in _ever_held(club, game).items():
        prompt = re.search(r'Step\(("(?:[^"\\]|\\.)*")', "".join(cell["source"]))
        if prompt and "id" in cell:
            yield id, json.loads(prompt[1]), id not in present
