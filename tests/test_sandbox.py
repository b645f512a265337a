"""A reader's own rule: what it shows, how it plays, what it measures, and what its slips are told."""

import inspect
import re
import shutil
import textwrap

import ipywidgets
import pytest

from gamelib.cli import main
from gamelib.engine import UserError
from gamelib.lab import guard
from gamelib.lab.comparison import LEAD, Measured
from gamelib.lab.simulate import play_batch
from gamelib.lab.variant import heading
from gamelib.notebook import Sandbox, forms, ipynb
from gamelib.panels.views import actions

from .support import FIXTURES, ROOT, plain

trouble = Sandbox("trouble")
derby = Sandbox("crazy-derby")


class Swap(trouble.Rules):
    """On <échange>."""

    def capture(self, state, peg, target, story):
        if peg >= 0:
            for seat, victim in self.opponents_on(state, target):
                return state.moved(seat, victim, state.step_for(seat, peg))
        return super().capture(state, peg, target, story)


class Star(derby.Rules):
    """La Star compte pour {valeur}."""

    valeur = 3

    def strength(self, card):
        return self.valeur if card.endswith("star") else 1


def variant(game, **pieces):
    return type("MaRegle", (game.Rules,), pieces)


def told(shown):
    """By the sheet, then by the variant."""
    return [plain(" ".join(figure.sentences).replace("<", "&lt;")) for figure in shown.figures[1:]]


def widget(match):
    return match.children[0]


def test_a_position_is_shown_under_both_rules_each_in_its_own_words():
    shown = trouble.try_moves("rouge: 8; jaune: 11; dé: 3", "8", Swap)
    before, sheet, swapped = (figure.svg for figure in shown.figures)
    assert (
        "Jaune est en 11" in before and "Jaune a tout dans sa Maison" in sheet and "Jaune est en 8" in swapped
    )
    assert told(shown)[1] == "Rouge avance de 3 cases, de 8 à 11. Nouvelle règle : « On <échange>. »"
    assert "<échange>" not in shown.html + shown.markdown


def test_where_a_variant_changes_nothing_it_says_nothing():
    shown = trouble.try_moves("rouge: M; jaune: 1; dé: 6", "M", Swap)
    assert told(shown)[0] == told(shown)[1] and "donnent le même résultat" in repr(shown)


@pytest.mark.parametrize(("worth", "arrives"), [(1, False), (3, True), (4, True)])
def test_a_number_is_turned_and_the_sheets_phrase_is_not_said_against_it(worth, arrives):
    sheet, own = told(derby.try_moves("main 1: chien-star; table 2: chien", "chien-star", Star(valeur=worth)))
    assert "deux cartes" in sheet and "arrivée" not in sheet
    assert "deux cartes" not in own and f"compte pour {worth}." in own and ("arrivée" in own) == arrives


def test_a_refusal_has_the_readers_sentence_or_else_names_the_variant():
    def objection(self, state, peg, target):
        return "Pas le 13. Jamais." if target == 12 else target == 11

    no_13 = variant(trouble, objection=objection)
    assert (
        told(trouble.try_moves("rouge: 10; jaune: M; dé: 3", "10", no_13))[1]
        == "Coup refusé. Pas le 13. Jamais."
    )
    assert "Nouvelle règle" in told(trouble.try_moves("rouge: 10; jaune: M; dé: 2", "10", no_13))[1]
    first_only = variant(derby, playable=lambda self, state: state.hands[state.turn][:1])
    refusal = told(derby.try_moves("main 1: chien coq; main 2: coq", "coq", first_only))[1]
    assert refusal == "Coup refusé. Nouvelle règle : « MaRegle »"  # Not that the card is not in hand.


def test_a_ban_is_not_announced_on_the_moves_that_it_allows():
    first_only = variant(derby, playable=lambda self, state: state.hands[state.turn][:1])
    sheet, own = told(derby.try_moves("main 1: chien coq; main 2: coq", "chien", first_only))
    assert sheet == own == "Zoé pose un chien."


def test_an_added_effect_is_told_after_the_usual_ones_and_an_impossible_table_is_pointed_out():
    def advance(self, state, peg, story):
        return trouble.Rules.advance(self, state, peg, story).moved(1, -1, 3)

    shown = trouble.try_moves("rouge: 5; jaune: 18; dé: 1", "5", variant(trouble, advance=advance))
    assert told(shown)[1].startswith("Rouge avance d'une case, de 5 à 6. Nouvelle règle")
    assert "Deux piquets sont sur la case 18" in repr(shown)


def test_the_counter_of_an_animal_follows_the_variant():
    quick = variant(derby, arrives=lambda self, state, animal: self.progress(state.tables, animal) >= 2)
    match = widget(derby.play(quick, position="main 1: coq; table 2: tortue; main 2: coq"))
    assert match.html.count('stroke-dasharray="3 5"') == 1  # One empty ring, where the sheet has six.


