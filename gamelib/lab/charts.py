"""A bar chart that is also a table, so that it reads aloud, prints, and fits a phone."""

from collections.abc import Mapping

from gamelib.templates import render

from .estimate import Estimate


def bars(title: str, rows: Mapping[str, Estimate], unit: str = "") -> str:
    low = min(0, *(row.value - row.margin for row in rows.values()))
    span = (max(0, *(row.value + row.margin for row in rows.values())) - low) or 1

    def x(value: float) -> float:
        return round(1 + 98 * (value - low) / span, 1)

    return render("notebook/chart.html", title=title, rows=rows, x=x, written=lambda row: format(row, unit))
