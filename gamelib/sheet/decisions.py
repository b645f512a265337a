"""A club's dated decisions on one game: read from `club.toml`, and played where the engine can."""

import re
from dataclasses import replace
from datetime import date

from gamelib.engine import examples, readings
from gamelib.engine.errors import UserError
from gamelib.engine.french import fold, quote, suggest, typeset
from gamelib.engine.game import NUMBER_OPTIONS, AnyGame
from gamelib.engine.readings import OURS
from gamelib.engine.words import Example

from .model import Decision, OpenPoint, Sheet
from .reader import check_address
from .tables import TomlTable


def decide(sheet: Sheet, settings: TomlTable, engine: type[AnyGame] | None) -> Sheet:
    """The sheet, with what the club decided on its open points and on questions of its own."""
    decisions = {}
    for id, table in settings.named(sheet.name).items():
        if id in sheet.points:
            decisions[id] = _on_a_point(sheet.points[id], table, engine)
        elif table.values.keys() & {"question", "texte", "regle"}:
            decisions[id] = _own_ruling(id, table, sheet, has_engine=engine is not None)
        else:
            raise table.error(
                f"point ouvert inconnu {quote(id)} : {suggest(id, sheet.points)} "
                "Pour une question du club, écrivez « question », « texte », « regle » et « date »."
            )
    points = {id: replace(point, decision=decisions.get(id)) for id, point in sheet.points.items()}
    sheet = replace(sheet, points=points, decisions=tuple(decisions.values()))
    return replace(sheet, goal=_with_the_clubs_figures(sheet, engine)) if engine else sheet


def _with_the_clubs_figures(sheet: Sheet, engine: type[AnyGame]) -> str:
    """The goal is read with no decision beside it, so it says the club's own score to reach."""
    ours = engine().options
    figures = {str(ours[name]): str(value) for name, value in decided_game(engine, sheet).options.items()}
    return re.sub(r"\d+", lambda found: figures.get(found[0], found[0]), sheet.goal)


def _own_ruling(id: str, table: TomlTable, sheet: Sheet, has_engine: bool) -> Decision:
    table.only(["question", "texte", "regle", "date", "change"])
    check_address(id, table)
    rule = table.choice("regle", sheet.rules)
    day = table.get("date", date)
    return Decision(
        id,
        rule,
        table.text("question"),
        table.text("texte"),
        day,
        off_screen=has_engine,
        changes=table.get("change", bool, False),
    )


def _on_a_point(point: OpenPoint, table: TomlTable, engine: type[AnyGame] | None) -> Decision:
    if len(table.values.keys() & {"lecture", "choix"}) != 1:
        raise table.error(
            f"écrivez une seule ligne lecture = suivie d'un numéro de 1 à {len(point.readings)}, et la date. "
            "Pour une question à vous, donnez un autre nom à cette rubrique."
        )
    table.only(["lecture", "choix", "texte", "date", "change"])
    played = {one.number: one for one in readings.playable(engine) if one.point == point.id} if engine else {}
    default = engine().options.get(point.id) if engine else None
    number = OURS
    value = None
    if "lecture" in table.values:
        number = table.get("lecture", int)
        if not OURS <= number <= len(point.readings):
            raise table.error(f"« lecture » doit être un numéro de 1 à {len(point.readings)}.")
    elif fold(str(table.values["choix"])) != "confirme":
        if default is None:
            raise table.error('écrivez choix = "confirmé", ou choisissez une lecture, comme lecture = 2.')
        value = table.get("choix", type(default))
        if type(value) is int and value not in NUMBER_OPTIONS:
            raise table.error("« choix » doit être un nombre de 1 à 1000.")
        if value != default:
            number = max(len(point.readings), 2)
    text = point.reading(number)
    if type(value) is int and value != default:
        text = typeset(f"{point.option or point.title} : {value}.")
    text = f"{text} {table.text('texte', '')}".strip()  # What a vague reading leaves open, such as a length.
    followed = number == OURS or value is not None or (number in played and not played[number].jams)
    day = table.get("date", date)
    off_screen = bool(engine) and not followed
    changes = number != OURS and table.get("change", bool, False)
    return Decision(point.id, point.rule, point.title, text, day, number, value, off_screen, changes)


def decided_game(engine: type[AnyGame], sheet: Sheet, *, even_if_it_jams: bool = False) -> AnyGame:
    """The game under every decision that the engine can play."""
    options = {made.id: made.value for made in sheet.decisions if made.value is not None}
    known = {(one.point, one.number) for one in readings.playable(engine) if even_if_it_jams or not one.jams}
    chosen = {m.id: m.reading for m in sheet.decisions if (m.id, m.reading) in known and m.id not in options}
    return readings.following(engine.configured(options), chosen)


def contradicting(engine: type[AnyGame], sheet: Sheet, example: Example) -> list[Decision]:
    """The decisions under which an example, true of our readings, does not come out as it states."""

    def fails_under(*made: Decision) -> bool:
        try:
            examples.verify(
                decided_game(engine, replace(sheet, decisions=made), even_if_it_jams=True), example
            )
        except UserError:
            return True
        return False

    departures = [made for made in sheet.decisions if made.departs]
    if not ((departures or example.under) and fails_under(*departures)):
        return []
    return sheet.withdrawn(example) or [made for made in departures if fails_under(made)] or departures
