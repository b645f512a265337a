"""A match as a game: its first screen, its pauses, its end, and replies that come one by one."""

import re

import pytest

from gamelib.panels.play import short_games
from gamelib.panels.play.live import Live
from gamelib.panels.play.match import Match
from gamelib.panels.play.match_view import ALL_REPLIES, NEXT_REPLY
from gamelib.panels.play.referee import Referee

from .support import FIXTURES, games, plain, pressed

pytestmark = pytest.mark.usefixtures("home")
T, D = "trouble", "crazy-derby"
LAST_CARD = (
    "jeu: crazy-derby; main 1: chameau; main 2: coq; table 2: chameau chameau; pile 1: chien chien-star; "
    "pioche:; nom 1: Anne; places: humain malin; scores: {} 20"
)


def match_of(name, **how):
    return Match(games().game(name).presenter, **how)


@pytest.mark.parametrize("name", [T, D])
def test_it_opens_on_a_table_and_one_press_starts_against_the_computer(name):
    match = match_of(name)
    opening = match.stage(match.start)
    assert "gl-board" in opening.picture and "<input" not in opening.controls and "Jouer" in opening.controls
    model = pressed(match, "jouer")
    assert model.record.seats == ("humain", "hasard") and "L'ordinateur joue" in plain(match.view(model))
    form = plain(match.view(pressed(match, "nouvelle")))
    assert "Ordinateur débutant" in form and not re.search(r"hasard|Joueur \d", form)
    assert pressed(match, "nouvelle", "reprendre") == match.start


def test_a_short_game_still_says_that_a_rule_is_the_clubs(home):
    (home / "club.toml").write_text("[decisions.trouble.entry_captures]\nlecture = 2\ndate = 2027-01-31\n")
    presenter = games().game(T).presenter
    match, short = Match(presenter), presenter.sheet.short_games["demi-tour"]
    model = match.load(str(short_games.set_up(presenter, short, presenter.for_matches, 2)))
    assert "Décision du club. Un adversaire sur ton Départ" in plain(match.stage(model).under_prompt)


def test_the_table_says_which_house_rule_is_in_force():
    match = match_of(T)
    stage = match.stage(match.load("jeu: trouble; joueurs: 2; finish_pegs_move: oui"))
    assert "Règle maison. Bouger dans l'Arrivée : il peut encore avancer" in plain(stage.under_prompt)
    assert not match.stage(match.load("jeu: trouble; joueurs: 2")).under_prompt


def test_a_round_ends_on_its_scores_even_after_a_reload_and_the_next_starts_clean():
    match = match_of(D)
    model = pressed(match, "chameau", model=match.load(LAST_CARD.format(10)))
    for paused in (model, match.load(match.dump(model)), pressed(match, "hasard", model=model)):
        # A Star is not doubled.
        counted = "Anne 1 chameau à 3 pts 2 chiens à 4 pts +11 21 Sam 2 chameaux à 3 pts +6 26"
        assert counted in plain(re.sub("(?s)<svg.*?</svg>", "", match.stage(paused).outcome))
    stage = match.stage(following := pressed(match, "suite", model=model))
    assert not stage.outcome and "Anne ouvre la course" in plain(stage.say.sentence)
    assert len(following.record.end().hands[0]) == 6 and not any(following.record.end().piles)


@pytest.mark.parametrize(("score", "said"), [(95, "Bravo ! Victoire d'Anne."), (10, "L'ordinateur gagne")])
def test_a_game_ends_on_a_podium_with_confetti_for_people_only(score, said):
    match = match_of(D)
    model = pressed(match, "chameau", model=match.load(LAST_CARD.format(score).replace(" 20", " 99")))
    stage = match.stage(model)
    assert said in plain(f"{stage.say.head} {stage.say.sentence}") and "1re place" in stage.outcome
    assert f"<b>Anne</b>{score + 11}" in stage.outcome
    assert stage.cheers == (score == 95) and "Rejouer" in stage.controls
    again = pressed(match, "jouer", model=model).record
    assert (again.names, again.seats) == (model.record.names, model.record.seats) and not again.moves


def test_passing_is_offered_only_when_it_is_allowed_and_advice_points():
    match = match_of(T)

    def controls(position):
        return match.stage(match.load(f"jeu: trouble; {position}")).controls

    assert "Passer" not in controls("rouge: 5; jaune: M") + controls("rouge: 5; jaune: M; dé: 2")
    assert "Passer" in controls("rouge: M; jaune: M; dé: 2")
    model = pressed(match, "conseil", model=match.load("jeu: trouble; rouge: 5 20; jaune: 8; dé: 3"))
    assert model.advised == "5" and "renvoie un adversaire" in model.advice


@pytest.mark.parametrize("name", [T, D])
def test_paced_replies_come_a_turn_at_a_time_and_change_nothing_of_the_game(name):
    text = f"jeu: {name}; joueurs: 4; places: humain fort fort fort; graine: 3"
    whole, paced = match_of(name), match_of(name, paced=True)
    at_once = model = whole.load(text)
    replies = 0
    for _ in range(12):
        state = model.record.end()
        action = "hasard" if model.record.game.odds(state) else model.record.game.moves(state)[0]
        action = "suite" if "Manche suivante" in whole.stage(at_once).controls else action
        at_once, model = pressed(whole, action, model=at_once), pressed(paced, action, model=model)
        assert pressed(paced, ALL_REPLIES, model=model).upto is None
        while model.upto is not None:
            assert "gl-target" not in paced.view(model) and paced.dump(model) == whole.dump(at_once)
            model = pressed(paced, NEXT_REPLY, model=model)
            replies += 1
        assert paced.stage(model).prompt == whole.stage(at_once).prompt
    assert replies >= 12


def test_a_notice_leaves_the_verdict_in_its_place():
    live = Live(Referee(games().game(T).presenter))
    live.open("rouge: 3; jaune: 5; dé: 4")
    live.open((FIXTURES / "v5/position.txt").read_text("utf-8"))
    notice, say = (
        re.search(rf'(?s)class="{style} .*?</p>', live.view())[0] for style in ("gl-notice", "gl-say")
    )
    assert "reste dans le Menu" in plain(notice) and "Non pour ton piquet en 5" in plain(say)


def test_names_are_elided_in_what_the_engine_tells():
    game = games().game(T).presenter.by_the_sheet
    *_, capture = game.play(game.parse("rouge: 8; jaune: 11; dé: 3"), "8")[1]
    told = [capture.sentence({"Jaune": name}, numbered=False) for name in ("Éloi", "Hugo", "Tom")]
    assert [words.split(" rentre")[0] for words in told] == [
        "Le piquet d’Éloi",
        "Le piquet d’Hugo",
        "Le piquet de Tom",
    ]
