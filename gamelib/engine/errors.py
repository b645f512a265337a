"""Mistakes that a user can mend. Their messages are in French and name the cause."""

from .french import typeset

MAX_BYTES = 1_000_000


class UserError(ValueError):
    """Shown as a message, never as a traceback."""

    def __str__(self) -> str:
        return typeset(super().__str__())


class NotationError(UserError):
    """Text that cannot be read, or a position that cannot exist. The message names the cause."""


def too_big(limit: int) -> str:
    return typeset(f"C'est trop volumineux : la limite est de {limit // 10**6} Mo.")


def check_size(size: int, limit: int = MAX_BYTES) -> None:
    if size > limit:
        raise NotationError(too_big(limit))
