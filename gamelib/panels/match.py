"""A whole game: people on one screen, opponents, undo, advice, saving and replay."""

from base64 import b64decode
from dataclasses import replace
from random import Random
from typing import Any

from gamelib.engine import IllegalMove, UserError, readings
from gamelib.engine.encoding import decode
from gamelib.engine.fields import Field, spell
from gamelib.engine.french import counted, listed, quote, slug
from gamelib.engine.game import NUMBER_OPTIONS, AnyGame
from gamelib.engine.playout import chance, next_move
from gamelib.engine.readings import Reading
from gamelib.engine.record import Record, clean_name, parse_record

from .kit import CHANCE
from .markup import Input
from .match_model import HUMAN, Model, Timeline
from .match_view import match_view
from .panel import OpenPanel, Typed
from .presenter import Presenter

NOBODY = "personne"
MAX_MOVES = 20_000


class Match(OpenPanel[Model]):
    title = "Jouer une partie"
    purpose = "Une partie entière, à plusieurs sur un écran ou contre l'ordinateur."
    recall = "Retrouver une partie récente"

    def __init__(self, presenter: Presenter, seed: int = 0, own_form: bool = True) -> None:
        """Without `own_form`, the host asks for `inputs` itself and presses « commencer »."""
        self.presenter, self.own_form = presenter, own_form
        self.start = Model(None, seed=seed)

    def inputs(self) -> tuple[list[Input], list[Input]]:
        """The players' controls, and the house rules'."""
        game = self.presenter.game
        holders = {HUMAN: "Une personne"} | {
            level: f"Ordinateur : {level}" for level in self.presenter.levels
        }
        seats = []
        for seat in range(1, game.players[-1] + 1):
            needed = seat <= game.players[0]
            choices = holders if needed else {NOBODY: "Place libre", **holders}
            default = HUMAN if seat == 1 else "hasard" if needed else NOBODY
            seats += [
                Input(f"place{seat}", f"Joueur {seat}", default, choices),
                Input(f"nom{seat}", "Prénom"),
            ]
        points, in_force = self.presenter.sheet.points, readings.overrides(game)
        rules = [Input(id, points[id].option if id in points else id, v) for id, v in game.options.items()]
        for name, one in self._readings().items():
            point = points[one.point]
            rules.append(Input(name, f"{point.title}. {point.reading(one.number)}", one in in_force))
        return seats, rules

    def _readings(self) -> dict[str, Reading]:
        """Those that have a box of their own among the house rules, by its name."""
        known = readings.playable(self.presenter.kit.engine)
        return {f"{one.point}={one.number}": one for one in known if one.override and not one.jams}

    def view(self, model: Model) -> str:
        return match_view(self.presenter, model, self.inputs() if self.own_form else None)

    def act(self, model: Model, action: str, typed: Typed) -> Model:
        model = replace(model, tried="", advice="")
        command = self.presenter.commanded(action)
        if command == "commencer":
            return self._advance(Model(self._new_record(typed, self._next_seed(model))))
        if command == "ouvrir":
            return self.load(decode(b64decode(typed["fichier"])) if "fichier" in typed else typed["texte"])
        if model.record is None:
            return model
        line = Timeline(self.presenter, model.record)
        match command.split(" "):
            case ["nouvelle"] if self.own_form:
                return replace(model, choosing=True)
            case ["nouvelle"]:
                return self._advance(Model(replace(model.record, moves=(), seed=self._next_seed(model))))
            case ["reprendre"]:
                return replace(model, choosing=False, cursor=None)
            case ["revoir", step]:
                return replace(model, cursor=max(0, min(int(step), len(model.record.moves))))
            case ["montrer"]:
                return replace(model, shown=line.seat)
            case ["annuler"]:
                kept = model.record.moves[: line.last_press()]
                return replace(model, record=replace(model.record, moves=kept), remarks=())
            case ["conseil"]:
                return replace(model, advice=self._advice(model.record, line.state))
        return self._play(model, model.record, line.state, action)

    def replaces(self, model: Model, action: str) -> bool:
        return self.presenter.commanded(action) in ("commencer", "ouvrir", "nouvelle")

    def summary(self, model: Model) -> str:
        if model.record is None:
            return ""
        line, record = Timeline(self.presenter, model.record), model.record
        if line.humans and line.last_press() is None and record.start == line.game.start(len(record.seats)):
            return ""
        players = listed(line.names.get(name, name) for name in line.game.names(line.state))
        stage = "partie finie" if line.game.ranks(line.state) else counted(len(record.moves), "coup")
        return f"{players} : {stage}"

    def _next_seed(self, model: Model) -> int:
        return Random(model.record.seed if model.record else model.seed).randrange(10**9)

    def _new_record(self, typed: Typed, seed: int) -> Record:
        labels = {control.name: control.label for control in self.inputs()[1]}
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

    def _play(self, model: Model, record: Record, state: Any, action: str) -> Model:
        move = action
        if self.presenter.commanded(action) == CHANCE:
            odds = record.game.odds(state)
            move = (
                chance(odds, luck(record.seed, len(record.moves))) if odds else self.presenter.kit.any_chance
            )
        try:
            record.game.play(state, move)
        except IllegalMove:
            return replace(model, tried=move)
        return self._advance(replace(model, record=replace(record, moves=(*record.moves, move))))

    def _advance(self, model: Model) -> Model:
        """Let chance and the opponents play, up to the next press of a person."""
        assert model.record
        record, line = model.record, Timeline(self.presenter, model.record)
        game, state, moves, remarks = record.game, line.state, list(record.moves), []
        while game.ranks(state) is None and not line.pressed(state):
            if len(moves) >= MAX_MOVES:
                raise UserError(f"Cette partie ne finit pas : la limite est de {MAX_MOVES} coups.")
            opponent = self.presenter.levels.get(
                record.seats[game.seat(state)], self.presenter.levels["hasard"]
            )
            move, reason = next_move(game, state, opponent, luck(record.seed, len(moves)))
            if reason:
                remarks.append((game.seat(state), reason))
            moves.append(move)
            state, _ = game.play(state, move)
        return replace(model, record=replace(record, moves=tuple(moves)), remarks=tuple(remarks[-4:]))

    def _advice(self, record: Record, state: Any) -> str:
        game, best = record.game, [*self.presenter.levels.values()][-1]
        if game.odds(state) or game.ranks(state):
            return "Il n'y a rien à choisir pour l'instant."
        move, reason = next_move(game, state, best, luck(record.seed, len(record.moves)))
        return f"À ta place, je choisirais {quote(self.presenter.kit.caption(state, move))}. {reason}"

    def dump(self, model: Model) -> str:
        return str(model.record or "")

    def load(self, text: str) -> Model:
        record = parse_record(text, self._engine)
        if len(record.moves) > MAX_MOVES:
            raise UserError(f"Cette partie est trop longue : la limite est de {MAX_MOVES} coups.")
        for one in readings.overrides(record.game):
            if one.jams:
                raise UserError(
                    f"Avec cette lecture de {quote(one.point)}, la partie risque de ne jamais finir."
                )
        seats = record.seats or (HUMAN,) * len(record.game.names(record.start))
        seats = tuple(spell(seat, [HUMAN, *self.presenter.levels]) for seat in seats)
        return self._advance(Model(replace(record, seats=seats)))

    def _engine(self, name: str) -> type[AnyGame]:
        if slug(name) != slug(self.presenter.sheet.name):
            raise UserError(f"ce n'est pas une partie de {self.presenter.sheet.title}.")
        return self.presenter.kit.engine


def luck(seed: int, step: int) -> Random:
    """Depends on the step alone, so that undoing a roll brings the same roll back."""
    return Random(f"{seed}/{step}")
