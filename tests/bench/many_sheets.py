"""The site of a club with 2, 30 and 100 games. Run: python -m tests.bench.many_sheets

The added sheets are random words: 8 rules, 3 disputes and 3 questions each, and a photo for one in three.
"""

import json
import random
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import tomli_w
from PIL import Image

from ..support import Host, build_site, chromium, compressed, first_visit

WORDS = "le un de on pose prend dé pion carte plateau tuile jeton manche pioche score case tour trésor"
KEYSTROKE = """async () => {
  const box = document.querySelector("[name=q]"), start = performance.now();
  box.value = "je peux poser une carte sur le plateau";
  box.dispatchEvent(new Event("input"));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}"""


def write_sheet(folder, number):
    luck = random.Random(number)

    def words(count):
        return " ".join(luck.choices(WORDS.split(), k=count)).capitalize()

    sheet = {"titre": f"{words(2)} {number}", "joueurs": "2 à 6", "age": 3 + number % 9, "but": words(12)}
    sheet["regles"] = {f"R{n}": {"titre": words(3), "texte": words(40), "statut": "écrit"} for n in range(8)}
    sheet["litiges"] = {f"l{n}": {"question": words(8), "reponse": words(9), "regle": "R1"} for n in range(3)}
    sheet["questions"] = [
        {"regle": f"R{n}", "question": words(8), "bonne": "Un", "fausses": ["Deux", "Six"]} for n in range(3)
    ]
    folder.mkdir(parents=True)
    if number % 3 == 0:
        sheet["image"] = "boite.jpg"
        Image.effect_mandelbrot((1600, 1200), (number / 99 - 2, -1, 1, 1), 60).save(folder / "boite.jpg")
    (folder / "fr.toml").write_text(tomli_w.dumps(sheet), "utf-8")


def measure(club, games):
    for number in range(games - 2):
        write_sheet(club / f"jeux/jeu_{number}", number)
    start = perf_counter()
    site = build_site(club / "site", club)
    print(f"{games} games: built in {perf_counter() - start:.0f} s")
    kept = json.loads(re.match(r"const SITE = (.*);", (site / "sw.js").read_text("utf-8"))[1])["files"]
    sizes = {
        "whole site, on disk": sum(path.stat().st_size for path in site.rglob("*") if path.is_file()),
        "heaviest page": max(first_visit(page, site, scrolled=False) for page in site.rglob("index.html")),
        "home page": first_visit(site / "index.html", site, scrolled=False),
        "search index": compressed(site / "assets/search-index.js"),
        "offline copy": sum(compressed(site / name) for name in kept),
    }
    print(*(f"  {what}: {size / 1000:,.0f} KB" for what, size in sizes.items()), sep="\n")
    with chromium() as browser:
        (page := browser.new_page(service_workers="block")).goto(Host(site).url + "recherche/?q=pion")
        page.locator("#resultats a").first.wait_for()
        print(f"  a keystroke in the search: {page.evaluate(KEYSTROKE):.0f} ms")


if __name__ == "__main__":
    for count in (2, 30, 100):
        with TemporaryDirectory() as scratch:
            measure(Path(scratch), count)
