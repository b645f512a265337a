"""A question with a choice of answers, each wrong one tied to the belief behind it. Sessions store these."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from gamelib.engine.french import typeset
from gamelib.engine.words import Example

from ..kit import Scene
from ..presenter import Presenter
from ..tryout import Tryout

LETTERS = "ABC"
LONGEST_ANSWER = 60


@dataclass(frozen=True)
class Choice:
    text: str
    belief: str = ""
    correction: str = ""
    picture: str = ""  # As in `Answer`.


@dataclass(frozen=True)
class Question:
    rule: str
    text: str
    choices: tuple[Choice, ...]
    right: int
    why: str = ""
    example: Example = field(default_factory=Example)
    reveal: bool = False
    steps: tuple[str, ...] = ()  # To put in order. With a position, as only version 1 has, its turns.
    names: tuple[str, ...] = ()
    open_hand: bool = False  # That of the player who moves first.
    image: str = ""  # The name of one of the club's pictures.
    leads: bool = False  # The next question asks for its rule, so it cites none.

    @property
    def answer(self) -> str:
        return typeset(f"{LETTERS[self.right]} : {self.choices[self.right].text}")

    @property
    def right_sentence(self) -> str:
        words = self.choices[self.right].text
        return words if words[-1] in ".!?…" else f"{words}."

    @property
    def offered(self) -> Mapping[str, str]:
        return {letter: choice.picture for letter, choice in zip(LETTERS, self.choices)}

    def tryout(self, presenter: Presenter, answered: bool) -> Tryout:
        shown = Tryout.of(presenter, self.example if answered else self.example.still)
        words = (f"{choice.text} {choice.correction}" for choice in self.choices)
        return shown.seen(
            seat=shown.opening.seat if self.open_hand else None,
            near=shown.opening.near if self.open_hand else 0,
            names=dict(zip(shown.game.names(shown.state), self.names)),
            aids=answered,
            reveal=self.reveal,
            numbered=presenter.kit.names_a_place(self.text, self.why, *self.steps, *words),
            offered={} if answered else self.offered,
            pointed={self.choices[self.right].picture: LETTERS[self.right]} if answered else {},
        )

    def scene(self, presenter: Presenter | None, answered: bool) -> Scene[Any] | None:
        return self.tryout(presenter, answered).scene if presenter and self.example.position else None
