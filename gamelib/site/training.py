"""A game's pages for those who run the club: sessions, the two-minute teach, the referee's test."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from urllib.parse import quote

from markupsafe import Markup

from gamelib.club.paper import stand
from gamelib.club.paper.pack import EVERYTHING, PROJECTOR, Pack
from gamelib.club.sessions import compose, session
from gamelib.club.sessions.session import Session
from gamelib.club.sessions.teach import teach_of
from gamelib.engine.french import capital, fold, listed, of
from gamelib.notebook.fragments import Fragment, cell_piece
from gamelib.notebook.layout import lay_out
from gamelib.panels.lessons.self_test import RefereeTest
from gamelib.panels.markup import para
from gamelib.panels.presenter import ClubGame
from gamelib.storage.club import Club
from gamelib.templates import render
from gamelib.templates.prose import Prose

from .lessons import PageTables
from .shelf import ShelfEntry

# All that a plain sheet's ready-made sessions publish, since a club may have a hundred sheets.
SHORT_PACK = (PROJECTOR, EVERYTHING, "aide-memoire.pdf")
TEST = "L’épreuve d’arbitre"
HOW = "Pour chaque litige, donne le verdict, puis la règle. Il faut réussir trois questions sur quatre."


@dataclass
class Training:
    club: Club
    game: ClubGame
    files: dict[str, Callable[[], bytes]]  # The site's, to which it adds its own.
    has_a_match: bool

    @cached_property
    def first(self) -> Session:
        """No page leads to it any more, but its files keep their addresses."""
        return compose.first(self.club, self.game)

    def notices(self) -> Iterator[str]:
        sheet = self.game.sheet
        gone = [rule for rule in self.first.rules if rule not in sheet.rules]
        if gone:
            folder = session.folder(self.club, sheet.name, self.first.number)
            yield (
                f"La séance n° 1 {of(sheet.title)} cite encore {listed(gone)}, que la fiche n'a plus. "
                f"Pour qu'elle suive la fiche, déplacez {folder}."
            )

    def _publish(self, held: Session, folder: str, whole: bool) -> Pack:
        pack = Pack(self.club, self.game, held)
        pack.files = {name: what for name, what in pack.files.items() if whole or name in SHORT_PACK}
        self.files |= {f"{folder}/{name}": partial(pack.make, name) for name in pack.files}
        return pack

    def sessions(self) -> Iterator[tuple[str, str, str]]:
        """The page that offers them, then one for each audience: its title, its folder and its HTML."""
        game = self.game
        home = f"{game.sheet.name}/seance"
        self._publish(self.first, home, True)
        folders = {level: f"{home}/{fold(level)}" for level in compose.READY_MADE}
        ready = {
            at: self._publish(compose.ready_made(game, level), at, bool(game.on_screen))
            for level, at in folders.items()
        }
        yield "Séances toutes prêtes", home, render("site/sessions.html", sheet=game.sheet, ready=ready)
        for at, pack in ready.items():
            match = quote(pack.match, safe="") if self.has_a_match else ""
            page = render("site/session.html", pack=pack, folder=at, home=home, match=match)
            yield capital(pack.order.held.level), at, page

    def pitch(self, prose: Prose) -> str:
        folder = f"{self.game.sheet.name}/expliquer"
        for name in stand.PAPERS:
            self.files[f"{folder}/{name}"] = partial(stand.make, self.club.settings, self.game, name)
        told = stand.pitch(self.game)
        # A photo is a file of its own, and not part of the page.
        picture = prose.picture(teach_of(self.game).pitch.table.image) or Markup(told["picture"])
        papers = {name: what for name, (what, _) in stand.PAPERS.items()}
        return render("site/pitch.html", pitch=told, picture=picture, papers=papers, folder=folder)


def referee_test(game: ClubGame, box: ShelfEntry) -> str:
    """Nothing, if the sheet gives no question for it."""
    test = RefereeTest(game)
    if not test.questions(0):
        return ""
    page = f"{game.sheet.name}/epreuve"
    tables = PageTables()
    parts = [Fragment(Markup(f"<h2>{TEST}</h2>{para(HOW)}")), Fragment(tables.panel(test), test.key)]
    return cell_piece("remembered", page, lay_out(TEST, parts, True, box.setting(page)) + tables.shared())
