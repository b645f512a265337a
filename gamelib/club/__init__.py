"""The back office: all that a club does besides learning and playing. The core never imports it."""

from .members.roster import Member, read_roster

__all__ = ["Member", "read_roster"]
