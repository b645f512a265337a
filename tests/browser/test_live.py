"""The real engine in the browser: matches, the referee, the score pad, links, and no network."""

import gzip
import re
import shutil
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from gamelib.site.offline import write_service_worker

from ..support import FIXTURES, Host
from ..test_rich import photo
from .checks import faults
from .playing import (
    PHONE,
    button,
    centre,
    finish_match,
    load_engine,
    press,
    press_and_wait,
    set_up_match,
    until_compiled,
)


def saved(page, name):
    return page.evaluate("name => localStorage.getItem(`gamelib:${name}`)", name)


def from_the_menu(panel, *labels):
    for label in ("Menu", *labels):
        panel.get_by_text(label).first.click()


@pytest.mark.thorough
def test_the_board_shows_at_once_and_only_a_real_download_is_asked_for(open_page, host, site):
    page = open_page(host.url + "trouble/arbitre/", viewport=PHONE)
    expect((panel := page.locator(".gamelib-panel")).get_by_role("img")).to_be_in_viewport(ratio=1)
    size = sum(path.stat().st_size for path in site.glob("assets/pyodide*/*")) / 1e6
    expect(panel).to_contain_text(f"{size:.1f} Mo".replace(".", ","))
    assert not any("pyodide" in path for path in host.asked)
    host.missing.add("python_stdlib.zip.bin")
    press(panel, "case 8")  # It starts the download, and waits for the engine.
    expect(panel.locator(".gl-view")).to_have_css("pointer-events", "none")
    expect(panel).to_contain_text("Vérifie la connexion")
    host.missing.clear()
    press(panel, "charger")
    expect(panel.get_by_role("img")).to_have_attribute("aria-label", re.compile(r"\b8\b"))
    until_compiled(page)
    host.asked.clear()
    # Held back, the worker leaves time to see what the page shows without it.
    held = []
    page.route("**/worker.js", lambda route: held.append(route))
    page.reload(wait_until="domcontentloaded")
    expect(panel.get_by_role("img")).to_have_attribute("aria-label", re.compile(r"\b8\b"))
    page.unroute("**/worker.js")
    page.goto(host.url + "crazy-derby/marque/")
    expect(panel.locator(".gl-view:not([aria-busy])")).to_be_visible()
    assert not [path for path in host.asked if "pyodide" in path or path.endswith(".zip")]


@pytest.mark.thorough
def test_a_browser_that_cannot_run_the_engine_says_so(open_page, host):
    page = open_page(host.url + "trouble/jouer/", "delete window.DecompressionStream")
    expect(page.locator(".gl-waking")).to_contain_text("Ce navigateur ne peut pas")
    expect(page.get_by_role("button", name="Jouer", exact=True)).to_be_hidden()
    page = open_page(host.url)
    page.route("**/pyodide.asm.wasm.bin", lambda route: route.fulfill(body=gzip.compress(b"too recent")))
    page.goto(host.url + "trouble/jouer/")
    press(page, "jouer")
    expect(page.locator(".gl-waking")).to_contain_text("n’a pas pu le faire tourner")


@pytest.mark.thorough
def test_a_match_survives_a_reload_and_is_shared(open_page, host):
    page = open_page(host.url + "crazy-derby/jouer/")
    set_up_match(panel := load_engine(page))
    page.get_by_label("Prénom").first.fill("<i>Zoé")
    assert not faults(page)
    panel.get_by_label("Points à atteindre").fill("35")
    press_and_wait(panel, panel.get_by_role("button", name="Commencer la partie"))
    press_and_wait(panel, panel.locator("button.gl-target").first)
    expect(panel.locator("button.gl-target").first).to_be_visible()  # The reply follows by itself.
    assert not faults(page)
    position = panel.get_by_role("img").get_attribute("aria-label")
    page.reload()
    expect(load_engine(page).get_by_role("img")).to_have_attribute("aria-label", position)
    from_the_menu(panel, "Partager le lien")
    expect(panel.locator(".gl-notice")).to_be_in_viewport()
    friend = load_engine(open_page(panel.get_by_label("Lien à partager").input_value()))
    expect(friend.get_by_role("img")).to_have_attribute("aria-label", position)
    expect(friend).to_contain_text("<i>Zoé")
    finish_match(friend)
    press(friend.locator(".gl-controls"), "nouvelle")
    expect(friend.get_by_label("Prénom").first).to_have_value("<i>Zoé")
    expect(friend.get_by_label("Points à atteindre")).to_have_value("35")


