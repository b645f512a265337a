"""What a heading says, by its words: which part of a name, and whose."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice

from gamelib.engine.french import fold

from .names import is_person, is_value

FIRST = "first"
FAMILY = "family"
WHOLE = "whole"
REVERSED = "reversed"
SEARCHED_ROWS = 50


def _vocabulary(words: str) -> frozenset[str]:
    """With feminines and plurals."""
    return frozenset(word + end for word in words.split() for end in ("", "s", "e", "es"))


_FIRST = _vocabulary("prenom firstname forename givenname")
_FAMILY = _vocabulary("nom patronyme lastname surname familyname")
_WHOLE = _vocabulary("identite name fullname nomcomplet qui appelle")
MEMBERS = _vocabulary(
    "eleve enfant adherent membre participant joueur joueuse inscrit licencie jeune stagiaire apprenant "
    "beneficiaire personne usager abonne mineur ado child children student pupil player member attendee"
)
OTHERS = _vocabulary(
    "parent pere mere papa maman responsable resp representant legal legaux rl tuteur tutrice payeur "
    "acheteur contact urgence prevenir enseignant professeur prof animateur animatrice educateur medecin "
    "conjoint referent accompagnateur accompagnant parrain marraine titulaire facturation allocataire frere "
    "soeur benevole bureau comite ca conseil administration ancien attente archive guardian father "
    "mother teacher par autorise"
)
_THINGS = _vocabulary(
    "jeu jeux club association asso ecole etablissement college classe equipe groupe atelier activite rue "
    "ville commune adresse lieu pays fichier utilisateur user username pseudo surnom tarif formule campagne "
    "societe entreprise structure banque carte numero n id identifiant code statut type categorie role "
    "fonction date age sexe genre civilite niveau mail email courriel tel telephone portable nombre nb total "
    "remarque commentaire observation note allergie cotisation paiement reglement signature presence"
)
# Which of one person's names to prefer, when several are given.
_RANKS = {"usage": 1, "usuel": -1, "naissance": 2, "marital": 2, "patronymique": 2}
_RANKS |= dict.fromkeys(["deuxieme", "troisieme", "second", "autre", "autres", "middle"], 3)
_FILLER = _vocabulary(
    "d de du l le la et ou s e votre vos ton son notre un quel est comment famille premier 1er complet "
    "principal obligatoire en majuscule your the of"
)
_NOBODY = frozenset().union(_FIRST, _FAMILY, _WHOLE, _FILLER, _RANKS)
_REWORDED = {
    r"\b(first|last|given|family|full)[\W_]+name": r"\1name",
    "nom complet": "nomcomplet",
    "jeune fille": "naissance",
    r"(?<=[a-z])[.·(-](e|s|es|se|ne)\b": "",  # « inscrit(e) »
    r"\bpr[?\ufffd]+nom": "prenom",  # An accent lost on the way.
}
_TITLES = _vocabulary(
    "liste club saison association atelier groupe classe seance section equipe annee inscription adulte "
    "debutant confirme lundi mardi mercredi jeudi vendredi samedi dimanche bureau"
)


@dataclass(frozen=True)
class Heading:
    part: str  # Empty where it is no name.
    owner: tuple[str, ...] = ()  # The words that say whose; none in a bare « Nom ».
    explicit: bool = False  # It has a word for "name", which « Élèves » has not.
    rank: int = 0

    @property
    def of_a_member(self) -> bool:
        return not MEMBERS.isdisjoint(self.owner)

    @property
    def of_someone_else(self) -> bool:
        return not OTHERS.isdisjoint(self._deciding)

    @property
    def of_a_thing(self) -> bool:
        has_a_first_name = self.part in (FIRST, REVERSED)
        return not has_a_first_name and not _THINGS.isdisjoint(self._deciding)

    @property
    def _deciding(self) -> tuple[str, ...]:
        """In « Nom de l'enfant inscrit à l'atelier », what follows the child changes nothing."""
        return () if self.explicit and MEMBERS.intersection(self.owner[:1]) else self.owner

    @property
    def plain(self) -> bool:
        """It has no word that we do not know."""
        return MEMBERS.issuperset(self.owner)


def words(text: str) -> list[str]:
    spaced = fold(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text[:300]))
    for pattern, replacement in _REWORDED.items():
        spaced = re.sub(pattern, replacement, spaced)
    return re.findall(r"[^\W\d_]+|1er|\d+", spaced)


@lru_cache(4096)
def judge(text: str) -> Heading:
    said = [_spelt(word) for word in words(re.sub(r"\([^()]{4,}\)", _if_about_someone, text[:300]))]
    parts = [FIRST if word in _FIRST else FAMILY for word in said if word in _FIRST or word in _FAMILY]
    owner = tuple(word for word in said if word not in _NOBODY)
    rank = max((_RANKS[word] for word in said if word in _RANKS), default=0)
    if parts == [FIRST] and len(owner) == 1 and owner[0].isdecimal():
        # « Prénom 2 »
        rank = int(owner[0][:3]) - 1
        owner = ()
    if len(set(parts)) == 2:
        return Heading(REVERSED if parts[0] == FAMILY else WHOLE, owner, True, rank)
    if parts or said == ["famille"]:
        return Heading(parts[0] if parts else FAMILY, owner, bool(parts), rank)
    if _WHOLE.intersection(said) or MEMBERS.intersection(owner):
        return Heading(WHOLE, owner, bool(_WHOLE.intersection(said)), rank)
    return Heading("", owner)


def _if_about_someone(aside: re.Match[str]) -> str:
    """« (en majuscules) » says nothing of whose name it is; « (parent) » does."""
    return aside[0] if (MEMBERS | OTHERS | _FIRST | _FAMILY).intersection(words(aside[0])) else ""


def _spelt(word: str) -> str:
    mistyped = 4 < len(word) < 8 and word[0] == "p" and get_close_matches(word, ["prenom"], cutoff=0.83)
    return "prenom" if mistyped else word


def is_title(cell: str) -> bool:
    """« Atelier du mardi » or « Enfants », but neither « Paul Jeune » nor « Marie Dimanche »."""
    first, *rest = [word for word in words(cell) if word not in _FILLER] or [""]
    return first in _TITLES or (first in MEMBERS and (first.endswith("s") or not rest))


def weight(row: Mapping[int, str]) -> tuple[int, int]:
    """How surely a row is one of headings: (0, 0) if it is not."""
    cells = list(islice(row.values(), 300))
    found = [h for h in map(judge, cells) if h.part and not h.of_a_thing and _convinces(h, cells)]
    if not found:
        return 0, 0
    return 1 + len({heading.part for heading in found if heading.explicit}), min(len(cells), 2)


def _convinces(heading: Heading, cells: list[str]) -> bool:
    """Alone it may be a title, and beside a value or a person it may be a member's category."""
    if heading.explicit and (heading.plain or heading.of_a_member or heading.of_someone_else):
        return True
    if len(cells) == 1:
        return heading.plain or cells[0].endswith("?")
    if heading.explicit or (heading.plain and heading == judge(cells[0])):
        return True
    return not holds_data(cells)


def holds_data(cells: Iterable[str]) -> bool:
    return any(is_value(cell) or (is_person(cell) and not judge(cell).of_a_thing) for cell in cells)


def heading_row(grid: Mapping[int, Mapping[int, str]]) -> int:
    """The number of the row of headings, or 0. Titles may be above it; a whole list may not."""
    best = 0
    passed = 0
    for number, row in islice(grid.items(), SEARCHED_ROWS):
        if weight(row) > weight(grid.get(best, {})):
            best = number
            passed = 0
        elif best:
            passed += 1
            if passed > (1 if weight(grid[best])[0] > 1 else 4):
                break
    return best
