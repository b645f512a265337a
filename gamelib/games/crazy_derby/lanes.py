"""The race, as a lane per animal."""

from typing import cast

from gamelib.engine.french import capital
from gamelib.panels.kit import Scene
from gamelib.panels.markup import label, lines
from gamelib.panels.motion import Pose

from .action import CHEERED, CLEARED, LANDS, RAN, CardMotion
from .cards import BOLD, INK, LEFT, TINT, animal, at
from .deck import ANIMAL, LOSERS, VALUE, Heaps
from .rules import Rules
from .state import State

LANE = 27
CELL = 24
START = 86
HEIGHT = LANE * len(VALUE) + 8


def lanes(scene: Scene[State], action: CardMotion) -> list[str]:
    return [at(0, 5 + n * LANE, _lane(scene, action, name)) for n, name in enumerate(VALUE)]


def _ground(name: str) -> str:
    value = VALUE[name]
    cells = "".join(f"M{START + CELL * step} 2v21" for step in range(1, value + 1))
    finish = START + CELL * value
    side = CELL / 4
    squares = "".join(
        f"M{finish + n % 4 * side:.1f} {n // 4 * side}h{side}v{side}h-{side}Z"
        for n in (0, 2, 5, 7, 8, 10, 13, 15)
    )
    return (
        f'<rect x="{START}" width="{CELL * (value + 1)}" height="{CELL}" rx="3" fill="{TINT[name]}"/>'
        f'<path d="{cells}" stroke="#8d8570"/><path d="{squares}" fill="{INK}" opacity=".3"/>'
        + label(6, 18, capital(name), 14, LEFT)
        + label(START - 8, 18, value, 16, f'fill="{INK}"' + BOLD)
    )


def _lane(scene: Scene[State], action: CardMotion, name: str) -> str:
    value = VALUE[name]
    state = scene.state

    def steps(tables: Heaps) -> int:
        return min(cast(Rules, scene.game).progress(tables, name), value)

    def caption(place: int, racing: State) -> str:
        if place == value:
            words = "arrivée !"
        elif racing.dealing or racing.over:
            return ""
        else:
            words = "éliminé" if name in racing.eliminated else f"encore {value - place}"
        return label(START + CELL * (value + 1) + 5, 18, words, 14, LEFT + BOLD if place else LEFT)

    winners = [event.facts["carte"] for event in scene.events if event.rule.id == "D5"]
    arrived = name in winners and not steps(state.tables)
    was = steps(action.before.tables)
    place = value if arrived else steps(state.tables)
    if not action.card:
        was = place
        poses = []
    elif ANIMAL[action.card] == name and action.card not in LOSERS:
        poses = _run(was - place, arrived)
    else:
        tripped = 90 if ANIMAL[action.card] == name else 0
        poses = _walk_back((was - place) * CELL, tripped) if was != place else []
    runner = action.clip.moves(at(-13, -13, animal(name), scale=0.66), *poses)
    words = caption(was, action.before if action.card else state), caption(place, state)
    return lines(
        _ground(name),
        action.clip.becomes(*words, RAN if place > was else CLEARED),
        at(START + CELL * place + 13, 12, runner),
    )


def _run(behind: int, arrives: bool) -> list[Pose]:
    """A leap for each step that it is `behind` its new place, and two more for joy."""
    poses = [Pose(LANDS, behind * CELL)]
    leap = (RAN - LANDS) / max(-behind, 1)
    for step in range(behind, 0):
        time = poses[-1].time
        poses += [Pose(time + leap / 2, (step + 0.5) * CELL, -7, 1.35), Pose(time + leap, (step + 1) * CELL)]
    for number in range(1, 5) if arrives else ():
        time = RAN + (CHEERED - RAN) * number / 4
        poses.append(Pose(time, y=-5, scale=1.9) if number % 2 else Pose(time))
    return poses


def _walk_back(ahead: float, tripped: int) -> list[Pose]:
    return [
        Pose(LANDS, ahead),
        Pose(RAN, ahead, angle=tripped),
        Pose(CHEERED, ahead, angle=tripped),
        Pose(CLEARED),
    ]
