"""Bringing a backup into a folder. It is checked whole before anything changes."""

import io
import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import msgspec

import gamelib
from gamelib.engine import UserError
from gamelib.engine.french import quote
from gamelib.sheet.files import write_atomically
from gamelib.site.publish import STAMP
from gamelib.storage.club import Club
from gamelib.storage.swap import swap

from . import saving
from .saving import ABOUT, MAX_BYTES, MAX_FILES, NOTICE, TOO_BIG, VERSION, About

# What a backup replaces whole. Elsewhere, a picture or a page that it does not have is in nobody's way.
_REPLACED = ("club.toml", "carnets/", "jeux/", "prive/", "seances/")
DAMAGED = "il est abîmé, ou sa copie n'est pas allée au bout"


class Refused(UserError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"Ce fichier ne peut pas être restauré : {cause}. Rien n'a été modifié.")


def _numbered(release: str) -> list[int]:
    return [*map(int, re.findall(r"\d+", release))]


class Backup:
    def __init__(self, data: bytes) -> None:
        if not data.startswith(b"PK"):
            raise Refused("ce n'est pas un zip")
        try:
            self.archive = ZipFile(io.BytesIO(data), metadata_encoding="utf-8")
            self.files = self._listed()
            if self.archive.testzip():
                raise Refused(DAMAGED)
            self.about = self._about()
        except Refused:
            raise
        except Exception:  # A damaged zip can fail in any way.
            raise Refused(DAMAGED) from None
        for name in self.files:
            if not saving.is_the_clubs(name):
                raise Refused(f"il contient {quote(name)}, qui n'est pas un fichier d'un club")

    def _listed(self) -> dict[str, ZipInfo]:
        """A backup that was unzipped and zipped again has one more folder around it."""
        entries = [entry for entry in self.archive.infolist() if not entry.is_dir()]
        if len(entries) > MAX_FILES + 2 or sum(entry.file_size for entry in entries) > MAX_BYTES + 10_000:
            raise Refused(f"il est trop volumineux ({TOO_BIG})")
        for entry in entries:
            path = PureWindowsPath(entry.filename)
            if path.anchor or ".." in path.parts:
                raise Refused(f"il écrirait hors du dossier du club, dans {quote(entry.filename)}")
            if entry.flag_bits & 1 or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise Refused("il a un mot de passe, ou il a été compressé par un autre outil")
        tops = [found[1] for e in entries if (found := re.fullmatch(rf"((?:[^/]+/)?){ABOUT}", e.filename))]
        if not tops:
            raise Refused("ce zip n'est pas une sauvegarde faite par ce programme")
        named = {entry.filename.removeprefix(min(tops, key=len)): entry for entry in entries}
        return {name: entry for name, entry in named.items() if not saving.is_passing(name)}

    def _read(self, entry: ZipInfo) -> bytes:
        with self.archive.open(entry) as file:
            return file.read(entry.file_size)

    def _about(self) -> About:
        told = msgspec.json.decode(self._read(self.files.pop(ABOUT)))
        self.files.pop(NOTICE, None)
        if told["version"] > VERSION or _numbered(told["program"]) > _numbered(gamelib.__version__):
            raise Refused(
                f"il vient de la version {quote(told['program'])} du programme, à installer d'abord"
            )
        about = msgspec.convert(told, About)
        if len(self.files) < about.files:
            raise Refused("il lui manque des fichiers")
        return about

    def __str__(self) -> str:
        whose = f" de {quote(self.about.club)}" if self.about.club else ""
        return f"la sauvegarde{whose} du {self.about.made:%d/%m/%Y à %H h %M}"

    def _in_the_way(self, club: Club) -> list[str]:
        return [name for name in saving.files_of(club) if name in self.files or name.startswith(_REPLACED)]

    def question(self, club: Club) -> str:
        """To ask first, if there is a club here already."""
        if not self._in_the_way(club):
            return ""
        return (
            f"Remplacer le club de ce dossier par {self} ? Ses membres, ses séances, ses fiches et "
            "ses réglages d'aujourd'hui seront mis de côté : vous pourrez y revenir."
        )

    def restore(self, club: Club) -> Path | None:
        """Gives the backup of what it replaced. If it fails, the club is as it was."""
        store = club.store
        kept = None

        def stage(name: str, path: Path) -> None:
            write_atomically(path, self._read(self.files[name]), store.mode(club.folder / name))
            with suppress(ValueError, OverflowError):  # A kept version is known by its date.
                os.utime(path, (datetime(*self.files[name].date_time).timestamp(),) * 2)

        if (club.folder / "site" / STAMP).exists():  # It tells what was built here from what the club added.
            self.files.pop(f"site/{STAMP}", None)
        has_a_club = bool(self._in_the_way(club))  # Before the lock makes its own files.
        with store.locked():
            if has_a_club:
                kept = store.replaced / f"avant-restauration-{datetime.now():%Y-%m-%d-%H%M%S-%f}.zip"
                store.write(kept, saving.backup(club))
            stale = [name for name in self._in_the_way(club) if name not in self.files]
            swap(club.folder, store.replaced / ".chantier", [*self.files], stage, stale)
        return kept
