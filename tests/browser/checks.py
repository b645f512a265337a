"""WCAG 2.2 AA, as far as a program can tell."""

from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# Links inside a sentence are exempt from the size, and a box to tick is as big as its label.
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, summary, input, select, textarea")]
  .filter((one) => one.checkVisibility() && !one.matches(".md-toggle, .md-option"))
  .filter((one) => getComputedStyle(one).display !== "inline")
  .map((one) => (one.type === "checkbox" ? one.closest("label") : one))
  .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44)
  .map((one) => one.outerHTML.slice(0, 90))"""
TOO_WIDE = """() => [...document.querySelectorAll("body *")]
  .filter((one) => !one.closest("svg") && one.getBoundingClientRect().right > innerWidth + 1)
  .map((one) => one.outerHTML.slice(0, 90))"""

SQUEEZED = """() => [...document.querySelectorAll("a, button")]
  .filter((one) => one.checkVisibility() && one.clientWidth && one.scrollWidth > one.clientWidth + 1)
  .map((one) => one.outerHTML.slice(0, 90))"""
# No font is smaller than no text at all, and WCAG's letter spacing is wider than any usual font.
NO_TEXT = "body * { font-size: 0 !important; line-height: 0 !important; }"
WIDE_TEXT = "body * { letter-spacing: .12em !important; }"


@contextmanager
def styled(page, css):
    sheet = page.add_style_tag(content=css)
    yield
    sheet.evaluate("sheet => sheet.remove()")


def violations(page, context=None):
    results = Axe().run(page, context, options={"runOnly": TAGS, "resultTypes": ["violations"]}).response
    return [(found["id"], found["nodes"][0]["html"][:120]) for found in results["violations"]]


def faults(page):
    """At 320 px, which is also a 1280 px window zoomed to 400 %, with every fold open but the sheets."""
    page.set_viewport_size({"width": 320, "height": 640})
    page.evaluate("document.querySelectorAll('details:not(.gl-over)').forEach((fold) => (fold.open = true))")
    with styled(page, NO_TEXT):
        found = page.evaluate(SMALL_TARGETS)[:3]
    found += page.evaluate(SQUEEZED)[:3]
    with styled(page, WIDE_TEXT):
        found += page.evaluate(TOO_WIDE)[:3]
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found.append("scrolls sideways")
    for device, scheme in {"light": "default", "dark": "slate"}.items():
        page.emulate_media(color_scheme=device, reduced_motion="reduce")  # No colour caught mid-fade.
        page.evaluate("scheme => (document.body.dataset.mdColorScheme = scheme)", scheme)
        found += violations(page)
    return found
