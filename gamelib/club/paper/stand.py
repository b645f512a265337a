"""What a volunteer needs at a table or a stand, with no projector: the two-minute teach, and a poster."""

from typing import Any

from gamelib.panels.presenter import ClubGame
from gamelib.panels.tryout import cover
from gamelib.sheet.settings import Settings
from gamelib.templates.prose import illustrated

from ..sessions import scenes
from ..sessions.teach import teach_of
from . import handouts

# By file name: what it is, and what `main.typ` calls it.
PAPERS = {
    "expliquer.pdf": ("la fiche « Expliquer en deux minutes » (A5)", "pitch"),
    "affiche.pdf": ("l'affiche (A4)", "poster"),
}
# What a listener ticks, after each step.
MANNERS = (
    "Tout cela dans cet ordre, en deux minutes.",
    "Avec le jeu en main, sans lire.",
    "Rien de faux, et rien de ce qui peut attendre.",
)


def pitch(game: ClubGame) -> dict[str, Any]:
    """In the same words for paper and for a phone."""
    told = scenes.pitch_as_decided(game, teach_of(game).pitch)
    return {
        "title": game.sheet.title,
        "about": game.sheet.audience,
        "table": told.table.text,
        "picture": scenes.still(game, told.table),
        "steps": [{"title": step.heading, "say": step.text, "do": step.do} for step in told.steps],
        "later": [one.text for one in told.later],
        "mistakes": [one.text for one in told.mistakes],
        "manners": MANNERS,
    }


def make(settings: Settings, game: ClubGame, name: str) -> bytes:
    game = illustrated(game)
    sheet = game.sheet
    poster = {"cover": cover(game), "goal": sheet.goal, **handouts.linked(settings, f"{sheet.name}/")}
    return handouts.pdf(settings, sheet.title, {PAPERS[name][1]: 1}, {"pitch": pitch(game), "poster": poster})
