"""The club's name, logo and addresses, which head its site and its papers."""

from gamelib.club import editing
from gamelib.club.home import logo_album
from gamelib.games import Shelf
from gamelib.templates import piece
from gamelib.templates.prose import Prose

from .editor import Subject
from .entries_page import EntriesPage
from .form import ADDRESS, PICTURE, Field

FIELDS = (
    Field("nom", "Nom du club"),
    Field("adresse", "Adresse du club", hint="comme : salle des fêtes, le mardi à 18 h"),
    Field("logo", "Logo", PICTURE),
    Field("site", "Adresse du site, une fois en ligne (pour le QR code)", ADDRESS, hint="https://…"),
)


def _preview(shelf: Shelf, _: editing.Place) -> str:
    settings = shelf.settings
    return piece("site/parts.html", "banner", settings, Prose(logo_album(shelf.home)).picture(settings.logo))


class ClubPage(EntriesPage):
    about_a_game = False
    label = "Club"

    def entries(self) -> dict[str, str]:
        return {"": "Le club"}

    def draft_name(self, key: str) -> str:
        return "club"

    def subject(self, key: str) -> Subject:
        settings = self.bench.club.settings
        kept = {
            "nom": settings.name,
            "adresse": settings.place,
            "logo": settings.logo,
            "site": settings.address,
        }
        return Subject(self.draft_name(key), settings.path, FIELDS, kept, lambda _: (), _preview)
