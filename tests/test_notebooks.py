"""What a club may write in a notebook's cell, and what the site makes of it."""

import io
import json
import re
import subprocess
import sys
from base64 import b64decode

import pytest
from bs4 import BeautifulSoup
from IPython.lib.pretty import pretty
from PIL import Image

import gamelib
from gamelib.engine import UserError
from gamelib.notebook import Course, copies, ipynb, runner
from gamelib.notebook.listing import code_of, marked_pieces
from gamelib.notebook.outline import as_stored, teaching_steps
from gamelib.site.lessons import Notebook

from .support import ROOT, plain
from .test_rich import photo

OPENING = """from gamelib.notebook import Course
game = Course("trouble")
def ask(text, rule):
    return game.question(text, right="Un 6", wrong={"Un 1": "Pas un 1."}, teaches=rule)"""


def written(folder, *code):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "7-essai.ipynb"
    path.write_text(ipynb.compose([ipynb.Cell(source, True) for source in (OPENING, *code)]), "utf-8")
    return path


def page(path):
    """Without the listing of its code."""
    soup = BeautifulSoup(
        Notebook.run("trouble/7-essai.ipynb", path).page("", has_engine=False), "html.parser"
    )
    soup.select_one("#code").decompose()
    return soup


def test_displayed_questions_are_steps_and_their_answers_are_not_printed(home):
    soup = page(written(home, 'display(ask("Pour sortir ?", "T4"))\ndisplay(ask("Pour rejouer ?", "T5"))'))
    prompts = [plain(step.select_one(".gl-goal")) for step in soup.select(".gl-step[data-teaches]")]
    assert prompts == ["Pour sortir ?", "Pour rejouer ?"] and not soup.select(".gl-printed")


def test_outputs_come_in_order_and_magics_work(home):
    code = 'print("un <b>")\ndisplay(Markdown("**deux**"))\nprint("trois")\n2 + 2'
    soup = page(
        written(
            home,
            "from IPython.display import Markdown",
            code,
            "%%html\n<i>cinq</i>",
            '"muet";',
            "%%capture\nprint('muet')",
        )
    )
    assert soup.get_text().split() == ["un", "<b>", "deux", "trois", "4", "cinq"]
    assert [tag.name for tag in soup.select("strong, b, i")] == ["strong", "i"]


def test_a_displayed_photo_is_found_beside_its_notebook_and_drawn_anew(home):
    path = written(home / "ailleurs", 'from IPython.display import Image\nImage("photo.jpg")')
    path.with_name("photo.jpg").write_bytes(photo((3000, 1500)))
    assert max(int(page(path).img[side]) for side in ("width", "height")) == 1000


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("1 / 0", "division by zero"),
        ("def (", "syntax"),
        ("%inconnue", "inconnue"),
        ("raise SystemExit('fini')", "fini"),
        ("class Broken:\n    def _repr_html_(self): raise ValueError('cassé')\nBroken()", "cassé"),
    ],
)
@pytest.mark.filterwarnings("ignore:To exit")
def test_a_cell_that_fails_is_named_and_leaves_the_program_as_it_was(home, code, cause):
    main = sys.modules["__main__"]
    with pytest.raises(UserError, match=rf"cellule 2\s: .*{cause}"):
        runner.run(written(home / "ailleurs", code))
    assert sys.modules["__main__"] is main and home.samefile(".")


def test_a_notebook_sees_nothing_of_the_one_before(home):
    runner.run(written(home, "secret = 1"))
    with pytest.raises(UserError, match="secret"):
        runner.run(written(home, "secret"))


def test_ctrl_c_stops_the_run(home):
    with pytest.raises(KeyboardInterrupt):
        runner.run(written(home, "raise KeyboardInterrupt"))


def test_steps_are_known_however_their_cells_are_written_and_in_a_clubs_copy(club):
    path = written(
        club.folder / "jeux/trouble", 'for rule in ("T4", "T5"):\n    display(ask(rule + " ?", rule))'
    )
    runner.refresh(path, club.store)
    copies.update(club)
    copy = copies.folder(club) / "trouble" / path.name
    for file in (path, copy):
        steps = teaching_steps(as_stored({"trouble/7-essai.ipynb": file}, {}), "trouble")
        assert steps == {
            "T4": "trouble/7-essai/index.html#etape-1",
            "T5": "trouble/7-essai/index.html#etape-2",
        }


@pytest.mark.parametrize(
    "outputs", [[], None, ["x"], [{"metadata": None}], [{"metadata": {"gamelib": {"key": 1}}}]]
)
def test_an_edited_lesson_keeps_its_links_with_no_outputs_or_damaged_ones(club, outputs):
    copies.update(club)
    path = copies.folder(club) / "trouble/3-sortir.ipynb"
    notebook = ipynb.read(path)
    notebook["cells"][0]["source"] = "# Chez nous"
    for cell in notebook["cells"]:
        cell["outputs"] = outputs
    (own := club.folder / "jeux/trouble").mkdir(parents=True)
    for file in (path, own / "8-a-nous.ipynb"):
        file.write_text(json.dumps(notebook), "utf-8")
    assert copies.update(club) == ["trouble/3-sortir.ipynb"]
    assert Course("trouble").quiz().panel.steps["T6"].startswith("trouble/3-sortir/")


