"""From a sheet's sections to the values of its `fr.toml`."""

import re
from dataclasses import dataclass, field
from typing import Any

from gamelib.engine import UserError
from gamelib.engine.french import capital, fold, quote, slug
from gamelib.sheet.prose import PICTURE, flattened
from gamelib.sheet.topics import TURN

from . import facts, titles
from .lines import BULLET
from .readers import Source
from .readers.pdf import PAGE_NUMBER
from .sections import Section, markdown, sections

SENTENCE = 6  # Words.
LONGEST_GOAL = 40  # Words.
MOST_STEPS = 6
LONGEST_ITEM = 16  # Words.
MOST_SECTIONS = 999  # A rule's number has three figures at most.
# Of a page's own footer, even where it makes a sentence.
SMALL_PRINT = re.compile(
    r"https?:|www\.|©|cookies|droits reserves|mentions legales|inscrivez-vous|abonnez-vous"
)
SHARING = re.compile(r"\W*(partage|suivez).{0,30}(facebook|twitter|instagram|pinterest)")


@dataclass
class Draft:
    head: dict[str, Any] = field(default_factory=dict)
    rules: list[dict[str, str]] = field(default_factory=list)
    variants: list[dict[str, str]] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    hints: dict[str, list[str]] = field(default_factory=dict)  # For each uncertain fact, what may give it.

    def leave_out(self, what: str, lines: list[str]) -> None:
        self.left_out += [
            f"{what} : {quote(line.replace('**', '').strip())}" for line in lines if line.strip()
        ]


def draft(name: str, source: Source) -> Draft:
    found = sections(source.text)
    if len(found) > MOST_SECTIONS:
        raise UserError(f"Ce texte a trop de titres pour une fiche : {MOST_SECTIONS} au plus.")
    sharing = [line for section in found for line in section.lines if SHARING.match(fold(line))]
    for section in found:
        section.lines = facts.labelled([line for line in section.lines if line not in sharing])
    # A header often runs a title and its facts together.
    margins = [
        part.strip()
        for line in source.margins
        for part in re.split(r"\t|(?<!\d) [-–—|·] ", line.replace("**", ""))
    ]
    title, headed = titles.title(name, found, margins, source.text)
    made = Draft({"titre": title}, left_out=[*source.left_out])
    made.leave_out("Un bandeau", sharing)
    # Before the title is a page's own menu; just under it, the game's introduction.
    last = headed or int(len(found) > 1 and _is_a_banner(found[1], found[2:]))
    opening = [
        one
        for n, one in enumerate(found)
        if n <= last or one.topic == "about" or _presents(one.heading, title)
    ]
    _take_facts(made, found, opening, margins)
    unused = [line for line in margins if not (facts.is_only_facts(line) or slug(line) == slug(title))]
    made.leave_out(
        "En haut ou en bas des pages", [line for line in unused if not PAGE_NUMBER.fullmatch(line)]
    )
    parents: list[str] = []
    for number, section in enumerate(found):
        following = found[number + 1] if found[number + 1 :] else None
        heading = titles.in_lower_case(section.heading, source.text)
        if any(section is one for one in opening):
            is_used = number == headed or section.topic or (title and slug(title) in slug(heading))
            made.leave_out("Un bandeau", [] if is_used else [section.heading])
            _introduce(made, section.lines)
            continue
        section.lines = [
            line for line in section.lines if not (facts.is_only_facts(line) or _presents(line, title))
        ]
        made.leave_out("Un pied de page", [] if following else _footer(section))
        if section.topic == "aside" and not _is_a_rule(section):
            made.leave_out("Une partie qui n'est pas une règle", [heading])
        elif section.lines:
            _place(made, section, heading, " ; ".join([*parents, heading]))
            parents = []
        elif following and not following.topic:
            parents.append(heading)
        else:
            made.leave_out("Un titre sans texte", [*parents, heading])
            parents = []
    if not made.rules:  # A sheet needs one.
        text = made.head.pop("presentation", "") or made.head.get("but") or source.text.strip()
        made.rules.append(
            {"titre": "La règle", "texte": text, "statut": "écrit", "section": "Toute la fiche"}
        )
    made.head = {key: value for key, value in made.head.items() if value or key == "titre"}
    made.left_out = [*dict.fromkeys(made.left_out)]
    return made


def _take_facts(made: Draft, found: list[Section], opening: list[Section], margins: list[str]) -> None:
    lines = [line for section in found if section.topic not in ("variant", "aside") for line in section.lines]
    stated = [
        line for line in lines if facts.is_only_facts(line) or re.match(r".{0,40}se joue\b", fold(line))
    ]
    made.head |= facts.find([*(line for section in opening for line in section.lines), *stated, *margins])
    everything = [*margins, *(line for section in found for line in (section.heading, *section.lines))]
    made.hints = {name: facts.hints(name, everything) for name in facts.FACTS if name not in made.head}


