"""Trouble's board, drawn around the point (0, 0)."""

from math import atan2, cos, degrees, hypot, radians, sin

from gamelib.panels.kit import CHANCE, Scene
from gamelib.panels.markup import label, lines

from .rules import PASS, State
from .track import DEPARTS, LAP, LAST_SLOT, MAISON, PLACE

Point = tuple[float, float]
INK, TRACK = "#22303c", 131
STRONG = {"rouge": "#d62f2f", "bleu": "#1f62d0", "jaune": "#f5bd14", "vert": "#1b8a45"}
PALE = {"rouge": "#fbd9d5", "bleu": "#d6e5fb", "jaune": "#fdf0bf", "vert": "#d3efd9"}
# Each colour has a shape too, for colour-blind players and black-and-white copies.
SHAPE = {
    "rouge": "M0 6C-10-1-4-9 0-3C4-9 10-1 0 6Z",
    "bleu": "M-4.5-4.5h9v9h-9Z",
    "jaune": "M0-6.5L6 4.5H-6Z",
    "vert": "M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4Z",
}
CORNER = {"rouge": (-1, -1), "bleu": (1, -1), "jaune": (1, 1), "vert": (-1, 1)}
PIPS = {1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8]}


def polar(hole: float, radius: float) -> Point:
    angle = radians(225 + (hole - 1) * 360 / LAP)
    return radius * cos(angle), radius * sin(angle)


def spot(colour: str, step: int) -> Point:
    if step == MAISON:
        return CORNER[colour][0] * 155, CORNER[colour][1] * 152 + 4
    if step < LAP:
        return polar(DEPARTS[colour] + step, TRACK)
    return polar(DEPARTS[colour] - 1, 105 - 22 * (step - LAP))


def xy(point: Point) -> str:
    return f"{point[0]:.0f} {point[1]:.0f}"


def circle(point: Point, radius: float, attributes: str) -> str:
    return f'<circle cx="{point[0]:.0f}" cy="{point[1]:.0f}" r="{radius}" {attributes}/>'


def peg(colour: str, point: Point = (0, 0), scale: float = 1) -> str:
    return (
        f'<g transform="translate({xy(point)}) scale({scale})">'
        f'<circle r="13" fill="{STRONG[colour]}" stroke="{INK}" stroke-width="2"/>'
        f'<path d="{SHAPE[colour]}" fill="{INK if colour == "jaune" else "#fff"}"/></g>'
    )


