"""In a kernel, a slip spoils its own cell and no other."""

from typing import Any

from IPython.core.getipython import get_ipython

from gamelib.engine import UserError
from gamelib.engine.french import typeset
from gamelib.lab.guard import explained


def _carry_on(result: Any) -> None:
    """The error has been shown, which nbval fails on. But « run all » goes by the cell's result."""
    error = result and (result.error_before_exec or result.error_in_exec)
    if isinstance(error, UserError):
        result.error_in_exec = None
    elif error and explained(error):
        print(typeset(f"En clair : {explained(error)}"))


def forgive() -> None:
    shell = get_ipython()
    if shell:
        shell.events.register("post_run_cell", _carry_on)
