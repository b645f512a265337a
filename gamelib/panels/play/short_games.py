"""Where a « partie d'entraînement » starts, and how to recognise one."""

from functools import lru_cache
from typing import Any

from gamelib.engine import UserError, examples, fields, readings
from gamelib.engine.french import quote
from gamelib.engine.game import AnyGame
from gamelib.engine.record import Record
from gamelib.sheet.model import ShortGame

from ..presenter import Presenter


def set_up(presenter: Presenter, short: ShortGame, usual: AnyGame, players: int) -> Record:
    """Its position is written for a full table: the fields of empty seats are left out."""
    try:
        game = readings.playing_under(presenter.kit.engine, f"{readings.name_of(usual)} {short.under}")
        start = game.write(game.start(players))
        empty_seats = game.write(game.start(game.players[-1])).keys() - start.keys()
        written: dict[str, Any] = {name: fields.Field(name, value) for name, value in start.items()}
        written |= examples.stated(game, short.position)
        return Record(
            game, game.read({name: one for name, one in written.items() if name not in empty_seats})
        )
    except UserError as error:
        raise UserError(
            f"{presenter.sheet.path}, partie d'entraînement {quote(short.title)} : {error}"
        ) from None


def played_in(presenter: Presenter, record: Record) -> str:
    """The id of the one that this record plays, if any."""
    return _played_in(presenter, record.game, record.start)


@lru_cache(8)
def _played_in(presenter: Presenter, game: AnyGame, start: Any) -> str:
    players = len(game.names(start))
    if game == presenter.for_matches and start == game.start(players):
        return ""
    for id, short in presenter.sheet.short_games.items():
        opening = set_up(presenter, short, game, players)
        if (opening.game, opening.start) == (game, start):
            return id
    return ""
