"""From a sheet with no engine to its course and its sessions, through the workshop's questions."""

import io
import json
import re
from math import dist

import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from gamelib.cli import main
from gamelib.club.sessions import compose
from gamelib.club.sessions.plan import Wishes
from gamelib.club.sessions.running_order import Clock, RunningOrder
from gamelib.engine.french import at, of
from gamelib.notebook import copies, runner, welcome
from gamelib.notebook.length import exercises
from gamelib.panels.lessons.ordering import Ordering
from gamelib.panels.quiz.photo import marked
from gamelib.panels.quiz.selection import make_quiz, written
from gamelib.panels.views import view_table
from gamelib.sheet.asking import blanks
from gamelib.site.pages import Content
from gamelib.storage.club import Club
from gamelib.templates.prose import illustrated

from .support import FIXTURES, games, pdf_text, plain, pressed, printed, wall_text
from .test_rich import photo

GAME = "le-marche-aux-epices"
STEPS = ["Lance le dé.", "Achète une carte.", "Vends une série.", "Complète le Marché."]


def sheet():
    return games().game(GAME).sheet


@pytest.fixture
def volunteer(open_workshop):
    volunteer = open_workshop()
    volunteer.find("Ou choisir").received((FIXTURES / "drafts/marche-en-colonnes.pdf").read_bytes(), "a.pdf")
    volunteer.press("Créer ce jeu")
    return volunteer


@pytest.fixture
def interviewed(volunteer):
    volunteer.press("Ces règles sont justes")
    for _ in ("facts", "story", "basics"):
        volunteer.press("Enregistrer et continuer")
    volunteer.fill(Un_tour="\n".join(STEPS)).press("Enregistrer et continuer")
    volunteer.press("Ajouter cette erreur")
    volunteer.press("Étape suivante")
    volunteer.press("Enregistrer et continuer")
    volunteer.find("Choisir une image").received(photo((300, 200)), "table.jpg")
    volunteer.press("Enregistrer et continuer")
    volunteer.fill(Le_bon_endroit="20 50\n80 50", La_consigne="Touche la pioche.").press(
        "Ajouter cet exercice"
    )
    volunteer.press("Étape suivante")
    return volunteer


def test_the_draft_is_reviewed_beside_its_original_and_reshaped(volunteer):
    assert "La fiche d'origine" in volunteer.reads and "Ludothèque des Trois Ponts" in volunteer.reads
    before = sheet().rules["R1"].statement
    volunteer.press("Couper en deux")
    volunteer.choose("La nouvelle règle", "On retourne 4 cartes")
    volunteer.fill(Son_titre="Le Marché").press("Couper ici")
    first, second, *_ = sheet().rules.values()
    assert (second.id, second.title, f"{first.statement} {second.statement}") == ("R7", "Le Marché", before)
    volunteer.press("Monter")
    assert [*sheet().rules][:2] == ["R7", "R1"]
    volunteer.press("Annuler le dernier")
    volunteer.press("Réunir")
    assert "R7" not in sheet().rules and sheet().rules["R1"].statement.endswith("pour former le Marché.")


def test_what_cited_a_merged_or_deleted_rule_does_not_stand_in_the_way(interviewed):
    interviewed.choose("Étape", "Relire")
    interviewed.press("Réunir")
    interviewed.press("Réunir")
    assert {question.rule for question in sheet().questions} <= {"R1", "R4", "R5"}
    assert sheet().essentials == ("R1", "R4", "R6")
    interviewed.turn_to("Fiche").choose("Modifier", "R6")
    interviewed.press("Supprimer")
    interviewed.press("Oui")
    assert sheet().essentials == ("R1", "R4")


