"""A session's number, its results, its report and its follow-up."""

import csv
import io

import pytest

from gamelib.cli import main
from gamelib.club import (
    answers,
    compose,
    deletion,
    exports,
    history,
    numbering,
    report,
    results,
)
from gamelib.club.follow_up import follow_up
from gamelib.club.plan import Wishes
from gamelib.engine import UserError
from gamelib.templates import render

from .support import enrol, games, key, pdf_text, plain, totals

ODD = ["=1+1", "<b>", "#x *y*"]


@pytest.fixture
def taught(club):
    enrol(club, "Léa Morel", "Léa Morel", *ODD)
    return games().game("trouble")


def test_a_number_keeps_its_questions_when_the_generator_changes(club, taught, monkeypatch):
    first = numbering.prepare(club, taught, 7, Wishes(20, "découverte"))
    monkeypatch.setattr(compose, "make_quiz", lambda *_: [])
    assert (
        numbering.reopen(club, taught.sheet.name, 7)
        == numbering.prepare(club, taught, 7, Wishes(20, "decouverte"))
        == first
    )
    assert len(numbering.reopen(club, taught.sheet.name, 1).questions) == 8
    with pytest.raises(UserError, match="existe déjà"):
        numbering.prepare(club, taught, 7, Wishes(45, "découverte"))


def test_a_decision_does_not_change_the_questions_behind_typed_papers(club, taught, home):
    held = numbering.reopen(club, "crazy-derby", 1)
    answers.enter(club, held.game, held.number, "Léa Morel", key(held))
    (home / "club.toml").write_text("[decisions.crazy-derby.target]\nchoix = 30\ndate = 2027-01-31")
    taught = games().game("crazy-derby")
    assert compose.compose(taught, 1, Wishes()).questions != held.questions
    assert numbering.reopen(club, taught.sheet.name, 1) == held
    assert report.make_report(club, "crazy-derby", 1).chart()[1][-1] == "8/8"


def test_report_progress_and_follow_up(club, taught):
    held = numbering.prepare(club, taught, None, Wishes(45, "découverte"))
    answers.enter(club, held.game, held.number, "Léa Morel", key(held, miss={"T5", "T11"}).lower())
    answers.enter(club, held.game, held.number, "lea morel (2)", key(held, miss={"T11"}))
    answers.enter(club, held.game, held.number, "<b>", "Absente")
    made = report.make_report(club, held.game, held.number)
    assert list(made.missed) == ["T11", "T5"]
    assert " 0 % de réussite" in plain(made.missed["T11"]) and "50 % de réussite" in plain(made.missed["T5"])
    (asked,) = (question for question in held.questions if question.rule == "T11")
    assert asked.choices[(asked.right + 1) % len(asked.choices)].belief in made.missed["T11"]
    assert [made.status(name) for name in made.members] == [
        "présent",
        "présent",
        "non saisi",
        "absent",
        "non saisi",
    ]
    again = follow_up(club, held.game, held.number)
    assert again.number == held.number + 1 and sum(q.rule == "T11" for q in again.questions) >= 2
    answers.enter(club, again.game, again.number, "Léa Morel", key(again))
    assert "Règle T11 : de 0 % (séance 2) à 100 %." in map(
        plain, report.make_report(club, again.game, again.number).progress
    )


def test_the_spreadsheet_and_a_members_progress_count_right(club, taught):
    for number, wrong in ((2, 3), (3, 1)):
        held = numbering.prepare(club, taught, number, Wishes(20, "découverte"))
        answers.enter(club, "trouble", number, "Léa Morel", "-" * wrong + key(held)[wrong:])
    made = report.make_report(club, "trouble", 3)
    assert "Léa Morel : de 25 % (séance 2) à 75 %." in map(plain, made.progress)
    assert made.export().decode().splitlines()[1].endswith(";3")


