"""What a heading says, by its words: which part of a name, and whose."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice

from gamelib.engine.french import fold

from .names import is_value

FIRST, FAMILY, WHOLE, REVERSED = "first", "family", "whole", "reversed"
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
    "mother teacher"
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
_TITLES = _vocabulary(
    "liste club saison association atelier groupe classe seance section equipe annee inscription adulte "
    "debutant confirme lundi mardi mercredi jeudi vendredi samedi dimanche bureau"
)


@dataclass(frozen=True)
class Heading:
    part: str  # Empty where it is no name.
    owner: frozenset[str] = frozenset()  # The words that say whose; none in a bare « Nom ».
    explicit: bool = False  # It has a word for "name", which « Élèves » has not.
    rank: int = 0

    @property
    def of_a_member(self) -> bool:
        return bool(self.owner & MEMBERS)

    @property
    def of_someone_else(self) -> bool:
        return bool(self.owner & OTHERS)

    @property
    def of_a_thing(self) -> bool:
        return bool(self.owner & _THINGS)

    @property
    def plain(self) -> bool:
        """It has no word that we do not know."""
        return self.owner <= MEMBERS


def words(text: str) -> list[str]:
    spaced = fold(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text[:300]))
    spaced = re.sub(r"\b(first|last|given|family|full)[\W_]+name", r"\1name", spaced)
    spaced = spaced.replace("jeune fille", "naissance").replace("nom complet", "nomcomplet")
    return re.findall(
        r"[^\W\d_]+|1er|\d+", re.sub(r"(?<=[a-z])[.·(-](e|s|es|se|ne)\b|\b(pr)\?+(?=nom)", _mend, spaced)
    )


def _mend(found: re.Match[str]) -> str:
    """Drops the ending of « inscrit(e) », and gives « Pr?nom » its letter back."""
    return "pre" if found[2] else ""


@lru_cache(4096)
def judge(text: str) -> Heading:
    said = [_spelt(word) for word in words(text)]
    parts = [FIRST if word in _FIRST else FAMILY for word in said if word in _FIRST | _FAMILY]
    rest = [
        word
        for word in said
        if not any(word in known for known in (_FIRST, _FAMILY, _WHOLE, _FILLER, _RANKS))
    ]
    rank = max((_RANKS.get(word, 0) for word in said if word in _RANKS), default=0)
    if parts == [FIRST] and len(rest) == 1 and rest[0].isdecimal():
        rank, rest = int(rest[0][:3]) - 1, []  # « Prénom 2 »
    owner = frozenset(rest)
    if len(set(parts)) == 2:
        return Heading(REVERSED if parts[0] == FAMILY else WHOLE, owner, True, rank)
    if parts or said == ["famille"]:
        return Heading(parts[0] if parts else FAMILY, owner, bool(parts), rank)
    if _WHOLE.intersection(said) or owner & MEMBERS:
        return Heading(WHOLE, owner, bool(_WHOLE.intersection(said)), rank)
    return Heading("", owner)


def _spelt(word: str) -> str:
    return (
        "prenom"
        if 4 < len(word) < 8 and word[0] == "p" and get_close_matches(word, ["prenom"], 1, 0.83)
        else word
    )


def is_title(cell: str) -> bool:
    """« Atelier du mardi » or « Les enfants », but neither « Paul Jeune » nor « Marie Dimanche »."""
    said = [word for word in words(cell) if word not in _FILLER or len(word) > 5]
    plural = bool(said) and said[0] in MEMBERS and (said[0].endswith("s") or len(said) == 1)
    return plural or (bool(said) and said[0] in _TITLES)


def weight(row: Mapping[int, str]) -> tuple[int, int]:
    """How surely a row is one of headings: (0, 0) if it is not."""
    cells = list(islice(row.values(), 300))
    found = [heading for cell in cells if (heading := judge(cell)).part]
    if len(cells) == 1 or any(map(is_value, cells)):  # A title, or a member's row: it takes more to convince.
        asks = len(cells) == 1 and cells[0].endswith("?")
        found = [
            h
            for h in found
            if asks
            or (h.explicit and (h.plain or h.of_a_member or h.of_someone_else or h.part == FIRST))
            or (h.plain and (len(cells) == 1 or not _holds_data(cells)))
        ]
    if not found:
        return 0, 0
    return 1 + len({heading.part for heading in found if heading.explicit}), min(len(cells), 2)


def _holds_data(cells: list[str]) -> bool:
    return is_value(cells[0]) or not judge(cells[0]).part


def heading_row(grid: Mapping[int, Mapping[int, str]]) -> int:
    """The number of the row of headings, or 0. A title may be above it; a whole list may not."""
    best, above = 0, 0
    for number, row in islice(grid.items(), SEARCHED_ROWS):
        if weight(row) > weight(grid.get(best, {})):
            best, above = number, 0
        elif best and (above := above + 1) > 1 and (weight(grid[best])[0] > 1 or above > 4):
            break
    return best
