"""Finds the games: each is a folder with a `fr.toml`, here or in the club's `jeux`, which may add to ours."""

import sys
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, cached_property
from importlib import import_module, util
from pathlib import Path
from traceback import extract_tb
from typing import Any

from gamelib.engine import Game, UserError
from gamelib.engine.french import quote, slug, suggest
from gamelib.engine.record import Record, parse_record
from gamelib.panels.kit import AnyKit
from gamelib.panels.presenter import ClubGame, Presenter, no_engine
from gamelib.sheet.additions import merged
from gamelib.sheet.decisions import decide
from gamelib.sheet.files import visible
from gamelib.sheet.model import Sheet
from gamelib.sheet.reader import checked, game_name, read_sheet, read_table, sheet_of
from gamelib.sheet.settings import Settings, club_folder
from gamelib.sheet.tables import TomlTable, saved_as

HERE = Path(__file__).parent
SHEET = "fr.toml"
LITTER = ("desktop.ini", "Thumbs.db", "__pycache__")
SITE_PAGES = ("club", "credits", "labo", "recherche")  # A game's name is its address: these are taken.


class Shelf:
    """Our games, and those of the club in `home`."""

    def __init__(self, home: Path, drafts: Mapping[Path, dict[str, Any]] | None = None) -> None:
        """`drafts` stand in for some of the club's files, so that an edit is checked before it is written."""
        self.home = home
        self.drafts = drafts or {}

    @cached_property
    def settings(self) -> Settings:
        path = saved_as(self.home / "club.toml")
        if path in self.drafts or not path.exists():
            return Settings.of(TomlTable(self.drafts.get(path, {}), path))
        return Settings.of(TomlTable.read(path))

    @staticmethod
    def _ours() -> dict[str, Path]:
        return {game_name(sheet.parent): sheet.parent for sheet in visible(HERE, f"*/{SHEET}")}

    def _sorted_out(self) -> tuple[dict[str, Path], dict[Path, str]]:
        """The club's games, with the folders that add to ours; and the rest of `jeux`, with why."""
        ours = self._ours()
        named: dict[str, Path] = {}
        strays: dict[Path, str] = {}
        for path in visible(self.home, "jeux/*"):
            name = game_name(path)
            if path.name in LITTER:
                continue
            if not path.is_dir():
                strays[path] = f"{path} n'est pas lu : chaque jeu a son dossier, avec un fichier {SHEET}."
            elif name not in ours and not saved_as(path / SHEET).exists():
                held = ", ".join(file.name for file in visible(path, "*")[:5]) or "rien"
                strays[path] = f"Le dossier {path} n'a pas de fichier {SHEET} (il contient : {held})."
            elif not name:
                strays[path] = f"Renommez le dossier {path} : son nom doit contenir une lettre."
            elif name in (*SITE_PAGES, *named) or (name in ours and (path / "__init__.py").exists()):
                holder = named.get(name) or ours.get(name) or "une page du site"
                strays[path] = f"Le nom {quote(name)} est déjà pris par {holder} : renommez {path}."
            else:
                named[name] = path
        return named, strays

    def folders(self) -> dict[str, Path]:
        """Each game's own."""
        ours = self._ours()
        return ours | self._sorted_out()[0] | ours

    def strays(self) -> dict[Path, str]:
        return self._sorted_out()[1]

    def own_folder(self, name: str) -> Path:
        """Where the club writes about this game. For one of ours, it may not exist yet."""
        return self._sorted_out()[0].get(name, self.home / "jeux" / name)

    def own_file(self, name: str) -> Path:
        return saved_as(self.own_folder(name) / SHEET)

    def own_values(self, name: str) -> dict[str, Any]:
        path = self.own_file(name)
        if path in self.drafts:
            return checked(TomlTable(self.drafts[path], path)).values
        return read_table(path).values if path.exists() else {}

    def shipped_values(self, name: str) -> dict[str, Any]:
        return read_table(self._ours()[name] / SHEET).values if name in self._ours() else {}

    def table(self, name: str) -> TomlTable:
        """All that is written about a game, by us and by the club."""
        return TomlTable(merged(self.shipped_values(name), self.own_values(name)), self.own_file(name))

    def _sheet(self, folder: Path) -> Sheet:
        name = game_name(folder)
        own = self.own_folder(name)
        if own == folder:
            edited = self.own_file(name) in self.drafts
            return sheet_of(self.table(name), (folder,), {}) if edited else read_sheet(folder / SHEET)
        added = self.own_values(name)
        if added:
            return sheet_of(self.table(name), (own, folder), added)
        return replace(read_sheet(folder / SHEET), folders=(own, folder))

    def folder(self, name: str) -> Path:
        known = self.folders()
        for stray, cause in self.strays().items():
            if slug(stray.name) == slug(str(name)) not in map(slug, known):
                raise UserError(cause)
        return known[meant(str(name), list(known))]

    def engine_of(self, name: str) -> type[Game[Any]]:
        kit = _kit_class(self.folder(name))
        if not kit:
            raise no_engine(name)
        return kit.engine

    def game(self, name: str) -> ClubGame:
        """A game as the club plays it: with the decisions of `club.toml`."""
        folder = self.folder(name)
        decisions = self.settings.decisions
        decisions.only(self.folders())
        kit = _kit_class(folder)
        sheet = self._sheet(folder)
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
    plain = Presenter(kind, read_sheet(folder / SHEET))
    game = plain.by_the_sheet
    position = type(game.start(game.players[0]))
    position._repr_svg_ = lambda state: plain.snapshot(state)
    position._repr_pretty_ = lambda state, printer, _: printer.text(game.format(state))
    return kind


def load(name: str, **options: bool | int) -> Game[Any]:
    """A game by name, with its options. The defaults never change, whatever a club decides.

    Raises `ValueError` for an unknown game, option or value.
    """
    return Shelf(club_folder()).engine_of(name).configured(options)


def read_record(text: str) -> Record:
    """Read a record. Raises `NotationError` if it is unreadable; its moves are judged on replay."""
    return parse_record(text, Shelf(club_folder()).engine_of)
