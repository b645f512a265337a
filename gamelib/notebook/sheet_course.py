"""The course of a sheet that has no engine: the same screens and the same path as our own, from its words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from markupsafe import Markup

from gamelib.engine import Rule
from gamelib.panels import frames, tryout
from gamelib.panels.lessons.lesson import LessonPanel, digest
from gamelib.panels.lessons.ordering import Ordering
from gamelib.panels.lessons.questions import LessonQuestion, Questions
from gamelib.panels.lessons.recall import Recall
from gamelib.panels.lessons.self_test import SelfTest
from gamelib.panels.presenter import ClubGame
from gamelib.panels.quiz import selection
from gamelib.panels.stage import Stage, page
from gamelib.rich.passages import beyond, screenfuls
from gamelib.rich.text import TABLE, TextBlock, blocks, numbered, plain
from gamelib.sheet import asking
from gamelib.sheet.topics import END, SCORE, SETUP, TURN, topic_of
from gamelib.templates import piece
from gamelib.templates.prose import Prose

from .length import TAPS_A_MINUTE, WORDS_A_MINUTE
from .outline import SHEET_COURSE, Lesson
from .shown import Illustration

MOST_RULES = 12
MOST_SCREENS = 6  # For one rule.
MOST_WORDS = 40
RELEASED_KEY = digest("cours")  # A device may hold the course as solved under it.


@dataclass(frozen=True)
class Told:
    title: str
    text: Sequence[TextBlock]
    image: str = ""

    @property
    def tables(self) -> list[TextBlock]:
        """They take the picture's place."""
        return [block for block in self.text if block.kind == TABLE]


@dataclass(frozen=True)
class Recap:
    lines: Sequence[str]


Screen = Told | Recap | LessonPanel[Any]


