"""The same notebooks in the real JupyterLab, in French."""

import re

import pytest
from playwright.sync_api import expect

from ..support import Lab, eventually, in_menus, run_all
from .checks import violations
from .playing import MOVES, finish_match, press_and_wait

pytestmark = pytest.mark.thorough

LAPTOP = {"viewport": {"width": 1366, "height": 650}}


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with Lab(tmp_path_factory.mktemp("club"), "--jupyterlab") as started:
        yield started


def opened(open_page, lab, name):
    page = open_page(f"{lab.root}/doc/tree/{name}.ipynb?token={lab.token}&reset", **LAPTOP)
    run_all(page)
    return page


def test_the_flag_opens_the_welcome_page_whose_links_work(open_page, lab):
    run_all(page := open_page(lab.printed, **LAPTOP))
    page.get_by_role("link", name="Ta première partie").last.click()
    expect(page.get_by_role("heading", name="Ta première partie")).to_be_visible()
    expect(page.locator(".jp-OutputArea-output img:visible").first).to_be_visible()  # Before it has run.


def test_a_rule_is_invented_played_and_put_back(open_page, lab):
    page = open_page(lab.page("accueil"), **LAPTOP)
    with page.expect_popup() as tab:
        page.get_by_role("link", name="Invente ta règle").last.click()
    page = tab.value
    editor = page.locator(".jp-CodeCell .cm-content", has_text='"8", Echange')
    editor.fill('trouble.try_moves("rouge: 8; jaune: 41", "8", Echange)')
    run_all(page)
    expect(page.locator(".jp-OutputArea", has_text="la case 41")).not_to_contain_text("Traceback")
    panel = page.locator(".gamelib-panel", has=page.locator(".gl-stage")).first
    panel.locator('button[data-act="8"]').click()
    expect(panel).to_contain_text("Nouvelle règle")
    expect(page.get_by_text("reste à relever").filter(visible=True)).to_have_count(3)
    expect(page.get_by_role("img", name="se fait-il doubler").first).to_be_attached()
    assert page.locator(".gl-figures svg").evaluate_all(
        "all => all.every(one => one.getBoundingClientRect().right <= innerWidth)"
    )
    page.get_by_role("heading", name="Joue-la").click()  # A panel keeps the keys to itself.
    page.keyboard.press("ControlOrMeta+s")
    file = lab.club / "carnets/trouble/inventer.ipynb"
    assert eventually(lambda: b"jaune: 41" in file.read_bytes())
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("link", name="Rétablir l’original").click()
    page.get_by_role("button", name="Rétablir l’original").click()
    expect(page.locator(".jp-CodeCell", has_text='"rouge: 8; jaune: 11; dé: 3", "8"')).to_be_attached()
    [aside] = lab.club.glob("carnets/mis-de-cote/*")
    assert b"jaune: 41" in aside.read_bytes() and b"jaune: 41" not in file.read_bytes()


def test_a_page_links_to_its_lesson_which_plays_in_both_themes(open_page, lab):
    page = open_page(lab.page("trouble/4-sur-la-piste"), **LAPTOP)
    with page.expect_popup() as tab:
        page.get_by_role("link", name="JupyterLab").click()
    run_all(page := tab.value)
    panel = page.locator(".gamelib-panel", has_text=re.compile("Renvoie le piquet jaune|Exercice réussi"))
    panel.locator('button[data-act="8"]').focus()
    page.keyboard.press("Enter")
    expect(panel).to_contain_text("Bravo")
    expect(panel).to_be_in_viewport(ratio=0.95)
    panel.get_by_text("Pourquoi").click()
    panel.get_by_role("link", name="T9").click()
    expect(panel.locator(".gl-statement")).to_contain_text("Renvoyer un adversaire")
    assert not violations(page, ".gamelib-panel")
    in_menus(page, "Paramètres", "Thème", "JupyterLab Sombre")
    expect(panel).to_have_css("background-color", "rgb(17, 17, 17)")
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)
    assert not violations(page, ".gamelib-panel")


def test_a_whole_match(open_page, lab):
    page = opened(open_page, lab, "trouble/jouer")
    panel = page.locator(".gamelib-panel")
    page.get_by_role("button", name="Joueurs et règles").click()
    page.get_by_label("Prénom").first.fill("Zoé")
    page.get_by_label("Place 2").select_option(label="Ordinateur fort")
    page.get_by_role("button", name="Commencer la partie").click()
    expect(panel).to_contain_text("À Zoé de jouer")
    press_and_wait(panel, panel.locator(MOVES).first)
    expect(panel).to_be_in_viewport(ratio=1)
    finish_match(panel)


def test_the_desk_works_and_no_name_is_saved_with_it(open_page, lab):
    page = opened(open_page, lab, "club/seance")
    page.get_by_role("tab", name="Membres").click()
    page.get_by_label("Prénom et nom").fill("Zoé Martin")
    page.get_by_role("button", name="Ajouter ce membre").click()
    page.get_by_role("tab", name="Qui sait quoi").click()
    expect(page.get_by_role("rowheader", name="Zoé Martin")).to_be_visible()
    page.keyboard.press("ControlOrMeta+s")
    file = lab.club / "carnets/club/seance.ipynb"
    assert eventually(lambda: b"widget-view" in file.read_bytes()) and b"Martin" not in file.read_bytes()
