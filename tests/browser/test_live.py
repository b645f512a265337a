"""The real engine in the browser: matches, the referee, the score pad, links, and no network."""

import re
import shutil
from urllib.parse import quote

from playwright.sync_api import expect

from gamelib.site.offline import write_service_worker

from ..support import FIXTURES, Host
from .checks import faults
from .playing import finish_match, load_engine, press, press_and_wait


def saved(page, name):
    return page.evaluate("name => localStorage.getItem(`gamelib:${name}`)", name)


def test_a_match_loads_on_demand_retries_survives_a_reload_and_is_shared(open_page, host):
    page = open_page(host.url + "crazy-derby/jouer/")
    panel = page.locator(".gamelib-panel")
    expect(panel).to_contain_text(re.compile(r"\d+\sMo"))
    assert not any("pyodide" in path for path in host.asked)
    host.missing.add("python_stdlib.zip")
    press(panel, "charger")
    expect(panel.get_by_role("button", name="Réessayer")).to_be_visible()
    host.missing.clear()
    load_engine(page)
    assert not faults(page)
    panel.get_by_label("Prénom").first.fill("<i>Zoé")
    panel.get_by_label("Points à atteindre").fill("30")
    press_and_wait(panel, panel.get_by_role("button", name="Commencer la partie"))
    press_and_wait(panel, panel.locator("button:has(.gl-card)").first)
    assert not faults(page)
    position = panel.get_by_role("img").get_attribute("aria-label")
    page.reload()
    expect(load_engine(page).get_by_role("img")).to_have_attribute("aria-label", position)
    panel.get_by_role("button", name="Partager le lien").click()
    friend = load_engine(open_page(panel.get_by_label("Lien à partager").input_value()))
    expect(friend.get_by_role("img")).to_have_attribute("aria-label", position)
    expect(friend).to_contain_text("<i>Zoé")
    finish_match(friend)


def test_links_and_files_never_cost_the_saved_game(open_page, host, tmp_path):
    page = open_page(url := host.url + "trouble/jouer/")
    panel = load_engine(page)
    panel.get_by_text("Enregistrer ou ouvrir").click()
    panel.get_by_label("Ouvrir un fichier").set_input_files(FIXTURES / "v1/record.txt")
    expect(panel).to_contain_text("À Zoé de jouer")
    mine = saved(page, "trouble/jouer")
    with page.expect_download() as download:
        panel.get_by_role("link", name="Enregistrer cette partie").click()
    assert download.value.path().read_text("utf-8") == mine
    bad = {
        "%E0%A4%A": "abîmé",
        "x" * 200_001: "trop long",
        quote("jeu: <img src=x>"): "ne peut pas être ouvert",
    }
    for link, message in bad.items():
        page.goto(f"{url}#p={link}")
        expect(panel.locator(".gl-status")).to_contain_text(message)
        assert saved(page, "trouble/jouer") == mine
    page.goto(url + (FIXTURES / "v1/link.txt").read_text().strip())
    expect(panel).to_contain_text("À Jaune de jouer")
    page.goto(url + "#p=" + quote("jeu: trouble; rouge: 9; vert: 2; trait: vert"))
    expect(panel).to_contain_text("À Vert de jouer")
    panel.get_by_text("Retrouver une partie récente").click()
    expect(panel.get_by_role("button", name="Rouge et Jaune")).to_be_visible()
    panel.get_by_role("button", name="Zoé et A;B").click()
    expect(panel).to_contain_text("À Zoé de jouer")


def test_a_diagram_opens_in_the_referee_and_the_board_is_tapped(open_page, host):
    page = open_page(host.url + "trouble/regles/#t10")
    page.locator("section:has(#t10)").get_by_role("link", name="Ouvrir dans l’arbitre").click()
    panel = load_engine(page)
    expect(panel).to_contain_text("Case 5 : interdit")
    press_and_wait(panel, panel.locator('svg [data-act="case 8"]').first)
    expect(panel).to_contain_text("Case 5 : permis")
    assert not faults(page)


def test_the_score_pad_survives_a_reload(open_page, host):
    page = open_page(host.url + "crazy-derby/marque/")
    panel = load_engine(page)
    panel.get_by_label("Joueur 1").fill("Zoé")
    panel.get_by_label("Joueur 2").fill("Sam")
    page.keyboard.press("Enter")
    panel.get_by_role("group", name="Sam").get_by_label("Tortue").fill("3")
    page.keyboard.press("Enter")
    expect(panel).to_contain_text("Zoé ouvre la manche 2")
    page.reload()
    expect(load_engine(page).get_by_role("row", name="Total")).to_contain_text("21")
    assert not faults(page)


