"""What a laboratory notebook calls: published figures, and controls to run a trial again."""

from collections.abc import Mapping
from contextlib import closing
from threading import Event, Thread

import ipywidgets

from gamelib.club.home import Club
from gamelib.lab import charts, figures
from gamelib.lab.estimate import Estimate
from gamelib.lab.simulate import Tally, simulate
from gamelib.panels.markup import Input, items, lines, para

from .widget import Box, Shown, action_button, control, side_by_side, styles

SIZES = (200, 2_000, 20_000, 200_000)


class Laboratory:
    """`lab["2 joueurs"]["tours"]` is a published mean, with its interval."""

    def __init__(self, name: str) -> None:
        self._presenter = Club().games.game(name).presenter
        self._tallies = figures.published(self._presenter.sheet)

    def __getitem__(self, trial: str) -> Tally:
        return self._tallies[trial]

    def chart(self, title: str, rows: Mapping[str, Estimate | float], unit: str = "") -> Shown:
        """Bars with their intervals. A plain number is exact, or someone else's."""
        known = {name: row if isinstance(row, Estimate) else Estimate(row) for name, row in rows.items()}
        summary = lines(title, *(f"  {name} : {format(row, unit)}" for name, row in known.items()))
        return Shown(summary, charts.bars(title, known, unit))

    def say(self, *sentences: str) -> Shown:
        """Conclusions that quote computed figures."""
        return Shown(lines(*sentences), items(sentences) if len(sentences) > 1 else para(sentences[0]))

    def open_points(self) -> Shown:
        """How often each open point comes up, and what the other reading does."""
        found = {
            self._presenter.sheet.points[id].title: effect
            for id, effect in figures.effects(self._presenter.sheet).items()
        }
        length = {title: effect.length for title, effect in found.items() if effect.length}
        first = {title: effect.first_player for title, effect in found.items() if effect.first_player}
        parts = [
            self.chart("Part des parties où le cas se présente", {t: e.games for t, e in found.items()}, "%"),
            self.chart("Avec l'autre lecture : durée de la partie, écart en %", length, "+%"),
            self.chart("Avec l'autre lecture : victoires du premier joueur, écart en points", first, "+%"),
            self.say(
                *(
                    f"{title}. {effect}"
                    for title, effect in found.items()
                    if effect.jammed or not effect.length
                )
            ),
        ]
        return Shown(lines(*map(repr, parts)), lines(*(part.html for part in parts)))

    def controls(self) -> Box:
        """Run any trial again, on a thread, so that « Arrêter » is heard."""
        points = self._presenter.sheet.points
        names = {
            n: " : ".join(points[p].title if p in points else p for p in n.split("/"))
            for n in self._presenter.kit.trials
        }
        trial = control(Input("essai", "Expérience", next(iter(names)), names))
        size = control(Input("parties", "Parties", str(SIZES[0]), {str(n): str(n) for n in SIZES}))
        seed, bar, shown = (
            control(Input("graine", "Tirage n°", 1)),
            ipywidgets.IntProgress(),
            ipywidgets.HTML(),
        )
        stop = Event()

        def work(name: str, count: int) -> None:
            try:
                with closing(simulate(self._presenter.kit.trials[name], count, str(seed.value))) as steps:
                    for tally in steps:
                        bar.value = 100 * tally.games // count
                        if stop.is_set():
                            break
                means = {
                    points[key].title if key in points else key: tally[key]
                    for key in sorted(tally.sums)
                    if not key.startswith("vu ")
                }
                state = "Arrêté" if tally.games < count else "Terminé"
                shown.value = charts.bars(f"{state} : moyennes sur {tally.games} parties", means)
            finally:
                run.disabled = False

        def begin() -> None:
            if run.disabled:  # The second half of a double click.
                return
            stop.clear()
            run.disabled, bar.value, shown.value = True, 0, ""
            Thread(target=work, args=(trial.value, int(size.value)), daemon=True).start()

        run = action_button("Lancer", begin, repeats=True)
        rows = [
            side_by_side(trial, size, seed),
            side_by_side(run, action_button("Arrêter", stop.set, main=False, repeats=True), bar),
        ]
        return Box(f"{self._presenter.sheet.title} : refaire une expérience.", [*rows, shown, styles()])
