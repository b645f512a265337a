"""The session in hand: its plan, its files, and the way to a new one."""

from collections.abc import Callable
from functools import partial
from math import ceil

from gamelib.notebook.download import Download
from gamelib.notebook.forms import Confirmed, Form, Outlet, Row, fold
from gamelib.panels.markup import alert, cautions, lines, note, para
from gamelib.sheet.files import explain
from gamelib.sheet.inputs import Kind
from gamelib.storage.club import Club

from ..paper import advice, pack
from ..paper.pack import EVERYTHING, PROJECTOR, Pack
from ..register import deletion, numbering, results
from ..sessions import session
from .plan_form import PlanForm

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
        self.tables = self.ask("Tables", Kind.COUNT, 0)
        self.members.layout.width = self.tables.layout.width = "160px"
        self.form = PlanForm(club, self._made, self._show_in_hand)
        self.bin = Form()

    def show(self, game: str, number: int) -> None:
        """Someone who has only the first session, unused, has come to prepare one."""
        self.game = game
        self.number = number
        self._show_in_hand()
        with self.said.guarded():
            undoing = [
                self.button(f"Rétablir la séance n° {gone}", self._undo, game, gone)
                for gone in deletion.deleted(self.club, game)
            ]
            self.bin.lay_out(fold("Les séances supprimées", undoing))
            untouched = not results.load(self.club).sitting(f"{game}-{number}").has_answers
            if untouched and numbering.kept(self.club, game) == [session.FIRST]:
                self._new()

    def _pack(self, *room: int) -> Pack:
        club = Club(self.club.folder)  # Its decisions may have changed since the page was opened.
        return Pack(club, club.games.game(self.game), numbering.reopen(club, self.game, self.number), *room)

    def _seat(self) -> None:
        self.tables.value = ceil(max(self.members.value, 1) / self.seats)

    def _show_in_hand(self) -> None:
        self.said.say()
        about = Outlet()
        files = []
        with about.guarded():  # A game whose sheet is broken or gone still has its results.
            made = self._pack()
            about.say(
                para(f"{made.order.title} : {made.order.about}", "gl-goal"),
                made.timeline(),
                cautions(made.warnings),
            )
            files = self._files(made)
        warning = partial(deletion.warning, self.club, self.game, self.number)
        delete = Confirmed(
            "Supprimer cette séance…", warning, "Oui, supprimer", self._delete, "Non, la garder"
        )
        self.lay_out(self.said, about, *files, [self.button("Nouvelle séance…", self._new), delete], self.bin)

    def _files(self, made: Pack) -> list[Row]:
        self.seats = made.order.teach.seats
        enrolled = advice.expected(self.club)
        if enrolled != self.enrolled:
            self.members.value = self.enrolled = enrolled
        fetched = Outlet()

        def make(name: str) -> bytes:
            return self._pack(self.members.value, self.tables.value).make(name)

        def download(name: str, label: str, main: bool = False) -> Download:
            return Download(label, f"{made.order.held.quiz.key}-{name}", partial(make, name), fetched, main)

        others = [
            download(name, what) for name, what in made.files.items() if name not in (PROJECTOR, EVERYTHING)
        ]
        return [
            [
                download(PROJECTOR, "Le projecteur", True),
                download(EVERYTHING, "Tout imprimer", True),
                self.members,
                self.tables,
            ],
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
