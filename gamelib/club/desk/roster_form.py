"""Loading a list at the desk: what was read and what would change show first, and can be overruled."""

from collections.abc import Mapping, Sequence, Set

from gamelib.engine.french import counted, quote
from gamelib.notebook.forms import Form, Row, Work, fold
from gamelib.notebook.upload import Upload
from gamelib.panels.markup import items, note, para
from gamelib.sheet.inputs import Input, Kind
from gamelib.storage.club import Club

from ..members import enrolment
from ..members.enrolment import NEW, Comparison
from ..members.roster import MAX_BYTES, RosterFile, WhichColumns, WhichSheet
from ..register import results

NO_ROWS = frozenset[int]()


class RosterForm(Form):
    def __init__(self, club: Club, changed: Work) -> None:
        super().__init__()
        self.club = club
        self.changed = changed
        self.choosing = Form()  # It is laid out anew for each way of reading the list.
        pasted = self.control(
            Input("", "", Kind.TEXT, hint="Un nom par ligne, ou des colonnes copiées d’un tableur"), ""
        )
        pasted.rows = 5
        pasted.layout.width = "520px"
        paste = self.button("Lire la liste collée", lambda: self.load(pasted.value.encode()), main=True)
        upload = Upload(MAX_BYTES, lambda data, _: self.said.run(self.load, data))
        self.lay_out(pasted, [paste, upload], self.said, self.choosing, self.choosing.said)

    def load(self, data: bytes) -> None:
        self._close()
        self.file = RosterFile(data)
        self._preview()

    def _close(self) -> None:
        self.seen: Comparison | None = None
        self.choosing.lay_out()
        self.choosing.said.say()
        self.said.say()

    def _preview(
        self, sheet: str = "", columns: Sequence[str] = (), keep: Set[int] = NO_ROWS, skip: Set[int] = NO_ROWS
    ) -> None:
        self._close()
        try:
            sheet = sheet or self.file.likeliest_sheet()
            reading = self.file.read(sheet, columns, keep, skip)
            columns = [column.letters for column in reading.columns]
        except (WhichSheet, WhichColumns) as doubt:
            return self.said.say(note("info", "À vous de choisir", para(str(doubt))))
        finally:
            menus = self._menus(sheet, columns)
            self.choosing.lay_out(menus)
        self.seen = seen = enrolment.compare(results.load(self.club), [*map(str, reading.members)])
        title = "Vérifiez, puis enregistrez. Rien n'a encore changé."
        self.said.say(note("info", title, items(reading.told()), items(seen.told())))

        def row_menu(label: str, rows: Mapping[int, object], wanted: bool) -> Row:
            def choose() -> None:
                row = {menu.value}
                self._preview(
                    sheet, columns, *((keep | row, skip - row) if wanted else (keep - row, skip | row))
                )

            menu = self.menu(
                label, {number: f"{number} : {row}" for number, row in rows.items()}, changed=choose
            )
            return menu

        otherwise = fold(
            "Choisir d'autres colonnes ou d'autres lignes",
            menus,
            row_menu("Laisser de côté la ligne", reading.rows, wanted=False),
            reading.left_out and row_menu("Lire aussi la ligne", reading.left_out, wanted=True),
        )
        self.choosing.lay_out(otherwise, *self._decisions(seen))

    def _menus(self, sheet: str, columns: Sequence[str]) -> list[Row]:
        def choose_columns() -> None:
            if first.value:
                self._preview(sheet, [letters for letters in (first.value, family.value) if letters])

        menus: list[Row] = []
        if len(self.file.sheets) > 1:
            names = {name: name for name in self.file.sheets}
            menus.append(self.menu("Feuille", names, sheet, lambda: self._preview(menus[0].value)))
        if sheet in self.file.sheets:
            found = {column.letters: str(column) for column in self.file.columns(sheet)}
            first = self.menu("Prénom, ou nom entier", found, "".join(columns[:1]), choose_columns)
            family = self.menu(
                "Nom de famille", {"": "aucune colonne"} | found, "".join(columns[1:]), choose_columns
            )
            menus += [first, family]
        return menus

    def _decisions(self, seen: Comparison) -> list[Row]:
        doubts = {
            number: self.menu(
                f"Qui est {quote(line.name)} ?",
                {person.id: f"C’est {person.name}" for person in line.candidates}
                | {NEW: "C’est quelqu’un d’autre"},
            )
            for number, line in seen.doubts.items()
        }
        remove = self.ask("Retirer ceux qui ne sont pas sur cette liste (leurs copies restent)", Kind.FLAG)

        def save() -> str:
            if self.seen is not seen:  # The second half of a double click.
                return ""
            answers = {number: asked.value for number, asked in doubts.items() if asked.value is not None}
            saved = enrolment.apply(self.club, seen, answers, remove.value)
            self._close()
            self.changed()
            return note("good", f"Liste enregistrée : le club a {counted(len(saved.roster), 'membre')}.")

        buttons = [
            self.choosing.button("Enregistrer cette liste", save, main=True),
            self.button("Annuler", self._close),
        ]
        return [*doubts.values(), seen.missing_after({}) and remove, buttons]
