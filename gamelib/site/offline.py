"""What makes the built site a web app that works with no network.

What a reader uses is kept as one publication. Anything else comes from the network, and `sw.js` keeps its
last copy.
"""

import json
from hashlib import sha256
from pathlib import Path

import typst

from . import pyodide

HERE = Path(__file__).parent
ABSENT = "hors-ligne.html"
CLUB_PICTURES = "assets/images-du-club"


def app_files(name: str) -> dict[str, bytes]:
    icon = {"icon": (HERE / "theme/assets/icon.svg").read_text("utf-8")}
    page = b"#set page(width: 1in, height: 1in, margin: 0pt)\n#image(bytes(sys.inputs.icon), width: 1in)"
    icons = {size: f"assets/icon-{size}.png" for size in (192, 512)}
    manifest = {
        "name": name,
        "short_name": "Règles",
        "lang": "fr",
        "start_url": "index.html",
        "scope": ".",
        "display": "standalone",
        "theme_color": "#0b5c56",
        "background_color": "#ffffff",
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png"} for size, path in icons.items()
        ],
    }
    files = {
        path: typst.compile(page, format="png", ppi=size, sys_inputs=icon, ignore_system_fonts=True)
        for size, path in icons.items()
    }
    return files | {"manifest.webmanifest": json.dumps(manifest).encode()}


def for_readers(name: str) -> bool:
    """Not the engine or a club's photos, which come on demand, nor what trainers and developers use."""
    first, *rest = name.split("/")
    return not (
        name.startswith((pyodide.FOLDER, CLUB_PICTURES, "sitemap", ".", "sw.js"))
        or first in ("club", "dev", "labo")
        or rest[:1] in (["seance"], ["moteur"], ["inventer"])
        or name.endswith((".ipynb", ".pdf"))
    )


def write_service_worker(site: Path) -> None:
    """Its text changes with any page that it keeps, which is how browsers notice a new publication."""
    names = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    kept = [*filter(for_readers, names)]
    digest = sha256()
    for name in kept:
        digest.update((site / name).read_bytes())
    settings = {"version": digest.hexdigest()[:12], "files": kept, "engine": pyodide.FOLDER, "absent": ABSENT}
    script = (HERE / "sw.js").read_text("utf-8")
    (site / "sw.js").write_text(f"const SITE = {json.dumps(settings)};\n{script}", "utf-8")
