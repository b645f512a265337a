import pytest

from ..support import Host, chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def host(site):
    yield (served := Host(site))
    served.stop()


# JupyterLab's library, which Voilà bundles, throws this when a JupyterLab tab opens beside a page.
HARMLESS = 'Window name candidate "null"'


@pytest.fixture
def open_page(browser):
    """Opens phone-sized pages, each on a device of its own. A script error or another host fails the test."""
    contexts, faults = [], []

    def opened(url, script="", **options):
        defaults = {"viewport": {"width": 375, "height": 667}, "service_workers": "block"}
        defaults["reduced_motion"] = "reduce"  # A test that is about motion asks for it.
        contexts.append(context := browser.new_context(**(defaults | options)))
        context.set_default_timeout(60_000)
        context.add_init_script(script)
        page = context.new_page()
        page.on("pageerror", lambda error: HARMLESS in error.message or faults.append(error))
        local = ("http://127.0.0.1:", "file:", "data:", "blob:")
        context.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
        page.goto(url)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert not faults
