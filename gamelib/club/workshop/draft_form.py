"""A form over some keys of a TOML file. Until it is saved, what is typed waits in the workspace's drafts."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from gamelib.notebook.forms import Form, Row, Work, column
from gamelib.notebook.upload import Upload
from gamelib.panels.markup import para
from gamelib.rich import pictures
from gamelib.sheet.inputs import Input, Kind
from gamelib.templates import piece

from .workspace import Unsaved, Workspace

OVERTAKEN = "Pas enregistré : une autre fenêtre a changé ce passage. Votre texte est toujours là."
# What a rich text's buttons add at its end.
SAMPLES = {
    "Liste": "- Premier point\n- Second point",
    "Tableau": "| Colonne | Colonne |\n|---|---|\n| Case | Case |",
    "Exemple": "**Exemple :** ",
}


class DraftForm(Form):
    def __init__(
        self,
        workspace: Workspace,
        name: str,
        fields: Sequence[Input],
        kept: Mapping[str, Any],
        folder: Path,
        changed: Work,
    ) -> None:
        """`kept` is what the file holds, and `folder` where pictures go."""
        super().__init__()
        self.workspace = workspace
        self.name = name
        self.fields = fields
        self.folder = folder
        self.changed = changed
        self.kept = self._shown(kept)
        draft = workspace.drafts.get(name, Unsaved(name, {}))
        self.base = self.kept | draft.base
        typed = self.kept | draft.typed
        self.inputs = {field.name: self.control(field, typed[field.name], self._typed) for field in fields}
        self.clashes = [
            field
            for field in fields
            if self.kept[field.name] not in (self.base[field.name], typed[field.name])
        ]
        self.lay_out(*map(self._other_version, self.clashes), *map(self._row, fields), self.said)
        self.add_class("gl-form")

    def _shown(self, kept: Mapping[str, Any]) -> dict[str, str]:
        return {field.name: field.shown(kept.get(field.name)) for field in self.fields}

    def _other_version(self, field: Input) -> str:
        theirs = self.kept[field.name]
        return piece(
            "workshop/preview.html", "other_version", field.label, (field.choices or {}).get(theirs, theirs)
        )

    @property
    def verb(self) -> str:
        """For the button that saves it."""
        return "Remplacer par ma version" if self.clashes else "Enregistrer"

    def differs_from(self, kept: Mapping[str, Any]) -> bool:
        """Whether saving would replace something that this form has not shown."""
        now = self._shown(kept)
        return any(now[key] not in (self.kept[key], typed) for key, typed in self.typed.items())

    @property
    def typed(self) -> dict[str, str]:
        """What differs from the file."""
        return {
            key: box.value or "" for key, box in self.inputs.items() if (box.value or "") != self.kept[key]
        }

    def values(self) -> dict[str, Any]:
        return {field.name: field.read(self.inputs[field.name].value or "") for field in self.fields}

    def forget(self) -> None:
        self.workspace.note_draft(Unsaved(self.name, {}))

    def _row(self, field: Input) -> Row:
        box = self.inputs[field.name]
        upload = partial(Upload, pictures.MAX_BYTES, partial(self.said.run, self._take_picture, field))
        if field.kind is Kind.PICTURE:
            return column(
                box, [upload("Choisir une image"), self.button("Retirer l'image", setattr, box, "value", "")]
            )
        if field.kind is Kind.RICH:
            adders = (self.button(label, self._add, box, text) for label, text in SAMPLES.items())
            return column(box, [upload("Ajouter une image"), *adders])
        return box

    def _typed(self) -> None:
        self.workspace.note_draft(Unsaved(self.name, self.typed, {key: self.base[key] for key in self.typed}))
        self.changed()

    @staticmethod
    def _add(box: Any, text: str) -> None:
        box.value = f"{box.value.rstrip()}\n\n{text}".lstrip()

    def _take_picture(self, field: Input, data: bytes, name: str) -> None:
        self.said.say()
        file = self.workspace.keep_picture(self.folder, data, name)
        if field.kind is Kind.PICTURE:
            self.inputs[field.name].value = file
        else:
            self._add(self.inputs[field.name], f"![]({file})")
            self.said.say(
                para("La ligne qui commence par « ![] » place l'image : déplacez-la où vous voulez.")
            )
