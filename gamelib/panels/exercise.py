"""An exercise: a goal, a position, scripted luck and replies."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from gamelib.engine import examples
from gamelib.engine.french import typeset
from gamelib.engine.sheet import Example

from . import board, gist, reel
from .kit import CHANCE, Scene
from .lesson import LessonPanel, last_buttons
from .markup import button, folded, items, lines, para, row
from .motion import Beat, beats
from .panel import Typed
from .presenter import ClubGame
from .script import Step, Stop, play_script
from .stage import Say, Stage, over

RESTART, AGAIN, SOLUTION = "début", "encore", "solution"


class Model(NamedTuple):
    stop: int = 0
    tried: str = ""
    asked: str = ""  # `AGAIN` or `SOLUTION`.


class Exercise(LessonPanel[Model]):
    start = Model()

    def __init__(
        self,
        game: ClubGame,
        steps: Sequence[Step],
        example: Example,
        *,
        kind: str,
        teaches: Sequence[str],
        hint: str = "",
        bravo: str = "",
        names: Sequence[str] = (),
    ) -> None:
        example = replace(example, moves=re.sub("[()]", "", " ".join(step.moves for step in steps)))
        super().__init__(game, kind, teaches, [example])
        self.presenter = presenter = game.presenter
        self.game, self.hint, self.bravo = presenter.default, hint, bravo
        self.played = examples.verify(self.game, example, cites=self.teaches)
        state = examples.position(self.game, example.position)
        self.names: Mapping[str, str] = dict(zip(self.game.names(state), names))
        self.steps = tuple(steps)
        self.stops, self.ending = play_script(self.game, state, steps)

    def solved(self, model: Model) -> bool:
        return model.stop == len(self.stops)

    def press(self, model: Model, action: str, typed: Typed) -> Model:
        command = self.presenter.commanded(action)
        if command == RESTART:
            return self.start
        if self.solved(model):
            return model
        if command in (AGAIN, SOLUTION):
            return Model(model.stop, asked=command)
        stop = self.stops[model.stop]
        return Model(model.stop + 1) if self._move(stop, action) == stop.move else Model(model.stop, action)

    def direct_path(self) -> list[str]:
        return [stop.move for stop in self.stops]

    def _move(self, stop: Stop, action: str) -> str:
        if self.presenter.commanded(action) != CHANCE:
            return action
        odds = self.game.odds(stop.state)
        return stop.move if stop.move in odds else next(iter(odds), self.presenter.kit.any_chance)

    def stage(self, model: Model) -> Stage:
        stop = self.stops[min(model.stop, len(self.stops) - 1)]
        if self.solved(model):
            stage = self._won(stop)
        elif model.asked == SOLUTION:
            stage = self._demonstrated(stop)
        elif model.tried:
            stage = self._missed(stop, self._move(stop, model.tried))
        else:
            scene = self._scene(stop, stop.lead)
            say = self._news(scene, stop.lead)
            if self.kind == "guidé" and model.stop and self.stops[model.stop - 1].step == stop.step:
                # Half of what the prompt asks is done: say what is left.
                say = replace(say, sentence=f"{say.sentence} {self._invite(stop)}".strip())
            stage = self._waiting(stop, scene, () if model.asked else stop.lead, say)
        stage = replace(
            stage,
            longest_prompt=max((step.prompt for step in self.steps), key=len),
            controls_height=self.presenter.kit.controls_height,
            tools=self._help(model, stop),
        )
        return self.framed(stage, model, stop.step, len(self.steps))

    def _scene(self, stop: Stop, shown: Sequence[Beat]) -> Scene[Any]:
        state, events = shown[-1].after if shown else stop.state, [e for beat in shown for e in beat.events]
        return Scene(self.game, state, events, self.game.seat(stop.state), self.names, staged=True)

    def _news(self, scene: Scene[Any], shown: Sequence[Beat]) -> Say:
        if shown and shown[-1].refused:
            return replace(gist.refusal(self.presenter, scene, shown[-1]), tone="info")
        return gist.happened(self.presenter, scene)

    def _waiting(self, stop: Stop, scene: Scene[Any], shown: Sequence[Beat], say: Say) -> Stage:
        guided = self.kind == "guidé" and not stop.refused  # Aids would point away from the move to try.
        scene = replace(scene, live=True, aids=guided and not any(beat.refused for beat in shown[-1:]))
        buttons = reel.buttons(self.presenter, scene, point_out=guided, places=self._places(stop))
        return Stage(self.steps[stop.step].prompt, reel.picture(self.presenter, scene, shown), say, buttons)

    def _places(self, stop: Stop) -> Sequence[str]:
        """The moves that this player was last given, if none has been added since."""
        offered = self.presenter.kit.tries(self.game, stop.state)
        for earlier in reversed(self.stops[: self.stops.index(stop)]):
            before = self.presenter.kit.tries(self.game, earlier.state)
            new = [
                move
                for move in Counter(offered) - Counter(before)
                if self.presenter.kit.icon(stop.state, move)
            ]
            if new or self.game.seat(earlier.state) != self.game.seat(stop.state):
                break
            offered = [*before, *(Counter(offered) - Counter(before))]
        return offered

    def _watching(self, stop: Stop, shown: Sequence[Beat], say: Say, controls: str) -> Stage:
        scene = self._scene(stop, shown)
        say = replace(say, more=gist.proof(self.presenter, scene))
        return Stage(self.steps[stop.step].prompt, reel.picture(self.presenter, scene, shown), say, controls)

    def _missed(self, stop: Stop, move: str) -> Stage:
        shown = beats(self.game, stop.state, move)
        if shown[0].refused:
            scene = self._scene(stop, shown)
            return self._waiting(stop, scene, shown, gist.refusal(self.presenter, scene, shown[0]))
        say = Say(self.steps[stop.step].miss, tone="bad", head="Permis, mais ce n'est pas le but.")
        return self._watching(stop, shown, say, row(self._button(AGAIN, "Réessayer", "gl-main")))

    def _demonstrated(self, stop: Stop) -> Stage:
        say = Say(self._solution(stop), head="La solution :")
        again = row(self._button(AGAIN, "À moi d'essayer", "gl-main"))
        return self._watching(stop, beats(self.game, stop.state, stop.rest), say, again)

    def _won(self, stop: Stop) -> Stage:
        told = self.bravo or self._news(self._scene(stop, self.ending), self.ending).sentence
        say, buttons = Say(told, tone="good", head="Bravo !"), last_buttons(self.presenter.command(RESTART))
        return replace(self._watching(stop, self.ending, say, buttons), cheers=True)

    def _solution(self, stop: Stop) -> str:
        told = board.told(self.presenter, self.game, stop.state, stop.rest.split(), self.names)
        last = beats(self.game, stop.state, stop.rest)[-1]
        if last.refused or self.presenter.kit.tell(last.before, last.move):
            return told
        # A draw is not worth telling, unless it is what was asked for.
        return f"{told} {gist.gist(self.presenter, last.events, self.names)}".strip()

    def _button(self, command: str, label: str, style: str) -> str:
        return button(self.presenter.command(command), label, style)

    def _invite(self, stop: Stop) -> str:
        return "" if stop.refused else self.presenter.kit.invite(self.game, stop.state)

    def _help(self, model: Model, stop: Stop) -> str:
        if self.solved(model):
            return over("Aide", "Aide", para("C'est réussi. Tu peux recommencer, ou passer à la suite."))
        return over(
            "Aide",
            "Aide",
            para(self.steps[stop.step].hint or self.hint or self._invite(stop), "gl-hint"),
            row(
                self._button(SOLUTION, "Montrer la solution", "gl-main"),
                self._button(RESTART, "Recommencer", "gl-quiet") if model.stop else "",
            ),
        )

    def on_paper(self) -> str:
        firsts = {stop.step: stop for stop in reversed(self.stops)}
        solutions = [self._solution(firsts[step]) for step in sorted(firsts)]
        if len(solutions) == 1:
            return folded("La solution", para(self.hint), para(solutions[0]), para(self.bravo))
        return lines(
            para("Toutes les consignes :"),
            items((step.prompt for step in self.steps), "ol"),
            folded("La solution", items(solutions, "ol"), para(self.bravo)),
        )

    def transcript(self) -> str:
        example = self.examples[0]
        return lines(
            typeset(f"{self.title} ({', '.join(self.teaches)}) : {self.steps[self.stops[0].step].prompt}"),
            f"Position : {example.position}",
            f"Coups : {example.moves}",
            *(f"  {event.rule.id} {event.sentence(self.names)}" for event in self.played.events),
        )
