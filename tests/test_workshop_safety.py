"""No edit is lost or misplaced: two windows, reloads, deletions, and files that do not load."""

import pytest

from gamelib.club.workshop import exercises
from gamelib.notebook import Desk, copies, welcome
from gamelib.storage import store
from gamelib.storage.club import Club

from .support import Operator, games, plain
from .test_drafting import docx
from .test_rich import photo

pytestmark = pytest.mark.usefixtures("oie")
RULES = "".join(
    f'\n[regles.R{n}]\ntitre = "Règle {n}"\ntexte = "Texte {n}."\nstatut = "écrit"\n' for n in "1234"
)


def question(text, right):
    return f'\n[[questions]]\nregle = "R1"\nquestion = "{text}"\nbonne = "{right}"\nfausses = ["Non"]\n'


SHEET = 'titre = "Oie"\n' + RULES + "".join(question(f"Question {n} ?", n) for n in ("un", "deux", "trois"))


@pytest.fixture
def oie(home):
    (file := home / "jeux/oie/fr.toml").parent.mkdir(parents=True)
    file.write_text(SHEET, "utf-8")
    return file


@pytest.fixture
def tab(open_workshop):
    def opened(entry):
        volunteer = open_workshop().turn_to("Fiche")
        volunteer.choose("Modifier", entry)
        return volunteer

    return opened


def delete(volunteer):
    volunteer.press("Supprimer")
    volunteer.press("Oui")


def answers():
    return [question.right for question in games().game("oie").sheet.questions]


def rules():
    return {id: rule.statement for id, rule in games().game("oie").sheet.rules.items()}


def test_an_answer_lands_in_its_own_question_when_another_tab_deletes_an_earlier_one(tab):
    second = tab("Question deux").fill(Bonne="DEUX")
    delete(tab("Question un"))
    second.press("Enregistrer")
    assert "C'est enregistré" in second.reads and answers() == ["DEUX", "trois"]


def test_a_draft_stays_with_its_question(tab):
    volunteer = tab("Question deux").fill(Bonne="DEUX")
    volunteer.choose("Modifier", "Question un")
    delete(volunteer)
    assert [tab(f"Question {n}").find("Bonne").value for n in ("deux", "trois")] == ["DEUX", "trois"]


def test_questions_with_the_same_words_are_told_apart(oie, tab):
    oie.write_text(
        'titre = "Oie"\n' + RULES + question("Et là ?", "un") + question("Et là ?", "deux"), "utf-8"
    )
    first = tab("Et là").fill(Bonne="UN")
    delete(tab("Et là"))
    first.press("Enregistrer")
    assert "Pas enregistré" in first.reads and answers() == ["deux"]
    first.press("Enregistrer")
    assert answers() == ["UN", "deux"]


def test_two_tabs_that_change_different_parts_of_a_question_both_count(tab):
    one, other = tab("Question deux"), tab("Question deux")
    one.fill(Question="Et maintenant ?").press("Enregistrer")
    other.fill(Bonne="DEUX").press("Enregistrer")
    changed = games().game("oie").sheet.questions[1]
    assert (plain(changed.text), answers()) == ("Et maintenant ?", ["un", "DEUX", "trois"])
    assert "Rétablir" not in str([getattr(widget, "description", "") for widget in other.widgets()])


@pytest.mark.parametrize("reloads", [False, True])
def test_the_second_of_two_edits_is_told_and_loses_nothing(tab, reloads):
    first, second = tab("R2"), tab("R2")
    first.fill(Texte="Le premier.")
    second.fill(Texte="Le second.")
    first.press("Enregistrer")
    if reloads:
        second = tab("R2")
    else:
        second.press("Enregistrer")
        assert "Pas enregistré" in second.reads and "C'est enregistré" not in second.reads
    assert rules()["R2"] == "Le premier." and second.find("Texte").value == "Le second."
    assert "« Texte » est devenu : Le premier." in second.reads
    second.fill(Texte="Les deux.").press("Remplacer par ma version")
    assert rules()["R2"] == "Les deux."


