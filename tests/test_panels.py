"""Panels, pressed without a browser."""

import re
from random import Random

import pytest

from gamelib.notebook import Course
from gamelib.panels import views
from gamelib.panels.play.live import open_panels
from gamelib.panels.views import actions
from gamelib.table.art import FINGER

from .support import games, plain, pressed

pytestmark = pytest.mark.usefixtures("home")


def panel(game, name):
    return open_panels(games().game(game).presenter, seed=7)[name]


def seen(shown, *presses, model=None):
    return plain(shown.view(pressed(shown, *presses, model=model)))


def new_game(*holders, **typed):
    return "commencer", {f"place{n}": holder for n, holder in enumerate(holders, 1)} | {
        "target": "100"
    } | typed


@pytest.fixture
def exercise():
    position = "rouge: 1 5 8; jaune: 11; dé: 3"
    arguments = {"solution": "8", "then": "jaune: M", "teaches": "T9", "miss": "Raté.", "hint": "Compte."}
    return Course("trouble").exercise("Prends Jaune.", position, **arguments).panel


def test_an_illegal_try_gets_the_rule_the_reason_and_the_misreading(exercise):
    assert "disabled" not in exercise.view(exercise.start)
    said = seen(exercise, "5")
    assert "s'arrêterait là où tu as déjà un piquet." in said and "T10 Deux de tes piquets" in said
    assert "Bravo" in seen(exercise, "5", "8")


def test_a_legal_miss_says_why_and_can_be_tried_again(exercise):
    assert "Tu as le droit. Raté." in seen(exercise, "1")
    assert "gl-bad" not in exercise.view(pressed(exercise, "1"))
    assert exercise.solved(pressed(exercise, "1", "encore", "8"))
    assert pressed(exercise, "8", "début") == exercise.start


def test_a_table_refuses_to_grow(exercise, monkeypatch):
    monkeypatch.setattr(views, "MAX_VIEWS", 3)
    with pytest.raises(ValueError, match="le couper en deux"):
        views.view_table(exercise)


def test_a_wrong_answer_names_the_belief():
    wrong = {"Oui.": "sortie-sur-un"}
    asked = Course("trouble").question(
        "Sortir ?", "rouge: M; jaune: M; dé: 1", play="!M", right="Non.", wrong=wrong, teaches="T4"
    )
    said = seen(asked.panel, "AB"[1 - asked.panel.questions[0].right])
    assert "On peut aussi sortir avec un 1" in said and "T4" in said


@pytest.mark.parametrize("game", ["trouble", "crazy-derby"])
@pytest.mark.parametrize("holders", [("humain", "fort"), ("malin", "humain", "hasard", "humain")])
def test_a_match_is_played_to_its_end_saved_and_replayed(game, holders):
    match, rng = panel(game, "jouer"), Random(1)
    model = pressed(match, new_game(*holders, target="30"))
    while "Classement" not in (view := match.view(model)):
        end = model.record.end()
        playable = [
            *(["hasard"] if model.record.game.odds(end) else model.record.game.moves(end)),
            "montrer",
            "suite",
        ]
        model = pressed(match, rng.choice([a for a in actions(view) if a in playable]), model=model)
    saved = {"fichier": match.dump(model)}
    assert pressed(match, ("ouvrir", saved)).record == model.record
    assert "Coup 0 sur" in seen(match, "revoir 0", model=model)
    assert re.search(r"gagne.* (T13|D17)|place\. T14", seen(match, "revoir 99999", model=model))


def test_undo_takes_back_the_reply_too_and_the_same_die_returns():
    match = panel("trouble", "jouer")
    model = match.load("jeu: trouble; rouge: 3; jaune: 20; places: humain fort; graine: 4")
    rolled = pressed(match, "hasard", model=model)
    assert pressed(match, "3", "annuler", model=rolled).record == rolled.record
    assert pressed(match, "annuler", "hasard", model=rolled).record == rolled.record
    assert "Lance d'abord le dé" in seen(match, "3", model=model)
    assert 'regles/index.html#t3"' in match.view(rolled)


def test_hands_are_covered_between_two_people():
    match = panel("crazy-derby", "jouer")
    model = match.load("jeu: crazy-derby; main 1: coq-star coq; main 2: chien-loser; nom 2: Sam")
    assert not re.search("STAR|coq.star", match.stage(model).picture)
    assert "coq-star" in actions(match.view(pressed(match, "montrer", model=model)))
    passing = pressed(match, "montrer", "coq", model=model)
    assert "Passe l'écran à Sam" in seen(match, model=passing)
    for view in (match.view(passing), match.view(pressed(match, "revoir 0", model=passing))):
        assert not re.search("STAR|LOSER|En main", view)


