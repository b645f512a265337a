"""Running a beginner's code: whatever goes wrong in it, even a loop with no end, becomes a sentence."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer, get_ident
from traceback import extract_tb, walk_tb

from gamelib.engine import UserError
from gamelib.engine.french import quote, suggest

PATIENCE = 5  # Seconds, for one press or one simulated game.


class _Stuck(BaseException):
    """No `except Exception` in the loop can swallow it."""


@contextmanager
def guarded() -> Iterator[None]:
    # Signals reach the main thread alone, and Windows has no alarm.
    interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
    timer = Timer(PATIENCE, interrupt, (ctypes.c_ulong(get_ident()), ctypes.py_object(_Stuck)))
    timer.start()
    try:
        yield
    except UserError:
        raise
    except (_Stuck, RecursionError) as error:
        raise UserError(
            f"Avec cette règle, le programme tourne en rond{_where(error)} : "
            "il faut que chaque coup, et la partie, puissent se terminer."
        ) from None
    except Exception as error:
        raise UserError(f"Cette règle s'arrête sur une erreur{_where(error)} : {_cause(error)}") from error
    finally:
        timer.cancel()


def _where(error: BaseException) -> str:
    frames = zip(walk_tb(error.__traceback__), extract_tb(error.__traceback__))
    typed = [summary.line for (frame, _), summary in frames if frame.f_globals["__name__"] == "__main__"]
    return f", à la ligne {quote(typed[-1])}" if typed else ""


def _cause(error: Exception) -> str:
    if "NoneType" in str(error):
        return "un morceau ne donne pas sa réponse. Il lui manque sans doute un « return »."
    if isinstance(error, NameError) and error.name:
        return f"le nom {quote(error.name)} est inconnu. Si c'est du texte, il lui faut des guillemets."
    if isinstance(error, AttributeError) and error.name:
        names = [name for name in dir(error.obj) if name[0] != "_"]
        return f"{quote(error.name)} n'existe pas ici ; {suggest(error.name, names)}"
    return f"le programme ne sait pas quoi faire de ce qu'elle lui donne. Python dit « {error!r} »."
