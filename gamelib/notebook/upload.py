"""Choosing a file. ipywidgets' own button sends it whole, and past 10 MiB the connection drops in silence."""

from collections.abc import Callable
from typing import Any

import anywidget
import traitlets


class Upload(anywidget.AnyWidget):
    _esm = """export default {
      render({ model, el }) {
        const PIECE = 4000000;
        el.innerHTML = '<button class="gl-button"></button><input type="file" hidden>';
        const [button, input] = el.children;
        button.textContent = model.get("description");
        button.onclick = () => input.click();
        input.onchange = async () => {
          // One byte past the limit is enough for Python to refuse the file.
          const { name } = input.files[0], file = input.files[0].slice(0, model.get("limit") + 1);
          for (let start = 0; start === 0 || start < file.size; start += PIECE) {
            const piece = await file.slice(start, start + PIECE).arrayBuffer();
            model.send({ name, first: !start, last: start + PIECE >= file.size }, undefined, [piece]);
          }
          input.value = "";
        };
      },
    };"""
    limit = traitlets.Int().tag(sync=True)
    description = traitlets.Unicode().tag(sync=True)

    def __init__(
        self, limit: int, received: Callable[[bytes, str], None], label: str = "Choisir un fichier"
    ) -> None:
        """`received` gets the file's content and its name."""
        super().__init__(limit=limit, description=label)
        self.received, self.pieces = received, list[bytes]()
        self.on_msg(self._receive)

    def _receive(self, _widget: object, piece: dict[str, Any], buffers: list[bytes]) -> None:
        self.pieces = [*([] if piece["first"] else self.pieces), *map(bytes, buffers)]
        if piece["last"]:
            content, self.pieces = b"".join(self.pieces), []
            self.received(content, piece["name"])
