"""Cochon, as the panels see it."""

from collections.abc import Sequence

from gamelib.engine import Game, reading
from gamelib.engine.french import listed
from gamelib.panels.kit import Kit, Scene
from gamelib.panels.markup import label

from .rules import DIE, GOAL, Rules, State


class OneLosesEverything(Rules):
    def pig(self, state: State) -> State:
        return self.next_turn(state, 0)


@reading("lot-de-consolation")
class KeepsAPoint(Rules):
    def pig(self, state: State) -> State:
        scores = list(state.scores)
        scores[state.turn] += 1
        return super().pig(state._replace(scores=tuple(scores)))


class Look(Kit[State]):
    engine = Rules
    mistakes = {"tout-perdre": OneLosesEverything}  # noqa: RUF012
    pressed_chance = False

    def draw(self, scene: Scene[State]) -> tuple[str, str]:
        state, height = scene.state, 40 * len(scene.state.scores) + 50
        parts = [f'<rect width="360" height="{height}" rx="14" fill="#fbf6ea"/>']
        for seat, score in enumerate(state.scores):
            y = 15 + 40 * seat
            parts.append(f'<rect x="90" y="{y}" width="{min(score, GOAL) * 2}" height="22" fill="#f2a0b5"/>')
            parts += [label(45, y + 16, scene.name(seat), 14), label(320, y + 16, score, 16)]
        pot = f"Cagnotte de {scene.name(state.turn)} : {state.pot}"
        return f"0 0 360 {height}", "".join([*parts, label(180, height - 15, pot, 16)])

    def facts(self, scene: Scene[State]) -> dict[str, str]:
        state = scene.state
        return {
            "scores": f"Les scores sont {listed(state.scores)}.",
            "cagnotte": f"La cagnotte vaut {state.pot}.",
            "trait": f"C'est à {scene.name(state.turn)} de jouer.",
        }

    def tries(self, game: Game[State], state: State) -> Sequence[str]:
        return ["lancer", "garder"]

    def tell(self, state: State, move: str) -> str:
        return f"fait {DIE[move]}" if move in DIE else {"lancer": "lance le dé", "garder": "garde"}[move]


KIT = Look
