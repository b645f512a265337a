"""The club's exercises on a game: an ordinary lesson, which the workshop writes a cell at a time."""

import json
import re
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gamelib.club.home import Club
from gamelib.engine.sheet import Example
from gamelib.notebook import copies, runner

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


def _save(club: Club, file: Path, notebook: dict[str, Any]) -> None:
    club.store.write(file, json.dumps(notebook, ensure_ascii=False, indent=1).encode())


def add(club: Club, game: str, values: Mapping[str, Any], example: Example, names: tuple[str, ...]) -> None:
    opening = (
        f"from gamelib.notebook import Course, Step\n\ngame = Course({json.dumps(game, ensure_ascii=False)})"
    )
    new = runner.compose(
        [
            runner.Cell(OPENING, False),
            runner.Cell(opening, True),
            runner.Cell(_call(values, example, names), True),
        ]
    )
    cell = json.loads(new)["cells"][-1] | {"id": secrets.token_hex(4)}
    with club.store.locked():
        for file in _files(club, game):
            notebook = (
                runner.read(file)
                if file.exists()
                else json.loads(new) | {"cells": json.loads(new)["cells"][:-1]}
            )
            _save(club, file, notebook | {"cells": [*notebook["cells"], cell]})
        copies.update(club)


def listed(club: Club, game: str) -> dict[str, str]:
    """The prompt of each, by its cell's id."""
    cells = runner.read(file)["cells"] if (file := _files(club, game)[-1]).exists() else []
    prompts = (
        (cell.get("id"), re.search(r'Step\(("(?:[^"\\]|\\.)*")', "".join(cell["source"]))) for cell in cells
    )
    return {id: json.loads(found[1]) for id, found in prompts if id and found}


def remove(club: Club, game: str, id: str) -> None:
    with club.store.locked():
        for file in _files(club, game):
            notebook = runner.read(file)
            _save(
                club, file, notebook | {"cells": [cell for cell in notebook["cells"] if cell.get("id") != id]}
            )
        copies.update(club)
        both = (path(club, game), copies.folder(club) / game / FILE)
        if all(len(runner.read(file)["cells"]) <= 2 for file in both):  # Only its opening is left.
            for file in both:
                club.store.keep(file)
                file.unlink()
