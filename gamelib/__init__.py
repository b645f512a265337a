"""Board game rules that can be played, explained and checked."""

from gamelib.engine import Event, Game, IllegalMove, NotationError, Rule
from gamelib.engine.record import Record
from gamelib.games import load, read_record
from gamelib.sheet.reader import sheet_beside

__version__ = "1.1.0"
__all__ = ["Event", "Game", "IllegalMove", "NotationError", "Record", "Rule", "load", "read_record"]

Game.find_words = sheet_beside


def __getattr__(name: str) -> object:
    # `gamelib.club` works after a bare `import gamelib`, and costs nothing until then.
    if name == "club":
        from importlib import import_module

        return import_module("gamelib.club")
    raise AttributeError(f"module 'gamelib' has no attribute {name!r}")
