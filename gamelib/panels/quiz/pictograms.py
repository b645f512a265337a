"""Answers for those who cannot read: thumbs, counters, and the game's own pictures."""

from gamelib.sheet.model import SPOT

from ..drawing import INK
from ..markup import svg
from ..presenter import Presenter

THUMBS = ("oui", "non")
COUNTER = f'r="6" fill="#1f62d0" stroke="{INK}"'
HOLE = 'r="1.5" fill="#b5bcc2"'
THUMB = "M-15-2h6v17h-6ZM-7-1Q-1-6 0-15Q6-17 6-10L4-4H13Q17-3 15 1L12 13Q11 15 9 15H-7Z"


def pictogram(presenter: Presenter | None, picture: str) -> str:
    """An SVG, or nothing if the answer has no picture beside its words."""
    kind, _, detail = picture.partition(" ")
    if kind in THUMBS:
        look = 'fill="#1b8a45"' if kind == "oui" else 'fill="#d62f2f" transform="rotate(180)"'
        return svg("-18 -18 36 36", f'<path d="{THUMB}" {look} stroke="{INK}" stroke-width="1.5"/>')
    if kind == "nombre":
        return _counters(int(detail))
    return presenter.kit.pictogram(picture) if presenter and kind not in ("", SPOT) else ""


def _counters(count: int) -> str:
    """A frame of ten holes, as at nursery school: no die looks like it, and zero shows too."""
    if count > 10:
        return ""
    holes = (
        f'<circle cx="{10 + n % 5 * 14}" cy="{10 + n // 5 * 14}" {COUNTER if n < count else HOLE}/>'
        for n in range(10)
    )
    frame = f'<rect x="1" y="1" width="74" height="32" rx="6" fill="#fff" stroke="{INK}"/>'
    return svg("0 0 76 34", frame + "".join(holes))
