"""A kit whose picture follows from its places and pieces."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from html import escape
from typing import Any, ClassVar, TypeVar

from gamelib.engine import Game, examples
from gamelib.engine.words import Example
from gamelib.panels.drawing import CREAM, vignette
from gamelib.panels.kit import CHANCE, Editor, Kit, Scene, Target
from gamelib.panels.markup import lines, svg
from gamelib.panels.motion import Clip

from . import marks
from .aids import Aids
from .art import at
from .editor import TableEditor
from .journeys import CHEER, Journeys
from .places import Laid, Piece, Place, lay_out
from .routes import routes
from .touch import Touch, touches

S = TypeVar("S")
Places = Mapping[str, Place]


class Table(Kit[S]):
    """A `Kit` that needs no `draw`. Subclass it with an `engine`, `places`, `pieces` and `facts`.

    It may set `size`, the picture's width and height, and `cheers`: for a phrase, the art that bursts out.
    With `trails = False`, routes move the pieces but are neither drawn nor counted out.
    """

    editor: ClassVar[type[Editor[Any]]] = TableEditor
    size = (390, 390)
    trails = True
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
        before = scene
        drawn = [one.drawn() for one in laid]
        ends = 0.0
        if scene.attempt:
            past = scene.events[: -len(scene.attempt.events) or None]
            before = replace(scene, state=scene.attempt.before, events=past)
            journeys = self._journeys(scene, places, laid, replace(before, events=()))
            drawn = journeys.drawn()
            ends = journeys.time
        earlier = self.places(before) if scene.attempt else places
        aids = Aids(scene, places, laid, self.trails)
        areas = (place.outline(f'data-place="{escape(name)}"') for name, place in places.items())
        return "0 0 {} {}".format(*self.box(scene)), lines(
            clip.becomes(self.ground(before), self.ground(scene), ends),
            clip.appears(lines(*aids.halos()), ends),
            *(clip.becomes(_art(earlier.get(name)), _art(place), ends) for name, place in places.items()),
            clip.appears(lines(*aids.trails()), ends),
            *dict.fromkeys(drawn),  # Most cards of a stack hide exactly under the next.
            clip.appears(lines(*aids.ends(), *aids.tags(self.named, self.box(scene))), ends),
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
        cheers = []
        for event in attempt.events:
            cheer = self.cheers.get(event.phrase)
            if cheer and not routes([event]):
                cheers.append(cheer)
            for route in routes([event]):
                if cheer:  # As the piece sets off: it has just been caught.
                    journeys.cheer(cheer, *marks.centre(places[route.places[0]]), journeys.time)
                journeys.follow(route, self.trails)
                point = marks.centre(places[route.places[-1]])
        journeys.finish()
        for rank, cheer in enumerate(cheers):
            journeys.cheer(cheer, *point, journeys.time + rank * CHEER)
        return journeys

    def tries(self, game: Game[S], state: S) -> Sequence[str]:
        scene = Scene(game, state, seat=game.seat(state))
        places = self.places(scene)
        offered = [touch.move for touch in touches(places, lay_out(places, self.pieces(scene))) if touch.move]
        return [*dict.fromkeys([*super().tries(game, state), *offered])]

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
                touch._replace(label=touch.label or self._spoken_name(scene.state, touch.move))
                for touch in touches(places, laid)
            ]
        return [touch.target() for touch in found]

    def edits(self, places: Places, laid: Sequence[Laid]) -> Iterable[Touch]:
        """What the referee's editor hears of: any place, but that of the luck."""
        lucky = {one.piece.at for one in laid if one.piece.move is CHANCE}
        for name, place in places.items():
            if name not in lucky:
                yield Touch(place, f"case {name}", place.label or name)

    def _spoken_name(self, state: S, move: str) -> str:
        return self.chance_label if move is CHANCE else self.caption(state, move)

    def close_up(self, example: Example, window: str = "", *extras: str, **how: Any) -> str:
        """An example once played, through a `window` that is written as a viewBox. `how` is for `Scene`."""
        played = examples.play(self.engine(), example)
        box, body = self.draw(Scene(played.game, played.state, played.events, **how))
        if not window:
            return svg(box, body)
        size = (
            'width="180" height="130" style="width:180px;height:130px"'  # Whatever a page does to pictures.
        )
        return vignette(f'<svg {size} viewBox="{window}">{body}</svg>', *extras)


def _art(place: Place | None) -> str:
    return at(place.x, place.y, place.art) if place and place.art else ""
