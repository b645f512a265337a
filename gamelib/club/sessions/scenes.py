"""A slide's position: under which rules it is played, and how it looks before and after."""

from dataclasses import replace

from gamelib.engine import NotationError, examples, readings
from gamelib.engine.game import AnyGame
from gamelib.panels.presenter import ClubGame, Presenter
from gamelib.panels.quiz.question import Question
from gamelib.panels.tryout import COVER, Tryout, cover
from gamelib.rich.pictures import Album
from gamelib.sheet.model import Decision

from .teach.model import Card, Pitch, Slide, Vignette


def _game(presenter: Presenter, slide: Slide) -> AnyGame:
    """As the club plays; as the sheet does for a vote, or if the club's target rules the position out."""
    try:
        examples.position(presenter.as_the_club_plays, slide.example.position)
    except NotationError:
        return presenter.by_the_sheet
    return (
        readings.following(presenter.by_the_sheet, dict(slide.reading))
        if slide.reading
        else presenter.as_the_club_plays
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


def pitch_as_decided(game: ClubGame, pitch: Pitch) -> Pitch:
    """A decision that replaces nothing is kept for later."""
    untold = [made for made in game.sheet.decisions if made.reading != 1]

    def told(slide: Slide) -> Slide:
        for made in overruling(game, slide):
            untold[:] = [other for other in untold if other != made]
            return replace(slide, text=f"Chez nous : {made.text}")
        return slide

    steps, later, mistakes = (tuple(map(told, row)) for row in (pitch.steps, pitch.later, pitch.mistakes))
    later += tuple(Slide(f"Décision du club. {made.summary}") for made in untold)
    return replace(pitch, steps=steps, later=later, mistakes=mistakes)


def tryout(presenter: Presenter, slide: Slide, played: bool) -> Tryout:
    example = slide.example if played else slide.example.still
    shown = Tryout.of(presenter, example, _game(presenter, slide))
    numbered = presenter.kit.names_a_place(slide.text, slide.answer, slide.say)
    return shown.seen(reveal=slide.reveal, aids=not (slide.example.moves or slide.answer), numbered=numbered)


def still(game: ClubGame, shown: Slide | Vignette) -> str:
    """A question as it is asked, anything else as it ends. Nothing if it has no picture."""
    if shown.drawing:
        return cover(game) if shown.drawing == COVER else game.presenter.kit.drawings[shown.drawing]
    if shown.image and (drawn := Album(game.sheet.folders).drawn(shown.image)):
        return drawn
    if not shown.example.position:
        return ""
    slide = shown if isinstance(shown, Slide) else Slide("", example=shown.example)
    return game.presenter.picture(tryout(game.presenter, slide, played=not slide.answer).scene)
