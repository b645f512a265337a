"""The first files of a new game, in the club's folder. Nothing that exists is overwritten."""

import json
import re
import tomllib
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from gamelib import bundle
from gamelib.engine import UserError
from gamelib.engine.errors import check_size
from gamelib.engine.french import capital, fold, quote, typeset
from gamelib.games import HERE, SHEET, SITE_PAGES
from gamelib.notebook.ipynb import Cell, compose
from gamelib.sheet.files import write_atomically
from gamelib.sheet.model import Sheet
from gamelib.sheet.reader import checked, read_sheet, sheet_of
from gamelib.sheet.tables import FileError, TomlTable, saved_as
from gamelib.storage.club import Club

from . import originals
from .draft import Draft
from .writing import written

SKELETON = bundle.PACKAGE / "skeleton"
MAX_TITLE = 60
# By the site, by the club's folder, and by Windows.
TAKEN = "|".join(
    [*SITE_PAGES, "assets|dev|licences", "carnets|jeux|prive|seances", r"aux|con|nul|prn|(com|lpt)\d"]
)
EXERCISE = """game.exercise(
    "Lance le dé et gagne la partie.",
    "cases: 7 4",
    solution="d3",
    ranks=[1, 2],
    teaches="R1",
)"""


def _folder(club: Club, title: str) -> tuple[str, Path]:
    """The game's address and its folder, which may exist."""
    name = "-".join(re.findall("[a-z0-9]+", fold(title)))
    if title and not name:
        raise UserError(
            f"{quote(title)} ne convient pas : il faut au moins une lettre de A à Z, ou un chiffre."
        )
    if not name or len(title) > MAX_TITLE or not title.isprintable() or re.match(r"[.~]*[/\\]", title):
        raise UserError(
            f"{quote(title)} ne convient pas : donnez le nom du jeu, en {MAX_TITLE} caractères au plus."
        )
    folder = club.games.folders().get(name, club.folder / "jeux" / name.replace("-", "_"))
    if folder.parent == HERE or (not folder.exists() and re.fullmatch(TAKEN, name)):
        raise UserError(f"Le nom {quote(title)} est déjà pris, ou réservé : choisissez-en un autre.")
    return name, folder


def _tidy(title: str) -> str:
    return " ".join(unicodedata.normalize("NFC", title).split())


def _create(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    """All of those that are missing, or none."""
    new = [file for file in files if not _has_content(saved_as(folder / file))]
    if not new:
        raise UserError(f"Ce jeu existe déjà, dans {folder}. Rien n'a été modifié.")
    try:
        for file in new:
            write_atomically(folder / file, files[file])
    except BaseException:
        with suppress(OSError):
            for file in new:
                (folder / file).unlink(missing_ok=True)
            for made in [*folder.glob("images"), folder]:
                made.rmdir()
        raise
    return [folder / file for file in new]


def new_game(club: Club, title: str, engine: bool) -> list[Path]:
    with club.store.locked():
        title = _tidy(title)
        name, folder = _folder(club, title)
        sheet = saved_as(folder / SHEET)
        quoted = json.dumps(capital(title), ensure_ascii=False)
        files = {SHEET: (SKELETON / SHEET).read_text("utf-8").replace('"Nouveau jeu"', quoted)}
        if engine:
            first_rule = next(iter(read_sheet(sheet).rules)) if _has_content(sheet) else "R1"
            files |= {file: text.replace("R1", first_rule) for file, text in _engine_files(name).items()}
        return _create(folder, {file: text.encode() for file, text in files.items()})


def drafted_game(club: Club, title: str, draft: Draft, original: bytes) -> Sheet:
    pictures = originals.read(original).pictures if original else {}
    text = written(draft).encode(errors="replace")
    check_size(len(text))
    with club.store.locked():
        name, folder = _folder(club, _tidy(title))
        if _has_content(saved_as(folder / SHEET)):
            raise UserError(
                f"Un jeu s'appelle déjà {quote(title)} : choisissez un autre nom. Rien n'a été modifié."
            )
        try:  # What is refused is not written.
            sheet_of(checked(TomlTable(tomllib.loads(text.decode()), folder / SHEET)), (folder,), {})
        except FileError as error:
            raise UserError(f"Ce jeu n'a pas été créé : {error.cause}") from None
        _create(folder, {**{f"images/{file}": data for file, data in pictures.items()}, SHEET: text})
        club.store.write(originals.path(club, name), original, keep=False)
    return read_sheet(folder / SHEET)


def _has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _engine_files(name: str) -> dict[str, str]:
    def notebook(prose: str, code: str) -> str:
        opening = f'from gamelib.notebook import Course\n\ngame = Course("{name}")'
        return compose([Cell(typeset(prose), False), Cell(opening, True), Cell(code, True)])

    return {file: (SKELETON / file).read_text("utf-8") for file in ("__init__.py", "rules.py")} | {
        "1-premiere-partie.ipynb": notebook("# Ta première partie", EXERCISE),
        "jouer.ipynb": notebook("# Jouer", "game.free_play()"),
        "arbitre.ipynb": notebook("# Arbitre", 'game.panel("arbitre")'),
    }
