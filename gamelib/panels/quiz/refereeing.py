"""A referee's questions: a dispute's verdict, the rule that settles it, and where an answer comes from."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from random import Random
from typing import TypeVar

from gamelib.engine.french import slug, typeset
from gamelib.sheet import asking
from gamelib.sheet.model import DECIDED, PROPOSED, WRITTEN, Sheet, WrittenQuestion
from gamelib.sheet.prose import sentences

from ..presenter import ClubGame
from .question import Question
from .selection import is_sound, make_quiz

T = TypeVar("T")
SOURCES = {
    WRITTEN: "Sur la fiche du jeu",
    DECIDED: "Dans les décisions du club",
    PROPOSED: "Nulle part encore",
}
_MIX_UPS = {
    WRITTEN: "La fiche en parle.",
    DECIDED: "C’est une décision du club.",
    PROPOSED: "Personne n’a encore tranché.",
}
WHERE = "Où l'arbitre trouve-t-il la réponse ?"
CLAIM = "Un joueur affirme : « {} » A-t-il raison ?"
LEANS_ON_ANOTHER = r"^(Ils?|Elles?|Sinon|Ensuite|Puis|Mais|Le reste|Le second)\b|\b[Cc](e|et|ette|es|ela)\b"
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
    true = [one for one in _true_claims(sheet) if all(one.why != other.why for other in false)]
    rng = Random(sheet.name)
    true = rng.sample(true, min(len(true), len(false) + 1))
    # Two by two, so that neither verdict is a good guess and their order cannot be foreseen.
    claims = [one for pair in zip_longest(false, true) for one in rng.sample(pair, 2) if one]
    return {slug(one.text): one for one in (*_disputed(sheet), *claims)}


def _verdict(rule: str, text: str, yes: bool, why: str, belief: str = "") -> WrittenQuestion:
    right, wrong = ("Oui", "Non") if yes else ("Non", "Oui")
    return WrittenQuestion(rule, typeset(text), right, ((wrong, belief or wrong),), why=why, own=True)


def _disputed(sheet: Sheet) -> Iterator[WrittenQuestion]:
    for dispute in sheet.disputes:
        verdict = re.match(r"(Oui|Non)\b\W*(.*)", dispute.answer)
        if verdict and sheet.label_of(dispute) != PROPOSED and not sheet.overruling(dispute):
            text = f"Un joueur demande : « {dispute.question} » Que répond l'arbitre ?"
            case = _verdict(dispute.rule, text, verdict[1] == "Oui", dispute.answer)
            yield replace(case, example=dispute.example)


def _false_claims(game: ClubGame) -> Iterator[WrittenQuestion]:
    sheet = game.sheet
    for one in {one.text: one for one in (*sheet.questions, *asking.blanks(sheet))}.values():
        if one.on_the_photo or one.example.position or not is_sound(game, one):
            continue
        claim = asking.false_claim(one)
        if not re.search(LEANS_ON_ANOTHER, claim):
            yield _verdict(one.rule, CLAIM.format(claim), False, one.why or one.right, claim)


def _true_claims(sheet: Sheet) -> Iterator[WrittenQuestion]:
    for rule in sheet.rules.values():
        if rule.label == WRITTEN and not sheet.house_rules(rule.id):
            claims = [one for one in sentences(rule.text) if len(one.split()) in CLAIM_WORDS]
            for claim in [one for one in claims if not re.search(LEANS_ON_ANOTHER, one)][-2:]:
                yield _verdict(rule.id, CLAIM.format(claim), True, claim, "La règle dit autre chose.")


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
    """One of each source in turn. What is only deduced could be argued either way, and is left out."""
    found: dict[str, list[WrittenQuestion]] = {label: [] for label in (DECIDED, PROPOSED, WRITTEN)}

    def add(label: str, rule: str, doubt: str, why: str) -> None:
        wrong = tuple((words, _MIX_UPS[other]) for other, words in SOURCES.items() if other != label)
        text = typeset(f"« {doubt} » {WHERE}")
        found[label].append(WrittenQuestion(rule, text, SOURCES[label], wrong, why=typeset(why)))

    for made in sheet.decisions:
        doubt = next((one.question for one in sheet.disputes if one.point == made.id), made.question)
        add(DECIDED, made.rule, doubt, f"Le club l'a décidé le {made.date:%d/%m/%Y} : {made.text}")
    for dispute in sheet.disputes:
        point = sheet.points.get(dispute.point)
        label = sheet.label_of(dispute)
        # A ruling of the club's own may be about the same thing, under another name.
        if (point and point.decision) or any(made.rule == dispute.rule for made in sheet.rulings):
            continue
        if label == PROPOSED and sheet.rules[dispute.rule].label == WRITTEN:
            add(label, dispute.rule, dispute.question, point.sheet_says if point else dispute.answer)
        elif label == WRITTEN:
            add(label, dispute.rule, dispute.question, dispute.answer)
    for rule in sheet.rules.values() if not found[WRITTEN] else ():
        if rule.label == WRITTEN and not sheet.house_rules(rule.id):
            add(WRITTEN, rule.id, rule.title, "La fiche en fait une règle.")
    rare = _mingled(found[DECIDED], found[PROPOSED])
    # With one source only, there would be nothing to tell apart.
    return {slug(one.text): one for one in _mingled(rare, found[WRITTEN][: len(rare)])}


def hard_ones(
    game: ClubGame, start: int, stress: Sequence[str], shown: Collection[str]
) -> list[WrittenQuestion]:
    """The cases that no decision has changed: one per stressed rule, then those not yet `shown`."""
    sound = {id: case for id, case in cases(game).items() if is_sound(game, case)}
    waiting = in_turn([case for id, case in sound.items() if id not in shown], start)
    waiting += [case for id, case in sound.items() if id in shown]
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
