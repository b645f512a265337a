"""The keys of a sheet that the workshop has a box for."""

from collections.abc import Collection
from dataclasses import replace

from gamelib.sheet.inputs import Input
from gamelib.sheet.keys import ENTRIES, HEAD, RULE
from gamelib.sheet.model import Sheet

NAMES = {kind: ENTRIES[kind].title for kind in ("regles", "litiges", "questions", "endroits", "variantes")}


def rule_field(sheet: Sheet, among: Collection[str] = ()) -> Input:
    rules = {id: f"{id} · {rule.title}" for id, rule in sheet.rules.items() if id in among or not among}
    return replace(RULE, choices=rules)


def head_fields(sheet: Sheet) -> list[Input]:
    return [key for name, key in HEAD.items() if not key.hidden and (name != "unplaced" or sheet.unplaced)]


def fields_of(kind: str, sheet: Sheet, among: Collection[str] = ()) -> list[Input]:
    """`among` narrows the rules that it offers. In a form, a menu is never left blank."""
    keys = (rule_field(sheet, among) if key is RULE else key for key in ENTRIES[kind].keys.values())
    return [replace(key, required=key.required or bool(key.choices)) for key in keys if not key.hidden]
