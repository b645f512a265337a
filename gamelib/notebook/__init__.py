"""What a notebook calls."""

from gamelib.panels.script import Step

from .course import Course
from .desk import Desk
from .laboratory import Laboratory
from .welcome import contents

__all__ = ["Course", "Desk", "Laboratory", "Step", "contents"]
