"""A club's work outlives the program and the computer."""

import io
import json
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

import gamelib
from gamelib.cli import main
from gamelib.club.backup import restoring, saving
from gamelib.club.members import edits
from gamelib.club.register import deletion, history, results
from gamelib.club.workshop import Backups
from gamelib.notebook import Course, copies, forms, widget
from gamelib.site.publish import publish
from gamelib.storage import progress
from gamelib.storage.club import Club

from .support import FIXTURES, ROOT, Operator, games, killed, pdf_text, plain, totals
from .test_publish import write
from .test_store import fails, fill_the_disk

RELEASED = FIXTURES / "releases/3d2dbfd"


def shipped():
    return subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True).split("\0")[:-1]


def unpack_the_release(folder):
    for name in shipped():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)


def held(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".verrou")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def move_to(tmp_path_factory, monkeypatch):
    monkeypatch.delenv("GAMELIB_CLUB", raising=False)

    def moved(*files):
        monkeypatch.chdir(folder := tmp_path_factory.mktemp("Clé é"))
        for source in files:
            shutil.copytree(source, folder, dirs_exist_ok=True)
        return folder

    return moved


@pytest.fixture
def saved(move_to, tmp_path):
    """The released club's backup."""
    move_to(RELEASED)
    file = tmp_path / "club.zip"
    assert main(["backup", str(file)]) == 0
    return file


def test_a_release_ships_no_file_of_a_clubs_and_has_a_number_of_its_own():
    assert not [*filter(saving.is_the_clubs, shipped())]
    assert all(re.fullmatch(rf"\..*|{saving.PROGRAM}", name.partition("/")[0]) for name in shipped())
    assert gamelib.__version__ != "1.0.0"
    assert f"| {gamelib.__version__} |" in (ROOT / "docs/dev/formats.md").read_text("utf-8")


@pytest.mark.thorough
def test_a_released_club_is_upgraded_saved_carried_elsewhere_and_opened_whole(
    open_workshop, move_to, tmp_path, capsys
):
    unpack_the_release(old := move_to(RELEASED))
    assert held(RELEASED).items() <= held(old).items()
    assert main(["backup", str(file := tmp_path / "club.zip")]) == 0
    assert "contient les noms" in (said := capsys.readouterr().out) and "à côté" not in said
    unpack_the_release(new := move_to())
    assert main(["restore", "--from", str(file)]) == 0
    assert held(new) == held(old)

    club = Club()
    assert club.folder == new and club.settings.name == "Les Pions d’Évry"
    assert totals(club, 2) == {"Zoé Martin": "4/4", "Léa Morel": "3/4", "Tom Roy": "absent"}
    assert "3 membres, 5 copies" in plain([*history.earlier(club).values()])
    edits.erase(club, "Léa Morel")
    assert "avec 1 copie" in deletion.undo(club, "trouble", 3) and totals(club, 3)["Zoé Martin"] == "4/4"
    assert progress.of(club, "trouble").solved == ["7f9bd5fc"]
    match = next(w for w in Course("trouble").free_play().children if isinstance(w, widget.PanelWidget))
    assert match.playing.model.record.moves == ("d3", "8")
    assert copies.update(club) == ["trouble/3-sortir.ipynb"]
    volunteer = open_workshop().turn_to("Fiche")
    volunteer.choose("Jeu", "La pêche")
    volunteer.choose("Modifier", "Qui commence ? (pas enregistré)")
    assert volunteer.find("Bonne").value == "Le plus âgé"
    volunteer.press("Rétablir «")
    assert [*games().game("la-peche-aux-harengs").sheet.rules] == ["R1", "R2", "R3", "R4", "R5"]

    assert main(["session", "la-peche-aux-harengs", "--minutes", "20"]) == 0
    quiz = pdf_text((new / "seances/la-peche-aux-harengs-2/quiz.pdf").read_bytes())
    assert "Les Pions d'Évry" in quiz and "Combien de cartes" in quiz
    publish(write(tmp_path / "built", {"index.html": "un"}), new / "site", "", club.store)
    write(new / "site", {"prive/noms.txt": "Zoé"})
    subprocess.run([sys.executable, "-m", "gamelib", "site", "--out", "site"], check=True)
    for page, words in {
        "": "Les Pions d'Évry",
        "trouble/regles": "Quitter l'écurie",
        "trouble/points-ouverts": "27/12/2026",
        "trouble/3-sortir": "on souffle sur le dé",
        "trouble/9-exercices-du-club": "Rejoue le coup de mardi",
        "la-peche-aux-harengs/regles": "Les filets",
    }.items():
        assert words in plain((new / "site" / page / "index.html").read_text("utf-8")), page
    assert len([*new.glob("site/assets/images-du-club/*")]) >= 2
    offline = (new / "site/sw.js").read_text("utf-8")
    assert "images-du-club" not in offline and "prive" not in offline


