"""A course's screens and path, its hints and reasons, and what becomes of it when the club decides."""

import re
from functools import cache
from random import Random

import pytest
from bs4 import BeautifulSoup

import gamelib
from gamelib import bundle
from gamelib.engine.examples import Disagreement
from gamelib.engine.words import Example
from gamelib.notebook import Course, Step
from gamelib.notebook.fragments import Fragment, markdown
from gamelib.notebook.layout import Setting, lay_out
from gamelib.notebook.length import words_of
from gamelib.notebook.outline import Lesson, path_of
from gamelib.panels.lessons.decided import Decided
from gamelib.panels.lessons.exercise import Exercise
from gamelib.panels.lessons.questions import Questions
from gamelib.panels.quiz import worded
from gamelib.panels.tryout import Tryout
from gamelib.site.lessons import Notebook
from gamelib.storage import progress
from gamelib.storage.club import Club

from .support import games, plain, pressed

OURS = ["trouble", "crazy-derby"]


def run(game):
    found = bundle.notebooks(games()).items()
    return [Notebook.run(name, path) for name, path in found if re.match(rf"{game}/(\d|reviser)", name)]


shipped = cache(run)


def decide(home, game, point, reading=2):
    (home / "club.toml").write_text(f"[decisions.{game}.{point}]\nlecture = {reading}\ndate = 2027-01-31\n")


def screens(site, page):
    return BeautifulSoup((site / page / "index.html").read_text("utf-8"), "html.parser").select(".gl-step")


@pytest.mark.parametrize("game", OURS)
def test_every_screen_has_a_picture_and_a_few_words(site, game):
    for page in [*(lesson.folder for lesson in shipped(game)), f"{game}/petits"]:
        for screen in screens(site, page):
            assert screen.select(".gl-stage > .gl-board svg, .gl-recap svg"), (page, screen["id"])
            assert len(plain(screen.select_one(".gl-top .gl-under")).split()) <= 38, (page, screen["id"])


def test_a_paragraph_with_no_picture_gets_a_screen_and_the_cover(home):
    exercise = Fragment(markdown("exercice"), key="k")
    parts = [Fragment(markdown("# Titre\n\nLis ceci.")), exercise, Fragment(markdown("## Seul")), exercise]
    soup = BeautifulSoup(lay_out("", parts, True, Setting("/", cover='<svg id="c"></svg>')), "html.parser")
    first, *others = soup.select(".gl-step")
    assert "Lis ceci." in first.text and first.select("#avant-1") and first.select("svg#c")
    assert [screen["id"] for screen in others] == ["etape-1", "etape-2", "etape-3"]
    assert "bravo" in others[-1].text


def test_the_self_test_is_the_last_stop_wherever_it_is():
    quiz = Course("trouble").quiz().panel.key
    path = path_of([Lesson("a/6", "Six", 2, ["x", quiz]), Lesson("a/9", "Neuf", 0, ["y"])])
    assert [(stop.title, stop.length, stop.steps) for stop in path] == [
        ("Six", "2 min", {"x": 1}),
        ("Neuf", "", {"y": 1}),
        ("Le grand quiz", "8 questions", {quiz: 2}),
    ]


@pytest.mark.parametrize("game", OURS)
def test_each_ending_offers_the_next_stop(site, game):
    lessons = shipped(game)[:6]
    endings = [one for lesson in lessons for one in screens(site, lesson.folder) if "gl-ends" in one["class"]]
    offered = [plain(ending.select_one(".gl-main")) for ending in endings]
    following = [*(lesson.title for lesson in lessons[1:]), "Le grand quiz"]
    assert offered == [*(plain(f"Suite : {title}") for title in following), "Jouer une partie"]


