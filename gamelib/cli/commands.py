"""The subcommands. Each imports what it needs, so that `check` and `--help` start at once."""

import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from gamelib import bundle
from gamelib.club.home import Club
from gamelib.engine import UserError
from gamelib.engine.encoding import decode
from gamelib.engine.files import explain, read_bytes
from gamelib.engine.french import counted, listed, quote, typeset
from gamelib.engine.record import IllegalRecord, parse_record

if TYPE_CHECKING:
    from gamelib.club.session import Session


def tell(message: str) -> None:
    print(typeset(message))


def check(club: Club, given: Namespace) -> int:
    record = parse_record(decode(read_bytes(given.file)), club.games.engine_of)
    try:
        end = record.end()
    except IllegalRecord as fault:
        print(fault)
        return 1
    tell(f"Aucune faute en {counted(len(record.moves), 'coup')}. Position finale : {record.game.format(end)}")
    return 0


def site(club: Club, given: Namespace) -> None:
    from gamelib.site import build

    out = given.out or club.folder / "site"
    if given.out or not build.is_fresh(club, out):
        tell("Construction du site…")
        build.build(club, out, tell)
        tell(f"Le site est construit dans {out.resolve()}.")
    if not given.out:
        build.serve(out, given.port, not given.no_browser, tell)


def lab(club: Club, given: Namespace) -> None:
    tell("Ouverture des carnets…")
    from gamelib.app.server import serve
    from gamelib.notebook import copies

    club.games.all()  # A mistake in the club's files stops here, where it is easy to read.
    for name in copies.update(club):
        tell(f"Vous avez modifié carnets/{name} : il est gardé tel quel. Sa page propose de le rétablir.")
    serve(club, given.port, given.jupyterlab, not given.no_browser, tell)


def new(club: Club, given: Namespace) -> None:
    from gamelib.notebook.scaffold import new_game

    for path in new_game(club, given.name, given.engine):
        tell(f"Créé : {path}")
    tell("Remplacez les exemples par votre jeu, puis lancez « gamelib site ».")


def _print_pack(club: Club, held: "Session") -> None:
    from gamelib.club import pack, session

    files = pack.session_files(club, club.games.game(held.game), held)
    try:
        pack.write(club, folder := session.folder(club, held.game, held.number), files)
    except OSError as error:
        raise UserError(
            f"{explain(error)}\nLa séance est gardée. Pour refaire ses papiers : "
            f"gamelib session {held.game} --number {held.number}"
        ) from None
    tell(f"Séance n° {held.number} ({held.minutes} minutes, {held.level}), dans {folder} :")
    for name, (what, _) in files.items():
        tell(f"  {name} : {what}")


def session(club: Club, given: Namespace) -> None:
    from gamelib.club.numbering import numbers, prepare, reopen

    game = club.games.game(given.game)
    if given.number in numbers(club, game.sheet.name) and not (given.minutes or given.level or given.stress):
        held = reopen(club, game.sheet.name, given.number)
    else:
        held = prepare(
            club, game, given.number, given.minutes or 45, given.level or "découverte", given.stress
        )
    _print_pack(club, held)


def answers(club: Club, given: Namespace) -> None:
    from gamelib.club import numbering, results

    if not given.paper:
        raise UserError("Il manque la copie : une lettre par question, ou « absent ».")
    game = numbering.game_meant(club, given.game)
    done = numbering.enter(club, game, given.number, given.member, " ".join(given.paper))
    saved = results.load(club)
    person, marked = saved.person(given.member), numbering.quiz(club, saved, game, given.number)
    tell(f"Enregistré : {done}, pour {person.name}. La copie doit porter « série {marked.series} ».")
    if namesakes := saved.namesakes(person):
        tell(f"Attention, il y a aussi {listed(map(quote, namesakes))}.")


def report(club: Club, given: Namespace) -> None:
    from gamelib.club import numbering, pack
    from gamelib.club.report import make_report

    with club.store.locked():  # Or a member erased meanwhile would come back in the files.
        made = make_report(club, numbering.game_meant(club, given.game), given.number)
        print(made.title, *map("\t".join, made.chart()), *made.missed.values(), *made.progress, sep="\n")
        pack.write(club, club.store.private, pack.report_files(club, made))
    tell(f"Le tableur et le PDF sont dans {club.store.private}.")


def follow_up(club: Club, given: Namespace) -> None:
    from gamelib.club import numbering, report

    _print_pack(club, report.follow_up(club, numbering.game_meant(club, given.game), given.number))


def refresh(club: Club, given: Namespace) -> None:
    from gamelib.notebook import runner

    for name, path in bundle.notebooks(club.games).items():
        if not path.is_relative_to(bundle.PACKAGE):  # An installed package is left as it came.
            print(name)
            runner.refresh(path, club.store)


def figures(club: Club, given: Namespace) -> None:
    from gamelib.lab.figures import compute

    def progress(name: str, done: int, total: int) -> None:
        if done == total or sys.stdout.isatty():
            print(f"\r{name} : {done}/{total}", end="\n" if done == total else "", flush=True)

    for presenter in club.games.presenters().values():
        if presenter.kit.trials:
            compute(presenter, progress, given.all, club.store.write)
