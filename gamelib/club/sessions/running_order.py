"""A session in today's words and with the club's decisions, its screens numbered once for wall and paper.

A slide that a decision makes untrue gives way to the decision.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from gamelib.panels.presenter import ClubGame
from gamelib.panels.quiz.question import Question
from gamelib.sheet.model import Decision
from gamelib.templates.prose import illustrated

from . import scenes
from .plan import Block, play_parts
from .session import Session
from .teach import teach_of
from .teach.model import BREAK, CASES, CHILDREN, LEVELS, PLAY, QUIZ, TURN, Audience, Part, Slide, Vignette
from .teach.topics import decided

ON_PAPER = Slide(
    "Le quiz : entourez la réponse sur la feuille, puis levez sa lettre.",
    say="Ce n'est pas un examen : vos erreurs me diront quoi réexpliquer. Ne changez rien après le vote.",
    do="Distribuez le quiz et les cartes A, B, C. Ramassez les feuilles à la fin.",
)
BY_HAND = Slide(
    "On lève la main !",
    say="Je pose une devinette, puis je montre les réponses une par une. Levez la main pour la vôtre.",
    do="Comptez les mains de chaque réponse, et notez-les sur le corrigé.",
)


@dataclass(frozen=True)
class Clock:
    """What the wall shows while nobody looks at it."""

    title: str
    minutes: int
    turn: tuple[Vignette, ...]


@dataclass(frozen=True)
class Screen:
    number: int
    shows: Slide | Question | Clock
    optional: bool = False
    stressed: bool = False


@dataclass(frozen=True)
class Passage:
    """A block, as it is given."""

    start: int
    block: Block
    part: Part
    screens: tuple[Screen, ...]

    @property
    def end(self) -> int:
        return self.start + self.block.minutes


class RunningOrder:
    def __init__(self, taught: ClubGame, held: Session) -> None:
        self.game = illustrated(held.with_its_rules(taught))
        self.held = held.drawn_by(taught)
        self.sheet = self.game.sheet
        self.teach = teach_of(self.game)
        self.title = f"{self.sheet.title}, {held.name}"
        self.about = f"{held.level}, {held.length} minutes"
        self.about += f", reprise de la n° {held.follows}" if held.follows else ""
        self.audience_name = LEVELS.get(held.level, held.level)
        self.for_children = held.level == CHILDREN
        self.card = scenes.as_decided(self.game, self.teach.card)
        self.house_rules = [made for made in self.sheet.decisions if made.reading != 1]
        self._untold = list(self.house_rules)
        self._numbers = count(2)  # The first screen is the title.
        self.passages = tuple(self._passages())

    @property
    def audience(self) -> Audience:
        return self.teach.audiences.get(self.held.level) or next(iter(self.teach.audiences.values()))

    @property
    def stressed(self) -> list[str]:
        rules = self.sheet.rules
        return [f"{id} ({rules[id].title})" if id in rules else id for id in self.held.stress]

    @property
    def screens(self) -> list[Screen]:
        return [screen for passage in self.passages for screen in passage.screens]

    @property
    def positions(self) -> list[tuple[int, Slide]]:
        """Those that a table can set up and call, each with the number of its screen."""
        drawn = [
            (passage, screen.number, screen.shows)
            for passage in self.passages
            for screen in passage.screens
            if isinstance(screen.shows, Slide) and screen.shows.example.position
        ]
        asked = [one for one in drawn if one[2].example.moves] or [one for one in drawn if one[2].rules]
        at_the_tables = [one for one in asked if one[0].part.at_the_tables]
        in_a_pause = [one for one in asked if one[0].block.kind == CASES]
        return [(number, slide) for _, number, slide in at_the_tables or in_a_pause or asked]

    def _passages(self) -> Iterator[Passage]:
        parts = {part.name: part for part in self.audience.parts}
        plays = iter(play_parts(self.audience))
        teaching = [n for n, block in enumerate(self.held.plan) if block.kind in (TURN, CASES)]
        for n, (start, block) in enumerate(self.held.timetable):
            written = next(plays, None) if block.kind == PLAY else parts.get(block.name)
            part = written or Part(block.kind, block.title)
            screens = [*self._taught(block, part)]
            if n == max(teaching, default=0):
                screens += self._decisions(self._untold)
            yield Passage(start, block, part, (*screens, *self._own(block, part)))

    def _taught(self, block: Block, part: Part) -> Iterator[Screen]:
        for id in block.topics:
            slides = self.teach.topics.get(id, ())
            rules = {rule for slide in slides for rule in slide.rules}
            stressed = bool(rules & set(self.held.stress))
            against = [made for slide in slides for made in scenes.overruling(self.game, slide)]
            is_essential = not self.teach.written and bool(rules & set(self.sheet.essentials))
            optional = id in part.optional and not (stressed or is_essential)
            for slide in () if against else slides:
                yield Screen(next(self._numbers), slide, optional, stressed)
            yield from self._decisions([m for m in self._untold if m in against or m.rule in rules])

    def _decisions(self, decisions: list[Decision]) -> Iterator[Screen]:
        for made in list(decisions):
            self._untold.remove(made)
            yield from (Screen(next(self._numbers), slide) for slide in decided(self.sheet, made))

    def _own(self, block: Block, part: Part) -> list[Screen]:
        """What a block shows by its kind."""
        shown: list[Slide | Question | Clock] = []
        if block.kind in (PLAY, BREAK):
            shown = [Clock(part.title, block.minutes, self.card.turn if block.kind == PLAY else ())]
        elif block is next((last for last in reversed(self.held.plan) if last.kind == QUIZ), None):
            shown = [BY_HAND if self.for_children else ON_PAPER]
            for number, question in enumerate(self.held.questions, 1):
                steps = enumerate(question.steps if question.example.position else (), 1)
                shown += [
                    *(Slide(step, heading=f"Question {number}, coup {n}") for n, step in steps),
                    question,
                ]
        return [Screen(next(self._numbers), one) for one in shown]
