"""Plans, papers, results and the follow-up."""

import csv
import io
from dataclasses import replace

import pytest
from pypdf import PdfReader

from gamelib.cli import main
from gamelib.club import numbering, pack, paper, report, results, session
from gamelib.engine import UserError
from gamelib.engine.sheet import Example

from .support import enrol, games, key, plain

ODD = ["=1+1", "<b>", "#x *y*"]


def pdf_text(data):
    return plain(
        " ".join(page.extract_text() for page in PdfReader(io.BytesIO(data)).pages).replace("<", "&lt;")
    )


@pytest.fixture
def taught(club):
    enrol(club, "Léa Morel", "Léa Morel", *ODD)
    return games().game("trouble")


@pytest.mark.parametrize("game", ["trouble", "crazy-derby"])
@pytest.mark.parametrize(("minutes", "level"), [(20, "découverte"), (45, "confirmé"), (90, "enfants")])
def test_a_plan_fills_its_time_and_its_papers_match(club, game, minutes, level):
    taught = games().game(game)
    stressed = list(taught.sheet.rules)[5]
    held = numbering.prepare(club, taught, None, minutes, level, [stressed.lower()])
    assert held.drawn_by(taught) == held
    assert sum(block.minutes for block in held.plan) == minutes
    assert stressed in {block.rule for block in held.plan} & {question.rule for question in held.questions}
    assert {question.rule for question in held.questions} <= {block.rule for block in held.plan}
    files = {name: content for name, (_, content) in pack.session_files(club, taught, held).items()}
    assert key(held) in pdf_text(files["corrige.pdf"]) and "réponse A" not in pdf_text(files["quiz.pdf"])
    assert all(f"série {held.quiz.series}" in pdf_text(files[name]) for name in ("quiz.pdf", "corrige.pdf"))
    assert pdf_text(files["quiz.pdf"]).count("Question ") == len(held.questions)
    assert all(
        plain(question.text) in plain(files["projecteur.html"].decode()) for question in held.questions
    )
    for name in files.keys() - {"projecteur.html"}:
        assert [round(side) for side in PdfReader(io.BytesIO(files[name])).pages[0].mediabox[2:]] == [
            595,
            842,
        ]


@pytest.mark.parametrize("game", ["trouble", "crazy-derby"])
def test_the_memo_is_one_page_and_points_to_the_disputes(club, home, game, monkeypatch):
    (home / "club.toml").write_text('site = "https://club.example/r"')
    encoded, make = [], paper.segno.make
    monkeypatch.setattr(
        paper.segno, "make", lambda link, **options: encoded.append(link) or make(link, **options)
    )
    memo = paper.memo(club.settings, taught := games().game(game))
    assert encoded == [f"https://club.example/r/{game}/litiges/"]
    assert len(PdfReader(io.BytesIO(memo)).pages) == 1
    assert all(id in pdf_text(memo) for id in taught.sheet.rules)


def test_a_number_keeps_its_questions_when_the_generator_changes(club, taught, monkeypatch):
    first = numbering.prepare(club, taught, 7, 20, "découverte")
    monkeypatch.setattr(session, "make_quiz", lambda *_: [])
    assert (
        numbering.reopen(club, taught.sheet.name, 7)
        == numbering.prepare(club, taught, 7, 20, "decouverte")
        == first
    )
    assert len(numbering.reopen(club, taught.sheet.name, 1).questions) == 8
    with pytest.raises(UserError, match="existe déjà"):
        numbering.prepare(club, taught, 7, 45, "découverte")


def test_a_decision_does_not_change_the_questions_behind_typed_papers(club, taught, home):
    held = numbering.reopen(club, "crazy-derby", 1)
    numbering.enter(club, held.game, held.number, "Léa Morel", key(held))
    (home / "club.toml").write_text("[decisions.crazy-derby.target]\nchoix = 30\ndate = 2027-01-31")
    taught = games().game("crazy-derby")
    assert session.compose(taught, 1).questions != held.questions
    assert numbering.reopen(club, taught.sheet.name, 1) == held
    assert report.make_report(club, "crazy-derby", 1).chart()[1][-1] == "8/8"


