"""The sheet that a game was drafted from. It stays private, and serves to review the draft beside it."""

from functools import lru_cache
from pathlib import Path

from gamelib.engine.french import listed, quote
from gamelib.sheet.keys import HEAD
from gamelib.sheet.model import WANTED, Sheet
from gamelib.storage.club import Club

from . import readers
from .draft import Draft


def path(club: Club, game: str) -> Path:
    return club.store.private / "fiches" / game


@lru_cache(2)
def read(data: bytes) -> readers.Source:
    return readers.read(data)


def doubts(sheet: Sheet, made: Draft, only_facts: bool = False) -> list[str]:
    """What is left to ask. A fact is said to be missing only if no sentence comes near it."""
    hints = {WANTED[name]: made.hints.get(HEAD[name].name) for name in WANTED if not getattr(sheet, name)}
    silent = [what for what, sentences in hints.items() if sentences == []]
    unsought = [what for what, sentences in hints.items() if sentences is None]
    found = [
        f"À vous de dire {what}. Peut-être d'après ceci : {listed(map(quote, sentences))}."
        for what, sentences in hints.items()
        if sentences
    ]
    found += [f"Pas trouvé dans la fiche : {listed(silent)}."] if silent else []
    return found + ([f"À compléter : {listed(unsought)}."] if unsought and not only_facts else [])
