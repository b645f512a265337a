"""One sentence for what a press did. The events are the proof; this is what a teacher would say.

It tells the event that ranks first in `Kit.highlights`. Events are worded with `presenter.sheet`, which has
the club's rewordings: `str(event)` would give the shipped ones.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from gamelib.engine import Event, examples
from gamelib.engine.examples import Attempt
from gamelib.engine.game import AnyGame
from gamelib.sheet.model import Sheet

from . import citing
from .kit import Scene
from .markup import para
from .presenter import Presenter
from .stage import Say, why

BRIEF = "_bref"  # A phrase of `fr.toml` with this ending is the short way to say the one without.


def one_sentence(presenter: Presenter, events: Sequence[Event], names: Mapping[str, str]) -> str:
    """The event that matters most, then the last move or what it leads to. Failing those, the last event."""
    if not events:
        return ""
    kit = presenter.kit
    main = main_event(presenter, events)
    plain_moves = " ".join(kit.highlights[-1:]).split()
    moves = [n for n, event in enumerate(events) if event.phrase in plain_moves]
    last = events[max(moves, default=0) :]
    sequels = [event for event in last if event.phrase in kit.sequels]
    if moves and main not in last:
        sequels = [last[0]]
    return " ".join(
        dict.fromkeys(
            _brief(event, presenter.sheet).sentence(names, presenter.sheet, numbered=False)
            for event in [main, *sequels[-1:]]
        )
    )


def main_event(presenter: Presenter, events: Sequence[Event]) -> Event:
    ranks = {phrase: rank for rank, tier in enumerate(presenter.kit.highlights) for phrase in tier.split()}
    return min(reversed(events), key=lambda event: ranks.get(event.phrase, len(ranks)))


def _brief(event: Event, sheet: Sheet) -> Event:
    short = event.phrase + BRIEF
    return type(event)(short, **event.facts) if short in sheet.phrases else event


def proof(presenter: Presenter, scene: Scene[Any], *notes: str) -> str:
    """« Pourquoi ? »: the rule that matters most, then every event with its rule."""
    if not scene.events:
        return ""
    rule = presenter.sheet.rules[main_event(presenter, scene.events).rule.id]
    changed = [para(made.summary, "gl-warn") for made in presenter.sheet.house_rules(rule.id)]
    story = citing.story(presenter.sheet, scene.events, scene.names)
    return why(para(rule.title, "gl-head"), para(rule.statement), *changed, story, *notes)


def happened(presenter: Presenter, scene: Scene[Any], *notes: str) -> Say:
    return Say(one_sentence(presenter, scene.events, scene.names), proof(presenter, scene, *notes))


def refusal(presenter: Presenter, scene: Scene[Any], attempt: Attempt) -> Say:
    """Why not. Its proof adds the rule, and answers a belief under which the move would be allowed."""
    (event,) = attempt.events
    sentence = event.sentence(scene.names, presenter.sheet, numbered=False)
    if _allows(presenter.by_the_sheet, attempt):  # Only a house rule refuses it.
        return Say(sentence, why(citing.cited(presenter.sheet, [(sentence, event.rule.id)])), "bad")
    corrections = (
        mistake.correction
        for mistake in presenter.common_mistakes
        if _allows(replace(presenter.mistaken[mistake.id], **scene.game.options), attempt)
    )
    cited = citing.cited(presenter.sheet, [(presenter.sheet.rules[event.rule.id].statement, event.rule.id)])
    return Say(sentence, why(cited, para(next(corrections, ""))), "bad")


def _allows(game: AnyGame, attempt: Attempt) -> bool:
    return examples.play_line(game, attempt.before, [attempt.move]).accepted[0]
