"""The product's typeface, style sheet and script, for whoever shows or prints a panel."""

import io
from base64 import b64encode
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import fontpkg_nunito as typeface

from gamelib.panels.markup import TYPEFACE

FONTS: Path = typeface.ROOT / "files"
LICENCE: Path = typeface.ROOT / "LICENSE"
WEIGHTS = {"Regular": 400, "Bold": 700}
HEAVIER = 100  # The typeface is light: on a screen, each style is cut from the next weight up.
_WEB = Path(__file__).with_name("panels") / "web"
# Western European letters and French typography. Any other letter of a name comes from the device.
_LETTERS = [*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "ŒœŸ‘’“”–—…€−‹›")]


def _joined(*names: str) -> str:
    return "".join((_WEB / name).read_text("utf-8") for name in names)


PALETTE = _joined("look.css")
SCRIPT = _joined("motion.js", "speech.js", "touch.js", "panel.js")


@cache
def paper_fonts() -> Any:
    """Not the computer's own, so that a paper is the same on any."""
    import typst

    return typst.Fonts(include_system_fonts=False, font_paths=[FONTS])


@cache
def web_font(style: str) -> bytes:
    """Cut down to one weight and to the letters in use, because a page has a weight to keep."""
    from fontTools import subset  # Slow to import, and most commands show no page.
    from fontTools.varLib.instancer import instantiateVariableFont

    options = subset.Options(
        flavor="woff2", hinting=False, layout_features=["kern"], name_IDs=[0, 1, 2, 13, 14]
    )
    cutter = subset.Subsetter(options)
    out = io.BytesIO()
    cutter.populate(unicodes=_LETTERS)
    with subset.load_font(FONTS / "Nunito[wght].ttf", options) as font:
        cutter.subset(font)
        subset.save_font(instantiateVariableFont(font, {"wght": WEIGHTS[style] + HEAVIER}), out, options)
    return out.getvalue()


def _embedded(style: str) -> str:
    return f"data:font/woff2;base64,{b64encode(web_font(style)).decode()}"


def font_faces(address: Callable[[str], str] = _embedded) -> str:
    return "".join(
        f'@font-face {{ font-family: "{TYPEFACE}"; font-weight: {weight}; font-display: swap; '
        f'src: url("{address(style)}"); }}\n'
        for style, weight in WEIGHTS.items()
    )


def style_sheet(address: Callable[[str], str] = _embedded) -> str:
    return font_faces(address) + PALETTE + _joined("panel.css", "stage.css")
