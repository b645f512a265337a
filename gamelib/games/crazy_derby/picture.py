"""Crazy Derby's table: the lanes and the stock, then a row per player. It draws from a seat's view."""

from dataclasses import replace

from gamelib.engine.french import capital
from gamelib.panels.kit import CHANCE, Scene, Target
from gamelib.panels.markup import label, lines
from gamelib.panels.motion import Pose

from . import lanes, seats
from .action import DRAWN, CardMotion
from .cards import BOLD, EMPTY, INK, LEFT, at, back, card_name, face
from .deck import ANIMAL, DRAWS, PLAIN_CARDS, by_value
from .rules import PEEK
from .state import State, View

WIDTH = 360
STOCK = (310, 5)
ABOVE_THE_ROWS = 82
CUE = '<rect x="-3" y="-3" width="46" height="60" rx="8" fill="none" stroke="#d9730d" stroke-width="4"/>'


def _top(seat: int) -> int:
    return lanes.HEIGHT + seats.ROW * seat


def _deck() -> tuple[int, list[str]]:
    parts = []
    for column, (name, copies) in enumerate(PLAIN_CARDS.items()):
        parts.append(label(40 + column * 70, 22, capital(name), 14, f'fill="{INK}"' + BOLD))
        for line, (kind, count) in enumerate([("", copies), ("-star", 1), ("-loser", 1)]):
            parts.append(at(16 + column * 70, 30 + line * 88, face(name + kind), scale=1.2))
            parts.append(label(40 + column * 70, 111 + line * 88, f"× {count}", 15, f'fill="{INK}"'))
    return 296, parts


def _stock(scene: Scene[State], state: State) -> str:
    if scene.editing and scene.seat is not None and state.hands[scene.seat]:
        return face(state.hands[scene.seat][0]) + label(20, 68, "à poser", 14, f'fill="{INK}"')
    size = len(state.stock)
    if state.over or (state.dealing and scene.marks("scored") and not any(state.hands)):
        words = ("Fin de", "la partie" if state.over else "la manche")
        return "".join(
            label(6, 20 + 18 * n, word, 14, f'fill="{INK}"' + BOLD) for n, word in enumerate(words)
        )
    heap = (
        back("" if scene.editing and size > 1 else size)
        if size
        else EMPTY + label(20, 32, "vide", 14, f'fill="{INK}"')
    )
    return heap + label(20, 69, "pioche", 14, f'fill="{INK}"')


def _flights(scene: Scene[State], action: CardMotion) -> list[str]:
    """The cards that leave the stock, or that try to go where they may not."""
    attempt = action.attempt
    if not attempt:
        return []
    hand = seats.HAND[0], _top(action.seat) + seats.TOP
    if attempt.refused and attempt.move == PEEK:
        owners = [seat for seat, pile in enumerate(scene.state.piles) if pile]
        pile = seats.PILE, _top(action.seat if action.seat in owners or not owners else owners[0]) + seats.TOP
        return [action.rebounds(back(), pile, (pile[0] - 60, pile[1] - 20))]
    if attempt.refused and attempt.move in ANIMAL:
        return [action.rebounds(face(attempt.move), hand, (seats.LAST, hand[1]))]
    if attempt.refused:
        return [action.rebounds(back(), STOCK, hand)] if scene.state.stock else []
    x = hand[0] - STOCK[0]
    y = hand[1] - STOCK[1]
    flights = []
    for n in range(len(attempt.before.stock) - len(attempt.after.stock) if attempt.move in DRAWS else 0):
        poses = (
            Pose(n * 70, opacity=0),
            Pose(n * 70 + 1),
            Pose(n * 70 + DRAWN, x, y),
            Pose(n * 70 + DRAWN + 90, x, y, 0.6, 0),
        )
        flights.append(at(*STOCK, action.clip.passes(back(), *poses)))
    return flights


