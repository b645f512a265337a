"""A sheet's texts as HTML, with their pictures."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from markupsafe import Markup

from gamelib.engine import UserError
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
