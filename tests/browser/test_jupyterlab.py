"""A real JupyterLab, started as `gamelib lab` starts it. Nobody presses "Run All"."""

import pytest
from playwright.sync_api import expect

from ..support import FIXTURES, jupyterlab
from .checks import violations
from .playing import MOVES, button, finish_match, press_and_wait

LAPTOP = {"viewport": {"width": 1366, "height": 650}}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("club")


@pytest.fixture(scope="module")
def notebook(folder):
    with jupyterlab(folder) as address:
        yield address


def test_a_lesson_opens_ready_with_its_code_folded_in_both_themes(open_page, notebook):
    page = open_page(notebook("trouble/4-sur-la-piste"), **LAPTOP)
    panel = page.locator(".gamelib-panel", has_text="Renvoie le piquet jaune")
    expect(page.locator(".gamelib-panel")).to_have_count(8)
    expect(page.locator(".jp-CodeCell .cm-editor:visible")).to_have_count(0)
    panel.locator('button[data-act="8"]').focus()
    page.keyboard.press("Enter")
    expect(panel).to_contain_text("Bravo")
    expect(panel).to_be_in_viewport(ratio=1)
    panel.get_by_text("Pourquoi").click()
    panel.get_by_role("link", name="T9").click()
    expect(panel.locator(".gl-statement")).to_contain_text("Renvoyer un adversaire")
    assert not violations(page, ".gamelib-panel")
    page.evaluate("jupyterapp.commands.execute('apputils:change-theme', { theme: 'JupyterLab Dark' })")
    expect(panel).to_have_css("background-color", "rgb(17, 17, 17)")
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)
    assert not violations(page, ".gamelib-panel")


def test_a_press_that_waits_for_the_kernel_counts_once(open_page, notebook):
    page = open_page(notebook("trouble/6-gagner"), **LAPTOP)
    quiz = page.locator(".gamelib-panel", has_text="Quiz")
    button(quiz, "A").click()
    # Both reach the kernel, which has moved on by the second: it would answer the next question.
    button(quiz, "suite").evaluate("next => { next.click(); next.dataset.act = 'A'; next.click(); }")
    expect(quiz).to_contain_text("2 sur 8")
    press_and_wait(quiz, button(quiz, "B"))
    expect(button(quiz, "suite")).to_be_visible()


@pytest.mark.parametrize("game", ["trouble", "crazy-derby"])
def test_a_whole_match(open_page, notebook, game):
    page = open_page(notebook(f"{game}/jouer"), **LAPTOP)
    panel = page.locator(".gamelib-panel")
    page.get_by_label("Prénom").first.fill("Zoé")
    page.get_by_label("Joueur 2").select_option(label="Ordinateur\xa0: fort")
    page.get_by_role("button", name="Commencer la partie").click()
    expect(panel).to_contain_text("À Zoé de jouer")
    press_and_wait(panel, panel.locator(MOVES).first)
    expect(panel).to_be_in_viewport(ratio=1)
    finish_match(panel)


def test_a_whole_training_session(open_page, notebook, folder, tmp_path):
    page = open_page(notebook("club/seance"), **LAPTOP)
    page.get_by_label("Jeu", exact=True).select_option(label="Trouble")
    page.get_by_label("Durée").select_option(label="20 minutes")
    page.get_by_role("button", name="Préparer une nouvelle séance").click()
    expect(page.get_by_text("Trouble, séance n° 2 : 20 minutes")).to_be_visible()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choisir un fichier").click()
    chooser.value.set_files(FIXTURES / "rosters/excel-windows.csv")
    expect(page.get_by_text("Ligne 1 laissée de côté")).to_be_visible()
    page.get_by_role("button", name="Enregistrer cette liste").click()
    expect(page.get_by_text("le club a 5 membres")).to_be_visible()
    for link in ("Le quiz", "Le projecteur"):
        with page.expect_download() as download:
            page.get_by_role("link", name=link).click()
        download.value.save_as(tmp_path / download.value.suggested_filename)
    assert (tmp_path / "quiz.pdf").read_bytes().startswith(b"%PDF")
    wall = open_page((tmp_path / "projecteur.html").as_uri(), offline=True)
    wall.keyboard.press("PageDown")
    expect(wall.locator("section:visible")).to_contain_text("T3")

    for member, paper, answer in [
        ("Zoé Martin", "AB", "Le quiz a 4 questions"),
        ("Zoé Martin", "----", "enregistré"),
    ]:
        page.get_by_role("textbox", name=member).fill(paper)
        page.keyboard.press("Enter")
        expect(page.get_by_text(answer, exact=False).last).to_be_visible()
    expect(page.get_by_role("textbox", name="Lœtitia")).to_be_focused()
    page.get_by_role("textbox", name="Léa Morel").fill("absent")
    page.get_by_role("button", name="Faire le bilan").click()
    expect(page.get_by_role("row", name="Léa Morel")).to_contain_text("absent")
    expect(page.get_by_role("row", name="Zoé Martin")).to_contain_text("0/4")
    page.get_by_role("button", name="Préparer la séance de reprise").click()
    expect(page.get_by_text("La séance n° 3 reprend")).to_be_visible()
    assert (folder / "seances/trouble-3/corrige.pdf").exists()
    page.evaluate("jupyterapp.commands.execute('docmanager:save')")
    kept = (folder / "carnets/club/seance.ipynb").read_text("utf-8")
    assert "widget-view" in kept and "Martin" not in kept


def test_a_simulation_shows_progress_and_stops(open_page, notebook):
    page = open_page(notebook("labo/3-etude"), **LAPTOP)
    page.get_by_label("Expérience").select_option(label="attente du 6")
    page.get_by_role("button", name="Lancer", exact=True).click()
    expect(page.get_by_text("Terminé : moyennes sur 200 parties")).to_be_visible()
    page.get_by_label("Expérience").select_option(label="2 joueurs")
    page.get_by_label("Parties", exact=True).select_option(label="200000")
    page.get_by_role("button", name="Lancer", exact=True).click()
    page.get_by_role("button", name="Arrêter").click()
    expect(page.get_by_text("Arrêté : moyennes")).to_be_visible()
