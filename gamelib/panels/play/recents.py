"""The games and score pads that a press, a file or a link replaced, so that they can be brought back."""

import json
from dataclasses import asdict, dataclass
from hashlib import sha256

from ..markup import button, folded, para, row

VERSION = 1
KEPT = 12
BRING_BACK = ":retrouver "  # No move starts with a colon.


@dataclass(frozen=True)
class Recent:
    text: str
    summary: str
    date: str

    @property
    def action(self) -> str:
        """By its content, so that a button on an old view never brings back something else."""
        return BRING_BACK + sha256(self.text.encode(errors="replace")).hexdigest()[:12]


class Recents:
    def __init__(self, stored: str = "") -> None:
        self.entries: list[Recent] = []
        self.too_new = False
        try:
            content = json.loads(stored)
            self.too_new = content["version"] > VERSION
            if not self.too_new:
                self.entries = [Recent(**{key: str(v) for key, v in e.items()}) for e in content["entries"]]
        except (ValueError, LookupError, TypeError, AttributeError):
            pass  # Nothing stored yet, or nothing that can be read.

    def add(self, recent: Recent) -> None:
        self.drop(recent.text)
        self.entries = [recent, *self.entries][:KEPT]

    def drop(self, text: str) -> None:
        self.entries = [entry for entry in self.entries if entry.text != text]

    def dump(self) -> str | None:
        """`None` where a later release wrote the list: that one is left as it is."""
        content = {"version": VERSION, "entries": [asdict(entry) for entry in self.entries]}
        return None if self.too_new else json.dumps(content)

    def view(self, title: str) -> str:
        if not self.entries:
            return ""
        buttons = (
            button(
                entry.action, f"{entry.summary} ({entry.date})" if entry.date else entry.summary, "gl-choice"
            )
            for entry in self.entries
        )
        return folded(
            title,
            para("Touche une ligne pour la rouvrir. Ce qui est à l'écran sera gardé ici."),
            row(*buttons),
        )
