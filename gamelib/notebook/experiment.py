"""Running a trial again from a notebook: on a thread, for as long as somebody is watching."""

from contextlib import closing
from threading import Event, Thread
from time import monotonic

import anywidget
import ipywidgets
import traitlets

from gamelib.engine.french import typeset
from gamelib.lab import charts
from gamelib.lab.outcome import charts_of, trial_title
from gamelib.lab.simulate import Tally, simulate
from gamelib.panels.markup import lines, para
from gamelib.panels.presenter import Presenter

from .forms import Outlet, labelled, menu
from .widget import Box, action_button, side_by_side, styles

SIZES = (200, 2_000, 20_000, 200_000)
SILENCE_SECONDS = 8


class Gauge(anywidget.AnyWidget):
    """A progress bar that answers each step. A hidden tab still does; a closed one does not."""

    _esm = """export default {
      render({ model, el }) {
        el.innerHTML = '<progress aria-label="Avancement" value="0"></progress>';
        model.on("change:done", () => {
          el.firstChild.value = model.get("done");
          model.send({});
        });
      },
    };"""
    done = traitlets.Float().tag(sync=True)

    def __init__(self) -> None:
        super().__init__()
        self._asked: float | None = None  # When the first step that has no answer was sent.
        self.on_msg(lambda *_: setattr(self, "_asked", None))

    def start(self) -> None:
        self.done, self._asked = 0, None

    def advance(self, done: float) -> bool:
        """Whether its page is still there."""
        self._asked = asked = self._asked or monotonic()
        self.done = done
        return monotonic() - asked < SILENCE_SECONDS


class Experiment(Box):
    def __init__(self, presenter: Presenter) -> None:
        self.presenter, sheet = presenter, presenter.sheet
        names = {name: trial_title(sheet, name) for name in presenter.kit.trials}
        sizes = {str(size): f"{size:_}".replace("_", "\xa0") for size in SIZES}
        self.trial = menu(
            "Expérience", [(typeset(title), name) for name, title in names.items()], next(iter(names))
        )
        self.size = menu("Parties", [(shown, size) for size, shown in sizes.items()], str(SIZES[0]))
        self.seed = labelled(ipywidgets.IntText, "Tirage n°", value=1)
        self.gauge, self.shown, self.stop = Gauge(), Outlet(), Event()
        self.run = action_button("Lancer", self._begin, repeats=True)
        halt = action_button("Arrêter", self.stop.set, main=False, repeats=True)
        rows = [
            ipywidgets.HTML(para(f"Avec {sheet.title}. Un autre tirage donne d'autres parties.")),
            side_by_side(self.trial, self.size, self.seed),
            side_by_side(self.run, halt, self.gauge),
        ]
        super().__init__(f"{sheet.title} : refaire une expérience.", [*rows, self.shown, styles()])

    def _begin(self) -> None:
        if self.run.disabled:  # The second half of a double click.
            return
        self.stop.clear()
        self.gauge.start()
        self.shown.say(para("L'ordinateur joue…"))
        self.run.disabled = True
        Thread(target=self._work, args=(self.trial.value, int(self.size.value)), daemon=True).start()

    def _work(self, name: str, count: int) -> None:
        try:
            with closing(simulate(self.presenter.kit.trials[name], count, str(self.seed.value))) as steps:
                for tally in steps:
                    self.shown.say(para(f"L'ordinateur joue… {tally.games} parties sur {count}."))
                    if not self.gauge.advance(tally.games / count) or self.stop.is_set():
                        break
            self.shown.say(self._outcome(name, tally, "Arrêté" if tally.games < count else "Terminé"))
        finally:
            self.run.disabled = False

    def _outcome(self, name: str, tally: Tally, state: str) -> str:
        sheet = self.presenter.sheet
        return lines(
            para(f"{sheet.title}. {trial_title(sheet, name)}", "gl-goal"),
            para(f"{state} : moyennes sur {tally.games} parties. Le « ± » est la marge d'erreur, à 95 %."),
            *(charts.bars(*chart) for chart in charts_of(sheet, name, tally)),
        )
