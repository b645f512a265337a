"""Running a trial again from a notebook: on a thread, for as long as somebody is watching."""

from contextlib import closing
from threading import Event, Thread
from time import monotonic

import anywidget
import traitlets

from gamelib.lab import charts
from gamelib.lab.outcome import charts_of, trial_title
from gamelib.lab.simulate import Tally, simulate
from gamelib.panels.markup import lines, para
from gamelib.panels.presenter import Presenter
from gamelib.sheet.inputs import Kind

from .forms import Form
from .widget import styles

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
        self.done = 0
        self._asked = None

    def advance(self, done: float) -> bool:
        """Whether its page is still there."""
        self._asked = asked = self._asked or monotonic()
        self.done = done
        return monotonic() - asked < SILENCE_SECONDS


class Experiment(Form):
    def __init__(self, presenter: Presenter) -> None:
        sheet = presenter.sheet
        super().__init__(f"{sheet.title} : refaire une expérience.")
        self.presenter = presenter
        trials = {name: trial_title(sheet, name) for name in presenter.kit.trials}
        self.trial = self.menu("Expérience", trials, next(iter(trials)))
        self.size = self.menu("Parties", {size: f"{size:_}".replace("_", "\xa0") for size in SIZES}, SIZES[0])
        self.seed = self.ask("Tirage n°", Kind.COUNT, 1)
        self.gauge = Gauge()
        self.stop = Event()
        self.run = self.button("Lancer", self._begin, main=True, repeats=True)
        self.lay_out(
            para(f"Avec {sheet.title}. Un autre tirage donne d'autres parties."),
            [self.trial, self.size, self.seed],
            [self.run, self.button("Arrêter", self.stop.set, repeats=True), self.gauge],
            self.said,
            styles(),
        )

    def _begin(self) -> None:
        if self.run.disabled:  # The second half of a double click.
            return
        self.stop.clear()
        self.gauge.start()
        self.said.say(para("L'ordinateur joue…"))
        self.run.disabled = True
        Thread(target=self._work, args=(self.trial.value, self.size.value), daemon=True).start()

    def _work(self, name: str, count: int) -> None:
        try:
            with closing(simulate(self.presenter.kit.trials[name], count, str(self.seed.value))) as steps:
                for tally in steps:
                    self.said.say(para(f"L'ordinateur joue… {tally.games} parties sur {count}."))
                    if not self.gauge.advance(tally.games / count) or self.stop.is_set():
                        break
            self.said.say(self._outcome(name, tally, "Arrêté" if tally.games < count else "Terminé"))
        finally:
            self.run.disabled = False

    def _outcome(self, name: str, tally: Tally, state: str) -> str:
        sheet = self.presenter.sheet
        return lines(
            para(f"{sheet.title}. {trial_title(sheet, name)}", "gl-goal"),
            para(f"{state} : moyennes sur {tally.games} parties. Le « ± » est la marge d'erreur, à 95 %."),
            *(charts.bars(*chart) for chart in charts_of(sheet, name, tally)),
        )
