"""An example of the reference, on the stage. It has one view: its only button plays that again."""

from .. import citing
from ..commentary import one_sentence
from ..frames import A_FIRST_LOOK
from ..stage import Say, Stage, tool, why
from ..tryout import Tryout


def demo(shown: Tryout, rule: str) -> str:
    """What it says is about `rule`, if that came into it."""
    presenter = shown.presenter
    scene = shown.scene
    told = shown.told()
    about = (
        shown.attempts[-1].events
        if shown.refused
        else [event for event in scene.events if event.rule.id == rule]
    )
    # Two players may each have won cards, or scored.
    alike = [event for event in about if event.phrase == about[-1].phrase][-2:]
    sentence = " ".join(dict.fromkeys(one_sentence(presenter, [event], scene.names) for event in alike))
    if sentence.rstrip(".") in told:
        sentence = one_sentence(presenter, scene.events, scene.names)
    proof = why(citing.story(presenter.sheet, scene.events, scene.names))
    return Stage(
        told,
        shown.picture(A_FIRST_LOOK),
        Say(sentence, proof, "bad" if shown.refused else "info"),
        controls_height=0,
        tools=tool("revoir", "Revoir", "Annuler"),
    ).html()
