"""The projector's screens. Each is a panel, so the wall is the lessons' stage, larger."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from gamelib.panels import gist, question_view, reel
from gamelib.panels.kit import CHANCE, Scene
from gamelib.panels.markup import button, lines, para, row, text
from gamelib.panels.motion import Beat, beats
from gamelib.panels.panel import FinitePanel, Typed
from gamelib.panels.presenter import ClubGame
from gamelib.panels.question import LETTERS, Question
from gamelib.panels.stage import Say, Stage, why
from gamelib.rich.pictures import Album
from gamelib.templates.prose import Prose

from . import scenes
from .teach.model import Slide

# No move's name starts with a colon.
ANSWER, BACK, REPLAY = ":réponse", ":revenir", ":revoir"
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


class Telling(FinitePanel[tuple[()]]):
    """One idea. Its moves play by themselves."""

    start = ()

    def __init__(self, game: ClubGame, slide: Slide) -> None:
        self.game, self.slide = game, slide

    def solved(self, model: tuple[()]) -> bool:
        return True

    def press(self, model: tuple[()], action: str, typed: Typed) -> tuple[()]:
        return model

    def stage(self, model: tuple[()]) -> Stage:
        slide = self.slide
        choices = (f"<p><b>{letter}</b> {text(words)}</p>" for letter, words in zip(LETTERS, slide.choices))
        body = Prose(Album(self.game.sheet.folders))(slide.body) if slide.body else lines(*choices)
        stage = Stage("" if slide.body else slide.text, where=slide.heading, under_prompt=body)
        if slide.drawing or slide.image or not slide.example.moves:
            return replace(stage, picture=_framed(scenes.still(self.game, slide)))
        presenter = self.game.presenter
        before, after = (scenes.scene(presenter, slide, played) for played in (False, True))
        shown = beats(before.game, before.state, slide.example.moves)
        picture = reel.picture(presenter, replace(after, staged=True), shown, wait=A_LOOK)
        return replace(stage, picture=picture, controls=row(button(REPLAY, "Revoir", "gl-quiet")))


class Tried(NamedTuple):
    line: tuple[str, ...] = ()  # What has been played. A refused move has its « ! ».
    fresh: int = 0  # How many of these moves the last press played.
    answered: bool = False


class Asking(FinitePanel[Tried]):
    """A question for the room. The trainer plays what it suggests, legal or not, or asks for the answer."""

    start = Tried()

    def __init__(self, game: ClubGame, slide: Slide) -> None:
        self.game, self.slide, self.script = game, slide, tuple(slide.example.moves.split())
        self.first = scenes.scene(game.presenter, slide, played=False) if slide.example.position else None

    def solved(self, model: Tried) -> bool:
        return model.answered

    def _beats(self, line: Sequence[str]) -> list[Beat]:
        assert self.first
        return beats(self.first.game, self.first.state, " ".join(line))

    def _scene(self, line: Sequence[str], fresh: int = 0) -> Scene[Any]:
        assert self.first
        played = self._beats(line)
        events = [event for beat in played[len(played) - fresh :] for event in beat.events]
        state = played[-1].after if played else self.first.state
        return replace(self.first, state=state, events=events, staged=True)

    def _due(self, line: tuple[str, ...]) -> str:
        """The script's next move, if the line has followed it so far."""
        return "".join(self.script[len(line) : len(line) + 1]) if line == self.script[: len(line)] else ""

    def press(self, model: Tried, action: str, typed: Typed) -> Tried:
        if action in (ANSWER, BACK):
            return Tried(self.script, len(self.script), True) if action == ANSWER else self.start
        presenter, line = self.game.presenter, model.line
        if line and line[-1].startswith("!") and line != self.script[: len(line)]:
            line = line[:-1]
        scene, before = self._scene(line), len(line)
        odds, due = scene.game.odds(scene.state), self._due(line)
        if presenter.commanded(action) == CHANCE:
            action = due if due in odds else next(iter(odds), presenter.kit.any_chance)
        line = (*line, f"!{action}" if beats(scene.game, scene.state, action)[0].refused else action)
        while not presenter.kit.pressed_chance and self._due(line) in scene.game.odds(
            self._scene(line).state
        ):
            line = (*line, self._due(line))  # A draw is nobody's choice.
        return Tried(line, len(line) - before, line == self.script)

    def stage(self, model: Tried) -> Stage:
        slide, answer = self.slide, button(ANSWER, "La réponse", "gl-quiet")
        stage = Stage(slide.answer if model.answered else slide.text, where=slide.heading)
        back = button(BACK, "Revenir", "gl-quiet")
        if slide.drawing or slide.image or not self.first:
            picture = _framed(scenes.still(self.game, slide))
            return replace(stage, picture=picture, controls=row(back if model.answered else answer))
        presenter, scene = self.game.presenter, self._scene(model.line, model.fresh)
        shown = self._beats(model.line)[len(model.line) - model.fresh :]
        if model.answered:
            picture = reel.picture(presenter, scene, shown)
            return replace(stage, picture=picture, controls=row(back), beside=gist.proof(presenter, scene))
        if shown and self._is_another_move(model.line, scene, shown[-1]):
            # The question leaves the wall, or this verdict would read as its answer.
            refused = shown[-1].refused
            stage = Stage(f"Celui-là est {'interdit' if refused else 'permis'}.", where="Un autre coup")
            if not refused:
                picture, say = reel.picture(presenter, scene, shown), gist.happened(presenter, scene)
                return replace(stage, picture=picture, say=say, controls=row(back, answer))
        scene = replace(scene, live=True, seat=scene.game.seat(scene.state))
        who, say = scene.name(scene.seat or 0), gist.happened(presenter, scene)
        if shown and shown[-1].refused:
            say = replace(gist.refusal(presenter, scene, shown[-1]), head=f"{who} :")
        controls = [
            para(f"Jouez pour {who} :", "gl-who"),
            reel.any_buttons(presenter, scene),
            row(back if shown else "", answer),
        ]
        return replace(
            stage, picture=reel.picture(presenter, scene, shown), say=say, controls=lines(*controls)
        )

    def _is_another_move(self, line: tuple[str, ...], scene: Scene[Any], last: Beat) -> bool:
        """Neither a step towards the answer, nor a roll that still waits to be played."""
        rolled = len(line) == 1 and scene.game.odds(last.before) and not scene.game.odds(scene.state)
        return not (self._due(line) or rolled)


