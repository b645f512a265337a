"""Questions in players' words, model-labelled, each with the anchors of its right answers."""

import json

import pytest
from playwright.sync_api import expect

from ..support import FIXTURES
from .checks import faults
from .playing import PHONE

QUERIES = {
    "manger un pion": "t9",
    "rejouer": "t5",
    "egalite": "t2 d16 d17 egalite",
    "égalité": "t2 d16 d17 egalite",
    "elephant": "d1",
    "elefant": "d1",
    "joker": "d9",
    "T11": "t11",
    "d7": "d7",
    "sortir de l'écurie": "t4",
    "sauter par dessus": "sauter",
    "doubler un pion": "sauter",
    "trois six de suite": "trois-six",
    "deux pions sur la même case": "t10 deux-pions",
    "passer son tour": "t3 passer",
    "nombre exact": "t11",
    "reculer": "rebondir",
    "rebond": "rebondir",
    "qui commence trouble": "t2",
    "qui commence crazy derby": "d3",
    "monter le plateau": "t1",
    "bouger dans l'arrivee": "t12 bouger-dans-arrivee",
    "case départ protégée": "depart-protege",
    "obligé de sortir": "oblige-de-sortir t8",
    "deuxieme place": "t14",
    "capturer": "t9",
    "relancer le dé": "t5",
    "star double": "d9 star-au-decompte",
    "looser": "d10",
    "combien vaut la tortue": "d1",
    "valeur du coq": "d1",
    "combien de cartes en main": "d2",
    "plus de pioche": "d13 pioche-vide",
    "talon vide": "d13 pioche-vide",
    "regarder mon tas": "d7 regarder",
    "compter les points": "d15",
    "100 points": "d17 cent-points",
    "ex aequo": "t2 d16 d17 egalite",
    "défausse": "d8",
    "nouvelle manche": "d16",
    "qui ramasse les cartes": "d6 tout-ramasser",
    "ÉTOILE": "d9",
    "distribuer": "d2",
    "reposer un animal elimine": "d11 reposer",
    # Words of other games, and of the playground.
    "comment monter l'escalier": "t11",
    "mon frere a bouffé mon dada": "t9 pion-mange",
    "obligé de fournir": "suivre",
    "le poulet vaut combien": "d1",
    "c ki ki commence trouble": "t2",
    "exaequo": "t2 d16 d17 egalite",
    # What the sheets do not have.
    "on peut refaire un tour": "second-tour",
    "est-on obligé de manger": "oblige-de-manger",
    "je peux partager mon dé entre deux pions": "partager-le-de",
    "barrage": "barrage",
    "on peut jouer en équipe": "equipes",
    "case XX double trouble": "cases-speciales",
    "oublié de piocher": "oubli-de-pioche",
    "il a fini, on continue ?": "t14 continuer",
    "personne peut finir la course": "d14",
    "on peut doubler ?": "sauter",
    "combien de cases sur le plateau": "taille-du-plateau",
    # A common word beside the real subject; a slip; an unfinished word.
    "je dépasse l'arrivée": "t11",
    "combien de joueurs": "en-bref",
    "coment on gagne a trouble": "t13",
    "adversiare sur mon départ": "manger-en-sortant entry_captures",
    "barra": "barrage",
    "je peux manger un pion sur sa case de depart": "depart-protege",
}
# The results of the last keystroke may not be drawn yet.
FIRST_THREE = """async (query) => {
  const box = document.querySelector("[name=q]");
  box.value = query;
  box.dispatchEvent(new Event("input"));
  await new Promise((resolve) => setTimeout(resolve));
  return [...document.querySelectorAll("#resultats a")].slice(0, 3).map((link) => link.hash.slice(1));
}"""


