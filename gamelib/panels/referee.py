"""The referee: copy a real table, and get a cited verdict on every move."""

from dataclasses import dataclass, replace
from textwrap import shorten
from typing import Any

from gamelib.engine import Event, examples, fields
from gamelib.engine.examples import Played
from gamelib.engine.game import AnyGame
from gamelib.engine.sheet import OpenPoint

from . import board
from .kit import CHANCE, AnyKit, Scene
from .markup import SITE, alert, button, columns, folded, form, lines, note, para, row, text, textarea
from .panel import OpenPanel, Typed

VERSION = 1


def position_text(game: AnyGame, state: Any) -> str:
    """What a link to the referee carries."""
    return f"version: {VERSION}; {game.format(state)}"


@dataclass(frozen=True)
class Model:
    state: Any
    tool: str = ""
    typed: tuple[tuple[str, str], ...] = ()
    message: str = ""


class Referee(OpenPanel[Model]):
    title = "L'arbitre"
    purpose = "Recopie ta table : l'arbitre dit ce qui est permis, et cite la règle."
    recall = "Retrouver une position récente"

    def __init__(self, kit: AnyKit) -> None:
        self.kit, self.game, self.editor = kit, kit.game, kit.editor(kit.game)
        self.readings = {id: engine(**self.game.options) for id, engine in kit.readings.items()}
        self.start = Model(self.game.parse(self.editor.blank()))

    def act(self, model: Model, action: str, typed: Typed) -> Model:
        if action == "vider":
            return self.start
        if action == "écrire":
            return self.load(typed.get("position", ""))
        if action.startswith("outil "):
            return replace(model, tool=action.removeprefix("outil "))
        named = fields.split(self.editor.edit(model.state, model.tool, action))
        # Nobody typed these fields, so a message has no line to point at.
        return replace(model, state=examples.opening(self.game, [replace(f, line=0) for f in named]))

    def replaces(self, model: Model, action: str) -> bool:
        return action in ("vider", "écrire")

    def summary(self, model: Model) -> str:
        if model.state == self.start.state:
            return ""
        return shorten(self.kit.describe(Scene(self.game, model.state, editing=True)), 120, placeholder="…")

    def dump(self, model: Model) -> str:
        return position_text(self.game, model.state)

    def load(self, text: str) -> Model:
        return Model(examples.opening(self.game, fields.versioned(fields.split(text), VERSION)))

    def view(self, model: Model) -> str:
        scene = Scene(
            self.game, model.state, seat=self.game.seat(model.state), live=True, aids=True, editing=True
        )
        area = textarea(
            "position", "Position", dict(model.typed).get("position") or self.game.format(model.state)
        )
        return lines(
            columns(
                board.figure(self.kit, scene),
                alert(model.message),
                self.editor.controls(model.state, model.tool),
            ),
            para("Ce que disent les règles", "gl-goal"),
            self._verdicts(model.state),
            row(button("vider", "Vider la table", "gl-quiet")),
            folded("Écrire la position", form("écrire", "Utiliser cette position", area)),
        )

    def _verdicts(self, state: Any) -> str:
        if self.game.ranks(state) is not None:
            return note("info", "Dans cette position, la partie est finie.")
        if self.game.odds(state):
            who = self.game.names(state)[self.game.seat(state)]
            return note("info", "", para(f"{who} doit d'abord {self.kit.chance_label.lower()}."))
        tries = dict.fromkeys([*self.game.moves(state), *self.kit.tries(self.game, state)])
        return lines(*(self._verdict(state, move) for move in tries))

    def _verdict(self, state: Any, action: str) -> str:
        move = self.kit.any_chance if action == CHANCE else action
        played = examples.play_line(self.game, state, move)
        allowed, caption = played.accepted[0], board.caption(self.kit, state, action)
        after = Scene(self.game, played.state, played.events, editing=True)
        picture = board.figure(self.kit, after)
        others = examples.other_readings(self.game, state, move)
        for id, reading in self.readings.items():
            if (other := examples.play_line(reading, state, move)).outcome != played.outcome:
                others[id] = other
        points = {
            point.id: point for event in played.events if (point := self.kit.sheet.point_behind(event.phrase))
        }
        points |= {id: self.kit.sheet.points[id] for id in others if id in self.kit.sheet.points}
        return note(
            "good" if allowed else "bad",
            f"{caption} : {'permis' if allowed else 'interdit'}",
            board.cited(self.kit.sheet, map(self._labelled, played.events)),
            *(self._open_point(point, played, others.get(id)) for id, point in points.items()),
            folded(f"Voir le résultat de « {caption} »", picture) if allowed else "",
        )

    def _labelled(self, event: Event) -> tuple[str, str]:
        source = self.kit.sheet.point_behind(event.phrase) or self.kit.sheet.rules[event.rule.id]
        return f"{event} ({source.label})", event.rule.id

    def _open_point(self, point: OpenPoint, ours: Played, other: Played | None) -> str:
        target = f'{SITE}{self.kit.sheet.name}/points-ouverts/index.html#{point.id}"'
        link = f'<a {target} title="{text(point.why)}">{text(point.title)}</a>'
        intro = f'<p class="gl-warn">Cela dépend d’un point ouvert ({point.label})\xa0: {link}.</p>'
        if other is None:
            return intro + para(f"L'autre lecture : {point.readings[-1]}")
        reading = point.readings[not self.kit.departure(point)]
        allowed = "permis" if other.accepted[0] else "interdit"
        verdict = f"Avec l'autre lecture (« {reading} »), ce coup est {allowed}."
        here, there = (self.kit.facts(Scene(self.game, played.state)) for played in (ours, other))
        changes = [fact for topic, fact in there.items() if other.accepted[0] and fact != here[topic]]
        # Only an option has its own wording for what happens.
        story = board.story(self.kit.sheet, other.events) if point.option else ""
        return lines(intro, para(" ".join([verdict, *changes])), story)
