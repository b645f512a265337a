"""Shows a game that has an engine, as the club plays it. And a club's game, which may have none."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from gamelib.engine import UserError
from gamelib.engine.decisions import contradicting, decided_game
from gamelib.engine.french import quote
from gamelib.engine.game import AnyGame
from gamelib.engine.playout import Opponent, at_random
from gamelib.engine.sheet import Decision, Example, Sheet

from . import markup
from .kit import CHANCE, AnyKit, Scene


class Presenter:
    def __init__(self, kit: type[AnyKit], sheet: Sheet) -> None:
        """`sheet` holds the club's decisions."""
        self.kit, self.sheet = kit(sheet), sheet
        self.default: AnyGame = kit.engine()  # Under our own readings, as lessons and examples are.
        self.game = decided_game(kit.engine, sheet)  # As matches play.

    @cached_property
    def at_the_table(self) -> AnyGame:
        """Nearest to how the club really plays: with the readings that would jam a match too."""
        return decided_game(self.kit.engine, self.sheet, even_if_it_jams=True)

    @cached_property
    def misread(self) -> dict[str, AnyGame]:
        return {id: engine() for id, engine in {**self.kit.lures, **self.kit.misreadings}.items()}

    @property
    def levels(self) -> dict[str, Opponent]:
        return {"hasard": at_random, **self.kit.opponents}

    def picture(self, scene: Scene[Any], width: int | None = None) -> str:
        return markup.svg(*self.kit.draw(scene), self.kit.describe(scene), width)

    def snapshot(self, state: Any) -> str:
        return self.picture(Scene(self.game, state, seat=self.game.seat(state), aids=True), width=360)

    def caption(self, state: Any, tried: str) -> str:
        return self.kit.chance_label if tried is CHANCE else self.kit.caption(state, tried)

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
        return f":{word}" if word in self.default.move_names else word

    def action(self, tried: str) -> str:
        """For one of `Kit.tries`."""
        return self.command(CHANCE) if tried is CHANCE else tried

    def commanded(self, action: str) -> str:
        """The command that an action gives; nothing if it is a move."""
        return "" if action in self.default.move_names else action.removeprefix(":")


@dataclass(frozen=True)
class ClubGame:
    """A game on the club's shelf. With no engine, its sheet has no positions, so nothing asks to draw one."""

    sheet: Sheet
    on_screen: Presenter | None

    @property
    def presenter(self) -> Presenter:
        if not self.on_screen:
            raise no_engine(self.sheet.name)
        return self.on_screen


def no_engine(name: str) -> UserError:
    return UserError(f"Le jeu {quote(name)} a une fiche, mais pas encore de moteur.")
