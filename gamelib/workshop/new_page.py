"""A new game, from its sheet: pasted, or in a file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import ipywidgets

from gamelib.drafting import readers
from gamelib.drafting.draft import Draft, draft
from gamelib.engine import UserError
from gamelib.engine.french import quote
from gamelib.notebook.forms import Outlet, fold
from gamelib.notebook.scaffold import drafted_game, summary
from gamelib.notebook.upload import Upload
from gamelib.notebook.widget import action_button, side_by_side
from gamelib.panels.markup import items, note, para
from gamelib.templates import piece

from . import trash
from .bench import Bench
from .form import TEXT, Field, Form

FIELDS = (
    Field(
        "texte",
        "Collez ici la fiche du jeu",
        TEXT,
        hint="Le texte d'une page web, d'un document ou d'un message",
    ),
    Field("titre", "Nom du jeu", hint="Laissez vide pour prendre le titre de la fiche"),
)
BLANK_RULE = {"titre": "Première règle", "texte": "À écrire.", "statut": "écrit"}


class NewPage(ipywidgets.VBox):  # type: ignore[misc]
    about_a_game = False

    def __init__(self, bench: Bench, made: Callable[[str, str], None]) -> None:
        self.bench, self.made = bench, made
        self.file: readers.Source | None = None  # It may hold pictures, which its text alone does not.
        super().__init__()

    def show(self) -> None:
        self.form = Form(self.bench, "nouveau", FIELDS, {}, self.bench.folder, self._preview)
        self.form.inputs["texte"].rows = 9
        self.preview, self.said = Outlet(), Outlet()
        self.preview.add_class("gl-preview")
        upload = Upload(readers.MAX_BYTES, self._load, "Ou choisir un fichier (Word, PDF, texte)")
        columns = side_by_side(self.form, self.preview)
        columns.layout.align_items = "flex-start"
        buttons = side_by_side(action_button("Créer ce jeu", self._create), upload, self.said)
        buttons.add_class("gl-save")
        retired = [
            action_button(f"Rétablir {quote(title)}", partial(self._bring_back, folder), main=False)
            for folder, title in trash.retired(self.bench.club).items()
        ]
        self.children = [columns, buttons, *([fold("Les jeux retirés", *retired)] if retired else [])]
        self._preview()

    def _bring_back(self, folder: Path) -> None:
        with self.said.guarded():
            self.made(trash.bring_back(self.bench.club, folder), note("good", "Ce jeu est rétabli."))

    def _load(self, data: bytes, name: str) -> None:
        self.said.say()
        with self.said.guarded():
            source, box = readers.read(data), self.form.inputs["texte"]
            if box.value.strip() and not self.file:
                raise UserError(
                    "Videz d'abord la case où vous avez collé un texte : le fichier le remplacerait."
                )
            self.file, box.value = source, source.text

    def _read(self) -> tuple[readers.Source, Draft]:
        text, name = (self.form.inputs[field.key].value for field in FIELDS)
        source = readers.read(text.encode(errors="replace")) if text.strip() else readers.Source()
        if self.file and text.strip():
            source = readers.Source(source.text, self.file.pictures, self.file.remarks, self.file.wrapped)
        made = draft(name.strip(), source) if source.text else Draft({"titre": ""}, [BLANK_RULE])
        made.head["titre"] = name.strip() or made.head["titre"]
        return source, made

    def _preview(self) -> None:
        self.said.say()
        with self.preview.guarded():
            source, made = self._read()
            if source.text:
                self.preview.say(piece("workshop/preview.html", "draft", made), items(source.remarks))
            else:
                self.file = None
                self.preview.say(
                    para("Ce que la fiche donne s'affichera ici. Vous pourrez tout retoucher ensuite.")
                )

    def _create(self) -> None:
        with self.said.guarded():
            source, made = self._read()
            if not made.head["titre"]:
                raise UserError(
                    "Le titre n'a pas été trouvé : écrivez le nom du jeu."
                    if source.text
                    else "Collez une fiche, ou écrivez au moins le nom du jeu."
                )
            sheet = drafted_game(self.bench.club, made.head["titre"], made, source.pictures)
            self.form.forget()
            self.file = None
            self.made(
                sheet.name,
                note("good", f"{sheet.title} est créé.", items([*summary(sheet), *source.remarks])),
            )
