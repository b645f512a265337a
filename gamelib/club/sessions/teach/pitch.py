"""The two-minute teach of a game for which nobody wrote one, from what its interview gave."""

from gamelib.engine.french import listed, typeset
from gamelib.panels.tryout import COVER
from gamelib.rich.passages import LEAD_IN, screenfuls, size
from gamelib.rich.text import plain
from gamelib.sheet import asking
from gamelib.sheet.model import Sheet
from gamelib.sheet.prose import sentences
from gamelib.sheet.topics import END, SETUP, TURN

from .model import Pitch, Slide
from .topics import cover

MOST_WORDS = 190  # With its gestures, two minutes.
MOST_RULES = 2  # Besides the turn and the end.
MOST_LATER = 5


def _opening(text: str, words: int) -> str:
    """Its first sentences, without what cannot be said: a table, or a heading that runs into its text."""
    sayable = [sentence for sentence in sentences(text) if size(sentence) > LEAD_IN]
    return screenfuls(plain(" ".join(sayable)), words)[0].words


def _steps(sheet: Sheet) -> list[Slide]:
    """The frame first. The essential rules then get the words that are left."""
    turn = sheet.rule_on(TURN)
    end = sheet.rule_on(END)
    a_turn = " ".join(sheet.turn) or (_opening(turn.text, 60) or turn.statement if turn else "")
    before = [
        Slide(_opening(sheet.story, 30), heading="L'histoire", do="Montrez la boîte.", drawing=COVER),
        Slide(sheet.goal, heading="Le but", drawing=COVER),
        Slide(a_turn, heading="Un tour de jeu", do="Faites chaque geste.", image=sheet.turn_photo),
    ]
    after = [
        *([Slide(_opening(end.text, 30), heading="La fin", rules=(end.id,))] if end else []),
        Slide(
            "On essaie un tour ?",
            heading="Un tour d'essai",
            do="Le visiteur joue. Expliquez tout autre cas quand il arrive.",
        ),
    ]
    room = MOST_WORDS - sum(size(step.text) for step in before + after)
    for rule in [one for one in sheet.basics if one not in (turn, end, sheet.rule_on(SETUP))][:MOST_RULES]:
        words = _opening(rule.text, room)
        if size(words) <= room:
            before.append(Slide(words, heading=rule.title, rules=(rule.id,)))
            room -= size(words)
    return [step for step in before + after if step.text]


def _later(sheet: Sheet, steps: list[Slide]) -> list[Slide]:
    """The title of a rule that the steps leave out, the next sentence of one that they cut short."""
    told = {rule: step.text for step in steps for rule in step.rules}
    found = []
    for rule in (rule for rule in sheet.rules.values() if rule not in map(sheet.rule_on, (SETUP, TURN))):
        rest = [
            one for one in sentences(rule.text) if size(one) > LEAD_IN and one not in told.get(rule.id, "")
        ]
        found += rest[:1] if told.get(rule.id) else [rule.title]
    found += [variant.title for variant in sheet.variants]
    return [*map(Slide, found[:MOST_LATER]), Slide("Les conseils pour gagner")]


def _mistakes(sheet: Sheet) -> list[tuple[str, str, str]]:
    """A belief, the truth, and the rule. Those that the volunteer named come first."""
    asked = [one for one in sheet.questions if not (one.on_the_photo or sheet.awaiting(one))]
    found = {one.correction: (one.belief, one.correction, one.rule) for one in sheet.common_mistakes}
    for one in sorted([*asked, *asking.blanks(sheet)], key=lambda one: one.on_a_number):
        truth = one.why if one.on_a_number and one.why else one.right
        found.setdefault(truth, (asking.false_claim(one), truth, one.rule))
    return [*found.values()][:3]


def plain_pitch(sheet: Sheet) -> Pitch:
    setup = sheet.rule_on(SETUP)
    steps = _steps(sheet)
    details = [
        one for rule in sheet.rules.values() for one in sentences(rule.text) if LEAD_IN < size(one) < 16
    ]
    details = [one for one in details if all(one not in step.text for step in steps)]
    mistakes = _mistakes(sheet)
    flaws = [
        Slide(_quoted(belief), f"C'est faux. {truth}", rules=(rule,)) for belief, truth, rule in mistakes[:1]
    ]
    too_soon = "Un détail avant le but : on ne sait pas encore à quoi il sert."
    flaws += [Slide(_quoted(f"Avant tout, un détail. {detail}"), too_soon) for detail in details[-1:]]
    if sheet.contents:
        inventory = _quoted(f"Alors, dans la boîte : {listed(sheet.contents[:3])}…")
        flaws.append(
            Slide(inventory, "Un inventaire n'apprend rien. On montre chaque pièce quand elle sert.")
        )
    flaws += [
        Slide("« Attends, je te lis la fiche. »", "Lire endort. On dit le but, puis on montre un tour."),
        Slide("« Voilà. Tout est clair ? »", "Tout le monde répond oui. On fait jouer un tour, pour voir."),
    ]
    words = (setup and _opening(setup.text, 75)) or "On installe le jeu, comme pour commencer une partie."
    return Pitch(
        Slide(words, example=cover(sheet), image=sheet.table_photo or sheet.box),
        tuple(steps),
        tuple(_later(sheet, steps)),
        tuple(Slide(f"{_quoted(belief)} Non. {truth}", rules=(rule,)) for belief, truth, rule in mistakes),
        tuple(flaws),
    )


def _quoted(words: str) -> str:
    return typeset(f"« {words} »")
