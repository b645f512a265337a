"""The files that a trainer takes to the hall. Each is made only when it is asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from gamelib.engine.french import counted
from gamelib.panels.play.match_form import EASIEST
from gamelib.panels.play.match_model import HUMAN
from gamelib.panels.presenter import ClubGame
from gamelib.rich.pictures import Album
from gamelib.storage.club import Club
from gamelib.templates import piece, render
from gamelib.templates.prose import Prose

from ..projector.deck import projector
from ..sessions.plan import Block
from ..sessions.running_order import RunningOrder
from ..sessions.session import Session
from ..sessions.teach import teach_of
from . import advice, handouts, notes, stand
from .advice import Room

PROJECTOR = "projecteur.html"
EVERYTHING = "tout-imprimer.pdf"
MATCH = "partie.txt"
# By file name: what it is, and what `main.typ` calls it.
_PAPERS = {
    "deroule.pdf": ("le déroulé, pour l'animateur", "notes"),
    "corrige.pdf": ("le corrigé, pour l'animateur", "key"),
    "aide-memoire.pdf": ("l'aide-mémoire et la partie d'entraînement, un par table", "table"),
    "regles.pdf": ("les règles, pour les tables", "rules"),
    "positions.pdf": ("les cartes de position, un jeu par table", "positions"),
    "par-deux.pdf": ("la fiche et la grille d'écoute, une par paire", "pairs"),
    "bulletins.pdf": ("les bulletins du quiz, six par feuille", "slips"),
    "a-emporter.pdf": ("l'aide-mémoire à emporter, deux par feuille", "card"),
    "quiz.pdf": ("le quiz en entier, un par personne", "quiz"),
    "cartes-de-vote.pdf": ("les cartes de vote, une feuille pour deux", "votes"),
}


class Pack:
    def __init__(
        self,
        club: Club,
        game: ClubGame,
        held: Session,
        members: int = advice.USUAL_ROOM,
        tables: int | None = None,
    ) -> None:
        self.club = club
        self.room = Room.of(teach_of(game).seats, members, tables)
        self.order = RunningOrder(game, held, self.room.table_sizes)
        self.warnings = advice.warnings(club, self.order)

    @cached_property
    def files(self) -> dict[str, str]:
        """By name, what each is. A paper that the room can do without is still there to be had."""
        spare = {"table", "card", "rules"}
        spare |= {"quiz", "votes"} if self.order.held.questions else set()
        spare |= {"positions"} if self.order.positions else set()
        needed = notes.copies(self.order, self.room)
        papers = {name: what for name, (what, kind) in _PAPERS.items() if kind in needed}
        for name, (what, kind) in _PAPERS.items():
            if kind in spare:
                papers.setdefault(name, f"{what} (facultatif)")
        if self.match:
            papers[MATCH] = "la partie d'entraînement, à ouvrir depuis le menu de « Jouer »"
        everything = f"tout ce qu'il faut imprimer pour {self.room} : {counted(self.pages, 'page')}"
        return {PROJECTOR: "le diaporama", EVERYTHING: everything, **papers}

    @property
    def match(self) -> str:
        """The first short game as a record, for one person against the computer."""
        opening = next((short.opening for short in self.order.short_games), None)
        if not opening:
            return ""
        others = len(opening.game.names(opening.start)) - 1
        return str(replace(opening, seats=(HUMAN, *[EASIEST] * others)))

    @cached_property
    def _data(self) -> dict[str, object]:
        return {
            "notes": notes.notes(self.order, self.room, self.warnings),
            "pitch": stand.pitch(self.order.game),
            **handouts.Handouts(self.club.settings, self.order).data,
        }

    def _pdf(self, copies: Mapping[str, int]) -> bytes:
        return handouts.pdf(self.club.settings, self.order.title, copies, self._data)

    @cached_property
    def _everything(self) -> bytes:
        return self._pdf(notes.copies(self.order, self.room))

    @cached_property
    def pages(self) -> int:
        return handouts.page_count(self._everything)

    def make(self, name: str) -> bytes:
        if name == PROJECTOR:
            return projector(self.order, self.club.settings.name)
        if name == MATCH:
            return self.match.encode()
        return self._everything if name == EVERYTHING else self._pdf({_PAPERS[name][1]: 1})

    def make_all(self) -> dict[str, bytes]:
        return {name: self.make(name) for name in self.files}

    def timeline(self) -> str:
        return timeline(self.order.held.plan)

    def preview(self, pictures: bool = False) -> str:
        passages = [(passage, notes.lines_of(self.order, passage)) for passage in self.order.passages]
        return render(
            "club/plan.html",
            passages=passages,
            pictures=pictures,
            prose=Prose(Album(self.order.sheet.folders)),
        )


def timeline(plan: Sequence[Block]) -> str:
    return piece("club/parts.html", "timeline", plan)


def write(club: Club, folder: Path, files: Mapping[str, bytes]) -> None:
    with club.store.locked():
        for name, content in files.items():
            club.store.write(folder / name, content)
