"""Running a beginner's code: whatever goes wrong in it, even a loop with no end, becomes a sentence."""

import ctypes
import re
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer, get_ident
from traceback import extract_tb, walk_tb

from gamelib.engine import UserError
from gamelib.engine.french import nearest, quote, suggest

PATIENCE = 5  # Seconds, for one press or one simulated game.
# By what Python says.
ADVICE = {
    "^IndentationError": "une ligne est mal décalée ; il faut quatre espaces de plus sous chaque « : ».",
    "^SyntaxError": "il manque un guillemet, une virgule, une parenthèse, un « : » ou un second « = ».",
    "NoneType": "un morceau ne donne pas sa réponse ; il lui manque sans doute un « return ».",
    "can't set attribute|item assignment": "une position ne se modifie pas ; on en fait une autre, "
    "avec « state = state._replace(…) ».",
    "unexpected keyword": "ce réglage n'existe pas ; son nom est en anglais, comme dans les exemples.",
    "positional argument": "il y a trop de choses, ou trop peu, entre ces parenthèses.",
    "not in list": "on enlève une pièce d'un endroit où elle n'est pas.",
    "^IndexError": "ce siège ou ce rang n'existe pas ; on compte à partir de 0.",
}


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
        cause = explained(error) or f"il faut revoir ce qu'elle reçoit et renvoie (Python dit « {error} »)."
        raise UserError(f"Cette règle s'arrête sur une erreur{_where(error)} : {cause}") from error
    finally:
        timer.cancel()


def _where(error: BaseException) -> str:
    frames = zip(walk_tb(error.__traceback__), extract_tb(error.__traceback__))
    typed = [summary.line for (frame, _), summary in frames if frame.f_globals["__name__"] == "__main__"]
    return f", à la ligne {quote(typed[-1])}" if typed else ""


def explained(error: BaseException) -> str:
    """What a beginner may have to mend. Nothing if we cannot tell."""
    if isinstance(error, NameError) and error.name:
        *_, (frame, _) = walk_tb(error.__traceback__)
        names = [name for name in [*frame.f_locals, *frame.f_globals, "True", "False"] if name[0] != "_"]
        near = nearest(error.name, names)
        advice = f"est-ce plutôt {quote(near)} ?" if near else "est-il bien défini plus haut, et exécuté ?"
        return f"le nom {quote(error.name)} est inconnu ici ; {advice}"
    for pattern, advice in ADVICE.items():
        if re.search(pattern, f"{type(error).__name__}: {error}"):
            return advice
    if isinstance(error, AttributeError) and error.name:
        names = [name for name in dir(error.obj) if name[0] != "_"]
        return f"{quote(error.name)} n'existe pas ici ; {suggest(error.name, names)}"
    if isinstance(error, KeyError):
        return (
            f"{quote(error)} n'est ni une place, ni une pièce, ni une valeur qui existe à cet endroit du jeu."
        )
    return ""
