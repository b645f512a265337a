"""Reading and checking a game's `fr.toml`."""

import re
from collections.abc import Collection
from functools import lru_cache
from pathlib import Path

from .french import fold, quote, slug, suggest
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
    WrittenQuestion,
)
from .tables import Table

_LABELS = (WRITTEN, DEDUCED, PROPOSED)
EXAMPLE_KEYS = ["position", "coups", "puis", "rangs"]
_QUIZZES = ["erreurs", "leurres", "demandes", "questions"]
_HEAD = ["version", "titre", "joueurs", "age", "credit", "but", "tour", "contenu", "coquilles", "synonymes"]


def game_name(folder: Path) -> str:
    """A folder named in plain lower case keeps its punctuation, which published addresses may hold."""
    name = folder.name.replace("_", "-")
    return name if name == fold(name) and " " not in name else slug(name)


def read_sheet(path: Path) -> Sheet:
    return _read(path, path.stat().st_mtime_ns)


@lru_cache(64)
def _read(path: Path, changed: int) -> Sheet:
    top = Table.read(path)
    top.only([*_HEAD, "essentiel", "regles", "noms", "litiges", "points", *_QUIZZES, "graphiques"])
    rules = _entries(top, "regles", "[A-Z]{1,3}[0-9]{1,3}", "une à trois majuscules puis un numéro, comme R1")
    if not rules:
        raise top.error("il n'y a aucune règle. Ajoutez une rubrique [regles.R1].")
    points, mistakes = _entries(top, "points"), [*top.named("erreurs"), *top.named("leurres")]
    return Sheet(
        name=game_name(path.parent),
        path=path,
        title=top.text("titre"),
        players=top.text("joueurs"),
        age=top.get("age", int),
        credit=top.text("credit", ""),
        goal=top.text("but"),
        turn=top.texts("tour", required=True),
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
        questions=tuple(_question(table, rules) for table in top.rows("questions")),
        charts=tuple(map(_chart, top.rows("graphiques"))),
    )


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
    table.only(["titre", "texte", "statut", "section", "mots", "voir", "phrases", *EXAMPLE_KEYS])
    return Rule(
        id,
        table.text("titre"),
        table.text("texte"),
        table.choice("statut", _LABELS),
        table.text("section"),
        table.texts("mots"),
        cited(table, "voir", rules),
        read_example(table),
    )


def _dispute(id: str, table: Table, rules: Collection[str], points: Collection[str]) -> Dispute:
    table.only(["question", "reponse", "regle", "point", *EXAMPLE_KEYS])
    if not re.match(r"(Oui|Non)\b", answer := table.text("reponse")):
        raise table.error("commencez la réponse par « Oui » ou par « Non ».")
    rule, point = table.choice("regle", rules), table.choice("point", [*points, ""], "")
    return Dispute(id, table.text("question"), answer, rule, point, read_example(table))


def _point(id: str, table: Table, rules: Collection[str]) -> OpenPoint:
    table.only(
        [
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
        ]
    )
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
    table.only(["regle", "croyance", "correction"])
    return Misreading(id, table.choice("regle", rules), table.text("croyance"), table.text("correction"))


def _ask(id: str, table: Table, rules: Collection[str], mistakes: Collection[str]) -> Ask:
    words = ["question", "enfants", "pourquoi"]
    table.only(["regle", *words, "position", "coups", "tirage", "reponse", "erreurs", "devoile"])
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


def _question(table: Table, rules: Collection[str]) -> WrittenQuestion:
    table.only(["regle", "question", "bonne", "fausses", "croyances"])
    right, wrong = table.text("bonne"), table.texts("fausses", required=True)
    if len(wrong) > 2 or len({right, *wrong}) != len(wrong) + 1:
        raise table.error("donnez une ou deux réponses fausses, différentes entre elles et de la bonne.")
    beliefs = table.texts("croyances") or wrong
    if len(beliefs) != len(wrong):
        raise table.error("donnez autant de « croyances » que de réponses « fausses », dans le même ordre.")
    question = table.text("question")
    return WrittenQuestion(table.choice("regle", rules), question, right, tuple(zip(wrong, beliefs)))
