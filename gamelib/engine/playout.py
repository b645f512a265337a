"""Letting chance and opponents play."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from .errors import UserError
from .game import AnyGame, Event

# An opponent gets its seat's view and the legal moves, never the state. It gives a move and its reason.
Opponent = Callable[[Any, Any, Sequence[str], Random], tuple[str, str]]


def at_random(game: AnyGame, view: Any, moves: Sequence[str], rng: Random) -> tuple[str, str]:
    return rng.choice(moves), ""


def chance(odds: Mapping[str, int], rng: Random) -> str:
    return rng.choices(list(odds), list(odds.values()))[0]


def choices(game: AnyGame, state: Any) -> Sequence[str]:
    """The moves of a game that is not over. Only a faulty rule leaves none."""
    moves = game.moves(state)
    if not moves:
        raise UserError(
            "Avec cette règle, il arrive que plus aucun coup ne soit permis : "
            "il faut toujours en laisser un, tant que la partie n'est pas finie."
        )
    return moves


def next_move(game: AnyGame, state: Any, opponent: Opponent, rng: Random) -> tuple[str, str]:
    odds = game.odds(state)
    if odds:
        return chance(odds, rng), ""
    return opponent(game, game.view(state, game.seat(state)), choices(game, state), rng)


def playout(
    game: AnyGame, state: Any, opponents: Sequence[Opponent], rng: Random
) -> Iterator[tuple[Any, str, Any, list[Event]]]:
    """Each step to the end of the game: the state before, the move, the state after, the events."""
    while game.ranks(state) is None:
        move, _ = next_move(game, state, opponents[game.seat(state)], rng)
        after, events = game.play(state, move)
        yield state, move, after, events
        state = after
