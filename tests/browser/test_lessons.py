"""Exercises and progress on the built site."""

import json
import re

import pytest
from playwright.sync_api import expect

from gamelib.notebook import Course

from ..support import FIXTURES, ROOT
from .playing import button, centre, on_stage, press

LESSON = "trouble/4-sur-la-piste/index.html"


def stop(page, number):
    """Of the path, from 1."""
    return page.locator(".gl-path li").nth(number - 1)


def solve_first(page):
    page.evaluate("location.hash = 'etape-1'")
    press(panel := on_stage(page), "3")
    expect(panel).to_contain_text("Bravo")


def test_trouble_exercise_by_touching_the_board(open_page, host):
    page = open_page(host.url + LESSON + "#etape-3", has_touch=True)
    expect(panel := on_stage(page)).to_contain_text("Renvoie le piquet jaune")
    press(panel, "M")
    expect(panel.get_by_role("status")).to_contain_text("Il faut un 6")
    press(panel, "4")
    expect(panel).to_contain_text("Tu as le droit")
    press(panel, "encore")
    panel.get_by_role("button", name="piquet de la case 8").tap()
    expect(panel.get_by_role("status")).to_contain_text("Bravo")
    expect(panel.locator(".gl-goal")).not_to_contain_text("Renvoie")  # No longer true of the picture.
    assert not any("pyodide" in path for path in host.asked)
    expect(panel.get_by_role("link", name="T9")).to_be_hidden()
    panel.get_by_text("Pourquoi").tap()
    panel.get_by_role("link", name="T9").click()
    expect(page.locator("#t9")).to_be_in_viewport()
    page.go_back()
    expect(panel).to_contain_text("Bravo")


def test_the_sheets_example_by_keyboard(open_page, host):
    page = open_page(host.url + "crazy-derby/3-une-course/#etape-1")
    panel = on_stage(page)
    page.keyboard.press("Tab")
    for card in ("chameau", "chien", "chien-star", "chien"):
        assert panel.locator("button:focus").count() == 1
        page.keyboard.press("ArrowLeft")
        for _ in range(6):
            if page.evaluate("document.activeElement.dataset.act") != card:
                page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
    expect(panel).to_contain_text("Thomas gagne 1 carte")
    expect(panel.locator("button:focus")).to_have_text("Suite")


def test_no_python_shows_and_pages_read_without_javascript(open_page, host):
    page = open_page(host.url + LESSON, java_script_enabled=False)
    assert "trouble.exercise" not in page.locator("main").inner_text()
    panel = page.locator(".gamelib-panel[data-key]").first
    expect(panel.get_by_role("img")).to_be_visible()
    panel.get_by_text("La solution", exact=True).click()
    expect(panel.get_by_text("joue son piquet de derrière")).to_be_visible()
    expect(page.locator("[data-key]:visible")).to_have_count(7)
    page.goto(host.url + LESSON + "#code")
    assert "trouble.exercise" in page.locator("main").inner_text()


def test_a_rule_leads_to_its_passage_of_the_engine_which_can_be_downloaded(open_page, host):
    page = open_page(host.url + "trouble/regles/#t9")
    page.get_by_role("link", name="Son code, expliqué").filter(visible=True).click()
    expect(page.get_by_role("heading", name="T9 · Renvoyer")).to_be_in_viewport()
    assert (
        "def needs_a_six" in page.locator("main").inner_text()
        and not page.locator("#contenu details").count()
    )
    with page.expect_download() as download:
        page.get_by_role("link", name="Télécharger ce carnet").click()
    assert download.value.path().read_bytes() == (ROOT / "notebooks/trouble/moteur.ipynb").read_bytes()


