"""What every panel shows of a game: the picture, the move buttons, and events with their rules."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

from gamelib.engine import Event, IllegalMove, examples
from gamelib.engine.game import AnyGame
from gamelib.engine.sheet import Example, Sheet

from .kit import CHANCE, Scene
from .markup import SITE, button, lines, note, para, row, text
from .presenter import Presenter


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
    return cited(sheet, ((event.sentence(names or {}), event.rule.id) for event in events))


def figure(presenter: Presenter, scene: Scene[Any]) -> str:
    return lines('<div class="gl-board">', presenter.picture(scene), "</div>")


def illustration(presenter: Presenter, example: Example, game: AnyGame | None = None) -> Scene[Any]:
    """An example once played, as the one who began it sees it."""
    game = game or presenter.default
    played, first = examples.play(game, example), game.seat(examples.position(game, example.position))
    return Scene(game, played.state, played.events, seat=first, aids=not example.moves)


def caption(presenter: Presenter, state: Any, move: str) -> str:
    return presenter.kit.chance_label if move is CHANCE else presenter.kit.caption(state, move)


def move_buttons(presenter: Presenter, game: AnyGame, state: Any, chance: bool = True) -> str:
    buttons = []
    for move in presenter.kit.tries(game, state):
        if chance or move is not CHANCE:
            style = "gl-main" if move is CHANCE and game.odds(state) else ""
            icon = presenter.kit.icon(state, move)
            buttons.append(button(presenter.action(move), caption(presenter, state, move), style, icon=icon))
    return row(*buttons)


def refusal(presenter: Presenter, scene: Scene[Any], move: str, event: Event) -> str:
    """Why not, and the mistaken belief under which the move would have been allowed."""
    beliefs = []
    only_a_house_rule_refuses = all(examples.play_line(presenter.default, scene.state, move).accepted)
    misreadings = {} if only_a_house_rule_refuses else presenter.kit.misreadings
    for id, misread in misreadings.items():
        try:
            misread(**scene.game.options).play(scene.state, move)
        except IllegalMove:
            continue
        beliefs.append(para(presenter.sheet.misreadings[id].correction))
    return note(
        "bad gl-alert", "Ce n'est pas permis.", story(presenter.sheet, [event], scene.names), *beliefs[-1:]
    )


def told(
    presenter: Presenter,
    game: AnyGame,
    state: Any,
    moves: Sequence[str],
    names: Mapping[str, str] | None = None,
) -> str:
    """« Rouge fait 3, puis joue son piquet de la case 5. » Only the last move may be illegal."""
    steps = [(state, luck)] if moves and (luck := presenter.kit.luck_shown(state)) else []
    for move in moves:
        steps.append((state, move.lstrip("!")))
        state = examples.play_line(game, state, move).state
    scene = Scene(game, state, names=names or {})
    deeds = [
        (scene.name(game.seat(before)), deed)
        for before, move in steps
        if (deed := presenter.kit.tell(before, move))
    ]
    turns = groupby(deeds, key=lambda deed: deed[0])
    return " ".join(f"{who} {', puis '.join(deed for _, deed in turn)}." for who, turn in turns)
