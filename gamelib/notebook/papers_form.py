"""Typing a session's papers at the desk, a box per member."""

from collections.abc import Callable
from typing import Any

import ipywidgets

from gamelib.club import numbering, results
from gamelib.club.home import Club
from gamelib.club.marking import Quiz
from gamelib.engine import UserError
from gamelib.engine.french import counted
from gamelib.panels.markup import alert, para

from .forms import Outlet
from .widget import side_by_side


class PapersForm(ipywidgets.VBox):  # type: ignore[misc]
    def __init__(self, club: Club, changed: Callable[[], None]) -> None:
        self.club, self.changed = club, changed
        self.unsaved: dict[tuple[str, str], str] = {}  # What was refused, by session and member.
        self.boxes: list[Any] = []
        super().__init__()

    def show(self, game: str, number: int | None) -> None:
        self.children, self.boxes = [intro := Outlet()], []
        if number is None:
            return
        with intro.guarded():
            saved = results.load(self.club)
            quiz = numbering.quiz(self.club, saved, game, number)
            papers = saved.papers.get(quiz.key, {})
            people = [person for person in saved.members if person.listed or person.id in papers]
            self.children = [
                intro,
                *(self._row(quiz, person, papers.get(person.id, "")) for person in people),
            ]
            title = f"{numbering.game_title(self.club, game)}, séance n° {number}, série {quiz.series}"
            how = (
                f"La série figure en bas des copies. Tapez {counted(len(quiz.questions), 'lettre')}, "
                "une par question, puis Entrée. Mettez « - » pour une question sans réponse, "
                "et « absent » pour un absent."
            )
            intro.say(
                para(title, "gl-goal"), para(how if people else "Chargez d'abord la liste des membres.")
            )

    def _row(self, quiz: Quiz, person: results.Person, paper: str) -> Any:
        place, status, following = (quiz.key, person.id), Outlet(), len(self.boxes) + 1
        box = ipywidgets.Text(
            self.unsaved.get(place, paper),
            description=person.name if person.listed else f"{person.name} (hors liste)",
            continuous_update=False,
            style={"description_width": "220px"},
            layout={"width": "400px", "max_width": "98%"},
        )
        if place in self.unsaved:
            status.say(alert("Cette copie n'est pas enregistrée : corrigez-la."))

        def move_on() -> None:
            if following < len(self.boxes):
                self.boxes[following].focus()

        def save() -> str:
            corrected, self.unsaved[place] = place in self.unsaved, box.value
            try:
                done = numbering.enter(self.club, quiz.game, quiz.number, person.id, box.value)
            except UserError:
                box.focus()  # Enter arrives before the letters, and has moved on already.
                raise
            del self.unsaved[place]
            self.changed()
            if corrected:
                move_on()
            return para(f"✓ enregistré : {done}")

        def enter_pressed(_box: object, content: dict[str, str], _buffers: object) -> None:
            if content.get("event") != "submit":
                return
            if place in self.unsaved:  # The same letters may pass now: a full disk has been emptied.
                status.show(save)
            else:
                move_on()

        box.observe(lambda _: status.show(save), "value")
        box.on_msg(enter_pressed)
        self.boxes.append(box)
        return side_by_side(box, status)
