"""A notebook that has run, laid out as the site lays it out."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from markupsafe import Markup
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from gamelib import bundle
from gamelib.club import progress
from gamelib.club.home import Club
from gamelib.engine import UserError
from gamelib.notebook import copies
from gamelib.notebook.welcome import HOME, Entry, Section, sections
from gamelib.notebook.widget import python
from gamelib.site.lessons import in_steps
from gamelib.templates import piece

APPLICATION, JUPYTERLAB = "/voila/render/", "/lab/tree/"
WIDGET = "application/vnd.jupyter.widget-view+json"
_piece = partial(piece, "app/page.html")


@dataclass(frozen=True)
class Output:
    """What one cell shows."""

    html: Markup
    code: str = ""
    live: bool = False  # It needs Voilà's script, and the kernel.
    key: str = ""  # An exercise's.
    failure: str = ""

    @property
    def with_code(self) -> Markup:
        """A cell that shows a piece of the engine needs no code above it."""
        is_listing = 'class="gl-source' in self.html
        return self.html if is_listing or not self.code else python(self.code) + self.html

    @classmethod
    def of_html(cls, html: str) -> "Output":
        return cls(Markup(html))

    @classmethod
    def of(cls, cell: dict[str, Any]) -> "Output":
        source = "".join(cell["source"])
        if cell["cell_type"] != "code":
            renderer = IPythonRenderer(
                escape=False, attachments=cell.get("attachments"), exclude_anchor_links=True
            )
            return cls.of_html(MarkdownWithMath(renderer=renderer).render(source))
        parts, live, key, failure = [], False, "", ""
        for output in cell["outputs"]:
            data = output.get("data", {})
            if output["output_type"] == "error":
                failure = f"{output['ename']} : {output['evalue']}"
            elif WIDGET not in data and (drawn := data.get("text/html") or data.get("image/svg+xml")):
                parts.append(Markup(drawn))
            elif data.keys() <= {"text/plain"}:
                parts.append(
                    piece("site/cells.html", "printed", output.get("text") or data.get("text/plain", ""))
                )
            else:
                live, key = True, output["metadata"].get("gamelib", {}).get("key", key)
                parts.append(_piece("widget", output | {"trusted": True}, key))
        return cls(Markup().join(parts), source, live, key, failure)


@dataclass
class Frame:
    """All that surrounds the notebook called `name`."""

    club: Club
    name: str
    form_token: Markup = field(default_factory=Markup)
    set_aside: str | None = None  # Where the edited copy went, if the notebook has just been restored.
    edited: list[str] = field(default_factory=list)
    section: Section | None = None
    entry: Entry | None = None

    def survey(self) -> None:
        self.edited = copies.update(self.club)
        for section in sections(self.club):
            for entry in section.entries:
                if entry.name == self.name:
                    self.section, self.entry = section, entry

    @property
    def exists(self) -> bool:
        return bool(self.entry) or self.name == HOME

    def top(self) -> str:
        return str(_piece("top", self, HOME, APPLICATION, JUPYTERLAB))

    def failure(self, cause: str, detail: str = "") -> str:
        original = bool(detail) and self.name in bundle.notebooks(self.club.games)
        return str(_piece("bottom", _piece("failure", self, cause, detail, original), None))

    def body(self, outputs: Sequence[Output], voila: dict[str, Any] | None = None) -> str:
        parts = [output.html for output in outputs]
        if failure := next((output.failure for output in outputs if output.failure), ""):
            stopped = _piece(
                "failure", self, "Ce carnet s'est arrêté sur une erreur.", failure, self.name in self.edited
            )
            return str(_piece("bottom", stopped, None))
        keys = [output.key for output in outputs if output.key]
        if self.entry and not self.entry.fold:
            rest = Markup("\n").join(output.with_code for output in outputs[1:])
            parts = [
                parts[0],
                piece("site/cells.html", "folded", "Déplier la suite, avec son code Python", rest),
            ]
        elif keys and self.entry and self.section:
            course = f"{APPLICATION}{HOME}#{self.section.name}"
            parts = [in_steps(self.entry.title, parts, course)]
            if self.entry in self.section.lessons:
                with suppress(UserError, OSError), progress.changing(self.club, self.section.name) as learnt:
                    learnt.lessons[self.name], learnt.last = keys, self.name
        return str(_piece("bottom", _piece("notices", self, HOME) + Markup("\n").join(parts), voila))
