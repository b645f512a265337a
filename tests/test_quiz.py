from collections import Counter
from random import Random

import pytest

from gamelib.engine import examples
from gamelib.panels.diagnose import find_the_fault, what_happens
from gamelib.panels.kit import Scene
from gamelib.panels.quiz import askable, make_quiz

from .support import games

KITS = {kit.sheet.name: kit for kit in games().kits()}
OURS = pytest.mark.parametrize("game", ["trouble", "crazy-derby"])


def holds(kit, played, choice):
    """Whether every sentence of a choice is true of an outcome."""
    facts = kit.facts(Scene(kit.engine(), played.state)).values()
    for true in ["C'est permis." if played.accepted[-1] else "C'est interdit.", *facts]:
        choice = choice.replace(true, "")
    return not choice.strip()


@pytest.mark.parametrize(("game", "id"), [(name, id) for name, kit in KITS.items() for id in kit.misreadings])
def test_each_misreading_gives_a_question_that_diagnoses_it(game, id):
    kit = KITS[game]
    question = what_happens(kit, id, Random(3))
    true, false = (examples.play(engine(), question.example) for engine in (kit.engine, kit.misreadings[id]))
    assert [choice for choice in question.choices if holds(kit, true, choice.text)] == [
        question.choices[question.right]
    ]
    assert [c.belief for c in question.choices if holds(kit, false, c.text)] == [
        kit.sheet.misreadings[id].belief
    ]
    for name, value in kit.engine().options.items():
        if isinstance(value, bool):
            assert examples.play(kit.engine(**{name: not value}), question.example).outcome == true.outcome


@OURS
def test_every_rule_can_be_asked(home, game):
    kit = games().kit(game)
    assert askable(kit) == list(kit.sheet.rules)
    assert [make_quiz(kit, 1, [id], 1, fault=False)[0].rule for id in kit.sheet.rules] == list(
        kit.sheet.rules
    )


def test_the_fault_is_the_turn_that_the_rules_refuse():
    kit = KITS["trouble"]
    for seed in range(6):
        question = find_the_fault(kit, "sortie-libre", Random(seed))
        bad = [
            n for n, step in enumerate(question.steps) if "sort un piquet" in step and "fait 6" not in step
        ]
        assert bad == [question.right]


@OURS
def test_neither_place_nor_length_gives_the_answer_away(game):
    kit = KITS[game]
    quizzes = [make_quiz(kit, seed, Random(seed).sample(askable(kit), 12), 12) for seed in range(10)]
    assert quizzes[0] == make_quiz(kit, 0, Random(0).sample(askable(kit), 12), 12) != quizzes[1]
    questions, scores = [question for quiz in quizzes for question in quiz], Counter()
    for question in questions:
        lengths = [len(choice.text) for choice in question.choices]
        assert len({choice.text for choice in question.choices}) == len(lengths)
        scores["luck"] += 1 / len(lengths)
        scores[question.right] += 1
        for guess in (min, max):
            scores[guess] += (lengths[question.right] == guess(lengths)) / lengths.count(guess(lengths))
    assert max(scores.values()) < scores["luck"] + 0.1 * len(questions), scores
