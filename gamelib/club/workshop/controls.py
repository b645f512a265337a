"""The workshop's own controls. Each has a `description`, and holds its `value` as text, like a text box."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
import traitlets
from bs4 import BeautifulSoup

from gamelib.engine import UserError
from gamelib.engine.french import typeset
from gamelib.rich.html import markdown
from gamelib.rich.pictures import Album
from gamelib.rich.text import blocks
from gamelib.templates import piece

WEB = Path(__file__).with_name("web")


def address(album: Album, name: str) -> str:
    with suppress(UserError):
        return name and album.picture(name).embedded
    return ""


class RichText(anywidget.AnyWidget):
    """Its value is Markdown, which the volunteer never sees."""

    _esm = (WEB / "rich_text.js").read_text("utf-8")
    description = traitlets.Unicode().tag(sync=True)
    html = traitlets.Unicode().tag(sync=True)
    value = traitlets.Unicode()

    def __init__(self, label: str, value: str, album: Album) -> None:
        self.album = album
        self.typed = ""
        super().__init__(description=typeset(label), value=value)
        self.on_msg(self._receive)

    def _receive(self, _widget: object, message: dict[str, str], _buffers: object) -> None:
        self.typed = markdown(BeautifulSoup(message["html"].replace("&nbsp;", " "), "lxml"))
        self.value = self.typed

    @traitlets.observe("value")
    def _show(self, _change: object) -> None:
        """Not what was just typed, or the caret would jump."""

        def picture(name: str, words: str) -> str:
            return piece("workshop/preview.html", "kept_picture", name, words, address(self.album, name))

        if self.value != self.typed:
            self.html = str(piece("prose.html", "blocks", blocks(self.value), picture))


class Spots(anywidget.AnyWidget):
    _esm = (WEB / "spots.js").read_text("utf-8")
    description = traitlets.Unicode().tag(sync=True)
    photo = traitlets.Unicode().tag(sync=True)
    value = traitlets.Unicode().tag(sync=True)


class Checklist(ipywidgets.VBox):  # type: ignore[misc]
    """Its value has a line for each choice that is ticked."""

    value = traitlets.Unicode()

    def __init__(self, label: str, choices: Mapping[Any, str], value: str) -> None:
        self.boxes = {
            choice: ipywidgets.Checkbox(choice in value.split("\n"), description=typeset(words), indent=False)
            for choice, words in choices.items()
        }
        super().__init__([ipywidgets.Label(typeset(label)), *self.boxes.values()], value=value)
        self.add_class("gl-checklist")
        for box in self.boxes.values():
            box.observe(self._tick, "value")

    def _tick(self, _change: object) -> None:
        self.value = "\n".join(choice for choice, box in self.boxes.items() if box.value)
