"""The workshop, operated by its labels, without a browser."""

import tomllib

import pytest

from gamelib.cli import main
from gamelib.club.sessions import compose
from gamelib.club.workshop.controls import RichText
from gamelib.notebook import copies, runner
from gamelib.rich.pictures import Album
from gamelib.rich.text import blocks
from gamelib.storage import editing

from .support import games, pdf_text, plain, printed, wall_text
from .test_drafting import PASTED
from .test_rich import photo


def test_a_pasted_sheet_becomes_a_game_with_photos_a_rule_a_dispute_and_a_question(home, open_workshop):
    volunteer = open_workshop().fill(Collez=PASTED)
    assert "Les filets" in volunteer.reads and not (home / "jeux").exists()
    volunteer.press("Créer ce jeu")
    assert "Ce qui n'a pas été repris Un bandeau : « Accueil" in volunteer.reads
    volunteer.turn_to("Fiche").find("Choisir une image").received(photo(), "IMG 1.JPG")
    volunteer.press("Enregistrer")
    volunteer.press("+ Règle")
    volunteer.fill(Titre="La tempête", Texte="Tout le monde **rentre**.").find("Ajouter une image").received(
        photo((90, 60)), "a.jpg"
    )
    volunteer.choose("D'où vient", "proposition")
    assert "R6 · La tempête Tout le monde rentre" in volunteer.reads
    volunteer.press("Enregistrer")
    volunteer.press("+ Litige")
    volunteer.fill(Question="Qui pêche d'abord ?", Réponse="Le plus jeune.").choose("D'où vient", "déduit")
    volunteer.press("Enregistrer")
    assert "À choisir : « Règle concernée »" in volunteer.reads
    volunteer.choose("Règle concernée", "R1")
    volunteer.press("Enregistrer")
    volunteer.press("+ Question")
    volunteer.fill(Question="Combien ?", Bonne="3", Une_ou_deux="3\n4").choose("Règle concernée", "R3")
    volunteer.press("Enregistrer")
    assert "différentes entre elles" in volunteer.reads and "fr.toml" not in volunteer.reads
    volunteer.fill(Une_ou_deux="2\n4").press("Enregistrer")
    sheet = games().game("la-peche-aux-harengs").sheet
    assert (sheet.unplaced, sheet.disputes[0].id, sheet.questions[0].right) == ((), "qui-peche-d-abord", "3")
    pictures = [path.read_bytes() for path in sheet.path.parent.glob("images/*")]
    assert len(pictures) == 2 and not any(b"Exif" in picture for picture in pictures)
    assert sheet.box and "![](<images/a-" in sheet.rules["R6"].text


def test_what_is_typed_outlasts_a_reload_and_an_edit_made_elsewhere_is_kept(home, open_workshop):
    main(["new", "Oie"])
    volunteer = open_workshop().turn_to("Fiche")
    volunteer.choose("Modifier", "R2")
    volunteer.fill(Titre="La victoire")
    file = home / "jeux/oie/fr.toml"
    file.write_text(before := file.read_text("utf-8").replace("Fin de la partie", "La fin"), "utf-8")
    volunteer = open_workshop()
    assert volunteer.find("Titre").value == "La victoire" and "Pas encore enregistré" in volunteer.reads
    volunteer.press("Enregistrer")
    assert file.read_text("utf-8") == before.replace('"Gagner"', '"La victoire"')
    volunteer.press("Supprimer")
    assert "« Il faut tomber juste sur la case 10 ? »" in volunteer.reads and "La victoire" in file.read_text(
        "utf-8"
    )
    volunteer.choose("Modifier", "Litige")
    volunteer.press("Supprimer")
    volunteer.press("Oui")
    assert not games().game("oie").sheet.disputes and "# Un bloc par question" in file.read_text("utf-8")
    volunteer.press("Annuler le dernier enregistrement")
    assert games().game("oie").sheet.disputes


def test_rules_are_moved_and_a_rule_or_a_game_comes_back_long_after(home, open_workshop):
    volunteer = open_workshop().fill(Collez=PASTED)
    volunteer.press("Créer ce jeu")
    volunteer.turn_to("Fiche")

    def rules():
        return [*games().game("la-peche-aux-harengs").sheet.rules]

    volunteer.choose("Modifier", "R3")
    volunteer.press("Monter")
    volunteer.choose("Modifier", "R5")
    volunteer.press("Supprimer")
    assert "Supprimer « Fin de la partie » ?" in volunteer.reads
    volunteer.press("Oui")
    volunteer.press("+ Variante")
    volunteer.fill(Titre="À finir")
    volunteer.choose("Modifier", "R1")
    assert rules() == ["R1", "R3", "R2", "R4"]
    volunteer = open_workshop()
    volunteer.press("Rétablir « Fin de la partie »")
    assert rules() == ["R1", "R3", "R2", "R4", "R5"]
    assert "La pêche aux harengs, page « Fiche »" in volunteer.turn_to("Publier").reads
    volunteer.turn_to("Fiche").choose("Modifier", "Variante (en cours)")
    volunteer.choose("Modifier", "Présentation")
    volunteer.press("Retirer ce jeu")
    volunteer.press("Oui")
    assert [*games().folders()] == ["crazy-derby", "trouble"]
    volunteer.turn_to("Nouveau jeu").press("Rétablir « La pêche aux harengs »")
    assert len(rules()) == 5


