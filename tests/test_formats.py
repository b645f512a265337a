"""What users stored with any version of each format opens whole. The fixtures never change."""

import json
import shutil
from urllib.parse import unquote

import gamelib
from gamelib.club import numbering, pack, progress, results
from gamelib.notebook import copies
from gamelib.panels.live import Live, open_panels
from gamelib.site.publish import Stamp

from .support import FIXTURES, games, plain, totals

V1, V2 = FIXTURES / "v1", FIXTURES / "v2"


def text(name):
    return (V1 / name).read_text("utf-8")


def test_record_and_link():
    record = gamelib.read_record(text("record.txt"))
    assert record.end() == record.game.parse("rouge: 5 11; jaune: M; trait: rouge")
    assert (record.names, record.seats, record.game.options["play_on"]) == (
        ("Zoé", "A;B"),
        ("humain", "fort"),
        False,
    )
    linked = gamelib.read_record(unquote(text("link.txt").strip().removeprefix("#p=")))
    assert linked.end() == linked.game.parse("rouge: 7; jaune: 20; trait: jaune")


def test_referee_and_score_pad():
    panels = open_panels(games().game("crazy-derby").presenter)
    assert panels["arbitre"].load(text("position.txt")).state.tables == ((), ("coq", "coq-star"))
    shown = plain(panels["marque"].view(panels["marque"].load(text("score-pad.txt"))))
    assert "Zoé 12 0 12 Sam 12 0 12" in shown and "Sam ouvre la manche 2" in shown


def test_a_session_of_version_2(club):
    shutil.copytree(FIXTURES / "v2/seances", club.folder / "seances")
    held = numbering.reopen(club, "trouble", 3)
    assert held.level == "enfants" and all(c.picture for q in held.questions for c in q.choices)
    assert held.drawn_by(taught := club.games.game("trouble")) == held
    assert "quiz.pdf" in pack.session_files(club, taught, held)


def test_a_club_folder(club):
    shutil.copytree(V1 / "club", club.folder, dirs_exist_ok=True)
    taught = club.games.game("trouble")
    assert taught.presenter.game.options["entry_captures"] is False
    assert list(club.games.game("oie").sheet.rules) == ["R1", "R2"]
    held, stored = (
        numbering.reopen(club, "trouble", 2),
        json.loads(text("club/seances/trouble-2/seance.json")),
    )
    assert [q.text for q in held.questions] == [q["text"] for q in stored["questions"]]
    assert held.questions[-1].steps and held.quiz.series == "83D8F"
    assert "corrige.pdf" in pack.session_files(club, taught, held)
    assert totals(club, 2) == {"Zoé Martin": "4/4", "Léa Morel": "absent"}
    assert copies.update(club) == []
    assert "contents()" in (club.folder / "carnets/accueil.ipynb").read_text("utf-8")


def test_version_1_results_migrate_whole_and_then_need_no_folder(club):
    shutil.copytree(V1 / "club", club.folder, dirs_exist_ok=True)
    papers = {
        "trouble-2": {"Léa Morel": "ABAA", "Léa Morel (2)": "BBAA", "Tom Roy": "absent", "Awa": "AAAAAAAA"},
        "trouble-5": {"Tom Roy": "AB"},
    }
    old = json.dumps({"version": 1, "roster": ["Léa Morel (2)", "Léa Morel", "Zoé"], "papers": papers})
    results.path(club).write_text(old)
    expected = {"Léa Morel (2)": "3/4", "Léa Morel": "4/4", "Zoé": "non saisi", "Tom Roy": "absent"}
    assert totals(club, 2) == expected | {"Awa": "copie d’un autre quiz (AAAAAAAA)"}
    shutil.rmtree(club.folder / "seances")
    assert expected.items() <= totals(club, 2).items()
    saved = results.load(club)
    assert [person.name for person in saved.roster] == ["Léa Morel (2)", "Léa Morel", "Zoé"]
    assert saved.papers_of(saved.person("Tom Roy")) == {"trouble-2": "absent", "trouble-5": "AB"}
    assert numbering.numbers(club, "trouble") == [1, 2, 5]
    assert club.store.versions(results.path(club))[-1].read_text() == old


def test_version_2_results(club):
    shutil.copytree(V2 / "club", club.folder, dirs_exist_ok=True)
    assert totals(club, 2) == {"Zoé Martin-Roy": "4/4", "Léa Morel": "absent"}
    saved = results.load(club)
    assert [(p.listed, p.spellings) for p in saved.members] == [(True, ["Zoé Martin"]), (False, [])]


def test_the_list_of_recent_score_pads_and_a_sites_stamp(home):
    pad = Live(open_panels(games().game("crazy-derby").presenter)["marque"])
    pad.follow("", (V2 / "recents.json").read_text("utf-8"), "")
    pad.press(pad.recents.entries[0].action, {})
    assert "Zoé 12 0 12 Sam 12 0 12" in plain(pad.view())
    assert list(Stamp.read(V2 / "site").files) == ["index.html"]


def test_progress_through_the_notebooks(club):
    shutil.copytree(V2 / "club", club.folder, dirs_exist_ok=True)
    learnt = progress.of(club, "trouble")
    assert (learnt.solved, learnt.erased, learnt.last) == (
        ["0a1b2c3d"],
        ["4e5f6a7b"],
        "trouble/3-sortir.ipynb",
    )
