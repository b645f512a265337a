"""Firefox and WebKit, through Selenium: a lesson, the search, a match, the offline copy and a USB stick."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

from .playing import PHONE

pytestmark = pytest.mark.thorough
LESSON = "trouble/4-sur-la-piste/index.html"


def program(name):
    return shutil.which(name) or pytest.fail(f"{name} is not installed: see .ci/run")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("--headless")
    # The driver would relax this, and hide how files are kept apart.
    options.set_preference("security.fileuri.strict_origin_policy", True)
    options.set_preference("network.dns.disabled", True)
    options.set_preference("ui.prefersReducedMotion", 1)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        environment = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
        try:
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


class Reader:
    def __init__(self, driver):
        self.driver, self.open = driver, driver.get
        self.until = WebDriverWait(driver, 90, 0.1, [WebDriverException]).until

    def sees(self, selector, words=""):
        def shown(driver):
            found = driver.find_elements("css selector", selector)
            return next((one for one in found if one.is_displayed() and words in one.text), None)

        return self.until(shown, f"{selector} {words}")

    def taps(self, selector, words=""):
        """Motion, and the guard against a second tap, may be in the way for a moment."""
        self.until(lambda _: self.sees(selector, words).click() is None, selector)

    def waits_for(self, script):
        self.until(lambda driver: driver.execute_script(f"return Boolean({script})"), script)

    def solves_an_exercise(self, root):
        self.open(root + LESSON)
        self.taps('.gl-current [data-act="@suite"]')
        self.taps('.gl-current [data-act="3"]')
        self.sees(".gl-current .gl-say", "Bravo")

    def searches_and_comes_back(self, root):
        self.open(root + "trouble/index.html")
        self.sees("[name=q]").send_keys("egalite")
        self.taps("#resultats a", "Qui commence")
        self.sees(".gl-addressed .gl-board")
        self.driver.back()
        self.sees("#resultats a", "Qui commence")


@pytest.fixture(scope="module", params=[firefox, webkit])
def reader(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")
        for driver in request.param():
            driver.set_window_size(PHONE["width"], PHONE["height"] + 100)
            yield Reader(driver)


def test_a_lesson_the_search_and_a_match_with_the_server_and_without(reader, host):
    reader.solves_an_exercise(host.url)
    reader.searches_and_comes_back(host.url)
    reader.open(host.url + "trouble/jouer/")
    reader.taps("[data-act=jouer]", "Jouer")
    reader.sees("[data-act=hasard]")
    reader.taps("[data-act=hasard]")
    reader.waits_for("localStorage['gamelib:trouble/jouer'].includes('coups: d')")
    reader.waits_for("navigator.serviceWorker.controller")
    host.stop()
    reader.open(host.url + "trouble")
    reader.sees(".gl-count", "1 sur")
    reader.searches_and_comes_back(host.url)
    reader.open(host.url + "trouble/jouer/")
    reader.sees(".gl-view:not([aria-busy]) [data-act=hasard]")


def test_a_usb_stick_remembers_from_page_to_page(reader, site):
    root = f"{site.as_uri()}/"
    handed_over = "localStorage['gamelib:verse']"
    reader.open(root + "trouble/1-premiere-partie/index.html")
    reader.waits_for(handed_over)  # Or that mark could be written after the clearing below.
    # What a release without the shared frame left in a lesson's own storage.
    reader.driver.execute_script(
        """localStorage.clear();
        localStorage.setItem("gamelib:progress", '{"solved": {"trouble/1-premiere-partie": ["7f9bd5fc"]}}')"""
    )
    reader.driver.refresh()
    reader.waits_for(handed_over)
    reader.solves_an_exercise(root)
    reader.open(root + "trouble/index.html")
    for part in (".gl-path li:first-child", ".gl-path li:nth-child(4)"):
        reader.sees(f"{part} .gl-count", "1 sur")
    reader.searches_and_comes_back(root)
