"""A whole game: people on one screen, opponents, undo, advice, saving and replay."""

from dataclasses import replace
from random import Random
from typing import Any

from gamelib.engine import IllegalMove, UserError, readings
from gamelib.engine.fields import spell
from gamelib.engine.french import counted, listed, of, quote, slug
from gamelib.engine.game import AnyGame
from gamelib.engine.playout import chance, next_move
from gamelib.engine.record import Record, parse_record

from ..kit import Scene
from ..markup import lines
from ..panel import OpenPanel, Typed
from ..presenter import Presenter
from ..stage import Say, Stage
from .match_form import SetupForm
from .match_model import HUMAN, MatchModel, Timeline
from .match_view import ALL_REPLIES, NEXT_REPLY, files, invitation, match_stage

MAX_MOVES = 20_000


class Match(OpenPanel[MatchModel]):
    title = "Jouer une partie"
    purpose = "Une partie entière, à plusieurs sur un écran ou contre l'ordinateur."
    recall = "Retrouver une partie récente"

    def __init__(self, presenter: Presenter, seed: int = 0, paced: bool = False) -> None:
        """If it is `paced`, a press draws one turn, and the page then asks for each reply."""
        self.presenter = presenter
        self.paced = paced
        self.form = SetupForm(presenter)
        self.start = MatchModel(None, seed=seed)
        self._latest: Timeline | None = None

    def _line(self, record: Record) -> Timeline:
        if not self._latest or self._latest.record is not record:
            self._latest = Timeline(self.presenter, record, self._latest)
        return self._latest

    def stage(self, model: MatchModel) -> Stage:
        if model.choosing:
            stage = self.form.stage(model)
        elif model.record is None:
            stage = invitation(self.presenter, self._line(self.form.usual()))
        else:
            stage = match_stage(self.presenter, self._line(model.record), model)
        say = Say(model.message, tone="bad") if model.message else stage.say
        return replace(stage, say=say, menu=lines(stage.menu, self.files(model)))

    def files(self, model: MatchModel) -> str:
        return files(self.presenter, model)

    def press(self, model: MatchModel, action: str, typed: Typed) -> MatchModel:
        if action == NEXT_REPLY:
            model = replace(model, moved_from=model.upto)
        else:
            fresh = replace(model, tried="", advice="", moved_from=None, upto=None)
            model = fresh if action == ALL_REPLIES else super().press(fresh, action, typed)
        if self.paced and model.record and model.moved_from is not None:
            return replace(model, upto=self._line(model.record).turn_after(model.moved_from))
        return model

    def _begun(self, model: MatchModel, opening: Record) -> MatchModel:
        return self._advance(
            MatchModel(replace(opening, moves=(), seed=self._next_seed(model)), moved_from=0)
        )

    def act(self, model: MatchModel, action: str, typed: Typed) -> MatchModel:
        command = self.presenter.commanded(action)
        covered = replace(model, shown=None)
        match command:
            case "commencer":
                return self._begun(model, self.form.record(typed))
            case "jouer":
                return self._begun(model, model.record or self.form.usual())
            case "ouvrir":
                return self.load(typed["fichier"] if "fichier" in typed else typed["texte"])
            case "nouvelle" | "reprendre":
                return replace(covered, choosing=command == "nouvelle", cursor=None)
        if model.record is None:
            return model
        line = self._line(model.record)
        match command.split(" "):
            case ["suite"] if line.is_paused:
                return self._advance(replace(covered, moved_from=len(model.record.moves)), resumed=True)
            case ["revoir", step]:
                return replace(covered, cursor=max(0, min(int(step), len(model.record.moves))))
            case ["montrer"]:
                return replace(model, shown=line.seat)
            case ["annuler"]:
                kept = model.record.moves[: line.last_press()]
                return replace(covered, record=replace(model.record, moves=kept), remarks=(), cursor=None)
        if line.is_paused or line.hides_the_hand(model.shown):
            return model
        if command == "conseil":
            return self._advise(model, line)
        return self._play(model, model.record, line.state, action)

    def replaces(self, model: MatchModel, action: str) -> bool:
        return self.presenter.commanded(action) in ("commencer", "jouer", "ouvrir")

    def summary(self, model: MatchModel) -> str:
        if model.record is None:
            return ""
        line = self._line(model.record)
        record = model.record
        if line.humans and line.last_press() is None and record.start == line.game.start(len(record.seats)):
            return ""
        players = listed(line.names.get(name, name) for name in line.game.names(line.state))
        stage = (
            "partie finie" if line.game.ranks(line.state) else counted(line.played(len(record.moves)), "coup")
        )
        return f"{players} : {stage}"

    def _next_seed(self, model: MatchModel) -> int:
        return Random(model.record.seed if model.record else model.seed).randrange(10**9)

    def _play(self, model: MatchModel, record: Record, state: Any, action: str) -> MatchModel:
        odds = record.game.odds(state)
        drawn = chance(odds, luck(record.seed, len(record.moves))) if odds else ""
        move = self.presenter.move(action, odds, drawn)
        try:
            record.game.play(state, move)
        except IllegalMove:
            return replace(model, tried=move)
        played = replace(record, moves=(*record.moves, move))
        return self._advance(replace(model, record=played, moved_from=len(record.moves)))

    def _advance(self, model: MatchModel, resumed: bool = False) -> MatchModel:
        """Let chance and the opponents play, up to the next press of a person or the end of a round."""
        assert model.record
        record = model.record
        line = self._line(model.record)
        game = record.game
        state = line.state
        moves = list(record.moves)
        remarks = []
        is_paused = line.is_paused and not resumed
        while game.ranks(state) is None and not (is_paused or line.pressed(state)):
            if len(moves) >= MAX_MOVES:
                raise UserError(f"Cette partie ne finit pas : la limite est de {MAX_MOVES} coups.")
            opponent = self.presenter.levels.get(
                record.seats[game.seat(state)], self.presenter.levels["hasard"]
            )
            move, reason = next_move(game, state, opponent, luck(record.seed, len(moves)))
            if reason:
                remarks.append((game.seat(state), reason))
            moves.append(move)
            state, events = game.play(state, move)
            is_paused = line.pauses_after(events)
        shown = model.shown if model.shown == game.seat(state) else None
        record = replace(record, moves=tuple(moves))
        return replace(model, record=record, remarks=tuple(remarks[-4:]), shown=shown)

    def _advise(self, model: MatchModel, line: Timeline) -> MatchModel:
        game = line.game
        state = line.state
        best = [*self.presenter.levels.values()][-1]
        if game.odds(state) or game.ranks(state):
            advice = f"Il n'y a rien à choisir pour l'instant. {self.presenter.kit.invite(game, state)}"
            return replace(model, advice=advice.strip(), advised="")
        move, reason = next_move(game, state, best, luck(line.record.seed, len(line.record.moves)))
        deed = self.presenter.kit.tell(state, move)
        name = Scene(game, state, names=line.names).name(line.seat)
        return replace(model, advice=f"Mon conseil : {name} {deed}. {reason}", advised=move)

    def dump(self, model: MatchModel) -> str:
        return str(model.record or "")

    def load(self, text: str) -> MatchModel:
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
        return self._advance(MatchModel(replace(record, seats=seats)))

    def _engine(self, name: str) -> type[AnyGame]:
        if slug(name) != slug(self.presenter.sheet.name):
            raise UserError(f"ce n'est pas une partie {of(self.presenter.sheet.title)}.")
        return self.presenter.kit.engine


def luck(seed: int, step: int) -> Random:
    """Depends on the step alone, so that undoing a roll brings the same roll back."""
    return Random(f"{seed}/{step}")
