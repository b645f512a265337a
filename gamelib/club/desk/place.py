"""Where the trainer's desk was left."""

from contextlib import suppress
from dataclasses import dataclass

from gamelib.engine import UserError
from gamelib.storage import stored
from gamelib.storage.club import Club


@dataclass(frozen=True)
class DeskPlace:
    session: str = ""
    page: int = 0
    latest: str = ""  # That of the results at the time. If it has changed, work was done elsewhere since.


def recall(club: Club, latest: str) -> DeskPlace:
    with suppress(UserError):
        place = stored.load(club.store.private / "bureau.json", DeskPlace)
        if place.latest == latest:
            return place
    return DeskPlace(latest)


def remember(club: Club, place: DeskPlace) -> None:
    with suppress(
        OSError, UserError
    ):  # A convenience: a full disk is reported where something would be lost.
        club.store.write(club.store.private / "bureau.json", stored.dump(place), keep=False)