def die(face: int, fill: str = "#fff") -> str:
    box = (
        f'<rect x="-17" y="-17" width="34" height="34" rx="7" fill="{fill}" stroke="{INK}" stroke-width="2"/>'
    )
    pips = "".join(
        circle((pip % 3 * 9 - 9, pip // 3 * 9 - 9), 3.3, f'fill="{INK}"') for pip in PIPS.get(face, [])
    )
    return box + (pips or label(0, 8, "?", 24, f'fill="{INK}" font-weight="bold"'))


def arrow(start: Point, end: Point, attributes: str, pull: float = 0.62) -> str:
    """A hop that bends towards the middle of the board, and stops at the rim of its hole."""
    bend = ((start[0] + end[0]) / 2 * pull, (start[1] + end[1]) / 2 * pull)
    dx, dy = end[0] - bend[0], end[1] - bend[1]
    length = hypot(dx, dy) or 1
    tip = (end[0] - dx / length * 15, end[1] - dy / length * 15)
    turned = f'transform="translate({xy(tip)}) rotate({degrees(atan2(dy, dx)):.0f})"'
    head = f'<path d="M-7-5L0 0L-7 5" stroke-dasharray="none" {turned}/>'
    return (
        f'<g class="gl-new" fill="none" {attributes}><path d="M{xy(start)}Q{xy(bend)} {xy(tip)}"/>{head}</g>'
    )


def touchable(action: str, point: Point, radius: int) -> str:
    return circle(point, radius, f'fill="none" pointer-events="all" data-act="{action}"')


def _ground() -> str:
    parts = [
        '<rect x="-195" y="-195" width="390" height="390" rx="20" fill="#fbf6ea"/>',
        f'<circle r="{TRACK}" fill="#fff" stroke="#e4dcc8" stroke-width="34"/>',
    ]
    for colour, depart in DEPARTS.items():
        lane = f"M{xy(spot(colour, LAP - 1))}L{xy(spot(colour, LAST_SLOT))}"
        parts.append(f'<path d="{lane}" stroke="{PALE[colour]}" stroke-width="28"/>')
        for step in range(LAP, LAST_SLOT + 1):
            x, y = spot(colour, step)
            parts.append(circle((x, y), 10, f'fill="#fff" stroke="{STRONG[colour]}" stroke-width="1.5"'))
            parts.append(label(x, y + 4, PLACE[colour][step], 10, f'fill="{INK}"'))
        tail, head = polar(depart + 1.6, 72), polar(depart + 3.6, 72)
        turned = f'transform="translate({xy(head)}) rotate({315 + (depart + 2.3) * 360 / LAP:.0f})"'
        way = f'<path d="M{xy(tail)}A72 72 0 0 1 {xy(head)}"/><path d="M-6-5L0 0L-6 5" {turned}/>'
        parts.append(f'<g fill="none" stroke="#c5bba2" stroke-width="3">{way}</g>')
    for hole in range(1, LAP + 1):
        x, y = polar(hole, 157)
        parts.append(circle(polar(hole, TRACK), 11, 'fill="#fff" stroke="#8d8570"'))
        parts.append(label(x, y + 4, hole, 12, f'fill="{INK}"'))
    for colour in DEPARTS:
        x, y = spot(colour, 0)
        parts.append(circle((x, y), 13, f'fill="{PALE[colour]}" stroke="{STRONG[colour]}" stroke-width="3"'))
        parts.append(label(x, y + 5, "D", 14, f'fill="{INK}" font-weight="bold"'))
    return "".join(parts)


GROUND = _ground()


def _maison(scene: Scene[State], seat: int) -> str:
    state, colour = scene.state, scene.state.colours[seat]
    (x, y), name = spot(colour, MAISON), scene.name(seat)
    playing = seat == state.turn and scene.game.ranks(state) is None
    edge = f'stroke="{INK}" stroke-width="4"' if playing else f'stroke="{STRONG[colour]}" stroke-width="1.5"'
    parts = [f'<path d="M{x - 30} {y - 24}l30-14l30 14v52h-60Z" fill="{PALE[colour]}" {edge}/>']
    for place in range(4):
        point = (x - 13 + place % 2 * 26, y - 11 + place // 2 * 25)
        at_home = place < state.pegs[seat].count(MAISON)
        parts.append(peg(colour, point, 0.85) if at_home else circle(point, 8, 'fill="#fff"'))
    side, top = CORNER[colour]
    style = f'fill="{INK}" text-anchor="{"end" if side > 0 else "start"}"'
    shown = name if len(name) < 12 else name[:10] + "…"
    if playing:
        shown, style = f"{shown} va jouer", f'{style} font-weight="bold"'
    return "".join([*parts, label(side * 118, top * 179 + 5, shown, 14, style)])


def _trail(colour: str, origin: int, target: int) -> str:
    steps = " ".join(xy(spot(colour, step)) for step in range(origin, target + 1))
    glow = (
        f'<polyline points="{steps}" fill="none" stroke="{STRONG[colour]}" stroke-width="24" opacity=".3"/>'
    )
    hop = arrow(
        spot(colour, origin),
        spot(colour, target),
        f'stroke="{INK}" stroke-width="2.5"',
        _pull(origin, target),
    )
    return glow + hop


def _pull(origin: int, target: int) -> float:
    return 1 if origin == MAISON or target >= LAP else 0.62


def _happened(scene: Scene[State]) -> tuple[list[str], list[str]]:
    """What goes under the pegs, and what goes over them."""
    under, over, colours = [], [], scene.state.colours
    for event in scene.events[-16:]:
        if "path" in event.facts:
            seat, origin, target = event.facts["path"]
            colour, end = colours[seat], spot(colours[seat], min(target, LAST_SLOT))
            if "reste" not in event.facts:
                under.append(_trail(colour, origin, target))
                continue
            style = 'stroke="#b3261e" stroke-width="2.5" stroke-dasharray="2 5"'
            under.append(arrow(spot(colour, origin), end, style, _pull(origin, target)))
            cross = f'd="M{xy(end)}m-10-10l20 20m0-20l-20 20"'
            over.append(
                f'<path {cross} stroke="#fff" stroke-width="8"/><path {cross} stroke="#b3261e" '
                'stroke-width="4"/>'
            )
        if "caught" in event.facts:
            seat, step = event.facts["caught"]
            hole, style = spot(colours[seat], step), f'stroke="{STRONG[colours[seat]]}" stroke-width="3"'
            home = spot(colours[seat], MAISON)
            under.append(arrow(hole, (home[0] * 0.9, home[1] * 0.9), f'{style} stroke-dasharray="7 6"', 0.5))
            over.append(peg(colours[seat], (hole[0] * 0.82, hole[1] * 0.82), 0.6))
    return under, over


def _landings(scene: Scene[State]) -> list[str]:
    marks, state = [], scene.state
    for move in scene.game.moves(state) if state.die else ():
        after = Scene(scene.game, *scene.game.play(state, move))
        for seat, origin, target in after.marks("path") if move != PASS else ():
            start, end = spot(state.colours[seat], origin), spot(state.colours[seat], target)
            style = f'stroke="{INK}" stroke-width="2" stroke-dasharray="3 4"'
            marks += [
                arrow(start, end, style, _pull(origin, target)),
                circle(end, 16, f'fill="none" {style}'),
            ]
    return marks


def _targets(scene: Scene[State]) -> list[str]:
    state = scene.state
    if scene.editing:
        holes = [touchable(f"case {hole}", polar(hole, TRACK + 6), 17) for hole in range(1, LAP + 1)]
        slots = [(colour, step) for colour in DEPARTS for step in range(LAP, LAST_SLOT + 1)]
        return holes + [touchable(f"case {PLACE[c][step]} {c}", spot(c, step), 11) for c, step in slots]
    colour, own = state.colour, sorted(set(state.own_pegs))
    # Wide targets first, then exact ones on top, so that neighbouring pegs do not steal a touch.
    rings = [(step, 42 if step == MAISON else radius) for radius in (30, 13) for step in own]
    return [
        touchable(CHANCE, (0, 0), 28),
        *(touchable(PLACE[colour][s], spot(colour, s), r) for s, r in rings),
    ]


def draw(scene: Scene[State]) -> tuple[str, str]:
    state = scene.state
    under, over = _happened(scene)
    waiting = scene.live and not state.die
    face = state.die or (0 if waiting else next(reversed(scene.marks("de")), 0))
    return "-195 -195 390 390", lines(
        GROUND,
        *(_maison(scene, seat) for seat in range(len(state.colours))),
        *under,
        *(_landings(scene) if scene.aids else ()),
        f'<circle r="26" fill="#dff1f7" stroke="#7aa7b8" stroke-width="2"/>{die(face)}',
        *(
            peg(colour, spot(colour, step), 1 if step < LAP else 0.85)
            for colour, pegs in zip(state.colours, state.pegs)
            for step in pegs
            if step != MAISON
        ),
        *over,
        *(_targets(scene) if scene.live else ()),
    )