def test_a_follow_up_asked_for_twice_is_one_session_and_opens_on_what_was_missed(club, taught):
    held = numbering.prepare(club, taught, None, Wishes(20))
    answers.enter(club, "trouble", 2, "Léa Morel", key(held, miss={held.questions[0].rule}))
    again = follow_up(club, "trouble", 2)
    assert follow_up(club, "trouble", 2) == again and numbering.numbers(club, "trouble") == [1, 2, 3]
    assert again.plan[0].kind == "cas" and again.stress == (held.questions[0].rule,)
    answers.enter(club, "trouble", 3, "Léa Morel", key(again))
    assert follow_up(club, "trouble", 2).number == 4


def test_a_show_of_hands_stands_in_for_papers(club, taught, capsys):
    held = numbering.take_ready_made(club, taught, "enfants")
    assert held.number == 2 and held.questions == compose.ready_made(taught, "enfants").questions

    def hands(question, right, wrong):
        counts = [0] * len(question.choices)
        counts[question.right], counts[question.right - 1] = right, wrong
        return "/".join(map(str, counts))

    first, second, *others = held.questions
    assert main(["hands", "trouble", "2", hands(first, 4, 0), hands(second, 1, 3), *["-"] * len(others)]) == 0
    made = report.make_report(club, "trouble", 2)
    assert [(row[0], row[-1]) for row in made.chart()[1:]] == [("Mains levées", "5/8")]
    assert made.export().decode().splitlines()[1].endswith(";5 sur 8")
    belief = plain(second.choices[second.right - 1].belief)
    assert list(made.missed) == [second.rule]
    assert f"25 % de réussite. L'idée fausse : « {belief} » (3 réponses)" in plain(made.missed[second.rule])
    assert follow_up(club, "trouble", 2).level == "enfants"


def test_written_reports_follow_a_correction_and_only_theirs(club, taught):
    for number in (2, 3):
        held = numbering.prepare(club, taught, number, Wishes(20))
        assert main(["answers", "trouble", str(number), "Léa Morel", "----"]) == 0
        assert main(["report", "trouble", str(number)]) == 0
    (earlier := club.folder / "prive/bilan-trouble-2.csv").write_text("mes notes")
    assert main(["answers", "trouble", "3", "Léa Morel", key(held)]) == 0
    heading, row, *_ = (club.folder / "prive/bilan-trouble-3.csv").read_text("utf-8-sig").splitlines()
    assert "T4 · Sortir de la Maison (sur 1)" in heading and row.endswith(";4")
    assert "4/4" in pdf_text((club.folder / "prive/bilan-trouble-3.pdf").read_bytes())
    assert earlier.read_text() == "mes notes"
    assert main(["members", "--rename", "Léa Morel", "Léa Roy"]) == 0
    assert "Léa Roy" in earlier.read_text("utf-8")


def test_a_session_is_deleted_after_a_question_and_can_come_back(club, taught, capsys):
    held = numbering.prepare(club, taught, None, Wishes(20))
    answers.enter(club, "trouble", 2, "Léa Morel", key(held))
    (mine := club.folder / "seances/trouble-2/mes-notes.txt").write_text("à garder")
    assert main(["report", "trouble", "2"]) == 0 and main(["delete", "trouble", "2"]) == 2
    assert "avec ses fichiers et 1 copie ?" in plain(capsys.readouterr().err) and mine.exists()
    assert main(["delete", "trouble", "2", "--yes"]) == 0
    assert not mine.parent.exists() and not [*club.folder.glob("prive/bilan-*")]
    assert main(["report", "trouble", "2"]) == 2 and "a été supprimée" in capsys.readouterr().err
    assert numbering.kept(club, "trouble") == [1] and numbering.numbers(club, "trouble") == [1, 2]
    history.restore(club, next(iter(history.earlier(club))))
    assert mine.exists() and main(["delete", "trouble", "2", "--yes"]) == 0
    answers.enter(club, "crazy-derby", 1, "Léa Morel", "absent")
    assert main(["delete", "trouble", "2", "--undo"]) == 0
    assert mine.read_text("utf-8") == "à garder" and numbering.kept(club, "trouble") == [1, 2]
    assert [totals(club, *at)["Léa Morel"] for at in ((2,), (1, "crazy-derby"))] == ["4/4", "absent"]


