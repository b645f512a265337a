"""A whole club, through the workshop alone: from an empty folder to a published game, and mended."""

import os
import shutil
import zipfile

import pytest
from playwright.sync_api import expect

from ..support import FIXTURES, Lab
from ..test_drafting import PASTED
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


def test_a_pasted_sheet_and_a_photo_are_published_with_a_course(open_page, lab, tmp_path):
    # Past what one message to the kernel may hold.
    (heavy := tmp_path / "boîte.jpg").write_bytes(photo() + os.urandom(11_000_000))
    page = open_page(lab.page("club/atelier"), viewport={"width": 1366, "height": 650})
    page.get_by_label("Collez ici").fill(PASTED)
    expect(page.locator(".gl-preview")).to_contain_text("Les filets")
    page.get_by_role("button", name="Créer ce jeu").dblclick()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choisir une image").click()
    chooser.value.set_files(heavy)
    expect(page.locator(".gl-preview:visible img")).to_be_visible()
    page.reload()
    page.get_by_role("button", name="Enregistrer", exact=True).click()
    expect(page.get_by_text("C’est enregistré")).to_be_visible()
    page.get_by_role("tab", name="Publier").click()
    page.get_by_role("button", name="Construire le site").click()
    expect(page.get_by_text("passages à ranger, publiés")).to_be_visible(timeout=240_000)
    with page.expect_download() as download:
        page.get_by_role("button", name="zip").click()
    assert (
        "la-peche-aux-harengs/seance/enfants/projecteur.html"
        in zipfile.ZipFile(download.value.path()).namelist()
    )

    site = page.get_by_role("link", name="Voir le site").get_attribute("href")
    phone = open_page(site + "la-peche-aux-harengs/", viewport=PHONE, has_touch=True)
    phone.get_by_role("link", name="Le cours Commencer").click()
    phone.wait_for_function("document.querySelector('.gl-page img')?.naturalHeight === 1000")
    press(panel := phone.locator(".gamelib-panel:visible"), "suite", "suite")
    phone.reload()
    expect(panel).to_contain_text("Mélangez les cartes")
    assert faults(phone) == []
    phone.goto(site + "la-peche-aux-harengs/regles/")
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
        page.get_by_role("button", name="Sauvegarder le club").click()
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
