"""A game's sheet, entry by entry: its presentation, rules, disputes, questions and variants."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from textwrap import shorten
from typing import Any

from gamelib.engine import UserError
from gamelib.engine.french import listed, quote
from gamelib.games import Shelf
from gamelib.notebook.forms import Confirmed, Row, fold
from gamelib.panels.markup import note, para
from gamelib.rich.pictures import Album
from gamelib.sheet.model import Sheet
from gamelib.site import reference
from gamelib.storage import editing
from gamelib.templates import piece
from gamelib.templates.prose import Prose

from . import trash
from .entries_page import EntriesPage
from .entry_editor import Saved, Subject
from .fields import NAMES, fields_of, head_fields
from .ids import entries_of, free_id, place_of
from .workspace import Workspace

NEW = "+"


def new_place(workspace: Workspace, kind: str, values: Mapping[str, Any]) -> editing.Place:
    games = workspace.club.games
    name = workspace.left.game
    if kind == "questions":
        return kind, len(games.own_values(name).get(kind, []))
    # An address never serves twice.
    taken = [*games.table(name).values.get(kind, {}), *trash.deleted_entries(workspace.club, name, kind)]
    if kind != "regles":
        return kind, free_id(values.get("titre") or values["question"], taken)
    prefix = re.sub(r"\d", "", taken[0])
    return kind, f"{prefix}{max(int(re.sub('[A-Z]', '', id)) for id in taken) + 1}"


def preview(name: str, shelf: Shelf, place: editing.Place) -> str:
    """The entry as the site will show it. Raises if the sheet would not publish."""
    game = shelf.game(name)
    reference.check_positions(game)
    sheet = game.sheet
    pages = reference.Reference(game, [], Prose(Album(sheet.folders)))
    if not place:
        return piece("workshop/preview.html", "head", sheet, pages)
    kind, id = place
    if kind == "questions":
        entry: Any = sheet.questions[int(id)]  # The club's come first.
    else:
        entries: dict[str, Any] = {
            "regles": sheet.rules.values(),
            "litiges": sheet.disputes,
            "variantes": sheet.variants,
        }
        entry = next(one for one in entries[str(kind)] if one.id == id)
    return piece("workshop/preview.html", str(kind), sheet, pages, entry)


def _needed_by(sheet: Sheet, rule: str) -> str:
    if len(sheet.rules) == 1:
        return "Un jeu garde au moins une règle."
    citing = [dispute.question for dispute in sheet.disputes if dispute.rule == rule]
    citing += [question.text for question in sheet.questions if question.rule == rule]
    citing += [made.question for made in sheet.decisions if made.rule == rule]
    citing += [other.title for other in sheet.rules.values() if rule in other.related]
    return f"Rattachez d'abord à une autre règle : {listed(map(quote, citing))}." if citing else ""


class SheetPage(EntriesPage):
    label = "Modifier"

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
        games = self.workspace.club.games
        name = self.workspace.left.game
        sheet = games.game(name).sheet
        own = games.own_values(name)
        shipped = games.shipped_values(name)
        about = partial(Subject, self.draft_name(key), games.own_file(name), preview=partial(preview, name))
        if not key:
            beneath = {key: value for key, value in shipped.items() if key != "synonymes"}
            return about(head_fields(sheet), beneath | own, lambda _: (), beneath=beneath)
        kind, _, id = key.partition("/")
        fields = fields_of(kind, sheet)
        present = entries_of(own if kind == "questions" else games.table(name).values, kind)
        if id not in present:
            lost = None if id == NEW else trash.deleted_entries(self.workspace.club, name, kind).get(id)
            if lost:
                return about(fields, lost.values, lambda _: lost.place, is_new=True, first=lost.restoring)
            return about(fields, {}, partial(new_place, self.workspace, kind), is_new=True)
        kept = present[id]
        place = place_of(kind, id, present)
        if kind == "questions":
            return about(
                fields, kept, lambda _: place, also={"id": id}, removal="Supprimer", title=trash.title(kept)
            )
        beneath = shipped.get(kind, {}).get(id, {})
        removal = (
            "" if id not in own.get(kind, {}) else "Revenir au texte d'origine" if beneath else "Supprimer"
        )
        if kind == "litiges":
            kept = {"statut": sheet.label_of(next(one for one in sheet.disputes if one.id == id))} | kept
        subject = about(fields, kept, lambda _: place, beneath=beneath, removal=removal)
        if beneath:
            return subject
        return replace(
            subject, title=trash.title(kept), needed_by=_needed_by(sheet, id) if kind == "regles" else ""
        )

    def extras(self, key: str) -> list[Row]:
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
        return [moves, *([] if key else self.remedies()), fold("Ce qui a été supprimé", *lost)]

    def mended(self, said: str) -> None:
        self.turn_to(self.workspace.left.game, said)  # Its title can be read again.

    def remedies(self) -> list[Row]:
        if self.workspace.club.games.shipped_values(self.workspace.left.game):
            return []
        question = "Retirer ce jeu du site et des carnets ? Vous pourrez le rétablir."
        return [Confirmed("Retirer ce jeu…", lambda: question, "Oui, le retirer", self._retire)]

    def _save(self, edit: editing.Edit, place: editing.Place, said: str) -> None:
        club = self.workspace.club
        name = self.workspace.left.game
        change = editing.save(club, club.games.own_file(name), edit, lambda shelf: shelf.game(name))
        self._done(Saved(note("good", said), place, change))

    def _move(self, id: str, step: int) -> None:
        """Its number is its address, and goes with it."""
        with self.workspace.club.store.locked():
            ids = [*self.workspace.club.games.game(self.workspace.left.game).sheet.rules]
            if id not in ids:
                raise UserError("Une autre fenêtre a supprimé cette règle.")
            if 0 <= ids.index(id) + step < len(ids):
                other = ids[ids.index(id) + step]
                said = f"Cette règle passe {'avant' if step < 0 else 'après'} {other}. Elle garde son numéro."
                self._save(editing.swapping(("regles", id), ("regles", other)), ("regles", id), said)

    def _bring_back(self, kind: str, id: str) -> None:
        with self.workspace.club.store.locked():
            lost = trash.deleted_entries(self.workspace.club, self.workspace.left.game, kind).get(id)
            if lost:
                self._save(lost.restoring, lost.place, "C'est rétabli.")
            else:
                self._done(Saved(para("Une autre fenêtre l'a déjà rétabli.")))

    def _retire(self) -> None:
        trash.retire(self.workspace.club, self.workspace.left.game)
        self.turn_to(
            "", note("good", "Ce jeu est retiré. Vous pouvez le rétablir à la page « Nouveau jeu ».")
        )
