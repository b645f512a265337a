"""A club's folder can be trusted: writers take turns, failures lose nothing, and errors name their cause."""

import errno
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

import nbformat
import pytest
from filelock import FileLock

import gamelib
from gamelib import bundle
from gamelib.cli import main
from gamelib.club.members import edits
from gamelib.club.register import answers, history, numbering, results
from gamelib.club.sessions.plan import Wishes
from gamelib.engine import UserError
from gamelib.notebook import copies, runner
from gamelib.site.pages import Content
from gamelib.storage import store
from gamelib.storage.club import Club

from .support import enrol, key, plain, totals, wall_text


def fails(capsys, *command):
    capsys.readouterr()
    assert main(command) == 2
    return plain(capsys.readouterr().err)


def fill_the_disk(monkeypatch, after=0):
    """Writing fails as on a full disk, which names no file, once `after` more files are written."""
    room, sync = iter(range(after)), os.fsync

    def fsync(file):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")
        sync(file)

    monkeypatch.setattr(os, "fsync", fsync)


@pytest.fixture
def held(club):
    enrol(club, "Zoé Martin", "Léo Durand")
    held = numbering.prepare(club, club.games.game("trouble"), None, Wishes(20, "découverte"))
    answers.enter(club, "trouble", 2, "Zoé Martin", key(held))
    return held


def test_twenty_commands_at_once_keep_twenty_papers(club):
    enrol(club, *(names := [f"Membre {n}" for n in range(20)]))

    def answer(name):
        command = [sys.executable, "-m", "gamelib", "answers", "trouble", "1", name, "--------"]
        subprocess.run(command, check=True, capture_output=True)

    with ThreadPoolExecutor(5) as pool:
        list(pool.map(answer, names))
    assert totals(club, 1) == dict.fromkeys(names, "0/8")


def test_sessions_prepared_at_once_get_a_number_each(home):
    def prepare(_):
        club = Club()
        return numbering.prepare(club, club.games.game("trouble"), None, Wishes(20, "découverte")).number

    with ThreadPoolExecutor(3) as pool:
        assert sorted(pool.map(prepare, range(3))) == [2, 3, 4]


def test_a_lock_that_is_never_given_back_gets_a_message(club, held, monkeypatch, capsys):
    monkeypatch.setattr(store, "PATIENCE_SECONDS", 0.05)
    with ThreadPoolExecutor(1) as other, FileLock(club.store.private / ".verrou", is_singleton=True):
        assert "Une autre fenêtre" in other.submit(fails, capsys, "members", "--add", "Tom").result()


def test_each_change_can_be_taken_back_and_so_can_that(club, held):
    answers.enter(club, "trouble", 2, "Zoé Martin", "----")
    number, label = next(iter(history.earlier(club).items()))
    assert "2 membres, 1 copie, avant « copie notée, séance 2 »" in plain(label)
    history.restore(club, number)
    assert totals(club, 2)["Zoé Martin"] == "4/4"
    history.restore(club, next(iter(history.earlier(club))))
    assert totals(club, 2)["Zoé Martin"] == "0/4"


def test_going_back_never_frees_a_number(club, held):
    shutil.rmtree(club.folder / "seances")
    history.restore(club, min(history.earlier(club)))
    assert not results.load(club).sitting("trouble-2").papers and numbering.numbers(club, "trouble") == [1, 2]


def test_only_the_last_versions_are_kept(club, monkeypatch):
    monkeypatch.setattr(store, "KEPT_VERSIONS", 3)
    for number in [*range(12), 11]:
        club.store.write(path := club.folder / "a.txt", b"%d" % number)
    assert [copy.read_text() for copy in club.store.versions(path)] == ["10", "9", "8"]


@pytest.mark.parametrize("content", ['{"version": 2, "mem', "", "[]", '{"version": 1, "roster": 3}'])
def test_a_damaged_file_is_never_overwritten_and_costs_nothing(club, held, capsys, content):
    results.path(club).write_text(content)
    assert "gamelib restore" in fails(capsys, "members", "--add", "Tom")
    assert results.path(club).read_text() == content
    assert main(["restore"]) == 0 and main(["restore", capsys.readouterr().out.split()[-1]]) == 0
    assert totals(club, 2)["Zoé Martin"] == "4/4"


def test_a_sessions_own_file_has_a_spare(club, held, capsys):
    file = club.store.private / "resultats" / results.load(club).files["trouble-2"]
    file.write_bytes(bytes(40))
    assert totals(club, 2)["Zoé Martin"] == "4/4"
    (club.store.private / "versions/resultats" / file.name).unlink()
    assert "restaurez une sauvegarde" in fails(capsys, "report", "trouble", "2")
    assert main(["members", "--add", "Tom"]) == main(["report", "trouble", "1"]) == 0


