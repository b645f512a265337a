"""Publishing deletes only what it wrote, fails without harm, and gives nothing private away."""

import io
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from gamelib.cli import main
from gamelib.site import build
from gamelib.site.engine_zip import engine_zip
from gamelib.site.publish import ENGINE, STAMP, publish

from .support import enrol, plain
from .test_store import fill_the_disk

FIRST = {"index.html": "un", "oie/index.html": "oie", "dames/a/index.html": "dames", "assets/a.css": "a"}
SECOND = {"index.html": "deux", "assets/a.css": "a", "go/index.html": "go", "z.html": "z"}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def content(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != STAMP)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def release(club, tmp_path_factory):
    return lambda files: publish(
        write(tmp_path_factory.mktemp("built"), files), club.folder / "site", "", club.store
    )


def test_only_our_own_untouched_files_go(club, release):
    release(FIRST)
    theirs = {"photos/a.jpg": "photo", "oie/boite.jpg": "boîte", "oie/index.html": "retouchée", "CNAME": "x"}
    out = write(club.folder / "site", theirs | {"index.html": "mon accueil", "z.html": "ma page"})
    set_aside = release(SECOND)
    assert content(out) == SECOND | theirs and not (out / "dames").exists()
    assert [club.store.versions(path)[0].read_text() for path in set_aside] == ["mon accueil", "ma page"]
    assert release(SECOND) == []


def test_a_site_of_version_1_loses_nothing_but_stops_showing_the_settings(club, release):
    out = write(
        club.folder / "site", FIRST | {STAMP: "5e" * 32, "assets/photo.jpg": "photo", ENGINE: "privé"}
    )
    release(SECOND)
    assert content(out) == FIRST | SECOND | {"assets/photo.jpg": "photo"}
    assert club.store.versions(out / "index.html")[0].read_text() == "un"


def test_a_stamp_cannot_reach_outside_its_folder(club, release):
    release(FIRST)
    write(club.folder, {"a.css": "a"})
    (stamp := club.folder / "site" / STAMP).write_text(stamp.read_text().replace("assets/", "../"))
    release({"index.html": "un"})
    assert (club.folder / "a.css").exists()


@pytest.mark.parametrize("written", range(4))
def test_a_full_disk_leaves_the_old_site_whole(club, release, monkeypatch, written):
    release(FIRST)
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space") as error:
        fill_the_disk(patch, after=written)
        release(SECOND)
    assert content(club.folder / "site") == FIRST and "chantier" not in error.value.filename
    assert release(SECOND) == [] and content(club.folder / "site") == SECOND


def test_a_file_that_cannot_be_replaced_puts_the_others_back(club, release, monkeypatch):
    release(FIRST)
    replace = Path.replace

    def stuck(source, target):
        if target.name == "z.html":
            raise PermissionError
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", stuck)
    with pytest.raises(PermissionError):
        release(SECOND)
    assert content(club.folder / "site") == FIRST


def test_a_club_that_lives_in_its_site_keeps_everything_and_is_warned(club, site, capsys, monkeypatch):
    # What is built is the shared site: this is about where it goes.
    monkeypatch.setattr("mkdocs.commands.build.build", lambda config: shutil.copytree(site, config.site_dir))
    assert main(["site", "--out", "."]) == 0 and build.is_fresh(club, club.folder)
    enrol(club, "Zoé Secrète")
    main(["new", "Qui est-ce ?"])
    write(club.folder, {"club.toml": 'nom = "Le club"', "assets/photo.jpg": "photo"})
    assert not build.is_fresh(club, club.folder)
    names = ("club.toml", "assets/photo.jpg", "prive/resultats.json", "jeux/qui_est_ce/fr.toml")
    before = [(club.folder / name).read_bytes() for name in names]
    assert main(["site", "--out", "."]) == 0
    assert [(club.folder / name).read_bytes() for name in names] == before
    assert "Ne le publiez pas tel quel" in plain(capsys.readouterr().out)


def test_the_browsers_engine_holds_the_decisions_and_nothing_private(club, tmp_path_factory):
    main(["new", "Ma course", "--engine"])
    main(["new", "Fiche SECRET"])
    decision = "[decisions.trouble.play_on] # SECRET\nchoix = false\ndate = 2027-01-31\n"
    write(
        club.folder,
        {"club.toml": f'# SECRET\nnom = "SECRET"\n{decision}', "jeux/ma_course/notes.py": "'SECRET'"},
    )
    for name in ("fr.toml", "rules.py"):
        with (club.folder / "jeux/ma_course" / name).open("a") as file:
            file.write("\n# SECRET\n")
    archive = zipfile.ZipFile(io.BytesIO(engine_zip(club.games)))
    assert not [name for name in archive.namelist() if b"SECRET" in archive.read(name)]
    archive.extractall(unpacked := tmp_path_factory.mktemp("pyodide"))
    script = (
        "from pathlib import Path; from gamelib.games import Shelf; games = Shelf(Path.cwd());"
        "trouble = games.game('trouble').presenter.for_matches;"
        "print(trouble.options['play_on'], games.game('ma-course').sheet.title)"
    )
    # Without site-packages, as in the browser.
    said = subprocess.check_output([sys.executable, "-S", "-c", script], cwd=unpacked, text=True)
    assert said.split() == ["False", "Ma", "course"]