def test_progress_is_kept_resumed_and_reset(open_page, host):
    solve_first(page := open_page(host.url + LESSON))
    page.goto(host.url + "trouble/2-installer/#etape-2")
    press(on_stage(page), "hasard", "hasard", "hasard")
    page.goto(host.url + "trouble/")
    expect(page.locator(".gl-next")).to_contain_text(re.compile(r"Installer le jeu\s+1 sur 3\s+Reprendre"))
    page.get_by_role("button", name="Effacer").dblclick()
    expect(page.locator(".gl-next")).to_contain_text(re.compile(r"première partie\s+\d+.min\s+Commencer"))
    (other := page.context.new_page()).goto(page.url)
    other.get_by_role("button", name="Retrouver ce qui a été effacé").click()
    for number in (2, 4):
        expect(stop(page, number)).to_contain_text("1 sur")


def test_the_path_shows_what_is_done_and_celebrates_its_end(open_page, host):
    page = open_page(host.url + "trouble/")
    course = json.loads(page.locator(".gl-course").get_attribute("data-course"))
    for done in (2, 7):
        solved = {"trouble/x": [key for one in course[:done] for key in one["steps"]]}
        page.evaluate(
            "text => localStorage.setItem('gamelib:progress', text)", json.dumps({"solved": solved})
        )
        page.reload()
        expect(page.locator(".gl-done")).to_have_count(done)
        expect(page.locator(".gl-next b")).to_have_text(["Sortir de la Maison"] if done == 2 else [])
        expect(page.get_by_text("Cours terminé")).to_be_visible(visible=done == 7)
    stop(page, 7).click()
    press(on_stage(page), "@suite")
    expect(on_stage(page)).to_contain_text("Question 1 sur 8")


@pytest.mark.parametrize("address", ["", "regles/#t9", "litiges/", "arbitre/", "jouer/", "seance/"])
def test_four_doors_are_under_the_thumb_and_the_code_is_out_of_the_way(open_page, host, address):
    page = open_page(host.url + "trouble/" + address)
    doors = page.locator(".gl-doors").get_by_role("link")
    expect(doors).to_have_text(["Apprendre", "Règles", "Un doute\xa0?", "Jouer"])
    expect(doors.last).to_be_in_viewport(ratio=1)
    assert not re.search(
        "Laboratoire|Sous le capot|Developers|Voir le code", page.locator("body").text_content()
    )
    page.get_by_role("link", name="Les coulisses").click()
    expect(page.get_by_role("article").get_by_role("link", name="Sous le capot")).to_have_count(2)


def test_one_screen_shows_and_back_a_reload_and_resume_return_to_the_very_question(open_page, host):
    page = open_page(host.url + "trouble/6-gagner/")
    press(panel := on_stage(page), "@suite", "hasard", "26", "@suite")
    expect(panel).to_contain_text("Et les autres")
    expect(page.locator(".gl-meter:visible").first).to_have_attribute("aria-valuenow", "50")
    press(panel, "@suite", "hasard", "27", "@suite")
    expect(panel.get_by_text("Leçon terminée")).to_be_visible()
    page.get_by_role("link", name="Le grand quiz").click()
    expect(panel).to_contain_text("Voici huit questions")
    press(panel, "@suite", "A", "suite", "A", "suite")
    assert page.url.endswith("#etape-3")
    page.reload()
    expect(panel).to_contain_text("Question 3 sur 8")
    page.go_back()
    expect(panel).to_contain_text("Voici huit questions")
    page.go_forward()
    # The other game has a « Reprendre » of its own.
    page.goto(host.url + "crazy-derby/1-premiere-partie/#etape-2")
    press(panel, "chameau")
    for game, where in {"trouble": "Question 3 sur 8", "crazy-derby": "2 sur 4"}.items():
        page.goto(host.url + f"{game}/")
        page.get_by_role("link", name="Reprendre").click()
        expect(panel).to_contain_text(where)
    page.goto(host.url + "trouble/6-gagner/")
    press(panel, "@suite")
    expect(panel).to_contain_text("range ton dernier piquet")
    expect(panel).not_to_contain_text("Bravo")


