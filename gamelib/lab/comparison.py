"""One game under several rules: what is counted in each simulated game, and the questions that it answers."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from random import Random
from typing import Any

from gamelib.engine import UserError
from gamelib.engine.game import AnyGame
from gamelib.engine.playout import Opponent
from gamelib.engine.trials import Games
from gamelib.panels.kit import AnyKit

from .charts import Chart
from .estimate import Estimate
from .guard import guarded
from .simulate import Tally

ENDLESS = 20_000  # Moves, luck included.
LEAD = "changements de tête"


@dataclass(frozen=True)
class Measured:
    """A trial that also counts changes of leader, and gives up at a game that does not end."""

    kit: AnyKit
    game: AnyGame
    opponents: tuple[Opponent, ...]

    def __call__(self, number: int, rng: Random) -> Counter[str]:
        states = []

        def observe(game: AnyGame, before: Any, move: str, after: Any, events: Any) -> Iterable[str]:
            states.append(after)
            return ()

        with guarded():
            counts = Games(self.game, self.opponents, observe, ENDLESS)(number, rng)
            if counts["bloquée"]:
                raise UserError(
                    f"Avec cette règle, une partie dure encore après {ENDLESS} coups, et ne finira sans "
                    "doute jamais : il faut qu'un joueur puisse toujours gagner."
                )
            standings = [self.kit.standings(self.game, state) for state in states]
        counts["tours"] = counts["tours"] or len(states)  # In a game of pure luck, nobody ever chooses.
        leaders = [each.index(max(each)) for each in standings if each and each.count(max(each)) == 1]
        if leaders:
            counts[LEAD] = len([*groupby(leaders)]) - 1
        return counts


def questions(tallies: Mapping[str, Tally], players: int) -> Iterator[Chart]:
    """The first tally is the sheet's."""

    def chart(title: str, count: str, unit: str, more: str, less: str) -> Chart:
        rows = {name: tally[count] for name, tally in tallies.items()}
        sheet, *others = rows.values()
        gaps = [other - sheet for other in others]
        found = [f"{more if gap.value > 0 else less}" if gap.clear else "pas d'écart net" for gap in gaps]
        answer = f"Par rapport à la fiche : {' ; puis '.join(found)}." if found else ""
        return Chart(title, rows, unit, answer)

    yield chart("Combien de coups dure une partie ?", "tours", "coups", "c'est plus long", "c'est plus court")
    first = chart(
        "Celui qui commence gagne-t-il plus souvent que les autres ?",
        "victoire 1",
        "%",
        "il gagne davantage",
        "il gagne moins",
    )
    yield first._replace(
        rows={**first.rows, "Si chacun avait la même chance": Estimate(1 / players, exact=True)}
    )
    if any(LEAD in tally.sums for tally in tallies.values()):
        yield chart(
            "Combien de fois le joueur en tête se fait-il doubler ?",
            LEAD,
            "fois",
            "il y a plus de rebondissements",
            "il y a moins de rebondissements",
        )
