"""What every panel shows of a game: a still picture, and events with their rules."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from gamelib.engine import Event, examples
from gamelib.engine.french import quote
from gamelib.engine.game import AnyGame
from gamelib.engine.sheet import Example, Sheet

from .kit import Scene
from .markup import SITE, lines, text
from .presenter import ClubGame, Presenter


def rule_link(sheet: Sheet, id: str) -> str:
    rule = sheet.rules[id]
    target = f'{SITE}{sheet.name}/regles/index.html#{id.lower()}"'
    return f'<a class="gl-rule" {target} title="{text(f"{rule.title}. {rule.statement}")}">{id}</a>'


def cited(sheet: Sheet, sentences: Iterable[tuple[str, str]]) -> str:
    """Sentences, each beside a link to its rule. A deal says one thing six times: once is enough."""
    rows = [
        f"<li><span>{text(said)}</span> {rule_link(sheet, id)}</li>" for (said, id), _ in groupby(sentences)
    ]
    return lines('<ul class="gl-events">', *rows, "</ul>") if rows else ""


def story(sheet: Sheet, events: Iterable[Event], names: Mapping[str, str] | None = None) -> str:
    return cited(sheet, ((event.sentence(names or {}, sheet), event.rule.id) for event in events))


def figure(presenter: Presenter, scene: Scene[Any]) -> str:
    return lines('<div class="gl-board">', presenter.picture(scene), "</div>")


def illustration(presenter: Presenter, example: Example, game: AnyGame | None = None) -> Scene[Any]:
    """An example once played, as the one who began it sees it."""
    game = game or presenter.default
    played, first = examples.play(game, example), game.seat(examples.position(game, example.position))
    return Scene(game, played.state, played.events, seat=first, aids=not example.moves)


def named(presenter: Presenter, scene: Scene[Any]) -> Scene[Any]:
    """With the game's usual first names, if it has any."""
    return replace(scene, names=dict(zip(scene.game.names(scene.state), presenter.kit.first_names)))


def told(
    presenter: Presenter,
    game: AnyGame,
    state: Any,
    moves: Sequence[str],
    names: Mapping[str, str] | None = None,
) -> str:
    """« Rouge fait 3, puis joue son piquet de la case 5. » A move marked `!` is told as refused."""
    steps = [(state, rolled)] if moves and (rolled := presenter.kit.luck_shown(state)) else []
    for move in moves:
        steps.append((state, move))
        state = examples.play_line(game, state, move).state
    scene = Scene(game, state, names=names or {})
    deeds = [
        (scene.name(game.seat(before)), deed)
        for before, move in steps
        if (deed := _deed(presenter, before, move))
    ]
    turns = groupby(deeds, key=lambda deed: deed[0])
    return " ".join(f"{who} {_in_order([deed for _, deed in turn])}." for who, turn in turns)


def _in_order(deeds: Sequence[str]) -> str:
    return f"{', '.join(deeds[:-1])}, puis {deeds[-1]}" if deeds[1:] else deeds[0]


def _deed(presenter: Presenter, state: Any, move: str) -> str:
    if not move.startswith("!"):
        return presenter.kit.tell(state, move)
    kit, tried = presenter.kit, move[1:]
    if tried not in kit.tries(presenter.default, state):
        return f"veut {kit.chance_label.lower()} (coup refusé)"
    return f"{kit.tell(state, tried) or f'joue {quote(presenter.caption(state, tried))}'} (coup refusé)"


def cover(game: ClubGame) -> str:
    """The first position that its rules show."""
    for rule in game.sheet.rules.values():
        if rule.example.position:
            return game.presenter.picture(illustration(game.presenter, rule.example))
    return ""
