"""The released address of the workshop, which lives in `gamelib.club`."""

from gamelib.club.workshop import Backups, Workshop

__all__ = ["Backups", "Workshop"]
