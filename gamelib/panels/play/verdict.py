"""The referee's word on one move: allowed or not, by which rules, and what any other reading would say."""

from typing import Any

from gamelib.engine import Event, examples, readings
from gamelib.engine.examples import Played
from gamelib.engine.french import listed
from gamelib.engine.game import AnyGame
from gamelib.sheet.model import PROPOSED, OpenPoint

from .. import citing
from ..commentary import one_sentence
from ..kit import Editor, Scene
from ..markup import SITE, folded, lines, note, para, text
from ..presenter import Presenter
from ..stage import Say, why


class Verdicts:
    def __init__(self, presenter: Presenter, editor: Editor[Any]) -> None:
        self.presenter = presenter
        self.sheet = presenter.sheet
        self.editor = editor
        self.game = presenter.as_the_club_plays
        self.alternatives = [one for one in readings.alternatives(self.game) if one[0] in self.sheet.points]

    def differing(self, state: Any, move: str) -> list[tuple[str, int, Played]]:
        """The readings under which the move comes out otherwise: the point, the reading, the outcome."""
        ours = self._play(self.game, state, move)
        unknown = self.editor.unknown(state)
        others = ((point, number, self._play(game, state, move)) for point, number, game in self.alternatives)
        return [
            (point, number, other)
            for point, number, other in others
            if other.outcome != ours.outcome and self.sheet.points[point].rule not in unknown
        ]

    def _play(self, game: AnyGame, state: Any, move: str) -> Played:
        return examples.play_line(game, self.editor.completed(state), [move])

    def say(self, state: Any) -> Say:
        """One sentence on the position, with every move's verdict as its proof."""
        game = self.game
        kit = self.presenter.kit
        if game.ranks(state) is not None:
            return Say(ending(game, state))
        odds = game.odds(state)
        if odds:
            who = game.names(state)[game.seat(state)]
            disputed = [move for move in odds if self.differing(state, move)]
            if len(disputed) == len(odds):  # Then the luck is not what matters: one case tells it all.
                del disputed[1:]
            cases = (self.on(state, move, f"Si {who} {kit.tell(state, move) or move}") for move in disputed)
            return Say(f"{who} doit d'abord {kit.chance_label.lower()}.", why(*cases))
        tries = {
            self.presenter.move(self.presenter.action(move), odds): self.presenter.caption(state, move)
            for move in [*self.editor.disputed(state), *game.moves(state), *kit.tries(game, state)]
        }
        proof = why(*(self.on(state, move, caption) for move, caption in tries.items()))
        words = {**tries, **self.editor.disputed(state)}
        refusals = self.refusals(state)
        allowed = [move for move in game.moves(state) if move not in refusals]
        head = " ".join(
            f"{verdict} : {listed(words[move] for move in moves)}."
            for verdict, moves in (("Permis", allowed), ("Interdit", [*refusals]))
            if moves
        )
        if refusals:
            told = next(iter(refusals.values())).sentence({}, self.sheet) if len(refusals) == 1 else ""
        else:
            told = self._in_brief(state)
        return Say(f"{told} {self._doubt(state)}".strip(), proof, head=head)

    def on_luck(self, state: Any, move: str) -> Say:
        """What a roll does, or what may be played with it."""
        after, events = self.game.play(state, move)
        if self.game.moves(after) and not self.game.odds(after):
            return self.say(after)
        told = " ".join(event.sentence({}, self.sheet) for event in events)
        return Say(told, why(self.on(state, move, self.presenter.caption(state, move))))

    def refusals(self, state: Any) -> dict[str, Event]:
        game = self.game
        played = {move: self._play(game, state, move) for move in self.editor.disputed(state)}
        return {move: one.events[0] for move, one in played.items() if not one.accepted[0]}

    def _in_brief(self, state: Any) -> str:
        """What comes of the move, if there is only one."""
        move, *others = self.game.moves(state)
        known, _ = self._known(state, self._play(self.game, state, move))
        return "" if others else one_sentence(self.presenter, known, {})

    def _doubt(self, state: Any) -> str:
        """A warning where a move rests on a proposal, or on a decision of the club."""
        moves = dict.fromkeys([*self.game.moves(state), *self.editor.disputed(state)])
        points = [self.sheet.points[id] for move in moves for id, _, _ in self.differing(state, move)]
        if any(point.decision for point in points):
            return "Le club a tranché ce point."
        return "La fiche laisse un doute." if any(point.status == PROPOSED for point in points) else ""

    def on(self, state: Any, move: str, caption: str) -> str:
        played = self._play(self.game, state, move)
        differing = self.differing(state, move)
        allowed = played.accepted[0]
        known, missing = self._known(state, played)
        points = [point.id for event in known if (point := self.sheet.point_behind(event.phrase))]
        parts = [citing.cited(self.sheet, map(self._labelled, known)), *map(para, missing)]
        if allowed and not missing:
            parts.append(para(ending(played.game, played.state)))
        for id in dict.fromkeys([*points, *(id for id, _, _ in differing)]):
            point = self.sheet.points[id]
            others = [self._other(state, point, n, played, other) for at, n, other in differing if at == id]
            parts += [self._warning(point), *(others or self._unplayed(point))]
        if allowed and not missing:
            after = Scene(played.game, played.state, played.events, numbered=True, editing=True)
            figure = f'<div class="gl-figure">{self.presenter.picture(after)}</div>'
            parts.append(folded(f"Voir le résultat de « {caption} »", figure))
        return note(
            "good" if allowed else "bad", f"{caption} : {'permis' if allowed else 'interdit'}", *parts
        )

    def _known(self, state: Any, played: Played) -> tuple[list[Event], list[str]]:
        """The events that rest on what was entered, and what is said in place of the others."""
        unknown = self.editor.unknown(state)
        missing = [unknown[event.rule.id] for event in played.events if event.rule.id in unknown]
        return [event for event in played.events if event.rule.id not in unknown], [*dict.fromkeys(missing)]

    def _labelled(self, event: Event) -> tuple[str, str]:
        source = self.sheet.point_behind(event.phrase) or self.sheet.rules[event.rule.id]
        return f"{event.sentence({}, self.sheet)} ({source.label})", event.rule.id

    def _warning(self, point: OpenPoint) -> str:
        target = f'{SITE}{self.sheet.name}/points-ouverts/index.html#{point.id}"'
        link = f'<a {target} title="{text(point.why)}">{text(point.title)}</a>'
        made = point.decision
        if not made:
            return f'<p class="gl-warn">Cela dépend d’un point ouvert ({point.label})\xa0: {link}.</p>'
        said = made.text if self._follows(point) else f"{made.text} L'arbitre ne peut pas la suivre."
        return f'<p class="gl-warn">Il y a une décision du club sur {link}\xa0: {text(said)}</p>'

    def _follows(self, point: OpenPoint) -> bool:
        in_force = [one.point for one in readings.overrides(self.game)]
        return not (point.decision and point.decision.off_screen) or point.id in in_force

    def _unplayed(self, point: OpenPoint) -> list[str]:
        """The other readings, where this move cannot show them."""
        return [] if point.decision else [para(f"Autre lecture : {other}") for other in point.readings[1:]]

    def _other(self, state: Any, point: OpenPoint, number: int, ours: Played, other: Played) -> str:
        allowed = other.accepted[0]
        known, missing = self._known(state, other)
        verdict = "permis" if allowed else "interdit"
        parts = [
            para(f"Avec l'autre lecture (« {point.reading(number)} »), ce coup est {verdict}."),
            citing.story(self.sheet, [event for event in known if event not in ours.events]),
        ]
        if allowed and not missing:
            # Each outcome is described by its own game: one may be over where the other goes on.
            here, there = (self.presenter.kit.facts(Scene(one.game, one.state)) for one in (ours, other))
            parts.append(para(" ".join(fact for topic, fact in there.items() if fact != here[topic])))
        return lines(*parts)


def ending(game: AnyGame, state: Any) -> str:
    ranks = game.ranks(state)
    if not ranks:
        return ""
    winners = [name for name, rank in zip(game.names(state), ranks) if rank == 1]
    return f"La partie est finie : victoire de {listed(winners)}."