def test_an_exercise_stays_solved_wherever_it_moves(open_page, host):
    page = open_page(host.url)
    solved = {"trouble/ailleurs": ["657892c2"], "trouble/1-premiere-partie": ["7f9bd5fc"]}  # Released keys.
    page.evaluate("text => localStorage.setItem('gamelib:progress', text)", json.dumps({"solved": solved}))
    page.goto(host.url + LESSON)
    expect(page.locator(".gl-solved")).to_contain_text("Renvoie le piquet jaune")
    page.goto(host.url + "trouble/")
    for number in (1, 4):
        expect(stop(page, number)).to_contain_text("1 sur")


def test_a_question_with_no_position_stays_solved_under_its_released_key(open_page, host):
    page = open_page(host.url)
    progress = json.dumps({"solved": {"trouble/2-installer": ["b2ff41b5"]}})
    page.evaluate("text => localStorage.setItem('gamelib:progress', text)", progress)
    page.goto(host.url + "trouble/")
    expect(stop(page, 2)).to_contain_text("1 sur 3")


def test_the_self_test_keeps_its_mistakes_through_a_reload_and_leads_to_their_steps(open_page, host):
    asked = Course("trouble").quiz().panel.questions(0)
    panel = on_stage(page := open_page(host.url + "trouble/6-gagner/#etape-3"))
    for number, question in enumerate(asked):
        miss = question.rule in ("T4", "T9", "T11")
        for action in ("ABC"[(question.right + miss) % len(question.choices)], "suite"):
            button(panel, action).evaluate("button => button.click()")
        if number == 4:
            page.reload()
    page.reload()
    expect(panel).to_contain_text("Ton score\xa0: 5 sur 8")
    expect(panel.get_by_role("link")).to_have_text(
        ["Sortir de la Maison", "Renvoyer un adversaire", "Entrer dans l’Arrivée"]
    )
    expect(panel.locator(".gl-known li:visible")).to_have_count(5)
    expect(page.locator(".gl-solved")).to_have_count(0)
    expect(page.get_by_role("link", name="Écran suivant")).to_be_hidden()
    page.evaluate("location.hash = 'etape-4'")
    expect(page.locator(".gl-current .gl-left")).to_be_visible()
    expect(page.locator(".gl-current .gl-trophy")).to_be_hidden()
    (path := page.context.new_page()).goto(host.url + "trouble/")
    expect(path.locator(".gl-next")).to_contain_text("Le grand quiz")
    page.go_back()
    for way_back in (page.get_by_role("link", name="Retour au quiz"), button(panel, "@suite")):
        panel.get_by_role("link", name="Renvoyer").click()
        expect(panel).to_contain_text("Renvoie le piquet jaune")
        press(panel, "8")
        way_back.click()
        expect(panel).to_contain_text("Ton score\xa0: 5 sur 8")
    panel.get_by_role("link", name="Renvoyer").click()
    press(panel, "8")
    page.get_by_role("link", name="Apprendre").first.evaluate("link => link.click()")
    page.get_by_role("link", name="Le grand quiz").filter(has_text="Reprendre").click()
    press(panel, "début")
    expect(panel).to_contain_text("Question 1 sur 8")
    expect(panel).not_to_contain_text(asked[0].text)


def test_the_review_is_the_turn_then_five_questions_with_ones_own_mistakes_first(open_page, host):
    def reviewed():
        page.goto(host.url + "trouble/")
        page.get_by_role("link", name="Réviser en 3 minutes").click()
        expect(on_stage(page)).to_contain_text("Lance le dé")
        rules = []
        for _ in range(6):
            before = page.locator(".gl-current").get_attribute("id")
            page.get_by_role("link", name="Écran suivant").evaluate("link => link.click()")
            expect(page.locator(".gl-current")).not_to_have_id(before)
            rules.append(page.locator(".gl-current").get_attribute("data-teaches"))
        expect(on_stage(page)).to_contain_text("Bonne partie")
        return rules[:5]

    page = open_page(host.url)
    assert reviewed() == ["T4", "T11", "T9", "T10", "T12"]
    page.goto(host.url + "trouble/3-sortir/#etape-6")
    on_stage(page).get_by_role("button", name="Je perds mon tour").click()
    assert reviewed() == ["T5", "T4", "T11", "T9", "T10"]


