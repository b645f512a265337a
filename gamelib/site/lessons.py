"""Notebooks on their way to a page: mkdocs-jupyter renders their prose, and their panels become tables."""

import json
import posixpath
import re
from base64 import b64decode
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup
from markupsafe import Markup

from gamelib import bundle
from gamelib.engine import UserError
from gamelib.notebook import ipynb, runner
from gamelib.notebook.fragments import Fragment, cell_piece, fragments, printed
from gamelib.notebook.layout import PICTURE, Setting, lay_out
from gamelib.notebook.length import exercises, length
from gamelib.notebook.outline import Lesson, is_lesson
from gamelib.notebook.welcome import HOME, title_of
from gamelib.notebook.widget import PanelWidget, WidgetGroup, python
from gamelib.panels.lessons.lesson import LessonPanel
from gamelib.panels.views import view_table
from gamelib.rich.pictures import prepared

from .shared_art import with_shared_art


@dataclass(frozen=True)
class Notebook:
    name: str  # As in JupyterLab: trouble/3-sortir.ipynb
    cells: Sequence[ipynb.Cell]
    fold: bool
    purpose: str = ""
    added: bool = False  # By the club, which need not number a lesson.
    shipped: Path | None = None  # Its file, if that is ours and unedited.

    @classmethod
    def run(cls, name: str, path: Path) -> "Notebook":
        about = ipynb.about(ipynb.read(path))
        ours = path.is_relative_to(bundle.ROOT / "notebooks")
        cells = runner.run(path, trusted=ours)
        return cls(name, cells, bool(about["fold"]), about["purpose"], shipped=path if ours else None)

    @property
    def folder(self) -> str:
        return self.name.removesuffix(".ipynb")

    @property
    def game(self) -> str:
        return posixpath.dirname(self.name)

    @property
    def title(self) -> str:
        return title_of(self.name, self.cells[0].source if self.cells else "")

    @property
    def is_lesson(self) -> bool:
        return is_lesson(self.name) or (self.added and bool(self.panels))

    @property
    def panels(self) -> list[LessonPanel[Any]]:
        return exercises(self.cells)

    @property
    def minutes(self) -> int:
        return length(self.cells).minutes

    @property
    def lesson(self) -> Lesson:
        return Lesson(self.folder, self.title, self.minutes, [panel.key for panel in self.panels])

    @property
    def download(self) -> str:
        """The name of its file, beside its page."""
        return self.name.replace("/", "-")

    def file(self) -> bytes:
        """A club's is written anew: what was saved with it may be private."""
        return self.shipped.read_bytes() if self.shipped else ipynb.compose(self.cells).encode()

    def prose(self) -> str:
        """What mkdocs-jupyter gets: a notebook of its Markdown cells."""
        return ipynb.compose([cell for cell in self.cells if not cell.is_code])

    def page(self, rendered: str, has_engine: bool, setting: Setting | None = None) -> Markup:
        """`rendered` is what mkdocs-jupyter made of its prose, among JupyterLab's styles and scripts."""
        soup = _without_styles(rendered)
        prose = (Markup(cell.decode_contents()) for cell in soup.select(".jp-RenderedMarkdown"))
        tables = PageTables()
        hosted = partial(self._hosted, has_engine, tables)
        download = cell_piece("download", self.download)
        parts: list[Fragment] = []
        for cell in self.cells:
            parts += fragments(cell, hosted) if cell.is_code else [Fragment(next(prose, Markup()))]
        if self.fold:  # A table that is waiting gets its panel first; the header names the page.
            parts.sort(key=lambda part: "data-live=" not in part.html)
        else:
            parts.insert(1, Fragment(download))
        body = lay_out(self.title, [*map(self._tidied, parts)], self.fold, setting or Setting("@/index.html"))
        body = Markup(with_shared_art(body)) + tables.shared()
        if not self.fold:
            return body
        code = python("\n\n".join(cell.source for cell in self.cells if cell.is_code))
        return body + cell_piece("code", code, download)

    def _tidied(self, part: Fragment) -> Fragment:
        """With its tags closed and no style of its own, so that it spoils no other; and its links mended."""
        if part.key or part.code or PICTURE in part.html or 'class="gl-figures"' in part.html:
            return part
        soup = _without_styles(part.html)
        for mark in soup.select(".anchor-link"):
            mark.decompose()
        for link in soup.select("a[href]:not([download])"):
            found = re.fullmatch(r"([^:#]+)\.ipynb(#.*)?", str(link["href"]))
            if found:
                target = posixpath.normpath(posixpath.join(self.game, found[1]))
                folder = "" if f"{target}.ipynb" == HOME else f"{target}/"
                link["href"] = f"@/{folder}index.html{found[2] or ''}"
        return Fragment(Markup(soup.decode()))

    def _hosted(self, has_engine: bool, tables: "PageTables", output: ipynb.Output) -> Markup:
        """What stands for a widget where there is no kernel."""
        value = output["value"]
        if "still" in output:
            return Markup(output["still"].html) + cell_piece("controls")
        if isinstance(value, WidgetGroup):
            value = next((child for child in value.children if isinstance(child, PanelWidget)), None)
            if not value:
                return cell_piece("controls")
        if not isinstance(value, PanelWidget):
            return _picture(output["data"]) or printed(output["data"])
        if not value.page:
            return tables.panel(value.panel)
        first_view = Markup(value.panel.view(value.panel.start) if has_engine else "")
        return cell_piece("open_panel", value.page, self.name, first_view)


def _without_styles(html: str) -> BeautifulSoup:
    return BeautifulSoup(re.sub(r"(?s)<style.*?</style>", "", html), "html.parser")


def _picture(data: dict[str, Any]) -> Markup:
    """Cleaned like a sheet's, since a photo may say where it was taken."""
    for kind, content in data.items():
        if kind.startswith("image/"):
            with suppress(UserError):
                return cell_piece(
                    "picture", prepared(b64decode(content) if isinstance(content, str) else content)
                )
    return Markup()


class PageTables:
    """The exercises of one page. Their tables share their lines, since their pictures have much in common."""

    def __init__(self) -> None:
        self.lines: dict[str, int] = {}

    def panel(self, panel: Any) -> Markup:
        table = view_table(panel, self.lines)
        del table["lines"]
        first_view = Markup(panel.view(panel.start))
        return cell_piece("finite_panel", panel.key, first_view, Markup(panel.on_paper()), _as_json(table))

    def shared(self) -> Markup:
        """Once every panel has been made."""
        return cell_piece("lines", _as_json([*self.lines])) if self.lines else Markup()


def _as_json(content: Any) -> Markup:
    # Not Jinja's `tojson`, which escapes every "<" and would double the page.
    written = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    return Markup(re.sub("<(?=!--|/?script)", r"\\u003c", written, flags=re.IGNORECASE))