def test_files_that_no_version_names_go_and_every_version_still_opens(club, held, monkeypatch):
    for module in (store, results):
        monkeypatch.setattr(module, "KEPT_VERSIONS", 3)
    for paper in product("AB", repeat=4):
        answers.enter(club, "trouble", 2, "Léo Durand", "".join(paper))
    assert len([*club.store.private.glob("resultats/*")]) <= 7
    history.restore(club, min(history.earlier(club)))
    saved = results.load(club)
    assert saved.papers_of(saved.person("Léo Durand")) == {"trouble-2": "BBAA"}  # Three before BBBB.


def test_a_newer_file_is_left_alone(club, held, capsys):
    results.path(club).write_text('{"version": 99}')
    assert all("plus récente" in fails(capsys, *c) for c in (["members", "--add", "Tom"], ["restore", "1"]))
    assert results.path(club).read_text() == '{"version": 99}'


def test_a_full_disk_is_named_and_loses_nothing(club, held, monkeypatch, capsys):
    before = totals(club, 2)
    fill_the_disk(monkeypatch)
    said = fails(capsys, "answers", "trouble", "2", "Léo Durand", "absent")
    assert ".json : le disque est plein" in said and "resultats" in said
    assert totals(club, 2) == before and not list(club.folder.rglob(".brouillon*"))
    assert (club.folder / "prive/.gitignore").read_text() == "*\n"


