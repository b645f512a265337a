"""The widgets that a reader experiments with. Each has a still, for a page that has no kernel."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import replace
from threading import Event, Thread
from typing import Any

import ipywidgets

from gamelib.engine import UserError
from gamelib.engine.playout import choices
from gamelib.engine.record import Record
from gamelib.engine.trials import Trial
from gamelib.lab.figures import SEED
from gamelib.lab.guard import guarded
from gamelib.lab.simulate import Tally, play_batch
from gamelib.panels.markup import para
from gamelib.panels.panel import Typed
from gamelib.panels.play.match import Match
from gamelib.panels.play.match_model import MatchModel
from gamelib.panels.presenter import Presenter

from .forms import Form
from .shown import Shown
from .widget import styles

BATCH = 10  # Games between two looks at the stop button.
MORE = 2_000


class Experiment(Form):
    """A widget, and the result that it shows now."""

    shown: Shown

    def still(self) -> Shown:
        return self.shown

    def stop(self) -> None:
        """Nobody is looking at it any more."""


class Simulation(Experiment):
    """Its trials run in step, on a thread, and their charts are redrawn as the games add up."""

    def __init__(
        self, summary: str, trials: Mapping[str, Trial], games: int, draw: Callable[[Any], Shown]
    ) -> None:
        super().__init__(summary)
        self.trials = trials
        self.draw = draw
        self.tallies = dict.fromkeys(trials, Tally())
        self.played = 0
        self.failure: UserError | None = None
        self.stopped = Event()
        self.bar = ipywidgets.IntProgress(max=games, description="Parties")
        self.charts = ipywidgets.HTML()
        self.halt = self.button("Arrêter", self.stop)
        self.more = self.button("Jouer 2\xa0000 parties de plus", lambda: self._start(self.played + MORE))
        self.lay_out([self.bar, self.halt, self.more], self.said, self.charts, styles())
        self._play_some()  # Here, so that a rule that cannot be played fails its own cell.
        self._start(games)

    def _start(self, games: int) -> None:
        self.bar.max = games
        self.stopped.clear()
        self._running(True)
        self.thread = Thread(target=self._work, daemon=True)
        self.thread.start()

    def _running(self, running: bool) -> None:
        self.halt.disabled = not running
        self.more.disabled = running

    def _work(self) -> None:
        with self.said.guarded():
            try:
                while self.played < self.bar.max and not self.stopped.is_set():
                    self.said.say(para(f"L'ordinateur joue… {self.played} parties sur {self.bar.max}."))
                    self._play_some()
            except UserError as error:
                self.failure = error
                raise
            self.said.say(para("Terminé." if self.played == self.bar.max else "Arrêté."))
        self._running(False)

    def _play_some(self) -> None:
        numbers = range(self.played, min(self.played + BATCH, self.bar.max))
        self.tallies = {
            name: self.tallies[name] + play_batch(trial, SEED, numbers) for name, trial in self.trials.items()
        }
        self.bar.value = self.played = numbers.stop
        self.shown = self.draw(self.tallies)
        self.charts.value = self.shown.html

    def stop(self) -> None:
        self.stopped.set()

    def still(self) -> Shown:
        self.thread.join()
        if self.failure:
            raise self.failure
        return replace(self.shown, slow=True)


class Following(Experiment):
    """A control, and what a function makes of its value."""

    def __init__(self, control: Any, work: Callable[[Any], object]) -> None:
        super().__init__()
        self.knob = control
        self.work = work
        self.current = Experiment()
        control.style.description_width = "initial"
        control.continuous_update = False
        control.observe(lambda _: self.said.run(self._follow), "value")
        self._follow()
        self.summary = f"{control.description} {getattr(control, 'label', control.value)}\n{self.current!r}"

    def _follow(self) -> None:
        self.stop()
        self.said.say()
        self.lay_out(self.knob, self.said)
        with guarded():
            result = self.work(self.knob.value)
        if isinstance(result, Shown):
            result = holding(result, ipywidgets.HTML(result.html))
        if not isinstance(result, Experiment):
            raise UserError(
                "La fonction doit finir par « return », suivi d'un essai, d'une partie ou d'une mesure."
            )
        self.current = result
        self.lay_out(self.knob, self.said, result)

    def stop(self) -> None:
        self.current.stop()

    def still(self) -> Shown:
        return self.current.still()


def holding(shown: Shown, widget: Any) -> Experiment:
    experiment = Experiment(shown.summary)
    experiment.shown = shown
    experiment.lay_out(widget)
    return experiment


class TrialMatch(Match):
    """It starts at once, and is not saved: a record cannot hold a reader's rule."""

    def __init__(self, presenter: Presenter, opening: Record) -> None:
        super().__init__(presenter)
        self.opening = opening
        with guarded():
            self.start = self._drawable(self._fresh())

    def _fresh(self) -> MatchModel:
        return self._advance(MatchModel(replace(self.opening, seed=secrets.randbelow(10**9))))

    def _drawable(self, model: MatchModel) -> MatchModel:
        """The view is made after the press, where nothing could say why it fails."""
        assert model.record
        state = model.record.end()
        if model.record.game.ranks(state) is None:
            choices(model.record.game, state)
        self.stage(model)
        return model

    def act(self, model: MatchModel, action: str, typed: Typed) -> MatchModel:
        with guarded():
            if self.presenter.commanded(action) == "nouvelle":
                return self._drawable(self._fresh())
            return self._drawable(super().act(model, action, typed))

    def files(self, model: MatchModel) -> str:
        return ""
