"""A game written down: where it began, its options, and its moves."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from html import escape
from typing import Any
from urllib.parse import unquote

from . import fields, readings
from .errors import NotationError, UserError
from .examples import join_moves, opening, split_moves
from .french import fold, quote
from .game import NUMBER_OPTIONS, AnyGame, Event, IllegalMove

VERSION = 2  # It adds `lectures`. A record that has none is still written as version 1.
MAX_NAME = 30


class IllegalRecord(UserError):
    """The first illegal move of a record."""

    def __init__(self, number: int, move: str, refusal: IllegalMove) -> None:
        super().__init__(f"Coup {number} {quote(move)} refusé par la règle {refusal.rule.id} : {refusal}")


def protect(name: str) -> str:
    """A name as a field's value; `unquote` gives it back."""
    return re.sub(r"[%;\n\r]", lambda found: f"%{ord(found[0]):02X}", name)


def clean_name(name: str) -> str:
    name = " ".join("".join(c if c.isprintable() else " " for c in name).split())
    if len(name) > MAX_NAME:
        raise NotationError(f"Le nom {quote(name)} dépasse {MAX_NAME} caractères.")
    return name


def distinct(names: tuple[str, ...]) -> tuple[str, ...]:
    for n, name in enumerate(names):
        if name and fold(name) in map(fold, names[:n]):
            raise UserError(f"Deux joueurs s'appellent {name}. Ajoute une lettre à l'un des deux.")
    return names


@dataclass(frozen=True)
class Record:
    """A `game`, its `start` state, its `moves`, and the players' `names`. `str()` writes it out."""

    game: AnyGame
    start: Any
    moves: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    # What a match needs to resume: who holds each seat, and the seed of its luck.
    seats: tuple[str, ...] = field(default=(), repr=False)
    seed: int = field(default=0, repr=False)

    def replay(self) -> Iterator[tuple[Any, list[Event]]]:
        """The state and events after each move. Raises `ValueError` at the first illegal one."""
        return self.replay_from(self.start, 0)

    def replay_from(self, state: Any, played: int) -> Iterator[tuple[Any, list[Event]]]:
        for number, move in enumerate(self.moves[played:], played + 1):
            try:
                state, events = self.game.play(state, move)
            except IllegalMove as refusal:
                raise IllegalRecord(number, move, refusal) from None
            yield state, events

    def end(self) -> Any:
        """The state after the last move."""
        states = [self.start, *(state for state, _ in self.replay())]
        return states[-1]

    def __str__(self) -> str:
        game = self.game
        players = len(self.game.names(self.start))
        chosen = " ".join(f"{one.point}={one.number}" for one in readings.overrides(game))
        lines: list[tuple[str, object]] = [("jeu", game.sheet.name), ("version", VERSION if chosen else 1)]
        for name, value in game.options.items():
            lines.append((name, ("oui" if value else "non") if isinstance(value, bool) else value))
        if chosen:
            lines.append(("lectures", chosen))
        lines += (
            [("joueurs", players)] if self.start == game.start(players) else game.write(self.start).items()
        )
        lines += [(f"nom {seat}", protect(name)) for seat, name in enumerate(self.names, 1) if name]
        if self.seats:
            lines += [("places", " ".join(self.seats)), ("graine", self.seed)]
        for at in range(0, len(self.moves), 20):
            written = join_moves(game, map(protect, self.moves[at : at + 20]))
            lines += [("coups", moves) for moves in written.splitlines()]
        return fields.join(lines, "\n") + "\n"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        caption = f"{self.game.sheet.title}, après le coup {len(self.moves)}"
        return f"<figure>{self.end()._repr_svg_()}<figcaption>{escape(caption)}</figcaption></figure>"


def _with_readings(game: AnyGame, listed: fields.Field, options: Collection[str]) -> AnyGame:
    chosen: dict[str, int] = {}
    for word in fields.words(re.sub(r"\s*=\s*", "=", listed.value)):
        found = re.fullmatch("(.+)=([0-9]{1,3})", word)
        if not found:
            raise listed.error(f"{quote(word)} : écrivez le point ouvert, puis = et le numéro de sa lecture.")
        point = listed.spell(found[1], game.sheet.points)
        if point in chosen or point in options:
            raise listed.error(f"{quote(point)} est donné deux fois.")
        chosen[point] = int(found[2])
    try:
        return readings.following(game, chosen)
    except UserError as error:
        raise listed.error(error) from None


def parse_record(text: str, engine_of: Callable[[str], type[AnyGame]]) -> Record:
    found = fields.versioned(fields.split(text, wrapping="coups"), VERSION)
    head = fields.index((f for f in found if fold(f.name) == "jeu"), ["jeu"])
    if "jeu" not in head:
        raise NotationError("Il manque le champ « jeu », qui donne le nom du jeu.")
    try:
        engine = engine_of(" ".join(fields.words(head["jeu"].value)))
    except UserError as error:
        raise head["jeu"].error(error) from None

    defaults = engine().options
    name_fields = [f"nom {seat}" for seat in range(1, engine.players[-1] + 1)]
    board = ["joueurs", *engine.field_names]
    known = ["jeu", "coups", "places", "graine", "lectures", *defaults, *name_fields, *board]
    named = fields.index((f for f in found if fold(f.name) != "coups"), known)
    game = engine.configured(
        {
            name: named[name].flag() if isinstance(default, bool) else named[name].number(NUMBER_OPTIONS)
            for name, default in defaults.items()
            if name in named
        }
    )
    if "lectures" in named:
        game = _with_readings(game, named["lectures"], options=named.keys() & defaults)
    if not named.keys() & board:
        raise NotationError("Il manque le point de départ : une position, ou par exemple « joueurs: 2 ».")
    start = opening(game, [named[name] for name in board if name in named])
    players = len(game.names(start))
    extra = [named[key] for key in name_fields[players:] if key in named]
    if extra:
        raise extra[0].error(f"il n'y a que {players} joueurs.")
    seats = tuple(fields.words(fold(named["places"].value))) if "places" in named else ()
    if seats and len(seats) != players:
        raise named["places"].error(f"il faut une valeur pour chacun des {players} joueurs.")
    lines = [f for f in found if fold(f.name) == "coups"]
    names = tuple(clean_name(unquote(named[key].value)) if key in named else "" for key in name_fields)
    return Record(
        game,
        start,
        moves=tuple(
            line.spell(move, game.move_names)
            for line in lines
            for move in split_moves(game, unquote(line.value))
        ),
        names=names[:players] if any(names) else (),
        seats=seats,
        seed=named["graine"].number(range(10**12)) if "graine" in named else 0,
    )
