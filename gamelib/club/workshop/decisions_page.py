"""The club's decisions on a game: one of an open point's readings, or a ruling of its own."""

from dataclasses import replace
from datetime import date
from functools import partial
from textwrap import shorten

from markupsafe import Markup

from gamelib.engine.readings import OURS
from gamelib.games import Shelf
from gamelib.lab import figures
from gamelib.notebook.forms import Row
from gamelib.panels.markup import para
from gamelib.panels.presenter import ClubGame
from gamelib.sheet.inputs import Input, Kind
from gamelib.sheet.model import Decision
from gamelib.storage import editing
from gamelib.templates import piece

from .entries_page import EntriesPage
from .entry_editor import Subject
from .fields import rule_field
from .ids import free_id
from .subjects import NEW, asked, pages_of, subject_of

EFFECTS = {
    "oui": "change la règle : ses questions attendent d'être relues",
    "non": "ne fait que la compléter",
}
DAY = Input("date", "Date de la décision", Kind.DATE, required=True)


def _preview(name: str, shelf: Shelf, place: editing.Place) -> str:
    sheet = shelf.game(name).sheet
    made = next(made for made in sheet.decisions if made.id == place[-1])
    return piece("workshop/preview.html", "decided", made)


class DecisionsPage(EntriesPage):
    label = "Point"

    def entries(self) -> dict[str, str]:
        sheet = self.workspace.club.games.game(self.workspace.left.game).sheet
        found = {point.id: f"{point.title} ({point.label})" for point in sheet.points.values()}
        found |= {made.id: shorten(made.question, 60, placeholder="…") for made in sheet.rulings}
        found |= {key: "Une question retirée" for key in self.drafted() if key not in (*found, NEW)}
        return found or {NEW: "Une question du club"}

    def adders(self) -> dict[str, str]:
        return {} if NEW in self.entries() else {NEW: "+ Une question du club"}

    def key(self, place: editing.Place) -> str:
        return str(place[-1])

    def body(self, key: str) -> list[Row]:
        pages = pages_of(self.workspace.club.games, self.workspace.left.game)
        sheet = pages.sheet
        point = sheet.points.get(key)
        ruling = next((made for made in sheet.rulings if made.id == key), None)
        if point:
            about = piece("workshop/preview.html", "point", point, pages, figures.effects(sheet).get(key))
        else:
            about = Markup() if ruling else piece("workshop/preview.html", "ruling")
        subject = point or ruling
        return [
            *(self._to_review(pages.game, subject.rule, ruling) if subject else ()),
            about,
            *super().body(key),
        ]

    def _to_review(self, game: ClubGame, rule: str, ruling: Decision | None) -> list[Row]:
        """The questions on a rule that a decision may contradict. The engine sees to ours, for a reading."""
        rows: list[Row] = []
        for key, question in asked(self.workspace.club.games, game.sheet.name).items():
            waits = game.sheet.awaiting(question)
            if question.rule == rule and (ruling or (waits and (question.own or not game.on_screen))):
                answer = "" if question.on_the_photo else f" Réponse : {question.right}"
                edit = self.button(
                    "Relire", self.retouch, partial(subject_of, self.workspace, key), main=waits
                )
                rows.append([para(question.text + answer, "gl-warn" if waits else "gl-tick"), edit])
        changes = not ruling or ruling.changes
        silenced = bool(ruling and changes and game.on_screen)
        return [piece("workshop/preview.html", "to_review", changes, bool(rows), silenced), *rows]

    def subject(self, key: str) -> Subject:
        club = self.workspace.club
        name = self.workspace.left.game
        sheet = club.games.game(name).sheet
        decided = club.settings.decisions.values.get(name, {})
        about = partial(
            Subject,
            self.draft_name(key),
            club.settings.path,
            preview=partial(_preview, name),
            is_new=key not in decided,
            removal="Retirer cette décision" if key in decided else "",
        )
        kept = {"date": date.today(), **decided.get(key, {})}
        point = sheet.points.get(key)
        if point:
            count = max(len(point.readings), 1 + bool(point.option))
            choices = {str(n): point.reading(n) for n in range(1, count + 1)}
            fields = [Input("lecture", "Le club choisit", Kind.NUMBER, True, choices=choices)]
            fields += [Input("texte", "Une précision (facultatif)", Kind.TEXT), DAY]
            kept |= {"lecture": point.decision.reading} if point.decision else {}
            subject = about(fields, kept, lambda _: ("decisions", name, key), suggested={"lecture": OURS})
            # `choix` says the same thing in another way, and the file may hold only one of the two.
            return replace(subject, replaces={"lecture": "choix"}, also={"change": True})
        fields = [
            Input("question", "La question", Kind.TEXT, True),
            Input("texte", "Ce que le club a décidé", Kind.TEXT, True),
        ]
        taken = [*decided, *sheet.points]
        return about(
            [*fields, rule_field(sheet), Input("change", "Cette décision", Kind.FLAG, choices=EFFECTS), DAY],
            {"change": key not in decided} | kept,
            lambda values: ("decisions", name, free_id(values["question"], taken) if key == NEW else key),
        )