def test_a_backup_has_what_the_club_added_to_its_site_and_names_what_it_leaves(move_to, tmp_path, capsys):
    folder = move_to(RELEASED)
    built = write(tmp_path / "built", {"index.html": "un", "a.html": "a"})
    publish(built, folder / "site", "", Club().store)
    write(
        folder, {"site/a.html": "retouchée", "site/nous.html": "nous", "Logo.PNG": "x", "membres.csv": "Zoé"}
    )
    assert main(["backup", "club.zip"]) == 0 and "à côté, dans le dossier du club : membres.csv." in plain(
        capsys.readouterr().out
    )
    archive = zipfile.ZipFile("club.zip")
    assert {"site/a.html", "site/nous.html", "Logo.PNG"} < {
        *archive.namelist()
    } and "site/index.html" not in archive.namelist()
    assert "noms" in archive.read("LISEZ-MOI.txt").decode()
    for name, cause in {
        "club.zip": "existe déjà",
        "site/club.zip": "publié",
        "club.toml": "finit par .zip",
    }.items():
        assert cause in fails(capsys, "backup", name)
    move_to()
    assert "rien à sauvegarder" in fails(capsys, "backup", "club.zip")


def test_restoring_over_a_club_asks_first_and_can_be_taken_back(saved, move_to, capsys):
    folder = move_to(FIXTURES / "v1/club")
    write(folder, {"vacances.jpg": "à moi", "notes.txt": "à moi"})
    edits.add(Club(), "Awa Diallo")
    before = held(folder)
    assert "« Les Pions d'Évry »" in fails(capsys, "restore", "--from", str(saved)) and held(folder) == before
    assert main(["restore", "--from", str(saved), "--yes"]) == 0
    kept = re.search(r'--from "(.+)"', capsys.readouterr().out)[1]
    assert not (folder / "jeux/oie").exists() and (folder / "vacances.jpg").exists()
    assert held(RELEASED).items() <= held(folder).items()
    assert main(["restore", "--from", kept, "--yes"]) == 0
    assert before.items() <= held(folder).items() and not (folder / "jeux/trouble").exists()
    assert "mis de côté par une restauration" in fails(capsys, "members", "--erase", "Awa Diallo")
    edits.erase(Club(), "Awa Diallo")
    assert not [*folder.rglob("*.zip")]


def test_it_goes_into_the_current_folder_even_inside_another_club(saved, move_to, monkeypatch):
    (inside := move_to(FIXTURES / "v1/club") / "autre").mkdir()
    monkeypatch.chdir(inside)
    assert main(["restore", "--from", str(saved)]) == 0
    assert held(inside) == held(RELEASED)
    version = "prive/versions/resultats.json/1.json"
    assert abs((inside / version).stat().st_mtime - (RELEASED / version).stat().st_mtime) <= 2


def rezipped(file, changes=(), prefix=""):
    source = zipfile.ZipFile(file)
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in (
            {prefix + name: source.read(name) for name in source.namelist()} | dict(changes)
        ).items():
            if data is not None:
                archive.writestr(name, data)
    return out.getvalue()