def test_one_of_our_rules_is_reworded_in_the_clubs_file_alone_and_put_back(home, open_workshop):
    volunteer = open_workshop().turn_to("Fiche")
    volunteer.choose("Jeu", "Trouble")
    volunteer.choose("Modifier", "T4")
    volunteer.fill(Titre="Quitter l'écurie", Autres_mots="").press("Enregistrer")
    written = tomllib.loads((home / "jeux/trouble/fr.toml").read_text("utf-8"))
    assert written == {"version": 1, "regles": {"T4": {"titre": "Quitter l'écurie", "mots": []}}}
    volunteer.press("Revenir au texte d'origine")
    volunteer.press("Oui")
    assert games().game("trouble").sheet.rules["T4"].title == "Sortir de la Maison"


def test_the_club_its_decisions_and_its_rulings(home, open_workshop):
    (file := home / "club.toml").write_text(
        "# À nous.\n[decisions.trouble.play_on]\nchoix = non\ndate = 31/01/2027\n", "utf-8"
    )
    volunteer = open_workshop().turn_to("Club").fill(Nom="Les Pions", Adresse_du_site="mon club")
    volunteer.press("Enregistrer")
    assert "commencer par https://" in volunteer.reads
    volunteer.fill(Adresse_du_site="club.example").press("Enregistrer")
    volunteer.turn_to("Décisions").choose("Jeu", "Trouble")
    volunteer.choose("Point", "Continuer après")
    volunteer.choose("Le club choisit", "Le gagnant est fixé")
    volunteer.press("Enregistrer")
    volunteer.press("+ Une question du club")
    volunteer.fill(La_question="Dé cassé ?", Ce_que="On relance.", Date="30/02/2027").choose(
        "Règle concernée", "T3"
    )
    assert "une date, comme" in volunteer.reads
    volunteer.fill(Date="1/2/2027").press("Enregistrer")
    decided = [(made.id, made.reading, f"{made.date}") for made in games().game("trouble").sheet.decisions]
    assert decided == [("play_on", 1, "2027-01-31"), ("de-casse", 0, "2027-02-01")]
    assert games().settings.address == "https://club.example/" and "# À nous." in file.read_text("utf-8")


@pytest.mark.parametrize(
    ("game", "set_up", "answer", "rule", "then"),
    [
        ("Trouble", ["case 12", "outil jaune", "case 15"], ["d3", "12"], "T9", "jaune: M"),
        ("Trouble", ["case 5", "case 8", "dé 3"], ["5"], "T10", ""),
        ("Crazy Derby", ["carte chameau", "outil 2", "carte chameau"], ["chameau"], "D5", "pile 2: chameau"),
    ],
)
def test_a_position_becomes_a_dispute_a_question_and_an_exercise(
    club, open_workshop, game, set_up, answer, rule, then
):
    volunteer = open_workshop().turn_to("Position")
    volunteer.choose("Jeu", game)
    volunteer.touch(*set_up)
    volunteer.press("3. Écrire")
    assert "Jouez d'abord" in volunteer.reads
    volunteer.touch(*answer)
    volunteer = open_workshop()
    volunteer.press("3. Écrire")
    volunteer.fill(Question="Et mardi ?").press("Enregistrer")
    volunteer.choose("En faire", "quiz")
    volunteer.fill(Question="Et ici ?", Bonne="Ceci", Une_ou_deux="Cela").press("Enregistrer")
    volunteer.choose("En faire", "exercice")
    volunteer.fill(La_consigne='Joue "le" coup \\ de mardi.').press("Enregistrer")
    sheet = games().game(game).sheet
    dispute, question = sheet.disputes[-1], sheet.questions[0]
    assert (dispute.rule, dispute.example) == (rule, question.example) and then in dispute.example.then
    assert ("!" in dispute.example.moves) == (not then)
    *_, exercise = runner.run(copies.folder(club) / f"{sheet.name}/9-exercices-du-club.ipynb")
    assert 'Joue "le" coup \\ de mardi.' in plain(exercise.outputs[0]["value"].html)
    volunteer.press("Les exercices du club")
    volunteer.press("Supprimer")
    volunteer.press("Oui, supprimer")
    assert not [*club.folder.glob("[cj]*/*/9-*")]


