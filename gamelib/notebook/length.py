"""How long a lesson is, on its direct path: no mistake, and no help."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import unescape
from typing import Any, NamedTuple

from gamelib.panels.lessons.lesson import LessonPanel

from .ipynb import Cell
from .shown import Illustration

# An estimate for an adult who meets the game: nobody has been timed.
WORDS_A_MINUTE = 130
TAPS_A_MINUTE = 20


class Length(NamedTuple):
    words: int
    taps: int

    @property
    def minutes(self) -> int:
        return max(1, round(self.words / WORDS_A_MINUTE + self.taps / TAPS_A_MINUTE))


def _shown(cells: Iterable[Cell]) -> list[Any]:
    """By cells that have just run."""
    return [output.get("value") for cell in cells for output in cell.outputs]


def exercises(cells: Iterable[Cell]) -> list[LessonPanel[Any]]:
    shown = (getattr(value, "panel", None) for value in _shown(cells))
    return [panel for panel in shown if isinstance(panel, LessonPanel)]


def _counted(cells: Sequence[Cell]) -> list[LessonPanel[Any]]:
    return [panel for panel in exercises(cells) if panel.kind != "quiz"]  # It is a stop of its own.


def _illustrations(cells: Sequence[Cell]) -> list[str]:
    return [shown.summary for shown in _shown(cells) if isinstance(shown, Illustration)]


def words_of(cells: Sequence[Cell]) -> list[str]:
    prose = [re.sub(r"\]\(.*?\)", "", cell.source) for cell in cells if not (cell.is_code or cell.aside)]
    return [*prose, *_illustrations(cells), *(words for panel in _counted(cells) for words in read_in(panel))]


def length(cells: Sequence[Cell]) -> Length:
    """Each screen ends with a tap on « Suite »."""
    words = sum(bool(re.search(r"\w", word)) for word in " ".join(words_of(cells)).split())
    taps = sum(len(panel.direct_path()) + 1 for panel in _counted(cells))
    return Length(words, taps + len(_illustrations(cells)))


def read_in(panel: LessonPanel[Any]) -> Iterator[str]:
    """Each caption, answer, prompt and choice, when it comes up."""
    model = panel.start
    before: list[str] = []
    for action in ["", *panel.direct_path()]:
        model = panel.press(model, action, {}) if action else model
        stage = panel.stage(model)
        captions = re.findall('data-caption="(.*?)"', stage.picture)
        choices = re.findall("<span>(.*?)</span>", stage.controls) if "gl-choice" in stage.controls else []
        shown = [
            *map(unescape, captions),
            stage.say.head,
            stage.say.sentence,
            stage.prompt,
            *map(unescape, choices),
        ]
        yield from (words for words in dict.fromkeys(shown) if words and words not in before)
        before = shown
