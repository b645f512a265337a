"""What the score pad holds, and its text."""

from collections import Counter
from dataclasses import dataclass, replace
from urllib.parse import unquote

from gamelib.engine import UserError, fields
from gamelib.engine.french import counted
from gamelib.engine.record import clean_name, protect

from .deck import ANIMAL, COPIES, LOSERS, VALUE

VERSION = 2
MAX_ROUNDS = 100
WINNABLE = Counter(ANIMAL[card] for card in COPIES.elements() if card not in LOSERS)
Won = tuple[tuple[int, ...], ...]  # Per player, how many cards of each animal.


@dataclass(frozen=True)
class Round:
    won: Won
    last: int | None = None  # Who laid the last card; asked only if it breaks a tie.


@dataclass(frozen=True)
class PadModel:
    names: tuple[str, ...] = ()
    rounds: tuple[Round, ...] = ()
    draft: Won = ()  # The next round, as far as it is counted.
    corrected: int = 0  # The number of a round that is being counted again,
    correction: Won = ()  # and how far that has got.
    seat: int = 0  # Whose pile is being counted.
    naming: bool = False
    doubting: bool = False  # The round was to be noted with an empty pile. It lasts one press.
    typed: tuple[tuple[str, str], ...] = ()
    message: str = ""

    @property
    def number(self) -> int:
        """Of the round being counted."""
        return self.corrected or len(self.rounds) + 1

    @property
    def counting(self) -> Won:
        return self.correction or self.draft or ((0,) * len(VALUE),) * len(self.names)

    @property
    def uncounted(self) -> list[int]:
        """The seats with no card in the round being counted, unless it was already noted so."""
        noted = self.rounds[self.corrected - 1].won if self.corrected else None
        return [
            seat
            for seat, pile in enumerate(self.counting)
            if not any(pile) and not (noted and noted[seat] == pile)
        ]


def checked(won: Won) -> Won:
    for animal, counts in zip(VALUE, zip(*won)):
        if sum(counts) > WINNABLE[animal]:
            raise UserError(
                f"Cela ferait {counted(sum(counts), animal)} en tout, mais le paquet n'en a que "
                f"{WINNABLE[animal]}, Star comprise. Recompte les piles."
            )
    return won


def dump(model: PadModel) -> str:
    """Version 1, unless a count is under way."""
    named: list[tuple[str, object]] = [(f"nom {n}", protect(name)) for n, name in enumerate(model.names, 1)]
    for number, entry in enumerate(model.rounds, 1):
        named.append((f"manche {number}", _written(entry.won)))
        named += [(f"dernier {number}", entry.last + 1)] if entry.last is not None else []
    unfinished = {"en cours": model.draft, f"correction {model.corrected}": model.correction}
    counts = [(name, _written(won)) for name, won in unfinished.items() if won]
    counts += [("pile de", str(model.seat + 1))] if model.seat else []
    return fields.join([("version", VERSION if counts else 1), *named, *counts])


def _written(won: Won) -> str:
    return " / ".join(" ".join(map(str, counts)) for counts in won)


def load(text: str) -> PadModel:
    numbers = range(1, MAX_ROUNDS + 1)
    seats = [f"nom {n}" for n in range(1, 6)]
    known = [
        *seats,
        "en cours",
        "pile de",
        *(f"{w} {n}" for w in ("manche", "dernier", "correction") for n in numbers),
    ]
    named = fields.index(fields.versioned(fields.split(text), VERSION), known)
    names = tuple(filter(None, (clean_name(unquote(named[key].value)) for key in seats if key in named)))
    model = PadModel(names, draft=_read(named["en cours"], names) if "en cours" in named else ())
    if "pile de" in named:
        model = replace(model, seat=named["pile de"].number(range(1, len(names) + 1)) - 1)
    for number in (n for n in numbers if f"manche {n}" in named):
        last = named.get(f"dernier {number}")
        seat = last.number(range(1, len(names) + 1)) - 1 if last else None
        model = replace(model, rounds=(*model.rounds, Round(_read(named[f"manche {number}"], names), seat)))
        correction = named.get(f"correction {number}")
        if correction:
            model = replace(model, corrected=len(model.rounds), correction=_read(correction, names))
    return model


def _read(field: fields.Field, names: tuple[str, ...]) -> Won:
    if field.value.count("/") + 1 != len(names):
        raise field.error("il faut les cartes de chaque joueur, séparées par « / ».")
    won = tuple(tuple(replace(field, value=part).numbers(range(100))) for part in field.value.split("/"))
    if any(len(counts) != len(VALUE) for counts in won):
        raise field.error("il faut un nombre par animal.")
    return checked(won)
