"""The session that takes up the rules which another one missed."""

from contextlib import suppress
from dataclasses import replace

from gamelib.engine import UserError
from gamelib.engine.french import listed, of
from gamelib.storage.club import Club

from ..sessions import compose, session
from ..sessions.plan import Wishes
from ..sessions.session import Session
from ..sessions.teach import teach_of
from ..sessions.teach.model import BEGINNERS, CASES, CHILDREN, HOOK, PIECES, REFEREES, TURN
from . import numbering, results
from .report import make_report


def follow_up(club: Club, game: str, number: int) -> Session:
    """Asked for twice, it is the same session, until that one has been given."""
    made = make_report(club, game, number)
    taught = club.games.game(game)
    if not made.missed:
        raise UserError("Aucune règle n'a été manquée dans les copies saisies : il n'y a rien à reprendre.")
    # Ties can make for more rules than there is time for.
    stress = tuple(made.missed)[: max(3, made.quiz.minutes // 9)]
    gone = [rule for rule in stress if rule not in taught.sheet.rules]
    if gone:
        raise UserError(
            f"La fiche {of(taught.sheet.title)} n'a plus {listed(gone)}. "
            "Préparez une séance, en choisissant vous-même les règles sur lesquelles insister."
        )
    level = made.quiz.level
    # They have met the game: the session opens on what they missed.
    parts = teach_of(taught).audiences[level].parts
    pause = (
        tuple(part.name for part in parts if part.kind == CASES)[:1] if level in (BEGINNERS, CHILDREN) else ()
    )
    without = tuple(part.name for part in parts if pause and part.kind in (HOOK, PIECES, TURN))
    if level == REFEREES:  # They have seen these cases.
        without = tuple(part.name for part in parts if part.kind == CASES)[1:]
    wishes = Wishes(made.quiz.minutes, level, stress, without, pause)
    with club.store.locked():
        saved = results.load(club)
        for later in numbering.kept(club, game):
            with suppress(UserError):  # A damaged session is reported to whoever opens it.
                held = session.read(club, game, later)
                if (
                    held
                    and (held.follows, held.wishes) == (number, wishes)
                    and not saved.sitting(held.quiz.key).has_answers
                ):
                    return held
        return numbering.number_next(
            club,
            game,
            lambda free: replace(
                compose.compose(taught, free, wishes, numbering.asked(club, game)), follows=number
            ),
        )
