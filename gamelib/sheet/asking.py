"""The questions that a sheet's own words give, with no engine: a missing number, and the order of a turn."""

import re
from collections.abc import Iterator
from itertools import permutations
from random import Random

from gamelib.engine import Rule
from gamelib.engine.french import NUMBERS, fold, typeset

from .model import PROPOSED, Sheet, WrittenQuestion
from .prose import sentences
from .topics import TURN

# So many things, or a die's face. One end of a range is neither.
NUMBER = re.compile(
    rf"(?i)(?<![\w/,.+−-])(?<!\bou )(?<!\d à )(?<!\bles )(?<!\bdes )(?<!\bdu )"
    rf"(?:(?P<count>[2-9]|[1-9]\d\d?|{'|'.join(NUMBERS[1:])})(?= [^\W\d]{{2,}}[sx]\b)"
    r"|(?<=\bun )[1-6]\b(?! ou| et))"
)
# « Il est interdit d'en fermer 3 » stays true with 4.
BOUND = re.compile(r"\b(interdit|ne (peu|pou|doi)\w+|pas le droit|jamais|plus de|moins de)\b")
# How a ban reads, and what someone who missed it believes.
BANS = {
    r"\bne (peu[tx]|peuvent|pouvez) (?:pas|jamais)\b": r"\1",
    r"\bn['’](a|as|avez|ont) (?:pas|jamais) le droit": r"\1 le droit",
    r"\b(est|sont) interdit": r"\1 permis",
    r"\b(est|sont) obligatoire\b": r"\1 au choix",
}
CONDITION = (
    r"(?i)\b(si |s['’]il|quand|lorsqu|qui |tant qu|sauf|sinon)"  # Its contrary is no simple « on peut ».
)
LONGEST = 24  # Words.
STEPS = range(2, 7)
MARKS = "KLMNOP"  # Numbers would suggest an order, and A, B and C are the answers.


def blanks(sheet: Sheet) -> list[WrittenQuestion]:
    """« Chacun reçoit … cartes. » Each rule's first comes before any second."""
    by_rule = [[*_blanks(rule)] for rule in sheet.rules.values() if rule.label != PROPOSED]
    ranked = sorted(((n, one) for found in by_rule for n, one in enumerate(found)), key=lambda pair: pair[0])
    told = {fold(question.right) for question in sheet.questions}  # One would give the other away.
    return [one for _, one in ranked if fold(one.why) not in told]


def _blanks(rule: Rule) -> Iterator[WrittenQuestion]:
    for sentence in (one for one in sentences(rule.text) if not BOUND.search(fold(one))):
        found = NUMBER.search(sentence)
        if not found or len(sentence.split()) > LONGEST or len(re.findall(rf"\b{found[0]}\b", sentence)) > 1:
            continue
        right = int(found[0]) if found[0].isdecimal() else NUMBERS.index(found[0].lower()) + 1
        if found["count"]:
            step = 10 if right % 10 == 0 and right > 20 else 1
            near = [right + step * gap for gap in (-2, -1, 1, 2) if right + step * gap > 1]
        else:
            near = [face for face in range(1, 7) if face != right]
        before = sentence[: found.start()]
        after = sentence[found.end() :]
        wrong = tuple((str(n), f"{before}{n}{after}") for n in Random(sentence).sample(near, 2))
        heading = rule.title if rule.title[-1] in ".?!" else f"{rule.title}."
        yield WrittenQuestion(rule.id, f"{heading} {before}…{after}", str(right), wrong, why=sentence)


def bans(sheet: Sheet) -> Iterator[tuple[Rule, str, str]]:
    """Each with its sentence, and what someone who missed it believes."""
    for rule in sheet.rules.values():
        for sentence in (one for one in sentences(rule.text) if not re.search(CONDITION, one)):
            for ban, belief in BANS.items():
                if re.search(ban, sentence):
                    yield rule, sentence, re.sub(ban, belief, sentence, count=1)


def false_claim(question: WrittenQuestion) -> str:
    """A wrong answer, as a player would state it. A short one needs its question."""
    wrong, belief = question.wrong[-1]
    stands_alone = len(belief.split()) > 4 and (belief != wrong or "est vrai" in question.text)
    return belief if stands_alone else f"{question.text} {wrong}"


def shuffled_steps(sheet: Sheet) -> list[str]:
    """Never in their order. Nothing if the turn has none, or too few or too many steps to ask."""
    if sheet.in_any_order or len(sheet.turn) not in STEPS or len({*map(fold, sheet.turn)}) < len(sheet.turn):
        return []
    return [*Random(sheet.name).choice([*permutations(sheet.turn)][1:])]


def turn_rule(sheet: Sheet) -> str:
    return (sheet.rule_on(TURN) or sheet.basics[0]).id


def in_order(sheet: Sheet) -> list[WrittenQuestion]:
    """As a choice between three orders, so that a room can vote on it and a paper has a letter."""
    steps = shuffled_steps(sheet)
    if not steps:
        return []
    right = tuple(MARKS[steps.index(step)] for step in sheet.turn)
    others = [order for order in permutations(right) if order != right]
    right_words, *wrong = (
        ", puis ".join(order) for order in (right, *Random(0).sample(others, min(2, len(others))))
    )
    belief = typeset("Un tour se joue dans un autre ordre.")
    text = typeset("Dans quel ordre joue-t-on un tour ?")
    choices = tuple((words, belief) for words in wrong)
    marked = tuple(typeset(f"{mark} : {step}") for mark, step in zip(MARKS, steps))
    return [WrittenQuestion(turn_rule(sheet), text, right_words, choices, steps=marked)]
