"""Which marks a scene gets: what just happened, what can be played, and what the words point at."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from gamelib.panels.drawing import Point
from gamelib.panels.kit import CHANCE, Scene

from . import marks
from .places import Laid, Place, Row
from .routes import Route, latest, routes
from .touch import touches


class Aids:
    def __init__(
        self, scene: Scene[Any], places: Mapping[str, Place], laid: Sequence[Laid], trails: bool
    ) -> None:
        self.scene = scene
        self.places = places
        self.touches = [*touches(places, laid)] if scene.live and not (scene.offered or scene.editing) else []
        self.luck_is_due = bool(scene.game.odds(scene.state))
        legal = scene.game.moves(scene.state) if scene.aids and not self.luck_is_due else ()
        self.legal = [
            move for move in legal if move in scene.pointed
        ] or legal  # A move pointed at is lit alone.
        found = routes(scene.events)
        # The referee's events are all that it refuses. Elsewhere, only the last move's matter.
        self.blocked = [route for route in (found if scene.editing else found[-1:]) if route.blocked]
        self.behind = latest([one for one in found if trails and not (scene.editing and one.blocked)])
        self.ahead = self._ahead() if trails else []

    def _ahead(self) -> list[Route]:
        """Where each legal move would take its piece, while a move is awaited."""
        scene = self.scene
        if scene.offered or (scene.attempt and not scene.live) or (self.blocked and not scene.editing):
            return []
        return [route for move in self.legal for route in routes(scene.game.play(scene.state, move)[1])[:1]]

    def halos(self) -> list[str]:
        """Under what can be played. Not under cards, where any will do."""
        due = [
            touch for touch in self.touches if touch.move in ([CHANCE] if self.luck_is_due else self.legal)
        ]
        cards = [touch for touch in self.touches if touch.move and isinstance(touch.area, Row)]
        return [] if due == cards else [marks.halo(touch.area) for touch in due]

    def trails(self) -> list[str]:
        """Ways that share a place could not be told apart: only their ends are marked."""
        passed = [name for route in self.ahead for name in route.places]
        shown = self.ahead or self.behind if len(set(passed)) == len(passed) else []
        return [marks.trail([self.places[name] for name in route.places]) for route in shown]

    def ends(self) -> list[str]:
        """The referee crosses the piece that may not move: the one in its way may well be free to."""
        editing = self.scene.editing
        landings = self.ahead or (self.behind[-1:] if editing else [])
        return [
            *(marks.landing(self.places[route.places[-1]]) for route in landings),
            *(marks.refusal(self.places[route.places[0 if editing else -1]]) for route in self.blocked),
        ]

    def tags(self, named: Callable[[str], Sequence[str]], size: Point) -> list[str]:
        scene = self.scene
        pointed = {picture: letter for letter, picture in scene.offered.items()} | dict(scene.pointed)
        if scene.aids and self.luck_is_due:
            pointed[CHANCE] = ""
        tags: list[str] = []
        for name, words in pointed.items():
            areas = [self.places[place] for place in named(name) if place in self.places]
            played = [touch.area for touch in self.touches if touch.move == name and not words]
            if played:
                tags.append(marks.finger(played[0]))
            elif areas:
                tags += [
                    *map(marks.ring, areas),
                    marks.tag(areas[len(areas) // 2], words, self.places.values(), size),
                ]
        return tags
