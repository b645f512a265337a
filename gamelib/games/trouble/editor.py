"""Copying a Trouble board by tapping."""

from collections.abc import Mapping

from gamelib.engine import UserError, fields
from gamelib.panels.kit import Editor
from gamelib.panels.markup import button, lines, row

from .rules import PASS
from .state import State
from .track import DEPARTS, MAISON, NAME, PLACE, SEATING


class BoardEditor(Editor[State]):
    welcome = "Pose les piquets concernés, puis choisis le chiffre du dé."

    def blank(self) -> str:
        return "rouge: M; jaune: M"

    def prompt(self, state: State, tool: str) -> str:
        return f"Touche une case pour y poser ou en ôter un piquet {tool or state.colours[0]}."

    def controls(self, state: State, tool: str) -> str:
        def colours(action: str, chosen: str) -> list[str]:
            return [
                button(
                    f"{action} {c}",
                    NAME[c],
                    "gl-token",
                    icon=self.kit.pictogram(f"piquet {c}"),
                    on=c == chosen,
                )
                for c in DEPARTS
            ]

        return lines(
            row(*colours("outil", tool or state.colours[0]), label="Piquet"),
            row(*colours("trait", state.colour), label="Qui joue"),
            row(*(button(f"dé {n}", str(n), on=n == state.die) for n in range(1, 7)), label="Dé"),
        )

    def settings(self, state: State, tool: str) -> str:
        seats = (
            button(f"table {c}", NAME[c], icon=self.kit.pictogram(f"piquet {c}"), on=c in state.colours)
            for c in DEPARTS
        )
        sixes = (button(f"six {n}", str(n), on=n == state.sixes) for n in range(3))
        return lines(
            row(*seats, label="Quelles couleurs sont en jeu ?"),
            row(*sixes, label="Combien de 6 de suite ce joueur vient-il déjà de jouer ?"),
        )

    def disputed(self, state: State) -> Mapping[str, str]:
        if not state.die or state.rolloff:
            return {}
        places = [PLACE[state.colour][peg] for peg in state.own_pegs if peg != MAISON]
        words = {place: f"ton piquet en {place}" for place in places}
        legal = self.game.moves(state)
        if MAISON in state.own_pegs and (state.die == 6 or not places):
            words["M"] = "la sortie"
        return words | {PASS: "passer ton tour"} if PASS in legal else words

    def edit(self, state: State, tool: str, action: str) -> str:
        places = {c: [PLACE[c][p] for p in own if p != MAISON] for c, own in zip(state.colours, state.pegs)}
        others = {"trait": state.colour, "dé": str(state.die or ""), "six": str(state.sixes)}
        what, value, *lane = action.split()
        if what == "case" and value == "M":
            raise UserError("Les piquets que tu ne poses pas sur le plateau sont dans leur Maison.")
        if what == "case":
            colour = lane[0] if lane else tool or state.colours[0]
            owners = [colour] if value.startswith("A") else list(places)
            holder = next((c for c in owners if value in places.get(c, ())), None)
            if holder:
                places[holder].remove(value)
            else:
                _seat(places, colour).append(value)
        elif what == "table" and value in places:
            if len(places) == 2:
                raise UserError("Il faut au moins deux couleurs : ajoute d'abord celle qui manque.")
            del places[value]
        elif what == "table":
            places[value] = []
        else:
            others[what] = value
            _seat(places, others["trait"])
        if others["trait"] not in places:
            others["trait"] = ""
        home = [c for c, own in places.items() if sum(place.startswith("A") for place in own) == 4]
        order = [state.colours[seat] for seat in state.finished]
        others["arrivés"] = " ".join(sorted(home, key=lambda c: [*order, c].index(c)))
        if what in ("case", "table") and home:
            # A finished player has no turn, and a new finisher may have ended the game.
            others |= {"trait": ""} if others["trait"] in home else {}
            others |= {"dé": ""} if set(home) - set(order) or len(home) >= len(places) - 1 else {}
        return fields.join([*((c, " ".join(own)) for c, own in places.items()), *others.items()])


def _seat(places: dict[str, list[str]], colour: str) -> list[str]:
    """Rouge and Jaune only stand in on a blank board: unused, they give their seat to another colour."""
    unused = [stand_in for stand_in in SEATING[2] if places.get(stand_in) == []]
    if unused and colour not in places and len(places) == 2:
        del places[unused[0]]
    return places.setdefault(colour, [])
