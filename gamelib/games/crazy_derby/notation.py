"""Crazy Derby's positions as text, and the positions that cannot exist."""

import re
from collections import Counter
from itertools import chain

from gamelib.engine import NotationError, fields

from .deck import ANIMAL, COPIES, DECK, DRAWS, LOSERS, VALUE, Cards, Heaps
from .rules import HAND, PEEK, Rules
from .state import State

HEAPS = ("main", "table", "pile")


def unlisted(*heaps: Heaps) -> Cards:
    return tuple(sorted((COPIES - Counter(chain(*chain(*heaps)))).elements()))


class CrazyDerby(Rules):
    field_names = (
        *(f"{heap} {seat}" for seat in range(1, 6) for heap in HEAPS),
        *("pioche", "scores", "trait", "piocheur", "donne", "fin", "éliminés"),
    )
    move_names = dict.fromkeys([*ANIMAL, *DRAWS, PEEK])

    def words(self, text: str) -> list[str]:
        text = " ".join(fields.words(text)).replace("+ ", "+")
        return re.sub(r"(?i)(?<=\w)(?: ?[-‐‑–—_] ?| )(?=(star|loser)\b)", "-", text).split()

    def cards(self, field: fields.Field | None) -> Cards:
        return tuple(sorted(field.spell(word, ANIMAL) for word in self.words(field.value))) if field else ()

    def write(self, state: State) -> dict[str, str]:
        listed = state.hands, state.tables, state.piles
        named = {
            f"{heap} {seat}": " ".join(cards)
            for heap, heaps in zip(HEAPS, listed)
            for seat, cards in enumerate(heaps, 1)
            if cards
        }
        if state.stock != unlisted(*listed):
            named["pioche"] = " ".join(state.stock)
        named["scores"] = " ".join(map(str, state.scores))
        if state.over:
            return named | {"fin": "oui"}
        named["trait"] = str(state.turn + 1)
        if state.eliminated:
            named["éliminés"] = " ".join(state.eliminated)
        if state.dealing:
            named["donne"] = "oui"
        elif state.drawer is not None:
            named["piocheur"] = str(state.drawer + 1)
        return named

    def read(self, named: fields.Fields) -> State:
        scores = named["scores"].numbers(range(100_000)) if "scores" in named else []
        highest = max((int(name[-1]) for name in named if name[-1].isdigit()), default=0)
        turn, drawer = (
            named[name].number(range(1, 6)) - 1 if name in named else None for name in ("trait", "piocheur")
        )
        players = len(scores) or max(highest, (turn or 0) + 1)
        if players not in self.players:
            raise NotationError(f"Il faut de 2 à 5 joueurs, et cette position en compte {players}.")
        if max(highest, (turn or 0) + 1, (drawer or 0) + 1) > players:
            raise NotationError(
                f"La position compte {players} joueurs (voir « scores ») et en nomme un de plus."
            )
        hands, tables, piles = (
            tuple(self.cards(named.get(f"{heap} {seat}")) for seat in range(1, players + 1)) for heap in HEAPS
        )
        stock = self.cards(named["pioche"]) if "pioche" in named else unlisted(hands, tables, piles)
        dealing, over = (name in named and named[name].flag() for name in ("donne", "fin"))
        if turn is None:
            turn = 0 if dealing else next((seat for seat, hand in enumerate(hands) if hand), 0)
        state = State(
            hands=hands,
            tables=tables,
            piles=piles,
            stock=stock,
            scores=tuple(scores or [0] * players),
            turn=turn,
            drawer=drawer,
            dealing=dealing,
            over=over,
            eliminated=tuple(sorted(set(named["éliminés"].all_of(VALUE)))) if "éliminés" in named else (),
        )
        self._check_cards(state)
        return self._with_phase(state)

    def on_the_table(self, state: State) -> State:
        return state._replace(eliminated=())

    def _check_cards(self, state: State) -> None:
        for card, copies in Counter(chain(*state.hands, *state.tables, *state.piles, state.stock)).items():
            if copies > COPIES[card]:
                raise NotationError(
                    f"Il y a {copies} cartes « {card.replace('-', ' ')} », "
                    f"mais le jeu n'en contient que {COPIES[card]} (règle D1)."
                )
        for seat, hand in enumerate(state.hands):
            if len(hand) + (seat == state.drawer) > HAND:
                raise NotationError(f"Le joueur {seat + 1} aurait plus de {HAND} cartes en main (règle D2).")
        losers = sorted(LOSERS.intersection(chain(*state.tables, *state.piles)))
        if losers:
            raise NotationError(
                f"« {losers[0]} » ne peut être ni sur la table ni dans une pile : "
                "un Loser sort du jeu dès qu'il est posé (règle D10)."
            )
        for animal, value in VALUE.items():
            progress = self.progress(state.tables, animal)
            if progress >= value:
                raise NotationError(
                    f"Les cartes « {animal} » de la table comptent pour {progress}, "
                    f"et il en faut {value} : "
                    "cet animal serait déjà arrivé et ses cartes ramassées (règle D5)."
                )

    def _with_phase(self, state: State) -> State:
        if state.over != self.decided(state.scores):
            raise NotationError(
                "Ces scores ne terminent pas la partie (règle D17)."
                if state.over
                else f"Avec un score de {max(state.scores)}, la partie est déjà finie (règle D17)."
            )
        if state.eliminated and (state.over or state.dealing):
            raise NotationError("Hors d'une course, aucun animal n'est éliminé.")
        if state.over:
            if state.stock != DECK or state.dealing or state.drawer is not None:
                raise NotationError("Une partie finie ne garde que ses « scores ».")
            return state._replace(turn=0)
        if state.dealing:
            short = [seat for seat, hand in enumerate(state.hands) if len(hand) < HAND]
            under_way = any((*state.tables, *state.piles)) or state.drawer is not None
            if not short or any(state.hands[short[0] + 1 :]) or under_way:
                raise NotationError("La donne sert six cartes à chacun, dans l'ordre, avant de jouer.")
            if len(state.stock) + sum(map(len, state.hands)) <= HAND * len(state.hands):
                raise NotationError("Il n'y a pas assez de cartes pour la donne et la pioche.")
            return state._replace(drawer=short[0])
        if state.drawer is not None and not state.stock:
            raise NotationError("La pioche est vide : personne ne peut piocher.")
        if not state.hands[state.turn] and state.drawer != state.turn:
            raise NotationError(f"Le joueur {state.turn + 1} doit jouer, mais sa main est vide.")
        return state
