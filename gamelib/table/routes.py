"""The way that a piece took, or tried to take, as an event tells it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gamelib.engine import Event


class Route(NamedTuple):
    places: list[str]  # From the one that it leaves.
    blocked: bool


def routes(events: Iterable[Event]) -> list[Route]:
    """From the facts `route` and `blocked`."""
    return [
        Route([*map(str, event.facts[fact])], fact == "blocked")
        for event in events
        for fact in ("route", "blocked")
        if event.facts.get(fact)
    ]


def latest(found: Sequence[Route]) -> Sequence[Route]:
    """The last one, with those that led to it: a piece that lands on another sends it on its way."""
    first = len(found) - 1
    while first > 0 and found[first - 1].places[-1] == found[first].places[0]:
        first -= 1
    return found[first:]