def test_two_tabs_unsaved_drafts_of_one_form_both_outlast_them(tab):
    first, second = tab("R2"), tab("R2")
    first.fill(Texte="Le premier.")
    second.fill(Texte="Le second.")
    tab("R2").press("Enregistrer")
    assert rules()["R2"] == "Le second." and tab("R2").find("Texte").value == "Le premier."


@pytest.mark.parametrize("reloads", [False, True])
def test_an_edit_to_a_rule_that_was_deleted_meanwhile_brings_it_back(tab, reloads):
    deleting, editing = tab("R2"), tab("R2").fill(Texte="Neuf.")
    delete(deleting)
    if reloads:
        editing = tab("Supprimé · Règle 2")
    else:
        editing.press("Enregistrer")
    assert "R2" not in rules() and editing.find("Texte").value == "Neuf."
    editing.press("Enregistrer")
    assert [*rules().items()] == [("R1", "Texte 1."), ("R2", "Neuf."), ("R3", "Texte 3."), ("R4", "Texte 4.")]


def test_what_another_tab_has_just_changed_is_not_deleted_unseen(tab):
    deleting = tab("R2")
    tab("R2").fill(Texte="Neuf.").press("Enregistrer")
    delete(deleting)
    assert "Rien n'a été retiré" in deleting.reads and deleting.find("Texte").value == "Neuf."


def test_the_clubs_name_and_its_rulings_are_guarded_too(open_workshop):
    one, other = (open_workshop().turn_to("Club") for _ in range(2))
    one.fill(Nom="Les Pions").press("Enregistrer")
    other.fill(Nom="Les Dés").press("Enregistrer")
    assert games().settings.name == "Les Pions" and "Pas enregistré" in other.reads
    tabs = {text: volunteer.turn_to("Décisions") for text, volunteer in (("Oui.", one), ("Non.", other))}
    for text, volunteer in tabs.items():
        volunteer.fill(La_question="On relance ?", Ce_que=text).choose("Règle concernée", "R1")
        volunteer.press("Enregistrer")
    assert [made.text for made in games().game("oie").sheet.rulings] == ["Oui.", "Non."]


@pytest.mark.parametrize("gone", [("R1", "R2", "R4"), ("R3", "R2", "R1")])
def test_rules_come_back_in_their_places_in_any_order_and_however_late(tab, monkeypatch, gone):
    monkeypatch.setattr(store, "KEPT_VERSIONS", 2)
    for n in ("un", "deux", "trois"):
        tab(f"Question {n}").fill(Bonne=n.upper()).choose("Règle concernée", "R3" if "R4" in gone else "R4")
        tab(f"Question {n}").press("Enregistrer")
    for entry in (*gone, "Question deux"):
        delete(tab(entry))
    for age in "4567":
        tab("Présentation").fill(Âge=age).press("Enregistrer")
    for title in (*(f"Règle {id[1]}" for id in gone), "Question deux ?"):
        tab("Présentation").press(f"Rétablir « {title} »")
    assert [*rules()] == ["R1", "R2", "R3", "R4"] and answers() == ["UN", "DEUX", "TROIS"]


def test_saving_nothing_offers_nothing_to_undo(tab):
    volunteer = tab("R2").fill(Texte="Neuf.")
    volunteer.press("Enregistrer")
    for text in ("Neuf.", "Neuf.  "):
        volunteer.fill(Texte=text).press("Enregistrer")
        assert "Rien n'a changé" in volunteer.reads
        with pytest.raises(StopIteration):
            volunteer.find("Annuler le dernier")
    volunteer.press("Monter")
    volunteer.press("Annuler le dernier")
    assert [*rules().items()][:2] == [("R1", "Texte 1."), ("R2", "Neuf.")]


def test_a_word_files_picture_outlasts_a_reload(home, open_workshop):
    open_workshop().fill(Nom_du_jeu="Pêche").find("Ou choisir").received(
        docx(photo((40, 30), "png")), "fiche.docx"
    )
    volunteer = open_workshop().fill(Collez="Et on rejoue.")
    volunteer.find("Ou choisir").received(b"Une autre fiche.", "autre.txt")
    assert "Videz d'abord" in volunteer.reads
    volunteer.fill(Collez="")
    open_workshop().press("Créer ce jeu")
    (picture,) = home.glob("jeux/peche/images/*")
    assert picture.name in (home / "jeux/peche/fr.toml").read_text("utf-8")
    assert not [*home.glob("prive/atelier/*")] and open_workshop().desk.workspace.drafts == {}


