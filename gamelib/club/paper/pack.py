"""The files that a trainer takes to the hall. Each is made only when it is asked for."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from gamelib.panels.presenter import ClubGame
from gamelib.rich.pictures import Album
from gamelib.storage.club import Club
from gamelib.templates import piece, render
from gamelib.templates.prose import Prose

from ..projector.deck import projector
from ..sessions.plan import Block
from ..sessions.running_order import RunningOrder
from ..sessions.session import Session
from . import advice, handouts, notes
from .advice import Room

PROJECTOR = "projecteur.html"
EVERYTHING = "tout-imprimer.pdf"
# By file name: what it is, and what `main.typ` calls it.
_PAPERS = {
    "deroule.pdf": ("Le déroulé, pour l'animateur", "notes"),
    "corrige.pdf": ("Le corrigé, pour l'animateur", "key"),
    "aide-memoire.pdf": ("L'aide-mémoire, deux par feuille", "card"),
    "regles.pdf": ("Les règles, une par table", "rules"),
    "positions.pdf": ("Les cartes de position, un jeu par table", "positions"),
    "quiz.pdf": ("Le quiz, un par personne", "quiz"),
    "cartes-de-vote.pdf": ("Les cartes de vote, une feuille pour deux", "votes"),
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
        self.order = RunningOrder(game, held)
        self.room = Room.of(self.order.teach.seats, members, tables)
        self.warnings = advice.warnings(club, self.order)

    @cached_property
    def files(self) -> dict[str, str]:
        """By name, what each is. A paper that the room can do without is still there to be had."""
        spare = {"rules", "quiz", "votes"} if self.order.held.questions else {"rules"}
        spare |= {"positions"} if self.order.positions else set()
        needed = notes.copies(self.order, self.room)
        papers = {
            name: what if kind in needed else f"{what}, si vous y tenez"
            for name, (what, kind) in _PAPERS.items()
            if kind in needed or kind in spare
        }
        return {PROJECTOR: "Le projecteur", EVERYTHING: f"Tout imprimer, pour {self.room}", **papers}

    @cached_property
    def _data(self) -> dict[str, object]:
        for_members = handouts.Handouts(self.club.settings, self.order).data
        return {"notes": notes.notes(self.order, self.room, self.warnings), **for_members}

    def make(self, name: str) -> bytes:
        if name == PROJECTOR:
            return projector(self.order, self.club.settings.name)
        copies = notes.copies(self.order, self.room) if name == EVERYTHING else {_PAPERS[name][1]: 1}
        return handouts.pdf(self.club.settings, self.order.title, copies, self._data)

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
