"""A sheet's texts as HTML, with their pictures."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from operator import attrgetter
from zlib import crc32

from markupsafe import Markup

from gamelib.engine import UserError
from gamelib.engine.french import fold
from gamelib.panels.presenter import ClubGame
from gamelib.rich.pictures import SHOWN, Album, Picture
from gamelib.rich.text import TextBlock, blocks

from . import piece


class Prose:
    """`address` says where a page finds a picture. It notes those shown, and those that failed."""

    def __init__(self, album: Album, address: Callable[[Picture], str] = attrgetter("embedded")) -> None:
        self.album = album
        self.address = address
        self.shown: dict[str, Picture] = {}
        self.problems: list[str] = []

    def __call__(self, text: str | Sequence[TextBlock]) -> Markup:
        return piece("prose.html", "blocks", blocks(text) if isinstance(text, str) else text, self.picture)

    def picture(self, name: str, description: str = "", side: int = SHOWN) -> Markup:
        if not name:
            return Markup()
        try:
            picture = self.album.picture(name, side)
        except UserError as error:
            self.problems = [*dict.fromkeys([*self.problems, str(error)])]
            return piece("prose.html", "missing", str(error))
        self.shown[picture.file] = picture
        return piece("prose.html", "picture", picture, self.address(picture), description)

    def drawn(self, name: str) -> str:
        """As an SVG, for the stage. Nothing if it is missing, which is noted."""
        if "<img" not in self.picture(name):
            return ""
        picture = self.album.picture(name)
        return picture.drawn("Une photo du jeu", self.address(picture))


def illustrated(game: ClubGame, prose: Prose | None = None) -> ClubGame:
    """With its photos, and a cover even if it has none."""
    sheet = game.sheet
    drawn = (prose or Prose(Album(sheet.folders))).drawn

    def cover() -> str:
        words = fold(" ".join([*sheet.contents, *(rule.statement for rule in sheet.rules.values())]))
        has_cards = bool(re.search(r"\b(cartes?|tuiles?)\b", words))
        has_a_die = bool(re.search(r"\b(le|un|les|\d|deux|trois|du) des?\b", words))
        has_pawns = bool(re.search(r"\b(pions?|plateau|cases?)\b", words)) or not (has_cards or has_a_die)
        return str(piece("cover.html", "cover", crc32(sheet.name.encode()), has_cards, has_a_die, has_pawns))

    return replace(game, photo=lambda name: drawn(name) if name else drawn(sheet.box) or cover())
