"""Questions: right by the sheet, fair, short, and no easier for those who ignore the rules."""

import re
import shutil
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from gamelib.club.sessions.compose import compose
from gamelib.club.sessions.plan import Wishes
from gamelib.engine import UserError, examples
from gamelib.panels.quiz import discovered, worded
from gamelib.panels.quiz.pictograms import pictogram
from gamelib.panels.quiz.selection import askable, make_quiz
from gamelib.sheet.model import Ask
from gamelib.site import reference
from gamelib.table.art import FLAG, TURN

from .support import ROOT, games, plain

PRESENTERS = games().presenters()
OURS = pytest.mark.parametrize("game", ["trouble", "crazy-derby"])
T, D = "trouble", "crazy-derby"


def ask_of(game, id, **blanks):
    (ask,) = (ask for ask in PRESENTERS[game].sheet.asks if ask.id == id)
    return replace(ask, draws={**ask.draws, **{name: (value,) for name, value in blanks.items()}})


@pytest.mark.parametrize(
    ("game", "id", "blanks", "right"),
    [
        (T, "qui-commence", {"a": 2, "b": 5, "c": 3}, "Bleu"),
        (T, "apres-la-prise", {}, "Bleu"),
        (T, "joueur-suivant", {"couleur": "vert"}, "Rouge"),
        (T, "bloque", {"couleur": "bleu"}, "Jaune"),
        (T, "passer", {"p": 9}, "Non"),
        (T, "passer", {"p": 28, "de": 5}, "Oui"),
        (T, "sortie", {"couleur": "jaune"}, "Case 15"),
        (T, "sans-six", {}, "Il ne bouge pas"),
        (T, "peut-sortir", {"de": 1}, "Non"),
        (T, "apres-le-six", {"couleur": "vert"}, "Vert"),
        (T, "trois-six", {"p": 7}, "Case 13"),
        (T, "rejoue", {"de": 6}, "Oui"),
        (T, "depart-pris", {}, "Il ne bouge pas"),
        (T, "liberer-le-depart", {}, "Seulement avancer"),
        (T, "avancer", {"p": 10, "de": 4}, "Case 14"),
        (T, "sauter", {"p": 3, "de": 4}, "Case 7"),
        (T, "avec-un-six", {}, "Sortir ou avancer"),
        (T, "viser", {"de": 3}, "Un 3"),
        (T, "saute", {"p": 4}, "Case 6"),
        (T, "pris", {}, "Maison"),
        (T, "combien-de-prises", {"p": 11, "n": 4, "de": 4}, "1"),
        (T, "sur-son-depart", {"p": 12, "de": 3}, "Oui"),
        (T, "renvoie", {"de": 4}, "Non"),
        (T, "sur-le-sien", {"p": 5}, "Il ne bouge pas"),
        (T, "doubler-le-sien", {"p": 2, "de": 5}, "Case 7"),
        (T, "entrer", {"p": 27, "de": 3}, "Place A2"),
        (T, "trop-grand", {"p": 28, "de": 5}, "Il ne bouge pas"),
        (T, "derniere-place", {"p": 28, "de": 3}, "Un 3"),
        (T, "gagne", {"autres": "A1 A2", "de": 3}, "Oui"),
        (T, "gagne", {"autres": "9 A3", "de": 1}, "Non"),
        (D, "meilleure-carte", {"a": "coq"}, "Un coq"),
        (D, "apres-la-pose", {}, "Zoé pioche une carte"),
        (D, "suivre", {}, "Oui"),
        (D, "deux-cartes", {}, "Non"),
        (D, "il-en-manque", {"a": "éléphant", "m": 2}, "2"),
        (D, "arrive", {"a": "chien", "m": 3}, "Oui"),
        (D, "arrive", {"a": "chien", "m": 2}, "Non"),
        (D, "cartes-gagnees", {"a": "chien", "n": 0}, "1"),
        (D, "gagnees-a-trois", {"a": "coq", "n": 1}, "2"),
        (D, "carte-battue", {}, "Elle est écartée"),
        (D, "table-videe", {}, "0"),
        (D, "avec-la-star", {"a": "coq", "n": 0}, "3"),
        (D, "star-deja-la", {"a": "tortue", "n": 1}, "3"),
        (D, "star-de-trop", {}, "Oui"),
        (D, "ce-qui-reste", {"b": "chien"}, "Un chien"),
        (D, "apres-le-loser", {"n": 1}, "2"),
        (D, "repart-de-zero", {"a": "coq"}, "5"),
        (D, "reposer", {}, "Oui"),
        (D, "course-suivante", {"s": 3}, "Zoé"),
        (D, "derniere-pioche", {}, "Sam pose une carte"),
        (D, "derniere-arrivee", {}, "On compte les points"),
        (D, "main-vide", {}, "Sam pose une carte"),
        (D, "table-au-decompte", {"b": "coq", "n": 2}, "12 points"),
        (D, "star-au-decompte", {"a": "chameau"}, "6 points"),
        (D, "compter-sa-pile", {"a": "chien", "b": "tortue"}, "15 points"),
        (D, "manche-suivante", {"x": 2, "y": 3, "z": 1}, "Lina"),
        (D, "cent-en-route", {}, "Zoé pioche une carte"),
    ],
)
def test_the_right_answer_is_the_sheets(game, id, blanks, right):
    asked = ask_of(game, id, **blanks)
    question = worded.question(PRESENTERS[game], asked, Random(0))
    assert plain(question.choices[question.right].text) == right
    assert len(question.choices) == (2 if right in ("Oui", "Non") else 3)
    if asked.reads == "permis":
        assert examples.has_a_refusal(question.example) == (right == "Non")


