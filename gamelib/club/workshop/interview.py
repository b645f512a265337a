"""What the workshop asks a volunteer about a new game: each question's fields, suggestion and preview."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from gamelib.engine.french import capital, fold
from gamelib.games import Shelf
from gamelib.sheet import asking
from gamelib.sheet.inputs import Input, Kind
from gamelib.sheet.keys import HEAD
from gamelib.sheet.model import Sheet, WrittenQuestion
from gamelib.sheet.topics import SETUP, TURN
from gamelib.storage import editing
from gamelib.templates import piece

from ..drafting import suggestions
from . import subjects
from .entry_editor import Subject
from .fields import rule_field
from .workspace import Workspace

MOST_OFFERED = 8
TICKED = 5
ORDERS = {"non": "Toujours dans cet ordre : en faire un exercice", "oui": "Dans l'ordre que l'on veut"}


def _head(*attributes: str) -> list[Input]:
    return [replace(HEAD[attribute], hidden=False) for attribute in attributes]


def _preview(game: str, step: str, shelf: Shelf, _: editing.Place) -> str:
    pages = subjects.pages_of(shelf, game)
    return piece("workshop/interview.html", f"{step}_preview", pages.sheet, pages)


def offered(sheet: Sheet) -> list[WrittenQuestion]:
    asked = {fold(question.text) for question in sheet.questions}
    return [one for one in asking.blanks(sheet) if fold(one.text) not in asked][:MOST_OFFERED]


def _entry(question: WrittenQuestion) -> dict[str, Any]:
    wrong, beliefs = map(list, zip(*question.wrong))
    answers = {"bonne": question.right, "fausses": wrong, "croyances": beliefs, "pourquoi": question.why}
    return {"regle": question.rule, "question": question.text, **answers}


def subject(workspace: Workspace, name: str, step: str) -> Subject:
    """`name` is that of its draft."""
    games = workspace.club.games
    game = workspace.left.game
    sheet = games.game(game).sheet
    own = games.own_values(game)
    rank = len(own.get("questions", ()))
    head = Subject(
        name,
        games.own_file(game),
        (),
        own,
        lambda _: (),
        partial(_preview, game, step),
        verb="Enregistrer et continuer",
    )

    def adding(*entries: Mapping[str, Any]) -> editing.Edit:
        stamp = subjects.reviewed(sheet)
        return editing.chained(
            *(editing.setting(("questions", n), {**one, **stamp}) for n, one in enumerate(entries, rank))
        )

    suggested: dict[str, Any]
    match step:
        case "facts":
            return replace(head, fields=_head("title", "players", "age", "length"))
        case "story":
            suggested = {"histoire": suggestions.story(sheet), "but": suggestions.goal(sheet)}
            return replace(head, fields=_head("story", "goal"), suggested=suggested)
        case "basics":
            rules = {id: rule.title for id, rule in sheet.rules.items()}
            field = Input("essentiel", "À expliquer avant de jouer", Kind.LINES, choices=rules)
            return replace(head, fields=[field], suggested={"essentiel": [rule.id for rule in sheet.basics]})
        case "turn":
            order = replace(*_head("in_any_order"), label="Ces étapes se jouent", choices=ORDERS)
            suggested = {"tour": suggestions.steps(sheet), "ordre_libre": not suggestions.is_in_order(sheet)}
            return replace(head, fields=[*_head("turn"), order], suggested=suggested)
        case "mistakes":
            return replace(
                head,
                fields=[
                    Input(
                        "croyance",
                        "Ce que croient les débutants",
                        Kind.TEXT,
                        True,
                        "comme : On peut rejouer.",
                    ),
                    Input("bonne", "Ce qui est vrai", Kind.TEXT, True, "comme : On passe la main."),
                    Input(
                        "question",
                        "La question à leur poser",
                        Kind.TEXT,
                        True,
                        "comme : Tu fais 6. Et après ?",
                    ),
                    rule_field(sheet),
                ],
                kept={},
                place=lambda _: ("questions", rank),
                preview=partial(subjects.preview, game),
                is_new=True,
                suggested=suggestions.mistake(sheet),
                writes=lambda values: adding(_mistake(values)),
                verb="Ajouter cette erreur",
            )
        case "numbers":
            offers = {one.text: one for one in offered(sheet)}
            choices = {fold(text): f"{text} ({one.right})" for text, one in offers.items()}
            wanted = max(TICKED - sum(one.on_a_number for one in sheet.questions), 0)
            return replace(
                head,
                fields=[Input("nombres", "Les questions à ajouter", Kind.LINES, choices=choices)],
                suggested={"nombres": [*choices][:wanted]},
                writes=lambda values: adding(
                    *(_entry(one) for text, one in offers.items() if fold(text) in (values["nombres"] or ()))
                ),
            )
        case "photos":
            return replace(head, fields=_head("table_photo", "turn_photo"))
    used = {question.image for question in sheet.questions}
    on_a_turn = sheet.turn_photo and (sheet.table_photo in used or not sheet.table_photo)
    rule = sheet.rule_on(TURN if on_a_turn else SETUP) or sheet.basics[0]
    suggested = {"image": sheet.turn_photo if on_a_turn else sheet.table_photo, "regle": rule.id}
    spot = subjects.subject_of(workspace, f"endroits/{subjects.NEW}")
    return replace(spot, name=name, suggested=suggested, verb="Ajouter cet exercice")


def _mistake(values: Mapping[str, Any]) -> dict[str, Any]:
    """The belief is the wrong answer."""
    answers = {"bonne": capital(values["bonne"]), "fausses": [capital(values["croyance"])]}
    return {"regle": values["regle"], "question": values["question"], **answers}
