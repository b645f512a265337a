"""A bar chart, as one SVG: the same in a notebook, in its file and on a phone."""

from collections.abc import Mapping
from typing import NamedTuple

from gamelib.panels.markup import lines, svg
from gamelib.templates import piece

from .estimate import Estimate

WIDTH = 380
LONGEST_BAR = 230


class Chart(NamedTuple):
    title: str  # A question.
    rows: Mapping[str, Estimate]
    unit: str = ""
    answer: str = ""

    def in_words(self) -> str:
        rows = (f"  {name} : {self.written(row)}" for name, row in self.rows.items())
        return lines(self.title, self.answer, *rows)

    def written(self, row: Estimate) -> str:
        return format(row, self.unit)

    def x(self, value: float) -> float:
        low = min(0, *(row.value - row.margin for row in self.rows.values()))
        high = max(0, *(row.value + row.margin for row in self.rows.values()))
        return round(1 + LONGEST_BAR * (value - low) / (high - low or 1), 1)

    def drawn(self) -> str:
        body, _, height = piece("notebook/chart.html", "bars", self).rpartition("\n")
        return svg(f"0 0 {WIDTH} {height}", body, self.in_words().replace("\n", " "))
