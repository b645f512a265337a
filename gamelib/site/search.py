"""What the search looks through. `search.js` does the stemming, for text and query alike.

Material's own search misses French accents and elisions, and knows one wording of each answer. Here an
answer also has those of the game's `recherche.toml`. It must have enough of the question's words, each
weighed by its rarity in that game, or nothing is shown; it ranks higher the closer one wording is to the
question. To mend a miss, add a wording there, or a synonym or a dispute to the game's `fr.toml`.
"""

import json
import re
from collections.abc import Iterator

from gamelib.engine.french import capital, listed, typeset
from gamelib.sheet.model import DEDUCED, PROPOSED, PUBLISHED, SEEN, Sheet
from gamelib.sheet.prose import flattened
from gamelib.sheet.tables import TomlTable

from .pages import Content

Entry = tuple[str, str, str, str, str, str]  # kind, game, address, title, keywords, text
DISPUTE_KINDS = {
    PROPOSED: "Litige, notre proposition",
    DEDUCED: "Litige, déduit de la fiche",
    SEEN: "Litige, d’après le matériel",
    PUBLISHED: "Litige, d’après l’éditeur",
}
# Words that mean the same in any game. A sheet's own `synonymes` add to them.
SYNONYMS = [
    "égalité æquo exæquo execo exequo égal égaux nul",
    "commencer débuter démarrer entamer début preums",
    "gagner gagnant vainqueur victoire remporter",
    "finir fin terminer",
    "regarder voir revoir consulter zieuter",
    "compter calculer additionner",
    "mélanger remélanger battre rebattre",
    "obligé obligatoire obligation forcé",
    "joueur personne participant",
    "équipe partenaire coéquipier allié alliance",
    "tromper erreur",
    "combien cb",
    "deuxième 2e 2eme second seconde",
    "deux 2",
    "trois 3",
    "quatre 4",
    "cinq 5",
    "six 6",
]


def _wordings(sheet: Sheet) -> dict[str, list[str]]:
    """By the id of a rule, a dispute or an open point, or the name of a fact."""
    found: dict[str, list[str]] = {}
    for path in (folder / "recherche.toml" for folder in sheet.folders):
        table = TomlTable.read(path) if path.exists() else TomlTable({}, path)
        for id in sorted(table.values.keys() - {"version"}):
            found.setdefault(id, []).extend(table.texts(id))
    return found


def _facts(sheet: Sheet) -> Iterator[tuple[str, str, str, str]]:
    """Each with its name, its question, its keywords and its answer."""
    yield "", sheet.title, "", f"{sheet.audience}. {sheet.goal}".removeprefix(". ")
    yield (
        "joueurs",
        "Combien de joueurs ?",
        "nombre maximum minimum;jouer à deux, à cinq, à six, seul",
        sheet.players,
    )
    yield (
        "age",
        "À partir de quel âge ?",
        "ans enfant minimum jouer",
        f"dès {sheet.age} ans" if sheet.age else "",
    )
    yield (
        "duree",
        "Combien de temps dure une partie ?",
        "durée long minutes",
        sheet.length or "la fiche ne le dit pas",
    )
    yield "but", "Quel est le but du jeu ?", "objectif gagner", sheet.goal
    yield (
        "boite",
        "Qu'y a-t-il dans la boîte ?",
        "contenu matériel",
        listed(sheet.contents) if sheet.contents else "",
    )


def _answers(sheet: Sheet) -> Iterator[Entry]:
    wordings = {id.lower(): ";".join(phrases) for id, phrases in _wordings(sheet).items()}

    def entry(kind: str, page: str, anchor: str, title: str, keywords: str, text: str, id: str = "") -> Entry:
        keywords = ";".join(filter(None, (keywords, wordings.pop(id or anchor, ""))))
        address = f"{sheet.name}/{page}/index.html#{anchor}" if page else f"{sheet.name}/index.html"
        return kind, sheet.name, address, typeset(title), keywords, typeset(text)

    for made in sheet.rulings:
        yield entry("Décision du club", "litiges", f"club.{made.id}", made.question, "", made.text)
    for r in sheet.rules.values():
        text = " ".join([*(f"Décision du club. {m.summary}" for m in sheet.house_rules(r.id)), r.statement])
        yield entry("Règle", "regles", r.id.lower(), f"{r.id} · {r.title}", ";".join(r.keywords), text)
    for d in sheet.disputes:
        decided = " ".join(f"Décision du club. {made.summary}" for made in sheet.overruling(d))
        settled = d.point and sheet.points[d.point].decision
        kind = "Litige" if settled else DISPUTE_KINDS.get(sheet.label_of(d), "Litige")
        yield entry(kind, "litiges", d.id, d.question, ";".join(d.keywords), decided or d.answer)
    for p in sheet.points.values():
        text = f"Décision du club. {p.decision.text}" if p.decision else f"Notre lecture : {p.readings[0]}"
        yield entry("Point ouvert", "points-ouverts", p.id, p.title, ";".join(p.readings[1:]), text)
    for v in sheet.variants:
        yield entry("Variante", "regles", f"variante-{v.id}", v.title, "variante", flattened(v.text))
    for id, title, keywords, text in _facts(sheet):
        page = "" if title == sheet.title else "regles"
        if text or not page:
            anchor = "boite" if "boîte" in title else "en-bref"
            yield entry(
                "En bref", page, anchor, title, keywords, text and f"{capital(text).rstrip('.')}.", id
            )


def _notebooks(content: Content) -> Iterator[Entry]:
    for notebook in content.notebooks.values():
        prose = "\n".join(cell.source for cell in notebook.cells if not cell.is_code)
        game = folder if (folder := notebook.name.partition("/")[0]) in content.boxes else ""
        headings = " · ".join(re.findall("(?m)^## (?!À retenir)(.+)", prose)) if notebook.fold else ""
        title = f"Leçon : {notebook.title}" if notebook.is_lesson and game else notebook.title
        yield "Page", game, f"{notebook.folder}/index.html", typeset(title), "", headings


def search_index(content: Content, guides: list[Entry]) -> str:
    """A script, not JSON, so that it loads from a USB stick."""
    sheets = [game.sheet for game in content.games]
    index = {
        "synonyms": SYNONYMS,
        "games": {**{sheet.name: [sheet.title, sheet.synonyms] for sheet in sheets}, "": ["", []]},
        "entries": [*(entry for sheet in sheets for entry in _answers(sheet)), *_notebooks(content), *guides],
    }
    return f"var SEARCH_INDEX = {json.dumps(index, ensure_ascii=False)};\n"