@pytest.mark.parametrize("game", OURS)
def test_every_choice_of_a_lesson_has_its_own_hint(game):
    for lesson in shipped(game)[:6]:
        for panel in lesson.panels:
            if isinstance(panel, Questions):
                assert all(question.hint and question.why for question in panel.questions), panel.transcript()
            if isinstance(panel, Exercise):
                choices = [stop for stop in panel.stops if not panel.game.odds(stop.due.before)]
                alone = len({stop.step for stop in choices}) == 1
                assert all(panel.steps[stop.step].hint or (alone and panel.hint) for stop in choices)


def test_the_second_hint_points_at_the_answer_and_leaves_it_to_play(home):
    stated = {"solution": "d3 8", "then": "jaune: M", "teaches": "T9", "miss": "Raté.", "hint": "Compte."}
    panel = Course("trouble").exercise("Prends.", "rouge: 4 8; jaune: 11", kind="seul", **stated).panel
    assert "Touche le dé." in panel.view(panel.start) and "Compte." not in panel.view(panel.start)
    finger = "M-4 22V4"
    before, after = pressed(panel, "hasard"), pressed(panel, "hasard", "solution")
    assert "Compte." in panel.view(before) and finger not in panel.view(before)
    assert finger in panel.view(after) and not panel.solved(after)
    assert panel.solved(panel.press(after, "8", {}))


def test_a_prompt_that_the_replies_have_made_false_does_not_run(home):
    steps = (
        Step("Chasse.", "coq-loser +chien (coq +tortue)"),
        Step("Tout est écarté.", "chien", shows="table 2:"),
    )
    with pytest.raises(Disagreement, match="Tout est écarté"):
        Course("crazy-derby").story(
            "main 1: coq-loser; main 2: coq; table 2: coq", *steps, then="table 1: chien", teaches="D10"
        )


@pytest.mark.parametrize(("card", "told"), [("coq", False), ("coq-star", True)])
def test_the_star_is_spoken_of_when_it_is_the_card_laid(card, told):
    position = "main 1: coq; table 2: coq-star" if card == "coq" else "main 1: coq-star; table 2: coq"
    shown = Tryout.of(games().game("crazy-derby").presenter, Example(f"{position}; main 2: chien", card))
    assert ("compte pour deux" in shown.say().sentence) == told
    assert "D9" in [event.rule.id for event in shown.scene.events]


@pytest.mark.parametrize("game", OURS)
def test_a_reason_names_no_roll_and_no_special_card_that_its_question_lacks(game):
    presenter = games().game(game).presenter
    for ask in presenter.sheet.asks:
        for seed in range(12):
            asked = worded.question(presenter, ask, Random(seed))
            there = f"{asked.text} {asked.example.position} {asked.example.moves}".lower()
            for reason in (asked.why, *(choice.correction for choice in asked.choices)):
                for thing in re.findall(r"\b[Ll]e ([1-5])\b|\b(Star|Loser)\b", reason):
                    wanted = f"dé: {thing[0]}" if thing[0] else thing[1].lower()
                    assert wanted in there, (asked.text, reason)


def test_a_wrong_answer_is_remembered_for_the_review_the_latest_first(home):
    for rule in ("T4", "T9", "T4", "T11"):
        asked = Course("trouble").question(f"{rule} ?", right="Oui", wrong={"Non": "Mais si."}, teaches=rule)
        asked.press(
            "AB"[asked.panel.questions[0].right if rule == "T11" else 1 - asked.panel.questions[0].right]
        )
    assert progress.of(Club(), "trouble").missed == ["T4", "T9"]


@pytest.mark.parametrize("game", OURS)
def test_the_review_has_a_question_on_each_rule(game):
    review = shipped(game)[-1]
    assert sorted(panel.teaches[0] for panel in review.panels) == sorted(gamelib.load(game).sheet.rules)


# What our own reading sounds like, in a lesson. These are model-labelled.
RULED_OUT = {
    ("trouble", "entry_captures", 2): "renvoies en sortant|était sur ce Départ",
    ("trouble", "passer-par-dessus", 2): "saut(?!e Jaune, sans)",
    ("trouble", "refuser-de-jouer", 2): "dois le jouer|ne passes ton tour que|Non, je dois avancer",
    ("trouble", "finish_pegs_move", 2): "ne bouge plus|reste sur sa place",
    ("trouble", "blocked_six_replays", 2): "même quand aucun piquet ne peut bouger",
    ("trouble", "plusieurs-six", 2): "sans limite|Après chaque 6|comme les deux autres",
    ("trouble", "fin-du-tour", 2): "juste avant son Départ|dès qu'il a fini son tour",
    ("trouble", "egalite-au-depart", 2): "seuls ces deux-là",
    ("trouble", "play_on", 2): "autres continuent|a continué",
    ("crazy-derby", "target", 2): r"\b100\b",
    ("crazy-derby", "repartir", 2): "repartir tout de suite|aussitôt poser|Oui, tout de suite",
    ("crazy-derby", "loser-contre-star", 2): "Même la Star du coq|Tous les coqs sont partis",
    ("crazy-derby", "main-vide", 2): "tout le monde a posé sa dernière|jusqu'à sa dernière carte",
    ("crazy-derby", "opener_by_total", 2): "points en tout|additionnant",
    ("crazy-derby", "plusieurs-a-cent", 2): "jamais en pleine manche| qu'à la fin d",
    ("crazy-derby", "tie_extra_round", 2): "partager la victoire",
    ("crazy-derby", "nombre-de-joueurs", 2): "2 à 5",
}


def taught(lessons):
    """Less the decisions themselves, whose titles may name what is ruled out."""
    said = (plain(words) for lesson in lessons for words in words_of(lesson.cells))
    return re.sub(r"[^.\n]*\? Le club a décidé : «.*?»", "", "\n".join(said))


@pytest.mark.parametrize(("game", "point", "reading"), RULED_OUT)
def test_no_lesson_teaches_what_the_club_has_ruled_out(home, game, point, reading):
    ours = RULED_OUT[game, point, reading]
    assert re.search(ours, taught(shipped(game)))
    decide(home, game, point, reading)
    lessons = run(game)
    assert re.findall(f".*(?:{ours}).*", taught(lessons)) == []
    decision = plain(games().game(game).sheet.points[point].readings[reading - 1])
    assert any(decision in plain(words) for lesson in lessons for words in words_of(lesson.cells))
    assert [lesson.lesson.keys for lesson in lessons[:6]] == [one.lesson.keys for one in shipped(game)[:6]]


def test_an_exercise_gives_way_to_the_decision_and_shows_it(home):
    decide(home, "trouble", "entry_captures")
    panel = (
        Course("trouble")
        .exercise("Sors.", "rouge: M; jaune: 1; dé: 6", solution="M", then="jaune: M", teaches="T9")
        .panel
    )
    assert isinstance(panel, Decided) and panel.solved(pressed(panel, "compris"))
    assert "tu ne peux pas sortir" in plain(panel.view(panel.start)) and "Jaune est en 1" in panel.view(
        panel.start
    )


def test_a_move_off_the_script_is_judged_as_the_club_plays(home):
    decide(home, "trouble", "finish_pegs_move")
    panel = (
        Course("trouble")
        .exercise("Avance.", "rouge: 9 A1; jaune: 18; dé: 2", solution="9", then="rouge: 11 A1", teaches="T7")
        .panel
    )
    assert "Tu as le droit" in panel.view(pressed(panel, "A1"))


@pytest.mark.parametrize(
    ("choice", "figure"), [("lecture = 2", 50), ("choix = 30", 30), ("lecture = 1", 100)]
)
def test_the_goal_says_the_clubs_figure(home, choice, figure):
    (home / "club.toml").write_text(f"[decisions.crazy-derby.target]\n{choice}\ndate = 2027-01-31\n")
    assert re.findall(r"\d+", games().game("crazy-derby").sheet.goal) == [str(figure)]
