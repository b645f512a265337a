"""The teach of a game for which nobody wrote one: a teacher's order, in the words of its sheet."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from gamelib.engine import Rule
from gamelib.engine.french import capital, fold, quote
from gamelib.panels.presenter import ClubGame
from gamelib.rich.passages import screenfuls, size
from gamelib.rich.text import PARAGRAPH, Run, TextBlock, blocks, plain
from gamelib.sheet import topics as headings
from gamelib.sheet.model import Sheet
from gamelib.sheet.prose import flattened

from .briefs import CUT, briefs_of
from .model import (
    BEGINNERS,
    CHILDREN,
    HOOK,
    PIECES,
    REGULARS,
    TURN,
    Audience,
    Card,
    Part,
    Teach,
    Topic,
    Vignette,
)
from .pitch import plain_pitch
from .topics import cover, decided, first_picture, topics_of

SEATS = 4
MOST_SLIDES = 10  # Before play.
MOST_MIMED = 4  # Steps of a turn.
LONG = 70  # Minutes.
ON_A_CARD = 45  # Words.
WATCH = (
    "Suivez le premier tour de chaque table.",
    "Avant de répondre, demandez à la table ce qu'elle en pense.",
)
FOR_CHILDREN = ("Un adulte par table : il lit les cartes, et ne joue à la place de personne.",)
HURRY = "Sautez les écrans facultatifs, puis le quiz. Ne raccourcissez pas le jeu."


def most_disputed(sheet: Sheet) -> list[str]:
    disputed = [m.rule for m in sheet.common_mistakes] + [d.rule for d in sheet.disputes]
    return sorted(sheet.rules, key=lambda id: -disputed.count(id))


def _if_time(name: str, title: str, topics: Sequence[str], shortest: int = 0) -> Part:
    return Part(name, title, tuple(topics), frozenset(topics), shortest)


def _before_play(sheet: Sheet, topics: Mapping[str, Topic], level: str) -> list[Part]:
    """The story and the goal, the table, one turn, then as many of the basics as ten slides allow."""
    is_mimed = level == CHILDREN and 0 < len(sheet.turn) <= MOST_MIMED
    told = {
        HOOK: ["but"] if level == REGULARS else ["histoire", "but"],
        PIECES: ["table"],
        TURN: [] if level == REGULARS else ["gestes" if is_mimed else "tour"],
    }
    shown = {name: [f"bref:{id}" for id in ids if topics[f"bref:{id}"]] for name, ids in told.items()}

    def count(ids: Sequence[str]) -> int:
        """With the club's decisions, which follow their rule."""
        rules = {rule for id in ids for slide in topics[id] for rule in slide.rules}
        decisions = [made for rule in rules for made in sheet.house_rules(rule)]
        return sum(len(topics[id]) for id in ids) + sum(len(decided(sheet, made)) for made in decisions)

    # The title and the short game have one each.
    room = MOST_SLIDES - 2 - count([id for ids in shown.values() for id in ids])
    basics = [rule for rule in sheet.basics if rule not in _framing(sheet)[:2]] if level != REGULARS else []
    kept = []
    for rule in sorted(basics, key=lambda rule: rule not in _framing(sheet))[
        : 3 if level == CHILDREN else None
    ]:
        room -= count([f"bref:{rule.id}"])
        kept += [rule] if room >= 0 else []
    shown[TURN] += [f"bref:{rule.id}" for rule in basics if rule in kept]
    return [
        Part(HOOK, "Le but", tuple(shown[HOOK])),
        Part(PIECES, "On installe", tuple(shown[PIECES])),
        *([Part(TURN, "Un tour de jeu", tuple(shown[TURN]))] if level != REGULARS else []),
    ]


def _for_children(sheet: Sheet) -> tuple[str, ...]:
    return tuple(
        f"À annoncer avant de jouer, {quote(variant.title)} : {flattened(variant.text)}"
        for variant in sheet.variants
        if re.search("petits|enfants|jeunes", fold(variant.title))
    )


def _framing(sheet: Sheet) -> list[Rule | None]:
    return [sheet.rule_on(topic) for topic in (headings.SETUP, headings.TURN, headings.END)]


