"""One button: it builds the site, shows it, and gives it as a folder and a zip."""

import io
import os
import subprocess
import sys
import zipfile
from functools import partial
from threading import Thread

import ipywidgets

from gamelib.club import numbering
from gamelib.engine import UserError
from gamelib.engine.french import listed
from gamelib.engine.settings import FOLDER_VARIABLE
from gamelib.notebook.download import Download
from gamelib.notebook.forms import Outlet
from gamelib.notebook.widget import action_button, side_by_side
from gamelib.panels.markup import note, para
from gamelib.site.build import NOTICE, Handler, Server
from gamelib.site.publish import Stamp
from gamelib.templates import piece

from .bench import Bench

# By the word that names a draft.
PAGE_OF = {
    "nouveau": "Nouveau jeu",
    "Modifier": "Fiche",
    "position": "Position",
    "Point": "Décisions",
    "club": "Club",
    "à réparer": "Fiche",
}


class PublishPage(ipywidgets.VBox):  # type: ignore[misc]
    about_a_game = False

    def __init__(self, bench: Bench) -> None:
        self.bench, self.out = bench, bench.folder / "site"
        self.server: Server | None = None
        self.intro, self.said, self.result, self.fetched = (Outlet() for _ in range(4))
        self.build = action_button("Construire le site", self._build)
        super().__init__()

    def show(self) -> None:
        """What was built earlier may be behind the other pages by now."""
        places = listed(dict.fromkeys(map(self._where, self.bench.drafts)))
        unsaved = f"Pas encore enregistré, donc pas publié : {places}." if places else ""
        self.intro.say(
            para("Le site réunit tous vos jeux, avec leur cours et leurs séances. Comptez une minute."),
            para(unsaved, "gl-warn"),
            para(
                "Ne mettez en ligne que le site. Le reste du dossier du club contient les noms des membres."
            ),
        )
        self.said.say()
        self.children = [self.intro, side_by_side(self.build), self.said]

    def _where(self, draft: str) -> str:
        game, _, rest = draft.partition("/")
        page = PAGE_OF[rest.partition("/")[0] or draft]
        return (
            f"{numbering.game_title(self.bench.club, game)}, page « {page} »" if rest else f"page « {page} »"
        )

    def _run(self) -> list[str]:
        """In a process of its own: the build runs every lesson, whose widgets would land on this page."""
        command = [sys.executable, "-m", "gamelib", "site", "--out", str(self.out)]
        environment = {**os.environ, FOLDER_VARIABLE: str(self.bench.folder), "PYTHONIOENCODING": "utf-8"}
        told, pipes = (
            [],
            {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "stdin": subprocess.DEVNULL},
        )
        with subprocess.Popen(
            command, env=environment, encoding="utf-8", errors="replace", **pipes
        ) as process:  # type: ignore[call-overload]
            for line in map(str.strip, process.stdout):
                told += [line] if line else []
                if line.endswith("…"):
                    self.said.say(para(line))
        if process.returncode:
            raise UserError(
                " ".join(
                    [
                        "Le site n'a pas pu être construit.",
                        *(t for t in told if not t.endswith("…") and not t.startswith(NOTICE)),
                    ][:6]
                )
            )
        return [line.removeprefix(NOTICE) for line in told if line.startswith(NOTICE)]

    def _serve(self) -> str:
        """On a new port each time, where no offline copy of the last build can answer instead."""
        if self.server:
            self.server.shutdown()
            self.server.server_close()
        self.server = server = Server(("127.0.0.1", 0), partial(Handler, directory=str(self.out)))
        Thread(target=server.serve_forever, daemon=True).start()
        return f"http://127.0.0.1:{server.server_port}/"

    def zipped(self) -> bytes:
        """Only what the build wrote."""
        with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for name in sorted(Stamp.read(self.out).files):
                archive.write(self.out / name, name)
        return out.getvalue()

    def _build(self) -> None:
        self.show()
        self.said.say(para("Construction du site…"))
        self.build.disabled = True
        try:
            with self.said.guarded():
                notices = self._run()
                self.said.say(note("good", "Le site est construit."))
                self.result.say(
                    piece("workshop/preview.html", "built", self._serve(), str(self.out), notices)
                )
                zipped = Download("Télécharger le site (zip)", "site.zip", self.zipped, self.fetched)
                self.children = [
                    self.intro,
                    side_by_side(self.build, zipped),
                    self.said,
                    self.fetched,
                    self.result,
                ]
        finally:
            self.build.disabled = False
