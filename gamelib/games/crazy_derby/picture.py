"""Crazy Derby's table: a lane per animal, then a row per player. It draws from a seat's view."""

from collections import Counter
from typing import cast

from gamelib.engine.french import capital, counted
from gamelib.panels.kit import Scene
from gamelib.panels.markup import label, lines

from .cards import INK, TINT, animal, at, back, face
from .deck import PLAIN_CARDS, VALUE
from .rules import PEEK, Rules, State, View

WIDTH, LANE, ROW = 360, 29, 76
LEFT, RIGHT, BOLD = (
    f'fill="{INK}" text-anchor="start"',
    f'fill="{INK}" text-anchor="end"',
    ' font-weight="bold"',
)
WON = '<rect x="-2" y="-2" width="44" height="58" rx="7" fill="none" stroke="#1b8a45" stroke-width="3"/>'
GONE = (
    '<rect width="40" height="54" rx="5" fill="#fff" opacity=".25"/>'
    '<path d="M2 2l36 44M38 2L2 46" stroke="#b3261e" stroke-width="1.5"/>'
)


def _tag(word: str, colour: str) -> str:
    band = f'<rect x="-2" y="45" width="44" height="12" rx="4" fill="{colour}"/>'
    return band + label(20, 55, word, 10, 'fill="#fff"' + BOLD)


def _lane(scene: Scene[State], view: View, name: str) -> str:
    value, progress = VALUE[name], cast(Rules, scene.game).progress(view.tables, name)
    arrived = not progress and any(e.rule.id == "D5" and e.facts["carte"] == name for e in scene.events)
    waiting = "éliminé" if name in scene.state.eliminated else f"encore {value - progress}"
    cells = "".join(f"M{82 + 26 * step} 2v23" for step in range(1, value + 1))
    finish = 82 + 26 * value
    squares = "".join(
        f"M{finish + n % 4 * 6.5:.1f} {n // 4 * 6.75}h6.5v6.75h-6.5Z" for n in (0, 2, 5, 7, 8, 10, 13, 15)
    )
    return lines(
        f'<rect x="82" width="{26 * (value + 1)}" height="27" rx="3" fill="{TINT[name]}"/>'
        f'<path d="{cells}" stroke="#8d8570"/><path d="{squares}" fill="{INK}" opacity=".3"/>'
        + label(8, 19, capital(name), 13, LEFT)
        + label(74, 19, value, 14, f'fill="{INK}"' + BOLD),
        at(82 + 26 * (value if arrived else min(progress, value)), 0, animal(name), scale=0.67),
        label(
            WIDTH - 6,
            19,
            "arrivée !" if arrived else waiting,
            13,
            RIGHT + BOLD if progress or arrived else RIGHT,
        ),
    )


def _spread(faces: list[str], room: int, y: int = 0) -> list[str]:
    step = min(46, (room - 40) / max(len(faces) - 1, 1))
    return [at(8 + n * step, y, drawn) for n, drawn in enumerate(faces)]


def _grouped(cards: tuple[str, ...], mark: str) -> list[str]:
    return [face(card) + _tag(f"{mark} ×{copies}", "#0b5c56") for card, copies in Counter(cards).items()]


def _player(scene: Scene[State], view: View, seat: int) -> str:
    state, faces = scene.state, [face(card) for card in view.tables[seat]]
    if scored := [cards for owner, cards in scene.marks("scored") if owner == seat]:
        faces += _grouped(scored[-1], "noté")
    else:
        won = [card for owner, cards in scene.marks("won") if owner == seat for card in cards]
        faces += [lines(face(card), WON + _tag("gagné", "#17743a")) for card in won]
        gone = [card for heaps in scene.marks("gone") for card in heaps[seat]]
        faces += [lines(face(card), GONE + _tag("écarté", "#b3261e")) for card in gone]
        faces += _grouped(state.piles[seat], "pile") if scene.reveal and not won else []
    playing = seat == scene.game.seat(state) and not state.over and not state.dealing
    name = scene.name(seat) if len(scene.name(seat)) < 16 else scene.name(seat)[:14] + "…"
    hand = "" if scene.editing or not any(view.hand_sizes) else f"{view.hand_sizes[seat]} en main · "
    score = "" if scene.editing and not any(view.scores) else counted(view.scores[seat], "point")
    doing = " va jouer" if state.drawer is None else " va piocher"
    edge = f'stroke="{INK}" stroke-width="2"' if playing else 'stroke="#d9d0ba"'
    peek = f'data-act="{PEEK}"' if scene.live and not scene.editing else ""
    pile = back(view.pile_sizes[seat]) + _tag("pile", INK)
    return lines(
        f'<rect x="3" width="{WIDTH - 6}" height="{ROW - 4}" rx="8" fill="#fff" {edge}/>',
        label(9, 15, name + doing if playing else name, 13, LEFT + BOLD),
        label(WIDTH - 9, 15, hand + score, 12, RIGHT),
        at(1, 21, *_spread(faces, 360), scale=0.82, attributes='class="gl-new"' if scene.events else ""),
        at(WIDTH - 43, 21, pile, scale=0.82, attributes=peek) if view.pile_sizes[seat] else "",
    )


def _deck() -> tuple[int, list[str]]:
    parts = []
    for column, (name, copies) in enumerate(PLAIN_CARDS.items()):
        parts.append(label(40 + column * 70, 22, capital(name), 13, f'fill="{INK}"' + BOLD))
        for line, (kind, count) in enumerate([("", copies), ("-star", 1), ("-loser", 1)]):
            parts.append(at(16 + column * 70, 30 + line * 88, face(name + kind), scale=1.2))
            parts.append(label(40 + column * 70, 110 + line * 88, f"× {count}", 13, f'fill="{INK}"'))
    return 296, parts


def _table(scene: Scene[State], view: View) -> tuple[int, list[str]]:
    parts = [at(0, 6 + n * LANE, _lane(scene, view, name)) for n, name in enumerate(VALUE)]
    y = 10 + LANE * len(VALUE)
    for seat in range(len(view.tables)):
        parts.append(at(0, y, _player(scene, view, seat)))
        y += ROW
    if scene.state.over or scene.state.dealing:
        stock = "Fin de la partie" if scene.state.over else "Fin de la manche : on remélange tout"
    elif scene.editing and view.stock_size > 1:
        stock = "Il reste des cartes à piocher"
    else:
        stock = f"Pioche : {counted(view.stock_size, 'carte')}" if view.stock_size else "La pioche est vide"
    parts.append(label(WIDTH - 8, y + 13, stock, 13, RIGHT + BOLD))
    if view.hand and view.seat is not None and (scene.editing or not scene.live):
        parts.append(
            label(
                8,
                y + 13,
                "Carte à jouer" if scene.editing else f"Main de {scene.name(view.seat)[:12]}",
                13,
                LEFT,
            )
        )
        parts += _spread([face(card) for card in view.hand], WIDTH - 16, y + 20)
        y += 60
    return y + 22, parts


def shows_deck(scene: Scene[State]) -> bool:
    return (
        scene.state.dealing
        and not any(scene.state.hands)
        and not any(scene.state.scores)
        and not scene.events
    )


def draw(scene: Scene[State]) -> tuple[str, str]:
    height, parts = _deck() if shows_deck(scene) else _table(scene, scene.game.view(scene.state, scene.seat))
    return f"0 0 {WIDTH} {height}", lines(
        f'<rect width="{WIDTH}" height="{height}" rx="14" fill="#fbf6ea"/>', *parts
    )
