"""What a trial counted, in a club member's words: one chart for each kind of thing, with its unit."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gamelib.engine.french import capital
from gamelib.sheet.model import Sheet

from .estimate import Estimate
from .figures import published
from .simulate import Tally


class Bars(NamedTuple):
    title: str
    rows: dict[str, Estimate]
    unit: str


def trial_title(sheet: Sheet, name: str) -> str:
    """`autre lecture/target` gives the title of that open point."""
    parts = [sheet.points[part].title if part in sheet.points else part for part in name.split("/")]
    return capital(re.sub(r"^(?=\d joueurs)", "parties à ", " : ".join(parts)))


def charts_of(sheet: Sheet, name: str, tally: Tally) -> list[Bars]:
    own = [chart for chart in sheet.charts if name.startswith(chart.trials)]
    found = [
        Bars(chart.title, {label: tally[count] for count, label in chart.bars.items()}, chart.unit)
        for chart in own
        if tally.sums.keys() & chart.bars.keys()
    ]
    named = {"tours", "bloquée", *sheet.points, *(count for chart in sheet.charts for count in chart.bars)}
    unnamed = [
        Bars(f"{capital(count)}, en moyenne", {"Par partie": tally[count]}, "")
        for count in sorted(tally.sums.keys() - named)
        if not count.startswith(("vu ", "victoire"))
    ]
    return [*(chart for chart in _of_any_game(sheet, name, tally) if chart.rows), *found, *unnamed]


def _of_any_game(sheet: Sheet, name: str, tally: Tally) -> Iterator[Bars]:
    duel = re.search("([^/]+) contre (.+)", name)
    if duel:
        wins = {f"Le joueur « {duel[1]} »": tally["victoire"]}
        yield Bars("Qui gagne ?", wins | {f"Le joueur « {duel[2]} »": Estimate(1) - tally["victoire"]}, "%")
    places = sorted(int(count[9:]) for count in tally.sums if count.startswith("victoire "))
    order = {"Celui qui commence" if n == 1 else f"Le {n}e à jouer": tally[f"victoire {n}"] for n in places}
    yield Bars("Part des victoires, selon l'ordre des joueurs", order, "%")
    if "tours" in tally.sums:
        length = {"Tous les joueurs ensemble": tally["tours"]}
        if name.startswith("autre lecture/") and (ours := published(sheet).get("notre lecture")):
            length = {"Avec cette autre lecture": tally["tours"], "Avec notre lecture": ours["tours"]}
        yield Bars("Durée d'une partie", length, "coups")
    if tally.sums["bloquée"]:
        yield Bars("Parties qui ne finissent pas", {"Part des parties": tally["bloquée"]}, "%")
    seen = {point.title: tally[f"vu {id}"] for id, point in sheet.points.items() if id in tally.sums}
    yield Bars("Part des parties où le cas se présente", seen, "%")
