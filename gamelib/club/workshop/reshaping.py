"""Moving, merging and splitting a sheet's rules. A rule's number is its address, and goes with it."""

import re
from collections.abc import Mapping
from functools import partial
from textwrap import shorten
from typing import Any

from gamelib.engine import UserError
from gamelib.engine.french import quote
from gamelib.games import Shelf
from gamelib.sheet.inputs import Input, Kind
from gamelib.sheet.keys import ENTRIES
from gamelib.sheet.prose import flattened
from gamelib.storage import editing

from . import subjects
from .entry_editor import Subject
from .ids import entries_of, place_of
from .workspace import Workspace


def _neighbour(shelf: Shelf, game: str, id: str, step: int) -> str:
    ids = [*shelf.game(game).sheet.rules]
    if id not in ids:
        raise UserError("Une autre fenêtre a supprimé cette règle.")
    return ids[ids.index(id) + step] if 0 <= ids.index(id) + step < len(ids) else ""


def moving(shelf: Shelf, game: str, id: str, step: int) -> editing.Edit:
    other = _neighbour(shelf, game, id, step)
    return editing.swapping(("regles", id), ("regles", other)) if other else str


def merging(shelf: Shelf, game: str, id: str) -> editing.Edit:
    """Into the rule above, with its title as a line of the text. What cited it now cites that one."""
    above = _neighbour(shelf, game, id, -1)
    sheet = shelf.game(game).sheet
    if not above:
        return str
    for made in sheet.house_rules(id):
        raise UserError(f"Rattachez d'abord la décision {quote(made.question)} à une autre règle.")
    values = shelf.own_values(game)
    rules = values["regles"]
    text = f"{rules[above]['texte']}\n\n**{rules[id]['titre']}**\n\n{sheet.rules[id].text}"
    edits = [editing.setting(("regles", above), {"texte": text})]
    for kind in ENTRIES:
        entries = entries_of(values, kind) if kind != "graphiques" else {}
        citing = [place_of(kind, key, entries) for key, entry in entries.items() if entry.get("regle") == id]
        edits += [editing.setting(place, {"regle": above}) for place in citing]
    if id in sheet.essentials:
        essentials = dict.fromkeys(above if one == id else one for one in sheet.essentials)
        edits.append(editing.setting((), {"essentiel": [*essentials]}))
    return editing.chained(*edits, editing.removing(("regles", id)))


def cuts(text: str) -> dict[str, str]:
    """Where a second rule could start: by its place in the text, its first words."""
    starts = [found.end() for found in re.finditer(r"\n\n+|(?<=[^\W\d][.!?]) +(?=[A-ZÀ-Ý])|\n(?=- )", text)]
    return {str(start): shorten(flattened(text[start:]), 70, placeholder="…") for start in starts}


def splitting(workspace: Workspace, id: str) -> Subject:
    games = workspace.club.games
    game = workspace.left.game
    follower = _neighbour(games, game, id, 1)
    rule = games.own_values(game)["regles"][id]
    text = rule["texte"]
    place = subjects.new_place(workspace, "regles", {})
    fields = [
        Input("debut", "La nouvelle règle commence à", Kind.NUMBER, True, choices=cuts(text)),
        Input("titre", "Son titre", required=True),
    ]

    def writes(values: Mapping[str, Any]) -> editing.Edit:
        second = {"titre": values["titre"], "texte": text[values["debut"] :], "statut": rule["statut"]}
        return editing.chained(
            editing.setting(("regles", id), {"texte": text[: values["debut"]].strip()}),
            editing.setting(place, second | {"section": rule.get("section")}),
            editing.moving_up(place, ("regles", follower)) if follower else str,
        )

    def preview(shelf: Shelf, _: editing.Place) -> str:
        return "".join(map(partial(subjects.preview, game, shelf), (("regles", id), place)))

    name = f"{game}/Étape/couper-{id}"
    return Subject(
        name,
        games.own_file(game),
        fields,
        {},
        lambda _: place,
        preview,
        True,
        writes=writes,
        verb="Couper ici",
    )
