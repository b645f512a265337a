"""What a sheet's own sentences suggest, for each question that the workshop asks a volunteer."""

import re

from gamelib.engine.french import capital, fold
from gamelib.sheet import asking
from gamelib.sheet.model import Sheet
from gamelib.sheet.prose import sentences
from gamelib.sheet.topics import END, TURN

from . import facts

MOST_STEPS = 5
LONGEST_ANSWER = 90  # Letters.


def story(sheet: Sheet) -> str:
    told = re.split(r"(?<=[.!?]) +", " ".join(sheet.about.replace("**", "").split("\n\n")[0].split()))
    return " ".join([one for one in told if one[:1].isupper() and not facts.find([one])][:2])


def goal(sheet: Sheet) -> str:
    rules = [*filter(None, [sheet.rule_on(END)]), *[*sheet.rules.values()][::-1]]
    found = (one for rule in rules for one in sentences(rule.text))
    return next(
        (one for one in found if re.search(r"gagn|vainqueur|emporte\.|victoire|a perdu", fold(one))), ""
    )


def steps(sheet: Sheet) -> list[str]:
    """A turn's sentences, less those that only apply at times."""
    turn = sheet.rule_on(TURN)
    found = [
        part for one in sentences(turn.text if turn else "") for part in re.split(r",? puis (?=\w+ \w)", one)
    ]
    usual = [
        one
        for one in found
        if not re.match(r"(si|s'|sur un|avec un|un \d|en cas|attention|sinon)\b", fold(one))
    ]
    # These words would give the order away.
    bare = [
        re.sub(r"(?i),? ?\b(d['’]abord|ensuite|enfin|pour finir|^puis)\b,?", "", one).strip() for one in usual
    ]
    named = [re.sub(r"(?i)^il (?!faut|y |est )", "Le joueur ", one) for one in bare]
    return [f"{capital(one.rstrip('.'))}." for one in named[:MOST_STEPS]]


def is_in_order(sheet: Sheet) -> bool:
    """Only if the sheet says so: its sentences may as well be remarks, or a choice."""
    turn = sheet.rule_on(TURN)
    said = fold(turn.statement if turn else "")
    is_told_in_order = re.search(r"\b(puis|ensuite|enfin|d'abord)\b", said) and not re.search(
        "choi[sx]|soit ", said
    )
    return bool(sheet.turn or is_told_in_order)


def mistake(sheet: Sheet) -> dict[str, str]:
    """A ban that no question has taken up yet."""
    taken = {fold(question.right) for question in sheet.questions}
    for rule, sentence, believed in asking.bans(sheet):
        if len(sentence) <= LONGEST_ANSWER and fold(sentence) not in taken:
            question = f"{rule.title.rstrip(' ?')} : qu'est-ce qui est vrai ?"
            return {"croyance": believed, "bonne": sentence, "question": question, "regle": rule.id}
    return {}
