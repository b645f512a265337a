"""The session in hand: its plan, its files, and the way to a new one."""

from collections.abc import Callable
from functools import partial
from math import ceil

from gamelib.engine.french import counted
from gamelib.notebook.download import Download
from gamelib.notebook.forms import Confirmed, Form, Outlet, Row, fold
from gamelib.panels.markup import alert, cautions, lines, note, para
from gamelib.sheet.files import explain
from gamelib.sheet.inputs import Kind
from gamelib.storage.club import Club

from ..paper import advice, pack, stand
from ..paper.pack import EVERYTHING, PROJECTOR, Pack
from ..register import deletion, numbering
from ..sessions import session
from ..sessions.teach import teach_of
from .plan_form import PlanForm

NO_ADDRESS = (
    "Pour que l'affiche ait son QR code, donnez l'adresse du site dans l'atelier, à la page « Club »."
)
TurnTo = Callable[[int, str], None]  # A session's number, and what to say about it.


def announce(club: Club, held: session.Session, news: str) -> str:
    """Only a new session writes its papers: one that is merely opened may have them open in a reader."""
    folder = session.folder(club, held.game, held.number)
    try:
        if not (folder / PROJECTOR).exists():
            made = Pack(club, club.games.game(held.game), held, advice.expected(club))
            pack.write(club, folder, made.make_all())
    except OSError as error:
        return lines(note("good", news), alert(explain(error)))
    return note("good", news)


class SessionPage(Form):
    def __init__(self, club: Club, turn_to: TurnTo) -> None:
        super().__init__()
        self.club = club
        self.turn_to = turn_to
        self.enrolled = 0
        self.seats = 1
        self.members = self.ask("Personnes", Kind.COUNT, 0, self._seat)
        self.tables = self.ask("Tables", Kind.COUNT, 0, self._count)
        self.members.layout.width = self.tables.layout.width = "160px"
        self.form = PlanForm(club, self._made, self._show_in_hand)
        self.bin = Form()
        self.about = Outlet()
        self.everything: Download | None = None

    def show(self, game: str, number: int) -> None:
        """With no session, the trainer has come to prepare one."""
        self.game = game
        self.number = number
        if number:
            self._show_in_hand()
        else:
            self._new()
        with self.said.guarded():
            undoing = [
                self.button(f"Rétablir la séance n° {gone}", self._undo, game, gone)
                for gone in deletion.deleted(self.club, game)
            ]
            self.bin.lay_out(self._for_a_stand(), fold("Les séances supprimées", undoing))

    def _for_a_stand(self) -> Row:
        def make(name: str) -> bytes:
            club = Club(self.club.folder)
            return stand.make(club.settings, club.games.game(self.game), name)

        fetched = Outlet("" if Club(self.club.folder).settings.address else para(NO_ADDRESS))
        papers = [
            Download(f"Télécharger {what}", f"{self.game}-{name}", partial(make, name), fetched)
            for name, (what, _) in stand.PAPERS.items()
        ]
        return fold("Sans séance : expliquer le jeu à un stand ou à une soirée", papers, fetched)

    def _pack(self, *room: int) -> Pack:
        club = Club(self.club.folder)  # Its decisions may have changed since the page was opened.
        return Pack(club, club.games.game(self.game), numbering.reopen(club, self.game, self.number), *room)

    def _seat(self) -> None:
        tables = ceil(max(self.members.value, 1) / self.seats)
        if tables == self.tables.value:
            self._count()
        self.tables.value = tables

    def _count(self) -> None:
        """The pages and the short game both depend on the room."""
        if self.everything:
            with self.about.guarded():
                self._describe(self._pack(self.members.value, self.tables.value))

    def _describe(self, made: Pack) -> None:
        order = made.order
        games = (f"Partie d'entraînement : {one.game.title}. {one.method}" for one in order.short_games)
        self.about.say(
            para(f"{order.title} : {order.about}", "gl-goal"),
            made.timeline(),
            *map(para, games),
            cautions(made.warnings),
        )
        if self.everything:
            self.everything.description = f"Télécharger {counted(made.pages, 'page')} à imprimer"

    def _show_in_hand(self) -> None:
        self.said.say()
        self.everything = None
        files = []
        with self.about.guarded():  # A game whose sheet is broken or gone still has its results.
            self.seats = teach_of(self.club.games.game(self.game)).seats
            enrolled = advice.expected(self.club)
            if enrolled != self.enrolled or not 0 < self.members.value <= advice.MOST_MEMBERS:
                self.members.value = self.enrolled = enrolled
            if not 0 < self.tables.value <= advice.MOST_TABLES:
                self._seat()
            made = self._pack(self.members.value, self.tables.value)
            files = self._files(made)
            self._describe(made)
        warning = partial(deletion.warning, self.club, self.game, self.number)
        delete = Confirmed(
            "Supprimer cette séance…", warning, "Oui, supprimer", self._delete, "Non, la garder"
        )
        self.lay_out(
            self.said, self.about, *files, [self.button("Nouvelle séance…", self._new), delete], self.bin
        )

    def _files(self, made: Pack) -> list[Row]:
        fetched = Outlet()

        def make(name: str) -> bytes:
            return self._pack(self.members.value, self.tables.value).make(name)

        def download(name: str, main: bool = False) -> Download:
            file = f"{made.order.held.quiz.key}-{name}"
            return Download(f"Télécharger {made.files[name]}", file, partial(make, name), fetched, main)

        self.everything = download(EVERYTHING, True)
        others = [download(name) for name in made.files if name not in (PROJECTOR, EVERYTHING)]
        return [
            [self.members, self.tables, self.everything, download(PROJECTOR, True)],
            fetched,
            fold("Le déroulé", made.preview()),
            fold("Un papier à la fois", others),
        ]

    def _new(self) -> None:
        self.said.say()
        self.form.start(self.game, self.number)
        self.lay_out(self.said, self.form, self.bin)

    def _made(self, held: session.Session) -> None:
        self.turn_to(held.number, announce(self.club, held, f"La séance n° {held.number} est prête."))

    def _delete(self) -> None:
        undo = self.button("Annuler la suppression", self._undo, self.game, self.number)
        self.turn_to(0, note("good", deletion.delete(self.club, self.game, self.number)))
        self.lay_out([self.said, undo], *self.children[1:])

    def _undo(self, game: str, number: int) -> None:
        self.turn_to(number, note("good", deletion.undo(self.club, game, number)))
