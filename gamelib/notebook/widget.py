"""Panels and forms as ipywidgets."""

from collections.abc import Iterable
from pathlib import Path
from time import monotonic
from typing import Any

import anywidget
import ipywidgets
import traitlets
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from gamelib import look
from gamelib.engine.french import typeset
from gamelib.panels.live import Live
from gamelib.panels.markup import SITE, Input
from gamelib.panels.panel import OpenPanel, Panel, Playing, Typed
from gamelib.templates import piece

DOUBLE_CLICK = 0.5  # Seconds.


class PanelWidget(anywidget.AnyWidget):
    _css = look.style_sheet()
    _esm = look.SCRIPT + Path(__file__).with_name("widget.js").read_text("utf-8")
    html = traitlets.Unicode().tag(sync=True)
    turn = traitlets.Int().tag(sync=True)

    def __init__(self, panel: Panel[Any], address: str, page: str = "") -> None:
        """`address` is the site's. `page` names an open panel, as `game/name`, for the site to run it."""
        self.panel, self.address, self.page = panel, address, page
        self.playing = Live(panel) if isinstance(panel, OpenPanel) else Playing(panel)
        super().__init__(html=self._view())
        self.on_msg(lambda _widget, pressed, _buffers: self.press(**pressed))

    def press(self, action: str, typed: Typed | None = None, seen: int | None = None) -> None:
        self.playing.press(action, typed or {}, seen)
        with self.hold_sync():
            self.html, self.turn = self._view(), self.playing.turn

    def _view(self) -> str:
        return self.playing.view().replace(SITE, f'href="{self.address or "#"}')

    def __repr__(self) -> str:
        # anywidget sends this as `text/plain`: nbval ignores the widget, but compares that.
        return self.panel.transcript()


class Box(ipywidgets.VBox):  # type: ignore[misc]
    """Widgets whose text form is a fixed `summary`: nothing typed in them reaches the notebook's file."""

    def __init__(self, summary: str, children: Iterable[Any]) -> None:
        self.summary = typeset(summary)
        super().__init__(tuple(children))

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return super()._repr_mimebundle_(**options) | {"text/plain": self.summary}

    def __repr__(self) -> str:
        return self.summary


class Shown:
    """A picture or a table, with the text that the notebook's file keeps in its place."""

    def __init__(self, summary: str, html: str) -> None:
        self.summary, self.html = typeset(summary), html

    def __repr__(self) -> str:
        return self.summary

    def _repr_html_(self) -> str:
        return str(self.html)


class Source(Shown):
    """A rule and its code."""


def styles() -> Any:
    """For ipywidgets that have no panel beside them to bring the style sheet."""
    return ipywidgets.HTML(piece("notebook/parts.html", "style", Markup(look.style_sheet())))


def python(source: str) -> Markup:
    return Markup(highlight(source, PythonLexer(), HtmlFormatter(cssclass="highlight", wrapcode=True)))


def control(spec: Input) -> Any:
    common = {"description": typeset(spec.label), "style": {"description_width": "initial"}}
    if spec.choices:
        options = [(typeset(shown), key) for key, shown in spec.choices.items()]
        return ipywidgets.Dropdown(options=options, value=spec.value, **common)
    if isinstance(spec.value, bool):
        return ipywidgets.Checkbox(spec.value, layout={"width": "auto"}, **common)
    return (ipywidgets.IntText if isinstance(spec.value, int) else ipywidgets.Text)(spec.value, **common)


def action_button(label: str, handler: Any, main: bool = True, repeats: bool = False) -> Any:
    """Unless it `repeats`, the second half of a double click does nothing."""
    button = ipywidgets.Button(description=typeset(label), layout={"width": "max-content", "height": "44px"})
    for style in ("gl-button", "gl-main") if main else ("gl-button",):
        button.add_class(style)
    answered = -DOUBLE_CLICK

    def click(_button: object) -> None:
        # The second half of a double click waits in the kernel's queue, so count from the end of the first.
        nonlocal answered
        if repeats or monotonic() - answered >= DOUBLE_CLICK:
            handler()
            answered = monotonic()

    button.on_click(click)
    return button


def side_by_side(*children: Any) -> Any:
    return ipywidgets.HBox(children, layout={"flex_flow": "row wrap", "align_items": "center"})
