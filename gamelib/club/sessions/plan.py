"""Fitting a teach to a length: practice starts by minute 10, and takes half the time or more.

Optional slides are added while that holds. Stressed rules come first and may break it: `advice.py` then
says so.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, product, takewhile, zip_longest
from math import ceil

from .teach.model import (
    BEGINNERS,
    CASES,
    CHILDREN,
    CLOSE,
    EXPLAIN,
    HOSTS,
    PLAY,
    PRACTICE,
    QUIZ,
    REFEREES,
    TURN,
    VOTE,
    Audience,
    Part,
    Slide,
    Teach,
)
from .teach.volunteers import CASE

LENGTHS = range(15, 121)
# Minutes.
PLAY_BY = 10
LONGEST_TALK = 7
SHORTEST_PLAY = 7  # After explaining in pairs. With less, the pairs go on.
EXPLAINING = 0.4  # Of a session for hosts.
# Seconds.
WORD = 60 / 140  # Said aloud.
LOOK = 5  # At the picture.
GESTURE = 8
ANSWER = 15  # From the room.
SETTING_UP = 35  # A position, or a table's verdict.
QUIZ_QUESTION = 43
SHOW_OF_HANDS = 60
DEBATE = 120
SLACK = 10  # A block may run this many seconds over its last minute.
AT_EASE = (1.25, 1.5, 2)  # A room is slower than a reader: where there is time, a block gets this much more.


@dataclass(frozen=True)
class Wishes:
    """What a trainer asks for. Blocks go by their names."""

    minutes: int = 45
    level: str = BEGINNERS
    stress: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    order: tuple[str, ...] = ()  # These come first.
    vote: str = ""  # An open point; by default, the first that waits for a decision.

    @property
    def questions(self) -> int:
        if QUIZ in self.without:
            return 0
        if self.level == REFEREES:  # A case takes two.
            return min(self.minutes // 5, 12)
        most = min(self.minutes // 7, 5) if self.level in (CHILDREN, HOSTS) else min(self.minutes // 5, 12)
        return min(most, 4 + self.minutes // 11)

    @property
    def explaining(self) -> int:
        return ceil(EXPLAINING * self.minutes) if self.level == HOSTS else 0

    @property
    def seconds_a_question(self) -> int:
        return SHOW_OF_HANDS if self.level == CHILDREN else QUIZ_QUESTION


@dataclass(frozen=True)
class Block:
    """It holds no words but its title: they come from the teach, as it is on the day of printing."""

    minutes: int
    title: str
    kind: str
    name: str
    topics: tuple[str, ...] = ()


def seconds(slide: Slide, at_the_tables: bool = False) -> float:
    """An estimate, for a trainer who reads the slide and the notes aloud."""
    spoken = " ".join((slide.text, slide.answer, slide.say, *slide.choices))
    time = LOOK + WORD * sum(any(map(str.isalnum, word)) for word in spoken.split())
    time += GESTURE if slide.do else 0
    time += DEBATE if slide.choices else 0
    return time + (ANSWER + (SETTING_UP if at_the_tables or slide.debated else 0) if slide.answer else 0)


def parts_for(teach: Teach, wishes: Wishes) -> list[Part]:
    """All that a session of this length may have, in the order wished."""
    parts = [part for part in teach.audiences[wishes.level].parts if part.shortest <= wishes.minutes]
    places = {name: n - len(wishes.order) for n, name in enumerate(wishes.order)}
    return sorted(parts, key=lambda part: places.get(part.name, 0))


def _is_talk(part: Part) -> bool:
    return part.kind not in PRACTICE


class _Draft:
    """The topics that each block has been given so far."""

    def __init__(self, teach: Teach, wishes: Wishes, questions: int) -> None:
        self.teach = teach
        self.wishes = wishes
        self.questions = questions
        written = parts_for(teach, replace(wishes, order=()))
        self.parts = [part for part in written if _is_talk(part) and part.name not in wishes.without]
        self.opening = [part for part in takewhile(_is_talk, written) if part in self.parts]
        self.given = {p.name: [id for id in p.topics if id not in p.optional] for p in self.parts}
        self.pace = {part.name: 1.0 for part in self.parts}

    def minutes(self, part: Part) -> int:
        slides = [slide for id in self.given[part.name] for slide in self.teach.topics[id]]
        time = sum(seconds(slide, part.at_the_tables) for slide in slides)
        time += self.wishes.seconds_a_question * self.questions if part.kind == QUIZ else 0
        time *= self.pace[part.name]
        return part.minutes or (max(ceil((time - SLACK) / 60), 1) if time else 0)

    def fits(self) -> bool:
        talk, opening = (sum(map(self.minutes, parts)) for parts in (self.parts, self.opening))
        return talk <= (self.wishes.explaining or self.wishes.minutes // 2) and opening < PLAY_BY

    def has(self, topic: str) -> bool:
        return any(topic in given for given in self.given.values())

    def teaches(self, rule: str) -> bool:
        return any(self._is_about(id, rule) for given in self.given.values() for id in given)

    def _is_about(self, topic: str, rule: str) -> bool:
        return any(rule in slide.rules for slide in self.teach.topics[topic])

    def offer(self, part: Part, topic: str) -> None:
        """Takes it if there is time, or if it fills a minute that is already spent."""
        if not self.has(topic):
            before = self.minutes(part)
            self.given[part.name].append(topic)
            after = self.minutes(part)
            if after > before and not (self.fits() and after <= LONGEST_TALK):
                self.given[part.name].pop()

    def stress(self, rule: str, spare: bool) -> None:
        """It gets a slide whatever the time, and a `spare` one if there is room."""
        hosts = [part for part in self.parts if part.kind in (CASES, TURN)]
        own = [(p, id) for p in hosts for id in p.topics if not self.has(id) and self._is_about(id, rule)]
        if not hosts:
            return
        if self.wishes.level == REFEREES:  # Cases that are usually kept for the test.
            cases = (id for id in reversed([*self.teach.topics]) if id.startswith(CASE))
            own = [(hosts[0], id) for id in cases if not self.has(id) and self._is_about(id, rule)]
        pause = next((part for part in hosts if part.kind == CASES), hosts[-1])
        topic = next((id for _, id in own), f"regle:{rule}")
        if not self.teaches(rule):
            self.given[pause.name].append(topic)
        elif spare and (own or self.wishes.level != CHILDREN):
            self.offer(pause, topic)

    def relax(self) -> None:
        """The first minutes most of all, when people are still settling."""
        given_first = [*takewhile(_is_talk, parts_for(self.teach, self.wishes))]
        for pace, part in product(AT_EASE, self.parts):
            if pace < AT_EASE[-1] or part in self.opening:
                earlier = self.pace[part.name]
                self.pace[part.name] = pace
                wait = sum(self.minutes(one) for one in given_first if one in self.parts)
                if not self.fits() or (part in given_first and wait >= PLAY_BY):
                    self.pace[part.name] = earlier

    def fill(self) -> None:
        for spare in (False, True):
            for rule in self.wishes.stress:
                self.stress(rule, spare)
        votes = [f"vote:{self.wishes.vote}"] if self.wishes.vote else self.teach.votes[:1]
        debates = [(part, vote) for part in self.parts for vote in votes if part.kind == VOTE]
        # Each block in turn, so that none takes all the time.
        waiting = ([(part, id) for id in part.topics if id in part.optional] for part in self.parts)
        turns = [[*filter(None, turn)] for turn in zip_longest(*waiting)]
        turns.insert(0 if self.wishes.vote else 2, debates)
        for part, topic in chain(*turns):
            self.offer(part, topic)
        self.relax()
        for part in self.parts:
            if part.kind == CLOSE and sum(map(self.minutes, self.parts)) == self.wishes.minutes // 2 + 1:
                self.given[part.name] = []  # Play matters more than a closing word.

    def block(self, part: Part) -> Block:
        written = {id: n for n, id in enumerate(part.topics)}
        topics = sorted(self.given[part.name], key=lambda id: written.get(id, -1))
        return Block(self.minutes(part), part.title, part.kind, part.name, tuple(topics))


def make_plan(teach: Teach, wishes: Wishes, questions: int) -> tuple[Block, ...]:
    draft = _Draft(teach, wishes, questions)
    draft.fill()
    blocks: list[Block] = []
    for part in parts_for(teach, wishes):
        if part in draft.parts:
            blocks += [draft.block(part)] if draft.minutes(part) else []
        elif part.name not in wishes.without and not (blocks and blocks[-1].kind == part.kind == PLAY):
            blocks.append(Block(0, part.title, part.kind, part.name, part.topics))
    return _with_practice(blocks, teach, wishes)


def play_parts(audience: Audience) -> list[Part]:
    """Whatever is dropped or moved, the first time that members play is told as the first."""
    return [part for part in audience.parts if part.kind == PLAY]


def _with_practice(blocks: Sequence[Block], teach: Teach, wishes: Wishes) -> tuple[Block, ...]:
    """The time that is left, shared among the blocks of practice."""
    places = {kind: [n for n, block in enumerate(blocks) if block.kind == kind] for kind in PRACTICE}
    left = max(wishes.minutes - sum(block.minutes for block in blocks), 0)
    playing = left if places[PLAY] else 0
    if places[EXPLAIN]:
        playing -= wishes.explaining or left // 2
        playing = playing if playing >= SHORTEST_PLAY else 0
    timed = list(blocks)
    for kind, total in {PLAY: playing, EXPLAIN: left - playing}.items():
        for rank, n in enumerate(places[kind]):
            timed[n] = replace(timed[n], minutes=(total + len(places[kind]) - 1 - rank) // len(places[kind]))
    for n, part in zip(places[PLAY], play_parts(teach.audiences[wishes.level])):
        timed[n] = replace(timed[n], title=part.title)
    return tuple(block for block in timed if block.minutes)
