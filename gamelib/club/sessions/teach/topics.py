"""The slides that any sheet gives: its goal and turn, each rule, each dispute, each open point."""

from dataclasses import replace

from gamelib.engine import Rule, readings
from gamelib.engine.examples import has_a_refusal
from gamelib.engine.french import capital, listed
from gamelib.engine.words import Example
from gamelib.lab import figures
from gamelib.panels.presenter import ClubGame
from gamelib.panels.quiz.question import LETTERS
from gamelib.rich.passages import screenfuls
from gamelib.rich.text import PARAGRAPH, TextBlock, blocks, pictures, plain
from gamelib.sheet.model import PROPOSED, Decision, Dispute, OpenPoint, Sheet

from .model import Slide, Topic

MOST_WORDS = 20
BESIDE_ITS_MOVES = 42
MOST_ITEMS = 5


def first_picture(text: str) -> str:
    return next((picture.file for picture in pictures(blocks(text))), "")


def _told(text: tuple[TextBlock, ...], last: Slide) -> Topic:
    """Moves are played beside the whole text, or after it: never beside a part that may say otherwise."""
    parts = screenfuls(text, BESIDE_ITS_MOVES if last.example.moves else MOST_WORDS) if text else []
    if last.example.moves and parts[1:]:
        in_words = replace(last, say="", do="", example=Example())
        return *_told(text, in_words), replace(last, text="Un exemple.")
    still = replace(last, say="", do="")
    image = next((part.picture.file for part in parts if part.picture), last.image)
    slides = []
    for part in parts:
        image = part.picture.file if part.picture else "" if last.example.position else image
        laid_out = any(
            block.kind != PARAGRAPH or any(run.bold for run in block.line) for block in part.blocks
        )
        words = part.words or (part.picture.words if part.picture else "")
        slide = last if part is parts[-1] else still
        slides.append(replace(slide, text=words, body=part.blocks if laid_out else (), image=image))
    return tuple(slides)


def _reveals(example: Example) -> bool:
    """What is face down shows, as it does at scoring; but not where the point is that a move is refused."""
    return not has_a_refusal(example)


def _rule(rule: Rule) -> Topic:
    show = "" if rule.example.position else "Montrez-le avec le vrai matériel."
    slide = Slide("", do=show, heading=rule.title, rules=(rule.id,), example=rule.example)
    return _told(blocks(rule.text) or plain(rule.statement), replace(slide, reveal=_reveals(rule.example)))


def _dispute(dispute: Dispute) -> Topic:
    shown, *rest = (part.words for part in screenfuls(plain(dispute.answer), MOST_WORDS))
    slide = Slide(dispute.question, shown, " ".join(rest), rules=(dispute.rule,), point=dispute.point)
    return (
        replace(
            slide,
            example=dispute.example,
            image=first_picture(dispute.text),
            reveal=_reveals(dispute.example),
        ),
    )


def decided(sheet: Sheet, made: Decision) -> Topic:
    example = sheet.points[made.id].example if made.reading and not made.off_screen else Example()
    heading = f"Chez nous · {made.question}" if made.reading else "Chez nous"
    say = f"Le club l'a décidé le {made.date:%d/%m/%Y}."
    slide = Slide("", say=say, heading=heading, example=example, reveal=_reveals(example))
    return _told(plain(made.text if made.reading else made.summary), slide)


def _vote(game: ClubGame, point: OpenPoint, effect: figures.Effect | None) -> Topic:
    played = readings.playable(game.on_screen.kit.engine) if game.on_screen else []
    numbers = {readings.OURS, *(one.number for one in played if one.point == point.id)}
    position = Slide("", rules=(point.rule,), example=Example(point.example.position), reveal=True)
    slides = [replace(position, text=f"{point.title} : que décide-t-on ?", say=point.sheet_says)]
    offered = dict(zip(LETTERS, point.readings))
    for number, (letter, text) in enumerate(offered.items(), 1):
        example = point.example if len(numbers) > 1 and number in numbers else position.example
        slide = replace(position, heading=f"Lecture {letter}", example=example, reading=((point.id, number),))
        slides.append(replace(slide, text=text, say=point.why if number == readings.OURS else ""))
    if effect and effect.in_plain_words:
        say = "L'ordinateur a joué des milliers de parties à trois."
        slides.append(replace(position, text=effect.in_plain_words, heading="Ce que ça change", say=say))
    count = (
        "Un avocat par lecture, une minute chacun, puis comptez les mains levées. Ce vote est un avis : "
        "pour en faire une décision, passez par l'Atelier, page « Décisions »."
    )
    if point.decision:
        count = f"Le club a déjà tranché, le {point.decision.date:%d/%m/%Y} : {point.decision.text} {count}"
    return (*slides, Slide("On vote !", do=count, choices=tuple(offered.values())))


def cover(sheet: Sheet) -> Example:
    """The first position that its rules show."""
    return next((Example(r.example.position) for r in sheet.rules.values() if r.example.position), Example())


def topics_of(game: ClubGame) -> dict[str, Topic]:
    sheet = game.sheet
    effects = figures.effects(game.sheet)
    board = Slide("", example=cover(sheet), image=sheet.box)
    box = [sheet.contents[n : n + MOST_ITEMS] for n in range(0, len(sheet.contents), MOST_ITEMS)]
    hook = "Levez la main ! Dans dix minutes, vous serez tous en train de jouer."
    closing = "Laissez un aide-mémoire dans chaque boîte."
    found = {
        "fiche:accroche": (
            replace(board, text="Qui y a déjà joué ?", say=hook, do="Montrez la boîte."),
            *_told(blocks(sheet.about), board)[:1],
        ),
        "fiche:but": _told(plain(sheet.goal), replace(board, heading="Le but")),
        "fiche:materiel": tuple(
            Slide(
                f"{capital(listed(items))}.",
                do="Montrez chaque élément.",
                heading="Dans la boîte",
                image=sheet.box,
            )
            for items in box
        ),
        "fiche:tour": tuple(
            slide
            for n, step in enumerate(sheet.turn, 1)
            for slide in _told(
                plain(step), replace(board, do="Faites le geste.", heading=f"Un tour, étape {n}")
            )
        ),
        "fiche:doutes": (
            Slide(
                "Qu'est-ce qui a fait hésiter ?",
                do="Faites le tour des tables, et cherchez ensemble dans les règles.",
            ),
        ),
        "fiche:crayons": (Slide("Chacun répond seul.", do="Distribuez le quiz."),),
        "fiche:fin": (replace(board, text="Quelle règle a le plus surpris ?", do=closing),),
    }
    found |= {f"regle:{id}": _rule(rule) for id, rule in sheet.rules.items()}
    found |= {f"litige:{dispute.id}": _dispute(dispute) for dispute in sheet.disputes}
    waiting_first = sorted(sheet.points.values(), key=lambda point: point.label != PROPOSED)
    debated = (point for point in waiting_first if len(point.readings) > 1)
    return found | {f"vote:{point.id}": _vote(game, point, effects.get(point.id)) for point in debated}
