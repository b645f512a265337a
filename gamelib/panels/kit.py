"""What a game's author writes beside its rules: its picture, its words, its mistakes and its opponents."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from gamelib.engine import Event, Game
from gamelib.engine.examples import Attempt
from gamelib.engine.french import Nouns
from gamelib.engine.playout import Opponent
from gamelib.engine.trials import Trial
from gamelib.sheet.model import Sheet

from .panel import OpenPanel

S = TypeVar("S")
FIRST_NAMES = ("Zoé", "Sam", "Lina", "Tom", "Inès")


class _Chance(str):
    """Its one instance is told by identity from a move that has the same name."""


CHANCE = _Chance("hasard")  # The button that rolls or draws, whatever comes up.


@dataclass(frozen=True)
class Scene(Generic[S]):
    """A `state` of a `game` as someone is to see it, after some `events`. Only `seat`'s secrets may show."""

    game: Game[S]
    state: S
    events: Sequence[Event] = ()  # What just happened.
    seat: int | None = None  # Whose secrets may show.
    names: Mapping[str, str] = field(default_factory=dict)
    live: bool = False  # The picture can be touched.
    aids: bool = False  # It shows where legal moves lead.
    editing: bool = False  # It is the copy of a real table, of which only part is known.
    reveal: bool = False  # Won cards show, as they do at scoring.
    staged: bool = False  # It is being played on, rather than looked at.
    numbered: bool = False  # Its places bear the notation's names, because the words beside it use them.
    robots: Collection[int] = ()  # The seats that the computer plays.
    near: int = 0  # Who sits at the near side of the table.
    attempt: Attempt | None = None  # The move that led here, to be drawn in motion.
    # While a question is open: each letter, with its answer's picture. Nothing drawn may give the answer.
    offered: Mapping[str, str] = field(default_factory=dict)
    # A place, an answer's picture or a move, each with its words. With none, it gets a star or a finger.
    pointed: Mapping[str, str] = field(default_factory=dict)

    def name(self, seat: int) -> str:
        """The player's own name, or else the game's for that seat."""
        default = self.game.names(self.state)[seat]
        return self.names.get(default, default)

    def marks(self, fact: str) -> list[Any]:
        """The values of this fact in the events, in order."""
        return [event.facts[fact] for event in self.events if fact in event.facts]


class Target(NamedTuple):
    """A piece of the picture that can be touched. With no `move`, its `label` is said in answer.

    It is round, unless it has a `height`.
    """

    x: float
    y: float
    radius: float
    label: str
    move: str = ""
    height: float = 0
    angle: float = 0


@dataclass(frozen=True)
class Outcome(Scene[S]):
    """What came of a question's `moves`, played from `before`. Its `game` may be a mistaken one."""

    before: S = field(kw_only=True)
    moves: Sequence[str] = ()
    allowed: bool = True  # The last of them.
    nouns: Nouns = field(default_factory=dict)

    def permitted(self) -> "Answer":
        return Answer.yes(self.allowed)


class Answer(NamedTuple):
    """A few words. `picture` is "oui", "non", "nombre 3", or a name that the kit draws."""

    text: str
    picture: str = ""

    @classmethod
    def yes(cls, true: bool) -> "Answer":
        return cls("Oui", "oui") if true else cls("Non", "non")

    @classmethod
    def number(cls, count: int) -> "Answer":
        return cls(str(count), f"nombre {count}")


class Editor(Generic[S]):
    """The referee's buttons for copying a real table. Without its own, a game's positions are typed.

    Subclass it with `blank`, `controls` and `edit`, and name it as the kit's `editor`.
    """

    welcome = ""  # Said instead of a verdict, until there is something to judge.
    has_a_stand_in = False  # Its copy holds a move that nobody chose: only one that was `entered` is judged.
    asks_for_luck = False  # Where luck is due, the referee has a button for each thing that may come up.
    kit: "AnyKit"  # The referee sets it.

    def __init__(self, game: Game[S]) -> None:
        self.game = game
        self.nouns = game.sheet.nouns  # The referee puts the club's in their place.

    def blank(self) -> str:
        return self.game.format(self.game.start(self.game.players[0]))

    def controls(self, state: S, tool: str) -> str:
        return ""

    def prompt(self, state: S, tool: str) -> str:
        return "Recopie ta table."

    def settings(self, state: S, tool: str) -> str:
        """The controls that few disputes need."""
        return ""

    def disputed(self, state: S) -> Mapping[str, str]:
        """The moves that a table may be arguing about, legal or not, each named in a few words."""
        return {}

    def edit(self, state: S, tool: str, action: str) -> str:
        """The position after a press, as text: the notation then says if it cannot exist."""
        return self.game.format(state)

    def next_tool(self, state: S, tool: str, action: str) -> str:
        """The tool once a press has led to this position."""
        return tool

    def pointed(self, tool: str) -> str:
        """The place to mark on the picture."""
        return ""

    def entered(self, tool: str, action: str) -> str:
        """The move that this press puts to the referee, if it does."""
        return ""

    def names(self, state: S) -> dict[str, str]:
        own = self.game.names(state)
        return dict(zip(own, own)) | dict(zip(own, self.kit.usual_names(own)))

    def completed(self, state: S) -> S:
        """The copy, with stand-ins for what any real table has and nobody enters."""
        return state

    def unknown(self, state: S) -> Mapping[str, str]:
        """The rules that this copy says too little to apply, each with what to say instead."""
        return {}


