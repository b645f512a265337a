"""Making a session from a trainer's wishes, and the ready-made ones that the site offers.

A ready-made session has no number until a club takes it, so it can never collide with a club's own. Its
printed « série » identifies it.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from gamelib.engine import UserError
from gamelib.engine.french import fold, of, quote, suggest
from gamelib.panels.presenter import ClubGame
from gamelib.panels.quiz import refereeing
from gamelib.panels.quiz.question import Question
from gamelib.panels.quiz.selection import is_sound, make_quiz
from gamelib.sheet import asking
from gamelib.sheet.model import Sheet, WrittenQuestion
from gamelib.storage.club import Club

from . import session
from .plan import LENGTHS, Block, Wishes, make_plan
from .session import FIRST, Session, Wording
from .teach import teach_of
from .teach.model import BEGINNERS, CHILDREN, HOSTS, LEVELS, QUIZ, REFEREES, REGULARS, VOTE, Teach
from .teach.plain import most_disputed

READY_MADE = {CHILDREN: 30, BEGINNERS: 45, REGULARS: 60, HOSTS: 45, REFEREES: 60}  # Their minutes.


def _meant(typed: str, known: Collection[str], what: str) -> str:
    for name in known:
        if fold(name) == fold(typed):
            return name
    raise UserError(f"{what} {quote(typed)} n'existe pas : {suggest(typed, known)}")


def checked(taught: ClubGame, teach: Teach, wishes: Wishes) -> Wishes:
    """Spelt as the game spells them."""
    if wishes.minutes not in LENGTHS:
        raise UserError(f"Une séance dure de {LENGTHS[0]} à {LENGTHS[-1]} minutes.")
    level = _meant(wishes.level, LEVELS, "Le niveau")
    names = [part.name for part in teach.audiences[level].parts]
    points = [vote.removeprefix("vote:") for vote in teach.votes]

    def each(typed: Sequence[str], known: Collection[str], what: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(_meant(word, known, what) for word in typed))

    if wishes.vote and VOTE not in names:
        raise UserError(f"La séance « {level} » n'a pas de vote : il se fait au niveau « {REGULARS} ».")
    return Wishes(
        wishes.minutes,
        level,
        each(wishes.stress, taught.sheet.rules, "La règle"),
        each(wishes.without, names, "Le bloc"),
        each(wishes.order, names, "Le bloc"),
        wishes.vote and _meant(wishes.vote, points, "Le point ouvert"),
    )


def _shown(teach: Teach, plan: Sequence[Block]) -> list[str]:
    return [
        rule for block in plan for id in block.topics for slide in teach.topics[id] for rule in slide.rules
    ]


def _telling(sheet: Sheet, seasoned: bool, seen: Sequence[str]) -> list[WrittenQuestion]:
    """With no engine, beginners are first asked the turn and the table, and regulars the usual mistakes."""
    asked = [one for one in sheet.questions if one.rule in seen]
    mistakes = [one for one in asked if one.on_a_mistake]
    if seasoned:
        return mistakes
    return [*asking.in_order(sheet), *[one for one in asked if one.on_the_photo][:2], *mistakes[:2]]


def _quiz(
    taught: ClubGame, number: int, wishes: Wishes, shown: Sequence[str], asked: Collection[str]
) -> list[Question]:
    """On what was shown, unless they play already. Children get pictures, if the game has any."""
    sheet = taught.sheet
    seasoned = wishes.level not in (BEGINNERS, CHILDREN)
    usual = most_disputed(sheet) if seasoned else [*dict.fromkeys([*sheet.essentials, *sheet.rules])]
    seen = [rule for rule in usual if rule in shown or seasoned]
    if wishes.level == CHILDREN:  # Their quiz is short and their questions few: each starts further on.
        seen = refereeing.in_turn(seen, number * wishes.questions)
    own = [one for one in sheet.questions if one.own or one.example.position]
    if not taught.on_screen:
        own = _telling(sheet, seasoned, seen)
    waiting = [one for one in own if one.text not in asked and is_sound(taught, one)]
    stress = wishes.stress
    if wishes.level == REGULARS and (sheet.cases or not taught.on_screen):
        told = {one.right for one in waiting}
        hard = refereeing.hard_ones(taught, number * wishes.questions, stress, ())
        waiting += [case for case in hard if case.why not in told]
    for children in (True, False) if wishes.level == CHILDREN else (False,):
        for rules in (seen, usual):
            # A stressed rule comes round twice.
            wanted = [*stress, *stress, *(rule for rule in rules if rule not in stress)]
            questions = make_quiz(
                taught, number, wanted, wishes.questions, children, [] if children else waiting
            )
            if questions:
                return questions
    return []


def _questions(
    taught: ClubGame, teach: Teach, number: int, wishes: Wishes, plan: Sequence[Block], asked: Collection[str]
) -> list[Question]:
    questions = []
    if wishes.level == REFEREES:
        answered = [topic.partition(":")[2] for block in plan for topic in block.topics]
        questions = refereeing.referee_test(taught, number, wishes.questions, wishes.stress, answered)
    questions = questions or _quiz(taught, number, wishes, _shown(teach, plan), asked)
    # No hard case is about some rules: one that is stressed is asked all the same.
    unasked = [rule for rule in wishes.stress if all(question.rule != rule for question in questions)]
    if unasked and wishes.level in (REGULARS, REFEREES):
        questions = [*make_quiz(taught, number, unasked, len(unasked)), *questions][: wishes.questions]
    return questions


def compose(taught: ClubGame, number: int, wishes: Wishes, asked: Collection[str] = ()) -> Session:
    """The club's own questions come first, unless their text is among those already `asked`."""
    teach = teach_of(taught)
    wishes = checked(taught, teach, wishes)
    plan = make_plan(teach, wishes, wishes.questions)
    questions = []
    if any(block.kind == QUIZ for block in plan):
        questions = _questions(taught, teach, number, wishes, plan, asked)
        plan = make_plan(teach, wishes, len(questions))
    if not plan:
        raise UserError("Il ne reste rien dans cette séance : gardez au moins un bloc.")
    needed = sum(block.minutes for block in plan)
    if needed > wishes.minutes:
        raise UserError(
            f"Cela demande {needed} minutes, sans jouer. Allongez la séance, ou insistez sur moins de règles."
        )
    cited = {*_shown(teach, plan), *(question.rule for question in questions)}
    rules = {
        id: Wording(rule.title, rule.statement) for id, rule in taught.sheet.rules.items() if id in cited
    }
    return Session(
        taught.sheet.name, number, plan=plan, questions=tuple(questions), rules=rules, **vars(wishes)
    )


