"""What a lesson says and shows in place of something that the club has ruled out."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from gamelib.engine import UserError
from gamelib.sheet.model import Decision

from .. import frames
from ..presenter import ClubGame
from ..stage import Say, Stage
from ..tryout import Tryout, cover
from .lesson import LessonPanel
from .recall import Recall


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


class Decided(Recall):
    """It keeps the exercise's place in the lesson, and in a reader's progress."""

    label = "J'ai compris"

    def __init__(self, game: ClubGame, instead_of: LessonPanel[Any]) -> None:
        shown = Stage(in_words(instead_of.contradicted), pictured(game, instead_of.contradicted[0]))
        say = Say("C'est ainsi que l'on joue au club.", tone="good")
        super().__init__(game, instead_of.teaches, shown, replace(shown, say=say))
        self.instead_of = instead_of
        self.kind = instead_of.kind
        self.key = instead_of.key
        self.contradicted = instead_of.contradicted
