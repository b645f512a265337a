"""Short games, the two-minute teach, the sessions for hosts and referees, and who can do what."""

import io
import json
import re
import shutil
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from pypdf import PdfReader

import gamelib
from gamelib.cli import main
from gamelib.club.members import edits
from gamelib.club.paper import handouts, notes, stand
from gamelib.club.paper.pack import Pack
from gamelib.club.register import answers, numbering, results, skills
from gamelib.club.sessions import compose, short_game
from gamelib.club.sessions.plan import Wishes, make_plan, seconds
from gamelib.club.sessions.running_order import Clock, RunningOrder
from gamelib.club.sessions.teach import teach_of
from gamelib.club.sessions.teach.model import LEVELS, Slide
from gamelib.engine import UserError
from gamelib.engine.playout import playout
from gamelib.notebook import Desk
from gamelib.panels.lessons.self_test import RefereeTest, SelfTest
from gamelib.panels.play.match import Match
from gamelib.panels.quiz import refereeing

from .support import FIXTURES, Operator, enrol, games, key, pdf_pages, pdf_text, plain, pressed, wall_text

pytestmark = pytest.mark.usefixtures("home")
T, D, SHEET = "trouble", "crazy-derby", "marche"
OURS = pytest.mark.parametrize("name", [T, D])
ANY = pytest.mark.parametrize("name", [T, D, SHEET])
DECIDED = "[decisions.trouble.entry_captures]\nlecture = 2\ndate = 2027-01-31\n"


def game_of(name):
    if name == SHEET:
        assert main(["new", "Marché", "--from", str(FIXTURES / "drafts/marche.docx")]) == 0
    return games().game(name)


def texts(questions):
    return {question.text for question in questions}


# Short games


@OURS
@pytest.mark.parametrize("level", LEVELS)
def test_nine_tables_in_ten_finish_in_games_that_did_not_size_it(name, level):
    taught = game_of(name)
    order = RunningOrder(taught, compose.ready_made(taught, level))
    clocks = [
        s.shows.minutes
        for p in order.passages
        if p.block.kind == "jeu"
        for s in p.screens
        if isinstance(s.shows, Clock)
    ]
    assert sum(short.minutes for short in order.short_games) == sum(clocks)
    short = order.short_games[-1]
    players = [taught.presenter.levels["malin"]] * 4
    lengths = [
        len([*playout(short.opening.game, short.opening.start, players, Random(f"other {n}"))])
        for n in range(100)
    ]
    assert sorted(lengths)[89] * short.pace <= 60 * short.minutes


def test_a_short_game_follows_the_time_and_the_table_and_owns_up_when_none_fits():
    def sized(minutes, *tables):
        return short_game.sized(games().game(T), "découverte", minutes, tables)

    ladder = [short_game.WHOLE, *games().game(T).sheet.short_games.values()]
    assert sized(90, 4).game == short_game.WHOLE
    assert ladder.index(sized(20, 2).game) < ladder.index(sized(20, 4).game) < ladder.index(sized(8, 4).game)
    assert sized(20, 2, 4).game == sized(20, 4).game and sized(20, 12).game == sized(20, 4).game
    assert not sized(1, 4).fits and "ne finit pas" in sized(1, 4).method


@ANY
@pytest.mark.parametrize("level", LEVELS)
def test_play_opens_on_our_short_game_and_ends_on_a_winner(club, name, level):
    taught = game_of(name)
    made = Pack(club, taught, compose.ready_made(taught, level))
    shown = [s.shows for p in made.order.passages if p.block.kind == "jeu" for s in p.screens]
    assert "pas celle de la fiche" in shown[0].heading and shown[-1].heading.startswith("Qui a gagné")
    paper = pdf_text(made.make("aide-memoire.pdf"))
    assert plain(shown[0].text) in paper and "pas celle de la fiche" in paper
    assert plain(made.order.teach.at_the_bell) in paper
    assert made.pages == len(pdf_pages(made.make("tout-imprimer.pdf"))) <= 15
    assert f"{made.pages} pages" in made.files["tout-imprimer.pdf"]


@OURS
def test_a_match_plays_each_short_game_at_each_table_and_names_it(name):
    presenter = game_of(name).presenter
    match = Match(presenter)
    for id, short in presenter.sheet.short_games.items():
        for players in presenter.for_matches.players:
            typed = {f"place{seat}": "hasard" for seat in range(1, players + 1)}
            model = pressed(match, ("commencer", {**typed, "longueur": id, "target": "100"}))
            record = gamelib.read_record(match.dump(model))
            assert len(record.game.ranks(record.end())) == players
            assert match.stage(model).where == f"Entraînement : {short.title}"


