"""What a trainer does to one member. A member is a person: papers follow the id, whatever the name."""

import re
import secrets
import shutil

from gamelib.engine import UserError
from gamelib.engine.french import counted, fold, listed, of, quote
from gamelib.storage.club import Club

from ..register import numbering, results, sittings
from ..register.results import Person, Results
from ..sessions.marking import ABSENT
from ..sessions.session import split_key
from .roster import MAX_MEMBERS, MAX_NAME, tidy


def _checked(name: str) -> str:
    name = tidy(name)
    if not name:
        raise UserError("Il manque le nom.")
    if len(name) > MAX_NAME:
        raise UserError(f"{quote(name)} dépasse {MAX_NAME} caractères.")
    return name


def _holder(saved: Results, name: str) -> Person | None:
    return next((person for person in saved.members if fold(person.name) == fold(name)), None)


def new_person(name: str) -> Person:
    return Person(secrets.token_hex(6), name)


def check_room(saved: Results) -> None:
    if len(saved.roster) > MAX_MEMBERS:
        raise UserError(f"La liste serait trop longue : la limite est de {MAX_MEMBERS} membres.")


def respell(person: Person, name: str) -> None:
    """Her earlier name is remembered, so that a list which still has it does not enrol her twice."""
    person.spellings = [known for known in dict.fromkeys([*person.spellings, person.name]) if known != name]
    person.name = name


def add(club: Club, name: str) -> str:
    with results.changing(club, "membre ajouté") as saved:
        name = _checked(name)
        known = _holder(saved, name)
        if known and known.listed:
            raise UserError(
                f"{quote(known.name)} est déjà sur la liste. S'il s'agit d'un homonyme, "
                f"ajoutez une précision entre parenthèses, comme {quote(f'{name} (CM1)')}."
            )
        if known:
            known.listed = True
        else:
            saved.members.append(new_person(name))
        check_room(saved)
    if known:
        return f"{known.name} revient sur la liste, avec {counted(len(saved.papers_of(known)), 'copie')}."
    return f"{name} est maintenant sur la liste."


def rename(club: Club, who: str, name: str) -> str:
    with results.changing(club, "nom corrigé") as saved:
        person = saved.person(who)
        name = _checked(name)
        if _holder(saved, name) not in (None, person):
            raise UserError(
                f"{quote(name)} est déjà le nom d'un membre. Si c'est la même personne, fusionnez les deux ; "
                "sinon, ajoutez une précision entre parenthèses."
            )
        before = person.name
        respell(person, name)
    return f"{before} s'appelle maintenant {name}. Ses copies suivent."


def merge(club: Club, double: str, into: str) -> str:
    with results.changing(club, "deux membres fusionnés") as saved:
        gone = saved.person(double)
        kept = saved.person(into)
        if gone is kept:
            raise UserError("Choisissez deux membres différents.")
        own = saved.papers_of(kept)
        brought = saved.papers_of(gone)
        clashes = [key for key in own if len({own[key], brought.get(key, ABSENT)} - {ABSENT}) > 1]
        if clashes:
            sessions = (f"{n} {of(numbering.game_title(club, game))}" for game, n in map(split_key, clashes))
            raise UserError(
                f"{gone.name} et {kept.name} ont chacun leur copie à la séance {listed(sessions)}. "
                "Si c'est bien la même personne, videz d'abord la copie en trop."
            )
        for key in saved.keys:  # Those of a deleted session too, for the day it comes back.
            papers = saved.sitting(key).papers
            paper = papers.pop(gone.id, None)
            if paper and papers.get(kept.id, ABSENT) == ABSENT:
                papers[kept.id] = paper
        kept.spellings = [*dict.fromkeys([*kept.spellings, *gone.spellings])]
        kept.doubles += [gone.name, *gone.doubles]
        kept.listed |= gone.listed
        kept.skills = gone.skills | kept.skills
        saved.members.remove(gone)
    return f"{gone.name} et {kept.name} ne font plus qu'un, sous le nom {kept.name}."


def remove(club: Club, who: str) -> str:
    with results.changing(club, "membre retiré") as saved:
        person = saved.person(who)
        person.listed = False
    return f"{person.name} n'est plus sur la liste. Ses copies restent dans les bilans."


def erase_warning(club: Club, who: str) -> str:
    saved = results.secured(club)
    person = saved.person(who)
    papers = sum(person.id in saved.sitting(key).papers for key in saved.keys)  # In deleted sessions too.
    set_aside = f" Les clubs mis de côté par une restauration ({club.store.replaced}) seront effacés aussi."
    return (
        f"Effacer {person.name} pour toujours, avec {counted(papers, 'copie')} ? "
        "Les autres membres gardent leurs copies, mais plus aucun retour à une version précédente ne sera "
        "possible, pour personne. Les fichiers de bilan, où son nom figure, seront à refaire."
        + (set_aside if any(club.store.replaced.glob("*.zip")) else "")
    )


def erase(club: Club, who: str) -> str:
    """For good: ask first, with `erase_warning`."""
    store = club.store
    with store.locked():
        saved = results.secured(club)  # What an earlier release deleted is only in versions that will go.
        person = saved.person(who)
        ours = rf"bilan-({'|'.join(map(re.escape, numbering.game_names(club)))})-\d+\.(csv|pdf)"
        # Reports go first: if Excel holds one, nothing else has changed, and erasing can be tried again.
        for found in [*store.private.iterdir(), *store.history(store.private).glob("*")]:
            if re.fullmatch(ours, found.name):
                (store.private / found.name).unlink(missing_ok=True)
                store.forget(store.private / found.name)
        if store.replaced.exists():
            shutil.rmtree(store.replaced)
        saved.members.remove(person)
        for key in saved.keys:
            saved.sitting(key).papers.pop(person.id, None)
        saved.change = "données d'un membre effacées"
        # She stays in the results until last, for the same reason.
        store.forget(results.path(club))
        results.save(club, saved, keep=False)
        sittings.sweep(store, [results.path(club)])
    return (
        f"Il ne reste rien {of(person.name)} dans les fichiers du programme. "
        "Pensez aux vôtres : liste d'origine, bilans téléchargés, sauvegardes."
    )
