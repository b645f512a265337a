"""« Qui sait quoi »: the grid of members by games, where a click sets a mark."""

import anywidget
import traitlets

from gamelib.notebook.download import Download
from gamelib.notebook.forms import Form
from gamelib.panels.markup import cautions
from gamelib.storage.club import Club
from gamelib.templates import render

from ..paper import exports, handouts
from ..register import skills


class Clickable(anywidget.AnyWidget):
    """HTML whose buttons send their `data-act`: a widget for each mark would be thousands."""

    _esm = """export default { render({ model, el }) {
      el.className = "gamelib-panel";
      const draw = () => {
        const focused = [...el.querySelectorAll("button")].indexOf(document.activeElement);
        const left = el.querySelector(".gl-report")?.scrollLeft;
        el.innerHTML = model.get("value");
        el.querySelector(".gl-report")?.scrollTo(left, 0);
        el.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
      };
      draw();
      model.on("change:value", draw);
      el.onclick = ({ target, detail }) => detail < 2 && target.dataset.act && model.send(target.dataset.act);
    } };"""
    value = traitlets.Unicode().tag(sync=True)


class SkillsPage(Form):
    def __init__(self, club: Club) -> None:
        super().__init__()
        self.club = club
        self.grid = Clickable()
        self.grid.on_msg(lambda _grid, action, _buffers: self.said.run(self.press, action))

    def show(self, game: str) -> None:
        def paper() -> bytes:
            return exports.who_can(self.club, skills.grid(self.club, game))

        self.game = game
        self.lay_out(self.said)
        with self.said.guarded():
            grid = self._draw()
            self.said.say(cautions(handouts.unprintable(repr(grid.chart()))))
            download = grid.members and Download(
                "Télécharger pour imprimer", "qui-sait-quoi.pdf", paper, self.said
            )
            self.lay_out(self.grid, [download], self.said)

    def _draw(self) -> skills.Grid:
        grid = skills.grid(self.club, self.game)
        self.grid.value = render("club/skills.html", grid=grid, skills=skills.SKILLS)
        return grid

    def press(self, action: str) -> None:
        """It names the mark that is wanted, so a press that comes twice does no harm."""
        wanted, who, key = action.split(" ", 2)
        skills.set_mark(self.club, who, key, wanted == "oui")
        self._draw()
