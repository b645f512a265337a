"""A game's sheet, entry by entry: its presentation, rules, disputes, questions and variants."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import partial
from textwrap import shorten
from typing import Any

import ipywidgets

from gamelib.club import editing
from gamelib.engine.french import listed, quote, slug
from gamelib.engine.sheet import Sheet
from gamelib.games import Shelf
from gamelib.notebook.forms import fold
from gamelib.notebook.widget import action_button, side_by_side
from gamelib.panels.markup import note
from gamelib.rich.pictures import Album
from gamelib.site import reference
from gamelib.templates import piece
from gamelib.templates.prose import Prose

from . import trash
from .bench import Bench
from .editor import Subject
from .entries_page import EntriesPage
from .fields import HEAD, NAMES, fields_of

NEW = "+"


def free_id(words: str, taken: Collection[str]) -> str:
    stem = "-".join(re.findall("[a-z0-9]+", slug(words))[:6]) or "note"
    return next(id for n in range(1, len(taken) + 2) if (id := f"{stem}-{n}" if n > 1 else stem) not in taken)


def new_place(bench: Bench, kind: str, values: Mapping[str, Any]) -> editing.Place:
    games, name = bench.club.games, bench.left.game
    deleted = (id for other, id, _ in trash.deleted_entries(bench.club, name) if other == kind)
    taken = [*games.table(name).values.get(kind, {}), *deleted]  # An address never serves twice.
    if kind == "questions":
        return kind, len(games.own_values(name).get(kind, []))
    if kind != "regles":
        return kind, free_id(values.get("titre") or values["question"], taken)
    prefix = re.sub(r"\d", "", taken[0])
    return kind, f"{prefix}{max(int(re.sub('[A-Z]', '', id)) for id in taken) + 1}"


def preview(name: str, shelf: Shelf, place: editing.Place) -> str:
    """The entry as the site will show it. Raises if the sheet would not publish."""
    reference.check_positions(game := shelf.game(name))
    sheet = game.sheet
    pages = reference.Reference(game, [], Prose(Album(sheet.folders)))
    if not place:
        return piece("workshop/preview.html", "head", sheet, pages)
    kind, id = place
    if kind == "questions":
        text = shelf.own_values(name)[kind][id]["question"]
        entry: Any = next(q for q in sheet.questions if slug(q.text) == slug(text))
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

    def __init__(self, bench: Bench, turn_to: Callable[[str, str], None]) -> None:
        """`turn_to` takes another game in hand, and says why."""
        self.turn_to = turn_to
        super().__init__(bench)

    def entries(self) -> dict[str, str]:
        games, name = self.bench.club.games, self.bench.left.game
        sheet, own = games.game(name).sheet, games.own_values(name).get("questions", [])
        found = {f"regles/{rule.id}": f"{rule.id} · {rule.title}" for rule in sheet.rules.values()}
        found |= {f"litiges/{dispute.id}": f"Litige · {dispute.question}" for dispute in sheet.disputes}
        found |= {f"questions/{n}": f"Question · {entry['question']}" for n, entry in enumerate(own)}
        found |= {f"variantes/{variant.id}": f"Variante · {variant.title}" for variant in sheet.variants}
        return {
            "": "Présentation du jeu",
            **{key: shorten(label, 44, placeholder="…") for key, label in found.items()},
        }

    def adders(self) -> dict[str, str]:
        return {f"{kind}/{NEW}": f"+ {name}" for kind, name in NAMES.items()}

    def subject(self, key: str) -> Subject:
        games, name = self.bench.club.games, self.bench.left.game
        sheet, own, shipped = games.game(name).sheet, games.own_values(name), games.shipped_values(name)
        about = partial(Subject, self.draft_name(key), games.own_file(name), preview=partial(preview, name))
        if not key:
            fields = HEAD if sheet.unplaced else HEAD[1:]
            beneath = {key: value for key, value in shipped.items() if key != "synonymes"}
            return about(fields, beneath | own, lambda _: (), beneath=beneath)
        kind, _, id = key.partition("/")
        fields = fields_of(kind, sheet)
        if id == NEW:
            return about(fields, {}, partial(new_place, self.bench, kind), is_new=True)
        if kind == "questions":
            return about(
                fields,
                own[kind][int(id)],
                lambda _: (kind, int(id)),
                removal="Supprimer",
                title=own[kind][int(id)]["question"],
            )
        beneath = shipped.get(kind, {}).get(id, {})
        removal = (
            "" if id not in own.get(kind, {}) else "Revenir au texte d'origine" if beneath else "Supprimer"
        )
        kept = games.table(name).values[kind][id]
        if kind == "litiges":
            kept = {"statut": sheet.label_of(next(one for one in sheet.disputes if one.id == id))} | kept
        subject = about(fields, kept, lambda _: (kind, id), beneath=beneath, removal=removal)
        if beneath:
            return subject
        return replace(
            subject, title=trash.title(kept), needed_by=_needed_by(sheet, id) if kind == "regles" else ""
        )

    def extras(self, key: str) -> list[ipywidgets.Widget]:
        club, name, buttons = self.bench.club, self.bench.left.game, []
        if not club.games.shipped_values(name):
            if not key:
                buttons = [action_button("Retirer ce jeu…", self._ask_to_retire, main=False)]
            elif key.startswith("regles/") and not key.endswith(NEW):
                moves = {"Monter cette règle": -1, "Descendre cette règle": 1}
                buttons = [
                    action_button(label, partial(self._move, key, step), False)
                    for label, step in moves.items()
                ]
        lost = [
            action_button(
                f"Rétablir {quote(trash.title(values))}", partial(self._bring_back, kind, id, values), False
            )
            for kind, id, values in trash.deleted_entries(club, name)
        ]
        return [side_by_side(*buttons), *([fold("Ce qui a été supprimé", *lost)] if lost else [])]

    def _save(self, edit: editing.Edit, key: str, said: str) -> None:
        with self.news.guarded():
            club = self.bench.club
            editing.save(club, club.games.own_file(self.bench.left.game), edit, Shelf.all)
            self.show(key)
            self.news.say(note("good", said))

    def _move(self, key: str, step: int) -> None:
        """Its number is its address, and goes with it."""
        ids, id = [*self.bench.club.games.game(self.bench.left.game).sheet.rules], key.partition("/")[2]
        if 0 <= (place := ids.index(id) + step) < len(ids):
            said = (
                f"Cette règle passe {'avant' if step < 0 else 'après'} {ids[place]}. Elle garde son numéro."
            )
            self._save(editing.swapping(("regles", id), ("regles", ids[place])), key, said)

    def _bring_back(self, kind: str, id: str, values: dict[str, Any]) -> None:
        taken = kind == "questions" or id in self.bench.club.games.table(self.bench.left.game).values.get(
            kind, {}
        )
        place = new_place(self.bench, kind, values) if taken else (kind, id)
        self._save(editing.setting(place, values), self.key(place), "C'est rétabli.")

    def _ask_to_retire(self) -> None:
        def retire() -> None:
            with self.editor.state.guarded():
                try:
                    trash.retire(self.bench.club, self.bench.left.game)
                finally:
                    self.editor.offer()
                self.turn_to(
                    "", note("good", "Ce jeu est retiré. Vous pouvez le rétablir à la page « Nouveau jeu ».")
                )

        self.editor.confirm(
            "Retirer ce jeu du site et des carnets ? Vous pourrez le rétablir.", "Oui", retire
        )
