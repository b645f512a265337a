"""Reading and checking a game's `fr.toml`, as `keys.py` describes it."""

import inspect
import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from gamelib.engine.french import fold, quote, slug, suggest
from gamelib.engine.words import Example, Rule

from .inputs import Input, Kind
from .keys import ENTRIES, EXAMPLE, HEAD, Keys
from .model import (
    SPOT,
    Ask,
    Chart,
    Dispute,
    Mistake,
    OpenPoint,
    Sheet,
    ShortGame,
    Variant,
    WrittenQuestion,
    Zone,
)
from .prose import flattened
from .tables import TomlTable, saved_as

Ids = Mapping[str, Collection[str]]  # By kind of entry, those that a key may cite.


def game_name(folder: Path) -> str:
    """A folder named in plain lower case keeps its punctuation, which published addresses may hold."""
    name = folder.name.replace("_", "-")
    return name if name == fold(name) and " " not in name else slug(name)


def _tables(top: TomlTable, kind: str) -> dict[Any, TomlTable]:
    """By id, or by rank."""
    return dict(enumerate(top.rows(kind))) if ENTRIES[kind].is_a_list else top.named(kind)


def _names(keys: Keys) -> list[str]:
    return [key.name for key in keys.values()]


def checked(top: TomlTable) -> TomlTable:
    """With every name known, and spelt as `keys.py` spells it."""
    top.only(["version", *_names(HEAD), *ENTRIES, "noms", "leurres"])
    # The released name of minor mistakes.
    minor = {id: table.values | {"mineure": True} for id, table in top.named("leurres").items()}
    if minor:
        top.values["erreurs"] = minor | top.get("erreurs", dict, {})
        del top.values["leurres"]
    for kind, about in ENTRIES.items():
        for table in _tables(top, kind).values():
            table.only(_names(about.keys))
    return top


def read_table(path: Path) -> TomlTable:
    path = saved_as(path)
    stat = path.stat()
    return _read_table(path, stat.st_mtime_ns, stat.st_size, stat.st_ino)


@lru_cache(256)
def _read_table(path: Path, *signature: int) -> TomlTable:
    return checked(TomlTable.read(path))


def read_sheet(path: Path) -> Sheet:
    return _whole(read_table(path))


def sheet_beside(engine: type) -> Sheet:
    return read_sheet(Path(inspect.getfile(engine)).with_name("fr.toml"))


@lru_cache(256)
def _whole(table: TomlTable) -> Sheet:
    return sheet_of(table, (table.path.parent,), {})


def _value(table: TomlTable, key: Input, ids: Ids) -> Any:
    name = key.name
    default = None if key.required else ""
    known = ids[key.among] if key.among else key.choices
    match key.kind:
        case Kind.LINES | Kind.SPOTS:
            return (
                table.texts(name, key.required) if known is None else cited(table, name, known, key.required)
            )
        case Kind.NUMBER:
            return table.get(name, int, 0)
        case Kind.NUMBERS:
            return tuple(table.get(name, list, []))
        case Kind.FLAG:
            return table.get(name, bool, False)
        case Kind.TEXTS_BY_NAME:
            return table.section(name).all_texts()
        case Kind.RICH:
            return table.prose(name, default)
        case Kind.VERBATIM | Kind.PICTURE:
            return table.get(name, str, default)
    if known is None:
        return table.text(name, default)
    return table.choice(name, known if key.required else [*known, ""], default)


def _values(table: TomlTable, keys: Keys, ids: Ids) -> dict[str, Any]:
    """By attribute. A position's keys make one `example`, and a text takes in its instance and its image."""
    values = {attribute: _value(table, key, ids) for attribute, key in keys.items()}
    if EXAMPLE.keys() <= values.keys():
        values["example"] = Example(*map(values.pop, EXAMPLE))
    instance = values.pop("instance", "")
    if instance:
        values["text"] += f"\n\n**Exemple :** {instance}"
    image = values.pop("image", "")
    if image:
        values["text"] += f"\n\n![](<{image}>)"
    return values


def read_example(table: TomlTable) -> Example:
    example: Example = _values(table, EXAMPLE, {})["example"]
    return example


