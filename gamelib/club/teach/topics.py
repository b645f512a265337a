"""The slides that any sheet gives: its goal and turn, each rule, each dispute, each open point."""

import re
from dataclasses import replace

from gamelib.engine import readings
from gamelib.engine.french import capital, listed
from gamelib.engine.sheet import PROPOSED, Decision, Dispute, Example, OpenPoint, Rule, Sheet
from gamelib.lab import figures
from gamelib.panels.presenter import ClubGame
from gamelib.panels.question import LETTERS

from .model import Slide, Topic

MOST_WORDS, MOST_ITEMS = 20, 4


def ideas(text: str) -> list[str]:
    """Whole sentences, put together while they fit one slide."""
    found: list[str] = []
    for sentence in re.split(r"(?<=[.!?]) +(?=[^\Wa-zà-ÿ])", text):
        if found and len(f"{found[-1]} {sentence}".split(" ")) <= MOST_WORDS:
            found[-1] += f" {sentence}"
        else:
            found.append(sentence)
    return found


def _told(text: str, last: Slide) -> Topic:
    """The position shows from the first slide, and moves on the last."""
    *first, end = ideas(text)
    still = replace(last, say="", do="", example=Example(last.example.position))
    return (*(replace(still, text=idea) for idea in first), replace(last, text=end))


def _reveals(example: Example) -> bool:
    """What is face down shows, as it does at scoring; but not where the point is that a move is refused."""
    return "!" not in example.moves


def _rule(rule: Rule) -> Topic:
    show = "" if rule.example.position else "Montrez-le avec le vrai matériel."
    slide = Slide("", do=show, heading=rule.title, rules=(rule.id,), example=rule.example)
    return _told(rule.statement, replace(slide, reveal=_reveals(rule.example)))


def _dispute(dispute: Dispute) -> Topic:
    shown, *rest = ideas(dispute.answer)
    slide = Slide(dispute.question, shown, " ".join(rest), rules=(dispute.rule,), point=dispute.point)
    return (replace(slide, example=dispute.example, reveal=_reveals(dispute.example)),)


def decided(sheet: Sheet, made: Decision) -> Topic:
    example = sheet.points[made.id].example if made.reading and not made.off_screen else Example()
    heading = f"Chez nous · {made.question}" if made.reading else "Chez nous"
    say = f"Le club l'a décidé le {made.date:%d/%m/%Y}."
    slide = Slide("", say=say, heading=heading, example=example, reveal=_reveals(example))
    return _told(made.text if made.reading else made.summary, slide)


def _vote(game: ClubGame, point: OpenPoint, effect: figures.Effect | None) -> Topic:
    played = readings.playable(game.on_screen.kit.engine) if game.on_screen else []
    numbers = {readings.OURS, *(one.number for one in played if one.point == point.id)}
    position = Slide("", rules=(point.rule,), example=Example(point.example.position), reveal=True)
    slides = [replace(position, text=f"{point.title} : comment jouez-vous ?", say=point.sheet_says)]
    offered = dict(zip(LETTERS, point.readings))
    for number, (letter, text) in enumerate(offered.items(), 1):
        example = point.example if len(numbers) > 1 and number in numbers else position.example
        slide = replace(position, heading=f"Lecture {letter}", example=example, reading=((point.id, number),))
        slides.append(replace(slide, text=text, say=point.why if number == readings.OURS else ""))
    if effect:
        often = f"Le cas se présente dans {round(100 * effect.games.value)} % des parties."
        slides.append(replace(position, text=often, heading="Le chiffre du laboratoire", say=effect.spoken))
    count = (
        "Un avocat par lecture, une minute chacun, puis comptez les cartes levées. Ce vote est un avis : "
        "pour en faire une décision, voyez « Trancher un point ouvert » sur le site."
    )
    if point.decision:
        count = f"Le club a déjà tranché, le {point.decision.date:%d/%m/%Y} : {point.decision.text} {count}"
    return (*slides, Slide("Votez !", do=count, choices=tuple(offered.values())))


def cover(sheet: Sheet) -> Example:
    """The first position that its rules show."""
    return next((Example(r.example.position) for r in sheet.rules.values() if r.example.position), Example())


def topics_of(game: ClubGame) -> dict[str, Topic]:
    sheet, effects = game.sheet, figures.effects(game.sheet)
    board = cover(sheet)
    box = [sheet.contents[n : n + MOST_ITEMS] for n in range(0, len(sheet.contents), MOST_ITEMS)]
    hook = "Levez la main ! Dans dix minutes, vous serez tous en train de jouer."
    found = {
        "fiche:accroche": (Slide("Qui y a déjà joué ?", say=hook, do="Montrez la boîte.", example=board),),
        "fiche:but": _told(sheet.goal, Slide("", heading="Le but", example=board)),
        "fiche:materiel": tuple(
            Slide(f"{capital(listed(items))}.", do="Montrez chaque élément.", heading="Dans la boîte")
            for items in box
        ),
        "fiche:tour": tuple(
            slide
            for n, step in enumerate(sheet.turn, 1)
            for slide in _told(
                step, Slide("", do="Faites le geste.", heading=f"Un tour, étape {n}", example=board)
            )
        ),
        "fiche:crayons": (Slide("À vos crayons : chacun répond seul.", do="Distribuez le quiz."),),
        "fiche:fin": (
            Slide(
                "Quelle règle vous a le plus surpris ?",
                do="Laissez un aide-mémoire dans chaque boîte. Chacun emporte le sien.",
                example=board,
            ),
        ),
    }
    found |= {f"regle:{id}": _rule(rule) for id, rule in sheet.rules.items()}
    found |= {f"litige:{dispute.id}": _dispute(dispute) for dispute in sheet.disputes}
    waiting_first = sorted(sheet.points.values(), key=lambda point: point.label != PROPOSED)
    debated = (point for point in waiting_first if len(point.readings) > 1)
    return found | {f"vote:{point.id}": _vote(game, point, effects.get(point.id)) for point in debated}
