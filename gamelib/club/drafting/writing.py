"""A draft, as a `fr.toml` that a person can read and tidy."""

import tomlkit

from gamelib.engine.french import slug
from gamelib.sheet.keys import HEAD
from gamelib.sheet.model import WANTED
from gamelib.storage.editing import item

from .draft import Draft

_ORDER = ("titre", "joueurs", "age", "duree", "credit", "but", "tour", "contenu", "presentation")


def written(draft: Draft) -> str:
    file = tomlkit.document()
    file.add(
        tomlkit.comment("Brouillon tiré de la fiche du jeu. Relisez-le ici, ou dans le carnet « Atelier ».")
    )
    file["version"] = 1
    wanted = {HEAD[attribute].name: words for attribute, words in WANTED.items()}
    for key in _ORDER:
        if draft.head.get(key):
            file[key] = item(draft.head[key])
        elif key in wanted:
            file.add(tomlkit.comment(f"À compléter : {wanted[key]} (« {key} »)."))
    variants = {
        f"{slug(v['titre']).encode('ascii', 'ignore').decode()}-{n}": v
        for n, v in enumerate(draft.variants, 1)
    }
    for name, entries in (
        ("regles", {f"R{n}": rule for n, rule in enumerate(draft.rules, 1)}),
        ("variantes", variants),
    ):
        if entries:
            file[name] = {
                id: {key: item(value) for key, value in entry.items()} for id, entry in entries.items()
            }
    return tomlkit.dumps(file)
