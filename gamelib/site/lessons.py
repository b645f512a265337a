"""Notebooks on their way to a page: run here, rendered by mkdocs-jupyter, then stripped of its weight."""

import json
import posixpath
import re
from dataclasses import dataclass, replace
from html import escape
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup

from gamelib.notebook import runner
from gamelib.notebook.widget import Box, PanelWidget, python
from gamelib.panels.lesson import LessonPanel
from gamelib.panels.markup import SITE, button, folded, lines, para, row
from gamelib.panels.table import view_table

HOME = "accueil"  # The notebooks' home stands for the site's.


@dataclass(frozen=True)
class Notebook:
    name: str  # As in JupyterLab: trouble/3-sortir.ipynb
    cells: tuple[runner.Cell, ...]
    fold: bool

    @classmethod
    def run(cls, name: str, path: Path) -> "Notebook":
        return cls(name, tuple(runner.run(path)), runner.folds(path))

    @property
    def folder(self) -> str:
        return self.name.removesuffix(".ipynb")

    @property
    def title(self) -> str:
        first = re.match("# (.+)", self.cells[0].source) if self.cells else None
        return first[1] if first else posixpath.basename(self.folder)

    @property
    def is_lesson(self) -> bool:
        """A numbered notebook is a step of a course."""
        return posixpath.basename(self.name)[0].isdigit()

    @property
    def panels(self) -> list[LessonPanel[Any]]:
        shown = (cell.value.panel for cell in self.cells if isinstance(cell.value, PanelWidget))
        return [panel for panel in shown if isinstance(panel, LessonPanel)]

    def executed(self, engine_size: int | None) -> str:
        """The notebook's file, with HTML for every output."""
        outputs = [
            {"text/html": self._html(cell, engine_size)} if cell.is_code else {} for cell in self.cells
        ]
        return runner.compose([replace(cell, printed="") for cell in self.cells], outputs)

    def _html(self, cell: runner.Cell, engine_size: int | None) -> str:
        code = python(cell.source)
        printed = f'<pre class="gl-printed">{escape(cell.printed)}</pre>' if cell.printed else ""
        shown = printed + _output(cell.value, self.name, engine_size)
        if self.fold:
            return shown and f'{shown}<div class="gl-source">{folded("Voir le code Python", code)}</div>'
        # A notebook about the code is folded once, whole, by `reshape`.
        return shown if 'class="highlight"' in shown else code + shown


def _output(value: Any, notebook: str, engine_size: int | None) -> str:
    if isinstance(value, Box):
        inner = [child for child in value.children if isinstance(child, PanelWidget)]
        if not inner:
            return para(f"Dans JupyterLab, le carnet {notebook} affiche ici des réglages pour recommencer.")
        value = inner[0]
    if isinstance(value, PanelWidget):
        return _open_panel(value, notebook, engine_size) if value.page else finite_panel(value.panel)
    if hasattr(value, "_repr_html_"):
        return str(value._repr_html_())
    if hasattr(value, "_repr_svg_"):
        return str(value._repr_svg_())
    return "" if value is None else f'<pre class="gl-printed">{escape(repr(value))}</pre>'


def finite_panel(panel: Any) -> str:
    table = json.dumps(view_table(panel), ensure_ascii=False, separators=(",", ":"))
    table = re.sub("<(?=!--|/?script)", r"\\u003c", table, flags=re.IGNORECASE)
    return lines(
        f'<div class="gamelib-panel" data-key="{panel.key}"><div class="gl-view">',
        panel.view(panel.start),
        f'</div><script type="application/json">{table}</script></div>',
    )


def _open_panel(widget: PanelWidget, notebook: str, engine_size: int | None) -> str:
    elsewhere = (
        f'Il reste le carnet {escape(notebook)}, <a {SITE}club/index.html#les-carnets">dans JupyterLab</a>.'
    )
    if engine_size is None:
        return f'<p class="gl-warn">Cette copie du site n’embarque pas le moteur de jeu. {elsewhere}</p>'
    size = f"{engine_size / 1e6:.0f}"
    return lines(
        f'<div class="gamelib-panel" data-live="{escape(widget.page)}"><div class="gl-view">',
        para(f"Il faut d'abord charger le moteur de jeu : {size}\xa0Mo au plus, une seule fois.", "gl-size"),
        row(button("charger", "Charger et commencer", "gl-main")),
        '<p class="gl-fallback">Il faut pour cela JavaScript, et un site ouvert par une adresse web. '
        f"{elsewhere}</p>",
        "</div></div>",
    )


def reshape(html: str, notebook: Notebook) -> str:
    """Keep the prose and the outputs, without JupyterLab's styles, scripts and wrappers; mend the links."""
    soup = BeautifulSoup(re.sub(r"(?s)<style.*?</style>", "", html), "html.parser")
    for mark in soup.select(".anchor-link"):
        mark.decompose()
    for link in soup.select("a[href]"):
        if found := re.fullmatch(r"([^:#]+)\.ipynb(#.*)?", str(link["href"])):
            target = posixpath.normpath(posixpath.join(posixpath.dirname(notebook.name), found[1]))
            folder = "" if target == HOME else f"{target}/"
            link["href"] = f"@/{folder}index.html{found[2] or ''}"
    opening, *rest = [part.decode_contents() for part in soup.select(".jp-RenderedHTMLCommon")] or [""]
    return (
        lines(opening, *rest)
        if notebook.fold
        else lines(opening, folded("Déplier la suite, avec son code Python", *rest))
    )
