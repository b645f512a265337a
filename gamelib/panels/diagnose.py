"""Questions found by the engine: positions where a misreading and the true rule disagree."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any

from gamelib.engine import NotationError, examples
from gamelib.engine.examples import Played
from gamelib.engine.game import AnyGame
from gamelib.engine.playout import chance
from gamelib.engine.sheet import PROPOSED, Example

from . import board
from .kit import Scene
from .presenter import Presenter
from .questions import Choice, Question

SAMPLES, FAULT_SAMPLES, CANDIDATES, LONGEST_LINE = 3000, 800, 10, 5


def _positions(presenter: Presenter, rng: Random, samples: int) -> Iterator[Any]:
    for _ in range(samples):
        try:
            yield presenter.game.parse(presenter.kit.sample(rng))
        except NotationError:
            continue


def _pick(state: Any, rng: Random, *games: AnyGame) -> str | None:
    if odds := games[0].odds(state):
        return chance(odds, rng)
    moves = sorted({move for game in games for move in game.moves(state)})
    return rng.choice(moves) if moves else None


def _settled(presenter: Presenter, state: Any, line: str) -> bool:
    """Whether the line's result rests on no proposal, no option and no decision of the club."""
    game = presenter.default
    played = examples.play_line(game, state, line)
    flags = {name: not value for name, value in game.options.items() if isinstance(value, bool)}
    others = [presenter.at_the_table, *(replace(game, **{name: value}) for name, value in flags.items())]
    points = [game.sheet.point_behind(event.phrase) for event in played.events]
    return not any(point and point.status == PROPOSED for point in points) and all(
        examples.play_line(other, state, line).outcome == played.outcome for other in others
    )


def _differ(presenter: Presenter, misreading: str, state: Any, line: list[str]) -> bool:
    true, false = (
        examples.play_line(g, state, " ".join(line))
        for g in (presenter.default, presenter.misread[misreading])
    )
    return true.outcome != false.outcome


def _disagreements(presenter: Presenter, misreading: str, rng: Random) -> Iterator[tuple[Any, list[str]]]:
    """Shortest lines whose last move, and no other, tells the misreading from the rule."""
    game, wrong = presenter.default, presenter.misread[misreading]
    for state in _positions(presenter, rng, SAMPLES):
        states, line = [state], list[str]()
        while len(line) < LONGEST_LINE and (move := _pick(states[-1], rng, game, wrong)):
            line.append(move)
            if _differ(presenter, misreading, state, line):
                start = max(
                    n for n in range(len(line)) if _differ(presenter, misreading, states[n], line[n:])
                )
                if presenter.kit.tell(states[start], line[start]) and _settled(
                    presenter, states[start], " ".join(line[start:])
                ):
                    yield states[start], line[start:]
                break
            states.append(game.play(states[-1], move)[0])


def _wordings(presenter: Presenter, outcomes: Sequence[Played]) -> list[str]:
    """A text per outcome, all built alike, from the fewest topics that tell them apart."""
    facts = [presenter.kit.facts(Scene(presenter.default, played.state)) for played in outcomes]
    mixed = len({played.accepted for played in outcomes}) > 1
    verdicts = ["C'est permis." if played.accepted[-1] else "C'est interdit." for played in outcomes]
    texts = verdicts if mixed else ["" for _ in outcomes]
    for topic in facts[0]:
        longer = [f"{text} {fact[topic]}".strip() for text, fact in zip(texts, facts)]
        if len(set(longer)) > len(set(texts)):
            texts = longer
    return texts


def _stated(game: AnyGame, state: Any, line: list[str]) -> Example:
    played = examples.play_line(game, state, " ".join(line))
    moves = [move if accepted else f"!{move}" for move, accepted in zip(line, played.accepted)]
    return Example(game.format(state), " ".join(moves), game.format(played.state))


