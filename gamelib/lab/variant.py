"""A rule of the reader's own: a subclass of the engine, whose docstring stands in for its words."""

import inspect
import re
from collections.abc import Callable
from contextlib import suppress
from copy import copy, deepcopy
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, Any

from gamelib.engine import Event, IllegalMove, UserError
from gamelib.engine.errors import known
from gamelib.engine.examples import play_line
from gamelib.engine.french import of, quote, typeset
from gamelib.engine.game import AnyGame
from gamelib.engine.words import Rule, Words

OWN = "inventee"  # After a rule's id, the phrase of an event that only the variant tells.

if TYPE_CHECKING:
    _Engine = AnyGame
else:
    _Engine = object


class Variant(_Engine):
    """Mixed in before an engine. `StarForte(valeur=4)` sets one of its class's numbers, or an option."""

    engine: type[AnyGame]

    def __init__(self, **numbers: object) -> None:
        super().__init__(**self.options)  # The class may have changed one.
        for name, value in numbers.items():
            vars(self)[known(name, [*self.options, *_own(self)], "Nombre inconnu")] = value

    def refuse(self, phrase: str, **facts: Any) -> IllegalMove:
        """A reader's objection is a sentence, where the sheet's are names."""
        if str(phrase).partition(".")[0] in self.sheet.rules:
            return super().refuse(phrase, **facts)
        words = phrase if isinstance(phrase, str) else _announced(self)
        return IllegalMove(
            Reworded(f"{changed_rules(self)[0]}.{OWN}", words=words, sheet=self.sheet, **facts)
        )


@cache
def base_for(engine: type[AnyGame]) -> type[Variant]:
    """Always the same, so that a variant outlives a second run of its notebook's first cell."""
    return type("Rules", (Variant, engine), {"engine": engine})


class Reworded(Event):
    """It has its `words` and its `sheet` among its facts, beside those that the picture needs."""

    @property
    def rule(self) -> Rule:
        sheet: Words = self.facts["sheet"]
        return sheet.rules[self.phrase.partition(".")[0]]

    def sentence(self, *_: Any, **__: Any) -> str:
        return typeset(self.facts["words"])


def _own(game: Variant) -> dict[str, Any]:
    """What the reader's classes define."""
    kinds = type(game).__mro__
    written = reversed(kinds[: kinds.index(Variant) - 1])
    return {name: value for kind in written for name, value in vars(kind).items() if name[0] != "_"}


def _replaced(game: Variant) -> dict[str, Callable[..., Any]]:
    """The engine's pieces that it overrides, by name."""
    pieces = {name: getattr(game.engine, name, None) for name in _own(game)}
    return {name: piece for name, piece in pieces.items() if inspect.isfunction(piece)}


def changed_rules(game: Variant) -> list[str]:
    """An event needs a rule to cite, so there is always one."""
    ids = [id for piece in _replaced(game).values() for id in getattr(piece, "rules", ())]
    return ids or [game.rules[0].id]


def title(game: Variant) -> str:
    """Its docstring, where `{valeur}` stands for that number."""
    written = " ".join((type(game).__doc__ or type(game).__name__).split())
    return re.sub(r"{(\w+)}", lambda found: str(getattr(game, found[1], found[0])), written)


def _announced(game: Variant) -> str:
    return f"Nouvelle règle : « {title(game)} »"


def heading(piece: Callable[..., Any]) -> str:
    return f"def {piece.__name__}({', '.join(inspect.signature(piece).parameters)}):"


def checked(given: object, rules: type[Variant]) -> Variant:
    """From its class or an instance. A slip that would pass in silence is refused."""
    game = given() if isinstance(given, type) and issubclass(given, rules) else given
    if not isinstance(game, rules):
        raise UserError(
            f"Il faut ici une variante {of(rules.sheet.title)} : le nom d'une « class », sans guillemets."
        )
    own = _own(game)
    replaced = _replaced(game)
    for name, piece in replaced.items():
        if not inspect.isfunction(own[name]) or own[name].__code__.co_argcount != piece.__code__.co_argcount:
            raise UserError(f"La première ligne de ce morceau doit être « {heading(piece)} ».")
        with suppress(OSError):  # Its source is not always kept.
            if not re.search(r"\b(return|raise|lambda)\b", inspect.getsource(own[name])):
                raise UserError(
                    f"Le morceau {quote(name)} ne donne pas sa réponse : il lui manque un « return »."
                )
    if not own and type(game).__bases__ == (rules,):
        raise UserError("Cette variante est vide : sa ligne « def » doit être décalée de quatre espaces.")
    if own and not replaced and not game.options.keys() & own:
        pieces = [name for name in dir(game.engine) if hasattr(getattr(game.engine, name), "rules")]
        known([*own][-1], [*pieces, *game.options], "Morceau inconnu")
    return game


def narrated(variant: Variant) -> Variant:
    """The same game, for a screen: a move on which a piece answers otherwise than the sheet's says so.

    A piece that gives a position has told what it did. Around one that gives a mere answer, the sheet's
    phrases may be untrue, so they give way. Both versions of each piece run: simulations do without.
    """
    game = copy(variant)
    altered: dict[str, bool] = {}  # For each rule that was, whether its phrases still hold.
    announced = partial(Reworded, words=_announced(variant), sheet=game.sheet)
    position = type(game.start(game.players[0]))

    def watched(name: str, usual: Callable[..., Any]) -> Callable[..., Any]:
        def piece(*arguments: Any, **named: Any) -> Any:
            spare, spare_named = deepcopy((arguments, named), {id(game): variant})  # It has its own story.
            answer = getattr(type(game), name)(game, *arguments, **named)
            with suppress(IllegalMove):
                if answer == usual(variant, *spare, **spare_named):
                    return answer
            for rule in getattr(usual, "rules", changed_rules(variant)):
                altered[rule] = altered.get(rule, True) and isinstance(answer, position)
            return answer

        return piece

    def reworded(event: Event) -> Event:
        holds = isinstance(event, Reworded) or altered.get(event.rule.id, True)
        return event if holds else announced(event.phrase, **event.facts)

    @lru_cache(50_000)  # A match replays all its moves at each press.
    def play(state: Any, move: str) -> tuple[Any, list[Event]]:
        altered.clear()
        game.moves(state)
        offering = [*altered]  # What alters the choice of moves may leave this one as it was.
        altered.clear()
        try:
            after, events = type(game).play(game, state, move)
        except IllegalMove as refusal:
            raise IllegalMove(reworded(refusal.event)) from None
        if (
            offering
            and offering == [*altered]
            and play_line(game.engine(), state, [move]).attempts[0].after == after
        ):
            return after, events
        own = [announced(f"{id}.{OWN}") for id in [*altered][:1]]
        return after, [*map(reworded, events), *own]

    vars(game).update({name: watched(name, usual) for name, usual in _replaced(game).items()}, play=play)
    return game
