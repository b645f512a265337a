"""The gates: every rule is taught, its marked code decides it, and the lessons would notice a wrong rule."""

import json
import re
import shutil
import subprocess
import sys
from functools import cache
from itertools import chain

import pytest

from gamelib import bundle
from gamelib.engine import UserError, examples
from gamelib.engine.words import Example
from gamelib.notebook import Course, ipynb, runner
from gamelib.notebook.length import length, words_of
from gamelib.notebook.listing import marked_pieces
from gamelib.notebook.outline import as_stored, teaching_steps
from gamelib.panels.views import view_table
from gamelib.site.lessons import Notebook
from gamelib.storage.store import Store

from .breaking import matters
from .support import ROOT, games, plain

PRESENTERS = games().presenters()
OURS = ["trouble", "crazy-derby"]


@cache
def lessons(game):
    found = bundle.notebooks(games()).items()
    return [Notebook.run(name, path) for name, path in found if re.match(rf"{game}/\d", name)]


def teaching(game, rule):
    """Generated quizzes do not count: their expected results come from the engine."""
    panels = [panel for lesson in lessons(game) for panel in lesson.panels if panel.kind != "quiz"]
    return [panel for panel in panels if rule in panel.teaches]


def notices(game, example):
    """A different outcome or legality, which also breaks what the example states. A crash is an error."""
    true = PRESENTERS[game.sheet.name].kit.engine()
    if examples.play(game, example).outcome == examples.play(true, example).outcome:
        return False
    try:
        examples.verify(game, example)
    except examples.Disagreement:
        return True
    return False


@pytest.mark.parametrize(
    ("game", "rule"), [(name, id) for name, presenter in PRESENTERS.items() for id in presenter.sheet.rules]
)
def test_every_rule_has_a_playable_example_and_code_that_decides_it(game, rule):
    assert teaching(game, rule)
    engine = PRESENTERS[game].kit.engine
    assert any(matters(engine, piece, examples_of(game, rule)) for piece in marked_pieces(engine, rule))


@pytest.mark.parametrize("game", OURS)
def test_every_marked_piece_matters_to_a_rule_that_it_is_marked_for(game):
    engine, rules = PRESENTERS[game].kit.engine, PRESENTERS[game].sheet.rules
    for piece in {piece for rule in rules for piece in marked_pieces(engine, rule)}:
        assert matters(engine, piece, [e for rule in piece.rules for e in examples_of(game, rule)]), piece


def test_the_gate_is_not_satisfied_by_code_that_decides_something_else():
    engine = PRESENTERS["trouble"].kit.engine
    plain_move = [Example("rouge: 3; jaune: 20; dé: 4", "3")]
    assert matters(engine, engine.landing, plain_move)
    assert not any(
        matters(engine, piece, plain_move) for piece in (engine.roll_off, engine.finish, engine.names)
    )


def examples_of(game, rule):
    sheet = PRESENTERS[game].sheet
    entries = [entry for entry in (*sheet.disputes, *sheet.points.values()) if entry.rule == rule]
    found = [entry.example for entry in (sheet.rules[rule], *entries)]
    found += [example for panel in teaching(game, rule) for example in panel.examples]
    return [example for example in found if example.position]


@pytest.mark.parametrize(
    ("game", "id"),
    [(name, one.id) for name, presenter in PRESENTERS.items() for one in presenter.sheet.common_mistakes],
)
def test_a_lesson_on_its_rule_catches_each_misreading(game, id):
    presenter = PRESENTERS[game]
    panels = teaching(game, presenter.sheet.mistakes[id].rule)
    assert any(notices(presenter.mistaken[id], example) for panel in panels for example in panel.examples)


def test_the_gate_is_not_satisfied_by_an_unrelated_example():
    wrong = PRESENTERS["trouble"].kit.mistakes["rebond"]()
    assert not notices(wrong, Example("rouge: 5; jaune: M; dé: 3", "5", "rouge: 8"))


def test_all_misreadings_are_there():
    assert [len(PRESENTERS[game].common_mistakes) for game in OURS] == [12, 14]
    assert all(
        presenter.mistaken.keys() == presenter.sheet.mistakes.keys() for presenter in PRESENTERS.values()
    )


@pytest.mark.parametrize("game", OURS)
def test_each_lesson_is_summed_up_and_each_misread_rule_is_tested_unaided(game):
    course = lessons(game)
    assert len(course) == 6
    assert all(any(cell.source == "## À retenir" for cell in lesson.cells) for lesson in course)
    for rule in {misreading.rule for misreading in PRESENTERS[game].sheet.common_mistakes}:
        unaided = [panel for panel in teaching(game, rule) if panel.kind != "guidé"]
        assert unaided or rule in course[0].panels[-1].teaches, rule


@pytest.mark.parametrize("game", OURS)
def test_the_first_lesson_is_short_and_ends_with_three_questions(game):
    first, *further = lessons(game)
    words, taps = length(first.cells)
    assert 300 < words < 1100 and 20 < taps < 50 and first.minutes <= 15
    assert len(first.panels[-1].questions) == 3
    assert all(2 <= lesson.minutes <= 6 for lesson in further)
    for lesson in lessons(game):
        stored = ipynb.read(ROOT / "notebooks" / lesson.name)["metadata"]["gamelib"]["minutes"]
        assert stored == lesson.minutes and not any("piège" in panel.title for panel in lesson.panels)


