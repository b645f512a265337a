"""A player's row: name and score, the cards in front of them, and their pile."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from gamelib.engine.french import counted
from gamelib.panels.kit import Scene
from gamelib.panels.markup import label, lines
from gamelib.panels.motion import Pose

from .action import CHEERED, CLEARED, LANDS, CardMotion
from .cards import BOLD, INK, LEFT, at, back, face
from .deck import STARS, Cards
from .rules import HAND as FULL_HAND
from .state import State, View

ROW = 64
TOP = 3
# Where the first and last cards on the table go, and the pile.
FIRST = 96
LAST = 268
PILE = 313
HAND = (45, 30)
FRAME = '<rect x="-1" y="-1" width="42" height="56" rx="6" fill="none" stroke="#1b8a45" stroke-width="3"/>'
VEIL = '<rect width="40" height="54" rx="5" fill="#fff" opacity=".55"/>'


class Placed(NamedTuple):
    card: str
    fate: str = ""  # Nothing while it is on the table; or "gagné", "écarté", "compté".
    copies: int = 1


def _tag(word: str, colour: str) -> str:
    band = f'<rect x="-2" y="42" width="44" height="14" rx="4" fill="{colour}"/>'
    return band + label(20, 53, word, 12, 'fill="#fff"' + BOLD)


def _drawn(placed: Placed, tagged: bool) -> str:
    if placed.copies > 1:  # On the left, which the next card never covers.
        badge = f'<circle cx="11" cy="43" r="12" fill="{INK}"/>'
        return lines(face(placed.card), badge + label(11, 48, f"×{placed.copies}", 14, 'fill="#fff"' + BOLD))
    mark, colour = {"gagné": (FRAME, "#17743a"), "écarté": (VEIL, "#b3261e")}.get(placed.fate, ("", ""))
    return lines(face(placed.card), mark + (_tag(placed.fate, colour) if mark and tagged else ""))


def places(cards: list[Placed], beside_a_pile: bool = True) -> list[float]:
    """From the left. Where room is short, copies of one card overlap first."""
    copies = [card == following for card, following in pairwise(cards)]
    room = (LAST if beside_a_pile else PILE) - FIRST
    whole = 43 * copies.count(False)
    tight = min(43, max(11, (room - whole) / max(copies.count(True), 1)))
    steps = [tight if copy else 43 for copy in copies]
    squeeze = min(1, room / (sum(steps) or 1))
    return [FIRST + sum(steps[:n]) * squeeze for n in range(len(cards))]


def _marked(scene: Scene[State], mark: str, seat: int) -> Cards:
    return tuple(card for owner, cards in scene.marks(mark) if owner == seat for card in cards)


def _shown(scene: Scene[State], view: View, seat: int) -> list[Placed]:
    shown = [Placed(card) for card in view.tables[seat]]
    shown += [Placed(card, "écarté") for heaps in scene.marks("gone") for card in heaps[seat]]
    won = _marked(scene, "won", seat)
    if scene.marks("scored"):
        shown += [Placed(card, "compté", n) for card, n in Counter(_marked(scene, "scored", seat)).items()]
        won = ()
    elif scene.reveal and not won:
        won = scene.state.piles[seat]
    return shown + [Placed(card, "gagné") for card in won]


def _cards(scene: Scene[State], view: View, action: CardMotion, seat: int) -> list[str]:
    shown = _shown(scene, view, seat)
    clip = action.clip
    xs = places(shown, view.pile_sizes[seat] > 0)
    won = [n for n, placed in enumerate(shown) if placed.fate == "gagné"]
    if won:
        xs = [x + (max(LAST - xs[-1], 0) if n in won else 0) for n, x in enumerate(xs)]  # Against the pile.
    # The last of each kind bears the tag, which would hide the word on a Star.
    order = sorted(range(len(shown)), key=lambda n: shown[n].card not in STARS)
    tagged = {shown[n].fate: n for n in order}.values()
    bodies = [_drawn(placed, n in tagged) for n, placed in enumerate(shown)]
    if not action.card:
        return [at(x, TOP, body) for x, body in zip(xs, bodies)]
    if action.clears:
        still = [at(x, TOP, clip.appears(body, CLEARED - 100)) for x, body in zip(xs, bodies)]
        return still + _clearing(scene, action, seat, list(zip(shown, xs)))
    new = view.tables[seat].index(action.card) if seat == action.seat else None
    return [
        at(x, TOP, clip.moves(body, *_from_the_hand(x), from_the_press=True) if n == new else body)
        for n, (x, body) in enumerate(zip(xs, bodies))
    ]


def _from_the_hand(x: float) -> list[Pose]:
    return [Pose(0, HAND[0] - x, 0, 1.3), Pose(LANDS)]


def _clearing(
    scene: Scene[State], action: CardMotion, seat: int, shown: list[tuple[Placed, float]]
) -> list[str]:
    """The cards as they lay when the last one came down, each on its way to what became of it."""
    laid = action.laid[seat]
    parts = []
    new = laid.index(action.card) if seat == action.seat else None
    for n, (card, x) in enumerate(zip(laid, places([Placed(card) for card in laid]))):
        found = next((one for one in shown if one[0].card == card and one[0].fate != "compté"), None)
        if found:
            shown.remove(found)
        if found and found[0].fate == "écarté":
            end = Pose(CLEARED, 400 - x, -40, opacity=0, angle=50)
        else:
            end = Pose(CLEARED, (found[1] if found else PILE) - x)
        start = _from_the_hand(x) if n == new else [Pose(0)]
        poses = [*start, Pose(CHEERED), end, end._replace(time=CLEARED + 60, opacity=0)]
        parts.append(at(x, TOP, action.clip.passes(face(card), *poses, from_the_press=n == new)))
    return parts


def _about(scene: Scene[State], state: State, seat: int) -> str:
    view = scene.game.view(state, None)
    name = scene.name(seat)
    playing = seat == scene.game.seat(state) and not state.over and not state.dealing
    facts = [] if scene.editing and not any(view.scores) else [counted(view.scores[seat], "point")]
    # An example's hands may be cut short, and a room that was told to hold six would wonder.
    shortened = view.stock_size and not state.dealing and min(view.hand_sizes) < FULL_HAND - 1
    facts += (
        [] if scene.editing or shortened or not any(view.hand_sizes) else [f"{view.hand_sizes[seat]} en main"]
    )
    facts += ["va jouer"] if scene.editing and playing else []
    opens = state.dealing and any(view.scores) and not any(view.hand_sizes) and seat == state.turn
    facts += ["va ouvrir"] if opens else []
    edge = f'fill="#fff" stroke="{INK}" stroke-width="2.5"' if playing else 'fill="#fff" stroke="#d9d0ba"'
    return (
        f'<rect x="3" width="354" height="{ROW - 4}" rx="8" {edge}/>'
        + (f'<path d="M3 8l7 6l-7 6Z" fill="{INK}"/>' if playing else "")
        + label(12, 19, name if len(name) < 11 else name[:9] + "…", 15, LEFT + BOLD)
        + "".join(label(12, 36 + 16 * n, fact, 14, LEFT) for n, fact in enumerate(facts))
    )


def _pile(state: State, seat: int) -> str:
    size = len(state.piles[seat])
    return at(PILE, TOP, back(size) + _tag("pile", INK)) if size else ""


def row(scene: Scene[State], view: View, action: CardMotion, seat: int) -> tuple[str, str]:
    """Its ground, and its cards, which must pass over every row's ground."""
    before = action.before
    after = scene.state
    ground = action.becomes(_about(scene, before, seat), _about(scene, after, seat))
    pile = action.becomes(_pile(before, seat), _pile(after, seat))
    return ground, lines(pile, *_cards(scene, view, action, seat))
