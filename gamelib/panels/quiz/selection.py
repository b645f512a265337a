"""Putting a quiz together: the same number and rules always give the same questions.

It goes round the rules. For each it takes a question that `fr.toml` words, one discovered in a random game,
or a written one. `fairness.py` turns down what is disputed or hidden.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from random import Random

from gamelib.engine.examples import has_a_refusal
from gamelib.engine.french import fold
from gamelib.sheet import asking
from gamelib.sheet.model import PROPOSED, SPOT, WrittenQuestion

from ..presenter import ClubGame
from . import discovered, worded
from .pictograms import THUMBS
from .question import LETTERS, Choice, Question

Source = Callable[[Random], Question | None]
MOST_BLANKS = 8


def askable(game: ClubGame, children: bool = False) -> list[str]:
    return [id for id in game.sheet.rules if _sources(game, id, children)]


def make_quiz(
    game: ClubGame,
    number: int,
    rules: Sequence[str],
    count: int,
    children: bool = False,
    first: Sequence[WrittenQuestion] = (),
    pictured: bool = False,
) -> list[Question]:
    """Up to `count` questions: those that come `first`, then round `rules` in order.

    With `pictured`, a rule that can be asked on a position is never asked in words alone.
    """
    rng = Random(f"{game.sheet.name}/{number}")
    # Rules are out of step with each other, so that no quiz is all written questions.
    turns = {rule: number + n for n, rule in enumerate(game.sheet.rules)}
    by_rule = {
        rule: _in_turn(_sources(game, rule, children, pictured), turns.get(rule, 0), rng) for rule in rules
    }
    waiting = [by_rule[rule] for rule in rules]
    questions = [_written(game, one, rng) for one in first[:count]]
    spare: list[Question] = []
    while waiting and len(questions) < count:
        candidates = waiting.pop(0)
        for question in candidates:
            if _likeness(question) in map(_likeness, questions):
                continue
            if _fits(question, questions, count):
                questions.append(question)
                waiting.append(candidates)
                break
            spare.append(question)
    # A small sheet asks what it has, rather than nothing. Written questions are all different.
    for question in spare:
        if len(questions) < count and (not question.example.position or _is_fresh(question, questions)):
            questions.append(question)
    return [_lettered(game, question) for question in _shuffled(questions, rng)]


def _sources(game: ClubGame, rule: str, children: bool, pictured: bool = False) -> list[Source]:
    """A mere proposal is never marked. Nor is a rule that the club plays in a way that we cannot check."""
    sheet = game.sheet
    presenter = game.on_screen
    sources: list[Source] = []
    if rule not in sheet.rules or sheet.rules[rule].label == PROPOSED:
        return []
    if presenter and not any(made.departs and made.off_screen for made in sheet.house_rules(rule)):
        asks = [ask for ask in sheet.asks if ask.rule == rule and (ask.for_children or not children)]
        sources += [partial(worded.question, presenter, ask, children=children) for ask in asks]
        covered = {id for ask in sheet.asks for id in ask.mistakes}
        others = [one.id for one in presenter.common_mistakes if one.rule == rule and one.id not in covered]
        if not children:
            sources += [partial(discovered.question, presenter, id) for id in others]
    ready = [one for one in written(game, rule) if not children or (not presenter and _needs_no_reading(one))]
    if pictured and sources:
        ready = [one for one in ready if one.example.position or one.image]
    sources += [partial(_written, game, one, children=children) for one in ready]
    return sources


def written(game: ClubGame, rule: str) -> list[WrittenQuestion]:
    """A sheet with no engine is also asked the order of its turn and, until it has questions, its numbers."""
    sheet = game.sheet
    found = [*sheet.questions]
    if not game.on_screen:
        found = [*(found or asking.blanks(sheet)[:MOST_BLANKS]), *asking.in_order(sheet)]
    return [one for one in found if one.rule == rule and is_sound(game, one)]


def _needs_no_reading(question: WrittenQuestion) -> bool:
    answers = [question.right, *(text for text, _ in question.wrong)]
    return question.on_the_photo or all(re.fullmatch("[0-9]|10", text) for text in answers)


def is_sound(game: ClubGame, written: WrittenQuestion) -> bool:
    """Not if a decision may have made it wrong. The club knew its decisions when it wrote its own."""
    if game.sheet.rules[written.rule].label == PROPOSED or game.sheet.awaiting(written):
        return False
    if written.example.position:
        return not game.presenter.contradicting(written.example)
    return written.own or bool(written.reviewed) or not game.sheet.departs(written.rule)


def _written(game: ClubGame, written: WrittenQuestion, _: Random, children: bool = False) -> Question:
    choices = tuple(
        Choice(text, belief, picture=text if written.on_the_photo else f"nombre {text}" if children else "")
        for text, belief in ((written.right, ""), *written.wrong)
    )
    if written.is_a_verdict:
        choices = tuple(replace(choice, picture=fold(choice.text)) for choice in choices)
    question = Question(written.rule, written.text, choices, 0, written.why, steps=written.steps)
    question = replace(question, image=written.image, leads=written.leads)
    if not written.example.position:
        return question
    names = tuple(game.presenter.kit.first_names)
    return replace(
        question,
        example=written.example,
        reveal=not has_a_refusal(written.example),
        names=names,
        open_hand=True,
    )


def _in_turn(sources: list[Source], number: int, rng: Random) -> Iterator[Question]:
    """Each quiz starts one source further on, so that two in a row ask differently."""
    first = number % max(len(sources), 1)
    return filter(None, (source(rng) for source in sources[first:] + sources[:first]))


def _likeness(question: Question) -> object:
    """With no position, two questions may differ only by their answers."""
    return question.text, question.example, not question.example.position and question.choices[0].text


def _wording(question: Question) -> str:
    """What it asks, whatever the position: its last sentence, without numbers."""
    return re.sub(r"\d+", "", re.split(r"(?<=[.!?])\s+(?=\w)", question.text)[-1])


def _is_fresh(question: Question, asked: Sequence[Question]) -> bool:
    return [*map(_wording, asked)].count(_wording(question)) < 2


def _fits(question: Question, asked: Sequence[Question], count: int) -> bool:
    """At most one question in four is a toss of a coin."""
    tosses = sum(len(one.choices) < len(LETTERS) for one in (*asked, question))
    return tosses <= count // 4 and _is_fresh(question, asked)


def _shuffled(questions: list[Question], rng: Random) -> list[Question]:
    """Spreads the right answers evenly over the letters. « Oui » always comes before « Non »."""
    places: dict[int, list[int]] = {}
    result = []
    for question in questions:
        size = len(question.choices)
        # A pool for the whole quiz: answers are shown one by one, and a short cycle would give the next away.
        pool = [*range(size)] * ceil(len(questions) / size)
        places[size] = places.get(size) or rng.sample(pool, len(pool))
        right, *choices = question.choices
        rng.shuffle(choices)
        place = THUMBS.index(right.picture) if right.picture in THUMBS else places[size].pop()
        choices.insert(place, right)
        result.append(replace(question, choices=tuple(choices), right=place))
    return result


def _lettered(game: ClubGame, question: Question) -> Question:
    """An answer that is marked on the board goes by its letter there, and needs no number."""
    choices = []
    for letter, choice in zip(LETTERS, question.choices):
        if choice.picture.startswith(f"{SPOT} "):
            choice = replace(choice, text=f"Endroit {letter}")
        elif choice.picture and game.on_screen and game.presenter.kit.names_a_place(choice.text):
            choice = replace(choice, text=f"Case {letter}")
        choices.append(choice)
    return replace(question, choices=tuple(choices))