def test_an_output_spoils_no_other_and_only_real_links_are_mended(home):
    html = '%%html\n<style>body{display:none}</style><div><a href="3-sortir.ipynb#etape-2">ici'
    soup = page(written(home, html, """print('<a href="x.ipynb">')"""))
    assert not soup.style and soup.a["href"] == "@/trouble/3-sortir/index.html#etape-2"
    assert soup.pre.get_text().strip() == '<a href="x.ipynb">' and not soup.pre.find_parent("a")


def test_a_clubs_download_holds_what_the_site_shows_and_nothing_that_was_saved(home):
    path = written(home, 'game.try_moves("rouge: 3; jaune: 18", "d4 3")')
    notebook = ipynb.read(path)
    notebook["cells"][1]["outputs"] = [{"output_type": "stream", "name": "stdout", "text": "Zoé Martin"}]
    path.write_text(json.dumps(notebook), "utf-8")
    file = Notebook.run("trouble/7-essai.ipynb", path).file().decode()
    assert "image/png" in file and "de 3 à 7" in file and "Martin" not in file


def test_the_site_shows_our_stored_simulation_but_plays_a_clubs_own_and_skips_asides(home):
    ours = ROOT / "notebooks/labo/2-en-chiffres.ipynb"
    assert "sur 100 parties" in plain(Notebook.run("labo/a.ipynb", ours).page("", False))
    notebook = json.loads(ours.read_text("utf-8").replace("games=100", "games=12"))
    notebook["cells"].append({"cell_type": "code", "metadata": {"tags": ["carnet"]}, "source": "1 / 0"})
    (edited := home / "a.ipynb").write_text(json.dumps(notebook), "utf-8")
    shown = plain(Notebook.run("labo/a.ipynb", edited).page("", False))
    assert "sur 12 parties" in shown and "sur 100 parties" not in shown


SHIPPED = sorted(path for path in ROOT.glob("notebooks/*/*.ipynb") if path.parent.name != "club")


def pictures(cell):
    return [b64decode(one["data"]["image/png"]) for one in cell.outputs if "image/png" in one.get("data", ())]


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_notebook_reads_before_it_is_run(path):
    cells = [cell for cell in ipynb.cells(ipynb.read(path)) if cell.is_code]
    assert "source_hidden" not in path.read_text("utf-8") and path.stat().st_size < 500_000
    assert max(cell.source.count("\n") for cell in cells) < 22
    drawn = [cell for cell in cells if re.search(r"\.(show|try_moves|play|measure|chart)\(", cell.source)]
    assert all(pictures(cell) for cell in drawn if cell.outputs)
    if path.stem[0].isdigit() and path.parent.name != "labo":
        assert pictures(cells[0]) and cells[-1].aside and ".play(" in cells[-1].source


def test_refreshing_rewrites_a_picture_and_changes_nothing_else(club):
    original = ROOT / "notebooks/crazy-derby/6-gagner.ipynb"
    (path := club.folder / "a.ipynb").write_text(
        re.sub('"iVBOR[^"]+"', '""', original.read_text("utf-8")), "utf-8"
    )
    runner.refresh(path, club.store)
    before, after = (ipynb.cells(ipynb.read(file)) for file in (original, path))
    for old, new in zip(before, after, strict=True):
        assert [Image.open(io.BytesIO(png)).size for png in pictures(old)] == [
            Image.open(io.BytesIO(png)).size for png in pictures(new)
        ]
    first = path.read_bytes()
    runner.refresh(path, club.store)
    assert path.read_bytes() == first


@pytest.mark.parametrize("name", ["trouble", "crazy-derby"])
def test_the_literate_engine_has_each_rule_its_real_code_and_a_move_in_order(name):
    game = gamelib.load(name)
    cells = [
        cell for cell in ipynb.cells(ipynb.read(ROOT / f"notebooks/{name}/moteur.ipynb")) if cell.is_code
    ]
    places = [n for n, cell in enumerate(cells) if ".source(" in cell.source]
    passages = ["".join(cells[n].outputs[0]["data"]["text/markdown"]) for n in places]
    for rule, place, passage in zip(game.rules, places, passages, strict=True):
        assert f"{rule.id} · " in passage and plain(rule.statement) in plain(passage) and "def " in passage
        assert all(code_of(piece) in "".join(passages) for piece in marked_pieces(type(game), rule.id))
        assert pictures(cells[place + 1]) and "Après" in str(
            cells[place + 1].outputs[0]["data"]["text/plain"]
        )


def test_what_the_engine_gives_displays_by_itself():
    game = gamelib.load("trouble")
    played = game.play(game.parse("rouge: 8; jaune: 11; dé: 3"), "8")
    assert plain(pretty(played)).startswith("(rouge: 11; jaune: M; trait: jaune,")
    assert "<svg" in played[0]._repr_svg_() and "T9 Le piquet de Jaune" in plain(played[1][1]._repr_html_())
    record = gamelib.read_record("jeu: trouble; rouge: 8; jaune: 11; coups: d3 8")
    assert "coups: d3 8" in pretty(record) and "<svg" in record._repr_html_()


@pytest.mark.parametrize("page", ["gamelib.notebook", "gamelib.club.desk", "gamelib.workshop"])
def test_a_page_starts_without_the_libraries_that_take_seconds_to_import(page):
    script = f"import sys, {page}; print(*{{'nbconvert', 'nbformat'}} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == []
