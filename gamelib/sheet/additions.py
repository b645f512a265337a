"""A club's `fr.toml` for one of our games: it adds to ours, and replaces what it names again.

Only a `ClubGame` has the merged sheet. An engine's own `sheet`, and so `gamelib.load`, never changes.
"""

from typing import Any

from gamelib.engine.french import fold

from .keys import EXAMPLE_NAMES


def merged(shipped: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """Key by key, so that rewording a rule keeps its diagram. A position is replaced whole."""
    values = {k: v for k, v in shipped.items() if not (k in EXAMPLE_NAMES and "position" in own)}
    for key, value in own.items():
        before = values.get(key)
        if isinstance(before, dict) and isinstance(value, dict):
            value = merged(before, value)
        elif key == "synonymes" and isinstance(before, list):
            value = before + (value if isinstance(value, list) else [value])
        elif key == "questions" and isinstance(before, list) and isinstance(value, list):
            # The club's come first, so that a message counts them as its own file does.
            again = {_asks(question) for question in value}
            value = value + [question for question in before if _asks(question) not in again]
        values[key] = value
    return values


def _asks(question: object) -> str:
    return fold(str(question.get("question"))).replace(" ", "") if isinstance(question, dict) else ""
