"""Setting up a match: who plays, and under which house rules."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import starmap

from gamelib.engine import UserError, readings
from gamelib.engine.game import NUMBER_OPTIONS, AnyGame
from gamelib.engine.readings import Reading
from gamelib.engine.record import Record, clean_name, distinct
from gamelib.sheet.inputs import Input, Kind

from ..markup import control, folded, form
from ..panel import Typed
from ..presenter import Presenter
from ..stage import Stage, page, tool
from . import short_games
from .match_model import HUMAN, MatchModel

NOBODY = "personne"
EASIEST = "hasard"
WHOLE = "partie entière"


def _number(label: str, typed: str) -> int:
    if not (typed.strip().isdecimal() and len(typed) < 9 and int(typed) in NUMBER_OPTIONS):
        raise UserError(f"{label} : il faut un nombre de {NUMBER_OPTIONS[0]} à {NUMBER_OPTIONS[-1]}.")
    return int(typed)


class SetupForm:
    def __init__(self, presenter: Presenter) -> None:
        self.presenter = presenter

    def usual(self) -> Record:
        """One person against the computer, as the club plays."""
        game = self.presenter.for_matches
        players = game.players[0]
        return Record(game, game.start(players), seats=(HUMAN, *[EASIEST] * (players - 1)))

    def stage(self, model: MatchModel) -> Stage:
        """It is set as for the last game, or as it was when it was refused."""
        last = model.record
        typed = dict(model.typed)

        def shown(asked: Input, value: object) -> str:
            return control(asked, typed.get(asked.name, "") if "place1" in typed else value)

        # What a short game changes must not become a house rule of the next one.
        is_whole = last and not short_games.played_in(self.presenter, last)
        rules = self._rules(last.game if last and is_whole else self.presenter.for_matches)
        fields = form(
            self.presenter.command("commencer"),
            "Commencer la partie",
            *starmap(shown, self._length(last)),
            '<div class="gl-pairs">',
            *starmap(shown, self._seats(last)),
            "</div>",
            folded("Règles de la maison", *starmap(shown, rules)) if rules else "",
        )
        back = tool(self.presenter.command("reprendre"), "Reprendre" if last else "Retour", "Annuler")
        return Stage("Qui joue ?", page(fields), controls_height=0, tools=back)

    def _length(self, last: Record | None) -> Iterator[tuple[Input, object]]:
        short = {id: f"Entraînement : {one.title}" for id, one in self.presenter.sheet.short_games.items()}
        if short:
            asked = Input("longueur", "Partie", choices={WHOLE: "Entière, comme sur la fiche", **short})
            yield asked, (last and short_games.played_in(self.presenter, last)) or WHOLE

    def _seats(self, last: Record | None) -> Iterator[tuple[Input, object]]:
        players = self.presenter.for_matches.players
        holders = {HUMAN: "Une personne"} | {
            level: f"Ordinateur {'débutant' if level == EASIEST else level}"
            for level in self.presenter.levels
        }
        held = dict(enumerate((last or self.usual()).seats, 1))
        names = dict(enumerate(last.names if last else (), 1))
        first_names = dict(enumerate(self.presenter.kit.first_names, 1))
        for seat in range(1, players[-1] + 1):
            choices = holders if seat <= players[0] else {NOBODY: "Place libre", **holders}
            yield Input(f"place{seat}", f"Place {seat}", choices=choices), held.get(seat, NOBODY)
            yield Input(f"nom{seat}", "Prénom", hint=first_names.get(seat, "")), names.get(seat, "")

    def _rules(self, game: AnyGame) -> list[tuple[Input, object]]:
        points = self.presenter.sheet.points

        def asked(name: str, point: str, label: str, value: int) -> tuple[Input, object]:
            if point in points and points[point].decision:
                label += " (le club a tranché ce point)"
            return Input(name, label, Kind.FLAG if isinstance(value, bool) else Kind.COUNT), value

        rules = [
            asked(id, id, points[id].option if id in points else id, value)
            for id, value in game.options.items()
        ]
        for name, one in self._readings().items():
            label = f"{points[one.point].title} : « {points[one.point].reading(one.number)} »"
            rules.append(asked(name, one.point, label, one in readings.overrides(game)))
        return rules

    def _readings(self) -> dict[str, Reading]:
        """Those that have a box of their own among the house rules, by its name."""
        known = readings.playable(self.presenter.kit.engine)
        return {f"{one.point}={one.number}": one for one in known if one.override and not one.jams}

    def record(self, typed: Typed) -> Record:
        labels = {asked.name: asked.label for asked, _ in self._rules(self.presenter.for_matches)}
        options = {
            id: typed.get(id) == "oui" if isinstance(value, bool) else _number(labels[id], typed.get(id, ""))
            for id, value in self.presenter.for_matches.options.items()
        }
        ticked = [one for name, one in self._readings().items() if typed.get(name) == "oui"]
        chosen = {one.point: one.number for one in ticked}
        if len(chosen) < len(ticked):
            raise UserError("Deux règles de la maison se contredisent : n'en coche qu'une par point.")
        game = readings.following(self.presenter.kit.engine.configured(options), chosen)
        taken = [
            seat for seat in range(1, game.players[-1] + 1) if typed.get(f"place{seat}", NOBODY) != NOBODY
        ]
        names = distinct(tuple(clean_name(typed.get(f"nom{seat}", "")) for seat in taken))
        seats = tuple(typed[f"place{seat}"] for seat in taken)
        opening = Record(game, game.start(len(taken)))
        short = self.presenter.sheet.short_games.get(typed.get("longueur", WHOLE))
        if short:
            opening = short_games.set_up(self.presenter, short, game, len(taken))
        return replace(opening, names=names if any(names) else (), seats=seats)
