"""Other readings and the club's decisions: one mechanism, from `club.toml` to the match and the paper."""

import pickle
import re

import pytest
from bs4 import BeautifulSoup

import gamelib
from gamelib.cli import main
from gamelib.engine import UserError, examples, readings
from gamelib.engine.words import Example
from gamelib.panels.play.live import Live, open_panels
from gamelib.panels.quiz.selection import make_quiz
from gamelib.site.pages import Content
from gamelib.site.search import search_index
from gamelib.storage.club import Club

from .support import FIXTURES, games, pdf_text, plain, pressed, printed, wall_text

pytestmark = pytest.mark.usefixtures("home")
T, D = "trouble", "crazy-derby"
# Each as its second reading is worded, on a line where ours gives something else.
SECOND = [
    (T, "passer-par-dessus", "rouge: 3; jaune: 5; dé: 4", "!3 passe", "rouge: 3; trait: jaune"),
    (T, "refuser-de-jouer", "rouge: 3; jaune: 20; dé: 4", "passe", "rouge: 3; trait: jaune"),
    (T, "plusieurs-six", "rouge: M; jaune: M", "d6 M d6 1 d6 !7 !M passe d6 M", "rouge: 7; jaune: 15"),
    (T, "egalite-au-depart", "joueurs: 3", "d2 d5 d5 d6 d1 d1", "départage:; trait: rouge"),
    (T, "finish_pegs_move", "rouge: A1; jaune: M; dé: 2", "A1", "rouge: A3"),
    (T, "blocked_six_replays", "rouge: 28 A1 A2 A3; jaune: M; dé: 6", "passe", "trait: jaune"),
    (T, "entry_captures", "rouge: M; jaune: 1; dé: 6", "!M", "jaune: 1"),
    (T, "play_on", "rouge: 28 A2 A3 A4; bleu: M; jaune: M; dé: 1", "28 !d1", "arrivés: rouge"),
    (
        D,
        "loser-sans-animal",
        "main 1: coq-loser chien; main 2: chien-loser",
        "!coq-loser chien",
        "table 1: chien",
    ),
    (
        D,
        "loser-contre-star",
        "main 1: coq-loser; main 2: coq; table 2: coq coq-star",
        "coq-loser",
        "table 2: coq-star",
    ),
    (
        D,
        "repartir",
        "main 1: coq-loser; main 2: coq chameau; table 1: chameau chameau",
        "coq-loser +coq !coq chameau +chien coq",
        "table 1: coq",
    ),
    (D, "main-vide", "main 1: coq; main 2: coq; pile 2: chien; pioche:", "coq", "scores: 0 4; donne: oui"),
    (D, "egalite-en-queue", "main 1: coq; scores: 9 9; pioche:", "coq", "trait: 1"),
    (
        D,
        "plusieurs-a-cent",
        "main 1: chameau; main 2: coq; table 1: chameau chameau; scores: 91 99",
        "chameau",
        "scores: 100 99; fin: oui",
    ),
    (
        D,
        "last_draw_extra_race",
        "main 1: chameau; main 2: coq; table 1: chameau chameau; pioche: coq",
        "chameau",
        "scores: 9 0; donne: oui",
    ),
    (D, "opener_by_total", "main 1: coq; pile 1: chien; scores: 0 40; pioche:", "coq", "trait: 2"),
    (
        D,
        "tie_extra_round",
        "main 1: coq; pile 1: chien; pile 2: chameau; scores: 97 98; pioche:",
        "coq",
        "donne: oui",
    ),
    (D, "target", "main 1: coq; pile 1: chien; scores: 46 0; pioche:", "coq", "fin: oui"),
]
RULING = (
    '[decisions.{}.de-casse]\nquestion = "Le dé reste <b>de travers ?"\n'
    'texte = "On appuie une seconde fois."\n'
    'regle = "{}"\ndate = 2027-01-31\n'
)


def decide(home, *choices, extra=""):
    lines = (
        f"[decisions.{game}.{point}]\nlecture = {number}\ndate = 2027-01-31\n"
        for game, point, number in choices
    )
    (home / "club.toml").write_text("".join(lines) + extra, "utf-8")


def panels(name):
    return open_panels(games().game(name).presenter)


