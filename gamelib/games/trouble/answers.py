"""What a question can read of a move of Trouble, and how those answers are pictured."""

from collections import Counter

from gamelib.engine import examples
from gamelib.panels.kit import Answer, Outcome

from .rules import DIE
from .state import State
from .track import MAISON, PLACE


def _place(colour: str, name: str) -> Answer:
    words = "Maison" if name == "M" else f"Case {name}" if name.isdigit() else f"Place {name}"
    return Answer(words, f"case {colour} {name}")


def own_peg(outcome: Outcome[State]) -> Answer:
    colour = outcome.before.colour
    if outcome.allowed:
        return _place(colour, outcome.marks("but")[0])
    return Answer("Il ne bouge pas", f"case {colour} {outcome.moves[-1]}")


def other_peg(outcome: Outcome[State]) -> Answer:
    """The last player's, who has only one out."""
    colour = outcome.state.colours[-1]
    return _place(colour, PLACE[colour][max(outcome.state.pegs[-1])])


def sent_home(outcome: Outcome[State]) -> int:
    return (Counter(outcome.state.pegs[-1]) - Counter(outcome.before.pegs[-1]))[MAISON]


def next_player(outcome: Outcome[State]) -> Answer | None:
    state = outcome.state
    return None if state.rolloff else Answer(outcome.name(state.turn), f"piquet {state.colour}")


def winning_roll(outcome: Outcome[State]) -> Answer | None:
    """The one roll with which the peg that is played captures or arrives."""
    faces = []
    for roll, face in DIE.items():
        events = examples.play_line(outcome.game, outcome.before, [roll, outcome.moves[-1]]).events
        if any(event.phrase in ("T9.prise", "T11.entre") for event in events):
            faces.append(face)
    return Answer(f"Un {faces[0]}", f"dé {faces[0]}") if len(faces) == 1 else None


def choice(outcome: Outcome[State]) -> Answer:
    moves = outcome.game.moves(outcome.before)
    leaves = "M" in moves
    advances = any(move.isdigit() for move in moves)
    if leaves and advances:
        return Answer("Sortir ou avancer")
    return Answer("Seulement sortir" if leaves else "Seulement avancer" if advances else "Passer mon tour")


ANSWERS = {
    "case": own_peg,
    "case adverse": other_peg,
    "prises": lambda outcome: Answer.number(sent_home(outcome)),
    "prise": lambda outcome: Answer.yes(sent_home(outcome) > 0),
    "trait": next_player,
    "rejoue": lambda outcome: Answer.yes(outcome.state.turn == outcome.before.turn),
    "dé": winning_roll,
    "choix": choice,
    "gagné": lambda outcome: Answer.yes(outcome.game.ranks(outcome.state) is not None),
}