@pytest.mark.parametrize(
    ("name", "press", "kept"),
    [
        ("jouer", new_game("humain", "fort", nom1="Zoé", target="0"), ['value="Zoé"', '"fort" selected']),
        ("jouer", ("ouvrir", {"texte": "jeu: crazy-derby; joueurs: 9"}), ["joueurs: 9</textarea>"]),
        ("arbitre", ("écrire", {"position": "main 1: elefant"}), ["elefant</textarea>"]),
    ],
)
def test_a_refused_form_keeps_what_was_typed(name, press, kept):
    shown = panel("crazy-derby", name)
    model = pressed(shown, *["nouvelle"] * (press[0] == "commencer"), press)
    assert model.message and all(part in shown.view(model) for part in kept)


def test_advice_gives_a_reason():
    match = panel("trouble", "jouer")
    model = match.load("jeu: trouble; rouge: 2 8; jaune: 11; dé: 3")
    assert "piquet de devant. Ce coup renvoie un adversaire" in seen(match, "conseil", model=model)
    assert FINGER in match.view(pressed(match, "conseil", model=model)) and FINGER not in match.view(model)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("jeu: crazy-derby; joueurs: 2", "pas une partie de Trouble"),
        ("jeu: trouble; joueurs: 2; coups: M", "Coup 1"),
        ("jeu: trouble; joueurs: 2; places: humain robot", "robot"),
        pytest.param("jeu: trouble; joueurs: 2; coups: " + "d1 " * 20_001, "20000 coups", id="long"),
    ],
)
def test_a_bad_file_leaves_the_game_alone(text, cause):
    match = panel("trouble", "jouer")
    before = pressed(match, new_game("humain", "humain"), "hasard")
    after = pressed(match, ("ouvrir", {"texte": text}), model=before)
    assert after.record == before.record and cause in plain(after.message)


@pytest.mark.parametrize("game", ["trouble", "crazy-derby"])
def test_names_stay_text(game):
    match = panel(game, "jouer")
    view = match.view(pressed(match, new_game("humain", "humain", nom1='<i>"{x}', nom2="<i>")))
    assert "<i>" not in view and "&lt;i&gt;" in view


def test_referee_settles_a_trouble_dispute_in_five_taps():
    said = seen(panel("trouble", "arbitre"), "case 5", "case 8", "outil jaune", "case 11", "dé 3")
    assert "Case 8 : permis" in said and "rentre dans sa Maison. (écrit) T9" in said
    assert re.search(r"Case 5 : interdit .*? T10", said) and re.search(r"Sortir : interdit .*? T4", said)


def test_referee_shows_both_outcomes_of_an_open_point():
    said = seen(panel("trouble", "arbitre"), "outil jaune", "case 1", "dé 6")
    assert "Sortir : permis" in said and "point ouvert (proposition)" in said
    assert "tu ne peux pas sortir. »), ce coup est interdit" in said


@pytest.mark.parametrize(
    ("game", "position", "point", "other"),
    [
        ("trouble", "rouge: 3; jaune: 5; dé: 4", "Passer par-dessus", "route. »), ce coup est interdit"),
        ("trouble", "rouge: 3; jaune: 20; dé: 4", "Refuser de jouer", "veut. »), ce coup est permis"),
        (
            "crazy-derby",
            "main 1: coq-loser; table 2: coq-star",
            "contre une Star",
            "Star du coq pour Sam",
        ),
    ],
)
def test_referee_shows_the_other_reading_of_a_point_with_no_option(game, position, point, other):
    referee = panel(game, "arbitre")
    said = plain(referee.view(referee.load(position)))
    assert point in said and other in said
    assert point not in seen(referee)


def test_referee_keeps_the_die_while_a_finished_player_sits_by():
    referee = panel("trouble", "arbitre")
    model = referee.load("rouge: 5; bleu: A1 A2 A3 A4; jaune: 9; dé: 3")
    assert pressed(referee, "case 12", model=model).state.die == 3


def test_referee_rules_on_no_card_until_one_is_named():
    referee, table = panel("crazy-derby", "arbitre"), ["carte chameau"] * 2
    copied = pressed(referee, *table, "outil 2")
    for model in (copied, referee.load(referee.dump(copied)), pressed(referee, "trait 2", model=copied)):
        assert referee.stage(model).say.sentence == referee.editor.welcome
        assert "En main" not in referee.view(model) and "Joueur" not in seen(referee, model=model)
    assert referee.load(referee.dump(referee.start)) == referee.start
    judged = pressed(referee, "outil jouée 2", "carte chameau", model=copied)
    for model in (judged, referee.load(referee.dump(judged))):
        assert "Oui, c'est permis. Sam pose un chameau. Le chameau arrive" in seen(referee, model=model)
    assert "Oui, c'est permis. Sam pose le Loser du coq" in seen(referee, "carte coq-loser", model=copied)


