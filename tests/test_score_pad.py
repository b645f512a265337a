"""The score pad, counted by tapping cards."""

import pytest

from gamelib.panels.play.live import open_panels

from .support import FIXTURES, games, plain, pressed

pytestmark = pytest.mark.usefixtures("home")
NAMES = ("noms", {"nom0": "Zoé", "nom1": "Sam", "nom2": "<i>"})


@pytest.fixture
def pad():
    return open_panels(games().game("crazy-derby").presenter)["marque"]


def taps(number, *piles):
    return [f"plus {number} {seat} {card}" for seat, pile in enumerate(piles) for card in pile.split()]


def noted(number, *piles):
    return [*taps(number, *piles), f"manche {number}"]


def seen(pad, *presses, model=None):
    return plain(pad.view(pressed(pad, *presses, model=model)))


def test_it_adds_up_and_names_the_opener(pad):
    model = pressed(pad, NAMES, *noted(1, "chien chien tortue", "chameau " * 3, "coq " * 4))
    said = seen(pad, model=model)
    assert "Total Zoé 15 0 15 Sam 9 0 9 <i> 24 0 24" in said and "Sam ouvre la manche 2" in said
    assert "dernière carte" not in said and "<i>" not in pad.view(model)
    again = ["corriger 1", "moins 1 0 tortue", *noted(1, "éléphant"), "corriger 1", "plus 1 1 coq", "garder"]
    assert "Zoé 13 0 13 Sam 9 0 9" in seen(pad, *again, model=model)


@pytest.mark.parametrize(("by_total", "opener"), [("true", "Zoé"), ("false", "Sam")])
def test_it_tells_a_rounds_points_from_the_totals(home, by_total, opener):
    decision = f"[decisions.crazy-derby.opener_by_total]\nchoix = {by_total}\ndate = 2027-01-31"
    (home / "club.toml").write_text(decision)
    pad = open_panels(games().game("crazy-derby").presenter)["marque"]
    text = "nom 1: Zoé; nom 2: Sam; manche 1: 1 0 0 0 0 / 0 0 0 0 3; manche 2: 0 2 0 0 0 / 0 0 1 0 0"
    said = seen(pad, model=pad.load(text))
    assert "Zoé 3 8 0 11 Sam 21 5 0 26" in said and f"{opener} ouvre la manche 3" in said


def test_it_deletes_the_round_that_was_asked_for(pad):
    rounds = [*noted(1, "chameau"), *noted(2, "", "tortue")]
    assert "Zoé 0 0 0 Sam 7 0 7" in seen(pad, NAMES, *rounds, "supprimer 1")


def test_it_asks_for_the_last_card_only_on_a_tie(pad):
    model = pressed(pad, NAMES, *noted(1, "chien " * 3, "coq " * 5, "chameau " * 4))
    assert "Qui a posé la dernière carte" in seen(pad, model=model)
    assert "Zoé ouvre la manche 2" in seen(pad, "dernier 2", model=model)
    model = pressed(pad, "dernier 0", model=model)
    assert "<i> ouvre la manche 2" in seen(pad, model=model)
    assert pad.load(pad.dump(model)) == model


def test_it_refuses_more_than_the_deck_and_keeps_the_count(pad):
    model = pressed(pad, NAMES, *taps(1, "chameau " * 5, "chameau " * 4))
    assert "9 chameaux en tout, mais le paquet n'en a que 8" in plain(model.message)
    assert "Zoé 15 0 Sam 9 0" in seen(pad, model=model)


def test_a_second_tap_notes_no_empty_round(pad):
    model = pressed(pad, NAMES, *noted(1, "coq"), "manche 1", "plus 1 0 coq", "manche 2")
    assert len(model.rounds) == 1 and not model.draft and "Aucune carte" in model.message


def test_a_count_under_way_outlasts_a_reload_new_names_and_a_correction(pad):
    model = pressed(pad, NAMES, *noted(1, "coq"), *taps(2, "", "tortue tortue"), "corriger 1", "plus 1 0 coq")
    renamed = ("noms", {"nom0": "Zoé", "nom1": "Samuel", "nom2": "Lou"})
    model = pressed(pad, "manche 1", "corriger noms", renamed, model=pad.load(pad.dump(model)))
    assert "Zoé 12 0 12 Samuel 0 14 0" in seen(pad, model=model)


def test_only_a_count_under_way_needs_version_2(pad):
    text = (FIXTURES / "v2/score-pad.txt").read_text("utf-8").strip()
    model = pad.load(text)
    assert pad.dump(model) == text and "Zoé 15 12 15 Sam 12 0 12" in seen(pad, "manche 1", model=model)
    assert "la pile de Sam" in seen(pad, model=model)
    assert pad.dump(pressed(pad, "manche 1", "manche 2", model=model)).startswith("version: 1;")


def test_it_ends_the_game_and_shares_a_tie(pad):
    said = seen(pad, NAMES, *noted(1, "tortue " * 8, "tortue " * 8), *noted(2, "tortue " * 8, "tortue " * 8))
    assert "Zoé 56 56 112 Sam 56 56 112" in said and "Victoire de Zoé et Sam" in said
    assert "Noter la manche" not in said
