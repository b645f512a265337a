"""What one paper costs in a young club and in an old one. Run: python -m tests.bench.one_paper"""

import io
import os
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from gamelib.cli import main
from gamelib.club.members import edits
from gamelib.club.register import answers, results
from gamelib.club.sessions import compose, session
from gamelib.club.sessions.plan import Wishes
from gamelib.storage.club import Club

MEMBERS, PRESENT, ROUNDS = 600, 30, 41


def club_of(folder, sessions):
    """Each session has its folder, its papers and its two report files, and a hundred versions are kept."""
    club, rng = Club(folder), Random(1)
    held = compose.compose(club.games.game("trouble"), 2, Wishes())
    with results.changing(club, "") as saved:
        saved.members = [edits.new_person(f"Membre {n}") for n in range(MEMBERS)]
        for number in range(2, sessions + 2):
            quiz = session.save(club, replace(held, number=number)).quiz
            sitting = saved.sitting(quiz.key)
            sitting.quiz = quiz
            for person in rng.sample(saved.members, PRESENT):
                sitting.papers[person.id] = "".join(rng.choice("AB") for _ in quiz.questions)
    for n in range(100):
        answers.enter(club, "trouble", 2, "Membre 0", "absent" if n % 2 else "")
    for number in range(2, sessions + 2):
        for kind in ("csv", "pdf"):
            (club.store.private / f"bilan-trouble-{number}.{kind}").write_text("-")
    return club, sessions + 1


def at_the_desk(club, number, who):
    answers.enter(club, "trouble", number, who, "absent")


def by_the_command(club, number, who):
    os.environ["GAMELIB_CLUB"] = str(club.folder)
    with redirect_stdout(io.StringIO()):
        assert main(["answers", "trouble", str(number), who, "absent"]) == 0


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        clubs = {sessions: club_of(Path(scratch, str(sessions)), sessions) for sessions in (3, 300)}
        names = (f"Membre {n}" for n in range(1, MEMBERS))
        for enter in (at_the_desk, by_the_command):
            times = {sessions: [] for sessions in clubs}
            for _ in range(ROUNDS):
                who = next(names)
                for sessions, (club, number) in clubs.items():
                    start = perf_counter()
                    enter(club, number, who)
                    times[sessions].append(perf_counter() - start)
            few, many = (1000 * median(each) for each in times.values())
            print(f"{enter.__name__}: {few:.1f} ms at 3 sessions, {many:.1f} at 300, ratio {many / few:.2f}")
