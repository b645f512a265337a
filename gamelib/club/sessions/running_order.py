"""A session in today's words and with the club's decisions, its screens numbered once for wall and paper.

A slide that a decision makes untrue gives way to the decision.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import count

from gamelib.engine.french import listed
from gamelib.engine.words import Example
from gamelib.panels.presenter import ClubGame
from gamelib.panels.quiz.question import Question
from gamelib.panels.tryout import COVER
from gamelib.rich.text import blocks
from gamelib.sheet.model import Decision
from gamelib.templates.prose import illustrated

from . import scenes
from .plan import Block, play_parts
from .session import Session
from .short_game import Sized, sized
from .teach import teach_of
from .teach.model import (
    BREAK,
    CASES,
    CHILDREN,
    CLOSE,
    EXPLAIN,
    LEVELS,
    PLAY,
    QUIZ,
    REFEREES,
    TURN,
    Audience,
    Part,
    Slide,
    Vignette,
)
from .teach.topics import decided
from .teach.volunteers import METHOD

OURS = "Partie d'entraînement : notre formule, pas celle de la fiche"
ON_PAPER = Slide(
    "Chacun entoure sa réponse, puis la montre : un doigt pour A, deux pour B, trois pour C.",
    say="Vos erreurs me diront quoi réexpliquer : ne changez rien une fois la réponse montrée.",
    do="Distribuez les bulletins. Ramassez-les à la fin.",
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


Shown = Slide | Question | Clock


@dataclass(frozen=True)
class Screen:
    number: int
    shows: Shown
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
    def __init__(self, taught: ClubGame, held: Session, tables: Collection[int] = ()) -> None:
        """`tables` are the numbers of players that sit at one."""
        self.game = illustrated(held.with_its_rules(taught))
        self.held = held.drawn_by(taught)
        self.sheet = self.game.sheet
        self.teach = teach_of(self.game)
        self.title = f"{self.sheet.title}, {held.name}"
        self.about = f"{held.level}, {held.length} minutes"
        self.audience_name = LEVELS.get(held.level, held.level)
        self.for_children = held.level == CHILDREN
        self.card = scenes.as_decided(self.game, self.teach.card)
        self.pitch = scenes.pitch_as_decided(self.game, self.teach.pitch)
        self.tables = tables or [self.teach.seats]
        self.short_games: list[Sized] = []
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
        return [f"« {rules[id].title} »" if id in rules else id for id in self.held.stress]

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

    def _parts(self) -> Iterator[Part]:
        parts = {part.name: part for part in self.audience.parts}
        plays = iter(play_parts(self.audience))
        for block in self.held.plan:
            written = next(plays, None) if block.kind == PLAY else parts.get(block.name)
            yield written or Part(block.kind, block.title)

    def _games(self, parts: list[Part]) -> list[list[int]]:
        """For each game that the tables play, the ranks of its blocks."""
        games: list[list[int]] = []
        for n, block in enumerate(self.held.plan):
            if block.kind == PLAY:
                games += [[]] if parts[n].afresh or not games else []
                games[-1].append(n)
        return games

    def _passages(self) -> Iterator[Passage]:
        plan = self.held.plan
        parts = [*self._parts()]
        games = self._games(parts)
        teaching = [n for n, block in enumerate(plan) if block.kind in (TURN, CASES)]
        for n, ((start, block), part) in enumerate(zip(self.held.timetable, parts)):
            is_a_recap = block.kind == CLOSE and self.held.follows
            screens = [] if is_a_recap else [*self._taught(block, part)]
            if n == max(teaching, default=0):
                screens += self._decisions(self._untold)
            shown = [self._recap()] if is_a_recap else self._own(block, part)
            for game in (game for game in games if n in game):
                shown = self._play(n, part, game)
            yield Passage(
                start, block, part, (*screens, *(Screen(next(self._numbers), one) for one in shown))
            )

    def _play(self, n: int, part: Part, game: list[int]) -> list[Shown]:
        """A game's first minute goes to setting it up, and its last to its winners."""
        plan = self.held.plan
        minutes = {m: max(plan[m].minutes - (m == game[0]) - (m == game[-1]), 1) for m in game}
        reminder = tuple(map(Vignette, METHOD)) if self.held.level == REFEREES else self.card.turn
        shown: list[Shown] = [Clock(part.title, minutes[n], reminder)]
        if n == game[0]:
            self.short_games.append(sized(self.game, self.held.level, sum(minutes.values()), self.tables))
            shown.insert(0, self.setting_up(self.short_games[-1]))
        if n == game[-1]:
            words = f"La partie n'est pas finie ? {self.teach.at_the_bell}"
            cheer = "Faites applaudir le gagnant de chaque table."
            shown.append(Slide(words, heading="Qui a gagné ?", do=cheer, drawing=COVER))
        return shown

    def setting_up(self, short: Sized) -> Slide:
        usual = next(iter(self.card.setup), Vignette(""))
        slide = Slide(short.game.text, heading=OURS, do=short.method, drawing=short.game.drawing)
        if short.opening and short.game.position:
            return replace(slide, example=Example(short.opening.game.format(short.opening.start)))
        return replace(slide, drawing=usual.drawing, image=usual.image, example=usual.example)

    def _recap(self) -> Slide:
        rules = [self.sheet.rules[id].title for id in self.held.stress if id in self.sheet.rules]
        body = blocks("\n".join(f"- {title}" for title in rules))
        do = "Faites redire chaque règle par quelqu'un de différent."
        return Slide(listed(rules), heading="Ce qu'on a revu aujourd'hui", do=do, body=body)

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

    def _own(self, block: Block, part: Part) -> list[Shown]:
        """What a block shows by its kind."""
        shown: list[Shown] = []
        if block.kind in (EXPLAIN, BREAK):
            steps = tuple(Vignette(step.heading) for step in self.pitch.steps if block.kind == EXPLAIN)
            shown = [Clock(part.title, max(block.minutes - bool(block.topics), 1), steps)]
        elif block is next((last for last in reversed(self.held.plan) if last.kind == QUIZ), None):
            shown = [BY_HAND if self.for_children else ON_PAPER]
            for number, question in enumerate(self.held.questions, 1):
                turns = enumerate(question.steps if question.example.position else (), 1)
                shown += [
                    *(Slide(step, heading=f"Question {number}, coup {n}") for n, step in turns),
                    question,
                ]
        return shown
