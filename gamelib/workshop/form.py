"""A form over some keys of a TOML file. Until it is saved, what is typed waits in the bench's drafts."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

import ipywidgets

from gamelib.engine import UserError
from gamelib.engine.french import quote, typeset
from gamelib.engine.prose import tidied
from gamelib.engine.tables import as_date, as_number
from gamelib.notebook.forms import Outlet
from gamelib.notebook.upload import Upload
from gamelib.notebook.widget import action_button, side_by_side
from gamelib.panels.markup import para
from gamelib.rich import pictures
from gamelib.templates import piece

from .bench import Bench, Draft

LINE, TEXT, RICH, LINES, NUMBER, DATE, PICTURE = "line", "text", "rich", "lines", "number", "date", "picture"
ADDRESS, SOURCE, HIDDEN = "address", "source", "hidden"
OVERTAKEN = "Pas enregistré : une autre fenêtre a changé ce passage. Votre texte est toujours là."
# What a rich text's buttons add at its end.
SAMPLES = {
    "Liste": "- Premier point\n- Second point",
    "Tableau": "| Colonne | Colonne |\n|---|---|\n| Case | Case |",
    "Exemple": "**Exemple :** ",
}


@dataclass(frozen=True)
class Field:
    key: str
    label: str
    kind: str = LINE
    required: bool = False
    hint: str = ""
    choices: Sequence[tuple[str, str]] = ()

    def shown(self, value: Any) -> str:
        if isinstance(value, date):
            return f"{value:%d/%m/%Y}"
        if isinstance(value, list):
            return "\n".join(map(str, value))
        if self.kind == SOURCE:
            return value or ""
        return (
            "" if value is None else tidied(str(value)) if self.kind == RICH else " ".join(str(value).split())
        )

    def read(self, typed: str) -> Any:
        """None if it is empty."""
        if not (typed := typed.strip()):
            if self.required:
                raise UserError(f"{'À choisir :' if self.choices else 'Il manque'} {quote(self.label)}.")
            return None
        if self.kind == LINES:
            return [line.strip() for line in typed.split("\n") if line.strip()]
        if self.kind == ADDRESS and re.fullmatch(r"[\w-]+(\.[\w-]+)+(/\S*)?", typed):
            return f"https://{typed}"
        if self.kind not in (NUMBER, DATE):
            return typed
        if (value := as_number(typed) if self.kind == NUMBER else as_date(typed)) is None:
            wanted = "un nombre" if self.kind == NUMBER else "une date, comme 31/01/2027"
            raise UserError(f"{self.label} : écrivez {wanted}.")
        return value


class Form(ipywidgets.VBox):  # type: ignore[misc]
    def __init__(
        self,
        bench: Bench,
        name: str,
        fields: Sequence[Field],
        kept: Mapping[str, Any],
        folder: Path,
        changed: Callable[[], None],
    ) -> None:
        """`kept` is what the file holds, and `folder` where pictures go."""
        self.bench, self.name, self.fields, self.folder, self.changed = bench, name, fields, folder, changed
        self.kept = self._shown(kept)
        self.inputs: dict[str, Any] = {}
        self.said = Outlet()
        draft = bench.drafts.get(name, Draft(name, {}))
        self.base, typed = self.kept | draft.base, self.kept | draft.typed
        self.clashes = [f for f in fields if self.kept[f.key] not in (self.base[f.key], typed[f.key])]
        rows = (self._row(field, typed[field.key]) for field in fields)
        super().__init__([*map(self._other_version, self.clashes), *rows, self.said])
        self.add_class("gl-form")

    def _shown(self, kept: Mapping[str, Any]) -> dict[str, str]:
        return {field.key: field.shown(kept.get(field.key)) for field in self.fields}

    def _other_version(self, field: Field) -> Outlet:
        theirs, shown = self.kept[field.key], Outlet()
        theirs = next((label for label, value in field.choices if value == theirs), theirs)
        shown.say(piece("workshop/preview.html", "other_version", field.label, theirs))
        return shown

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
        return {field.key: field.read(self.inputs[field.key].value or "") for field in self.fields}

    def forget(self) -> None:
        self.bench.note_draft(Draft(self.name, {}))

    def _row(self, field: Field, value: str) -> Any:
        look = {
            "description": typeset(field.label),
            "style": {"description_width": "initial"},
            "layout": {"width": "auto", "display": "none" if field.kind == HIDDEN else None},
        }
        if field.choices:
            known = value in (key for _, key in field.choices)
            box = ipywidgets.Dropdown(options=[*field.choices], value=value if known else None, **look)
        elif field.kind in (TEXT, RICH, LINES, SOURCE):
            rows = min(max(value.count("\n") + len(value) // 50 + 1, 6 if field.kind == RICH else 2), 14)
            box = ipywidgets.Textarea(value, rows=rows, placeholder=typeset(field.hint), **look)
        else:
            box = ipywidgets.Text(
                value, placeholder=typeset(field.hint), disabled=field.kind == PICTURE, **look
            )
        box.observe(lambda _: self._typed(), "value")
        self.inputs[field.key] = box
        if field.kind == PICTURE:
            clear = action_button("Retirer l'image", lambda: setattr(box, "value", ""), main=False)
            return ipywidgets.VBox([box, side_by_side(self._upload(field, "Choisir une image"), clear)])
        if field.kind == RICH:
            adders = (
                action_button(label, partial(self._add, box, text), False) for label, text in SAMPLES.items()
            )
            return ipywidgets.VBox([box, side_by_side(self._upload(field, "Ajouter une image"), *adders)])
        return box

    def _typed(self) -> None:
        self.bench.note_draft(Draft(self.name, self.typed, {key: self.base[key] for key in self.typed}))
        self.changed()

    @staticmethod
    def _add(box: Any, text: str) -> None:
        box.value = f"{box.value.rstrip()}\n\n{text}".lstrip()

    def _upload(self, field: Field, label: str) -> Upload:
        def received(data: bytes, name: str) -> None:
            self.said.say()
            with self.said.guarded():
                file, box = self.bench.keep_picture(self.folder, data, name), self.inputs[field.key]
                if field.kind == PICTURE:
                    box.value = file
                else:
                    self._add(box, f"![]({file})")
                    self.said.say(
                        para("La ligne qui commence par « ![] » place l'image : déplacez-la où vous voulez.")
                    )

        return Upload(pictures.MAX_BYTES, received, label)
