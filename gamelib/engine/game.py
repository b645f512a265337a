"""The shape of a game: immutable states, moves as text, and events that cite their rule."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from html import escape
from typing import Any, ClassVar, Generic, Self, TypeVar

from . import fields
from .errors import NotationError, UserError, known
from .french import Phrase, capital, elides, quote
from .words import Rule, Words

S = TypeVar("S")
F = TypeVar("F", bound=Callable[..., Any])
NUMBER_OPTIONS = range(1, 1001)


def rule(*ids: str) -> Callable[[F], F]:
    """Marks the piece of code that decides these rules, so that the reference can show it.

    The literate engine shows it under the first.
    """

    def mark(piece: F) -> F:
        piece.__dict__["rules"] = ids
        return piece

    return mark


class Event:
    """Something that a move did. `event.rule` is the rule behind it, `str(event)` a French sentence."""

    __slots__ = ("facts", "phrase")
    sheet: ClassVar[Words]

    def __init__(self, phrase: str, **facts: Any) -> None:
        # Worded only when it is read. The facts `qui` and `autre` hold players' names.
        # Events are shared, so facts must be hashable and are never changed.
        self.phrase = phrase
        self.facts = facts

    @property
    def rule(self) -> Rule:
        return self.sheet.rules[self.phrase.partition(".")[0]]

    def sentence(self, names: Mapping[str, str], sheet: Words | None = None, numbered: bool = True) -> str:
        """The wording, with players' own `names` in place of the game's, as a club's `sheet` has it.

        What a phrase has in [[double brackets]] is for a board whose places are `numbered`.
        """
        facts = dict(self.facts)
        sheet = sheet or self.sheet
        template = re.sub(r"\[\[(.*?)]]", r"\1" if numbered else "", sheet.phrases.get(self.phrase, ""))
        for key in facts.keys() & {"qui", "autre"}:
            who = facts[key]
            facts[key] = names.get(who, who) if isinstance(who, str) else [names.get(n, n) for n in who]
            if isinstance(who, str) and elides(facts[key]):
                template = re.sub(rf"\b(d|qu)e (?={{{key}}})", r"\1’", template)
        try:
            return (
                capital(Phrase(sheet.nouns).format(template, **facts))
                if template
                else sheet.rules[self.rule.id].statement
            )
        except (LookupError, ValueError, AttributeError):
            known = ", ".join(f"{{{key}}}" for key in facts)
            raise UserError(
                f"{sheet.path}, phrase {self.phrase} : entre accolades, n'écrivez que {known}."
            ) from None

    def __str__(self) -> str:
        return self.sentence({})

    def __repr__(self) -> str:
        return f"<{self.rule.id} {self}>"

    def _repr_html_(self) -> str:
        return f"<p><b>{escape(self.rule.id)}</b> {escape(str(self))}</p>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and (self.phrase, self.facts) == (other.phrase, other.facts)

    def __hash__(self) -> int:
        return hash(self.phrase)


class IllegalMove(UserError):
    """A move that the rules refuse. `.rule` is the rule, and the message gives the reason in French."""

    def __init__(self, event: Event) -> None:
        super().__init__(event)
        self.event = event
        self.rule = event.rule


@dataclass(frozen=True)
class Game(ABC, Generic[S]):
    """A game under a given set of options. It holds no state: positions go in and come out."""

    sheet: ClassVar[Words]
    find_words: ClassVar[Callable[[type], Words]]  # The package plugs it in: the engine reads no file.
    Told: ClassVar[type[Event]]  # Its own kind of event.
    say: ClassVar["staticmethod[..., Event]"]
    players: ClassVar[range]
    field_names: ClassVar[Collection[str]]
    move_names: ClassVar[Collection[str]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if not hasattr(cls, "sheet"):
            cls.sheet = Game.find_words(cls)
            cls.Told = type("Event", (Event,), {"__slots__": (), "sheet": cls.sheet})
            # The same few events come back all game long: build each once.
            cls.say = staticmethod(lru_cache(8192)(cls.Told))

    @classmethod
    def configured(cls, options: Mapping[str, object]) -> Self:
        defaults = cls().options
        for name, value in options.items():
            known(name, defaults, "Option inconnue")
            if type(defaults[name]) is bool and type(value) is not bool:
                raise UserError(f"L'option {name} vaut True ou False, pas {quote(value)}.")
            if type(defaults[name]) is int and (type(value) is not int or value not in NUMBER_OPTIONS):
                raise UserError(f"L'option {name} est un entier de 1 à 1000, pas {quote(value)}.")
        return cls(**options)

    @property
    def options(self) -> dict[str, bool | int]:
        """Every option, with its value in this game."""
        return asdict(self)

    @property
    def rules(self) -> tuple[Rule, ...]:
        """The rules, in the order of their ids."""
        return tuple(self.sheet.rules.values())

    def start(self, players: int = 2) -> S:
        """The state before the first roll or deal. Raises `ValueError` for a wrong number of players."""
        if type(players) is not int or players not in self.players:
            raise NotationError(f"{self.sheet.title} se joue de {self.sheet.players}, pas à {players!r}.")
        return self.setup(players)

    @abstractmethod
    def moves(self, state: S) -> Sequence[str]:
        """The distinct legal moves; empty only when the game is over."""

    def odds(self, state: S) -> Mapping[str, int]:
        """Where chance acts, each move with its weight; otherwise empty."""
        return {}

    def play(self, state: S, move: str) -> tuple[S, list[Event]]:
        """The next state and the events, in order. Raises `IllegalMove`, or `NotationError` for no move."""
        return self.apply(state, move if move in self.move_names else self.read_move(move))

    @abstractmethod
    def ranks(self, state: S) -> Sequence[int] | None:
        """`None` until the game is over, then a rank per seat: 1 is best, ties share a rank."""

    def view(self, state: S, seat: int | None) -> Any:
        """What a seat (from 0) may see; with `None`, what an onlooker sees."""
        return state

    def on_the_table(self, state: S) -> S:
        """The state without what only some readings keep count of, so that outcomes can be compared."""
        return state

    def parse(self, text: str) -> S:
        """Read a position. Raises `NotationError` if it is unreadable or cannot exist."""
        return self.read(fields.index(fields.split(text), self.field_names))

    def format(self, state: S) -> str:
        """Write a position, so that `parse` gives it back."""
        return fields.join(self.write(state).items())

    @abstractmethod
    def setup(self, players: int) -> S:
        """`start`, for a number already known to be one of `players`."""

    @abstractmethod
    def apply(self, state: S, move: str) -> tuple[S, list[Event]]:
        """`play`, for a move already known to be one of `move_names`."""

    @abstractmethod
    def seat(self, state: S) -> int:
        """Who acts: rolls, draws or chooses."""

    @abstractmethod
    def names(self, state: S) -> Sequence[str]:
        """What the game calls each seat."""

    @abstractmethod
    def read(self, named: fields.Fields) -> S:
        """The state that these fields, all among `field_names`, describe."""

    @abstractmethod
    def write(self, state: S) -> dict[str, str]:
        """The fields that `read` takes back, each with its text."""

    def words(self, text: str) -> list[str]:
        """Split typed moves."""
        return fields.words(text)

    def read_move(self, move: object) -> str:
        text = str(move)[:100]
        return fields.spell(" ".join(self.words(text)), self.move_names)

    def refuse(self, phrase: str, **facts: Any) -> IllegalMove:
        """The error to raise. `say(phrase, **facts)` makes an event from the same arguments."""
        return IllegalMove(self.say(phrase, **facts))


AnyGame = Game[Any]
