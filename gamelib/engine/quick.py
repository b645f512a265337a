"""The one concession to speed, kept out of the rules."""

from typing import Any, TypeVar

T = TypeVar("T", bound=type)


def quick_replace(kind: T) -> T:
    """Gives a named tuple a `_replace` three times as quick, written out as `namedtuple` writes `__new__`."""
    state: Any = kind
    arguments = ", ".join(f"{name}=same" for name in state._fields)
    values = "".join(f"self.{name} if {name} is same else {name}, " for name in state._fields)
    scope = {"same": object(), "new": tuple.__new__, "kind": kind}
    # Not keyword-only: Python would look each missing one up in a dict.
    state._replace = eval(f"lambda self, {arguments}: new(kind, ({values}))", scope)
    return kind
