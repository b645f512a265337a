"""A member is a person, not a spelling."""

import io
import sys

import pytest

from gamelib.cli import main
from gamelib.club.members import edits, enrolment
from gamelib.club.members.enrolment import NEW
from gamelib.club.register import answers, history, numbering, results
from gamelib.club.sessions.plan import Wishes
from gamelib.engine import UserError

from .support import enrol, key, plain, totals


@pytest.fixture
def club(club):
    """Zoé and the first Léa have full marks, and the second Léa has none."""
    enrol(club, "Zoe Martin", "Léa Morel", "Léa Morel")
    right = key(numbering.reopen(club, "trouble", 1))
    for name, paper in {"Zoe Martin": right, "Léa Morel": right, "Léa Morel (2)": "-" * 8}.items():
        answers.enter(club, "trouble", 1, name, paper)
    return club


MARKS = {"Zoe Martin": "8/8", "Léa Morel": "8/8", "Léa Morel (2)": "0/8"}
LEAS = ("Léa Morel", "Léa Morel")


def roster(club):
    return [person.name for person in results.load(club).roster]


def test_a_latecomer_joins_and_nobody_leaves(club):
    said = enrol(club, "Tom Roy")
    assert "À ajouter : Tom Roy" in said and "Pas sur cette liste (3)" in said
    assert totals(club, 1) == MARKS | {"Tom Roy": "non saisi"} and roster(club) == [*MARKS, "Tom Roy"]


def test_those_who_leave_keep_their_papers_and_find_them_on_coming_back(club):
    enrol(club, "Tom Roy", replace=True)
    assert roster(club) == ["Tom Roy"] and MARKS.items() <= totals(club, 1).items()
    assert "De retour, avec les copies déjà notées : Zoe Martin" in enrol(club, "Zoe Martin")
    assert "1 copie" in edits.add(club, "léa morel (2)")
    assert set(roster(club)) == {"Tom Roy", "Zoe Martin", "Léa Morel (2)"}


@pytest.mark.parametrize("name", ["Zoé Martin", "Zoé MARTIN", "Zoe-Martin"])
def test_a_corrected_accent_is_taken(club, name):
    assert f"Zoe Martin → {name}" in enrol(club, name, *LEAS)
    assert totals(club, 1)[name] == "8/8" and len(totals(club, 1)) == 3


@pytest.mark.parametrize("name", ["Zoé Martins", "Martin Zoé", "Zoé", "Zoé Martin-Roy"])
def test_a_near_name_is_asked_about(club, name):
    with pytest.raises(UserError, match="Dites d’abord qui est"):
        enrol(club, name)
    assert totals(club, 1) == MARKS
    enrol(club, name, answers=[results.load(club).person("Zoe Martin").id])
    assert totals(club, 1)[name] == "8/8" and len(totals(club, 1)) == 3


def test_an_export_in_capitals_spoils_no_name(club):
    enrol(club, "ZOE MARTIN", "Léa MOREL", "LEA MOREL")
    assert totals(club, 1) == MARKS


def test_a_child_listed_once_per_parent_stays_one_once_merged(club):
    enrol(club, "Tom Roy", "Tom Roy")
    edits.merge(club, "Tom Roy (2)", "Tom Roy")
    assert "À ajouter" not in enrol(club, "Tom Roy", "Tom Roy")
    assert "À ajouter : Tom Roy" in enrol(club, "Tom Roy", "Tom Roy", "Tom Roy")


def test_a_paper_typed_for_a_namesake_says_whose_it_is(club, capsys):
    assert main(["answers", "trouble", "1", "lea morel", "absent"]) == 0
    said = plain(capsys.readouterr().out)
    assert "pour Léa Morel." in said and "il y a aussi « Léa Morel (2) »" in said


def test_a_brother_is_not_his_sister(club):
    enrol(club, "Léo Morel", "Zoe Martin", answers=[NEW], replace=True)
    assert roster(club) == ["Léo Morel", "Zoe Martin"] and totals(club, 1)["Léo Morel"] == "non saisi"


def test_namesakes_never_trade_marks(club):
    assert "retirez vous-même qui est parti (2)" in enrol(club, "Zoe Martin", "Léa Morel", replace=True)
    assert set(roster(club)) == MARKS.keys()
    edits.remove(club, "Léa Morel")
    enrol(club, "Zoe Martin", "Léa Morel", replace=True)
    assert roster(club) == ["Zoe Martin", "Léa Morel (2)"] and totals(club, 1) == MARKS
    with pytest.raises(UserError, match="plus sur la liste"):
        answers.enter(club, "trouble", 1, "Léa Morel", "absent")
    edits.remove(club, "Léa Morel (2)")
    with pytest.raises(UserError, match="Dites d’abord qui est"):
        enrol(club, "Léa Morel")


