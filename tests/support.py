"""What tests and benchmarks share: a built site, a server for it, Chromium, and the notebooks' server."""

import gzip
import html
import io
import json
import os
import re
import shutil
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import ipywidgets
from font_roboto import font_directory
from playwright.sync_api import expect, sync_playwright
from pypdf import PdfReader

from gamelib.club.members import enrolment
from gamelib.club.paper.pack import Pack
from gamelib.club.register import report, results
from gamelib.club.sessions.compose import compose
from gamelib.club.sessions.plan import Wishes
from gamelib.notebook import widget
from gamelib.site.build import Handler
from gamelib.storage.club import Club

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests/fixtures"


def games():
    """Those of the club that the test runs in, as its files are now."""
    return Club().games


def plain(markup):
    """A view or a message as a reader sees it, with ordinary spaces and apostrophes."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", str(markup))).replace("’", "'").split())


def enrol(club, *names, answers=(), replace=False):
    """Load a list, as the trainer would after reading what it changes."""
    seen = enrolment.compare(results.load(club), names)
    enrolment.apply(club, seen, dict(zip(seen.doubts, answers)), replace)
    return plain(" ".join(seen.told()))


def totals(club, number, game="trouble"):
    return {row[0]: row[-1] for row in report.make_report(club, game, number).chart()[1:]}


def key(held, miss=()):
    """A paper that is right except on these rules."""
    return "".join("ABC"[(q.right + (q.rule in miss)) % len(q.choices)] for q in held.questions)


class Killed(BaseException):
    pass


@contextmanager
def killed(monkeypatch, steps):
    """The program dies in this block, once it has renamed so many files: it never renames another."""
    left = iter(range(steps))

    def mortal(rename):
        def renaming(*paths):
            if next(left, None) is None:
                raise Killed
            return rename(*paths)

        return renaming

    with monkeypatch.context() as patch, suppress(Killed):
        for name in ("rename", "replace"):
            patch.setattr(os, name, mortal(getattr(os, name)))
        yield


def pdf_pages(data):
    return [plain(page.extract_text().replace("<", "&lt;")) for page in PdfReader(io.BytesIO(data)).pages]


def pdf_text(data):
    return " ".join(pdf_pages(data))


def printed(game, name, number=2, members=12, **wishes):
    """One file of a new session, in the club that the test runs in."""
    taught = games().game(game)
    return Pack(Club(), taught, compose(taught, number, Wishes(**wishes)), members).make(name)


def deck_of(projector):
    return json.loads(re.search(r'(?s)id="deck">(.*?)</script>', projector.decode())[1])


def wall_text(projector):
    """All that the projector can show."""
    return plain("\n".join(deck_of(projector)["lines"]))


def pressed(panel, *actions, model=None):
    """The model after these presses; an action may be a pair, with what was typed."""
    model = panel.start if model is None else model
    for action in actions:
        model = panel.press(model, *((action, {}) if isinstance(action, str) else action))
    return model


class Operator:
    """Works a page of forms by its labels."""

    def __init__(self, desk):
        self.desk = desk

    def widgets(self, parent=None):
        """Those of the page in view."""
        children = getattr(parent or self.desk, "children", ())
        for child in [children[parent.selected_index]] if isinstance(parent, ipywidgets.Tab) else children:
            yield child
            yield from self.widgets(child)

    def find(self, label):
        return next(w for w in self.widgets() if plain(getattr(w, "description", "")).startswith(label))

    def turn_to(self, page):
        self.desk.pages.selected_index = self.desk.pages.titles.index(page)
        return self

    def fetch(self, label):
        return self.find(label).make()

    def press(self, label):
        self.find(label).click()

    def choose(self, label, option):
        menu = self.find(label)
        menu.value = next(value for shown, value in menu.options if option in plain(shown))

    @property
    def reads(self):
        return plain(" ".join(w.value for w in self.widgets() if isinstance(w, ipywidgets.HTML)))


class Volunteer(Operator):
    def fill(self, **typed):
        for label, text in typed.items():
            self.find(label.replace("_", " ")).value = text
        return self

    def touch(self, *actions):
        panel = next(w for w in self.widgets() if isinstance(w, widget.PanelWidget))
        for action in actions:
            panel.press(action)


def build_site(out, club):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-d", str(out)]
    environment = {**os.environ, "GAMELIB_CLUB": str(club), "GAMELIB_SITE": "https://club.example/jeux"}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert (out / "assets/gamelib.zip").exists(), f"The tests need Pyodide.\n{done.stderr}"
    return out


def compressed(path):
    return len(gzip.compress(path.read_bytes(), 6))


def first_visit(page, site, scrolled=True):
    """Compressed bytes, with lazy pictures if it is `scrolled`. None may come from another host."""
    picture = "img" if scrolled else 'img(?![^>]*"lazy")'
    tags = rf'<(?:link rel="(?:stylesheet|icon)"|script|{picture})[^>]* (?:href|src)="(?!data:)([^"]+)"'
    assets = set(re.findall(tags, page.read_text("utf-8")))
    assert not [asset for asset in assets if "//" in asset]
    return sum(map(compressed, [page, *(page.parent / a for a in assets), *site.glob("assets/*.woff2")]))


class Host(ThreadingHTTPServer):
    """Serves a site under its folder's name. `missing` holds file names to answer with a 404."""

    def __init__(self, site):
        self.missing, self.asked = set(), []
        host = self

        class Logged(Handler):
            def send_head(self):
                host.asked.append(self.path)
                del self.headers["If-Modified-Since"]
                return (
                    self.send_error(404)
                    if self.path.rpartition("/")[2] in host.missing
                    else super().send_head()
                )

        super().__init__(("127.0.0.1", 0), partial(Logged, directory=str(site.parent)))
        self.url = f"http://127.0.0.1:{self.server_port}/{site.name}/"
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()


