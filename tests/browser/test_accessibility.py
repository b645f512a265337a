import pytest

from .checks import faults
from .playing import press

PAGES = [
    *("", "recherche/?q=six", "credits/", "club/", "club/ajouter/", "dev/formats.html", "labo/3-etude/"),
    *("trouble/", "trouble/2-installer/", "trouble/regles/", "trouble/points-ouverts/", "trouble/seance/"),
    *("crazy-derby/litiges/", "crazy-derby/6-gagner/", "crazy-derby/moteur/", "crazy-derby/jouer/"),
    "trouble/seance/projecteur.html#3",
]


@pytest.mark.parametrize("address", PAGES)
def test_each_kind_of_page(open_page, host, address):
    assert not faults(open_page(host.url + address))


def test_panels_once_pressed(open_page, host):
    page = open_page(host.url + "trouble/5-arrivee/", reduced_motion="reduce")
    for panel, action in zip(page.locator(".gamelib-panel").all(), ["12", "25", "A", "passe"]):
        press(panel, action)
    assert not faults(page)


@pytest.mark.parametrize(("setting", "moves"), [("reduce", False), ("no-preference", True)])
def test_motion_follows_the_readers_setting(open_page, host, setting, moves):
    page = open_page(host.url + "trouble/regles/", reduced_motion=setting)
    animation = page.locator(".gl-new").first.evaluate("one => getComputedStyle(one).animationName")
    assert (animation != "none") == moves


def test_the_checks_can_fail(open_page, host):
    page = open_page(host.url)
    page.locator("h1").evaluate(
        """h1 => h1.outerHTML += '<button style="width:400px;height:9px"></button>'"""
    )
    assert {"scrolls sideways", "button-name"} <= {f if isinstance(f, str) else f[0] for f in faults(page)}


def test_a_target_that_owes_its_size_to_its_text_is_a_fault(open_page, host):
    page = open_page(host.url)
    page.locator("h1").evaluate("""h1 => h1.outerHTML += '<button style="font-size:60px">Oui</button>'""")
    assert [fault for fault in faults(page) if "Oui" in fault]
