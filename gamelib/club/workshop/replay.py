"""Playing the answer to a position, move by move, legal or not. The engine supplies what comes of it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from gamelib.engine import UserError, examples, fields, readings
from gamelib.engine.words import Example
from gamelib.panels import frames
from gamelib.panels.panel import OpenPanel, Typed
from gamelib.panels.presenter import Presenter
from gamelib.panels.stage import Say, Stage, tool
from gamelib.panels.tryout import Tryout

UNDO = ":annuler"
MOST_MOVES = 12
READABLE = 100  # Letters. A whole stock, card by card, tells a reader nothing.


@dataclass(frozen=True)
class ReplayModel:
    line: tuple[str, ...] = ()  # Only its last move may be a refused one.
    typed: tuple[tuple[str, str], ...] = ()
    message: str = ""


class Replay(OpenPanel[ReplayModel]):
    """As the club plays. Its example names those readings, and is checked by them ever after."""

    title = "La réponse"
    purpose = "Joue le coup dont il est question."

    def __init__(self, presenter: Presenter, first: Any) -> None:
        self.opening = Tryout.at(presenter, first, presenter.as_the_club_plays)
        self.game = self.opening.game
        self.position = f"\n{self.game.format(first)}"  # As it follows the moves in a saved text.
        self.start = ReplayModel()

    def tried(self, model: ReplayModel) -> Tryout:
        return self.opening.play(model.line)

    def act(self, model: ReplayModel, action: str, typed: Typed) -> ReplayModel:
        if action == UNDO:
            return replace(model, line=model.line[:-1])
        tried = self.opening.play(move for move in model.line if not examples.is_marked(move))
        if len(tried.attempts) >= MOST_MOVES:
            raise UserError(f"Une réponse tient en {MOST_MOVES} coups au plus.")
        return replace(model, line=tried.press(action).line)

    def dump(self, model: ReplayModel) -> str:
        return f"coups: {examples.join_moves(self.game, model.line)}".rstrip() + self.position

    def load(self, text: str) -> ReplayModel:
        """The moves are kept for as long as the position is the same."""
        if not text.endswith(self.position):
            return self.start
        moves = text.removesuffix(self.position).partition(":")[2]
        return ReplayModel(tuple(examples.split_moves(self.game, moves)))

    def stage(self, model: ReplayModel) -> Stage:
        shown = self.tried(model).last(1)
        shown = shown.seen(seat=self.game.seat(shown.state), live=True, staged=True)
        return Stage(
            "Continuez s'il le faut, ou passez à l'étape 3."
            if model.line
            else "Jouez le coup discuté, même s'il est interdit.",
            shown.picture(),
            Say(model.message, tone="bad") if model.message else shown.say(),
            frames.any_buttons(shown.presenter, shown.scene),
            tools=tool(UNDO, "Annuler", "Annuler", usable=bool(model.line)),
        )

    def example(self, model: ReplayModel) -> Example:
        """With the fields that changed as its stated result."""
        first = self.opening.state
        last = self.tried(model).state
        before = self.game.write(first)
        after = dict.fromkeys(before, "") | self.game.write(last)
        changed = [
            (name, value)
            for name, value in after.items()
            if value != before.get(name) and len(value) <= READABLE
        ]
        moves = examples.join_moves(self.game, model.line)
        ranks = tuple(self.game.ranks(last) or ())
        example = Example(self.game.format(first), moves, fields.join(changed), ranks)
        under = readings.name_of(self.game).split()
        for mark in [*under]:  # It keeps only the decisions that it rests on.
            with suppress(UserError):
                others = " ".join(other for other in under if other != mark)
                examples.verify(readings.playing_under(self.opening.presenter.kit.engine, others), example)
                under.remove(mark)
        return replace(example, under=" ".join(under))
