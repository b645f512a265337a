"""What a club adds to our games: in `jeux/trouble`, and in its own notebooks."""

import io
import tomllib
import zipfile
from base64 import b64encode

import nbformat
import pytest

import gamelib
from gamelib.cli import main
from gamelib.club.register import numbering
from gamelib.engine import UserError
from gamelib.notebook import copies, ipynb
from gamelib.panels.play.live import open_panels
from gamelib.site import reference
from gamelib.site.engine_zip import engine_zip
from gamelib.site.pages import Content
from gamelib.site.search import search_index
from gamelib.storage.club import Club

from .support import games, pdf_text, plain, wall_text
from .test_rich import photo

ADDED = """# Nos notes, qui ne regardent que nous.
synonymes = ["piquet bidule"]
[regles.T9]
texte = "Pile dessus : **retour à l'écurie**."
image = "prise.jpg"
phrases.prise_bref = "Boum sur {autre} !"
[litiges.sauter]
reponse = "Oui, comme à saute-mouton."
[litiges.mardi]
question = "Où va le jaune de mardi ?"
reponse = "Chez lui."
regle = "T9"
position = "rouge: 12; jaune: 15; dé: 3"
coups = "12"
puis = "jaune: M; rouge: 15"
[[questions]]
regle = "T10"
question = "Le rouge de mardi peut-il jouer ?"
bonne = "Non"
fausses = ["Oui"]
position = "rouge: 5 8; jaune: 18; dé: 3"
coups = "!5"
"""
EXERCISE = """from gamelib.notebook import Course
game = Course("trouble")
game.exercise("Sors.", "rouge: M; jaune: 9; dé: 6", solution="M", then="rouge: 1", teaches="T4")"""


@pytest.fixture
def added(home):
    (folder := home / "jeux/Trouble").mkdir(parents=True)
    (folder / "prise.jpg").write_bytes(photo((90, 60)))
    (file := folder / "fr.toml").write_text(ADDED, "utf-8")
    return file


def test_a_clubs_file_adds_and_rewords_and_leaves_the_rest(added):
    ours, taught = gamelib.load("trouble").sheet, games().game("trouble")
    sheet = taught.sheet
    assert plain(sheet.rules["T9"].statement) == "Pile dessus : retour à l'écurie."
    assert (sheet.rules["T9"].example, sheet.rules["T4"]) == (ours.rules["T9"].example, ours.rules["T4"])
    assert [d.id for d in sheet.disputes] == [*(d.id for d in ours.disputes), "mardi"]
    assert (
        sheet.disputes[0].question == ours.disputes[0].question and "saute-mouton" in sheet.disputes[0].answer
    )
    assert (len(sheet.questions), sheet.synonyms) == (
        len(ours.questions) + 1,
        (*ours.synonyms, "piquet bidule"),
    )
    referee = open_panels(taught.presenter)["arbitre"]
    assert "écurie" in referee.view(referee.load("rouge: 12; jaune: 15; dé: 3"))
    assert "écurie" not in ours.rules["T9"].statement


def test_it_reaches_the_site_the_browsers_engine_the_projector_and_the_papers(club, added):
    content = Content.gather(club, print)
    assert "<strong>retour à l’écurie" in content.pages["trouble/regles/index.md"]
    assert (
        "<img" in content.pages["trouble/regles/index.md"]
        and 'id="mardi"' in content.pages["trouble/litiges/index.md"]
    )
    assert "bidule" in search_index(content, [])
    panels = (panel for notebook in content.notebooks.values() for panel in notebook.panels)
    assert any("Boum sur" in view for panel in panels for view in _played(panel))
    packed = (
        zipfile.ZipFile(io.BytesIO(engine_zip(club.games))).read("gamelib/games/trouble/fr.toml").decode()
    )
    assert "écurie" in tomllib.loads(packed)["regles"]["T9"]["texte"] and "Nos notes" not in packed
    assert main(["session", "trouble"]) == main(["session", "trouble", "--minutes", "15"]) == 0
    folder = club.folder / "seances/trouble-2"
    assert all(
        words in wall_text((folder / "projecteur.html").read_bytes())
        for words in ("jaune de mardi", "rouge de mardi")
    )
    assert "jaune de mardi" in pdf_text((folder / "positions.pdf").read_bytes())
    assert "rouge de mardi" in pdf_text((folder / "quiz.pdf").read_bytes())
    firsts = [numbering.reopen(club, "trouble", number).questions[0].text for number in (2, 3)]
    assert ["mardi" in text for text in firsts] == [True, False]


