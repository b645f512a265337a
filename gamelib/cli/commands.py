"""The subcommands. Each imports what it needs, so that `check` and `--help` start at once."""

import sys
from argparse import Namespace

from gamelib import bundle
from gamelib.engine.french import counted, typeset
from gamelib.engine.record import IllegalRecord, parse_record
from gamelib.sheet.files import read_bytes, read_text
from gamelib.storage.club import Club


def tell(message: str) -> None:
    print(typeset(message))


def check(club: Club, given: Namespace) -> int:
    record = parse_record(read_text(given.file), club.games.engine_of)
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

    for name in copies.update(club):
        tell(f"Vous avez modifié carnets/{name} : il est gardé tel quel. Sa page propose de le rétablir.")
    serve(club, given.port, given.jupyterlab, not given.no_browser, tell)


def new(club: Club, given: Namespace) -> None:
    from gamelib.club.drafting import originals, readers, scaffold
    from gamelib.club.drafting.draft import draft

    if given.source:
        original = read_bytes(given.source, readers.MAX_BYTES)
        made = draft(" ".join(given.name.split()), originals.read(original))
        sheet = scaffold.drafted_game(club, given.name, made, original)
        for line in (
            f"Créé : {sheet.path}",
            " : ".join(filter(None, (sheet.title, sheet.audience))),
            f"{counted(len(sheet.rules), 'règle')} : {' ; '.join(r.title for r in sheet.rules.values())}",
            *originals.doubts(sheet, made),
            *(f"Laissé de côté. {what}" for what in made.left_out),
            "Avant de publier, reformulez ce qui appartient à l'éditeur du jeu.",
        ):
            tell(line)
    for path in scaffold.new_game(club, given.name, given.engine) if given.engine or not given.source else ():
        tell(f"Créé : {path}")
    first = "Relisez ce brouillon" if given.source else "Remplacez les exemples par votre jeu"
    tell(f"{first}, ici ou dans le carnet « Atelier », puis lancez « gamelib site ».")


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
