"""Trouble, as the panels see it."""

from collections.abc import Sequence

from gamelib.engine import Game
from gamelib.engine.french import listed
from gamelib.panels.kit import CHANCE, Kit, Scene, Target

from . import picture
from .answers import ANSWERS, pictogram
from .drawings import DRAWINGS
from .editor import BoardEditor
from .mistakes import MISTAKES
from .notation import Trouble
from .opponents import OPPONENTS
from .rules import DIE, PASS
from .state import State
from .track import MAISON, PLACE
from .trials import TRIALS


class TroubleKit(Kit[State]):
    engine = Trouble
    mistakes = MISTAKES
    answers = ANSWERS
    opponents = OPPONENTS
    drawings = DRAWINGS
    trials = TRIALS
    editor = BoardEditor
    highlights = (
        "T13.gagne",
        "T14.place",
        "T9.prise T9.sortie",
        "T11.entre T2.commence T2.egalite T2.tous T5.perdu",
        "T4.sort T7.avance T12.variante T3.passe T3.renonce",
    )
    sequels = ("T5.rejoue", "T5.bloque", "T14.continue")

    def draw(self, scene: Scene[State]) -> tuple[str, str]:
        return picture.draw(scene)

    def facts(self, scene: Scene[State]) -> dict[str, str]:
        state = scene.state
        facts = {}
        for seat, (colour, pegs) in enumerate(zip(state.colours, state.pegs)):
            out = [PLACE[colour][peg] for peg in pegs if peg != MAISON]
            where = f"est en {listed(out)}" if out else "a tout dans sa Maison"
            facts[colour] = f"{scene.name(seat)} {where}."
        over = scene.game.ranks(state) is not None
        return facts | {
            "trait": "La partie est finie." if over else f"C'est à {scene.name(state.turn)} de jouer."
        }

    def describe(self, scene: Scene[State]) -> str:
        die = f" Le dé montre {scene.state.die}." if scene.state.die else ""
        return f"Plateau de Trouble. {super().describe(scene)}{die}"

    def tries(self, game: Game[State], state: State) -> Sequence[str]:
        place = PLACE[state.colour]
        pegs = dict.fromkeys(place[peg] for peg in state.own_pegs)
        return [CHANCE, *pegs] if state.rolloff else [CHANCE, *pegs, PASS]

    def targets(self, scene: Scene[State]) -> Sequence[Target]:
        return picture.targets(scene)

    def invite(self, game: Game[State], state: State) -> str:
        if game.odds(state):
            return "Touche le dé."
        return "Tu dois passer." if self.stuck(game, state) else "Touche un piquet."

    def stuck(self, game: Game[State], state: State) -> str:
        return "Aucun piquet ne peut bouger : touche « Passer »." if [*game.moves(state)] == [PASS] else ""

    def caption(self, state: State, move: str) -> str:
        if move in DIE:
            return f"Un {DIE[move]}"
        return {"M": "Sortir", PASS: "Passer"}.get(move, f"Case {move}" if move.isdigit() else move)

    def icon(self, state: State, move: str) -> str:
        return pictogram(f"dé {DIE[move]}") if move in DIE else ""

    def tell(self, state: State, move: str) -> str:
        if move in DIE:
            return f"fait {move[1]}"
        return {"M": "sort un piquet", PASS: "passe son tour"}.get(move, f"joue son piquet de la case {move}")

    def luck_shown(self, state: State) -> str:
        return f"d{state.die}" if state.die else ""

    def pictogram(self, picture: str) -> str:
        return pictogram(picture)


KIT = TroubleKit
