"""In a kernel, a slip spoils its own cell and no other."""

from typing import Any

from IPython.core.getipython import get_ipython

from gamelib.engine import UserError
from gamelib.engine.french import typeset

ADVICE = {
    "SyntaxError": "Python ne comprend pas cette cellule : il manque sans doute un guillemet, "
    "une virgule, une parenthèse ou deux-points.",
    "IndentationError": "Une ligne est mal décalée : il faut quatre espaces de plus sous chaque « : ».",
    "NameError": "Un nom est inconnu : il est mal écrit, ou une cellule plus haut n'a pas été exécutée.",
}


def _carry_on(result: Any) -> None:
    """The error has been shown, which nbval fails on. But « run all » goes by the cell's result."""
    error = result and (result.error_before_exec or result.error_in_exec)
    if isinstance(error, UserError):
        result.error_in_exec = None
    elif type(error).__name__ in ADVICE:
        print(typeset(ADVICE[type(error).__name__]))


def forgive() -> None:
    shell = get_ipython()
    if shell:
        shell.events.register("post_run_cell", _carry_on)