class Kit(Generic[S]):
    """A game as the panels see it. Subclass it with an `engine`, `draw` and `facts`, and name it `KIT`.

    It may set `mistakes`, `answers`, `opponents`, `drawings`, `chance_label`, `pressed_chance` and
    `hidden_hands`. What it lists under `misreadings` or `lures` counts among its `mistakes`.
    """

    engine: ClassVar[type[Game[Any]]]
    mistakes: ClassVar[Mapping[str, type[Game[Any]]]] = {}  # Wrong ways to play, by their id in `fr.toml`.
    misreadings = lures = mistakes  # Released names: what they list are mistakes too.
    # What a question may read of an outcome, besides "permis" and the topics of `facts`.
    answers: ClassVar[Mapping[str, Callable[[Outcome[Any]], Answer | None]]] = {}
    opponents: ClassVar[Mapping[str, Opponent]] = {}  # Besides the random one, weakest first.
    editor: ClassVar[type[Editor[Any]]] = Editor
    panels: ClassVar[Mapping[str, Callable[[Any], OpenPanel[Any]]]] = {}
    drawings: Mapping[str, str] = MappingProxyType({})  # By name: the SVGs that `animation.toml` may show.
    trials: ClassVar[Mapping[str, Trial]] = {}  # The laboratory's experiments.
    chance_label = ""  # What a player does for luck, such as « Piocher ».
    pressed_chance = True  # In a match, players press for their luck.
    hidden_hands = False
    # The phrases worth saying after a press, by rank; those of one rank share a string. Plain moves are last.
    highlights: ClassVar[Sequence[str]] = ()
    sequels: ClassVar[Sequence[str]] = ()  # Said as well, when they come of the last move.
    round_end = ""  # The phrase on which a match stops for its `tally`.
    first_names: ClassVar[Sequence[str]] = ()  # For the players of a match who gave none.
    place_names = ""  # A regular expression: words that cannot be followed unless the places are numbered.

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        if not self.chance_label:
            has_a_die = any(re.fullmatch(r"d\d+", move) for move in self.engine.move_names)
            self.chance_label = "Lancer le dé" if has_a_die else "Tirer au sort"

    def draw(self, scene: Scene[S]) -> tuple[str, str]:
        """The picture's viewBox and its SVG elements."""
        raise NotImplementedError

    def facts(self, scene: Scene[S]) -> dict[str, str]:
        """What all can see, as a French sentence per topic. Quizzes compare outcomes in this order."""
        raise NotImplementedError

    def describe(self, scene: Scene[S]) -> str:
        """The picture, spoken."""
        return " ".join(self.facts(scene).values())

    def usual_names(self, own: Sequence[str]) -> Sequence[str]:
        """For people who gave none. Nobody is called by a number."""
        return self.first_names or (FIRST_NAMES if own[0][-1:].isdecimal() else ())

    def names_a_place(self, *sentences: str) -> bool:
        return bool(self.place_names and re.search(self.place_names, " ".join(sentences)))

    def can_occur(self, state: S) -> bool:
        """Whether a real game could look like this. Generated questions prefer such positions."""
        return True

    def tries(self, game: Game[S], state: S) -> Sequence[str]:
        """The moves that get a button: tempting illegal ones too, and `CHANCE` for any luck."""
        return [CHANCE] if game.odds(state) else game.moves(state)

    def targets(self, scene: Scene[S]) -> Sequence[Target]:
        """The pieces that stand for some of those buttons."""
        return ()

    def invite(self, game: Game[S], state: S) -> str:
        """What kind of thing to touch now, in two or three words."""
        return ""

    def stuck(self, game: Game[S], state: S) -> str:
        """What to say when all that the player can do is pass."""
        return ""

    def goal(self, game: Game[S]) -> str:
        """A few words above a match, where the house rules can change how it ends."""
        return ""

    def portrait(self, scene: Scene[S], seat: int) -> str:
        """Who stands on the podium, as an SVG."""
        return ""

    def on_the_podium(self, scene: Scene[S], seat: int) -> str:
        """A few letters under a player's name there."""
        return ""

    def tally(self, scene: Scene[S]) -> str:
        """As HTML, the points that its events have just counted."""
        return ""

    def standings(self, game: Game[S], state: S) -> Sequence[float]:
        """How far each seat has got, so that a simulation can tell who leads."""
        return ()

    def caption(self, state: S, move: str) -> str:
        """The words on a move's button."""
        return move.capitalize()

    def icon(self, state: S, move: str) -> str:
        return ""

    def pictogram(self, picture: str) -> str:
        """An answer's picture, as an SVG. Nothing for one that `draw` marks on the board."""
        return ""

    def tell(self, state: S, move: str) -> str:
        """What a player does, verb first and without its outcome; empty if not worth telling."""
        return f"joue « {move} »"

    def luck_shown(self, state: S) -> str:
        """The chance move whose result still waits to be played, if any."""
        return ""


AnyKit = Kit[Any]
