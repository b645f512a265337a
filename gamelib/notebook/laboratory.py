"""What a laboratory notebook calls: published figures, and controls to run a trial again."""

from collections.abc import Mapping

from gamelib.club.home import Club
from gamelib.lab import charts, figures
from gamelib.lab.estimate import Estimate
from gamelib.lab.simulate import Tally
from gamelib.panels.markup import items, lines, para

from .experiment import Experiment
from .widget import Box, Shown


class Laboratory:
    """`lab["2 joueurs"]["tours"]` is a published mean, with its interval."""

    def __init__(self, name: str) -> None:
        self._presenter = Club().games.game(name).presenter
        self._tallies = figures.published(self._presenter.sheet)

    def __getitem__(self, trial: str) -> Tally:
        return self._tallies[trial]

    def chart(self, title: str, rows: Mapping[str, Estimate | float], unit: str = "") -> Shown:
        """Bars with their intervals. A plain number is exact, or someone else's.

        `unit` is `%` for shares, or a word that follows each number. A leading `+` shows the sign.
        """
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
            self.chart("Avec l'autre lecture : de combien la durée change", length, "+% %"),
            self.chart(
                "Avec l'autre lecture : de combien changent les chances du premier joueur", first, "+% points"
            ),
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
        """Run any trial again. It stops when its page goes away."""
        return Experiment(self._presenter)
