"""A screen that one press turns over: a question to think about, then its answer."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from gamelib.engine.french import typeset

from ..markup import button, row
from ..panel import Typed
from ..presenter import ClubGame
from ..stage import NEXT, Stage
from .lesson import LessonPanel, digest


class RecallModel(NamedTuple):
    read: bool = False


class Recall(LessonPanel[RecallModel]):
    start = RecallModel()
    label = "Voir la réponse"

    def __init__(self, game: ClubGame, teaches: Sequence[str], front: Stage, back: Stage) -> None:
        super().__init__(game, "seul", teaches, ())
        self.key = digest(self.key, front.prompt)
        self.front = front
        self.back = back

    def press(self, model: RecallModel, action: str, typed: Typed) -> RecallModel:
        return RecallModel(True)

    def solved(self, model: RecallModel) -> bool:
        return model.read

    def direct_path(self) -> list[str]:
        return ["compris"]

    def stage(self, model: RecallModel) -> Stage:
        if model.read:
            return replace(self.back, controls=row(button(NEXT, "Suite", "gl-main")))
        return replace(self.front, controls=row(button("compris", self.label, "gl-main")))

    def on_paper(self) -> str:
        return ""

    def transcript(self) -> str:
        return typeset(self.front.prompt)
