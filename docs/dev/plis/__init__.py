"""Plis, on a card table."""

from collections.abc import Iterable

from gamelib.engine.french import counted
from gamelib.panels.kit import Editor, Scene
from gamelib.panels.markup import label
from gamelib.table import CardTable, Piece, art, backs, stock

from .rules import CARDS, Rules, State


def face(card: int) -> str:
    return art.card(label(0, 10, card, 28, art.BOLD))


class Look(CardTable[State]):
    engine = Rules
    editor = Editor  # Positions are typed: a card cannot be moved by itself.
    hidden_hands = True  # Two people who share a screen hand it over.
    pressed_chance = False  # In a match, the deal plays by itself.
    chance_label = "Recevoir ses cartes"

    def pieces(self, scene: Scene[State]) -> Iterable[Piece]:
        state = scene.state
        if state.led:
            yield Piece(str(state.led), f"table {2 - state.turn}", face(state.led))
        for seat, hand in enumerate(state.hands):
            for card in hand:
                if seat == scene.seat:
                    yield Piece(str(card), f"main {seat + 1}", face(card), move=str(card))
                else:
                    yield Piece(str(card), f"main {seat + 1}", face_down=True)
            yield from backs(f"pile {seat + 1}", 2 * state.tricks[seat])
        if state.dealing:
            yield from stock(len(CARDS) - sum(map(len, state.hands)))

    def score(self, scene: Scene[State], seat: int) -> str:
        return counted(scene.state.tricks[seat], "pli")

    def facts(self, scene: Scene[State]) -> dict[str, str]:
        view = scene.game.view(scene.state, None)
        return {
            "plis": f"Plis : {view.tricks[0]} à {view.tricks[1]}.",
            "table": f"Le {view.led} est sur la table." if view.led else "La table est vide.",
            "trait": f"C'est à {scene.name(scene.state.turn)} de jouer.",
        }

    def tell(self, state: State, move: str) -> str:
        return "" if state.dealing else f"pose le {move}"


KIT = Look
