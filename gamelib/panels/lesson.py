"""What exercises and questions share: they teach rules, state their results, and can be solved."""

from abc import abstractmethod
from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

from gamelib.engine import NotationError
from gamelib.engine.examples import Disagreement, verify
from gamelib.engine.sheet import Example

from .markup import para, text
from .panel import Panel
from .presenter import ClubGame, Presenter

M = TypeVar("M")
KINDS = {"guidé": "Exercice guidé", "seul": "À toi de trouver", "piège": "Attention, piège", "quiz": "Quiz"}


class LessonPanel(Panel[M]):
    """Checks its examples as it is made, so a lesson that the engine contradicts does not run."""

    def __init__(
        self, game: ClubGame, kind: str, teaches: Sequence[str], examples: Sequence[Example]
    ) -> None:
        self.sheet, self.kind, self.teaches = game.sheet, kind, tuple(teaches)
        self.examples = tuple(example for example in examples if example.position)
        self.title = KINDS[kind]
        for id in teaches:
            if id not in game.sheet.rules:
                raise ValueError(f"{game.sheet.name} has no rule {id}")
        for example in self.examples:
            refused = "!" in example.moves
            if example.moves and not (example.then or example.ranks or refused):
                raise ValueError(f"State what must come of {example.moves!r}, with then= or ranks=")
            verify(game.presenter.default, example)
        self.contradicted = any(contradicted(game.presenter, example) for example in self.examples)

    @abstractmethod
    def solved(self, model: M) -> bool: ...

    @property
    def key(self) -> str:
        """Names it in a reader's saved progress. Rewording a lesson does not change it."""
        parts = [self.kind]
        if self.kind != "quiz":
            parts += [*self.teaches, *(f"{example.position}/{example.moves}" for example in self.examples)]
        return sha256(" ".join(parts).encode()).hexdigest()[:8]

    def heading(self, step: int, steps: int) -> str:
        count = f" · {min(step + 1, steps)} sur {steps}" if steps > 1 else ""
        warning = "Le club a choisi une autre lecture de ce point : à sa table, le résultat est différent."
        return f'<p class="gl-kind">{text(self.title + count)}</p>' + para(
            warning if self.contradicted else "", "gl-warn"
        )


def contradicted(presenter: Presenter, example: Example) -> bool:
    """Whether the club's decisions change what an example states."""
    try:
        verify(presenter.at_the_table, example)
    except (Disagreement, NotationError):
        return True
    return False
