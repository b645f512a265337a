"""What the application answers: a notebook as a page, the forms of its pages, and their files."""

import json
import mimetypes
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode

from jupyter_server.base.handlers import AuthenticatedFileHandler, JupyterHandler
from markupsafe import Markup
from tornado import web
from tornado.iostream import StreamClosedError
from voila.configuration import VoilaConfiguration
from voila.paths import collect_template_paths
from voila.tornado.handler import TornadoVoilaHandler

from gamelib.club.workshop import SHEET
from gamelib.club.workshop.workspace import Workspace
from gamelib.engine import UserError
from gamelib.notebook import copies, ipynb
from gamelib.notebook.welcome import HOME, listing
from gamelib.sheet.files import explain
from gamelib.site import theme_files
from gamelib.storage import progress
from gamelib.storage.club import Club

from .frame import APPLICATION, JUPYTERLAB, Frame

# A notebook can show a picture from the web, too: the browser refuses them all.
POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; frame-ancestors 'self'"
DAMAGED = "Ce carnet est abîmé : il ne peut pas s'ouvrir."


def _cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return explain(error)
    return str(error) if isinstance(error, UserError) else DAMAGED


class Page(TornadoVoilaHandler):  # type: ignore[misc]
    """Sends the top of the page at once, and the notebook when Voilà has run it."""

    abandoned = False

    def initialize(self) -> None:
        voila = VoilaConfiguration(config=self.config)
        paths = collect_template_paths(["voila", "nbconvert"], voila.template)
        super().initialize(config=self.config, template_paths=paths, voila_configuration=voila)

    def on_connection_close(self) -> None:
        self.abandoned = True

    @web.authenticated
    async def get(self, name: str) -> None:
        if self.get_argument("token", ""):  # The cookie has it now: keep it out of the history.
            return self.redirect(self.request.path)  # type: ignore[no-any-return]
        self.set_header("Content-Type", "text/html; charset=utf-8")
        self.set_header("Cache-Control", "no-store")
        self.set_header("Content-Security-Policy", POLICY)
        club = Club()
        frame = Frame(club, name, Markup(self.xsrf_form_html()), self.get_argument("garde", None))
        frame.revisiting = self.request.query == "revoir"
        try:
            frame.survey()
            if not frame.exists:
                self.set_status(404)
                raise UserError("Ce carnet n'existe pas, ou plus.")
        except (UserError, OSError) as error:
            return self.write(frame.top() + frame.failure(_cause(error)))  # type: ignore[no-any-return]
        self.write(frame.top())
        with suppress(StreamClosedError):
            await self.flush()
            self.write(await self._body(club, frame))

    async def _body(self, club: Club, frame: Frame) -> str:
        try:
            cells = ipynb.cells(ipynb.read(copies.folder(club) / frame.name))
            if frame.name == HOME and HOME not in frame.edited:  # It needs no kernel, so it opens at once.
                contents = [{"data": {"text/html": listing(club, frame.form_token)}}]
                return frame.body(frame.parts([replace(cell, outputs=contents) for cell in cells]))
            ran = json.loads("".join([part async for part in self.get_generator(frame.name)]))
            cells = ipynb.cells(ran)
            parts = frame.parts(cells)
            errors = [output for cell in cells for output in cell.outputs if output["output_type"] == "error"]
            if self.abandoned or not any('class="gl-widget"' in part.html for part in parts):
                await self.kernel_manager.shutdown_kernel(ran["kernel"], now=True)
                return frame.stopped(errors[0]) if errors and not frame.shows_code else frame.body(parts)
            return frame.body(parts, ran["config"] | {"kernelId": ran["kernel"]})
        except Exception as error:  # An edited notebook can be wrong in any way.
            return frame.failure(_cause(error), repr(error))


class Submission(JupyterHandler):
    def answer(self, work: Callable[[Club], str]) -> None:
        """`work` gives the address to go to."""
        club = Club()
        try:
            self.redirect(work(club), status=303)
        except (UserError, OSError) as error:
            frame = Frame(club, HOME)
            self.write(frame.top() + frame.failure(_cause(error)))


class Restore(Submission):
    @web.authenticated
    def get(self) -> None:
        frame = Frame(Club(), self.get_argument("carnet"), Markup(self.xsrf_form_html()))
        self.write(frame.top() + frame.restoring())

    @web.authenticated
    def post(self) -> None:
        name = self.get_body_argument("carnet")

        def restore(club: Club) -> str:
            aside = copies.restore(club, name)
            if self.get_body_argument("jupyterlab", ""):
                return f"{JUPYTERLAB}{quote(name)}?reset"
            return f"{APPLICATION}{quote(name)}?{urlencode({'garde': aside})}"

        self.answer(restore)


class ChangeProgress(Submission):
    @web.authenticated
    def post(self) -> None:
        erased = self.get_body_argument("effacer", "")
        game = erased or self.get_body_argument("retrouver")

        def change(club: Club) -> str:
            with progress.changing(club, game) as learnt:
                learnt.erase() if erased else learnt.bring_back()
            return f"{APPLICATION}{HOME}#{quote(game)}"

        self.answer(change)


class Mend(Submission):
    @web.authenticated
    def post(self) -> None:
        def turn_to_the_game(club: Club) -> str:
            Workspace(club.folder).turn_to(self.get_body_argument("jeu"), SHEET)
            return APPLICATION + "club/atelier.ipynb"

        self.answer(turn_to_the_game)


@cache
def _assets() -> dict[str, bytes]:
    return theme_files.shared() | {p.name: p.read_bytes() for p in Path(__file__).with_name("web").iterdir()}


class Asset(web.RequestHandler):
    def get(self, name: str) -> None:
        if name not in _assets():
            raise web.HTTPError(404)
        # Not from the system's table, which is often wrong on Windows.
        self.set_header("Content-Type", mimetypes.MimeTypes().guess_type(name)[0] or "font/woff2")
        self.write(_assets()[name])


def _load_jupyter_server_extension(server: Any) -> None:
    home = {"url": APPLICATION + HOME, "permanent": False}
    routes = [
        (rf"{APPLICATION}(.+\.ipynb)", Page),
        (r"/(?:voila/?|voila/render/?|voila/tree.*)?", web.RedirectHandler, home),
        (r"/gamelib/retablir", Restore),
        (r"/gamelib/progression", ChangeProgress),
        (r"/gamelib/reparer", Mend),
        # Voilà's own handler for these asks for no token.
        (r"/voila/files/(.*)", AuthenticatedFileHandler, {"path": server.root_dir}),
        (r"/gamelib/assets/(.+)", Asset),
    ]
    server.web_app.add_handlers(".*$", routes)
