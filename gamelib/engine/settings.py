"""The club's folder and its `club.toml`: name, site address, dated decisions."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from .french import fold
from .game import NUMBER_OPTIONS
from .sheet import Decision, Sheet
from .tables import Table

FOLDER_VARIABLE, ADDRESS_VARIABLE = "GAMELIB_CLUB", "GAMELIB_SITE"
# What the commands leave in a club's folder.
_TRACES = (
    "prive/.gitignore",
    "prive/resultats.json",
    "seances/*/seance.json",
    "jeux/*/fr.toml",
    "carnets/.copies.json",
)


def club_folder() -> Path:
    """The one that `GAMELIB_CLUB` names, else the nearest with a `club.toml`, else with a club's files."""
    if named := os.environ.get(FOLDER_VARIABLE):
        return Path(named).resolve()
    here = Path.cwd()
    for signs in (("club.toml",), _TRACES):
        for folder in (here, *here.parents):
            with suppress(OSError):  # A folder above may be closed to this user.
                if any(any(folder.glob(sign)) for sign in signs):
                    return folder
    return here


@dataclass(frozen=True)
class Settings:
    name: str
    address: str
    decisions: Table

    @classmethod
    def read(cls, folder: Path) -> "Settings":
        path = folder / "club.toml"
        top = Table.read(path) if path.exists() else Table({}, path)
        top.only(["version", "nom", "site", "decisions"])
        address = top.get("site", str, "").strip() or os.environ.get(ADDRESS_VARIABLE, "")
        if address and not re.fullmatch(r"https?://[^\s\"'<>]{1,200}", address):
            raise top.error("« site » doit être une adresse complète, qui commence par https://.")
        return cls(top.text("nom", ""), address and address.rstrip("/") + "/", top.section("decisions"))

    def decide(self, sheet: Sheet, defaults: dict[str, bool | int]) -> Sheet:
        """The sheet, with this club's decisions on its open points."""
        section = self.decisions.section(sheet.name)
        section.only(sheet.points)
        points = dict(sheet.points)
        for id, table in self.decisions.named(sheet.name).items():
            table.only(["choix", "date"])
            if id not in defaults and fold(str(table.values.get("choix"))) != "confirme":
                raise table.error('ce point peut seulement être confirmé. Écrivez choix = "confirmé".')
            value = table.get("choix", type(defaults[id])) if id in defaults else True
            if type(value) is int and value not in NUMBER_OPTIONS:
                raise table.error("« choix » doit être un nombre de 1 à 1000.")
            points[id] = replace(points[id], decision=Decision(value, table.get("date", date)))
        return replace(sheet, points=points)
