"""The files that a club edits: `club.toml`, a sheet, its copies of the notebooks."""

import re
from dataclasses import replace

import pytest

import gamelib
from gamelib import bundle
from gamelib.cli import main
from gamelib.engine import UserError
from gamelib.notebook import copies, ipynb, runner
from gamelib.panels.play.live import open_panels
from gamelib.panels.quiz.selection import askable, make_quiz
from gamelib.site import reference
from gamelib.site.pages import Content
from gamelib.storage.club import Club

from .support import games, plain, pressed, wall_text

DECISION = "[decisions.trouble.finish_pegs_move]\nchoix = true\ndate = 2027-01-31\n"


def test_a_decision_changes_labels_and_new_matches_but_not_load(home):
    (home / "club.toml").write_text(
        DECISION + '[decisions.trouble.egalite-au-depart]\nchoix = "confirme"\ndate = 2027-02-01'
    )
    taught = games().game("trouble")
    labels = {id: taught.sheet.points[id].label for id in ("egalite-au-depart", "entry_captures")}
    assert labels == {"egalite-au-depart": "décision du club", "entry_captures": "proposition"}
    match = open_panels(taught.presenter)["jouer"]
    assert 'name="finish_pegs_move" value="oui" checked' in match.view(pressed(match, "nouvelle"))
    assert not gamelib.load("trouble").options["finish_pegs_move"]
    assert not match.load("jeu: trouble; joueurs: 2").record.game.options["finish_pegs_move"]


def test_the_build_names_what_a_decision_contradicts(home):
    (home / "club.toml").write_text(DECISION)
    content = Content.gather(Club(), print)
    named = [plain(notice) for notice in content.notices if "contredit" in notice]
    expected = ["leçon « L'Arrivée »", "leçon « Réviser en 3 minutes »", "déjà dans l'Arrivée"]
    assert len(named) == len(expected) and all(what in notice for what, notice in zip(expected, named))
    assert "Le club a décidé" in content.notebooks["trouble/5-arrivee/index.ipynb"].page("", has_engine=False)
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
    assert any("la leçon « Gagner »" in plain(notice) for notice in content.notices)
    assert "Points à atteindre : 30" in wall_text(content.files["crazy-derby/seance/projecteur.html"]())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (DECISION.replace("date = 2027-01-31", ""), "il manque « date »"),
        (DECISION.replace("2027-01-31", "31/02/2027"), "une date qui existe"),
        (DECISION.replace("2027-01-31", "AAAA-MM-JJ"), "comme 31/01/2027"),
        (DECISION.replace("true", "peut-être"), "oui ou non"),
        (DECISION.replace("pegs", "peg"), "est-ce plutôt « finish_pegs_move »"),
        (DECISION.replace("trouble", "truble"), "est-ce plutôt « trouble »"),
        (DECISION.replace("finish_pegs_move", "plusieurs-six").replace("true", "false"), "lecture = 2"),
        ('site = "club.example"', "https://"),
        ("\nnom = « Club", "ligne 2 : il manque le guillemet qui ferme"),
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
            "[regles.R2] : nom inconnu « tittre » : est-ce plutôt « titre »",
        ),
        ('titre = "Gagner"', "", "[regles.R2] : il manque « titre ». Ajoutez titre ="),
        ('titre = "Gagner"', 'titre = "Gagner', "le guillemet qui ferme"),
        ("age = 6", "age = six", "un nombre entier"),
        ('titre = "Gagner"', 'titre = Gagner"', "le guillemet qui ouvre"),
        ('titre = "Gagner"', 'titre : "Gagner"', "et non deux points"),
        ('titre = "Gagner"', "titre =", "il manque la valeur"),
        ('titre = "Gagner"', 'titre = "Gagner"\nune suite', "il manque le nom et son signe"),
        ('titre = "Gagner"', 'titre = """Gagner', "jamais refermé"),
        ('titre = "Gagner"', 'titre = "Gagner"\nTitre = "Autre"', "écrit deux fois"),
        ('voir = ["R2"]', "voir = [R2 R1]", "chaque texte entre guillemets"),
        ("[regles.R2]", "[regles.R2", "entre deux crochets"),
        ('voir = ["R2"]', 'voir = ["R9"]', "« R9 », qui n'existe pas"),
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


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"Gagner"', "“Gagner”"),
        ('"Gagner"', "«\xa0Gagner\xa0»  # mon titre"),
        ('"Gagner"', "Gagner"),
        ('titre = "Gagner"', 'Titre\xa0= "Gagner"\xa0'),
        ('"bouger", "déplacer"', '"bouger" "déplacer"'),
        ('["bouger", "déplacer"]', "[\n  “bouger”\n  « déplacer » ;\n]"),
        ('voir = ["R2"]', 'voir = "R2"'),
        ('voir = ["R2"]', 'voir = ["R2"'),
        ("reponse =", "réponse ="),
        ("[regles.R1]", "[règles.R1]"),
        ("[litiges.tomber-juste]", "[ Litiges . tomber juste ]"),
        ("age = 6", "âge = 6 ans"),
        ('"2 à 4 joueurs"', "2 à 4"),
        (
            '"Le premier qui atteint ou dépasse la case 10 gagne."',
            "“““Le premier qui atteint\nou dépasse la case 10 gagne.”””",
        ),
    ],
)
def test_what_can_mean_only_one_thing_reads_like_a_clean_sheet(sheet, old, new):
    def read():
        found = games().game("jeu-de-l-oie").sheet
        return replace(found, rules=[replace(rule, text="") for rule in found.rules.values()])

    clean, text = read(), sheet.read_text("utf-8")
    assert old in text
    sheet.write_text(text.replace(old, new), "utf-8")
    assert read() == clean