def untouched(match):
    """What the form for a new game sends when nothing in it is changed."""
    form = BeautifulSoup(match.view(pressed(match, "nouvelle")), "html.parser").select_one(
        "form[data-act=commencer]"
    )
    sent = {box["name"]: box["value"] for box in form.select("input:not([type=checkbox]), input[checked]")}
    return sent | {option.parent["name"]: option["value"] for option in form.select("option[selected]")}


def test_every_reading_that_an_engine_plays_has_a_case():
    played = {(name, one.point) for name in (T, D) for one in readings.playable(type(gamelib.load(name)))}
    assert played == {case[:2] for case in SECOND}


@pytest.mark.parametrize("case", SECOND, ids=[case[1] for case in SECOND])
def test_a_decided_reading_is_played_saved_and_shown_by_the_referee(home, case):
    name, point, example = case[0], case[1], Example(*case[2:])
    with pytest.raises(examples.Disagreement):
        examples.verify(gamelib.load(name), example)
    open_point, referee = games().game(name).sheet.points[point], panels(name)["arbitre"]
    said = plain(referee.view(referee.load(open_point.example.position)))
    assert plain(f"Avec l'autre lecture (« {open_point.readings[1]} »)") in said

    decide(home, (name, point, 2))
    presenter, match = games().game(name).presenter, panels(name)["jouer"]
    examples.verify(presenter.as_the_club_plays, example)
    record = pressed(match, ("commencer", untouched(match))).record
    if point == "passer-par-dessus":
        assert record.game == presenter.for_matches == gamelib.load(name)
    else:
        examples.verify(gamelib.read_record(str(record)).game, example)
    referee = panels(name)["arbitre"]
    said = plain(referee.view(referee.load(open_point.example.position)))
    assert (
        plain(f"Avec l'autre lecture (« {open_point.readings[0]} »)") in said and "décision du club" in said
    )


def test_readings_combine_travel_and_can_be_taken_back():
    chosen = {"loser-sans-animal": 2, "repartir": 2, "loser-contre-star": 2}
    game = readings.following(gamelib.load(D, target=30), chosen)
    hands = "main 1: coq-loser chien-loser; main 2: coq tortue; table 2: coq-star"
    examples.verify(
        game, Example(hands, "!chien-loser coq-loser +coq !coq tortue +coq", "table 2: coq-star tortue")
    )
    # Nothing else in hand: one of them must be laid.
    assert game.moves(game.parse("main 1: chien-loser coq; main 2: coq; éliminés: coq")) == [
        "chien-loser",
        "coq",
    ]
    assert pickle.loads(pickle.dumps(game)) == game
    assert readings.following(game, dict.fromkeys(chosen, 1)) == gamelib.load(D, target=30)


def test_a_record_names_its_readings_and_one_with_none_stays_version_1():
    record = gamelib.read_record((FIXTURES / "v2/record.txt").read_text("utf-8"))
    assert record.end() == record.game.parse("rouge: 7; bleu: M; jaune: M; trait: bleu")
    assert "version: 2" in str(record) and gamelib.read_record(str(record)) == record
    old = (FIXTURES / "v1/record.txt").read_text("utf-8")
    assert str(gamelib.read_record(old)) == old


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ("lectures: plusieurs-si=2", "est-ce plutôt « plusieurs-six »"),
        ("lectures: plusieurs-six=3", "ne sait pas jouer la lecture n° 3"),
        ("lectures: plusieurs-six", "écrivez le point ouvert"),
        ("lectures: play_on=2; play_on: oui", "deux fois"),
        ("lectures: passer-par-dessus = 2", "ne jamais finir"),
    ],
)
def test_a_match_refuses_readings_that_it_cannot_play(field, cause):
    with pytest.raises(UserError) as error:
        panels(T)["jouer"].load(f"jeu: trouble; joueurs: 2; {field}")
    assert cause in plain(error.value)