def test_report_progress_and_follow_up(club, taught):
    held = numbering.prepare(club, taught, None, 45, "découverte")
    numbering.enter(club, held.game, held.number, "Léa Morel", key(held, miss={"T5", "T11"}).lower())
    numbering.enter(club, held.game, held.number, "lea morel (2)", key(held, miss={"T11"}))
    numbering.enter(club, held.game, held.number, "<b>", "Absente")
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
    again = report.follow_up(club, held.game, held.number)
    assert again.number == held.number + 1 and sum(q.rule == "T11" for q in again.questions) >= 2
    numbering.enter(club, again.game, again.number, "Léa Morel", key(again))
    assert "Règle T11 : de 0 % (séance 2) à 100 %." in map(
        plain, report.make_report(club, again.game, again.number).progress
    )


def test_the_spreadsheet_and_a_members_progress_count_right(club, taught):
    for number, wrong in ((2, 3), (3, 1)):
        held = numbering.prepare(club, taught, number, 20, "découverte")
        numbering.enter(club, "trouble", number, "Léa Morel", "-" * wrong + key(held)[wrong:])
    made = report.make_report(club, "trouble", 3)
    assert "Léa Morel : de 25 % (séance 2) à 75 %." in map(plain, made.progress)
    assert made.export().decode().splitlines()[1].endswith(";3")


def test_a_plan_starts_at_zero_and_suits_its_level(taught):
    beginners, regulars = (session.compose(taught, 2, 20, level) for level in ("découverte", "confirmé"))
    assert [start for start, _ in beginners.timetable][:2] == [0, 2]
    assert {block.rule for block in beginners.plan} == {"", "T3", "T4", "T5", "T9", "T11"}
    plans = [session.compose(taught, 2, 45, held.level).plan for held in (beginners, regulars)]
    # Who wins is an essential, and nobody disputes it.
    assert ["T13" in {block.rule for block in plan} for plan in plans] == [True, False]


def test_the_quiz_pictures_the_question_and_the_key_the_answer(club, taught, monkeypatch):
    printed = {}
    monkeypatch.setattr(paper, "_pdf", lambda _, kind, title, **data: printed.update({kind: data}))
    held, example = session.compose(taught, 2, 20), Example("rouge: 5; jaune: M; dé: 3", "5")
    paper.papers(
        club.settings, taught, replace(held, questions=(replace(held.questions[0], example=example),))
    )
    (question,) = printed["quiz"]["questions"]
    assert "Rouge est en 5" in question["before"] and "Rouge est en 8" in question["after"]


def test_names_stay_text_everywhere(club, taught):
    held = numbering.reopen(club, taught.sheet.name, 1)
    numbering.enter(club, held.game, held.number, "=1+1", "-" * 8)
    made = report.make_report(club, held.game, held.number)
    assert made.export().startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(made.export().decode("utf-8-sig")), delimiter=";"))
    assert [row[0] for row in rows[3:]] == ["'=1+1", "<b>", "#x *y*"]
    assert (rows[3][-1], rows[4][-1]) == ("0", "")
    assert "<b>" not in pack.report_html(made)
    assert all(name in pdf_text(paper.report_pdf(club.settings, made)) for name in ODD)


@pytest.mark.parametrize(
    ("typed", "cause"), [("AB", "8 questions"), ("CAAAAAAA", "Question 1"), ("AAAAAAAZ", "Question 8")]
)
def test_a_mistyped_paper_is_refused_and_the_last_one_kept(club, taught, typed, cause):
    held = numbering.reopen(club, taught.sheet.name, 1)
    numbering.enter(club, held.game, held.number, "<b>", "a b a b - - a a")
    with pytest.raises(UserError, match=cause):
        numbering.enter(club, held.game, held.number, "<b>", typed)
    saved = results.load(club)
    assert saved.papers == {"trouble-1": {saved.person("<b>").id: "ABAB--AA"}}


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("session truble", "« trouble »"),
        ("session trouble --minutes 30", "20, 45 ou 90"),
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
