"""A game's open panels, and one of them in use.

A tab writes only over what it has seen, and follows the others. « Annuler » in a match sets nothing aside,
since the move can be played again.
"""

import json
from dataclasses import replace
from datetime import datetime
from typing import Any

from gamelib.engine import UserError

from ..markup import button, lines
from ..panel import OpenPanel, Playing, Typed
from ..presenter import Presenter
from ..stage import Say
from .match import Match
from .recents import BRING_BACK, Recent, Recents
from .referee import Referee


def open_panels(presenter: Presenter, seed: int = 0, paced: bool = False) -> dict[str, OpenPanel[Any]]:
    """By the name of their page on the site."""
    own = {name: make(presenter) for name, make in presenter.kit.panels.items()}
    panels: dict[str, OpenPanel[Any]] = {
        "jouer": Match(presenter, seed, paced),
        "arbitre": Referee(presenter),
        **own,
    }
    for panel in panels.values():
        panel.caveat = presenter.caveat()
    return panels


class Live(Playing):
    """An open panel, in a notebook or in the browser's worker. What gets replaced is set aside."""

    panel: OpenPanel[Any]

    def __init__(self, panel: OpenPanel[Any]) -> None:
        super().__init__(panel)
        self.recents = Recents()
        self.notice: Say | None = None  # For one press.

    def view(self) -> str:
        stage = self.panel.stage(self.model)
        menu = lines(stage.menu, self.panel.caveat, self.recents.view(self.panel.recall))
        return replace(stage, notice=self.notice or Say(), menu=menu).html()

    def _press(self, action: str, typed: Typed) -> None:
        self.notice = None
        if action.startswith(BRING_BACK):
            try:
                for entry in self.recents.entries:
                    if entry.action == action:
                        self.open(entry.text)
            except UserError as refusal:
                self.notice = Say(f"Impossible de rouvrir cet enregistrement. {refusal}", tone="bad")
        elif self.panel.replaces(self.model, action):
            self._replace(self.panel.press(self.model, action, typed))
        else:
            super()._press(action, typed)

    def open(self, text: str) -> None:
        """A text that does not load changes nothing."""
        model = self.panel.load(text)
        self.recents.drop(text)
        self.notice = None
        self._replace(model)

    def _replace(self, model: Any) -> None:
        text = self.panel.dump(self.model)
        summary = self.panel.summary(self.model)
        if summary and text != self.panel.dump(model):
            recent = Recent(text, summary, f"{datetime.now():le %d/%m à %H\xa0h\xa0%M}")
            self.recents.add(recent)
            back = button(recent.action, "Y revenir", "gl-quiet")
            self.notice = Say("La version précédente reste dans le Menu.", back)
        self.model = model
        self.turn += 1

    def follow(self, saved: str, recents: str, earlier: str) -> None:
        """Take up what the device holds. `earlier` is the one text that version 1 set aside."""
        self.recents = Recents(recents)
        self.notice = None
        if earlier:
            self.recents.add(Recent(earlier, "Ce qu'un lien avait remplacé", ""))
        try:
            if saved and saved != self.panel.dump(self.model):
                self.model = self.panel.load(saved)
                self.turn += 1
        except UserError as refusal:
            self.recents.add(Recent(saved, "Un enregistrement illisible", ""))
            raise UserError(f"L'enregistrement de cet appareil est illisible. {refusal}") from None

    def answer(self, request: str) -> str:
        """Takes what is `stored`, a `link` or an `action`. Gives the view, and what to save."""
        asked = json.loads(request)
        error = ""
        try:
            if "action" in asked:
                self.press(asked["action"], asked["typed"], asked.get("seen"))
            elif "stored" in asked:
                self.follow(*(asked["stored"][part] or "" for part in ("saved", "recents", "earlier")))
            else:
                self.open(asked["link"])
        except UserError as refusal:
            error = str(refusal)
        saved = {"saved": self.panel.dump(self.model), "recents": self.recents.dump()}
        return json.dumps({"view": self.view(), "turn": self.turn, "error": error, **saved})
