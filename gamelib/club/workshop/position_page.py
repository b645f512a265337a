"""A position from a real table: set it up, play its answer, and write its question."""

from collections.abc import Callable
from functools import partial
from itertools import starmap

from gamelib.engine import UserError
from gamelib.engine.words import Example
from gamelib.notebook.forms import Confirmed, Form, Outlet, Row, fold, ticked
from gamelib.notebook.widget import PanelWidget
from gamelib.panels import commentary
from gamelib.panels.lessons.exercise import Exercise
from gamelib.panels.lessons.script import Step
from gamelib.panels.markup import cautions, note, para
from gamelib.panels.play.referee import Referee
from gamelib.sheet.inputs import Input, Kind
from gamelib.sheet.keys import EXAMPLE_NAMES
from gamelib.sheet.model import DEDUCED
from gamelib.storage.club import Club

from . import exercises, sheet_page
from .draft_form import DraftForm
from .entry_editor import EntryEditor, Saved, Subject
from .fields import fields_of, rule_field
from .replay import Replay, ReplayModel
from .workspace import Workspace

STEPS = ("1. Poser la position", "2. Jouer le coup discuté", "3. Écrire la question")
USES = {
    "litiges": "un litige, sur le site et dans les séances",
    "questions": "une question, pour le quiz de la prochaine séance",
    "exercice": "un exercice à jouer",
}
SAVED = {
    "litiges": "Le litige est enregistré. Il sera sur le site, et dans les prochaines séances.",
    "questions": "La question est enregistrée. Elle ouvrira le quiz de la prochaine séance.",
    "exercice": "L'exercice est enregistré, dans la leçon « Les exercices du club ».",
}


class PositionPage(Form):
    about_a_game = True

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.use = self.menu("En faire", USES, "litiges", partial(self._go, 2))

    def show(self) -> None:
        self.said.say()
        self.lay_out(self.said)
        with self.said.guarded():
            self.name = self.workspace.left.game
            self.game = self.workspace.club.games.game(self.name)
            if not self.game.on_screen:
                raise UserError(
                    "Ce jeu n'a pas de plateau à l'écran. "
                    "Ajoutez plutôt un litige, avec une photo, à la page « Fiche »."
                )
            self.referee = Referee(self.game.presenter)
            self.setting_up = PanelWidget(self.referee, self.workspace.club, f"{self.name}/atelier")
            self._go(int(self.workspace.left.entries.get(f"{self.name}/position", "0")))

    def _go(self, step: int) -> None:
        self.said.say()
        state = self.referee.editor.completed(self.setting_up.playing.model.state)
        self.replay = Replay(self.game.presenter, state)
        playing = PanelWidget(self.replay, self.workspace.club, f"{self.name}/atelier-reponse")
        if step == 2 and not playing.playing.model.line:
            step = 1
            self.said.say(para("Jouez d'abord le coup dont il est question.", "gl-warn"))
        self.workspace.note_entry(f"{self.name}/position", str(step))
        self.steps = [self.button(label, self._go, n, main=n == step) for n, label in enumerate(STEPS)]
        self.lay_out(self.steps, self.said)
        with self.said.guarded():
            body = self._writing(playing.playing.model) if step == 2 else [(self.setting_up, playing)[step]]
            self.lay_out(self.steps, self.said, *body, self._earlier())

    def _writing(self, model: ReplayModel) -> list[Row]:
        presenter = self.game.presenter
        use = self.use.value
        example = self.replay.example(model)
        tried = self.replay.tried(model)
        names = tried.opening.names
        events = (tried.last(1) if tried.refused else tried).scene.events
        outcome = commentary.one_sentence(presenter, events, names)
        main = commentary.main_event(presenter, events)
        cited = {event.rule.id for event in tried.scene.events}
        against = (
            f"Ce résultat suit la fiche, pas la décision du club. {made.summary}"
            for made in presenter.contradicting(example)
        )
        told = Outlet(para(f"{tried.told()} D'après les règles : {outcome}"), cautions(against))
        kept = {
            "regle": main.rule.id,
            "statut": DEDUCED,
            "reponse": outcome,
            "pourquoi": outcome,
            "bravo": outcome,
        }
        if use == "exercice":
            return [
                self.use,
                told,
                *self._exercise(example, rule_field(self.game.sheet, cited), kept, tuple(names.values())),
            ]
        stated = {
            key: [*value] if isinstance(value, tuple) else value
            for key, value in zip(EXAMPLE_NAMES, vars(example).values())
            if value
        }
        subject = Subject(
            f"{self.name}/position/{use}",
            self.workspace.club.games.own_file(self.name),
            fields_of(use, self.game.sheet, cited),
            kept,
            partial(sheet_page.new_place, self.workspace, use),
            partial(sheet_page.preview, self.name),
            is_new=True,
            also=stated,
        )
        return [self.use, told, EntryEditor(self.workspace, lambda: subject, self._done)]

    def _done(self, outcome: Saved) -> None:
        self._go(2)
        if outcome.place is not None:
            again = para("La même position peut servir encore : changez « En faire ».")
            self.lay_out(self.steps, self.said, self.use)
            self.said.say(note("good", SAVED[self.use.value], again))

    def _exercise(
        self, example: Example, rule: Input, kept: dict[str, str], names: tuple[str, ...]
    ) -> list[Row]:
        fields = (
            Input("consigne", "La consigne", Kind.TEXT, True, "comme : Renvoie le piquet jaune."),
            Input("rate", "À dire si l'on joue un autre coup permis", Kind.TEXT, True),
            Input("bravo", "À dire quand c'est réussi", Kind.TEXT),
            rule,
        )
        kept = kept | {"rate": "Cherche un autre coup."}
        saving = Form()
        form = DraftForm(
            self.workspace,
            f"{self.name}/position/exercice",
            fields,
            kept,
            self.workspace.folder,
            saving.said.say,
        )

        def save() -> None:
            saving.said.wait()
            values = form.values()
            step = Step(values["consigne"], example.moves, values["rate"])
            Exercise(self.game, [step], example, kind="seul", teaches=[values["regle"]])  # It checks itself.
            exercises.add(self.workspace.club, self.name, values, example, names)
            form.forget()
            self._done(Saved(place=()))

        return [form, [saving.button("Enregistrer", save, main=True), saving.said]]

    def _earlier(self) -> Row:
        listing = Form()

        def change(edit: Callable[[Club, str, str], None], id: str) -> str:
            listing.said.wait()
            edit(self.workspace.club, self.name, id)
            list_them()
            return ticked("C'est fait.")

        def row(id: str, prompt: str, is_deleted: bool) -> Row:
            if is_deleted:
                return [
                    para(f"Supprimé : {prompt}"),
                    listing.button("Rétablir", change, exercises.bring_back, id),
                ]
            question = "Le supprimer ? Vous pourrez le rétablir ici."
            remove = partial(listing.said.run, change, exercises.remove, id)
            return [para(prompt), Confirmed("Supprimer…", lambda: question, "Oui, supprimer", remove)]

        def list_them() -> None:
            listing.lay_out(*starmap(row, exercises.listed(self.workspace.club, self.name)))

        list_them()
        return listing.children and fold("Les exercices du club", listing.said, listing)
