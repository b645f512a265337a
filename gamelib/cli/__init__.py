"""The `gamelib` command: its arguments. What each subcommand does is in a module beside it."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import NoReturn

import gamelib
from gamelib.engine import UserError
from gamelib.sheet.files import explain
from gamelib.storage.club import Club

_FRENCH = {
    "the following arguments are required:": "il manque",
    "unrecognized arguments:": "arguments inconnus :",
    "invalid choice:": "choix inconnu :",
    "choose from": "au choix :",
    "invalid int value:": "il faut un nombre entier, pas",
    "expected one argument": "il manque sa valeur",
    "expected 2 arguments": "il faut deux valeurs, chacune entre guillemets",
    "expected at least one argument": "il manque sa valeur",
    "not allowed with argument": "ne va pas avec",
    "usage:": "Usage :",
    "positional arguments:": "Arguments :",
    "options:": "Options :",
    "show this help message and exit": "afficher cette aide",
}


def _in_french(message: str) -> str:
    for english, french in _FRENCH.items():
        message = message.replace(english, french)
    return message


class _Parser(argparse.ArgumentParser):
    def format_help(self) -> str:
        return _in_french(super().format_help())

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{_in_french(message)}\nVoir : {self.prog} --help\n")


def _session_flags(session: argparse.ArgumentParser) -> None:
    session.add_argument("game", metavar="JEU")
    session.add_argument("--number", metavar="N", type=int, help="son numéro ; le suivant par défaut")
    session.add_argument("--minutes", type=int, help="de 15 à 120 ; 45 par défaut")
    levels = "découverte (par défaut), enfants, confirmé, animateur ou arbitre"
    session.add_argument("--level", metavar="NIVEAU", help=levels)
    lists = {
        "--stress": ("RÈGLE", "règles sur lesquelles insister"),
        "--without": ("BLOC", "blocs à retirer, comme quiz"),
        "--order": ("BLOC", "blocs à mettre en premier, dans cet ordre"),
    }
    for flag, (what, purpose) in lists.items():
        session.add_argument(flag, metavar=what, nargs="+", help=purpose)
    session.add_argument(
        "--vote", metavar="POINT", help="le point ouvert à mettre aux voix, au niveau confirmé"
    )
    session.add_argument("--ready", action="store_true", help="prendre la séance toute prête de ce niveau")
    session.add_argument("--series", metavar="SÉRIE", help="prendre la séance déjà imprimée sous cette série")
    session.add_argument("--members", metavar="N", type=int, help="imprimer pour tant de personnes")
    session.add_argument("--tables", metavar="N", type=int, help="imprimer pour tant de tables")


def _roster_flags(roster: argparse.ArgumentParser) -> None:
    roster.add_argument("file", metavar="FICHIER", type=Path)
    roster.add_argument("--sheet", metavar="FEUILLE", default="", help="la feuille du classeur à lire")
    lists = {
        "--columns": (
            "COLONNE",
            str,
            "celle du prénom puis celle du nom, ou une seule ; par titre ou par lettre",
        ),
        "--keep": ("LIGNE", int, "lignes à lire malgré tout"),
        "--skip": ("LIGNE", int, "lignes à laisser de côté"),
    }
    for flag, (what, kind, purpose) in lists.items():
        roster.add_argument(flag, metavar=what, type=kind, nargs="+", default=[], help=purpose)
    roster.add_argument("--replace", action="store_true", help="retirer ceux qui ne sont pas sur cette liste")
    alike = roster.add_mutually_exclusive_group()
    alike.add_argument("--same", action="store_true", help="un nom très proche est un nom corrigé")
    alike.add_argument("--different", action="store_true", help="un nom très proche est quelqu’un d’autre")


def _member_flags(members: argparse.ArgumentParser) -> None:
    edit = members.add_mutually_exclusive_group()
    edit.add_argument("--add", metavar="NOM", help="ajouter un membre, ou reprendre un ancien")
    edit.add_argument("--rename", metavar=("NOM", "NOUVEAU"), nargs=2, help="corriger un nom")
    edit.add_argument(
        "--merge", metavar=("DOUBLON", "NOM"), nargs=2, help="réunir une personne comptée deux fois"
    )
    edit.add_argument("--remove", metavar="NOM", help="retirer de la liste, en gardant ses copies")
    edit.add_argument("--erase", metavar="NOM", help="effacer ses données pour toujours")


def parser() -> argparse.ArgumentParser:
    top = _Parser(prog="gamelib", description="Apprendre, enseigner et arbitrer les règles d’un jeu.")
    top.add_argument(
        "--version", action="version", version=f"gamelib {gamelib.__version__}", help="afficher la version"
    )
    subcommands = top.add_subparsers(required=True, metavar="COMMANDE")

    def command(
        name: str, purpose: str, of_session: bool = False, module: str = "commands"
    ) -> argparse.ArgumentParser:
        added = subcommands.add_parser(name, help=purpose, description=purpose)
        module = "sessions" if of_session else module
        added.set_defaults(run=f"gamelib.cli.{module}:{name.replace('-', '_')}")
        if of_session:
            added.add_argument("game", metavar="JEU")
            added.add_argument("number", metavar="SÉANCE", type=int, help="son numéro")
        return added

    site = command("site", "construire le site et l’ouvrir")
    site.add_argument("--out", metavar="DOSSIER", type=Path, help="construire dans ce dossier, sans ouvrir")
    lab = command("lab", "ouvrir les carnets : leçons, parties et séances")
    lab.add_argument("--jupyterlab", action="store_true", help="les ouvrir dans JupyterLab, avec leur code")
    for server, port in ((site, 8642), (lab, 8888)):
        server.add_argument("--port", type=int, default=port, help=f"{port} par défaut")
        server.add_argument("--no-browser", action="store_true", help="ne pas ouvrir le navigateur")
    command("check", "vérifier les coups d’une partie").add_argument("file", metavar="FICHIER", type=Path)
    new = command("new", "créer la fiche d’un nouveau jeu")
    new.add_argument("name", metavar="NOM")
    new.add_argument(
        "--from", dest="source", metavar="FICHIER", type=Path, help="sa fiche : texte, Markdown, Word ou PDF"
    )
    new.add_argument("--engine", action="store_true", help="ajouter un moteur Python à compléter")
    _session_flags(command("session", "préparer une séance, ou refaire ses papiers", module="sessions"))
    roster = command("roster", "charger une liste de membres", module="people")
    _roster_flags(roster)
    members = command("members", "voir les membres, ou en modifier un", module="people")
    _member_flags(members)
    backup = command("backup", "sauvegarder tout le club dans un zip", module="backups")
    backup.add_argument("file", metavar="FICHIER.zip", type=Path)
    restore = command(
        "restore",
        "restaurer une sauvegarde, ou une version précédente des membres et des copies",
        module="backups",
    )
    source = restore.add_mutually_exclusive_group()
    source.add_argument("number", metavar="N", type=int, nargs="?", help="sans numéro, affiche les versions")
    source.add_argument(
        "--from", dest="source", metavar="FICHIER.zip", type=Path, help="la sauvegarde à restaurer"
    )
    answers = command("answers", "noter la copie d’un membre", of_session=True)
    answers.add_argument("member", metavar="MEMBRE")
    answers.add_argument("paper", metavar="COPIE", nargs=argparse.REMAINDER, help="comme BAC-ABAB, ou absent")
    hands = command("hands", "noter les mains levées, à la place des copies", of_session=True)
    hands.add_argument(
        "counts", metavar="MAINS", nargs=argparse.REMAINDER, help="pour chaque question, comme 3/1/0, ou -"
    )
    hands.set_defaults(yes=False)
    delete = command("delete", "supprimer une séance", of_session=True)
    delete.add_argument("--undo", action="store_true", help="annuler sa suppression")
    for asking in (roster, members, backup, restore, delete):
        asking.add_argument("--yes", action="store_true", help="ne pas demander de confirmation")
    command("report", "faire le bilan d’une séance", of_session=True)
    command("follow-up", "préparer la séance qui reprend les règles manquées", of_session=True)
    command("refresh", "rejouer les carnets et garder leurs résultats (pour les auteurs)")
    figures = command("figures", "recalculer les chiffres périmés du laboratoire (pour les auteurs)")
    figures.add_argument("--all", action="store_true", help="tout recalculer")
    return top


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", line_buffering=True)
    given = parser().parse_args(arguments)
    try:
        return resolve_name(given.run)(Club(), given) or 0
    except UserError as error:
        print(error, file=sys.stderr)
    except BrokenPipeError:  # Its reader has seen enough, as `head` does.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        print(explain(error), file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 2
