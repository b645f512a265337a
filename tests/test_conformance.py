"""What must hold of every discovered game, under every option and every combination of readings."""

from collections import Counter
from itertools import chain, islice
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gamelib
from gamelib.engine import readings
from gamelib.engine.playout import at_random, next_move, playout
from gamelib.panels.kit import Scene

from .support import games

PRESENTERS = games().presenters()
every_game = pytest.mark.parametrize("name", PRESENTERS)
LONGEST = 20_000


def a_game(name, data):
    """A game under drawn options and readings, and every step of one random playing of it."""
    defaults = gamelib.load(name).options
    options = {
        key: data.draw(st.booleans() if isinstance(v, bool) else st.integers(max(1, v // 5), v))
        for key, v in defaults.items()
    }
    game = gamelib.load(name, **options)
    overrides = [one for one in readings.playable(type(game)) if one.override and not one.jams]
    game = readings.following(game, {one.point: one.number for one in overrides if data.draw(st.booleans())})
    players, rng = data.draw(st.sampled_from(game.players)), Random(data.draw(st.integers(0, 10**6)))
    steps = list(islice(playout(game, game.start(players), [at_random] * players, rng), LONGEST))
    return game, steps, rng


@every_game
@settings(max_examples=15)
@given(data=st.data())
def test_games_end_with_ranks(name, data):
    game, steps, _ = a_game(name, data)
    end = steps[-1][2]
    ranks = game.ranks(end)
    assert ranks is not None
    assert not game.moves(end) and not game.odds(end)
    assert all(rank == 1 + sum(other < rank for other in ranks) for rank in ranks)


@every_game
@settings(max_examples=10)
@given(data=st.data())
def test_moves_odds_and_play_agree(name, data):
    game, steps, rng = a_game(name, data)
    check_agreement(game, [steps[-1][2], *(step[0] for step in rng.sample(steps, min(len(steps), 80)))])


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(other, id=f"{name}-{point}")
        for name, presenter in PRESENTERS.items()
        for point, _, other in readings.alternatives(presenter.by_the_sheet)
    ],
)
def test_each_reading_alone_agrees_with_itself(game):
    players = min(3, game.players[-1])
    steps = islice(playout(game, game.start(players), [at_random] * players, Random(4)), 600)
    check_agreement(game, [step[0] for step in steps])


@every_game
@settings(max_examples=8)
@given(data=st.data())
def test_every_opponent_plays_under_every_reading(name, data):
    game, steps, rng = a_game(name, data)
    for state, *_ in rng.sample(steps, min(len(steps), 60)):
        for opponent in PRESENTERS[name].levels.values():
            assert next_move(game, state, opponent, rng)[0] in game.moves(state)


def check_agreement(game, states):
    for state in states:
        moves, odds, accepted = game.moves(state), game.odds(state), []
        for move in game.move_names:
            try:
                _, events = game.play(state, move)
                accepted.append(move)
            except gamelib.IllegalMove as refusal:
                events = [refusal.event]
            assert events
            assert all(event.rule in game.rules and str(event)[-1] in ".!" for event in events)
        assert sorted(moves) == sorted(accepted)
        assert not odds or (set(odds) == set(moves) and all(type(w) is int and w > 0 for w in odds.values()))


@every_game
@settings(max_examples=10)
@given(data=st.data())
def test_parse_inverts_format(name, data):
    game, steps, _ = a_game(name, data)
    for state in [steps[0][0], *(step[2] for step in steps)]:
        again = game.parse(game.format(state))
        assert again == state and hash(again) == hash(state)


@every_game
@settings(max_examples=5)
@given(data=st.data())
def test_records_replay_and_pictures_draw(name, data):
    game, steps, rng = a_game(name, data)
    record = gamelib.Record(game, steps[0][0], tuple(step[1] for step in steps))
    assert gamelib.read_record(str(record)) == record
    assert record.end() == steps[-1][2]
    for _, _, state, events in [steps[-1], *rng.sample(steps, min(len(steps), 20))]:
        picture = PRESENTERS[name].picture(Scene(game, state, events, game.seat(state), live=True, aids=True))
        assert ElementTree.fromstring(picture).get("aria-label")


@settings(max_examples=10)
@given(data=st.data())
def test_trouble_keeps_its_pegs(data):
    game, steps, _ = a_game("trouble", data)
    for before, _, after, events in steps:
        assert [len(pegs) for pegs in after.pegs] == [4] * len(after.colours)
        sent_home = sum(new.count(-1) > old.count(-1) for old, new in zip(before.pegs, after.pegs))
        assert sent_home == sum(event.rule.id == "T9" for event in events)
        holes = [
            word for colour in after.colours for word in game.write(after)[colour].split() if word.isdigit()
        ]
        assert len(holes) == len(set(holes))


@settings(max_examples=10)
@given(data=st.data())
def test_crazy_derby_keeps_its_cards(data):
    _, steps, _ = a_game("crazy-derby", data)
    deck, out = Counter(steps[0][0].stock), Counter()
    for _, _, state, events in steps:
        out.update(card for event in events for heap in event.facts.get("gone", ()) for card in heap)
        out = Counter() if state.dealing or state.over else out
        assert Counter(chain(*state.hands, *state.tables, *state.piles, state.stock)) + out == deck
    assert deck.total() == 65


@settings(max_examples=10)
@given(data=st.data())
def test_crazy_derby_leaks_nothing(data):
    """Shuffle all that a seat may not see, its own pile too: view, picture and opponents do not change."""
    game, steps, rng = a_game("crazy-derby", data)
    presenter = PRESENTERS["crazy-derby"]
    for state, _, _, events in rng.sample(steps, min(len(steps), 40)):
        seat = game.seat(state)
        others = [hand for n, hand in enumerate(state.hands) if n != seat]
        hidden = list(chain(*others, *state.piles, state.stock))
        rng.shuffle(hidden)
        cards = iter(hidden)
        hands = tuple(
            h if n == seat else tuple(sorted(islice(cards, len(h)))) for n, h in enumerate(state.hands)
        )
        piles = tuple(tuple(sorted(islice(cards, len(pile)))) for pile in state.piles)
        twin = state._replace(hands=hands, piles=piles, stock=tuple(sorted(cards)))
        assert game.view(twin, seat) == game.view(state, seat)
        assert presenter.picture(Scene(game, twin, seat=seat)) == presenter.picture(
            Scene(game, state, seat=seat)
        )
        if game.odds(state):
            assert all("carte" not in event.facts for event in events)
            continue
        for opponent in presenter.levels.values():
            assert next_move(game, twin, opponent, Random(1)) == next_move(game, state, opponent, Random(1))
