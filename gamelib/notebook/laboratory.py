"""What a laboratory notebook calls: published figures, and controls to run a trial again."""

from collections.abc import Mapping

from gamelib.engine.french import listed, quote
from gamelib.lab import charts, figures
from gamelib.lab.estimate import Estimate
from gamelib.lab.simulate import Tally
from gamelib.panels.markup import items, lines, para
from gamelib.storage.club import Club

from .experiment import Experiment
from .widget import Shown, WidgetGroup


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
        return Shown(lines(*sentences), items(sentences) if len(sentences) > 1 else para("".join(sentences)))

    def open_points(self) -> Shown:
        """How often each open point comes up, and what the other reading does."""
        points = self._presenter.sheet.points
        effects = figures.effects(self._presenter.sheet)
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
        parts = [
            self.chart("Dans combien de parties la question se pose-t-elle ?", often, "%"),
            self.chart("Si l'on joue ainsi, la partie s'allonge (+) ou raccourcit (−) de…", length, "+% %"),
            self.chart(
                "Si l'on joue ainsi, le premier joueur gagne en plus (+) ou en moins (−)…",
                first,
                "+% sur 100",
            ),
            self.say(*notes),
        ]
        return Shown(lines(*map(repr, parts)), lines(*(part.html for part in parts)))

    def controls(self) -> WidgetGroup:
        """Run any trial again. It stops when its page goes away."""
        return Experiment(self._presenter)
