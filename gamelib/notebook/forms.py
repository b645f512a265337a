"""The one way to make a form in a notebook. The desk, the workshop and the laboratory are all `Form`s."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from time import monotonic
from typing import Any

import ipywidgets
from markupsafe import Markup

from gamelib.engine import UserError
from gamelib.engine.french import typeset
from gamelib.panels.markup import alert, lines, para
from gamelib.sheet.files import explain
from gamelib.sheet.inputs import Input, Kind
from gamelib.templates import piece

from .widget import WidgetGroup

DOUBLE_CLICK = 0.5  # Seconds.
Work = Callable[..., object]
Row = Any  # A widget; some HTML; a list, whose rows go side by side; or nothing at all.


class Outlet(ipywidgets.HTML):  # type: ignore[misc]
    """Where a form answers."""

    def __init__(self, *body: str) -> None:
        super().__init__()
        self.say(*body)

    def say(self, *body: str) -> None:
        self.value = str(piece("notebook/parts.html", "answer", Markup(lines(*body)))) if any(body) else ""

    def as_preview(self) -> "Outlet":
        """Beside its form. It may scroll, so the keyboard must reach it."""
        self.tabbable = True
        self.add_class("gl-preview")
        return self

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Shows why the block failed, if it does."""
        try:
            yield
        except UserError as error:
            self.say(alert(str(error)))
        except OSError as error:
            self.say(alert(explain(error)))

    def run(self, work: Work, *arguments: object) -> None:
        """Says what the work gives back, if anything, or why it failed."""
        with self.guarded():
            answer = work(*arguments)
            if answer:
                self.say(str(answer))

    def wait(self) -> None:
        self.say(para("Un instant…"))


def ticked(words: str) -> str:
    return para(words, "gl-tick")


class Form(WidgetGroup):
    """Controls and buttons, in rows. Whatever they set off answers in `said`."""

    def __init__(self, summary: str = "") -> None:
        super().__init__(summary)
        self.said = Outlet()

    def lay_out(self, *rows: Row) -> None:
        self.children = _widgets(rows)

    def control(self, asked: Input, value: Any, changed: Work | None = None) -> Any:
        if asked.choices is not None:
            is_to_weigh = asked.kind is Kind.FLAG or (asked.kind is Kind.NUMBER and len(asked.choices) < 5)
            control = ipywidgets.RadioButtons() if is_to_weigh else ipywidgets.Dropdown()
            refill(control, asked.choices, value)
        elif asked.kind is Kind.FLAG:
            control = ipywidgets.Checkbox(bool(value), indent=False)
        elif asked.kind is Kind.COUNT:
            control = ipywidgets.IntText(value)
        elif asked.kind in (Kind.TEXT, Kind.LINES, Kind.VERBATIM):
            needed = value.count("\n") + len(value) // 50 + 1
            rows = min(max(needed, 3 if asked.kind is Kind.LINES else 2), 14)
            control = ipywidgets.Textarea(value, rows=rows, placeholder=typeset(asked.hint))
        else:
            control = ipywidgets.Text(value, placeholder=typeset(asked.hint))
        control.description = typeset(asked.label)
        control.style.description_width = "initial"
        control.layout.width = "auto"
        control.layout.max_width = "98%"
        control.layout.display = "none" if asked.hidden or asked.kind is Kind.PICTURE else None
        if changed:
            control.observe(lambda _: self.said.run(changed), "value")
        return control

    def ask(self, label: str, kind: Kind = Kind.LINE, value: Any = "", changed: Work | None = None) -> Any:
        """A control for something that no file stores."""
        return self.control(Input("", label, kind), value, changed)

    def menu(
        self, label: str, choices: Mapping[Any, str], value: Any = None, changed: Work | None = None
    ) -> Any:
        return self.control(Input("", label, choices=choices), value, changed)

    def on_enter(self, box: Any, work: Work) -> None:
        def received(_box: object, content: dict[str, str], _buffers: object) -> None:
            if content.get("event") == "submit":
                self.said.run(work)

        box.on_msg(received)

    def button(
        self, label: str, work: Work, *arguments: object, main: bool = False, repeats: bool = False
    ) -> Any:
        """Unless it `repeats`, the second half of a double click does nothing."""
        button = ipywidgets.Button(
            description=typeset(label), layout={"width": "max-content", "height": "44px"}
        )
        button.add_class("gl-button")
        if main:
            button.add_class("gl-main")
        answered = -DOUBLE_CLICK

        def click(_button: object) -> None:
            # A second click waits in the kernel's queue, so count from the end of the first.
            nonlocal answered
            if repeats or monotonic() - answered >= DOUBLE_CLICK:
                self.said.run(work, *arguments)
                answered = monotonic()

        button.on_click(click)
        return button


class Confirmed(Form):
    """A button that asks first. If `question` or `work` refuses, it says why."""

    def __init__(
        self, label: str, question: Callable[[], str], yes: str, work: Work, no: str = "Non"
    ) -> None:
        super().__init__()
        self.opener = self.button(label, self._ask, question)
        self.answers = [self.button(no, self.close_question, main=True), self.button(yes, self._do, work)]
        self.close_question()

    def _ask(self, question: Callable[[], str]) -> None:
        self.said.say(para(question(), "gl-warn"))
        self.lay_out(self.said, self.answers)

    def close_question(self) -> None:
        self.said.say()
        self.lay_out(self.said, self.opener)

    def _do(self, work: Work) -> None:
        self.close_question()
        work()


def refill(menu: Any, choices: Mapping[Any, str], value: Any = None) -> None:
    menu.index = None
    menu.options = [(typeset(words), choice) for choice, words in choices.items()]
    menu.value = value if value in choices else None


def _widgets(rows: tuple[Row, ...]) -> list[Any]:
    widgets = []
    for row in filter(None, rows):
        if isinstance(row, list):
            row = side_by_side(*row)
        widgets.append(Outlet(row) if isinstance(row, str) else row)
    return widgets


def side_by_side(*rows: Row, style: str = "", align: str = "center") -> Any:
    box = ipywidgets.HBox(_widgets(rows), layout={"flex_flow": "row wrap", "align_items": align})
    return box.add_class(style) if style else box


def column(*rows: Row) -> Any:
    return ipywidgets.VBox(_widgets(rows))


def fold(title: str, *rows: Row) -> Any:
    """Nothing, if it would hold nothing."""
    return any(rows) and ipywidgets.Accordion([column(*rows)], titles=[typeset(title)])