def test_a_question_stores_its_position_and_what_the_sheet_makes_of_it():
    game = PRESENTERS[T].by_the_sheet
    stored = worded.question(PRESENTERS[T], ask_of(T, "avancer", p=10, de=4), Random(0)).example
    before, after = (game.write(game.parse(text)) for text in (stored.position, stored.then))
    assert (before["rouge"], before["dé"], stored.moves) == ("10", "4", "10")
    assert (after["rouge"], after["trait"]) == ("14", "jaune")


def test_each_wrong_answer_is_what_its_mistake_gives():
    question = worded.question(PRESENTERS[T], ask_of(T, "trop-grand", p=28, de=5), Random(0))
    assert {choice.text: plain(choice.belief) for choice in question.choices[1:]} == {
        "Place A4": "Un chiffre trop grand suffit pour entrer dans l'Arrivée.",
        "Place A3": "Avec un chiffre trop grand, on rebondit au fond de l'Arrivée.",
    }


@OURS
def test_every_rule_and_every_mistake_can_be_asked(home, game):
    taught, presenter = games().game(game), PRESENTERS[game]
    assert [make_quiz(taught, 1, [id], 1)[0].rule for id in taught.sheet.rules] == askable(taught)
    assert askable(taught) == list(taught.sheet.rules)
    beliefs = {
        choice.belief
        for ask in presenter.sheet.asks
        for seed in range(16)
        for choice in worded.question(presenter, ask, Random(seed)).choices
    }
    assert {mistake.belief for mistake in presenter.sheet.mistakes.values()} <= beliefs
    assert presenter.mistaken.keys() == presenter.sheet.mistakes.keys()


@pytest.mark.parametrize("game", PRESENTERS)
def test_each_misread_rule_gets_a_question_with_a_mistaken_answer(game):
    taught = games().game(game)
    for rule in {misreading.rule for misreading in taught.sheet.common_mistakes}:
        assert any(
            q.example.position and q.choices[q.right - 1].belief for q in make_quiz(taught, 2, [rule], 4)
        )


@cache
def quizzes(game, minutes, level):
    return [compose(games().game(game), n, Wishes(minutes, level)).questions for n in range(2, 26)]


KINDS_OF_SESSION = [
    (20, "découverte"),
    (45, "découverte"),
    (45, "confirmé"),
    (90, "confirmé"),
    (45, "enfants"),
]
SESSIONS = pytest.mark.parametrize(("minutes", "level"), KINDS_OF_SESSION)


