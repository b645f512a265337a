"""What notebooks keep in the club's folder: games, progress, and the notebooks themselves."""

import errno
import json
from hashlib import sha256

import pytest

from gamelib.engine import UserError
from gamelib.notebook import Course, Step, copies
from gamelib.storage import progress, store

from .support import FIXTURES, plain

MATCH = "jeu: trouble; rouge: 5; jaune: 20; places: humain humain; coups: d2"


def match():
    return Course("trouble").free_play().children[0]


def exercise():
    steps = Step("Lance le dé.", "d2"), Step("Avance ton piquet.", "5")
    return Course("trouble").story("rouge: 5; jaune: M", *steps, then="rouge: 7", teaches="T7")


@pytest.mark.parametrize(("name", "sample"), [("marque", "score-pad.txt"), ("arbitre", "position.txt")])
def test_a_new_kernel_takes_up_the_score_pad_and_the_referee(club, name, sample):
    first = Course("crazy-derby").panel(name)
    blank = first.html
    first.playing.open((FIXTURES / "v1" / sample).read_text("utf-8"))
    first.press("rien")
    second = Course("crazy-derby").panel(name)
    assert second.html != blank and second.panel.dump(second.playing.model) == first.panel.dump(
        first.playing.model
    )
    assert repr(second) == repr(first) and "Zoé" not in repr(second)


def test_a_loaded_game_sets_the_house_rules_of_the_next(club):
    widget = Course("crazy-derby").free_play().children[0]
    widget.press("ouvrir", {"texte": "jeu: crazy-derby; joueurs: 2; target: 35"})
    widget.press("nouvelle")
    assert 'name="target" value="35"' in widget.html


def test_a_page_never_writes_over_what_it_has_not_seen(club):
    match().press("ouvrir", {"texte": MATCH})
    ahead, behind = match(), match()
    ahead.press("5")
    behind.press("annuler")
    assert "Un autre onglet" in behind.html
    assert match().playing.model.record.moves == behind.playing.model.record.moves == ("d2", "5")


def test_an_unreadable_game_is_named_and_set_aside(club):
    club.store.write(club.store.private / "parties/trouble/jouer.txt", b"jeu: trouble; coups: \xff")
    widget = match()
    assert "illisible" in widget.html
    widget.press("ouvrir", {"texte": MATCH})
    assert "Un enregistrement illisible" in match().html


def test_a_full_disk_is_said_once_and_the_game_goes_on(club, monkeypatch):
    def full(path, *_):
        raise OSError(errno.ENOSPC, "full", str(path))

    (widget := match()).press("ouvrir", {"texte": MATCH})
    monkeypatch.setattr(store, "write_atomically", full)
    widget.press("5")
    assert "disque est plein" in widget.warning and widget.playing.model.record.moves == ("d2", "5")
    widget.press("annuler")
    assert not widget.warning


def test_an_exercise_resumes_half_way_and_stays_solved(club):
    exercise().press("hasard")
    resumed = exercise()
    assert "2 sur 2" in plain(resumed.html) and not resumed.solved
    resumed.press("5")
    resumed.playing.start_again_if_solved()
    assert "1 sur 2" in plain(resumed.playing.view()) and exercise().solved


def test_damaged_progress_is_kept_and_newer_progress_is_left_alone(club):
    club.store.write(progress.path(club), b"{")
    exercise().press("hasard")
    assert club.store.versions(progress.path(club))[0].read_bytes() == b"{"
    progress.path(club).write_text(newer := '{"version": 2}')
    (widget := exercise()).press("hasard")
    assert "plus récente" in widget.warning and progress.path(club).read_text() == newer


def test_code_turned_into_text_is_an_edit_and_each_restored_copy_is_kept(club):
    assert copies.update(club) == []
    notebook = json.loads((file := club.folder / "carnets/club/seance.ipynb").read_bytes())
    kept = {}
    for kind in ("markdown", "raw"):  # The keys M and R.
        notebook["cells"][2]["cell_type"] = kind
        file.write_text(edited := json.dumps(notebook))
        assert copies.update(club) == ["club/seance.ipynb"]
        kept[copies.restore(club, "club/seance.ipynb")] = edited
        assert copies.update(club) == []
    assert len(kept) == 2 and all(
        (club.folder / "carnets" / name).read_text() == text for name, text in kept.items()
    )
    with pytest.raises(UserError, match="original"):
        copies.restore(club, "../club.toml")


def question(course, text, position=""):
    return course.question(text, position, right="Oui", wrong={"Non": "Mais si."}, teaches="T4")


def solve(widget):
    widget.press(widget.panel.direct_path()[0])


@pytest.mark.parametrize("position", ["", "rouge: M; jaune: M; dé: 6"])
def test_solving_a_question_leaves_its_neighbour_to_do(club, position):
    def lesson():
        course = Course("trouble")
        return [question(course, text, position) for text in ("Faut-il un 6 ?", "Sort-on sur son Départ ?")]

    solve(lesson()[0])
    assert [widget.solved for widget in lesson()] == [True, False]


def test_a_question_with_no_position_stays_solved_from_the_first_releases(club):
    with progress.changing(club, "trouble") as learnt:
        learnt.solve(sha256(b"seul T4").hexdigest()[:8])  # Its kind and its rule, as they hashed them.
    assert question(Course("trouble"), "Faut-il un 6 ?").solved
