"""Putting a quiz together: the same number and rules always give the same questions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from gamelib.engine.sheet import PROPOSED, WrittenQuestion

from .diagnose import find_the_fault, what_happens
from .presenter import ClubGame
from .questions import Choice, Question


def askable(game: ClubGame) -> list[str]:
    """The rules that have a question. A mere proposal is never marked."""
    sheet = game.sheet
    asked = {question.rule for question in _written(game)} | set(_diagnosed(game).values())
    return [id for id, rule in sheet.rules.items() if id in asked and rule.label != PROPOSED]


def make_quiz(
    game: ClubGame, seed: object, rules: Sequence[str], count: int, fault: bool = True
) -> list[Question]:
    """Up to `count` questions, going round `rules` in order, and ending on « Trouvez la faute »."""
    rng = Random(f"{game.sheet.name}/{seed}")
    rules = [id for id in rules if id in askable(game)]
    faults = (find_the_fault(game.presenter, id, rng) for id in _misreadings(game, rules, rng) if fault)
    last = list(islice(filter(None, faults), 1))
    by_rule = {rule: _questions(game, rule, rng) for rule in rules}
    sources = [by_rule[rule] for rule in rules]
    questions: list[Question] = []
    while sources and len(questions) < count - len(last):
        source = sources.pop(0)
        if question := next(source, None):
            questions.append(question)
            sources.append(source)
    return _shuffled(questions, rng) + last


def _diagnosed(game: ClubGame) -> dict[str, str]:
    """The misreadings that the engine can turn into questions, each with its rule.

    It cannot on a rule that the club plays in a way that it does not know.
    """
    sheet, known = game.sheet, game.on_screen.misread if game.on_screen else {}
    unplayed = {made.rule for made in sheet.decisions if made.departs and made.off_screen}
    return {id: rule for id in known if (rule := sheet.misreadings[id].rule) not in unplayed}


def _misreadings(game: ClubGame, rules: Sequence[str], rng: Random) -> list[str]:
    ids = [id for id, rule in _diagnosed(game).items() if rule in rules]
    return rng.sample(ids, len(ids))


def _written(game: ClubGame) -> list[WrittenQuestion]:
    """Written answers follow the sheet, so they are not asked on a rule that the club plays otherwise."""
    return [question for question in game.sheet.questions if not game.sheet.departs(question.rule)]


def _questions(game: ClubGame, rule: str, rng: Random) -> Iterator[Question]:
    yield from filter(None, (what_happens(game.presenter, id, rng) for id in _misreadings(game, [rule], rng)))
    for written in _written(game):
        if written.rule == rule:
            wrong = (Choice(text, belief) for text, belief in written.wrong)
            yield Question(rule, written.text, (Choice(written.right), *wrong), 0)


def _shuffled(questions: list[Question], rng: Random) -> list[Question]:
    """Spreads the right answers evenly over the letters."""
    places: dict[int, list[int]] = {}
    result = []
    for question in questions:
        size = len(question.choices)
        places[size] = places.get(size) or rng.sample(range(size), size)
        right, *choices = question.choices
        rng.shuffle(choices)
        choices.insert(place := places[size].pop(), right)
        result.append(replace(question, choices=tuple(choices), right=place))
    return result
