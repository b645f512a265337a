"""The teach: what a plan promises at every length, what its words must say, and a club's own file."""

import json
from dataclasses import replace
from itertools import groupby

import pytest

from gamelib.cli import main
from gamelib.club.paper import advice
from gamelib.club.paper.pack import Pack
from gamelib.club.projector.screens import ANSWER, Asking
from gamelib.club.register import numbering
from gamelib.club.sessions import compose
from gamelib.club.sessions.plan import Wishes, make_plan
from gamelib.club.sessions.running_order import RunningOrder
from gamelib.club.sessions.teach import teach_of
from gamelib.club.sessions.teach.model import LEVELS, Slide
from gamelib.engine import UserError

from .support import deck_of, games, pdf_text, plain, pressed, printed, wall_text

pytestmark = pytest.mark.usefixtures("home")
T, D = "trouble", "crazy-derby"
AUDIENCES = pytest.mark.parametrize("level", LEVELS)


def unwritten(name):
    """One of our games, as if nobody had written its teach."""
    taught = games().game(name)
    return replace(taught, sheet=replace(taught.sheet, folders=(taught.sheet.path.parent / "ailleurs",)))


def a_sheet():
    main(["new", "Oie"])
    return games().game("oie")


def order_of(taught, **wishes):
    return RunningOrder(taught, compose.compose(taught, 2, Wishes(**wishes)))


def said(passages):
    slides = (screen.shows for passage in passages for screen in passage.screens)
    return plain(" ".join(f"{s.text} {s.say}" for s in slides if isinstance(s, Slide))).lower()


@AUDIENCES
@pytest.mark.parametrize("game", [T, D, "unwritten", "sheet"])
def test_at_every_length_members_play_by_minute_ten_and_half_the_time(game, level):
    taught = a_sheet() if game == "sheet" else unwritten(D) if game == "unwritten" else games().game(game)
    teach = teach_of(taught)
    for minutes in range(15, 121):
        plan = make_plan(teach, wishes := Wishes(minutes, level), wishes.questions)
        kinds = [block.kind for block in plan]
        hands_on = [block for block in plan if block.kind in ("jeu", "explication")]
        assert sum(block.minutes for block in plan) == minutes and min(b.minutes for b in plan) >= 1
        assert sum(block.minutes for block in plan[: plan.index(hands_on[0])]) < 10
        assert sum(block.minutes for block in hands_on) >= minutes * (0.4 if level == "animateur" else 0.5)
        assert (
            kinds[0] == "accroche"
            and "quiz" in kinds
            and all(len([*run]) == 1 for kind, run in groupby(kinds) if kind != "explication")
        )


@pytest.mark.parametrize("game", [T, D, "sheet"])
def test_beginners_get_a_teachers_order(home, game):
    name = a_sheet().sheet.name if game == "sheet" else game
    assert main(["session", name, "--minutes", "45", "--level", "decouverte"]) == 0
    plan = json.loads((home / f"seances/{name}-2/seance.json").read_bytes())["plan"]
    assert [b["kind"] for b in plan] == ["accroche", "materiel", "tour", "jeu", "cas", "jeu", "quiz", "fin"]


@pytest.mark.parametrize(
    ("game", "needed"),
    [
        (
            D,
            "six cartes|plus jeune|chameau, trois|chien, quatre|éléphant, cinq|coq, six|tortue, sept",
        ),
        (D, "100 points|une manche, c'est|pioche|star|loser|devant tous les joueurs|face cachée"),
        (
            T,
            "départ|arrivée|plus gros chiffre commence|un 6 fait sortir|rejouer|quatre piquets|adversaire",
        ),
    ],
)
def test_even_the_shortest_teach_says_what_a_first_game_needs(game, needed):
    passages = order_of(games().game(game), minutes=15).passages
    before = said(passages[: [passage.block.kind for passage in passages].index("jeu")])
    assert [words for words in needed.split("|") if words not in before] == []


@pytest.mark.parametrize("game", [T, D])
def test_a_written_slide_has_twenty_words_at_most_and_its_answer_is_new(game):
    written = [
        slide for id, topic in teach_of(games().game(game)).topics.items() if ":" not in id for slide in topic
    ]
    assert len(written) > 30
    for slide in written:
        assert max(len(words.split(" ")) for words in (slide.text, slide.answer)) <= 20, slide.text
        assert not slide.answer.startswith(slide.text[:15]) and (slide.drawing or slide.example.position)
        example = slide.example
        assert not example.moves or example.then or example.ranks or "!" in example.moves, slide.text


