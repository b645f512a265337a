"""A game's reference pages, made from its `fr.toml`: rules, disputes and open points.

What the sheet does not say is labelled outside an entry's fold, so that nobody takes a proposal for a rule.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from gamelib.club.sessions import scenes
from gamelib.club.sessions.teach import teach_of
from gamelib.engine import Rule, UserError, examples, readings
from gamelib.engine.french import slug
from gamelib.engine.game import AnyGame
from gamelib.engine.words import Example
from gamelib.lab import figures
from gamelib.notebook.listing import listing, marked_pieces
from gamelib.notebook.outline import teaching_steps
from gamelib.notebook.widget import python
from gamelib.panels import frames, tryout
from gamelib.panels.lessons.demo import demo
from gamelib.panels.play.referee import position_text
from gamelib.panels.presenter import ClubGame
from gamelib.panels.quiz import worded
from gamelib.panels.tryout import Tryout
from gamelib.rich.pictures import THUMBNAIL
from gamelib.sheet.model import Decision, Dispute, OpenPoint, Zone
from gamelib.sheet.tables import FileError
from gamelib.templates import render
from gamelib.templates.prose import Prose

from .lessons import Notebook
from .shared_art import with_shared_art


class Diagram(NamedTuple):
    picture: Markup
    stage: Markup  # Empty where nothing is played.
    referee: str  # The position that its link carries, if the game has that page.
    outcome: str


class ListedReading(NamedTuple):
    text: str
    diagram: Diagram | None = None
    off_screen: bool = False


def check(game: ClubGame) -> None:
    check_positions(game)
    for ask in game.sheet.asks:
        worded.check(game.presenter, ask)


def check_positions(game: ClubGame) -> None:
    """Hold the engine to every position of the sheet's file."""
    sheet = game.sheet
    entries = [(f"[regles.{r.id}]", r.id, r.example) for r in sheet.rules.values()]
    entries += [(f"[litiges.{d.id}]", d.rule, d.example) for d in sheet.disputes]
    entries += [(f"[[questions]] n° {n}", q.rule, q.example) for n, q in enumerate(sheet.questions, 1)]
    entries += [(f"[cas.{id}]", case.rule, case.example) for id, case in sheet.cases.items()]
    entries += [(f"[points.{p.id}]", "", p.example) for p in sheet.points.values()]
    entries += [("position_lieux", "", Example(sheet.zones_on))]
    for place, rule, example in entries:
        try:
            if example.position and rule:
                # A referee's case may turn on a rule that nothing sets off.
                cites = (rule,) if example.moves and not place.startswith("[cas.") else ()
                examples.verify(game.presenter.playing(example), example, cites)
            elif example.position:  # An open point states no result: that is what is open.
                examples.play(game.presenter.by_the_sheet, example)
        except UserError as error:
            cause = f"{error} Corrigez la position, les coups ou le résultat."
            raise FileError(sheet.path, place, cause) from None


