"""Answers for those who cannot read: thumbs, dots to count, and the game's own pictures."""

from ..drawing import INK
from ..markup import svg
from ..presenter import Presenter

THUMBS = ("oui", "non")
THUMB = "M-15-2h6v17h-6ZM-7-1Q-1-6 0-15Q6-17 6-10L4-4H13Q17-3 15 1L12 13Q11 15 9 15H-7Z"


def pictogram(presenter: Presenter | None, picture: str) -> str:
    """An SVG, or nothing if the answer has no picture beside its words."""
    kind, _, detail = picture.partition(" ")
    if kind in THUMBS:
        look = 'fill="#1b8a45"' if kind == "oui" else 'fill="#d62f2f" transform="rotate(180)"'
        return svg("-18 -18 36 36", f'<path d="{THUMB}" {look} stroke="{INK}" stroke-width="1.5"/>')
    if kind == "nombre":
        return _dots(int(detail))
    return presenter.kit.pictogram(picture) if presenter and picture else ""


def _dots(count: int) -> str:
    """In rows of three. Past nine, the number says it better."""
    if count > 9:
        return ""
    dots = "".join(f'<circle cx="{8 + n % 3 * 10}" cy="{8 + n // 3 * 10}" r="4"/>' for n in range(count))
    if not count:  # An empty square would look like a box to tick.
        return svg("0 0 36 36", f'<path d="M7 7l22 22M29 7L7 29" stroke="{INK}" stroke-width="3"/>')
    frame = f'<rect x="1" y="1" width="34" height="34" rx="3" fill="#fff" stroke="{INK}"/>'
    return svg("0 0 36 36", f'{frame}<g fill="{INK}">{dots}</g>')