def guesses(texts):
    """For each way to answer without the rules, the choices among which it picks at random."""
    lengths, everything = [len(text) for text in texts], range(len(texts))
    found = {pick.__name__: [n for n in everything if lengths[n] == pick(lengths)] for pick in (min, max)}
    found |= {letter: [n] if n < len(texts) else [] for n, letter in enumerate("ABC")}
    for word in ("Oui", "Non|interdit|pas le droit|ne bouge pas", "Maison"):
        found[word] = [n for n in everything if re.search(word, texts[n])]
    numbers = [re.findall(r"\d+", text) for text in texts]
    if all(numbers):
        ranked = sorted(everything, key=lambda n: int(numbers[n][0]))
        found |= {"smallest": ranked[:1], "middle": ranked[1:-1], "largest": ranked[-1:]}
    return {name: picks for name, picks in found.items() if picks}


def edges(questions):
    """By how many points each guess beats chance."""
    found = Counter()
    for question in questions:
        for name, picks in guesses([choice.text for choice in question.choices]).items():
            found[name] += 100 * ((question.right in picks) / len(picks) - 1 / len(question.choices))
    return {name: round(edge / len(questions), 1) for name, edge in found.items()}


@pytest.mark.thorough
@OURS
@SESSIONS
def test_no_guess_beats_chance_by_ten_points(game, minutes, level):
    found = edges([question for quiz in quizzes(game, minutes, level) for question in quiz])
    assert max(found.values()) <= 10, found


def test_a_guess_that_works_is_noticed():
    first = quizzes(T, 45, "découverte")[0]
    wordy = [
        replace(q, choices=(replace(q.choices[0], text="x" * 60), *q.choices[1:]), right=0) for q in first
    ]
    assert edges(wordy)["max"] > 50 < edges(wordy)["A"]


@pytest.mark.thorough
@OURS
@SESSIONS
def test_quizzes_are_short_varied_and_mostly_of_three_choices(game, minutes, level):
    for quiz in quizzes(game, minutes, level):
        assert len(quiz) == (5 if level == "enfants" else {20: 4, 45: 8, 90: 12}[minutes])
        assert 4 * sum(len(question.choices) == 3 for question in quiz) >= 3 * len(quiz)
        endings = Counter(re.sub(r"\d", "", question.text).split(". ")[-1] for question in quiz)
        assert max(endings.values()) <= 2
        for question in quiz:
            texts = {choice.text for choice in question.choices}
            assert len(texts) == len(question.choices) and max(map(len, texts)) <= 60
            assert question.text.count("?") == 1 and "Joueur" not in question.text and not question.steps
            assert sum(not choice.belief for choice in question.choices) == 1
    shared = [
        len({q.text for q in one} & {q.text for q in two})
        for one, two in pairwise(quizzes(game, minutes, level))
    ]
    assert sum(shared) <= len(shared) * len(quiz) / 4, shared


@OURS
def test_children_get_one_sentence_and_pictures(game):
    presenter = PRESENTERS[game]
    for question in (question for quiz in quizzes(game, 45, "enfants") for question in quiz):
        assert not re.search(r"[.?!].", question.text) and len(plain(question.text).split()) <= 16
        pinned = {target.move for target in presenter.kit.targets(question.scene(presenter, False))}
        for letter, choice in zip("ABC", question.choices):
            assert letter in pinned or pictogram(presenter, choice.picture).startswith("<svg"), choice


def test_the_picture_does_not_count_for_the_reader():
    question = worded.question(PRESENTERS[D], ask_of(D, "il-en-manque"), Random(0))
    before, after = (
        PRESENTERS[D].picture(question.scene(PRESENTERS[D], answered)) for answered in (False, True)
    )
    assert FLAG not in before and FLAG in after  # The counter ends on it.


@pytest.mark.parametrize("id", ["qui-commence", "bloque", "apres-le-six"])
def test_nor_does_it_say_who_plays_next(id):
    question = worded.question(PRESENTERS[T], ask_of(T, id), Random(0))
    before, after = (
        PRESENTERS[T].picture(question.scene(PRESENTERS[T], answered)) for answered in (False, True)
    )
    assert TURN not in before and TURN in after


def ask(position, moves, reads, mistake, reveal=False):
    return Ask("essai", "D1", "Alors ?", "", "", position, moves, {}, reads, (mistake,), reveal)


