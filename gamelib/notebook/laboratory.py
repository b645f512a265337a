"""What a laboratory notebook calls: a sandbox, and the figures that were computed in advance."""

from collections.abc import Mapping
from typing import Any

import ipywidgets

from gamelib.engine import readings
from gamelib.engine.errors import known
from gamelib.engine.french import listed, quote, typeset
from gamelib.lab import figures
from gamelib.lab.charts import Chart
from gamelib.lab.estimate import Estimate
from gamelib.lab.simulate import Tally

from .experiment import Experiment, Simulation
from .sandbox import Sandbox
from .shown import Shown, charted

FIRST_LOOK = 100  # Games.


class Laboratory(Sandbox):
    """A `Sandbox` in which `lab["2 joueurs"]["tours"]` is a published mean, with its interval."""

    def __getitem__(self, trial: str) -> Tally:
        tallies = figures.published(self._game.sheet)
        return tallies[known(trial, tallies, "Expérience inconnue")]

    def chart(self, title: str, rows: Mapping[str, Estimate | float], unit: str = "") -> Shown:
        """Bars with their intervals. A plain number is exact, or someone else's.

        `unit` is `%` for shares, or a word that follows each number. A leading `+` shows the sign.
        """
        bars = {
            name: row if isinstance(row, Estimate) else Estimate(row, exact=True)
            for name, row in rows.items()
        }
        return charted([Chart(title, bars, unit)])

    def say(self, *sentences: str) -> Shown:
        """Conclusions that quote computed figures."""
        return charted([], *sentences)

    def open_points(self) -> Shown:
        """How often each open point comes up, and what the other reading does."""
        points = self._game.sheet.points
        effects = figures.effects(self._game.sheet)
        tried = {id: effect for id, effect in effects.items() if effect.length or effect.jammed}
        other = {f"{points[id].title} : « {points[id].reading(2)} »": effect for id, effect in tried.items()}
        often = {points[id].title: effect.games for id, effect in tried.items()}
        length = {name: effect.length for name, effect in other.items() if effect.length}
        first = {name: effect.first_player for name, effect in other.items() if effect.first_player}
        notes = [
            f"{name} Alors, {e.jammed:%} des parties se bloquent." for name, e in other.items() if e.jammed
        ]
        untried = [points[id].title for id in effects if id not in tried]
        if untried:
            notes.append(f"Non simulés : {listed(map(quote, untried))}.")
        charts = [
            Chart("Dans combien de parties la question se pose-t-elle ?", often, "%"),
            Chart(
                "Si l'on joue ainsi, la partie est-elle plus longue (+) ou plus courte (−) ?", length, "+% %"
            ),
            Chart("Sur 100 parties, combien celui qui commence en gagne-t-il de plus ?", first, "+% parties"),
        ]
        return charted([chart for chart in charts if chart.rows], *notes)

    def controls(self) -> Experiment:
        """A menu that measures another reading of an open point, or runs one of the sheet's `graphiques`."""
        sheet = self._game.sheet
        menu: dict[str, object] = {
            f"{sheet.points[one.point].title} : « {sheet.points[one.point].reading(one.number)} »": one
            for one in readings.playable(self._game.presenter.kit.engine)
            if one.point in sheet.points and not one.jams
        }
        menu |= {chart.title: chart for chart in sheet.charts}
        options = [(typeset(words), one) for words, one in menu.items()]
        return self.follow(ipywidgets.Dropdown(options=options, description="Expérience"), self._run)

    def _run(self, chosen: Any) -> Experiment:
        if not chosen or isinstance(chosen, readings.Reading):
            variants = [self.reading(chosen.point, chosen.number)] if chosen else []
            return self.measure(*variants, games=FIRST_LOOK)
        trials = self._game.presenter.kit.trials
        name = next((name for name in trials if name.startswith(chosen.trials)), chosen.trials)

        def draw(tallies: Mapping[str, Tally]) -> Shown:
            bars = {label: tallies[name][count] for count, label in chosen.bars.items()}
            return self.chart(chosen.title, bars, chosen.unit)

        return Simulation(
            chosen.title, {name: trials[known(name, trials, "Essai inconnu")]}, FIRST_LOOK, draw
        )