def what_happens(presenter: Presenter, misreading: str, rng: Random) -> Question | None:
    """Of a few positions found, the one with the most choices, then the least going on."""

    def clutter(question: Question) -> tuple[int, ...]:
        events = examples.play(presenter.default, question.example).events
        off_topic = "!" in question.example.moves and events[-1].rule.id != question.rule
        return off_topic, -len(question.choices), len(events), len(question.example.position.split())

    found = (_question(presenter, misreading, *case) for case in _disagreements(presenter, misreading, rng))
    return min(islice(filter(None, found), CANDIDATES), key=clutter, default=None)


def _question(presenter: Presenter, misreading: str, state: Any, line: list[str]) -> Question | None:
    """The right answer comes first; the others are what misreadings of the same rule would give."""
    game, beliefs = presenter.default, presenter.sheet.misreadings
    rule = beliefs[misreading].rule
    rivals = [id for id in presenter.kit.misreadings if beliefs[id].rule == rule and len(line) == 1]
    results: dict[object, tuple[str, Played]] = {}
    for id in ["", misreading, *rivals]:
        played = examples.play_line(presenter.misread[id] if id else game, state, " ".join(line))
        results.setdefault(played.outcome, (id, played))
    ids, outcomes = zip(*list(results.values())[:3])
    texts = _wordings(presenter, outcomes)
    if len(set(texts)) < len(texts):
        return None
    wrong = (Choice(text, beliefs[id].belief, beliefs[id].correction) for id, text in zip(ids[1:], texts[1:]))
    mixed = len({played.accepted for played in outcomes}) > 1
    ask = "Ce dernier coup est-il permis ?" if len(line) > 1 else "Ce coup est-il permis ?"
    text = f"{board.told(presenter, game, state, line)} {ask if mixed else 'Où en est-on juste après ?'}"
    return Question(rule, text, (Choice(texts[0]), *wrong), 0, "", _stated(game, state, line), reveal=True)


def find_the_fault(presenter: Presenter, misreading: str, rng: Random) -> Question | None:
    """Three turns, one of them played under the misreading."""
    game, wrong, faulty = presenter.default, presenter.misread[misreading], rng.randrange(3)
    belief = presenter.sheet.misreadings[misreading]
    for first in _positions(presenter, rng, FAULT_SAMPLES):
        state, steps, line, example = first, [], list[str](), None
        for number in range(3):
            player = wrong if number == faulty else game
            turn = _turn(player, state, rng)
            true, played = (examples.play_line(g, state, " ".join(turn)) for g in (game, player))
            before, after, right = (
                presenter.kit.facts(Scene(game, s)) for s in (state, played.state, true.state)
            )
            visible = true.accepted != played.accepted or after != right
            if not (turn and all(played.accepted)) or visible != (number == faulty):
                break
            off_topic = not all(true.accepted) and true.events[-1].rule.id != belief.rule
            if off_topic or not _settled(presenter, state, " ".join(turn)):
                break
            changes = [after[topic] for topic in after if after[topic] != before[topic] or topic == "trait"]
            steps.append(" ".join([board.told(presenter, player, state, turn), *changes]))
            line += turn
            example = _stated(game, first, line) if number == faulty else example
            try:
                state = game.parse(game.format(played.state))
            except NotationError:
                break
        else:
            assert example
            missed = Choice("", belief.belief, belief.correction)
            choices = tuple(
                replace(Choice("") if n == faulty else missed, text=f"Au coup {n + 1}.") for n in range(3)
            )
            text = "Trouvez la faute : un de ces trois coups ne respecte pas les règles. Où est l'erreur ?"
            return Question(
                belief.rule, text, choices, faulty, belief.correction, example, True, tuple(steps)
            )
    return None


def _turn(game: AnyGame, state: Any, rng: Random) -> list[str]:
    """A roll or a draw if one is due, then one choice; empty if the game gives no such turn."""
    moves = []
    for _ in range(2):
        if not (move := _pick(state, rng, game)):
            break
        moves.append(move)
        if not game.odds(state):
            return moves
        state, _ = game.play(state, move)
    return []