def note_round(panel, tortoises):
    panel.get_by_role("group", name="Sam").get_by_label("Tortue").fill(str(tortoises))
    press_and_wait(panel, panel.get_by_role("button", name="Noter la manche"))


def test_tabs_follow_each_other_and_what_is_erased_comes_back(open_page, host):
    page = open_page(host.url)
    # What version 1 left on the device: a pad, and one that a link had replaced.
    old = {
        "": "version: 1; nom 1: Zoé; nom 2: Sam",
        ":avant": (FIXTURES / "v1/score-pad.txt").read_text("utf-8"),
    }
    for key, text in old.items():
        page.evaluate(
            "([key, text]) => localStorage.setItem(`gamelib:crazy-derby/marque${key}`, text)", [key, text]
        )
    other = page.context.new_page()
    # This tab can be made deaf, as one that the phone has put to sleep.
    other.add_init_script(
        "addEventListener('storage', (event) => window.deaf && event.stopImmediatePropagation())"
    )
    for tab in (page, other):
        tab.goto(host.url + "crazy-derby/marque/")
    panel, older = load_engine(page), load_engine(other)
    older.get_by_role("group", name="Zoé").get_by_label("Coq").fill("2")
    note_round(panel, 1)
    expect(older.get_by_role("row", name="Total")).to_contain_text("7")
    expect(older.get_by_role("group", name="Zoé").get_by_label("Coq")).to_have_value("")
    expect(older.locator(".gl-status")).to_contain_text("n’a pas été noté")
    other.evaluate("window.deaf = true")
    note_round(panel, 2)
    other.wait_for_function("localStorage.getItem('gamelib:crazy-derby/marque').includes('manche 2')")
    older.get_by_role("button", name="Corriger les prénoms").click()
    expect(older.locator(".gl-status")).to_contain_text("Un autre onglet")
    expect(older.get_by_role("row", name="Total")).to_contain_text("21")

    press(panel, "corriger 2", "supprimer 2")
    expect(panel.get_by_role("button", name="Revenir en arrière")).to_be_in_viewport()
    panel.get_by_text("Nouvelle partie").click()
    press_and_wait(panel, panel.get_by_role("button", name="Effacer toutes les manches"))
    page.reload()
    load_engine(page).get_by_text("Retrouver une feuille récente").click()
    for summary, total in {"2 manches": "21", "lien avait remplacé": "12"}.items():
        panel.get_by_role("button", name=summary).click()
        expect(panel.get_by_role("row", name="Total")).to_contain_text(total)
    assert not faults(page)


def visit_once(open_page, url):
    page = open_page(url, service_workers="allow")
    page.wait_for_function("navigator.serviceWorker.controller")
    return page


def test_everything_works_once_the_server_is_gone(open_page, host):
    page = visit_once(open_page, host.url + "trouble/jouer/")
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    load_engine(page)
    host.stop()
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(host.url + "crazy-derby/6-gagner/")
    press(panel := page.locator(".gamelib-panel").first, "chameau")
    expect(panel).to_contain_text("Bravo")
    page.goto(host.url + "recherche/index.html?q=rejouer")
    page.locator("#resultats a").first.click()
    expect(page.locator("#t5")).to_be_in_viewport()
    page.goto(host.url + "trouble/jouer/")
    panel = load_engine(page)
    press_and_wait(panel, panel.get_by_role("button", name="Commencer la partie"))
    finish_match(panel)


def test_a_new_publication_replaces_the_old(open_page, site, tmp_path):
    copy = shutil.copytree(site, tmp_path / "jeux", ignore=shutil.ignore_patterns("pyodide*"))
    host = Host(copy)
    page = visit_once(open_page, host.url)
    (old,) = page.evaluate("caches.keys()")
    home = copy / "index.html"
    home.write_text(home.read_text("utf-8").replace("Un doute", "Du nouveau"), "utf-8")
    write_service_worker(copy)
    page.reload()
    expect(page.locator("main")).to_contain_text("Du nouveau")
    host.stop()
    (new,) = page.evaluate("caches.keys()")
    assert new != old
