"""From a draft to a course: one question a screen. Each can be skipped, and answered again later."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from urllib.parse import quote

from gamelib.engine import UserError
from gamelib.notebook import copies
from gamelib.notebook.forms import Form, Row, column, side_by_side
from gamelib.notebook.sheet_course import SheetCourse
from gamelib.panels.markup import cautions, note, para
from gamelib.site.reference import Reference
from gamelib.storage import editing
from gamelib.templates import piece

from ..drafting import originals
from ..register import numbering
from ..sessions.plan import Wishes
from ..sessions.teach.model import BEGINNERS, LEVELS
from . import interview, review, subjects
from .entries_page import EntriesPage
from .entry_editor import Saved, Subject
from .workspace import Workspace

STEPS = {
    "review": "Relire les règles",
    "facts": "Joueurs, âge et durée",
    "story": "L'histoire et le but",
    "basics": "Les règles pour commencer",
    "turn": "Un tour de jeu",
    "mistakes": "Les erreurs des débutants",
    "numbers": "Les nombres à retenir",
    "photos": "Les photos",
    "spots": "Un endroit à toucher",
    "ready": "Essayer et publier",
}
REPEATED = ("mistakes", "spots")  # They add one thing at a time.
MINUTES = 30


class CoursePage(EntriesPage):
    label = "Étape"

    def __init__(self, workspace: Workspace, publish: Callable[[], None]) -> None:
        super().__init__(workspace)
        self.publish = publish

    def entries(self) -> dict[str, str]:
        if self.workspace.club.games.shipped_values(self.workspace.left.game):
            raise UserError(
                "Ce jeu a déjà son cours. Pour y ajouter une question, allez à la page « Fiche »."
            )
        return {step: f"{n} sur {len(STEPS)} · {words}" for n, (step, words) in enumerate(STEPS.items(), 1)}

    def _step(self, gap: int) -> str:
        return [*STEPS][[*STEPS].index(self.entry.value) + gap]

    def key(self, place: editing.Place) -> str:
        return self._step(self.entry.value not in REPEATED)

    def subject(self, key: str) -> Subject:
        return interview.subject(self.workspace, self.draft_name(key), key)

    def buttons(self, key: str) -> list[Row]:
        back = self.button("Étape précédente", self.show, self._step(-1))
        return [
            self.button("Étape suivante" if key in REPEATED else "Passer", self.show, self._step(1)),
            back,
        ]

    def _done(self, outcome: Saved) -> None:
        """The next question is answer enough, and its own form has nothing to take back."""
        goes_on = outcome.place is not None and self.entry.value not in REPEATED
        if outcome.place is not None:
            said = (
                ""
                if goes_on
                else note("good", "C'est ajouté. Ajoutez-en encore, ou passez à l'étape suivante.")
            )
            outcome = replace(outcome, said=said, change=None if goes_on else outcome.change)
        super()._done(outcome)

    def body(self, key: str) -> list[Row]:
        club = self.workspace.club
        pages = subjects.pages_of(club.games, self.workspace.left.game)
        sheet = pages.sheet
        question = piece("workshop/interview.html", key)
        if key == "review":
            onwards = self.button("Ces règles sont justes : continuer", self.show, self._step(1), main=True)
            return [question, *review.review(self, onwards)]
        if key == "ready":
            return [question, *self._ready(pages)]
        if key == "numbers" and not interview.offered(sheet):
            return [
                question,
                para("La fiche n'a pas d'autre nombre à demander."),
                self.buttons(key),
                *self._added(key),
            ]
        doubts = (
            originals.doubts(sheet, review.drafted(club, sheet), only_facts=True) if key == "facts" else []
        )
        return [question, cautions(doubts), *super().body(key), *self._added(key)]

    def _added(self, step: str) -> list[Row]:
        """What this step has added so far."""
        rows = []
        for key, question in subjects.asked(self.workspace.club.games, self.workspace.left.game).items():
            kind = "spots" if question.on_the_photo else "numbers" if question.on_a_number else "mistakes"
            if kind == step:
                edit = self.button(
                    "Retoucher", self.retouch, partial(subjects.subject_of, self.workspace, key)
                )
                answer = "" if question.on_the_photo else question.right
                rows.append([para(f"{question.text} {answer}", "gl-tick"), edit])
        return rows

    def _ready(self, pages: Reference) -> list[Row]:
        copies.update(self.workspace.club)
        course = None if pages.game.on_screen else SheetCourse(pages.game, pages.prose)
        told = course and piece("workshop/interview.html", "course", course.lessons(), quote(course.page))
        session = Form()
        level = session.menu("Public", LEVELS, BEGINNERS)
        label = f"Préparer une séance de {MINUTES} minutes"
        session.lay_out([level, session.button(label, lambda: self._prepare(level.value))], session.said)
        return [
            side_by_side(
                told,
                column(session, self.button("Construire le site", self.publish, main=True)),
                align="flex-start",
            )
        ]

    def _prepare(self, level: str) -> str:
        club = self.workspace.club
        held = numbering.prepare(
            club, club.games.game(self.workspace.left.game), None, Wishes(MINUTES, level)
        )
        return note("good", f"La {held.name} est prête.", piece("workshop/interview.html", "session"))
