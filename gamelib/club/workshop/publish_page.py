"""One button: it builds the site, shows it, and gives it as a folder and a zip."""

import io
import os
import subprocess
import sys
import zipfile
from functools import partial
from threading import Thread

from gamelib.engine import UserError
from gamelib.engine.french import listed
from gamelib.notebook.download import Download
from gamelib.notebook.forms import Form, Outlet
from gamelib.panels.markup import note, para
from gamelib.sheet.settings import FOLDER_VARIABLE
from gamelib.site.build import NOTICE, Handler, Server, is_current
from gamelib.site.publish import Stamp
from gamelib.templates import piece

from ..register import numbering
from .workspace import Workspace

# By the word that names a draft.
PAGE_OF = {
    "nouveau": "Nouveau jeu",
    "Modifier": "Fiche",
    "Étape": "Cours",
    "position": "Position",
    "Point": "Décisions",
    "club": "Club",
    "à réparer": "Fiche",
}


class PublishPage(Form):
    about_a_game = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.out = workspace.folder / "site"
        self.server: Server | None = None
        self.notices: list[str] = []
        self.build = self.button("Construire le site", self.publish, main=True)

    def show(self) -> None:
        places = listed(dict.fromkeys(map(self._where, self.workspace.drafts)))
        intro = Outlet(
            para("Le site réunit tous vos jeux, avec leur cours et leurs séances. Comptez une minute."),
            para(f"Pas encore enregistré, donc pas publié : {places}." if places else "", "gl-warn"),
            para(
                "Ne mettez en ligne que le site. Le reste du dossier du club contient les noms des membres."
            ),
        )
        self.said.say()
        self.lay_out(intro, self.build, self.said)
        with self.said.guarded():
            if Stamp.read(self.out).files:
                fetched = Outlet()
                download = Download("Télécharger le site (zip)", "site.zip", self.zipped, fetched)
                behind = "Ce site ne montre pas vos derniers changements : construisez-le de nouveau."
                stale = para("" if is_current(self.workspace.club, self.out) else behind, "gl-warn")
                built = piece("workshop/preview.html", "built", self._serve(), self.notices)
                self.lay_out(intro, [self.build, download], self.said, stale, fetched, built)

    def _where(self, draft: str) -> str:
        game, _, rest = draft.partition("/")
        page = PAGE_OF[rest.partition("/")[0] or draft]
        return (
            f"{numbering.game_title(self.workspace.club, game)}, page « {page} »"
            if rest
            else f"page « {page} »"
        )

    def _run(self) -> list[str]:
        """In a process of its own: the build runs every lesson, whose widgets would land on this page."""
        command = [sys.executable, "-m", "gamelib", "site", "--out", str(self.out)]
        environment = {**os.environ, FOLDER_VARIABLE: str(self.workspace.folder), "PYTHONIOENCODING": "utf-8"}
        told = []
        with subprocess.Popen(
            command,
            env=environment,
            encoding="utf-8",
            errors="replace",
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            for line in map(str.strip, process.stdout or ()):
                if line.endswith("…"):
                    self.said.say(para(line))
                elif line:
                    told.append(line)
        if process.returncode:
            causes = [line for line in told if not line.startswith(NOTICE)]
            raise UserError(" ".join(["Le site n'a pas pu être construit.", *causes[:5]]))
        return [line.removeprefix(NOTICE) for line in told if line.startswith(NOTICE)]

    def _serve(self) -> str:
        if not self.server:
            self.server = Server(("127.0.0.1", 0), partial(Handler, directory=str(self.out)))
            Thread(target=self.server.serve_forever, daemon=True).start()
        return f"http://127.0.0.1:{self.server.server_port}/"

    def zipped(self) -> bytes:
        """Only what the build wrote."""
        out = io.BytesIO()
        with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
            for name in sorted(Stamp.read(self.out).files):
                archive.write(self.out / name, name)
        return out.getvalue()

    def publish(self) -> None:
        self.lay_out(*self.children[:1], self.build, self.said)
        self.said.say(para("Construction du site…"))
        self.build.disabled = True
        try:
            self.notices = self._run()
        finally:
            self.build.disabled = False
        # The next has a new port, where no offline copy of the last build can answer instead.
        if self.server:
            self.server.shutdown()
            self.server.server_close()
            self.server = None
        self.show()
        self.said.say(note("good", "Le site est construit."))
