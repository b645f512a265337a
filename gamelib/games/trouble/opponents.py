"""Trouble's opponents. Nothing is hidden in this game, so a seat's view is the state."""

from collections.abc import Sequence
from random import Random

from gamelib.engine.playout import Opponent

from .rules import PASS, Rules
from .state import State
from .track import DEPART, LAP, MAISON, PLACE, STEP

# In steps: what it is worth to be out of the Maison, and what it costs to sit on one's own Départ.
OUT_WORTH = 16
BLOCKED_DEPART = 2


def captures(game: Rules, view: State, move: str) -> bool:
    return any(event.rule.id == "T9" for event in game.play(view, move)[1])


def _useful(moves: Sequence[str]) -> Sequence[str]:
    """Where passing by choice is allowed, these players never do."""
    return [move for move in moves if move != PASS] or moves


def sensible(game: Rules, view: State, moves: Sequence[str], rng: Random) -> tuple[str, str]:
    """Capture if you can; else bring a peg out; else move the leading one."""
    moves = _useful(moves)
    if len(moves) == 1:
        return moves[0], "C'est le seul coup possible."
    taking = [move for move in moves if captures(game, view, move)]
    if taking:
        return taking[-1], "Ce coup renvoie un adversaire chez lui."
    if "M" in moves:
        return "M", "Un piquet de plus en piste donne plus de choix."
    return moves[-1], "Le piquet le plus avancé se rapproche de l'abri."


def risk(view: State, seat: int, peg: int) -> float:
    """Roughly the chance that an opponent's next roll lands on this peg."""
    if not 0 <= peg < LAP:
        return 0
    hole = PLACE[view.colours[seat]][peg]
    threats = 0.0
    for other, colour in enumerate(view.colours):
        if other != seat:
            there = STEP[colour][hole]
            threats += sum(0 < there - hunter <= 6 for hunter in view.pegs[other] if hunter != MAISON)
            if there == DEPART and MAISON in view.pegs[other]:
                threats += 1
    return min(threats / 6, 1)


def standing(view: State, seat: int) -> float:
    """Steps made, less those that the next roll may undo."""
    pegs = view.pegs[seat]
    steps = sum((OUT_WORTH + peg) * (1 - risk(view, seat, peg)) for peg in pegs if peg != MAISON)
    return steps - BLOCKED_DEPART if DEPART in pegs else steps


def strong(game: Rules, view: State, moves: Sequence[str], rng: Random) -> tuple[str, str]:
    """The move after which our standing most exceeds the others'."""
    moves = _useful(moves)
    if len(moves) == 1:
        return moves[0], "C'est le seul coup possible."
    me = view.turn
    seats = range(len(view.pegs))

    def lead(move: str) -> float:
        after = game.play(view, move)[0]
        return standing(after, me) - sum(standing(after, s) for s in seats if s != me) / (len(seats) - 1)

    move = max(reversed(moves), key=lead)
    peg = STEP[view.colours[me]][move]
    if captures(game, view, move):
        return move, "Ce coup renvoie un adversaire chez lui."
    if peg == MAISON:
        return move, "Un piquet de plus en piste donne plus de choix."
    target = game.landing(peg, view.die)
    if target >= LAP:
        return move, "Dans l'Arrivée, ce piquet ne risque plus rien."
    if peg == DEPART and MAISON in view.pegs[me]:
        return move, "Ce coup libère le Départ pour le prochain 6."
    if risk(view, me, target) < risk(view, me, peg):
        return move, "Ce piquet était menacé : il s'éloigne du danger."
    if not risk(view, me, target):
        return move, "Là, personne ne pourra le renvoyer au prochain lancer."
    return move, "Ce coup a un risque, mais les autres ne valent pas mieux."


OPPONENTS: dict[str, Opponent] = {"malin": sensible, "fort": strong}
