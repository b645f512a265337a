"""The game on the stage: a frame for each move that a press set off, and buttons on the pieces."""

from collections.abc import Sequence
from dataclasses import replace
from html import escape
from typing import Any

from gamelib.engine import Event
from gamelib.engine.examples import Attempt

from .commentary import one_sentence
from .kit import CHANCE, Scene, Target
from .markup import button, lines, row, svg, text
from .presenter import Presenter

MAX_FRAMES = 24
MOST_FACES = 6
# Milliseconds, to read a caption once its frame is still.
PAUSE = 250
PER_LETTER = 16


def picture(presenter: Presenter, scene: Scene[Any], attempts: Sequence[Attempt] = (), wait: int = 0) -> str:
    """The last attempt moves in the picture itself. Those before it come as templates, to be shown in turn.

    Nothing moves for the first `wait` milliseconds, so that a room can take the position in.
    """
    attempts = _joined(scene, attempts)[-MAX_FRAMES:]
    kit = presenter.kit
    captions = _captions(presenter, scene, attempts)
    frames = []
    events: tuple[Event, ...] = ()
    if wait and attempts:
        still = svg(*kit.draw(replace(scene, state=attempts[0].before, events=(), live=False, aids=False)))
        frames.append(lines(f'<template data-caption="" data-hold="{wait}">', still, "</template>"))
    for attempt, caption, earlier in zip(attempts[:-1], captions, ["", *captions]):
        events += attempt.events
        passing = replace(scene, state=attempt.after, events=events, attempt=attempt, live=False, aids=False)
        hold = PAUSE + (PER_LETTER * len(caption) if caption != earlier else 0)
        luck = " data-luck" if kit.pressed_chance and scene.game.odds(attempt.before) else ""
        opening = f'<template data-caption="{text(caption)}" data-hold="{hold}"{luck}>'
        frames.append(lines(opening, svg(*kit.draw(passing)), "</template>"))
    box, drawing = kit.draw(replace(scene, attempt=attempts[-1] if attempts else None))
    left, top, width, height = map(float, box.replace(",", " ").split())

    def placed(target: Target) -> str:
        where = f"left:{(target.x - left) / width:.1%};top:{(target.y - top) / height:.1%}"
        look = f'class="gl-target" style="{where}" data-radius="{target.radius / width:.3f}"'
        if not target.move:
            return f'<span {look} data-says="{text(target.label)}"></span>'
        action = escape(presenter.action(target.move))
        return f'<button type="button" {look} data-act="{action}" aria-label="{text(target.label)}"></button>'

    return lines(
        f'<div class="gl-board"><div class="gl-fit" style="aspect-ratio:{width:g}/{height:g}"',
        f' data-caption="{text(captions[-1] if frames else "")}">',
        svg(box, drawing, kit.describe(scene)),
        *frames,
        *map(placed, kit.targets(scene) if scene.live else ()),
        "</div></div>",
    )


def _joined(scene: Scene[Any], attempts: Sequence[Attempt]) -> list[Attempt]:
    """Six cards dealt to one player show as one move."""
    joined: list[Attempt] = []
    for attempt in attempts:
        if joined and scene.game.odds(attempt.before) and joined[-1].events[:1] == attempt.events[:1]:
            joined[-1] = replace(joined[-1], after=attempt.after, events=joined[-1].events + attempt.events)
        else:
            joined.append(attempt)
    return joined


def _captions(presenter: Presenter, scene: Scene[Any], attempts: Sequence[Attempt]) -> list[str]:
    """Where nobody presses for luck, a draw keeps the words of the move that called for it."""
    captions: list[str] = []
    for attempt, previous in zip(attempts, [None, *attempts]):
        follows = previous and scene.game.seat(previous.before) == scene.game.seat(attempt.before)
        routine = not presenter.kit.pressed_chance and scene.game.odds(attempt.before)
        captions.append(
            captions[-1] if follows and routine else one_sentence(presenter, attempt.events, scene.names)
        )
    return captions


def buttons(
    presenter: Presenter,
    scene: Scene[Any],
    chance: bool = True,
    point_out: bool = False,
    places: Sequence[str] = (),
) -> str:
    """For the moves that have no piece in the picture. `point_out` lights up one that is the only move.

    `places` are the moves as they stood before: a card that has gone leaves a gap, and the others stay put.
    """
    kit = presenter.kit
    game = scene.game
    state = scene.state
    on_the_board = {presenter.action(target.move) for target in kit.targets(scene)}
    found = []
    tries = list(kit.tries(game, state))
    for move in places or tuple(tries):
        icon = kit.icon(state, move)
        if move not in tries:
            found.append('<span class="gl-gap"></span>' if icon else "")
            continue
        tries.remove(move)
        if presenter.action(move) not in on_the_board and (chance or move is not CHANCE):
            due = game.odds(state) if move is CHANCE else point_out and [*game.moves(state)] == [move]
            style = "gl-piece" if icon else "gl-main" if due else ""
            found.append(button(presenter.action(move), presenter.caption(state, move), style, icon=icon))
    return lines('<div class="gl-row">', *found, "</div>")


def any_buttons(presenter: Presenter, scene: Scene[Any]) -> str:
    """For whoever chooses the luck too: a die gets a button for each face."""
    odds = scene.game.odds(scene.state)
    if not (presenter.kit.pressed_chance and 0 < len(odds) <= MOST_FACES):
        return buttons(presenter, scene)
    faces = ((move, presenter.kit.icon(scene.state, move)) for move in odds)
    return row(
        *(
            button(move, presenter.caption(scene.state, move), icon and "gl-token", icon=icon)
            for move, icon in faces
        )
    )


def still(svg: str) -> str:
    return lines('<div class="gl-board">', svg, "</div>")
