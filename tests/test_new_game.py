"""A club on its own: the wheel, outside the checkout, with a sheet, a skeleton and the guide's games."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import urllib.request
import venv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gamelib.notebook import ipynb

from .browser.checks import faults
from .browser.playing import PHONE, centre, finish_match, load_engine, press, press_and_wait
from .support import ROOT, chromium

pytestmark = pytest.mark.thorough


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A new environment with the wheel. It borrows the pinned dependencies, but not the checkout."""
    home = tmp_path_factory.mktemp("wheel")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", home], cwd=ROOT, check=True
    )
    venv.create(home / "env")
    places = sysconfig.get_paths("venv", vars={"base": home / "env", "platbase": home / "env"})
    python = shutil.which("python", path=places["scripts"])
    pip = [sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index"]
    subprocess.run([*pip, *home.glob("*.whl")], check=True)
    Path(places["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    where = subprocess.check_output(
        [python, "-c", "import gamelib; print(gamelib.__file__)"], cwd=home, text=True
    )
    assert where.startswith(str(home))
    return shutil.which("gamelib", path=places["scripts"])


@pytest.fixture(scope="module")
def folder(installed, tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    for arguments in (["Oie"], *([name, "--engine"] for name in ("Course", "Cochon", "Plis", "Jars"))):
        subprocess.run([installed, "new", *arguments], cwd=folder, env=environment(), check=True)
    for source, game in {"cochon": "cochon", "plis": "plis", "oie": "jars"}.items():
        guide, own = ROOT / "docs/dev" / source, folder / "jeux" / game
        for name in ("rules.py", "__init__.py", "fr.toml"):
            shutil.copy(guide / name, own)
        lesson = [
            ipynb.Cell("# Ta première partie", False),
            ipynb.Cell((guide / "lesson.py").read_text("utf-8").replace(source, game), True),
        ]
        (own / "1-premiere-partie.ipynb").write_text(ipynb.compose(lesson), "utf-8")
    # An option below 20, which the conformance suite has to draw values for.
    rules = folder / "jeux/cochon/rules.py"
    rules.write_text(
        rules.read_text("utf-8").replace("    players = ", "    lives: int = 3\n    players = "), "utf-8"
    )
    # With those, enough games for a filter.
    for n in (3, 4):
        (own := folder / f"jeux/ile_{n}").mkdir()
        (own / "fr.toml").write_text(
            f'titre = "Île <i>{n}"\njoueurs = "{n + 1} à {n + 2}"\nage = {n + 5}\n'
            '[regles.R1]\ntitre = "Le <b>trésor"\ntexte = "Creusez."\nstatut = "écrit"',
            "utf-8",
        )
    return folder


def environment():
    own = {name: value for name, value in os.environ.items() if not name.startswith("GAMELIB")}
    return own | {
        "JUPYTER_PATH": str(Path(sys.prefix, "share/jupyter"))
    }  # Borrowed too: nbconvert's templates.


@pytest.fixture(scope="module")
def address(installed, folder):
    command = [installed, "site", "--no-browser", "--port", "0"]
    with subprocess.Popen(
        command, cwd=folder, env=environment(), stdout=subprocess.PIPE, text=True
    ) as server:
        yield next(found[0] for line in server.stdout if (found := re.search(r"http://127\S+", line)))
        server.terminate()


def fetch(url):
    with urllib.request.urlopen(url) as response:
        return response.read().decode(errors="replace")


def test_a_sheet_alone_is_published_whole(address):
    assert "<b>Oie</b>" in fetch(address) and "gamelib-panel" in fetch(address + "trouble/3-sortir/")
    assert 'id="r2"' in fetch(address + "oie/regles/") and "tomber juste" in fetch(address + "oie/litiges/")
    assert "oie/regles/index.html#r1" in fetch(address + "assets/search-index.js")
    assert "Tu es en case 8" in fetch(address + "oie/seance/projecteur.html")
    assert all(
        fetch(f"{address}oie/seance/{name}.pdf").startswith("%PDF") for name in ("aide-memoire", "quiz")
    )


def test_many_games_get_a_filter_and_a_short_menu(address):
    with chromium() as browser:
        (page := browser.new_page(viewport=PHONE, service_workers="block")).goto(address)
        shown = page.locator(".gl-cards li:visible b")
        page.get_by_label("Joueurs").fill("5")
        expect(shown).to_have_text(["Crazy Derby", "Île <i>3", "Île <i>4"])
        page.get_by_label("Nom du jeu").fill("ILE")
        page.get_by_label("Âge").fill("4")
        expect(page.locator(".gl-filter p")).to_contain_text("à cet âge")
        page.get_by_label("Âge").fill("8")
        expect(shown).to_have_text(["Île <i>3"])
        assert not faults(page)
        shown.click()
        page.go_back()
        expect(shown).to_have_text(["Île <i>3"])
        page.goto(address + "ile-3/regles/")
        expect(page.locator(".md-nav--primary > ul > li")).to_have_count(3)
        expect(page.locator(".md-nav :is(i, b), .gl-title i, .md-footer i")).to_have_count(0)
        expect(page).to_have_title("Règles · Île <i>3 · Les règles en jouant")


def test_cochon_gets_lessons_quizzes_a_match_and_a_referee(address):
    assert "Les scores sont" in fetch(address + "cochon/seance/projecteur.html")
    with chromium() as browser:
        page = browser.new_page()
        panel = page.locator(".gamelib-panel:visible")
        for game, moves in {"course": ["hasard"], "cochon": ["lancer", "garder"]}.items():
            page.goto(f"{address}{game}/1-premiere-partie/")
            press(panel, *moves)
            expect(panel).to_contain_text("Bravo")
        page.goto(address + "cochon/jouer/")
        press_and_wait(load_engine(page), panel.get_by_role("button", name="Jouer", exact=True))
        finish_match(panel)
        page.goto(address + "cochon/litiges/")
        page.locator(".gl-more summary").first.click()
        page.get_by_role("link", name="Ouvrir dans l’arbitre").click()
        expect(load_engine(page)).to_contain_text("Ta cagnotte est vide")


def test_the_goose_is_played_by_touch_and_refereed(address):
    with chromium() as browser:
        page = browser.new_page(viewport=PHONE, has_touch=True, reduced_motion="reduce")
        panel = page.locator(".gamelib-panel:visible")
        page.goto(address + "jars/1-premiere-partie/")
        page.touchscreen.tap(*centre(panel.locator('[data-place="dés"]')))
        expect(panel.locator(".gl-goal")).to_contain_text("Bleu a pris le pont")
        page.goto(address + "jars/arbitre/")
        load_engine(page)
        page.touchscreen.tap(*centre(panel.locator('[data-place="0"]')))
        expect(panel.locator(".gl-goal")).to_contain_text("Rouge")
        page.touchscreen.tap(*centre(panel.locator('[data-place="39"]')))
        expect(panel.get_by_role("img", name="Rouge est en case 39")).to_be_visible()
        panel.get_by_text("Lancer", exact=True).click()
        press(panel, "2-1")
        expect(panel.locator(".gl-say")).to_contain_text("revient en case 30")
        page.goto(address + "jars/jouer/")
        press_and_wait(load_engine(page), panel.get_by_role("button", name="Jouer", exact=True))
        finish_match(panel)


def test_the_guides_games_pass_the_shared_suites_and_have_records(installed, folder):
    suites = [f"tests/test_{name}.py" for name in ("conformance", "input", "lessons", "quiz")]
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-p",
        "no:cacheprovider",
        *suites,
        "-k",
        "cochon or plis or jars",
    ]
    done = subprocess.run(
        command, cwd=ROOT, env={**os.environ, "GAMELIB_CLUB": str(folder)}, capture_output=True, text=True
    )
    assert done.returncode == 0 and "39 passed" in done.stdout, done.stdout
    (folder / "partie.txt").write_text("jeu: cochon; joueurs: 2; coups: lancer d4 garder garder")
    done = subprocess.run(
        [installed, "check", "partie.txt"], cwd=folder, env=environment(), capture_output=True
    )
    assert done.returncode == 1 and b"Coup 4" in done.stdout and b"C3" in done.stdout