@pytest.mark.thorough
def test_links_and_files_never_cost_the_saved_game(open_page, host, tmp_path):
    page = open_page(url := host.url + "trouble/jouer/")
    panel = load_engine(page)
    from_the_menu(panel, "Enregistrer ou ouvrir")
    panel.get_by_label("Ouvrir un fichier").set_input_files(FIXTURES / "v1/record.txt")
    expect(panel).to_contain_text("À Zoé de jouer")
    mine = saved(page, "trouble/jouer")
    from_the_menu(panel)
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
        expect(panel.locator(".gl-notice")).to_contain_text(message)
        assert saved(page, "trouble/jouer") == mine
    page.goto(url + (FIXTURES / "v1/link.txt").read_text().strip())
    expect(panel).to_contain_text("À Jaune de jouer")
    page.goto(url + "#p=" + quote("jeu: trouble; rouge: 9; vert: 2; trait: vert"))
    expect(panel).to_contain_text("À Vert de jouer")
    from_the_menu(panel, "Retrouver une partie récente")
    expect(panel.get_by_role("button", name="Rouge et Jaune")).to_be_visible()
    panel.get_by_role("button", name="Zoé et A;B").click()
    expect(panel).to_contain_text("À Zoé de jouer")


def test_a_diagram_opens_in_the_referee_and_the_board_is_tapped(open_page, host):
    page = open_page(host.url + "trouble/regles/#t10")
    page.locator("section:has(#t10)").get_by_role("link", name="Ouvrir dans l’arbitre").click()
    panel = load_engine(page)
    expect(panel).to_contain_text("Non pour ton piquet en 5")
    press_and_wait(panel, button(panel, "case 8"))
    expect(panel).to_contain_text("Case 5 : permis")
    assert not faults(page)
    panel.get_by_role("button", name="Partager").click()
    assert "juger" in panel.get_by_label("Lien à partager").input_value()
    page.goto(host.url + "trouble/arbitre/#p=" + quote("rouge: 8; bleu: 11; dé: 3"))
    expect(panel.locator(".gl-say")).to_contain_text("Oui : ton piquet en 8 renvoie Bleu dans sa Maison.")
    expect(panel.locator(".gl-notice")).to_be_visible()
    expect(panel.locator(".gl-notice")).to_be_hidden()


@pytest.mark.thorough
def test_the_score_pad_counts_quick_taps_and_survives_a_reload(open_page, host):
    page = open_page(host.url + "crazy-derby/marque/", viewport=PHONE, has_touch=True)
    panel = load_engine(page)
    for seat, name in enumerate(["Zoé", "Sam", "Jean-Baptiste", "Marie-Antoinette", "Lou"]):
        panel.get_by_role("textbox").nth(seat).fill(name)
    page.keyboard.press("Enter")
    press_and_wait(panel, panel.get_by_role("button", name="Joueur suivant"))
    where = centre(button(panel, "plus 1 1 tortue"))
    for count in ("1 tortue", "2 tortues", "3 tortues"):
        page.touchscreen.tap(*where)
        expect(panel).to_contain_text(count)
    page.reload()
    load_engine(page).get_by_role("button", name="Noter la manche").dblclick()
    press_and_wait(panel, panel.get_by_role("button", name="bien 0"))
    page.set_viewport_size({"width": 360, "height": 560})
    panel.evaluate("panel => panel.scrollIntoView({ block: 'nearest' })")
    expect(total(panel, "Sam")).to_have_text("21")
    expect(panel).to_contain_text("à égalité pour ouvrir")
    expect(total(panel, "Lou")).to_be_in_viewport(ratio=1)
    assert not faults(page)


def total(panel, name):
    seat = {"Sam": 1, "Lou": 4}[name]
    return panel.locator(".gl-page").get_by_role("row", name="Total").get_by_role("cell").nth(seat)


def note_round(panel, tortoises):
    press_and_wait(panel, panel.get_by_role("button", name="Sam", exact=True))
    for _ in range(tortoises):
        press_and_wait(panel, panel.get_by_role("button", name=re.compile(r"\d tortue")))
    press_and_wait(panel, panel.get_by_role("button", name="Noter la manche"))
    if panel.get_by_role("button", name="bien 0").count():
        press_and_wait(panel, panel.get_by_role("button", name="bien 0"))


@pytest.mark.thorough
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
    older = load_engine(other)
    from_the_menu(older, "Corriger les prénoms")
    older.get_by_label("Le plus jeune").fill("Zoéline")
    page.bring_to_front()  # The tab behind draws once a second, which slows each click.
    panel = load_engine(page)
    press_and_wait(panel, button(panel, "plus 1 0 coq"))
    expect(older.locator(".gl-notice")).to_contain_text("n’a pas été noté")
    note_round(panel, 1)
    expect(total(older, "Sam")).to_have_text("7")
    other.evaluate("window.deaf = true")
    note_round(panel, 2)
    other.wait_for_function("localStorage.getItem('gamelib:crazy-derby/marque').includes('manche 2')")
    from_the_menu(older, "Corriger les prénoms")
    expect(older.locator(".gl-notice")).to_contain_text("Un autre onglet")
    expect(total(older, "Sam")).to_have_text("21")

    for label in ("Corriger", "Corriger la manche 2", "Annuler", "Supprimer cette manche"):
        panel.get_by_text(label).first.click()
    expect(panel.get_by_role("button", name="Y revenir")).to_be_in_viewport()
    from_the_menu(panel)
    press_and_wait(panel, panel.get_by_role("button", name="Nouvelle partie"))
    page.reload()
    from_the_menu(load_engine(page), "Retrouver une feuille récente", "2 manches")
    expect(total(panel, "Sam")).to_have_text("21")
    from_the_menu(panel, "lien avait remplacé")
    expect(total(panel, "Sam")).to_have_text("12")
    from_the_menu(panel)
    assert not faults(page)


