"""Reading and checking a game's `animation.toml`."""

from collections.abc import Collection
from dataclasses import replace

from gamelib.engine import UserError, examples
from gamelib.engine.french import fold, quote, suggest
from gamelib.engine.words import Example
from gamelib.panels.presenter import ClubGame
from gamelib.sheet.keys import EXAMPLE_NAMES
from gamelib.sheet.reader import cited, read_example
from gamelib.sheet.tables import TomlTable

from .model import KINDS, LEVELS, Audience, Card, Part, Pitch, Slide, Teach, Vignette, kind_of

OPTIONAL = "+"
_CARD = ("installer", "tour", "gagner", "erreurs")
_PITCH = {"steps": "etapes", "later": "plus_tard", "mistakes": "erreurs", "flaws": "fautes"}


def written_over(teach: Teach, top: TomlTable, game: ClubGame) -> Teach:
    top.only(["version", "par_table", "sonnerie", "carte", "expliquer", "ecrans", *map(fold, LEVELS)])
    seats = top.get("par_table", int, teach.seats)
    if seats < 1:
        raise top.error("« par_table » est un nombre de joueurs, à partir de 1.")
    topics = {**teach.topics, **{id: (_slide(table, game),) for id, table in top.named("ecrans").items()}}
    written = {
        level: _audience(top.section(fold(level)), topics) for level in LEVELS if fold(level) in top.values
    }
    card = _card(top.section("carte"), teach.card, game)
    at_the_bell = top.text("sonnerie", teach.at_the_bell)
    return Teach(seats, card, teach.pitch, at_the_bell, topics, {**teach.audiences, **written}, True)


def written_pitch(table: TomlTable, pitch: Pitch, game: ClubGame) -> Pitch:
    table.only(["table", *_PITCH.values()])
    for field, key in _PITCH.items():
        if key in table.values:
            pitch = replace(pitch, **{field: tuple(_slide(row, game) for row in table.rows(key))})  # type: ignore[arg-type]
    if "table" in table.values:
        pitch = replace(pitch, table=_slide(table.section("table"), game))
        if pitch.table.example.position and pitch.table.rules:
            _check_key_moment(table.section("table"), pitch.table, game)
    return pitch


def _check_key_moment(table: TomlTable, slide: Slide, game: ClubGame) -> None:
    """Whatever luck brings, the first turn can show one of the slide's rules."""
    engine = game.presenter.playing(slide.example)
    start = examples.position(engine, slide.example.position)
    for luck in engine.odds(start) or [""]:
        state = engine.play(start, luck)[0] if luck else start
        cited = {event.rule.id for move in engine.moves(state) for event in engine.play(state, move)[1]}
        if not cited.intersection(slide.rules):
            after = f"après {quote(luck)}, " if luck else ""
            raise table.error(f"{after}aucun coup ne montre {' ou '.join(slide.rules)}. Changez la position.")


def _drawing(table: TomlTable, game: ClubGame) -> str:
    return table.choice("dessin", [*(game.on_screen.kit.drawings if game.on_screen else ()), ""], "")


def _example(table: TomlTable, game: ClubGame) -> Example:
    example = read_example(table)
    if example == Example():
        return example
    try:
        examples.verify(game.presenter.playing(example), example)
    except UserError as error:
        raise table.error(f"{error} Corrigez la position, les coups ou le résultat.") from None
    return example


def _slide(table: TomlTable, game: ClubGame) -> Slide:
    words = ("reponse", "dire", "faire")
    table.only(["titre", "texte", *words, "regles", "point", "dessin", "image", "devoile", *EXAMPLE_NAMES])
    answer, say, do = (game.filled(table.text(key, "")) for key in words)
    return Slide(
        game.filled(table.text("texte")),
        answer,
        say,
        do,
        table.text("titre", ""),
        rules=cited(table, "regles", game.sheet.rules),
        point=table.choice("point", [*game.sheet.points, ""], ""),
        example=_example(table, game),
        drawing=_drawing(table, game),
        image=table.get("image", str, ""),
        reveal=table.get("devoile", bool, False),
    )


def _audience(table: TomlTable, topics: Collection[str]) -> Audience:
    table.only(["preparer", "presse", "blocs"])
    parts = tuple(_part(name, block, topics) for name, block in table.named("blocs").items())
    if not parts:
        raise table.error(f"il n'y a aucun bloc. Ajoutez une rubrique {table.place[:-1]}.blocs.accroche].")
    return Audience(parts, table.texts("preparer"), table.text("presse", ""))


def _part(name: str, table: TomlTable, known: Collection[str]) -> Part:
    table.only(["titre", "ecrans", "des", "minutes", "cartes", "dire", "surveiller", "nouvelle"])
    if kind_of(name) not in KINDS:
        raise table.error(f"un bloc ne peut pas s'appeler {quote(name)} : {suggest(name, KINDS)}")
    listed = table.get("ecrans", list, [])
    topics = tuple(str(id).removeprefix(OPTIONAL).strip() for id in listed)
    for id in topics:
        if id not in known:
            raise table.error(f"« ecrans » cite {quote(id)}, qui n'existe pas : {suggest(id, known)}")
    return Part(
        name,
        table.text("titre"),
        topics,
        frozenset(id for id, written in zip(topics, listed) if str(written).startswith(OPTIONAL)),
        table.get("des", int, 0),
        max(table.get("minutes", int, 0), 0),
        table.get("cartes", bool, False),
        table.text("dire", ""),
        table.texts("surveiller"),
        table.get("nouvelle", bool, False),
    )


def _card(table: TomlTable, card: Card, game: ClubGame) -> Card:
    table.only(_CARD)
    rows = {
        field: tuple(_vignette(row, game) for row in table.rows(key))
        for key, field in zip(_CARD, vars(card))
        if key in table.values
    }
    return replace(card, **rows)


def _vignette(table: TomlTable, game: ClubGame) -> Vignette:
    table.only(["texte", "court", "dessin", "image", "point", *EXAMPLE_NAMES])
    text = game.filled(table.text("texte"))
    short = game.filled(table.text("court", ""))
    point = table.choice("point", [*game.sheet.points, ""], "")
    return Vignette(
        text, short, _drawing(table, game), _example(table, game), point, table.get("image", str, "")
    )
