"""The files that a club edits: `club.toml`, a sheet, its copies of the notebooks."""

import pytest

import gamelib
from gamelib import bundle
from gamelib.cli import main
from gamelib.club.home import Club
from gamelib.engine import UserError
from gamelib.notebook import copies, runner
from gamelib.panels.live import open_panels
from gamelib.panels.quiz import askable, make_quiz
from gamelib.site import reference
from gamelib.site.pages import Content

from .support import games, plain, wall_text

DECISION = "[decisions.trouble.finish_pegs_move]\nchoix = true\ndate = 2027-01-31\n"


def test_a_decision_changes_labels_and_new_matches_but_not_load(home):
    (home / "club.toml").write_text(
        DECISION + '[decisions.trouble.egalite-au-depart]\nchoix = "confirme"\ndate = 2027-02-01'
    )
    taught = games().game("trouble")
    labels = {id: taught.sheet.points[id].label for id in ("egalite-au-depart", "entry_captures")}
    assert labels == {"egalite-au-depart": "décision du club", "entry_captures": "proposition"}
    match = open_panels(taught.presenter)["jouer"]
    assert 'name="finish_pegs_move" value="oui" checked' in match.view(match.start)
    assert not gamelib.load("trouble").options["finish_pegs_move"]
    assert not match.load("jeu: trouble; joueurs: 2").record.game.options["finish_pegs_move"]


def test_the_build_names_what_a_decision_contradicts(home):
    (home / "club.toml").write_text(DECISION)
    content = Content.gather(Club(), print)
    named = [plain(notice) for notice in content.notices if "contredit" in notice]
    expected = ["trouble/5-arrivee.ipynb", "déjà dans l'Arrivée"]
    assert len(named) == len(expected) and all(what in notice for what, notice in zip(expected, named))
    assert "Le club a choisi une autre lecture" in content.notebooks[
        "trouble/5-arrivee/index.ipynb"
    ].executed(None)
    assert "Décision du club, le 31/01/2027 : Il peut encore avancer" in plain(
        content.pages["trouble/points-ouverts/index.md"]
    )


def test_a_club_that_overturns_every_option_still_gets_its_site_and_papers(home):
    """A target of 30 makes the lessons' scores impossible: that is a contradiction too, not a crash."""
    choices = [
        f"[decisions.{name}.{option}]\nchoix = {str(not value).lower() if isinstance(value, bool) else 30}"
        for name in ("trouble", "crazy-derby")
        for option, value in gamelib.load(name).options.items()
    ]
    (home / "club.toml").write_text("".join(f"{choice}\ndate = 2027-01-31\n" for choice in choices))
    content = Content.gather(Club(), print)
    assert any("crazy-derby/6-gagner" in notice for notice in content.notices)
    assert "Points à atteindre : 30" in wall_text(content.files["crazy-derby/seance/projecteur.html"]())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (DECISION.replace("date = 2027-01-31", ""), "il manque « date »"),
        (DECISION.replace("2027-01-31", '"31/01/2027"'), "comme 2027-01-31"),
        (DECISION.replace("true", '"oui"'), "true ou false"),
        (DECISION.replace("pegs", "peg"), "vouliez-vous dire « finish_pegs_move »"),
        (DECISION.replace("trouble", "truble"), "vouliez-vous dire « trouble »"),
        (DECISION.replace("finish_pegs_move", "plusieurs-six").replace("true", "false"), "lecture = 2"),
        ('site = "club.example"', "https://"),
        ("\nnom = « Club »", "ligne 2"),
    ],
)
def test_a_mistake_in_the_settings_names_the_file_and_the_fix(home, text, cause):
    (home / "club.toml").write_text(text, "utf-8")
    with pytest.raises(UserError) as error:
        games().game("trouble")
    assert "club.toml" in str(error.value) and cause in plain(error.value)