def test_players_words_find_their_answer_in_the_first_three_and_strangers_find_none(open_page, host):
    page = open_page(host.url + "recherche/?q=combien de joueurs")
    expect(results := page.locator("#resultats")).to_contain_text("2 à 4 joueurs")
    expect(results).to_contain_text("2 à 5 joueurs")
    found = {query: page.evaluate(FIRST_THREE, query) for query in QUERIES}
    assert not {query: got for query, got in found.items() if not set(got) & set(QUERIES[query].split())}
    # A « Non » to a neighbouring question would be read as the answer.
    assert page.evaluate(FIRST_THREE, "faut il un 6 pour sortir")[0] == "t4"
    for query in ("<img src=x>zzzz", "le prix de la cotisation", "roquer aux échecs", "un tour de magie"):
        assert page.evaluate(FIRST_THREE, query) == [], query
        expect(page.locator("#bilan")).to_contain_text("Aucun résultat")


@pytest.mark.parametrize(("game", "first"), [("trouble", "Trouble"), ("crazy-derby", "Crazy Derby")])
def test_any_page_answers_with_its_own_game_first(open_page, host, game, first):
    page = open_page(f"{host.url}{game}/6-gagner/", viewport=PHONE)
    assert not any("search" in path for path in host.asked)
    page.get_by_role("searchbox").press_sequentially("égalité")
    expect(page.locator("#resultats small").first).to_contain_text(first)
    expect(page.locator("#resultats a").first).to_be_in_viewport(ratio=1)


def test_back_returns_to_the_results_and_then_closes_them(open_page, host):
    page, results = open_page(host.url + "trouble/litiges/#barrage", viewport=PHONE), "#resultats a"
    page.get_by_role("searchbox").fill("barrage")
    expect(page.locator(results).first).to_contain_text("aucun piquet ne bloque")
    page.locator(results).first.click()
    expect(page.locator(results).first).to_be_hidden()
    expect(page.locator("#barrage")).to_be_in_viewport()
    page.go_back()
    page.get_by_role("searchbox").fill("joker")
    page.locator(results, has_text="D9").click()
    expect(page.locator("#d9")).to_be_in_viewport()
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("joker")
    expect(page.locator(results).first).to_be_visible()
    page.get_by_role("button", name="Fermer").first.dblclick()
    expect(page.locator(results).first).to_be_hidden()
    assert page.url.endswith("trouble/litiges/#barrage")


def test_the_results_are_accessible(open_page, host):
    page = open_page(host.url)
    page.get_by_role("searchbox").fill("six")
    expect(page.locator("#resultats a").first).to_be_visible()
    assert not faults(page)


def test_nine_questions_in_ten_that_were_written_cold_find_their_answer(open_page, host):
    """Never mend the search on these: they are its measure. Model-written, from the sheets alone."""
    found = []
    for game, questions in json.loads((FIXTURES / "cold-questions.json").read_bytes()).items():
        page = open_page(f"{host.url}{game}/litiges/")
        page.get_by_role("searchbox").fill("gagner")
        expect(page.locator("#resultats a").first).to_be_visible()
        found += [bool({*page.evaluate(FIRST_THREE, text)} & {*right}) for text, right in questions]
    print(f"{sum(found)} of {len(found)}")
    assert sum(found) >= 0.9 * len(found)


@pytest.mark.parametrize(
    ("game", "zone", "answer"),
    [("trouble", "L’Arrivée", "Ce piquet attend"), ("crazy-derby", "La Star", "le droit de dépasser")],
)
def test_a_dispute_is_found_with_no_typing(open_page, host, game, zone, answer):
    page = open_page(f"{host.url}{game}/", viewport=PHONE)
    page.get_by_role("link", name="Un doute").last.click()
    for door in (*page.locator(".gl-zones a").all(), page.get_by_role("link", name="L’arbitre", exact=True)):
        expect(door).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name=zone, exact=True).click()
    expect(page.locator(".gl-zone").get_by_text(answer).locator("visible=true")).to_be_in_viewport()
    assert not faults(page)
    page.go_back()
    page.get_by_role("button", name="Écrire ma question").click()
    expect(page.get_by_role("searchbox")).to_be_focused()
