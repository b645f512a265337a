"""The club's members at the desk: add, rename, merge, remove, erase, and go back."""

from collections.abc import Callable

from gamelib.engine import UserError
from gamelib.engine.french import counted
from gamelib.notebook.forms import Confirmed, Form, Work, fold, refill
from gamelib.panels.markup import note, para
from gamelib.storage.club import Club

from ..members import edits
from ..register import history, results


class MembersForm(Form):
    def __init__(self, club: Club, changed: Work) -> None:
        super().__init__()
        self.club = club
        self.changed = changed
        # Each part answers beside its own buttons.
        self.adding = adding = Form()
        self.editing = editing = Form()
        self.restoring = restoring = Form()

        self.newcomer = adding.ask("Prénom et nom")
        adding.on_enter(self.newcomer, lambda: self.newcomer.value and self._add())
        adding.lay_out([self.newcomer, adding.button("Ajouter ce membre", self._add)], adding.said)

        self.who = editing.menu("Membre", {}, changed=self._choose)
        self.spelling = editing.ask("Nom corrigé")
        self.twin = editing.menu("C'est la même personne que", {})
        self.erasing = Confirmed(
            "Effacer ses données…",
            lambda: edits.erase_warning(club, self._chosen()),
            "Oui, effacer pour toujours",
            lambda: editing.said.run(self._edit, edits.erase),
            "Non, ne rien effacer",
        )
        editing.lay_out(
            self.who,
            editing.said,
            [
                self.spelling,
                editing.button("Renommer", lambda: self._edit(edits.rename, self.spelling.value)),
            ],
            [self.twin, editing.button("Fusionner", self._merge)],
            [editing.button("Retirer de la liste", self._edit, edits.remove), self.erasing],
        )

        self.version = restoring.menu("Version", {})
        restoring.lay_out(
            para("Les membres et les copies reviennent ensemble. La version actuelle est gardée."),
            [self.version, restoring.button("Revenir à cette version", self._restore)],
            restoring.said,
        )
        self.going_back = fold("Revenir à une version précédente", restoring)
        self.going_back.observe(lambda _: restoring.said.run(self._list_versions), "selected_index")
        self.lay_out(
            self.said,
            adding,
            fold("Renommer, fusionner, retirer ou effacer un membre", editing),
            self.going_back,
        )

    def refresh(self) -> None:
        for part in (self.adding, self.editing, self.restoring):
            part.said.say()
        self.restoring.said.run(self._list_versions)
        with self.said.guarded():
            saved = results.load(self.club)
            names = [person.name for person in saved.roster]
            self.said.say(
                note("info", counted(len(names), "membre"), para(", ".join(names))) if names else ""
            )
            self.names = {person.id: person.name for person in saved.members}
            for menu in (self.who, self.twin):
                refill(menu, {person.id: person.label for person in saved.members})

    def _list_versions(self) -> None:
        if self.going_back.selected_index is not None:  # Reading them all takes a moment.
            refill(self.version, history.earlier(self.club))

    def _done(self, said: str) -> str:
        self.changed()
        return note("good", said)

    def _choose(self) -> None:
        self.erasing.close_question()
        self.editing.said.say()
        self.spelling.value = self.names.get(self.who.value, "")

    def _chosen(self) -> str:
        if not self.who.value:
            raise UserError("Choisissez d'abord un membre.")
        return str(self.who.value)

    def _add(self) -> str:
        said = edits.add(self.club, self.newcomer.value)
        self.newcomer.value = ""
        return self._done(said)

    def _edit(self, edit: Callable[..., str], *arguments: str) -> str:
        return self._done(edit(self.club, self._chosen(), *arguments))

    def _merge(self) -> str:
        if not self.twin.value:
            raise UserError("Choisissez les deux noms. C'est le second qui restera.")
        return self._edit(edits.merge, self.twin.value)

    def _restore(self) -> str:
        if self.version.value is None:
            raise UserError("Choisissez d'abord une version.")
        return self._done(history.restore(self.club, self.version.value))
