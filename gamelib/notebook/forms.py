"""What the trainer's forms share."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import ipywidgets
from markupsafe import Markup

from gamelib.engine import UserError
from gamelib.engine.files import explain
from gamelib.engine.french import typeset
from gamelib.panels.markup import alert, lines, para
from gamelib.templates import piece

from .widget import action_button, side_by_side


class Outlet(ipywidgets.HTML):  # type: ignore[misc]
    """Where a form answers."""

    def say(self, *body: str) -> None:
        self.value = str(piece("notebook/parts.html", "answer", Markup(lines(*body)))) if any(body) else ""

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Shows why the block failed, if it does."""
        try:
            yield
        except UserError as error:
            self.say(alert(str(error)))
        except OSError as error:
            self.say(alert(explain(error)))

    def show(self, work: Callable[[], str]) -> None:
        self.say(para("Un instant…"))
        with self.guarded():
            self.say(work())

    @staticmethod
    def done(words: str) -> str:
        return para(words, "gl-tick")


class Confirmed(ipywidgets.VBox):  # type: ignore[misc]
    """A button that asks first. If `question` or `work` refuses, it says why."""

    def __init__(
        self, label: str, question: Callable[[], str], yes: str, work: Callable[[], None], no: str = "Non"
    ) -> None:
        self.question, self.work, self.said = question, work, Outlet()
        self.button = action_button(label, self._ask, main=False)
        self.answers = side_by_side(
            action_button(no, self.close_question), action_button(yes, self._do, False)
        )
        super().__init__([self.said, self.button])

    def _ask(self) -> None:
        with self.said.guarded():
            self.said.say(para(self.question(), "gl-warn"))
            self.children = [self.said, self.answers]

    def close_question(self) -> None:
        self.said.say()
        self.children = [self.said, self.button]

    def _do(self) -> None:
        self.close_question()
        with self.said.guarded():
            self.work()


def labelled(kind: Any, label: str, **settings: Any) -> Any:
    look = {"style": {"description_width": "initial"}, "layout": {"width": "auto", "max_width": "98%"}}
    return kind(description=typeset(label), **look, **settings)


def menu(label: str, options: Sequence[tuple[str, Any]] = (), value: Any = None) -> Any:
    return labelled(ipywidgets.Dropdown, label, options=list(options), value=value)


def refill(dropdown: Any, options: Sequence[tuple[str, Any]], value: Any = None) -> None:
    dropdown.index = None
    dropdown.options = list(options)
    dropdown.value = value if value in [known for _, known in options] else None


def fold(title: str, *children: Any) -> Any:
    return ipywidgets.Accordion([ipywidgets.VBox(children)], titles=[typeset(title)])
