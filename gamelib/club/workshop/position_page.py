"""A position from a real table: set it up, play its answer, and write its question."""

from functools import partial

from gamelib.engine import UserError
from gamelib.notebook.forms import Form, Outlet, Row
from gamelib.notebook.widget import PanelWidget
from gamelib.panels import commentary
from gamelib.panels.markup import note, para
from gamelib.panels.play.referee import Referee
from gamelib.sheet.keys import EXAMPLE_NAMES
from gamelib.sheet.model import DEDUCED

from . import exercises, subjects
from .entry_editor import EntryEditor, Saved, Subject
from .exercise_forms import ExerciseForm, ExerciseList
from .fields import fields_of
from .replay import Replay, ReplayModel
from .workspace import Workspace

STEPS = ("1. Poser la position", "2. Jouer le coup discuté", "3. Écrire la question", "Les exercices du club")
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
                    "Ses exercices se font à partir d'une photo, à la page « Cours »."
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
            if step == 2:
                body = self._writing(playing.playing.model)
            else:
                body = [(self.setting_up, playing)[step] if step < 2 else ExerciseList(self.workspace)]
            self.lay_out(self.steps, self.said, *body)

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
        told = Outlet(
            para(f"{tried.told()} D'après les règles{' du club' if example.under else ''} : {outcome}")
        )
        kept = {
            "regle": main.rule.id,
            "statut": DEDUCED,
            "reponse": outcome,
            "pourquoi": outcome,
            "bravo": outcome,
        }
        if use == "exercice":
            written = exercises.Written(kept | {"rate": "Cherche un autre coup."}, example, [*names.values()])
            saved = partial(self._done, Saved(place=()))
            return [self.use, told, ExerciseForm(self.workspace, written, "", saved)]
        stated = {
            key: [*value] if isinstance(value, tuple) else value
            for key, value in zip(EXAMPLE_NAMES, vars(example).values())
            if value
        }
        subject = Subject(
            f"{self.name}/position/{use}",
            self.workspace.club.games.own_file(self.name),
            [
                one
                for one in fields_of(use, self.game.sheet, cited)
                if not (example.under and one.name == "statut")
            ],
            kept,
            partial(subjects.new_place, self.workspace, use),
            partial(subjects.preview, self.name),
            is_new=True,
            also=stated | (subjects.reviewed(self.game.sheet) if use == "questions" else {}),
        )
        return [self.use, told, EntryEditor(self.workspace, lambda: subject, self._done)]

    def _done(self, outcome: Saved) -> None:
        self._go(2)
        if outcome.place is not None:
            again = para("La même position peut servir encore : changez « En faire ».")
            self.lay_out(self.steps, self.said, self.use)
            self.said.say(note("good", SAVED[self.use.value], again))
