"""What users stored with any version of each format opens whole. The fixtures never change."""

import json
import shutil
from hashlib import sha256
from urllib.parse import unquote

import gamelib
from gamelib.club.backup.restoring import Backup
from gamelib.club.desk import place
from gamelib.club.paper.pack import Pack
from gamelib.club.register import deletion, numbering, report, results
from gamelib.club.workshop.workspace import Workspace
from gamelib.notebook import copies
from gamelib.panels.play.live import Live, open_panels
from gamelib.site.publish import Stamp
from gamelib.storage import progress

from .support import FIXTURES, games, pdf_text, plain, totals, wall_text

V1, V2, V3 = (FIXTURES / f"v{n}" for n in (1, 2, 3))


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
    assert "Zoé Sam Manche 1 12 12 Total 12 12" in shown and "Sam ouvre la manche 2" in shown


def test_a_session_of_version_2(club):
    shutil.copytree(FIXTURES / "v2/seances", club.folder / "seances")
    held = numbering.reopen(club, "trouble", 3)
    assert held.level == "enfants" and all(c.picture for q in held.questions for c in q.choices)
    assert held.drawn_by(taught := club.games.game("trouble")) == held
    assert held.quiz.series in pdf_text(Pack(club, taught, held).make_all()["quiz.pdf"])


def test_a_club_folder(club):
    shutil.copytree(V1 / "club", club.folder, dirs_exist_ok=True)
    taught = club.games.game("trouble")
    assert taught.presenter.for_matches.options["entry_captures"] is False
    assert list(club.games.game("oie").sheet.rules) == ["R1", "R2"]
    held, stored = (
        numbering.reopen(club, "trouble", 2),
        json.loads(text("club/seances/trouble-2/seance.json")),
    )
    assert [q.text for q in held.questions] == [q["text"] for q in stored["questions"]]
    assert held.questions[-1].steps and held.quiz.series == "83D8F"
    assert [(b.minutes, b.title) for b in held.plan] == [(b["minutes"], b["title"]) for b in stored["plan"]]
    files = Pack(club, taught, held).make_all()
    assert "série 83D8F" in pdf_text(files["corrige.pdf"])
    assert all(plain(block.title) in pdf_text(files["deroule.pdf"]) for block in held.plan)
    wall = wall_text(files["projecteur.html"])
    assert "Il faut un 6 pour sortir" in wall and all(
        plain(step) in wall for step in held.questions[-1].steps
    )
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


def test_version_3_of_a_session_and_of_results_and_where_the_forms_were_left(club):
    shutil.copytree(V3 / "club", club.folder, dirs_exist_ok=True)
    held = numbering.reopen(club, "trouble", 2)
    assert (held.level, held.without, held.plan[0].kind) == ("enfants", ("fin",), "accroche")
    assert "Le 6 ouvre la porte" in wall_text(
        Pack(club, club.games.game("trouble"), held).make("projecteur.html")
    )
    assert report.make_report(club, "trouble", 2).chart()[-1][-1].endswith("/8")
    assert (numbering.kept(club, "trouble"), numbering.numbers(club, "trouble")) == ([1, 2], [1, 2, 3])
    assert Workspace(club.folder).drafts["club"].typed == {"nom": "Les Pions"}
    assert place.recall(club, results.load(club).latest).page == 3


def test_version_4_of_the_results_version_2_of_the_drafts_and_a_backup(club):
    Backup((FIXTURES / "v4/sauvegarde.zip").read_bytes()).restore(club)
    assert totals(club, 2) == {"Zoé Martin": "4/4", "Léa Morel": "absent"}
    assert "avec 1 copie" in deletion.undo(club, "trouble", 1) and totals(club, 1)["Zoé Martin"] == "0/8"
    (draft,) = Workspace(club.folder).drafts.values()
    assert (draft.typed, draft.base) == ({"bonne": "Cinq"}, {"bonne": "Trois"})
    assert draft.form.endswith(club.games.own_values("oie")["questions"][0]["id"])


def test_the_first_session_keeps_the_questions_that_were_printed(club):
    """Their digests at the first release."""
    for game, digest in {"trouble": "7fb5112aa992", "crazy-derby": "ee1540686bb3"}.items():
        asked = [
            (q.text, q.steps, [c.text for c in q.choices], q.right)
            for q in numbering.reopen(club, game, 1).questions
        ]
        assert sha256(json.dumps(asked).encode()).hexdigest()[:12] == digest


def test_the_list_of_recent_score_pads_and_a_sites_stamp(home):
    pad = Live(open_panels(games().game("crazy-derby").presenter)["marque"])
    pad.follow("", (V2 / "recents.json").read_text("utf-8"), "")
    pad.press(pad.recents.entries[0].action, {})
    assert "Zoé Sam Manche 1 12 12 Total 12 12" in plain(pad.view())
    assert list(Stamp.read(V2 / "site").files) == ["index.html"]


def test_progress_through_the_notebooks(club):
    shutil.copytree(V2 / "club", club.folder, dirs_exist_ok=True)
    learnt = progress.of(club, "trouble")
    assert (learnt.solved, learnt.erased, learnt.last) == (
        ["0a1b2c3d"],
        ["4e5f6a7b"],
        "trouble/3-sortir.ipynb",
    )
