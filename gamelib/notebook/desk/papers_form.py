"""Typing what the room answered: a box per member's paper, or a box per question for a show of hands."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets

from gamelib.club import answers, numbering, results
from gamelib.club.home import Club
from gamelib.club.marking import Quiz
from gamelib.club.results import Results
from gamelib.club.teach.model import CHILDREN
from gamelib.engine import UserError
from gamelib.engine.french import counted, listed
from gamelib.panels.markup import alert, para

from ..forms import Outlet, fold
from ..widget import side_by_side


class PapersForm(ipywidgets.VBox):  # type: ignore[misc]
    def __init__(self, club: Club, changed: Callable[[], None]) -> None:
        self.club, self.changed = club, changed
        self.unsaved: dict[tuple[str, str], str] = {}  # What was refused, by session and box.
        super().__init__()

    def show(self, game: str, number: int) -> None:
        self.children = [intro := Outlet()]
        with intro.guarded():
            saved = results.load(self.club)
            quiz = numbering.quiz(self.club, saved, game, number)
            title = f"{numbering.game_title(self.club, game)}, séance n° {number}"
            if not quiz.questions:
                intro.say(
                    para(title, "gl-goal"), para("Cette séance n'a pas de quiz : il n'y a rien à noter.")
                )
                return
            intro.say(para(f"{title}, série {quiz.series}", "gl-goal"))
            papers, hands = self._papers(saved, quiz), self._hands(saved, quiz)
            sitting = saved.sitting(quiz.key)
            if not sitting.papers and (quiz.level == CHILDREN or sitting.hands):
                self.children = [intro, *hands, fold("Ou noter des copies", *papers)]
            else:
                self.children = [intro, *papers, fold("Ou noter les mains levées", *hands)]

    def _papers(self, saved: Results, quiz: Quiz) -> list[Any]:
        papers, boxes, how = saved.sitting(quiz.key).papers, list[Any](), Outlet()
        rows = [
            self._row(
                boxes,
                (quiz.key, person.id),
                person.name if person.listed else f"{person.name} (hors liste)",
                papers.get(person.id, ""),
                partial(answers.enter, self.club, quiz.game, quiz.number, person.id),
            )
            for person in saved.members
            if person.listed or person.id in papers
        ]
        how.say(
            para(
                f"Vérifiez la série, en bas des copies. Tapez {counted(len(quiz.questions), 'lettre')}, "
                "puis Entrée. Mettez « - » pour une question sans réponse, et « absent » pour un absent."
                if rows
                else "Pour noter des copies, donnez d'abord la liste, à la page « Membres »."
            )
        )
        return [how, *rows]

    def _hands(self, saved: Results, quiz: Quiz) -> list[Any]:
        hands, boxes, how = saved.sitting(quiz.key).hands, list[Any](), Outlet()
        how.say(para("Recopiez les mains levées notées sur le corrigé, comme « 3 1 0 », puis Entrée."))

        def save(asked: int, typed: str) -> str:
            return answers.enter_hands(self.club, quiz.game, quiz.number, {asked: typed})

        return [how] + [
            self._row(
                boxes,
                (quiz.key, f"question {asked}"),
                f"Question {asked} ({listed(question.letters[:-1])})",
                " ".join(map(str, hands.get(str(asked), ()))),
                partial(save, asked),
            )
            for asked, question in enumerate(quiz.questions, 1)
        ]

    def _row(
        self, boxes: list[Any], place: tuple[str, str], label: str, kept: str, enter: Callable[[str], str]
    ) -> Any:
        """Enter goes on to the next of `boxes`."""
        status, following = Outlet(), len(boxes) + 1
        box = ipywidgets.Text(
            self.unsaved.get(place, kept),
            description=label,
            continuous_update=False,
            style={"description_width": "200px"},
            layout={"width": "400px", "max_width": "98%"},
        )
        if place in self.unsaved:
            status.say(alert("Cette case n'est pas enregistrée : corrigez-la."))

        def move_on() -> None:
            if following < len(boxes):
                boxes[following].focus()

        def save() -> str:
            corrected, self.unsaved[place] = place in self.unsaved, box.value
            try:
                done = enter(box.value)
            except UserError:
                box.focus()  # Enter arrives before the letters, and has moved on already.
                raise
            del self.unsaved[place]
            self.changed()
            if corrected:
                move_on()
            return status.done(f"enregistré : {done}")

        def enter_pressed(_box: object, content: dict[str, str], _buffers: object) -> None:
            if content.get("event") != "submit":
                return
            if place in self.unsaved:  # The same letters may pass now: a full disk has been emptied.
                status.show(save)
            else:
                move_on()

        box.observe(lambda _: status.show(save), "value")
        box.on_msg(enter_pressed)
        boxes.append(box)
        return side_by_side(box, status)
