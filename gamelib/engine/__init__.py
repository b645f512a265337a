"""What any game is. Standard library only."""

from .errors import NotationError, UserError
from .game import Event, Game, IllegalMove, rule
from .readings import reading
from .sheet import Rule

__all__ = ["Event", "Game", "IllegalMove", "NotationError", "Rule", "UserError", "reading", "rule"]
