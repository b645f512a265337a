"""The club's folder and its `club.toml`: name, site address, dated decisions."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from .tables import TomlTable

FOLDER_VARIABLE = "GAMELIB_CLUB"
ADDRESS_VARIABLE = "GAMELIB_SITE"
# A club's settings, or the program's own folder, which has none until the club writes some.
_HOMES = ("club.toml", "club.toml.txt", "notebooks/accueil.ipynb")
# What the commands leave in a club's folder.
_TRACES = (
    "prive/.gitignore",
    "prive/resultats.json",
    "seances/*/seance.json",
    "jeux/*/fr.toml*",
    "carnets/.copies.json",
)


def club_folder() -> Path:
    """The one that `GAMELIB_CLUB` names, else the nearest that is a club's home, else that has its files."""
    named = os.environ.get(FOLDER_VARIABLE)
    if named:
        return Path(named).resolve()
    here = Path.cwd()
    for signs in (_HOMES, _TRACES):
        for folder in (here, *here.parents):
            with suppress(OSError):  # A folder above may be closed to this user.
                if any(any(folder.glob(sign)) for sign in signs):
                    return folder
    return here


@dataclass(frozen=True)
class Settings:
    name: str
    address: str
    decisions: TomlTable
    path: Path
    logo: str
    place: str  # Where the club is found.

    @classmethod
    def of(cls, top: TomlTable) -> "Settings":
        top.only(["version", "nom", "adresse", "logo", "site", "decisions"])
        address = top.get("site", str, "").strip() or os.environ.get(ADDRESS_VARIABLE, "")
        if address and not re.fullmatch(r"https?://[^\s\"'<>]{1,200}", address):
            raise top.error("l'adresse du site doit être complète, et commencer par https://.")
        address = address and address.rstrip("/") + "/"
        logo = top.get("logo", str, "")
        return cls(
            top.text("nom", ""), address, top.section("decisions"), top.path, logo, top.text("adresse", "")
        )
