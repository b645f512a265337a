"""A match on the stage: being played, or replayed."""

from collections.abc import Sequence
from dataclasses import replace
from html import escape
from typing import Any
from urllib.parse import quote

from gamelib.engine import Event, readings
from gamelib.engine.french import listed, of
from gamelib.engine.game import AnyGame
from gamelib.sheet.inputs import Input, Kind
from gamelib.sheet.model import ShortGame

from .. import citing, commentary, frames
from ..kit import Scene
from ..markup import button, control, folded, form, items, lines, para, row, text
from ..presenter import Presenter
from ..stage import SHARE, Say, Stage, tool
from ..tryout import Tryout
from . import short_games
from .match_model import MatchModel, Timeline

RECENT_EVENTS = 120
LOGGED_MOVES = 60
LONGEST_INVITE = "Touche une carte."  # Room is kept for that much.
# No move's name starts with a colon.
NEXT_REPLY = ":réplique"
ALL_REPLIES = ":abréger"


def invitation(presenter: Presenter, line: Timeline) -> Stage:
    """The table, before anyone has sat down."""
    scene = _scene(line, ())
    buttons = row(
        button(presenter.command("nouvelle"), "Joueurs et règles"),
        button(presenter.command("jouer"), "Jouer", "gl-main"),
    )
    picture = frames.picture(presenter, scene)
    return _framed(presenter, line, Stage(f"Tu joues {scene.name(0)}. On y va ?", picture, controls=buttons))


def match_stage(presenter: Presenter, line: Timeline, model: MatchModel) -> Stage:
    if model.cursor is not None:
        stage = _replay(presenter, line, model.cursor)
    elif model.upto is not None:
        stage = _reply(presenter, line, model, model.upto)
    else:
        stage = _game(presenter, line, model)
    # What has yet to be shown is not told.
    told = [event for events in line.events[: model.upto][-LOGGED_MOVES:] for event in events]
    log = citing.story(presenter.sheet, reversed(told), line.names)
    again = row(
        button("revoir 0", "Revoir la partie", "gl-quiet"),
        button(presenter.command("nouvelle"), "Nouvelle partie", "gl-quiet"),
    )
    menu = lines(
        again,
        row(button(SHARE, "Partager le lien", "gl-quiet")),
        folded("Journal, du plus récent au plus ancien", log),
    )
    return _framed(presenter, line, replace(stage, menu=menu))


def _house_rules(presenter: Presenter, game: AnyGame, short: ShortGame | None) -> dict[str, str]:
    """By its point's title, each reading in force that is not ours. A number shows in the kit's `goal`."""
    chosen = readings.named(readings.name_of(game))
    return {
        point.title: point.reading(chosen[id])
        for id, point in presenter.sheet.points.items()
        if id in chosen
        and type(game.options.get(id)) is not int
        and not (short and id in readings.named(short.under))
    }


def _framed(presenter: Presenter, line: Timeline, stage: Stage) -> Stage:
    """With what holds for the whole match: its goal, who the computer plays, and the house rules."""
    game = line.game
    names = [line.names.get(own, own) for own in game.names(line.state)]
    short = presenter.sheet.short_games.get(short_games.played_in(presenter, line.record))
    house_rules = _house_rules(presenter, game, short)
    in_full = [f"{title} : {reading[0].lower()}{reading[1:]}" for title, reading in house_rules.items()]
    terms = [f"L'ordinateur joue {listed(names[seat] for seat in line.robots)}."] if line.robots else []
    if in_full[1:]:
        terms.append(f"Règles maison, à lire dans le Menu : {listed(house_rules)}.")
    elif in_full:
        is_the_clubs = house_rules == _house_rules(presenter, presenter.for_matches, short)
        terms.append(f"{'Décision du club' if is_the_clubs else 'Règle maison'}. {in_full[0]}")
    return replace(
        stage,
        where=f"Entraînement : {short.title}" if short else presenter.kit.goal(game),
        under_prompt=""
        if stage.outcome and line.game.ranks(line.state)
        else para(" ".join(terms), "gl-terms"),
        longest_prompt=f"À {max(names, key=len)} de jouer. {LONGEST_INVITE}",
        menu=lines(stage.menu, items(in_full) if in_full[1:] else ""),
    )


def _scene(line: Timeline, events: Sequence[Event]) -> Scene[Any]:
    scene = Scene(line.game, line.state, events[-RECENT_EVENTS:], names=line.names)
    return replace(scene, staged=True, near=line.near, robots=line.robots)


def _tools(presenter: Presenter, can_undo: bool = False, can_advise: bool = False) -> str:
    advice = tool(presenter.command("conseil"), "Conseil", "Aide", usable=can_advise)
    undo = tool(presenter.command("annuler"), "Annuler", "Annuler", usable=can_undo)
    return lines(undo, advice if presenter.kit.opponents else "")


