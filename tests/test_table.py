"""The table: places, pieces, their motion and their touch, without a browser."""

import re
from dataclasses import replace
from random import Random
from xml.etree import ElementTree

import pytest

from gamelib.club.sessions import scenes
from gamelib.club.sessions.teach import teach_of
from gamelib.engine import examples
from gamelib.engine.words import Example
from gamelib.games.crazy_derby.cards import animal
from gamelib.notebook import Course
from gamelib.panels.drawing import FELT, NAVY, for_paper
from gamelib.panels.play.live import open_panels
from gamelib.panels.presenter import Presenter
from gamelib.panels.quiz.question import Choice, Question
from gamelib.panels.quiz.selection import make_quiz
from gamelib.panels.tryout import Tryout
from gamelib.panels.views import actions, reachable
from gamelib.table import Fan, Piece, Place, Row, Stack, Table, art
from gamelib.table.journeys import Journeys
from gamelib.table.places import lay_out
from gamelib.table.routes import Route

from .support import ROOT, games, plain, pressed
from .test_club_engines import install
from .test_lessons import lessons

pytestmark = pytest.mark.usefixtures("home")
T, D = "trouble", "crazy-derby"
HOLE_NUMBER = re.compile(r"(?i)\b(case|trou|place|en|à) (\d\d?\b(?! (joueurs|cases|pas))|A[1-4])")


def tried(game, position, moves="", **how):
    return Tryout.of(games().game(game).presenter, Example(position, moves)).seen(**how)


def still(shown):
    return shown.presenter.picture(shown.scene)


def written(picture):
    return re.findall(r"<text[^>]*>([^<]*)", picture)


def where(shown):
    """What lies at each place, as the picture has it."""
    found = {}
    kit = shown.presenter.kit
    for piece, _ in lay_out(kit.places(shown.scene), kit.pieces(shown.scene)):
        found.setdefault(piece.at, []).append(piece.name or "dos")
    return found


def test_places_bear_the_notations_names():
    trouble = set(re.findall(r'data-place="([^"]*)"', still(tried(T, "rouge: M; jaune: M"))))
    assert {*map(str, range(1, 29)), "A2 rouge", "A4 vert", "M bleu"} < trouble
    derby = set(re.findall(r'data-place="([^"]*)"', still(tried(D, "main 1: coq; main 5: coq"))))
    assert {"pioche", *(f"{heap} {n}" for heap in ("main", "table", "pile") for n in range(1, 6))} < derby


@pytest.mark.parametrize("kind", [Place, Row, Fan, Stack])
@pytest.mark.parametrize("count", [1, 2, 7, 48])
def test_pieces_stay_within_their_place(kind, count):
    place = kind(100, 100, 120, 60 * (kind is not Place))
    stands = [place.stand(index, count) for index in range(count)]
    assert all(abs(x - 100) <= 60 and abs(y - 100) <= 60 for x, y, _, _ in stands)
    assert kind is Stack or len(set(stands)) == count


def test_nothing_of_a_face_down_piece_is_kept():
    (laid,) = lay_out({"main": Fan(0, 0)}, [Piece("as de pique", "main", "<g>♠</g>", face_down=True)])
    assert "pique" not in repr(laid) and "♠" not in laid.drawn()


def test_a_move_looks_the_same_whatever_the_hidden_cards():
    """Sam lays a dog and draws. His other cards, the one that he draws and both piles differ."""
    pictures = {
        tried(
            D, f"main 1: coq; main 2: chien {hand}; pile 2: {pile}; trait: 2", f"chien +{drawn}", seat=0
        ).picture()
        for hand, pile, drawn in [
            ("chameau chameau", "coq coq", "tortue"),
            ("tortue-star éléphant", "chien chien", "coq-loser"),
        ]
    }
    assert len(pictures) == 1