def test_each_question_has_a_suggestion_from_the_sheet_and_a_skipped_one_writes_nothing(volunteer):
    before = sheet().path.read_bytes()
    for step, suggestion in {
        "histoire": "Au port de Zanzibar",
        "Un tour": "Le joueur vend une série de cartes identiques",
        "erreurs": "On peut vendre une carte achetée pendant le même tour.",
        "nombres": "Chaque joueur reçoit … cartes",
    }.items():
        volunteer.choose("Étape", step)
        assert suggestion in volunteer.reads
        volunteer.press("Étape suivante" if step == "erreurs" else "Passer")
    assert sheet().path.read_bytes() == before and not volunteer.desk.workspace.drafts


def test_the_answers_are_kept_and_a_belief_is_the_wrong_answer(interviewed):
    found = sheet()
    assert found.story.startswith("Au port") and [*found.turn] == STEPS and found.table_photo
    mistake, *numbers, spot = found.questions
    assert mistake.right.startswith("On ne peut pas vendre") and mistake.wrong[0][0].startswith(
        "On peut vendre"
    )
    assert [question.right for question in numbers] == ["5", "2", "1", "4", "2"] and spot.on_the_photo
    assert "Le cours est prêt" in interviewed.reads and not re.search(
        r"\*\*|images/|\.toml", interviewed.reads
    )


def test_every_missing_field_is_named_at_once_and_beside_its_box(volunteer):
    volunteer.turn_to("Fiche").press("+ Question")
    volunteer.press("Enregistrer")
    assert "À compléter : « Question », « Bonne réponse »" in volunteer.reads
    form = volunteer.desk.pages.children[2].editor.form
    assert [name for name, fault in form.faults.items() if fault.value] == [
        "question",
        "bonne",
        "fausses",
        "regle",
    ]
    volunteer.find("Choisir une image").received(b"not a picture", "a.jpg")
    volunteer.fill(Question="Qui commence ?")
    assert "Image refusée" in form.faults["image"].value and not form.faults["question"].value


def test_the_application_and_the_site_have_one_path_and_the_same_exercises(club, interviewed):
    stops = ["Le but et la table", "Un tour de jeu", "Finir la partie", "Les autres règles", "Le grand quiz"]
    [section] = [one for one in welcome.sections(club) if one.name == GAME]
    content = Content.gather(club, print)
    assert section.path == content.boxes[GAME].path and [stop.title for stop in section.path] == stops
    panels = exercises(runner.run(copies.folder(club) / GAME / "cours.ipynb"))
    keys = [key for stop in section.path for key in stop.steps]
    assert [panel.key for panel in panels] == keys and len(set(keys)) == len(keys)
    assert re.findall('data-key="(.+?)"', content.pages[f"{GAME}/cours/index.md"]) == keys
    assert all(panel.solved(pressed(panel, *panel.direct_path())) for panel in panels)
    assert "Les règles du Marché aux épices" in plain(content.pages[f"{GAME}/regles/index.md"])
    assert "<svg" in content.boxes[GAME].cover


def test_a_retired_games_course_leaves_the_notebooks(club, interviewed):
    interviewed.turn_to("Fiche").press("Retirer ce jeu")
    interviewed.press("Oui")
    for _ in range(2):
        copies.update(club)
        assert not (copies.folder(club) / GAME / "cours.ipynb").exists()


def test_steps_are_put_in_order_one_press_at_a_time(interviewed):
    panel = Ordering(games().game(GAME))
    first, second, *rest = (str(panel.shuffled.index(step)) for step in STEPS)
    assert panel.shuffled != STEPS and "Pas encore" in panel.view(pressed(panel, second))
    assert not panel.solved(pressed(panel, second, first, *rest))
    assert panel.solved(pressed(panel, first, first, second, *rest)) and len(view_table(panel)["views"]) < 15


def test_both_exercises_reach_the_projector_and_the_paper(club, interviewed):
    interviewed.press("Préparer une séance de 30 minutes")
    held = json.loads((club.folder / f"seances/{GAME}-2/seance.json").read_bytes())
    order, spot = held["questions"][:2]
    steps = dict(plain(step).split(" : ") for step in order["steps"])
    assert [steps[mark] for mark in order["choices"][order["right"]]["text"].split(", puis ")] == STEPS
    assert spot["choices"][spot["right"]]["picture"] == "endroit 20 50"
    wall = printed(GAME, "projecteur.html", minutes=30)
    for shown in (wall_text(wall), pdf_text(printed(GAME, "quiz.pdf", minutes=30))):
        assert "Dans quel ordre" in shown and "Touche la pioche" in shown and "Endroit B" in shown
    assert b"left:20%;top:50%" in wall


