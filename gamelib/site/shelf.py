"""A game as the home page and its own page offer it."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from gamelib.notebook.layout import Setting
from gamelib.notebook.outline import Milestone
from gamelib.sheet.model import Sheet

MANY = 8  # From this many games, the home page has a filter, and the menu lists only the game in hand.


@dataclass(frozen=True)
class ShelfEntry:
    sheet: Sheet
    cover: Markup
    path: Sequence[Milestone]
    has_a_match: bool

    @staticmethod
    def address(page: str) -> str:
        return f"@/{page}/index.html"

    @property
    def doors(self) -> list[str]:
        pages = ["", "/regles", "/litiges", "/jouer"][: 4 if self.has_a_match else 3]
        return [self.address(self.sheet.name + page) for page in pages]

    def setting(self, page: str) -> Setting:
        return Setting(self.doors[0], page, self.cover, self.path, self.address, self.has_a_match)

    @property
    def players(self) -> tuple[int, int] | None:
        numbers = [*map(int, re.findall(r"\d{1,3}", self.sheet.players))]
        open_ended = re.search(r"(?i)plus|\+|partir|dès|moins", self.sheet.players)
        return (min(numbers), 999 if open_ended else max(numbers)) if numbers else None

    @property
    def course(self) -> str:
        """What `progress.js` needs to say where a learner left off."""
        return json.dumps([stop._asdict() for stop in self.path], ensure_ascii=False) if self.path else ""
