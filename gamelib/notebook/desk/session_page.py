"""The session in hand: its plan, its files, and the way to a new one."""

from collections.abc import Callable
from functools import partial
from math import ceil

import ipywidgets

from gamelib.club import advice, deletion, numbering, pack, results, session
from gamelib.club.home import Club
from gamelib.club.pack import EVERYTHING, PROJECTOR, Pack
from gamelib.engine.files import explain
from gamelib.panels.markup import alert, lines, note, para

from ..download import Download
from ..forms import Confirmed, Outlet, fold, labelled
from ..widget import action_button, side_by_side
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


class SessionPage(ipywidgets.VBox):  # type: ignore[misc]
    def __init__(self, club: Club, turn_to: TurnTo) -> None:
        self.club, self.turn_to = club, turn_to
        self.answer, self.about, self.plan, self.fetched = (Outlet() for _ in range(4))
        self.members, self.tables = (labelled(ipywidgets.IntText, label) for label in ("Personnes", "Tables"))
        self.members.layout.width = self.tables.layout.width = "160px"
        self.members.observe(lambda _: self._seat(), "value")
        self.form = PlanForm(club, self._made, self._show_in_hand)
        self.bin = side_by_side()
        self.enrolled, self.seats = 0, 1
        super().__init__()

    def show(self, game: str, number: int) -> None:
        """Someone who has only the first session, unused, has come to prepare one."""
        self.game, self.number = game, number
        self._show_in_hand()
        with self.answer.guarded():
            undoing = [
                action_button(f"Rétablir la séance n° {gone}", partial(self._undo, game, gone), main=False)
                for gone in deletion.deleted(self.club, game)
            ]
            self.bin.children = [fold("Les séances supprimées", side_by_side(*undoing))] if undoing else []
            untouched = not results.load(self.club).sitting(f"{game}-{number}").has_answers
            if untouched and numbering.kept(self.club, game) == [session.FIRST]:
                self._new()

    def _pack(self, *room: int) -> Pack:
        club = Club(self.club.folder)  # Its decisions may have changed since the page was opened.
        return Pack(club, club.games.game(self.game), numbering.reopen(club, self.game, self.number), *room)

    def _seat(self) -> None:
        self.tables.value = ceil(max(self.members.value, 1) / self.seats)

    def _show_in_hand(self) -> None:
        for outlet in (self.answer, self.fetched, self.plan):
            outlet.say()
        about = self.club, self.game, self.number
        actions = side_by_side(
            action_button("Nouvelle séance…", self._new, main=False),
            Confirmed(
                "Supprimer cette séance…",
                partial(deletion.warning, *about),
                "Oui, supprimer",
                self._delete,
                "Non, la garder",
            ),
        )
        files = []
        with self.about.guarded():  # A game whose sheet is broken or gone still has its results.
            made = self._pack()
            self.about.say(
                para(f"{made.order.title} : {made.order.about}", "gl-goal"),
                made.timeline(),
                *(para(words, "gl-warn") for words in made.warnings),
            )
            self.plan.say(made.preview())
            files = self._files(made)
        self.children = [self.answer, self.about, *files, actions, self.bin]

    def _files(self, made: Pack) -> list[ipywidgets.Widget]:
        self.seats = made.order.teach.seats
        if (enrolled := advice.expected(self.club)) != self.enrolled:
            self.members.value = self.enrolled = enrolled

        def make(name: str) -> bytes:
            return self._pack(self.members.value, self.tables.value).make(name)

        def button(name: str, label: str, main: bool = False) -> Download:
            return Download(
                label, f"{made.order.held.quiz.key}-{name}", partial(make, name), self.fetched, main
            )

        others = (
            button(name, what) for name, what in made.files.items() if name not in (PROJECTOR, EVERYTHING)
        )
        return [
            side_by_side(
                button(PROJECTOR, "Le projecteur", True),
                button(EVERYTHING, "Tout imprimer", True),
                self.members,
                self.tables,
            ),
            self.fetched,
            fold("Le déroulé", self.plan),
            fold("Un papier à la fois", side_by_side(*others)),
        ]

    def _new(self) -> None:
        self.answer.say()
        self.form.start(self.game, self.number)
        self.children = [self.answer, self.form, self.bin]

    def _made(self, held: session.Session) -> None:
        self.turn_to(held.number, announce(self.club, held, f"La séance n° {held.number} est prête."))

    def _delete(self) -> None:
        undo = action_button(
            "Annuler la suppression", partial(self._undo, self.game, self.number), main=False
        )
        self.turn_to(0, note("good", deletion.delete(self.club, self.game, self.number)))
        self.children = [side_by_side(self.answer, undo), *self.children[1:]]

    def _undo(self, game: str, number: int) -> None:
        with self.answer.guarded():
            self.turn_to(number, note("good", deletion.undo(self.club, game, number)))