def test_a_variant_outlives_a_second_sandbox():
    assert "échange" in repr(Sandbox("trouble").try_moves("rouge: 8; jaune: 11; dé: 3", "8", Swap))


def test_a_match_follows_the_variant_to_its_end_and_saves_nothing(home):
    match = widget(Sandbox("trouble").play(Swap, position="rouge: 8; jaune: 11; dé: 3"))
    match.press("8")
    assert "On &lt;échange&gt;" in match.html and "Enregistrer" not in match.html
    record = match.playing.model.record
    assert record.game.format(next(record.replay())[0]).startswith("rouge: 11; jaune: 8")
    short = widget(
        derby.play(variant(derby, target=1), position="main 1: chameau; table 2: chameau chameau; pioche:")
    )
    short.press("chameau")
    assert "Sam 6 points 1re place" in plain(short.html)
    short.press("nouvelle")
    assert "chameau" in actions(short.html) and not [*home.iterdir()]


def test_a_variant_may_set_the_game_up():
    def setup(self, players):
        return self.parse("rouge: 1; jaune: 15")

    already_out = variant(trouble, setup=setup)
    record = widget(trouble.play(already_out)).playing.model.record
    assert record.game.format(record.start) == "rouge: 1; jaune: 15; trait: rouge"
    assert "Rouge est en 3" in trouble.try_moves("joueurs: 2", "d2 1", already_out).figures[2].svg


def test_the_reader_has_the_seat_whose_turn_it_is():
    match = widget(trouble.play(position="rouge: 3; bleu: 9; jaune: 18; trait: bleu", level="fort"))
    assert match.playing.model.record.seats == ("fort", "humain", "fort")


def test_a_measure_has_three_questions_with_margins_and_finds_a_real_effect():
    shown = derby.measure(variant(derby, target=1), games=30).still()
    length, first, lead = (plain(figure.svg) for figure in shown.figures)
    assert "c'est plus court" in length and length.count("±") == 2
    assert "même chance 50 %" in first and "doubler" in lead and "sur 30 parties" in plain(shown.html)
    same = trouble.measure(variant(trouble, play_on=False), games=20).still()  # It needs three players.
    assert all("pas d'écart net" in plain(figure.svg) for figure in same.figures)


def test_a_change_of_leader_is_an_overtaking_and_not_a_tie(home):
    main(["new", "Course", "--engine"])
    race = Sandbox("course")
    rolls = iter(["d1", "d1", "d1", "d3", "d2", "d1", "d6"])  # 1-0, 1-1, 2-1, 2-4, 4-4, 4-5, 10-5.
    script = {}
    scripted = variant(
        race, odds=lambda self, state: {script.get(state) or script.setdefault(state, next(rolls)): 1}
    )
    tally = play_batch(Measured(race._game.presenter.kit, scripted(), (None, None)), "", range(1))
    assert (tally.sums[LEAD], tally.sums["tours"]) == (2, 7)


@pytest.mark.parametrize(
    "source", [FIXTURES / "engines/ancien_cochon", ROOT / "docs/dev/plis", ROOT / "docs/dev/oie"]
)
def test_any_game_can_be_varied(home, source):
    shutil.copytree(source, home / "jeux" / source.name)
    game = Sandbox(source.name)
    engine = game.Rules.engine

    def ranks(self, state):
        usual = engine.ranks(self, state)
        return usual and [max(usual) + 1 - rank for rank in usual]

    losers_win = variant(game, ranks=ranks)
    assert len(game.measure(losers_win, games=4).still().figures) == 2  # It has no `standings`.
    match = widget(game.play(losers_win))
    match.press(actions(match.html.partition("gl-board")[2])[0])
    assert match.playing.model.record.moves and not match.playing.model.message


def test_a_simulation_stops_and_goes_on(monkeypatch):
    monkeypatch.setattr(forms, "DOUBLE_CLICK", 0)
    running = trouble.measure(Swap, games=100_000)
    running.halt.click()
    running.still()
    played = running.played
    assert played < 1000 and "Arrêté" in running.said.value and running.halt.disabled
    running.more.click()
    assert running.bar.max == played + 2000 and running.more.disabled
    running.stop()


