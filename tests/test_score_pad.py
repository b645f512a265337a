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
    return [*taps(number, *piles), f"manche {number} sûr"]


def seen(pad, *presses, model=None):
    return plain(pad.view(pressed(pad, *presses, model=model)))


def test_it_adds_up_and_names_the_opener(pad):
    model = pressed(pad, NAMES, *noted(1, "chien chien tortue", "chameau " * 3, "coq " * 4))
    said = seen(pad, model=model)
    assert (
        "Zoé Sam <i> Manche 1 15 9 24 Manche 2 0 0 0 Total 15 9 24" in said
        and "Sam ouvre la manche 2" in said
    )
    assert "dernière carte" not in said and "<i>" not in pad.view(model)
    again = ["corriger 1", "moins 1 0 tortue", *noted(1, "éléphant"), "corriger 1", "plus 1 1 coq", "garder"]
    assert "Total 13 9 24" in seen(pad, *again, model=model)


@pytest.mark.parametrize(("by_total", "opener"), [("true", "Zoé"), ("false", "Sam")])
def test_it_tells_a_rounds_points_from_the_totals(home, by_total, opener):
    decision = f"[decisions.crazy-derby.opener_by_total]\nchoix = {by_total}\ndate = 2027-01-31"
    (home / "club.toml").write_text(decision)
    pad = open_panels(games().game("crazy-derby").presenter)["marque"]
    text = "nom 1: Zoé; nom 2: Sam; manche 1: 1 0 0 0 0 / 0 0 0 0 3; manche 2: 0 2 0 0 0 / 0 0 1 0 0"
    said = seen(pad, model=pad.load(text))
    assert (
        "Manche 1 3 21 Manche 2 8 5 Manche 3 0 0 Total 11 26" in said
        and f"{opener} ouvre la manche 3" in said
    )


def test_it_deletes_the_round_that_was_asked_for(pad):
    rounds = [*noted(1, "chameau"), *noted(2, "", "tortue")]
    assert "Manche 1 0 7 0 Manche 2 0 0 0" in seen(pad, NAMES, *rounds, "supprimer 1")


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
    assert "Manche 1 15 9 0 Total 15 9 0" in seen(pad, model=model)


def test_a_second_tap_notes_no_empty_round(pad):
    model = pressed(pad, NAMES, *noted(1, "coq"), "manche 1", "plus 1 0 coq", "manche 2")
    assert len(model.rounds) == 1 and not model.draft and "Aucune carte" in model.message


def test_a_count_under_way_outlasts_a_reload_new_names_and_a_correction(pad):
    model = pressed(pad, NAMES, *noted(1, "coq"), *taps(2, "", "tortue tortue"), "corriger 1", "plus 1 0 coq")
    renamed = ("noms", {"nom0": "Zoé", "nom1": "Samuel", "nom2": "Lou"})
    model = pressed(pad, "manche 1", "corriger noms", renamed, model=pad.load(pad.dump(model)))
    assert "Samuel Lou Manche 1 12 0 0 Manche 2 0 14 0 Total 12 14 0" in seen(pad, model=model)


def test_only_a_count_under_way_needs_version_2(pad):
    text = (FIXTURES / "v2/score-pad.txt").read_text("utf-8").strip()
    model = pad.load(text)
    assert pad.dump(model) == text and "Manche 1 15 12 Manche 2 12 0" in seen(pad, "manche 1", model=model)
    assert "la pile de Sam" in seen(pad, model=model)
    assert pad.dump(pressed(pad, "manche 1", "manche 2 sûr", model=model)).startswith("version: 1;")


def test_it_ends_the_game_and_shares_a_tie(pad):
    said = seen(pad, NAMES, *noted(1, "tortue " * 8, "tortue " * 8), *noted(2, "tortue " * 8, "tortue " * 8))
    assert "Total 112 112 0" in said and "Victoire de Zoé et Sam" in said
    assert "Noter la manche" not in said


def test_the_rows_in_view_add_up_however_long_the_game(pad):
    model = pressed(pad, NAMES, *(press for n in range(1, 5) for press in noted(n, "coq", "chien", "tortue")))
    counting = "Manches 1-3 18 12 21 Manche 4 6 4 7 Manche 5 3 0 0 Total 27 16 28"
    assert counting in seen(pad, "plus 5 0 chameau", model=model)
    assert "Sans la n° 2 18 12 21 Manche 2 9 4 7 Total 27 16 28" in seen(
        pad, "corriger 2", "plus 2 0 chameau", model=model
    )


def test_a_round_with_an_uncounted_player_asks_first(pad):
    model = pressed(pad, NAMES, *taps(1, "coq", "", "chien"), "manche 1")
    assert not model.rounds and "Rien n'est compté pour Sam" in seen(pad, model=model) and model.seat == 1
    assert pressed(pad, "plus 1 1 coq", "manche 1", model=model).rounds
    assert pressed(pad, "manche 1 sûr", model=model).rounds


def test_a_correction_is_never_dropped_and_keeps_who_laid_the_last_card(pad):
    tied = [*noted(1, "coq", "coq", "coq"), *noted(2, "chien", "tortue", "chien"), "dernier 0"]
    model = pressed(pad, NAMES, *tied, "corriger 2", "plus 2 1 coq", "corriger 1")
    assert "Finis d'abord de corriger la manche 2" in plain(model.message)
    assert "Total 10 19 10" in seen(pad, "manche 2", model=model)
    assert "<i> ouvre la manche 3" in seen(pad, "manche 2", model=model)


def test_names_differ_are_elided_and_renaming_can_be_cancelled(pad):
    assert "Deux joueurs s'appellent lea" in plain(
        pressed(pad, ("noms", {"nom0": "Léa", "nom1": "lea"})).message
    )
    model = pressed(pad, ("noms", {"nom0": "Anne", "nom1": "Sam"}))
    assert "la pile d'Anne" in seen(pad, model=model)
    assert pressed(pad, "corriger noms", "garder noms", model=model) == model
