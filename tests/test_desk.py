"""The trainer's desk, operated by its labels, without a browser."""

import re
import shutil
from datetime import date

import pytest

from gamelib.cli import main
from gamelib.club.register import answers, numbering, results
from gamelib.notebook import Desk, forms

from .support import FIXTURES, Operator, enrol, key, pdf_pages, pdf_text, plain, totals, wall_text
from .test_roster import ROWS, xlsx


@pytest.fixture
def trainer(club, monkeypatch):
    monkeypatch.setattr(forms, "DOUBLE_CLICK", 0)  # This trainer is quicker than any hand.
    enrol(club, "Zoé Martn", "Tom Roy")
    answers.enter(club, "crazy-derby", 1, "Zoé Martn", "-" * 8)
    return Operator(Desk()).turn_to("Membres")


def roster(club):
    return [person.name for person in results.load(club).roster]


def test_a_list_is_shown_and_corrected_before_it_applies(club, trainer):
    trainer.desk.roster.load(
        xlsx(Mardi=ROWS, Jeudi=[["Martin", "Zoé"], ["Dimanche"], ["Lee", "Kim"]], Lundi=ROWS)
    )
    assert "Plusieurs feuilles" in trainer.reads
    trainer.choose("Feuille", "Jeudi")
    assert "rien ne dit laquelle est le prénom" in trainer.reads
    trainer.choose("Prénom, ou nom entier", "B")
    trainer.choose("Nom de famille", "A")
    trainer.choose("Lire aussi la ligne", "Dimanche")
    trainer.choose("Laisser de côté la ligne", "Kim Lee")
    assert "À ajouter : Dimanche" in trainer.reads and "Pas sur cette liste : Tom Roy" in trainer.reads
    trainer.press("Enregistrer cette liste")
    assert "Dites d'abord qui est « Zoé Martin »" in trainer.reads and roster(club) == [
        "Zoé Martn",
        "Tom Roy",
    ]
    trainer.choose("Qui est", "Zoé Martn")
    trainer.find("Retirer ceux").value = True
    save = trainer.find("Enregistrer cette liste")
    save.click()
    save.click()
    assert "le club a 2 membres" in trainer.reads and roster(club) == ["Zoé Martin", "Dimanche"]
    assert trainer.turn_to("Copies").find("Zoé Martin").value == "-" * 8


def test_a_member_is_added_renamed_merged_removed_brought_back_and_erased(club, trainer):
    trainer.find("Prénom et nom").value = "Zoé M."
    trainer.press("Ajouter ce membre")
    trainer.choose("Membre", "Zoé M.")
    trainer.find("Nom corrigé").value = "Zoé Martin"
    trainer.press("Renommer")
    trainer.choose("Membre", "Zoé Martn")
    trainer.choose("C'est la même personne que", "Zoé Martin")
    trainer.press("Fusionner")
    trainer.choose("Membre", "Tom Roy")
    trainer.press("Retirer de la liste")
    assert totals(club, 1, "crazy-derby") == {"Zoé Martin": "0/8"}
    trainer.desk.members.going_back.selected_index = 0
    trainer.choose("Version", "avant « membre retiré »")
    trainer.press("Revenir à cette version")
    trainer.choose("Membre", "Zoé Martin")
    trainer.press("Effacer ses données")
    assert "avec 1 copie ?" in trainer.reads and roster(club) == ["Tom Roy", "Zoé Martin"]
    trainer.press("Oui, effacer")
    assert totals(club, 1, "crazy-derby") == {"Tom Roy": "non saisi"}


def test_a_double_click_counts_once_and_a_reload_comes_back_to_the_same_place(club, trainer, monkeypatch):
    monkeypatch.setattr(forms, "monotonic", lambda: 100)
    monkeypatch.setattr(forms, "DOUBLE_CLICK", 0.5)
    trainer.turn_to("Séance").choose("Jeu", "Trouble")
    prepare = trainer.find("Préparer cette séance")
    prepare.click()
    prepare.click()
    assert numbering.numbers(club, "trouble") == [1, 2]
    trainer.turn_to("Copies")
    assert "Trouble, séance n° 2, série" in Operator(Desk()).reads
    (listed,) = (label for label, _ in trainer.find("Séance").options)
    assert plain(listed) == f"n° 2 · découverte, 45 min · préparée le {date.today():%d/%m/%Y}"
    trainer.turn_to("Séance").press("Nouvelle séance")
    trainer.find("Ou tapez la série").value = numbering.reopen(club, "trouble", 1).quiz.series
    trainer.press("Retrouver cette séance")
    trainer.turn_to("Copies")
    assert "Trouble, séance n° 1, série" in Operator(Desk()).reads
    assert main(["session", "crazy-derby", "--minutes", "15"]) == 0
    assert "Crazy Derby, séance n° 2 : découverte, 15 minutes" in Operator(Desk()).reads


def test_a_plan_is_shaped_before_it_gets_a_number(club, trainer):
    trainer.turn_to("Séance").press("Nouvelle séance")
    trainer.choose("Public", "Enfants")
    assert "dès 8 ans" in trainer.reads and "préférez Trouble" in trainer.reads
    trainer.choose("Public", "Découverte")
    trainer.find("Minutes").value = 200
    trainer.press("Préparer cette séance")
    assert "de 15 à 120 minutes" in trainer.reads and numbering.numbers(club, "crazy-derby") == [1]
    trainer.find("Minutes").value = 33
    trainer.find("L'histoire et le but").value = False
    trainer.find("La manche suivante").value = True
    quiz = next(row for row in trainer.desk.session.form.rows if row.part.name == "quiz")
    quiz.children[2].click()
    trainer.press("Préparer cette séance")
    held = numbering.reopen(club, "crazy-derby", 2)
    assert [block.kind for block in held.plan] == ["materiel", "tour", "jeu", "cas", "quiz", "jeu", "fin"]
    assert (held.length, held.stress) == (33, ("D16",))
    trainer.find("Personnes").value = 9
    everything = trainer.desk.session.everything
    assert "pour 9 personnes et 3 tables" in pdf_text(everything.make())
    trainer.find("Personnes").value = 30
    assert everything.description == f"Télécharger {len(pdf_pages(everything.make()))} pages à imprimer"


