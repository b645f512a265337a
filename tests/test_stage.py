"""What the stage says and keeps hidden, without a browser."""

import re
from random import Random

import pytest

from gamelib.engine.words import Example
from gamelib.notebook import Course, Step
from gamelib.panels.play.live import Live, open_panels
from gamelib.panels.tryout import Tryout
from gamelib.panels.views import actions

from .support import games, plain, pressed

pytestmark = pytest.mark.usefixtures("home")


def match(game):
    return open_panels(games().game(game).presenter, seed=7)["jouer"]


def said(panel, *presses, model=None):
    return plain(panel.stage(pressed(panel, *presses, model=model)).say.sentence)


@pytest.mark.parametrize(
    ("game", "position", "move", "sentence"),
    [
        ("trouble", "rouge: 8; jaune: 11; dé: 3", "8", "Le piquet de Jaune est renvoyé dans sa Maison !"),
        ("trouble", "rouge: 8; jaune: 11; dé: 1", "8", "Rouge avance d'une case."),
        ("trouble", "rouge: M; jaune: 11; dé: 6", "M", "Rouge sort un piquet. Après un 6, Rouge rejoue !"),
        (
            "trouble",
            "rouge: 28 A2 A3 A4; bleu: 3; jaune: 9; dé: 1",
            "28",
            "Rouge a ses quatre piquets dans l'Arrivée et gagne ! "
            "Les autres continuent pour les places suivantes.",
        ),
        (
            "crazy-derby",
            "main 1: chien; main 2: coq; table 2: chien chien chien",
            "chien",
            "Le chien arrive ! Chacun ramasse ses chiens.",
        ),
        (
            "crazy-derby",
            "main 1: coq-star; main 2: coq",
            "coq-star",
            "Zoé pose la Star du coq. La Star compte pour deux.",
        ),
    ],
)
def test_one_sentence_says_what_matters(game, position, move, sentence):
    panel = match(game)
    assert said(panel, "montrer", move, model=panel.load(f"jeu: {game}; {position}")) == sentence


def test_an_opponents_six_is_not_announced_once_it_has_been_played():
    steps = Step("Avance.", "3 (d6 M d2 15)"), Step("Lance.", "d1")
    story = Course("trouble").story("rouge: 3; jaune: M; dé: 2", *steps, then="dé: 1", teaches="T7").panel
    assert said(story, "3") == "Jaune avance de 2 cases."
    assert story.view(pressed(story, "3")).count("<template") == 4  # The fifth move is the picture's own.


@pytest.mark.parametrize(("position", "stuck"), [("rouge: M; dé: 3", True), ("rouge: 2; dé: 3", False)])
def test_a_match_says_when_passing_is_the_only_move(position, stuck):
    panel = match("trouble")
    assert (
        "Aucun piquet ne peut bouger" in said(panel, model=panel.load(f"jeu: trouble; jaune: 9; {position}"))
    ) == stuck


@pytest.mark.parametrize("seed", range(6))
def test_no_presses_show_a_hand_without_its_owners_word(seed):
    """Each hand is one animal's, and the round ends the game. Old buttons are pressed too."""
    panel, rng = match("crazy-derby"), Random(seed)
    hands = {"Zoé": "tortue", "Sam": "coq", "Lina": "éléphant"}
    text = "; ".join(f"main {n}: {card} {card}" for n, card in enumerate(hands.values(), 1))
    model = panel.load(f"jeu: crazy-derby; {text}; pioche:; scores: 99 0 0; pile 1: chien")
    holder, known, uncovered = None, set(), 0
    for _ in range(200):
        offered = [action for action in actions(panel.view(model)) if action not in ("commencer", "ouvrir")]
        known |= set(offered) - {"montrer"}
        action = rng.choice(offered if offered and rng.random() < 0.7 else sorted(known))
        if action == "montrer":
            holder = re.search(r"Je suis (\w+)", panel.view(model))[1]
        view = panel.view(model := pressed(panel, action, model=model))
        if "Passe l’écran" in view:
            holder = None
        shown = set(
            re.findall(r'(?:data-act="|En main\W+\w+ |conseil\W+\w+ pose \w+ )(tortue|coq|éléphant)', view)
        )
        assert shown <= {hands.get(holder)}, action
        uncovered += len(shown)
    assert uncovered


def test_undo_at_the_hand_over_keeps_the_hand_covered():
    panel = match("crazy-derby")
    model = pressed(
        panel, "montrer", "coq", "annuler", model=panel.load("jeu: crazy-derby; main 1: coq; main 2: chien")
    )
    assert "Passe l'écran à Zoé" in plain(panel.view(model)) and "coq" not in actions(panel.view(model))


def test_a_press_on_a_replaced_view_does_nothing():
    live = Live(match("crazy-derby"))
    live.open("jeu: crazy-derby; main 1: coq coq; main 2: coq chien; places: humain hasard")
    seen = live.turn
    for _ in range(2):
        live.press("coq", {}, seen)
    assert len(live.model.record.moves) == 4  # Each of the two laid a card and drew one.


def test_a_new_game_is_offered_with_the_last_ones_players_and_rules():
    panel = match("crazy-derby")
    typed = {
        "place1": "fort",
        "place2": "humain",
        "place3": "malin",
        "nom2": "Ana",
        "target": "35",
        "repartir=2": "oui",
    }
    form = panel.view(pressed(panel, ("commencer", typed), "nouvelle"))
    for kept in (
        '"fort" selected',
        '"malin" selected',
        'value="Ana"',
        'value="35"',
        '"repartir=2" value="oui" checked',
    ):
        assert kept in form


