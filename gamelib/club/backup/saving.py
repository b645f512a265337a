"""What is the club's, and its backup."""

import io
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NoReturn
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

import gamelib
from gamelib.engine import UserError
from gamelib.engine.french import listed, typeset
from gamelib.sheet.files import visible
from gamelib.site.publish import Stamp
from gamelib.storage.club import Club

ABOUT = "sauvegarde.json"
NOTICE = "LISEZ-MOI.txt"
VERSION = 1
MAX_BYTES = 1_000_000_000
MAX_FILES = 100_000
MAX_ZIP = MAX_BYTES + 50_000_000  # Photos and PDFs do not shrink, and each file's name takes room.
TOO_BIG = "la limite est de 1 Go et de 100 000 fichiers"
PRIVATE = "Cette sauvegarde contient les noms et les résultats des membres : ne la publiez pas."
FOLDERS = ("carnets", "images", "jeux", "prive", "seances", "site")
# A logo may lie beside the settings.
_AT_THE_TOP = r"club\.toml[^/]*|[^/]+\.(png|jpe?g|gif|webp|svg|heic|avif|bmp|tiff?)"
_PASSING = (
    r"prive/(\.verrou|jupyter\.log|sauvegardes/.*)|carnets/\.jupyter/.*"
    r"|(.*/)?(__pycache__/.*|\.brouillon-.*|\._.*|\.DS_Store)"
)
PROGRAM = (
    r"gamelib|docs|notebooks|tests|mkdocs\.yml|pyproject\.toml|requirements\.txt|run\.py|README\.md|Ouvrir-.*"
)


@dataclass(frozen=True)
class About:
    version: int
    program: str
    made: datetime
    club: str
    files: int


def is_the_clubs(name: str) -> bool:
    top, inside, _ = name.partition("/")
    return top in FOLDERS if inside else bool(re.fullmatch(_AT_THE_TOP, name, re.IGNORECASE))


def is_passing(name: str) -> bool:
    """Locks, logs, a system's litter, and earlier backups, or each would hold all the others."""
    return bool(re.fullmatch(_PASSING, name))


def _fail(error: OSError) -> NoReturn:
    raise error


def files_of(club: Club) -> list[str]:
    """By their place in its folder. Of the site, only what the club added: the rest is built again."""
    paths = [path for path in visible(club.folder, "*") if path.is_file()]
    for top in filter(Path.is_dir, (club.folder / name for name in FOLDERS)):
        for folder, _, files in os.walk(top, onerror=_fail, followlinks=True):
            paths += (Path(folder, file) for file in files)
    built = {f"site/{name}" for name in Stamp.read(club.folder / "site").untouched(club.folder / "site")}
    names = {path.relative_to(club.folder).as_posix() for path in paths if path.is_file()} - built
    return sorted(name for name in names if is_the_clubs(name) and not is_passing(name))


def left_out(club: Club) -> str:
    """What else its folder holds, that is not the program's either."""
    others = []
    for path in visible(club.folder, "*"):
        name = f"{path.name}/" if path.is_dir() else path.name
        if not (is_the_clubs(name) or is_passing(name) or re.fullmatch(rf"{PROGRAM}|.*\.zip", path.name)):
            others.append(path.name)
    if not others:
        return ""
    named = listed([*others[:10], "d'autres"] if others[10:] else others)
    return f"Elle ne contient pas ce que vous avez posé à côté, dans le dossier du club : {named}."


def backup(club: Club) -> bytes:
    title = ""
    with suppress(UserError):  # Settings that do not load are saved like any other file.
        title = club.settings.name
    if not files_of(club):
        raise UserError(f"Il n'y a rien à sauvegarder : {club.folder} ne contient aucun fichier d'un club.")
    with club.store.locked():
        names = files_of(club)
        if len(names) > MAX_FILES or sum((club.folder / name).stat().st_size for name in names) > MAX_BYTES:
            raise UserError(
                f"Ce club est trop volumineux : {TOO_BIG}. Rangez ailleurs d'anciens dossiers de « seances »."
            )
        about = About(VERSION, gamelib.__version__, datetime.now(), title, len(names))
        how = (
            "Pour retrouver ce club, ouvrez la page « Sauvegarde » du programme, et choisissez le zip entier."
        )
        out = io.BytesIO()
        with ZipFile(out, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.writestr(ABOUT, msgspec.json.encode(about))
            archive.writestr(NOTICE, typeset(f"{PRIVATE}\r\n{how}\r\n"))
            for name in names:
                archive.write(club.folder / name, name)
    return out.getvalue()
