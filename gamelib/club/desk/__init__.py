"""The trainer's desk: the session in hand, and pages about it and about the members."""

from contextlib import suppress

import ipywidgets

from gamelib.engine import UserError
from gamelib.notebook.forms import Form, column, refill, side_by_side
from gamelib.notebook.widget import styles
from gamelib.panels.markup import para
from gamelib.storage.club import Club

from ..register import numbering, results
from ..sessions import session
from . import place
from .members_form import MembersForm
from .papers_form import PapersForm
from .report_page import ReportPage
from .roster_form import RosterForm
from .session_page import SessionPage
from .skills_page import SkillsPage

PAGES = ("Séance", "Membres", "Copies", "Bilan", "Qui sait quoi")
SESSION, MEMBERS, PAPERS, REPORT, SKILLS = range(len(PAGES))


class Desk(Form):
    """The trainer's forms: prepare a session, load the roster, type the papers, get the report."""

    def __init__(self) -> None:
        super().__init__("Les formulaires de l'animateur : séance, membres, copies, bilan.")
        self.club = club = Club()
        self.game = self.menu("Jeu", {}, changed=self._choose_game)
        self.number = self.menu("Séance", {}, changed=self._show)
        self.session = SessionPage(club, self._turn_to)
        self.roster = RosterForm(club, self._members_changed)
        self.members = MembersForm(club, self._members_changed)
        pages = [
            self.session,
            column(self.roster, self.members),
            PapersForm(club, self._marked),
            ReportPage(club, self._turn_to),
            SkillsPage(club),
        ]
        self.pages = ipywidgets.Tab(pages, titles=PAGES)
        self._reopen()
        self.pages.observe(lambda _: self._show(), "selected_index")
        self.lay_out(
            styles(), side_by_side(self.game, self.number, style="gl-in-hand"), self.said, self.pages
        )

    def _reopen(self) -> None:
        self._turning = True
        left = place.DeskPlace()
        with self.said.guarded():
            left = place.recall(self.club, results.secured(self.club).latest)
            names = numbering.game_names(self.club)
            game, number = session.split_key(left.session)
            titles = {name: numbering.game_title(self.club, name) for name in names}
            refill(self.game, titles, game if game in names else names[0])
            self._list_sessions(number)
        # With damaged results there is no session, and the way back is on the members' page.
        self.pages.selected_index = left.page % len(PAGES) if self.number.value is not None else MEMBERS
        self._turning = False
        self._show(remember=False)

    def _list_sessions(self, wanted: int) -> None:
        game = self.game.value
        saved = results.load(self.club)
        # The one that comes with the game only shows for those who use it.
        is_used = wanted == session.FIRST or saved.sitting(f"{game}-{session.FIRST}").has_answers
        kept = [number for number in numbering.kept(self.club, game) if is_used or number != session.FIRST]

        def label(number: int) -> str:
            quiz = saved.sitting(f"{game}-{number}").quiz
            parts = [f"{quiz.level}, {quiz.minutes} min" if quiz else "dossier illisible"]
            with suppress(UserError):  # A damaged session is reported to whoever opens it.
                held = session.read(self.club, game, number)
                parts += [f"reprise de la n° {held.follows}"] if held and held.follows else []
                parts += [f"préparée le {held.prepared:%d/%m/%Y}"] if held and held.prepared else []
            return " · ".join(
                [f"n° {number}", *(["fournie avec le jeu"] if number == session.FIRST else parts)]
            )

        labels = {number: label(number) for number in kept} or {0: "aucune pour l'instant"}
        refill(self.number, labels, wanted if wanted in labels else max(labels))

    def _choose_game(self) -> None:
        if not self._turning:
            self._turn_to(0, page=self.pages.selected_index)

    def _turn_to(self, number: int, said: str = "", page: int = SESSION) -> None:
        """Takes this session of the game in hand, or else its last one."""
        self._turning = True
        self.said.say()
        with self.said.guarded():
            self._list_sessions(number)
        self.pages.selected_index = page
        self._turning = False
        self._show()
        self.session.said.say(said)

    def _show(self, remember: bool = True) -> None:
        """A page is made as it is turned to, so it is never behind the others."""
        if self._turning:
            return
        game = self.game.value
        number = self.number.value
        page = self.pages.selected_index
        if page == MEMBERS:
            self.members.refresh()
        elif page == SKILLS and game:
            self.pages.children[page].show(game)
        elif number == 0 and page != SESSION:
            self.pages.children[page].lay_out(para("Préparez d'abord une séance, à la page « Séance »."))
        elif number is not None:
            self.pages.children[page].show(game, number)
        if remember:
            self._remember()

    def _remember(self) -> None:
        with suppress(UserError):
            latest = results.load(self.club).latest
            here = f"{self.game.value}-{self.number.value}"
            place.remember(self.club, place.DeskPlace(here, self.pages.selected_index, latest))

    def _marked(self) -> None:
        self._remember()
        if self.pages.selected_index == REPORT:  # A click on its tab arrives before the box that it leaves.
            self._show()

    def _members_changed(self) -> None:
        self.roster.choosing.said.say()
        if self.number.value is None:  # The results were damaged, and have just been restored.
            self._reopen()
        self._turn_to(self.number.value, page=MEMBERS)
