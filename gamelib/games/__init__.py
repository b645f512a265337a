"""Finds the games: each is a folder with a `fr.toml`, here or in the club's `jeux` folder."""

import sys
from functools import cache, cached_property
from importlib import import_module, util
from pathlib import Path
from traceback import extract_tb
from typing import Any

from gamelib.engine import Game, UserError
from gamelib.engine.decisions import decide
from gamelib.engine.files import visible
from gamelib.engine.french import quote, slug, suggest
from gamelib.engine.record import Record, parse_record
from gamelib.engine.settings import Settings, club_folder
from gamelib.engine.sheet_file import game_name, read_sheet
from gamelib.panels.kit import AnyKit
from gamelib.panels.presenter import ClubGame, Presenter, no_engine

HERE = Path(__file__).parent
SITE_PAGES = ("club", "credits", "labo", "recherche")  # A game's name is its address: these are taken.


class Shelf:
    """Our games, and those of the club in `home`."""

    def __init__(self, home: Path) -> None:
        self.home = home

    @cached_property
    def settings(self) -> Settings:
        return Settings.read(self.home)

    def folders(self) -> dict[str, Path]:
        named: dict[str, Path] = {}
        for sheet in [*visible(HERE, "*/fr.toml"), *visible(self.home, "jeux/*/fr.toml")]:
            folder, name = sheet.parent, game_name(sheet.parent)
            if not name:
                raise UserError(f"Renommez le dossier {folder} : son nom doit contenir une lettre.")
            if name in SITE_PAGES or named.setdefault(name, folder) != folder:
                holder = named.get(name, "une page du site")
                raise UserError(f"Le nom {quote(name)} est déjà pris par {holder} : renommez {folder}.")
        return named

    def folder(self, name: str) -> Path:
        known = self.folders()
        return known[meant(str(name), list(known))]

    def engine_of(self, name: str) -> type[Game[Any]]:
        if not (kit := _kit_class(self.folder(name))):
            raise no_engine(name)
        return kit.engine

    def game(self, name: str) -> ClubGame:
        """A game as the club plays it: with the decisions of `club.toml`."""
        folder, decisions = self.folder(name), self.settings.decisions
        decisions.only(self.folders())
        kit, sheet = _kit_class(folder), read_sheet(folder / "fr.toml")
        if not kit:
            return ClubGame(decide(sheet.without_positions(), decisions, None), None)
        sheet = decide(sheet, decisions, kit.engine)
        return ClubGame(sheet, Presenter(kit, sheet))

    def all(self) -> list[ClubGame]:
        return [self.game(name) for name in self.folders()]

    def presenters(self) -> dict[str, Presenter]:
        """Of the games that have an engine, by name."""
        return {game.sheet.name: game.on_screen for game in self.all() if game.on_screen}


def meant(typed: str, names: list[str]) -> str:
    """The game that was meant, whatever the case, accents and punctuation."""
    for name in names:
        if name == typed or (typed not in names and slug(name) == slug(typed)):
            return name
    raise UserError(f"Jeu inconnu {quote(typed)} : {suggest(typed, names)}")


def _club_kit(name: str, folder: Path) -> Any:
    spec = util.spec_from_file_location(name, folder / "__init__.py")
    assert spec and spec.loader
    sys.modules[name] = module = util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
        module.KIT.engine()
    except UserError:
        raise
    except Exception as error:
        frames = [frame for frame in extract_tb(error.__traceback__) if str(folder) in frame.filename]
        place = f"{frames[-1].filename}, ligne {frames[-1].lineno}" if frames else folder
        raise UserError(f"{place} : le moteur ne se charge pas ({type(error).__name__}: {error}).") from error
    return module.KIT


@cache
def _kit_class(folder: Path) -> type[AnyKit] | None:
    """The `KIT` of a game's package; a game that is only a sheet has none."""
    if not (folder / "__init__.py").exists():
        return None
    name = f"{__name__}.{folder.name.replace('.', '_')}"
    kind: type[AnyKit] = import_module(name).KIT if folder.parent == HERE else _club_kit(name, folder)
    plain = Presenter(kind, kind.engine.sheet)
    type(plain.game.start(plain.game.players[0]))._repr_svg_ = lambda state: plain.snapshot(state)
    return kind


def load(name: str, **options: bool | int) -> Game[Any]:
    """A game by name, with its options. The defaults never change, whatever a club decides.

    Raises `ValueError` for an unknown game, option or value.
    """
    return Shelf(club_folder()).engine_of(name).configured(options)


def read_record(text: str) -> Record:
    """Read a record. Raises `NotationError` if it is unreadable; its moves are judged on replay."""
    return parse_record(text, Shelf(club_folder()).engine_of)
