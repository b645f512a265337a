"""What the engine needs of a game's words. `gamelib.sheet` reads them, and knows many more."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from .french import Nouns


@dataclass(frozen=True)
class Example:
    """A position, a line of moves, and what the sheet says must come of them.

    `!5` in the line is a move that must be refused. `then` gives the fields that matter afterwards.
    """

    position: str = ""
    moves: str = ""
    then: str = ""
    ranks: tuple[int, ...] = ()
    under: str = ""  # The club's decisions that it was played under, as in « entry_captures=2 target=50 ».

    @property
    def still(self) -> "Example":
        return Example(self.position, under=self.under)


@dataclass(frozen=True)
class Rule:
    """A rule: its lasting `id`, a `title`, a French `statement`, its `label` and the sheet's `section`."""

    id: str
    title: str
    statement: str = field(repr=False)
    label: str = field(repr=False)
    section: str = field(repr=False)
    keywords: tuple[str, ...] = field(repr=False)
    related: tuple[str, ...] = field(repr=False)
    example: Example = field(repr=False)
    text: str = field(default="", repr=False)  # The statement with its lists, tables and pictures.
    chapter: str = field(default="", repr=False)  # The heading that it comes under.


@dataclass(frozen=True)
class Doubt:
    """A point that can be read in several ways, ours first."""

    readings: tuple[str, ...]
    other_value: int  # For an option that is a number, its value under the other reading.


@dataclass(frozen=True)
class Words:
    name: str
    path: Path  # The file that a message asks to correct.
    title: str
    players: str
    rules: Mapping[str, Rule]
    phrases: Mapping[str, str]  # By the name that an event gives, such as "T9.prise".
    nouns: Nouns
    points: Mapping[str, Doubt]
