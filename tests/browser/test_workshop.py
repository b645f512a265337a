"""A whole club, through the workshop alone: from an empty folder to a published game, and mended."""

import os
import shutil
import zipfile

import pytest
from playwright.sync_api import expect

from ..support import FIXTURES, Lab
from ..test_rich import photo
from .checks import faults, violations
from .playing import LAPTOP, PHONE, press

pytestmark = pytest.mark.thorough


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Lab(tmp_path_factory.mktemp("club")) as started:
        yield started


@pytest.fixture
def lab(server):
    """With its club as it was when the server started."""
    before = set(server.club.rglob("*"))
    yield server
    for path in sorted(set(server.club.rglob("*")) - before, reverse=True):
        path.rmdir() if path.is_dir() else path.unlink()


def test_a_pdf_in_two_columns_becomes_a_published_course_and_a_session(open_page, lab, tmp_path):
    # Past what one message to the kernel may hold.
    (heavy := tmp_path / "table.jpg").write_bytes(photo() + os.urandom(11_000_000))
    page = open_page(lab.page("club/atelier"), viewport={"width": 1366, "height": 650})

    def button(name):
        return page.get_by_role("button", name=name).first

    def choose(name, file):
        with page.expect_file_chooser() as chooser:
            button(name).click()
        chooser.value.set_files(file)

    def answer(question, name="Enregistrer et continuer"):
        expect(page.get_by_role("heading", name=question)).to_be_visible()
        button(name).click()

    choose("choisir un fichier", FIXTURES / "drafts/marche-en-colonnes.pdf")
    expect(page.locator(".gl-preview")).to_contain_text("Le voleur")
    button("Créer ce jeu").dblclick()
    expect(page.get_by_alt_text("Page 1 de la fiche")).to_be_visible()
    button("Retoucher").click()
    page.get_by_role("textbox", name="Texte").click()
    page.keyboard.press("Control+End")
    button("Gras").click()
    page.keyboard.type(" Léa commence.")
    button("Tableau").click()
    page.keyboard.type("Poivre")
    page.keyboard.press("Tab")
    page.keyboard.type("Sel")
    expect(page.locator(".gl-preview:visible th")).to_have_text(["Poivre", "Sel"])
    expect(page.locator(".gl-preview:visible strong")).to_contain_text("Léa commence.")
    button("Enregistrer").click()
    answer("celles de la fiche", "continuer")
    for question in ("Pour qui", "histoire", "Quelles règles", "à son tour"):
        answer(question)
    answer("se trompent", "Étape suivante")
    answer("nombres")
    expect(page.get_by_role("heading", name="photos")).to_be_visible()
    choose("Choisir une image", FIXTURES / "drafts/00-clean.txt")
    expect(page.get_by_text("Image refusée")).to_be_in_viewport()
    choose("Choisir une image", heavy)
    expect(button("Retirer l’image")).to_be_visible()
    page.reload()
    answer("photos")
    for y in (40, 220):
        page.locator(".gl-spots img").click(position={"x": 60, "y": y})
    page.get_by_label("La consigne").fill("Touche le rouge.")
    expect(page.locator(".gl-preview:visible")).to_contain_text("Endroit B")
    assert not violations(page)
    button("Ajouter cet exercice").click()
    expect(page.get_by_text("C’est ajouté")).to_be_visible()
    button("Étape suivante").click()
    button("séance de 30 minutes").click()
    expect(page.get_by_role("link", name="Ouvrir la séance")).to_be_visible()
    button("Construire le site").click()
    expect(page.get_by_text("Le site est construit")).to_be_visible(timeout=240_000)
    for tab in ("Club", "Publier"):
        page.get_by_role("tab", name=tab).click()
    with page.expect_download() as download:
        button("zip").click()
    game = "le-marche-aux-epices/"
    assert f"{game}seance/enfants/projecteur.html" in zipfile.ZipFile(download.value.path()).namelist()

    site = page.get_by_role("link", name="Voir le site").get_attribute("href")
    phone = open_page(site + game, viewport=PHONE, has_touch=True)
    phone.get_by_role("link", name="Un tour de jeu").tap()
    panel = phone.locator(".gamelib-panel:visible")
    press(panel, "@suite")
    for step in ("lance le dé", "achète", "vend", "complète"):
        panel.get_by_role("button", name=step).press("Enter")
        phone.wait_for_timeout(500)  # Any sooner, the next press counts as a double one.
    expect(panel).to_contain_text("Bravo")
    assert faults(phone) == []
    spot = phone.locator(".gl-step", has_text="Touche le rouge.").first.get_attribute("id")
    phone.goto(f"{site}{game}cours/#{spot}")
    wrong = max(panel.locator(".gl-area").all(), key=lambda area: area.bounding_box()["y"])
    panel.get_by_role("button", name=f"Endroit {wrong.get_attribute('data-act')}").press("Enter")
    expect(panel).to_contain_text("Pas tout à fait")
    min(panel.locator(".gl-area").all(), key=lambda area: area.bounding_box()["y"]).tap()
    expect(panel).to_contain_text("Bravo")
    phone.goto(f"{site}{game}regles/")
    assert faults(phone) == []


def test_a_club_with_a_broken_sheet_opens_is_mended_saved_and_restored(open_page, lab, tmp_path):
    club = shutil.copytree(FIXTURES / "releases/3d2dbfd", lab.club, dirs_exist_ok=True)
    sheet = club / "jeux/la_peche_aux_harengs/fr.toml"
    sheet.write_text((sound := sheet.read_text("utf-8")).replace("[regles.R3]", "[regles.R3"), "utf-8")
    page = open_page(lab.printed, viewport=LAPTOP)
    expect(
        page.get_by_role("link", name="Reprendre").or_(page.get_by_text("Revoir le cours"))
    ).to_be_visible()
    page.get_by_role("button", name="Corriger dans l’atelier").click()
    page.get_by_label("Le texte du fichier").fill(sound)
    page.get_by_role("button", name="Enregistrer", exact=True).click()
    expect(page.get_by_label("Modifier")).to_be_visible()
    page.get_by_role("link", name="Sauvegarde").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Télécharger une sauvegarde").click()
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    assert not violations(page)
    shutil.rmtree(club / "jeux")
    for file, answer in {
        club / "club.toml": "pas un zip",
        saved: "Remplacer le club de ce dossier",
    }.items():
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Restaurer une sauvegarde").click()
        chooser.value.set_files(file)
        expect(page.get_by_text(answer)).to_be_visible()
    page.get_by_role("button", name="Oui, restaurer").dblclick()
    expect(page.get_by_text("C’est restauré")).to_be_visible()
    page.get_by_role("link", name="Accueil", exact=True).click()
    expect(page.get_by_role("heading", name="La pêche aux harengs")).to_be_visible()
    assert len([*club.glob("prive/sauvegardes/*")]) == 1
