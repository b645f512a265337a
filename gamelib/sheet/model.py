"""All that players read about a game, as its `fr.toml` gives it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import ClassVar

from gamelib.engine import readings
from gamelib.engine.errors import known
from gamelib.engine.french import capital, typeset
from gamelib.engine.words import Doubt, Example, Rule, Words

from .topics import END, SETUP, TURN, topic_of

WRITTEN = "écrit"
DEDUCED = "déduit"
PROPOSED = "proposition"
SEEN = "matériel"
PUBLISHED = "éditeur"
DECIDED = "décision du club"
SPOT = "endroit"  # As an answer's picture, with its place on the photo: « endroit 35 60 ».
FEW = 5  # Rules, to start playing.
# What a sheet should say of its game.
WANTED = {
    "players": "le nombre de joueurs",
    "age": "l'âge",
    "length": "la durée",
    "goal": "le but",
    "turn": "un tour de jeu",
    "contents": "le contenu de la boîte",
}


@dataclass(frozen=True)
class Dispute:
    id: str
    question: str
    answer: str
    rule: str
    point: str
    example: Example
    text: str = ""  # As a rule's.
    label: str = ""  # If it is not that of its point or its rule.
    keywords: tuple[str, ...] = ()


@dataclass(frozen=True)
class Zone:
    """A part of the table that a player touches to find a dispute."""

    title: str
    spot: tuple[int, ...]  # On the picture, in hundredths: from the left, then from the top.
    rules: tuple[str, ...]
    disputes: tuple[str, ...]  # Besides those of its rules.


@dataclass(frozen=True)
class Variant:
    id: str
    title: str
    text: str


@dataclass(frozen=True)
class ShortGame:
    """A « partie d'entraînement »: our way to shorten the game, never the sheet's."""

    title: str
    text: str
    position: str = ""  # The fields that differ from the usual start.
    under: str = ""  # As an example's.
    drawing: str = ""  # One of the kit's, where the position would not show the set-up.


@dataclass(frozen=True)
class Decision:
    """The club's choice of an open point's `reading`, or with none, its ruling on a question of its own."""

    OFF_SCREEN: ClassVar[str] = "Les parties à l’écran ne suivent pas cette décision."

    id: str
    rule: str
    question: str
    text: str
    date: date
    reading: int = 0
    value: bool | int | None = None  # Of the option, where `choix` gave it.
    off_screen: bool = False  # The game has an engine, which does not follow it.
    changes: bool = False  # It changes its rule, so the questions on that rule must be read again.

    @property
    def departs(self) -> bool:
        """From our reading, or from the rule."""
        return self.reading > 1 or self.changes

    @property
    def mark(self) -> str:
        """How a question notes that it was read after this."""
        return f"{self.id}={self.reading}" if self.reading else self.id

    @property
    def summary(self) -> str:
        if self.reading:
            return typeset(f"Sur le point « {self.question} » : {self.text}")
        return f"{self.question}{'' if self.question[-1] in '.?!…' else '.'} {self.text}"

    @property
    def published(self) -> str:
        return f"{self.summary} {self.OFF_SCREEN}" if self.off_screen else self.summary


@dataclass(frozen=True)
class OpenPoint(Doubt):
    """Where the sheet leaves room. One with an `option` label bears the name of the engine's option."""

    id: str
    title: str
    rule: str
    status: str
    sheet_says: str
    why: str
    option: str
    phrases: tuple[str, ...]
    example: Example
    decision: Decision | None = None

    @property
    def label(self) -> str:
        return DECIDED if self.decision else self.status

    def reading(self, number: int) -> str:
        """An option's point may list our reading alone."""
        return self.readings[number - 1] if number <= len(self.readings) else "Le contraire."


@dataclass(frozen=True)
class Mistake:
    """A wrong way to play. Each gives questions a wrong answer, and lessons must catch all but the minor."""

    id: str
    rule: str
    belief: str
    correction: str
    minor: bool


@dataclass(frozen=True)
class WrittenQuestion:
    rule: str
    text: str
    right: str
    wrong: tuple[tuple[str, str], ...]
    example: Example = field(default_factory=Example)
    why: str = ""
    own: bool = False  # The club added it to one of our games.
    image: str = ""
    steps: tuple[str, ...] = ()  # Each starts with a letter, for its answers to name.
    on_the_photo: bool = False  # Its answers are spots of its image.
    reviewed: tuple[str, ...] = ()  # The rulings that it has been checked against.
    lures: tuple[str, ...] = ()  # Of a referee's case: rules that seem to settle it, and do not.
    leads: bool = False  # The next question asks for its rule.
    is_a_verdict: bool = False  # Its answers are « Oui » and « Non », shown as thumbs.

    @property
    def on_a_number(self) -> bool:
        return self.right.isdecimal()

    @property
    def on_a_mistake(self) -> bool:
        return not (self.on_the_photo or self.on_a_number)

    @property
    def asked_on(self) -> Example:
        return self.example.still


@dataclass(frozen=True)
class Ask:
    """A way to ask about a rule. Its texts, position and moves have blanks, which `draws` fill."""

    id: str
    rule: str
    text: str
    for_children: str
    why: str
    position: str
    moves: str
    draws: Mapping[str, tuple[int | str, ...]]
    reads: str  # What the answer is: see `Kit.answers`.
    mistakes: tuple[str, ...]
    reveal: bool


