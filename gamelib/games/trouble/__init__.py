"""Trouble, as the panels see it."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from gamelib.engine import Game
from gamelib.engine.french import listed
from gamelib.panels.kit import CHANCE, Scene

from .answers import ANSWERS
from .drawings import drawings
from .editor import BoardEditor
from .mistakes import MISTAKES
from .notation import Trouble
from .opponents import OPPONENTS
from .rules import DIE, PASS
from .state import State
from .table import Board
from .track import DEPART, LAP, MAISON, PLACE, STEP
from .trials import TRIALS


class TroubleKit(Board):
    engine = Trouble
    mistakes = MISTAKES
    answers = ANSWERS
    opponents = OPPONENTS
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

    @cached_property
    def drawings(self) -> Mapping[str, str]:  # type: ignore[override]
        return drawings(self)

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
        return [CHANCE, *pegs, PASS] if state.die else [CHANCE, *pegs]

    def invite(self, game: Game[State], state: State) -> str:
        if game.odds(state):
            return "Touche le dé."
        return "Tu dois passer." if self.stuck(game, state) else "Touche un piquet."

    def stuck(self, game: Game[State], state: State) -> str:
        return (
            "Aucun piquet ne peut bouger : touche « Passer mon tour »."
            if [*game.moves(state)] == [PASS]
            else ""
        )

    def standings(self, game: Game[State], state: State) -> Sequence[float]:
        return [*map(sum, state.pegs)]

    def caption(self, state: State, move: str) -> str:
        if move in DIE:
            return f"Un {DIE[move]}"
        return {"M": "Sortir", PASS: "Passer mon tour"}.get(move, f"Case {move}" if move.isdigit() else move)

    def icon(self, state: State, move: str) -> str:
        return self.pictogram(f"dé {DIE[move]}") if move in DIE else ""

    def tell(self, state: State, move: str) -> str:
        if move in DIE:
            return f"fait {move[1]}"
        if move in ("M", PASS):
            return "sort un piquet" if move == "M" else "passe son tour"
        return f"joue son piquet {_which(state, STEP[state.colour][move])}".strip()

    def luck_shown(self, state: State) -> str:
        return f"d{state.die}" if state.die else ""


def _which(state: State, peg: int) -> str:
    """As players tell their pegs apart, on a board with no numbers."""
    racing = [other for other in state.own_pegs if DEPART <= other < LAP]
    if peg not in racing:
        return "de l'Arrivée" if peg >= LAP else ""
    if len(racing) == 1:
        return ""
    if peg in (racing[0], racing[-1]):
        return "de derrière" if peg == racing[0] else "de devant"
    return (
        "du milieu"
        if len(racing) == 3
        else "qui suit le premier"
        if peg == racing[-2]
        else "qui précède le dernier"
    )


KIT = TroubleKit
