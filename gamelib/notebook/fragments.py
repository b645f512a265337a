"""What the cells of a notebook that has run put on a page."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from markupsafe import Markup

from gamelib.templates import piece

from .ipynb import WIDGET, Cell, Output, marks

cell_piece = partial(piece, "site/cells.html")


@dataclass(frozen=True)
class Fragment:
    """Some prose, a cell's code, or one of its outputs."""

    html: Markup
    key: str = ""  # An exercise's.
    teaches: Sequence[str] = ()
    code: str = ""  # In place of `html`. Most pages hide it, so it is highlighted only where it shows.


def markdown(source: str, attachments: Any = None) -> Markup:
    # It takes seconds to import, and the workshop's page loads this module without laying anything out.
    from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

    renderer = IPythonRenderer(escape=False, attachments=attachments, exclude_anchor_links=True)
    return Markup(MarkdownWithMath(renderer=renderer).render(source))


def fragments(cell: Cell, hosted: Callable[[Output], Markup]) -> Iterator[Fragment]:
    """Of a code cell. `hosted` shows what is not plain HTML or text: widgets, and pictures in pixels."""
    shown = [Fragment(_html(output, hosted), **marks(output)) for output in cell.outputs]
    # A cell that shows a piece of the engine needs no code above it.
    if cell.source and not any('class="gl-source' in fragment.html for fragment in shown):
        yield Fragment(Markup(), code=cell.source)
    yield from shown


def _html(output: Output, hosted: Callable[[Output], Markup]) -> Markup:
    data = output.get("data", {"text/plain": output.get("text", "")})
    if WIDGET in data:
        return hosted(output)
    drawn = data.get("text/html") or data.get("image/svg+xml")
    if drawn:
        return Markup(drawn)
    if "text/markdown" in data:
        return markdown(data["text/markdown"])
    return printed(data) if data.keys() <= {"text/plain"} else hosted(output)


def printed(data: dict[str, Any]) -> Markup:
    return cell_piece("printed", data.get("text/plain", ""))
