"""An exercise: a goal, a position, scripted luck and replies."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from gamelib.engine import Event, examples
from gamelib.engine.french import typeset
from gamelib.engine.sheet import Example

from . import board
from .kit import CHANCE, Scene
from .lesson import LessonPanel
from .markup import button, columns, folded, lines, note, para, row
from .panel import Typed
from .presenter import ClubGame


class Step(NamedTuple):
    """What the learner is told, the moves to find, and why another legal move misses.

    Moves in brackets play by themselves; `!5` is a move to try, which the rules must refuse.
    """

    prompt: str
    moves: str
    miss: str = ""


@dataclass(frozen=True)
class _Stop:
    """A point where the exercise waits for a press."""

    step: Step
    state: Any
    move: str
    before: tuple[Event, ...]


class Model(NamedTuple):
    stop: int = 0
    tried: str = ""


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
        self.first = state = examples.position(self.game, example.position)
        self.names: Mapping[str, str] = dict(zip(self.game.names(state), names))
        self.stops: list[_Stop] = []
        events: tuple[Event, ...] = ()
        for step in steps:
            for replies, move in re.findall(r"\((.*?)\)|(\S+)", step.moves):
                if move:
                    self.stops.append(_Stop(step, state, move.lstrip("!"), events))
                    events = ()
                    if not step.miss and not self.game.odds(state) and set(self.game.moves(state)) - {move}:
                        raise ValueError(f"Say with miss= why moves other than {move!r} miss the goal")
                played = examples.play_line(self.game, state, move or replies)
                state, events = played.state, events + played.events
        self.last_events = events

    def solved(self, model: Model) -> bool:
        return model.stop == len(self.stops)

    def press(self, model: Model, action: str, typed: Typed) -> Model:
        if self.presenter.commanded(action) == "début" or self.solved(model):
            return self.start
        if self.presenter.commanded(action) == "encore":
            return Model(model.stop)
        stop = self.stops[model.stop]
        return Model(model.stop + 1) if self._move(stop, action) == stop.move else Model(model.stop, action)

    def _move(self, stop: _Stop, action: str) -> str:
        if self.presenter.commanded(action) != CHANCE:
            return action
        odds = self.game.odds(stop.state)
        return stop.move if stop.move in odds else next(iter(odds), self.presenter.kit.any_chance)

    def view(self, model: Model) -> str:
        stop = self.stops[min(model.stop, len(self.stops) - 1)]
        scene = Scene(self.game, stop.state, stop.before, self.game.seat(stop.state), self.names)
        restart = button(self.presenter.command("début"), "Recommencer", "gl-quiet")
        if self.solved(model):
            scene = replace(scene, state=self.played.state, events=self.last_events)
            side = [note("good gl-alert", "Bravo !", para(self.bravo), self._story(scene)), row(restart)]
        else:
            scene, answer = self._attempt(scene, stop, model.tried)
            solution = board.told(
                self.presenter, self.game, self.first, self.examples[0].moves.split(), self.names
            )
            side = [
                answer,
                folded("Un indice", para(self.hint)) if self.hint else "",
                folded("La solution", para(solution), para(self.bravo)),
                row(restart) if model.stop else "",
            ]
        prompt = para(stop.step.prompt, "gl-goal")
        return lines(
            self.heading(model.stop, len(self.stops)),
            prompt,
            columns(board.figure(self.presenter, scene), *side),
        )

    def _attempt(self, scene: Scene[Any], stop: _Stop, tried: str) -> tuple[Scene[Any], str]:
        buttons = board.move_buttons(self.presenter, self.game, stop.state)
        waiting = replace(scene, live=True, aids=self.kind == "guidé")
        if not tried:
            return waiting, lines(buttons, note("info", "", self._story(scene)) if scene.events else "")
        move = self._move(stop, tried)
        played = examples.play_line(self.game, stop.state, move)
        if not played.accepted[0]:
            why = board.refusal(self.presenter, scene, move, played.events[0])
            return replace(waiting, events=played.events, aids=False), lines(buttons, why)
        scene = replace(scene, state=played.state, events=played.events)
        why = note(
            "bad gl-alert",
            "C'est permis, mais ce n'est pas le but.",
            para(stop.step.miss),
            self._story(scene),
        )
        return scene, lines(row(button(self.presenter.command("encore"), "Réessayer", "gl-main")), why)

    def _story(self, scene: Scene[Any]) -> str:
        return board.story(self.presenter.sheet, scene.events, self.names)

    def transcript(self) -> str:
        example = self.examples[0]
        return lines(
            typeset(f"{self.title} ({', '.join(self.teaches)}) : {self.stops[0].step.prompt}"),
            f"Position : {example.position}",
            f"Coups : {example.moves}",
            *(f"  {event.rule.id} {event.sentence(self.names)}" for event in self.played.events),
        )
