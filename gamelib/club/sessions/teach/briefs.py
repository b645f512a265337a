"""What is said before play, a slide each. What a slide has no room for goes to the trainer's notes."""

from collections.abc import Sequence
from dataclasses import replace

from gamelib.engine import Rule
from gamelib.panels.presenter import ClubGame
from gamelib.panels.tryout import COVER
from gamelib.rich.passages import beyond, screenfuls, size
from gamelib.rich.text import TABLE, TextBlock, blocks, numbered, pictures, plain
from gamelib.sheet.topics import SETUP, TURN

from .model import Slide, Topic

# Words.
ALONE = 42
BESIDE_A_PICTURE = 28
SPOKEN = 60
CUT = "(Suite dans les règles.)"
ON_THE_SHEET = "Le détail est sur la feuille des règles, à votre table."


def _spoken(text: Sequence[TextBlock]) -> str:
    sayable = [block for block in text if block.kind != TABLE and block.words]
    first, *rest = screenfuls(sayable, SPOKEN)
    is_whole = not (rest or any(block.kind == TABLE for block in text))
    return (
        first.words
        if is_whole
        else f"{first.words if size(first.words) < 2 * SPOKEN else ''} {ON_THE_SHEET}".strip()
    )


def _brief(text: Sequence[TextBlock], slide: Slide, most: int = 1) -> Topic:
    """In `most` slides, of which only the first has the picture."""
    image = next((picture.file for picture in pictures(text)), slide.image)
    has_a_picture = image or slide.drawing or slide.example.position
    first, *rest = screenfuls(text, BESIDE_A_PICTURE if has_a_picture else ALONE)
    left = [block for part in rest for block in part.blocks]
    shown = replace(slide, text=first.words, body=first.blocks, image=image)
    if left and most > 1:
        is_short = size(" ".join(block.words for block in left)) <= BESIDE_A_PICTURE
        return shown, *_brief(left, replace(slide, do="", image=image if is_short else ""), most - 1)
    # Nobody can say a table: it gets its own slide.
    tables = [block for block in left if block.kind == TABLE][:1]
    said = _spoken([block for block in left if block not in tables])
    return replace(shown, say=said, body=(*shown.body, *plain(CUT if said else ""))), *(
        replace(slide, text=one.words, body=(one,), image="", do="") for one in tables
    )


def _about(rule: Rule | None, heading: str, do: str, image: str = "") -> Slide:
    slide = Slide("", do=do, heading=heading, image=image)
    return replace(slide, rules=(rule.id,), example=rule.example) if rule else slide


def briefs_of(game: ClubGame) -> dict[str, Topic]:
    sheet = game.sheet
    setup = sheet.rule_on(SETUP)
    turn = sheet.rule_on(TURN)

    box = f"À sortir de la boîte : {' ; '.join(sheet.contents)}. " if sheet.contents else ""
    table = _about(
        setup, "On installe le jeu", f"{box}Attendez que chaque table soit prête.", sheet.table_photo
    )
    details = _spoken(beyond(blocks(turn.text), sheet.turn)) if turn and sheet.turn else ""
    shown = _about(turn, "Un tour de jeu", "Jouez un tour, avec le vrai matériel.", sheet.turn_photo)
    steps = [
        replace(shown, text=step, heading=f"Un tour, étape {n}", do="Faites le geste, et faites-le refaire.")
        for n, step in enumerate(sheet.turn, 1)
    ]
    found: dict[str, Topic] = {}
    for id, rule in sheet.rules.items():
        slide = _about(rule, rule.title, "Montrez-le avec le vrai matériel.")
        found[f"bref:{id}"] = _brief(blocks(rule.text), slide)
    for id, text, slide in (
        (
            "histoire",
            plain(sheet.story) or blocks(sheet.about)[:1],
            Slide("", drawing=COVER, do="Montrez la boîte."),
        ),
        ("but", plain(sheet.goal), Slide("", heading="Le but", drawing=COVER)),
        ("table", blocks(setup.text) if setup else plain("On installe le jeu sur chaque table."), table),
        ("tour", blocks(turn.text if turn else ""), shown),
    ):
        found[f"bref:{id}"] = _brief(text, slide, 2 if slide is table else 1) if text else ()
    found["bref:gestes"] = (*steps[:-1], *(replace(last, say=details) for last in steps[-1:]))
    if size(" ".join(sheet.turn)) > ALONE and len(steps) < 5:
        found["bref:tour"] = found["bref:gestes"]
    elif sheet.turn:  # Whole: a step that only the notes had would be forgotten.
        is_short = size(" ".join(sheet.turn)) <= BESIDE_A_PICTURE + 5
        whole = replace(shown, text=" ".join(sheet.turn), body=numbered(sheet.turn), say=details)
        found["bref:tour"] = (whole if is_short else replace(whole, image=""),)
    return found