def test_deleted_exercises_come_back_in_their_places(club, open_workshop, monkeypatch):
    monkeypatch.setattr(store, "KEPT_VERSIONS", 1)
    volunteer = open_workshop().turn_to("Position")
    volunteer.choose("Jeu", "Trouble")
    volunteer.touch("case 12")
    volunteer.press("2. Jouer")
    volunteer.touch("d3", "12")
    volunteer.press("3. Écrire")
    volunteer.choose("En faire", "exercice")
    for prompt in ("Un.", "Deux.", "Trois."):
        volunteer.fill(La_consigne=prompt).press("Enregistrer")
        volunteer.press("3. Écrire")
    lesson = exercises.path(club, "trouble").read_bytes()
    volunteer.press("Les exercices du club")
    for _ in range(3):
        volunteer.press("Supprimer")
        volunteer.press("Oui, supprimer")
    volunteer = open_workshop()
    assert "Supprimé : Un." in volunteer.reads and not exercises.path(club, "trouble").exists()
    for _ in range(3):
        volunteer.press("Rétablir")
    assert exercises.path(club, "trouble").read_bytes() == lesson and copies.update(club) == []


BROKEN = {
    "jeux/oie/fr.toml": [SHEET.replace("R4", "R1000"), "titre = [", "a = " + "[" * 5000, "\0\1\2"],
    "jeux/trouble/fr.toml": ["[regles.T4]\ntitr = 1"],
    "club.toml": ['nom = "Les', "[decisions.echecs.a]"],
}


@pytest.mark.parametrize(
    ("name", "text"),
    [(n, text) for n, texts in BROKEN.items() for text in texts],
    ids=lambda text: ascii(text[:20]),
)
def test_a_broken_file_stops_nothing_and_is_mended_in_the_workshop(club, open_workshop, name, text):
    (file := club.folder / name).parent.mkdir(exist_ok=True)
    file.write_text(text, "utf-8")
    copies.update(club)
    assert plain(welcome.listing(club)).count("Un fichier du club est à corriger") == 1
    assert "Jeu" in str([getattr(widget, "description", "") for widget in Operator(Desk()).widgets()])
    volunteer = open_workshop().turn_to("Fiche")
    volunteer.choose("Jeu", "trouble" if "trouble" in name else "oie")
    assert name in volunteer.reads
    volunteer.fill(Le_texte_du_fichier=SHEET if "oie" in name else "version = 1").press("Enregistrer")
    assert volunteer.find("Titre").value and "à corriger" not in plain(welcome.listing(Club()))
    assert club.store.versions(file)[0].read_text("utf-8") == text


def test_a_spoilt_file_goes_back_to_what_the_workshop_last_saved(oie, tab, open_workshop):
    tab("R2").fill(Texte="Neuf.").press("Enregistrer")
    oie.write_text("titre = [", "utf-8")
    open_workshop().fill(Le_texte_du_fichier="age = 3").press("Enregistrer")
    volunteer = open_workshop()
    volunteer.press("Reprendre la dernière version lisible")
    assert oie.read_text("utf-8") == "age = 3"
    volunteer.press("Enregistrer")
    assert rules()["R2"] == "Neuf."


def test_beside_a_broken_game_the_others_are_edited_and_it_can_be_taken_out(home, open_workshop):
    for name in ("cassé/fr.toml", "Club/fr.toml", "oie/1-abime.ipynb"):
        (file := home / "jeux" / name).parent.mkdir(exist_ok=True)
        file.write_text("?")
    volunteer = open_workshop().turn_to("Fiche")
    copies.update(volunteer.desk.workspace.club)
    assert "déjà pris par une page du site" in plain(welcome.listing(volunteer.desk.workspace.club))
    volunteer.choose("Jeu", "Oie")
    volunteer.choose("Modifier", "R2")
    delete(volunteer)
    volunteer.choose("Jeu", "casse")
    volunteer.press("Retirer ce jeu")
    volunteer.press("Oui")
    assert [*games().folders()] == ["crazy-derby", "trouble", "oie"] and "R2" not in rules()
