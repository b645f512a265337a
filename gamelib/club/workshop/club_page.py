"""The club's name, logo and addresses, which head its site and its papers."""

from gamelib.games import Shelf
from gamelib.sheet.inputs import Input, Kind
from gamelib.storage import editing
from gamelib.storage.club import logo_album
from gamelib.templates import piece
from gamelib.templates.prose import Prose

from .entries_page import EntriesPage
from .entry_editor import Subject

FIELDS = (
    Input("nom", "Nom du club"),
    Input("adresse", "Adresse du club", hint="comme : salle des fêtes, le mardi à 18 h"),
    Input("logo", "Logo", Kind.PICTURE),
    Input("site", "Adresse du site, une fois en ligne (pour le QR code)", Kind.ADDRESS, hint="https://…"),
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
        settings = self.workspace.club.settings
        kept = {
            "nom": settings.name,
            "adresse": settings.place,
            "logo": settings.logo,
            "site": settings.address,
        }
        return Subject(self.draft_name(key), settings.path, FIELDS, kept, lambda _: (), _preview)
