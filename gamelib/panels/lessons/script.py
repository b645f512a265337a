"""An exercise's steps, played out: where it waits for a press, and what plays by itself in between."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gamelib.engine import UserError
from gamelib.engine.examples import Attempt, Disagreement, matches, split_moves

from ..tryout import Tryout


class Step(NamedTuple):
    """What the learner is told, the moves to find, why another legal move misses, and a hint.

    Moves in brackets play by themselves; `!5` is a move to try, which the rules must refuse.
    On a `Table`, `points_at` names a place to mark with a star, or a move to show with a finger.
    A prompt that describes the table states what it `shows`, as part of a position. That must hold for as
    long as the prompt waits, and so after the others' replies.
    """

    prompt: str
    moves: str
    miss: str = ""
    hint: str = ""
    points_at: str = ""
    shows: str = ""


@dataclass(frozen=True)
class Stop:
    """A point where the exercise waits for a press."""

    step: int
    lead: Tryout  # What led here since the last stop.
    solution: Tryout  # From here to the step's last press.

    @property
    def due(self) -> Attempt:
        return self.solution.attempts[0]


def play_script(tryout: Tryout, steps: Sequence[Step]) -> tuple[list[Stop], Tryout]:
    """The stops, and what follows the last."""
    game = tryout.game
    stops: list[Stop] = []
    for number, step in enumerate(steps):
        moves: list[str] = []
        presses: list[int] = []
        for replies, own in re.findall(r"\((.*?)\)|([^(]+)", step.moves):
            found = split_moves(game, replies or own)
            if own:
                presses += range(len(moves), len(moves) + len(found))
            moves += found
        for place, move in enumerate(moves):
            if place in presses:
                state = tryout.state
                if not step.miss and not game.odds(state) and set(game.moves(state)) - {move}:
                    raise UserError(
                        f"Ici, « {move} » n'est pas le seul coup permis : "
                        'il faut ajouter miss="Mais…", la phrase qui répond aux autres coups.'
                    )
                if step.shows and not matches(game, state, step.shows):
                    raise Disagreement(
                        f"« {step.prompt} » s'afficherait sur « {game.format(state)} » : "
                        "il faut adapter cette consigne, et son shows=."
                    )
                # Whoever deals to another player does not take their seat.
                seat = tryout.opening.seat if stops and game.odds(state) else game.seat(state)
                lead = tryout.seen(seat=seat, near=tryout.opening.near if stops else seat)
                tryout = lead.last(0)
                stops.append(Stop(number, lead, tryout.play(moves[place : presses[-1] + 1])))
            tryout = tryout.play([move])
    return stops, tryout