def test_referee_settles_a_derby_dispute_in_six_taps():
    taps = ["carte coq", "outil 2", "carte coq-star", "carte chien", "outil jouée 2", "carte coq-loser"]
    said = seen(panel("crazy-derby", "arbitre"), *taps)
    assert "coq Loser : permis" in said and "on écarte le Loser et 2 cartes" in said


@pytest.mark.parametrize(
    ("game", "taps", "cause"),
    [
        ("trouble", [f"case {n}" for n in range(1, 6)], "chaque joueur en a 4"),
        ("crazy-derby", ["carte chameau"] * 3, "déjà arrivé"),
    ],
)
def test_referee_explains_an_impossible_position_and_keeps_the_last(game, taps, cause):
    referee = panel(game, "arbitre")
    model = pressed(referee, *taps)
    assert "Champ" not in model.message
    assert cause in plain(model.message) and model.state == pressed(referee, *taps[:-1]).state


@pytest.mark.parametrize("game", ["trouble", "crazy-derby"])
def test_no_tap_breaks_the_referee_from_any_diagram(game):
    referee, rng = panel(game, "arbitre"), Random(2)
    for rule in games().game(game).sheet.rules.values():
        model = referee.load(rule.example.position)
        for _ in range(25):
            model = pressed(referee, rng.choice(actions(referee.view(model))), model=model)
            assert referee.load(referee.dump(model)).state == model.state


def test_in_a_lesson_a_wrong_answer_is_tried_again():
    asked = (
        Course("trouble")
        .question("Sortir ?", right="Non.", wrong={"Oui.": "sortie-sur-un"}, teaches="T4")
        .panel
    )
    right, wrong = ("AB"[n] for n in (asked.questions[0].right, 1 - asked.questions[0].right))
    assert not asked.solved(pressed(asked, wrong)) and asked.solved(pressed(asked, wrong, right))


@pytest.mark.parametrize(("kind", "shown"), [("guidé", True), ("seul", False)])
def test_only_a_guided_exercise_shows_where_moves_lead(kind, shown):
    stated = {"solution": "5", "then": "rouge: 8", "teaches": "T7", "kind": kind}
    exercise = Course("trouble").exercise("Avance.", "rouge: 5; jaune: M; dé: 3", **stated).panel
    assert ("stroke-dasharray" in exercise.view(exercise.start)) == shown


def test_the_podium_and_the_replay_show_what_happened():
    match = panel("trouble", "jouer")
    model = match.load("jeu: trouble; rouge: 5; jaune: 14 A2 A3 A4; trait: jaune; coups: d1 14")
    assert "Jaune 1re place Rouge 2e place" in seen(match, model=model)
    assert "Jaune est en 14, A2" in match.view(pressed(match, "revoir 1", model=model))


def test_each_seat_keeps_its_name_and_its_level():
    match = panel("trouble", "jouer")
    model = pressed(
        match, new_game("humain", "fort", "personne", "humain", nom1="Zoé", nom3="Absent", nom4="Sam")
    )
    assert (model.record.names, model.record.seats) == (("Zoé", "", "Sam"), ("humain", "fort", "humain"))
    for seed in range(6):
        position = "rouge: 2 8 20 24; jaune: 11; dé: 3"
        assert match.load(f"jeu: trouble; {position}; places: malin humain; graine: {seed}").record.moves == (
            "8",
        )


def test_each_new_game_has_its_own_luck():
    match = panel("crazy-derby", "jouer")
    first = pressed(match, new_game("humain", "humain"))
    assert first.record.moves != pressed(match, new_game("humain", "humain"), model=first).record.moves


def test_a_match_is_played_under_the_house_rules_that_were_ticked():
    match = panel("trouble", "jouer")
    ticked = {"finish_pegs_move": "oui", "play_on": "oui", "refuser-de-jouer=2": "oui"}
    game = pressed(match, new_game("humain", "humain", **ticked)).record.game
    assert game.moves(game.parse("rouge: A1; jaune: 1; dé: 2")) == ["A1", "passe"]
    assert game.moves(game.parse("rouge: M; jaune: 1; dé: 6")) == ["passe"]
    derby = pressed(panel("crazy-derby", "jouer"), new_game("humain", "humain", target="30"))
    assert derby.record.game.options["target"] == 30
