"""The subcommands about a session, from its plan to its follow-up."""

import sys
from argparse import Namespace
from dataclasses import fields
from functools import partial

from gamelib.club.paper import advice, exports, pack
from gamelib.club.register import answers as noting
from gamelib.club.register import deletion, numbering, results
from gamelib.club.register.follow_up import follow_up as next_session
from gamelib.club.register.report import make_report
from gamelib.club.sessions.plan import Wishes
from gamelib.club.sessions.session import Session, folder
from gamelib.engine import UserError
from gamelib.engine.french import capital, counted, listed, quote
from gamelib.sheet.files import explain
from gamelib.storage.club import Club

from .asking import can_ask, confirm
from .commands import tell


def _print_pack(club: Club, held: Session, members: int | None = None, tables: int | None = None) -> None:
    made = pack.Pack(club, club.games.game(held.game), held, members or advice.expected(club), tables)
    try:
        place = folder(club, held.game, held.number)
        pack.write(club, place, made.make_all())
    except OSError as error:
        raise UserError(
            f"{explain(error)}\nLa séance est gardée. Pour refaire ses papiers : "
            f"gamelib session {held.game} --number {held.number}"
        ) from None
    tell(f"{capital(held.name)} ({held.length} minutes, {held.level}), dans {place} :")
    for name, what in made.files.items():
        tell(f"  {name} : {what}")
    tell("Le déroulé :")
    for passage in made.order.passages:
        named = f" ({passage.block.name})" if passage.block.name else ""
        tell(f"  minutes {passage.start} à {passage.end} : {passage.part.title}{named}")
    for warning in made.warnings:
        tell(f"Attention. {warning}")


def session(club: Club, given: Namespace) -> None:
    game = club.games.game(given.game)
    wished = {
        field.name: value for field in fields(Wishes) if (value := getattr(given, field.name)) is not None
    }
    advice.Room.of(
        1, 1 if given.members is None else given.members, given.tables
    )  # Before a number is spent.
    if given.ready and (given.number is not None or wished.keys() - {"level"}):
        raise UserError(
            "Une séance toute prête se prend telle quelle : avec --ready, ne choisissez que --level."
        )
    if given.series and (given.number is not None or wished):
        raise UserError("Une séance déjà imprimée se prend telle quelle : ne donnez que --series.")
    if given.series:
        held = numbering.take_printed(club, game, given.series)
    elif given.ready:
        held = numbering.take_ready_made(club, game, Wishes(**wished).level)
    elif given.number in numbering.numbers(club, game.sheet.name) and not wished:
        held = numbering.reopen(club, game.sheet.name, given.number)
    else:
        held = numbering.prepare(club, game, given.number, Wishes(**wished))
    _print_pack(club, held, given.members, given.tables)


def answers(club: Club, given: Namespace) -> None:
    if not given.paper:
        raise UserError("Il manque la copie : une lettre par question, ou « absent ».")
    game = numbering.game_meant(club, given.game)
    done = noting.enter(club, game, given.number, given.member, " ".join(given.paper))
    saved = results.load(club)
    person = saved.person(given.member)
    marked = numbering.quiz(club, saved, game, given.number)
    tell(f"Enregistré : {done}, pour {person.name}. La copie doit porter « série {marked.series} ».")
    namesakes = saved.namesakes(person)
    if namesakes:
        tell(f"Attention, il y a aussi {listed(map(quote, namesakes))}.")


def hands(club: Club, given: Namespace) -> None:
    game = numbering.game_meant(club, given.game)
    asked = len(numbering.quiz(club, results.load(club), game, given.number).questions)
    if asked and len(given.counts) != asked:
        raise UserError(
            f"Le quiz a {counted(asked, 'question')}. Pour chacune, tapez les mains levées pour A, B et C, "
            "comme 3/1/0, ou « - » si elle n'a pas été posée."
        )
    enter = partial(noting.enter_hands, club, game, given.number, dict(enumerate(given.counts, 1)))
    try:
        done = enter(advice.expected(club))
    except noting.TooManyHands as doubt:
        print(f"Attention. {doubt}", file=sys.stderr)
        if can_ask(given):  # A script is only warned.
            confirm("Enregistrer quand même ?", given)
        done = enter()
    tell(f"Enregistré : {done}.")


def delete(club: Club, given: Namespace) -> None:
    game = numbering.game_meant(club, given.game)
    if given.undo:
        return tell(deletion.undo(club, game, given.number))
    confirm(deletion.warning(club, game, given.number), given)
    tell(f"{deletion.delete(club, game, given.number)} Pour annuler, ajoutez --undo.")


def report(club: Club, given: Namespace) -> None:
    with club.store.locked():  # Or a member erased meanwhile would come back in the files.
        made = make_report(club, numbering.game_meant(club, given.game), given.number)
        missed = (f"{rule}, {words}" for rule, words in made.missed.items())
        print(made.title, *map("\t".join, made.chart(with_ids=True)), *missed, *made.progress, sep="\n")
        exports.write(club, made)
    tell(f"Le tableur et le PDF sont dans {club.store.private}. Après une correction, redemandez-les.")
    for warning in exports.warnings(club, made):
        print(f"Attention. {warning}", file=sys.stderr)


def follow_up(club: Club, given: Namespace) -> None:
    _print_pack(club, next_session(club, numbering.game_meant(club, given.game), given.number))
