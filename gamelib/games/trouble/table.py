"""Trouble's toy board: its holes, its pegs and the dome over its die."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import cos, radians, sin

from gamelib.panels.drawing import CREAM, INK, NAVY, Point
from gamelib.panels.kit import CHANCE, Scene
from gamelib.panels.markup import label
from gamelib.table import Die, Piece, Place, Table, art

from .state import State
from .track import DEPARTS, LAP, MAISON, PLACE, WAY, way

MIDDLE = 195
TRACK = 155  # Its radius.
SLOTS = (123, 99, 75, 51)
HOUSES = 218  # How far out they are, at the corners.
SEAT = {colour: seat for seat, colour in enumerate(DEPARTS)}  # Which gives a colour its paint and its emblem.
HOLE = '<circle r="10.5" fill="#aebccb"/><circle cy="1.3" r="9.2" fill="#fff"/>'
BOARD = (
    '<rect y="6" width="390" height="384" rx="30" fill="#d9c79a"/>'
    f'<rect x="1" y="1" width="388" height="383" rx="29" fill="{CREAM}" stroke="#d9c79a" stroke-width="2"/>'
    f'<circle cx="195" cy="198" r="{TRACK}" fill="none" stroke="#0003" stroke-width="36"/>'
    f'<circle cx="195" cy="195" r="{TRACK}" fill="none" stroke="{NAVY}" stroke-width="36"/>'
)
DOME_BASE = (
    f'<circle cy="2" r="38" opacity=".25"/><circle r="37" fill="{NAVY}"/><circle r="32" fill="#8ecbee"/>'
)
DOME = (
    '<circle r="32" fill="#dff3ff" fill-opacity=".16" stroke="#fff" stroke-width="1.5"/>'
    '<path d="M-26-8A27 27 0 0 1-8-26M24 13A27 27 0 0 1 16 22" fill="none" stroke="#fff" stroke-width="4"/>'
)


def polar(hole: float, radius: float) -> Point:
    angle = radians(225 + (hole - 1) * 360 / LAP)
    return MIDDLE + radius * cos(angle), MIDDLE + radius * sin(angle)


def _own_places(scene: Scene[State], colour: str) -> Iterator[tuple[str, Place]]:
    """A colour's Maison, Départ and Arrivée."""
    seat = SEAT[colour]
    depart = DEPARTS[colour]
    paint = art.COLOURS[seat]
    beds = "".join(art.at(x, y, HOLE, scale=0.8) for x in (-12, 12) for y in (-12, 12))
    house = f'<circle cy="2" r="33" fill="{art.SHADES[seat]}"/><circle r="33" fill="{paint}"/>'
    house += f'<circle r="28" fill="{art.TINTS[seat]}"/>{beds}'
    if colour not in scene.state.colours:
        house = f'<g opacity=".3">{house}</g>'
    yield f"M {colour}", Place(*polar(depart, HOUSES), 66, 0, house, "la Maison", gap=25, scale=0.78, room=4)
    ink = INK if colour == "jaune" else "#fff"
    arrow = art.at(0, 0, f'<path d="M-8-3h7v-5l10 8l-10 8v-5h-7Z" fill="{ink}"/>', angle=90 * seat - 45)
    sign = label(0, 6, "D", 17, f'fill="{ink}" {art.BOLD}') if scene.numbered else arrow
    start = f'<circle r="14.5" fill="{paint}" stroke="#fff" stroke-width="2.5"/>{sign}'
    yield str(depart), Place(*polar(depart, TRACK), 34, art=start, label=f"la case {depart}")
    emblem = (
        f'<path d="{art.EMBLEMS[seat]}" transform="translate(0 1) scale(.7)" fill="{paint}" opacity=".5"/>'
    )
    for number, radius in enumerate(SLOTS, 1):
        slot = art.at(0, 0, HOLE, scale=0.9) + (label(0, 5, f"A{number}", 11) if scene.numbered else emblem)
        name = f"A{number} {colour}"
        yield name, Place(*polar(depart - 1, radius), 24, art=slot, label=f"la place {name}", scale=0.82)


