"""The club's workshop: forms over the same files that a text editor opens."""

import ipywidgets

from gamelib.club import numbering
from gamelib.club.home import Club
from gamelib.notebook.forms import Outlet, menu, refill
from gamelib.notebook.widget import Box, side_by_side, styles

from .backups import Backups
from .bench import Bench
from .club_page import ClubPage
from .decisions_page import DecisionsPage
from .new_page import NewPage
from .position_page import PositionPage
from .publish_page import PublishPage
from .sheet_page import SheetPage

__all__ = ["Backups", "Workshop"]
PAGES = ("Nouveau jeu", "Fiche", "Position", "Décisions", "Club", "Publier")
SHEET = PAGES.index("Fiche")


class Workshop(Box):
    """The club's forms: new games, their rules and pictures, positions, decisions, and its site."""

    def __init__(self) -> None:
        self.bench = bench = Bench(Club().folder)
        self.game, self.said = menu("Jeu"), Outlet()
        pages = [
            NewPage(bench, self._made),
            SheetPage(bench, self._made),
            *(page(bench) for page in (PositionPage, DecisionsPage, ClubPage, PublishPage)),
        ]
        self.pages = ipywidgets.Tab(pages, titles=PAGES, selected_index=bench.left.page % len(PAGES))
        self.in_hand = side_by_side(self.game)
        self.in_hand.add_class("gl-in-hand")
        self._list_games(bench.left.game)
        self.game.observe(lambda _: self._show(), "value")
        self.pages.observe(lambda _: self._show(), "selected_index")
        self._show()
        super().__init__("Les formulaires de l'atelier.", [styles(), self.in_hand, self.said, self.pages])
        self.add_class("gl-workshop")

    def _list_games(self, wanted: str) -> None:
        with self.said.guarded():
            club = self.bench.club
            names = [*club.games.folders()]
            titles = [(numbering.game_title(club, name), name) for name in names]
            refill(self.game, titles, wanted if wanted in names else names[-1])

    def _show(self) -> None:
        if self.game.value:
            page = self.pages.children[self.pages.selected_index]
            self.game.layout.visibility = "visible" if page.about_a_game else "hidden"
            self.bench.turn_to(self.game.value, self.pages.selected_index)
            page.show()

    def _made(self, name: str, news: str) -> None:
        self._list_games(name)
        self.pages.selected_index = SHEET
        self.pages.children[SHEET].news.say(news)