PUBLICATIONS = "caches.keys().then((names) => names.filter((name) => !name.endsWith('seen')))"


def visit_once(open_page, url):
    page = open_page(url, service_workers="allow")
    page.wait_for_function("navigator.serviceWorker.controller")
    return page


@pytest.mark.thorough
def test_everything_works_once_the_server_is_gone(open_page, host):
    page = visit_once(open_page, host.url + "trouble/")
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    page.get_by_role("button", name="Garder pour jouer sans réseau").click()
    expect(page.get_by_text("ce jeu marche sans réseau")).to_be_visible()
    page.goto(host.url + "trouble/seance/enfants/projecteur.html")
    host.stop()
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(host.url + "trouble/seance/")
    expect(page.locator("h1")).to_have_text("Cette page demande le réseau")
    page.goto(host.url + "trouble/regles#t9")
    expect(page.locator("section:has(#t9) .gl-board")).to_be_in_viewport()
    page.goto(host.url + "trouble/seance/enfants/projecteur.html")
    expect(page.locator("body")).to_contain_text("Trouble")
    page.goto(host.url + "crazy-derby/6-gagner/")
    press(panel := page.locator(".gamelib-panel:visible"), "@suite", "chameau")
    expect(panel).to_contain_text("Bravo")
    page.goto(host.url + "recherche/index.html?q=rejouer")
    page.locator("#resultats a").first.click()
    expect(page.locator("#t5")).to_be_in_viewport()
    page.goto(host.url + "trouble/jouer/")
    panel = load_engine(page)
    press_and_wait(panel, button(panel, "jouer"))
    finish_match(panel)


@pytest.mark.thorough
def test_a_new_publication_replaces_the_old(open_page, site, tmp_path):
    copy = shutil.copytree(site, tmp_path / "jeux", ignore=shutil.ignore_patterns("pyodide*"))
    host = Host(copy)
    page = visit_once(open_page, host.url)
    (old,) = page.evaluate(PUBLICATIONS)
    home = copy / "index.html"
    home.write_text(home.read_text("utf-8").replace("Un doute", "Du nouveau"), "utf-8")
    write_service_worker(copy)
    page.reload()
    expect(page.locator("main")).to_contain_text("Du nouveau")
    host.stop()
    (new,) = page.evaluate(PUBLICATIONS)
    assert new != old


@pytest.mark.thorough
def test_a_page_outside_the_copy_is_current_online_and_its_last_copy_outlasts_a_publication(
    open_page, site, tmp_path
):
    copy = shutil.copytree(site, tmp_path / "jeux", ignore=shutil.ignore_patterns("pyodide*"))
    (photos := copy / "assets/images-du-club").mkdir()
    for name in ("accueil", "page", "jamais"):
        (photos / f"{name}.jpg").write_bytes(photo((30, 20)))
    (home := copy / "index.html").write_text(
        home.read_text("utf-8").replace("<h1", '<img id="vue" src="assets/images-du-club/accueil.jpg"><h1'),
        "utf-8",
    )
    write_service_worker(copy)
    host = Host(copy)
    page = visit_once(open_page, host.url)
    (copy / "nous").mkdir()
    own, projector, old = "nous/index.html", "trouble/seance/enfants/projecteur.html", "ancienne.html"
    for words in ("Lundi", "Mardi"):
        for name in (own, projector, old):
            (copy / name).write_text(f'{words}<img src="{host.url}assets/images-du-club/page.jpg">')
            page.goto(host.url + name)
            expect(page.locator("body")).to_have_text(words)
    (copy / old).unlink()
    assert page.goto(host.url + old).status == 404
    # As the first releases kept a projector.
    page.evaluate(f"""{PUBLICATIONS}.then(([name]) => caches.open(name))
        .then((cache) => cache.put("ce-soir.html", new Response("Ce soir")))""")
    home.write_text(home.read_text("utf-8").replace("Un doute", "Du nouveau"), "utf-8")
    write_service_worker(copy)
    page.goto(host.url)
    expect(page.locator("main")).to_contain_text("Du nouveau")
    host.stop()
    assert not [asked for asked in host.asked if "jamais" in asked]
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    page.wait_for_function("vue.naturalWidth")
    for name, words in {
        "ce-soir.html": "Ce soir",
        old: "demande le réseau",
        projector: "Mardi",
        "nous": "Mardi",
    }.items():
        page.goto(host.url + name)
        expect(page.locator("body")).to_contain_text(words)
    page.wait_for_function("document.images[0].naturalWidth")