def _played(panel):
    model = panel.start
    for action in panel.direct_path():
        yield panel.view(model := panel.press(model, action, {}))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("jaune: M;", "jaune: 15;", "[litiges.mardi] : On attend"),
        ('"!5"', '"5"', "[[questions]] n° 1"),
        ("rouge: 12;", "rouge: 99;", "99"),
        ('regle = "T9"', "", "[litiges.mardi] : il manque « regle »"),
        ("[regles.T9]", "[regles.T99]", "[regles.T99] : il manque « titre »"),
    ],
)
def test_a_mistake_in_it_names_the_clubs_file(added, old, new, cause):
    added.write_text(ADDED.replace(old, new), "utf-8")
    with pytest.raises(UserError) as error:
        reference.check_positions(games().game("trouble"))
    assert str(added) in str(error.value) and cause in plain(error.value)


def notebook(path, prose, code=EXERCISE, **cell):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(ipynb.compose([ipynb.Cell(prose, False, **cell), ipynb.Cell(code, True)]), "utf-8")


def test_edited_and_added_lessons_are_published_and_the_others_are_named(club):
    copies.update(club)
    carnets = club.folder / "carnets"
    for name, edit in {
        "3-sortir": ("# ", "# Chez nous : "),
        "5-arrivee": (".exercise(", ".exercice("),
    }.items():
        lesson = nbformat.read(path := carnets / f"trouble/{name}.ipynb", 4)
        for cell in lesson.cells:
            cell.source = cell.source.replace(*edit)
        nbformat.write(lesson, path)
    pasted = {"p.jpg": {"image/jpeg": b64encode(photo((90, 60))).decode()}}
    notebook(
        carnets / "trouble/Mon exo.ipynb",
        "# Mon exo\n![a](attachment:p.jpg) ![b](perdue.png)",
        attachments=pasted,
    )
    notebook(club.folder / "jeux/trouble/8-du-club.ipynb", "# Du club")
    notebook(carnets / "trouble/regles.ipynb", "# Les nôtres")
    notebook(carnets / "comptes.ipynb", "# Les comptes du club")
    content = Content.gather(club, print)
    lessons = {
        name: one.title for name, one in content.notebooks.items() if one.is_lesson and "trouble" in name
    }
    assert (
        lessons["trouble/3-sortir/index.ipynb"].startswith("Chez nous")
        and "trouble/5-arrivee/index.ipynb" in lessons
    )
    assert {"Du club", "Mon exo"} < {*lessons.values()} and "comptes" not in str([*content.notebooks])
    prose = content.notebooks["trouble/Mon exo/index.ipynb"].cells[0].source
    assert "data:image/jpeg" in prose and pasted["p.jpg"]["image/jpeg"] not in prose
    told = plain(" ".join(content.notices))
    for words in (
        "5-arrivee.ipynb, cellule",
        "garde l'original",
        "perdue.png",
        "regles.ipynb",
        "comptes.ipynb n'est pas publié",
    ):
        assert words in told


def test_a_clubs_notebook_keeps_its_address_unless_another_page_has_it(club):
    main(["new", "belote"])
    for name in ("cours", "index", "points-ouverts", "litiges"):
        notebook(club.folder / f"jeux/belote/{name}.ipynb", f"# Notre {name}")
    content = Content.gather(Club(), print)
    for name in ("cours", "index", "points-ouverts"):
        assert f"belote/{name}/index.ipynb" in content.notebooks
        assert f"belote/{name}/index.md" not in content.pages
    assert "litiges.ipynb n'est pas publié" in plain(" ".join(content.notices))


def test_an_upgrade_publishes_its_own_lesson_over_a_copy_that_nobody_edited(club, monkeypatch):
    notebook(source := club.folder / "jeux/trouble/8-du-club.ipynb", "# Avant")
    copies.update(club)
    notebook(source, "# Après")
    assert copies.current(club)["trouble/8-du-club.ipynb"] == source
    source.unlink()
    assert "trouble/8-du-club.ipynb" not in copies.current(club)


def test_the_referee_says_what_the_club_has_reworded(club):
    (own := club.folder / "jeux/trouble").mkdir(parents=True)
    reworded = (
        '[regles.T10]\nphrases.occupe = "Pas sur le tien !"\n[regles.T9]\nphrases.prise = "À l\'écurie !"'
    )
    (own / "fr.toml").write_text(reworded, "utf-8")
    referee = open_panels(games().game("trouble").presenter)["arbitre"]
    said = plain(referee.view(referee.load("rouge: 5 8; jaune: 11; dé: 3")))
    assert "Pas sur le tien ! (écrit)" in said and "À l'écurie ! (écrit)" in said
    assert "rentre dans sa Maison" not in said
