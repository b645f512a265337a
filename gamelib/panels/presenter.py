"""Shows a game that has an engine, as the club plays it. And a club's game, which may have none."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any

from gamelib.engine import UserError, readings
from gamelib.engine.french import quote
from gamelib.engine.game import AnyGame
from gamelib.engine.playout import Opponent, at_random, playout
from gamelib.engine.words import Example
from gamelib.sheet.decisions import contradicting, decided_game
from gamelib.sheet.model import Decision, Mistake, Sheet

from . import markup
from .kit import CHANCE, AnyKit, Scene

LONG_ENOUGH = 500  # Moves of a game, to meet every kind of luck.


class Presenter:
    """A kit, with the three ways to play its game."""

    def __init__(self, kit: type[AnyKit], sheet: Sheet) -> None:
        """`sheet` holds the club's decisions."""
        self.kit = kit(sheet)
        self.sheet = sheet
        self.by_the_sheet: AnyGame = kit.engine()  # Under our own readings: for lessons, diagrams, quizzes.
        self.for_matches = decided_game(kit.engine, sheet)  # Under the decisions that let a game end.

    @cached_property
    def as_the_club_plays(self) -> AnyGame:
        """Nearest to how the club really plays: with the readings that would jam a match too.

        For the referee, a session's examples, and finding what a decision contradicts.
        """
        return decided_game(self.kit.engine, self.sheet, even_if_it_jams=True)

    @cached_property
    def mistaken(self) -> dict[str, AnyGame]:
        """The game as each mistake plays it."""
        kit = self.kit
        return {id: engine() for id, engine in {**kit.lures, **kit.misreadings, **kit.mistakes}.items()}

    @cached_property
    def common_mistakes(self) -> list[Mistake]:
        """Those that the engine can make."""
        return [mistake for mistake in self.sheet.common_mistakes if mistake.id in self.mistaken]

    @cached_property
    def _chance_moves(self) -> list[str]:
        game = self.by_the_sheet
        players = game.players[0]
        steps = islice(playout(game, game.start(players), [at_random] * players, Random(0)), LONG_ENOUGH)
        return [*dict.fromkeys(move for state, *_ in steps for move in game.odds(state))]

    @property
    def levels(self) -> dict[str, Opponent]:
        return {"hasard": at_random, **self.kit.opponents}

    def picture(self, scene: Scene[Any], width: int | None = None) -> str:
        return markup.svg(*self.kit.draw(scene), self.kit.describe(scene), width)

    def snapshot(self, state: Any) -> str:
        game = self.for_matches
        return self.picture(Scene(game, state, seat=game.seat(state), aids=True, numbered=True), width=360)

    def caption(self, state: Any, tried: str) -> str:
        return self.kit.chance_label if tried is CHANCE else self.kit.caption(state, tried)

    def playing(self, example: Example) -> AnyGame:
        """The game that an example is true of."""
        return readings.playing_under(self.kit.engine, example.under) if example.under else self.by_the_sheet

    def contradicting(self, example: Example) -> list[Decision]:
        return contradicting(self.kit.engine, self.sheet, example)

    def caveat(self) -> str:
        """The decisions that a game on screen does not follow."""
        ignored = [made.summary for made in self.sheet.decisions if made.off_screen]
        return (
            markup.folded("Décisions du club que les parties à l'écran ne suivent pas", markup.items(ignored))
            if ignored
            else ""
        )

    # A button's action is a move or a command. A move keeps its name, whatever it is: the command gives way.

    def command(self, word: str) -> str:
        return f":{word}" if word in self.by_the_sheet.move_names else word

    def action(self, tried: str) -> str:
        """For one of `Kit.tries`."""
        return self.command(CHANCE) if tried is CHANCE else tried

    def move(self, action: str, odds: Collection[str], drawn: str = "") -> str:
        """What a press plays. For luck, it is `drawn` if that can come up, and else the first that can.

        Out of turn there are no `odds`: any of the game's chance moves will do, for the rules to refuse.
        """
        if self.commanded(action) != CHANCE:
            return action
        possible = odds or self._chance_moves
        return drawn if drawn in possible else next(iter(possible), action)

    def commanded(self, action: str) -> str:
        """The command that an action gives; nothing if it is a move."""
        return "" if action in self.by_the_sheet.move_names else action.removeprefix(":")


@dataclass(frozen=True)
class ClubGame:
    """A game on the club's shelf. With no engine, its sheet has no positions, so nothing asks to draw one."""

    sheet: Sheet
    on_screen: Presenter | None
    # A club's picture as an SVG, by its name; with none, a cover. Whoever can read files supplies it.
    photo: Callable[[str], str] = field(default=lambda name: "", compare=False)

    @property
    def presenter(self) -> Presenter:
        if not self.on_screen:
            raise no_engine(self.sheet.name)
        return self.on_screen

    def filled(self, words: str) -> str:
        """`{target}` stands for the option of that name, as the club plays."""
        options = self.on_screen.as_the_club_plays.options if self.on_screen else {}
        return re.sub(r"{(\w+)}", lambda found: str(options.get(found[1], found[0])), words)


def no_engine(name: str) -> UserError:
    return UserError(f"Le jeu {quote(name)} a une fiche, mais pas encore de moteur.")
