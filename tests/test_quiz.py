from collections import Counter
from random import Random

import pytest

from gamelib.engine import examples
from gamelib.panels.diagnose import find_the_fault, what_happens
from gamelib.panels.kit import Scene
from gamelib.panels.quiz import askable, make_quiz

from .support import games

PRESENTERS = games().presenters()
OURS = pytest.mark.parametrize("game", ["trouble", "crazy-derby"])


def holds(presenter, played, choice):
    """Whether every sentence of a choice is true of an outcome."""
    facts = presenter.kit.facts(Scene(presenter.kit.engine(), played.state)).values()
    for true in ["C'est permis." if played.accepted[-1] else "C'est interdit.", *facts]:
        choice = choice.replace(true, "")
    return not choice.strip()


@pytest.mark.parametrize(
    ("game", "id"), [(name, id) for name, presenter in PRESENTERS.items() for id in presenter.kit.misreadings]
)
def test_each_misreading_gives_a_question_that_diagnoses_it(game, id):
    presenter = PRESENTERS[game]
    question = what_happens(presenter, id, Random(3))
    true, false = (
        examples.play(engine(), question.example)
        for engine in (presenter.kit.engine, presenter.kit.misreadings[id])
    )
    assert [choice for choice in question.choices if holds(presenter, true, choice.text)] == [
        question.choices[question.right]
    ]
    assert [c.belief for c in question.choices if holds(presenter, false, c.text)] == [
        presenter.sheet.misreadings[id].belief
    ]
    for name, value in presenter.kit.engine().options.items():
        if isinstance(value, bool):
            assert (
                examples.play(presenter.kit.engine(**{name: not value}), question.example).outcome
                == true.outcome
            )


@OURS
def test_every_rule_can_be_asked(home, game):
    taught = games().game(game)
    assert askable(taught) == list(taught.sheet.rules)
    assert [make_quiz(taught, 1, [id], 1, fault=False)[0].rule for id in taught.sheet.rules] == list(
        taught.sheet.rules
    )


def test_the_fault_is_the_turn_that_the_rules_refuse():
    presenter = PRESENTERS["trouble"]
    for seed in range(6):
        question = find_the_fault(presenter, "sortie-libre", Random(seed))
        bad = [
            n for n, step in enumerate(question.steps) if "sort un piquet" in step and "fait 6" not in step
        ]
        assert bad == [question.right]


@OURS
def test_neither_place_nor_length_gives_the_answer_away(game):
    taught = games().game(game)
    quizzes = [make_quiz(taught, seed, Random(seed).sample(askable(taught), 12), 12) for seed in range(10)]
    assert quizzes[0] == make_quiz(taught, 0, Random(0).sample(askable(taught), 12), 12) != quizzes[1]
    questions, scores = [question for quiz in quizzes for question in quiz], Counter()
    for question in questions:
        lengths = [len(choice.text) for choice in question.choices]
        assert len({choice.text for choice in question.choices}) == len(lengths)
        scores["luck"] += 1 / len(lengths)
        scores[question.right] += 1
        for guess in (min, max):
            scores[guess] += (lengths[question.right] == guess(lengths)) / lengths.count(guess(lengths))
    assert max(scores.values()) < scores["luck"] + 0.1 * len(questions), scores
