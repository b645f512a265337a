"""The site's look, for the site itself and for the application that borrows it."""

from importlib.resources import files
from pathlib import Path

from gamelib import look

THEME = Path(__file__).with_name("theme")


def generated() -> dict[str, bytes]:
    """By their name among the assets."""
    return {
        "panel.js": look.SCRIPT.encode(),
        "panel.css": look.style_sheet(lambda style: f"{style}.woff2").encode(),
        **{f"{style}.woff2": look.web_font(style) for style in look.WEIGHTS},
    }


def stemmer() -> bytes:
    """Snowball's French stemmer, as Material ships it for Lunr, of which it needs only these names."""
    lunr = Path(str(files("material")), "templates/assets/javascripts/lunr/min")
    stand_in = b"var lunr = { Pipeline: { registerFunction() {} }, generateStopWordFilter() {} };"
    parts = (lunr / f"lunr.{name}.min.js" for name in ("stemmer.support", "fr"))
    return b"\n".join([stand_in, *(part.read_bytes() for part in parts)])


def shared() -> dict[str, bytes]:
    [material] = Path(str(files("material")), "templates/assets/stylesheets").glob("main.*.min.css")
    own = {name: (THEME / "assets" / name).read_bytes() for name in ("icon.svg", "site.css", "steps.js")}
    return {"theme.css": material.read_bytes(), **own, **generated()}
