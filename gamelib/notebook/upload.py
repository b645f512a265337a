"""Choosing a file. ipywidgets' own button sends it whole, and past 10 MiB the connection drops in silence."""

from collections.abc import Callable

import anywidget
import traitlets


class Upload(anywidget.AnyWidget):
    _esm = """export default {
      render({ model, el }) {
        el.innerHTML = '<button class="gl-button">Choisir un fichier</button><input type="file" hidden>';
        const [button, input] = el.children;
        button.onclick = () => input.click();
        input.onchange = async () => {
          // One byte past the limit is enough for Python to refuse the file.
          const content = await input.files[0].slice(0, model.get("limit") + 1).arrayBuffer();
          model.send({}, undefined, [content]);
          input.value = "";
        };
      },
    };"""
    limit = traitlets.Int().tag(sync=True)

    def __init__(self, limit: int, received: Callable[[bytes], None]) -> None:
        super().__init__(limit=limit)
        self.on_msg(lambda _widget, _content, buffers: received(b"".join(buffers)))
