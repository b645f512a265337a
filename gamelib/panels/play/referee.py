"""The referee: copy a real table, and get a cited verdict on the move in dispute, then on the others.

The copy is partial. A game's `Editor` says what stands in for the rest, and which rules cannot be applied
without it.
"""

from dataclasses import dataclass, replace
from textwrap import shorten
from typing import Any
from urllib.parse import unquote

from gamelib.engine import examples, fields
from gamelib.engine.french import fold, of
from gamelib.engine.game import AnyGame
from gamelib.engine.record import protect
from gamelib.sheet.inputs import Input, Kind

from .. import frames
from ..kit import Scene
from ..markup import button, control, folded, form, lines, row
from ..panel import OpenPanel, Typed
from ..presenter import Presenter
from ..stage import SHARE, Say, Stage, over
from ..stage import tool as tool_button
from .verdict import Verdicts

VERSION = 2  # It adds the move to judge. A text that needs none is still written as version 1.
JUDGED = "à juger"


def position_text(game: AnyGame, state: Any, move: str | None = None) -> str:
    """What a link to the referee carries. An empty `move` says that none was entered."""
    if move is None:
        return f"version: 1; {game.format(state)}"
    return f"version: {VERSION}; {game.format(state)}; {JUDGED}: {protect(move)}"


@dataclass(frozen=True)
class RefereeModel:
    state: Any
    tool: str = ""
    typed: tuple[tuple[str, str], ...] = ()
    message: str = ""
    move: str = ""  # The one in dispute, if it was named.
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
        self.start = RefereeModel(self.game.parse(self.editor.blank()))

    def act(self, model: RefereeModel, action: str, typed: Typed) -> RefereeModel:
        if self.editor.asks_for_luck and action in self.game.odds(model.state):
            return replace(model, luck=action)
        if self.presenter.commanded(action) == "vider":
            return self.start
        if self.presenter.commanded(action) == "écrire":
            return self.load(typed.get("position", ""))
        model = replace(model, luck="")
        if action.startswith("outil "):
            return replace(model, tool=action.removeprefix("outil "))
        state = examples.edited(self.game, self.editor.edit(model.state, model.tool, action))
        move = self.editor.entered(model.tool, action) or model.move
        return replace(
            model,
            state=state,
            tool=self.editor.next_tool(state, model.tool, action),
            move=move if move in self.editor.disputed(state) else "",
        )

    def _is_blank(self, model: RefereeModel) -> bool:
        """Whether there is nothing to judge yet."""
        if self.editor.has_a_stand_in and self.editor.disputed(model.state):
            return not model.move
        return bool(model.state == self.start.state)

    def replaces(self, model: RefereeModel, action: str) -> bool:
        return self.presenter.commanded(action) in ("vider", "écrire")

    def summary(self, model: RefereeModel) -> str:
        if model.state == self.start.state:
            return ""
        scene = Scene(self.game, model.state, names=self.editor.names(model.state), editing=True)
        return shorten(self.presenter.kit.describe(scene), 120, placeholder="…")

    def dump(self, model: RefereeModel) -> str:
        is_needed = model.move or (self._is_blank(model) and model.state != self.start.state)
        return position_text(self.game, model.state, model.move if is_needed else None)

    def load(self, text: str) -> RefereeModel:
        found = fields.versioned(fields.split(text), VERSION)
        named = [field for field in found if fold(field.name) == fold(JUDGED)]
        state = examples.opening(self.game, [field for field in found if field not in named])
        if named:
            move = unquote(named[0].value).strip()
            return RefereeModel(state, move=move and named[0].spell(move, self.game.move_names))
        was_entered = self.editor.has_a_stand_in and state != self.start.state
        return RefereeModel(state, move=self.verdicts.most_telling(state) if was_entered else "")

    def stage(self, model: RefereeModel) -> Stage:
        state = model.state
        tool = model.tool
        events = (
            self.game.play(state, model.luck)[1] if model.luck else [*self.verdicts.refusals(state).values()]
        )
        seat = self.game.seat(state)
        is_blank = self._is_blank(model)
        scene = Scene(self.game, state, events, seat, self.editor.names(state), live=True, editing=True)
        scene = replace(scene, aids=True, numbered=True, pointed={self.editor.pointed(tool): ""})
        if is_blank and self.editor.has_a_stand_in:
            scene = replace(scene, seat=None, events=())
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
            say = Say(f"Quel est le lancer {of(scene.name(seat))} ? {how}")
        elif self.editor.welcome and is_blank:
            say = Say(self.editor.welcome)
        else:
            say = self.verdicts.say(state, model.move)
        return Stage(
            self.editor.prompt(state, tool),
            frames.picture(self.presenter, scene),
            say,
            lines(controls or typing, row(*faces, label="Lancer") if faces and not many else ""),
            tools=lines(
                tool_button(SHARE, "Partager", "Partager"),
                over("Lancer", "Dé", row(*faces)) if many else "",
                over("Table", "Table", self.editor.settings(state, tool), style="gl-stays"),
            ),
            menu=lines(
                row(button(self.presenter.command("vider"), "Repartir de zéro", "gl-quiet")),
                folded("Écrire la position", typing) if controls else "",
            ),
        )
