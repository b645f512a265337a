"""A sheet's entries as an editor takes them. One is named by a key, such as `regles/R3`."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from gamelib.engine.french import listed, quote
from gamelib.engine.words import Example
from gamelib.games import Shelf
from gamelib.panels.presenter import ClubGame
from gamelib.panels.quiz import photo, selection
from gamelib.rich.pictures import Album
from gamelib.sheet.keys import REVIEWED
from gamelib.sheet.model import Sheet, WrittenQuestion
from gamelib.site import reference
from gamelib.storage import editing
from gamelib.templates import piece
from gamelib.templates.prose import Prose, illustrated

from . import trash
from .entry_editor import Subject
from .fields import fields_of, head_fields
from .ids import entries_of, free_id, place_of
from .workspace import Workspace

NEW = "+"
LABEL = "Modifier"  # Of the menu of a sheet's entries. It names their drafts.
ASKED = ("questions", "endroits")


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


def asked(shelf: Shelf, name: str) -> dict[str, WrittenQuestion]:
    """Every written question, by its key. The club's come first."""
    values = shelf.table(name).values
    keys = [f"{kind}/{id}" for kind in ASKED for id in entries_of(values, kind)]
    return dict(zip(keys, shelf.game(name).sheet.questions))


def _question_preview(game: ClubGame, pages: reference.Reference, question: WrittenQuestion) -> str:
    [posed] = selection.make_quiz(game, 0, [], 1, first=[question])
    return piece(
        "workshop/preview.html", "question", pages, question, posed, photo.marked(game, posed, False)
    )


def pages_of(shelf: Shelf, name: str) -> reference.Reference:
    game = shelf.game(name)
    prose = Prose(Album(game.sheet.folders))
    return reference.Reference(illustrated(game, prose), [], prose)


def preview(name: str, shelf: Shelf, place: editing.Place) -> str:
    """The entry as the site will show it. Raises if the sheet would not publish."""
    pages = pages_of(shelf, name)
    reference.check_positions(pages.game)
    sheet = pages.sheet
    if not place:
        return piece("workshop/preview.html", "head", sheet, pages)
    kind, id = place
    if kind in ASKED:
        question = sheet.questions[id] if isinstance(id, int) else asked(shelf, name)[f"{kind}/{id}"]
        return _question_preview(pages.game, pages, question)
    entries: dict[Any, Any] = {
        "regles": sheet.rules.values(),
        "litiges": sheet.disputes,
        "variantes": sheet.variants,
    }
    entry = next(one for one in entries[kind] if one.id == id)
    return piece("workshop/preview.html", str(kind), sheet, pages, entry)


def _needed_by(sheet: Sheet, rule: str) -> str:
    if len(sheet.rules) == 1:
        return "Un jeu garde au moins une règle."
    citing = [dispute.question for dispute in sheet.disputes if dispute.rule == rule]
    citing += [question.text for question in sheet.questions if question.rule == rule]
    citing += [made.question for made in sheet.decisions if made.rule == rule]
    citing += [other.title for other in sheet.rules.values() if rule in other.related]
    return f"Rattachez d'abord à une autre règle : {listed(map(quote, citing))}." if citing else ""


def reviewed(sheet: Sheet) -> dict[str, Any]:
    """Whoever saves a question knows the club's decisions."""
    return {REVIEWED.name: [made.mark for made in sheet.decisions if made.changes] or None}


def subject_of(workspace: Workspace, key: str) -> Subject:
    games = workspace.club.games
    name = workspace.left.game
    sheet = games.game(name).sheet
    own = games.own_values(name)
    shipped = games.shipped_values(name)
    about = partial(Subject, f"{name}/{LABEL}/{key}", games.own_file(name), preview=partial(preview, name))
    if not key:
        beneath = {key: value for key, value in shipped.items() if key != "synonymes"}
        return about(head_fields(sheet), beneath | own, lambda _: (), beneath=beneath)
    kind, _, id = key.partition("/")
    fields = fields_of(kind, sheet)
    present = entries_of(own if kind == "questions" else games.table(name).values, kind)
    also = reviewed(sheet) if kind in ASKED else {}
    if id not in present:
        lost = None if id == NEW else trash.deleted_entries(workspace.club, name, kind).get(id)
        if lost:
            return about(fields, lost.values, lambda _: lost.place, is_new=True, first=lost.restoring)
        ours = entries_of(shipped, kind).get(id, {})  # The club's copy of one of our questions replaces it.
        unseen = {key: value for key, value in ours.items() if key not in (field.name for field in fields)}
        return about(fields, ours, partial(new_place, workspace, kind), is_new=True, also=unseen | also)
    kept = present[id]
    place = place_of(kind, id, present)
    subject = about(fields, kept, lambda _: place, also=also, removal="Supprimer", title=trash.title(kept))
    if kind in ASKED:
        is_stale = kept.get(REVIEWED.name) != also[REVIEWED.name]
        return replace(subject, also=also | ({"id": id} if kind == "questions" else {}), is_stale=is_stale)
    if kind == "litiges":
        dispute = next(one for one in sheet.disputes if one.id == id)
        subject = replace(
            subject, kept={"statut": sheet.label_of(replace(dispute, example=Example()))} | kept
        )
    beneath = shipped.get(kind, {}).get(id, {})
    if beneath:
        removal = "Revenir au texte d'origine" if id in own.get(kind, {}) else ""
        return replace(subject, beneath=beneath, removal=removal, title="")
    if kind != "regles":
        return subject
    others = [other for other in sheet.essentials if other != id]
    tidy = editing.setting((), {"essentiel": others}) if id in sheet.essentials else str
    return replace(subject, needed_by=_needed_by(sheet, id), before_removal=tidy)
