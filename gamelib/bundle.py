"""Where the notebooks, the pages and `mkdocs.yml` are: in the wheel, or at the top of a checkout."""

from pathlib import Path

from gamelib.games import Shelf
from gamelib.sheet.files import visible

PACKAGE = Path(__file__).parent
ROOT = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent


def notebooks(games: Shelf) -> dict[str, Path]:
    """Ours, and those in a club's `jeux`, by their path in JupyterLab."""
    home = ROOT / "notebooks"
    found = {
        path.relative_to(home).as_posix(): path
        for path in [*visible(home, "*.ipynb"), *visible(home, "*/*.ipynb")]
    }
    for name in games.folders():
        found |= {f"{name}/{path.name}": path for path in visible(games.own_folder(name), "*.ipynb")}
    return dict(sorted(found.items()))
