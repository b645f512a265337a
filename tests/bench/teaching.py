"""How long the lessons are, and how far guessing gets in the quizzes. Run: python -m tests.bench.teaching"""

from itertools import pairwise

from gamelib.notebook.length import length

from ..test_lessons import OURS, lessons
from ..test_quiz import KINDS_OF_SESSION, edges, quizzes

if __name__ == "__main__":
    for game in OURS:
        for lesson in lessons(game):
            print(lesson.folder, length(lesson.cells), lesson.minutes, "min")
        for kind in KINDS_OF_SESSION:
            series = quizzes(game, *kind)
            questions = [question for quiz in series for question in quiz]
            guess, edge = max(edges(questions).items(), key=lambda found: found[1])
            three = sum(len(question.choices) == 3 for question in questions) / len(questions)
            shared = [len({q.text for q in one} & {q.text for q in two}) for one, two in pairwise(series)]
            print(game, *kind, f"best guess {guess} {edge:+}, three choices {three:.0%}", end=", ")
            print(f"shared with the next quiz {sum(shared) / len(shared):.1f}")
