"""Copying a Crazy Derby table by tapping. No hand need be entered: only the card being laid."""

from collections.abc import Mapping

from gamelib.engine import fields
from gamelib.engine.french import of
from gamelib.panels.kit import Editor
from gamelib.panels.markup import button, lines, para, row

from .cards import card_icon, card_name
from .deck import ANIMAL, LOSERS, STARS, VALUE, added, without
from .notation import unlisted
from .state import State

LAID = "jouée"
HELD = "main"
UNCOUNTED = "Il reste à compter les piles : la feuille de marque dira qui gagne, ou qui ouvre la manche."
STOCKS = {"2": "Plusieurs cartes", "1": "Une seule", "0": "Vide"}


def _seats(state: State) -> list[str]:
    return [str(seat) for seat in range(1, len(state.hands) + 1)]


class DerbyEditor(Editor[State]):
    """Its tool is a seat's number, after `LAID` or `HELD` unless cards go on the table."""

    welcome = "Recopie les cartes posées devant chacun. Puis touche « Le coup », et la carte en litige."
    has_a_stand_in = True

    def blank(self) -> str:
        return "main 1: chameau; main 2: tortue"

    def completed(self, state: State) -> State:
        """While there is a stock, the card being laid is not alone in the hand."""
        hand = state.hands[state.turn]
        spare = [card for card in reversed(VALUE) if card not in (*state.eliminated, *map(ANIMAL.get, hand))]
        if not (state.stock and spare and state.drawer is None and len(hand) == 1):
            return state
        # It comes out of a large stock. A small one was entered, and its size may decide the round.
        card = next((card for card in spare if card in state.stock), spare[0])
        stock = without(state.stock, card) if state.stock[2:] and card in state.stock else state.stock
        return state._replace(hands=added(state.hands, state.turn, card), stock=stock)

    def unknown(self, state: State) -> Mapping[str, str]:
        """Piles and scores can only be typed, or come with a link."""
        return (
            {} if any(state.piles) or any(state.scores) else dict.fromkeys(("D15", "D16", "D17"), UNCOUNTED)
        )

    def disputed(self, state: State) -> Mapping[str, str]:
        held = () if self.game.odds(state) else state.hands[state.turn]
        return {card: self.nouns["un"][card] for card in held}

    def entered(self, tool: str, action: str) -> str:
        card = action.removeprefix("carte ")
        is_laid = tool.startswith(LAID) or (card in LOSERS and not tool.startswith(HELD))
        return card if card in ANIMAL and is_laid else ""

    def _tool(self, state: State, tool: str) -> tuple[str, int]:
        """What a card is for, and the chosen seat, from 0."""
        use, _, seat = tool.rpartition(" ")
        return use, int(seat) - 1 if seat in _seats(state) else state.turn

    def next_tool(self, state: State, tool: str, action: str) -> str:
        what, _, seat = action.partition(" ")
        return f"{self._tool(state, tool)[0]} {seat}".strip() if what == "trait" else tool

    def prompt(self, state: State, tool: str) -> str:
        use, seat = self._tool(state, tool)
        names = self.kit.first_names
        return {
            LAID: f"Touche la carte que joue {names[seat]}.",
            HELD: f"Touche les autres cartes de la main {of(names[state.turn])}.",
        }.get(use, f"Ajoute les cartes déjà posées devant {names[seat]}.")

    def controls(self, state: State, tool: str) -> str:
        use, chosen = self._tool(state, tool)
        cards = sorted(ANIMAL, key=lambda card: (card in LOSERS, card in STARS))
        # Once the move is being entered, a name says who plays it.
        choose = "trait" if use == LAID else "outil"
        seats = (
            button(f"{choose} {seat + 1}", name, on=seat == chosen)
            for seat, name in enumerate(self.names(state).values())
        )
        laying = button(f"outil {'' if use == LAID else LAID + ' '}{chosen + 1}", "Le coup", on=use == LAID)
        return lines(
            row(*seats, laying, label="Qui ?"),
            row(*(button(f"carte {c}", card_name(c), "gl-token", icon=card_icon(c)) for c in cards)),
        )

    def settings(self, state: State, tool: str) -> str:
        seats = _seats(state)
        stock = str(min(len(state.stock), 2))
        whole_hand = lines(
            para("La pioche est vide : recopie toute la main de ce joueur. Les autres ont encore une carte."),
            row(
                button(
                    f"outil {HELD} {state.turn + 1}", "Ajouter des cartes à sa main", on=tool.startswith(HELD)
                )
            ),
        )
        return lines(
            row(
                *(button(f"joueurs {n}", str(n), on=n == len(seats)) for n in self.game.players),
                label="Nombre de joueurs",
            ),
            row(
                *(button(f"pioche {n}", shown, on=n == stock) for n, shown in STOCKS.items()),
                label="La pioche",
            ),
            whole_hand if stock == "0" else "",
            row(
                *(button(f"éliminé {a}", card_name(a), on=a in state.eliminated) for a in VALUE),
                label="Animaux déjà éliminés dans cette course",
            ),
        )

    def edit(self, state: State, tool: str, action: str) -> str:
        tables = [list(table) for table in state.tables]
        hand = state.hands[state.turn] or ("chameau",)
        settings = {"trait": state.turn + 1, "joueurs": len(tables), "pioche": min(len(state.stock), 2)}
        eliminated = set(state.eliminated)
        use, chosen = self._tool(state, tool)
        match action.split():
            case ["carte", card] if self.entered(tool, action):  # A Loser too: it never stays on the table.
                hand = (card,)
                settings["trait"] = chosen + 1
            case ["carte", card] if use == HELD:
                hand = (*hand, card)
            case ["éliminé", animal]:
                eliminated ^= {animal}
            case ["carte", card]:
                tables[chosen].append(card)
            case ["ôter", card, seat] if card in tables[int(seat) - 1]:
                tables[int(seat) - 1].remove(card)
            case [name, value]:
                settings[name] = int(value)
        players = settings["joueurs"]
        turn = min(settings["trait"], settings["joueurs"])
        heaps = tuple(tuple(table) for table in [*tables, [], [], []][:players])
        piles = (*state.piles, (), (), ())[:players]
        # Unknown hands and stock are stood in for by spare cards, which no verdict depends on.
        spare = [card for card in unlisted(heaps, piles, (hand,)) if card == ANIMAL[card]]
        named = {"trait": str(turn), "scores": " ".join(map(str, (*state.scores, 0, 0, 0)[:players]))}
        named["éliminés"] = " ".join(sorted(eliminated))
        if state.over:
            named["scores"] = "0 " * players
        for number, (table, pile) in enumerate(zip(heaps, piles), 1):
            named[f"main {number}"] = " ".join(hand if number == turn else [spare.pop()] if spare else [])
            named |= {f"table {number}": " ".join(table), f"pile {number}": " ".join(pile)}
        if settings["pioche"] < 2:
            named["pioche"] = " ".join(spare[: settings["pioche"]])
        return fields.join(named.items())
