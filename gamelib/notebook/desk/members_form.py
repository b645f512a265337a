"""The club's members at the desk: add, rename, merge, remove, erase, and go back."""

from collections.abc import Callable

import ipywidgets

from gamelib.club import history, members, results
from gamelib.club.home import Club
from gamelib.engine import UserError
from gamelib.engine.french import counted
from gamelib.panels.markup import note, para

from ..forms import Confirmed, Outlet, fold, labelled, menu, refill
from ..widget import action_button, side_by_side


class MembersForm(ipywidgets.VBox):  # type: ignore[misc]
    def __init__(self, club: Club, changed: Callable[[], None]) -> None:
        self.club, self.changed = club, changed
        self.listed, self.added, self.edited, self.restored = (Outlet() for _ in range(4))
        self.newcomer = labelled(ipywidgets.Text, "Prénom et nom")
        self.who, self.twin, self.version = (
            menu("Membre"),
            menu("C'est la même personne que"),
            menu("Version"),
        )
        self.spelling = labelled(ipywidgets.Text, "Nom corrigé")
        self.erasing = Confirmed(
            "Effacer ses données…",
            lambda: members.erase_warning(club, self._chosen()),
            "Oui, effacer pour toujours",
            lambda: self._do(self.edited, lambda: members.erase(club, self._chosen())),
            "Non, ne rien effacer",
        )
        self.who.observe(lambda _: self._choose(), "value")

        def button(label: str, outlet: Outlet, edit: Callable[[], str], main: bool = False) -> object:
            return action_button(label, lambda: self._do(outlet, edit), main)

        editing = fold(
            "Renommer, fusionner, retirer ou effacer un membre",
            self.who,
            side_by_side(self.spelling, button("Renommer", self.edited, self._rename)),
            side_by_side(self.twin, button("Fusionner", self.edited, self._merge)),
            side_by_side(
                button("Retirer de la liste", self.edited, lambda: members.remove(club, self._chosen())),
                self.erasing,
            ),
            self.edited,
        )
        going_back = fold(
            "Revenir à une version précédente",
            ipywidgets.HTML(
                para("Les membres et les copies reviennent ensemble. La version actuelle est gardée.")
            ),
            side_by_side(self.version, button("Revenir à cette version", self.restored, self._restore)),
            self.restored,
        )
        going_back.observe(lambda _: self.list_versions(), "selected_index")
        self.going_back = going_back
        self.newcomer.on_msg(self._enter_pressed)
        adding = side_by_side(self.newcomer, button("Ajouter ce membre", self.added, self._add))
        super().__init__([self.listed, adding, self.added, editing, going_back])

    def refresh(self) -> None:
        for outlet in (self.added, self.edited, self.restored):
            outlet.say()
        self.list_versions()
        with self.listed.guarded():
            saved = results.load(self.club)
            names = [person.name for person in saved.roster]
            self.listed.say(
                note("info", counted(len(names), "membre"), para(", ".join(names))) if names else ""
            )
            self.names = {person.id: person.name for person in saved.members}
            options = [(p.name if p.listed else f"{p.name} (hors liste)", p.id) for p in saved.members]
            refill(self.who, options)
            refill(self.twin, options)

    def list_versions(self) -> None:
        if self.going_back.selected_index is not None:  # Reading them all takes a moment.
            with self.restored.guarded():
                refill(
                    self.version, [(label, number) for number, label in history.earlier(self.club).items()]
                )

    def _do(self, outlet: Outlet, edit: Callable[[], str]) -> None:
        with outlet.guarded():
            said = edit()
            self.changed()
            outlet.say(note("good", said))

    def _choose(self) -> None:
        self.erasing.close_question()
        self.edited.say()
        self.spelling.value = self.names[self.who.value] if self.who.value else ""

    def _chosen(self) -> str:
        if not self.who.value:
            raise UserError("Choisissez d'abord un membre.")
        return str(self.who.value)

    def _enter_pressed(self, _box: object, content: dict[str, str], _buffers: object) -> None:
        if content.get("event") == "submit" and self.newcomer.value:
            self._do(self.added, self._add)

    def _add(self) -> str:
        said = members.add(self.club, self.newcomer.value)
        self.newcomer.value = ""
        return said

    def _rename(self) -> str:
        return members.rename(self.club, self._chosen(), self.spelling.value)

    def _merge(self) -> str:
        if not self.twin.value:
            raise UserError("Choisissez les deux noms. C'est le second qui restera.")
        return members.merge(self.club, self._chosen(), self.twin.value)

    def _restore(self) -> str:
        if self.version.value is None:
            raise UserError("Choisissez d'abord une version.")
        return history.restore(self.club, self.version.value)
