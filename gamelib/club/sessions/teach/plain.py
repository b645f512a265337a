"""The teach of a game for which nobody wrote one: a teacher's order, in the words of its sheet."""

import re
from collections.abc import Sequence

from gamelib.engine import Rule
from gamelib.engine.french import capital, fold, listed
from gamelib.panels.presenter import ClubGame
from gamelib.rich.passages import size
from gamelib.rich.text import PARAGRAPH, Run, TextBlock, blocks
from gamelib.sheet.model import Sheet

from .model import BEGINNERS, CHILDREN, REGULARS, Audience, Card, Part, Teach, Vignette
from .topics import cover, first_picture, topics_of

SEATS = 4
LONG = 70
ON_A_CARD = 45  # Words.
WATCH = (
    "Suivez le premier tour de chaque table.",
    "Avant de répondre, demandez à la table ce qu'elle en pense.",
)
HURRY = "Sautez les écrans facultatifs, puis le quiz. Ne raccourcissez pas le jeu."


def most_disputed(sheet: Sheet) -> list[str]:
    disputed = [m.rule for m in sheet.common_mistakes] + [d.rule for d in sheet.disputes]
    return sorted(sheet.rules, key=lambda id: -disputed.count(id))


def _if_time(name: str, title: str, extra: Sequence[str], *first: str, shortest: int = 0) -> Part:
    return Part(name, title, (*first, *extra), frozenset(extra), shortest)


def _play(name: str, title: str, say: str, shortest: int = 0) -> Part:
    return Part(name, title, shortest=shortest, say=say, watch=WATCH)


def _parts(sheet: Sheet, level: str) -> tuple[Part, ...]:
    rules = [f"regle:{id}" for id in sheet.rules]
    essentials = [f"regle:{id}" for id in sheet.rules if id in sheet.essentials] or rules
    disputes = [f"litige:{dispute.id}" for dispute in sheet.disputes]
    if level == REGULARS:
        cases = [*disputes, *(f"regle:{id}" for id in most_disputed(sheet))]
        opening = [
            Part("accroche", "Le but", ("fiche:accroche", "fiche:but")),
            _if_time("cas", "Vous êtes l'arbitre", cases[::2]),
        ]
        cases = cases[1::2] + cases[::2]
        debate = [Part("vote", "Un point à trancher")]
    else:
        opening = [
            Part("accroche", "Le but", ("fiche:accroche", "fiche:but")),
            Part("materiel", "Le matériel", ("fiche:materiel",)),
            _if_time("tour", "Un tour de jeu", essentials, "fiche:tour"),
        ]
        cases = [*essentials, *disputes[:3], *rules, *disputes[3:], "fiche:doutes"]
        debate = []
    cases = [*dict.fromkeys(cases)]
    pause = len(opening) == 2
    return (
        *opening,
        _play("jeu", "On joue", "Installez le jeu, et commencez. Annoncez chaque coup à voix haute."),
        _if_time(f"cas{'-2' if pause else ''}", "Les cas particuliers", cases),
        _play("jeu-2", "On reprend", "Reprenez votre partie, ou commencez-en une autre."),
        _if_time(f"cas-{3 if pause else 2}", "Ce qui fait débat", cases, shortest=LONG),
        _play("jeu-3", "La revanche", "Finissez votre partie, puis changez de table.", LONG),
        *debate,
        Part("quiz", "Les mains levées" if level == CHILDREN else "Le quiz"),
        Part("fin", "Le mot de la fin", ("fiche:fin",)),
    )


def _titled(rule: Rule) -> tuple[TextBlock, ...]:
    return (TextBlock(PARAGRAPH, (Run(rule.title, bold=True),)), *blocks(rule.text))


def _card(sheet: Sheet) -> Card:
    short = (rule for rule in sheet.rules.values() if size(rule.statement) <= ON_A_CARD)
    setting_up = [rule for rule in short if re.search("mise en place|prepar|install", fold(rule.title))][:1]
    box = f"{capital(listed(sheet.contents))}." if sheet.contents else ""
    setup = " ".join([box, *(rule.statement for rule in setting_up)]).strip()
    mistakes = [
        Vignette(f"{d.question} {d.answer}", example=d.example, point=d.point) for d in sheet.disputes
    ]
    mistakes += [Vignette(mistake.correction) for mistake in sheet.common_mistakes]
    mistakes += [
        Vignette(rule.statement, example=rule.example, image=first_picture(rule.text), body=_titled(rule))
        for rule in sheet.rules.values()
        if size(rule.statement) <= ON_A_CARD and rule not in setting_up
    ]
    return Card(
        (Vignette(setup, example=cover(sheet), image=sheet.box),) if setup else (),
        tuple(map(Vignette, sheet.turn)),
        (Vignette(sheet.goal),) if sheet.goal else (),
        tuple(mistakes[:3]),
    )


def plain_teach(game: ClubGame) -> Teach:
    seats = (
        min(SEATS, game.on_screen.by_the_sheet.players[-1]) if game.on_screen else _seats(game.sheet.players)
    )
    audiences = {
        level: Audience(_parts(game.sheet, level), (), HURRY) for level in (BEGINNERS, REGULARS, CHILDREN)
    }
    return Teach(seats, _card(game.sheet), topics_of(game), audiences)


def _seats(players: str) -> int:
    """The number nearest to four that « 2 à 3 joueurs » or « 6 à 12 joueurs » allows."""
    numbers = [int(word) for word in players.replace("-", " ").split() if word.isdecimal() and int(word)]
    return max(min(numbers), min(SEATS, max(numbers))) if numbers else SEATS
