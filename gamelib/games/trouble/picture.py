"""A scene of Trouble: where the pegs stand, what just happened, and what can be touched."""

from gamelib.panels.kit import CHANCE, Scene, Target
from gamelib.panels.markup import label, lines

from . import pins
from .action import PegMotion
from .rules import PASS
from .shapes import CORNER, GROUND, INK, PALE, STRONG, arrow, bed, circle, peg, route, spot, xy
from .state import State
from .track import DEPART, LAP, LAST_SLOT, MAISON, PLACE

RECENT = 16  # Events whose traces show.
CUE = 'fill="none" stroke="#d9730d" stroke-width="4"'


def _house(scene: Scene[State], state: State, seat: int) -> str:
    colour = state.colours[seat]
    x, y = spot(colour, MAISON)
    name = scene.name(seat)
    side, top = CORNER[colour]
    edge = f'stroke="{STRONG[colour]}" stroke-width="1.5"'
    style = f'fill="{INK}" text-anchor="{"end" if side > 0 else "start"}"'
    shown = name if len(name) < 12 else name[:10] + "…"
    # A question may ask who is next: its picture must not seem to say.
    if seat == state.turn and scene.game.ranks(state) is None and not (scene.offered and state.rolloff):
        edge = f'stroke="{INK}" stroke-width="4"'
        style = f'{style} font-weight="bold"'
        shown = f"{shown} va jouer" if len(shown) < 8 and not scene.offered else shown
    holes = "".join(circle(bed(colour, place), 8, 'fill="#fff"') for place in range(4))
    walls = f'<path d="M{x - 30} {y - 24}l30-14l30 14v52h-60Z" fill="{PALE[colour]}" {edge}/>'
    return walls + holes + label(side * 118, top * 180 + 6, shown, 17, style)


def _trail(colour: str, origin: int, target: int) -> str:
    way = route(colour, origin, target)
    style = f'fill="none" stroke="{STRONG[colour]}" stroke-width="24" opacity=".3"'
    glow = f'<polyline points="{" ".join(map(xy, way))}" {style}/>'
    return glow + arrow(way, f'stroke="{INK}" stroke-width="2.5"')


def _stopped(colour: str, origin: int, obstacle: int) -> tuple[str, str]:
    """The way that it tried, and a cross where it was stopped: for the Maison, at the door."""
    way = route(colour, origin, max(obstacle, DEPART))
    style = 'stroke="#b3261e" stroke-width="2.5" stroke-dasharray="2 5"'
    cross = f'd="M{xy(way[-1])}m-9-9l18 18m0-18l-18 18"'
    marked = (
        f'<path {cross} stroke="#fff" stroke-width="7"/><path {cross} stroke="#b3261e" stroke-width="3.5"/>'
    )
    return arrow(way, style) if len(way) > 1 else "", marked


def _traces(scene: Scene[State], action: PegMotion) -> tuple[list[str], list[str]]:
    """What goes under the pegs, and what goes over them. Those of the move in motion wait for it."""
    under = []
    over = []
    colours = scene.state.colours
    clip = action.clip
    for event in scene.events[-RECENT:]:
        below = ""
        above = ""
        if "path" in event.facts:
            seat, origin, target = event.facts["path"]
            if "obstacle" in event.facts:
                # The referee marks the peg that may not move: the one in its way may well be free to.
                below, above = _stopped(
                    colours[seat], origin, origin if scene.editing else event.facts["obstacle"]
                )
            else:
                below = _trail(colours[seat], origin, target)
        if "caught" in event.facts:
            seat, step = event.facts["caught"]
            hole = spot(colours[seat], step)
            style = f'stroke="{STRONG[colours[seat]]}" stroke-width="3"'
            home = spot(colours[seat], MAISON)
            below = arrow([hole, (home[0] * 0.88, home[1] * 0.88)], f'{style} stroke-dasharray="7 6"')
        if scene.attempt and event in scene.attempt.events:
            below = clip.appears(below, action.lands)
            above = clip.appears(above, action.lands)
        under.append(below)
        over.append(above)
    return under, over


