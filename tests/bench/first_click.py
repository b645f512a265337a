"""Bytes and time from opening a lesson to its first answered click, on the site and in the notebooks.

Each visit is a new browser profile, on loopback. Run: python -m tests.bench.first_click
"""

import gzip
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from ..browser.playing import MOVES, load_engine, set_up_match, until_compiled
from ..support import Host, Lab, build_site, chromium

LESSON, VISITS = "trouble/4-sur-la-piste", 9
# Timed inside the page: driving it from outside would cost more than the site does.
FIRST_ANSWER = """window.answered = new Promise((resolve) => {
  const poll = setInterval(() => {
    const panel = document.querySelector(".gl-current .gamelib-panel:has(.gl-voice)");
    if (panel?.querySelector(".gl-good")) {
      clearInterval(poll);
      requestAnimationFrame(() => resolve(performance.now()));
    }
    if (panel && !panel.pressed) panel.pressed = !panel.querySelector('button[data-act="3"]').click();
  }, 2);
})"""
PRESSES = """async ([buttons, count]) => {
  const times = [];
  for (let n = 0; n < count; n++) {
    const all = document.querySelectorAll(buttons), start = performance.now();
    const button = [...all].find((one) => one.matches(".gl-main, .gl-hurry")) ?? all[n % all.length];
    if (!button || document.querySelector(".gl-podium")) break;
    button.click();
    while (button.isConnected) await new Promise((resolve) => setTimeout(resolve));
    document.body.offsetHeight;
    if (!button.matches(".gl-hurry")) times.push(performance.now() - start);
  }
  return times;
}"""


def visit(browser, url):
    context, responses = browser.new_context(service_workers="block"), []
    context.add_init_script(FIRST_ANSWER)
    page = context.new_page()
    page.on("requestfinished", lambda request: responses.append(request.response()))
    page.goto(url)
    milliseconds = page.evaluate("answered")
    size = sum(len(gzip.compress(response.body())) for response in responses[:] if response.status == 200)
    context.close()
    return size, milliseconds


def presses(page, name, buttons):
    times = page.evaluate(PRESSES, [buttons, 200])
    print(f"{name}: median {median(times):.0f} ms, slowest {max(times):.0f} ms over {len(times)} presses")


def main(folder):
    host = Host(build_site(folder / "jeux", folder))
    with chromium() as browser, Lab(folder) as lab:
        urls = {"site": f"{host.url}{LESSON}/#etape-1", "notebooks": lab.page(LESSON) + "#etape-1"}
        runs = [{name: visit(browser, url) for name, url in urls.items()} for _ in range(VISITS)]
        times = {name: median(run[name][1] for run in runs) for name in urls}
        for name in urls:
            print(f"{name}: {runs[-1][name][0] / 1000:.0f} KB gzipped, first answer in {times[name]:.0f} ms")
        print(f"The site is {times['notebooks'] / times['site']:.0f} times quicker.")
        page = browser.new_page()
        page.goto(urls["site"])
        page.wait_for_timeout(500)  # Nobody presses a page that is still being painted.
        presses(page, "An exercise", ".gl-current :is(button.gl-target, .gl-controls button.gl-quiet)")
        for game in ("trouble", "crazy-derby"):
            page.goto(f"{host.url}{game}/jouer/")
            panel = load_engine(page)
            until_compiled(page)
            set_up_match(panel)
            for seat in "234":
                panel.get_by_label(f"Place {seat}").select_option("fort")
            panel.get_by_role("button", name="Commencer la partie").click()
            panel.get_by_role("img").wait_for()
            presses(page, f"{game} against three strong opponents", MOVES)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
