"""The trainer's desk: forms for a whole session, from the plan to the follow-up."""

import mimetypes
from base64 import b64encode

import ipywidgets

from gamelib.club import numbering, pack, report, results, session
from gamelib.club.home import Club
from gamelib.club.plan import LENGTHS, LEVELS
from gamelib.engine import UserError
from gamelib.engine.files import explain
from gamelib.engine.french import typeset
from gamelib.panels.markup import alert, lines, note, para
from gamelib.panels.presenter import ClubGame
from gamelib.templates import piece

from .forms import Outlet, fold, labelled, menu, refill
from .members_form import MembersForm
from .papers_form import PapersForm
from .roster_form import RosterForm
from .widget import Box, side_by_side, styles


def _html(macro: str, content: object) -> str:
    return str(piece("notebook/parts.html", macro, content))


def _downloads(files: pack.Files) -> str:
    links = [
        (name, what, f"data:{mimetypes.guess_type(name)[0]};base64,{b64encode(content).decode()}")
        for name, (what, content) in files.items()
    ]
    return _html("downloads", links)


class Desk(Box):
    """The trainer's forms: prepare a session, load the roster, type the papers, get the report."""

    def __init__(self) -> None:
        self.club = club = Club()
        self.game, self.number = menu("Jeu"), menu("Séance ouverte")
        self.minutes = menu("Durée", [(f"{n} minutes", str(n)) for n in LENGTHS], "45")
        self.level = menu(
            "Niveau", [(typeset(shown), level) for level, shown in LEVELS.items()], "découverte"
        )
        self.stress, self.papers = ipywidgets.VBox(), PapersForm(club, lambda: self.members.list_versions())
        self.planned, self.reported, self.followed = Outlet(), Outlet(), Outlet()
        self.members = MembersForm(club, self._members_changed)
        self.roster = RosterForm(club, self._members_changed)
        steps = {
            "1. La séance": [
                side_by_side(self.game, self.minutes, self.level),
                fold("Règles sur lesquelles insister (facultatif)", self.stress),
                side_by_side(self.planned.button("Préparer une nouvelle séance", self._prepare)),
                side_by_side(self.number),
                self.planned,
            ],
            "2. Les membres": [self.roster, self.members],
            "3. Les copies": [self.papers],
            "4. Le bilan": [
                self.reported.button("Faire le bilan", self._report),
                self.reported,
                self.followed.button("Préparer la séance de reprise", self._follow_up),
                self.followed,
            ],
        }
        self.game.observe(lambda _: self._choose_game(), "value")
        self.number.observe(lambda _: self._open(), "value")
        self._list_games()
        self.members.refresh()
        sections = [
            part
            for title, parts in steps.items()
            for part in (ipywidgets.HTML(_html("heading", title)), *parts)
        ]
        super().__init__(
            "Les formulaires de l'animateur : séance, membres, copies, bilan.", [styles(), *sections]
        )

    @property
    def taught(self) -> ClubGame:
        return self.club.games.game(self.game.value)

    @property
    def opened(self) -> tuple[str, int]:
        if self.number.value is None:
            raise UserError("Aucune séance n'est ouverte : voyez l'étape 1.")
        return self.game.value, self.number.value

    def _list_games(self) -> None:
        with self.planned.guarded():
            latest, _ = session.split_key(results.secured(self.club).latest)
            names = numbering.game_names(self.club)
            titles = [(numbering.game_title(self.club, name), name) for name in names]
            refill(self.game, titles, latest if latest in names else names[0])

    def _choose_game(self) -> None:
        self.stress.children = []
        if self.game.value is None:
            return
        with self.planned.guarded():  # A game whose sheet is broken or gone still has its results.
            rules = self.taught.sheet.rules.values()
            self.stress.children = [
                labelled(ipywidgets.Checkbox, f"{rule.id} · {rule.title}") for rule in rules
            ]
        with self.planned.guarded():
            game, number = session.split_key(results.load(self.club).latest)
            self._select(
                number if game == self.game.value else numbering.numbers(self.club, self.game.value)[-1]
            )

    def _select(self, number: int) -> None:
        known = numbering.numbers(self.club, self.game.value)
        refill(
            self.number,
            [(f"n° {n} (toute prête)" if n == session.READY_MADE else f"n° {n}", n) for n in known],
            number,
        )

    def _members_changed(self) -> None:
        self.reported.say()
        self.roster.answer.say()
        self.members.refresh()
        if self.number.value is None:  # The results were damaged, and have just been restored.
            self._list_games()
        self.papers.show(self.game.value, self.number.value)

    def _prepare(self) -> str:
        results.load(self.club)  # If they are damaged, no game is listed: say why.
        taught = self.taught
        stress = [id for id, box in zip(taught.sheet.rules, self.stress.children) if box.value]
        made = numbering.prepare(self.club, taught, None, int(self.minutes.value), self.level.value, stress)
        where = self._made(made)
        return lines(self._plan(), where)

    def _open(self) -> None:
        if self.number.value is not None:
            self.reported.say()
            self.followed.say()
            self.planned.show(self._plan)
            self.papers.show(self.game.value, self.number.value)

    def _plan(self) -> str:
        taught, held = self.taught, numbering.reopen(self.club, *self.opened)
        files = pack.session_files(self.club, taught, held)
        title = f"{taught.sheet.title}, séance n° {held.number} : {held.minutes} minutes, {held.level}"
        return lines(para(title, "gl-goal"), _downloads(files), pack.plan_html(taught, held))

    def _made(self, made: session.Session) -> str:
        """Only a new session writes its papers: one that is merely opened may have them open in a reader."""
        self._select(made.number)
        folder = session.folder(self.club, made.game, made.number)
        try:
            pack.write(self.club, folder, pack.session_files(self.club, self.taught, made))
        except OSError as error:
            return alert(explain(error))
        return para(f"Ses fichiers sont aussi dans le dossier du club, sous seances/{folder.name}.")

    def _report(self) -> str:
        made = report.make_report(self.club, *self.opened)
        return lines(pack.report_html(made), _downloads(pack.report_files(self.club, made)))

    def _follow_up(self) -> str:
        made = report.follow_up(self.club, *self.opened)
        where = self._made(made)
        title = f"La séance n° {made.number} reprend {', '.join(made.stress)}."
        return note("good", title, para("Ses papiers sont à l'étape 1."), where)
