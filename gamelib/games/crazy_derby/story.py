"""What a move of Crazy Derby tells: the phrases of `fr.toml` with their facts, and the picture's marks."""

from collections.abc import Sequence
from typing import Any

from gamelib.engine import IllegalMove
from gamelib.engine.story import Story

from .deck import ANIMAL, LOSERS, STAR_OF, VALUE, Heaps
from .state import State

NAMES = tuple(f"Joueur {seat}" for seat in range(1, 6))


class RaceStory(Story[State]):
    laid: State  # With the card just down, before anything comes of it: the picture pauses there.

    def tell(self, phrase: str, **facts: Any) -> None:
        """Not through `say`: these events hold whole tables, which never come back, and clog its cache."""
        self.events.append(self.game.Told(phrase, **facts))

    def draws(self, seat: int) -> None:
        before = self.before
        how = "D2.donne" if before.dealing else "D4.pioche" if len(before.stock) > 1 else "D4.derniere"
        self.events.append(self.game.say(how, qui=NAMES[seat]))

    def dealt(self) -> None:
        self.tell("D3.entame", qui=NAMES[self.before.turn])

    def lays(self, card: str, laid: State) -> None:
        self.laid = laid
        self.events.append(self.game.say("D4.pose", qui=NAMES[self.before.turn], carte=card))
        star = STAR_OF[ANIMAL[card]]
        for table in laid.tables:
            if star in table and card not in LOSERS:
                self.tell("D9.double" if card == star else "D9.deja", carte=ANIMAL[card])

    def eliminates(self, animal: str, gone: Heaps) -> None:
        lost = sum(map(len, gone)) - 1  # The Loser itself is among them.
        self.tell("D10.elimine" if lost else "D10.seul", carte=animal, n=lost, gone=gone, moment=self.laid)
        self.tell("D11.repart", carte=animal)

    def arrives(self, animal: str, progress: int) -> None:
        self.tell("D5.arrive", carte=animal, n=progress, valeur=VALUE[animal], moment=self.laid)

    def wins(self, shares: Heaps) -> None:
        for seat, cards in enumerate(shares):
            if cards:
                self.tell("D6.gagne", qui=NAMES[seat], n=len(cards), won=(seat, cards))

    def discards(self, beaten: Heaps) -> None:
        if any(beaten):
            self.tell("D8.retire", n=sum(map(len, beaten)), gone=beaten)

    def opens_race(self, opener: int) -> None:
        self.tell("D12.entame", qui=NAMES[opener], autre=NAMES[self.before.turn])

    def last_race(self) -> None:
        self.tell("D13.variante" if self.before.stock else "D13.fin")

    def out_of_cards(self, tables: Heaps) -> None:
        self.tell("D14.fin", gone=tables, moment=self.laid)

    def scores(self, piles: Heaps, points: Sequence[int], totals: Sequence[int]) -> None:
        nothing = ((),) * len(piles)
        pause = {"moment": self.before._replace(hands=nothing, tables=nothing, piles=piles)}
        for seat, cards in enumerate(piles):
            facts = {"n": points[seat], "total": totals[seat], "scored": cards}
            self.tell("D15.compte", qui=NAMES[seat], **facts, **({} if seat else pause))

    def opens_round(self, opener: int, tied: bool) -> None:
        self.tell("D16.egalite" if tied else "D16.entame", qui=NAMES[opener])

    def ends(self, final: State) -> None:
        best = [seat for seat, rank in enumerate(self.game.ranks(final) or ()) if rank == 1]
        how = "D17.gagne" if len(best) == 1 else "D17.egalite"
        self.tell(how, qui=tuple(NAMES[seat] for seat in best), n=final.scores[best[0]])

    def must_draw(self, seat: int) -> IllegalMove:
        return self.game.refuse("D4.donne" if self.before.dealing else "D4.piocher", qui=NAMES[seat])

    def must_lay(self) -> IllegalMove:
        return self.game.refuse("D4.poser" if self.before.stock else "D4.vide")

    def not_in_hand(self, card: str) -> IllegalMove:
        return self.game.refuse("D4.absente", qui=NAMES[self.before.turn], carte=card)

    def not_in_stock(self, card: str) -> IllegalMove:
        return self.game.refuse("D1.absente", carte=card)

    def no_peeking(self) -> IllegalMove:
        return self.game.refuse("D7.interdit")

    def already_over(self) -> IllegalMove:
        return self.game.refuse("D17.terminee")
