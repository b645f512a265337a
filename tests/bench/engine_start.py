"""A return visit to each page that needs the engine, against stock Pyodide's bare start.

Both run in a worker of the same Chromium, on loopback, turn about. Run: python -m tests.bench.engine_start
"""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from gamelib.site import pyodide

from ..browser.playing import load_engine, until_compiled
from ..support import Host, build_site, chromium

PAGES, VISITS = ("trouble/arbitre", "trouble/jouer", "crazy-derby/jouer", "crazy-derby/marque"), 7
STOCK = {
    "index.html": """<script>window.ready = new Promise((resolve) => {
      new Worker("bare.js", { type: "module" }).onmessage = () => resolve(performance.now());
    })</script>""",
    "bare.js": "import { loadPyodide } from './pyodide.mjs'; await loadPyodide(); postMessage('ready');",
}
# From the start of the navigation, as for the stock page.
READY = """window.ready ??= new Promise((resolve) => new MutationObserver((changes) => {
  if (changes.some(({ oldValue }) => oldValue)) resolve(performance.now());
}).observe(document, { subtree: true, attributeFilter: ["aria-busy"], attributeOldValue: true }))"""


def main(folder):
    host = Host(site := build_site(folder / "jeux", folder))
    (stock := site / "stock").mkdir()
    for name, data in (pyodide.runtime() | {name: text.encode() for name, text in STOCK.items()}).items():
        (stock / Path(name).name).write_bytes(data)
    with chromium() as browser:
        page = browser.new_context(service_workers="block").new_page()
        page.add_init_script(READY)
        page.goto(f"{host.url}{PAGES[0]}/")
        start = perf_counter()
        load_engine(page)
        first = perf_counter() - start
        until_compiled(page)
        print(f"First visit: ready in {first:.1f} s, compiled after {perf_counter() - start:.1f} s")

        def visit(name):
            page.goto(f"{host.url}{name}/")
            return page.evaluate("ready") / 1000

        runs = [{name: visit(name) for name in ("stock", *PAGES)} for _ in range(VISITS)]
        bare = median(run["stock"] for run in runs)
        print(f"Stock Pyodide starts bare in {bare:.2f} s")
        for name in PAGES:
            ours = median(run[name] for run in runs)
            print(f"{name}: ready in {ours:.2f} s, ratio {ours / bare:.2f}")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
