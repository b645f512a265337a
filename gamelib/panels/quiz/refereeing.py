"""A referee's questions: a dispute's verdict, the rule that settles it, and where an answer comes from."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from random import Random
from typing import TypeVar

from gamelib.engine import Rule
from gamelib.engine.french import slug, typeset
from gamelib.sheet import asking
from gamelib.sheet.model import DECIDED, PROPOSED, WRITTEN, Sheet, WrittenQuestion
from gamelib.sheet.prose import sentences

from ..presenter import ClubGame
from .question import Question
from .selection import is_sound, make_quiz

T = TypeVar("T")
# Each answer, and what someone who wrongly gives it believes.
SOURCES = {
    WRITTEN: ("De la fiche des règles", "{} — La fiche y répond."),
    DECIDED: ("D'une décision du club", "{} — Le club l'a décidé."),
    PROPOSED: ("Personne n'a encore tranché", "{} — Rien n'y répond."),
}
WHENCE = typeset("D'où vient la réponse ?")
CLAIM = "Un joueur affirme : « {} » A-t-il raison ?"
LEANS_ON_ANOTHER = r"^(Ils?|Elles?|Sinon|Ensuite|Puis|Mais|Le reste|Le second)\b|\b[Cc](e|et|ette|es|ela)\b"
IS_A_RULING = r"(?i)\b(si|s’il|quand|lorsqu\w*|sauf|jamais|peu[tx]|pouvez|doi[st]|devez|égalité|\d+)\b"
CLAIM_WORDS = range(5, 25)


def in_turn(items: Sequence[T], start: int) -> list[T]:
    start %= max(len(items), 1)
    return [*items[start:], *items[:start]]


def _mingled(*groups: Sequence[T]) -> list[T]:
    return [*filter(None, chain(*zip_longest(*groups)))]


def cases(game: ClubGame) -> dict[str, WrittenQuestion]:
    """Those that were written for it; or else its disputes, and what a player might claim, true or not."""
    sheet = game.sheet
    if sheet.cases:
        return dict(sheet.cases)
    false = [*_false_claims(game)]
    # A true claim would give away the false one that was made from the same sentence.
    true = [one for one in _true_claims(sheet) if all(other.why not in one.text for other in false)]
    rng = Random(sheet.name)
    true = rng.sample(true, min(len(true), max(len(false), 2)))
    # Two by two, so that neither verdict is a good guess and their order cannot be foreseen.
    claims = [one for pair in zip_longest(false, true) for one in rng.sample(pair, 2) if one]
    return {slug(one.text): one for one in (*_disputed(sheet), *claims)}


def worked(ids: Collection[str]) -> list[str]:
    """Of the cases or of the sources, those that a session's slides may answer. The rest are for tests."""
    return [*ids][: 2 * len(ids) // 5]


def _verdict(rule: str, text: str, yes: bool, why: str, belief: str = "") -> WrittenQuestion:
    right, wrong = ("Oui", "Non") if yes else ("Non", "Oui")
    return WrittenQuestion(
        rule, typeset(text), right, ((wrong, belief or wrong),), why=why, own=True, is_a_verdict=True
    )


def _disputed(sheet: Sheet) -> Iterator[WrittenQuestion]:
    for dispute in sheet.disputes:
        verdict = re.match(r"(Oui|Non)\b\W*(.*)", dispute.answer)
        if verdict and sheet.label_of(dispute) != PROPOSED and not sheet.overruling(dispute):
            text = f"Un joueur demande : « {dispute.question} » Que répond l'arbitre ?"
            case = _verdict(dispute.rule, text, verdict[1] == "Oui", dispute.answer)
            yield replace(case, example=dispute.example)


def _false_claims(game: ClubGame) -> Iterator[WrittenQuestion]:
    sheet = game.sheet
    found = {
        sentence: (rule.id, believed)
        for rule, sentence, believed in asking.bans(sheet)
        if _stands(sheet, rule)
    }
    for one in (*sheet.questions, *asking.blanks(sheet)):
        if not (one.on_the_photo or one.example.position) and is_sound(game, one):
            found.setdefault(one.why or one.right, (one.rule, asking.false_claim(one)))
    for truth, (rule_id, claim) in found.items():
        if not re.search(LEANS_ON_ANOTHER, claim):
            yield _verdict(rule_id, CLAIM.format(claim), False, truth, claim)


def _stands(sheet: Sheet, rule: Rule) -> bool:
    return rule.label == WRITTEN and not sheet.house_rules(rule.id)


def _true_claims(sheet: Sheet) -> Iterator[WrittenQuestion]:
    for rule in (rule for rule in sheet.rules.values() if _stands(sheet, rule)):
        for claim in sentences(rule.text):
            can_be_argued = re.search(IS_A_RULING, claim) and not re.search(LEANS_ON_ANOTHER, claim)
            if can_be_argued and len(claim.split()) in CLAIM_WORDS:
                why = "La fiche le dit en toutes lettres."
                yield _verdict(rule.id, CLAIM.format(claim), True, why, "La fiche ne dit pas cela.")


def _which_rule(sheet: Sheet, case: WrittenQuestion) -> list[WrittenQuestion]:
    """The case, then its rule. The second question leaves out the verdict: they may share a page."""
    rule = sheet.rules[case.rule]
    others = sorted({one.title for one in sheet.rules.values()} - {rule.title})
    lures = [sheet.rules[id].title for id in case.lures] or Random(case.text).sample(others, len(others))
    if not lures:
        return [case]
    situation = re.sub(r"(?<=[.»]) [^.»]*\?$", "", case.text)
    wrong = tuple((title, typeset(f"Ce cas relève de la règle « {title} ».")) for title in lures[:2])
    text = typeset(f"{situation} Quelle règle tranche ?")
    return [replace(case, leads=True), replace(case, text=text, right=rule.title, wrong=wrong, why="")]


def sources(sheet: Sheet) -> dict[str, WrittenQuestion]:
    """One of each source in turn. A deduction or an open point could be argued either way: it is left out."""
    found: dict[str, list[WrittenQuestion]] = {label: [] for label in (DECIDED, PROPOSED, WRITTEN)}

    def add(label: str, rule: str, doubt: str, why: str) -> None:
        wrong = tuple(
            (typeset(words), typeset(belief.format(doubt)))
            for other, (words, belief) in SOURCES.items()
            if other != label
        )
        text = typeset(f"« {doubt} » {WHENCE}")
        found[label].append(WrittenQuestion(rule, text, typeset(SOURCES[label][0]), wrong, why=typeset(why)))

    for made in sheet.decisions:
        doubt = next((one.question for one in sheet.disputes if one.point == made.id), made.question)
        add(DECIDED, made.rule, doubt, f"Le club l'a décidé le {made.date:%d/%m/%Y} : {made.text}")
    for dispute in sheet.disputes:
        label = sheet.label_of(dispute)
        # A ruling of the club's own may be about the same thing, under another name.
        if dispute.point or any(made.rule == dispute.rule for made in sheet.rulings):
            continue
        if label in (PROPOSED, WRITTEN) and sheet.rules[dispute.rule].label == WRITTEN:
            add(
                label,
                dispute.rule,
                dispute.question,
                f"Selon la fiche : {dispute.answer}" if label == WRITTEN else dispute.answer,
            )
    for rule in sheet.rules.values() if not found[WRITTEN] else ():
        if _stands(sheet, rule):
            add(WRITTEN, rule.id, rule.title, "La fiche en fait une règle.")
    rare = _mingled(found[DECIDED], found[PROPOSED])
    # With one source only, there would be nothing to tell apart.
    return {slug(one.text): one for one in _mingled(rare, found[WRITTEN][: len(rare)])}


def hard_ones(
    game: ClubGame, start: int, stress: Sequence[str], shown: Collection[str]
) -> list[WrittenQuestion]:
    """The cases that no decision has changed: one per stressed rule first, and none that was `shown`."""
    waiting = in_turn(
        [case for id, case in cases(game).items() if id not in shown and is_sound(game, case)], start
    )
    first = [next((case for case in waiting if case.rule == rule), None) for rule in stress]
    return [*filter(None, first), *(case for case in waiting if case not in first)]


def referee_test(
    game: ClubGame, number: int, count: int, stress: Sequence[str] = (), shown: Collection[str] = ()
) -> list[Question]:
    """Verdicts with their rules, then a few sources. `shown` are the ids of what the session has answered."""
    unseen = [one for id, one in sources(game.sheet).items() if id not in shown]
    pairs = count // 2 if not unseen else max(3 * count // 8, 1)
    asked = [
        question
        for case in hard_ones(game, number * pairs, stress, shown)[:pairs]
        for question in _which_rule(game.sheet, case)
    ]
    where = in_turn(unseen, number * (count - len(asked)))[: max(count - len(asked), 0)]
    Random(number).shuffle(where)
    return make_quiz(game, number, (), len(asked + where), first=asked + where)
