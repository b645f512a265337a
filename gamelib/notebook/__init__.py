"""What a notebook calls."""

from gamelib.panels.script import Step

from .course import Course
from .laboratory import Laboratory
from .trainer import Desk
from .welcome import contents

__all__ = ["Course", "Desk", "Laboratory", "Step", "contents"]
