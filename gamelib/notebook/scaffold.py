"""The first files of a new game, in the club's folder. Nothing that exists is overwritten."""

import json
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from gamelib import bundle
from gamelib.club.home import Club
from gamelib.engine import UserError
from gamelib.engine.files import write_atomically
from gamelib.engine.french import capital, fold, quote, typeset
from gamelib.engine.sheet_file import read_sheet
from gamelib.games import HERE, SITE_PAGES

from .runner import Cell, compose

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


def new_game(club: Club, title: str, engine: bool) -> list[Path]:
    """All of its files, or none."""
    title = " ".join(unicodedata.normalize("NFC", title).split())
    name = "-".join(re.findall("[a-z0-9]+", fold(title)))
    if title and not name:
        raise UserError(
            f"{quote(title)} ne convient pas : il faut au moins une lettre de A à Z, ou un chiffre."
        )
    if not name or len(title) > MAX_TITLE or not title.isprintable() or re.match(r"[.~]*[/\\]", title):
        raise UserError(
            f"{quote(title)} ne convient pas : donnez le nom du jeu, en {MAX_TITLE} caractères au plus."
        )
    with club.store.locked():
        folder = club.games.folders().get(name, club.folder / "jeux" / name.replace("-", "_"))
        if folder.parent == HERE or (not folder.exists() and re.fullmatch(TAKEN, name)):
            raise UserError(f"Le nom {quote(title)} est déjà pris, ou réservé : choisissez-en un autre.")
        sheet = folder / "fr.toml"
        quoted = json.dumps(capital(title), ensure_ascii=False)
        files = {sheet.name: (SKELETON / sheet.name).read_text("utf-8").replace('"Nouveau jeu"', quoted)}
        if engine:
            first_rule = next(iter(read_sheet(sheet).rules)) if _has_content(sheet) else "R1"
            files |= {file: text.replace("R1", first_rule) for file, text in _engine_files(name).items()}
        if not (new := [folder / file for file in files if not _has_content(folder / file)]):
            raise UserError(f"Ce jeu existe déjà, dans {folder}. Rien n'a été modifié.")
        try:
            for path in new:
                write_atomically(path, files[path.name].encode())
        except BaseException:
            with suppress(OSError):
                for path in new:
                    path.unlink(missing_ok=True)
                folder.rmdir()
            raise
    return new


def _has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _engine_files(name: str) -> dict[str, str]:
    def notebook(prose: str, code: str) -> str:
        opening = f'from gamelib.notebook import Course\n\ngame = Course("{name}")'
        return compose([Cell(typeset(prose), False), Cell(opening, True), Cell(code, True)])

    return {file: (SKELETON / file).read_text("utf-8") for file in ("__init__.py", "rules.py")} | {
        "1-premiere-partie.ipynb": notebook("# Ta première partie\n\nÀ toi d'essayer.", EXERCISE),
        "jouer.ipynb": notebook("# Jouer", "game.free_play()"),
        "arbitre.ipynb": notebook("# Arbitre", 'game.panel("arbitre")'),
    }
