"""The stage in a browser: one screen, motion, touch, a press that counts once, and the voice."""

import re
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from ..support import ROOT
from .playing import LAPTOP, MOVES, PHONE, button, centre, load_engine, on_stage, press

pytestmark = pytest.mark.thorough

SCREENS = pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
LESSONS = [
    f"{path.parent.name}/{path.stem}/" for path in sorted(ROOT.glob("notebooks/[tc]r*/[1-9pr]*.ipynb"))
]
MOTION = {"reduced_motion": "no-preference", "has_touch": True}
VOICES = """window.heard = [];
speechSynthesis.getVoices = () => [%s];
speechSynthesis.speak = (words) => heard.push((window.lastSaid = words).text);"""
FRENCH = VOICES % "{lang: 'fr_FR', localService: true}"  # As most phones have: its button takes room.
CAPTURE = "trouble/4-sur-la-piste/#etape-3"  # Red on 4 and 8, yellow on 11, and a 3.

MEASURE = Path(__file__).with_name("measure.js").read_text("utf-8")
LOOK, WALK, JOURNEYS = (
    f"(one, more) => {{ {MEASURE}; return {name}(one, more); }}" for name in ("look", "walk", "journeys")
)


def stop_the_clock(page):
    """So that two presses are a double one, however busy the machine is."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def test_every_lesson_is_walked():
    assert len(LESSONS) == 16


@SCREENS
@pytest.mark.parametrize("lesson", LESSONS)
def test_after_any_press_of_a_lesson_the_whole_panel_is_in_view(open_page, host, screen, lesson):
    page = open_page(host.url + lesson, FRENCH, viewport=screen)
    page.evaluate("document.fonts.ready")
    while True:
        expect(page.locator(".gl-bar")).to_be_in_viewport(ratio=1)
        shown = page.locator(".gl-current").get_attribute("id")
        assert on_stage(page).evaluate(WALK) == {"faults": [], "unseen": 0}, shown
        if page.locator(".gl-on.gl-nowhere").count():
            return
        page.locator(".gl-on").evaluate("link => link.click()")
        expect(page.locator(".gl-current")).not_to_have_id(shown)


def test_lessons_fit_without_the_styles_that_safari_15_lacks(open_page, host):
    page = open_page(host.url, FRENCH, viewport=PHONE)

    def aged(route):
        lacking = re.compile(r":has|:focus-visible|\dsvh|contain(?=: size)")
        route.fulfill(body=lacking.sub(r"\g<0>-unknown", route.fetch().text()), content_type="text/css")

    page.route("**/*.css", aged)
    for lesson in ("trouble/1-premiere-partie/#etape-2", "crazy-derby/1-premiere-partie/#etape-2"):
        page.goto(host.url + lesson)
        page.evaluate("document.fonts.ready")
        expect(page.locator(".gl-bar")).to_be_in_viewport(ratio=1)
        assert on_stage(page).evaluate(WALK) == {"faults": [], "unseen": 0}, lesson


def test_an_exercise_cannot_be_scrolled_off_the_top(open_page, host):
    page = open_page(host.url + CAPTURE, viewport=PHONE)
    page.evaluate("scrollBy(0, 500)")
    expect(page.locator(".gl-bar")).to_be_in_viewport(ratio=0.95)


@pytest.mark.parametrize("size", [(683, 325), (342, 162), (320, 568)], ids=["200 %", "400 %", "small phone"])
def test_under_zoom_the_stage_grows_and_nothing_covers_the_prompt(open_page, host, size):
    screen = dict(zip(("width", "height"), size))
    press(panel := on_stage(open_page(host.url + "trouble/4-sur-la-piste/#etape-5", viewport=screen)), "B")
    goal, say, choices = (
        panel.locator(part).bounding_box() for part in (".gl-goal", ".gl-say", ".gl-choices")
    )
    assert goal["y"] + goal["height"] <= say["y"] and say["y"] + say["height"] <= choices["y"]
    expect(panel.locator(".gl-say")).to_be_in_viewport(ratio=0.95)


def test_the_walk_can_fail(open_page, host):
    page = open_page(host.url + CAPTURE, viewport=PHONE)
    page.add_style_tag(content=".gl-staged:has(.gl-good) { min-height: 700px; }")
    assert any("out of view" in fault for fault in on_stage(page).evaluate(WALK)["faults"])


@SCREENS
@pytest.mark.parametrize(
    ("game", "seats"), [("crazy-derby", "humain fort fort fort fort"), ("trouble", "humain fort fort fort")]
)
def test_a_full_table_fits_through_a_whole_round(open_page, host, screen, game, seats):
    record = f"jeu: {game}; joueurs: {len(seats.split())}; places: {seats}; graine: 3"
    panel = load_engine(
        page := open_page(f"{host.url}{game}/jouer/#p={quote(record)}", FRENCH, viewport=screen)
    )
    places = set()
    for turn in range(16):
        moves = panel.locator('.gl-target[tabindex="0"]' if game == "crazy-derby" else MOVES)
        pressed = moves.nth(turn % moves.count()).element_handle()
        pressed.evaluate("button => button.click()")
        page.wait_for_function("button => !button.isConnected", arg=pressed)
        assert panel.evaluate(LOOK)["faults"] == []  # At the first reply, if any.
        page.evaluate("document.querySelector('.gl-hurry')?.click()")
        expect(panel.locator(".gl-hurry")).to_have_count(0)
        if (onwards := panel.get_by_role("button", name="Manche suivante")).count():
            onwards.evaluate("button => button.click()")
            expect(moves.first).to_be_attached()
        seen = panel.evaluate(LOOK)
        assert seen["faults"] == []
        places.add(tuple(seen["places"].values()))
    assert len(places) == 1


def test_a_peg_hops_hole_by_hole_and_its_victim_travels_home(open_page, host):
    panel = on_stage(page := open_page(host.url + CAPTURE, **MOTION))
    start = centre(button(panel, "8"))
    yellow, red = button(panel, "8").evaluate(JOURNEYS, [0, 340, 680, 1020, 1900])
    assert red[0] == pytest.approx(start, abs=2) and len({tuple(place) for place in red}) == 4
    assert yellow[:3] == [pytest.approx(red[-1], abs=2)] * 3 and yellow[-1][1] > red[-1][1] + 50
    expect(page.locator(".gl-playing")).to_have_count(0)


def test_replies_play_in_turn_and_a_tap_skips_them(open_page, host):
    panel = on_stage(page := open_page(host.url + "trouble/1-premiere-partie/#etape-2", **MOTION))
    stop_the_clock(page)
    for action in ("hasard", "hasard", "passe"):
        page.keyboard.press("Escape")
        button(panel, action).evaluate("button => button.click()")
    # Each frame waits, once still, for the clock to go on.
    for wait, caption in (
        (0, "Rouge ne peut pas bouger"),
        (2000, "Jaune fait 6"),
        (2000, "Jaune sort un piquet"),
    ):
        page.clock.run_for(wait)
        expect(panel.locator(".gl-answer")).to_have_attribute("data-caption", re.compile(caption))
        page.evaluate("Promise.all(document.getAnimations().map((motion) => motion.finished))")
    page.touchscreen.tap(*centre(button(panel, "hasard")))
    assert page.evaluate("document.getAnimations().length") == page.locator(".gl-playing").count() == 0
    expect(panel.locator(".gl-goal")).to_contain_text("À toi, lance le dé")


def test_the_right_move_need_not_wait_for_a_refusal_to_end(open_page, host):
    panel = on_stage(page := open_page(host.url + CAPTURE, **MOTION))
    page.touchscreen.tap(*centre(button(panel, "M")))
    page.evaluate("document.getAnimations().forEach((motion) => motion.pause())")
    expect(page.locator(".gl-playing")).to_have_count(1)
    page.touchscreen.tap(*centre(button(panel, "8")))
    expect(panel.locator(".gl-say")).to_contain_text("Bravo")


def test_reduced_motion_gets_the_still(open_page, host):
    press(panel := on_stage(page := open_page(host.url + CAPTURE)), "8")
    assert page.evaluate("document.getAnimations().length") == page.locator(".gl-playing").count() == 0
    expect(panel.locator(".gl-say")).to_contain_text("Bravo")


def place(panel, name):
    return centre(panel.locator(f'[data-place="{name}"]'))


def test_a_touch_on_bare_ground_goes_to_the_nearest_peg_and_an_opponents_answers(open_page, host):
    page = open_page(host.url + "trouble/5-arrivee/#etape-5", viewport=PHONE, has_touch=True)
    panel = on_stage(page)
    (x1, y1), (x2, y2) = place(panel, "A1 rouge"), place(panel, "A2 rouge")
    page.touchscreen.tap(x2 - (y2 - y1), y2 + (x2 - x1))  # Off to the side of the lane, level with A2.
    expect(panel.locator(".gl-say")).to_contain_text("il ne bouge plus")
    page.touchscreen.tap(*place(panel, "18"))
    expect(panel.get_by_role("status")).to_contain_text("Ce piquet est à Jaune")


def test_a_tap_on_a_place_is_that_place(open_page, host):
    """The answers are holes 6, 7 and 8, and a red peg is in hole 3."""
    page = open_page(host.url + "trouble/1-premiere-partie/#etape-5", viewport=PHONE, has_touch=True)
    stop_the_clock(page)
    panel = on_stage(page)
    for hole, said in {
        "9": "pas là",
        "6": "Pas tout à fait",
        "A1 bleu": "pas là",
        "3": "pas là",
        "7": "Bravo",
    }.items():
        page.clock.run_for(600)
        page.touchscreen.tap(*place(panel, hole))
        expect(panel.locator(".gl-say")).to_contain_text(said)
    page.goto(host.url + CAPTURE)
    page.clock.run_for(600)
    page.touchscreen.tap(*place(on_stage(page), "9"))
    expect(on_stage(page).locator(".gl-say")).to_contain_text("rien à jouer ici")


@pytest.mark.parametrize(
    ("address", "first", "keys", "then"),
    [
        (CAPTURE, "4", ["ArrowRight"], "Bravo"),
        ("trouble/3-sortir/#etape-1", "hasard", [], "Rouge fait 2"),
        ("crazy-derby/3-une-course/#etape-2", "chien", ["ArrowRight"] * 2 + ["ArrowLeft"], "Bravo"),
    ],
)
def test_one_tab_reaches_the_thing_to_play_and_arrows_the_others(open_page, host, address, first, keys, then):
    page = open_page(host.url + address)
    page.keyboard.press("Tab")
    expect(page.locator(":focus")).to_have_attribute("data-act", first)
    expect(page.locator(":focus")).to_have_css("outline-style", "dashed")
    for key in (*keys, "Enter"):
        page.keyboard.press(key)
    expect(on_stage(page).locator(".gl-say")).to_contain_text(then)


@pytest.mark.parametrize("address", [CAPTURE, "crazy-derby/1-premiere-partie/#etape-2"])
@pytest.mark.parametrize("size", [(664, 390), (844, 340)])
def test_the_picture_is_whole_on_a_phone_turned_sideways(open_page, host, address, size):
    page = open_page(host.url + address, viewport=dict(zip(("width", "height"), size)))
    picture = on_stage(page).locator(".gl-fit")
    expect(picture).to_be_in_viewport(ratio=1)
    assert picture.bounding_box()["height"] > 0.6 * size[1]


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_the_second_half_of_a_double_tap_does_nothing(open_page, host, motion):
    page = open_page(
        host.url + "crazy-derby/6-gagner/#etape-3", viewport=PHONE, has_touch=True, reduced_motion=motion
    )
    stop_the_clock(page)
    press(panel := on_stage(page), "A")
    page.keyboard.press("Escape")
    for pressed, then in (
        (button(panel, "suite"), "2 sur 8"),
        (page.get_by_role("link", name="Retour"), "Voici huit"),
    ):
        page.clock.run_for(600)
        where = centre(pressed)
        page.touchscreen.tap(*where)
        page.touchscreen.tap(*where)
        expect(panel).to_contain_text(then)
        expect(panel.locator(".gl-say")).to_have_count(0)


def test_space_after_a_win_keeps_the_win(open_page, host):
    panel = on_stage(page := open_page(host.url + CAPTURE))
    stop_the_clock(page)
    button(panel, "8").focus()
    page.keyboard.press("Space")
    page.keyboard.press("Space")
    expect(panel.locator(".gl-say")).to_contain_text("Bravo")
    expect(panel.locator("button:focus")).to_have_text("Suite")


def test_a_hint_leaves_the_board_free_and_the_second_solves_nothing(open_page, host):
    panel = on_stage(page := open_page(host.url + CAPTURE))
    panel.get_by_text("Aide", exact=True).click()
    expect(panel.locator(".gl-hint", has_text="à trois cases")).to_be_in_viewport()
    press(panel, "solution")
    expect(panel).to_contain_text("ce que montre le doigt")
    expect(page.locator(".gl-solved")).to_have_count(0)
    panel.get_by_text("Aide", exact=True).click()
    press(panel, "8")
    expect(panel).to_contain_text("Bravo")


@pytest.mark.parametrize(
    "voice", ["{lang: 'fr-FR', localService: false}", "{lang: 'en-GB', localService: true}"]
)
def test_with_no_french_voice_of_its_own_a_device_offers_none(open_page, host, voice):
    page = open_page(host.url + CAPTURE, VOICES % voice)
    expect(on_stage(page).get_by_text("Aide", exact=True)).to_be_visible()
    expect(on_stage(page).get_by_text("Écouter")).to_be_hidden()


def test_the_best_french_voice_is_taken_and_not_the_first(open_page, host):
    names = {"Eddy (France)": "fr-FR", "Thomas": "fr-FR", "Amélie (Premium)": "fr-CA", "Marie": "fr-FR"}
    voices = [f"{{name: '{name}', lang: '{lang}', localService: true}}" for name, lang in names.items()]
    for count, best in {2: "Thomas", 4: "Amélie (Premium)"}.items():
        page = open_page(host.url + CAPTURE, VOICES % ", ".join(voices[:count]))
        assert page.evaluate("speech.voice().name") == best


@pytest.mark.parametrize("game", ["trouble", "crazy-derby"])
def test_a_child_hears_each_question_and_has_a_picture_or_a_place_for_each_answer(open_page, host, game):
    panel = on_stage(page := open_page(f"{host.url}{game}/petits/", FRENCH))
    press(panel, "@écouter", "@suite")
    for _ in range(6):
        question, choices = panel.locator(".gl-goal").inner_text().strip(), panel.locator(".gl-choice")
        assert question in page.evaluate("heard.splice(0)") and not re.search("Zoé|Sam|Lina", question)
        pictured = choices.locator("svg").count() == choices.count()
        if not pictured:
            letters = "ABC"[: choices.count()]
            assert all(panel.locator(f'.gl-target[data-act="{one}"]').count() for one in letters)
            page.evaluate("lastSaid.onstart()")
            expect(panel.locator(".gl-target.gl-spoken")).to_have_attribute("data-act", letters[-1])
        press(panel.locator(".gl-controls"), "A")
        assert question not in page.evaluate("heard.splice(0)")  # There is no second try.
        press(panel.locator(".gl-controls"), "suite")


def test_the_prompt_and_the_answer_are_read_aloud_until_switched_off(open_page, host):
    page = open_page(host.url + CAPTURE, FRENCH, viewport=PHONE)
    press(panel := on_stage(page), "@écouter", "8")
    prompt, answer = page.evaluate("heard.splice(0)")
    assert prompt == "Renvoie le piquet jaune dans sa Maison." and answer.startswith("Bravo")
    page.goto(host.url + "crazy-derby/1-premiere-partie/#etape-2")
    assert page.evaluate("heard.splice(0)")[-1].endswith("Pose un chameau.")
    press(panel, "@écouter", "chameau")
    assert page.evaluate("heard") == [] and panel.evaluate(LOOK)["faults"] == []


def test_the_typeface_is_the_products_own(open_page, host):
    loaded = "[...await document.fonts.ready].filter((f) => f.status === 'loaded').map((f) => f.family)"
    for address in (CAPTURE, "trouble/seance/projecteur.html"):
        assert open_page(host.url + address).evaluate(f"async () => {loaded}") == ["Nunito"] * 2
