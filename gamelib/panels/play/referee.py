"""The referee: copy a real table, and get a cited verdict on every move.

The copy is partial. A game's `Editor` says what stands in for the rest, and which rules cannot be applied
without it.
"""

from dataclasses import dataclass, replace
from textwrap import shorten
from typing import Any

from gamelib.engine import examples, fields
from gamelib.engine.game import AnyGame
from gamelib.sheet.inputs import Input, Kind

from .. import frames
from ..kit import Scene
from ..markup import button, control, folded, form, lines, row
from ..panel import OpenPanel, Typed
from ..presenter import Presenter
from ..stage import Say, Stage, over
from .verdict import Verdicts

VERSION = 1


def position_text(game: AnyGame, state: Any) -> str:
    """What a link to the referee carries."""
    return f"version: {VERSION}; {game.format(state)}"


@dataclass(frozen=True)
class RefereeModel:
    state: Any
    tool: str = ""
    typed: tuple[tuple[str, str], ...] = ()
    message: str = ""
    asked: bool = True  # False while a new table is being copied.
    luck: str = ""  # What the real table rolled, in a position that waits for it.


class Referee(OpenPanel[RefereeModel]):
    title = "L'arbitre"
    purpose = "Recopie ta table : l'arbitre dit ce qui est permis, et cite la règle."
    recall = "Retrouver une position récente"

    def __init__(self, presenter: Presenter) -> None:
        self.presenter = presenter
        self.game = presenter.as_the_club_plays
        self.editor = presenter.kit.editor(self.game)
        self.editor.nouns = presenter.sheet.nouns
        self.editor.kit = presenter.kit
        self.verdicts = Verdicts(presenter, self.editor)
        self.start = RefereeModel(self.game.parse(self.editor.blank()), asked=False)

    def act(self, model: RefereeModel, action: str, typed: Typed) -> RefereeModel:
        if self.editor.asks_for_luck and action in self.game.odds(model.state):
            return replace(model, luck=action, asked=True)
        if self.presenter.commanded(action) == "vider":
            return self.start
        if self.presenter.commanded(action) == "écrire":
            return self.load(typed.get("position", ""))
        model = replace(model, luck="", asked=model.asked or self.editor.asks(model.tool, action))
        if action.startswith("outil "):
            return replace(model, tool=action.removeprefix("outil "))
        named = fields.split(self.editor.edit(model.state, model.tool, action))
        # Nobody typed these fields, so a message has no line to point at.
        state = examples.opening(self.game, [replace(f, line=0) for f in named])
        return replace(model, state=state, tool=self.editor.next_tool(state, model.tool, action))

    def replaces(self, model: RefereeModel, action: str) -> bool:
        return self.presenter.commanded(action) in ("vider", "écrire")

    def summary(self, model: RefereeModel) -> str:
        if model.state == self.start.state:
            return ""
        return shorten(
            self.presenter.kit.describe(Scene(self.game, model.state, editing=True)), 120, placeholder="…"
        )

    def dump(self, model: RefereeModel) -> str:
        return position_text(self.game, model.state)

    def load(self, text: str) -> RefereeModel:
        state = examples.opening(self.game, fields.versioned(fields.split(text), VERSION))
        return RefereeModel(state, asked=state != self.start.state)

    def stage(self, model: RefereeModel) -> Stage:
        state = model.state
        tool = model.tool
        events = (
            self.game.play(state, model.luck)[1] if model.luck else [*self.verdicts.refusals(state).values()]
        )
        seat = self.game.seat(state)
        scene = Scene(self.game, state, events, seat, live=True, aids=True, editing=True, numbered=True)
        scene = replace(scene, pointed={self.editor.pointed(tool): ""})
        faces = frames.luck_buttons(self.presenter, scene, model.luck) if self.editor.asks_for_luck else []
        many = len(faces) > frames.MOST_FACES  # They open over the picture.
        area = control(
            Input("position", "Position", Kind.VERBATIM),
            dict(model.typed).get("position") or self.game.format(state),
        )
        typing = form(self.presenter.command("écrire"), "Utiliser cette position", area)
        controls = self.editor.controls(state, tool)
        if model.message:
            say = Say(model.message, tone="bad")
        elif model.luck:
            say = self.verdicts.on_luck(state, model.luck)
        elif faces:
            how = "Touche « Lancer » pour le dire." if many else "Touche son résultat."
            say = Say(f"Quel est le lancer de {scene.name(seat)} ? {how}")
        elif self.editor.welcome and not model.asked:
            say = Say(self.editor.welcome)
        else:
            say = self.verdicts.say(state)
        return Stage(
            self.editor.prompt(state, tool),
            frames.picture(self.presenter, scene),
            say,
            lines(controls or typing, row(*faces, label="Lancer") if faces and not many else ""),
            tools=lines(
                over("Lancer", "Dé", row(*faces)) if many else "",
                over("Table", "Table", self.editor.settings(state, tool), style="gl-stays"),
            ),
            menu=lines(
                row(button(self.presenter.command("vider"), "Repartir de zéro", "gl-quiet")),
                folded("Écrire la position", typing) if controls else "",
            ),
        )
