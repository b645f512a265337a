"""A new game, from its sheet: pasted, or in a file."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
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
from .form import HIDDEN, TEXT, Field, Form

FIELDS = (
    Field(
        "texte",
        "Collez ici la fiche du jeu",
        TEXT,
        hint="Le texte d'une page web, d'un document ou d'un message",
    ),
    Field("titre", "Nom du jeu", hint="Laissez vide pour prendre le titre de la fiche"),
    # The name under which the chosen file is kept: it may hold pictures, which its text alone does not.
    Field("fichier", "", HIDDEN),
)
BLANK_RULE = {"titre": "Première règle", "texte": "À écrire.", "statut": "écrit"}


@lru_cache(1)
def _source(file: Path) -> readers.Source:
    if not file.exists():
        return readers.Source(
            remarks=["Le fichier choisi n'est plus là. Pour ses images, choisissez-le encore."]
        )
    return readers.read(file.read_bytes())


class NewPage(ipywidgets.VBox):  # type: ignore[misc]
    about_a_game = False

    def __init__(self, bench: Bench, made: Callable[[str, str], None]) -> None:
        self.bench, self.made = bench, made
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

    @property
    def _file(self) -> Path | None:
        name = self.form.inputs["fichier"].value
        return self.bench.club.store.private / "atelier" / Path(name).name if name else None

    def _drop_file(self) -> None:
        if self._file:
            self._file.unlink(missing_ok=True)
            self.form.inputs["fichier"].value = ""

    def _load(self, data: bytes, name: str) -> None:
        self.said.say()
        with self.said.guarded():
            store, box = self.bench.club.store, self.form.inputs["texte"]
            untouched = _source(self._file).text if self._file else ""
            if box.value.strip() not in ("", untouched.strip()):
                raise UserError(
                    "Videz d'abord la case où vous avez écrit : le fichier remplacerait ce texte."
                )
            source, file = readers.read(data), store.private / "atelier" / secrets.token_hex(6)
            store.write(file, data)
            self._drop_file()
            box.value = source.text
            self.form.inputs["fichier"].value = file.name

    def _read(self) -> tuple[readers.Source, Draft]:
        text, name = self.form.inputs["texte"].value, self.form.inputs["titre"].value
        source = readers.read(text.encode(errors="replace")) if text.strip() else readers.Source()
        if self._file:
            source = replace(_source(self._file), text=source.text)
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
                self._drop_file()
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
            self._drop_file()
            self.form.forget()
            self.made(
                sheet.name,
                note("good", f"{sheet.title} est créé.", items([*summary(sheet), *source.remarks])),
            )
