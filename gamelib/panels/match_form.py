"""Setting up a match: who plays, and under which house rules."""

from gamelib.engine import UserError, readings
from gamelib.engine.fields import Field
from gamelib.engine.game import NUMBER_OPTIONS, AnyGame
from gamelib.engine.readings import Reading
from gamelib.engine.record import Record, clean_name

from .markup import Input, folded, form
from .match_model import HUMAN, Model
from .panel import Typed
from .presenter import Presenter
from .stage import Stage, page, tool

NOBODY = "personne"


class SetupForm:
    def __init__(self, presenter: Presenter) -> None:
        self.presenter = presenter

    def inputs(self, last: Record | None = None) -> tuple[list[Input], list[Input]]:
        """The players' controls and the house rules', set as for the last game."""
        return self._seats(last), self._rules(last.game if last else self.presenter.game)

    def stage(self, model: Model) -> Stage:
        seats, rules = self.inputs(model.record)
        if "place1" in (typed := dict(model.typed)):
            seats, rules = [c.refilled(typed) for c in seats], [c.refilled(typed) for c in rules]
        fields = form(
            self.presenter.command("commencer"),
            "Commencer la partie",
            '<div class="gl-pairs">',
            *(control.html() for control in seats),
            "</div>",
            folded("Règles de la maison", *(control.html() for control in rules)) if rules else "",
        )
        back = tool(self.presenter.command("reprendre"), "Reprendre", "Annuler") if model.record else ""
        return Stage("Qui joue ?", page(fields), controls_height=0, tools=back)

    def _seats(self, last: Record | None) -> list[Input]:
        game, first_names = self.presenter.game, dict(enumerate(self.presenter.kit.first_names, 1))
        holders = {HUMAN: "Une personne"} | {
            level: f"Ordinateur : {level}" for level in self.presenter.levels
        }
        held = dict(enumerate(last.seats if last else [HUMAN, *["hasard"] * (game.players[0] - 1)], 1))
        names, controls = dict(enumerate(last.names if last else (), 1)), []
        for seat in range(1, game.players[-1] + 1):
            choices = holders if seat <= game.players[0] else {NOBODY: "Place libre", **holders}
            controls += [
                Input(f"place{seat}", f"Joueur {seat}", held.get(seat, NOBODY), choices),
                Input(f"nom{seat}", "Prénom", names.get(seat, ""), placeholder=first_names.get(seat, "")),
            ]
        return controls

    def _rules(self, game: AnyGame) -> list[Input]:
        points, in_force = self.presenter.sheet.points, readings.overrides(game)

        def labelled(point: str, label: str) -> str:
            decided = point in points and points[point].decision
            return f"{label} (le club a tranché ce point)" if decided else label

        controls = [
            Input(id, labelled(id, points[id].option if id in points else id), value)
            for id, value in game.options.items()
        ]
        for name, one in self._readings().items():
            label = f"{points[one.point].title} : « {points[one.point].reading(one.number)} »"
            controls.append(Input(name, labelled(one.point, label), one in in_force))
        return controls

    def _readings(self) -> dict[str, Reading]:
        """Those that have a box of their own among the house rules, by its name."""
        known = readings.playable(self.presenter.kit.engine)
        return {f"{one.point}={one.number}": one for one in known if one.override and not one.jams}

    def record(self, typed: Typed, seed: int) -> Record:
        labels = {control.name: control.label for control in self._rules(self.presenter.game)}
        options = {
            id: typed.get(id) == "oui"
            if isinstance(value, bool)
            else Field(labels[id], typed.get(id, "")).number(NUMBER_OPTIONS)
            for id, value in self.presenter.game.options.items()
        }
        ticked = [one for name, one in self._readings().items() if typed.get(name) == "oui"]
        if len(chosen := {one.point: one.number for one in ticked}) < len(ticked):
            raise UserError("Deux règles de la maison se contredisent : n'en coche qu'une par point.")
        game = readings.following(self.presenter.kit.engine.configured(options), chosen)
        taken = [
            seat for seat in range(1, game.players[-1] + 1) if typed.get(f"place{seat}", NOBODY) != NOBODY
        ]
        names = tuple(clean_name(typed.get(f"nom{seat}", "")) for seat in taken)
        seats = tuple(typed[f"place{seat}"] for seat in taken)
        return Record(game, game.start(len(taken)), (), names if any(names) else (), seats, seed)
