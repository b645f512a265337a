"""A form over some keys of a TOML file. Until it is saved, what is typed waits in the workspace's drafts."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from gamelib.engine import UserError
from gamelib.engine.french import fold, listed, quote, typeset
from gamelib.notebook.forms import Form, Outlet, Row, Work, column
from gamelib.notebook.upload import Upload
from gamelib.panels.markup import alert, para
from gamelib.rich import pictures
from gamelib.sheet.inputs import Input, Kind
from gamelib.sheet.prose import flattened
from gamelib.templates import piece

from .controls import Checklist, RichText, Spots, address
from .workspace import Unsaved, Workspace

OVERTAKEN = "Pas enregistré : une autre fenêtre a changé ce passage. Votre texte est toujours là."


class DraftForm(Form):
    def __init__(
        self,
        workspace: Workspace,
        name: str,
        fields: Sequence[Input],
        kept: Mapping[str, Any],
        folder: Path,
        changed: Work,
        suggested: Mapping[str, Any] | None = None,
    ) -> None:
        """`kept` is what the file holds, `suggested` what fills the rest, and `folder` where pictures go."""
        super().__init__()
        self.workspace = workspace
        self.name = name
        self.fields = fields
        self.folder = folder
        self.changed = changed
        self.kept = self._shown(kept)
        draft = workspace.drafts.get(name, Unsaved(name, {}))
        self.base = self.kept | draft.base
        typed = self._shown({**(suggested or {}), **kept}) | draft.typed
        self.album = pictures.Album([folder])
        self.inputs = {field.name: self._control(field, typed[field.name]) for field in fields}
        self.faults = {field.name: Outlet() for field in fields}
        self.removers: dict[str, Any] = {}
        self.blaming = False
        self.clashes = [
            field
            for field in fields
            if self.kept[field.name] not in (self.base[field.name], typed[field.name])
        ]
        self.lay_out(*map(self._other_version, self.clashes), *map(self._row, fields), self.said)
        self.add_class("gl-form")
        self._show_pictures()

    def _shown(self, kept: Mapping[str, Any]) -> dict[str, str]:
        return {field.name: field.shown(kept.get(field.name)) for field in self.fields}

    def _other_version(self, field: Input) -> str:
        theirs = flattened(self.kept[field.name]) if field.kind is Kind.RICH else self.kept[field.name]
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

    def values(self, blaming: bool = False) -> dict[str, Any]:
        """Names every field that is missing or wrong. Once `blaming`, each is also told beside its box."""
        self.blaming |= blaming
        values = {}
        causes = {}
        for field in self.fields:
            try:
                values[field.name] = field.read(self.inputs[field.name].value or "")
            except UserError as error:
                causes[field.name] = str(error)
            if self.blaming and (field.kind is not Kind.PICTURE or field.required):
                self.faults[field.name].say(alert(causes.get(field.name, "")))
        if len(causes) > 1:
            raise UserError(
                f"À compléter : {listed(quote(one.label) for one in self.fields if one.name in causes)}."
            )
        if causes:
            raise UserError(*causes.values())
        return values

    def blame(self, cause: str, name: str = "") -> str:
        """Tells a sheet's complaint beside the field that it names, and by that field's label."""
        for field in [one for one in self.fields if re.search(rf"\b{one.name}\b", name or fold(cause))][-1:]:
            cause = cause.replace(typeset(quote(field.name)), quote(field.label))
            self.faults[field.name].say(alert(cause))
        return cause

    def forget(self) -> None:
        self.workspace.note_draft(Unsaved(self.name, {}))

    def _control(self, field: Input, value: str) -> Any:
        control: Any
        if field.kind is Kind.RICH:
            control = RichText(field.label, value, self.album)
        elif field.kind is Kind.SPOTS:
            control = Spots(description=typeset(field.label), value=value)
        elif field.kind is Kind.LINES and field.choices is not None:
            control = Checklist(field.label, field.choices, value)
        else:
            control = self.control(field, value)
        control.observe(lambda _: self.said.run(self._typed), "value")
        return control

    def _row(self, field: Input) -> Row:
        box = self.inputs[field.name]
        fault = self.faults[field.name]
        upload = partial(Upload, pictures.MAX_BYTES, partial(fault.run, self._take_picture, field))
        if field.kind is Kind.PICTURE:
            self.removers[field.name] = self.button("Retirer l'image", setattr, box, "value", "")
            buttons = [upload("Choisir une image"), self.removers[field.name]]
            return column(box, para(field.label, "gl-head"), buttons, fault)
        return column(box, field.kind is Kind.RICH and upload("Ajouter une image"), fault)

    def _show_pictures(self) -> None:
        for name, remover in self.removers.items():
            remover.layout.display = None if self.inputs[name].value else "none"
            for spots in (box for box in self.inputs.values() if isinstance(box, Spots)):
                spots.photo = address(self.album, self.inputs[name].value)

    def _typed(self) -> None:
        self.workspace.note_draft(Unsaved(self.name, self.typed, {key: self.base[key] for key in self.typed}))
        self._show_pictures()
        self.changed()

    def _take_picture(self, field: Input, data: bytes, name: str) -> None:
        self.faults[field.name].say()
        file = self.workspace.keep_picture(self.folder, data, name)
        box = self.inputs[field.name]
        box.value = file if field.kind is Kind.PICTURE else f"{box.value.rstrip()}\n\n![](<{file}>)".lstrip()
