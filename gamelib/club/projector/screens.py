"""The projector's screens. Each is a panel, so the wall is the lessons' stage, larger."""

import re
from dataclasses import replace
from typing import NamedTuple

from gamelib.engine.examples import split_moves
from gamelib.panels import commentary, frames
from gamelib.panels.markup import button, lines, para, row, text
from gamelib.panels.panel import FinitePanel, Typed
from gamelib.panels.presenter import ClubGame
from gamelib.panels.quiz.posed import Posed
from gamelib.panels.quiz.question import LETTERS, Question
from gamelib.panels.stage import Say, Stage, why
from gamelib.panels.tryout import Tryout
from gamelib.rich.pictures import Album
from gamelib.templates.prose import Prose

from ..sessions import scenes
from ..sessions.teach.model import Slide

# No move's name starts with a colon.
ANSWER = ":réponse"
BACK = ":revenir"
REPLAY = ":revoir"
SHOW_ANSWER = button(ANSWER, "La réponse", "gl-quiet")
GO_BACK = button(BACK, "Revenir", "gl-quiet")
A_LOOK = 900  # Milliseconds, before a move that nobody asked for.


def _framed(svg: str) -> str:
    box = re.search(r'viewBox="\S+ \S+ (\S+) (\S+)"', svg)
    if not box:
        return ""
    return lines(
        f'<div class="gl-board"><div class="gl-fit" style="aspect-ratio:{box[1]}/{box[2]}">',
        svg,
        "</div></div>",
    )


def telling(game: ClubGame, slide: Slide) -> str:
    """The one view of an idea. Its moves play by themselves."""
    choices = (f"<p><b>{letter}</b> {text(words)}</p>" for letter, words in zip(LETTERS, slide.choices))
    body = Prose(Album(game.sheet.folders))(slide.body) if slide.body else lines(*choices)
    stage = Stage("" if slide.body else slide.text, where=slide.heading, under_prompt=body)
    if slide.drawing or slide.image or not slide.example.moves:
        return replace(stage, picture=_framed(scenes.still(game, slide))).html()
    picture = scenes.tryout(game.presenter, slide, played=True).seen(staged=True).picture(wait=A_LOOK)
    return replace(stage, picture=picture, controls=row(button(REPLAY, "Revoir", "gl-quiet"))).html()


class Tried(NamedTuple):
    line: tuple[str, ...] = ()  # What has been played, as an example writes it.
    fresh: int = 0  # How many of these moves the last press played.
    answered: bool = False


class Asking(FinitePanel[Tried]):
    """A question for the room. The trainer plays what it suggests, legal or not, or asks for the answer."""

    start = Tried()

    def __init__(self, game: ClubGame, slide: Slide) -> None:
        self.game = game
        self.slide = slide
        self.script: tuple[str, ...] = ()
        if slide.example.position:
            self.opening = scenes.tryout(game.presenter, slide, played=False).seen(staged=True)
            self.script = tuple(split_moves(self.opening.game, slide.example.moves))

    def solved(self, model: Tried) -> bool:
        return model.answered

    def _due(self, tried: Tryout) -> str:
        """The script's next move, if it has been followed so far."""
        done = len(tried.attempts)
        return "".join(self.script[done : done + 1]) if tried.line == self.script[:done] else ""

    def press(self, model: Tried, action: str, typed: Typed) -> Tried:
        if action == BACK:
            return self.start
        if action == ANSWER:
            return Tried(self.script, len(self.script), answered=True)
        before = self.opening.play(model.line)
        if before.refused and model.line != self.script[: len(model.line)]:
            before = self.opening.play(model.line[:-1])
        tried = before.press(action, self._due(before))
        while not tried.presenter.kit.pressed_chance and self._due(tried) in tried.game.odds(tried.state):
            tried = tried.play([self._due(tried)])  # A draw is nobody's choice.
        return Tried(tried.line, len(tried.attempts) - len(before.attempts), tried.line == self.script)

    def stage(self, model: Tried) -> Stage:
        slide = self.slide
        stage = Stage(slide.answer if model.answered else slide.text, where=slide.heading)
        if slide.drawing or slide.image or not slide.example.position:
            picture = _framed(scenes.still(self.game, slide))
            return replace(stage, picture=picture, controls=row(GO_BACK if model.answered else SHOW_ANSWER))
        tried = self.opening.play(model.line)
        shown = tried.last(model.fresh)
        if model.answered:
            proof = commentary.proof(shown.presenter, shown.scene)
            return replace(stage, picture=shown.picture(), controls=row(GO_BACK), beside=proof)
        if model.line and self._is_another_move(tried):
            # The question leaves the wall, or this verdict would read as its answer.
            stage = Stage(f"Celui-là est {'interdit' if shown.refused else 'permis'}.", where="Un autre coup")
            if not shown.refused:
                return replace(
                    stage, picture=shown.picture(), say=shown.say(), controls=row(GO_BACK, SHOW_ANSWER)
                )
        seat = shown.game.seat(shown.state)
        shown = shown.seen(live=True, seat=seat)
        who = shown.scene.name(seat)
        controls = lines(
            para(f"À {who} de jouer.", "gl-who"),
            frames.any_buttons(shown.presenter, shown.scene),
            row(GO_BACK if model.line else "", SHOW_ANSWER),
        )
        say = replace(shown.say(), head=f"{who} :" if shown.refused else "")
        return replace(stage, picture=shown.picture(), say=say, controls=controls)

    def _is_another_move(self, tried: Tryout) -> bool:
        """Neither a step towards the answer, nor a roll that still waits to be played."""
        odds = tried.game.odds
        rolled = len(tried.attempts) == 1 and odds(tried.opening.state) and not odds(tried.state)
        return not (self._due(tried) or rolled)


class Vote(NamedTuple):
    picked: int | None = None


class Voting(FinitePanel[Vote]):
    """A question of the quiz, and the choice that the room made."""

    start = Vote()

    def __init__(self, game: ClubGame, question: Question, where: str) -> None:
        self.game = game
        self.question = question
        self.where = where

    def solved(self, model: Vote) -> bool:
        return model.picked == self.question.right

    def press(self, model: Vote, action: str, typed: Typed) -> Vote:
        if action == BACK:
            return self.start
        return Vote(self.question.right if action == ANSWER else LETTERS.index(action))

    def stage(self, model: Vote) -> Stage:
        question = self.question
        posed = Posed(self.game, question, model.picked)
        stage = replace(posed.stage(row(GO_BACK)), where=self.where)
        if posed.is_right:
            answer = f"{LETTERS[question.right]} : {question.right_sentence}"
            if question.choices[question.right].text.endswith(f" {LETTERS[question.right]}"):
                answer = question.right_sentence  # « Endroit B » has its letter.
            return replace(stage, prompt=answer, say=Say(question.why, tone="good"), beside=why(posed.proof))
        correction = "" if model.picked is None else question.choices[model.picked].correction
        say = replace(stage.say, sentence=correction, more="")
        return replace(stage, say=say, controls=lines(stage.controls, row(SHOW_ANSWER)))
