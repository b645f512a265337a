"""A position from a real table: set it up, play its answer, and write its question."""

from collections.abc import Callable
from functools import partial
from itertools import starmap
from typing import Any

import ipywidgets

from gamelib.club.home import Club
from gamelib.engine import UserError, examples
from gamelib.engine.additions import EXAMPLE_KEYS
from gamelib.engine.sheet import DEDUCED, Example
from gamelib.notebook.forms import Confirmed, Outlet, fold, menu
from gamelib.notebook.widget import PanelWidget, action_button, side_by_side
from gamelib.panels import board, gist
from gamelib.panels.exercise import Exercise
from gamelib.panels.markup import note, para
from gamelib.panels.referee import Referee
from gamelib.panels.script import Step

from . import exercises, sheet_page
from .bench import Bench
from .editor import Editor, Outcome, Subject
from .fields import fields_of, rule_field
from .form import TEXT, Field, Form
from .replay import Replay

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


class PositionPage(ipywidgets.VBox):  # type: ignore[misc]
    about_a_game = True

    def __init__(self, bench: Bench) -> None:
        self.bench, self.said = bench, Outlet()
        self.use = menu("En faire", [(words, use) for use, words in USES.items()], "litiges")
        self.use.observe(lambda _: self._go(2), "value")
        super().__init__()

    def show(self) -> None:
        self.said.say()
        self.children = [self.said]
        with self.said.guarded():
            self.name = self.bench.left.game
            self.game = self.bench.club.games.game(self.name)
            if not self.game.on_screen:
                raise UserError(
                    "Ce jeu n'a pas de plateau à l'écran. "
                    "Ajoutez plutôt un litige, avec une photo, à la page « Fiche »."
                )
            self.referee = Referee(self.game.presenter)
            self.setting_up = PanelWidget(self.referee, self.bench.club, f"{self.name}/atelier")
            self._go(int(self.bench.left.entries.get(f"{self.name}/position", "0")))

    def _go(self, step: int) -> None:
        self.said.say()
        state = self.referee.editor.completed(self.setting_up.playing.model.state)
        self.replay = Replay(self.game.presenter, state)
        playing = PanelWidget(self.replay, self.bench.club, f"{self.name}/atelier-reponse")
        if step == 2 and not playing.playing.model.line:
            step = 1
            self.said.say(para("Jouez d'abord le coup dont il est question.", "gl-warn"))
        self.bench.note_entry(f"{self.name}/position", str(step))
        steps = side_by_side(
            *(action_button(label, partial(self._go, n), n == step) for n, label in enumerate(STEPS))
        )
        self.children = [steps, self.said]
        with self.said.guarded():
            body = self._writing(playing.playing.model) if step == 2 else [(self.setting_up, playing)[step]]
            self.children = [steps, self.said, *body, *self._earlier()]

    def _writing(self, model: Any) -> list[Any]:
        presenter, use, example = self.game.presenter, self.use.value, self.replay.example(model)
        played = examples.verify(presenter.default, example)
        names = dict(zip(presenter.default.names(model.first), presenter.kit.first_names))
        last = self.replay.beats(model)[-1]
        events = last.events if last.refused else played.events
        outcome, main = gist.gist(presenter, events, names), gist.main_event(presenter, events)
        rule = rule_field(self.game.sheet, {event.rule.id for event in played.events})
        told = Outlet()
        moves = board.told(presenter, presenter.default, model.first, model.line, names)
        against = (
            para(f"Ce résultat suit la fiche, pas la décision du club. {made.summary}", "gl-warn")
            for made in presenter.contradicting(example)
        )
        told.say(para(f"{moves} D'après les règles : {outcome}"), *against)
        kept = {
            "regle": main.rule.id,
            "statut": DEDUCED,
            "reponse": outcome,
            "pourquoi": outcome,
            "bravo": outcome,
        }
        if use == "exercice":
            return [self.use, told, *self._exercise(example, rule, kept, tuple(names.values()))]
        fields = [rule if field.key == rule.key else field for field in fields_of(use, self.game.sheet)]
        stated = {
            key: [*value] if isinstance(value, tuple) else value
            for key, value in zip(EXAMPLE_KEYS, vars(example).values())
            if value
        }
        subject = Subject(
            f"{self.name}/position/{use}",
            self.bench.club.games.own_file(self.name),
            fields,
            kept,
            partial(sheet_page.new_place, self.bench, use),
            partial(sheet_page.preview, self.name),
            is_new=True,
            also=stated,
        )
        return [self.use, told, Editor(self.bench, lambda: subject, self._done)]

    def _done(self, outcome: Outcome) -> None:
        self._go(2)
        if outcome.place is not None:
            again = para("La même position peut servir encore : changez « En faire ».")
            self.children = [self.children[0], self.said, self.use]
            self.said.say(note("good", SAVED[self.use.value], again))

    def _exercise(
        self, example: Example, rule: Field, kept: dict[str, str], names: tuple[str, ...]
    ) -> list[Any]:
        fields = (
            Field("consigne", "La consigne", TEXT, True, "comme : Renvoie le piquet jaune."),
            Field("rate", "À dire si l'on joue un autre coup permis", TEXT, True),
            Field("bravo", "À dire quand c'est réussi", TEXT),
            rule,
        )
        kept, said = kept | {"rate": "Cherche un autre coup."}, Outlet()
        form = Form(self.bench, f"{self.name}/position/exercice", fields, kept, self.bench.folder, said.say)

        def save() -> None:
            said.say(para("Un instant…"))
            with said.guarded():
                values = form.values()
                step = Step(values["consigne"], example.moves, values["rate"])
                Exercise(
                    self.game, [step], example, kind="seul", teaches=[values["regle"]]
                )  # It checks itself.
                exercises.add(self.bench.club, self.name, values, example, names)
                form.forget()
                self._done(Outcome(place=()))

        return [form, side_by_side(action_button("Enregistrer", save), said)]

    def _earlier(self) -> list[Any]:
        def change(edit: Callable[[Club, str, str], None], id: str) -> None:
            busy.say(para("Un instant…"))
            with busy.guarded():
                edit(self.bench.club, self.name, id)
                list_them()
                busy.say(busy.done("C'est fait."))

        def row(id: str, prompt: str, is_deleted: bool) -> Any:
            if is_deleted:
                prompt = f"Supprimé : {prompt}"
                button = action_button("Rétablir", partial(change, exercises.bring_back, id), main=False)
            else:
                question, remove = "Le supprimer ? Vous pourrez le rétablir ici.", exercises.remove
                button = Confirmed(
                    "Supprimer…", lambda: question, "Oui, supprimer", partial(change, remove, id)
                )
            return side_by_side(ipywidgets.HTML(para(prompt)), button)

        def list_them() -> None:
            rows.children = [*starmap(row, exercises.listed(self.bench.club, self.name))]

        rows, busy = ipywidgets.VBox(), Outlet()
        list_them()
        return [fold("Les exercices du club", busy, rows)] if rows.children else []
