"""Questions worded by `fr.toml`. The engine finds the position, the right answer and the mistaken ones."""

import re
from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import Any

from gamelib.engine import NotationError, UserError, examples
from gamelib.engine.french import Phrase, capital, quote, suggest
from gamelib.sheet.model import Ask

from ..kit import Answer, Outcome
from ..presenter import Presenter
from .case import Case
from .fairness import is_fair
from .pictograms import THUMBS
from .question import LETTERS, Choice, Question

DRAWS = 1000  # Positions tried.
PATIENCE = 10  # Second bests gathered before one is taken.
# Mistakes fall on both sides of the right number, so the middle one would be a good guess.
OFF_CENTRE = 0.85
Blanks = Mapping[str, int | str]


def question(presenter: Presenter, ask: Ask, rng: Random, children: bool = False) -> Question | None:
    """The right answer comes first. It has two choices only where three cannot be found."""
    spares = []
    off_centre = rng.random() < OFF_CENTRE
    for blanks, case in _cases(presenter, ask, rng):
        choices = case.choices(rng.sample(ask.mistakes, len(ask.mistakes)))
        if len(choices) < 2 or (children and not all(choice.picture for choice in choices)):
            continue
        most = 2 if choices[0].picture in THUMBS else min(len(LETTERS), len(ask.mistakes) + 1)
        if len(choices) < most or (off_centre and _in_the_middle(choices)):
            spares.append((blanks, case, choices))
        elif is_fair(case):
            return _worded(ask, children, blanks, case, choices)
        if sum(len(spare[2]) == most for spare in spares) == PATIENCE:
            break
    best = sorted(spares, key=lambda spare: -len(spare[2]))[:PATIENCE]
    return next((_worded(ask, children, *spare) for spare in best if is_fair(spare[1])), None)


def _in_the_middle(choices: tuple[Choice, ...]) -> bool:
    found = [re.search(r"\d+", choice.text) for choice in choices]
    numbers = [int(number[0]) for number in found if number]
    return len(numbers) == len(LETTERS) and min(numbers) < numbers[0] < max(numbers)


def check(presenter: Presenter, ask: Ask) -> None:
    """Raises if it can never be asked. A rule that the club plays otherwise is left out knowingly."""
    for children in (False, True) if ask.for_children else (False,):
        if (
            not question(presenter, ask, Random(0), children)
            and presenter.as_the_club_plays == presenter.by_the_sheet
        ):
            pictured = " Pour « enfants », chaque réponse doit avoir un dessin." if children else ""
            raise _error(
                presenter,
                ask,
                "aucun tirage ne donne de question. Il faut une position possible, une erreur qui change la "
                f"réponse, et une réponse courte, qui ne dépende ni d'un secret ni d'une variante.{pictured}",
            )


def _error(presenter: Presenter, ask: Ask, cause: str) -> UserError:
    return UserError(f"{presenter.sheet.path}, [demandes.{ask.id}] : {cause}")


def _cases(presenter: Presenter, ask: Ask, rng: Random) -> Iterator[tuple[Blanks, Case]]:
    missing = [id for id in ask.mistakes if id not in presenter.mistaken]
    if missing:
        raise _error(presenter, ask, f"le moteur ne sait pas faire l'erreur {quote(missing[0])}.")
    reads = _reader(presenter, ask)
    seen = set()
    unreal = []
    found = False
    for _ in range(DRAWS):
        blanks = {name: rng.choice(values) for name, values in ask.draws.items()}
        words = [value for value in blanks.values() if isinstance(value, str)]
        drawn = tuple(blanks.values())
        if drawn in seen or len(set(words)) < len(words):
            continue
        seen.add(drawn)
        try:
            position = _filled(ask.position, blanks)
            line = examples.split_moves(presenter.by_the_sheet, _filled(ask.moves, blanks))
            case = Case(
                presenter, examples.position(presenter.by_the_sheet, position), line, reads, ask.reveal
            )
            case.played(presenter.by_the_sheet)
        except NotationError:
            continue
        except (LookupError, ValueError):
            raise _error(presenter, ask, "entre accolades, n'écrivez que des noms du « tirage ».") from None
        if presenter.kit.can_occur(case.state):
            found = True
            yield blanks, case
        else:
            unreal.append((blanks, case))
    yield from () if found else unreal  # A club may ask about a position that it has cut short.


def _filled(pattern: str, blanks: Blanks) -> str:
    """`{p}` is a blank, `{p+2}` a sum, and `{n*carte}` that card n times."""

    def value(found: re.Match[str]) -> str:
        times, _, term = found[1].rpartition("*")
        terms = [blanks.get(word, word) for word in term.split("+")]
        filled = blanks[term] if len(terms) == 1 else sum(map(int, terms))
        return " ".join([str(filled)] * int(blanks.get(times, times or 1)))

    return re.sub(r"{(.*?)}", value, pattern)


def _reader(presenter: Presenter, ask: Ask) -> Callable[[Outcome[Any]], Answer | None]:
    kit = presenter.kit

    def fact(outcome: Outcome[Any]) -> Answer:
        facts = kit.facts(outcome)
        if ask.reads not in facts:
            known = suggest(ask.reads, ["permis", *kit.answers, *facts])
            raise _error(presenter, ask, f"reponse = {quote(ask.reads)} n'existe pas : {known}")
        return Answer(facts[ask.reads])

    return Outcome.permitted if ask.reads == "permis" else kit.answers.get(ask.reads, fact)


def _worded(ask: Ask, children: bool, blanks: Blanks, case: Case, choices: tuple[Choice, ...]) -> Question:
    presenter = case.presenter
    game = case.presenter.by_the_sheet
    mover = game.names(case.state)[game.seat(case.state)]
    facts = {"qui": case.names.get(mover, mover), **blanks}
    try:
        text, why = (
            capital(Phrase(presenter.sheet.nouns).format(words, **facts))
            for words in (ask.for_children if children else ask.text, ask.why)
        )
    except (LookupError, ValueError, AttributeError):
        known = ", ".join(f"{{{name}}}" for name in facts)
        raise _error(presenter, ask, f"entre accolades, n'écrivez que {known}.") from None
    return case.question(ask.rule, text, choices, why)