def test_a_lessons_length_counts_prose_prompts_answers_and_taps():
    stated = {"solution": "d3 5", "then": "rouge: 8", "teaches": "T7", "kind": "seul", "bravo": "C'est bien."}
    exercise = Course("trouble").exercise("Lance, puis avance.", "rouge: 5; jaune: M", **stated)
    cells = [ipynb.Cell("# Un [titre](ailleurs.ipynb) !", False), ipynb.Cell("", True, [{"value": exercise}])]
    read = "Un titre Lance puis avance Rouge fait 3 Bravo C'est bien Exercice réussi"
    assert length(cells) == (len(read.split()), 3)


@pytest.mark.parametrize("game", OURS)
def test_the_first_game_plays_or_says_every_rule(game):
    first, presenter = lessons(game)[0], PRESENTERS[game]
    played = {
        event.rule.id
        for panel in first.panels
        for example in panel.examples
        for event in examples.play(presenter.by_the_sheet, example).events
    }
    text = plain(" ".join(words_of(first.cells))).replace("*", "")
    said = {
        "T1": "ses piquets dans sa Maison",
        "T6": "bouche ton Départ",
        "T10": "jamais t'arrêter sur un piquet à toi",
        "T12": "ne bouge plus",
        "T14": "les autres continuent",
        "D1": "combien de cartes il faut sur la table",
        "D2": "six cartes",
        "D3": "Le plus jeune commence",
        "D7": "personne ne la regarde",
        "D14": "a posé sa dernière carte",
    }
    assert [id for id in presenter.sheet.rules if id not in played and said[id] not in text] == []


@pytest.mark.parametrize("game", OURS)
def test_in_the_first_game_you_always_roll_and_draw_for_yourself(game):
    engine = PRESENTERS[game].by_the_sheet
    for panel in lessons(game)[0].panels:
        replies = [
            *chain(*(stop.lead.attempts[bool(n) :] for n, stop in enumerate(getattr(panel, "stops", ()))))
        ]
        replies += panel.ending.attempts[1:] if hasattr(panel, "ending") else ()
        assert 0 not in {engine.seat(reply.before) for reply in replies}


@pytest.mark.parametrize("game", OURS)
def test_each_rule_has_the_address_of_a_step_that_teaches_it(game):
    steps = teaching_steps(as_stored(bundle.notebooks(games()), {}), game)
    for rule in PRESENTERS[game].sheet.rules:
        folder, number = steps[rule].split("/index.html#etape-")
        (lesson,) = (lesson for lesson in lessons(game) if lesson.folder == folder)
        assert rule in lesson.panels[int(number) - 1].teaches


@pytest.mark.parametrize("game", PRESENTERS)
def test_every_panel_can_be_solved_and_has_its_own_key(game):
    for lesson in lessons(game):
        assert len({panel.key for panel in lesson.panels}) == len(lesson.panels)
        assert all(any(view[2] for view in view_table(panel)["views"]) for panel in lesson.panels)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"then": "jaune: 11"}, "On attend"),
        ({"teaches": "T5"}, "jamais T5"),
        ({"solution": "5"}, "refusé"),
        ({"solution": "!8"}, "accepté"),
        ({"then": "jaun: M"}, "est-ce plutôt «.jaune.»"),
        (
            {"position": "rouge: 5; jaune: 11; dé: 3"},
            "le remplacer par «.5.» dans «.8.», puis .* «.jaune: M.»",
        ),
        ({"teaches": "T99"}, "T9"),
        ({"kind": "guide"}, "est-ce plutôt «.guidé.»"),
        ({"then": ""}, "then= ou ranks="),
        ({"position": "rouge: 2 8; jaune: 11; dé: 3"}, "miss="),
    ],
)
def test_an_exercise_that_is_wrong_does_not_run(changes, cause):
    sound = {"position": "rouge: 5 8; jaune: 11; dé: 3", "solution": "8", "then": "jaune: M", "teaches": "T9"}
    with pytest.raises(UserError, match=cause):
        Course("trouble").exercise("But", **(sound | changes))


NO_EXTRA_TURN = "from gamelib.games.trouble.rules import Rules; Rules.plays_again = lambda *_, **__: False\n"


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (
            lambda text: text.replace('"from gamelib', json.dumps(NO_EXTRA_TURN) + ', "from gamelib', 1),
            "est refusé",
        ),
        (lambda text: text.replace("rouge: 3;", "rouge: 10;"), "le remplacer par «\xa010\xa0»"),
        (lambda text: text.replace("Rouge fait 2.", "Rouge fait 3.", 1), "outputs differ"),
    ],
    ids=["a wrong rule", "a changed position", "a changed transcript"],
)
def test_nbval_goes_red(tmp_path, spoil, complaint):
    shutil.copy(ROOT / "notebooks/conftest.py", tmp_path)
    (tmp_path / "a.ipynb").write_text(
        spoil((ROOT / "notebooks/trouble/3-sortir.ipynb").read_text("utf-8")), "utf-8"
    )
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "a.ipynb"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1 and complaint in done.stdout


def test_refresh_cannot_bless_a_wrong_rule(tmp_path, monkeypatch):
    copy = shutil.copy(ROOT / "notebooks/trouble/3-sortir.ipynb", tmp_path / "a.ipynb")
    before = copy.read_bytes()
    monkeypatch.setattr(PRESENTERS["trouble"].kit.engine, "plays_again", lambda *_, **__: False)
    with pytest.raises(UserError, match="cellule"):
        runner.refresh(copy, Store(tmp_path))
    assert copy.read_bytes() == before
