"""Notebooks on their way to a page: run here, rendered by mkdocs-jupyter, then stripped of its weight."""

import json
import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup
from markupsafe import Markup

from gamelib.notebook import runner
from gamelib.notebook.length import length
from gamelib.notebook.outline import is_lesson
from gamelib.notebook.welcome import HOME, title_of
from gamelib.notebook.widget import Box, PanelWidget, Source, python
from gamelib.panels.lesson import LessonPanel
from gamelib.panels.table import view_table
from gamelib.templates import piece

_piece = partial(piece, "site/cells.html")


@dataclass(frozen=True)
class Notebook:
    name: str  # As in JupyterLab: trouble/3-sortir.ipynb
    path: Path
    cells: tuple[runner.Cell, ...]
    fold: bool
    added: bool = False  # By the club, which need not number a lesson.

    @classmethod
    def run(cls, name: str, path: Path) -> "Notebook":
        return cls(name, path, tuple(runner.run(path)), runner.folds(path))

    @property
    def folder(self) -> str:
        return self.name.removesuffix(".ipynb")

    @property
    def title(self) -> str:
        return title_of(self.name, self.cells[0].source if self.cells else "")

    @property
    def is_lesson(self) -> bool:
        return is_lesson(self.name) or (self.added and bool(self.panels))

    @property
    def panels(self) -> list[LessonPanel[Any]]:
        shown = (cell.value.panel for cell in self.cells if isinstance(cell.value, PanelWidget))
        return [panel for panel in shown if isinstance(panel, LessonPanel)]

    @property
    def minutes(self) -> int:
        return length(self.cells).minutes

    @property
    def steps(self) -> int:
        """One for each panel with the words before it, and one for what follows the last."""
        if not (self.fold and self.panels):
            return 0
        shown = [cell for cell in self.cells if not cell.is_code or cell.printed or cell.value is not None]
        return len(self.panels) + (getattr(shown[-1].value, "panel", None) is not self.panels[-1])

    def executed(self, has_engine: bool) -> str:
        """The notebook's file, with HTML for every output."""
        outputs = [{"text/html": self._html(cell, has_engine)} if cell.is_code else {} for cell in self.cells]
        return runner.compose([replace(cell, printed="") for cell in self.cells], outputs)

    def _html(self, cell: runner.Cell, has_engine: bool) -> str:
        code, shown = python(cell.source), _output(cell.value, self.name, has_engine)
        if cell.printed:
            shown = _piece("printed", cell.printed) + shown
        if self.fold:
            return str(shown)
        # A notebook about the code is folded once, whole, by `reshape`.
        return str(shown if isinstance(cell.value, Source) else code + shown)


def _output(value: Any, notebook: str, has_engine: bool) -> Markup:
    if isinstance(value, Box):
        inner = [child for child in value.children if isinstance(child, PanelWidget)]
        if not inner:
            return _piece("controls")
        value = inner[0]
    if isinstance(value, PanelWidget):
        if not value.page:
            return finite_panel(value.panel)
        first_view = Markup(value.panel.view(value.panel.start) if has_engine else "")
        return _piece("open_panel", value.page, notebook, first_view)
    if hasattr(value, "_repr_html_"):
        return Markup(value._repr_html_())
    if hasattr(value, "_repr_svg_"):
        return Markup(value._repr_svg_())
    return Markup() if value is None else _piece("printed", repr(value))


def finite_panel(panel: Any) -> Markup:
    # Not Jinja's `tojson`, which escapes every "<" and would double the page.
    table = json.dumps(view_table(panel), ensure_ascii=False, separators=(",", ":"))
    table = re.sub("<(?=!--|/?script)", r"\\u003c", table, flags=re.IGNORECASE)
    return _piece(
        "finite_panel", panel.key, Markup(panel.view(panel.start)), Markup(panel.on_paper()), Markup(table)
    )


def reshape(html: str, notebook: Notebook) -> str:
    """Keep the prose and the outputs, without JupyterLab's styles, scripts and wrappers; mend the links."""
    soup = BeautifulSoup(re.sub(r"(?s)<style.*?</style>", "", html), "html.parser")
    for mark in soup.select(".anchor-link"):
        mark.decompose()
    for link in soup.select("a[href]"):
        if found := re.fullmatch(r"([^:#]+)\.ipynb(#.*)?", str(link["href"])):
            target = posixpath.normpath(posixpath.join(posixpath.dirname(notebook.name), found[1]))
            folder = "" if f"{target}.ipynb" == HOME else f"{target}/"
            link["href"] = f"@/{folder}index.html{found[2] or ''}"
    parts = [part.decode_contents() for part in soup.select(".jp-RenderedHTMLCommon")] or [""]
    if not notebook.fold:
        rest = _piece("folded", "Déplier la suite, avec son code Python", Markup("\n".join(parts[1:])))
        return f"{parts[0]}\n{rest}"
    # A table that is waiting gets its panel first; the header names the page.
    parts.sort(key=lambda part: "data-live=" not in part)
    code = python("\n\n".join(cell.source for cell in notebook.cells if cell.is_code))
    course = f"@/{posixpath.dirname(notebook.name)}/index.html"
    body = in_steps(notebook.title, parts, course) if notebook.steps else "\n".join(parts)
    return f"{body}\n{_piece('folded', 'Voir le code Python', code)}"


def in_steps(title: str, parts: Sequence[str], course: str) -> Markup:
    """The title goes to the lesson's bar. Each panel ends a step. `course` is the address of its list."""
    own = re.search(r"(?s)<h1.*?</h1>", parts[0])
    steps, words = [], Markup()
    for part in [parts[0].replace(own[0], "") if own else parts[0], *parts[1:]]:
        if re.search('class="(gamelib-panel|gl-widget)" data-key=', part):
            steps.append((words, Markup(part)))
            words = Markup()
        else:
            words += Markup(part)
    if words.strip():
        steps.append((words, Markup()))
    onwards = Markup([course, *re.findall(r'href="([^"#:]+(?:#[^"]*)?)"', words)][-1]).unescape()
    match = bool(re.search(r"\bjouer[./]", onwards))
    return _piece("lesson", Markup(own[0]) if own else _piece("title", title), steps, course, onwards, match)
