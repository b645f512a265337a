"""One club. Each entry point makes it once, and hands it on.

The workshop, which changes the settings, makes one at each step. Pyodide uses the `Shelf` alone.
"""

from pathlib import Path

from gamelib.games import Shelf
from gamelib.rich.pictures import Album
from gamelib.sheet.settings import Settings, club_folder

from .store import Store


def logo_album(folder: Path) -> Album:
    return Album([folder], ("*", "images/*"))


class Club:
    def __init__(self, folder: Path | None = None) -> None:
        """The club in `folder`; by default, the one that we are run in."""
        self.folder = folder or club_folder()
        self.games = Shelf(self.folder)
        self.store = Store(self.folder)

    @property
    def settings(self) -> Settings:
        return self.games.settings
