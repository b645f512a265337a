"""The marked quiz at the end of a course."""

import re
from html import unescape

import pytest

from gamelib.notebook import Course
from gamelib.panels.lessons.self_test import ROUNDS
from gamelib.panels.views import model_name

from .support import plain, pressed


def answers(quiz, wrong=(), round=0):
    letters = ("ABC"[(q.right + (n in wrong)) % len(q.choices)] for n, q in enumerate(quiz.questions(round)))
    return [action for letter in letters for action in (letter, "suite")]


@pytest.mark.parametrize(("score", "passed"), [(0, False), (5, False), (6, True), (8, True)])
def test_the_score_is_the_real_one_and_only_a_good_one_passes(home, score, passed):
    quiz = Course("trouble").quiz().panel
    view = quiz.view(end := pressed(quiz, *answers(quiz, range(score, 8))))
    assert f"Ton score : {score} sur 8" in plain(view) and plain(view).count("sur 8") == 1
    assert quiz.solved(end) == ("Réussi" in view) == passed
    shown = re.findall(r'<li data-noted="\d"><a href="@/trouble/[^"]+#etape-\d+">(.*?)</a>', view)
    assert shown == [quiz.sheet.rules[question.rule].title for question in quiz.questions(0)[score:]]


def test_there_is_one_try_and_no_solution_on_offer(home):
    quiz = Course("crazy-derby").quiz().panel
    wrong, right = answers(quiz, [0])[0], answers(quiz)[0]
    assert "solution" not in quiz.view(quiz.start)
    asked, key = quiz.on_paper().split("<details>")
    assert all(
        question.why in unescape(key) and question.why not in unescape(asked)
        for question in quiz.questions(0)
        if question.why
    )
    assert pressed(quiz, wrong, right, "solution", "début") == pressed(quiz, wrong)
    assert "La bonne réponse" in quiz.view(pressed(quiz, wrong))


@pytest.mark.parametrize("game", ["trouble", "crazy-derby"])
@pytest.mark.parametrize("children", [False, True])
def test_a_retry_draws_other_questions(home, game, children):
    quiz = Course(game).quiz(children).panel
    assert pressed(quiz, *answers(quiz), "début") == quiz.start._replace(round=1)
    rounds = [{question.text for question in quiz.questions(round)} for round in range(ROUNDS)]
    assert all(len(rounds[n] & rounds[n - 1]) <= 1 + children for n in range(ROUNDS))


def test_a_new_kernel_takes_it_up_with_its_mistakes(home):
    widget = Course("trouble").quiz()
    for action in answers(widget.panel, [1])[:-2]:
        widget.press(action)
    again = Course("trouble").quiz()
    for action in answers(again.panel)[-2:]:
        again.press(action)
    assert "7 sur 8" in plain(again.html) and again.solved
    assert re.findall(
        r'<li data-noted="(\d)"><a href="../trouble/[^"]+\.ipynb\?revoir#etape-', again.html
    ) == ["1"]


@pytest.mark.parametrize(
    "name", ["3,None,2,False", "9,0,-1,0,0", "0,9,-1,0,0", "0,0,3,0,0", "0,-2,0,0,0", "x"]
)
def test_a_place_that_does_not_exist_starts_afresh(home, name):
    quiz = Course("trouble").quiz().panel
    assert quiz.recall(name) == quiz.start
    assert quiz.recall(model_name(later := pressed(quiz, "A", "suite", "B"))) == later
