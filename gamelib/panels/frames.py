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
MOST_ROLLS = 21  # Those of two dice.
NOT_OFFERED = "Ce n'est pas là. Touche un des endroits marqués d'une lettre."
NOTHING_THERE = "Il n'y a rien à jouer ici."
# Milliseconds, to read a caption once its frame is still.
PAUSE = 250
PER_LETTER = 16
A_FIRST_LOOK = 400  # Before an example moves.


def time_to_read(caption: str) -> int:
    return PAUSE + PER_LETTER * len(caption)


def picture(presenter: Presenter, scene: Scene[Any], attempts: Sequence[Attempt] = (), wait: int = 0) -> str:
    """The last attempt moves in the picture itself. Those before it come as templates, to be shown in turn.

    Nothing moves for the first `wait` milliseconds, so that a room can take the position in.
    """
    attempts = [part for attempt in _joined(scene, attempts) for part in _parted(attempt)][-MAX_FRAMES:]
    kit = presenter.kit
    captions = _captions(presenter, scene, attempts)
    frames = []
    events: tuple[Event, ...] = ()
    if wait and attempts:
        still = svg(
            *kit.draw(replace(scene, state=attempts[0].before, events=(), live=False, aids=False, pointed={}))
        )
        frames.append(lines(f'<template data-caption="" data-hold="{wait}">', still, "</template>"))
    for attempt, caption, earlier in zip(attempts[:-1], captions, ["", *captions]):
        events += attempt.events
        passing = replace(scene, state=attempt.after, events=events, attempt=attempt, live=False, pointed={})
        hold = time_to_read(caption if caption != earlier else "")
        surprise = _surprise(presenter, scene, attempt)
        opening = f'<template data-caption="{text(caption)}" data-hold="{hold}"{surprise}>'
        frames.append(lines(opening, svg(*kit.draw(passing)), "</template>"))
    box, drawing = kit.draw(replace(scene, attempt=attempts[-1] if attempts else None))
    left, top, width, height = map(float, box.replace(",", " ").split())

    targets = kit.targets(scene) if scene.live else ()
    first = _to_play(scene, targets)

    def placed(target: Target) -> str:
        where = f"left:{(target.x - left) / width:.1%};top:{(target.y - top) / height:.1%}"
        across = 2 * target.radius
        size = f"width:{across / width:.1%};height:{(target.height or across) / height:.1%}"
        shape = f"--gl-angle:{target.angle:.0f}deg" if target.height else "border-radius:50%"
        area = f'<span class="gl-area" style="{where};{size};{shape}"'
        if not target.move:
            return f'{area} data-says="{text(target.label)}"></span>'
        action = f'data-act="{escape(presenter.action(target.move))}" aria-label="{text(target.label)}"'
        tab = 0 if target is first else -1  # One Tab reaches the table, and arrows do the rest.
        return f'{area}><button type="button" class="gl-target" {action} tabindex="{tab}"></button></span>'

    elsewhere = ""
    if targets and not scene.editing:
        elsewhere = NOT_OFFERED if scene.offered else f"{NOTHING_THERE} {kit.invite(scene.game, scene.state)}"
    return lines(
        f'<div class="gl-board"><div class="gl-fit" style="aspect-ratio:{width:g}/{height:g}"',
        f' data-elsewhere="{text(elsewhere.strip())}"{" data-asks" if scene.offered else ""}',
        f' data-caption="{text(captions[-1] if frames else "")}"',
        f"{_surprise(presenter, scene, attempts[-1]) if frames else ''}>",
        svg(box, drawing, kit.describe(scene)),
        *frames,
        *map(placed, targets),
        "</div></div>",
    )


def _surprise(presenter: Presenter, scene: Scene[Any], attempt: Attempt) -> str:
    """A roll, or a win, is not told before it is seen."""
    rolled = presenter.kit.pressed_chance and attempt.move in scene.game.odds(attempt.before)
    return " data-surprise" if rolled or scene.game.ranks(attempt.after) else ""


def _to_play(scene: Scene[Any], targets: Sequence[Target]) -> Target | None:
    """Where the keyboard starts. It gives no answer away: any piece of the right kind will do."""
    luck_is_due = bool(scene.game.odds(scene.state))
    buttons = [target for target in targets if target.move]
    return min(buttons, key=lambda target: (target.move is CHANCE) != luck_is_due, default=None)


def _parted(attempt: Attempt) -> list[Attempt]:
    """An event's fact `moment` is the position just before it: the picture pauses there."""
    parts = [attempt]
    for event in attempt.events[1:]:
        if "moment" in event.facts:
            last = parts.pop()
            cut = last.events.index(event)
            moment = event.facts["moment"]
            parts += [
                replace(last, after=moment, events=last.events[:cut]),
                replace(last, before=moment, move="", events=last.events[cut:]),
            ]
    return parts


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
        routine = not presenter.kit.pressed_chance and attempt.move in scene.game.odds(attempt.before)
        captions.append(
            captions[-1] if follows and routine else one_sentence(presenter, attempt.events, scene.names)
        )
    return captions


def buttons(presenter: Presenter, scene: Scene[Any], point_out: bool = False, tempting: bool = True) -> str:
    """For the moves that have no piece in the picture, and the `tempting` illegal ones.

    `point_out` lights up one that is the only move.
    """
    game = scene.game
    state = scene.state
    on_the_board = {presenter.action(target.move) for target in presenter.kit.targets(scene)}
    found = []
    for move in presenter.kit.tries(game, state):
        is_legal = bool(game.odds(state)) if move is CHANCE else move in game.moves(state)
        if presenter.action(move) not in on_the_board and (is_legal or tempting):
            due = is_legal if move is CHANCE else point_out and [*game.moves(state)] == [move]
            found.append(
                button(presenter.action(move), presenter.caption(state, move), "gl-main" if due else "")
            )
    return row(*found)


def luck_buttons(presenter: Presenter, scene: Scene[Any], chosen: str = "") -> list[str]:
    """For whoever says what came up: a die gets a button for each face."""
    odds = scene.game.odds(scene.state)
    if not presenter.kit.pressed_chance or len(odds) > MOST_ROLLS:
        return []
    icons = {move: presenter.kit.icon(scene.state, move) for move in odds}
    return [
        button(
            move,
            presenter.caption(scene.state, move),
            icon and "gl-token",
            icon=icon,
            on=move == chosen or None,
        )
        for move, icon in icons.items()
    ]


def any_buttons(presenter: Presenter, scene: Scene[Any]) -> str:
    """For whoever chooses the luck too."""
    faces = luck_buttons(presenter, scene)
    return row(*faces) if 0 < len(faces) <= MOST_FACES else buttons(presenter, scene)


def still(svg: str) -> str:
    return svg and lines('<div class="gl-board">', svg, "</div>")
