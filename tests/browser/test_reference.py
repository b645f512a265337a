"""The reference on a phone and on paper, Material's menus, and the shelf."""

import pytest
from playwright.sync_api import expect

from ..support import pdf_pages
from .playing import LAPTOP, PHONE, on_stage, press

GAMES = ["trouble", "crazy-derby"]


@pytest.mark.parametrize("game", GAMES)
def test_pages_are_eight_screens_at_most_and_the_rules_print_on_four(open_page, host, game):
    page = open_page(host.url, viewport=PHONE)
    for name in ("litiges", "points-ouverts", "regles"):
        page.goto(f"{host.url}{game}/{name}/")
        assert page.evaluate("document.documentElement.scrollHeight / innerHeight") <= 8, name
    expect(page.locator(".gl-glance")).to_be_in_viewport(ratio=1)
    expect(page.locator(".gl-glance li > svg")).to_have_count(6)
    printed = pdf_pages(page.pdf(format="A4"))
    assert len(printed) <= 4 and "Fin de la partie" in " ".join(printed)
    assert not [word for word in ("Chercher", "Litiges", "Voir", "@rule") if word in " ".join(printed)]


def test_an_address_opens_its_entry_whose_example_plays(open_page, host):
    page = open_page(host.url + "trouble/regles/#t9", viewport=PHONE, reduced_motion="no-preference")
    entry = page.locator("section:has(#t9)")
    expect(entry.locator(".gl-playing")).to_be_visible()
    for part in ("#t9", ".gl-board"):
        expect(entry.locator(part)).to_be_in_viewport(ratio=1)
    expect(entry.locator(".gl-playing")).to_have_count(0)
    expect(entry.locator(".gl-say")).to_contain_text("rentre dans sa Maison")
    expect(page.locator(".gl-board:visible")).to_have_count(1)
    press(entry, "revoir")
    expect(entry.locator(".gl-playing")).to_be_visible()
    entry.get_by_role("link", name="T10").click()
    expect(page.locator("section:has(#t10) .gl-board")).to_be_in_viewport(ratio=1)


def test_back_and_a_reload_find_the_page_as_it_was_left(open_page, host):
    page = open_page(host.url + "trouble/litiges/", viewport=PHONE)
    (entry := page.locator("section:has(#barrage)")).get_by_text("Voir").first.click()
    entry.get_by_role("link", name="T7").click()
    expect(page.locator("#t7")).to_be_in_viewport()
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(entry.get_by_role("link", name="T7")).to_be_in_viewport(ratio=1)


def test_what_the_sheet_does_not_say_is_marked_without_unfolding(open_page, host):
    page = open_page(host.url + "trouble/litiges/")
    expect(page.locator("section:has(#sauter) .gl-label:visible")).to_have_text("déduit")
    page.goto(host.url + "trouble/regles/")
    expect(page.locator("section:has(#t14) .gl-label:visible")).to_have_text("proposition")
    page.goto(host.url + "crazy-derby/regles/")
    assert "déduit La valeur du coq" in " ".join(pdf_pages(page.pdf(format="A4")))
    page.goto(host.url + "crazy-derby/points-ouverts/")
    expect(page.get_by_role("link", name="oublié de piocher")).to_be_visible()


def test_the_drawer_the_contents_and_the_next_page(open_page, host):
    page = open_page(host.url + "trouble/regles/", viewport=PHONE)
    page.get_by_title("Menu").press("Enter")
    page.locator('.md-nav--primary .md-nav__link[for="__toc"]').click()
    page.locator(".md-nav--primary").get_by_role("link", name="T11").click()
    expect(page.locator("#t11")).to_be_in_viewport()
    expect(page.locator("#__drawer")).not_to_be_checked()
    page.locator(".md-footer").get_by_role("link", name="Suivant").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Un doute à Trouble")
    page.goto(host.url + "trouble/")
    expect(page.get_by_role("link", name="Précédent")).to_have_count(0)
    page.set_viewport_size(LAPTOP)
    page.goto(host.url + "trouble/3-sortir/")
    expect(page.locator(".md-sidebar:visible, .md-footer")).to_have_count(0)


def test_the_device_chooses_light_or_dark_until_the_reader_does(open_page, host):
    page = open_page(host.url, color_scheme="dark")
    expect(body := page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.get_by_title("Passer en clair").click()
    page.goto(host.url + "trouble/3-sortir/")
    expect(body).to_have_css("background-color", "rgb(255, 255, 255)")
    page.get_by_title("Passer en sombre").click()
    expect(body).to_have_attribute("data-md-color-scheme", "slate")


def test_the_shelf_leads_to_a_score_pad_and_takes_a_learner_back(open_page, host):
    page = open_page(host.url, viewport=PHONE)
    expect(page.get_by_role("link", name="Reprendre")).to_have_count(0)
    page.locator(".gl-cards a", has_text="dès 8 ans").locator("svg").click()
    expect(page.get_by_role("article").get_by_role("link", name="Feuille de marque")).to_be_in_viewport()
    page.goto(host.url + "crazy-derby/1-premiere-partie/#etape-2")
    press(on_stage(page), "chameau")
    page.goto(host.url)
    page.get_by_role("link", name="Reprendre Crazy Derby").click()
    expect(on_stage(page)).to_contain_text("2 sur 4")


@pytest.mark.parametrize(("standalone", "told"), [("false", 1), ("true", 0), ("undefined", 0)])
def test_only_safari_in_a_tab_is_told_what_keeps_progress(open_page, host, standalone, told):
    page = open_page(host.url + "trouble/", f"navigator.standalone = {standalone}")
    expect(page.get_by_text("sept jours").locator("visible=true")).to_have_count(told)
