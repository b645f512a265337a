"""A match on the stage: being played, or replayed."""

from dataclasses import replace
from html import escape
from typing import Any
from urllib.parse import quote

from gamelib.sheet.inputs import Input, Kind

from .. import citing, commentary, frames
from ..kit import Scene
from ..markup import button, control, folded, form, lines, para, row
from ..presenter import Presenter
from ..stage import Say, Stage, tool
from ..tryout import Tryout
from . import short_games
from .match_model import MatchModel, Timeline

RECENT_EVENTS = 120
LOGGED_MOVES = 60
LONGEST_INVITE = "Touche une carte."  # Room is kept for that much.


def match_stage(presenter: Presenter, line: Timeline, model: MatchModel) -> Stage:
    stage = _game(presenter, line, model) if model.cursor is None else _replay(presenter, line, model.cursor)
    log = citing.story(presenter.sheet, reversed(line.since(-LOGGED_MOVES)), line.names)
    menu = lines(_afterwards(presenter), folded("Journal, du plus récent au plus ancien", log))
    name = max((line.names.get(own, own) for own in line.game.names(line.state)), key=len)
    longest = f"À {name} de jouer. {LONGEST_INVITE}"
    return replace(stage, menu=menu, longest_prompt=longest)


def _afterwards(presenter: Presenter) -> str:
    return row(
        button("revoir 0", "Revoir la partie", "gl-quiet"),
        button(presenter.command("nouvelle"), "Nouvelle partie", "gl-quiet"),
    )


def _game(presenter: Presenter, line: Timeline, model: MatchModel) -> Stage:
    game = line.game
    kit = presenter.kit
    last = line.last_press()
    scene = Scene(
        game, line.state, line.since(last)[-RECENT_EVENTS:], names=line.names, staged=True, near=line.near
    )
    shown = [] if model.moved_from is None else line.attempts(model.moved_from)
    who = scene.name(line.seat)
    ranks = game.ranks(line.state)
    remarks = (para(f"{scene.name(seat)} : « {reason} »", "gl-remark") for seat, reason in model.remarks)
    say = commentary.happened(presenter, scene, *remarks)
    confirm = ""
    if ranks is not None:
        prompt = "La partie est finie."
        controls = _afterwards(presenter)
        say = Say(_podium(scene, ranks), say.more, "good", "Classement.")
    elif line.hides_the_hand(model.shown):
        # Away from the cards: a finger that keeps tapping there must not uncover the next hand.
        confirm = button(presenter.command("montrer"), f"Je suis {who}", "gl-main")
        prompt = f"Passe l'écran à {who}."
        say = Say(say.sentence or "Les autres ne regardent pas !")
        controls = para(f"Les cartes de {who} sont cachées.", "gl-covered")
    else:
        prompt = f"À {who} de jouer. {kit.invite(game, line.state)}"
        say = replace(say, sentence=f"{say.sentence} {kit.stuck(game, line.state)}".strip())
        scene = replace(scene, seat=line.seat, live=True, aids=True)
        controls = frames.buttons(presenter, scene, chance=kit.pressed_chance, point_out=True)
    if model.tried:
        tried = Tryout(presenter, scene).press(model.tried)
        shown = [*tried.attempts]
        say = tried.say()
        scene = tried.scene
    if model.advice:
        say = Say(model.advice)
        scene = replace(scene, pointed={model.advised: ""})
    tools = lines(
        tool(presenter.command("annuler"), "Annuler", "Annuler", usable=last is not None),
        tool(presenter.command("conseil"), "Conseil", "Aide", usable=scene.live) if kit.opponents else "",
    )
    picture = frames.picture(presenter, scene, shown)
    won = ranks is not None and bool(shown)
    short = presenter.sheet.short_games.get(short_games.played_in(presenter, line.record))
    where = f"Entraînement : {short.title}" if short else kit.goal(game)
    return Stage(prompt, picture, say, controls, where=where, beside=confirm, tools=tools, cheers=won)


def _podium(scene: Scene[Any], ranks: Any) -> str:
    order = sorted(range(len(ranks)), key=lambda seat: ranks[seat])
    return " ".join(
        f"{ranks[seat]}{'re' if ranks[seat] == 1 else 'e'} place : {scene.name(seat)}." for seat in order
    )


def _replay(presenter: Presenter, line: Timeline, cursor: int) -> Stage:
    total = len(line.events)
    # A replay is no way to peek: hands show once the game is over, and never one person's to another.
    open_hands = line.game.ranks(line.state) and len(line.humans) < 2
    seat = line.game.seat(line.states[cursor]) if open_hands else None
    stops = line.stops()
    back = max((n for n in stops if n < cursor), default=0)
    shown = line.attempts(back, cursor)
    events = [event for attempt in shown for event in attempt.events]
    scene = Scene(line.game, line.states[cursor], events, seat, line.names, staged=True, near=line.near)
    steps = row(
        button("revoir 0", "Début"),
        button(f"revoir {back}", "Précédent"),
        button(f"revoir {min((n for n in stops if n > cursor), default=total)}", "Suivant", "gl-main"),
        button(f"revoir {total}", "Fin"),
    )
    return Stage(
        f"Coup {line.played(cursor)} sur {line.played(total)}",
        frames.picture(presenter, scene, shown),
        commentary.happened(presenter, scene),
        steps,
        tools=tool(presenter.command("reprendre"), "Reprendre", "Annuler"),
    )


def files(presenter: Presenter, model: MatchModel) -> str:
    saved = f"data:text/plain;charset=utf-8,{quote(str(model.record))}"
    target = f'download="{escape(presenter.sheet.name)}.txt" href="{saved}"'
    pasted = dict(model.typed).get("texte", "")
    opens = presenter.command("ouvrir")
    return folded(
        "Enregistrer ou ouvrir une partie",
        row(f'<a class="gl-button" {target}>Enregistrer cette partie</a>') if model.record else "",
        f'<label><span>Ouvrir un fichier</span><input type="file" data-act="{opens}"></label>',
        form(
            opens,
            "Ouvrir ce texte",
            control(Input("texte", "Ou coller le texte d'une partie", Kind.VERBATIM), pasted),
        ),
    )