class Board(Table[State]):
    cheers = {"T9.prise": art.BANG, "T9.sortie": art.BANG, "T11.entre": art.STAR, "T13.gagne": art.CUP}  # noqa: RUF012
    place_names = r"(?i)\b(cases?|trous?) (\d|D\b)|\bA[1-4]\b|\b(est en|près du) \d"

    def ground(self, scene: Scene[State]) -> str:
        state = scene.state
        parts = [BOARD]
        asks_who = any(picture.startswith("piquet") for picture in scene.offered.values())
        for colour, depart in DEPARTS.items():
            ends = "M{:.0f} {:.0f}L{:.0f} {:.0f}".format(*polar(depart - 1, 131), *polar(depart - 1, 40))
            parts.append(f'<path d="{ends}" stroke="{art.COLOURS[SEAT[colour]]}" stroke-width="27"/>')
        for hole in range(1, LAP + 1) if scene.numbered else ():
            x, y = polar(hole, 126 if hole in DEPARTS.values() else 183)  # A Maison is in the way.
            parts.append(label(x, y + 5, hole, 14, f'fill="{INK}"'))
        for seat, colour in enumerate(state.colours):
            # A question may ask who is next: its picture must not seem to say.
            playing = seat == state.turn and scene.game.moves(state) and not asks_who
            x, y = polar(DEPARTS[colour], HOUSES)
            beside = MIDDLE + (x - MIDDLE) * 0.54, MIDDLE + (y - MIDDLE) * 1.13
            if scene.numbered:  # The numbers take the rim.
                beside = polar(DEPARTS[colour] + 1.6, 104)
            if scene.name(seat):
                parts.append(
                    art.at(*beside, art.name_plate(scene.name(seat), bool(playing), art.TINTS[SEAT[colour]]))
                )
            if seat in scene.robots:  # By the board's edge, where no peg goes.
                parts.append(
                    art.at(MIDDLE + (x - MIDDLE) * 1.13, MIDDLE + (y - MIDDLE) * 0.66, art.ROBOT, scale=0.75)
                )
        return "".join(parts)

    def places(self, scene: Scene[State]) -> Mapping[str, Place]:
        places = {
            str(hole): Place(*polar(hole, TRACK), 34, art=HOLE, label=f"la case {hole}")
            for hole in range(1, LAP + 1)
        }
        for colour in DEPARTS:
            places |= _own_places(scene, colour)
        return places | {"dé": Place(MIDDLE, MIDDLE, 76, art=DOME_BASE, gap=0)}

    def pieces(self, scene: Scene[State]) -> Iterable[Piece]:
        state = scene.state
        # Like the real one, it shows its last roll until it is pressed again.
        face = state.die or next(reversed(scene.marks("de")), 0)
        yield Die("dé", "dé", art.at(0, 0, art.die(face), angle=12), CHANCE)
        yield Piece("bulle", "dé", DOME, CHANCE)
        for seat, (colour, pegs) in enumerate(zip(state.colours, state.pegs)):
            for peg in pegs:
                (place,) = way(colour, peg, peg)
                move = PLACE[colour][peg] if seat == state.turn else ""
                said = f"Ce piquet est à {scene.name(seat)}. C'est à {scene.name(state.turn)} de jouer."
                if move:
                    said = (
                        "Sortir un piquet de la Maison"
                        if peg == MAISON
                        else f"Jouer le piquet de la case {move}"
                    )
                yield Piece(colour, place, art.pawn(SEAT[colour]), move, said)
        for seat in state.finished[:1]:
            yield Piece("coupe", f"M {state.colours[seat]}", art.at(14, 14, art.CUP, scale=1.4))

    def named(self, picture: str) -> Sequence[str]:
        """As questions store them: « case rouge A2 », and « couloir rouge » for the whole Arrivée."""
        match picture.split():
            case ["case", colour, place]:
                return [place if place.isdigit() else f"{place} {colour}"]
            case ["couloir", colour]:
                return WAY[colour][-len(SLOTS) :]
        return [picture]

    def portrait(self, scene: Scene[State], seat: int) -> str:
        return art.icon(art.pawn(SEAT[scene.state.colours[seat]]))

    def pictogram(self, picture: str) -> str:
        kind, _, detail = picture.partition(" ")
        if kind == "piquet":
            return art.icon(art.pawn(SEAT[detail]))
        return art.icon(art.die(int(detail))) if kind == "dé" else ""
