"""Putting a turn's steps in order, by touching the next one. It needs no engine."""

from typing import NamedTuple

from gamelib.sheet import asking

from ..markup import button, folded, items, lines
from ..panel import Typed
from ..presenter import ClubGame
from ..stage import Say, Stage, hints, page
from .lesson import LessonPanel, digest, last_buttons


class OrderingModel(NamedTuple):
    placed: int = 0
    tried: int | None = None  # A step that comes later.


class Ordering(LessonPanel[OrderingModel]):
    start = OrderingModel()

    def __init__(self, game: ClubGame) -> None:
        super().__init__(game, "seul", [asking.turn_rule(game.sheet)], ())
        self.key = digest(self.key, "ordre")
        self.steps = game.sheet.turn
        self.shuffled = asking.shuffled_steps(game.sheet)

    def solved(self, model: OrderingModel) -> bool:
        return model.placed == len(self.steps)

    def direct_path(self) -> list[str]:
        return [str(self.shuffled.index(step)) for step in self.steps]

    def press(self, model: OrderingModel, action: str, typed: Typed) -> OrderingModel:
        left = self.direct_path()[model.placed :]
        if action == "début":
            return self.start
        if action not in left:
            return model
        return OrderingModel(model.placed + 1) if action == left[0] else model._replace(tried=int(action))

    def stage(self, model: OrderingModel) -> Stage:
        placed = self.steps[: model.placed]
        left = [
            button(str(n), step, "gl-choice gl-tried" if n == model.tried else "gl-choice")
            for n, step in enumerate(self.shuffled)
            if step not in placed
        ]
        steps = page(
            lines('<div class="gl-ordering">', items(placed, "ol") if placed else ""),
            lines('<div class="gl-choices">', *left, "</div></div>"),
        )
        if self.solved(model):
            say = Say("Voilà un tour de jeu, dans l'ordre.", tone="good", head="Bravo !")
            stage = Stage("Le tour est complet.", steps, say, last_buttons("début"), cheers=True)
        else:
            stage = Stage(
                "Et ensuite ?" if placed else "Remets le tour dans l'ordre. Par quoi commence-t-on ?",
                steps,
                Say()
                if model.tried is None
                else Say("Cela vient plus tard.", tone="bad", head="Pas encore."),
                tools=hints(self.steps[model.placed]),
            )
        return self.framed(stage, model, 0, 1)

    def on_paper(self) -> str:
        return folded("La solution", items(self.steps, "ol"))

    def transcript(self) -> str:
        return lines("Dans l’ordre :", *self.steps)
