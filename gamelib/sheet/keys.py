"""Every key of a `fr.toml`. The reader, its checks, the workshop's forms and the guide all come from here.

Each is listed under the attribute that it fills in `model.py`, in the order of its form.
"""

from functools import partial
from typing import NamedTuple

from .inputs import Input, Kind
from .model import DEDUCED, PROPOSED, PUBLISHED, SEEN, WRITTEN

Keys = dict[str, Input]
by_hand = partial(Input, hidden=True)  # The workshop has no box for it.

STATUSES = {
    WRITTEN: "La fiche le dit",
    DEDUCED: "Cela se déduit de la fiche",
    PROPOSED: "C’est notre proposition",
    SEEN: "Cela se voit sur le matériel",
    PUBLISHED: "C’est l’éditeur qui le dit",
}
TITLE = Input("titre", "Titre", required=True)
TEXT = Input("texte", "Texte", Kind.RICH, required=True)
QUESTION = Input("question", "Question", Kind.TEXT, required=True)
RULE = Input("regle", "Règle concernée", required=True, among="regles")
KEYWORDS = Input("mots", "Autres mots pour la chercher, un par ligne", Kind.LINES)
IMAGE = by_hand("image", "Une image, sous le texte", Kind.PICTURE)
WHY = Input("pourquoi", "L'explication, montrée après la réponse (facultatif)", Kind.TEXT)
REVIEWED = by_hand("relue", "Les décisions du club après lesquelles elle a été relue", Kind.LINES)
EXAMPLE = {
    "position": by_hand("position", "Une position à dessiner, si le jeu a un moteur", Kind.VERBATIM),
    "moves": by_hand("coups", "Les coups joués depuis cette position", Kind.VERBATIM),
    "then": by_hand("puis", "Ce qu'ils doivent changer à la position", Kind.VERBATIM),
    "ranks": by_hand("rangs", "Le rang de chaque joueur, s'ils finissent la partie", Kind.NUMBERS),
    "under": by_hand("selon", "Les décisions du club que ces coups suivent", Kind.VERBATIM),
}
EXAMPLE_NAMES = [key.name for key in EXAMPLE.values()]

HEAD = {
    "unplaced": Input("a_ranger", "Passages à ranger : recopiez-les ailleurs, ou effacez-les", Kind.LINES),
    "title": TITLE,
    "players": Input("joueurs", "Joueurs", hint="comme : 2 à 4 joueurs"),
    "age": Input("age", "Âge minimum", Kind.NUMBER),
    "length": Input("duree", "Durée", hint="comme : 30 minutes"),
    "box": Input("image", "Photo de la boîte", Kind.PICTURE),
    "story": Input("histoire", "L'histoire, en deux phrases", Kind.TEXT),
    "goal": Input("but", "But du jeu", Kind.TEXT),
    "turn": Input("tour", "Un tour de jeu, une étape par ligne", Kind.LINES),
    "in_any_order": by_hand("ordre_libre", "Ces étapes se jouent dans n'importe quel ordre", Kind.FLAG),
    "table_photo": by_hand("image_table", "Une photo de la table installée", Kind.PICTURE),
    "turn_photo": by_hand("image_tour", "Une photo d'un tour de jeu", Kind.PICTURE),
    "contents": Input("contenu", "Dans la boîte, un élément par ligne", Kind.LINES),
    "about": Input("presentation", "Présentation", Kind.RICH),
    "credit": Input("credit", "Auteur et éditeur"),
    "synonyms": Input(
        "synonymes",
        "Pour la recherche, des mots équivalents sur chaque ligne",
        Kind.LINES,
        hint="comme : pion jeton cheval",
    ),
    "essentials": by_hand("essentiel", "Les règles à enseigner d'abord", Kind.LINES, among="regles"),
    "zones_on": by_hand("position_lieux", "La position que l'on touche, à « Un doute ? »", Kind.VERBATIM),
    "slips": by_hand("coquilles", "Les fautes à corriger dans la fiche d'origine", Kind.LINES),
}


class EntryKind(NamedTuple):
    title: str
    keys: Keys
    is_a_list: bool = False  # Written `[[name]]`, where the others are `[name.id]`.


