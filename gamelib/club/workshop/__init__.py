"""The club's workshop: forms over the same files that a text editor opens."""

from functools import partial
from typing import Any

import ipywidgets

from gamelib.notebook.forms import Form, refill, side_by_side
from gamelib.notebook.widget import styles
from gamelib.storage.club import Club

from ..register import numbering
from .backups import Backups
from .club_page import ClubPage
from .course_page import CoursePage
from .decisions_page import DecisionsPage
from .new_page import NewPage
from .position_page import PositionPage
from .publish_page import PublishPage
from .sheet_page import SheetPage
from .workspace import Workspace

__all__ = ["Backups", "Workshop"]
PAGES = ("Nouveau jeu", "Cours", "Fiche", "Position", "Décisions", "Club", "Publier")
# In the order that a stored place numbers them.
STORED = ("Nouveau jeu", "Fiche", "Position", "Décisions", "Club", "Publier", "Cours")
SHEET = STORED.index("Fiche")


class Workshop(Form):
    """The club's forms: new games, their rules and pictures, positions, decisions, and its site."""

    def __init__(self) -> None:
        super().__init__("Les formulaires de l'atelier.")
        self.workspace = workspace = Workspace(Club().folder)
        self.game = self.menu("Jeu", {}, changed=self._show)
        pages = [
            NewPage(workspace, partial(self._made, "Cours")),
            CoursePage(workspace, self._publish),
            SheetPage(workspace, partial(self._made, "Fiche")),
            *(page(workspace) for page in (PositionPage, DecisionsPage, ClubPage, PublishPage)),
        ]
        self.pages = ipywidgets.Tab(
            pages, titles=PAGES, selected_index=PAGES.index(STORED[workspace.left.page % len(STORED)])
        )
        self.pages.observe(lambda _: self._show(), "selected_index")
        self.said.run(self._list_games, workspace.left.game)
        self.lay_out(styles(), side_by_side(self.game, style="gl-in-hand"), self.said, self.pages)
        self.add_class("gl-workshop")

    def _list_games(self, wanted: str) -> None:
        club = self.workspace.club
        titles = {name: numbering.game_title(club, name) for name in club.games.folders()}
        refill(self.game, titles, wanted if wanted in titles else [*titles][-1])

    def _show(self) -> None:
        if self.game.value:
            page = self.pages.children[self.pages.selected_index]
            self.game.layout.visibility = "visible" if page.about_a_game else "hidden"
            self.workspace.turn_to(self.game.value, STORED.index(PAGES[self.pages.selected_index]))
            page.show()

    def _turn_to(self, page: str) -> Any:
        self.pages.selected_index = PAGES.index(page)
        return self.pages.children[self.pages.selected_index]

    def _made(self, page: str, name: str, news: str) -> None:
        self._list_games(name)
        self._turn_to(page).said.say(news)

    def _publish(self) -> None:
        page = self._turn_to("Publier")
        page.said.run(page.publish)
