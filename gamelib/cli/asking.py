"""Questions at a terminal. In a script, flags give the answers."""

import sys
from argparse import Namespace

from gamelib.engine import UserError
from gamelib.engine.french import fold, typeset

UNCHANGED = "Rien n'a été modifié."


def can_ask(given: Namespace) -> bool:
    return not given.yes and sys.stdin is not None and sys.stdin.isatty()


def agrees(question: str) -> bool:
    while True:
        print(typeset(f"{question} (oui/non) "), end="", file=sys.stderr, flush=True)
        answer = sys.stdin.readline()
        if not answer:
            raise UserError(UNCHANGED)
        if fold(answer) in ("o", "oui", "n", "non"):
            return fold(answer).startswith("o")


def confirm(warning: str, given: Namespace) -> None:
    if not (given.yes or can_ask(given)):
        raise UserError(f"{warning}\nPour confirmer, ajoutez --yes.")
    if not (given.yes or agrees(warning)):
        raise UserError(UNCHANGED)
