"""Reading and checking a game's `fr.toml`."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from .additions import EXAMPLE_KEYS
from .french import fold, quote, slug, suggest
from .prose import flattened
from .sheet import (
    DEDUCED,
    PROPOSED,
    WRITTEN,
    Ask,
    Chart,
    Dispute,
    Example,
    Misreading,
    OpenPoint,
    Rule,
    Sheet,
    Variant,
    WrittenQuestion,
)
from .tables import Table, saved_as

_LABELS = (WRITTEN, DEDUCED, PROPOSED)
_ABOUT = ["titre", "joueurs", "age", "duree", "credit", "but", "tour", "contenu", "image", "presentation"]
_LISTS = ["coquilles", "synonymes", "essentiel", "a_ranger", "questions", "graphiques", "noms"]
# The names that each kind of entry may have.
_ENTRIES = {
    "regles": [
        "titre",
        "texte",
        "exemple",
        "image",
        "statut",
        "section",
        "chapitre",
        "mots",
        "voir",
        "phrases",
        *EXAMPLE_KEYS,
    ],
    "litiges": ["question", "reponse", "image", "regle", "point", "statut", "mots", *EXAMPLE_KEYS],
    "variantes": ["titre", "texte", "image"],
    "points": [
        "titre",
        "regle",
        "statut",
        "fiche",
        "lectures",
        "pourquoi",
        "option",
        "valeur",
        "phrases",
        *EXAMPLE_KEYS,
    ],
    "erreurs": ["regle", "croyance", "correction"],
    "leurres": ["regle", "croyance", "correction"],
    "demandes": [
        "regle",
        "question",
        "enfants",
        "pourquoi",
        "position",
        "coups",
        "tirage",
        "reponse",
        "erreurs",
        "devoile",
    ],
}
_QUESTION = ["id", "regle", "question", "bonne", "fausses", "croyances", "pourquoi", *EXAMPLE_KEYS]


def game_name(folder: Path) -> str:
    """A folder named in plain lower case keeps its punctuation, which published addresses may hold."""
    name = folder.name.replace("_", "-")
    return name if name == fold(name) and " " not in name else slug(name)


def checked(top: Table) -> Table:
    """With every name known, and spelt as this module spells it."""
    top.only(["version", *_ABOUT, *_LISTS, *_ENTRIES])
    for kind, names in _ENTRIES.items():
        for table in top.named(kind).values():
            table.only(names)
    for table in top.rows("questions"):
        table.only(_QUESTION)
    return top


def read_table(path: Path) -> Table:
    stat = (path := saved_as(path)).stat()
    return _read_table(path, stat.st_mtime_ns, stat.st_size, stat.st_ino)


@lru_cache(256)
def _read_table(path: Path, *signature: int) -> Table:
    return checked(Table.read(path))


def read_sheet(path: Path) -> Sheet:
    return _whole(read_table(path))


@lru_cache(256)
def _whole(table: Table) -> Sheet:
    return sheet_of(table, (table.path.parent,), {})


def sheet_of(top: Table, folders: tuple[Path, ...], own: Mapping[str, Any]) -> Sheet:
    """`own` is the part of `top` that a club added to one of our games."""
    rules = _entries(top, "regles", "[A-Z]{1,3}[0-9]{1,3}", "une à trois majuscules puis un numéro, comme R1")
    if not rules:
        raise top.error("il n'y a aucune règle. Ajoutez une rubrique [regles.R1].")
    points, mistakes = _entries(top, "points"), [*top.named("erreurs"), *top.named("leurres")]
    return Sheet(
        name=game_name(folders[-1]),
        path=top.path,
        folders=folders,
        title=top.text("titre"),
        players=_with_unit(top.text("joueurs", ""), "joueurs"),
        age=top.get("age", int, 0),
        length=_with_unit(top.text("duree", ""), "minutes"),
        box=top.get("image", str, ""),
        about=top.prose("presentation", ""),
        credit=top.text("credit", ""),
        goal=top.text("but", ""),
        turn=top.texts("tour"),
        contents=top.texts("contenu"),
        slips=top.texts("coquilles"),
        synonyms=top.texts("synonymes"),
        rules={id: _rule(id, table, rules) for id, table in rules.items()},
        essentials=cited(top, "essentiel", rules),
        phrases={
            f"{id}.{key}": table.section("phrases").text(key)
            for id, table in rules.items()
            for key in table.section("phrases").values
        },
        nouns={form: {k: table.text(k) for k in table.values} for form, table in top.named("noms").items()},
        disputes=tuple(_dispute(id, table, rules, points) for id, table in _entries(top, "litiges").items()),
        points={id: _point(id, table, rules) for id, table in points.items()},
        misreadings={id: _misreading(id, table, rules) for id, table in top.named("erreurs").items()},
        lures={id: _misreading(id, table, rules) for id, table in top.named("leurres").items()},
        asks=tuple(_ask(id, table, rules, mistakes) for id, table in top.named("demandes").items()),
        questions=tuple(
            _question(table, rules, n < len(own.get("questions", ())))
            for n, table in enumerate(top.rows("questions"))
        ),
        charts=tuple(map(_chart, top.rows("graphiques"))),
        variants=tuple(
            Variant(id, t.text("titre"), _text(t, "texte")) for id, t in _entries(top, "variantes").items()
        ),
        unplaced=top.texts("a_ranger"),
        own=tuple(f"{kind}.{id}" for kind in ("litiges", "regles") for id in own.get(kind, ())),
    )


def _with_unit(words: str, unit: str) -> str:
    return (
        f"{words} {unit}"
        if words[-1:].isdecimal() and not re.search("[b-z]", words.replace("ou", ""))
        else words
    )


def _text(table: Table, key: str) -> str:
    """With its example and its picture, where they are given apart."""
    example, image = table.prose("exemple", ""), table.get("image", str, "")
    parts = (table.prose(key), example and f"**Exemple :** {example}", image and f"![](<{image}>)")
    return "\n\n".join(filter(None, parts))


def check_address(
    id: str,
    table: Table,
    pattern: str = "[a-z0-9_-]+",
    form: str = "des minuscules sans accent et des tirets",
) -> None:
    if not re.fullmatch(pattern, id):
        raise table.error(f"{quote(id)} sert d'adresse sur le site. Écrivez-le avec {form}.")


def _entries(top: Table, key: str, *spelling: str) -> dict[str, Table]:
    entries = top.named(key)
    for id, table in entries.items():
        check_address(id, table, *spelling)
    return entries


def cited(table: Table, key: str, known: Collection[str]) -> tuple[str, ...]:
    for id in table.texts(key):
        if id not in known:
            raise table.error(f"« {key} » cite {quote(id)}, qui n'existe pas : {suggest(id, known)}")
    return table.texts(key)


def read_example(table: Table) -> Example:
    position, moves, then = (table.get(key, str, "") for key in EXAMPLE_KEYS[:3])
    return Example(position, moves, then, tuple(table.get("rangs", list, [])))


def _rule(id: str, table: Table, rules: Collection[str]) -> Rule:
    text, section = _text(table, "texte"), table.text("section", "")
    return Rule(
        id,
        table.text("titre"),
        flattened(text),
        table.choice("statut", _LABELS),
        section,
        table.texts("mots"),
        cited(table, "voir", rules),
        read_example(table),
        text,
        table.text("chapitre", "") or section.rpartition(";")[2].strip(),
    )


def _dispute(id: str, table: Table, rules: Collection[str], points: Collection[str]) -> Dispute:
    text, label = _text(table, "reponse"), table.choice("statut", [*_LABELS, ""], "")
    rule, point = table.choice("regle", rules), table.choice("point", [*points, ""], "")
    question, example = table.text("question"), read_example(table)
    return Dispute(id, question, flattened(text), rule, point, example, text, label, table.texts("mots"))


def _point(id: str, table: Table, rules: Collection[str]) -> OpenPoint:
    return OpenPoint(
        id,
        table.text("titre"),
        table.choice("regle", rules),
        table.choice("statut", _LABELS),
        table.text("fiche"),
        table.texts("lectures", required=True),
        table.text("pourquoi"),
        table.text("option", ""),
        table.get("valeur", int, 0),
        table.texts("phrases"),
        read_example(table),
    )


def _misreading(id: str, table: Table, rules: Collection[str]) -> Misreading:
    return Misreading(id, table.choice("regle", rules), table.text("croyance"), table.text("correction"))


def _ask(id: str, table: Table, rules: Collection[str], mistakes: Collection[str]) -> Ask:
    table.texts("erreurs", required=True)
    draws = table.section("tirage")
    return Ask(
        id,
        table.choice("regle", rules),
        table.text("question"),
        table.text("enfants", ""),
        table.text("pourquoi", ""),
        table.get("position", str),
        table.get("coups", str, ""),
        {name: _values(draws, name) for name in draws.values},
        table.get("reponse", str),
        cited(table, "erreurs", mistakes),
        table.get("devoile", bool, False),
    )


def _values(table: Table, key: str) -> tuple[int | str, ...]:
    """From « 1..3, 6 » or « chien, coq »."""
    values: list[int | str] = []
    for item in map(str.strip, table.get(key, str).split(",")):
        span = re.fullmatch(r"(\d{1,3})(?:\.\.(\d{1,3}))?", item)
        values += range(int(span[1]), int(span[2] or span[1]) + 1) if span else [item]
    if not values:
        raise table.error(f"{quote(key)} n'a aucune valeur. Écrivez la plus petite d'abord, comme 1..6.")
    return tuple(values)


def _chart(table: Table) -> Chart:
    table.only(["essais", "titre", "unite", "barres"])
    bars = table.section("barres")
    labels = {count: bars.text(count) for count in bars.values}
    return Chart(table.get("essais", str, ""), table.text("titre"), table.text("unite"), labels)


def _question(table: Table, rules: Collection[str], own: bool) -> WrittenQuestion:
    right, wrong = table.text("bonne"), table.texts("fausses", required=True)
    if len(wrong) > 2 or len({right, *wrong}) != len(wrong) + 1:
        raise table.error("donnez une ou deux réponses fausses, différentes entre elles et de la bonne.")
    beliefs = table.texts("croyances") or wrong
    if len(beliefs) != len(wrong):
        raise table.error("donnez autant de « croyances » que de réponses « fausses », dans le même ordre.")
    rule, text, why = table.choice("regle", rules), table.text("question"), table.text("pourquoi", "")
    return WrittenQuestion(rule, text, right, tuple(zip(wrong, beliefs)), read_example(table), why, own)
