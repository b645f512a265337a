"""Two buttons: one saves the club, the other brings it back."""

from datetime import date, datetime
from functools import partial
from pathlib import Path

import gamelib
from gamelib.backup import saving
from gamelib.backup.restoring import Backup
from gamelib.club.home import Club
from gamelib.notebook.download import Download
from gamelib.notebook.forms import Outlet, fold
from gamelib.notebook.upload import Upload
from gamelib.notebook.widget import Box, action_button, side_by_side, styles
from gamelib.panels.markup import note, para
from gamelib.templates import piece


class Backups(Box):
    """The club's backup: download one, or restore one."""

    def __init__(self) -> None:
        self.folder = Club().folder
        self.saved, self.said = Outlet(), Outlet()
        self.answers, self.earlier = side_by_side(), side_by_side()
        about = {part: Outlet() for part in ("saving", "restoring", "program")}
        about["saving"].say(piece("workshop/backups.html", "saving", saving.left_out(Club())))
        about["restoring"].say(piece("workshop/backups.html", "restoring"))
        about["program"].say(piece("workshop/backups.html", "program", gamelib.__version__, str(self.folder)))
        file = f"sauvegarde-du-club-{date.today()}.zip"
        save = Download(
            "Sauvegarder le club", file, lambda: saving.backup(Club(self.folder)), self.saved, True
        )
        choose = Upload(saving.MAX_ZIP, lambda data, _: self._ask(data), "Restaurer une sauvegarde…")
        self._list_earlier()
        parts = [about["saving"], save, self.saved, about["restoring"], choose, self.said, self.answers]
        super().__init__(
            "Sauvegarder ou restaurer le club.", [styles(), *parts, self.earlier, about["program"]]
        )

    def _list_earlier(self) -> None:
        buttons = [
            action_button(
                f"Tel qu'il était le {datetime.fromtimestamp(file.stat().st_mtime):%d/%m/%Y à %H h %M}…",
                partial(self._go_back, file),
                main=False,
            )
            for file in sorted(Club(self.folder).store.replaced.glob("*.zip"), reverse=True)
        ]
        self.earlier.children = [fold("Revenir à un club mis de côté", *buttons)] if buttons else []

    def _go_back(self, file: Path) -> None:
        with self.said.guarded():
            self._ask(file.read_bytes())

    def _close(self, *said: str) -> None:
        self.answers.children = []
        self.said.say(*said)

    def _ask(self, data: bytes) -> None:
        self._close(para("Un instant…"))
        with self.said.guarded():
            backup = Backup(data)
            self.said.say(para(backup.question(Club(self.folder)) or f"Restaurer {backup} ?", "gl-warn"))
            self.answers.children = [
                action_button("Non, ne rien changer", self._close),
                action_button("Oui, restaurer", partial(self._restore, backup), main=False),
            ]

    def _restore(self, backup: Backup) -> None:
        self._close(para("Un instant…"))
        with self.said.guarded():
            backup.restore(Club(self.folder))
            self.said.say(note("good", "C'est restauré.", para(f"Le club est revenu à {backup}.")))
        self._list_earlier()
