"""Mistakes that a user can mend. Their messages are in French and name the cause."""

from collections.abc import Collection

from .french import quote, suggest, typeset

MAX_BYTES = 1_000_000


class UserError(ValueError):
    """Shown as a message, never as a traceback."""

    def __str__(self) -> str:
        return typeset(super().__str__())

    def _render_traceback_(self) -> list[str]:
        """What IPython shows of it."""
        return [str(self)]


class NotationError(UserError):
    """Text that cannot be read, or a position that cannot exist. The message names the cause."""


def known(name: str, names: Collection[str], complaint: str) -> str:
    """The name, if it is one of these. Otherwise the error says which may have been meant."""
    if name not in names:
        raise UserError(f"{complaint} {quote(name)} : {suggest(str(name), names)}")
    return name


def too_big(limit: int) -> str:
    return typeset(f"C'est trop volumineux : la limite est de {limit // 10**6} Mo.")


def check_size(size: int, limit: int = MAX_BYTES) -> None:
    if size > limit:
        raise NotationError(too_big(limit))