class SheetCourse:
    def __init__(self, game: ClubGame, prose: Prose) -> None:
        self.game = game
        self.sheet = game.sheet
        self.prose = prose
        self.page = f"{game.sheet.name}/{SHEET_COURSE}"
        self.chapters = {title: screens for title, screens in self._chapters() if screens}
        exercises = [one for one in self.screens if isinstance(one, LessonPanel)]
        exercises[0].key = RELEASED_KEY
        last_first = reversed([*enumerate(exercises, 1)])
        steps = {id: f"{self.page}/index.html#etape-{n}" for n, one in last_first for id in one.teaches}
        self.quiz = SelfTest(game, steps)
        if len(self.quiz.questions(0)) > 1:
            self.chapters["Le grand quiz"] = [
                Told("Le grand quiz", plain("Un seul essai par question !")),
                self.quiz,
            ]

    @property
    def screens(self) -> list[Screen]:
        return [screen for screens in self.chapters.values() for screen in screens]

    def _chapters(self) -> Iterator[tuple[str, list[Screen]]]:
        sheet = self.sheet
        rules = [*dict.fromkeys([*sheet.basics, *sheet.rules.values()])][:MOST_RULES]
        setup = [rule for rule in rules if topic_of(rule.title) == SETUP]
        ending = [rule for rule in rules if topic_of(rule.title) in (END, SCORE)]
        rest = [rule for rule in rules if rule not in setup + ending]
        turn = sorted(
            (rule for rule in rest if rule in sheet.basics), key=lambda rule: rule != sheet.rule_on(TURN)
        )
        box = "\n- ".join(["Dans la boîte, il y a :\n", *sheet.contents])
        opening = [
            *self._told("L'histoire", plain(sheet.story) or blocks(sheet.about)[:1]),
            *self._told("Le but du jeu", plain(sheet.goal)),
            *self._told("Le matériel", blocks(box if sheet.contents else ""), sheet.table_photo),
        ]
        if sheet.table_photo and not (setup or sheet.contents):
            opening.append(Told("La table, prête à jouer", (), sheet.table_photo))
        steps: list[Screen] = [*self._told("Un tour de jeu", numbered(sheet.turn), sheet.turn_photo)]
        steps += [Ordering(self.game)] if asking.shuffled_steps(sheet) else []
        yield "Le but et la table", self._chapter(opening, setup, [sheet.goal])
        yield "Un tour de jeu", self._chapter(steps, turn, sheet.turn)
        yield "Finir la partie", self._chapter([], ending)
        yield "Les autres règles", self._chapter([], [rule for rule in rest if rule not in turn])

    def _chapter(
        self, opening: Sequence[Screen], rules: Sequence[Rule], gist: Sequence[str] = ()
    ) -> list[Screen]:
        """It always has something to do, and ends on what to remember."""
        screens = [*opening, *(screen for rule in rules for screen in self._taught(rule))]
        gist = [*filter(None, gist)] or [rule.statement for rule in rules if _is_short(rule)][:4]
        gist = gist or [f"« {rule.title} » est à relire dans les règles." for rule in rules[:4]]
        if screens and not any(isinstance(screen, LessonPanel) for screen in screens):
            told = [screen for screen in screens if isinstance(screen, Told)]
            whole = [block for screen in told if screen.title == told[-1].title for block in screen.text]
            prompt = f"« {told[-1].title} » : qu'as-tu retenu ? Dis-le à voix haute, puis vérifie."
            screens.append(self._recall(prompt, whole, [rule.id for rule in rules[-1:]]))
        return screens and [*screens, Recap(gist)]

    def _told(self, title: str, text: Sequence[TextBlock], image: str = "") -> Iterator[Told]:
        parts = screenfuls(text, MOST_WORDS) if text else []
        screens: list[Told] = []
        for part in parts:
            image = part.picture.file if part.picture else image
            is_a_table = [block.kind for block in part.blocks] == [TABLE]
            above = screens.pop().text if is_a_table and screens and not screens[-1].tables else ()
            screens.append(Told(title, (*above, *part.blocks), image))
        yield from screens[:MOST_SCREENS]
        if screens[MOST_SCREENS:]:
            yield Told(title, plain("La suite est dans les règles du jeu."), image)

    def _taught(self, rule: Rule) -> Iterator[Screen]:
        """The steps of a turn have been told: its rule adds only what they leave out."""
        sheet = self.sheet
        image = {SETUP: sheet.table_photo, TURN: sheet.turn_photo}.get(topic_of(rule.title), "")
        text = blocks(rule.text)
        yield from self._told(
            rule.title, beyond(text, sheet.turn) if rule == sheet.rule_on(TURN) else text, image
        )
        for made in sheet.house_rules(rule.id):
            yield Told(f"{rule.title} : chez nous", plain(made.summary), image)
        written = [one for one in selection.written(self.game, rule.id) if not one.steps]
        asked = selection.make_quiz(self.game, 0, [], len(written), first=written)
        for question in asked:
            # The rule has just been read: a wrong answer need not recite it, nor give the right one away.
            choices = tuple(replace(one, correction="Essaie une autre réponse.") for one in question.choices)
            lesson = LessonQuestion(**vars(replace(question, choices=choices)), hint=question.why)
            panel = Questions(self.game, [lesson], "seul")
            panel.key = digest(panel.key, *(sorted(one.picture + one.text for one in choices)))
            yield panel
        disputes = [one for one in sheet.disputes if one.rule == rule.id and not sheet.overruling(one)]
        for dispute in () if asked else disputes[:1]:
            yield self._recall(dispute.question, blocks(dispute.text), [rule.id])

    def _recall(self, prompt: str, answer: Sequence[TextBlock], teaches: list[str]) -> Recall:
        front = Stage(prompt, frames.still(tryout.cover(self.game)))
        return Recall(self.game, teaches, front, Stage(prompt, page(self.prose(answer))))

    def lessons(self) -> list[Lesson]:
        """Its stops on the path."""
        found = []
        first = 1
        for title, screens in self.chapters.items():
            keys = [screen.key for screen in screens if isinstance(screen, LessonPanel)]
            told = (block.words for screen in screens if isinstance(screen, Told) for block in screen.text)
            minutes = (
                len(" ".join(told).split()) / WORDS_A_MINUTE + (len(screens) + 4 * len(keys)) / TAPS_A_MINUTE
            )
            found.append(
                Lesson(self.page, title, max(1, round(minutes)), keys, first, len(self.quiz.questions(0)))
            )
            first += len(keys)
        return found

    def shown(self) -> Iterator[Illustration | LessonPanel[Any]]:
        for screen in self.screens:
            if isinstance(screen, Told):
                photo = (screen.image and self.game.photo(screen.image)) or tryout.cover(self.game)
                picture = page(self.prose(screen.tables)) if screen.tables else frames.still(photo)
                words = self.prose([block for block in screen.text if block.kind != TABLE])
                html = piece("notebook/parts.html", "titled", screen.title, words, Markup(picture))
                yield Illustration(" ".join([screen.title, *(block.words for block in screen.text)]), html)
            elif isinstance(screen, Recap):
                lines = dict.fromkeys(screen.lines, "")
                yield Illustration(
                    "\n".join(lines),
                    piece("notebook/parts.html", "recap", lines, "À retenir", tryout.cover(self.game)),
                )
            else:
                yield screen


def _is_short(rule: Rule) -> bool:
    """Enough to be recalled whole: half a rule would mislead, and so would a table put on one line."""
    has_a_table = any(block.kind == TABLE for block in blocks(rule.text))
    return not has_a_table and len(rule.statement.split()) <= 2 * MOST_WORDS
