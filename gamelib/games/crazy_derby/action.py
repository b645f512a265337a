"""One move of Crazy Derby in motion: when each part of it happens, from the marks on its events."""

from gamelib.panels.kit import Scene
from gamelib.panels.motion import Clip, Pose

from .cards import at
from .deck import ANIMAL, added
from .state import State

Point = tuple[float, float]
# In milliseconds.
LANDS = 500  # The card.
RAN = 1000  # Its animal.
CHEERED = 1600  # The crowd.
CLEARED = 2400  # The table.
DRAWN = 420


class CardMotion:
    def __init__(self, scene: Scene[State]) -> None:
        self.attempt = attempt = scene.attempt
        self.clip = Clip(attempt is not None)
        self.before = attempt.before if attempt else scene.state
        self.seat = scene.game.seat(self.before)
        self.card = attempt.move if attempt and attempt.move in ANIMAL and not attempt.refused else ""
        # The tables once that card is down, before anything comes of it.
        self.laid = added(self.before.tables, self.seat, self.card) if self.card else self.before.tables
        self.clears = bool(self.card) and self.laid != scene.state.tables
        self.ends = CLEARED if self.clears else RAN if self.card else DRAWN

    def becomes(self, old: str, new: str) -> str:
        return self.clip.becomes(old, new, self.ends)

    def rebounds(self, body: str, start: Point, end: Point) -> str:
        """A card that may not go: it sets off, shakes, and comes back."""
        x = (end[0] - start[0]) * 0.6
        y = (end[1] - start[1]) * 0.6
        shake = (Pose(400 + 90 * n, x, y, 1.2, angle=angle) for n, angle in enumerate((0, -10, 10, -10, 0)))
        return at(*start, self.clip.passes(body, Pose(0), *shake, Pose(1150), Pose(1151, opacity=0)))