def _parts(sheet: Sheet, topics: Mapping[str, Topic], level: str) -> tuple[Part, ...]:
    opening = _before_play(sheet, topics, level)
    told = {rule for part in opening for id in part.topics for slide in topics[id] for rule in slide.rules}
    asked = [question.rule for question in sheet.questions]
    first = [*(rule.id for rule in sheet.basics if level != REGULARS), *asked]
    known = {rule.id for rule in _framing(sheet)[:2] if rule}
    rules = [f"regle:{id}" for id in dict.fromkeys([*first, *most_disputed(sheet)]) if id not in told | known]
    disputes = [f"litige:{dispute.id}" for dispute in sheet.disputes]
    beliefs = [
        f"Erreur à guetter : {quote(belief)}"
        for one in sheet.questions
        for _, belief in one.wrong[:1]
        if one.on_a_mistake
    ]

    def play(name: str, title: str, say: str, shortest: int = 0) -> Part:
        watch = FOR_CHILDREN if level == CHILDREN else WATCH
        return Part(name, title, shortest=shortest, say=say, watch=(*watch, *beliefs[:3]))

    closing = Part("fin", "Le mot de la fin", ("fiche:fin",))
    if level == CHILDREN:
        return (
            *opening,
            play("jeu", "On joue", "À vous ! Chacun son tour, et on dit tout haut ce qu'on fait."),
            Part(
                "recreation",
                "On bouge !",
                shortest=25,
                minutes=2,
                say="Debout ! On fait le tour de la table.",
            ),
            _if_time("cas", "Une règle de plus", [] if _for_children(sheet) else rules[:1]),
            play("jeu-2", "On rejoue", "On se rassoit, et on continue la partie."),
            Part("quiz", "Les mains levées"),
            closing,
        )
    cases = (
        [*disputes, *rules] if level == REGULARS else [*rules[:2], *disputes[:3], *rules[2:], *disputes[3:]]
    )
    cases.append("fiche:doutes")
    if level == REGULARS:
        opening.append(_if_time("cas", "À la salle d'arbitrer", disputes[:3]))
    pause = level == REGULARS
    return (
        *opening,
        play("jeu", "On joue", "Commencez la partie. Annoncez chaque coup à voix haute."),
        _if_time(
            "cas-2" if pause else "cas", "Les règles qu'on oublie" if pause else "Les cas particuliers", cases
        ),
        play("jeu-2", "On reprend", "Reprenez votre partie. Ceux qui ont fini en commencent une autre."),
        _if_time("cas-3" if pause else "cas-2", "Ce qui fait débat", cases, LONG),
        replace(play("jeu-3", "La revanche", "Changez de table, pour une autre partie.", LONG), afresh=True),
        *([Part("vote", "Un point à trancher")] if level == REGULARS else []),
        Part("quiz", "Le quiz"),
        closing,
    )


def _titled(rule: Rule) -> tuple[TextBlock, ...]:
    text = blocks(rule.text) if size(rule.statement) <= 2 * ON_A_CARD else plain(_shortened(rule))
    return (TextBlock(PARAGRAPH, (Run(rule.title, bold=True),)), *text)


def _shortened(rule: Rule | None) -> str:
    """Its first sentences, and where to find the others."""
    first, *rest = screenfuls(plain(rule.statement if rule else ""), ON_A_CARD)
    return f"{first.words} {CUT}" if rest else first.words


def _card(sheet: Sheet) -> Card:
    setup, turn, end = _framing(sheet)
    table = _shortened(setup) or (f"{capital(' ; '.join(sheet.contents))}." if sheet.contents else "")
    others = [
        rule
        for rule in dict.fromkeys([*sheet.basics, *sheet.rules.values()])
        if rule not in (setup, turn, end)
    ]
    reminders = [
        Vignette(rule.statement, example=rule.example, image=first_picture(rule.text), body=_titled(rule))
        for rule in others
        if rule.id in sheet.essentials or size(rule.statement) <= ON_A_CARD
    ]
    disputed = [
        Vignette(f"{d.question} {d.answer}", example=d.example, point=d.point) for d in sheet.disputes
    ]
    disputed += [Vignette(mistake.correction) for mistake in sheet.common_mistakes]
    first = 0 if sheet.common_mistakes else sum(rule.id in sheet.essentials for rule in others)
    mistakes = [*reminders[:first], *disputed, *reminders[first:]]
    return Card(
        (Vignette(table, example=cover(sheet), image=sheet.table_photo or sheet.box),) if table else (),
        tuple(map(Vignette, sheet.turn or filter(None, [_shortened(turn)]))),
        tuple(map(Vignette, dict.fromkeys(filter(None, (sheet.goal, _shortened(end)))))),
        tuple(mistakes[:3]),
    )


def _at_the_bell(sheet: Sheet) -> str:
    ending = " ".join([sheet.goal, *(rule.statement for rule in _framing(sheet)[2:] if rule)])
    has_a_score = re.search(r"\b(points?|score)\b", ending)
    how = "on compte les points comme en fin de partie" if has_a_score else "le plus proche du but gagne"
    tie = "Si aucune règle ne les départage, les premiers gagnent ensemble."
    return f"On finit le tour de table, puis {how}. {tie}"


def plain_teach(game: ClubGame) -> Teach:
    seats = (
        min(SEATS, game.on_screen.by_the_sheet.players[-1]) if game.on_screen else _seats(game.sheet.players)
    )
    topics = topics_of(game) | briefs_of(game)
    audiences = {
        level: Audience(
            _parts(game.sheet, topics, level), _for_children(game.sheet) if level == CHILDREN else (), HURRY
        )
        for level in (BEGINNERS, REGULARS, CHILDREN)
    }
    return Teach(
        seats, _card(game.sheet), plain_pitch(game.sheet), _at_the_bell(game.sheet), topics, audiences
    )


def _seats(players: str) -> int:
    """The number nearest to four that « 2 à 3 joueurs » or « 6 à 12 joueurs » allows."""
    numbers = [int(word) for word in players.replace("-", " ").split() if word.isdecimal() and int(word)]
    return max(min(numbers), min(SEATS, max(numbers))) if numbers else SEATS