def test_papers_that_could_not_be_written_can_be_asked_for_again(club, held, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        fill_the_disk(patch, after=4)
        assert "gamelib session trouble --number 3" in fails(capsys, "session", "trouble", "--minutes", "20")
    assert main(["session", "trouble", "--number", "3"]) == 0
    assert (club.folder / "seances/trouble-3/quiz.pdf").exists()


def test_a_file_open_in_excel_is_named(club, held, monkeypatch, capsys):
    replace = Path.replace

    def as_on_windows(draft, target):
        if target.suffix == ".csv":
            raise PermissionError(errno.EACCES, "Access is denied", str(draft), None, str(target))
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    said = fails(capsys, "report", "trouble", "2")
    assert "bilan-trouble-2.csv : il est ouvert dans un autre programme" in said and "brouillon" not in said


def test_an_annotated_report_is_kept_and_the_same_papers_are_not_rewritten(club, held):
    for _ in range(2):
        assert main(["session", "trouble", "--number", "2"]) == main(["report", "trouble", "2"]) == 0
        (sheet := club.folder / "prive/bilan-trouble-2.csv").write_text("mes notes")
    assert [copy.read_text() for copy in club.store.versions(sheet)] == ["mes notes"]
    assert not club.store.versions(club.folder / "seances/trouble-2/quiz.pdf")


def test_a_moved_session_keeps_its_number_and_its_marks(club, held, capsys):
    (club.folder / "seances/trouble-2").rename(club.folder / "ailleurs")
    assert numbering.prepare(club, club.games.game("trouble"), None, Wishes(20, "confirmé")).number == 3
    answers.enter(club, "trouble", 2, "Léo Durand", key(held))
    assert totals(club, 2) == {"Zoé Martin": "4/4", "Léo Durand": "4/4"}
    assert "a déjà servi" in fails(capsys, "session", "trouble", "--number", "2", "--minutes", "20")


def test_a_number_is_taken_before_any_paper_is_typed(club):
    for expected in (2, 3):
        assert (
            numbering.prepare(club, club.games.game("trouble"), None, Wishes(20, "découverte")).number
            == expected
        )
        shutil.rmtree(club.folder / "seances")


def test_other_questions_in_the_folder_change_no_mark_and_take_no_paper(club, held, capsys):
    content = json.loads((path := club.folder / "seances/trouble-2/seance.json").read_bytes())
    content["questions"][0]["right"] = 1 - min(content["questions"][0]["right"], 1)
    path.write_text(json.dumps(content))
    assert totals(club, 2)["Zoé Martin"] == "4/4"
    assert "contient maintenant la série" in fails(capsys, "answers", "trouble", "2", "Léo Durand", "----")
    path.write_text("{")
    assert totals(club, 2)["Zoé Martin"] == "4/4"


def test_results_outlive_a_rule_a_sheet_and_a_game(club, capsys):
    main(["new", "Oie"])
    enrol(club, "Zoé")
    answers.enter(club, "oie", 1, "Zoé", key(numbering.reopen(club, "oie", 1), miss={"R2"}))
    sheet = club.folder / "jeux/oie/fr.toml"
    sheet.write_text(sheet.read_text("utf-8").replace("R2", "R7"), "utf-8")
    content = Content.gather(club, print)
    assert "Le premier qui atteint" in wall_text(content.files["oie/seance/projecteur.html"]())
    assert any("cite encore R2" in notice for notice in content.notices)
    assert "n'a plus R2" in fails(capsys, "follow-up", "oie", "1")
    for spoil in (lambda: None, lambda: sheet.write_text("?"), lambda: shutil.rmtree(sheet.parent)):
        spoil()
        assert main(["report", "Oie", "1"]) == 0
        assert "R2, Gagner : 0 % de réussite" in plain(capsys.readouterr().out)


def test_a_session_is_printed_without_the_positions_that_its_engine_no_longer_plays(club):
    main(["new", "Marelle", "--engine"])
    assert main(["session", "marelle"]) == 0
    stored = club.folder / "seances/marelle-2/seance.json"
    content = json.loads(stored.read_bytes())
    content["questions"][0]["example"]["position"] = "pions: 2 3"
    stored.write_text(json.dumps(content))
    assert main(["session", "marelle", "--number", "2"]) == 0
    assert "Tu es en case 8" in wall_text(stored.with_name("projecteur.html").read_bytes())


@pytest.mark.parametrize(
    ("title", "name"),
    [("Qui est-ce ?", "qui-est-ce"), ('6 "qui" prend \\ !', "6-qui-prend"), ("Pile/Face", "pile-face")],
)
def test_a_title_may_have_punctuation(club, title, name):
    assert main(["new", title]) == 0
    sheet = club.games.game(title).sheet
    assert (sheet.name, plain(sheet.title)) == (name, title)


@pytest.mark.parametrize("written", range(1, 7))
def test_a_new_game_that_fails_leaves_nothing_and_can_be_tried_again(club, monkeypatch, capsys, written):
    with monkeypatch.context() as patch:
        fill_the_disk(patch, after=written)
        assert "le disque est plein" in fails(capsys, "new", "Oie", "--engine")
    assert not list(club.folder.glob("jeux/*"))
    assert main(["new", "Oie", "--engine"]) == 0


def test_folders_named_by_hand_or_by_the_system_are_games_and_its_litter_is_not(club):
    main(["new", "Essai", "--engine"])
    games = club.folder / "jeux"
    for name in ("Échecs", "essai - Copie", "v1.2", ".corbeille"):
        shutil.copytree(games / "essai", games / name)
    for name in ("._1-premiere-partie.ipynb", "._rules.py"):
        (games / "essai" / name).write_bytes(b"\0\5\26\7")
    assert set(club.games.folders()) == {"trouble", "crazy-derby", "essai", "echecs", "essai-copie", "v1.2"}
    assert gamelib.load("Échecs").sheet.name == "echecs"
    assert {"echecs/regles/index.md", "essai-copie/regles/index.md"} <= Content.gather(
        club, print
    ).pages.keys()
    assert copies.update(club) == [] and not list(club.folder.glob("carnets/*/._*"))
    shutil.copytree(games / "essai", games / "Club")
    with pytest.raises(UserError, match=r"renommez .*Club"):
        club.games.game("Club")


@pytest.mark.parametrize("command", [["members", "--add", "Zoé"], ["new", "Oie"], ["session", "trouble"]])
def test_a_subfolder_belongs_to_the_club_around_it(home, monkeypatch, command):
    monkeypatch.delenv("GAMELIB_CLUB")
    assert main(command) == 0
    (inside := home / "photos/2026").mkdir(parents=True)
    monkeypatch.chdir(inside)
    edits.add(Club(), "Tom")
    assert list(home.rglob("prive")) == [home / "prive"]


def test_refresh_changes_outputs_and_nothing_else(club):
    picture = nbformat.v4.new_markdown_cell(
        "![](attachment:a.png)", attachments={"a.png": {"image/png": "AAAA"}}
    )
    code = nbformat.v4.new_code_cell(
        "1 + 1", metadata={"tags": ["mien"], "jupyter": {"source_hidden": False}}
    )
    cells = [picture, nbformat.v4.new_raw_cell("brut"), code]
    nbformat.write(
        nbformat.v4.new_notebook(cells=cells, metadata={"auteur": "moi"}), path := club.folder / "a.ipynb"
    )
    before = path.read_bytes()
    runner.refresh(path, club.store)
    nbformat.validate(after := nbformat.read(path, 4))
    assert after.cells[:2] == cells[:2] and after.metadata["auteur"] == "moi"
    assert (after.cells[2].id, after.cells[2].metadata) == (code.id, code.metadata)
    assert after.cells[2].outputs[0].data == {"text/plain": "2"}
    assert club.store.versions(path)[0].read_bytes() == before


def test_refresh_leaves_an_up_to_date_notebook_as_it_is(club):
    source = bundle.notebooks(club.games)["trouble/3-sortir.ipynb"]
    runner.refresh(copy := shutil.copy(source, club.folder / "a.ipynb"), club.store)
    assert copy.read_bytes() == source.read_bytes()