def test_a_position_follows_the_clubs_decision_wherever_it_goes(club, open_workshop):
    volunteer = open_workshop().turn_to("Décisions")
    volunteer.choose("Jeu", "Trouble")
    volunteer.desk.pages.children[4].show("entry_captures")
    assert all(words in volunteer.reads for words in ("Ce que dit la fiche", "Aujourd'hui, sans décision"))
    volunteer.find("Le club choisit").value = "2"
    volunteer.press("Enregistrer")
    volunteer.turn_to("Position")
    volunteer.touch("case 10", "case 20", "outil jaune", "case 1", "case 16", "dé 6")
    volunteer.press("2. Jouer")
    volunteer.touch("M")
    volunteer.press("3. Écrire")
    volunteer.fill(Question="Sortir sur Jaune ?").press("Enregistrer")
    volunteer.choose("En faire", "exercice")
    volunteer.fill(La_consigne="Essaie de sortir.").press("Enregistrer")
    volunteer.press("Les exercices du club")
    volunteer.press("Modifier")
    volunteer.fill(La_consigne="Sors, pour voir.").press("Enregistrer")

    def exercise():
        *_, cell = runner.run(copies.folder(club) / "trouble/9-exercices-du-club.ipynb")
        return cell.outputs[0]["value"].panel

    assert games().game("trouble").sheet.disputes[-1].example.moves == "!M"
    assert exercise().played.attempts[-1].refused and exercise().steps[0].prompt == "Sors, pour voir."
    for level in ("enfants", "découverte", "confirmé"):
        assert "Sortir sur Jaune" in wall_text(printed("trouble", "projecteur.html", minutes=20, level=level))
        plan = compose.ready_made(games().game("trouble"), level).plan
        assert any("litige:sortir-sur-jaune" in block.topics for block in plan)
    volunteer.turn_to("Décisions").press("Retirer cette décision")
    volunteer.press("Oui")
    sheet = games().game("trouble").sheet
    assert (
        sheet.overruling(sheet.disputes[-1]) and "il n'est plus joué" in volunteer.turn_to("Position").reads
    )
    assert exercise().contradicted and "Sortir sur Jaune" not in wall_text(
        printed("trouble", "projecteur.html")
    )


def test_a_reading_holds_back_the_clubs_question_when_it_is_chosen_and_when_it_is_given_up(
    home, open_workshop
):
    volunteer = open_workshop().turn_to("Fiche")
    volunteer.choose("Jeu", "Trouble")
    volunteer.press("+ Question")
    volunteer.fill(Question="Trois 6 ?", Bonne="Je rejoue.", Une_ou_deux="Je passe.").choose("Règle", "T5")
    volunteer.press("Enregistrer")

    def is_asked():
        return "Trois 6 ?" in pdf_text(printed("trouble", "quiz.pdf", members=1))

    volunteer.turn_to("Décisions").choose("Point", "Plusieurs 6")
    for reading in ("2", "1"):
        assert is_asked()
        volunteer.find("Le club choisit").value = reading
        volunteer.press("Enregistrer")
        assert not is_asked()
        volunteer.press("Relire")
        volunteer.press("Enregistrer")
    assert is_asked()


def test_the_text_box_gives_back_what_it_shows():
    text = "Un **mot** et 2*3.\n\n- un\n   - deux\n\n3. trois\n\n"
    text += "| A | B |\n|---|---|\n| 1 |  |\n\n![Ici](<images/a b.jpg>)"
    box = RichText("Texte", text, Album([]))
    assert "**" not in box.html
    box._receive(box, {"html": f"{box.html}<div>Fin &lt;b&gt;</div>"}, [])
    assert blocks(box.value) == blocks(f"{text}\n\nFin <b>")


FILE = """# En tête.
titre = "x"  # Sur la ligne.

[regles.R1]
titre = "un"

# Avant les litiges.
[litiges.a]
question = "?"

# Avant les questions.
[[questions]]
question = "1"

# Avant la seconde.
[[questions]]
question = "2"
"""


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (
            editing.setting((), {"titre": "y", "age": 6}),
            '"x"  # Sur la ligne.\n',
            '"y"  # Sur la ligne.\nage = 6\n',
        ),
        (editing.setting(("regles", "R1"), {"texte": "t"}), '"un"\n', '"un"\ntexte = "t"\n'),
        (editing.setting(("regles", "R2"), {"titre": "d"}), '"un"\n', '"un"\n\n[regles.R2]\ntitre = "d"\n'),
        (
            editing.setting(("questions", 2), {"question": "3"}),
            '"2"\n',
            '"2"\n\n[[questions]]\nquestion = "3"\n',
        ),
        (
            editing.swapping(("questions", 1), ("questions", 0)),
            '"1"\n\n# Avant la seconde.\n[[questions]]\nquestion = "2"',
            '"2"\n\n# Avant la seconde.\n[[questions]]\nquestion = "1"',
        ),
        (editing.removing(("litiges", "a")), '[litiges.a]\nquestion = "?"\n\n', ""),
        (editing.removing(("questions", 0)), '[[questions]]\nquestion = "1"\n\n', ""),
    ],
)
def test_an_edit_changes_its_own_lines_and_no_other(edit, old, new):
    assert edit(FILE) == FILE.replace(old, new)


def test_an_entry_that_comes_back_takes_its_place_and_no_other_line_moves():
    text = '[regles.R1]\ntitre = "un"\n\n[regles.R2]\ntitre = "deux"\n\n[regles.R3]\ntitre = "trois"\n'
    last = editing.setting(("regles", "R2"), {"titre": "deux"})(editing.removing(("regles", "R2"))(text))
    assert editing.moving_up(("regles", "R2"), ("regles", "R3"))(last) == text
