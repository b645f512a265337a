"""Typing what the room answered: a box per member's paper, or a box per question for a show of hands."""

from collections.abc import Callable
from functools import partial

import anywidget

from gamelib.engine.french import counted, listed
from gamelib.notebook.forms import Form, Outlet, Row, Work, fold, ticked
from gamelib.panels.markup import alert, para
from gamelib.storage.club import Club

from ..paper import advice
from ..register import answers, numbering, results
from ..register.results import Results
from ..sessions.marking import Quiz
from ..sessions.teach.model import CHILDREN


class Onwards(anywidget.AnyWidget):
    """Enter goes to the next box at once, even past a refusal: the next paper is already being typed."""

    _esm = """export default { render({ el }) {
      const onwards = ({ key, target }) => {
        const boxes = [...document.querySelectorAll(".gl-in-a-run input")].filter((box) => box.offsetParent);
        if (key === "Enter" && boxes.includes(target)) (boxes[boxes.indexOf(target) + 1] ?? target).focus();
      };
      document.addEventListener("keypress", onwards, true);
      return () => document.removeEventListener("keypress", onwards, true);
    } };"""


class PapersForm(Form):
    def __init__(self, club: Club, changed: Work) -> None:
        super().__init__()
        self.club = club
        self.changed = changed
        self.onwards = Onwards()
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
                self.lay_out(self.said, self.onwards, *hands, fold("Ou noter des copies", *papers))
            else:
                self.lay_out(self.said, self.onwards, *papers, fold("Ou noter les mains levées", *hands))

    def _papers(self, saved: Results, quiz: Quiz) -> list[Row]:
        papers = saved.sitting(quiz.key).papers
        enter = partial(answers.enter, self.club, quiz.game, quiz.number)
        rows = [
            self._row(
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
        rows = [
            self._row(
                (quiz.key, f"question {asked}"),
                f"Question {asked} ({listed(question.letters[:-1])})",
                " ".join(map(str, hands.get(str(asked), ()))),
                partial(enter, asked),
            )
            for asked, question in enumerate(quiz.questions, 1)
        ]
        return [para("Recopiez les mains levées notées sur le corrigé, comme « 3 1 0 », puis Entrée."), *rows]

    def _row(self, place: tuple[str, str], label: str, kept: str, enter: Callable[..., str]) -> Row:
        status = Outlet(
            alert("Cette case n'est pas enregistrée : corrigez-la.") if place in self.unsaved else ""
        )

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

        insist = self.button("C'est bien cela", lambda: status.run(partial(save, sure=True)))
        insist.layout.display = "none"
        box = self.ask(label, value=self.unsaved.get(place, kept), changed=partial(status.run, save))
        box.continuous_update = False
        box.style.description_width = "200px"
        box.layout.width = "400px"
        box.add_class("gl-in-a-run")
        # The same letters may pass now: a full disk has been emptied.
        self.on_enter(box, lambda: status.run(save) if place in self.unsaved else None)
        return [box, status, insist]