def test_a_slider_shows_each_value_stops_what_it_replaces_and_survives_a_slip():
    slider = ipywidgets.IntSlider(3)
    made = []

    def work(worth):
        made.append(derby.measure(Star(valeur=6 // worth), games=100_000 if worth == 3 else 2))
        return made[-1]

    following = derby.follow(slider, work)
    slider.value = 0
    assert "by zero" in following.said.value
    slider.value = 1
    assert "La Star compte pour 6" in plain(following.still().html) and not following.said.value
    made[0].still()
    assert made[0].played < 1000


def spin(self, card):
    while card:
        pass
    return 1


def silent(self, state, played):
    print(state.die == 6)


def in_place(self, state):
    state.turn = 0
    return state


SLIPS = [
    (trouble, {"has_finished": lambda self, pegs: False}, "ne finira sans doute jamais"),
    (trouble, {"over": lambda self, state: False}, "tourne en rond"),
    (derby, {"strength": spin}, "tourne en rond"),
    (derby, {"strength": lambda self, card: self.strength(card)}, "tourne en rond"),
    (derby, {"playable": lambda self, state: ()}, "plus aucun coup ne soit permis"),
    (trouble, {"capture": lambda self, state, peg, target, story: None}, "« return »"),
    (trouble, {"plays_again": lambda self, state, played: state.dice == 6}, "est-ce plutôt « die »"),
    (
        trouble,
        {"plays_again": lambda self, state, played: true},  # noqa: F821
        "le nom « true » est inconnu ici ; est-ce plutôt « True »",
    ),
    (trouble, {"captures": lambda self, state: state}, "est-ce plutôt « capture »"),
    (trouble, {"plays_again": silent}, "il lui manque un « return »"),
    (trouble, {"next_player": in_place}, "une position ne se modifie pas"),
    (trouble, {"landing": lambda self, peg, die: -4}, "« -4 » n'est ni une place"),
    (trouble, {}, "est vide"),
    (derby, {"traget": 50}, "est-ce plutôt « target »"),
    (trouble, {"landing": lambda self, peg: 0}, "« def landing(self, peg, die): »"),
]


@pytest.mark.parametrize(("game", "pieces", "answer"), SLIPS)
def test_a_rule_that_cannot_be_played_gets_a_sentence(monkeypatch, game, pieces, answer):
    if "rond" in answer:
        monkeypatch.setattr(guard, "PATIENCE", 0.5)
    with pytest.raises(UserError) as raised:
        game.measure(variant(game, **pieces)).still()
    [sentence] = raised.value._render_traceback_()
    assert answer in plain(sentence)


def test_a_match_that_would_jam_says_so_and_keeps_its_table():
    def playable(self, state):
        return [card for card in state.hands[state.turn] if card == "coq"]

    match = widget(derby.play(variant(derby, playable=playable), position="main 1: coq; main 2: chien"))
    match.press("coq")
    assert "plus aucun coup" in plain(match.html) and not match.playing.model.record.moves


@pytest.mark.parametrize(
    ("call", "answer"),
    [
        (lambda: trouble.measure("Swap"), "sans guillemets"),
        (lambda: trouble.play(Star), "une variante de Trouble"),
        (lambda: Star(valer=2), "est-ce plutôt « valeur »"),
        (lambda: trouble.measure(games=0), "entre 2 et"),
        (lambda: trouble.measure(players=9), "de 2 à 4"),
        (lambda: trouble.play(level="forte"), "est-ce plutôt « fort »"),
        (lambda: trouble.try_moves("rouge: 41; jaune: M"), "la piste va de 1 à 28"),
        (lambda: derby.try_moves("main 1: coq, main 2: coq"), "il manque un « ; »"),
        (lambda: trouble.follow(ipywidgets.IntSlider(), lambda value: None), "« return »"),
    ],
)
def test_a_wrong_argument_is_named(call, answer):
    with pytest.raises(UserError) as raised:
        call()
    assert answer in plain(raised.value)


def cells_of(name):
    return ipynb.cells(ipynb.read(ROOT / f"notebooks/{name}/inventer.ipynb"))


@pytest.mark.parametrize("name", ["trouble", "crazy-derby"])
def test_each_challenge_is_open_at_first_and_met_by_its_solution(name):
    cells = cells_of(name)
    scope = {"__name__": "__main__"}
    exec(next(cell.source for cell in cells if cell.is_code), scope)
    checks = [n for n, cell in enumerate(cells) if cell.is_code and ".check(" in cell.source]
    assert len(checks) == 3
    for n in checks:
        stub, check, solution = (cell.source for cell in cells[n - 1 : n + 2])
        piece = textwrap.indent(re.search("(?s)```python\n(.*)```", solution)[1], "    ")
        for code, verdict in [(stub, "reste à relever"), (f"{stub}\n\n{piece}", "Bravo")]:
            exec(code, scope)
            assert verdict in repr(eval(check, scope))


@pytest.mark.parametrize(("name", "count"), [("trouble", 9), ("crazy-derby", 10)])
def test_the_pieces_that_a_reader_is_told_to_copy_are_the_engines(name, count):
    engine = Sandbox(name).Rules.engine
    listed = re.findall(r"`(def (\w+)\(.*?\):)`", "".join(cell.source for cell in cells_of(name)))
    assert len(listed) == count
    for line, piece in listed:
        assert heading(getattr(engine, piece)) == line and "@rule" in inspect.getsource(
            getattr(engine, piece)
        )
