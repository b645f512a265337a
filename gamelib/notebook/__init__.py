"""What a notebook calls."""

from gamelib.panels.script import Step

from .course import Course
from .laboratory import Laboratory
from .trainer import Desk

__all__ = ["Course", "Desk", "Laboratory", "Step"]