def test_each_player_collects_their_own_cards_and_the_rest_is_swept_aside():
    shown = tried(D, "main 1: chien; main 2: coq; table 1: tortue; table 2: chien chien chien", "chien")
    found = where(shown)
    assert (found["pile 1"], found["pile 2"], found["écart"]) == (["chien"], ["chien"] * 3, ["tortue"])
    assert where(shown.play(["+coq"]))["pile 2"] == ["dos"] * 3
    kit = shown.presenter.kit
    laid = replace(shown.scene, state=shown.attempts[0].events[1].facts["moment"], events=())
    before, after = (lay_out(kit.places(scene), kit.pieces(scene)) for scene in (laid, shown.scene))
    origins = Journeys(kit.places(shown.scene), before, after).origins
    trips = sorted(
        (old.piece.at, after[n].piece.at) for n, old in origins.items() if old.piece.at != after[n].piece.at
    )
    assert trips == [("table 1", "pile 1"), ("table 1", "écart"), *[("table 2", "pile 2")] * 3]


def test_a_finished_round_shows_its_piles_counted_and_no_hand():
    shown = tried(D, "main 1: coq; pile 1: chien chien-star; pile 2: chien; pioche:", "coq")
    assert where(shown) == {"pile 1": ["chien", "chien-star"], "pile 2": ["chien"], "écart": ["coq"]}
    assert {"Fin de la manche", "8 points", "4 points"} <= set(map(plain, written(still(shown))))
    later = tried(D, "main 1: coq; pile 1: chien chien; pile 2: chien chien; scores: 30 0; pioche:", "coq")
    assert "30+8=38" in written(still(later))
    assert "Fin de" not in still(tried(D, "joueurs: 2", "+coq"))


def test_while_there_is_a_stock_every_hand_has_six_cards():
    found = where(tried(D, "main 1: chien coq; main 2: coq; main 3: coq"))
    assert (found["main 1"], found["reste"]) == (["chien", "coq"], ["dos"] * 4) and found["main 2"] == found[
        "main 3"
    ] == ["dos"] * 6


@pytest.mark.parametrize(
    ("piles", "possible"),
    [
        ("coq coq", False),
        ("chien chien chien", False),
        ("chien chien chien-star", True),
        ("chameau " * 6, True),
    ],
)
def test_piles_hold_whole_arrivals(piles, possible):
    presenter = games().game(D).presenter
    assert presenter.kit.can_occur(presenter.by_the_sheet.parse(f"main 1: coq; pile 2: {piles}")) == possible


def test_every_pictured_position_of_crazy_derby_can_occur():
    game = games().game(D)
    sheet = game.sheet
    entries = [*sheet.rules.values(), *sheet.disputes, *sheet.points.values(), *sheet.questions]
    entries += [slide for topic in teach_of(game).topics.values() for slide in topic]
    entries += [
        question for number in range(4) for question in make_quiz(game, number, list(sheet.rules), 34)
    ]
    found = [entry.example for entry in entries]
    found += [example for lesson in lessons(D) for panel in lesson.panels for example in panel.examples]
    for position in {example.position for example in found} - {""}:
        state = examples.position(game.presenter.by_the_sheet, position)
        sizes = [len(hand) for hand in (*state.hands[state.turn :], *state.hands[: state.turn])]
        assert game.presenter.kit.can_occur(state), position
        if not state.stock:  # Everyone had six, and has laid in turn since.
            assert sizes == sorted(sizes, reverse=True) and sizes[0] - sizes[-1] <= 1, position
        elif len(state.stock) < 3:
            assert set(sizes) == {6}, position


@pytest.mark.parametrize(("kind", "counted"), [("guidé", True), ("seul", False)])
def test_later_exercises_drop_the_counter(kind, counted):
    stated = {"solution": "coq", "then": "table 1: coq", "teaches": "D4", "kind": kind}
    panel = Course(D).exercise("Pose.", "main 1: coq; main 2: coq; table 2: chien", **stated).panel
    assert (art.FLAG in panel.view(panel.start)) == counted


@pytest.mark.parametrize(
    ("game", "position", "move", "moment"),
    [
        (T, "rouge: 8; jaune: 11; dé: 3", "8", art.BANG),
        (T, "rouge: 28; jaune: 11; dé: 3", "28", art.STAR),
        (T, "rouge: 28 A1 A2 A4; jaune: 11; dé: 3", "28", art.CUP),
        (D, "main 1: coq-loser; main 2: coq; table 2: coq", "coq-loser", art.BANG),
        (D, "main 1: coq; pile 1: chameau chameau chameau; scores: 95 0; pioche:", "coq", art.CUP),
    ],
)
def test_a_capture_an_arrival_and_a_win_each_have_their_moment(game, position, move, moment):
    passing = re.compile(rf'opacity="0">\n{re.escape(moment)}')
    assert passing.search(tried(game, position, move).picture())
    assert not passing.search(tried(T, "rouge: 8; jaune: 11; dé: 2", "8").picture())