def _table(scene: Scene[State], view: View) -> tuple[int, list[str]]:
    state = scene.state
    action = CardMotion(scene)
    rows = [seats.row(scene, view, action, seat) for seat in range(len(view.tables))]
    due = scene.live and scene.game.odds(state) and not scene.editing
    stock = action.becomes(_stock(scene, action.before), _stock(scene, state))
    parts = [
        *lanes.lanes(scene, action),
        at(*STOCK, stock, action.clip.appears(CUE, action.ends) if due else ""),
        *(at(0, _top(seat), row[layer]) for layer in (0, 1) for seat, row in enumerate(rows)),
        *_flights(scene, action),
    ]
    y = _top(len(rows))
    if view.seat is not None and len(view.hand) > (1 if scene.editing else 0) and not scene.staged:
        parts += _hand(scene, view.seat, view, y, 43)
        y += seats.ROW - 2
    return y, parts


def _hand(scene: Scene[State], seat: int, view: View, y: int, step: float) -> list[str]:
    return [
        label(12, y + 24, "Main de", 14, LEFT),
        label(12, y + 42, scene.name(seat)[:10], 14, LEFT),
        *(at(seats.FIRST + step * n, y + 2, face(card)) for n, card in enumerate(by_value(view.hand))),
    ]


def _bare_table(scene: Scene[State], view: View) -> tuple[int, list[str]]:
    """For a question: as a real table, it has no lanes to do the counting."""
    parts = [at(*STOCK, _stock(scene, scene.state))]
    action = CardMotion(scene)
    if view.seat is not None and view.hand:
        parts += _hand(scene, view.seat, view, 3, min(43, 200 / len(view.hand)))
    for seat in range(len(view.tables)):
        parts.append(at(0, ABOVE_THE_ROWS + seats.ROW * seat, *seats.row(scene, view, action, seat)))
    return ABOVE_THE_ROWS + seats.ROW * len(view.tables), parts


def shows_deck(scene: Scene[State]) -> bool:
    state = scene.state
    return state.dealing and not (any(state.hands) or any(state.scores) or scene.events or scene.staged)


def _last_card(scene: Scene[State]) -> Scene[State]:
    """With the marks of the last card laid only: what earlier ones did has been seen to leave the table."""
    laid = [n for n, event in enumerate(scene.events) if event.phrase == "D4.pose"]
    return replace(scene, events=scene.events[max(laid, default=0) :])


def draw(scene: Scene[State]) -> tuple[str, str]:
    view = scene.game.view(scene.state, scene.seat)
    on_stage = scene.staged or scene.attempt
    if shows_deck(scene):
        height, parts = _deck()
    elif scene.offered:
        height, parts = _bare_table(scene, view)
    else:
        height, parts = _table(_last_card(scene) if on_stage else scene, view)
    return f"0 0 {WIDTH} {height}", lines(
        f'<rect width="{WIDTH}" height="{height}" rx="14" fill="#fbf6ea"/>', *parts
    )


def targets(scene: Scene[State]) -> list[Target]:
    if scene.offered:
        return []
    view = scene.game.view(scene.state, None)
    found = []
    if not scene.editing:
        found.append(Target(STOCK[0] + 20, STOCK[1] + 27, 30, "Piocher", CHANCE))
    for seat, table in enumerate(view.tables):
        y = _top(seat) + 30
        name = scene.name(seat)
        laid = [seats.Placed(card) for card in table]
        for card, x in zip(table, seats.places(laid, view.pile_sizes[seat] > 0)):
            if scene.editing:
                found.append(
                    Target(x + 20, y, 20, f"Retirer : {card_name(card)}, {name}", f"ôter {card} {seat + 1}")
                )
            else:
                found.append(Target(x + 20, y, 20, f"Cette carte est déjà posée, devant {name}."))
        if scene.editing:
            found.append(Target(45, y, 30, f"C'est {name} qui pose", f"trait {seat + 1}"))
        elif view.pile_sizes[seat]:
            found.append(Target(seats.PILE + 20, y, 27, f"Regarder la pile de {name}", PEEK))
    return found
