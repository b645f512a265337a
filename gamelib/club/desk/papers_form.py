"""Typing what the room answered: a box per member's paper, or a box per question for a show of hands."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gamelib.engine.french import counted, listed
from gamelib.notebook.forms import Form, Outlet, Row, Work, fold, ticked
from gamelib.panels.markup import alert, para
from gamelib.storage.club import Club

from ..paper import advice
from ..register import answers, numbering, results
from ..register.results import Results
from ..sessions.marking import Quiz
from ..sessions.teach.model import CHILDREN


class PapersForm(Form):
    def __init__(self, club: Club, changed: Work) -> None:
        super().__init__()
        self.club = club
        self.changed = changed
        self.unsaved: dict[tuple[str, str], str] = {}  # What was refused, by session and box.

    def show(self, game: str, number: int) -> None:
        self.lay_out(self.said)
        with self.said.guarded():
            saved = results.load(self.club)
            quiz = numbering.quiz(self.club, saved, game, number)
            title = f"{numbering.game_title(self.club, game)}, séance n° {number}"
            if not quiz.questions:
                return self.said.say(
                    para(title, "gl-goal"), para("Cette séance n'a pas de quiz : il n'y a rien à noter.")
                )
            self.said.say(para(f"{title}, série {quiz.series}", "gl-goal"))
            papers = self._papers(saved, quiz)
            hands = self._hands(saved, quiz)
            sitting = saved.sitting(quiz.key)
            if not sitting.papers and (quiz.level == CHILDREN or sitting.hands):
                self.lay_out(self.said, *hands, fold("Ou noter des copies", *papers))
            else:
                self.lay_out(self.said, *papers, fold("Ou noter les mains levées", *hands))

    def _papers(self, saved: Results, quiz: Quiz) -> list[Row]:
        papers = saved.sitting(quiz.key).papers
        boxes: list[Any] = []
        enter = partial(answers.enter, self.club, quiz.game, quiz.number)
        rows = [
            self._row(
                boxes,
                (quiz.key, person.id),
                person.label,
                papers.get(person.id, ""),
                partial(enter, person.id),
            )
            for person in saved.members
            if person.listed or person.id in papers
        ]
        if not rows:
            return [para("Pour noter des copies, donnez d'abord la liste, à la page « Membres ».")]
        how = (
            f"Vérifiez la série, en bas des bulletins. Tapez {counted(len(quiz.questions), 'lettre')}, "
            "puis Entrée. Mettez « - » pour une question sans réponse, et « absent » pour un absent."
        )
        return [para(how), *rows]

    def _hands(self, saved: Results, quiz: Quiz) -> list[Row]:
        def enter(asked: int, typed: str, sure: bool = False) -> str:
            room = 0 if sure else advice.expected(self.club)
            return answers.enter_hands(self.club, quiz.game, quiz.number, {asked: typed}, room)

        hands = saved.sitting(quiz.key).hands
        boxes: list[Any] = []
        rows = [
            self._row(
                boxes,
                (quiz.key, f"question {asked}"),
                f"Question {asked} ({listed(question.letters[:-1])})",
                " ".join(map(str, hands.get(str(asked), ()))),
                partial(enter, asked),
            )
            for asked, question in enumerate(quiz.questions, 1)
        ]
        return [para("Recopiez les mains levées notées sur le corrigé, comme « 3 1 0 », puis Entrée."), *rows]

    def _row(
        self, boxes: list[Any], place: tuple[str, str], label: str, kept: str, enter: Callable[..., str]
    ) -> Row:
        """Enter goes on to the next of `boxes`."""
        status = Outlet(
            alert("Cette case n'est pas enregistrée : corrigez-la.") if place in self.unsaved else ""
        )
        following = len(boxes) + 1

        def save(**flags: bool) -> str:
            status.wait()
            insist.layout.display = "none"
            self.unsaved[place] = box.value
            try:
                done = enter(box.value, **flags)
            except answers.TooManyHands:
                insist.layout.display = None
                raise
            del self.unsaved[place]
            self.changed()
            return ticked(f"enregistré : {done}")

        def move_on() -> None:
            """Even past a refusal: the trainer's eyes are on the papers, and the next one is on its way."""
            if following < len(boxes):
                boxes[following].focus()
            if place in self.unsaved:  # The same letters may pass now: a full disk has been emptied.
                status.run(save)

        insist = self.button("C'est bien cela", lambda: status.run(partial(save, sure=True)))
        insist.layout.display = "none"
        box = self.ask(label, value=self.unsaved.get(place, kept), changed=partial(status.run, save))
        box.continuous_update = False
        box.style.description_width = "200px"
        box.layout.width = "400px"
        self.on_enter(box, move_on)
        boxes.append(box)
        return [box, status, insist]
