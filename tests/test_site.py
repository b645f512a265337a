"""The built site as files: addresses, links, weight."""

import json
import re

import pytest
from bs4 import BeautifulSoup

from gamelib.site.lessons import Notebook
from gamelib.site.links import broken_links

from .support import FIXTURES, ROOT, compressed, first_visit, games, plain


@pytest.mark.parametrize("game", ["trouble", "crazy-derby"])
def test_every_rule_has_a_whole_entry(site, game):
    sheet = games().game(game).sheet
    entries = (site / game / "regles/index.html").read_text("utf-8").split('<section class="gl-entry">')[1:]
    assert len(entries) == len(sheet.rules)
    for rule, entry in zip(sheet.rules.values(), entries):
        for part in (
            f'id="{rule.id.lower()}"',
            'role="img"',
            "gl-label",
            "Leçon",
            "arbitre/index.html#p=",
            "@rule",
        ):
            assert part in entry, (rule.id, part)
        assert plain(rule.statement) in plain(entry) and plain(rule.section) in plain(entry)


@pytest.mark.parametrize(("game", "points", "played"), [("trouble", 11, 8), ("crazy-derby", 13, 10)])
def test_disputes_are_backed_and_open_points_have_their_figure(site, game, points, played):
    taught = games().game(game)
    shown = [d.example for d in taught.sheet.disputes if d.example.position]
    assert len(shown) >= 20 and all(one.then or one.ranks or "!" in one.moves for one in shown)
    page = (site / game / "points-ouverts/index.html").read_text("utf-8")
    assert 0 < page.count("Ce que ça change") < points and not re.search(r"±|club.toml|\d.%", plain(page))
    outside = page.partition('id="liste.ailleurs"')[2]
    assert ('id="fin-du-tour"' if game == "trouble" else 'id="nombre-de-joueurs"') in outside
    assert page.count('class="gl-board"') == 2 * played


def test_a_rules_code_comes_with_the_numbers_that_it_uses(site):
    entry = plain((site / "crazy-derby/regles/index.html").read_text("utf-8").split("<section")[1])
    assert re.search(r"VALUE = \{ 'chameau' : 3 ,", entry) and "'tortue' : 15" in entry


def test_the_guide_shows_the_files_that_it_includes(site):
    page = BeautifulSoup((site / "dev/engine.html").read_text("utf-8"), "html.parser").get_text()
    files = [*ROOT.glob("docs/dev/*/*.py"), ROOT / "docs/dev/cochon/fr.toml"]
    assert len(files) == 10 and "--8" not in page
    for file in files:
        assert "\n".join(file.read_text("utf-8").splitlines()[2:]) in page, file


def test_released_addresses_still_answer(site):
    for address in (FIXTURES / "v1/addresses.txt").read_text().split():
        assert (site / address).exists(), address


def test_released_anchors_still_answer(site):
    for address in (FIXTURES / "anchors.txt").read_text("utf-8").splitlines():
        page, _, anchors = address.partition(" ")
        found = re.findall(r' id="([^"]+)"', (site / page).read_text("utf-8"))
        assert not set(anchors.split()) - set(found), page


def headings(site, page, level):
    soup = BeautifulSoup((site / page / "index.html").read_text("utf-8"), "html.parser")
    return [plain(heading) for heading in soup.select(f"#contenu {level}")]


def test_the_rules_are_grouped_as_the_sheet_is(site):
    assert headings(site, "trouble/regles", "h2") == [
        *("Dans la boîte", "Mise en place", "Comment jouer ?", "Quitter la maison"),
        *("Comment se déplacer ?", "S'arrêter", "L'arrivée", "Fin de la partie"),
    ]


def test_open_points_lead_with_the_proposals(site):
    assert headings(site, "trouble/points-ouverts", "h3")[:3] == [
        *("Un adversaire sur ton Départ", "Égalité pour commencer", "Continuer après le gagnant")
    ]


def test_the_offline_copy_is_what_a_reader_uses(site):
    kept = json.loads(re.match(r"const SITE = (.*);", (site / "sw.js").read_text("utf-8"))[1])["files"]
    assert {"trouble/regles/index.html", "crazy-derby/marque/index.html", "assets/search-index.js"} < {*kept}
    assert not [name for name in kept if re.search("seance|pyodide|^dev/", name)]


def test_nothing_needs_more_than_safari_15_or_a_type_that_nginx_lacks(site):
    too_recent = r"\(\?<[=!]|\.at\(|\.findLast|structuredClone|Object\.hasOwn\(|color-mix|content-visibility"
    files = [path for path in site.glob("assets/**/*") if path.suffix in (".js", ".css", ".html")]
    assert files and not [path.name for path in files if re.search(too_recent, path.read_text("utf-8"))]
    assert not [*site.rglob("*.mjs")]


def test_links_resolve_and_a_broken_one_is_found(site, tmp_path):
    assert not list(broken_links(site))
    (tmp_path / "a.html").write_text('<p id="x"><a href="#x"></a><a href="#y"></a> ["<a href=\\"b.html\\">"]')
    assert [re.search(r"lien (\S+)", fault)[1] for fault in broken_links(tmp_path)] == ["#y", "b.html"]


def test_a_first_visit_is_light_and_asks_no_other_host(site):
    for page in site.rglob("*.html"):
        assert first_visit(page, site) <= 150_000, page
    assert compressed(site / "assets/search-index.js") <= 60_000


def test_without_the_engine_pages_point_to_the_notebook():
    page = Notebook.run("trouble/jouer.ipynb", ROOT / "notebooks/trouble/jouer.ipynb").page(
        "", has_engine=False
    )
    assert "(trouble/jouer.ipynb)" in page and "data-live" not in page