@AUDIENCES
@pytest.mark.parametrize("game", [T, D])
def test_every_rule_can_be_stressed_and_is_then_shown_and_asked(game, level):
    taught = games().game(game)
    teach = teach_of(taught)
    for rule in taught.sheet.rules:
        plan = make_plan(teach, Wishes(20, level, (rule,)), 4)
        assert any(rule in slide.rules for block in plan for id in block.topics for slide in teach.topics[id])
        hands_on = sum(block.minutes for block in plan if block.kind in ("jeu", "explication"))
        assert hands_on >= (8 if level == "animateur" else 10)
    rule = [*taught.sheet.rules][8]
    assert compose.compose(taught, 2, Wishes(20, level, (rule.lower(),))).questions[0].rule == rule


def test_beginners_are_asked_only_what_they_were_shown():
    order = order_of(games().game(T), minutes=15)
    shown = {rule for s in order.screens if isinstance(s.shows, Slide) for rule in s.shows.rules}
    assert {question.rule for question in order.held.questions} <= shown and "T11" not in shown


def test_blocks_are_dropped_and_moved_and_a_poor_plan_says_so(club):
    taught = games().game(T)

    def shaped(**wishes):
        held = compose.compose(taught, 2, Wishes(**wishes))
        return [block.name for block in held.plan], plain(" ".join(Pack(club, taught, held).warnings))

    assert shaped(without=("quiz", "cas")) == (["accroche", "materiel", "tour", "jeu", "fin"], "")
    names, warned = shaped(order=("quiz", "cas"))
    assert names[:3] == ["quiz", "cas", "accroche"] and "On ne joue qu'à la minute" in warned
    assert "Personne ne joue" in shaped(without=("jeu", "jeu-2"))[1]
    assert "Le vote ne tient pas" in shaped(minutes=15, level="confirmé", vote="play_on")[1]
    (first, *_) = (p for p in order_of(taught, without=("jeu",)).passages if p.block.kind == "jeu")
    assert first.part.title == "On joue"
    with pytest.raises(UserError, match="au moins un bloc"):
        shaped(without=[part.name for part in teach_of(taught).audiences["découverte"].parts])


def test_a_game_too_old_for_children_says_so_and_names_another(club, capsys):
    assert main(["session", D, "--level", "enfants", "--minutes", "20"]) == 0
    for told in (
        capsys.readouterr().out,
        pdf_text((club.folder / f"seances/{D}-2/deroule.pdf").read_bytes()),
    ):
        assert "dès 8 ans" in told and "Trouble" in told
    assert advice.too_young(club, games().game(T).sheet, "enfants") == []


def test_regulars_vote_on_an_open_point_with_the_laboratorys_figure():
    wall = wall_text(printed(T, "projecteur.html", level="confirmé", vote="play_on"))
    # Every game of three has a winner before the others have finished.
    assert (
        "Le cas se présente à presque chaque partie." in wall
        and "Tout s'arrête dès qu'il y a un gagnant" in wall
    )
    assert "Un adversaire sur ton Départ : que décide-t-on" in wall_text(
        printed(T, "projecteur.html", level="confirmé")
    )


@pytest.mark.parametrize(
    ("game", "slide", "presses", "answer"),
    [
        (T, "premier-choix", ["4"], "Rouge avance de 2 cases."),
        (T, "premier-choix", ["M"], "Rouge : Il faut un 6"),
        (T, "premier-choix", ["M", "passe"], "tu n'as pas le droit de passer"),
        (T, "premier-choix", ["M", "17"], "qui renvoie Jaune dans sa Maison"),
        (T, "trop-grand", ["27"], "il dépasserait la dernière place"),
        (T, "quel-de", ["d6", "27"], "un 6 est trop grand"),
        (T, "quel-de", ["d4", "27"], "Un 4, et rien d'autre"),
        (D, "quelle-carte", ["tortue"], "Zoé pose une tortue."),
        (D, "quelle-carte", ["hasard"], "Pose d'abord une carte"),
        (D, "qui-ouvre", ["chameau"], "Lina, qui est assise à sa gauche"),
        (D, "regarder", [ANSWER], "les piles restent cachées"),
    ],
)
def test_the_stage_answers_what_the_room_suggests(game, slide, presses, answer):
    taught = games().game(game)
    panel = Asking(taught, *teach_of(taught).topics[slide])
    assert answer in plain(panel.view(pressed(panel, *presses))) and answer not in plain(
        panel.view(panel.start)
    )


