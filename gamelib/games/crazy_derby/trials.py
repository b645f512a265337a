"""The laboratory's experiments on Crazy Derby."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from gamelib.engine import Event
from gamelib.engine.playout import at_random, playout
from gamelib.engine.trials import Games, Trial, other_readings

from . import readings  # noqa: F401 (Loading it makes them playable.)
from .deck import ANIMAL, LOSERS, VALUE
from .notation import CrazyDerby
from .opponents import sensible, strong
from .rules import Rules
from .state import State

_POINTS = {
    "D10.seul": "loser-sans-animal",
    "D10.elimine": "stars-et-losers",
    "D16.egalite": "egalite-en-queue",
    "D17.egalite": "tie_extra_round",
}


def our_reading(number: int, rng: Random) -> Counter[str]:
    """Names each open point as it comes up."""
    eliminated: set[str] = set()

    def observe(game: Rules, before: State, move: str, after: State, events: list[Event]) -> Iterator[str]:
        if move not in ANIMAL:
            return
        animal = ANIMAL[move]
        phrases = [event.phrase for event in events]
        arrived = "D5.arrive" in phrases
        points = [e.facts["n"] for e in events if e.rule.id == "D15"]
        yield from (_POINTS[phrase] for phrase in phrases if phrase in _POINTS)
        came_up = {
            "valeur-du-coq": arrived and animal == "coq",
            "loser-contre-star": move in LOSERS and any(f"{animal}-star" in cards for cards in before.tables),
            "repartir": animal in eliminated,
            "last_draw_extra_race": arrived and len(before.stock) == 1,
            "main-vide": not points and not after.stock and not all(after.hands),
            "opener_by_total": after.dealing
            and _BY_ROUND.openers(after.scores, points) != game.openers(after.scores, points),
            "plusieurs-a-cent": after.over and sum(score >= game.target for score in after.scores) > 1,
            "target": after.over,
            "nombre-de-joueurs": after.over,
        }
        yield from (point for point, did in came_up.items() if did)
        eliminated.difference_update(VALUE if arrived or points else [animal])
        if move in LOSERS and not points:
            eliminated.add(animal)

    return Games(CrazyDerby(), (sensible,) * 3, observe)(number, rng)


def races(game: Rules, before: State, move: str, after: State, events: list[Event]) -> Iterator[str]:
    for event in events:
        if event.rule.id == "D5":
            yield f"arrivées {event.facts['carte']}"
        elif event.rule.id == "D6":
            cards = event.facts["won"][1]
            yield from [f"points {ANIMAL[cards[0]]}"] * game.points(cards)
    if move in ANIMAL and (after.dealing or after.over):
        yield "manches"


@dataclass(frozen=True)
class FirstCard:
    """One round in which the first player is dealt a given kind of card: their points, and their lead."""

    players: int
    kind: str

    def __call__(self, number: int, rng: Random) -> Counter[str]:
        game = CrazyDerby()
        state, _ = game.play(game.start(self.players), f"+{list(VALUE)[number % len(VALUE)]}{self.kind}")
        own, *others = next(
            after.scores
            for _, move, after, _ in playout(game, state, [strong] * self.players, rng)
            if move in ANIMAL and (after.dealing or after.over)
        )
        return Counter({"points": own, "avance cumulée": own * len(others) - sum(others)})


_BY_ROUND = CrazyDerby(opener_by_total=False)
_KINDS = {"ordinaire": "", "Star": "-star", "Loser": "-loser"}

TRIALS: dict[str, Trial] = {
    "notre lecture": our_reading,
    **other_readings(CrazyDerby(), (sensible,) * 3),
    **{f"{n} joueurs": Games(CrazyDerby(), (sensible,) * n, races) for n in CrazyDerby.players},
    **{
        f"carte {name}, {n} joueurs": FirstCard(n, kind)
        for n in CrazyDerby.players
        for name, kind in _KINDS.items()
    },
    "duel/malin contre hasard": Games(CrazyDerby(), (sensible, at_random)),
    "duel/fort contre malin": Games(CrazyDerby(), (strong, sensible)),
}
