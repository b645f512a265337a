"""The subcommands about members. They ask at a terminal; in a script, flags give the answers."""

import sys
from argparse import Namespace

from gamelib.club.members import edits, enrolment
from gamelib.club.members.enrolment import NEW, Comparison
from gamelib.club.members.roster import RosterFile, WhichColumns, WhichSheet
from gamelib.club.register import results
from gamelib.engine import UserError
from gamelib.engine.french import counted, quote, typeset
from gamelib.storage.club import Club

from .asking import UNCHANGED, agrees, can_ask, confirm
from .commands import tell

HOW_TO_CHOOSE = {
    WhichSheet: 'Choisissez avec --sheet "nom de la feuille".',
    WhichColumns: "Choisissez avec --columns : la colonne du prénom puis celle du nom, comme --columns B A.",
}


def _explain(*sentences: str) -> None:
    """Apart from the names, which scripts read."""
    print(*map(typeset, sentences), sep="\n", file=sys.stderr)


def roster(club: Club, given: Namespace) -> None:
    try:
        reading = RosterFile.open(given.file).read(given.sheet, given.columns, given.keep, given.skip)
    except (WhichSheet, WhichColumns) as doubt:
        raise UserError(f"{doubt}\n{HOW_TO_CHOOSE[type(doubt)]}") from None
    names = [str(member) for member in reading.members]
    seen = enrolment.compare(results.load(club), names)
    _explain(*reading.told(), *seen.told())
    answers = _answers(seen, given)
    remove = given.replace
    missing = len(seen.missing_after(answers))
    if can_ask(given):
        if missing and not remove:
            remove = agrees("Retirer du club ceux qui ne sont pas sur cette liste ? Leurs copies resteront.")
        if not agrees("Enregistrer ?"):
            raise UserError(f"{UNCHANGED} Pour lire le fichier autrement : gamelib roster --help")
    saved = enrolment.apply(club, seen, answers, remove)
    if missing and not remove:
        _explain("Personne n'a été retiré. Pour ne garder que cette liste, ajoutez --replace.")
    _explain(f"Le club a maintenant {counted(len(saved.roster), 'membre')} :")
    print(*(person.name for person in saved.roster), sep="\n")


def _answers(seen: Comparison, given: Namespace) -> dict[int, str]:
    answers: dict[int, str] = {}
    for number, line in seen.doubts.items():
        if given.different:
            answers[number] = NEW
        elif given.same and len(line.candidates) == 1:
            answers[number] = line.candidates[0].id
        elif can_ask(given):
            free = (person for person in line.candidates if person.id not in answers.values())
            same = (
                p for p in free if agrees(f"{quote(line.name)} est-il le nouveau nom de {quote(p.name)} ?")
            )
            answers[number] = next((person.id for person in same), NEW)
        else:
            raise UserError(
                f"{UNCHANGED} Ajoutez --same si ce sont les mêmes personnes, --different sinon, "
                "ou corrigez d'abord les noms avec « gamelib members --rename »."
            )
    return answers


def members(club: Club, given: Namespace) -> None:
    if given.erase is not None:
        person = results.load(club).person(given.erase)
        confirm(edits.erase_warning(club, person.id), given)
        tell(edits.erase(club, person.id))
    elif given.add is not None:
        tell(edits.add(club, given.add))
    elif given.rename:
        tell(edits.rename(club, *given.rename))
    elif given.merge:
        tell(edits.merge(club, *given.merge))
    elif given.remove is not None:
        tell(edits.remove(club, given.remove))
    else:
        saved = results.load(club)
        for person in saved.members:
            papers = counted(len(saved.papers_of(person)), "copie")
            print(person.name, papers, *([] if person.listed else ["n’est plus sur la liste"]), sep="\t")
        if not saved.members:
            tell("Il n'y a encore aucun membre. Chargez une liste avec « gamelib roster FICHIER ».")
