"""Plis, as the panels see it."""

from gamelib.panels.kit import Kit, Scene
from gamelib.panels.markup import label

from .rules import Rules, State


class Look(Kit[State]):
    engine = Rules
    hidden_hands = True  # Two people who share a screen hand it over.
    pressed_chance = False  # In a match, the deal plays by itself.
    chance_label = "Recevoir ses cartes"

    def draw(self, scene: Scene[State]) -> tuple[str, str]:
        view = scene.game.view(scene.state, scene.seat)  # Never the state: it holds both hands.
        parts = ['<rect width="360" height="170" rx="14" fill="#fbf6ea"/>']
        parts += [label(180, 26 + 24 * n, fact, 14) for n, fact in enumerate(self.facts(scene).values())]
        for n, card in enumerate(view.hand):
            parts.append(f'<rect x="{100 + 56 * n}" y="92" width="48" height="66" rx="6" fill="#f5bd14"/>')
            parts.append(label(124 + 56 * n, 134, card, 24))
        return "0 0 360 170", "".join(parts)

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