class Reference:
    """The pages, and what their templates ask for."""

    def __init__(self, game: ClubGame, notebooks: Sequence[Notebook], prose: Prose) -> None:
        self.game = game
        self.sheet = game.sheet
        self.prose = prose
        self.steps = teaching_steps({n.name: n.cells for n in notebooks}, self.sheet.name)
        self.has_referee = any(notebook.folder.endswith("/arbitre") for notebook in notebooks)
        name = self.sheet.name
        engine = [cell for n in notebooks if n.folder == f"{name}/moteur" for cell in n.cells]
        shown = " ".join(
            output["still"].html for cell in engine for output in cell.outputs if "still" in output
        )
        self.passages = re.findall('class="gl-source" id="(.+?)"', shown)  # Of the literate engine.

    def rules(self) -> str:
        return with_shared_art(render("site/rules.html", sheet=self.sheet, pages=self))

    def disputes(self) -> str:
        return with_shared_art(render("site/disputes.html", sheet=self.sheet, pages=self))

    def open_points(self) -> str:
        effects = figures.effects(self.sheet)
        return with_shared_art(render("site/open_points.html", sheet=self.sheet, pages=self, effects=effects))

    @staticmethod
    def verdict_first(answer: str) -> str:
        return re.sub(r"^(Oui|Non)\b(?=[.,:! ]|$)", r"**\1**", answer)

    def diagram(self, example: Example, rule: str = "", game: AnyGame | None = None) -> Diagram | None:
        if not example.position:
            return None
        shown = Tryout.of(self.game.presenter, example, game)
        # The referee judges a choice: take it past the roll that leads there.
        choices = [one for one in shown.attempts[:2] if not shown.game.odds(one.before)]
        state, move = (choices[0].before, choices[0].move) if choices else (shown.opening.state, "")
        return Diagram(
            Markup(frames.still(self.game.presenter.picture(shown.scene))),
            Markup(demo(shown, rule) if example.moves else ""),
            quote(position_text(shown.game, state, move), safe="") if self.has_referee else "",
            shown.say().sentence if shown.attempts else "",
        )

    def in_pictures(self) -> list[tuple[Markup, str]]:
        """The steps of the card for the box, if each has a picture."""
        card = scenes.as_decided(self.game, teach_of(self.game).card)
        steps = (*card.setup, *card.turn, *card.win)
        pictures = [
            self.prose.picture(step.image, side=THUMBNAIL) or Markup(scenes.still(self.game, step))
            for step in steps
        ]
        return [*zip(pictures, (step.text for step in steps))] if card.turn and all(pictures) else []

    def cover(self) -> Markup:
        return self.prose.picture(self.sheet.box, side=THUMBNAIL) or Markup(tryout.cover(self.game))

    def chapters(self) -> Iterator[tuple[str, list[Rule]]]:
        """In the sheet's order. A heading that would only repeat its one rule's title is left out."""
        for chapter, group in groupby(self.sheet.rules.values(), attrgetter("chapter")):
            rules = list(group)
            yield "" if [slug(rule.title) for rule in rules] == [slug(chapter)] else chapter, rules

    def most_frequent_first(self) -> list[Dispute]:
        """Those that the club added have come up at its tables; ours are in the order that we expect."""
        return sorted(self.sheet.disputes, key=lambda dispute: f"litiges.{dispute.id}" not in self.sheet.own)

    def table_to_touch(self) -> Markup:
        if self.sheet.zones_on:
            shown = Tryout.of(self.game.presenter, Example(self.sheet.zones_on)).seen(aids=False)
            if not self.game.presenter.kit.first_names:  # A colour needs no label.
                shown = shown.seen(names=dict.fromkeys(shown.game.names(shown.state), ""))
            return Markup(self.game.presenter.picture(shown.scene))
        return self.prose.picture(self.sheet.table_photo) or self.cover()

    def disputes_at(self, zone: Zone) -> list[Dispute]:
        return [
            one for one in self.most_frequent_first() if one.rule in zone.rules or one.id in zone.disputes
        ]

    def code_of(self, rule: str) -> str:
        source = listing(marked_pieces(self.game.on_screen.kit.engine, rule)) if self.game.on_screen else ""
        return source and python(source)

    def contradicting(self, example: Example) -> list[Decision]:
        return self.game.presenter.contradicting(example) if example.position else []

    def readings_of(self, point: OpenPoint) -> list[ListedReading]:
        presenter = self.game.on_screen
        if not presenter:
            return [ListedReading(text) for text in point.readings]
        played = {one.number: one for one in readings.playable(presenter.kit.engine) if one.point == point.id}
        found = [ListedReading(point.readings[0], self.diagram(point.example) if played else None)]
        for number, text in enumerate(point.readings[1:], 2):
            if number in played:
                game = readings.following(presenter.by_the_sheet, {point.id: number})
                found.append(ListedReading(text, self.diagram(point.example, game=game), played[number].jams))
            else:
                found.append(ListedReading(text, off_screen=not point.option))
        return found
