"""An exercise: a goal, a position, scripted luck and replies."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from gamelib.engine import examples
from gamelib.engine.french import typeset
from gamelib.engine.words import Example

from .. import commentary, frames
from ..kit import CHANCE
from ..markup import button, folded, items, lines, para, row
from ..panel import Typed
from ..presenter import ClubGame
from ..stage import Say, Stage, hints
from ..tryout import Tryout
from .lesson import LessonPanel, last_buttons
from .script import Step, Stop, play_script

RESTART = "début"
AGAIN = "encore"
SOLUTION = "solution"
DONE = "Exercice réussi"  # The last prompt is no longer true of the picture.


class ExerciseModel(NamedTuple):
    stop: int = 0
    tried: str = ""
    asked: str = ""  # `AGAIN` or `SOLUTION`.


class Exercise(LessonPanel[ExerciseModel]):
    start = ExerciseModel()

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
        self.presenter = game.presenter
        self.game = self.presenter.playing(example)
        self.steps = tuple(steps)
        self.hint = hint
        self.bravo = bravo
        self.played = examples.verify(self.game, example, cites=self.teaches)
        state = examples.position(self.game, example.position)
        self.names = dict(zip(self.game.names(state), names))
        numbered = self.presenter.kit.names_a_place(
            hint, bravo, *(f"{step.prompt} {step.miss} {step.hint}" for step in steps)
        )
        opening = Tryout.at(self.presenter, state, self.game).seen(
            names=self.names, staged=True, numbered=numbered, aids=kind == "guidé"
        )
        self.stops, self.ending = play_script(opening, steps)

    def solved(self, model: ExerciseModel) -> bool:
        return model.stop == len(self.stops)

    def press(self, model: ExerciseModel, action: str, typed: Typed) -> ExerciseModel:
        command = self.presenter.commanded(action)
        if command == RESTART:
            return self.start
        if self.solved(model):
            return model
        if command in (AGAIN, SOLUTION):
            return ExerciseModel(model.stop, asked=command)
        stop = self.stops[model.stop]
        found = self._try(stop, action).attempts[0].move == stop.due.move
        return ExerciseModel(model.stop + 1) if found else ExerciseModel(model.stop, action)

    def direct_path(self) -> list[str]:
        return [stop.due.move for stop in self.stops]

    def _try(self, stop: Stop, action: str) -> Tryout:
        """A move off the script is judged as the club plays."""
        return stop.lead.last(0).seen(game=self.presenter.as_the_club_plays).press(action, stop.due.move)

    def stage(self, model: ExerciseModel) -> Stage:
        stop = self.stops[min(model.stop, len(self.stops) - 1)]
        if self.solved(model):
            stage = self._won(stop)
        elif model.asked == SOLUTION:
            stage = self._showing_how(stop)
        elif model.tried:
            stage = self._missed(stop, self._try(stop, model.tried))
        else:
            say = replace(stop.lead.say(), tone="info")
            if self.kind == "guidé" and model.stop and self.stops[model.stop - 1].step == stop.step:
                # Half of what the prompt asks is done: say what is left.
                say = replace(say, sentence=f"{say.sentence} {self._invite(stop)}".strip())
            # After « Réessayer », what led here is told again, but does not move again.
            shown = Tryout(self.presenter, stop.lead.scene) if model.asked else stop.lead
            stage = self._waiting(stop, shown, say)
        stage = replace(
            stage,
            longest_prompt=max((step.prompt for step in self.steps), key=len),
            tools=self._help(model, stop),
        )
        return self.framed(stage, model, stop.step, len(self.steps))

    def _waiting(self, stop: Stop, shown: Tryout, say: Say, finger: str = "") -> Stage:
        # Aids would point away from a move that is to be refused.
        guided = (self.kind == "guidé" or bool(finger)) and not stop.due.refused
        pointed = filter(None, [self.steps[stop.step].points_at, finger])
        shown = shown.seen(live=True, aids=guided, pointed=dict.fromkeys(pointed, ""))
        buttons = frames.buttons(self.presenter, shown.scene, point_out=guided)
        return Stage(self.steps[stop.step].prompt, shown.picture(), say, buttons)

    def _showing_how(self, stop: Stop) -> Stage:
        """The second hint leaves the move to play."""
        scene = replace(stop.lead.scene, live=True)
        move = CHANCE if self._is_luck(stop) else stop.due.move
        words = f"Touche « {self.presenter.caption(scene.state, move)} »."
        if any(target.move == move for target in self.presenter.kit.targets(scene)):
            words = "Touche ce que montre le doigt."
        return self._waiting(stop, Tryout(self.presenter, scene), Say(words), finger=move)

    def _is_luck(self, stop: Stop) -> bool:
        return stop.due.move in self.game.odds(stop.due.before)

    def _watching(self, stop: Stop, shown: Tryout, say: Say, controls: str) -> Stage:
        say = replace(say, more=commentary.proof(self.presenter, shown.scene))
        return Stage(self.steps[stop.step].prompt, shown.picture(), say, controls)

    def _missed(self, stop: Stop, tried: Tryout) -> Stage:
        if tried.refused:
            return self._waiting(stop, tried, tried.say())
        say = Say(self.steps[stop.step].miss or "Mais ici, essaie autre chose.", head="Tu as le droit.")
        return self._watching(stop, tried, say, row(self._button(AGAIN, "Réessayer")))

    def _won(self, stop: Stop) -> Stage:
        say = Say(self.bravo or self.ending.say().sentence, tone="good", head="Bravo !")
        buttons = last_buttons(self.presenter.command(RESTART))
        return replace(self._watching(stop, self.ending, say, buttons), prompt=DONE, cheers=True)

    def _button(self, command: str, label: str, style: str = "gl-main") -> str:
        return button(self.presenter.command(command), label, style)

    def _invite(self, stop: Stop) -> str:
        return "" if stop.due.refused else self.presenter.kit.invite(self.game, stop.lead.state)

    def _help(self, model: ExerciseModel, stop: Stop) -> str:
        """A hint is about a choice. Where the step has one to come or behind it, luck needs none."""
        if self.solved(model):
            return ""
        hint = self.steps[stop.step].hint or self.hint
        if self._is_luck(stop) and any(not self._is_luck(one) for one in self.stops if one.step == stop.step):
            hint = ""
        return hints(hint or self._invite(stop), self._button(SOLUTION, "Montre-moi"))

    def on_paper(self) -> str:
        firsts = {stop.step: stop for stop in reversed(self.stops)}
        solutions = [_in_words(firsts[step].solution) for step in sorted(firsts)]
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


def _in_words(solution: Tryout) -> str:
    last = solution.attempts[-1]
    if last.refused or solution.presenter.kit.tell(last.before, last.move):
        return solution.told()
    # A draw is not worth telling, unless it is what was asked for.
    return f"{solution.told()} {solution.last(1).say().sentence}".strip()
