"""How a game is taught: as its `animation.toml` says, and for all that this leaves out, from its sheet."""

from gamelib.panels.presenter import ClubGame

from .file import written_over
from .model import Teach
from .plain import plain_teach


def teach_of(game: ClubGame) -> Teach:
    teach, path = plain_teach(game), game.sheet.path.with_name("animation.toml")
    return written_over(teach, path, game) if path.exists() else teach