def test_an_answer_is_given_by_touching_the_board_and_the_lesson_ends_on_a_match(open_page, host):
    panel = on_stage(page := open_page(host.url + "trouble/1-premiere-partie/#etape-5", has_touch=True))
    page.touchscreen.tap(*centre(panel.get_by_role("button", name="la case 7")))
    expect(panel).to_contain_text("Bravo")
    page.goto(host.url + "trouble/1-premiere-partie/#etape-6")
    page.get_by_role("link", name="Jouer une partie").click()
    expect(page).to_have_url(re.compile("trouble/jouer/"))


def test_a_headings_address_opens_its_step_and_paper_has_them_all(open_page, host):
    page = open_page(host.url + LESSON + "#retourne-chez-toi")
    expect(on_stage(page)).to_contain_text("L’autre rentre dans sa Maison")
    page.emulate_media(media="print")
    expect(page.locator("[data-key]:visible")).to_have_count(7)
    expect(page.get_by_role("heading", name="À retenir")).to_be_visible()


def test_stored_places_open(open_page, host):
    page = open_page(host.url)
    stored = (FIXTURES / "v2/places.json").read_text("utf-8")
    page.evaluate("text => localStorage.setItem('gamelib:places', text)", stored)
    page.goto(host.url + "trouble/")
    page.get_by_role("link", name="Reprendre").click()
    expect(on_stage(page)).to_contain_text("un autre piquet peut renvoyer Jaune")


def test_version_1_progress_opens(open_page, host):
    page = open_page(host.url + LESSON)
    page.evaluate(
        "text => localStorage.setItem('gamelib:progress', text)", (FIXTURES / "v1/progress.json").read_text()
    )
    page.reload()
    expect(page.locator(".gl-solved")).to_contain_text("Renvoie le piquet jaune")


@pytest.mark.parametrize(
    "sabotage",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })",
        "Storage.prototype.setItem = () => { throw new Error('full'); }",
        "localStorage.setItem('gamelib:progress', '{oops')",
        """localStorage.setItem('gamelib:progress', '{"solved": {"trouble/4-sur-la-piste": 3}}')""",
        """localStorage.setItem('gamelib:places', '{"lessons": {"trouble/4-sur-la-piste": null}}')""",
    ],
    ids=["blocked", "full", "corrupt", "wrong shape", "wrong places"],
)
def test_bad_storage_breaks_nothing(open_page, host, sabotage):
    page = open_page(host.url)
    page.add_init_script(sabotage)
    page.goto(host.url + LESSON)
    solve_first(page)
    page.goto(host.url + "trouble/")
    expect(page.locator(".gl-count")).to_have_count(7)


def test_a_usb_stick_plays_remembers_and_searches(open_page, site):
    page = open_page((site / "index.html").as_uri())
    page.get_by_role("main").get_by_role("link", name="Trouble").last.click()
    page.get_by_role("article").get_by_role("link", name="Sur la piste").click()
    expect(page.locator(".gl-paged")).to_be_visible()
    solve_first(page)
    page.get_by_role("link", name="Quitter la leçon").click()
    expect(stop(page, 4)).to_contain_text("1 sur 7")
    page.get_by_role("searchbox").fill("joker")
    page.locator("#resultats a", has_text="D9").click()
    assert page.url.endswith("crazy-derby/regles/index.html#d9")
    page.go_back()
    expect(page.locator("#resultats a", has_text="D9")).to_be_visible()
    page.goto((site / "trouble/jouer/index.html").as_uri())
    expect(page.locator(".gl-fallback")).to_be_visible()