def slides_before_play(order):
    shown = [screen.shows for screen in order.screens]
    return shown[: next(n for n, one in enumerate(shown) if isinstance(one, Clock))]


@pytest.mark.parametrize("minutes", [15, 30, 120])
def test_a_session_sets_up_teaches_the_turn_once_and_differs_by_audience(interviewed, minutes):
    taught = games().game(GAME)
    orders = {
        level: RunningOrder(taught, compose.compose(taught, 2, Wishes(minutes, level)))
        for level in ("enfants", "découverte", "confirmé")
    }
    for level, order in orders.items():
        before = " ".join(slide.text for slide in slides_before_play(order))
        assert "Chaque joueur reçoit 5 cartes" in before and order.held.questions
        assert before.count("Vends une série") == (level != "confirmé")
        assert not any(
            one.optional
            for one in order.screens
            if "R3" in getattr(one.shows, "rules", ()) and level != "confirmé"
        )
    assert len({order.held.plan for order in orders.values()}) == 3
    assert all(choice.picture for question in orders["enfants"].held.questions for choice in question.choices)
    card = pdf_text(printed(GAME, "aide-memoire.pdf", members=1))
    assert "La partie s'arrête dès que la pioche est vide" in card and "Le joueur lance le dé" not in card


@pytest.mark.parametrize("level", ["enfants", "découverte", "confirmé"])
def test_a_long_sheet_has_ten_slides_at_most_before_play_and_a_quiz(home, level):
    rule = "Chaque joueur reçoit {} cartes. " + "On joue ensuite sans se presser, chacun à son tour. " * 12
    titles = ["Mise en place", "Tour de jeu", *(f"La carte {letter}" for letter in "ABCDEFGHIJKLMNO"), "Fin"]
    text = "".join(f"## {title}\n\n{rule.format(n)}\n\n" for n, title in enumerate(titles, 3))
    (home / "long.md").write_text(text, "utf-8")
    main(["new", "Long", "--from", "long.md"])
    file = home / "jeux/long/fr.toml"
    file.write_text(f"essentiel = {[f'R{n}' for n in range(1, 15)]}\n{file.read_text('utf-8')}", "utf-8")
    taught = games().game("long")
    order = RunningOrder(taught, compose.compose(taught, 2, Wishes(30, level)))
    assert 1 + len(slides_before_play(order)) <= 10 and order.held.questions


def test_a_ruling_holds_back_its_rules_questions_until_each_is_read_again(interviewed):
    def asked():
        return [plain(question.text) for question in make_quiz(games().game(GAME), 1, ["R3"], 5)]

    assert len(asked()) == 3
    interviewed.turn_to("Décisions").fill(La_question="Vendre tout de suite ?", Ce_que="C'est permis.")
    interviewed.choose("Règle concernée", "R3")
    interviewed.press("Enregistrer")
    assert "ne sont plus posées" in interviewed.reads and asked() == []
    assert sum("attend d'être relue" in notice for notice in Content.gather(Club(), print).notices) == 3
    interviewed.press("Relire")
    interviewed.press("Enregistrer")
    assert asked() == ["La vente : qu'est-ce qui est vrai ?"]


@pytest.mark.parametrize(
    ("title", "after_de", "after_a"),
    [
        ("Le Pouilleux", "du Pouilleux", "au Pouilleux"),
        ("Les Girouettes", "des Girouettes", "aux Girouettes"),
        ("La Course Folle", "de la Course Folle", "à la Course Folle"),
        ("Awalé", "d’Awalé", "à Awalé"),
        ("Lego", "de Lego", "à Lego"),
    ],
)
def test_a_titles_article_follows_the_sentence(title, after_de, after_a):
    assert (of(title), at(title)) == (after_de, after_a)


