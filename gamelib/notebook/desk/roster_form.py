"""Loading a list at the desk: what was read and what would change show first, and can be overruled."""

from collections.abc import Callable
from typing import Any

import ipywidgets

from gamelib.club import enrolment, results
from gamelib.club.enrolment import NEW, Comparison
from gamelib.club.home import Club
from gamelib.club.roster import MAX_BYTES, Reading, RosterFile, WhichColumns, WhichSheet
from gamelib.engine.french import counted, quote
from gamelib.panels.markup import items, note, para

from ..forms import Outlet, fold, labelled, menu
from ..upload import Upload
from ..widget import action_button, side_by_side


class RosterForm(ipywidgets.VBox):  # type: ignore[misc]
    def __init__(self, club: Club, changed: Callable[[], None]) -> None:
        self.club, self.changed = club, changed
        self.pasted = ipywidgets.Textarea(
            placeholder="Un nom par ligne, ou des colonnes copiées d’un tableur",
            rows=5,
            layout={"width": "98%", "max_width": "520px"},
        )
        self.upload = Upload(MAX_BYTES, lambda data, _: self.load(data))
        self.said, self.choices, self.answer = Outlet(), ipywidgets.VBox(), Outlet()
        paste = action_button("Lire la liste collée", lambda: self.load(self.pasted.value.encode()))
        super().__init__(
            [self.pasted, side_by_side(paste, self.upload), self.said, self.choices, self.answer]
        )

    def load(self, data: bytes) -> None:
        self._close()
        with self.said.guarded():
            self.file = RosterFile(data)
            self._preview("", [], set(), set())

    def _close(self) -> None:
        self.seen: Comparison | None = None
        self.choices.children = []
        self.said.say()
        self.answer.say()

    def _preview(self, sheet: str, columns: list[str], keep: set[int], skip: set[int]) -> None:
        self._close()
        reading = None
        with self.said.guarded():
            try:
                sheet = sheet or self.file.likeliest_sheet()
                reading = self.file.read(sheet, columns, keep, skip)
            except (WhichSheet, WhichColumns) as doubt:
                self.said.say(note("info", "À vous de choisir", para(str(doubt))))
        if reading:
            columns = [column.letters for column in reading.columns]
        menus = side_by_side(*self._menus(sheet, columns))
        self.choices.children = [menus]
        if reading:
            with self.said.guarded():
                self.seen = seen = enrolment.compare(results.load(self.club), [*map(str, reading.members)])
                title = "Vérifiez, puis enregistrez. Rien n'a encore changé."
                self.said.say(note("info", title, items(reading.told()), items(seen.told())))
                otherwise = fold(
                    "Choisir d'autres colonnes ou d'autres lignes", menus, *self._rows(reading, keep, skip)
                )
                self.choices.children = [otherwise, *self._decisions(seen)]

    def _menus(self, sheet: str, columns: list[str]) -> list[Any]:
        menus = []
        if len(self.file.sheets) > 1:
            menus.append(
                sheets := menu("Feuille", [(name, name) for name in self.file.sheets], sheet or None)
            )
            sheets.observe(lambda _: self._preview(sheets.value, [], set(), set()), "value")
        if sheet in self.file.sheets:
            options = [(str(column), column.letters) for column in self.file.columns(sheet)]
            first = menu("Prénom, ou nom entier", options, columns[0] if columns else None)
            family = menu("Nom de famille", [("aucune colonne", ""), *options], "".join(columns[1:]))

            def choose(_: object) -> None:
                if first.value:
                    self._preview(
                        sheet, [letters for letters in (first.value, family.value) if letters], set(), set()
                    )

            for dropdown in (first, family):
                dropdown.observe(choose, "value")
                menus.append(dropdown)
        return menus

    def _rows(self, reading: Reading, keep: set[int], skip: set[int]) -> list[Any]:
        columns = [column.letters for column in reading.columns]

        def chooser(
            label: str, rows: dict[int, Any], then: Callable[[set[int]], tuple[set[int], set[int]]]
        ) -> Any:
            dropdown = menu(label, [(f"{number} : {row}", number) for number, row in rows.items()])
            dropdown.observe(
                lambda _: self._preview(reading.sheet, columns, *then({dropdown.value})), "value"
            )
            return dropdown

        menus = [chooser("Laisser de côté la ligne", reading.rows, lambda row: (keep - row, skip | row))]
        if reading.left_out:
            menus.append(
                chooser("Lire aussi la ligne", reading.left_out, lambda row: (keep | row, skip - row))
            )
        return menus

    def _decisions(self, seen: Comparison) -> list[Any]:
        doubts = {
            number: menu(
                f"Qui est {quote(line.name)} ?",
                [*((f"C’est {p.name}", p.id) for p in line.candidates), ("C’est quelqu’un d’autre", NEW)],
            )
            for number, line in seen.doubts.items()
        }
        remove = labelled(
            ipywidgets.Checkbox, "Retirer ceux qui ne sont pas sur cette liste (leurs copies restent)"
        )

        def save() -> None:
            if self.seen is not seen:  # The second half of a double click.
                return
            with self.answer.guarded():
                answers = {number: asked.value for number, asked in doubts.items() if asked.value is not None}
                saved = enrolment.apply(self.club, seen, answers, remove.value)
                self._close()
                self.changed()
                self.answer.say(
                    note("good", f"Liste enregistrée : le club a {counted(len(saved.roster), 'membre')}.")
                )

        buttons = side_by_side(
            action_button("Enregistrer cette liste", save), action_button("Annuler", self._close, False)
        )
        return [*doubts.values(), *([remove] if seen.missing_after({}) else []), buttons]
