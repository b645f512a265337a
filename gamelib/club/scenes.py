"""A slide's position: under which rules it is played, and how it looks before and after."""

from dataclasses import replace
from typing import Any

from gamelib.engine import NotationError, examples, readings
from gamelib.engine.game import AnyGame
from gamelib.engine.sheet import Decision, Example
from gamelib.panels import board
from gamelib.panels.kit import Scene
from gamelib.panels.presenter import ClubGame, Presenter
from gamelib.panels.question import Question
from gamelib.rich.pictures import Album

from .teach.model import Card, Slide, Vignette


def _game(presenter: Presenter, slide: Slide) -> AnyGame:
    """As the club plays; as the sheet does for a vote, or if the club's target rules the position out."""
    try:
        examples.position(presenter.at_the_table, slide.example.position)
    except NotationError:
        return presenter.default
    return (
        readings.following(presenter.default, dict(slide.reading))
        if slide.reading
        else presenter.at_the_table
    )


def overruling(game: ClubGame, shown: Slide | Vignette | Question) -> list[Decision]:
    """The club's decisions that make it untrue."""
    point = "" if isinstance(shown, Question) else shown.point
    if isinstance(shown, Slide) and shown.reading:
        return []
    by_name = [made for made in game.sheet.decisions if made.departs and made.id == point]
    return by_name or (game.presenter.contradicting(shown.example) if shown.example.position else [])


def as_decided(game: ClubGame, card: Card) -> Card:
    def told(vignette: Vignette) -> Vignette:
        for made in overruling(game, vignette):
            return replace(vignette, text=f"Chez nous : {made.text}", body=())
        return vignette

    return Card(*(tuple(map(told, row)) for row in vars(card).values()))


def scene(presenter: Presenter, slide: Slide, played: bool) -> Scene[Any]:
    example = slide.example if played else Example(slide.example.position)
    found = board.named(presenter, board.illustration(presenter, example, _game(presenter, slide)))
    return replace(found, reveal=slide.reveal, aids=not (slide.example.moves or slide.answer))


def still(game: ClubGame, shown: Slide | Vignette) -> str:
    """A question as it is asked, anything else as it ends. Nothing if it has no picture."""
    if shown.drawing:
        return game.presenter.kit.drawings[shown.drawing]
    if shown.image and (drawn := Album(game.sheet.folders).drawn(shown.image)):
        return drawn
    if not shown.example.position:
        return ""
    slide = shown if isinstance(shown, Slide) else Slide("", example=shown.example)
    return game.presenter.picture(scene(game.presenter, slide, played=not slide.answer))
