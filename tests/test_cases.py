"""The public API, against the sheets."""

import pickle
import subprocess
import sys
import tomllib

import pytest

import gamelib

from .support import ROOT, plain

CASES = tomllib.loads((ROOT / "tests/cases.toml").read_text("utf-8"))["case"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["about"])
def test_case(case):
    assert case.keys() & {"legal", "refused", "then", "ranks"}
    game = gamelib.load(case["game"], **case.get("options", {}))
    state, cited = game.parse(case["position"]), set()
    if "legal" in case:
        assert sorted(map(str, game.moves(state))) == sorted(case["legal"])
    for move, rule in case.get("refused", {}).items():
        with pytest.raises(gamelib.IllegalMove) as refusal:
            game.play(state, move)
        assert refusal.value.rule.id == rule
    for move in case.get("play", "").split():
        state, events = game.play(state, move)
        cited |= {event.rule.id for event in events}
    assert cited >= set(case.get("cites", ()))
    if "then" in case:
        assert state == game.parse(case["then"])
    if "ranks" in case:
        assert game.ranks(state) == case["ranks"]


def test_rule_ids():
    assert [rule.id for rule in gamelib.load("trouble").rules] == [f"T{n}" for n in range(1, 15)]
    assert [rule.id for rule in gamelib.load("crazy-derby").rules] == [f"D{n}" for n in range(1, 18)]


def test_the_deck_and_the_deal():
    game = gamelib.load("crazy-derby")
    state = game.start(players=3)
    plain_cards = {"+chameau": 7, "+chien": 9, "+éléphant": 11, "+coq": 13, "+tortue": 15}
    specials = {f"{draw}-{kind}": 1 for draw in plain_cards for kind in ("star", "loser")}
    assert game.odds(state) == plain_cards | specials
    for move in ["+chien"] * 6 + ["+coq"] * 6 + ["+tortue"] * 6:
        state, _ = game.play(state, move)
    assert state == game.parse(f"main 1: {'chien ' * 6}; main 2: {'coq ' * 6}; main 3: {'tortue ' * 6}")


def test_a_state_cannot_be_changed_through_its_odds():
    game = gamelib.load("crazy-derby")
    state = game.start(players=2)
    game.odds(state)["+coq"] = 0
    assert game.odds(state)["+coq"] == 13
    assert pickle.loads(pickle.dumps(state)) == state


def test_a_refusal_gives_the_facts():
    game = gamelib.load("trouble")
    with pytest.raises(gamelib.IllegalMove) as refusal:
        game.play(game.parse("rouge: 28; jaune: M; dé: 5"), "28")
    assert plain(refusal.value) == "Le fond de ton Arrivée est à 4 cases : un 5 est trop grand."


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: gamelib.load("truble"), "« trouble »"),
        (lambda: gamelib.load("trouble", playon=True), "« play_on »"),
        (lambda: gamelib.load("trouble", play_on="non"), "True ou False"),
        (lambda: gamelib.load("crazy-derby", target=0), "de 1 à 1000"),
        (lambda: gamelib.load("crazy-derby", target=True), "de 1 à 1000"),
        (lambda: gamelib.load("trouble").start(players=5), "2 à 4 joueurs"),
        (lambda: gamelib.load("crazy-derby").start(players=1), "2 à 5 joueurs"),
    ],
)
def test_bad_requests_name_their_cause(attempt, cause):
    with pytest.raises(ValueError) as error:
        attempt()
    assert cause in plain(error.value)


def test_states_and_records_show_as_pictures():
    record = gamelib.read_record("jeu: trouble; rouge: 5; jaune: M; coups: d3 5")
    assert "Rouge est en 5" in record.start._repr_svg_()
    assert "Rouge est en 8" in record._repr_html_()


def test_playing_loads_only_the_standard_library():
    script = (
        "import sys; before = set(sys.modules); import gamelib;"
        "gamelib.load('trouble'); gamelib.load('crazy-derby');"
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["gamelib"]