def test_a_verdict_on_another_move_never_stands_under_the_question():
    taught = games().game(T)
    panel = Asking(taught, *teach_of(taught).topics["rebond"])
    for move, verdict in (("6", "permis"), ("M", "interdit")):
        assert plain(panel.stage(pressed(panel, move)).prompt) == f"Celui-là est {verdict}."


def test_a_reprint_takes_new_wording_and_decisions_and_keeps_its_questions(club, home):
    a_sheet()
    assert main(["session", "oie"]) == main(["session", T]) == 0
    before = [numbering.reopen(club, game, 2).questions for game in ("oie", T)]
    sheet = home / "jeux/oie/fr.toml"
    sheet.write_text(
        sheet.read_text("utf-8").replace("À ton tour, lance", "Quand vient ton tour, lance"), "utf-8"
    )
    (home / "club.toml").write_text("[decisions.trouble.finish_pegs_move]\nlecture = 2\ndate = 2027-01-31")
    assert main(["session", "oie", "--number", "2"]) == main(["session", T, "--number", "2"]) == 0
    assert "Quand vient ton tour" in pdf_text((home / "seances/oie-2/deroule.pdf").read_bytes())
    wall = wall_text((home / "seances/trouble-2/projecteur.html").read_bytes())
    assert "Il peut encore avancer vers le fond" in wall and "un piquet ne bouge plus" not in wall
    assert before == [numbering.reopen(club, game, 2).questions for game in ("oie", T)]


@pytest.mark.parametrize("name", [T, D])
def test_the_wall_opens_on_the_games_cover(name):
    deck = deck_of(printed(name, "projecteur.html"))
    opening = "\n".join(deck["lines"][line] for line in deck["screens"][0]["views"][0][0])
    assert games().game(name).presenter.kit.drawings["couverture"] in opening


def test_a_shorter_game_changes_the_goal_on_the_wall_and_on_the_card(home):
    (home / "club.toml").write_text("[decisions.crazy-derby.target]\nchoix = 30\ndate = 2027-01-31")
    assert "jusqu'à 30 points" in wall_text(printed(D, "projecteur.html"))
    assert "100" not in pdf_text(printed(D, "aide-memoire.pdf"))


@AUDIENCES
@pytest.mark.parametrize("game", [T, D])
def test_the_ready_made_sessions_are_whole(club, game, level):
    taught = games().game(game)
    made = Pack(club, taught, held := compose.ready_made(taught, level))
    assert (held.level, held.number, held.drawn_by(taught)) == (level, 0, held) and held.questions
    assert len(made.warnings) == ((game, level) == (D, "enfants"))


OWN = """
[ecrans.oie]
texte = "Une oie </script> part en promenade."
dire = "Coin coin."
[decouverte.blocs.accroche]
titre = "L'oie"
ecrans = ["oie", "+regle:R2"]
[decouverte.blocs.jeu]
titre = "En piste"
"""


def test_a_club_writes_the_teach_of_one_audience_and_keeps_the_others(home):
    taught = a_sheet()
    (home / "jeux/oie/animation.toml").write_text(OWN, "utf-8")
    assert [(p.part.title, len(p.screens)) for p in order_of(taught).passages] == [
        ("L’oie", 2),
        ("En piste", 3),
    ]
    assert order_of(taught, level="enfants").passages[0].part.title == "Le but"
    assert printed("oie", "projecteur.html").count(b"</script>") == 2


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"+regle:R2"', '"regle:R9"', r"\[decouverte.blocs.accroche\].*regle:R9"),
        ("blocs.jeu]", "blocs.jeux]", "est-ce plutôt «.jeu.»"),
        ("dire =", "dires =", "«.dire.»"),
        ("dire =", "dessin =", "dessin"),
        ('dire = "Coin coin."', 'position = "x: 1"', "pas encore de moteur"),
    ],
)
def test_a_mistake_in_a_teach_is_named(home, old, new, cause):
    taught = a_sheet()
    (home / "jeux/oie/animation.toml").write_text(OWN.replace(old, new), "utf-8")
    with pytest.raises(UserError, match=f"animation.toml.*{cause}"):
        teach_of(taught)
