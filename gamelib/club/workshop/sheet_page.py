"""A game's sheet, entry by entry: its presentation, rules, disputes, questions and variants."""

from collections.abc import Callable
from textwrap import shorten

from gamelib.engine.french import quote
from gamelib.notebook.forms import Confirmed, Row, fold
from gamelib.panels.markup import note, para
from gamelib.storage import editing

from . import reshaping, trash
from .entries_page import EntriesPage
from .entry_editor import Saved, Subject
from .fields import NAMES
from .ids import entries_of
from .subjects import LABEL, NEW, subject_of
from .workspace import Workspace


class SheetPage(EntriesPage):
    label = LABEL

    def __init__(self, workspace: Workspace, turn_to: Callable[[str, str], None]) -> None:
        """`turn_to` takes another game in hand, and says why."""
        self.turn_to = turn_to
        super().__init__(workspace)

    def entries(self) -> dict[str, str]:
        games = self.workspace.club.games
        name = self.workspace.left.game
        sheet = games.game(name).sheet
        own = entries_of(games.own_values(name), "questions")
        found = {f"regles/{rule.id}": f"{rule.id} · {rule.title}" for rule in sheet.rules.values()}
        found |= {f"litiges/{dispute.id}": f"Litige · {dispute.question}" for dispute in sheet.disputes}
        found |= {f"questions/{id}": f"Question · {entry['question']}" for id, entry in own.items()}
        spots = entries_of(games.own_values(name), "endroits")
        found |= {f"endroits/{id}": f"À toucher · {entry['question']}" for id, entry in spots.items()}
        found |= {f"variantes/{variant.id}": f"Variante · {variant.title}" for variant in sheet.variants}
        for key in self.drafted():
            kind, _, id = key.partition("/")
            if key and id != NEW and key not in found:
                lost = trash.deleted_entries(self.workspace.club, name, kind).get(id)
                found[key] = f"Supprimé · {trash.title(lost.values) if lost else NAMES[kind]}"
        return {
            "": "Présentation du jeu",
            **{key: shorten(label, 44, placeholder="…") for key, label in found.items()},
        }

    def adders(self) -> dict[str, str]:
        return {f"{kind}/{NEW}": f"+ {name}" for kind, name in NAMES.items()}

    def key(self, place: editing.Place) -> str:
        if place and place[0] == "questions":
            own = self.workspace.club.games.own_values(self.workspace.left.game)
            place = "questions", [*entries_of(own, "questions")][int(place[1])]
        return super().key(place)

    def subject(self, key: str) -> Subject:
        return subject_of(self.workspace, key)

    def body(self, key: str) -> list[Row]:
        editor = super().body(key)
        club = self.workspace.club
        name = self.workspace.left.game
        part, _, rule = key.partition("/")
        moves = []
        if part == "regles" and not (self.editor.subject.is_new or club.games.shipped_values(name)):
            moves = [
                self.button("Monter cette règle", self._move, rule, -1),
                self.button("Descendre cette règle", self._move, rule, 1),
            ]
        lost = [
            self.button(f"Rétablir {quote(trash.title(entry.values) or id)}", self._bring_back, kind, id)
            for kind in NAMES
            for id, entry in trash.deleted_entries(club, name, kind).items()
        ]
        return [*editor, moves, *([] if key else self.remedies()), fold("Ce qui a été supprimé", *lost)]

    def mended(self, said: str) -> None:
        self.turn_to(self.workspace.left.game, said)  # Its title can be read again.

    def remedies(self) -> list[Row]:
        if self.workspace.club.games.shipped_values(self.workspace.left.game):
            return []
        question = "Retirer ce jeu du site et des carnets ? Vous pourrez le rétablir."
        return [Confirmed("Retirer ce jeu…", lambda: question, "Oui, le retirer", self._retire)]

    def _move(self, id: str, step: int) -> None:
        said = f"Cette règle {'monte' if step < 0 else 'descend'} d'une place. Elle garde son numéro."
        game = self.workspace.left.game
        self.save(lambda: reshaping.moving(self.workspace.club.games, game, id, step), said, ("regles", id))

    def _bring_back(self, kind: str, id: str) -> None:
        with self.workspace.club.store.locked():
            lost = trash.deleted_entries(self.workspace.club, self.workspace.left.game, kind).get(id)
            if lost:
                self.save(lambda: lost.restoring, "C'est rétabli.", lost.place)
            else:
                self._done(Saved(para("Une autre fenêtre l'a déjà rétabli.")))

    def _retire(self) -> None:
        trash.retire(self.workspace.club, self.workspace.left.game)
        self.turn_to(
            "", note("good", "Ce jeu est retiré. Vous pouvez le rétablir à la page « Nouveau jeu ».")
        )
