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
    refused = played[-1].refused
    moves = [("!" if beat.refused else "") + beat.move for beat in played]
    told = board.told(presenter, scene.game, start, moves, scene.names)
    about = played[-1].events if refused else [event for event in scene.events if event.rule.id == rule]
    # Two players may each have won cards, or scored.
    alike = [event for event in about if event.phrase == about[-1].phrase][-2:]
    sentence = " ".join(dict.fromkeys(gist(presenter, [event], scene.names) for event in alike))
    if sentence.rstrip(".") in told:
        sentence = gist(presenter, scene.events, scene.names)
    proof = why(board.story(presenter.sheet, scene.events, scene.names))
    return Stage(
        told,
        reel.picture(presenter, scene, played, A_FIRST_LOOK),
        Say(sentence, proof, "bad" if refused else "info"),
        controls_height=0,
        tools=tool("revoir", "Revoir", "Annuler"),
    ).html()
