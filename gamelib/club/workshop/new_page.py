"""A new game, from its sheet: pasted, or in a file."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from gamelib.engine import UserError
from gamelib.engine.french import quote
from gamelib.notebook.forms import Form, Outlet, fold, side_by_side
from gamelib.notebook.upload import Upload
from gamelib.panels.markup import items, note, para
from gamelib.sheet.inputs import Input, Kind
from gamelib.templates import piece

from ..drafting import readers
from ..drafting.draft import Draft, draft
from ..drafting.scaffold import drafted_game, summary
from . import trash
from .draft_form import DraftForm
from .workspace import Workspace

FIELDS = (
    Input(
        "texte",
        "Collez ici la fiche du jeu",
        Kind.TEXT,
        hint="Le texte d'une page web, d'un document ou d'un message",
    ),
    Input("titre", "Nom du jeu", hint="Laissez vide pour prendre le titre de la fiche"),
    # The name under which the chosen file is kept: it may hold pictures, which its text alone does not.
    Input("fichier", "", hidden=True),
)
BLANK_RULE = {"titre": "Première règle", "texte": "À écrire.", "statut": "écrit"}


@lru_cache(1)
def _source(file: Path) -> readers.Source:
    if not file.exists():
        return readers.Source(
            remarks=["Le fichier choisi n'est plus là. Pour ses images, choisissez-le encore."]
        )
    return readers.read(file.read_bytes())


class NewPage(Form):
    about_a_game = False

    def __init__(self, workspace: Workspace, made: Callable[[str, str], None]) -> None:
        super().__init__()
        self.workspace = workspace
        self.made = made
        self.preview = Outlet().add_class("gl-preview")

    def show(self) -> None:
        self.form = DraftForm(self.workspace, "nouveau", FIELDS, {}, self.workspace.folder, self._preview)
        self.form.inputs["texte"].rows = 9
        upload = Upload(
            readers.MAX_BYTES, partial(self.said.run, self._load), "Ou choisir un fichier (Word, PDF, texte)"
        )
        retired = [
            self.button(f"Rétablir {quote(title)}", self._bring_back, folder)
            for folder, title in trash.retired(self.workspace.club).items()
        ]
        self.lay_out(
            side_by_side(self.form, self.preview, align="flex-start"),
            side_by_side(
                self.button("Créer ce jeu", self._create, main=True), upload, self.said, style="gl-save"
            ),
            fold("Les jeux retirés", *retired),
        )
        self._preview()

    def _bring_back(self, folder: Path) -> None:
        self.made(trash.bring_back(self.workspace.club, folder), note("good", "Ce jeu est rétabli."))

    @property
    def _file(self) -> Path | None:
        name = self.form.inputs["fichier"].value
        return self.workspace.club.store.private / "atelier" / Path(name).name if name else None

    def _drop_file(self) -> None:
        if self._file:
            self._file.unlink(missing_ok=True)
            self.form.inputs["fichier"].value = ""

    def _load(self, data: bytes, name: str) -> None:
        self.said.say()
        store = self.workspace.club.store
        box = self.form.inputs["texte"]
        untouched = _source(self._file).text if self._file else ""
        if box.value.strip() not in ("", untouched.strip()):
            raise UserError("Videz d'abord la case où vous avez écrit : le fichier remplacerait ce texte.")
        source = readers.read(data)
        file = store.private / "atelier" / secrets.token_hex(6)
        store.write(file, data)
        self._drop_file()
        box.value = source.text
        self.form.inputs["fichier"].value = file.name

    def _read(self) -> tuple[readers.Source, Draft]:
        text = self.form.inputs["texte"].value
        name = self.form.inputs["titre"].value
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
        source, made = self._read()
        if not made.head["titre"]:
            raise UserError(
                "Le titre n'a pas été trouvé : écrivez le nom du jeu."
                if source.text
                else "Collez une fiche, ou écrivez au moins le nom du jeu."
            )
        sheet = drafted_game(self.workspace.club, made.head["titre"], made, source.pictures)
        self._drop_file()
        self.form.forget()
        self.made(
            sheet.name,
            note("good", f"{sheet.title} est créé.", items([*summary(sheet), *source.remarks])),
        )
