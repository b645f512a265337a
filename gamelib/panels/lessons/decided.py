"""What a lesson says and shows in place of something that the club has ruled out."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from gamelib.engine import UserError
from gamelib.engine.french import typeset
from gamelib.sheet.model import Decision

from .. import frames
from ..markup import button, row
from ..panel import Typed
from ..presenter import ClubGame
from ..stage import NEXT, Say, Stage
from ..tryout import Tryout, cover
from .lesson import LessonPanel


def in_words(decisions: Sequence[Decision]) -> str:
    return " ".join(f"{made.question} ? Le club a décidé : « {made.text} »" for made in decisions)


def pictured(game: ClubGame, made: Decision) -> str:
    """Its open point's example as the club plays it, if the engine can."""
    example = game.sheet.points[made.id].example
    if example.position and not made.off_screen:
        with suppress(UserError):  # Under the club's figures, that position may not exist.
            shown = Tryout.of(game.presenter, example, game.presenter.as_the_club_plays)
            return shown.picture(frames.A_FIRST_LOOK)
    return frames.still(cover(game))


class DecidedModel(NamedTuple):
    read: bool = False


class Decided(LessonPanel[DecidedModel]):
    """It keeps the exercise's place in the lesson, and in a reader's progress."""

    start = DecidedModel()

    def __init__(self, game: ClubGame, instead_of: LessonPanel[Any]) -> None:
        super().__init__(game, instead_of.kind, instead_of.teaches, ())
        self.instead_of = instead_of
        self.key = instead_of.key
        self.contradicted = instead_of.contradicted
        self.shown = Stage(in_words(self.contradicted), pictured(game, self.contradicted[0]))

    def press(self, model: DecidedModel, action: str, typed: Typed) -> DecidedModel:
        return DecidedModel(True)

    def solved(self, model: DecidedModel) -> bool:
        return model.read

    def direct_path(self) -> list[str]:
        return ["compris"]

    def stage(self, model: DecidedModel) -> Stage:
        if not model.read:
            return replace(self.shown, controls=row(button("compris", "J'ai compris", "gl-main")))
        say = Say("C'est ainsi que l'on joue au club.", tone="good")
        return replace(self.shown, say=say, controls=row(button(NEXT, "Suite", "gl-main")))

    def on_paper(self) -> str:
        return ""

    def transcript(self) -> str:
        return typeset(self.shown.prompt)
