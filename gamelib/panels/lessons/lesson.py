"""What exercises and questions share: they teach rules, state their results, and can be solved."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from typing import TypeVar

from gamelib.engine.errors import UserError, known
from gamelib.engine.examples import has_a_refusal, verify
from gamelib.engine.words import Example

from ..markup import button, row
from ..panel import FinitePanel
from ..presenter import ClubGame
from ..stage import NEXT, Stage
from ..views import model_name, reachable

M = TypeVar("M")
# A trap is not announced.
KINDS = {
    "guidé": "Exercice guidé",
    "seul": "À toi de trouver",
    "piège": "À toi de trouver",
    "cours": "Le cours",
    "quiz": "Quiz",
    "petits": "Quiz des petits",
}


def digest(*parts: str) -> str:
    return sha256(" ".join(parts).encode()).hexdigest()[:8]


class LessonPanel(FinitePanel[M]):
    """Checks its examples as it is made, so a lesson that the engine contradicts does not run."""

    def __init__(
        self, game: ClubGame, kind: str, teaches: Sequence[str], examples: Sequence[Example]
    ) -> None:
        self.sheet = game.sheet
        self.kind = kind
        self.teaches = tuple(teaches)
        self.examples = tuple(example for example in examples if example.position)
        self.title = KINDS[known(kind, KINDS, "Genre inconnu")]
        # Names it in a reader's saved progress. Rewording it, or moving it, does not change that.
        parts = [kind, *self.teaches, *(f"{example.position}/{example.moves}" for example in self.examples)]
        self.key = digest(*parts)
        for id in teaches:
            known(id, game.sheet.rules, "Règle inconnue")
        for example in self.examples:
            if example.moves and not (example.then or example.ranks or has_a_refusal(example)):
                raise UserError(f"Il faut dire à quoi mène « {example.moves} », avec then= ou ranks=.")
            verify(game.presenter.playing(example), example)
        found = (made for example in self.examples for made in game.presenter.contradicting(example))
        self.contradicted = list(dict.fromkeys(found))

    @abstractmethod
    def direct_path(self) -> list[str]:
        """The presses that solve it."""

    def recall(self, name: str) -> M:
        """The model that a device remembers. One that no longer exists starts afresh."""
        return next((model for model, *_ in reachable(self) if model_name(model) == name), self.start)

    @abstractmethod
    def on_paper(self) -> str:
        """What the first view leaves out, for a page that is printed or has no JavaScript."""

    def framed(self, stage: Stage, model: M, step: int, steps: int) -> Stage:
        """The stage, with where the learner is."""
        where = f"{self.title} · {step + 1} sur {steps}" if steps > 1 else self.title
        return replace(stage, where=where, progress=1 if self.solved(model) else step / steps)


def last_buttons(restart: str) -> str:
    return row(button(restart, "Recommencer", "gl-quiet"), button(NEXT, "Suite", "gl-main"))
