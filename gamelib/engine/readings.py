"""The other readings of a game's open points: one mechanism for matches, referee, records and laboratory.

A reading is a point's id and a number in its `lectures`, from 1; ours is the first. The engine plays another
if it is the other value of an option, or a subclass marked `@reading`. Any of them combine.
"""

import inspect
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar

from .errors import UserError
from .french import quote, suggest
from .game import AnyGame

G = TypeVar("G", bound=type[AnyGame])
OURS = 1


@dataclass(frozen=True)
class Reading:
    point: str
    number: int
    options: Mapping[str, bool | int] = field(default_factory=dict, hash=False)
    override: type[AnyGame] | None = None
    jams: bool = False  # Single moves can be judged, but whole games would not end.


_MARKED: dict[type[AnyGame], list[Reading]] = {}


def reading(point: str, number: int = 2, *, jams: bool = False) -> Callable[[G], G]:
    """Marks a subclass of the engine as a listed reading of an open point.

    Its overrides call `super()`, so that readings combine. With `jams`, no match follows it.
    """

    def mark(override: G) -> G:
        listed = override.sheet.points.get(point)
        if not listed or not OURS < number <= len(listed.readings):
            raise UserError(f"{override.sheet.path} : il manque la lecture n° {number} de [points.{point}].")
        _MARKED.setdefault(_home(override), []).append(Reading(point, number, override=override, jams=jams))
        return override

    return mark


def _home(engine: type[AnyGame]) -> type[AnyGame]:
    """The class that all of a game's engines descend from."""
    return next(kind for kind in engine.__mro__ if "sheet" in vars(kind))


def playable(engine: type[AnyGame]) -> list[Reading]:
    """Every reading but ours that the engine can play, in the order of the sheet's points."""
    found = [*_MARKED.get(_home(engine), ())]
    points = engine.sheet.points
    for name, default in engine().options.items():
        point = points.get(name)
        other = not default if isinstance(default, bool) else point.other_value if point else 0
        if isinstance(default, bool) or other:
            found.append(Reading(name, max(len(point.readings) if point else 0, 2), {name: other}))
    order = [*points, *engine().options]
    return sorted(found, key=lambda one: (order.index(one.point), one.number))


def overrides(game: AnyGame) -> list[Reading]:
    """The readings in force in a game, beyond what its options say."""
    marked = _MARKED.get(_home(type(game)), ())
    return [one for one in marked if one.override and isinstance(game, one.override)]


def following(game: AnyGame, chosen: Mapping[str, int]) -> AnyGame:
    """The same game, but for these points. Raises `UserError` for a reading that cannot be played."""
    engine = _plain(type(game))
    known = {(one.point, one.number): one for one in playable(engine)}
    defaults = engine().options
    kept = [one for one in overrides(game) if one.point not in chosen]
    options = game.options | {name: value for name, value in defaults.items() if name in chosen}
    for point, number in chosen.items():
        if (point, number) in known:
            kept.append(known[point, number])
            options |= known[point, number].options
        elif point not in engine.sheet.points and point not in defaults:
            raise UserError(f"Point ouvert inconnu {quote(point)} : {suggest(point, engine.sheet.points)}")
        elif number != OURS:
            raise UserError(f"Le moteur ne sait pas jouer la lecture n° {number} de {quote(point)}.")
    kinds = tuple(one.override for one in known.values() if one in kept and one.override)
    return _combined(kinds or (engine,))(**options)


def named(under: str) -> dict[str, int]:
    """From « entry_captures=2 target=50 »: a point's reading, or the value of an option that is a number."""
    if not re.fullmatch(r"(\s*[\w-]+=\d{1,4})*\s*", under):
        raise UserError(f"{quote(under)} est illisible : écrivez les lectures comme « repartir=2 ».")
    return {point: int(number) for point, number in re.findall(r"([\w-]+)=(\d+)", under)}


def playing_under(engine: type[AnyGame], under: str) -> AnyGame:
    chosen = named(under)
    numbers = {name: chosen.pop(name) for name in [*chosen] if type(engine().options.get(name)) is int}
    return following(engine.configured(numbers), chosen)


def name_of(game: AnyGame) -> str:
    """What `playing_under` takes to give this game back."""
    engine = _plain(type(game))
    ours = engine().options
    changed = {name: value for name, value in game.options.items() if value != ours[name]}
    chosen = {one.point: one.number for one in playable(engine) if one.options.keys() & changed}
    chosen |= {one.point: one.number for one in overrides(game)}
    chosen |= {name: value for name, value in changed.items() if type(value) is int}
    return " ".join(f"{point}={number}" for point, number in chosen.items())


def alternatives(game: AnyGame) -> Iterator[tuple[str, int, AnyGame]]:
    """Each game that differs from this one on a single point: the point, its reading there, and the game."""
    others = playable(_plain(type(game)))
    for point, number in [*dict.fromkeys((one.point, n) for one in others for n in (OURS, one.number))]:
        other = following(game, {point: number})
        if other != game:
            yield point, number, other


def _plain(engine: type[AnyGame]) -> type[AnyGame]:
    """The engine under our own readings. What several readings share is an abstract class."""
    marked = tuple(one.override for one in _MARKED.get(_home(engine), ()) if one.override)
    kinds: tuple[type[Any], ...] = engine.__mro__
    return next(kind for kind in kinds if not issubclass(kind, marked) and not inspect.isabstract(kind))


@cache
def _combined(kinds: tuple[type[AnyGame], ...]) -> type[AnyGame]:
    if len(kinds) == 1:
        return kinds[0]

    def pickled(game: AnyGame) -> tuple[Any, ...]:
        return _rebuilt, (kinds, game.options)

    return type("And".join(kind.__name__ for kind in kinds), kinds, {"__reduce__": pickled})


def _rebuilt(kinds: tuple[type[AnyGame], ...], options: dict[str, bool | int]) -> AnyGame:
    return _combined(kinds)(**options)