class Voting(FinitePanel[tuple[int | None]]):
    """A question of the quiz. The model is the choice that the room made."""

    start = (None,)

    def __init__(self, game: ClubGame, question: Question, where: str) -> None:
        self.game, self.question, self.where = game, question, where

    def solved(self, model: tuple[int | None]) -> bool:
        return model[0] == self.question.right

    def press(self, model: tuple[int | None], action: str, typed: Typed) -> tuple[int | None]:
        if action == BACK:
            return self.start
        return (self.question.right if action == ANSWER else LETTERS.index(action),)

    def stage(self, model: tuple[int | None]) -> Stage:
        question, (picked,) = self.question, model
        stage, proof = question_view.staged(self.game, question, self.solved(model), picked)
        if self.solved(model):
            return replace(
                stage,
                prompt=f"{LETTERS[question.right]} : {question_view.right_answer(question)}",
                where=self.where,
                say=Say(question.why, tone="good"),
                beside=why(proof),
                controls=row(button(BACK, "Revenir", "gl-quiet")),
            )
        wrong = None if picked is None else question.choices[picked]
        return replace(
            stage,
            where=self.where,
            say=Say(wrong.correction, tone="bad", head="Pas tout à fait.") if wrong else Say(),
            controls=lines(stage.controls, row(button(ANSWER, "La réponse", "gl-quiet"))),
        )
