"""A panel is two pure functions over a hashable model: `press` and `view`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Generic, TypeVar

from gamelib.engine import UserError

from .stage import Stage

M = TypeVar("M")
Typed = Mapping[str, str]


class Panel(ABC, Generic[M]):
    start: M

    @abstractmethod
    def press(self, model: M, action: str, typed: Typed) -> M: ...

    @abstractmethod
    def stage(self, model: M) -> Stage: ...

    def view(self, model: M) -> str:
        return self.stage(model).html()

    def repeats(self, action: str) -> bool:
        """Whether quick presses of this button are meant, as when cards are counted."""
        return False

    def transcript(self) -> str:
        """What a notebook stores, and nbval compares."""
        return ""


class FinitePanel(Panel[M]):
    """A panel whose views can all be listed, so that a page plays it with no Python."""

    @abstractmethod
    def solved(self, model: M) -> bool: ...

    def missed(self, model: M) -> str:
        """The rule of a question that has just been answered wrongly. A review starts with those."""
        return ""

    def tabulated(self, model: M) -> M:
        """What a table of views keeps of a model."""
        return model


class OpenPanel(Panel[M]):
    """A panel with too many views to list: it needs Python at hand, and its model can be saved.

    Its model is a dataclass with a `message` and what was `typed` in a refused form: both last one press.
    """

    title: str
    purpose: str
    caveat = ""  # HTML for the menu of every view.
    recall = "Retrouver une version précédente"

    @abstractmethod
    def act(self, model: M, action: str, typed: Typed) -> M:
        """`press`, but it may raise `UserError`."""

    @abstractmethod
    def dump(self, model: M) -> str: ...

    @abstractmethod
    def load(self, text: str) -> M: ...

    def replaces(self, model: M, action: str) -> bool:
        """Whether this press may throw away what the model holds."""
        return False

    def summary(self, model: M) -> str:
        """Names the model in the list of recent ones; empty if it holds nobody's work."""
        return "" if model == self.start else self.title

    def press(self, model: Any, action: str, typed: Typed) -> M:
        try:
            return self.act(replace(model, message="", typed=()), action, typed)
        except UserError as error:
            unchanged: M = replace(model, message=str(error), typed=tuple(typed.items()))
            return unchanged

    def transcript(self) -> str:
        return f"{self.title}. {self.purpose}"


class Playing:
    """A panel, and where it has got to."""

    def __init__(self, panel: Panel[Any]) -> None:
        self.panel = panel
        self.model = panel.start
        self.turn = 0  # Numbers the views. A press comes with the number of the one that it was made on.

    def press(self, action: str, typed: Typed, seen: int | None = None) -> None:
        """A press on a view that has been replaced does nothing."""
        if seen in (None, self.turn) or self.panel.repeats(action):
            self._press(action, typed)
            self.turn += 1

    def _press(self, action: str, typed: Typed) -> None:
        self.model = self.panel.press(self.model, action, typed)

    def view(self) -> str:
        return self.panel.view(self.model)
