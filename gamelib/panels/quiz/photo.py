"""A club's photo under a question, with a lettered ring on each spot that may be touched."""

import re
from itertools import combinations
from math import cos, dist, sin, tau

from gamelib.sheet.model import SPOT

from ..drawing import INK
from ..frames import NOT_OFFERED
from ..markup import label, lines, text
from ..presenter import ClubGame
from .question import LETTERS, Question

RING = 0.07  # Its radius, of the photo's longer side.


def _size(photo: str) -> tuple[int, int]:
    box = re.search(r'viewBox="0 0 (\d+) (\d+)"', photo)
    return (int(box[1]), int(box[2])) if box else (0, 0)


class _Rings:
    """In the photo's pixels."""

    def __init__(self, question: Question, photo: str) -> None:
        self.width, self.height = _size(photo)
        places = {letter: picture.split() for letter, picture in question.offered.items()}
        self.centres = {
            letter: (int(at[1]) / 100 * self.width, int(at[2]) / 100 * self.height)
            for letter, at in places.items()
            if at[:1] == [SPOT]
        }
        # Smaller where two spots are close, so that their rings do not cross.
        usual = RING * max(self.width, self.height)
        gaps = (dist(*two) for two in combinations(self.centres.values(), 2))
        self.radius = max(usual / 2, min([usual, *(gap / 2.6 for gap in gaps)]))

    def aside(self, letter: str) -> tuple[float, float]:
        """Where a letter goes: on the photo, beside its ring, and as far as can be from the others."""
        reach = 1.25 * self.radius
        edge = reach / 2
        x, y = self.centres[letter]
        others = [centre for other, centre in self.centres.items() if other != letter]
        around = [(x + reach * cos(n * tau / 8), y + reach * sin(n * tau / 8)) for n in range(8)]
        seen = [at for at in around if edge < at[0] < self.width - edge and edge < at[1] < self.height - edge]
        return max(seen, key=lambda at: min((dist(at, other) for other in others), default=0), default=(x, y))


def marked(game: ClubGame, question: Question, answered: bool) -> str:
    """An SVG. Once it is answered, only the right ring is left."""
    photo = question.image and game.photo(question.image)
    placed = _Rings(question, photo)
    radius = placed.radius
    rings = []
    for letter, (x, y) in placed.centres.items() if photo else ():
        if answered and letter != LETTERS[question.right]:
            continue
        ring = f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{radius:.0f}" fill="none"'
        x, y = placed.aside(letter)
        rings += [
            f'{ring} stroke="{INK}" stroke-width="{radius / 4:.1f}"/>',
            f'{ring} stroke="{"#4be07d" if answered else "#fff"}" stroke-width="{radius / 8:.1f}"/>',
            f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{radius / 1.8:.0f}" fill="#fff" stroke="{INK}" '
            f'stroke-width="{radius / 14:.1f}"/>',
            label(x, y + radius / 3.4, letter, round(radius * 0.85), f'font-weight="700" fill="{INK}"'),
        ]
    return photo.replace("</svg>", lines(*rings, "</svg>"))


def to_touch(game: ClubGame, question: Question, answered: bool) -> str:
    """For the stage. The keyboard reaches the same letters in the buttons below."""
    photo = marked(game, question, answered)
    if not photo:
        return ""
    placed = _Rings(question, photo)
    width = placed.width
    height = placed.height
    across = 2.6 * placed.radius
    areas = [
        f'<span class="gl-area" data-act="{letter}" style="left:{x / width:.0%};top:{y / height:.0%};'
        f'width:{across / width:.1%};height:{across / height:.1%};border-radius:50%"></span>'
        for letter, (x, y) in placed.centres.items()
        if not answered
    ]
    elsewhere = f' data-says="{text(NOT_OFFERED)}"' if areas else ""
    return lines(
        f'<div class="gl-board"><div class="gl-fit" style="aspect-ratio:{width}/{height}">',
        photo.replace("<image ", f'<image data-place="photo"{elsewhere} '),
        *areas,
        "</div></div>",
    )
