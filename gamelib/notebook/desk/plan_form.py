"""A new session's form. Its timetable follows each choice, before any number is spent."""

from collections.abc import Callable
from functools import partial

import ipywidgets

from gamelib.club import advice, compose, numbering
from gamelib.club.home import Club
from gamelib.club.pack import timeline
from gamelib.club.plan import LENGTHS, Wishes, make_plan, parts_for
from gamelib.club.session import Session
from gamelib.club.teach import teach_of
from gamelib.club.teach.model import BEGINNERS, LEVELS, PLAY, VOTE, Part
from gamelib.engine.french import capital, counted, typeset
from gamelib.panels.markup import para, text

from ..forms import Outlet, fold, labelled, menu, refill
from ..widget import action_button, side_by_side


class _Row(ipywidgets.HBox):  # type: ignore[misc]
    """A block: whether it is kept, when it comes, and the buttons that move it."""

    def __init__(self, part: Part, changed: Callable[[], None], move: Callable[[int], None]) -> None:
        self.part, self.when = part, ipywidgets.HTML(layout={"width": "120px", "flex": "none"})
        self.kept = labelled(ipywidgets.Checkbox, part.title, value=True, indent=False)
        self.kept.layout.flex = "1 1 auto"
        self.kept.observe(lambda _: changed(), "value")
        moves = (
            action_button(label, partial(move, step), False)
            for label, step in (("Monter", -1), ("Descendre", 1))
        )
        super().__init__([self.kept, self.when, *moves], layout={"align_items": "center"})
        self.add_class("gl-block")

    def time(self, when: str, title: str) -> None:
        """Blocks of play are titled by their rank, and two in a row make one."""
        plays = self.part.kind == PLAY
        self.kept.description = title or ("Un autre temps de jeu" if plays else self.part.title)
        self.when.value = text(
            when or ("retiré" if not self.kept.value else "déjà compté" if plays else "pas le temps")
        )


class PlanForm(ipywidgets.VBox):  # type: ignore[misc]
    def __init__(self, club: Club, made: Callable[[Session], None], cancel: Callable[[], None]) -> None:
        self.club, self.made = club, made
        self.title, self.said = Outlet(), Outlet()
        self.level = menu("Public", [(typeset(shown), level) for level, shown in LEVELS.items()], BEGINNERS)
        self.minutes = labelled(
            ipywidgets.IntText, f"Minutes ({LENGTHS[0]} à {LENGTHS[-1]})", value=45, step=5
        )
        self.minutes.layout.width = "250px"
        self.vote, self.blocks, self.stress = menu("Point à voter"), ipywidgets.VBox(), ipywidgets.VBox()
        self.cancel = action_button("Annuler", cancel, main=False)
        self.rows: list[_Row] = []
        ready = (
            action_button(f"{capital(level)}, {minutes} min", partial(self._take, level), main=False)
            for level, minutes in compose.READY_MADE.items()
        )
        self.level.observe(lambda _: self._list_blocks(), "value")
        for control in (self.minutes, self.vote):
            control.observe(lambda _: self._time(), "value")
        super().__init__(
            [
                self.title,
                side_by_side(self.level, self.minutes, self.vote),
                self.said,
                side_by_side(action_button("Préparer cette séance", self._prepare), self.cancel),
                fold("Le déroulé : retirer ou déplacer des blocs", self.blocks),
                fold("Insister sur des règles", self.stress),
                fold("Ou prendre une séance toute prête, déjà imprimée depuis le site", side_by_side(*ready)),
            ]
        )

    def start(self, game: str, in_hand: int) -> None:
        self.rows, self.stress.children, self.blocks.children = [], [], []
        self.cancel.description = f"Revenir à la séance n° {in_hand}"
        self.game = game
        self.title.say(para(f"{numbering.game_title(self.club, game)} : nouvelle séance", "gl-goal"))
        with self.said.guarded():
            self.taught = self.club.games.game(game)
            self.teach, sheet = teach_of(self.taught), self.taught.sheet
            boxes = [
                labelled(ipywidgets.Checkbox, f"{r.id} · {r.title}", indent=False)
                for r in sheet.rules.values()
            ]
            for box in boxes:
                box.observe(lambda _: self._time(), "value")
            self.stress.children = boxes
            points = [sheet.points[vote.removeprefix("vote:")] for vote in self.teach.votes]
            refill(self.vote, [("celui qui attend une décision", ""), *((p.title, p.id) for p in points)], "")
            self._list_blocks()

    def _list_blocks(self) -> None:
        if self.stress.children:
            parts = self.teach.audiences[self.level.value].parts
            self.rows = [_Row(part, self._time, partial(self._move, part)) for part in parts]
            self._time()

    def _move(self, part: Part, step: int) -> None:
        shown = list(self.blocks.children)
        here = next(n for n, row in enumerate(shown) if row.part is part)
        if 0 <= here + step < len(shown):
            one, other = (self.rows.index(shown[n]) for n in (here, here + step))
            self.rows[one], self.rows[other] = self.rows[other], self.rows[one]
            self._time()

    def _wishes(self) -> Wishes:
        self.club.games.game(self.game)  # If its sheet is broken, that is the thing to say.
        names, level = tuple(row.part.name for row in self.rows), self.level.value
        written = tuple(part.name for part in self.teach.audiences[level].parts)
        return Wishes(
            self.minutes.value,
            level,
            tuple(id for id, box in zip(self.taught.sheet.rules, self.stress.children) if box.value),
            tuple(row.part.name for row in self.rows if not row.kept.value),
            () if names == written else names,
            self.vote.value if VOTE in names else "",
        )

    def _time(self) -> None:
        if not self.rows:
            return
        self.vote.layout.display = None if any(row.part.kind == VOTE for row in self.rows) else "none"
        with self.said.guarded():
            wishes = compose.checked(self.taught, self.teach, self._wishes())
            plan, offered = make_plan(self.teach, wishes, wishes.questions), parts_for(self.teach, wishes)
            times: dict[str, str] = {}
            start = 0
            for block in plan:
                times[block.name], start = f"{start} à {start + block.minutes} min", start + block.minutes
            titles = {block.name: block.title for block in plan}
            for row in self.rows:
                row.time(times.get(row.part.name, ""), titles.get(row.part.name, ""))
            self.blocks.children = [row for row in self.rows if row.part in offered]
            doubts = [
                *advice.too_young(self.club, self.taught.sheet, wishes.level),
                *advice.on_the_plan(plan, wishes),
            ]
            playing = sum(block.minutes for block in plan if block.kind == PLAY)
            about = para(f"On joue pendant {counted(playing, 'minute')}.")
            self.said.say(timeline(plan), about, *(para(doubt, "gl-warn") for doubt in doubts))

    def _prepare(self) -> None:
        with self.said.guarded():
            wishes = self._wishes()
            self.made(numbering.prepare(self.club, self.club.games.game(self.game), None, wishes))

    def _take(self, level: str) -> None:
        with self.said.guarded():
            self.made(numbering.take_ready_made(self.club, self.club.games.game(self.game), level))
