import pytest
from playwright.sync_api import expect

from gamelib.club import session
from gamelib.club.projector import projector

from ..support import games

TYPE_SIZE = """() => {
  const words = document.querySelector("section:not([hidden]) .words");
  return words.scrollHeight > words.clientHeight + 1 ? 0 : parseFloat(getComputedStyle(words).fontSize);
}"""


@pytest.mark.parametrize("game", ["trouble", "crazy-derby"])
def test_every_slide_fits_in_large_type_and_answers_come_after_the_vote(open_page, home, game):
    taught = games().game(game)
    held = session.compose(taught, 5, 90)
    (home / "mur.html").write_bytes(projector(taught, held))
    page = open_page((home / "mur.html").as_uri(), viewport={"width": 1024, "height": 768}, offline=True)
    slide, revealed = page.locator("section:visible"), ""
    for _ in range(page.locator("section").count()):
        assert page.evaluate(TYPE_SIZE) >= 24, slide.inner_text()
        revealed += "".join(slide.locator(".right b").all_inner_texts())
        assert not ("votez" in slide.inner_text() and slide.locator(".right").count())
        page.keyboard.press("ArrowRight")
    assert revealed == "".join("ABC"[question.right] for question in held.questions)
    page.keyboard.press("PageUp")
    expect(slide).to_contain_text("la réponse")
    page.keyboard.press("f")
    page.wait_for_function("document.fullscreenElement")