def test_hint_and_solution_concern_the_current_step():
    steps = Step("Essaie.", "!M", "Raté.", hint="Ta Maison."), Step("Avance.", "1", hint="Ton Départ.")
    story = Course("trouble").story("rouge: 1; jaune: 18; dé: 6", *steps, then="rouge: 7", teaches="T6").panel
    assert said(story, "solution") == "Touche ce que montre le doigt."
    assert len({story.stage(pressed(story, *way, "solution")).picture for way in ([], ["M"])}) == 2
    second = story.view(pressed(story, "M"))
    assert "Ton Départ." in second and "Ta Maison." not in second
    paper = story.on_paper()
    assert paper.count("sort un piquet") == paper.count("sort un piquet (coup refusé)") == 1


@pytest.mark.parametrize("others", ["", "A4"])
def test_overshooting_is_explained_by_the_number(others):
    panel = match("trouble")
    model = pressed(panel, "28", model=panel.load(f"jeu: trouble; rouge: 28 {others}; jaune: M; dé: 5"))
    assert "un 5 est trop grand" in plain(panel.stage(model).say.sentence) and not model.record.moves


@pytest.mark.parametrize("game", ["trouble", "crazy-derby"])
def test_motion_ends_on_the_still_picture(game):
    """Every piece comes to rest in its place, and every passing one has gone."""
    panel, rng = match(game), Random(4)
    model, poses = pressed(panel, ("commencer", {"place1": "humain", "place2": "fort", "target": "100"})), 0
    for _ in range(120):
        view = panel.view(model)
        for written, passing in re.findall(r'data-motion="([^"]*)"( opacity="0")?', view):
            times = [float(pose.split()[0]) for pose in written.split(";")]
            _, *last = map(float, written.rpartition(";")[2].split())
            assert times == sorted(times) and times[-1] > 0
            assert last[3] == 0 if passing else last == [0, 0, 1, 1, 0, 1]
            poses += 1
        stage = panel.stage(model)
        model = pressed(panel, rng.choice(actions(stage.picture + stage.controls)), model=model)
    assert poses > 200


def test_a_move_has_motion_on_the_stage_and_none_on_paper():
    presenter = games().game("trouble").presenter
    shown = Tryout.of(presenter, Example("rouge: 5; jaune: M; dé: 3", "5"))
    assert "data-motion" in shown.picture() and "data-motion" not in presenter.picture(shown.scene)


def test_the_hand_over_is_confirmed_away_from_the_cards():
    panel = match("crazy-derby")
    stage = panel.stage(panel.load("jeu: crazy-derby; main 1: coq; main 2: chien"))
    assert actions(stage.beside) == ["montrer"] and not actions(stage.controls)
    (live := Live(panel)).open("jeu: crazy-derby; main 1: coq; main 2: chien")
    for action, typed in [
        ("ouvrir", {"texte": "?"}),
        ("commencer", {"place1": "humain", "place2": "humain", "target": "9"}),
    ]:
        live.press(action, typed)
        assert "montrer" in actions(live.view())


def test_an_exercise_that_asks_for_a_refused_move_points_to_no_other():
    stated = {"solution": "!6", "teaches": "T10", "miss": "Raté."}
    panel = Course("trouble").exercise("Essaie.", "rouge: 6 9; jaune: 18; dé: 3", **stated).panel
    assert "stroke-dasharray" not in panel.view(panel.start)


@pytest.mark.parametrize(
    ("game", "position", "verdict"),
    [
        (
            "trouble",
            "rouge: 2 27 A2; jaune: M; dé: 3",
            "Non pour ton piquet en 27. Avec un 3, ce piquet s'arrêterait en case A2",
        ),
        ("trouble", "rouge: M; jaune: M; dé: 3", "tu as fait 3. Coup permis : passer ton tour."),
        ("trouble", "rouge: 8; bleu: 14; dé: 6", "Oui : ton piquet en 8 renvoie Bleu dans sa Maison."),
        ("trouble", "rouge: 5 8; bleu: 11; dé: 3", "dans sa Maison. Interdit : ton piquet en 5."),
        ("trouble", "version: 2; rouge: 5 8; bleu: 11; dé: 3; à juger: 5", "Non pour ton piquet en 5."),
        (
            "trouble",
            "rouge: M; jaune: 1; dé: 6",
            "tu renvoies Jaune dans sa Maison. Après un 6, Rouge rejoue ! La fiche laisse un doute.",
        ),
        (
            "crazy-derby",
            "main 1: coq-loser; table 2: coq",
            "Oui, c'est permis. Zoé pose le Loser du coq. Le Loser chasse",
        ),
    ],
)
def test_the_referees_sentence_starts_with_the_move_in_dispute(game, position, verdict):
    referee = open_panels(games().game(game).presenter)["arbitre"]
    say = referee.stage(referee.load(position)).say
    assert verdict in plain(f"{say.head} {say.sentence}")


def test_the_referees_sentence_agrees_with_its_proof_under_a_house_rule(home):
    """The one card that was entered stands for a whole hand, so this Loser is not forced."""
    (home / "club.toml").write_text(
        "[decisions.crazy-derby.loser-sans-animal]\nlecture = 2\ndate = 2027-01-31"
    )
    referee = open_panels(games().game("crazy-derby").presenter)["arbitre"]
    say = referee.stage(referee.load("main 1: coq-loser; main 2: chien")).say
    assert plain(say.head) == "Non." and "coq Loser : interdit" in plain(say.more)