def _landings(scene: Scene[State]) -> str:
    marks = []
    state = scene.state
    for move in scene.game.moves(state) if state.die else ():
        after = Scene(scene.game, *scene.game.play(state, move))
        for seat, origin, target in after.marks("path") if move != PASS else ():
            start = spot(state.colours[seat], origin)
            end = spot(state.colours[seat], target)
            style = f'stroke="{INK}" stroke-width="2" stroke-dasharray="3 4"'
            marks += [
                arrow(route(state.colours[seat], origin, target), style),
                circle(end, 16, f'fill="none" {style}'),
            ]
            if scene.live and not scene.editing:
                marks.append(circle(start, 37 if origin == MAISON else 18, CUE))
    return lines(*marks)


def _pegs(state: State, action: PegMotion) -> list[str]:
    """Those that move come last, so that they pass over the others."""
    drawn = []
    for seat, (colour, pegs) in enumerate(zip(state.colours, state.pegs)):
        for number, step in enumerate(pegs):  # Those in the Maison are first.
            point = bed(colour, number) if step == MAISON else spot(colour, step)
            body = peg(colour, scale=1 if 0 <= step < LAP else 0.85)
            last_in = step != MAISON or number == pegs.count(MAISON) - 1
            moving = action.carrying(body, seat, step, point) if last_in else body
            drawn.append((moving != body, f'<g transform="translate({xy(point)})">{moving}</g>'))
    return [body for _, body in sorted(drawn, key=lambda piece: piece[0])]


def draw(scene: Scene[State]) -> tuple[str, str]:
    state = scene.state
    action = PegMotion(scene)
    clip = action.clip
    before = scene.attempt.before if scene.attempt else state
    under, over = _traces(scene, action)
    waiting = scene.live and not (state.die or scene.offered)
    face = state.die or (0 if waiting else next(reversed(scene.marks("de")), 0))
    return "-195 -195 390 390", lines(
        GROUND,
        *(
            clip.becomes(_house(scene, before, seat), _house(scene, state, seat), action.ends)
            for seat in range(len(state.colours))
        ),
        *under,
        clip.appears(_landings(scene), action.ends) if scene.aids else "",
        '<circle r="26" fill="#dff1f7" stroke="#7aa7b8" stroke-width="2"/>',
        clip.appears(circle((0, 0), 27, CUE), action.ends) if waiting and not scene.editing else "",
        action.die(face),
        *_pegs(state, action),
        *over,
        pins.draw(scene),
    )


def targets(scene: Scene[State]) -> list[Target]:
    state = scene.state
    if scene.offered:
        return pins.targets(scene)
    if scene.editing:
        holes = [Target(*spot("rouge", n), 12, f"Case {n + 1}", f"case {n + 1}") for n in range(LAP)]
        return holes + [
            Target(
                *spot(colour, step),
                11,
                f"{PLACE[colour][step]} {colour}",
                f"case {PLACE[colour][step]} {colour}",
            )
            for colour in STRONG
            for step in range(LAP, LAST_SLOT + 1)
        ]
    found = [Target(0, 0, 26, "Lancer le dé", CHANCE)]
    for seat, (colour, pegs) in enumerate(zip(state.colours, state.pegs)):
        for step in dict.fromkeys(pegs):
            place = PLACE[colour][step]
            radius = 34 if step == MAISON else 13
            if seat == state.turn:
                said = (
                    "Sortir un piquet de la Maison"
                    if step == MAISON
                    else f"Jouer le piquet de la case {place}"
                )
            else:
                place = ""
                said = f"Ce piquet est à {scene.name(seat)}. C'est à {scene.name(state.turn)} de jouer."
            found.append(Target(*spot(colour, step), radius, said, place))
    return found
