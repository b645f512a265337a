"""Choosing a session's « partie d'entraînement »: the longest that nine tables in ten finish."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from random import Random
from typing import Any

from gamelib.engine.game import AnyGame
from gamelib.engine.playout import Opponent, playout
from gamelib.engine.record import Record
from gamelib.panels.play.short_games import set_up
from gamelib.panels.presenter import ClubGame, Presenter
from gamelib.sheet.model import ShortGame

from .teach.model import BEGINNERS, CHILDREN

# Seconds for a gesture: a roll, a move, a card laid, drawn or dealt. A turn is usually two.
PACE = {CHILDREN: 5, BEGINNERS: 4}
SEASONED_PACE = 3
GAMES = 120
MOST_LATE = 6  # With no more than that, the true share of late tables is very likely under a tenth.
WHOLE = ShortGame(
    "une partie entière",
    "On installe le jeu comme d'habitude. Seule différence : la sonnerie arrête la partie.",
)


@dataclass(frozen=True)
class Sized:
    game: ShortGame
    minutes: int  # Of play, without setting up.
    pace: int = 0  # None is known for a game with no engine.
    opening: Record | None = None  # At the fullest table.
    fits: bool = True

    @property
    def method(self) -> str:
        """For the trainer."""
        if not self.pace:
            return "Nous ne savons pas raccourcir ce jeu : à la sonnerie, chaque table désigne son gagnant."
        share = (
            "neuf tables sur dix au moins finissent" if self.fits else "plus d'une table sur dix ne finit pas"
        )
        return (
            f"À {self.pace} secondes par geste, {share} en {self.minutes} minutes, d'après nos simulations."
        )


@cache
def _finishes(game: AnyGame, start: Any, player: Opponent, moves: int) -> bool:
    late = 0
    for number in range(GAMES):
        steps = playout(game, start, [player] * len(game.names(start)), Random(number))
        late += any(True for _ in islice(steps, moves, None))
        if late > MOST_LATE:
            return False
    return True


def _openings(presenter: Presenter, short: ShortGame, tables: Collection[int]) -> list[Record]:
    game = presenter.for_matches
    sizes = {min(max(seats, game.players[0]), game.players[-1]) for seats in tables}
    return [set_up(presenter, short, game, seats) for seats in sorted(sizes, reverse=True)]


def sized(taught: ClubGame, level: str, minutes: int, tables: Collection[int]) -> Sized:
    """`tables` are the numbers of players that sit at one."""
    presenter = taught.on_screen
    if not presenter:
        return Sized(replace(WHOLE, title="une partie jusqu'à la sonnerie"), minutes)
    pace = PACE.get(level, SEASONED_PACE)
    # People play to hinder each other, which makes for longer games than chance does.
    player = next(iter(presenter.kit.opponents.values()), presenter.levels["hasard"])
    for short in (WHOLE, *taught.sheet.short_games.values()):
        openings = _openings(presenter, short, tables)
        found = Sized(short, minutes, pace, openings[0])
        if all(_finishes(one.game, one.start, player, 60 * minutes // pace) for one in openings):
            return found
    return replace(found, fits=False)