def test_a_lesson_that_ends_on_words_leads_to_the_next_and_a_table_stays_with_its_rule(home):
    text = (
        "## Tour de jeu\n\nOn pioche 2 cartes.\n\n## Vendre\n\nVoici les prix.\n\n"
        "| Fruit | Prix |\n|---|---|\n| Pomme | Deux écus |\n\n## Fin de la partie\n\nLe plus riche gagne."
        "\n\n## Conseil\n\nSoyez prudent."
    )
    (home / "a.md").write_text(text, "utf-8")
    main(["new", "Pommes", "--from", "a.md"])
    content = Content.gather(Club(), print)
    page = BeautifulSoup(content.pages["pommes/cours/index.md"], "html.parser")
    openings = [page.select(stop.anchor) for stop in content.boxes["pommes"].path[1:]]
    assert [[one.parent.h2.text for one in found] for found in openings] == [["Fin de la partie"]]
    assert "Voici les prix" in page.table.find_parent("section").text and "prudent" not in page.text
    assert "<td>Deux écus</td>" in printed("pommes", "projecteur.html").decode()


def test_no_number_is_asked_where_another_would_be_true_as_well(home):
    text = "Il est interdit de fermer 3 clapets. On gagne avec plus de 8 points. On lance 2 dés."
    (home / "a.md").write_text(f"## Tour de jeu\n\n{text}", "utf-8")
    main(["new", "Clapets", "--from", "a.md"])
    assert [question.right for question in blanks(games().game("clapets").sheet)] == ["2"]


def test_close_spots_have_rings_that_do_not_cross_and_each_letter_is_nearest_its_own(interviewed):
    path = sheet().path
    path.write_text(path.read_text("utf-8").replace("80 50", "32 50"), "utf-8")
    taught = illustrated(games().game(GAME))
    [question] = [one for one in written(taught, sheet().questions[-1].rule) if one.on_the_photo]
    [question] = make_quiz(taught, 0, [], 1, first=[question])
    circles = re.findall(r'cx="(\d+)" cy="(\d+)" r="(\d+)"', marked(taught, question, False))
    ring, _, letter, other, _, _ = [((int(x), int(y)), int(radius)) for x, y, radius in circles]
    assert dist(ring[0], other[0]) > 2 * ring[1]
    assert dist(letter[0], other[0]) > dist(ring[0], other[0])


def test_a_lead_in_stays_with_its_sentence_and_a_slide_says_that_it_is_cut(home):
    text = "On avance, puis on pioche une carte. " * 5 + "\n\nLes récifs. On y perd une carte de sa main."
    (home / "a.md").write_text(f"## Tour de jeu\n\nOn joue.\n\n## En mer\n\n{text}", "utf-8")
    main(["new", "Port", "--from", "a.md"])
    assert "une carte. (Suite dans les règles.)" in wall_text(printed("port", "projecteur.html"))
    page = BeautifulSoup(Content.gather(Club(), print).pages["port/cours/index.md"], "html.parser")
    assert any(one.text.strip().startswith("Les récifs. On y perd") for one in page("p"))


def test_a_questions_picture_reaches_the_course_the_projector_and_the_paper(club, volunteer):
    volunteer.turn_to("Fiche").press("+ Question")
    volunteer.fill(Question="Qui mène ?", Bonne="Léa.", Une_ou_deux="Tom.").choose("Règle", "R2")
    volunteer.find("Choisir une image").received(photo((310, 170)), "scores.jpg")
    volunteer.press("Enregistrer")
    box = "0 0 170 310"  # Upright.
    assert box in Content.gather(club, print).pages[f"{GAME}/cours/index.md"]
    assert box in printed(GAME, "projecteur.html").decode()
    quiz = PdfReader(io.BytesIO(printed(GAME, "quiz.pdf", members=1)))
    assert [one.image.size for page in quiz.pages for one in page.images] == [(170, 310)]
