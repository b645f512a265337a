"""Exercises and progress on the built site."""

import pytest
from playwright.sync_api import expect

from ..support import FIXTURES
from .playing import press

LESSON = "trouble/4-sur-la-piste/index.html"


def solve_first(page):
    press(panel := page.locator(".gamelib-panel").first, "3")
    expect(panel).to_contain_text("Bravo")


def test_trouble_exercise_by_touching_the_board(open_page, host):
    page = open_page(host.url + LESSON, has_touch=True)
    panel = page.locator(".gamelib-panel", has_text="Renvoie le piquet jaune")
    press(panel, "M")
    expect(panel.get_by_role("status")).to_contain_text("Il faut un 6")
    press(panel, "4")
    expect(panel).to_contain_text("ce n’est pas le but")
    press(panel, "encore")
    panel.locator('svg [data-act="8"]').last.tap()
    expect(panel.get_by_role("status")).to_contain_text("Bravo")
    assert not any("pyodide" in path for path in host.asked)
    panel.get_by_role("link", name="T9").click()
    expect(page.locator("#t9")).to_be_in_viewport()


def test_the_sheets_example_by_keyboard(open_page, host):
    page = open_page(host.url + "crazy-derby/3-une-course/")
    panel = page.locator(".gamelib-panel").first
    panel.locator("button").first.focus()
    for card in ("chameau", "chien", "chien-star", "chien"):
        assert panel.locator("button:focus").count() == 1
        while page.evaluate("document.activeElement.dataset.act") != card:
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    expect(panel).to_contain_text("Thomas gagne 1 carte")
    expect(panel.locator("button:focus")).to_have_text("Recommencer")


def test_no_python_shows_and_pages_read_without_javascript(open_page, host):
    page = open_page(host.url + LESSON, java_script_enabled=False)
    assert "trouble.exercise" not in page.locator("main").inner_text()
    panel = page.locator(".gamelib-panel").first
    expect(panel.get_by_role("img")).to_be_visible()
    panel.get_by_text("La solution").click()
    expect(panel.get_by_text("joue son piquet de la case 3")).to_be_visible()
    page.get_by_text("Voir le code Python").first.click()
    assert "trouble.exercise" in page.locator("main").inner_text()


def test_the_engines_walk_shows_its_code_once_unfolded(open_page, host):
    page = open_page(host.url + "trouble/moteur/")
    assert "def " not in page.locator("main").inner_text()
    page.get_by_text("Déplier la suite").click()
    assert "def needs_a_six" in page.locator("main").inner_text()


def test_progress_is_kept_resumed_and_reset(open_page, host):
    solve_first(page := open_page(host.url + LESSON))
    page.goto(host.url + "trouble/2-installer/")
    press(page.locator(".gamelib-panel").nth(1), "hasard", "hasard", "hasard")
    page.goto(host.url + "trouble/")
    expect(page.locator(".gl-resume")).to_have_text("Reprendre : Installer le jeu")
    page.get_by_role("button", name="Effacer : Installer le jeu").click()
    expect(page.locator(".gl-map li").nth(1)).to_contain_text("0 sur")
    expect(page.locator(".gl-map li").nth(3)).to_contain_text("1 sur")
    page.get_by_role("button", name="Tout effacer").click()
    expect(page.locator(".gl-resume")).to_have_text("Commencer")
    (other := page.context.new_page()).goto(page.url)
    other.get_by_role("button", name="Retrouver ce qui a été effacé").click()
    for step in (1, 3):
        expect(page.locator(".gl-map li").nth(step)).to_contain_text("1 sur")


def test_version_1_progress_opens(open_page, host):
    page = open_page(host.url + LESSON)
    page.evaluate(
        "text => localStorage.setItem('gamelib:progress', text)", (FIXTURES / "v1/progress.json").read_text()
    )
    page.reload()
    expect(page.locator(".gl-solved")).to_contain_text("Renvoie le piquet jaune")


@pytest.mark.parametrize(
    "sabotage",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })",
        "Storage.prototype.setItem = () => { throw new Error('full'); }",
        "localStorage.setItem('gamelib:progress', '{oops')",
        """localStorage.setItem('gamelib:progress', '{"solved": {"trouble/4-sur-la-piste": 3}}')""",
    ],
    ids=["blocked", "full", "corrupt", "wrong shape"],
)
def test_bad_storage_breaks_nothing(open_page, host, sabotage):
    page = open_page(host.url)
    page.add_init_script(sabotage)
    page.goto(host.url + LESSON)
    solve_first(page)
    page.goto(host.url + "trouble/")
    expect(page.locator(".gl-count")).to_have_count(6)


def test_a_usb_stick_plays_and_searches(open_page, site):
    page = open_page((site / "index.html").as_uri())
    page.get_by_role("link", name="Apprendre Trouble").click()
    page.get_by_role("link", name="Sur la piste").click()
    solve_first(page)
    page.get_by_role("searchbox").fill("joker")
    page.keyboard.press("Enter")
    page.locator("#resultats a").first.click()
    assert page.url.endswith("crazy-derby/regles/index.html#d9")
    page.get_by_role("link", name="Jouer", exact=True).click()
    expect(page.locator(".gl-fallback")).to_be_visible()
