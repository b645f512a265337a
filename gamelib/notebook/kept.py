"""Panels in use whose state is in the club's folder, so that it outlasts the page and the kernel.

A page has one kernel and stops it as it leaves, so no state may live in a kernel alone.
"""

from typing import Any

from gamelib.engine import UserError
from gamelib.panels.lessons.lesson import LessonPanel
from gamelib.panels.panel import OpenPanel, Playing, Typed
from gamelib.panels.play.live import Live
from gamelib.panels.stage import Say
from gamelib.panels.views import model_name
from gamelib.storage import progress
from gamelib.storage.club import Club

OVERTAKEN = "Un autre onglet avait pris de l'avance. Voici la version à jour : regarde-la, puis recommence."


class KeptExercise(Playing):
    panel: LessonPanel[Any]

    def __init__(self, panel: LessonPanel[Any], club: Club) -> None:
        super().__init__(panel)
        self.club = club
        self.game = panel.sheet.name
        learnt = progress.of(club, self.game)
        self.ever_solved = learnt.has_solved(panel.key)
        left = learnt.view_of(panel.key)
        if left:
            self.model = panel.recall(left)

    def press(self, action: str, typed: Typed, seen: int | None = None) -> None:
        super().press(action, typed, seen)
        self.ever_solved |= self.panel.solved(self.model)
        with progress.changing(self.club, self.game) as learnt:
            learnt.views[self.panel.key] = model_name(self.model)
            if self.panel.solved(self.model):
                learnt.solve(self.panel.key)
            missed = self.panel.missed(self.model)
            if missed:
                learnt.missed = [*dict.fromkeys([missed, *learnt.missed])]

    def start_again_if_solved(self) -> None:
        if self.panel.solved(self.model):
            self.model = self.panel.start
            self.turn += 1


class KeptGame(Live):
    """Its two files hold the texts that the site keeps in the browser."""

    def __init__(self, panel: OpenPanel[Any], club: Club, page: str) -> None:
        super().__init__(panel)
        self.store = club.store
        stem = club.store.private / "parties" / page
        self.paths = stem.with_suffix(".txt"), stem.with_suffix(".recents.json")
        self._catch_up()

    def _stored(self) -> list[str]:
        return [path.read_text("utf-8", "replace") if path.is_file() else "" for path in self.paths]

    def _catch_up(self) -> None:
        self.known = saved, recents = self._stored()
        try:
            self.follow(saved, recents, "")
        except UserError as refusal:
            self.notice = Say(str(refusal), tone="bad")

    def press(self, action: str, typed: Typed, seen: int | None = None) -> None:
        """A page writes only over what it has seen."""
        if self._stored() == list(self.known):
            super().press(action, typed, seen)
            if self._save():
                return
        self._catch_up()
        self.notice = self.notice or Say(OVERTAKEN)
        self.turn += 1

    def _save(self) -> bool:
        saved, recents = self.paths
        with self.store.locked():
            if self._stored() != list(self.known):
                return False
            try:
                # What is set aside goes first, so that a full disk never costs the game that it holds.
                listed = self.recents.dump()
                if listed not in (None, self.known[1]):
                    self.store.write(recents, str(listed).encode(), keep=False)
                self.store.write(saved, self.panel.dump(self.model).encode(errors="replace"), keep=False)
            finally:
                self.known = self._stored()
        return True
