"""What a heading of a French rule sheet announces."""

import re

from gamelib.engine.french import fold

SETUP = "setup"
TURN = "turn"
END = "end"
SCORE = "score"
_OF_THE_GAME = r"( (d[eu] |d')(jeu|la partie|partie|la boite|une partie|la manche))?"
# Each is tried on a whole heading, folded and without its article.
_TOPICS = {
    "contents": rf"(contenu|materiel|composition|accessoires|dans la boite){_OF_THE_GAME}( necessaire)?",
    "goal": rf"(quel est le )?(but|objectif|objet){_OF_THE_GAME}",
    SETUP: rf"(preparation|preparatifs|mise en place|installation|distribution|donne|debut){_OF_THE_GAME}"
    r"|avant de (jouer|commencer)|pour commencer",
    TURN: rf"(deroulement d'un |deroulement du )?tour( de jeu| d'un joueur)?|a (son|ton|votre) tour"
    rf"|deroulement{_OF_THE_GAME}|comment (joue-t-on|jouer|on joue|se joue)( a[ux]* .*)?|jeu|partie",
    END: rf"(fin|conditions? de victoire|victoire|gagnant|vainqueur){_OF_THE_GAME}( et .*)?"
    r"|qui (gagne|a gagne)|(comment |pour )?gagner",
    SCORE: r"(decompte|comptage|calcul)( des points| final| du score)?|scores?|points( de victoire)?",
    "variant": r"variantes?\b.*|(conseils?|astuces?|strategies?)( (d[eu]|pour|aux?) .*)?",
    "about": rf"(presentation|histoire|origines?|description){_OF_THE_GAME}|introduction|fiche technique"
    r"|en bref|caracteristiques",
    "credits": r"credits?|aut(eur|rice)s?|remerciements|editeur",
    "aside": r"sommaire|table des matieres|index|dans cette (fiche|page)|merci( a tous| et bon jeu)?"
    r"|historique des (versions|modifications)"
    r"|(emprunter|reserver) (ce|le) jeu|(ou )?(acheter|commander)\b(?! (un|une|des|d')).*"
    r"|boutique|(nous )?contact(er|ez-nous)?|liens?( utiles)?|sources?|references"
    r"|(\d+ |laisser un )?commentaires?"
    r"|(votre |notre )?avis|mentions legales|licence|partager( (cet article|cette page|sur .*))?|newsletter"
    r"|(a lire|a voir|voir|vous aimerez) aussi|(autres jeux|articles? (recents|similaires)).*|telecharger.*"
    r"|a propos.*|du meme (auteur|editeur)|suivez-nous.*",
}


def topic_of(heading: str) -> str:
    words = re.sub(r"^(les? |la |un |l')", "", fold(heading).strip(" :?!"))
    return next((topic for topic, pattern in _TOPICS.items() if re.fullmatch(pattern, words)), "")