ASKED = {
    "text": QUESTION,
    "right": Input("bonne", "Bonne réponse", required=True),
    "wrong": Input("fausses", "Une ou deux réponses fausses, une par ligne", Kind.LINES, required=True),
    "beliefs": Input("croyances", "Pour chacune, ce que croit celui qui se trompe (facultatif)", Kind.LINES),
    "why": WHY,
    "picture": Input("image", "Une image (facultatif)", Kind.PICTURE),
    "rule": RULE,
    "reviewed": REVIEWED,
    **EXAMPLE,
}
ENTRIES = {
    "regles": EntryKind(
        "Règle",
        {
            "title": TITLE,
            "text": TEXT,
            "label": Input("statut", "D'où vient cette règle ?", required=True, choices=STATUSES),
            "section": Input("section", "Titre du passage, sur la fiche d'origine"),
            "keywords": KEYWORDS,
            "chapter": by_hand("chapitre", "Le titre qui la range sur le site, à la place de la section"),
            "related": by_hand("voir", "Les règles à voir aussi", Kind.LINES, among="regles"),
            "instance": by_hand("exemple", "Un exemple, encadré sous le texte", Kind.RICH),
            "image": IMAGE,
            "phrases": by_hand("phrases", "Ce que dit le moteur quand il l'applique", Kind.TEXTS_BY_NAME),
            **EXAMPLE,
        },
    ),
    "litiges": EntryKind(
        "Litige",
        {
            "question": QUESTION,
            "text": Input("reponse", "Réponse", Kind.RICH, required=True),
            "rule": RULE,
            "label": Input("statut", "D'où vient cette réponse ?", choices=STATUSES),
            "keywords": KEYWORDS,
            "point": by_hand("point", "Le point ouvert dont dépend la réponse", among="points"),
            "image": IMAGE,
            **EXAMPLE,
        },
    ),
    "questions": EntryKind(
        "Question",
        ASKED | {"id": by_hand("id", "Le nom que l'atelier lui donne, pour la reconnaître", Kind.VERBATIM)},
        is_a_list=True,
    ),
    "cas": EntryKind(
        "Cas d'arbitrage",
        ASKED
        | {"lures": Input("pieges", "Deux règles que l'on citerait à tort", Kind.LINES, among="regles")},
    ),
    "entrainements": EntryKind(
        "Partie d'entraînement, de la plus longue à la plus courte",
        {
            "title": TITLE,
            "text": Input("texte", "Sa mise en place et sa fin", required=True),
            "position": Input("position", "Ce qui change à la position de départ", Kind.VERBATIM),
            "under": Input("selon", "Les lectures qu'elle suit, comme target=30", Kind.VERBATIM),
            "drawing": Input("dessin", "Un dessin du jeu, à la place de la position", Kind.VERBATIM),
        },
    ),
    "endroits": EntryKind(
        "Endroit à toucher",
        {
            "picture": Input("image", "La photo", Kind.PICTURE, required=True),
            "spots": Input("points", "Le bon endroit, puis un ou deux mauvais", Kind.SPOTS, required=True),
            "text": Input("question", "La consigne", required=True, hint="comme : Touche la pioche."),
            "why": WHY,
            "rule": RULE,
            "reviewed": REVIEWED,
        },
    ),
    "lieux": EntryKind(
        "Lieu à toucher, à « Un doute ? »",
        {
            "title": TITLE,
            "spot": Input("point", "Sa place, en centièmes, comme [35, 60]", Kind.NUMBERS),
            "rules": Input("regles", "Ses règles, avec leurs litiges", Kind.LINES, among="regles"),
            "disputes": Input("litiges", "D'autres litiges", Kind.LINES, among="litiges"),
        },
    ),
    "variantes": EntryKind("Variante", {"title": TITLE, "text": TEXT, "image": IMAGE}),
    "points": EntryKind(
        "Point ouvert",
        {
            "title": TITLE,
            "rule": RULE,
            "status": Input("statut", "D'où vient notre lecture ?", required=True, choices=STATUSES),
            "sheet_says": Input("fiche", "Ce qu'en dit la fiche", required=True),
            "readings": Input(
                "lectures", "Les façons de la lire, la nôtre d'abord", Kind.LINES, required=True
            ),
            "why": Input("pourquoi", "La raison de notre lecture", required=True),
            "option": Input("option", "Le nom de la règle de la maison, si le moteur en a une"),
            "other_value": Input("valeur", "Sa valeur dans l'autre lecture, si c'est un nombre", Kind.NUMBER),
            "phrases": Input("phrases", "Les phrases du moteur qui en dépendent", Kind.LINES),
            **EXAMPLE,
        },
    ),
    "erreurs": EntryKind(
        "Erreur que le moteur sait faire",
        {
            "rule": RULE,
            "belief": Input("croyance", "Ce que croit celui qui la fait", required=True),
            "correction": Input("correction", "Ce qu'on lui répond", required=True),
            "minor": Input("mineure", "Elle ne sert qu'à proposer des réponses fausses", Kind.FLAG),
        },
    ),
    "demandes": EntryKind(
        "Question que le moteur complète",
        {
            "rule": RULE,
            "text": QUESTION,
            "for_children": Input("enfants", "La même, en une phrase à lire aux enfants"),
            "why": WHY,
            "position": Input("position", "La position, avec des blancs", Kind.VERBATIM, required=True),
            "moves": EXAMPLE["moves"],
            "draws": Input("tirage", "Les valeurs possibles de chaque blanc", Kind.TEXTS_BY_NAME),
            "reads": Input("reponse", "Ce qu'il faut lire du résultat", Kind.VERBATIM, required=True),
            "mistakes": Input(
                "erreurs",
                "Les erreurs qui donnent les réponses fausses",
                Kind.LINES,
                required=True,
                among="erreurs",
            ),
            "reveal": Input("devoile", "Les cartes gagnées sont montrées", Kind.FLAG),
        },
    ),
    "graphiques": EntryKind(
        "Graphique du laboratoire",
        {
            "trials": Input("essais", "Le début du nom des expériences concernées", Kind.VERBATIM),
            "title": TITLE,
            "unit": Input("unite", "L'unité, ou % pour des parts", required=True),
            "bars": Input("barres", "Le titre de chaque barre", Kind.TEXTS_BY_NAME),
        },
        is_a_list=True,
    ),
}
