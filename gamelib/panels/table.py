"""Every view of a small panel, found by pressing every button, so that a page can play it with no Python."""

import re
from html import unescape
from typing import Any

from .lesson import LessonPanel
from .stage import CLOSE, LISTEN, NEXT

MAX_VIEWS = 400


def actions(view: str) -> list[str]:
    found = dict.fromkeys(re.findall(r'data-act="([^"]*)"', view))
    return [unescape(action) for action in found if action not in (NEXT, LISTEN, CLOSE)]


def view_table(panel: LessonPanel[Any]) -> dict[str, Any]:
    """`views[n]` is [its numbers in `lines`, the view that each action leads to, whether it is solved].

    `names[n]` is how a device remembers that view: unlike its number, it outlasts a new publication.
    """
    models, numbers, views = [panel.start], {panel.start: 0}, []
    lines: dict[str, int] = {}
    for model in models:
        if len(models) > MAX_VIEWS:
            raise ValueError(f"More than {MAX_VIEWS} views: split this panel.\n{panel.transcript()[:200]}")
        view, links = panel.view(model), {}
        for action in actions(view):
            after = panel.press(model, action, {})
            if after not in numbers:
                numbers[after] = len(models)
                models.append(after)
            links[action] = numbers[after]
        views.append(
            [[lines.setdefault(line, len(lines)) for line in view.split("\n")], links, panel.solved(model)]
        )
    return {"lines": list(lines), "views": views, "names": [",".join(map(str, model)) for model in models]}
