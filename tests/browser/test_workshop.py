"""From an empty folder to a published game, with the workshop alone."""

import os
import zipfile

from playwright.sync_api import expect

from ..support import Lab
from ..test_drafting import PASTED
from ..test_rich import photo
from .checks import faults
from .playing import PHONE, press


def test_a_pasted_sheet_and_a_photo_are_published_with_a_course(open_page, tmp_path):
    (club := tmp_path / "club").mkdir()
    # Past what one message to the kernel may hold.
    (heavy := tmp_path / "boîte.jpg").write_bytes(photo() + os.urandom(11_000_000))
    with Lab(club) as lab:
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
        phone.get_by_role("link", name="Commencer le cours").click()
        phone.wait_for_function("document.querySelector('.gl-page img')?.naturalHeight === 1000")
        press(panel := phone.locator(".gamelib-panel"), "suite", "suite")
        phone.reload()
        expect(panel).to_contain_text("Mélangez les cartes")
        assert faults(phone) == []
        phone.goto(site + "la-peche-aux-harengs/regles/")
        assert faults(phone) == []
