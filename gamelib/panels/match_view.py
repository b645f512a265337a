"""The three screens of a match: setting up, playing, replaying."""

from dataclasses import replace
from html import escape
from typing import Any
from urllib.parse import quote

from gamelib.engine import examples

from . import board
from .kit import Scene
from .markup import Input, alert, button, columns, folded, form, items, lines, note, para, row, textarea
from .match_model import Model, Timeline
from .presenter import Presenter

RECENT_EVENTS, LOGGED_MOVES = 14, 60
Inputs = tuple[list[Input], list[Input]]


def match_view(presenter: Presenter, model: Model, inputs: Inputs | None) -> str:
    if model.record is None or model.choosing:
        screen = _setup(presenter, model, inputs)
    elif model.cursor is not None:
        screen = _replay(presenter, Timeline(presenter, model.record), model.cursor)
    else:
        screen = _game(presenter, Timeline(presenter, model.record), model)
    return lines(alert(model.message), screen, _files(presenter, model))


def _setup(presenter: Presenter, model: Model, inputs: Inputs | None) -> str:
    if not inputs:
        return ""
    if "place1" in (typed := dict(model.typed)):
        inputs = [c.refilled(typed) for c in inputs[0]], [c.refilled(typed) for c in inputs[1]]
    seats, options = (lines(*(control.html() for control in group)) for group in inputs)
    rules = folded("Règles de la maison", options) if options else ""
    return lines(
        para("Qui joue ?", "gl-goal"),
        form(
            presenter.command("commencer"),
            "Commencer la partie",
            '<div class="gl-pairs">',
            seats,
            "</div>",
            rules,
        ),
        row(button(presenter.command("reprendre"), "Revenir à la partie en cours")) if model.record else "",
    )


def _game(presenter: Presenter, line: Timeline, model: Model) -> str:
    game, last = line.game, line.last_press()
    recent = line.since(last)[-400:]
    scene = Scene(game, line.state, recent, names=line.names)
    who, ranks = scene.name(line.seat), game.ranks(line.state)
    tools = [button(presenter.command("annuler"), "Annuler", "gl-quiet")] if last is not None else []
    said = [event for event, after in zip(recent, [*recent[1:], None]) if event != after][-RECENT_EVENTS:]
    remarks = (para(f"{scene.name(seat)} : « {reason} »", "gl-remark") for seat, reason in model.remarks)
    answer = note("info", "", board.story(presenter.sheet, said, line.names), *remarks) if said else ""
    if ranks is not None:
        status, controls = "La partie est finie.", _podium(scene, ranks)
    elif presenter.kit.hidden_hands and len(line.humans) > 1 and model.shown != line.seat:
        status = f"Passe l'écran à {who}. Les autres ne regardent pas !"
        controls = row(button(presenter.command("montrer"), f"Je suis {who} : voir mes cartes", "gl-main"))
    else:
        status, scene = f"À {who} de jouer.", replace(scene, seat=line.seat, live=True, aids=True)
        controls = board.move_buttons(presenter, game, line.state, chance=presenter.kit.pressed_chance)
        tools += (
            [button(presenter.command("conseil"), "Conseil", "gl-quiet")] if presenter.kit.opponents else []
        )
    if model.tried:
        refused = examples.play_line(game, line.state, model.tried).events
        scene, answer = (
            replace(scene, events=refused, aids=False),
            board.refusal(presenter, scene, model.tried, refused[0]),
        )
    if model.advice:
        answer = note("info", "Conseil", para(model.advice))
    tools += [
        button("revoir 0", "Revoir", "gl-quiet"),
        button(presenter.command("nouvelle"), "Nouvelle partie", "gl-quiet"),
    ]
    log = board.story(presenter.sheet, reversed(line.since(-LOGGED_MOVES)), line.names)
    return lines(
        para(status, "gl-goal"),
        columns(board.figure(presenter, scene), controls, answer),
        row(*tools),
        folded("Journal, du plus récent au plus ancien", log),
    )


def _podium(scene: Scene[Any], ranks: Any) -> str:
    order = sorted(range(len(ranks)), key=lambda seat: ranks[seat])
    places = (
        f"{ranks[seat]}{'re' if ranks[seat] == 1 else 'e'} place : {scene.name(seat)}" for seat in order
    )
    return note("good", "Classement", items(places))


def _replay(presenter: Presenter, line: Timeline, cursor: int) -> str:
    total = len(line.events)
    # Hands show only once the game is over: a replay is no way to peek.
    seat = line.game.seat(line.states[cursor]) if line.game.ranks(line.state) else None
    # Where nobody presses for luck, a deal or a draw is no step worth stopping at.
    stops = [
        n for n, state in enumerate(line.states) if presenter.kit.pressed_chance or not line.game.odds(state)
    ]
    back = max((n for n in stops if n < cursor), default=0)
    events = [event for step in line.events[back:cursor] for event in step]
    scene = Scene(line.game, line.states[cursor], events, seat, line.names)
    steps = row(
        button("revoir 0", "Début"),
        button(f"revoir {back}", "Précédent"),
        button(f"revoir {min((n for n in stops if n > cursor), default=total)}", "Suivant", "gl-main"),
        button(f"revoir {total}", "Fin"),
    )
    told = note("info", "", board.story(presenter.sheet, events, line.names)) if events else ""
    return lines(
        para(f"Coup {cursor} sur {total}", "gl-goal"),
        columns(board.figure(presenter, scene), steps, told),
        row(button(presenter.command("reprendre"), "Revenir à la partie", "gl-quiet")),
    )


def _files(presenter: Presenter, model: Model) -> str:
    saved = f"data:text/plain;charset=utf-8,{quote(str(model.record))}"
    target = f'download="{escape(presenter.sheet.name)}.txt" href="{saved}"'
    pasted, opens = dict(model.typed).get("texte", ""), presenter.command("ouvrir")
    return folded(
        "Enregistrer ou ouvrir une partie",
        row(f'<a class="gl-button" {target}>Enregistrer cette partie</a>') if model.record else "",
        f'<label><span>Ouvrir un fichier</span><input type="file" data-act="{opens}"></label>',
        form(opens, "Ouvrir ce texte", textarea("texte", "Ou coller le texte d'une partie", pasted)),
    )