def sheet_of(top: TomlTable, folders: tuple[Path, ...], own: Mapping[str, Any]) -> Sheet:
    """`own` is the part of `top` that a club added to one of our games."""
    tables = {kind: _tables(top, kind) for kind in ENTRIES}
    if not tables["regles"]:
        raise top.error("il n'y a aucune règle. Ajoutez une rubrique [regles.R1].")
    for id, table in tables["regles"].items():
        check_address(id, table, "[A-Z]{1,3}[0-9]{1,3}", "une à trois majuscules puis un numéro, comme R1")
    for kind in ("litiges", "points", "variantes", "endroits", "lieux"):
        for id, table in tables[kind].items():
            check_address(id, table)
    head = _values(top, HEAD, tables)
    head["players"] = _with_unit(head["players"], "joueurs")
    head["length"] = _with_unit(head["length"], "minutes")
    read = {
        kind: {id: _values(table, about.keys, tables) for id, table in tables[kind].items()}
        for kind, about in ENTRIES.items()
    }
    phrases: dict[str, str] = {}
    for id, rule in read["regles"].items():
        phrases |= {f"{id}.{name}": text for name, text in rule.pop("phrases").items()}
        rule["chapter"] = rule["chapter"] or rule["section"].rpartition(";")[2].strip()
    for id, ask in read["demandes"].items():
        ask["draws"] = {
            blank: _drawn(tables["demandes"][id].section("tirage"), blank) for blank in ask["draws"]
        }
    return Sheet(
        **head,
        name=game_name(folders[-1]),
        path=top.path,
        folders=folders,
        rules={
            id: Rule(id, statement=flattened(rule["text"]), **rule) for id, rule in read["regles"].items()
        },
        phrases=phrases,
        nouns={form: table.all_texts() for form, table in top.named("noms").items()},
        disputes=tuple(
            Dispute(id, answer=flattened(one["text"]), **one) for id, one in read["litiges"].items()
        ),
        zones={id: _zone(tables["lieux"][id], Zone(**zone)) for id, zone in read["lieux"].items()},
        points={id: OpenPoint(id=id, **point) for id, point in read["points"].items()},
        mistakes={id: Mistake(id, **mistake) for id, mistake in read["erreurs"].items()},
        asks=tuple(Ask(id, **ask) for id, ask in read["demandes"].items()),
        questions=(
            *(
                _question(tables["questions"][rank], own=rank < len(own.get("questions", ())), **question)
                for rank, question in read["questions"].items()
            ),
            *(_spot(tables["endroits"][id], **spot) for id, spot in read["endroits"].items()),
        ),
        cases={id: _question(tables["cas"][id], id, **case) for id, case in read["cas"].items()},
        short_games={id: ShortGame(**short) for id, short in read["entrainements"].items()},
        charts=tuple(Chart(**chart) for chart in read["graphiques"].values()),
        variants=tuple(Variant(id, **variant) for id, variant in read["variantes"].items()),
        own=tuple(f"{kind}.{id}" for kind in ("litiges", "regles") for id in own.get(kind, ())),
    )


def _with_unit(words: str, unit: str) -> str:
    return (
        f"{words} {unit}"
        if words[-1:].isdecimal() and not re.search("[b-z]", words.replace("ou", ""))
        else words
    )


def check_address(
    id: str,
    table: TomlTable,
    pattern: str = "[a-z0-9_-]+",
    form: str = "des minuscules sans accent et des tirets",
) -> None:
    if not re.fullmatch(pattern, id):
        raise table.error(f"{quote(id)} sert d'adresse sur le site. Écrivez-le avec {form}.")


def cited(table: TomlTable, key: str, known: Collection[str], required: bool = False) -> tuple[str, ...]:
    ids = table.texts(key, required)
    for id in ids:
        if id not in known:
            raise table.error(f"« {key} » cite {quote(id)}, qui n'existe pas : {suggest(id, known)}")
    return ids


def _drawn(table: TomlTable, blank: str) -> tuple[int | str, ...]:
    """From « 1..3, 6 » or « chien, coq »."""
    values: list[int | str] = []
    for item in map(str.strip, table.get(blank, str).split(",")):
        span = re.fullmatch(r"(\d{1,3})(?:\.\.(\d{1,3}))?", item)
        values += range(int(span[1]), int(span[2] or span[1]) + 1) if span else [item]
    if not values:
        raise table.error(f"{quote(blank)} n'a aucune valeur. Écrivez la plus petite d'abord, comme 1..6.")
    return tuple(values)


def _question(
    table: TomlTable, id: str, picture: str, wrong: tuple[str, ...], beliefs: tuple[str, ...], **values: Any
) -> WrittenQuestion:
    if len(wrong) > 2 or len({values["right"], *wrong}) != len(wrong) + 1:
        raise table.error("donnez une ou deux réponses fausses, différentes entre elles et de la bonne.")
    if beliefs and len(beliefs) != len(wrong):
        raise table.error("donnez autant de « croyances » que de réponses « fausses », dans le même ordre.")
    return WrittenQuestion(wrong=tuple(zip(wrong, beliefs or wrong)), image=picture, **values)


def _zone(table: TomlTable, zone: Zone) -> Zone:
    if len(zone.spot) != 2 or not all(type(n) is int and 0 <= n <= 100 for n in zone.spot):
        raise table.error("écrivez son point en centièmes, depuis la gauche puis le haut, comme [35, 60].")
    return zone


def _spot(table: TomlTable, picture: str, spots: tuple[str, ...], **values: Any) -> WrittenQuestion:
    if not 1 < len(set(spots)) == len(spots) < 4:
        raise table.error("il faut deux ou trois endroits : le bon d'abord, puis un ou deux mauvais.")
    if not all(re.fullmatch(r"(100|[0-9]{1,2}) (100|[0-9]{1,2})", spot) for spot in spots):
        raise table.error(
            'écrivez chaque endroit en centièmes, depuis la gauche puis le haut, comme "35 60".'
        )
    right, *wrong = (f"{SPOT} {spot}" for spot in spots)
    values["why"] = values["why"] or "L’endroit est entouré en vert."
    choices = tuple((spot, "") for spot in wrong)
    return WrittenQuestion(right=right, wrong=choices, own=True, image=picture, on_the_photo=True, **values)
