"""A session's papers, as they are printed."""

import io
from dataclasses import replace

import pytest
from pypdf import PdfReader

from gamelib.club.paper import handouts
from gamelib.club.paper.pack import Pack
from gamelib.club.sessions import compose
from gamelib.club.sessions.plan import Wishes
from gamelib.club.sessions.running_order import RunningOrder
from gamelib.club.sessions.teach.model import LEVELS
from gamelib.engine.words import Example

from .support import games, key, pdf_pages, pdf_text, plain, printed, wall_text

pytestmark = pytest.mark.usefixtures("home")
T, D = "trouble", "crazy-derby"
OURS = pytest.mark.parametrize("game", [T, D])


@OURS
@pytest.mark.parametrize("level", LEVELS)
def test_the_papers_match_the_wall_and_the_notes_fit_four_pages(club, game, level):
    taught = games().game(game)
    made = Pack(
        club, taught, held := compose.compose(taught, 2, Wishes(45, level, tuple(taught.sheet.rules)[-3:]))
    )
    files = made.make_all()
    del files["partie.txt"]
    wall = wall_text(files.pop("projecteur.html")).replace(" ", "")
    assert len(pdf_pages(files["deroule.pdf"])) <= 4
    assert key(held) in pdf_text(files["corrige.pdf"]) and "réponse A" not in pdf_text(files["quiz.pdf"])
    assert all(f"série {held.quiz.series}" in pdf_text(files[name]) for name in ("quiz.pdf", "corrige.pdf"))
    assert pdf_text(files["quiz.pdf"]).count("Question ") == len(held.questions)
    assert all(plain(question.text).replace(" ", "") in wall for question in held.questions)
    for content in files.values():
        page = PdfReader(io.BytesIO(content)).pages[0]
        assert sorted(round(side) for side in page.mediabox[2:]) == [595, 842]
        assert all(
            "Nunito" in font.get_object()["/BaseFont"] for font in page["/Resources"]["/Font"].values()
        )


@OURS
def test_the_card_is_half_a_sheet_of_pictures_and_points_to_the_disputes(home, game, monkeypatch):
    (home / "club.toml").write_text('site = "https://club.example/r"')
    encoded, make = [], handouts.segno.make
    monkeypatch.setattr(
        handouts.segno, "make", lambda link, **options: encoded.append(link) or make(link, **options)
    )
    (sheet,) = pdf_pages(printed(game, "a-emporter.pdf"))
    assert encoded == [f"https://club.example/r/{game}/litiges/"]
    assert [sheet.count(heading) for heading in ("Installer", "Un tour", "Attention")] == [2, 2, 2]
    (for_children,) = pdf_pages(printed(game, "a-emporter.pdf", level="enfants"))
    assert sum(word.isalpha() for word in for_children.split()) / 2 <= 30


def test_one_file_holds_the_rooms_papers():
    def sheets(**wishes):
        pages = pdf_pages(printed(T, "tout-imprimer.pdf", members=9, **wishes))
        marks = (
            "Prénom et nom",
            "Trouble 2 à 4 joueurs",
            "Mettez en place",
            "A A B B C C",
            "Copie sans faute",
        )
        return [sum(mark in page for page in pages) for mark in marks]

    # Nine members at three tables: two sheets of slips, a card for each table, and no voting cards.
    assert sheets(minutes=20) == [2, 3, 0, 0, 1]
    assert sheets(minutes=45, level="confirmé")[2] == 3
    assert sheets(minutes=20, level="enfants")[::3] == [0, 0]


@pytest.mark.parametrize(
    ("rule", "shown"),
    [("D15", "Pile de Zoé : un chien et la Star du chien."), ("D17", "94 pour Zoé ; 96 pour Sam")],
)
def test_a_position_card_shows_the_piles_that_it_asks_about(club, rule, shown):
    taught = games().game(D)
    held = compose.compose(taught, 2, Wishes())
    plan = tuple(replace(b, topics=(f"regle:{rule}",)) if b.kind == "cas" else b for b in held.plan)
    (card,) = handouts.Handouts(club.settings, RunningOrder(taught, replace(held, plan=plan))).data[
        "positions"
    ]
    assert shown in plain(card["setup"]) and "Zoé pose un coq" in card["setup"]
    assert ">Pile<" in card["picture"]


def test_the_quiz_pictures_the_question_and_the_key_the_answer(club):
    taught = games().game(T)
    held, example = compose.compose(taught, 2, Wishes(20)), Example("rouge: 5; jaune: M; dé: 3", "5")
    held = replace(held, questions=(replace(held.questions[0], example=example),))
    (question,) = handouts.Handouts(club.settings, RunningOrder(taught, held)).data["questions"]
    assert "Rouge est en 5" in question["before"] and "Rouge est en 8" in question["after"]
