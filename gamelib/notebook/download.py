"""A button that gives a file. The file is made at the click, so it is never out of date."""

from collections.abc import Callable

import anywidget
import traitlets

from gamelib.engine.french import typeset

from .forms import Outlet, ticked


class Download(anywidget.AnyWidget):
    _esm = """export default () => {
      let asking = null; // The button that waits. It may have left the page by the time the file comes.
      return {
        initialize({ model }) {
          model.on("msg:custom", ({ file }, [content]) => {
            if (!asking) return;
            asking.disabled = false;
            asking = null;
            if (!file) return;
            const href = URL.createObjectURL(new Blob([content]));
            Object.assign(document.createElement("a"), { href, download: file }).click();
            setTimeout(() => URL.revokeObjectURL(href), 60000);
          });
        },
        render({ model, el }) {
          const button = el.appendChild(document.createElement("button"));
          button.className = model.get("main") ? "gl-button gl-main" : "gl-button";
          const name = () => (button.textContent = model.get("description"));
          name();
          model.on("change:description", name);
          button.onclick = () => {
            (asking = button).disabled = true;
            model.send({});
          };
        },
      };
    };"""
    description = traitlets.Unicode().tag(sync=True)
    main = traitlets.Bool().tag(sync=True)

    def __init__(
        self, label: str, file: str, make: Callable[[], bytes], outlet: Outlet, main: bool = False
    ) -> None:
        super().__init__(description=typeset(label), main=main)
        self.file = file
        self.make = make
        self.outlet = outlet
        self.on_msg(lambda *_: self.click())

    def click(self) -> None:
        content = None
        try:
            with self.outlet.guarded():
                content = self.make()
                self.outlet.say(ticked(f"{self.file} est dans vos téléchargements."))
        finally:
            self.send({"file": "" if content is None else self.file}, [content or b""])
