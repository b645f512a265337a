"""Panels as ipywidgets."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
import traitlets
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from gamelib import look
from gamelib.engine import UserError
from gamelib.engine.french import typeset
from gamelib.panels.lessons.lesson import LessonPanel
from gamelib.panels.markup import SITE
from gamelib.panels.panel import OpenPanel, Playing, Typed
from gamelib.sheet.files import explain
from gamelib.storage.club import Club
from gamelib.templates import piece

from .kept import KeptExercise, KeptGame

FONTS_VARIABLE = "GAMELIB_FONTS"


def _style_sheet() -> str:
    """Where our own server has the typeface, a page starts a second sooner."""
    served = os.environ.get(FONTS_VARIABLE)
    if served:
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
        """`page` names an open panel, as `game/name`. Without one, its game is not kept."""
        self.panel = panel
        self.address = club.settings.address
        self.page = page
        self.playing: Playing
        if isinstance(panel, LessonPanel):
            self.playing = KeptExercise(panel, club)
        else:
            self.playing = KeptGame(panel, club, page) if page else Playing(panel)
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
        view = re.sub(SITE + r'([^"]+)/index.html(?=\?revoir#)', r'href="../\1.ipynb', self.playing.view())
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
        """A lesson's steps, and the rules that each teaches, are read from this metadata."""
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        if isinstance(self.panel, LessonPanel):
            metadata |= {"gamelib": {"key": self.panel.key, "teaches": [*self.panel.teaches]}}
        return data, metadata

    def __repr__(self) -> str:
        # anywidget sends this as `text/plain`: nbval ignores the widget, but compares that.
        return self.panel.transcript()


class WidgetGroup(ipywidgets.VBox):  # type: ignore[misc]
    """Widgets whose text form is a fixed `summary`: nothing typed in them reaches the notebook's file."""

    def __init__(self, summary: str = "", children: Iterable[Any] = ()) -> None:
        self.summary = typeset(summary)
        super().__init__(tuple(children))

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return super()._repr_mimebundle_(**options) | {"text/plain": self.summary}

    def __repr__(self) -> str:
        return self.summary


def styles() -> Any:
    """For ipywidgets that have no panel beside them to bring the style sheet."""
    return ipywidgets.HTML(piece("notebook/parts.html", "style", Markup(_style_sheet())))


def python(source: str) -> Markup:
    return Markup(highlight(source, PythonLexer(), HtmlFormatter(cssclass="highlight", wrapcode=True)))
