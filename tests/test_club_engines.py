"""Engines that clubs write: those from the first release's skeleton and guide, odd moves, and cards."""

import re
import shutil
from random import Random

import pytest

import gamelib
from gamelib.notebook import Course
from gamelib.panels.play.live import open_panels
from gamelib.panels.views import actions, view_table
from gamelib.site.pages import Content

from .support import FIXTURES, ROOT, games, pdf_text, plain, pressed

PLAYERS = {"place1": "humain", "place2": "hasard"}


def install(home, source, name, *renames):
    folder = shutil.copytree(source, home / "jeux" / name)
    for file in filter(lambda path: path.is_file(), folder.iterdir()):
        for old, new in renames:
            file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    return games().game(name).presenter


def play_to_the_end(presenter):
    match, rng = open_panels(presenter)["jouer"], Random(1)
    model = pressed(match, (presenter.command("commencer"), PLAYERS))
    for _ in range(2000):
        if "Classement" in (view := match.view(model)):
            return model
        beside_the_picture = view.partition('class="gl-controls"')[2].partition("</div>")[0]
        model = pressed(match, rng.choice(actions(beside_the_picture)), model=model)
    raise AssertionError("the match does not end")


@pytest.mark.parametrize(
    ("name", "exercise"),
    [
        ("ancienne_course", {"position": "cases: 7 4", "solution": "d3", "ranks": [1, 2], "teaches": "R1"}),
        (
            "ancien_cochon",
            {"position": "scores: 95 0; cagnotte: 5", "solution": "garder", "ranks": [1, 2], "teaches": "C4"},
        ),
    ],
)
def test_an_engine_written_for_the_first_release_works_unchanged(club, name, exercise):
    presenter = install(club.folder, FIXTURES / "engines" / name, name)
    assert play_to_the_end(presenter).record.moves
    panel = Course(name).exercise("Gagne.", miss="Raté.", **exercise).panel
    assert any(solved for _, _, solved, _ in view_table(panel)["views"])
    assert presenter.kit.chance_label == "Lancer le dé"
    assert f"{presenter.sheet.name}/seance/quiz.pdf" in Content.gather(club, print).files


def test_a_position_with_no_move_still_gets_its_card(club):
    drawn = ('voir = ["R2"]', 'position = "cases: 7 4"')
    install(club.folder, FIXTURES / "engines/ancienne_course", "course_figee", drawn)
    cards = pdf_text(Content.gather(club, print).files["course-figee/seance/positions.pdf"]())
    assert "Lance le dé" in cards and "Est-ce permis" not in cards and "surpris" not in cards


@pytest.mark.parametrize(
    "word", ["encore", "début", "hasard", "annuler", "nouvelle", "commencer", "conseil", "vider"]
)
def test_a_move_may_have_the_name_of_a_command(home, word):
    name = f"cochon_{len(word)}{word[:1]}"
    presenter = install(home, ROOT / "docs/dev/cochon", name, ('"lancer"', f'"{word}"'))
    steps = {"solution": f"{word} d5 garder", "then": "scores: 5 0", "teaches": "C3", "miss": "Raté."}
    panel = Course(name).exercise("Garde.", "joueurs: 2", **steps).panel
    chance = presenter.command("hasard")
    assert panel.solved(pressed(panel, word, chance, "garder"))
    missed = pressed(panel, word, chance, word)
    retry = actions(panel.view(missed))[-1]
    assert "Raté" in panel.view(missed) and panel.solved(pressed(panel, retry, "garder", model=missed))
    assert word in play_to_the_end(presenter).record.moves


@pytest.mark.parametrize(
    ("label", "said"), [("chance_label", "recevoir ses cartes"), ("unused", "tirer au sort")]
)
def test_a_card_games_referee_rolls_no_die(home, label, said):
    referee = open_panels(install(home, ROOT / "docs/dev/plis", f"plis_{label}", ("chance_label", label)))[
        "arbitre"
    ]
    assert f"Zoé doit d'abord {said}." in plain(referee.view(referee.start))


def test_the_guides_card_game_shows_a_hand_to_its_owner_alone(home):
    match = open_panels(install(home, ROOT / "docs/dev/plis", "plis"))["jouer"]
    model = match.load("jeu: plis; joueurs: 2; coups: +3 +5 +9 +4 +7 +8")

    def cards(model):
        return set(re.findall(r"\b[3-9]\b", plain(match.view(model))))

    assert cards(model) == set() and cards(pressed(match, "montrer", model=model)) == {"3", "5", "9"}


def cochon(home, name, *renames):
    return install(home, ROOT / "docs/dev/cochon", name, *renames)


def test_luck_pressed_out_of_turn_is_refused_by_a_rule(home):
    offered = ('return ["lancer", "garder"]\n', 'return ["lancer", "garder", CHANCE]\n')
    presenter = cochon(home, "cochon_presse", ("import Kit,", "import CHANCE, Kit,"), offered)
    panels = open_panels(presenter)
    match = panels["jouer"]
    model = pressed(match, ("commencer", PLAYERS), "hasard")
    assert not model.record.moves and match.stage(model).say.tone == "bad" and "#c1" in match.view(model)
    steps = {"solution": "lancer", "then": "lancé: oui", "teaches": "C1"}
    exercise = Course("cochon_presse").exercise("Lance.", "joueurs: 2", **steps).panel
    assert exercise.stage(pressed(exercise, "hasard")).say.tone == "bad"
    assert "Lancer le dé : interdit" in plain(panels["arbitre"].view(panels["arbitre"].start))


def test_a_move_of_several_words_is_taught_saved_and_reloaded(home):
    presenter = cochon(
        home, "cochon_bavard", ('"lancer"', '"lancer le dé"'), ('"garder"', '"garder ses points"')
    )
    record = play_to_the_end(presenter).record
    assert "garder ses points" in record.moves and gamelib.read_record(str(record)).moves == record.moves
    typed = gamelib.read_record("jeu: cochon-bavard; joueurs: 2; coups: Lancer le de d4 garder ses points")
    assert typed.end().scores == (4, 0)
    steps = {"solution": "lancer le dé (d5) garder ses points", "then": "scores: 5 0", "teaches": "C3"}
    panel = Course("cochon_bavard").exercise("Garde.", "joueurs: 2", miss="Raté.", **steps).panel
    assert panel.solved(pressed(panel, "lancer le dé", "garder ses points"))


@pytest.mark.parametrize(
    ("listed", "table", "minor"), [("misreadings", "erreurs", False), ("lures", "leurres", True)]
)
def test_the_released_names_of_mistakes_still_work(home, listed, table, minor):
    presenter = cochon(home, f"cochon_{listed}", ("mistakes =", f"{listed} ="), ("[erreurs.", f"[{table}."))
    assert presenter.sheet.mistakes["tout-perdre"].minor == minor
    # A 1 loses the turn's 5 points. Under the mistake, it loses the score too.
    state = presenter.by_the_sheet.parse("scores: 20 0; cagnotte: 5; lancé: oui")
    assert presenter.mistaken["tout-perdre"].play(state, "d1")[0].scores == (0, 0)
