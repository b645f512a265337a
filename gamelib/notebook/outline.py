"""Which notebooks make a course, its path, and at which step it teaches each rule."""

import posixpath
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gamelib.engine import UserError
from gamelib.panels.lessons import self_test

from . import ipynb
from .ipynb import Cell

REVIEW = "reviser"  # The notebook of which only a few steps are shown, the reader's mistakes first.
SHEET_COURSE = "cours"  # The one that a game with no engine gets from its sheet.
# Behind which of a game's four doors a page is.
DOORS = {"index.md": 0, "regles": 1, "litiges": 2, "arbitre": 2, "jouer": 3, "marque": 3}


class Lesson(NamedTuple):
    page: str  # Its notebook, without the suffix.
    title: str
    minutes: int
    keys: Sequence[str]
    first: int = 1  # The number of its first exercise: several lessons may share a page.
    questions: int = self_test.LENGTH  # Of its self-test, if it has one.


class Milestone(NamedTuple):
    """A stop on a course's path."""

    lesson: str
    title: str
    length: str
    steps: dict[str, int]  # The number of each of its exercises, by key.
    anchor: str = ""


def path_of(lessons: Iterable[Lesson]) -> list[Milestone]:
    """The self-test is the last stop, whichever notebook holds it."""
    path = []
    last = []
    for lesson in lessons:
        steps = {key: number for number, key in enumerate(lesson.keys, lesson.first)}
        quiz = steps.pop(self_test.KEY, 0)
        if quiz:
            length = f"{lesson.questions} questions"
            last = [Milestone(lesson.page, "Le grand quiz", length, {self_test.KEY: quiz}, f"#avant-{quiz}")]
        if steps or not quiz:
            length = f"{lesson.minutes} min" if lesson.minutes else ""
            path.append(
                Milestone(
                    lesson.page, lesson.title, length, steps, f"#avant-{lesson.first}" * (lesson.first > 1)
                )
            )
    return path + last


def is_lesson(name: str) -> bool:
    """A numbered notebook is a step of a course."""
    return posixpath.basename(name)[0].isdigit() or name.endswith(f"/{SHEET_COURSE}.ipynb")


def teaching_steps(notebooks: Mapping[str, Sequence[Cell]], game: str) -> dict[str, str]:
    """The address of the step that best teaches each rule, from what the outputs say of themselves."""
    found: dict[str, list[tuple[bool, int, str, int]]] = {}
    for name, cells in notebooks.items():
        if name.startswith(f"{game}/") and is_lesson(name):
            exercises = [ipynb.marks(output) for cell in cells for output in cell.outputs]
            for number, exercise in enumerate(filter(None, exercises), 1):
                rules = exercise["teaches"]
                # The first game touches rules in passing, and so does an exercise on many.
                step = name.startswith(f"{game}/1-"), len(rules), name.removesuffix(".ipynb"), number
                for rule in rules:
                    found.setdefault(rule, []).append(step)
    return {rule: "{2}/index.html#etape-{3}".format(*min(steps)) for rule, steps in found.items()}


def _read(path: Path) -> list[Cell]:
    with suppress(UserError, LookupError, TypeError, AttributeError):  # Its own page says so.
        return ipynb.cells(ipynb.read(path))
    return []


def as_stored(paths: Mapping[str, Path], originals: Mapping[str, Path]) -> dict[str, list[Cell]]:
    """With the outputs of their last run, since a quiz cannot run its own course.

    A copy may have been saved without them: a cell that was not edited takes its original's.
    """
    found = {}
    for name, path in paths.items():
        original = originals.get(name, path)
        unedited = {cell.source: cell for cell in _read(original)} if original != path else {}
        found[name] = [unedited.get(cell.source, cell) for cell in _read(path)]
    return found