def test_a_backup_that_a_mac_unzipped_and_zipped_again_is_read(saved, move_to):
    litter = {"__MACOSX/club/._club.toml": b"x", "club/jeux/.DS_Store": b"x", "club/jeux/": b""}
    saved.write_bytes(rezipped(saved, litter, "club/"))
    folder = move_to()
    assert main(["restore", "--from", str(saved)]) == 0 and held(folder) == held(RELEASED)


def flipped(file):
    data = bytearray(file.read_bytes())
    data[len(data) // 2] ^= 0xFF
    return bytes(data)


def adding(name, data=b"x"):
    return lambda file: rezipped(file, {name: data})


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.read_bytes()[:-200], "abîmé"),
        (flipped, "abîmé"),
        (lambda file: b"", "pas un zip"),
        (adding("sauvegarde.json", b"{"), "abîmé"),
        (adding("sauvegarde.json", None), "pas une sauvegarde"),
        (adding("sauvegarde.json", json.dumps({"version": 1, "program": "1.100.0"})), "version « 1.100.0 »"),
        (adding("club.toml", None), "il lui manque des fichiers"),
        (adding("jeux/gros.bin", bytes(2_000_000)), "trop volumineux"),
        (adding("run.py"), "pas un fichier d'un club"),
        (adding("gamelib/__init__.py"), "pas un fichier d'un club"),
        *(
            (adding(name), "hors du dossier")
            for name in ("../x", "jeux/../../x", "/x", "C:/x", "jeux\\..\\..\\x")
        ),
    ],
)
def test_a_wrong_zip_is_refused_with_its_cause_and_nothing_changes(
    saved, move_to, monkeypatch, capsys, spoil, cause
):
    monkeypatch.setattr(restoring, "MAX_BYTES", 1_000_000)
    saved.write_bytes(spoil(saved))
    folder = move_to(FIXTURES / "v1/club")
    assert cause in fails(capsys, "restore", "--from", str(saved), "--yes")
    assert held(folder) == held(FIXTURES / "v1/club") and not (folder.parent / "x").exists()


@pytest.mark.parametrize("written", [0, 1, 20])
def test_a_full_disk_leaves_the_club_as_it_was(saved, move_to, monkeypatch, capsys, written):
    folder = move_to(FIXTURES / "v1/club")
    edits.add(Club(), "Awa Diallo")
    before = held(folder)
    fill_the_disk(monkeypatch, after=written)
    assert "le disque est plein" in fails(capsys, "restore", "--from", str(saved), "--yes")
    assert {name: data for name, data in held(folder).items() if not name.endswith(".zip")} == before


def test_a_restoration_that_is_killed_has_kept_the_old_club_and_can_be_run_again(saved, move_to, monkeypatch):
    folder = move_to(FIXTURES / "v1/club")
    with killed(monkeypatch, len(held(RELEASED)) + 10):
        main(["restore", "--from", str(saved), "--yes"])
    (kept,) = folder.glob("prive/sauvegardes/*.zip")
    assert zipfile.ZipFile(kept).read("club.toml") == (FIXTURES / "v1/club/club.toml").read_bytes()
    assert main(["restore", "--from", str(saved), "--yes"]) == 0
    assert held(RELEASED).items() <= held(folder).items()


def test_the_page_saves_asks_restores_and_goes_back(saved, club, monkeypatch):
    monkeypatch.setattr(forms, "DOUBLE_CLICK", 0)
    edits.add(club, "Awa Diallo")
    volunteer = Operator(Backups())
    assert "noms des membres" in volunteer.reads and gamelib.__version__ in volunteer.reads
    assert b"Awa" in zipfile.ZipFile(io.BytesIO(volunteer.fetch("Télécharger une sauvegarde"))).read(
        "prive/resultats.json"
    )
    for answer, roster in {"Non": 1, "Oui": 3}.items():
        volunteer.find("Restaurer").received(saved.read_bytes(), saved.name)
        volunteer.press(answer)
        assert len(results.load(club).roster) == roster
    volunteer.press("Tel qu")
    volunteer.press("Oui")
    assert [person.name for person in results.load(club).roster] == ["Awa Diallo"]
