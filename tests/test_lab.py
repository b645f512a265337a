import multiprocessing
import re
import tracemalloc
from math import isclose

import pytest

from gamelib.lab import figures
from gamelib.lab.estimate import Estimate
from gamelib.lab.simulate import play_batch, simulate
from gamelib.notebook import Laboratory, runner
from gamelib.notebook.experiment import Experiment

from .support import ROOT, games, plain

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


@pytest.mark.parametrize("path", sorted(ROOT.glob("notebooks/labo/*.ipynb")), ids=lambda path: path.stem)
def test_the_laboratory_starts_with_an_experiment_and_each_chart_answers_a_question(path):
    cells = [cell for cell in runner.run(path) if cell.is_code]
    assert isinstance(cells[0].outputs[0]["value"], Experiment)
    charts = [figure.svg for cell in cells for output in cell.outputs for figure in output["still"].figures]
    assert len(charts) > 8
    for chart in charts:
        title = plain(" ".join(re.findall('font-size="17".*?>(.*?)<', chart)))
        assert title.endswith(" ?") and "marge d'erreur" in plain(chart), title
        assert not re.search("Random|Behind|Ahead|Capture", chart)


def test_a_number_is_written_with_its_unit():
    written = [format(Estimate(0.25), unit) for unit in ("%", "+%", "+% points", "+% %")]
    assert [plain(one) for one in written] == ["25 %", "+25", "+25 points", "+25 %"]
    assert plain(format(Estimate(179, 2), "coups")) == "179,0 ± 2,0 coups"


def test_released_controls_measure_a_reading_or_draw_a_clubs_own_chart(home):
    (home / "jeux/trouble").mkdir(parents=True)
    (home / "jeux/trouble/fr.toml").write_text(
        '[[graphiques]]\nessais = "attente"\ntitre = "<b>Le 6</b>"\n'
        'unite = "dés"\nbarres = { lancers = "Jets" }',
        "utf-8",
    )
    form = Laboratory("trouble").controls()
    assert "On peut passer" in plain(form.still().html)
    form.knob.label = "<b>Le 6</b>"
    drawn = form.still().html
    mean, margin = re.search(r"Jets (\d,\d) ± (\d,\d) dés", plain(drawn)).groups()
    assert abs(float(mean.replace(",", ".")) - 6) < 2 * float(margin.replace(",", ".")) and "<b>" not in drawn
