"""The trainer's desk, operated by its labels, without a browser."""

import shutil

import ipywidgets
import pytest

from gamelib.cli import main
from gamelib.club import numbering, results
from gamelib.notebook import Desk, widget

from .support import FIXTURES, enrol, plain, totals
from .test_roster import ROWS, xlsx


class Trainer:
    def __init__(self):
        self.desk = Desk()

    def widgets(self, parent=None):
        for child in getattr(parent or self.desk, "children", ()):
            yield child
            yield from self.widgets(child)

    def find(self, label):
        return next(w for w in self.widgets() if plain(getattr(w, "description", "")).startswith(label))

    def press(self, label):
        self.find(label).click()

    def choose(self, label, option):
        menu = self.find(label)
        menu.value = next(value for shown, value in menu.options if option in plain(shown))

    @property
    def reads(self):
        return plain(" ".join(w.value for w in self.widgets() if isinstance(w, ipywidgets.HTML)))


@pytest.fixture
def trainer(club, monkeypatch):
    monkeypatch.setattr(widget, "DOUBLE_CLICK", 0)  # This trainer is quicker than any hand.
    enrol(club, "Zoé Martn", "Tom Roy")
    numbering.enter(club, "crazy-derby", 1, "Zoé Martn", "-" * 8)
    return Trainer()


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
    assert trainer.find("Zoé Martin").value == "-" * 8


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


def test_a_double_click_counts_once_and_a_reload_comes_back_to_the_same_session(club, trainer, monkeypatch):
    monkeypatch.setattr(widget, "monotonic", lambda: 100)
    monkeypatch.setattr(widget, "DOUBLE_CLICK", 0.5)
    trainer.choose("Jeu", "Trouble")
    for _ in range(2):
        trainer.press("Préparer une nouvelle séance")
    assert numbering.numbers(club, "trouble") == [1, 2]
    assert "Trouble, séance n° 2, série" in Trainer().reads


def test_a_refused_paper_stays_in_its_box(trainer):
    trainer.find("Tom Roy").value = "AB"
    trainer.find("Prénom et nom").value = "Awa"
    trainer.press("Ajouter ce membre")
    assert trainer.find("Tom Roy").value == "AB" and "n'est pas enregistrée" in trainer.reads


def test_the_desk_opens_on_damaged_results_and_mends_them(club, trainer):
    results.path(club).write_text("{")
    trainer = Trainer()
    for label in ("Préparer une nouvelle", "Faire le bilan", "Préparer la séance de reprise"):
        trainer.press(label)
    assert "est abîmé" in trainer.reads
    trainer.desk.members.going_back.selected_index = 0
    trainer.choose("Version", "1 copie")
    trainer.press("Revenir à cette version")
    assert "est abîmé" not in trainer.reads and trainer.find("Zoé Martn").value == "-" * 8


def test_the_desk_reports_on_a_game_that_is_gone(club):
    shutil.copytree(FIXTURES / "v1/club", club.folder, dirs_exist_ok=True)
    assert main(["answers", "oie", "1", "Zoé Martin", "-"]) == 0
    for name in ("jeux", "seances"):
        shutil.rmtree(club.folder / name)
    trainer = Trainer()
    trainer.choose("Jeu", "oie")
    trainer.press("Faire le bilan")
    assert "Zoé Martin 0/1 0/1" in trainer.reads


def test_opening_a_session_leaves_its_papers_alone(club, trainer):
    trainer.press("Préparer une nouvelle séance")
    (paper := club.folder / "seances/crazy-derby-2/quiz.pdf").write_bytes(b"open in a reader")
    assert "séance n° 2 : 45 minutes" in Trainer().reads
    assert paper.read_bytes() == b"open in a reader"
