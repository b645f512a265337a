"""What the workshop asks about a game, and about each kind of entry in its sheet."""

from collections.abc import Collection

from gamelib.engine.sheet import DEDUCED, PROPOSED, WRITTEN, Sheet

from .form import LINES, NUMBER, PICTURE, RICH, TEXT, Field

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
    keywords = Field("mots", "Autres mots pour la chercher, un par ligne", LINES)
    return {
        "regles": (
            title,
            text,
            Field("statut", "D'où vient cette règle ?", required=True, choices=STATUSES),
            Field("section", "Titre du passage, sur la fiche d'origine"),
            keywords,
        ),
        "litiges": (
            question,
            Field("reponse", "Réponse", RICH, True, BOLD),
            rule_field(sheet),
            Field("statut", "D'où vient cette réponse ?", required=True, choices=STATUSES),
            keywords,
        ),
        "questions": (
            question,
            Field("bonne", "Bonne réponse", required=True),
            Field("fausses", "Une ou deux réponses fausses, une par ligne", LINES, required=True),
            Field("croyances", "Pour chacune, ce que croit celui qui se trompe (facultatif)", LINES),
            Field("pourquoi", "L'explication, montrée après la réponse (facultatif)", TEXT),
            rule_field(sheet),
        ),
        "variantes": (title, text),
    }[kind]
