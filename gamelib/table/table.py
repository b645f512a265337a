"""A kit whose picture follows from its places and pieces."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from html import escape
from typing import Any, ClassVar, TypeVar

from gamelib.engine import examples
from gamelib.engine.words import Example
from gamelib.panels.drawing import CREAM, vignette
from gamelib.panels.kit import CHANCE, Editor, Kit, Scene, Target
from gamelib.panels.markup import lines, svg
from gamelib.panels.motion import Clip

from . import marks
from .art import at
from .editor import TableEditor
from .journeys import Journeys
from .places import Laid, Piece, Place, Row, lay_out
from .routes import Route, latest, routes
from .touch import Touch, touches

S = TypeVar("S")
Places = Mapping[str, Place]


class Table(Kit[S]):
    """A `Kit` that needs no `draw`. Subclass it with an `engine`, `places`, `pieces` and `facts`.

    It may set `size`, the picture's width and height, and `cheers`: for a phrase, the art that bursts out.
    """

    editor: ClassVar[type[Editor[Any]]] = TableEditor
    size = (390, 390)
    cheers: ClassVar[Mapping[str, str]] = {}

    def places(self, scene: Scene[S]) -> Places:
        """By name, which is the notation's where it has one."""
        raise NotImplementedError

    def pieces(self, scene: Scene[S]) -> Iterable[Piece]:
        """Where each is. Later ones are drawn over earlier ones."""
        raise NotImplementedError

    def ground(self, scene: Scene[S]) -> str:
        """The SVG under the places."""
        width, height = self.box(scene)
        return f'<rect width="{width}" height="{height}" rx="20" fill="{CREAM}"/>'

    def box(self, scene: Scene[S]) -> tuple[int, int]:
        """The picture's size, where that depends on the number of players."""
        return self.size

    def named(self, picture: str) -> Sequence[str]:
        """The places that an answer's picture stands for."""
        return [picture]

    def draw(self, scene: Scene[S]) -> tuple[str, str]:
        places = self.places(scene)
        laid = lay_out(places, self.pieces(scene))
        clip = Clip(scene.attempt is not None)
        earlier = places
        drawn = [one.drawn() for one in laid]
        ends = 0.0
        if scene.attempt:
            past = scene.events[: -len(scene.attempt.events) or None]
            before = replace(scene, state=scene.attempt.before, events=past)
            earlier = self.places(before)
            journeys = self._journeys(scene, places, laid, replace(before, events=()))
            drawn = journeys.drawn()
            ends = journeys.time
        under, above = self._marks(scene, places, laid)
        playing = scene.live and not (scene.offered or scene.editing)
        halos = (
            [marks.halo(touch.area) for touch in self._due(scene, [*touches(places, laid)])]
            if playing
            else []
        )
        areas = (place.outline(f'data-place="{escape(name)}"') for name, place in places.items())
        return "0 0 {} {}".format(*self.box(scene)), lines(
            self.ground(scene),
            clip.appears(lines(*halos), ends),
            *(clip.becomes(_art(earlier.get(name)), _art(place), ends) for name, place in places.items()),
            clip.appears(lines(*under), ends),
            *dict.fromkeys(drawn),  # Most cards of a stack hide exactly under the next.
            clip.appears(lines(*above), ends),
            f'<g fill="none" pointer-events="all">{"".join(areas)}</g>',
        )

    def _journeys(self, scene: Scene[S], places: Places, laid: list[Laid], before: Scene[S]) -> Journeys:
        attempt = scene.attempt
        assert attempt
        journeys = Journeys(places, lay_out(self.places(before), self.pieces(before)), laid)
        if attempt.move in scene.game.odds(attempt.before):
            journeys.roll(CHANCE)
        elif attempt.refused and not routes(attempt.events):
            journeys.shake(attempt.move if any(one.piece.move == attempt.move for one in laid) else CHANCE)
        width, height = self.box(scene)
        point = width / 2, height / 2
        for event in attempt.events:
            if event.phrase in self.cheers:
                journeys.cheer(self.cheers[event.phrase], *point)
            for route in routes([event]):
                journeys.follow(route)
                point = marks.centre(places[route.places[-1]])
        journeys.finish()
        return journeys

    def _marks(self, scene: Scene[S], places: Places, laid: list[Laid]) -> tuple[list[str], list[str]]:
        """Those that go under the pieces, and those that go over them."""
        found = routes(scene.events)
        blocked = [route for route in (found if scene.editing else found[-1:]) if route.blocked]
        waiting = not scene.offered and (scene.live or not scene.attempt)
        ahead = self._ahead(scene) if scene.aids and waiting and (scene.editing or not blocked) else []
        shown = ahead or [*latest([route for route in found if not (scene.editing and route.blocked)])]
        counted = sum(len(route.places) > 2 for route in shown) == 1
        under = [marks.trail([places[name] for name in route.places], counted) for route in shown]
        above = [marks.landing(places[route.places[-1]]) for route in (shown if scene.editing else ahead)]
        # The referee crosses the piece that may not move: the one in its way may well be free to.
        above += [marks.refusal(places[route.places[0 if scene.editing else -1]]) for route in blocked]
        pointed = {picture: letter for letter, picture in scene.offered.items()} | dict(scene.pointed)
        if (
            scene.live
            and scene.aids
            and not (scene.offered or scene.editing)
            and scene.game.odds(scene.state)
        ):
            pointed[CHANCE] = ""
        occupied = [places[one.piece.at] for one in laid]
        for name, words in pointed.items():
            areas = [places[place] for place in self.named(name) if place in places]
            areas = (
                areas
                or [touch.area for touch in touches(places, laid) if touch.move == name and not words][:1]
            )
            above += [] if name is CHANCE else map(marks.ring, areas)
            above += [marks.tag(area, words, area in occupied, self.box(scene)) for area in areas[:1]]
        return under, above

    def _ahead(self, scene: Scene[S]) -> list[Route]:
        """Where each legal move would take its piece."""
        game = scene.game
        moves = () if game.odds(scene.state) else game.moves(scene.state)
        return [route for move in moves for route in routes(game.play(scene.state, move)[1])[:1]]

    def _due(self, scene: Scene[S], touchable: Sequence[Touch]) -> list[Touch]:
        """What to light up. Not cards, where any will do."""
        if scene.game.odds(scene.state):
            return [touch for touch in touchable if touch.move is CHANCE]
        legal = scene.game.moves(scene.state) if scene.aids else ()
        cards = [touch for touch in touchable if touch.move and isinstance(touch.area, Row)]
        plain = cards if all(touch.move in legal for touch in cards) else []
        return [touch for touch in touchable if touch.move in legal and touch not in plain]

    def targets(self, scene: Scene[S]) -> Sequence[Target]:
        places = self.places(scene)
        laid = lay_out(places, self.pieces(scene))
        if scene.offered:
            found = [
                Touch(places[name], letter, f"{letter} : {places[name].label or name}")
                for letter, picture in scene.offered.items()
                for name in self.named(picture)
                if name in places
            ]
        elif scene.editing:
            found = [*self.edits(places, laid)]
        else:
            found = [
                touch._replace(label=touch.label or self.spoken(scene.state, touch.move))
                for touch in touches(places, laid)
            ]
        return [touch.target() for touch in found]

    def edits(self, places: Places, laid: Sequence[Laid]) -> Iterable[Touch]:
        """What the referee's editor hears of: any place, but that of the luck."""
        lucky = {one.piece.at for one in laid if one.piece.move is CHANCE}
        for name, place in places.items():
            if name not in lucky:
                yield Touch(place, f"case {name}", place.label or name)

    def spoken(self, state: S, move: str) -> str:
        return self.chance_label if move is CHANCE else self.caption(state, move)

    def close_up(self, example: Example, window: str = "", *extras: str, **how: Any) -> str:
        """An example once played, through a `window` that is written as a viewBox. `how` is for `Scene`."""
        played = examples.play(self.engine(), example)
        box, body = self.draw(Scene(played.game, played.state, played.events, **how))
        if not window:
            return svg(box, body)
        return vignette(f'<svg width="180" height="130" viewBox="{window}">{body}</svg>', *extras)


def _art(place: Place | None) -> str:
    return at(place.x, place.y, place.art) if place and place.art else ""