@pytest.mark.parametrize("name", [T, D])
def test_a_club_can_pick_every_listed_reading_and_it_is_published_and_printed(home, name):
    points = games().game(name).sheet.points.values()
    decide(home, *((name, point.id, len(point.readings)) for point in points))
    content, game = Content.gather(club := Club(), print), club.games.game(name)
    memo, wall = pdf_text(printed(name, "aide-memoire.pdf")), wall_text(printed(name, "projecteur.html"))
    unplayed = {
        T: ["taille-du-plateau", "fin-du-tour", "passer-par-dessus", "plusieurs-six", "finir-sur-un-six"],
        D: ["valeur-du-coq", "nombre-de-joueurs", "stars-et-losers", "egalite-en-queue"],
    }[name]
    entries = content.pages[f"{name}/points-ouverts/index.md"].split("<section")[1:]
    for point, entry in zip(points, map(plain, entries), strict=True):
        chosen = plain(point.readings[-1])
        assert f"31/01/2027 : {chosen}" in entry and chosen in plain(content.pages[f"{name}/regles/index.md"])
        assert ("ne suivent pas cette décision" in entry) == (point.id in unplayed)
        assert chosen.replace(" ", "") in memo.replace(" ", "")
        assert f"Chez nous · {plain(point.title)}" in wall
    assert memo.replace(" ", "").count("nesuiventpas") == len(unplayed)
    for panel in panels(name).values():
        assert plain(game.sheet.points[unplayed[0]].readings[-1]) in plain(Live(panel).view())


def test_a_dispute_is_overruled_by_the_decision_on_its_point_alone(home):
    board = (
        '[decisions.trouble.taille-du-plateau]\nlecture = 2\ntexte = "Elle a 56 cases."\ndate = 2027-01-31'
    )
    decide(home, (T, "passer-par-dessus", 2), (T, "egalite-au-depart", 2), extra=board)
    pages = Content.gather(Club(), print).pages
    disputes = {
        re.search('id="(.*?)"', e)[1]: plain(e)
        for e in pages["trouble/litiges/index.md"].split('<section class="gl-entry"')[1:]
    }
    overruled = {id for id, entry in disputes.items() if "Sans cette décision" in entry}
    assert overruled == {"sauter", "ordre-arrivee", "barrage", "egalite-au-tirage"}
    assert (
        "Cet exemple ne tient pas compte de la décision du club sur « Passer" in disputes["manger-en-passant"]
    )
    assert [id for id, entry in disputes.items() if "Égalité" in entry] == ["egalite-au-tirage"]
    assert "Elle a 56 cases" in plain(pages["trouble/regles/index.md"])


def test_no_question_is_marked_against_what_the_club_decided(home):
    decide(home, (T, "refuser-de-jouer", 2), (T, "plusieurs-six", 3))
    asked = [question for n in range(8) for question in make_quiz(games().game(T), n, ["T3", "T5"], 4)]
    # The engine cannot play the third reading. Under the other, a pass is never forbidden.
    assert {question.rule for question in asked} == {"T3"}
    assert not any(q.choices[q.right].text == "Non" or not q.example.position for q in asked)


@pytest.mark.parametrize(("name", "rule"), [(T, "T3"), ("oie", "R1")])
def test_a_ruling_of_the_clubs_own_is_published_found_and_printed(home, name, rule):
    main(["new", "Oie"])
    decide(home, extra=RULING.format(name, rule))
    content = Content.gather(Club(), print)
    places = [content.pages[f"{name}/{page}/index.md"] for page in ("regles", "litiges", "points-ouverts")]
    for place in [*places, printed(name, "projecteur.html").decode()]:
        assert "<b>de" not in place and "On appuie une seconde fois" in plain(place)
    assert 'id="de-casse"' in places[2] and ("ne suivent pas" in places[2]) == (name == T)
    assert 'id="club.de-casse"' in places[1]
    assert f'"Décision du club", "{name}", "{name}/litiges/index.html#club.de-casse"' in search_index(
        content, []
    )
    assert "On appuie une seconde fois" in pdf_text(printed(name, "aide-memoire.pdf"))


def test_many_rulings_run_overleaf_and_none_is_cut_off(home):
    rulings = (RULING.format(T, "T3").replace("de-casse", f"cas-{n}") for n in range(90))
    decide(home, extra="".join(rulings))
    assert pdf_text(printed(T, "aide-memoire.pdf")).count("une seconde fois") == 90


