"""A game's teach: the slides, their order for each audience, and the card for the box."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from gamelib.engine.words import Example
from gamelib.rich.text import TextBlock

BEGINNERS = "découverte"
REGULARS = "confirmé"
CHILDREN = "enfants"
HOSTS = "animateur"
REFEREES = "arbitre"
LEVELS = {
    BEGINNERS: "Découverte : ils n'ont jamais joué",
    REGULARS: "Confirmé : ils jouent déjà",
    CHILDREN: "Enfants : ils ne lisent pas encore",
    HOSTS: "Animateur : ils apprennent à expliquer le jeu",
    REFEREES: "Arbitre : ils apprennent à trancher un litige",
}
HOOK = "accroche"
PIECES = "materiel"
TURN = "tour"
PLAY = "jeu"
EXPLAIN = "explication"
CASES = "cas"
BREAK = "recreation"
VOTE = "vote"
QUIZ = "quiz"
CLOSE = "fin"
KINDS = (HOOK, PIECES, TURN, PLAY, EXPLAIN, CASES, BREAK, VOTE, QUIZ, CLOSE)
PRACTICE = (PLAY, EXPLAIN)  # Members have the game in their hands. These blocks share the time that is left.


def kind_of(name: str) -> str:
    """A block is named after its kind: « jeu », then « jeu-2 »."""
    return name.partition("-")[0]


@dataclass(frozen=True)
class Slide:
    """One idea. With an `answer`, its `text` is a question for the room."""

    text: str
    answer: str = ""
    say: str = ""  # The trainer's words,
    do: str = ""  # and gestures.
    heading: str = ""
    rules: tuple[str, ...] = ()
    point: str = ""  # The open point on whose first reading it rests.
    example: Example = field(default_factory=Example)
    drawing: str = ""  # One of the kit's,
    image: str = ""  # or one of the club's.
    body: tuple[TextBlock, ...] = ()  # Shown in place of the `text`, whose words it has with their layout.
    reveal: bool = False
    reading: tuple[tuple[str, int], ...] = ()  # Played under this reading of a point, and not the club's.
    choices: tuple[str, ...] = ()
    debated: bool = False  # Each table agrees on its answer first.


Topic = tuple[Slide, ...]  # What a plan takes or leaves as one.


@dataclass(frozen=True)
class Part:
    """A block, before it is timed."""

    name: str
    title: str
    topics: tuple[str, ...] = ()
    optional: frozenset[str] = frozenset()  # Among its topics: shown if time allows.
    shortest: int = 0  # The shortest session that has it.
    minutes: int = 0  # Where slides do not set its length.
    at_the_tables: bool = False  # Its positions are set up with the real game.
    say: str = ""
    watch: tuple[str, ...] = ()
    afresh: bool = False  # Its play is a new game, rather than the rest of the last one.

    @property
    def kind(self) -> str:
        return kind_of(self.name)


@dataclass(frozen=True)
class Audience:
    parts: tuple[Part, ...]
    prepare: tuple[str, ...]
    hurry: str


@dataclass(frozen=True)
class Vignette:
    text: str
    short: str = ""  # For the projector, and for those who hardly read.
    drawing: str = ""
    example: Example = field(default_factory=Example)
    point: str = ""
    image: str = ""
    body: tuple[TextBlock, ...] = ()  # As a slide's.


@dataclass(frozen=True)
class Card:
    setup: tuple[Vignette, ...]
    turn: tuple[Vignette, ...]
    win: tuple[Vignette, ...]
    mistakes: tuple[Vignette, ...]


@dataclass(frozen=True)
class Pitch:
    """« Expliquer en deux minutes »."""

    table: Slide  # What to lay out first.
    steps: tuple[Slide, ...]
    later: tuple[Slide, ...]
    mistakes: tuple[Slide, ...]
    flaws: tuple[Slide, ...]  # Bad ways to explain it, each with what is wrong.


@dataclass(frozen=True)
class Teach:
    seats: int  # At a table.
    card: Card
    pitch: Pitch
    at_the_bell: str  # Who wins a game that time cuts short.
    topics: Mapping[str, Topic]
    audiences: Mapping[str, Audience]
    written: bool = False

    @property
    def votes(self) -> list[str]:
        return [id for id in self.topics if id.startswith("vote:")]
