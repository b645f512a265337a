"""Trouble, as the panels see it."""

from collections.abc import Sequence
from random import Random

from gamelib.engine import Game
from gamelib.engine.french import listed
from gamelib.panels.kit import CHANCE, Kit, Scene
from gamelib.panels.markup import svg

from . import picture
from .misreadings import MISREADINGS
from .notation import Trouble
from .opponents import OPPONENTS
from .panels import BoardEditor, peg_icon
from .rules import DIE, PASS, State
from .track import LAP, MAISON, PLACE, STEP
from .trials import TRIALS


class TroubleKit(Kit[State]):
    engine = Trouble
    misreadings = MISREADINGS
    opponents = OPPONENTS
    trials = TRIALS
    editor = BoardEditor
    any_chance = "d1"

    def draw(self, scene: Scene[State]) -> tuple[str, str]:
        return picture.draw(scene)

    def facts(self, scene: Scene[State]) -> dict[str, str]:
        state, facts = scene.state, {}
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
        pegs = [] if state.rolloff else [*dict.fromkeys(place[peg] for peg in state.own_pegs), PASS]
        return [CHANCE, *pegs]

    def caption(self, state: State, move: str) -> str:
        return {"M": "Sortir", PASS: "Passer"}.get(move, f"Case {move}" if move.isdigit() else move)

    def icon(self, state: State, move: str) -> str:
        if move == CHANCE:
            return svg("-19 -19 38 38", picture.die(5))
        return "" if move == PASS else peg_icon(state.colour)

    def tell(self, state: State, move: str) -> str:
        if move in DIE:
            return f"fait {move[1]}"
        return {"M": "sort un piquet", PASS: "passe son tour"}.get(move, f"joue son piquet de la case {move}")

    def luck_shown(self, state: State) -> str:
        return f"d{state.die}" if state.die else ""

    def sample(self, rng: Random) -> str:
        """Two or three pegs close together, near a Départ or an Arrivée as often as not."""
        anchor = rng.choice([rng.randrange(LAP), 10, 24])
        red = [PLACE["rouge"][min(anchor + rng.randrange(5), LAP - 1)] for _ in range(rng.randint(1, 2))]
        yellow = PLACE["rouge"][(anchor + rng.randrange(8)) % LAP]
        slot = rng.choice([*STEP["rouge"]][-4:]) if anchor == 24 and rng.random() < 0.3 else ""
        return f"rouge: {' '.join(red)} {slot}; jaune: {yellow}; dé: {rng.choice('1234566')}"


KIT = TroubleKit
