"""An example of the reference, on the stage. It has one view: its only button plays that again."""

from gamelib.engine import examples
from gamelib.engine.game import AnyGame
from gamelib.engine.sheet import Example

from . import board, reel
from .gist import gist
from .motion import beats
from .presenter import Presenter
from .stage import Say, Stage, tool, why

A_FIRST_LOOK = 400  # Milliseconds.


def demo(presenter: Presenter, example: Example, rule: str, game: AnyGame | None = None) -> str:
    """What it says is about `rule`, if that came into it."""
    scene = board.named(presenter, board.illustration(presenter, example, game))
    start = examples.position(scene.game, example.position)
    played = beats(scene.game, start, example.moves)
    refused = any(beat.refused for beat in played)
    moves = [("!" if beat.refused else "") + beat.move for beat in played]
    about = [] if refused else [event for event in scene.events if event.rule.id == rule]
    sentence = " ".join(dict.fromkeys(gist(presenter, [event], scene.names) for event in about[-2:]))
    proof = why(board.story(presenter.sheet, scene.events, scene.names))
    return Stage(
        board.told(presenter, scene.game, start, moves, scene.names),
        reel.picture(presenter, scene, played, A_FIRST_LOOK),
        Say(sentence or gist(presenter, scene.events, scene.names), proof, "bad" if refused else "info"),
        controls_height=0,
        tools=tool("revoir", "Revoir", "Annuler"),
    ).html()
