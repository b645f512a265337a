"""Choosing a file. ipywidgets' own button sends it whole, and past 10 MiB the connection drops in silence."""

from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from gamelib.engine.errors import too_big


class Upload(anywidget.AnyWidget):
    _esm = """export default {
      render({ model, el }) {
        const PIECE = 4000000;
        el.innerHTML = '<button class="gl-button"></button><input type="file" hidden> <b role="alert"></b>';
        const [button, input, refusal] = el.children;
        button.textContent = model.get("description");
        button.onclick = () => input.click();
        input.onchange = async () => {
          const [file] = input.files, { name } = file, fits = file.size <= model.get("limit");
          refusal.textContent = fits ? "" : model.get("refusal");
          for (let start = 0; fits && (start === 0 || start < file.size); start += PIECE) {
            const piece = await file.slice(start, start + PIECE).arrayBuffer();
            model.send({ name, first: !start, last: start + PIECE >= file.size }, undefined, [piece]);
          }
          input.value = "";
        };
      },
    };"""
    limit = traitlets.Int().tag(sync=True)
    refusal = traitlets.Unicode().tag(sync=True)
    description = traitlets.Unicode().tag(sync=True)

    def __init__(
        self, limit: int, received: Callable[[bytes, str], None], label: str = "Choisir un fichier"
    ) -> None:
        """`received` gets the file's content and its name."""
        super().__init__(limit=limit, refusal=too_big(limit), description=label)
        self.received = received
        self.pieces: list[bytes] = []
        self.on_msg(self._receive)

    def _receive(self, _widget: object, piece: dict[str, Any], buffers: list[bytes]) -> None:
        self.pieces = [*([] if piece["first"] else self.pieces), *map(bytes, buffers)]
        if piece["last"]:
            content = b"".join(self.pieces)
            self.pieces = []
            self.received(content, piece["name"])
