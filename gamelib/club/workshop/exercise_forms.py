"""The words of one of the club's exercises, and the list of them all."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gamelib.notebook.forms import Confirmed, Form, Outlet, Row, Work, side_by_side, ticked
from gamelib.panels.lessons.exercise import Exercise
from gamelib.panels.lessons.script import Step
from gamelib.panels.markup import para
from gamelib.panels.presenter import ClubGame
from gamelib.panels.tryout import Tryout
from gamelib.sheet.inputs import Input, Kind
from gamelib.storage.club import Club

from . import exercises
from .draft_form import DraftForm
from .fields import rule_field
from .workspace import Workspace

FIELDS = (
    Input("consigne", "La consigne", Kind.TEXT, True, "comme : Renvoie le piquet jaune."),
    Input("rate", "À dire si l'on joue un autre coup permis", Kind.TEXT, True),
    Input("bravo", "À dire quand c'est réussi", Kind.TEXT),
)


class ExerciseForm(Form):
    def __init__(self, workspace: Workspace, written: exercises.Written, id: str, done: Work) -> None:
        """A new one has no `id`."""
        super().__init__()
        self.workspace = workspace
        self.written = written
        self.game = workspace.club.games.game(workspace.left.game)
        tried = Tryout.of(self.game.presenter, written.example)
        fields = [*FIELDS, rule_field(self.game.sheet, {event.rule.id for event in tried.scene.events})]
        name = f"{workspace.left.game}/position/exercice{id}"
        self.form = DraftForm(workspace, name, fields, written.values, workspace.folder, self.said.say)
        picture = Outlet(f'<div class="gl-figure">{self.game.presenter.picture(tried.opening)}</div>')
        save = self.button("Enregistrer", self._save, id, done, main=True)
        self.lay_out(
            side_by_side(self.form, picture.as_preview(), align="flex-start"),
            side_by_side(save, self.said, style="gl-save"),
        )

    def _save(self, id: str, done: Work) -> None:
        self.said.wait()
        values = self.form.values(blaming=True)
        example = self.written.example
        step = Step(values["consigne"], example.moves, values["rate"])
        Exercise(self.game, [step], example, kind="seul", teaches=[values["regle"]])  # It checks itself.
        exercises.save(self.workspace.club, self.game.sheet.name, replace(self.written, values=values), id)
        self.form.forget()
        done()


class ExerciseList(Form):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self._list()

    def _list(self, said: str = "") -> None:
        club = self.workspace.club
        game = club.games.game(self.workspace.left.game)
        rows = [self._row(game, *one) for one in exercises.listed(club, self.workspace.left.game)]
        self.said.say(said and ticked(said))
        self.lay_out(self.said, *rows or [para("Il n'y en a pas encore : posez une position, à l'étape 1.")])

    def _row(
        self, game: ClubGame, id: str, prompt: str, written: exercises.Written | None, is_deleted: bool
    ) -> Row:
        if is_deleted:
            return [
                para(f"Supprimé : {prompt}"),
                self.button("Rétablir", self._change, exercises.bring_back, id),
            ]
        question = "Le supprimer ? Vous pourrez le rétablir ici."
        remove = partial(self.said.run, self._change, exercises.remove, id)
        edit = (
            self.button("Modifier", self._edit, written, id)
            if written
            else para("(retouché dans son carnet)")
        )
        is_stale = written and game.presenter.contradicting(written.example)
        stale = para("Une décision du club le contredit : il n'est plus joué." if is_stale else "", "gl-warn")
        return [
            para(prompt),
            stale,
            edit,
            Confirmed("Supprimer…", lambda: question, "Oui, supprimer", remove),
        ]

    def _edit(self, written: exercises.Written, id: str) -> None:
        form = ExerciseForm(self.workspace, written, id, partial(self._list, "C'est enregistré."))
        self.lay_out(self.button("Retour à la liste", self._list), form)

    def _change(self, edit: Callable[[Club, str, str], None], id: str) -> None:
        self.said.wait()
        edit(self.workspace.club, self.workspace.left.game, id)
        self._list("C'est fait.")
