"""A game's sheet, entry by entry: its presentation, rules, disputes, questions and variants."""

import re
from collections.abc import Collection, Mapping
from functools import partial
from textwrap import shorten
from typing import Any

from gamelib.club import editing
from gamelib.engine.french import slug
from gamelib.engine.sheet import DEDUCED, PROPOSED, WRITTEN, Sheet
from gamelib.games import Shelf
from gamelib.rich.pictures import Album
from gamelib.site import reference
from gamelib.templates import piece
from gamelib.templates.prose import Prose

from .bench import Bench
from .editor import Subject
from .entries_page import EntriesPage
from .form import LINES, NUMBER, PICTURE, RICH, TEXT, Field

NEW = "+"
HEAD: tuple[Field, ...] = (
    Field("a_ranger", "Passages à ranger : recopiez-les ailleurs, ou effacez-les", LINES),
    Field("titre", "Titre", required=True),
    Field("joueurs", "Joueurs", hint="comme : 2 à 4 joueurs"),
    Field("age", "Âge minimum", NUMBER),
    Field("duree", "Durée", hint="comme : 30 minutes"),
    Field("image", "Photo de la boîte", PICTURE),
    Field("but", "But du jeu", TEXT),
    Field("tour", "Un tour de jeu, une étape par ligne", LINES),
    Field("contenu", "Dans la boîte, un élément par ligne", LINES),
    Field("presentation", "Présentation", RICH),
    Field("credit", "Auteur et éditeur"),
    Field(
        "synonymes",
        "Pour la recherche, des mots équivalents sur chaque ligne",
        LINES,
        hint="comme : pion jeton cheval",
    ),
)
STATUSES = [
    ("La fiche le dit", WRITTEN),
    ("Cela se déduit de la fiche", DEDUCED),
    ("C’est notre proposition", PROPOSED),
]
BOLD = "Entourez de ** un mot à mettre en gras."
NAMES = {"regles": "Règle", "litiges": "Litige", "questions": "Question", "variantes": "Variante"}


def rule_field(sheet: Sheet, among: Collection[str] = ()) -> Field:
    rules = [(f"{id} · {rule.title}", id) for id, rule in sheet.rules.items() if id in among or not among]
    return Field("regle", "Règle concernée", required=True, choices=rules)


def fields_of(kind: str, sheet: Sheet) -> tuple[Field, ...]:
    title, text = Field("titre", "Titre", required=True), Field("texte", "Texte", RICH, True, BOLD)
    question = Field("question", "Question", TEXT, required=True)
    return {
        "regles": (
            title,
            text,
            Field("statut", "D'où vient cette règle ?", required=True, choices=STATUSES),
            Field("section", "Titre du passage, sur la fiche d'origine"),
            Field("mots", "Autres mots pour la chercher, un par ligne", LINES),
        ),
        "litiges": (question, Field("reponse", "Réponse", RICH, True, BOLD), rule_field(sheet)),
        "questions": (
            question,
            Field("bonne", "Bonne réponse", required=True),
            Field("fausses", "Une ou deux réponses fausses, une par ligne", LINES, required=True),
            Field("croyances", "Pour chacune, ce que croit celui qui se trompe (facultatif)", LINES),
            rule_field(sheet),
        ),
        "variantes": (title, text),
    }[kind]


def free_id(words: str, taken: Collection[str]) -> str:
    stem = "-".join(re.findall("[a-z0-9]+", slug(words))[:6]) or "note"
    return next(id for n in range(1, len(taken) + 2) if (id := f"{stem}-{n}" if n > 1 else stem) not in taken)


def new_place(bench: Bench, kind: str, values: Mapping[str, Any]) -> editing.Place:
    games, name = bench.club.games, bench.left.game
    taken = games.table(name).values.get(kind, {})
    if kind == "questions":
        return kind, len(games.own_values(name).get(kind, []))
    if kind != "regles":
        return kind, free_id(values.get("titre") or values["question"], taken)
    prefix = re.sub(r"\d", "", [*taken][-1])
    return kind, f"{prefix}{max(int(re.sub('[A-Z]', '', id)) for id in taken) + 1}"


def preview(name: str, shelf: Shelf, place: editing.Place) -> str:
    """The entry as the site will show it. Raises if the sheet would not publish."""
    reference.check_positions(game := shelf.game(name))
    sheet = game.sheet
    pages = reference.Reference(game, [], Prose(Album(sheet.folders)))
    if not place:
        return piece("workshop/preview.html", "head", sheet, pages)
    kind, id = place
    if kind == "questions":
        text = shelf.own_values(name)[kind][id]["question"]
        entry: Any = next(q for q in sheet.questions if slug(q.text) == slug(text))
    else:
        entries: dict[str, Any] = {
            "regles": sheet.rules.values(),
            "litiges": sheet.disputes,
            "variantes": sheet.variants,
        }
        entry = next(one for one in entries[str(kind)] if one.id == id)
    return piece("workshop/preview.html", str(kind), sheet, pages, entry)


class SheetPage(EntriesPage):
    label = "Modifier"

    def entries(self) -> dict[str, str]:
        games, name = self.bench.club.games, self.bench.left.game
        sheet, own = games.game(name).sheet, games.own_values(name).get("questions", [])
        found = {f"regles/{rule.id}": f"{rule.id} · {rule.title}" for rule in sheet.rules.values()}
        found |= {f"litiges/{dispute.id}": f"Litige · {dispute.question}" for dispute in sheet.disputes}
        found |= {f"questions/{n}": f"Question · {entry['question']}" for n, entry in enumerate(own)}
        found |= {f"variantes/{variant.id}": f"Variante · {variant.title}" for variant in sheet.variants}
        return {
            "": "Présentation du jeu",
            **{key: shorten(label, 44, placeholder="…") for key, label in found.items()},
        }

    def adders(self) -> dict[str, str]:
        return {f"{kind}/{NEW}": f"+ {name}" for kind, name in NAMES.items()}

    def subject(self, key: str) -> Subject:
        games, name = self.bench.club.games, self.bench.left.game
        sheet, own, shipped = games.game(name).sheet, games.own_values(name), games.shipped_values(name)
        about = partial(Subject, self.draft_name(key), games.own_file(name), preview=partial(preview, name))
        if not key:
            fields = HEAD if sheet.unplaced else HEAD[1:]
            beneath = {key: value for key, value in shipped.items() if key != "synonymes"}
            return about(fields, beneath | own, lambda _: (), beneath=beneath)
        kind, _, id = key.partition("/")
        fields = fields_of(kind, sheet)
        if id == NEW:
            return about(fields, {"statut": WRITTEN}, partial(new_place, self.bench, kind), is_new=True)
        if kind == "questions":
            return about(
                fields, own[kind][int(id)], lambda _: (kind, int(id)), removal="Supprimer cette question"
            )
        beneath = shipped.get(kind, {}).get(id, {})
        removal = (
            "" if id not in own.get(kind, {}) else "Revenir au texte d'origine" if beneath else "Supprimer"
        )
        kept = games.table(name).values[kind][id]
        return about(fields, kept, lambda _: (kind, id), beneath=beneath, removal=removal)