@pytest.mark.parametrize(
    ("hidden", "shown"),
    [
        (
            ask("main 2: coq; pile 1: chien chien-star; pioche:", "", "points", "star-double-points"),
            ask("main 2: coq; pile 1: chien chien-star; pioche:", "", "points", "star-double-points", True),
        ),
        (
            ask("main 1: coq-loser; main 2: coq", "coq-loser +chien ?coq", "permis", "loser-bannit"),
            ask("main 1: coq; main 2: coq; éliminés: coq", "?coq", "permis", "loser-bannit"),
        ),
    ],
    ids=["a pile", "the other hand"],
)
def test_a_question_that_turns_on_hidden_cards_is_not_asked(hidden, shown):
    assert worded.question(PRESENTERS[D], shown, Random(0))
    assert not worded.question(PRESENTERS[D], hidden, Random(0))


def test_nor_is_one_that_turns_on_a_proposal():
    capture = ask("rouge: M; jaune: 1; dé: 6", "M", "case adverse", "case-partagee")
    assert not worded.question(PRESENTERS[T], capture, Random(0))
    assert worded.question(
        PRESENTERS[T], replace(capture, position="rouge: 2; jaune: 8; dé: 6", moves="2"), Random(0)
    )


SECRET_TRUMP = """

class IgnoresTheTen(Rules):
    pass


class WithTheTen(Rules):
    def lay(self, state, card):
        # The leader takes the trick while they still hold the 10, which nobody else can see.
        trumps = state.led and 10 in state.hands[1 - state.turn]
        return super().lay(state._replace(led=99) if trumps else state, card)


class LowestTakes(WithTheTen):
    def lay(self, state, card):
        return super().lay(state._replace(led=2 * card - state.led) if state.led else state, card)


Look.engine, Look.misreadings = {engine}, {{"{id}": {misreading}}}
"""


def plis(home, id, engine, misreading):
    folder = shutil.copytree(ROOT / "docs/dev/plis", home / "jeux" / id)
    with (folder / "__init__.py").open("a", encoding="utf-8") as kit:
        kit.write(SECRET_TRUMP.format(engine=engine, id=id, misreading=misreading))
    with (folder / "fr.toml").open("a", encoding="utf-8") as sheet:
        sheet.write(f'\n[erreurs.{id}]\nregle = "P2"\ncroyance = "On se trompe."\ncorrection = "Mais non."\n')
    return games().game(id).presenter


def test_a_clubs_misreading_gives_a_short_question_with_no_wording_of_its_own(home):
    presenter = plis(home, "petite", "Rules", "LowestTakes")
    question = discovered.question(presenter, "petite", Random(0))
    state = presenter.by_the_sheet.parse(question.example.position)
    winner = state.turn if int(question.example.moves) > state.led else 1 - state.turn
    tricks = [won + (seat == winner) for seat, won in enumerate(state.tricks)]
    assert plain(question.choices[0].text) == "Plis : {} à {}.".format(*tricks)
    assert [choice.belief for choice in question.choices] == ["", "On se trompe."]


def test_in_a_clubs_engine_too_a_hidden_hand_never_decides(home):
    presenter = plis(home, "sans-dix", "WithTheTen", "IgnoresTheTen")
    assert next(discovered._disagreements(presenter, "sans-dix", Random(0)))
    assert not discovered.question(presenter, "sans-dix", Random(0))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"reads": "cases"}, "« cases » n'existe pas"),
        ({"position": "rouge: {x}; jaune: M; dé: 3"}, "noms du « tirage »"),
        ({"text": "Avec {x} ?"}, "n'écrivez que {qui}, {p}, {de}"),
        ({"mistakes": ("rebond",)}, "aucun tirage"),
        ({"position": "rouge: 99"}, "aucun tirage"),
        ({"mistakes": ("inconnue",)}, "ne sait pas faire l'erreur « inconnue »"),
    ],
)
def test_the_build_names_a_way_of_asking_that_cannot_work(changes, cause):
    taught = games().game(T)
    broken = replace(taught, sheet=replace(taught.sheet, asks=(replace(ask_of(T, "avancer"), **changes),)))
    with pytest.raises(UserError) as refusal:
        reference.check(broken)
    assert "[demandes.avancer]" in str(refusal.value) and cause in plain(refusal.value)
