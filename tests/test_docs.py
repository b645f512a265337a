"""The docs' examples run."""

import doctest
import re
import shlex
import shutil

import pytest

import gamelib
import gamelib.club
import gamelib.notebook
from gamelib.cli import main, parser

from .support import FIXTURES, ROOT, games, pdf_text, printed, wall_text


def blocks(page, language):
    found = re.findall(rf"(?s)```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"))
    assert found
    return found


def run_console(page):
    for line in "".join(blocks(page, "console")).splitlines():
        assert main(shlex.split(line)[1:]) == 0, line


@pytest.mark.parametrize("page", ["README.md", "docs/dev/api.md", "docs/dev/formats.md"])
def test_python_examples(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_running_a_session(home):
    shutil.copy(FIXTURES / "rosters/clean.csv", home / "membres.csv")
    run_console("club/index.md")
    assert (home / "seances/trouble-3/quiz.pdf").exists() and (home / "prive/bilan-trouble-2.csv").exists()
    run_console("club/membres/index.md")
    run_console("club/sauvegarder/index.md")


def test_adding_a_sheet(home):
    run_console("club/ajouter/index.md")
    with (home / "jeux/petits_chevaux/fr.toml").open("a", encoding="utf-8") as sheet:
        sheet.write("\n".join(blocks("club/ajouter/index.md", "toml")))
    sheet = games().game("petits-chevaux").sheet
    parts = sheet.rules, sheet.disputes, sheet.questions, sheet.points
    assert [*map(len, parts)] == [3, 2, 3, 1]


def test_writing_a_teach(home):
    main(["new", "Oie"])
    (home / "jeux/oie/animation.toml").write_text("\n".join(blocks("club/ecrire/index.md", "toml")), "utf-8")
    assert "Votre cheval" in wall_text(printed("oie", "projecteur.html"))
    assert "Un 5 ne fait pas sortir" in pdf_text(printed("oie", "aide-memoire.pdf"))


def test_settings(home):
    settings = blocks("club/publier/index.md", "toml") + blocks("club/trancher/index.md", "toml")
    (home / "club.toml").write_text("\n".join(settings), "utf-8")
    assert games().game("trouble").presenter.for_matches.options["entry_captures"] is False
    assert parser().parse_args(blocks("club/publier/index.md", "console")[0].split()[1:]).out.name == "site"


def test_the_architecture_page_names_files_that_exist():
    named = re.findall(r"`([\w/]+(?:/|\.(?:py|js|toml)))`", (ROOT / "docs/dev/index.md").read_text("utf-8"))
    paths = [
        path.as_posix() + "/" * path.is_dir()
        for top in ("gamelib", "notebooks", "docs")
        for path in (ROOT / top, *(ROOT / top).rglob("*"))
    ]
    assert named and not [name for name in named if not any(path.endswith(f"/{name}") for path in paths)]


def test_the_public_surface_is_listed():
    listed = set(re.findall(r"(?m)^::: (\S+)", (ROOT / "docs/dev/api.md").read_text("utf-8")))
    modules = (gamelib, gamelib.club, gamelib.notebook)
    assert {f"{module.__name__}.{name}" for module in modules for name in module.__all__} <= listed