def test_no_lesson_or_match_of_trouble_needs_a_holes_number():
    views = [
        view
        for lesson in lessons(T)
        for panel in lesson.panels
        if panel.kind != "quiz"
        for _, view, _ in reachable(panel)
    ]
    match, rng = open_panels(games().game(T).presenter)["jouer"], Random(1)
    model = match.load("jeu: trouble; rouge: 5 8 26; jaune: 11 13; places: humain fort")
    for _ in range(60):
        stage = match.stage(model)
        views.append(stage.html())
        model = pressed(match, rng.choice(["conseil", *actions(stage.picture + stage.controls)]), model=model)
    for view in views:
        assert "28" not in written(view)
        assert not HOLE_NUMBER.search(plain(re.sub(r"(?s)<svg.*?</svg>", "", view)))


@pytest.mark.parametrize("children", [False, True])
def test_nor_does_a_quiz_or_a_slide(children):
    game = games().game(T)
    for question in make_quiz(game, 3, list(game.sheet.rules), 40, children):
        words = " ".join([question.text, question.why, *(choice.text for choice in question.choices)])
        scene = question.scene(game.presenter, answered=False)
        assert not HOLE_NUMBER.search(words) and not (scene and scene.numbered), words
    for slide in (slide for topic in teach_of(game).topics.values() for slide in topic if not slide.reading):
        assert "28" not in written(scenes.still(game, slide)), slide.text


def test_the_referee_a_notebook_and_a_stored_question_keep_the_numbers():
    presenter = games().game(T).presenter
    referee = open_panels(presenter)["arbitre"]
    stored = Question(
        "T7", "Où va-t-il ?", (Choice("Case 7"), Choice("Case 8")), 0, "", Example("rouge: 3; jaune: M")
    )
    for picture in (
        referee.view(referee.start),
        presenter.by_the_sheet.start(2)._repr_svg_(),
        presenter.picture(stored.scene(presenter, answered=False)),
    ):
        assert {"28", "A4"} <= set(written(picture))
    assert "en case 8" in plain(referee.view(referee.load("rouge: 5 8; jaune: M; dé: 3")))


def test_an_answer_on_the_board_goes_by_its_letter_and_comes_before_the_pieces():
    game = games().game(T)
    question = next(one for one in make_quiz(game, 1, ["T7"], 4) if "Où s'arrête" in plain(one.text))
    assert [choice.text for choice in question.choices] == ["Case A", "Case B", "Case C"]
    assert actions(question.tryout(game.presenter, False).seen(live=True).picture()) == ["A", "B", "C"]


def test_before_the_roll_only_the_dome_is_offered():
    match = open_panels(games().game(T).presenter)["jouer"]
    stage = match.stage(match.load("jeu: trouble; rouge: 5; jaune: M"))
    assert not actions(stage.controls) and art.FINGER in stage.picture
    assert re.findall(r'data-act="(\w+)"[^>]*tabindex="0"', stage.picture) == ["hasard"]


@pytest.mark.parametrize("game", [T, D])
def test_every_drawing_is_well_formed_and_prints_with_no_dark_ground(game):
    sheet, presenter = games().game(game).sheet, games().game(game).presenter
    pictures = [still(Tryout.of(presenter, rule.example)) for rule in sheet.rules.values()]
    for picture in (*pictures, *presenter.kit.drawings.values()):
        ElementTree.fromstring(picture)
        assert not re.search(f"{FELT}|{NAVY}", for_paper(picture))
    assert re.search(f"{FELT}|{NAVY}", pictures[-1])


@pytest.fixture
def goose(home):
    return install(home, ROOT / "docs/dev/oie", "oie")


