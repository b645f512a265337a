"""What any game is. It reads no file, and uses the standard library alone."""

from .errors import NotationError, UserError
from .game import Event, Game, IllegalMove, rule
from .readings import reading
from .words import Rule

__all__ = ["Event", "Game", "IllegalMove", "NotationError", "Rule", "UserError", "reading", "rule"]
