"""Whether a question may be asked: its answer is beyond dispute, and follows from what is shown."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from gamelib.engine import NotationError, examples, fields
from gamelib.sheet.model import PROPOSED

from .case import Case

STAND_INS = 60
REDEALS = 20
Position = dict[str, list[str]]


def is_fair(case: Case) -> bool:
    return _settled(case) and not _turns_on_a_secret(case)


def _settled(case: Case) -> bool:
    """Whether it rests on no proposal, no option and no decision of the club."""
    game = case.presenter.by_the_sheet
    played = case.played(game)
    answer = case.answer(game)
    flags = {name: not value for name, value in game.options.items() if isinstance(value, bool)}
    others = [
        case.presenter.as_the_club_plays,
        *(replace(game, **{name: value}) for name, value in flags.items()),
    ]
    points = [case.presenter.sheet.point_behind(event.phrase) for event in played.events]
    return not any(point and point.status == PROPOSED for point in points) and all(
        (case.played(other).outcome, case.answer(other)) == (played.outcome, answer) for other in others
    )


def _turns_on_a_secret(case: Case) -> bool:
    """Whether a case that looks the same, and is told the same, has another answer."""
    game = case.presenter.by_the_sheet
    answers = (None, case.answer(game))
    drawing = case.drawing
    return any(
        other.answer(game) not in answers and other.drawing == drawing for other in _lookalikes(case, drawing)
    )


def _lookalikes(case: Case, drawing: tuple[str, str]) -> Iterator[Case]:
    """With another word wherever the picture does not show one, and other luck wherever it is not told."""
    game = case.presenter.by_the_sheet
    rng = Random(0)
    position = {name: value.split() for name, value in game.write(case.state).items()}
    vocabulary = sorted({*game.move_names, *(word for words in position.values() for word in words)})
    vocabulary = rng.sample(vocabulary, min(len(vocabulary), STAND_INS))
    for name, words in position.items():
        for n, word in enumerate(words):
            near = [str(int(word) + 1), str(int(word) - 1)] if word.isdecimal() else []
            others = _possible(case, _changed(position, name, n, [*near, *vocabulary]))
            first = next(others, None)
            if first and first.drawing == drawing:
                yield first
                yield from others
                # A secret may be spread over several words: two trumps in a hand, say.
                redeals = (position | {name: rng.choices(vocabulary, k=len(words))} for _ in range(REDEALS))
                yield from _possible(case, redeals)
        yield from _possible(case, _swapped(position, name))
    state = case.state
    for n, move in enumerate(case.moves):
        if not case.presenter.kit.tell(state, move):
            for luck in list(game.odds(state))[:STAND_INS]:
                yield replace(case, line=[*case.line[:n], luck, *case.line[n + 1 :]])
        state = examples.play_line(game, state, [move]).state


def _changed(position: Position, name: str, n: int, stand_ins: Sequence[str]) -> Iterator[Position]:
    for word in stand_ins:
        yield position | {name: [*position[name][:n], word, *position[name][n + 1 :]]}


def _swapped(position: Position, name: str) -> Iterator[Position]:
    """Where the whole deck is listed, a card can only change places with another."""
    own = position[name]
    for other, words in position.items():
        if other > name:
            for n in range(min(len(own), STAND_INS)):
                for m in range(min(len(words), STAND_INS)):
                    yield position | {
                        name: [*own[:n], words[m], *own[n + 1 :]],
                        other: [*words[:m], own[n], *words[m + 1 :]],
                    }


def _possible(case: Case, positions: Iterator[Position]) -> Iterator[Case]:
    for position in positions:
        with suppress(NotationError):
            text = fields.join((name, " ".join(words)) for name, words in position.items())
            state = case.presenter.by_the_sheet.parse(text)
            if state != case.state:
                yield replace(case, state=state)
