"""What a cell shows that is no widget, and what its notebook's file keeps of that."""

import io
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from gamelib import look
from gamelib.engine.french import typeset
from gamelib.lab.charts import Chart
from gamelib.panels.markup import lines
from gamelib.templates import piece

COLOURS = 80  # Enough for flat drawings, at a fifth of the weight.


class Figure(NamedTuple):
    """With a caption, it stands beside its neighbours."""

    svg: str
    caption: str = ""
    sentences: Sequence[str] = ()


@dataclass(repr=False)
class Shown:
    """Its notebook's file keeps the `summary`, which nbval compares, the `figures` and the `markdown`."""

    summary: str
    html: str
    figures: Sequence[Figure] = ()
    markdown: str = ""
    slow: bool = False  # To compute, so the file keeps its `html` too, for the site.

    def __repr__(self) -> str:
        return typeset(self.summary)

    def _repr_html_(self) -> str:
        return str(self.html)


class Illustration(Shown):
    """The picture that ends a screen of words. Its summary is what it adds to them."""


def pictured(summary: str, figures: Sequence[Figure], *sentences: str) -> Shown:
    html = piece("notebook/parts.html", "figures", figures, sentences)
    return Shown(
        lines(summary, *sentences), html, figures, piece("notebook/parts.html", "told", figures, sentences)
    )


def charted(charts: Sequence[Chart], *sentences: str) -> Shown:
    summary = lines(*(chart.in_words() for chart in charts))
    return pictured(summary, [Figure(chart.drawn()) for chart in charts], *sentences)


def as_png(figures: Sequence[Figure]) -> bytes:
    """JupyterLab shows no SVG from a notebook that it has not run itself."""
    import typst  # A page that starts has no use for either.
    from PIL import Image

    inputs = {"figures": json.dumps([(figure.svg, typeset(figure.caption)) for figure in figures])}
    layout = Path(__file__).with_name("figures.typ")
    drawn = typst.compile(layout, format="png", ppi=72, sys_inputs=inputs, font_paths=look.paper_fonts())
    out = io.BytesIO()
    flat = Image.open(io.BytesIO(drawn)).convert("RGB").quantize(COLOURS, Image.Quantize.FASTOCTREE)
    flat.save(out, "PNG", optimize=True)
    return out.getvalue()
