"""The code that `@rule` marks, as the site and the notebooks show it."""

import inspect
import re
from collections.abc import Iterable
from types import FunctionType


def marked_pieces(engine: type, rule_id: str) -> list[FunctionType]:
    pieces = (piece for kind in engine.__mro__ for piece in vars(kind).values())
    return [piece for piece in pieces if inspect.isfunction(piece) and rule_id in getattr(piece, "rules", ())]


def code_of(piece: FunctionType) -> str:
    return inspect.cleandoc("\n" + inspect.getsource(piece))


def listing(pieces: Iterable[FunctionType]) -> str:
    """The pieces, under the numbers that they use: a board's length or a card's value is part of a rule."""
    numbers = {}
    codes = []
    for piece in pieces:
        code = code_of(piece)
        codes.append(code)
        for name in re.findall(r"\b[A-Z][A-Z_]+\b", code):
            value = piece.__globals__.get(name)
            if isinstance(value, dict) and all(type(item) is int for item in value.values()):
                numbers[name] = str(dict(value))
            elif type(value) is int:
                numbers[name] = str(value)
    constants = "\n".join(f"{name} = {value}" for name, value in numbers.items())
    return "\n\n".join([constants, *codes]).strip()
