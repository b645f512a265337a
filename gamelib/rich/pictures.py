"""A club's pictures. Each is drawn anew before it is shown, so nothing but its pixels gets out."""

import io
import re
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any
from warnings import catch_warnings

from gamelib import look
from gamelib.engine import UserError
from gamelib.engine.french import fold, quote
from gamelib.panels.markup import svg
from gamelib.sheet.encoding import decode
from gamelib.sheet.files import read_bytes, visible

MAX_BYTES = 30_000_000
# In millions of pixels. A JPEG is made smaller as it is read; any other picture is first held whole.
MOST_PIXELS = {"JPEG": 120, "MPO": 120, "HEIF": 50, "AVIF": 50}
MOST_PIXELS_DRAWN = 36  # A4 at 600 dots an inch.
# The longer side, in pixels.
THUMBNAIL = 320  # On a shelf.
SHOWN = 1000  # On a page.
KEPT = 1600  # In a folder.
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "HEIF", "AVIF")
SMALL = 100_000  # Bytes. Below, a drawing keeps its sharp edges.


@dataclass(frozen=True)
class Picture:
    data: bytes
    kind: str
    width: int
    height: int

    @property
    def file(self) -> str:
        """Named by its content: a phone's own name for a photo may hold its date."""
        return f"{sha256(self.data).hexdigest()[:12]}.{self.kind.replace('jpeg', 'jpg')}"

    @property
    def embedded(self) -> str:
        return f"data:image/{self.kind};base64,{b64encode(self.data).decode()}"

    def drawn(self, description: str = "", address: str = "") -> str:
        """As an SVG, like the games' own pictures."""
        size = f'width="{self.width}" height="{self.height}"'
        return svg(
            f"0 0 {self.width} {self.height}",
            f'<image {size} href="{address or self.embedded}"/>',
            description,
        )


def _pixels_of_an_svg(data: bytes) -> bytes:
    """It is never published as it is: an SVG can hold a script, or fetch from elsewhere."""
    import typst

    source = re.sub(r"^\s*<\?xml.*?\?>", "", decode(data))
    if "xmlns=" not in source:
        source = source.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    source = re.sub(r"""(?s)<image\b[^>]*href=["'](?!data:)[^>]*?(/>|>.*?</image>)""", "", source)
    # Whatever its shape, it fits a square.
    page = b"""#set page(width: auto, height: auto, margin: 0pt, fill: none)
    #let drawn(..size) = image(bytes(sys.inputs.svg), format: "svg", ..size)
    #context if measure(drawn(width: 1in)).height > 1in { drawn(height: 1in) } else { drawn(width: 1in) }"""
    try:
        return typst.compile(
            page, format="png", ppi=SHOWN, sys_inputs={"svg": source}, font_paths=look.paper_fonts()
        )
    except typst.TypstError:
        raise UserError("ce dessin SVG est illisible.") from None


def _small(image: Any, side: int) -> Any:
    if image.mode.startswith("I"):  # 16-bit greys, which Pillow would clip to white.
        image = image.convert("I").point(lambda grey: grey / 257)
    elif image.mode not in ("RGB", "RGBA"):
        image = image.convert("RGBA")
    image.thumbnail((side, side))
    return image.convert("RGBA")


def is_a_picture(data: bytes) -> bool:
    try:
        return bool(prepared(data, THUMBNAIL))
    except UserError:
        return False


def prepared(data: bytes, side: int = SHOWN) -> Picture:
    """Upright, small, and with no date, place or camera in it."""
    from pi_heif import register_heif_opener
    from PIL import Image, ImageOps

    register_heif_opener()
    if len(data) > MAX_BYTES:
        raise UserError(f"une image pèse {MAX_BYTES // 10**6} Mo au plus.")
    if b"<svg" in data[:4000] and data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        data = _pixels_of_an_svg(data)
    most = max(MOST_PIXELS.values())
    try:
        with catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=FORMATS) as opened:
            is_a_photo = opened.format in MOST_PIXELS
            most = MOST_PIXELS.get(opened.format or "", MOST_PIXELS_DRAWN)
            if opened.width * opened.height > most * 10**6:
                raise Image.DecompressionBombError
            opened.draft("RGB", (side, side))
            ImageOps.exif_transpose(opened, in_place=True)
            upright = _small(opened, side)
    except Image.DecompressionBombError:
        raise UserError(f"elle est trop grande. Réduisez-la à {most} millions de pixels au plus.") from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise UserError("ce n'est pas une image lisible (JPEG, PNG, HEIC, WebP, GIF ou SVG).") from None
    # A new image has none of the old one's metadata. White keeps dark lines visible on a dark page.
    clean = Image.new("RGB", upright.size, "white")
    clean.paste(upright, mask=upright)
    if not is_a_photo:
        out = io.BytesIO()
        clean.save(out, "png", optimize=True)
        if out.tell() < SMALL * min(side / SHOWN, 1):
            return Picture(out.getvalue(), "png", *clean.size)
    out = io.BytesIO()
    clean.save(out, "jpeg", quality=75 if side <= SHOWN else 88, optimize=True)
    return Picture(out.getvalue(), "jpeg", *clean.size)


@lru_cache(256)
def _read(path: Path, changed: int, side: int) -> Picture:
    return prepared(read_bytes(path, MAX_BYTES), side)


class Album:
    """The pictures in some folders and their subfolders, found whatever the case and accents of the name."""

    def __init__(self, folders: Sequence[Path], patterns: Sequence[str] = ("*", "*/*")) -> None:
        self.folders = folders
        self.patterns = patterns

    def path(self, name: str) -> Path | None:
        wanted = fold(name.replace("\\", "/").removeprefix("./"))
        files = [
            (folder, path)
            for folder in self.folders
            for pattern in self.patterns
            for path in visible(folder, pattern)
        ]
        exact = (path for folder, path in files if fold(path.relative_to(folder).as_posix()) == wanted)
        return next(exact, None) or next((path for _, path in files if fold(path.name) == wanted), None)

    def picture(self, name: str, side: int = SHOWN) -> Picture:
        path = self.path(name)
        if not (path and path.is_file()):
            raise UserError(f"Image manquante : {quote(name)}.")
        try:
            return _read(path, path.stat().st_mtime_ns, side)
        except UserError as error:
            raise UserError(f"Image {quote(name)} : {error}") from None

    def drawn(self, name: str, description: str = "") -> str:
        """Nothing for one that is missing: whoever builds the page names it."""
        try:
            return self.picture(name).drawn(description) if name else ""
        except UserError:
            return ""
