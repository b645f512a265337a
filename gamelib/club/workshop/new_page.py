"""A new game, from its sheet: pasted, or in a file."""

import secrets
from collections.abc import Callable
from functools import partial
from pathlib import Path

from gamelib.engine import UserError
from gamelib.engine.french import quote
from gamelib.notebook.forms import Form, Outlet, fold, side_by_side, ticked
from gamelib.notebook.upload import Upload
from gamelib.panels.markup import note, para
from gamelib.sheet.inputs import Input, Kind
from gamelib.templates import piece

from ..drafting import originals, readers
from ..drafting.draft import Draft, draft
from ..drafting.scaffold import drafted_game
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


class NewPage(Form):
    about_a_game = False

    def __init__(self, workspace: Workspace, made: Callable[[str, str], None]) -> None:
        super().__init__()
        self.workspace = workspace
        self.made = made
        self.preview = Outlet().as_preview()

    def show(self) -> None:
        self.form = DraftForm(self.workspace, "nouveau", FIELDS, {}, self.workspace.folder, self._preview)
        self.form.inputs["texte"].rows = 9
        upload = Upload(
            readers.MAX_BYTES,
            partial(self.said.run, self._load),
            "Ou choisir un fichier (PDF, Word, LibreOffice, page web)",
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
        if self.form.inputs["texte"].value.strip():
            raise UserError("Videz d'abord la case où vous avez écrit : le fichier remplacerait ce texte.")
        originals.read(data)
        file = self.workspace.club.store.private / "atelier" / secrets.token_hex(6)
        self.workspace.club.store.write(file, data)
        self._drop_file()
        self.form.inputs["fichier"].value = file.name
        self.said.say(ticked("Le fichier est lu. Vous pouvez créer le jeu."))

    def _chosen(self) -> bytes:
        return self._file.read_bytes() if self._file and self._file.exists() else b""

    def _read(self) -> tuple[bytes, Draft]:
        """What is in the box comes before a file."""
        name = " ".join(self.form.inputs["titre"].value.split())
        original = self.form.inputs["texte"].value.strip().encode(errors="replace") or self._chosen()
        if not original:
            return b"", Draft({"titre": name}, [BLANK_RULE])
        made = draft(name, originals.read(original))
        made.head["titre"] = name or made.head["titre"]
        return original, made

    def _preview(self) -> None:
        self.said.say()
        with self.preview.guarded():
            original, made = self._read()
            waiting = para("Ce que la fiche donne s'affichera ici. Vous pourrez tout retoucher ensuite.")
            self.preview.say(piece("workshop/preview.html", "draft", made) if original else waiting)

    def _create(self) -> None:
        original, made = self._read()
        if not made.head["titre"]:
            cause = (
                "Le titre n'a pas été trouvé : écrivez"
                if original
                else "Collez une fiche, ou écrivez au moins"
            )
            raise UserError(self.form.blame(f"{cause} le nom du jeu.", "titre"))
        # An earlier release put a file's text in the box, and left its pictures in the file.
        sheet = drafted_game(self.workspace.club, made.head["titre"], made, self._chosen() or original)
        self._drop_file()
        self.form.forget()
        self.made(sheet.name, note("good", f"Le jeu {quote(sheet.title)} est créé."))
