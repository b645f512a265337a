"""A new session's form. Its timetable follows each choice, before any number is spent."""

from collections.abc import Callable

import ipywidgets

from gamelib.engine.french import capital
from gamelib.notebook.forms import Form, Outlet, Work, column, fold, refill
from gamelib.panels.markup import cautions, para, text
from gamelib.sheet.inputs import Kind
from gamelib.storage.club import Club

from ..paper import advice
from ..paper.pack import timeline
from ..register import numbering
from ..sessions import compose
from ..sessions.plan import LENGTHS, Wishes, make_plan, parts_for
from ..sessions.session import Session
from ..sessions.teach import teach_of
from ..sessions.teach.model import BEGINNERS, LEVELS, PLAY, VOTE, Part


class _BlockRow(ipywidgets.HBox):  # type: ignore[misc]
    """A block: whether it is kept, when it comes, and the buttons that move it."""

    def __init__(self, form: "PlanForm", part: Part) -> None:
        self.part = part
        self.when = ipywidgets.HTML(layout={"width": "150px", "flex": "none"})
        self.kept = form.ask(part.title, Kind.FLAG, True, form.update_times)
        self.kept.layout.flex = "1 1 auto"
        moves = form.button("Monter", form.move, self, -1), form.button("Descendre", form.move, self, 1)
        super().__init__([self.kept, self.when, *moves], layout={"align_items": "center"})
        self.add_class("gl-block")

    def show(self, when: str, title: str) -> None:
        """Blocks of play are titled by their rank, and two in a row make one."""
        plays = self.part.kind == PLAY
        self.kept.description = title or ("Un autre temps de jeu" if plays else self.part.title)
        self.when.value = text(
            when or ("retiré" if not self.kept.value else "déjà compté" if plays else "pas le temps")
        )


class PlanForm(Form):
    def __init__(self, club: Club, made: Callable[[Session], None], cancel: Work) -> None:
        super().__init__()
        self.club = club
        self.made = made
        self.rows: list[_BlockRow] = []
        self.title = Outlet()
        self.level = self.menu("Public", LEVELS, BEGINNERS, self._list_blocks)
        self.minutes = self.ask(f"Minutes ({LENGTHS[0]} à {LENGTHS[-1]})", Kind.COUNT, 45, self.update_times)
        self.minutes.step = 5
        self.minutes.layout.width = "250px"
        self.vote = self.menu("Point à voter", {}, changed=self.update_times)
        self.blocks = column()
        self.stress = column()
        self.cancel = self.button("Annuler", cancel)
        ready = [
            self.button(f"{capital(level)}, {minutes} min", self._take, level)
            for level, minutes in compose.READY_MADE.items()
        ]
        self.series = self.ask("Ou tapez la série écrite au bas des feuilles")
        printed = [self.series, self.button("Retrouver cette séance", self._take_printed)]
        self.lay_out(
            self.title,
            [self.level, self.minutes, self.vote],
            self.said,
            [self.button("Préparer cette séance", self._prepare, main=True), self.cancel],
            fold("Le déroulé : retirer ou déplacer des blocs", self.blocks),
            fold("Insister sur des règles", self.stress),
            fold("Ou prendre une séance toute prête, déjà imprimée depuis le site", ready, printed),
        )

    def start(self, game: str, in_hand: int) -> None:
        self.game = game
        self.rows = []
        self.stress.children = self.blocks.children = []
        self.cancel.description = f"Revenir à la séance n° {in_hand}"
        self.cancel.layout.display = None if in_hand else "none"
        self.title.say(para(f"{numbering.game_title(self.club, game)} : nouvelle séance", "gl-goal"))
        with self.said.guarded():
            self.taught = self.club.games.game(game)
            self.teach = teach_of(self.taught)
            sheet = self.taught.sheet
            self.stress.children = [
                self.ask(rule.title, Kind.FLAG, changed=self.update_times) for rule in sheet.rules.values()
            ]
            points = [sheet.points[vote.removeprefix("vote:")] for vote in self.teach.votes]
            refill(
                self.vote,
                {"": "celui qui attend une décision"} | {point.id: point.title for point in points},
                "",
            )
            self._list_blocks()

    def _list_blocks(self) -> None:
        if self.stress.children:
            self.rows = [_BlockRow(self, part) for part in self.teach.audiences[self.level.value].parts]
            self.update_times()

    def move(self, row: _BlockRow, step: int) -> None:
        shown = self.blocks.children
        there = shown.index(row) + step
        if 0 <= there < len(shown):
            swapped = {row: shown[there], shown[there]: row}
            self.rows = [swapped.get(one, one) for one in self.rows]
            self.update_times()

    def _wishes(self) -> Wishes:
        self.club.games.game(self.game)  # If its sheet is broken, that is the thing to say.
        names = tuple(row.part.name for row in self.rows)
        written = tuple(part.name for part in self.teach.audiences[self.level.value].parts)
        return Wishes(
            self.minutes.value,
            self.level.value,
            tuple(id for id, box in zip(self.taught.sheet.rules, self.stress.children) if box.value),
            tuple(row.part.name for row in self.rows if not row.kept.value),
            () if names == written else names,
            self.vote.value if VOTE in names else "",
        )

    def update_times(self) -> None:
        if not self.rows:
            return
        self.vote.layout.display = None if any(row.part.kind == VOTE for row in self.rows) else "none"
        wishes = compose.checked(self.taught, self.teach, self._wishes())
        plan = make_plan(self.teach, wishes, wishes.questions)
        timed = {}
        start = 0
        for block in plan:
            timed[block.name] = f"minutes {start} à {start + block.minutes}", block.title
            start += block.minutes
        for row in self.rows:
            row.show(*timed.get(row.part.name, ("", "")))
        offered = parts_for(self.teach, wishes)
        self.blocks.children = [row for row in self.rows if row.part in offered]
        doubts = [
            *advice.too_young(self.club, self.taught.sheet, wishes.level),
            *advice.on_the_plan(plan, wishes),
        ]
        self.said.say(timeline(plan), cautions(doubts))

    def _prepare(self) -> None:
        self.made(numbering.prepare(self.club, self.club.games.game(self.game), None, self._wishes()))

    def _take(self, level: str) -> None:
        self.made(numbering.take_ready_made(self.club, self.club.games.game(self.game), level))

    def _take_printed(self) -> None:
        self.made(numbering.take_printed(self.club, self.club.games.game(self.game), self.series.value))
