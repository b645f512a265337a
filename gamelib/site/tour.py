"""The short course of a sheet that has no engine: its goal and rules in turn, each checked by a question."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from gamelib.engine import Rule
from gamelib.panels.lessons.lesson import LessonPanel, last_buttons
from gamelib.panels.markup import button, lines, para, row
from gamelib.panels.panel import Typed
from gamelib.panels.presenter import ClubGame
from gamelib.panels.quiz import selection
from gamelib.panels.quiz.posed import Posed
from gamelib.panels.quiz.question import LETTERS, Question
from gamelib.panels.stage import Say, Stage, page
from gamelib.rich.passages import screenfuls
from gamelib.rich.text import LIST, TextBlock, blocks, pictures, plain
from gamelib.templates.prose import Prose

MOST_RULES = 12
MOST_SCREENS = 80
MOST_WORDS = 50
BESIDE_A_PICTURE = 30


@dataclass(frozen=True)
class TextScreen:
    title: str
    body: str
    answer: str = ""  # HTML that a press reveals.


class TourModel(NamedTuple):
    screen: int = 0
    picked: int | None = None


def _text_screens(title: str, text: str, prose: Prose) -> Iterator[TextScreen]:
    found = blocks(text)
    shown = next(pictures(found), None)
    for part in screenfuls(found, BESIDE_A_PICTURE if shown else MOST_WORDS):
        shown = part.picture or shown
        yield TextScreen(title, prose([*part.blocks, *filter(None, [shown])]))


def _numbered(steps: Sequence[str]) -> list[TextBlock]:
    return [TextBlock(LIST, items=tuple(plain(step) for step in steps), first=1)]


def _taught(game: ClubGame, rule: Rule, prose: Prose) -> Iterator[TextScreen | Question]:
    sheet = game.sheet
    yield from _text_screens(rule.title, rule.text, prose)
    for made in sheet.house_rules(rule.id):
        yield TextScreen(f"{rule.title} : chez nous", para(made.summary, "gl-warn"))
    asked = selection.make_quiz(game, 0, [rule.id], 1)
    if asked:
        # The rule has just been read: a wrong answer need not recite it.
        hint = asked[0].why or "Essaie une autre réponse."
        yield replace(asked[0], choices=tuple(replace(one, correction=hint) for one in asked[0].choices))
    elif dispute := next((d for d in sheet.disputes if d.rule == rule.id and not sheet.overruling(d)), None):
        yield TextScreen(dispute.question, para("Qu'en penses-tu ?"), prose(dispute.text))


class Tour(LessonPanel[TourModel]):
    start = TourModel()

    def __init__(self, game: ClubGame, prose: Prose) -> None:
        sheet = game.sheet
        rules = [rule for rule in sheet.rules.values() if rule.id in sheet.essentials or not sheet.essentials]
        super().__init__(game, "cours", [], [])
        self.game = game
        opening = lines(
            para(sheet.audience), para(sheet.goal, "gl-hint"), prose.picture(sheet.box, "La boîte du jeu")
        )
        self.screens: list[TextScreen | Question] = (
            [TextScreen("Le but" if sheet.goal else sheet.title, opening)] if opening else []
        )
        self.screens += [TextScreen("Un tour de jeu", prose(_numbered(sheet.turn)))] if sheet.turn else []
        self.screens += [screen for rule in rules[:MOST_RULES] for screen in _taught(game, rule, prose)]
        rest = len(sheet.rules) > len(rules[:MOST_RULES]) or self.screens[MOST_SCREENS:]
        del self.screens[MOST_SCREENS:]
        self.closing = "Tu connais l'essentiel. Le reste est dans les règles." if rest else "Tu peux jouer."

    def solved(self, model: TourModel) -> bool:
        return model.screen == len(self.screens)

    def press(self, model: TourModel, action: str, typed: Typed) -> TourModel:
        moves = {
            "début": 0,
            "avant": max(model.screen - 1, 0),
            "suite": min(model.screen + 1, len(self.screens)),
        }
        if action in moves:
            return TourModel(moves[action])
        return TourModel(model.screen, LETTERS.index(action) if action in list(LETTERS) else 0)

    def direct_path(self) -> list[str]:
        def presses(screen: TextScreen | Question) -> list[str]:
            if isinstance(screen, Question):
                return [LETTERS[screen.right], "suite"]
            return ["réponse", "suite"] if screen.answer else ["suite"]

        return [action for screen in self.screens for action in presses(screen)]

    def stage(self, model: TourModel) -> Stage:
        if self.solved(model):
            say = Say(self.closing, tone="good", head="Bravo !")
            stage = Stage("C'est tout !", say=say, controls=last_buttons("début"), cheers=True)
            return self.framed(stage, model, model.screen - 1, len(self.screens))
        back = button("avant", "Précédent", "gl-quiet", usable=model.screen > 0)
        onwards = row(back, button("suite", "Continuer", "gl-main"))
        screen = self.screens[model.screen]
        if isinstance(screen, Question):
            stage = Posed(self.game, screen, model.picked).stage(onwards)
        elif screen.answer and model.picked is None:
            stage = Stage(
                screen.title,
                page(screen.body),
                controls=row(back, button("réponse", "La réponse", "gl-main")),
            )
        else:
            stage = Stage(screen.title, page(screen.answer or screen.body), controls=onwards)
        return self.framed(stage, model, model.screen, len(self.screens))

    def on_paper(self) -> str:
        return para("La suite de ce cours est dans les règles du jeu.")