def test_a_short_game_starts_as_its_card_says_and_leaves_no_house_rule_behind(club):
    match = Match(games().game(T).presenter)
    model = pressed(
        match, ("commencer", {"place1": "humain", "place2": "humain", "longueur": "deux-piquets"})
    )
    assert model.record.game.format(model.record.start).startswith("rouge: 1 A3 A4; jaune: 15 A3 A4")
    taught = games().game(D)
    match = Match(taught.presenter)
    model = match.load(Pack(club, taught, compose.ready_made(taught, "enfants")).make("partie.txt").decode())
    assert match.stage(model).where == "Entraînement : une seule manche"
    assert re.search(r'name="target"[^>]*value="100"', match.view(pressed(match, "nouvelle", model=model)))


# The two-minute teach


@ANY
def test_the_teach_takes_two_minutes_and_one_side_of_a5_and_the_poster_has_its_code(
    club, home, name, monkeypatch
):
    taught = game_of(name)
    pitch = teach_of(taught).pitch
    assert (
        sum(len(step.text.split()) for step in pitch.steps) * 60 / 140
        + 8 * sum(bool(s.do) for s in pitch.steps)
        <= 120
    )
    assert len(pitch.mistakes) == 3 and pitch.later and len(pitch.flaws) >= 3
    (side,) = PdfReader(io.BytesIO(stand.make(club.settings, taught, "expliquer.pdf"))).pages
    assert [round(length) for length in side.mediabox[2:]] == [420, 595]
    assert all(plain(step.heading) in plain(side.extract_text()) for step in pitch.steps)
    (home / "club.toml").write_text('site = "https://club.example/r"')
    encoded, make = [], handouts.segno.make
    monkeypatch.setattr(handouts.segno, "make", lambda link, **how: encoded.append(link) or make(link, **how))
    (poster,) = pdf_pages(stand.make(type(club)().settings, taught, "affiche.pdf"))
    assert encoded == [f"https://club.example/r/{name}/"] and plain(taught.sheet.title) in poster


def test_the_first_turn_of_the_teach_shows_the_key_moment_whatever_the_die(home):
    game = gamelib.load(T)
    state = game.parse(teach_of(games().game(T)).pitch.table.example.position)
    for face in range(1, 6):
        assert "T9" in [event.rule.id for event in game.play(game.play(state, f"d{face}")[0], "3")[1]]
    (home / "jeux/trouble").mkdir(parents=True)
    (home / "jeux/trouble/fr.toml").write_text("")
    table = '[expliquer.table]\ntexte = "x"\nposition = "rouge: 3; jaune: 4"\nregles = ["T9"]'
    (home / "jeux/trouble/animation.toml").write_text(table)
    with pytest.raises(UserError, match=r"expliquer.table.*d2.*aucun coup ne montre T9"):
        teach_of(games().game(T))


def test_the_teach_follows_the_clubs_decisions(home):
    (home / "club.toml").write_text(DECIDED + DECIDED.replace("entry_captures", "finish_pegs_move"))
    later = plain(" ".join(stand.pitch(games().game(T))["later"]))
    assert "ne bouge plus" not in later and "encore avancer" in later and "tu ne peux pas sortir" in later


# The two levels


@ANY
def test_hosts_explain_for_two_fifths_of_any_length_after_a_model_and_a_bad_teach(name):
    teach = teach_of(game_of(name))
    for minutes in range(15, 121):
        plan = make_plan(teach, wishes := Wishes(minutes, "animateur"), wishes.questions)
        assert sum(block.minutes for block in plan) == minutes
        assert 5 * sum(block.minutes for block in plan if block.kind == "explication") >= 2 * minutes
        assert [block.kind for block in plan[:3]] == ["accroche", "cas", "explication"]
        for block in plan[:2]:
            assert (
                sum(seconds(one) for id in block.topics for one in teach.topics[id])
                <= 60 * block.minutes + 10
            )


@pytest.mark.parametrize("level", ["animateur", "arbitre"])
@ANY
def test_the_command_writes_each_new_level(home, name, level):
    game_of(name)
    assert main(["session", name, "--minutes", "45", "--level", level]) == 0
    folder = home / f"seances/{name}-2"
    held = json.loads((folder / "seance.json").read_bytes())
    assert held["questions"] and sum(block["minutes"] for block in held["plan"]) == 45
    paper = pdf_text((folder / "tout-imprimer.pdf").read_bytes())
    assert paper.count("Grille d'écoute") == (6 if level == "animateur" else 0)
    assert paper.count("Prénom et nom") == 12