@pytest.mark.parametrize(
    ("position", "roll", "squares"),
    [
        ("cases: 0 0", "4-2", (12, 0)),
        ("cases: 0 0", "6-3", (26, 0)),
        ("cases: 5 0", "3-1", (13, 0)),
        ("cases: 60 0", "6-6", (30, 0)),  # Back to the goose on 54, as far back again, and into the maze.
        ("cases: 10 14", "2-2", (14, 10)),
    ],
)
def test_the_guides_goose_follows_its_rules(goose, position, roll, squares):
    game = goose.by_the_sheet
    assert game.play(game.parse(position), roll)[0].squares == squares


def test_a_long_move_is_shown_in_parts(goose):
    picture = Tryout.of(goose, Example("cases: 60 0", "6-6")).picture()
    assert picture.count("<template") == 2 and picture.count(" -720 ") == 2  # Two dice, which tumble once.


def test_the_default_referee_places_pieces_and_asks_for_the_roll(goose):
    referee = open_panels(goose)["arbitre"]
    model = pressed(referee, "case 0", "case 0", "case 14", "case 0", "case 10")  # A second touch takes Bleu.
    assert model.state.squares == (10, 14) and "Quel est le lancer de Rouge" in plain(referee.view(model))
    assert "Bleu cède sa place" in plain(referee.stage(pressed(referee, "3-1", model=model)).say.sentence)
    assert "Bleu fait 4" in plain(referee.stage(pressed(referee, "trait 1", "3-1", model=model)).say.sentence)
    refused = pressed(referee, "case 14", "case 10", model=model)
    assert refused.state == model.state and "règle O4" in refused.message
    assert len(pressed(referee, "joueurs 4").state.squares) == 4


class Sowing(Table):
    """Three pits in a ring, on the goose's notation: its `cases` count the seeds of each."""

    def places(self, scene):
        return {name: Place(60 + 100 * n, 60, 80) for n, name in enumerate("abc")}

    def pieces(self, scene):
        return [
            Piece("graine", name) for name, count in zip("abc", scene.state.squares) for _ in range(count)
        ]


def test_the_default_referee_moves_counted_pieces_one_by_one(goose):
    kit = type("Kit", (Sowing,), {"engine": goose.kit.engine, "facts": lambda *_: {}})
    referee = open_panels(Presenter(kit, goose.sheet))["arbitre"]
    model = pressed(referee, "case a", "case c", "case c", model=referee.load("cases: 9 6 1"))
    assert model.state.squares == (7, 6, 3) and art.STAR in referee.view(model)
    assert pressed(referee, "case a", "case b", "case c", model=model).state.squares == (7, 5, 4)


def test_sown_seeds_stop_one_in_each_pit_even_on_a_second_lap():
    places = Sowing.places(None, None)
    before, after = (lay_out(places, [Piece("graine", name) for name in pits]) for pits in ("aaa", "bbc"))
    journeys = Journeys(places, before, after)
    journeys.follow(Route([*"abcb"], blocked=False), counted=False)
    hops = [len(re.search(r'data-motion="([^"]*)', copy)[1].split(";")) // 2 - 1 for copy in journeys.above]
    assert sorted(hops) == [1, 2, 3]


def test_the_counter_follows_the_animal_that_is_nearest_to_arriving():
    shown = tried(D, "main 1: chameau; main 2: coq; table 2: " + "tortue " * 6, "chameau", aids=True)
    counter = shown.presenter.kit.places(shown.scene)["milieu"].art
    assert counter.count(animal("tortue")) == 6 and animal("chameau") not in counter


def test_ways_are_counted_out_unless_they_overlap():
    apart, overlapping = (still(tried(T, f"rouge: {pegs}; jaune: M; dé: 3")) for pegs in ("3 12", "3 5"))
    assert written(apart).count("2") == 2 and "2" not in written(overlapping)


def test_a_refused_piece_never_lands_where_it_may_not_go():
    places = Sowing.places(None, None)  # 100 apart.
    laid = lay_out(places, [Piece("pion", "a")])
    journeys = Journeys(places, laid, laid)
    journeys.follow(Route([*"abc"], blocked=True), counted=True)
    poses = re.search(r'data-motion="([^"]*)', journeys.above[0])[1].split(";")
    assert 100 < max(int(pose.split()[1]) for pose in poses) < 200
