"""Every view of a small panel, found by pressing every button, so that a page can play it with no Python."""

import re
from collections.abc import Iterator
from html import unescape
from typing import Any

from gamelib.engine import UserError
from gamelib.engine.french import quote

from .panel import FinitePanel
from .stage import CLOSE, LISTEN, NEXT, SHARE

MAX_VIEWS = 500


def actions(view: str) -> list[str]:
    found = dict.fromkeys(re.findall(r'data-act="([^"]*)"', view))
    return [unescape(action) for action in found if action not in (NEXT, LISTEN, CLOSE, SHARE)]


def model_name(model: Any) -> str:
    """How a device remembers a view: unlike its number, it outlasts a new publication."""
    return ",".join(map(str, model))


def reachable(panel: FinitePanel[Any]) -> Iterator[tuple[Any, str, dict[str, int]]]:
    """Each model, its view, and the number of the model that each action leads to."""
    models = [panel.start]
    numbers = {panel.start: 0}
    for model in models:
        view = panel.view(model)
        links = {}
        for action in actions(view):
            after = panel.tabulated(panel.press(model, action, {}))
            if after not in numbers:
                numbers[after] = len(models)
                models.append(after)
            links[action] = numbers[after]
        yield model, view, links


def view_table(panel: FinitePanel[Any], lines: dict[str, int] | None = None) -> dict[str, Any]:
    """`views[n]` is [its numbers in `lines`, the view that each action leads to, whether it is solved,
    the rule that it has just missed].

    Panels of one page may share their `lines`.
    """
    lines = {} if lines is None else lines
    views = []
    names = []
    for model, view, links in reachable(panel):
        names.append(model_name(model))
        numbers = [lines.setdefault(line, len(lines)) for line in view.split("\n")]
        views.append([numbers, links, panel.solved(model), panel.missed(model)])
        if len(views) > MAX_VIEWS:
            prompt = quote(panel.stage(panel.start).prompt)
            raise UserError(f"L'exercice {prompt} a plus de {MAX_VIEWS} écrans : il faut le couper en deux.")
    return {"lines": list(lines), "views": views, "names": names}
