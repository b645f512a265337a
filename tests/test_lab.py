import multiprocessing
import tracemalloc
from math import isclose

import pytest

from gamelib.lab import figures
from gamelib.lab.estimate import Estimate
from gamelib.lab.outcome import charts_of, trial_title
from gamelib.lab.simulate import play_batch, simulate
from gamelib.notebook import Laboratory, experiment

from .support import eventually, games, plain

PRESENTERS = {name: one for name, one in games().presenters().items() if one.kit.trials}
WAIT = PRESENTERS["trouble"].kit.trials["attente du 6"]


@pytest.mark.parametrize("game", PRESENTERS)
def test_published_figures_come_from_todays_engine(game):
    presenter = PRESENTERS[game]
    published = {name: entry["check"] for name, entry in figures.stored(presenter.sheet).items()}
    assert published == {name: figures.fingerprint(presenter, name) for name in presenter.kit.trials}, (
        "run `gamelib figures`"
    )
    assert figures.effects(presenter.sheet).keys() == presenter.sheet.points.keys()


@pytest.mark.parametrize(
    ("game", "duel", "target"),
    [
        ("trouble", "fort contre hasard", 0.70),
        ("crazy-derby", "fort contre malin", 0.58),
        ("crazy-derby", "malin contre hasard", 0.98),
    ],
)
def test_opponents_reach_their_targets(game, duel, target):
    published = figures.published(PRESENTERS[game].sheet)[f"duel/{duel}"]
    wins = published["victoire"]
    assert published.games == 20_000 and wins.value - wins.margin >= target
    fresh = play_batch(PRESENTERS[game].kit.trials[f"duel/{duel}"], "another seed", range(300))["victoire"]
    assert abs(fresh.value - wins.value) < max(2 * fresh.margin, 0.02)


def test_any_number_of_cores_gives_the_same_result():
    *_, one = simulate(WAIT, 450, "s", cores=1)
    *_, three = simulate(WAIT, 450, "s", cores=3)
    assert one == three == play_batch(WAIT, "s", range(450))


def test_the_wait_for_a_six_is_geometric():
    """Mean 6 and variance 30, so the interval can be checked too."""
    rolls = play_batch(WAIT, "s", range(3000))["lancers"]
    assert abs(rolls.value - 6) < 2 * rolls.margin
    assert isclose(rolls.margin, 1.96 * (30 / 3000) ** 0.5, rel_tol=0.15)


def test_memory_stays_flat():
    def peak(count):
        tracemalloc.start()
        play_batch(WAIT, "s", range(count))
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    peak(500)
    assert peak(3000) < peak(300) + 20_000


def test_closing_a_simulation_stops_its_workers():
    steps = simulate(WAIT, 100_000, "s")
    assert next(steps).games == 50
    steps.close()
    assert not multiprocessing.active_children()


@pytest.mark.parametrize("game", PRESENTERS)
def test_every_trial_is_charted_in_words_and_one_unit_to_a_chart(game):
    sheet = PRESENTERS[game].sheet
    for name, tally in figures.published(sheet).items():
        charts = charts_of(sheet, name, tally)
        assert charts and "/" not in trial_title(sheet, name)
        for title, rows, unit in charts:
            assert title[0].isupper() and unit and not rows.keys() & tally.sums.keys(), (name, title)
            assert unit != "%" or all(0 <= row.value <= 1 for row in rows.values())


def test_a_number_is_written_with_its_unit():
    written = [format(Estimate(0.25), unit) for unit in ("%", "+%", "+% points", "+% %")]
    assert [plain(one) for one in written] == ["25 %", "+25", "+25 points", "+25 %"]
    assert plain(format(Estimate(179, 2), "coups")) == "179,0 ± 2,0 coups"


def test_a_simulation_that_no_page_answers_stops(home, monkeypatch):
    monkeypatch.setattr(experiment, "SILENCE_SECONDS", 0.3)
    form = Laboratory("trouble").controls()
    form.size.value = 200_000
    form.run.click()
    assert eventually(lambda: not form.run.disabled)
    assert "Arrêté" in form.said.value and not multiprocessing.active_children()
