"""Which notebooks make a course, and at which step it teaches each rule."""

import posixpath
import re
from collections.abc import Mapping
from pathlib import Path

from gamelib.engine import UserError

from . import runner


def is_lesson(name: str) -> bool:
    """A numbered notebook is a step of a course."""
    return posixpath.basename(name)[0].isdigit()


def teaching_steps(notebooks: Mapping[str, Path], game: str) -> dict[str, str]:
    """The address of each rule's step. Read from the cells' text, since a quiz cannot run its own course."""
    found: dict[str, list[tuple[bool, int, str, int]]] = {}
    for name, path in notebooks.items():
        if name.startswith(f"{game}/") and is_lesson(name):
            for number, source in enumerate(_panels(path), 1):
                rules = set(" ".join(re.findall(r"""teaches=["']([^"']*)""", source)).split())
                # The first game touches rules in passing, and so does an exercise on many.
                step = name.startswith(f"{game}/1-"), len(rules), name.removesuffix(".ipynb"), number
                for rule in rules:
                    found.setdefault(rule, []).append(step)
    return {rule: "{2}/index.html#etape-{3}".format(*min(steps)) for rule, steps in found.items()}


def _panels(path: Path) -> list[str]:
    try:
        sources = [
            "".join(cell["source"]) for cell in runner.read(path)["cells"] if cell["cell_type"] == "code"
        ]
    except (UserError, LookupError, TypeError):  # Its own page says so.
        return []
    return [source for source in sources if re.search(r"\.(exercise|story|question|series|quiz)\(", source)]
