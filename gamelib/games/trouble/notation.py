"""Trouble's positions as text, and the positions that cannot exist."""

import re

from gamelib.engine import NotationError, fields
from gamelib.engine.french import listed

from .rules import DIE, OUT, PASS, TO_ROLL, Rules
from .state import State
from .track import DEPARTS, LAP, MAISON, NAME, PLACE, STEP, Pegs

ROLLS = {"?": TO_ROLL, "-": OUT} | {str(face): face for face in range(1, 7)}
MARKS = {roll: mark for mark, roll in ROLLS.items()}


class Trouble(Rules):
    field_names = (*DEPARTS, "trait", "dé", "arrivés", "départage", "six")
    move_names = dict.fromkeys([*DIE, PASS, *STEP["rouge"]])

    def words(self, text: str) -> list[str]:
        """« A 2 », « d 6 » and « 05 » are A2, d6 and 5."""
        return fields.words(re.sub(r"(?i)\b(?:([ad])\s+|0)(?=\d)", r"\1", text))

    def write(self, state: State) -> dict[str, str]:
        named = {
            colour: " ".join(PLACE[colour][peg] for peg in pegs if peg != MAISON) or "M"
            for colour, pegs in zip(state.colours, state.pegs)
        }
        optional = {
            "trait": "" if self.over(state) else state.colours[state.turn],
            "dé": str(state.die or ""),
            "six": str(state.sixes or ""),
            "arrivés": " ".join(state.colours[seat] for seat in state.finished),
            "départage": " ".join(MARKS[roll] for roll in state.rolloff),
        }
        return named | {name: value for name, value in optional.items() if value}

    def read(self, named: fields.Fields) -> State:
        colours = tuple(colour for colour in DEPARTS if colour in named)
        pegs = tuple(self._pegs(colour, named[colour]) for colour in colours)
        if len(colours) < 2:
            raise NotationError("Il faut de 2 à 4 joueurs, chacun avec sa couleur, comme dans « jaune: M ».")
        _one_peg_per_hole(colours, pegs)
        named = {name: field for name, field in named.items() if field.value}
        state = State(
            colours=colours, pegs=pegs, finished=self._finished(colours, pegs, named.get("arrivés"))
        )
        die = named["dé"].number(range(1, 7)) if "dé" in named else 0
        turn = colours.index(_playing(named["trait"], colours)) if "trait" in named else None
        if "départage" in named:
            return _rolloff(state._replace(die=die), turn, named["départage"])
        if self.over(state):
            if die or self.over(state._replace(finished=state.finished[:-1])):
                raise NotationError("La partie est déjà finie : plus personne ne lance le dé ni n'arrive.")
            return state
        if turn in state.finished:
            raise named["trait"].error("ce joueur a fini sa course, il ne joue plus.")
        if turn is None:
            turn = next(seat for seat in range(len(colours)) if seat not in state.finished)
        return state._replace(
            turn=turn, die=die, sixes=named["six"].number(range(3)) if "six" in named else 0
        )

    def on_the_table(self, state: State) -> State:
        return state._replace(sixes=0)

    def _pegs(self, colour: str, field: fields.Field) -> Pegs:
        steps = []
        for word in self.words(field.value):
            if word.isdigit() and word not in STEP[colour]:
                raise field.error(f"la case {word[:9]} n'existe pas : la piste va de 1 à 28.")
            steps.append(STEP[colour][field.spell(word, STEP[colour])])
        if len(steps) > 4:
            raise field.error(f"{NAME[colour]} a {len(steps)} piquets, mais chaque joueur en a 4 (règle T1).")
        return tuple(sorted(steps + [MAISON] * (4 - len(steps))))

    def _finished(
        self, colours: tuple[str, ...], pegs: tuple[Pegs, ...], field: fields.Field | None
    ) -> tuple[int, ...]:
        home = [colour for colour, own in zip(colours, pegs) if self.has_finished(own)]
        order = field.all_of(DEPARTS) if field else []
        if field and (len(set(order)) < len(order) or not set(order) <= set(home)):
            raise field.error("il faut nommer une fois chaque joueur qui a ses 4 piquets dans l'Arrivée.")
        unlisted = [colour for colour in home if colour not in order]
        if len(unlisted) > 1:
            raise NotationError(
                f"{listed(NAME[c] for c in unlisted)} ont fini : il faut donner l'ordre dans « arrivés »."
            )
        return tuple(colours.index(colour) for colour in order + unlisted)


def _playing(field: fields.Field, colours: tuple[str, ...]) -> str:
    colour = field.one_of(DEPARTS)
    if colour not in colours:
        raise field.error(f"{NAME[colour]} ne joue pas : il faut ajouter « {colour}: M » pour l'inclure.")
    return colour


def _one_peg_per_hole(colours: tuple[str, ...], pegs: tuple[Pegs, ...]) -> None:
    taken: set[str] = set()
    for colour, own in zip(colours, pegs):
        for peg in own:
            place = PLACE[colour][peg] + (f" de {NAME[colour]}" if peg >= LAP else "")
            if peg != MAISON and place in taken:
                raise NotationError(
                    f"Deux piquets sont sur la case {place}. C'est impossible : un adversaire y serait "
                    "renvoyé à sa Maison (règle T9), et on ne s'arrête pas sur son propre piquet (règle T10)."
                )
            taken.add(place)


def _rolloff(state: State, turn: int | None, field: fields.Field) -> State:
    rolls = tuple(ROLLS[mark] for mark in field.all_of(ROLLS))
    if state.die or state.finished:  # Pegs may be out: a short game starts so.
        raise field.error("tant qu'on cherche qui commence, personne n'a fini et il n'y a pas de « dé ».")
    if len(rolls) != len(state.colours) or TO_ROLL not in rolls or len(rolls) - rolls.count(OUT) < 2:
        raise field.error("il faut le dé de chaque joueur, « ? » s'il doit lancer, « - » s'il est écarté.")
    roller = rolls.index(TO_ROLL)
    if max(rolls[roller:]) > 0 or turn not in (None, roller):
        raise field.error("les joueurs lancent le dé dans l'ordre des places.")
    return state._replace(turn=roller, rolloff=rolls)
