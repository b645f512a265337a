"""A session's slides, as one file that needs no network."""

from typing import Any, NamedTuple

from markupsafe import Markup

from gamelib import look
from gamelib.engine.sheet import Example
from gamelib.panels.kit import Scene
from gamelib.panels.pictograms import pictogram
from gamelib.panels.presenter import ClubGame
from gamelib.templates import render

from .plan import scenes, staging
from .session import Session


class Shown(NamedTuple):
    """A position's pictures, and for a rule, what is played on it and what comes of that."""

    before: str = ""
    after: str = ""
    told: str = ""
    outcome: str = ""
    unlike_the_club: bool = False


def projector(game: ClubGame, held: Session) -> bytes:
    def picture(scene: Scene[Any] | None) -> Markup:
        return Markup(game.presenter.picture(scene) if scene else "")

    def demonstrated(example: Example) -> Shown:
        if not example.position:
            return Shown()
        before, after = scenes(game.presenter, example)
        _, told, outcome = staging(game.presenter, example)
        return Shown(
            picture(before), picture(after), told, outcome, before.game != game.presenter.at_the_table
        )

    rules = [(block, demonstrated(block.example)) for block in held.plan if block.rule]
    questions = [
        (q, Shown(picture(q.scene(game.on_screen, False)), picture(q.scene(game.on_screen, True))))
        for q in held.questions
    ]
    style = Markup(look.font_faces() + look.PALETTE)
    return render(
        "club/projector.html",
        style=style,
        sheet=game.sheet,
        held=held,
        rules=rules,
        questions=questions,
        pictogram=lambda choice: Markup(pictogram(game.on_screen, choice.picture)),
    ).encode()