def _reply(presenter: Presenter, line: Timeline, model: MatchModel, upto: int) -> Stage:
    """One turn of several. The page presses on by itself, once it has been seen."""
    shown = line.attempts(model.moved_from or 0, upto)
    scene = _scene(line, [event for attempt in shown for event in attempt.events])
    alone = line.humans[0] if len(line.humans) == 1 else None
    scene = replace(scene, state=line.states[upto], seat=alone)
    said = commentary.one_sentence(presenter, scene.events, scene.names)
    onwards = f'<i hidden data-next="{NEXT_REPLY}" data-hold="{frames.time_to_read(said)}"></i>'
    return Stage(
        "La partie continue…",
        frames.picture(presenter, scene, shown),
        Say(said),
        lines(row(button(ALL_REPLIES, "Plus vite", "gl-hurry")), onwards),
        tools=_tools(presenter),
    )


def _game(presenter: Presenter, line: Timeline, model: MatchModel) -> Stage:
    game = line.game
    kit = presenter.kit
    last = line.last_press()
    # A new round starts on a clean table.
    rounds = (n + 1 for n in range(last or 0, len(line.events) - 1) if line.pauses_after(line.events[n]))
    scene = _scene(line, line.since(max(rounds, default=last)))
    shown = [] if model.moved_from is None else line.attempts(model.moved_from)
    who = scene.name(line.seat)
    ranks = game.ranks(line.state)
    remarks = (para(f"{scene.name(seat)} : « {reason} »", "gl-remark") for seat, reason in model.remarks)
    say = commentary.happened(presenter, scene, *remarks)
    if ranks is not None:
        stage = _ending(presenter, line, scene, say)
        stage = replace(stage, cheers=stage.cheers and bool(shown))
    elif line.is_paused:
        onwards = row(button(presenter.command("suite"), "Manche suivante", "gl-main"))
        stage = Stage("La manche est finie.", say=say, controls=onwards, outcome=kit.tally(scene))
    elif line.hides_the_hand(model.shown):
        stage = Stage(
            f"Passe l'écran à {who}.",
            say=Say(say.sentence or "Les autres ne regardent pas !"),
            controls=para(f"Les cartes {of(who)} sont cachées.", "gl-covered"),
            # Away from the cards: a finger that keeps tapping there must not uncover the next hand.
            beside=button(presenter.command("montrer"), f"Je suis {who}", "gl-main"),
        )
    else:
        scene = replace(scene, seat=line.seat, live=True, aids=True)
        stage = Stage(
            f"À {who} de jouer. {kit.invite(game, line.state)}",
            say=replace(say, sentence=f"{say.sentence} {kit.stuck(game, line.state)}".strip()),
            controls=frames.buttons(presenter, scene, point_out=True, tempting=False),
        )
    if model.tried:
        tried = Tryout(presenter, scene).press(model.tried)
        shown = [*tried.attempts]
        stage = replace(stage, say=tried.say())
        scene = tried.scene
    if model.advice:
        stage = replace(stage, say=Say(model.advice))
        scene = replace(scene, pointed={model.advised: ""})
    tools = _tools(presenter, last is not None, scene.live)
    return replace(stage, picture=frames.picture(presenter, scene, shown), tools=tools)


def _ending(presenter: Presenter, line: Timeline, scene: Scene[Any], last_said: Say) -> Stage:
    ranks = line.game.ranks(line.state) or ()
    winners = [seat for seat, rank in enumerate(ranks) if rank == 1]
    people = [seat for seat in winners if seat in line.humans]
    steps = []
    for seat in sorted(range(len(ranks)), key=ranks.__getitem__):
        who = f"{presenter.kit.portrait(scene, seat)}<b>{text(scene.name(seat))}</b>"
        who += text(presenter.kit.on_the_podium(scene, seat))
        place = f"{ranks[seat]}{'re' if ranks[seat] == 1 else 'e'} place"
        steps.append(f'<li style="--gl-rank:{ranks[seat]}">{who}<span>{place}</span></li>')
    podium = lines('<ol class="gl-podium" aria-label="Classement">', *steps, "</ol>")
    say = Say(f"Victoire {of(listed(map(scene.name, winners)))}.", last_said.more, "good", "Bravo !")
    if not people:
        say = replace(say, tone="info", head="L'ordinateur gagne cette fois.")
    buttons = row(
        button(presenter.command("nouvelle"), "Autre partie"),
        button(presenter.command("jouer"), "Rejouer", "gl-main"),
    )
    outcome = lines(podium, presenter.kit.tally(scene))
    return Stage("La partie est finie.", say=say, controls=buttons, outcome=outcome, cheers=bool(people))


def _replay(presenter: Presenter, line: Timeline, cursor: int) -> Stage:
    total = len(line.events)
    # A replay is no way to peek: hands show once the game is over, and never one person's to another.
    open_hands = line.game.ranks(line.state) and len(line.humans) < 2
    seat = line.game.seat(line.states[cursor]) if open_hands else None
    stops = line.stops()
    back = max((n for n in stops if n < cursor), default=0)
    shown = line.attempts(back, cursor)
    events = [event for attempt in shown for event in attempt.events]
    scene = replace(_scene(line, events), state=line.states[cursor], seat=seat)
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
