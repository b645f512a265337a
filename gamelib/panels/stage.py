"""The stage: a prompt, a picture, one sentence and the controls, always in the same places.

The picture takes the height that is left. Help, proof and menus open over it, and room is kept for the
longest prompt, so that nothing moves between presses. On a small screen, or under zoom, the stage stops
shrinking and the page scrolls.
"""

import re
from dataclasses import dataclass
from math import cos, sin

from .markup import button, lines, para, svg, text
from .motion import Clip, Pose

# The script's own actions: they never reach a panel.
NEXT = "@suite"
LISTEN = "@écouter"
CLOSE = "@fermer"
SHARE = "@partager"
CONTROLS_HEIGHT = 48
_ICONS = {
    "Aide": "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5Z",
    "Annuler": "M9 4L4 9l5 5M4 9h10a6 6 0 0 1 0 12h-4",
    "Dé": "M4 4h16v16H4ZM8 8h.01M12 12h.01M16 16h.01",
    "Écouter": "M3 9v6h4l5 4V5L7 9ZM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
    "Menu": "M4 6h16M4 12h16M4 18h16",
    "Partager": "M12 15V3M8 7l4-4l4 4M5 12v8h14v-8",
    "Table": "M4 7h9M17 7h3M15 4v6M4 17h3M11 17h9M9 14v6",
    "Pourquoi": "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 20v.01",
}


def icon(name: str) -> str:
    return svg(
        "0 0 24 24", f'<path d="{_ICONS[name]}" fill="none" stroke="currentColor" stroke-width="2.2"/>'
    )


def tool(action: str, label: str, picture: str, usable: bool = True) -> str:
    """A small button above the picture. It keeps its place while it has nothing to do."""
    return button(action, label, "gl-tool", icon=icon(picture), usable=usable)


def over(label: str, picture: str, *body: str, style: str = "") -> str:
    """A button that opens `body` over the picture. The next view closes it, unless it is `gl-stays`."""
    if not any(body):
        return ""
    return lines(
        f'<details class="gl-over {style}"><summary class="gl-tool">',
        icon(picture),
        f'<span>{text(label)}</span></summary><div class="gl-sheet" tabindex="0">',
        button(CLOSE, "Fermer", "gl-quiet gl-close"),
        *body,
        "</div></details>",
    )


def hints(hint: str, *buttons: str) -> str:
    """It opens under the picture, which the hint is about."""
    return over("Aide", "Aide", para(hint, "gl-hint"), *buttons, style="gl-help")


def why(*body: str) -> str:
    return over("Pourquoi ?", "Pourquoi", *body)


def _words(sentence: str) -> str:
    """No line ends in the middle of Jean-Baptiste, or of « peut-il »."""
    return re.sub(
        r"[\w’]+(?:-\w+)+(?:[.,]|\xa0[?!:])?", r'<span class="gl-whole">\g<0></span>', text(sentence)
    )


@dataclass(frozen=True)
class Say:
    """The answer to a press. `tone` is good, bad or info, and `more` is a button beside it."""

    sentence: str = ""
    more: str = ""
    tone: str = "info"
    head: str = ""

    def html(self, style: str = "gl-say") -> str:
        if not (self.head or self.sentence):
            return ""
        head = f"<b>{text(self.head)}</b> " if self.head else ""
        return lines(
            f'<div class="{style} gl-{self.tone}" tabindex="-1">',
            f"<p>{head}{_words(self.sentence)}</p>",
            self.more,
            "</div>",
        )


@dataclass(frozen=True)
class Stage:
    """Its parts are HTML, except the prompts and `where`."""

    prompt: str
    picture: str = ""  # From `frames.picture`, or any `page`.
    say: Say = Say()
    controls: str = ""
    controls_height: int = CONTROLS_HEIGHT  # Kept for them in every view, so that the picture stays put.
    longest_prompt: str = ""  # Likewise,
    answer_height: int = 56  # and for what is said.
    where: str = ""
    progress: float | None = None
    under_prompt: str = ""
    beside: str = ""  # A button that stays beside the answer, whatever is said instead of it.
    tools: str = ""
    menu: str = ""
    cheers: bool = False
    outcome: str = ""  # Laid over the picture, once that is still.
    notice: Say = Say()  # About the device or the menu, not the game. It has its own place, and goes away.

    def html(self) -> str:
        meter = ""
        if self.progress is not None:
            meter = f'<span class="gl-meter"><i style="width:{self.progress:.0%}"></i></span>'
        return lines(
            f'<div class="gl-stage{"" if self.picture else " gl-bare"}" '
            f'style="--gl-controls:{self.controls_height}px;--gl-answer:{self.answer_height}px">'
            '<div class="gl-top"><div class="gl-ask">',
            f'<p class="gl-kind"><span>{text(self.where)}</span>{meter}</p>' if self.where else "",
            f'<p class="gl-goal" data-longest="{text(self.longest_prompt)}">',
            f"<span>{_words(self.prompt)}</span></p>",
            '</div><div class="gl-under">',
            self.under_prompt,
            '</div><div class="gl-tools">',
            self.tools,
            over("Menu", "Menu", self.menu, style="gl-menu"),
            button(LISTEN, "Écouter", "gl-tool", icon=icon("Écouter"), on=False),
            "</div></div>",
            self.picture,
            f'<div class="gl-outcome" tabindex="0">{self.outcome}</div>' if self.outcome else "",
            self.notice.html("gl-notice"),
            '<div class="gl-controls">',
            self.controls,
            '</div><div class="gl-answer">',
            self.say.html(),
            self.beside,
            "</div>",
            _CONFETTI if self.cheers else "",
            "</div>",
        )


def page(*body: str) -> str:
    """A form or a table, where the picture would be."""
    return lines('<div class="gl-page">', *body, "</div>")


def _confetti() -> str:
    pieces = []
    for n in range(20):
        reach = 45 + n * 37 % 50
        colour = ("#d62f2f", "#1f62d0", "#f5bd14", "#1b8a45")[n % 4]
        x = reach * cos(n * 2.4)
        y = reach * sin(n * 2.4)
        flight = Pose(0, scale=0), Pose(450, x, y, angle=n * 30), Pose(1100, x, y + 25, 1, 0, n * 30 + 200)
        pieces.append(Clip(True).passes(f'<path d="M-4-2h8v4h-8Z" fill="{colour}"/>', *flight))
    return f'<div class="gl-cheer">{svg("-100 -100 200 200", "".join(pieces))}</div>'.replace("\n", "")


_CONFETTI = _confetti()