@dataclass(frozen=True)
class Chart:
    """Names what the laboratory counts, in the trials whose name starts with `trials`."""

    trials: str
    title: str
    unit: str
    bars: Mapping[str, str]


@dataclass(frozen=True)
class Sheet(Words):
    folders: tuple[Path, ...]  # Where its pictures are: the club's first, and the game's own last.
    age: int  # 0 if it is not known.
    length: str
    box: str  # A picture's name.
    table_photo: str
    turn_photo: str
    story: str
    in_any_order: bool  # The steps of its turn.
    about: str
    credit: str
    goal: str
    turn: tuple[str, ...]
    contents: tuple[str, ...]
    slips: tuple[str, ...]
    synonyms: tuple[str, ...]
    essentials: tuple[str, ...]
    disputes: tuple[Dispute, ...]
    zones: Mapping[str, Zone]
    zones_on: str  # The position that they are shown on; or else the table's photo.
    points: Mapping[str, OpenPoint]
    mistakes: Mapping[str, Mistake]
    asks: tuple[Ask, ...]
    questions: tuple[WrittenQuestion, ...]
    cases: Mapping[str, WrittenQuestion]  # Where rules meet: never for beginners.
    short_games: Mapping[str, ShortGame]  # The longest first.
    charts: tuple[Chart, ...]
    variants: tuple[Variant, ...]
    unplaced: tuple[str, ...]  # Passages of the original that a draft found no place for.
    own: tuple[str, ...]  # What the club added to one of our games or changed in it, as « litiges.ID ».
    decisions: tuple[Decision, ...] = ()

    @property
    def audience(self) -> str:
        age = f"dès {self.age} ans" if self.age else ""
        return capital(", ".join(filter(None, (self.players, age, self.length))))

    @property
    def lacks(self) -> list[str]:
        return [words for name, words in WANTED.items() if not getattr(self, name)]

    def rule_on(self, topic: str) -> Rule | None:
        return next((rule for rule in self.rules.values() if topic_of(rule.title) == topic), None)

    @property
    def basics(self) -> list[Rule]:
        """What it takes to start: the set-up, the turn, the end, and the essentials or else the first few."""
        frame = [rule.id for rule in map(self.rule_on, (SETUP, TURN, END)) if rule]
        others = self.essentials or [id for id in self.rules if id not in frame][: FEW - len(frame)]
        return [rule for id, rule in self.rules.items() if id in frame or id in others]

    def awaiting(self, question: WrittenQuestion) -> bool:
        """Whether a decision, made or taken back, may have made it wrong, and nobody has read it since."""
        changing = [made for made in self.decisions if made.changes and made.rule == question.rule]
        if question.example.position:  # The engine checks it against readings.
            return any(not made.reading and made.mark not in question.reviewed for made in changing)
        points = [id for id, point in self.points.items() if point.rule == question.rule]
        today = {made.mark for made in changing}
        read = {mark for mark in question.reviewed if mark in today or mark.partition("=")[0] in points}
        return read != today

    def withdrawn(self, example: Example) -> list[Decision]:
        """What the club now says on the points where a position of its own followed an earlier decision."""
        found = []
        for id, number in readings.named(example.under).items():
            point = self.points[known(id, self.points, "Point ouvert inconnu")]
            ours = Decision(id, point.rule, point.title, point.readings[0], date.today(), readings.OURS)
            made = point.decision or ours
            if not (made.departs and number in (made.reading, made.value, point.other_value)):
                found.append(made)
        return found

    def file(self, name: str) -> Path:
        """Beside the game's own `fr.toml`."""
        return self.folders[-1] / name

    @property
    def common_mistakes(self) -> list[Mistake]:
        return [mistake for mistake in self.mistakes.values() if not mistake.minor]

    @property
    def rulings(self) -> list[Decision]:
        """The club's decisions on questions of its own."""
        return [made for made in self.decisions if not made.reading]

    def house_rules(self, rule: str) -> list[Decision]:
        """What the club changed in a rule, or added to it."""
        return [made for made in self.decisions if made.rule == rule and made.reading != 1]

    def departs(self, rule: str) -> bool:
        """From our reading of one of its open points."""
        return any(made.reading > 1 for made in self.house_rules(rule))

    def label_of(self, dispute: Dispute) -> str:
        """Whatever the club has decided since."""
        if dispute.example.under:
            return DECIDED
        point = self.points.get(dispute.point)
        return dispute.label or (point.status if point else self.rules[dispute.rule].label)

    def overruling(self, dispute: Dispute) -> list[Decision]:
        """The club's decision against the reading that this dispute's answer rests on."""
        return self.departures(dispute.point) or self.withdrawn(dispute.example)

    def departures(self, *points: str) -> list[Decision]:
        return [made for made in self.decisions if made.departs and made.id in points]

    def without_positions(self) -> "Sheet":
        return replace(
            self,
            rules={id: replace(rule, example=Example()) for id, rule in self.rules.items()},
            disputes=tuple(replace(dispute, example=Example()) for dispute in self.disputes),
            points={id: replace(point, example=Example()) for id, point in self.points.items()},
            asks=(),
            questions=tuple(replace(question, example=Example()) for question in self.questions),
            cases={id: replace(case, example=Example()) for id, case in self.cases.items()},
            short_games={},
            zones_on="",
        )

    def point_behind(self, phrase: str) -> OpenPoint | None:
        """The open point on which an event with this phrase rests."""
        return next((point for point in self.points.values() if phrase in point.phrases), None)
