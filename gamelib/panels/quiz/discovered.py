"""For a mistake that `fr.toml` gives no way to ask: a moment of a random game where it goes wrong."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random
from typing import Any

from gamelib.engine import examples
from gamelib.engine.examples import MAYBE
from gamelib.engine.french import capital
from gamelib.engine.game import AnyGame
from gamelib.engine.playout import at_random, chance, playout

from ..kit import Answer, Outcome, Scene
from ..presenter import Presenter
from ..tryout import Tryout
from .case import Case
from .fairness import is_fair
from .question import LONGEST_ANSWER, Question

GAMES = 100
MOMENTS = 30
CANDIDATES = 30
LONGEST_LINE = 5
MAY_IT = ("Est-ce permis ?", "En a-t-on le droit ?", "La règle l'accepte-t-elle ?")
WHAT_THEN = (
    "Quel est le résultat ?",
    "Que se passe-t-il alors ?",
    "Laquelle de ces phrases est vraie ensuite ?",
)


def question(presenter: Presenter, mistake: str, rng: Random) -> Question | None:
    """Of a few found, the fair one with the most choices, then the fewest moves. Its answer comes first."""
    rule = presenter.sheet.mistakes[mistake].rule
    rivals = [other.id for other in presenter.common_mistakes if other.rule == rule]
    found = []
    for state, line in islice(_disagreements(presenter, mistake, rng), CANDIDATES):
        cases = (case for case in _things_to_ask(presenter, state, line) if case.choices([mistake])[1:])
        found += [(case, case.choices([mistake, *rivals])) for case in cases]
    for case, choices in sorted(found, key=lambda one: (-len(one[1]), len(one[0].line))):
        if is_fair(case):
            told = Tryout.at(presenter, case.state).play(case.moves).told(verdicts=False)
            text = f"{told} {rng.choice(MAY_IT if choices[0].picture else WHAT_THEN)}"
            return case.question(rule, text, choices)
    return None


def _moments(game: AnyGame, rng: Random) -> Iterator[Any]:
    players = game.players[0]
    for _ in range(GAMES):
        steps = list(playout(game, game.start(players), [at_random] * players, rng))
        yield from (rng.choice(steps)[0] for _ in range(MOMENTS))


def _pick(state: Any, rng: Random, *games: AnyGame) -> str | None:
    odds = games[0].odds(state)
    if odds:
        return chance(odds, rng)
    moves = sorted({move for game in games for move in game.moves(state)})
    return rng.choice(moves) if moves else None


def _disagreements(presenter: Presenter, mistake: str, rng: Random) -> Iterator[tuple[Any, list[str]]]:
    """Shortest lines whose last move, and no other, tells the mistake from the rule."""
    game = presenter.by_the_sheet
    wrong = presenter.mistaken[mistake]

    def differ(state: Any, line: list[str]) -> bool:
        true, false = (examples.play_line(one, state, line) for one in (game, wrong))
        return true.outcome != false.outcome

    for state in _moments(game, rng):
        states = [state]
        line: list[str] = []
        while len(line) < LONGEST_LINE and (move := _pick(states[-1], rng, game, wrong)):
            line.append(move)
            if differ(state, line):
                start = max(n for n in range(len(line)) if differ(states[n], line[n:]))
                if presenter.kit.tell(states[start], line[start]):
                    yield states[start], line[start:]
                break
            states.append(game.play(states[-1], move)[0])


def _clause(presenter: Presenter, topic: str, n: int, outcome: Outcome[Any]) -> Answer | None:
    """A fact; or if that is too long for an answer, its part number `n`."""
    fact = presenter.kit.facts(outcome).get(topic, "")
    parts = [fact] if len(fact) <= LONGEST_ANSWER else re.split(r"\s*;\s+|(?<=\.) ", fact)
    return Answer(capital(parts[n])) if n < len(parts) and 0 < len(parts[n]) <= LONGEST_ANSWER else None


def _things_to_ask(presenter: Presenter, state: Any, line: list[str]) -> Iterator[Case]:
    """Each single thing that can be asked about these moves."""
    yield Case(presenter, state, [*line[:-1], MAYBE + line[-1]], Outcome.permitted, True)
    for topic, fact in presenter.kit.facts(Scene(presenter.by_the_sheet, state)).items():
        for n in range(1 + len(re.findall(r"[;.] ", fact))):
            yield Case(presenter, state, line, partial(_clause, presenter, topic, n), True)
