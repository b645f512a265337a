"""A game as the home page and its own page offer it."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from zlib import crc32

from markupsafe import Markup

from gamelib.sheet.model import Sheet

from .lessons import Notebook

MANY = 8  # From this many games, the home page has a filter, and the menu lists only the game in hand.


@dataclass(frozen=True)
class ShelfEntry:
    sheet: Sheet
    cover: Markup
    lessons: Sequence[Notebook]
    tour: str  # The key of its short course, if it has one.

    @property
    def players(self) -> tuple[int, int] | None:
        numbers = [*map(int, re.findall(r"\d{1,3}", self.sheet.players))]
        open_ended = re.search(r"(?i)plus|\+|partir|dès|moins", self.sheet.players)
        return (min(numbers), 999 if open_ended else max(numbers)) if numbers else None

    @property
    def hue(self) -> int:
        """For a game with no picture."""
        return crc32(self.sheet.name.encode()) % 360

    @property
    def course(self) -> str:
        """What `progress.js` needs to say where a learner left off."""
        lessons = [(n.folder, n.title, n.steps, [panel.key for panel in n.panels]) for n in self.lessons]
        tour = [(f"{self.sheet.name}/cours", "le cours", 0, [self.tour])] if self.tour else []
        course = [dict(zip(("lesson", "title", "steps", "keys"), one)) for one in lessons or tour]
        return json.dumps(course, ensure_ascii=False) if course else ""