@pytest.fixture
def sheet(home):
    assert main(["new", "Jeu de l'oie"]) == 0
    return home / "jeux/jeu_de_l_oie/fr.toml"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (
            'titre = "Gagner"',
            'tittre = "Gagner"',
            "[regles.R2] : nom inconnu « tittre » : vouliez-vous dire « titre »",
        ),
        ('titre = "Gagner"', "", "[regles.R2] : il manque « titre ». Ajoutez titre ="),
        ('titre = "Gagner"', 'titre = "Gagner', "guillemet"),
        ("age = 6", 'age = "6 ans"', "un nombre entier"),
        ('voir = ["R2"]', 'voir = ["R9"]', "« R9 », qui n'existe pas"),
        ('"Non. Il', '"Il', "[litiges.tomber-juste] : commencez la réponse par « Oui »"),
        ("[regles.R2]", "[regles.R1]", "déjà utilisé"),
        ("[regles.R2]", "[regles.deux]", "comme R1"),
        ("[[questions]]", "[questions]", "deux crochets"),
        ("Je reste en case 8.", "Je gagne la partie.", "[[questions]] n° 1"),
    ],
)
def test_a_mistake_in_a_sheet_names_the_file_the_place_and_the_fix(sheet, old, new, cause):
    sheet.write_text(sheet.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(UserError) as error:
        games().game("jeu-de-l-oie")
    assert str(sheet) in str(error.value) and cause in plain(error.value)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16"])
def test_a_sheet_saved_by_notepad_reads(sheet, encoding):
    sheet.write_bytes(sheet.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert games().game("Jeu de l oie").sheet.rules["R2"].label == "écrit"


def test_markup_in_a_sheet_stays_text(sheet):
    odd = sheet.read_text("utf-8").replace("case", "<i>#x{0}").replace("Gagner", "<i>*y")
    sheet.write_text(odd, "utf-8")
    content = Content.gather(Club(), print)
    pages = [html for name, html in content.pages.items() if name.startswith("jeu-de")]
    pages.append(content.files["jeu-de-l-oie/seance/projecteur.html"]().decode())
    assert all("<i>" not in page and "&lt;i&gt;#x{0}" in page for page in pages)


def test_a_proposal_is_never_marked(sheet):
    assert askable(games().game("jeu-de-l-oie")) == ["R2"]
    sheet.write_text(sheet.read_text("utf-8").replace('"écrit"\n', '"proposition"\n'), "utf-8")
    assert make_quiz(games().game("jeu-de-l-oie"), 1, ["R1", "R2"], 5) == []


def test_new_never_overwrites(sheet):
    sheet.write_text(edited := sheet.read_text("utf-8").replace("R1", "O1"), "utf-8")
    assert main(["new", "Jeu de l'oie"]) == 2
    assert main(["new", "Jeu de l'oie", "--engine"]) == 0
    assert sheet.read_text("utf-8") == edited
    assert "O1" in repr(list(runner.run(sheet.with_name("1-premiere-partie.ipynb")))[-1].value)


def test_a_slip_in_an_engine_names_its_line(home, capsys):
    main(["new", "Coquille", "--engine"])
    (home / "jeux/coquille/rules.py").write_text("\nGOAL = dix")
    assert main(["session", "coquille"]) == 2
    assert "rules.py, ligne 2" in capsys.readouterr().err


def test_the_build_catches_a_dispute_that_the_engine_contradicts(monkeypatch):
    taught = games().game("trouble")
    monkeypatch.setattr(taught.presenter.kit.engine, "needs_a_six", lambda *_: None)
    with pytest.raises(UserError, match=r"litiges\.sortir-avec-un"):
        reference.check(taught)


def test_an_upgrade_updates_notebooks_but_never_an_edited_one(home, monkeypatch):
    def release(text):
        (source := home / "source.ipynb").write_text(runner.compose([runner.Cell(text, False)]))
        monkeypatch.setattr(bundle, "notebooks", lambda _: {"a.ipynb": source, "b.ipynb": source})
        return copies.update(Club())

    assert release("old") == []
    (home / "carnets/a.ipynb").write_text(runner.compose([runner.Cell("mine", False)]))
    assert release("new") == ["a.ipynb"]
    assert [next(runner.run(home / f"carnets/{name}.ipynb")).source for name in "ab"] == ["mine", "new"]
