"""Sentences and events, each beside a link to its rule.

On the site, a link opens the reference. A notebook may have no site at hand: there, it unfolds the rule in
place.
"""

from collections.abc import Iterable, Mapping
from itertools import groupby

from gamelib.engine import Event
from gamelib.sheet.model import Sheet

from .markup import SITE, lines, text


def rule_link(sheet: Sheet, id: str, label: str = "") -> str:
    """Without a `label`, it is a small badge."""
    rule = sheet.rules[id]
    target = f'{SITE}{sheet.name}/regles/index.html#{id.lower()}"'
    style = "" if label else 'class="gl-rule" '
    return f'<a {style}{target} title="{text(f"{rule.title}. {rule.statement}")}">{text(label or id)}</a>'


def cited(sheet: Sheet, sentences: Iterable[tuple[str, str]]) -> str:
    """Sentences, each beside a link to its rule. A deal says one thing six times: once is enough."""
    rows = [
        f"<li><span>{text(said)}</span> {rule_link(sheet, id)}</li>" for (said, id), _ in groupby(sentences)
    ]
    return lines('<ul class="gl-events">', *rows, "</ul>") if rows else ""


def story(sheet: Sheet, events: Iterable[Event], names: Mapping[str, str] | None = None) -> str:
    return cited(
        sheet, ((event.sentence(names or {}, sheet, numbered=False), event.rule.id) for event in events)
    )