def test_quotes_inside_a_text_are_kept(sheet):
    typed = (
        sheet.read_text("utf-8").replace('"Gagner"', '"La "Star" # gagne"').replace('"un dé"', "« un dé »")
    )
    sheet.write_text(typed, "utf-8")
    found = games().game("jeu-de-l-oie").sheet
    assert (found.rules["R2"].title, found.contents[0]) == ('La "Star" # gagne', "un dé")


def test_settings_as_people_type_and_save_them(home):
    typed = "nom = Les Pions\n[décisions.Trouble.entry_captures]\nchoix = non\ndate = 31/01/2027"
    (home / "club.toml.txt").write_text(typed, "cp1252")
    taught = games().game("trouble")
    assert (
        games().settings.name == "Les Pions"
        and taught.presenter.for_matches.options["entry_captures"] is False
    )
    assert f"{taught.sheet.decisions[0].date}" == "2027-01-31"


def test_a_sheet_under_notepads_name_is_read_and_one_under_another_is_named(sheet, capsys):
    sheet.rename(renamed := sheet.with_name("fr.toml.txt"))
    assert games().game("jeu-de-l-oie").sheet.path == renamed
    renamed.rename(sheet.with_name("oie.toml"))
    assert main(["session", "jeu-de-l-oie"]) == 2
    assert "n'a pas de fichier fr.toml (il contient : oie.toml)" in plain(capsys.readouterr().err)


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
    assert not any(re.search("<i>[#*]", page) for page in pages)
    assert sum("&lt;i&gt;#x{0}" in page for page in pages) >= 7


def test_a_proposal_is_never_marked(sheet):
    assert askable(games().game("jeu-de-l-oie")) == ["R1", "R2"]
    sheet.write_text(sheet.read_text("utf-8").replace('"écrit"\n', '"proposition"\n'), "utf-8")
    assert make_quiz(games().game("jeu-de-l-oie"), 1, ["R1", "R2"], 5) == []


def test_new_never_overwrites(sheet):
    sheet.write_text(edited := sheet.read_text("utf-8").replace("R1", "O1"), "utf-8")
    assert main(["new", "Jeu de l'oie"]) == 2
    assert main(["new", "Jeu de l'oie", "--engine"]) == 0
    assert sheet.read_text("utf-8") == edited
    assert "O1" in repr(runner.run(sheet.with_name("1-premiere-partie.ipynb"))[-1].outputs[0]["value"])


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
        (source := home / "source.ipynb").write_text(ipynb.compose([ipynb.Cell(text, False)]))
        monkeypatch.setattr(bundle, "notebooks", lambda _: {"a.ipynb": source, "b.ipynb": source})
        return copies.update(Club())

    assert release("old") == []
    (home / "carnets/a.ipynb").write_text(ipynb.compose([ipynb.Cell("mine", False)]))
    assert release("new") == ["a.ipynb"]
    assert [runner.run(home / f"carnets/{name}.ipynb")[0].source for name in "ab"] == ["mine", "new"]


def test_a_clubs_notebook_keeps_its_address_over_a_page_of_ours(home):
    (folder := home / "carnets/trouble").mkdir(parents=True)
    for name in ("expliquer", "epreuve"):
        (folder / f"{name}.ipynb").write_text(ipynb.compose([ipynb.Cell("# À nous", False)]))
    content = Content.gather(Club(), print)
    for name in ("expliquer", "epreuve"):
        assert content.notebooks[f"trouble/{name}/index.ipynb"].title == "À nous"
        assert f"trouble/{name}/index.md" not in content.pages
        assert f"crazy-derby/{name}/index.md" in content.pages