def test_a_sheet_with_no_engine_takes_a_reading_and_warns_on_its_dispute(home):
    main(["new", "Oie"])
    sheet = home / "jeux/oie/fr.toml"
    point = '[points.pile]\ntitre = "Pile"\nregle = "R2"\nstatut = "proposition"\n'
    point += 'fiche = "Rien."\npourquoi = "Simple."\n'
    text = sheet.read_text("utf-8").replace(
        "[litiges.tomber-juste]", '[litiges.tomber-juste]\npoint = "pile"'
    )
    sheet.write_text(f'{text}\n{point}lectures = ["On dépasse.", "On rebondit."]\n', "utf-8")
    decide(home, ("oie", "pile", 2))
    page = plain(Content.gather(Club(), print).pages["oie/litiges/index.md"])
    assert "31/01/2027 : On rebondit. Voir Sans cette décision" in page


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[decisions.trouble.play_on]\nlecture = 3", "un numéro de 1 à 2"),
        ("[decisions.trouble.play_on]\nlecture = 0", "un numéro de 1 à 2"),
        ("[decisions.trouble.play_on]\nlecture = true", "un nombre entier"),
        ("[decisions.trouble.play_on]\nlecture = 2\nchoix = true", "une seule ligne"),
        ('[decisions.trouble.play_on]\ntexte = "Non."', "un autre nom"),
        (
            "[decisions.trouble.égalité-au-départ]",
            "[decisions.trouble.egalite-au-depart] : écrivez une seule",
        ),
        ('[decisions.trouble.x]\nrègle = "T3"', "il manque « question »"),
    ],
)
def test_a_mistaken_decision_names_its_fix(home, text, cause):
    decide(home, extra=f"{text}\ndate = 2027-01-31")
    with pytest.raises(UserError) as error:
        games().game(T)
    assert cause in plain(error.value)


def test_the_score_pad_follows_the_clubs_way_to_break_a_tie(home):
    decide(home, (D, "egalite-en-queue", 2))
    pad = panels(D)["marque"]
    said = plain(pad.view(pad.load("nom 1: Zoé; nom 2: Sam; manche 1: 4 0 0 0 0 / 0 3 0 0 0")))
    assert "Zoé ouvre la manche 2" in said and "dernière carte" not in said


def test_the_referee_describes_each_reading_with_its_own_game():
    referee = panels(T)["arbitre"]
    said = plain(referee.view(referee.load("rouge: 28 A2 A3 A4; bleu: 12; jaune: 18; dé: 1")))
    assert re.search(r"un gagnant\. »\), ce coup est permis\. La partie est finie\.", said)
    assert "C'est à Rouge" not in said


@pytest.mark.parametrize("seating", [[], ["table bleu", "table vert", "table rouge", "table jaune"]])
def test_the_referee_seats_the_colours_that_play(seating):
    referee = panels(T)["arbitre"]
    taps = ["outil bleu", "case A2 bleu", "case A3 bleu", "case A4 bleu", "case 7", "outil vert", "case 3"]
    model = pressed(referee, *seating, *taps, "trait bleu", "dé 1")
    assert model.state.colours == ("bleu", "vert")
    assert "gagne" in (said := plain(referee.view(model))) and "Les autres continuent" not in said
    assert "au moins deux couleurs" in pressed(referee, "table vert", model=model).message
    assert "Les autres continuent" in plain(referee.view(pressed(referee, "table rouge", model=model)))


def test_the_referee_announces_no_score_that_nobody_entered():
    referee = panels(D)["arbitre"]
    taps = "carte chameau", "carte chameau", "pioche 0", "outil jouée 1", "carte chameau"
    view = referee.view(pressed(referee, *taps))
    assert "termine la manche" in plain(view) and "Il reste à compter les piles" in plain(view)
    assert not re.search(r"en tout|ouvre la nouvelle|\d.point|Scores notés", view)
    typed = referee.load("main 1: chameau; main 2: coq; table 1: chameau chameau; pioche:; scores: 20 10")
    assert "29 en tout" in plain(referee.view(typed))


def test_the_referee_does_not_take_the_one_card_entered_for_a_whole_hand(home):
    decide(home, (D, "loser-sans-animal", 2), (D, "main-vide", 2))
    referee = panels(D)["arbitre"]
    assert "coq Loser : interdit" in plain(referee.view(pressed(referee, "outil jouée 1", "carte coq-loser")))
    last = pressed(referee, "pioche 0", "outil jouée 1", "carte chameau")
    assert "la manche s'arrête" in plain(referee.view(last))
    assert "la manche s'arrête" not in plain(
        referee.view(pressed(referee, "outil main 1", "carte coq", model=last))
    )