def test_the_first_session_loses_its_papers_and_stays(club, taught):
    answers.enter(club, "trouble", 1, "Léa Morel", "-" * 8)
    deletion.delete(club, "trouble", 1)
    assert numbering.kept(club, "trouble") == [1] and not report.make_report(club, "trouble", 1).is_marked


def test_a_session_with_no_quiz_takes_no_paper(club, taught, capsys):
    assert main(["session", "trouble", "--without", "Quiz"]) == 0
    assert not [*club.folder.glob("seances/trouble-2/quiz.pdf")]
    assert (
        main(["answers", "trouble", "2", "Léa Morel", "A"]) == 2 and "pas de quiz" in capsys.readouterr().err
    )
    assert main(["report", "trouble", "2"]) == 0


def test_names_stay_text_everywhere(club, taught):
    held = numbering.reopen(club, taught.sheet.name, 1)
    answers.enter(club, held.game, held.number, "=1+1", "-" * 8)
    made = report.make_report(club, held.game, held.number)
    assert made.export().startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(made.export().decode("utf-8-sig")), delimiter=";"))
    assert [row[0] for row in rows[3:]] == ["'=1+1", "<b>", "#x *y*"]
    assert (rows[3][-1], rows[4][-1]) == ("0", "")
    assert "<b>" not in render("club/report.html", report=made)
    assert all(name in pdf_text(exports.make(club, made, "pdf")) for name in ODD)


@pytest.mark.parametrize(
    ("typed", "cause"), [("AB", "8 questions"), ("CAAAAAAA", "Question 1"), ("AAAAAAAZ", "Question 8")]
)
def test_a_mistyped_paper_is_refused_and_the_last_one_kept(club, taught, typed, cause):
    held = numbering.reopen(club, taught.sheet.name, 1)
    answers.enter(club, held.game, held.number, "<b>", "a b a b - - a a")
    with pytest.raises(UserError, match=cause):
        answers.enter(club, held.game, held.number, "<b>", typed)
    saved = results.load(club)
    assert saved.papers == {"trouble-1": {saved.person("<b>").id: "ABAB--AA"}}


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("session truble", "« trouble »"),
        ("session trouble --minutes 14", "de 15 à 120 minutes"),
        ("session trouble --minutes 121", "de 15 à 120 minutes"),
        ("session trouble --level enfant", "« enfants »"),
        ("session trouble --without quizz", "« quiz »"),
        ("session trouble --vote play_on", "n'a pas de vote"),
        ("session trouble --members 0", "1 à 100 personnes"),
        ("session trouble --tables 51", "1 à 50 tables"),
        ("session trouble --ready --minutes 30", "telle quelle"),
        ("hands trouble 1 3/1", "Le quiz a 8 questions"),
        ("hands trouble 1 3/1/0 - - - - - - -", "Question 1 : Tapez 2 nombres"),
        ("hands trouble 1 - 2/-1 - - - - - -", "Question 2"),
        ("delete trouble 1 --yes", "rien à supprimer"),
        ("delete trouble 2 --yes", "n'existe pas encore"),
        ("session trouble --stress T99", "T99"),
        ("report trouble 9", "n'existe pas encore"),
        ("answers trouble 1 Personne AAAAAAAA", "Personne"),
        ("follow-up trouble 1", "rien à reprendre"),
        ("new ../x", "ne convient pas"),
        ("new Trouble", "déjà pris"),
        ("site --out .", "contient déjà autre chose"),
    ],
)
def test_a_mistake_at_the_prompt_gets_a_message(club, taught, capsys, command, cause):
    assert main(command.split()) == 2
    assert cause in plain(capsys.readouterr().err)
    assert numbering.numbers(club, "trouble") == [1]
