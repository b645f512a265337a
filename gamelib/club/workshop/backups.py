"""Two buttons: one saves the club, the other brings it back."""

from datetime import date, datetime
from functools import partial
from pathlib import Path

import gamelib
from gamelib.notebook.download import Download
from gamelib.notebook.forms import Form, Outlet, fold
from gamelib.notebook.upload import Upload
from gamelib.notebook.widget import styles
from gamelib.panels.markup import note, para
from gamelib.storage.club import Club
from gamelib.templates import piece

from ..backup import saving
from ..backup.restoring import Backup


class Backups(Form):
    """The club's backup: download one, or restore one."""

    def __init__(self) -> None:
        super().__init__("Sauvegarder ou restaurer le club.")
        self.folder = Club().folder
        self.answers = Form()
        self.earlier = Form()
        about = partial(piece, "workshop/backups.html")
        saved = Outlet()
        file = f"sauvegarde-du-club-{date.today()}.zip"
        self._list_earlier()
        self.lay_out(
            styles(),
            about("saving", saving.left_out(Club())),
            Download(
                "Télécharger une sauvegarde", file, lambda: saving.backup(Club(self.folder)), saved, True
            ),
            saved,
            about("restoring"),
            Upload(
                saving.MAX_ZIP, lambda data, _: self.said.run(self._ask, data), "Restaurer une sauvegarde…"
            ),
            self.said,
            self.answers,
            self.earlier,
            about("program", gamelib.__version__, str(self.folder)),
        )

    def _list_earlier(self) -> None:
        buttons = [
            self.button(
                f"Tel qu'il était le {datetime.fromtimestamp(file.stat().st_mtime):%d/%m/%Y à %H h %M}…",
                self._go_back,
                file,
            )
            for file in sorted(Club(self.folder).store.replaced.glob("*.zip"), reverse=True)
        ]
        self.earlier.lay_out(fold("Revenir à un club mis de côté", *buttons))

    def _go_back(self, file: Path) -> str:
        return self._ask(file.read_bytes())

    def _close(self) -> None:
        self.answers.lay_out()
        self.said.say()

    def _ask(self, data: bytes) -> str:
        self._close()
        self.said.wait()
        backup = Backup(data)
        question = backup.question(Club(self.folder)) or f"Restaurer {backup} ?"
        no = self.button("Non, ne rien changer", self._close, main=True)
        self.answers.lay_out([no, self.button("Oui, restaurer", self._restore, backup)])
        return para(question, "gl-warn")

    def _restore(self, backup: Backup) -> str:
        self._close()
        self.said.wait()
        try:
            backup.restore(Club(self.folder))
        finally:
            self._list_earlier()
        return note("good", "C'est restauré.", para(f"Le club est revenu à {backup}."))
