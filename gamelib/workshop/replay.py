"""Playing the answer to a position, move by move, legal or not. The engine supplies what comes of it."""

from dataclasses import dataclass, replace
from typing import Any

from gamelib.engine import examples, fields
from gamelib.engine.sheet import Example
from gamelib.panels import board, gist, reel
from gamelib.panels.kit import CHANCE, Scene
from gamelib.panels.motion import Beat, beats
from gamelib.panels.panel import OpenPanel, Typed
from gamelib.panels.presenter import Presenter
from gamelib.panels.stage import Say, Stage, tool

UNDO, MOST_MOVES = ":annuler", 12
READABLE = 100  # Letters. A whole stock, card by card, tells a reader nothing.


@dataclass(frozen=True)
class Model:
    first: Any
    line: tuple[str, ...] = ()  # Only its last move may be a refused one.
    typed: tuple[tuple[str, str], ...] = ()
    message: str = ""


class Replay(OpenPanel[Model]):
    """Under the sheet's readings, by which every published position is checked."""

    title, purpose = "La réponse", "Joue le coup dont il est question."

    def __init__(self, presenter: Presenter, first: Any) -> None:
        self.presenter, self.game, self.start = presenter, presenter.default, Model(first)

    def beats(self, model: Model) -> list[Beat]:
        return beats(self.game, model.first, " ".join(model.line))

    def act(self, model: Model, action: str, typed: Typed) -> Model:
        if action == UNDO:
            return replace(model, line=model.line[:-1])
        line = tuple(move for move in model.line if not move.startswith("!"))
        if len(line) >= MOST_MOVES:
            return replace(model, message=f"Une réponse tient en {MOST_MOVES} coups au plus.")
        state = examples.play_line(self.game, model.first, " ".join(line)).state
        if self.presenter.commanded(action) == CHANCE:
            action = next(iter(self.game.odds(state)), self.presenter.kit.any_chance)
        refused = beats(self.game, state, action)[0].refused
        return replace(model, line=(*line, f"!{action}" if refused else action))

    def dump(self, model: Model) -> str:
        return fields.join([("coups", " ".join(model.line))]) + f"\n{self.game.format(model.first)}"

    def load(self, text: str) -> Model:
        """The moves are kept for as long as the position is the same."""
        moves, _, position = text.partition("\n")
        same = position == self.game.format(self.start.first)
        return replace(self.start, line=tuple(moves.partition(":")[2].split())) if same else self.start

    def stage(self, model: Model) -> Stage:
        presenter, last = self.presenter, self.beats(model)[-1:]
        state, events = (last[0].after, last[0].events) if last else (model.first, ())
        scene = board.named(
            presenter, Scene(self.game, state, events, self.game.seat(state), live=True, staged=True)
        )
        say = (
            gist.refusal(presenter, scene, last[0])
            if last and last[0].refused
            else gist.happened(presenter, scene)
        )
        return Stage(
            "Continue s'il le faut, ou passe à l'étape 3."
            if last
            else "Joue le coup discuté, même s'il est interdit.",
            reel.picture(presenter, scene, last),
            Say(model.message, tone="bad") if model.message else say,
            reel.any_buttons(presenter, scene),
            presenter.kit.controls_height,
            tools=tool(UNDO, "Annuler", "Annuler", usable=bool(model.line)),
        )

    def example(self, model: Model) -> Example:
        """With the fields that changed as its stated result."""
        played = examples.play_line(self.game, model.first, moves := " ".join(model.line))
        before, after = self.game.write(model.first), self.game.write(played.state)
        changed = [
            (name, after.get(name, "")) for name in {**before, **after} if before.get(name) != after.get(name)
        ]
        changed = [(name, value) for name, value in changed if len(value) <= READABLE]
        position, ranks = self.game.format(model.first), tuple(self.game.ranks(played.state) or ())
        return Example(position, moves, fields.join(changed), ranks)
