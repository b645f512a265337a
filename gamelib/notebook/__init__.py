"""What a notebook calls."""

from pkgutil import resolve_name

from gamelib.panels.lessons.script import Step

from . import slips
from .course import Course
from .laboratory import Laboratory
from .sandbox import Sandbox
from .welcome import contents

__all__ = ["Course", "Desk", "Laboratory", "Sandbox", "Step", "contents"]

slips.forgive()


def __getattr__(name: str) -> object:
    # The desk was released under this address. It is back office, which a lesson never loads.
    if name == "Desk":
        return resolve_name("gamelib.club.desk:Desk")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
