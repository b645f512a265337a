"""A notebook laid out as a page. The site and the application both do it here.

A lesson is a row of screens. Each exercise is one; so are the words before it, with a picture. Keep those to
about 200 characters, or a phone has to scroll.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from gamelib.panels import frames
from gamelib.panels.markup import button, row
from gamelib.panels.stage import NEXT, Stage, tool

from .fragments import Fragment, cell_piece
from .outline import REVIEW, Milestone
from .widget import python

PICTURE = Markup("<!--picture-->")  # In an illustration, after its words.


class Setting(NamedTuple):
    """What a page knows of its game. A page is named as its notebook is, without the suffix."""

    home: str  # The address of the game's path.
    page: str = ""
    cover: str = ""
    path: Sequence[Milestone] = ()
    address: Callable[[str], str] = str  # Of a page.
    has_a_match: bool = False

    def after(self, step: int) -> Sequence[Milestone] | None:
        """What is left of the path once this step is done. None if it is not on the path."""
        here = (
            n for n, one in enumerate(self.path, 1) if one.lesson == self.page and step in one.steps.values()
        )
        return next((self.path[n:] for n in here), None)


class Screen(NamedTuple):
    step: int  # The exercise that it is, or leads to.
    words: Markup
    picture: Markup = Markup()
    exercise: Fragment | None = None
    ends: bool = False  # A lesson, or the course.
    opens: bool = False  # The explanation of its step.


def lay_out(title: str, parts: Sequence[Fragment], fold: bool, setting: Setting) -> Markup:
    """A notebook about the code shows it. Any other folds it away, and may have steps."""
    if not fold:
        return _joined(parts)
    shown = [part for part in parts if not part.code]
    return _in_screens(title, shown, setting) if any(part.key for part in shown) else _joined(shown)


def _joined(parts: Sequence[Fragment]) -> Markup:
    return Markup("\n").join(python(part.code) if part.code else part.html for part in parts)


def _in_screens(title: str, parts: Sequence[Fragment], setting: Setting) -> Markup:
    """The title goes to the lesson's bar."""
    own = re.search(r"(?s)<h1.*?</h1>", "" if parts[0].key else parts[0].html)
    heading = Markup(own[0]) if own else cell_piece("title", title)
    screens = [*_screens([replace(parts[0], html=parts[0].html.replace(heading, "")), *parts[1:]])]
    if screens[-1].exercise:
        screens.append(Screen(screens[-1].step + 1, Markup()))
    screens[-1] = screens[-1]._replace(ends=True)
    # Words that follow a lesson's last exercise do not open the next lesson's first.
    openings = {
        screen.step: n
        for n, (before, screen) in enumerate(zip([None, *screens], screens))
        if not screen.ends and (not before or before.exercise or before.ends)
    }
    screens = [screen._replace(opens=n in openings.values()) for n, screen in enumerate(screens)]
    shown = [
        (screen, screen.exercise.html if screen.exercise else _told(screen, setting)) for screen in screens
    ]
    return cell_piece("lesson", heading, shown, setting.home, setting.page.endswith(f"/{REVIEW}"))


def _screens(parts: Sequence[Fragment]) -> Iterator[Screen]:
    """Headings with nothing under them stay with the exercise, where only paper shows them."""
    step = 1
    words = Markup()
    for part in parts:
        if part.key:
            if re.sub(r"(?s)<h\d.*?</h\d>", "", words).strip():
                yield Screen(step, words)
                words = Markup()
            yield Screen(step, words, exercise=part)
            step += 1
            words = Markup()
        else:
            more, _, picture = part.html.partition(PICTURE)
            words += more
            if picture:
                yield Screen(step, words, picture, ends=step > 1 and "gl-recap" in picture)
                words = Markup()
    if words.strip():
        yield Screen(step, words)


def spoilt_step(words: Markup, setting: Setting) -> Markup:
    """It stands in for an exercise that an edit has broken."""
    return _told(Screen(0, words), setting)


def _told(screen: Screen, setting: Setting) -> Markup:
    """Words that have no picture get the game's cover."""
    picture = screen.picture or ("" if re.search("<img|<svg", screen.words) else frames.still(setting.cover))
    above = cell_piece("words", screen.words)
    again = tool("revoir", "Revoir", "Annuler") if "<template" in picture else ""
    controls = row(button(NEXT, "Continuer", "gl-main"))
    if screen.ends:
        left = setting.after(screen.step - 1)
        above = cell_piece("well_done", left) + above
        controls = cell_piece("onwards", left, setting)
    stage = Stage(
        "", picture, controls=controls, answer_height=0, under_prompt=above, tools=again, cheers=screen.ends
    )
    return cell_piece("told", Markup(stage.html()))
