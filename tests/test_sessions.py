"""A session's number, its results, its report and its follow-up."""

import csv
import io
from pathlib import Path

import pytest

from gamelib.cli import main
from gamelib.club.members import edits
from gamelib.club.paper import exports
from gamelib.club.register import answers, deletion, history, numbering, report, results
from gamelib.club.register.follow_up import follow_up
from gamelib.club.sessions import compose
from gamelib.club.sessions.plan import Wishes
from gamelib.engine import UserError
from gamelib.storage import store
from gamelib.templates import render

from .support import enrol, games, key, killed, pdf_text, plain, totals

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
    assert "Règle « Entrer dans l'Arrivée » : de 0 % (séance 2) à 100 %." in map(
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


@pytest.fixture
def written(club, taught):
    """Reports on sessions 2, 3 and 4. It gives those that are left."""
    for number in (2, 3, 4):
        numbering.prepare(club, taught, number, Wishes(20))
        assert main(["answers", "trouble", str(number), "Léa Morel", "----"]) == 0
        assert main(["report", "trouble", str(number)]) == 0
    return lambda: sorted(path.name[-5:] for path in club.folder.glob("prive/bilan-*"))


def test_a_correction_withdraws_the_reports_that_it_makes_untrue_and_no_other(club, written):
    (annotated := club.folder / "prive/bilan-trouble-3.csv").write_text("mes notes")
    assert main(["members", "--add", "Tom"]) == 0
    assert len(written()) == 6 and annotated.read_text() == "mes notes"
    assert main(["answers", "trouble", "3", "Léa Morel", key(numbering.reopen(club, "trouble", 3))]) == 0
    assert written() == ["2.csv", "2.pdf", "4.csv"]  # The later PDF told of her progress.
    assert club.store.versions(annotated)[0].read_text() == "mes notes"
    assert main(["report", "trouble", "3"]) == 0
    heading, row, *_ = annotated.read_text("utf-8-sig").splitlines()
    assert "T4 · Sortir de la Maison (sur 1)" in heading and row.endswith(";4")
    assert "4/4" in pdf_text(annotated.with_suffix(".pdf").read_bytes())
    assert main(["members", "--rename", "Léa Morel", "Léa Roy"]) == 0
    assert written() == []


@pytest.mark.parametrize("steps", range(5))
def test_no_report_is_out_of_date_after_a_kill(club, written, monkeypatch, steps):
    with killed(monkeypatch, steps):
        answers.enter(club, "trouble", 4, "Léa Morel", "absent")
    sheet = club.folder / "prive/bilan-trouble-4.csv"
    assert not sheet.exists() or sheet.read_bytes() == report.make_report(club, "trouble", 4).export()


def test_a_paper_opens_no_other_sessions_file(club, written, monkeypatch):
    others = {results.load(club).files[key] for key in ("trouble-2", "trouble-3")}
    opened, open_file = [], Path.open
    monkeypatch.setattr(Path, "open", lambda path, *a, **k: opened.append(path) or open_file(path, *a, **k))
    assert main(["answers", "trouble", "4", "Léa Morel", "absent"]) == 0
    assert {path.parent.name for path in opened if path.name == "seance.json"} == {"trouble-4"}
    assert not others & {path.name for path in opened}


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


@pytest.mark.parametrize("number", [1, 2])
def test_deleted_papers_come_back_after_any_number_of_changes(club, taught, monkeypatch, number):
    for module in (store, results):
        monkeypatch.setattr(module, "KEPT_VERSIONS", 2)
    numbering.prepare(club, taught, None, Wishes(20))
    for name in ("Léa Morel", "<b>", "=1+1"):
        answers.enter(club, "trouble", number, name, key(numbering.reopen(club, "trouble", number)))
    deletion.delete(club, "trouble", number)
    for paper in ("absent", "-" * 8, "", *("A" * n + "-" * (8 - n) for n in range(8))):
        answers.enter(club, "crazy-derby", 1, "Léa Morel", paper)
    edits.merge(club, "=1+1", "#x *y*")
    erased = results.load(club).person("<b>").id
    assert "avec 1 copie" in edits.erase_warning(club, erased)
    edits.erase(club, erased)
    assert not [path for path in club.folder.rglob("*.json") if path.is_file() and erased in path.read_text()]
    assert "avec 2 copies" in deletion.undo(club, "trouble", number)
    right = "8/8" if number == 1 else "4/4"
    assert totals(club, number) == {"Léa Morel": right, "Léa Morel (2)": "non saisi", "#x *y*": right}


@pytest.mark.parametrize("undoing", [False, True])
@pytest.mark.parametrize("steps", range(5))
def test_a_deletion_cut_short_is_done_or_not_done(club, taught, monkeypatch, steps, undoing):
    held = numbering.prepare(club, taught, None, Wishes(20))
    answers.enter(club, "trouble", 2, "Léa Morel", key(held))
    if undoing:
        deletion.delete(club, "trouble", 2)
    with killed(monkeypatch, steps):
        (deletion.undo if undoing else deletion.delete)(club, "trouble", 2)
    folder = club.folder / "seances/trouble-2"
    assert folder.exists() == (2 in numbering.kept(club, "trouble"))
    if not folder.exists():
        deletion.undo(club, "trouble", 2)
    assert totals(club, 2)["Léa Morel"] == "4/4" and (folder / "seance.json").exists()


def test_the_first_session_loses_its_papers_and_stays(club, taught):
    answers.enter(club, "trouble", 1, "Léa Morel", "-" * 8)
    deletion.delete(club, "trouble", 1)
    assert numbering.kept(club, "trouble") == [1] and not report.make_report(club, "trouble", 1).is_marked
    answers.enter(club, "trouble", 1, "<b>", "absent")
    with pytest.raises(UserError, match="d’autres copies"):
        deletion.undo(club, "trouble", 1)
    answers.enter(club, "trouble", 1, "<b>", "")
    assert "avec 1 copie" in deletion.undo(club, "trouble", 1) and deletion.deleted(club, "trouble") == []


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
    assert saved.keys == ["trouble-1"]
    assert saved.sitting("trouble-1").papers == {saved.person("<b>").id: "ABAB--AA"}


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


def test_a_report_keeps_ties_and_compares_only_like_with_like(club, taught):
    def sat(level, who, paper):
        held = numbering.prepare(club, taught, None, Wishes(45, level))
        answers.enter(club, "trouble", held.number, who, paper(held))
        return report.make_report(club, "trouble", held.number)

    sat("découverte", "Léa Morel", key)
    blank = sat("enfants", "Léa Morel", lambda held: "-" * len(held.questions))
    assert not blank.progress and len(blank.missed) == len(blank.quiz.asked) > 3
    assert not sat("découverte", "<b>", key).progress
    assert "100 % à la séance 2, 100 % à la séance 5" in plain(
        sat("découverte", "Léa Morel", key).progress[0]
    )


def test_a_script_is_warned_of_more_hands_than_people_and_still_served(club, taught, capsys):
    held = numbering.prepare(club, taught, 2, Wishes(15, "enfants"))
    counts = ["/".join(["40"] * len(question.choices)) for question in held.questions]
    assert main(["hands", "trouble", "2", *counts]) == 0
    assert "mains, pour 5 personnes" in capsys.readouterr().err and any(
        report.make_report(club, "trouble", 2).hands
    )