def _is_a_banner(first: Section, others: list[Section]) -> bool:
    """A heading that is neither the title nor a rule's."""
    is_plain = first.heading.isupper() and not any(one.heading.isupper() for one in others)
    is_named = titles.BANNER.search(fold(first.heading))
    return not first.topic and bool(
        is_named or (others and is_plain) or any(map(facts.is_only_facts, first.lines))
    )


def _presents(line: str, title: str) -> bool:
    """« Présentation du jeu de société Un Tel »."""
    return bool(title) and fold(line).startswith("presentation") and fold(line).endswith(fold(title))


def _is_a_rule(section: Section) -> bool:
    """« Crédits » may be what a bank lends, and « Boutique » a square of the board."""
    said = fold(" ".join(section.lines))
    return bool(
        re.search(r"\b(joueurs?|on|chacun) (ne )?(peu|doi|recoi|pioche|paie)|chaque joueur|a son tour", said)
    )


def _is_a_sentence(line: str) -> bool:
    return line.rstrip("* ").endswith((".", "!", "?", "…", ":")) or len(line.split()) > 2 * SENTENCE


def _add(made: Draft, key: str, glue: str, text: str) -> None:
    made.head[key] = f"{made.head.get(key, '')}{glue}{text}".strip()


def _introduce(made: Draft, lines: list[str]) -> None:
    told = []
    for line in lines:
        plain = _items([line])[0] or line
        if facts.CREDIT.match(fold(plain)) or re.fullmatch(r"Un jeu de( [A-ZÉ][\w-]+){2}\.?", plain):
            _add(made, "credit", " ", f"{plain.rstrip('.')}.")
        elif facts.is_only_facts(line) or slug(made.head["titre"]) == slug(plain):
            continue
        elif (_is_a_sentence(line) or BULLET.match(line) or line[0] in "|!") and not SMALL_PRINT.search(
            fold(line)
        ):
            told.append(line)
        else:
            made.leave_out("Un bandeau", [line])
    _add(made, "presentation", "\n\n", markdown(told))


def _footer(section: Section) -> list[str]:
    """Takes off the last section the lines that end a web page: small print, and scraps of a few words."""
    kept = len(section.lines)
    while kept > 1:
        line = section.lines[kept - 1]
        is_a_scrap = len(line.split()) < 5 and not (_is_a_sentence(line) or re.search(r"^[|!]|\d", line))
        if BULLET.match(line) or not (is_a_scrap or SMALL_PRINT.search(fold(line))):
            break
        kept -= 1
    if section.topic == "contents" or not kept or section.lines[kept - 1].endswith(":"):
        return []
    footer = section.lines[kept:]
    del section.lines[kept:]
    return footer


def _items(lines: list[str]) -> list[str]:
    return [flattened(BULLET.sub("", line, 1) if BULLET.match(line) else line) for line in lines]


def _steps(lines: list[str]) -> list[str]:
    """The items of a turn, unless they are a choice: nobody may be taught to play those in order."""
    items = [item for item in map(BULLET.match, lines) if item]
    steps = _items([item.string for item in [item for item in items if item[4]] or items])
    lead = " ".join(line for line in lines if line.endswith(":"))
    is_a_choice = re.search(r"choi[sx]|\b(peut|peux|pouvez|soit|l'une?|si)\b", fold(lead))
    has_an_option = any(re.match(r"(?i)(ou|soit|si) ", step) for step in steps)
    if (
        is_a_choice
        or has_an_option
        or len(steps) > MOST_STEPS
        or "\n   " in markdown([item.string for item in items if not item[4]])
    ):
        return []
    return [capital(re.sub(r"\s*[,;]$", ".", step)) for step in steps]


def _place(made: Draft, section: Section, heading: str, where: str) -> None:
    text = markdown(section.lines)
    topic = section.topic
    head = made.head
    simple = not (PICTURE.search(text) or re.search(r"(?m)^\|", text))
    if topic == "variant":
        made.variants.append({"titre": heading, "texte": text})
        return
    if topic == "credits" and not _is_a_rule(section):
        _add(made, "credit", " ", flattened(text))
        return
    if topic == "contents" and "contenu" not in head:
        columns = [
            part for line in section.lines if line[0] not in "|!" for part in re.split(r"(?<=\S) {3,}", line)
        ]
        items = [item.rstrip(" ,;.") for item in _items([c for c in columns if c.strip(" -–•")])]
        head["contenu"] = [item for item in items if 0 < len(item.split()) <= LONGEST_ITEM]
        if simple and head["contenu"] == items and not re.search(r"(?m):$|^ ", text):
            return
    elif topic == "goal" and "but" not in head:
        whole = " ".join(_items([line for line in section.lines if line[0] not in "|!"]))
        if simple and len(whole.split()) <= LONGEST_GOAL:
            head["but"] = capital(whole)
            return
        sentences = re.split(r"(?<=[.!?]) +", whole)
        head["but"] = next(
            (s for s in sentences if re.search("vainqueur|gagnant|gagne|victoire", s)), sentences[0]
        )
    elif topic == TURN and "tour" not in head:
        head["tour"] = _steps(section.lines)
    made.rules.append({"titre": heading, "texte": text, "statut": "écrit", "section": where})