@contextmanager
def chromium():
    expect.set_options(timeout=60_000)  # Starting Pyodide can take many seconds on a slow machine.
    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright, TemporaryDirectory() as scratch:
        # On Linux, where fonts differ from one machine to the next, the browser sees one pinned family.
        (fonts := Path(scratch, "fonts.conf")).write_text(
            f"<fontconfig><dir>{html.escape(font_directory)}</dir><cachedir>{scratch}</cachedir></fontconfig>"
        )
        loopback_only = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        environment = {**os.environ, "FONTCONFIG_FILE": str(fonts)}
        browser = playwright.chromium.launch(executable_path=path, args=[loopback_only], env=environment)
        yield browser
        browser.close()


class Lab:
    """The real `gamelib lab`, on a free port. A test may stop it and start it again."""

    def __init__(self, club, *flags, command=(sys.executable, "-m", "gamelib"), **environment):
        self.club, self.command = club, [*command, "lab", "--no-browser", "--port", "0", *flags]
        self.environment = {**os.environ, "GAMELIB_CLUB": str(club), **environment}

    def start(self):
        self.process = subprocess.Popen(
            self.command, env=self.environment, stdout=subprocess.PIPE, cwd=self.club
        )
        self.printed = next(line for line in self.process.stdout if line.startswith(b"http")).decode().strip()
        self.root, self.token = re.match(r"(http://[^/]+).*token=(\w+)", self.printed).groups()
        return self

    def stop(self, *_):
        self.process.terminate()
        self.process.communicate(timeout=30)

    __enter__, __exit__ = start, stop

    def page(self, name):
        return f"{self.root}/voila/render/{name}.ipynb?token={self.token}"

    def kernels(self):
        with urllib.request.urlopen(f"{self.root}/api/kernels?token={self.token}") as answer:
            return [kernel["id"] for kernel in json.load(answer)]


def eventually(condition, seconds=60):
    for _ in range(seconds * 10):
        if condition():
            return True
        time.sleep(0.1)
    return False


def in_menus(page, *labels):
    for label in labels:
        page.locator(".lm-MenuBar, .lm-Menu").get_by_text(label, exact=True).last.click()


def run_all(page):
    """In JupyterLab, as its first cell tells the reader to."""
    page.get_by_role("link", name="Rétablir l’original").wait_for()
    page.get_by_text("Python 3 | Inactif").wait_for()
    in_menus(page, "Exécution", "Exécuter toutes les cellules")
