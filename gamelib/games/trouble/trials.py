"""The laboratory's experiments on Trouble."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from gamelib.engine import Event
from gamelib.engine.playout import Opponent, at_random, chance
from gamelib.engine.trials import Games, Trial, other_readings

from .notation import Trouble
from .opponents import captures, sensible, strong
from .readings import passes_over
from .rules import DIE, PASS, Rules
from .state import State
from .track import MAISON, STEP

_AS_STUDIED = Trouble(finish_pegs_move=True)
_POINTS = {
    "T2.egalite": "egalite-au-depart",
    "T5.bloque": "blocked_six_replays",
    "T9.sortie": "entry_captures",
    "T11.entre": "fin-du-tour",
    "T14.continue": "play_on",
}


def open_points(game: Rules, before: State, move: str, after: State, events: list[Event]) -> Iterator[str]:
    """Names each open point as it comes up."""
    yield from (_POINTS[event.phrase] for event in events if event.phrase in _POINTS)
    if not before.die:
        return
    if _AS_STUDIED.moves(before) != game.moves(before):
        yield "finish_pegs_move"
    if before.die == 6 and after.finished != before.finished:
        yield "finir-sur-un-six"
    if move != PASS:
        yield from ("refuser-de-jouer", "taille-du-plateau")
        peg = STEP[before.colour][move]
        if peg != MAISON and passes_over(game, before, peg, game.landing(peg, before.die)):
            yield "passer-par-dessus"


def our_reading(number: int, rng: Random) -> Counter[str]:
    """Counts `open_points`, and runs of three sixes, which one move cannot show."""
    sixes = 0

    def observe(game: Rules, before: State, move: str, after: State, events: list[Event]) -> Iterator[str]:
        nonlocal sixes
        if before.die:
            sixes = sixes + 1 if before.die == 6 and after.turn == before.turn else 0
            if sixes == 3:
                yield "plusieurs-six"
        yield from open_points(game, before, move, after, events)

    return Games(Trouble(), (at_random,) * 3, observe)(number, rng)


def wait_for_a_six(number: int, rng: Random) -> Counter[str]:
    """How many rolls a player makes before a peg may leave."""
    game = Trouble()
    rolls = 1
    state = game.parse("rouge: M; jaune: M")
    while "M" not in game.moves(game.play(state, chance(game.odds(state), rng))[0]):
        rolls += 1
    return Counter({"lancers": rolls} | {f"plus de {n}": int(rolls > n) for n in (1, 3, 6, 12)})


# The strategies of "Dave Computes: Trouble Strategy", and what it counts.


def capture(game: Rules, view: State, moves: Sequence[str], rng: Random) -> tuple[str, str]:
    return rng.choice([move for move in moves if captures(game, view, move)] or moves), ""


def capture_start(game: Rules, view: State, moves: Sequence[str], rng: Random) -> tuple[str, str]:
    taking = [move for move in moves if captures(game, view, move)]
    return rng.choice(taking or (["M"] if "M" in moves else moves)), ""


def ahead(game: Rules, view: State, moves: Sequence[str], rng: Random) -> tuple[str, str]:
    return moves[-1], ""


def behind(game: Rules, view: State, moves: Sequence[str], rng: Random) -> tuple[str, str]:
    """The rearmost peg, those in the Maison being rearmost of all."""
    return moves[0], ""


def behind_on_track(game: Rules, view: State, moves: Sequence[str], rng: Random) -> tuple[str, str]:
    """The other way to read it: the rearmost peg already out."""
    return next((move for move in moves if move != "M"), "M"), ""


def tallies(game: Rules, before: State, move: str, after: State, events: list[Event]) -> Iterator[str]:
    if move in DIE and not before.rolloff:
        yield "lancers"
    yield from {"M": ["sorties"], PASS: ["passes"]}.get(move, [])
    yield from ("prises" for event in events if event.rule.id == "T9")


_STRATEGIES: dict[str, Opponent] = {"Random": at_random, "Capture": capture, "Capture + Start": capture_start}
_CHALLENGERS: dict[str, Opponent] = {
    "Behind": behind,
    "Behind, sur la piste": behind_on_track,
    "Ahead": ahead,
}

TRIALS: dict[str, Trial] = {
    "notre lecture": our_reading,
    **other_readings(Trouble(), (at_random,) * 3),
    "attente du 6": wait_for_a_six,
    **{f"{n} joueurs": Games(Trouble(), (sensible,) * n) for n in Trouble.players},
    **{f"étude/{name}": Games(_AS_STUDIED, (s, s), tallies) for name, s in _STRATEGIES.items()},
    **{
        f"étude/{name} contre Random": Games(_AS_STUDIED, (s, at_random))
        for name, s in (_CHALLENGERS | _STRATEGIES).items()
        if s is not at_random
    },
    "duel/malin contre hasard": Games(_AS_STUDIED, (sensible, at_random)),
    "duel/fort contre hasard": Games(_AS_STUDIED, (strong, at_random)),
}
