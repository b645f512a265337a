"""Panels and forms as ipywidgets."""

import os
import re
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
from gamelib.club.home import Club
from gamelib.engine import UserError
from gamelib.engine.files import explain
from gamelib.engine.french import typeset
from gamelib.panels.lesson import LessonPanel
from gamelib.panels.markup import SITE
from gamelib.panels.panel import OpenPanel, Typed
from gamelib.templates import piece

from .kept import KeptExercise, KeptGame

DOUBLE_CLICK = 0.5  # Seconds.
FONTS_VARIABLE = "GAMELIB_FONTS"


def _style_sheet() -> str:
    """Where our own server has the typeface, a page starts a second sooner."""
    if served := os.environ.get(FONTS_VARIABLE):
        return look.style_sheet(lambda style: f"{served}{style}.woff2")
    return look.style_sheet()


class PanelWidget(anywidget.AnyWidget):
    _css = _style_sheet()
    _esm = look.SCRIPT + Path(__file__).with_name("widget.js").read_text("utf-8")
    html = traitlets.Unicode().tag(sync=True)
    turn = traitlets.Int().tag(sync=True)
    solved = traitlets.Bool().tag(sync=True)
    warning = traitlets.Unicode().tag(sync=True)

    def __init__(self, panel: LessonPanel[Any] | OpenPanel[Any], club: Club, page: str = "") -> None:
        """`page` names an open panel, as `game/name`."""
        self.panel, self.address, self.page = panel, club.settings.address, page
        self.playing = (
            KeptGame(panel, club, page) if isinstance(panel, OpenPanel) else KeptExercise(panel, club)
        )
        self._warned = ""
        super().__init__(**self._shown())
        self.on_msg(lambda _widget, message, _buffers: self._receive(message))

    def _receive(self, message: dict[str, Any]) -> None:
        if "action" in message:
            self.press(**message)
        elif isinstance(self.playing, KeptExercise):
            self.playing.start_again_if_solved()
            self._show()

    def press(self, action: str, typed: Typed | None = None, seen: int | None = None) -> None:
        """If it cannot be saved, the game goes on, and says so once."""
        cause = ""
        try:
            self.playing.press(action, typed or {}, seen)
        except (OSError, UserError) as error:
            cause = explain(error) if isinstance(error, OSError) else str(error)
        self._show(typeset(f"Ce n'est pas enregistré. {cause}") if cause not in ("", self._warned) else "")
        self._warned = cause

    def _shown(self) -> dict[str, Any]:
        view = re.sub(SITE + r'([^"]+)/index.html(?=#etape-)', r'href="../\1.ipynb', self.playing.view())
        return {
            "html": view.replace(SITE, f'href="{self.address or "#"}'),
            "solved": isinstance(self.playing, KeptExercise) and self.playing.ever_solved,
            "turn": self.playing.turn,
        }

    def _show(self, warning: str = "") -> None:
        with self.hold_sync():
            for name, value in (self._shown() | {"warning": warning}).items():
                setattr(self, name, value)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """The application lays a lesson out by its exercises' keys."""
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        if isinstance(self.panel, LessonPanel):
            metadata |= {"gamelib": {"key": self.panel.key}}
        return data, metadata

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
    return ipywidgets.HTML(piece("notebook/parts.html", "style", Markup(_style_sheet())))


def python(source: str) -> Markup:
    return Markup(highlight(source, PythonLexer(), HtmlFormatter(cssclass="highlight", wrapcode=True)))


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