def test_a_renamed_member_is_still_found_in_the_old_list(club):
    edits.rename(club, "zoe martin", "Zoé Roy")
    edits.rename(club, "Léa Morel (2)", "Léa Morel (CM1)")
    assert "Zoé Roy (écrit Zoe Martin)" in enrol(club, "Zoe Martin", *LEAS, replace=True)
    assert totals(club, 1) == {"Zoé Roy": "8/8", "Léa Morel": "8/8", "Léa Morel (CM1)": "0/8"}


def test_merging_joins_papers_and_lasts(club):
    edits.add(club, "Zoé M.")
    held = numbering.prepare(club, club.games.game("trouble"), None, Wishes(20, "découverte"))
    answers.enter(club, "trouble", 2, "Zoé M.", key(held))
    answers.enter(club, "trouble", 1, "Zoé M.", "absent")
    edits.merge(club, "Zoé M.", "Zoe Martin")
    enrol(club, "Zoé M.", "Zoe Martin", *LEAS)
    assert totals(club, 1) == MARKS and totals(club, 2)["Zoe Martin"] == "4/4"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--add", "zoé martin"], "déjà sur la liste"),
        (["--add", " "], "Il manque le nom"),
        (["--add", "x" * 81], "80 caractères"),
        (["--rename", "Léa Morel", "Zoé Martin"], "fusionnez"),
        (["--merge", "Léa Morel", "Léa Morel (2)"], "chacun leur copie à la séance 1 de Trouble"),
        (["--merge", "Léa Morel", "lea morel"], "deux membres différents"),
        (["--remove", "Zoe Martn"], "Vouliez-vous dire « Zoe Martin »"),
        (["--erase", "Zoe Martin"], "ajoutez --yes"),
    ],
)
def test_a_refused_change_changes_nothing(club, capsys, flags, cause):
    before = results.path(club).read_bytes()
    assert main(["members", *flags]) == 2
    assert cause in plain(capsys.readouterr().err) and results.path(club).read_bytes() == before


def test_erasing_leaves_no_trace_under_any_of_her_names(club):
    for name in ("Zoe Martin-Roy", "Zoe Durand"):
        assert main(["report", "trouble", "1"]) == 0
        edits.rename(club, roster(club)[0], name)
    (club.store.private / ".brouillon-1").write_text("Zoe")
    (own := club.store.private / "bilan-annuel-2026.csv").write_text("à moi")
    assert main(["members", "--erase", "Zoe Durand", "--yes"]) == 0
    files = [path for path in club.folder.rglob("*") if path.is_file()]
    assert not [path for path in files if b"Zoe" in path.read_bytes() or path.suffix == ".pdf"]
    assert totals(club, 1) == {"Léa Morel": "8/8", "Léa Morel (2)": "0/8"}
    assert own.exists() and not history.earlier(club)


def test_a_preview_that_is_out_of_date_is_not_applied(club):
    seen = enrolment.compare(results.load(club), ["Tom Roy"])
    edits.add(club, "Awa Diallo")
    with pytest.raises(UserError, match="ont changé"):
        enrolment.apply(club, seen, {}, remove_missing=True)


def command(club, capsys, text, *flags):
    (club.folder / "liste.csv").write_text(text, "utf-8")
    status, said = main(["roster", "liste.csv", *flags]), capsys.readouterr()
    return status, said.out.splitlines(), plain(said.err)


def test_in_a_script_the_command_prints_names_and_never_guesses(club, capsys):
    status, names, said = command(club, capsys, "Nom;Prénom\nRoy;Tom\nTotal;1")
    assert (status, names) == (0, [*MARKS, "Tom Roy"])
    assert all(part in said for part in ("colonne B « Prénom »", "Ligne 3 laissée de côté", "--replace"))
    status, _, said = command(club, capsys, "Zoé Martins")
    assert status == 2 and "Zoé Martins ressemble à Zoe Martin" in said and "--same" in said
    assert command(club, capsys, "Zoé Martins", "--same", "--replace")[:2] == (0, ["Zoé Martins"])
    assert "--columns" in command(club, capsys, "Roy;Eve\nLee;Kim")[2]
    assert command(club, capsys, "Roy;Eve\nLee;Kim", "--columns", "B", "A", "--skip", "2")[1][1:] == [
        "Eve Roy"
    ]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("oui\noui\nquoi\noui\n", ["Zoé Martins"]),
        ("n\nn\no\n", [*MARKS, "Zoé Martins"]),
        ("o\no\nnon\n", [*MARKS]),
        ("", [*MARKS]),
    ],
)
def test_at_a_terminal_the_command_asks_before_it_applies(club, capsys, monkeypatch, typed, expected):
    monkeypatch.setattr(sys, "stdin", terminal := io.StringIO(typed))
    terminal.isatty = lambda: True
    command(club, capsys, "Zoé Martins")
    assert roster(club) == expected