def test_the_report_and_its_files_follow_a_correction(club, trainer):
    assert main(["report", "crazy-derby", "1"]) == 0
    trainer = Operator(Desk()).turn_to("Bilan")
    download = trainer.find("Télécharger pour un tableur")
    assert "La Star" in trainer.reads and not re.search(r"\bD\d+ ", trainer.reads.partition("bilan de")[2])
    assert download.make().decode().splitlines()[1].endswith(";0")
    box = trainer.turn_to("Copies").find("Zoé Martn")
    trainer.turn_to("Bilan")  # As in a browser, the tab's click comes before what was typed.
    box.value = key(numbering.reopen(club, "crazy-derby", 1))
    assert "8/8" in trainer.reads
    assert not (club.folder / "prive/bilan-crazy-derby-1.csv").exists()
    assert download.make().decode().splitlines()[1].endswith(";8") and "8/8" in trainer.turn_to("Bilan").reads


def test_the_follow_up_opens_on_its_papers_and_can_be_deleted(club, trainer):
    follow = trainer.turn_to("Bilan").find("Préparer la séance de reprise")
    follow.click()
    follow.click()
    assert "La séance n° 2 reprend" in trainer.reads and "Le temps manque pour" in trainer.reads
    assert "reprise de la n° 1" in plain(trainer.find("Séance").label)
    wall = wall_text(trainer.fetch("Télécharger le diaporama"))
    assert "Séance de reprise" in wall and "Ce qu'on a revu" in wall and "sait jouer" not in wall
    trainer.press("Supprimer cette séance")
    trainer.press("Non, la garder")
    assert numbering.kept(club, "crazy-derby") == [1, 2]
    trainer.press("Supprimer cette séance")
    trainer.press("Oui, supprimer")
    assert "n° 2 est supprimée" in trainer.reads and numbering.kept(club, "crazy-derby") == [1]
    assert "Crazy Derby, séance n° 1" in trainer.reads
    trainer.press("Annuler la suppression")
    assert "Crazy Derby, séance n° 2" in trainer.reads and "reprise de la n° 1" in trainer.reads
    assert main(["delete", "crazy-derby", "2", "--yes"]) == 0
    Operator(Desk()).turn_to("Séance").press("Rétablir la séance n° 2")
    assert numbering.kept(club, "crazy-derby") == [1, 2]


def test_children_are_counted_by_hand(club, trainer):
    trainer.turn_to("Séance").choose("Jeu", "Trouble")
    trainer.press("Enfants, 30 min")
    choices = len(numbering.reopen(club, "trouble", 2).questions[0].choices)
    box = trainer.turn_to("Copies").find("Question 1")
    box.value = "beaucoup"
    assert "nombres de 0 à 200" in trainer.reads
    box.value = "2 " * choices
    assert f"cela fait {2 * choices} mains, pour 2 personnes" in trainer.reads
    assert not results.load(club).sitting("trouble-2").hands
    trainer.press("C'est bien cela")
    assert f"Mains levées 2/{2 * choices}" in trainer.turn_to("Bilan").reads.replace("· ", "")


def test_a_refused_paper_stays_in_its_box(trainer):
    trainer.turn_to("Copies").find("Tom Roy").value = "AB"
    trainer.turn_to("Membres").find("Prénom et nom").value = "Awa"
    trainer.press("Ajouter ce membre")
    assert (
        trainer.turn_to("Copies").find("Tom Roy").value == "AB" and "n'est pas enregistrée" in trainer.reads
    )


def test_the_desk_opens_on_damaged_results_and_mends_them(club, trainer):
    results.path(club).write_text("{")
    trainer = Operator(Desk())
    for page in ("Séance", "Copies", "Bilan", "Membres"):
        assert "est abîmé" in trainer.turn_to(page).reads
    trainer.desk.members.going_back.selected_index = 0
    trainer.choose("Version", "1 copie")
    trainer.press("Revenir à cette version")
    assert "est abîmé" not in trainer.reads and trainer.turn_to("Copies").find("Zoé Martn").value == "-" * 8


def test_the_desk_reports_on_a_game_that_is_gone(club):
    shutil.copytree(FIXTURES / "v1/club", club.folder, dirs_exist_ok=True)
    assert main(["answers", "oie", "1", "Zoé Martin", "-"]) == 0
    for name in ("jeux", "seances"):
        shutil.rmtree(club.folder / name)
    trainer = Operator(Desk())
    trainer.choose("Jeu", "oie")
    assert "Jeu inconnu" in trainer.reads and "Zoé Martin 0/1 0/1" in trainer.turn_to("Bilan").reads


def test_opening_a_session_leaves_its_papers_alone(club, trainer):
    trainer.turn_to("Séance").press("Nouvelle séance")
    trainer.press("Préparer cette séance")
    (paper := club.folder / "seances/crazy-derby-2/quiz.pdf").write_bytes(b"open in a reader")
    assert "séance n° 2 : découverte, 45 minutes" in Operator(Desk()).reads
    assert paper.read_bytes() == b"open in a reader"