@ANY
def test_a_referee_gives_verdict_and_rule_on_cases_that_beginners_and_the_slides_never_show(name):
    taught = game_of(name)
    beginners = texts(SelfTest(taught, {}).questions(0))
    for number in range(2, 5):
        beginners |= texts(compose.compose(taught, number, Wishes(60)).questions)
    held = compose.compose(taught, 2, Wishes(60, "arbitre"))
    slides = {s.shows.text for s in RunningOrder(taught, held).screens if isinstance(s.shows, Slide)}
    assert not texts(held.questions) & (beginners | slides)
    for asked in (held.questions, RefereeTest(taught).questions(0)):
        pairs = [(one, following) for one, following in pairwise(asked) if one.leads]
        assert len(pairs) >= 3 and not texts(asked) & beginners
        for verdict, rule in pairs:
            title = taught.sheet.rules[verdict.rule].title
            assert rule.choices[rule.right].text == title and rule.example == verdict.example


@OURS
def test_the_first_answer_of_a_case_does_not_cite_the_rule_that_is_asked_next(name):
    taught = game_of(name)
    test = RefereeTest(taught)
    for letter in "ABC":
        assert "regles/" not in test.view(pressed(test, letter))
        assert "regles/" in test.view(pressed(test, letter, "suite", "A"))


def test_a_referee_tells_the_sheet_from_the_club(club, home):
    def source(words):
        found = refereeing.sources(games().game(T).sheet).values()
        return next(one.right for one in found if words in plain(one.text))

    assert source("reprendre mon coup") == "Personne n’a encore tranché"
    # The sheet says both, so either answer could be defended.
    assert not [id for id in refereeing.sources(games().game(T).sheet) if "continuent" in id]
    assert source("je rebondis") == "De la fiche des règles"
    (home / "club.toml").write_text(DECIDED)
    assert source("sur mon Départ") == "D’une décision du club"
    asked = refereeing.referee_test(games().game(T), 0, 3)
    held = replace(compose.compose(games().game(T), 2, Wishes(15, "arbitre")), questions=tuple(asked))
    assert Pack(club, games().game(T), held).warnings[:-1] == []
    (home / "club.toml").write_text("")
    assert "Question 3 : depuis que cette séance" in plain(
        " ".join(Pack(club, games().game(T), held).warnings)
    )


def test_a_case_that_the_club_plays_otherwise_is_never_asked(home):
    def asked():
        return plain(" ".join(one.text for one in refereeing.hard_ones(games().game(T), 0, (), ())))

    assert "pousser d'une place" in asked()
    (home / "club.toml").write_text(DECIDED.replace("entry_captures", "finish_pegs_move"))
    assert "pousser d'une place" not in asked()


@OURS
def test_regulars_are_asked_hard_cases_and_their_printed_quiz_can_still_be_marked(club, name):
    taught = game_of(name)
    cases = texts(taught.sheet.cases.values())
    for held in (compose.ready_made(taught, "confirmé"), compose.compose(taught, 2, Wishes(60, "confirmé"))):
        assert texts(held.questions) <= cases
    released = json.loads(taught.sheet.file("seances/confirme.json").read_bytes())
    series = compose.session.load(taught.sheet.file("seances/confirme.json"), name).quiz.series
    assert main(["session", name, "--series", f"série {series.lower()}"]) == 0
    assert texts(numbering.reopen(club, name, 2).questions) == {q["text"] for q in released["questions"]}
    assert main(["session", name, "--series", "ZZZZZ"]) == 2


@OURS
@pytest.mark.parametrize("level", LEVELS)
def test_the_wall_never_says_vous(club, name, level):
    """Rules and questions say « tu » to a player, so the room is only addressed aloud."""
    taught = game_of(name)
    made = Pack(club, taught, compose.compose(taught, 2, Wishes(120, level)))
    wall = " ".join([wall_text(made.make("projecteur.html")), *(p.part.title for p in made.order.passages)])
    assert re.findall(r"(?i)\b(?:vous|votre|vos|(?!chez\b|assez\b)\w+ez|faites|dites)\b", wall) == []


@OURS
def test_a_rules_example_is_played_beside_the_whole_rule(name):
    taught = game_of(name)
    topics = teach_of(taught).topics
    for id, rule in taught.sheet.rules.items():
        played = [slide for slide in topics[f"regle:{id}"] if slide.example.moves]
        assert [plain(slide.text) for slide in played] == [plain(rule.statement)] * bool(rule.example.moves)


