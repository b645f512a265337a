"""The referee's word on one move: allowed or not, by which rules, and what any other reading would say."""

from dataclasses import replace
from typing import Any

from gamelib.engine import Event, examples, readings
from gamelib.engine.examples import Played
from gamelib.engine.french import listed, of
from gamelib.engine.game import AnyGame
from gamelib.sheet.model import PROPOSED, OpenPoint

from .. import citing
from ..commentary import main_event, one_sentence
from ..kit import Editor, Scene
from ..markup import SITE, folded, lines, note, para, text
from ..presenter import Presenter
from ..stage import Say, why

RULING = "_arbitre"  # A phrase of `fr.toml` with this ending follows « Oui : ». Its `sujet` names the move.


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

    def say(self, state: Any, move: str = "") -> Say:
        """The verdict on that move, or on the likeliest to be in dispute. Its proof has every move's."""
        game = self.game
        kit = self.presenter.kit
        if game.ranks(state) is not None:
            return Say(self._ending(game, state))
        odds = game.odds(state)
        if odds:
            who = [*self.editor.names(state).values()][game.seat(state)]
            disputed = [luck for luck in odds if self.differing(state, luck)]
            if len(disputed) == len(odds):  # Then the luck is not what matters: one case tells it all.
                del disputed[1:]
            cases = (self.on(state, luck, f"Si {who} {kit.tell(state, luck) or luck}") for luck in disputed)
            return Say(f"{who} doit d'abord {kit.chance_label.lower()}.", why(*cases))
        move = move or self.most_telling(state)
        tries = {
            self.presenter.move(self.presenter.action(one), odds): self.presenter.caption(state, one)
            for one in [
                *filter(None, [move]),
                *self.editor.disputed(state),
                *game.moves(state),
                *kit.tries(game, state),
            ]
        }
        proof = why(*(self.on(state, one, caption) for one, caption in tries.items()))
        if move:
            said = self._ruling(state, move)
        else:  # This game does not say which moves a table argues about.
            said = Say(
                self._in_brief(state), head=f"Permis : {listed(tries[one] for one in game.moves(state))}."
            )
        return replace(said, sentence=f"{said.sentence} {self._doubt(state, move)}".strip(), more=proof)

    def most_telling(self, state: Any) -> str:
        """A move that does something notable, or else one that is refused, or else the first."""
        plain = " ".join(self.presenter.kit.highlights[-1:]).split()

        def dullness(move: str) -> int:
            played = self._play(self.game, state, move)
            if not played.accepted[0]:
                return 1
            return 2 if main_event(self.presenter, played.events).phrase in plain else 0

        return min(self.editor.disputed(state), key=dullness, default="")

    def _ruling(self, state: Any, move: str) -> Say:
        """Yes or no, what comes of it, then the moves that get the opposite answer."""
        names = self.editor.names(state)
        words = self.editor.disputed(state)
        refused = self.refusals(state)
        played = self._play(self.game, state, move)
        if not played.accepted[0]:
            instead = listed(words[one] for one in words if one not in refused and one != move)
            told = played.events[0].sentence(names, self.sheet)
            head = f"Non pour {words[move]}." if move in words and len(words) > 1 else "Non."
            return Say(f"{told} Coup permis : {instead}." if instead else told, tone="bad", head=head)
        known = self._known(state, played)[0]
        main = main_event(self.presenter, known)
        told = one_sentence(self.presenter, known, names)
        head = "Oui, c'est permis."
        if move in words and main.phrase + RULING in self.sheet.phrases:
            ruling = type(main)(main.phrase + RULING, sujet=words[move], **main.facts).sentence(
                names, self.sheet
            )
            sequels = [event for event in known if event.phrase in self.presenter.kit.sequels]
            head = "Oui :"
            told = f"{ruling[0].lower()}{ruling[1:]} {one_sentence(self.presenter, sequels, names)}"
        elif main != known[0]:
            told = f"{known[0].sentence(names, self.sheet)} {told}"
        others = f"Interdit : {listed(words[one] for one in refused)}." if refused else ""
        return Say(f"{told.strip()} {others}", tone="good", head=head)

    def on_luck(self, state: Any, move: str) -> Say:
        """What a roll does, or what may be played with it."""
        after, events = self.game.play(state, move)
        if self.game.moves(after) and not self.game.odds(after):
            return self.say(after)
        told = " ".join(event.sentence(self.editor.names(state), self.sheet) for event in events)
        return Say(told, why(self.on(state, move, self.presenter.caption(state, move))))

    def refusals(self, state: Any) -> dict[str, Event]:
        game = self.game
        played = {move: self._play(game, state, move) for move in self.editor.disputed(state)}
        return {move: one.events[0] for move, one in played.items() if not one.accepted[0]}

    def _in_brief(self, state: Any) -> str:
        """What comes of the move, if there is only one."""
        move, *others = self.game.moves(state)
        known, _ = self._known(state, self._play(self.game, state, move))
        return "" if others else one_sentence(self.presenter, known, self.editor.names(state))

    def _doubt(self, state: Any, judged: str) -> str:
        """A warning where a move rests on a proposal, or on a decision of the club."""
        moves = [judged] if judged else self.game.moves(state)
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
        parts = [
            citing.cited(self.sheet, (self._labelled(state, event) for event in known)),
            *map(para, missing),
        ]
        if allowed and not missing:
            parts.append(para(self._ending(played.game, played.state)))
        for id in dict.fromkeys([*points, *(id for id, _, _ in differing)]):
            point = self.sheet.points[id]
            others = [self._other(state, point, n, played, other) for at, n, other in differing if at == id]
            parts += [self._warning(point), *(others or self._unplayed(point))]
        if allowed and not missing:
            after = Scene(
                played.game,
                played.state,
                played.events,
                None,
                self.editor.names(state),
                numbered=True,
                editing=True,
            )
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

    def _labelled(self, state: Any, event: Event) -> tuple[str, str]:
        source = self.sheet.point_behind(event.phrase) or self.sheet.rules[event.rule.id]
        return f"{event.sentence(self.editor.names(state), self.sheet)} ({source.label})", event.rule.id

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
        names = self.editor.names(state)
        verdict = "permis" if allowed else "interdit"
        parts = [
            para(f"Avec l'autre lecture (« {point.reading(number)} »), ce coup est {verdict}."),
            citing.story(self.sheet, [event for event in known if event not in ours.events], names),
        ]
        if allowed and not missing:
            # Each outcome is described by its own game: one may be over where the other goes on.
            here, there = (
                self.presenter.kit.facts(Scene(one.game, one.state, names=names)) for one in (ours, other)
            )
            parts.append(para(" ".join(fact for topic, fact in there.items() if fact != here[topic])))
        return lines(*parts)

    def _ending(self, game: AnyGame, state: Any) -> str:
        ranks = game.ranks(state) or ()
        winners = [name for name, rank in zip(self.editor.names(state).values(), ranks) if rank == 1]
        return f"La partie est finie : victoire {of(listed(winners))}." if winners else ""
