import pytest

from .checks import faults
from .playing import on_stage, press

pytestmark = pytest.mark.thorough

PAGES = [
    *(
        "",
        "recherche/?q=six",
        "credits/",
        "coulisses/",
        "club/",
        "club/ajouter/",
        "dev/formats.html",
        "labo/3-etude/",
        "trouble/inventer/",
    ),
    *("trouble/", "trouble/2-installer/", "trouble/regles/", "trouble/points-ouverts/", "trouble/seance/"),
    *("crazy-derby/litiges/#regarder", "crazy-derby/6-gagner/", "crazy-derby/moteur/", "crazy-derby/jouer/"),
    *("trouble/seance/enfants/", "trouble/seance/projecteur.html#10", "trouble/seance/projecteur.html#12"),
]


@pytest.mark.parametrize("address", PAGES)
def test_each_kind_of_page(open_page, host, address):
    assert not faults(open_page(host.url + address))


@pytest.mark.parametrize(
    ("address", "actions", "sheet"),
    [
        ("trouble/1-premiere-partie/#etape-4", ["hasard", "passe"], ""),
        ("trouble/1-premiere-partie/#etape-5", [], ""),
        ("crazy-derby/petits/#etape-1", [], ""),
        ("trouble/5-arrivee/#etape-1", ["12"], "Pourquoi"),
        ("trouble/5-arrivee/#etape-2", ["25"], ""),
        ("trouble/5-arrivee/#etape-3", [], "Aide"),
        ("trouble/5-arrivee/#etape-6", [], ""),
        ("crazy-derby/1-premiere-partie/#etape-2", ["chameau", "hasard"], ""),
        ("crazy-derby/6-gagner/#etape-3", ["A"], ""),
    ],
)
def test_panels_once_pressed(open_page, host, address, actions, sheet):
    press(panel := on_stage(page := open_page(host.url + address)), *actions)
    if sheet:
        panel.locator("summary", has_text=sheet).click()
    assert not faults(page)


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