def test_a_long_rules_example_comes_after_its_words(home):
    (home / "jeux/trouble").mkdir(parents=True)
    (home / "jeux/trouble/fr.toml").write_text(
        f'[regles.T9]\ntexte = "{"Un piquet en renvoie un autre. " * 9}"'
    )
    *words, example = teach_of(games().game(T)).topics["regle:T9"]
    assert words[1:] and not any(slide.example.position for slide in words) and example.example.moves


# Who can do what


def marked(club, level, **papers):
    held = numbering.prepare(club, games().game(T), None, Wishes(30, level))
    for who, is_right in papers.items():
        answers.enter(club, T, held.number, who, key(held) if is_right else "-" * len(held.questions))


def row_of(club, who):
    heads, *rows = skills.grid(club).chart()
    return next(row[heads.index("Trouble")] for row in rows if row[0] == who)


def test_results_propose_a_mark_and_a_click_sets_or_clears_it(club):
    enrol(club, "Zoé", "Tom", "<b>Léa")
    marked(club, "découverte", Tom=True, Zoé=False)
    marked(club, "animateur", Zoé=True, Tom=False)
    assert [row_of(club, who) for who in ("Zoé", "Tom", "<b>Léa")] == ["joue ?, explique ?", "joue ?", ""]
    page = Operator(Desk()).turn_to("Qui sait quoi").desk.pages.children[-1]

    def click(label):
        page.press(re.search(rf'data-act="([^"]+)"[^>]*aria-label="{label} \(Trouble', page.grid.value)[1])

    assert "À confirmer : Zoé." in plain(page.grid.value) and "<b>Léa" not in page.grid.value
    click("Zoé sait expliquer")
    click("Tom sait arbitrer")
    assert "Qui peut animer Trouble ? Pour l'expliquer : Zoé. Pour l'arbitrer : Tom." in plain(
        page.grid.value
    )
    click("Zoé sait expliquer")
    assert row_of(club, "Zoé") == "joue ?"
    (paper,) = pdf_pages(Operator(page).fetch("Télécharger"))
    assert "Tom joue ?, arbitre" in paper


def test_naming_the_rules_does_not_make_up_for_wrong_verdicts(club):
    enrol(club, "Zoé", "Tom")
    held = numbering.prepare(club, games().game(T), None, Wishes(60, "arbitre"))
    for who, are_verdicts in (("Zoé", True), ("Tom", False)):
        missed = [n for n, one in enumerate(held.questions) if one.leads == are_verdicts][:2]
        paper = "".join("-" if n in missed else letter for n, letter in enumerate(key(held)))
        answers.enter(club, T, held.number, who, paper)
    assert [row_of(club, who) for who in ("Zoé", "Tom")] == ["", "joue ?, arbitre ?"]


@ANY
@pytest.mark.parametrize("level", LEVELS)
def test_the_notes_give_the_answer_of_every_slide(club, name, level):
    game = game_of(name)
    stress = tuple(game.sheet.rules)[2:5]
    order = RunningOrder(game, compose.compose(game, 2, Wishes(45, level, stress)), [4])
    for passage in (one for one in order.passages if one.block.kind != "quiz"):
        asked = [one.shows.answer for one in passage.screens if isinstance(one.shows, Slide)]
        assert [*filter(None, asked)] == [
            line.answer for line in notes.lines_of(order, passage) if line.answer
        ]


def test_marks_follow_renaming_merging_and_erasing(club):
    enrol(club, "Zoé", "Z. Martin", "Tom")
    skills.set_mark(club, "Zoé", "trouble/expliquer", True)
    skills.set_mark(club, "Z. Martin", "trouble/arbitrer", True)
    edits.merge(club, "Z. Martin", "Zoé")
    edits.rename(club, "Zoé", "Zoé Martin")
    enrol(club, "Zoé Martin", "Tom", "Awa")
    assert row_of(club, "Zoé Martin") == "explique, arbitre"
    edits.erase(club, "Zoé Martin")
    assert not [
        path for path in club.folder.rglob("*") if path.is_file() and b"trouble/" in path.read_bytes()
    ]


def test_version_4_of_a_session_and_version_5_of_the_results(club):
    shutil.copytree(FIXTURES / "v5/club", club.folder, dirs_exist_ok=True)
    held = numbering.reopen(club, T, 2)
    assert (held.level, str(held.prepared), held.questions[0].leads) == ("arbitre", "2026-12-31", True)
    assert results.load(club).person("Zoé Martin").skills == {"trouble/expliquer": True}
    assert row_of(club, "Zoé Martin") == "joue ?, explique, arbitre ?"