def first(club: Club, taught: ClubGame) -> Session:
    """Stores nothing: a sheet that is still being written must be free to change its session."""
    sheet = taught.sheet
    asked = []
    # Its quiz may be in print: it keeps to the written questions.
    if sheet.questions and not taught.on_screen:
        taught = replace(taught, sheet=replace(sheet, in_any_order=True))
        asked = [question.text for question in sheet.questions]
    return session.read(club, sheet.name, FIRST) or compose(taught, FIRST, Wishes(), asked)


def _shipped(taught: ClubGame, level: str = "") -> list[Session]:
    """A game ships its ready-made sessions, so that printed quizzes stay right. The latest is last."""
    paths = sorted(taught.sheet.file("seances").glob(f"{fold(level)}*.json"), key=lambda path: path.stem)
    return [session.load(path, taught.sheet.name) for path in paths]


def ready_made(taught: ClubGame, level: str) -> Session:
    """It has no number until a club takes it. A referee's follows the club's decisions."""
    level = _meant(level, LEVELS, "Le niveau")
    for held in [] if level == REFEREES and taught.sheet.decisions else _shipped(taught, level)[-1:]:
        if any(entry.startswith("litiges") for entry in taught.sheet.own):
            return replace(held, plan=make_plan(teach_of(taught), held.wishes, len(held.questions)))
        return held
    seed = FIRST if level in (BEGINNERS, CHILDREN) else 0  # Other questions than the beginners'.
    return replace(compose(taught, seed, Wishes(READY_MADE[level], level)), number=0)


def in_print(club: Club, taught: ClubGame, series: str) -> Session:
    """The one that was printed from the site with this « série », today or by an earlier release."""
    series = fold(series).removeprefix("serie").strip().upper()
    for held in (*(ready_made(taught, level) for level in LEVELS), *_shipped(taught), first(club, taught)):
        if held.quiz.series == series:
            return held
    raise UserError(
        f"Aucune séance toute prête {of(taught.sheet.title)} ne porte la série {quote(series)}. "
        "Vérifiez le jeu, et les cinq signes écrits au bas de la feuille."
    )
