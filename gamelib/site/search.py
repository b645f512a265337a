"""What the search page looks through. `search.js` does the tokenising, for text and query alike."""

import json
import re
from collections.abc import Iterator

from gamelib.engine.prose import flattened

from .pages import Content

Entry = tuple[str, str, str, str, str, str]  # kind, game, address, title, keywords, text


def _entries(content: Content) -> Iterator[Entry]:
    for game in content.games:
        sheet = game.sheet

        def at(page: str, anchor: str, name: str = sheet.name) -> str:
            return f"{name}/{page}/index.html#{anchor}"

        for r in sheet.rules.values():
            yield (
                "Règle",
                sheet.title,
                at("regles", r.id.lower()),
                f"{r.id} · {r.title}",
                " ".join(r.keywords),
                " ".join([*(f"Décision du club. {m.summary}" for m in sheet.house_rules(r.id)), r.statement]),
            )
        for d in sheet.disputes:
            overruling = sheet.overruling(d)
            answer = " ".join(f"Décision du club. {made.summary}" for made in overruling) or d.answer
            yield "Litige", sheet.title, at("litiges", d.id), d.question, "", answer
        for p in sheet.points.values():
            yield (
                "Point ouvert",
                sheet.title,
                at("points-ouverts", p.id),
                p.title,
                "",
                p.decision.text if p.decision else p.readings[0],
            )
        for made in sheet.rulings:
            yield "Litige", sheet.title, at("points-ouverts", made.id), made.question, "", made.text
        for v in sheet.variants:
            yield (
                "Variante",
                sheet.title,
                at("regles", f"variante-{v.id}"),
                v.title,
                "variante",
                flattened(v.text),
            )
        about = f"{sheet.audience}. {sheet.goal}".removeprefix(". ")
        yield (
            "Page",
            sheet.title,
            at("regles", ""),
            f"Les règles de {sheet.title}",
            "âge nombre de joueurs durée",
            about,
        )
    titles = {game.sheet.name: game.sheet.title for game in content.games}
    for notebook in content.notebooks.values():
        prose = "\n".join(cell.source for cell in notebook.cells if not cell.is_code)
        title = titles.get(notebook.name.partition("/")[0], "")
        yield (
            "Page",
            title,
            f"{notebook.folder}/index.html",
            notebook.title,
            "",
            " · ".join(re.findall("(?m)^## (?!À retenir)(.+)", prose)),
        )


def search_index(content: Content, guides: list[Entry]) -> str:
    """A script, not JSON, so that it loads from a USB stick."""
    synonyms = {game.sheet.title: game.sheet.synonyms for game in content.games}
    index = {"entries": [*_entries(content), *guides], "synonyms": synonyms}
    return f"const SEARCH_INDEX = {json.dumps(index, ensure_ascii=False)};\n"
