"""A notebook that has run, laid out as a page. The site and the application both do it here.

A step holds the words before its exercise: keep those to about 200 characters, or a phone has to scroll.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from markupsafe import Markup

from gamelib.templates import piece

from .ipynb import Cell, Output, marks
from .widget import python

WIDGET = "application/vnd.jupyter.widget-view+json"
cell_piece = partial(piece, "site/cells.html")


@dataclass(frozen=True)
class Fragment:
    """Some prose, a cell's code, or one of its outputs."""

    html: Markup
    key: str = ""  # An exercise's.
    code: str = ""  # In place of `html`. Most pages hide it, so it is highlighted only where it shows.


def markdown(source: str, attachments: Any = None) -> Markup:
    # It takes seconds to import, and the workshop's page loads this module without laying anything out.
    from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

    renderer = IPythonRenderer(escape=False, attachments=attachments, exclude_anchor_links=True)
    return Markup(MarkdownWithMath(renderer=renderer).render(source))


def fragments(cell: Cell, hosted: Callable[[Output], Markup]) -> Iterator[Fragment]:
    """Of a code cell. `hosted` shows what is not plain HTML or text: widgets, and pictures in pixels."""
    shown = [Fragment(_html(output, hosted), key=marks(output).get("key", "")) for output in cell.outputs]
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


def lay_out(title: str, parts: Sequence[Fragment], fold: bool, course: str) -> Markup:
    """A notebook about the code is folded once, whole. Any other hides its code, and may have steps.

    `course` is the address of the list of lessons.
    """
    if not fold:
        opening = 2 if parts and parts[0].code else 1  # Code comes with what it shows.
        rest = cell_piece("folded", "Déplier la suite, avec son code Python", _joined(parts[opening:]))
        return _joined(parts[:opening]) + rest
    shown = [part for part in parts if not part.code]
    return _in_steps(title, shown, course) if any(part.key for part in shown) else _joined(shown)


def _joined(parts: Sequence[Fragment]) -> Markup:
    return Markup("\n").join(python(part.code) if part.code else part.html for part in parts)


def _in_steps(title: str, parts: Sequence[Fragment], course: str) -> Markup:
    """The title goes to the lesson's bar. Each exercise ends a step, which holds the words before it."""
    own = re.search(r"(?s)<h1.*?</h1>", "" if parts[0].key else parts[0].html)
    heading = Markup(own[0]) if own else cell_piece("title", title)
    steps = []
    words = Markup()
    for part in parts:
        if part.key:
            steps.append((words, part.html))
            words = Markup()
        else:
            words += part.html.replace(heading, "") if part is parts[0] else part.html
    if words.strip():
        steps.append((words, Markup()))
    onwards = Markup([course, *re.findall(r'href="([^"#:]+(?:#[^"]*)?)"', words)][-1]).unescape()
    is_a_match = bool(re.search(r"\bjouer[./]", onwards))
    return cell_piece("lesson", heading, steps, course, onwards, is_a_match)
