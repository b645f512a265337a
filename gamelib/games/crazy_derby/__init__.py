"""Crazy Derby, as the panels see it."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import cast

from gamelib.engine import Game
from gamelib.engine.french import counted, listed, of
from gamelib.panels.kit import CHANCE, FIRST_NAMES, Scene
from gamelib.panels.markup import lines, text

from .answers import ANSWERS, pictogram
from .cards import card_icon, card_name
from .deck import ANIMAL, STAR_OF, VALUE, Cards, by_value
from .drawings import drawings
from .editor import DerbyEditor
from .mistakes import MISTAKES
from .notation import CrazyDerby
from .opponents import OPPONENTS
from .rules import PEEK, Rules
from .score_pad import ScorePad
from .state import State
from .table import Racecourse, shows_deck
from .trials import TRIALS


class DerbyKit(Racecourse):
    engine = CrazyDerby
    mistakes = MISTAKES
    answers = ANSWERS
    opponents = OPPONENTS
    drawings = drawings()
    trials = TRIALS
    editor = DerbyEditor
    panels = {"marque": ScorePad}  # noqa: RUF012
    chance_label = "Piocher"
    pressed_chance = False
    hidden_hands = True
    highlights = (
        "D17.gagne D17.egalite",
        "D13.fin D13.variante D14.fin D14.premiere D17.aussitot",
        "D15.compte",
        "D5.arrive",
        "D10.elimine D10.seul D10.sauf_star D10.seule_star",
        "D4.derniere",
        "D4.pose",
    )
    sequels = ("D9.double", "D16.entame", "D16.egalite", "D16.jeune")
    round_end = "D15.compte"
    first_names = FIRST_NAMES

    def can_occur(self, state: State) -> bool:
        """Piles hold whole arrivals. A Star's may have taken one card fewer."""
        won = [*chain(*state.piles)]
        counts = Counter(map(ANIMAL.__getitem__, won))
        return all(
            count % VALUE[name] == 0 or (STAR_OF[name] in won and (count + 1) % VALUE[name] == 0)
            for name, count in counts.items()
        )

    def _spoken(self, cards: Cards) -> str:
        one = self.sheet.nouns["un"]
        return (
            listed(counted(n, card) if n > 1 else one[card] for card, n in Counter(cards).items()) or "rien"
        )

    def facts(self, scene: Scene[State]) -> dict[str, str]:
        state = scene.state
        view = scene.game.view(scene.state, None)

        def each(values: Sequence[object]) -> str:
            return " ; ".join(f"{value} pour {scene.name(seat)}" for seat, value in enumerate(values))

        laid = [self._spoken(table) for table in view.tables]
        stage = "La partie est finie." if state.over else ""
        if state.dealing:
            counting = any(state.scores) and not any(state.hands)
            stage = "La manche est finie." if counting else "On distribue les cartes."
        return {
            "manche": stage or "La manche continue.",
            "scores": f"Scores notés : {each(view.scores)}.",
            "piles": f"Cartes gagnées : {each(view.pile_sizes)}.",
            "table": f"Sur la table : {each(laid)}."
            if any(view.tables)
            else "Il n'y a aucune carte sur la table, devant aucun des joueurs.",
            "trait": "" if state.over else f"La prochaine carte sera posée par {scene.name(state.turn)}.",
        }

    def describe(self, scene: Scene[State]) -> str:
        if shows_deck(scene):
            return self.sheet.rules["D1"].statement
        view = scene.game.view(scene.state, scene.seat)
        state = scene.state
        quiet = {
            "manche": not (state.dealing or state.over),
            "scores": not any(view.scores),
            "piles": scene.reveal or not any(view.pile_sizes),
        }
        parts = [fact for topic, fact in self.facts(scene).items() if not quiet.get(topic)]
        parts += [] if scene.editing else [f"Pioche : {counted(view.stock_size, 'carte')}."]
        parts += [f"Éliminés de cette course : {listed(state.eliminated)}."] if state.eliminated else []
        parts += [f"En main : {self._spoken(view.hand)}."] if view.hand else []
        for seat, pile in enumerate(scene.state.piles if scene.reveal else ()):
            parts += [f"Pile {of(scene.name(seat))} : {self._spoken(pile)}."] if pile else []
        return " ".join(parts)

    def tries(self, game: Game[State], state: State) -> Sequence[str]:
        hand = by_value(state.hands[game.seat(state)])
        return [*hand, CHANCE, PEEK] if any(state.piles) else [*hand, CHANCE]

    def invite(self, game: Game[State], state: State) -> str:
        return "Touche la pioche." if game.odds(state) else "Touche une carte."

    def goal(self, game: Game[State]) -> str:
        return f"Partie en {counted(int(game.options['target']), 'point')}"

    def tally(self, scene: Scene[State]) -> str:
        game = cast(Rules, scene.game)
        counts = [event.facts for event in scene.events if event.phrase == self.round_end]
        rows = []
        for seat, facts in enumerate(counts[-len(scene.state.scores) :]):
            won = Counter(ANIMAL[card] for card in by_value(facts["scored"]))
            terms = " ".join(
                f"<span>{card_icon(name)}{counted(n, name)} à {game.points((name,))} pts</span>"
                for name, n in won.items()
            )
            rows.append(
                f'<tr><th scope="row">{text(scene.name(seat))}</th><td>{terms or "aucune carte"}</td>'
                f"<td>+{facts['n']}</td><td><b>{facts['total']}</b></td></tr>"
            )
        heads = (f'<th scope="col">{head}</th>' for head in ("Sa pile", "Points", "Total"))
        return (
            lines('<table class="gl-tally"><tr><td></td>', *heads, "</tr>", *rows, "</table>") if rows else ""
        )

    def standings(self, game: Game[State], state: State) -> Sequence[float]:
        return [score + cast(Rules, game).points(pile) for score, pile in zip(state.scores, state.piles)]

    def caption(self, state: State, move: str) -> str:
        return "Regarder une pile" if move == PEEK else card_name(move)

    def tell(self, state: State, move: str) -> str:
        if move in ANIMAL:
            return f"pose {self.sheet.nouns['un'][move]}"
        if move == PEEK:
            return "regarde une pile"
        return "pioche la dernière carte" if len(state.stock) == 1 else ""

    def pictogram(self, picture: str) -> str:
        return pictogram(picture)


KIT = DerbyKit
