"""The published figures: computed by `gamelib figures`, stored beside each game, never typed."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gamelib.engine.french import NUMBERS, typeset
from gamelib.panels.presenter import Presenter
from gamelib.sheet.model import Sheet

from .estimate import Estimate
from .simulate import Tally, play_batch, simulate

# One seed for every trial: two readings meet the same luck, so less of their difference is noise.
SEED = "1"
CHECKED_GAMES = 4
SIZES = {"duel": 20_000, "étude": 10_000, "attente du 6": 20_000}
USUAL_SIZE = 4_000
NOTICEABLE = 0.05  # Of a game's length.


def _path(sheet: Sheet) -> Path:
    return sheet.file("figures.json")


def fingerprint(presenter: Presenter, name: str) -> dict[str, int]:
    """The first few games of a trial: if these change, its published figures are stale."""
    return dict(sorted(play_batch(presenter.kit.trials[name], SEED, range(CHECKED_GAMES)).sums.items()))


def stored(sheet: Sheet) -> dict[str, Any]:
    return dict(json.loads(_path(sheet).read_bytes())["trials"]) if _path(sheet).exists() else {}


def compute(
    presenter: Presenter,
    progress: Callable[[str, int, int], None],
    everything: bool,
    write: Callable[[Path, bytes], None],
) -> None:
    """Run the trials that are new or stale, or `everything`."""
    trials = {name: entry for name, entry in stored(presenter.sheet).items() if name in presenter.kit.trials}
    for name, trial in presenter.kit.trials.items():
        check = fingerprint(presenter, name)
        size = SIZES.get(name.partition("/")[0], USUAL_SIZE)
        if (
            everything
            or name not in trials
            or (trials[name]["check"], trials[name]["games"]) != (check, size)
        ):
            for tally in simulate(trial, size, SEED):
                progress(name, tally.games, size)
            trials[name] = {"games": size, "sums": tally.sums, "squares": tally.squares, "check": check}
        rows = (
            f"{json.dumps(n, ensure_ascii=False)}: {json.dumps(e, ensure_ascii=False, sort_keys=True)}"
            for n, e in trials.items()
        )
        write(_path(presenter.sheet), ('{"version": 1, "trials": {\n' + ",\n".join(rows) + "\n}}\n").encode())


def published(sheet: Sheet) -> dict[str, Tally]:
    return {n: Tally(e["games"], Counter(e["sums"]), Counter(e["squares"])) for n, e in stored(sheet).items()}


def _how_often(share: float) -> str:
    if share > 0.9:
        return "à presque chaque partie"
    if share > 0.55:
        return "dans plus d'une partie sur deux"
    if share < 1 / len(NUMBERS):
        return "rarement"
    return f"dans environ une partie sur {NUMBERS[round(1 / share) - 1]}"


@dataclass(frozen=True)
class Effect:
    """How often an open point comes up, and what its other reading changes, if that was simulated."""

    games: Estimate
    times: Estimate
    length: Estimate | None = None  # As a share of the usual length.
    first_player: Estimate | None = None
    jammed: Estimate | None = None

    @property
    def in_plain_words(self) -> str:
        """For players. With no other reading to compare, how often a point comes up means nothing to them."""
        if self.jammed:
            change = f"Avec l'autre lecture, le jeu se bloque {_how_often(self.jammed.value)}."
        elif not self.length:
            return ""
        elif abs(self.length.value) < NOTICEABLE:
            change = "Quelle que soit la lecture, la partie dure à peu près autant."
        else:
            how_much = "un peu" if abs(self.length.value) < 4 * NOTICEABLE else "nettement"
            way = "longue" if self.length.value > 0 else "courte"
            change = f"Avec l'autre lecture, la partie est {how_much} plus {way}."
        return typeset(f"Le cas se présente {_how_often(self.games.value)}. {change}")

    def __str__(self) -> str:
        often = f"Le cas se présente dans {self.games:%} des parties à trois ({self.times} fois par partie)."
        if self.jammed:
            return typeset(f"{often} Avec l'autre lecture, {self.jammed:%} des parties se bloquent.")
        if not self.length or not self.first_player:
            return typeset(f"{often} Il n'y a pas d'autre lecture simulée.")
        length = "ne change pas nettement la durée"
        first = "aucun effet net sur les chances du premier joueur"
        if self.length.clear:
            length = f"change la durée de {self.length:+%} %"
        if self.first_player.clear:
            first = f"les chances du premier joueur bougent de {self.first_player:+%} points"
        return typeset(f"{often} L'autre lecture {length} ; {first}.")


def effects(sheet: Sheet) -> dict[str, Effect]:
    tallies = published(sheet)
    found = {}
    for id in sheet.points if "notre lecture" in tallies else ():
        ours = tallies["notre lecture"]
        other = tallies.get(f"autre lecture/{id}")
        often = ours[f"vu {id}"], ours[id]
        if other is None:
            found[id] = Effect(*often)
        elif other.sums["bloquée"]:
            found[id] = Effect(*often, jammed=other["bloquée"])
        else:
            length = (other["tours"] - ours["tours"]) * (1 / ours["tours"].value)
            found[id] = Effect(*often, length, other["victoire 1"] - ours["victoire 1"])
    return found
