"""Whatever a press, a file or a link replaces can be brought back, in a notebook as on the site."""

import json

import pytest

from gamelib.notebook import Course
from gamelib.panels.play import recents
from gamelib.panels.play.live import Live, open_panels
from gamelib.panels.views import actions

from .support import games, plain

pytestmark = pytest.mark.usefixtures("home")
MATCH = "jeu: trouble; rouge: 3; jaune: 20; nom 1: Zoé; coups: d2 3"
PAD = "nom 1: Zoé; nom 2: Sam; manche 1: 4 0 0 0 0 / 0 3 0 0 0; manche 2: 0 0 0 0 1 / 0 0 0 0 0"
NEW_GAME = {"place1": "humain", "place2": "hasard"}


def live(page, text):
    game, name = page.split("/")
    (opened := Live(open_panels(games().game(game).presenter)[name])).follow(text, "", "")
    return opened


def offered(view):
    return [action for action in actions(view) if action.startswith(recents.BRING_BACK)]


@pytest.mark.parametrize(
    ("page", "text", "action", "typed", "summary"),
    [
        ("trouble/jouer", MATCH, "commencer", NEW_GAME, "Zoé et Jaune : 2 coups"),
        ("trouble/jouer", MATCH, "ouvrir", {"texte": "jeu: trouble; joueurs: 3"}, "Zoé et Jaune"),
        ("trouble/arbitre", "rouge: 5; jaune: 9", "vider", {}, "Rouge est en 5"),
        (
            "trouble/arbitre",
            "rouge: 5; jaune: 9",
            "écrire",
            {"position": "rouge: 1; vert: 2"},
            "Rouge est en 5",
        ),
        ("crazy-derby/marque", PAD, "supprimer 1", {}, "2 manches : Zoé 19, Sam 12"),
        ("crazy-derby/marque", PAD + "; correction 2: 0 0 0 1 0 / 0 0 0 0 0", "manche 2", {}, "Zoé 19"),
        ("crazy-derby/marque", PAD, "effacer", {}, "Zoé 19"),
        ("crazy-derby/marque", PAD, "noms", {"nom1": "Sam", "nom2": "Tom"}, "Zoé 19"),
    ],
)
def test_what_is_replaced_comes_back_after_a_reload(page, text, action, typed, summary):
    panel = live(page, text)
    before = panel.panel.dump(panel.model)
    after = json.loads(panel.answer(json.dumps({"action": action, "typed": typed})))
    (panel := live(page, "")).follow(after["saved"], after["recents"], "")
    assert after["saved"] != before and summary in plain(panel.view())
    panel.press(*offered(panel.view()), {})
    assert panel.panel.dump(panel.model) == before


def test_playing_on_and_games_that_nobody_began_push_nothing_out():
    panel = live("trouble/jouer", MATCH)
    for _ in range(2 * recents.KEPT):
        panel.press("commencer", NEW_GAME)
    panel.press("hasard", {})
    assert len(offered(panel.view())) == 1


def test_the_list_is_short():
    panel = live("trouble/arbitre", "")
    for hole in range(2, 22):
        panel.open(f"rouge: {hole}; jaune: M")
    assert len(offered(panel.view())) == 12 and "Rouge est en 20" in panel.recents.entries[0].summary


def test_what_this_release_cannot_read_is_kept():
    panel, newer = live("trouble/jouer", ""), "jeu: trouble; version: 9"
    stored = {"saved": newer, "recents": "{oups", "earlier": None}
    answer = json.loads(panel.answer(json.dumps({"stored": stored})))
    assert "plus récente" in answer["error"] and newer in answer["recents"]
    assert recents.Recents('{"version": 2}').dump() is None


def test_a_notebook_offers_the_game_that_a_new_one_replaced(home):
    widget = Course("trouble").free_play().children[-1]
    widget.press("ouvrir", {"texte": MATCH})
    widget.press("commencer", NEW_GAME)
    widget.press(*offered(widget.html))
    assert widget.playing.model.record.moves == ("d2", "3")
