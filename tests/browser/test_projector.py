import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from gamelib.club.paper.pack import Pack
from gamelib.club.sessions import compose

from ..support import games

pytestmark = pytest.mark.thorough

WIDE, SQUARE = {"width": 1280, "height": 720}, {"width": 1024, "height": 768}
# Goes through the whole deck, and measures each screen.
WALK = """() => {
  const screens = [], one = (selector) => document.querySelector(selector);
  for (let address; address !== location.hash; ) {
    address = location.hash;
    const stage = one(".gl-stage, .gl-clock"), picture = one(".gl-fit")?.getBoundingClientRect();
    const prompt = one(".gl-goal > span, .gl-time");
    screens.push({
      address, text: prompt.textContent, choices: Boolean(one(".gl-choices")),
      overflows: stage.scrollHeight > stage.clientHeight + 2 || stage.scrollWidth > stage.clientWidth + 2,
      type: parseFloat(getComputedStyle(prompt).fontSize),
      fills: picture ? Math.max(picture.width / innerWidth, picture.height / innerHeight) : 1,
    });
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true }));
  }
  return screens;
}"""


@pytest.fixture
def wall(open_page, club):
    def opened(game, level, **options):
        taught = games().game(game)
        held = compose.ready_made(taught, level) if level else compose.first(club, taught)
        (file := club.folder / f"{level}.html").write_bytes(Pack(club, taught, held).make("projecteur.html"))
        return open_page(file.as_uri(), **{"viewport": WIDE, "offline": True, **options}), held

    return opened


@pytest.mark.parametrize("game", ["trouble", "crazy-derby"])
def test_every_screen_is_a_large_picture_and_large_type_and_answers_come_after_the_vote(wall, game):
    for level in (*compose.READY_MADE, None):
        page, held = wall(game, level)
        page.evaluate("document.fonts.ready")
        for size in (WIDE, SQUARE):
            page.set_viewport_size(size)
            page.keyboard.press("Home")
            screens = page.evaluate(WALK)
            assert [s for s in screens if s["overflows"] or s["type"] < 26 or s["fills"] < 0.6] == []
            told = [after["text"] for asked, after in pairwise(screens) if asked["choices"]]
            answers = [words.removeprefix("Case ")[0] for words in told]
            assert answers == ["ABC"[question.right] for question in held.questions]


def go_to(page, words):
    for _ in range(60):
        if words in page.locator("#wall .gl-view").inner_text().replace("\xa0", " "):
            return
        page.keyboard.press("ArrowRight")
    raise AssertionError(words)


def test_the_trainer_plays_what_the_room_says_and_a_reload_keeps_the_place(wall):
    page, _ = wall("trouble", "découverte")
    go_to(page, "Quel est son meilleur coup")
    page.get_by_role("button", name="Sortir un piquet").dblclick()
    expect(page.locator(".gl-say")).to_contain_text("Il faut un 6")
    page.keyboard.press(" ")
    expect(page.locator(".gl-goal")).to_contain_text("qui renvoie Jaune")
    page.reload()
    expect(page.locator(".gl-goal")).to_contain_text("qui renvoie Jaune")
    page.keyboard.press("PageUp")
    expect(page.locator(".gl-goal")).to_contain_text("meilleur coup")
    page.get_by_role("button", name="Écran suivant").dblclick()
    expect(page.locator(".gl-goal")).to_contain_text("qui renvoie Jaune")
    page.keyboard.press("f")
    page.wait_for_function("document.fullscreenElement")


def test_the_picture_moves_and_cards_are_large(wall):
    page, _ = wall("crazy-derby", "découverte", reduced_motion="no-preference")
    go_to(page, "Trois chameaux")
    page.wait_for_function("document.getAnimations().length > 0")
    page.keyboard.press("ArrowRight")
    assert page.locator('[data-says*="déjà posée"]').first.bounding_box()["width"] >= 85
    assert page.get_by_role("button", name="tortue").bounding_box()["width"] >= 85


def test_the_clock_counts_down_through_a_reload_and_a_look_back(wall):
    page, held = wall("trouble", "enfants")
    page.clock.install()
    page.reload()
    go_to(page, "On joue")
    minutes, time = (
        next(block.minutes - 1 for block in held.plan if block.kind == "jeu"),  # One goes to setting up.
        page.get_by_role("timer"),
    )
    assert page.locator(".gl-clock li > svg").count() == 4
    page.clock.fast_forward("01:30")
    page.reload()
    for key in ("ArrowLeft", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(time).to_contain_text(f"{minutes - 2}:")
    page.get_by_role("button", name="+1 min").click()
    page.get_by_role("button", name="Pause").click()
    page.clock.fast_forward("05:00")
    expect(time).to_contain_text(f"{minutes - 1}:")
    page.get_by_role("button", name="Reprendre").press("Enter")
    page.clock.fast_forward("20:00")
    expect(time).to_contain_text("C’est l’heure")
    page.keyboard.press("Home")
    go_to(page, "On joue")
    expect(time).to_contain_text(re.compile(f"{minutes}:00|{minutes - 1}:5"))
