"""Cutting a sheet's text at its headings: marked ones, capitals, short lines and questions."""

import re
from dataclasses import dataclass, field

from gamelib.engine.french import fold

from .readers import Source

BULLET = re.compile(
    r"(\s*)(?:([-–—•·▪●◦■➢✓\uf0a7\uf0b7])\s*|([*+o])\s+(?=[^\W\d]|\d)|(\d{1,2})[.)]\s+)(?=\S)"
)
NUMBERING = re.compile(r"(?:\d{1,2}(?:\.\d)*|[IVX]{1,4}|[A-H])\s*[.)/–-]\s+")
# What a heading may announce. These are headings even in lower case, or with a colon and text after them.
TOPICS = {
    "contents": r"(le |la )?(contenu|materiel|composition|accessoires|dans la boite)( d[eu] (jeu|la boite))?",
    "goal": r"(quel est )?(le |l')?(but|objectif|objet)( d[eu] (jeu|la partie))?",
    "turn": r"(le |un )?(tour de jeu|deroulement( d[eu'] ?(jeu|la partie|un tour|tour))?)|comment joue.*",
    "variant": r"(les )?variantes?\b.*",
    "about": r"presentation( du jeu)?|introduction|fiche technique|en bref",
    "other": r"(la )?(preparation|mise en place|fin (de (la )?partie|du jeu)|decompte( des points)?)",
}
RULES_OF = re.compile(
    r"(?i)(?:les? |la )?r[èe]gles?(?: du jeu)?(?: de | du | des | d['’]| ?[:–-] ?| )(?!jeu$|du jeu$)(.+)"
)
BYLINE = re.compile(r"(publie|poste|mis a jour|ecrit|redige) (le|par)\b")
LONGEST_HEADING = 9  # Words.
WRAPPED_FROM = 45  # Letters.
_ENDS = tuple('.!?…:;»")')


@dataclass
class Section:
    heading: str
    level: int = 0  # Of a heading that the file itself marks.
    lines: list[str] = field(default_factory=list)  # Markdown: a paragraph, an item or a row each.

    @property
    def topic(self) -> str:
        return topic_of(self.heading)


def topic_of(heading: str) -> str:
    words = fold(heading).strip(" :?")
    return next((topic for topic, pattern in TOPICS.items() if re.fullmatch(pattern, words)), "")


def sections(source: Source) -> list[Section]:
    """The first has no heading: it is what comes before any."""
    lines = _unwrapped(_split(source.text), source.wrapped)
    found = [Section("")]
    marked = sum(line.startswith("#") for line in lines) > 1
    for line, following in zip(lines, [*lines[1:], ""]):
        label, colon, rest = line.replace("**", "").partition(":")
        atx = re.match(r"(#{1,6})\s+(.+?)[\s#]*$", line)
        if atx:
            found.append(Section(_bare(atx[2]), len(atx[1])))
        elif _is_heading(line, following, found[-1], marked):
            found.append(Section(_bare(line)))
        elif colon and rest.strip() and topic_of(label):
            found.append(Section(_bare(label), lines=[rest.strip()]))
        else:
            found[-1].lines.append(line)
    return found


def _bare(heading: str) -> str:
    heading = " ".join(heading.replace("**", "").split()).rstrip(" :")
    return heading[found.end() :] if (found := NUMBERING.match(heading)) else heading


def _split(text: str) -> list[str]:
    """A line each, blank ones included; items that were glued together come apart."""
    text = re.sub(r"[\xa0\u202f]", " ", text).replace("\f", "\n")
    text = re.sub(r"(?m)^(\S.{0,80})\n(=|-){3,} *$", lambda m: f"{'#' if m[2] == '=' else '##'} {m[1]}", text)
    lines = list[str]()
    for line in re.sub(r"(?m)^ *([-*_=] *){3,}$", "", text).split("\n"):
        cells = [cell.strip() for cell in line.strip().split("\t")]
        if len(cells) > 1 and all(cells) and not BULLET.match(line):
            line = f"| {' | '.join(cells)} |"
        lines += (
            re.split(r"(?<=[.!]) +(?=[-–•] [A-ZÀ-Ý])", line.rstrip())
            if BULLET.match(line)
            else [line.rstrip()]
        )
    return lines


def _unwrapped(lines: list[str], wrapped: bool) -> list[str]:
    """Without the blank lines, and with the sentences that a margin cut put back together."""
    whole: list[str] = []
    previous = ""
    margin = max(map(len, lines)) if wrapped else 0
    for line in lines:
        full = len(previous) >= (0.7 * margin if wrapped else WRAPPED_FROM)
        apart = (
            BULLET.match(line)
            or line.lstrip().startswith(("#", "|", "!["))
            or previous.startswith(("#", "|"))
        )
        continues = line.lstrip()[:1].islower() or not (
            _is_capitals(line) or _is_capitals(previous) or topic_of(line)
        )
        if line and full and continues and not apart and not previous.rstrip("*").endswith(_ENDS[:6]):
            whole[-1] = _joined(whole[-1], line.strip())
        elif line and line[0] == " " and previous and BULLET.match(whole[-1]) and not apart:
            whole[-1] += f" {line.strip()}"
        elif line:
            whole.append(line if BULLET.match(line) else line.strip())
        previous = line
    return whole


def _joined(start: str, end: str) -> str:
    if not re.search(r"[^\W\d]-$", start):
        return f"{start} {end}"
    compound = re.match(r"(t-|(il|elle|on|ci|là|même|dessus|dessous|le|la|les|vous|toi|en|y)s?\b)", end)
    return start + end if compound or not end[0].islower() else start[:-1] + end


def _is_capitals(line: str) -> bool:
    return line.isupper() and sum(map(str.isalpha, line)) >= 3


def _is_heading(line: str, following: str, current: Section, marked: bool) -> bool:
    words = _bare(line)
    bold = bool(re.fullmatch(r"\*\*[^*]+\*\* ?:?", line))
    if not words or line.startswith(("|", "![", ">")) or len(words.split()) > LONGEST_HEADING or ":" in words:
        return False
    if BULLET.match(line) and not NUMBERING.match(line):
        return False
    if re.fullmatch(r"exemples?( \d+)?|remarques?|attention ?!?|important|n\.?b\.?", fold(words)):
        return False  # It belongs to the rule above.
    if BYLINE.match(fold(words)):
        return False
    if (topic_of(words) or RULES_OF.fullmatch(words)) and not words.endswith("."):
        return True
    if _is_capitals(words) or bold:
        return not (words[0].isdigit() or words.endswith((".", ",")))
    if marked or not following or not words[0].isupper():
        return False
    if NUMBERING.match(line) and NUMBERING.match(following):
        return False  # A step among others.
    # A short line is a heading if something longer follows it: in a run of short lines, it is an item.
    opens = (
        bool(BULLET.match(following)) or following.startswith("|") or following.rstrip("*").endswith(_ENDS)
    )
    opens |= len(following.split()) > LONGEST_HEADING
    if words.endswith("?"):
        return True
    closed = line.rstrip().endswith((".", ",", ";", "!", ":", "…"))
    return opens and not closed and not (current.topic == "contents" and not current.lines)


def markdown(lines: list[str]) -> str:
    """A section's lines as one text. An item with another bullet, after a colon, goes under that one."""
    written: list[str] = []
    outer = ""
    depth = 0
    for line, previous, following in zip(lines, ["", *lines], [*lines[1:], ""]):
        item = BULLET.match(line)
        after_item = BULLET.match(previous)
        if item:
            bullet = item[2] or item[3] or "1"
            outer = outer if after_item else bullet
            nested = after_item and (
                len(item[1]) > 1 or (bullet != outer and (depth or previous.endswith(":")))
            )
            depth = int(bool(nested))
            line = "   " * depth + (f"{item[4]}. " if item[4] else "- ") + line[item.end() :]
        elif (
            line.startswith("|")
            and not previous.startswith("|")
            and not re.fullmatch(r"[|:\s-]+", following or "x")
        ):
            line += "\n" + "|---" * (line.count("|") - 1) + "|"
        elif (
            re.fullmatch(r"exemples?( \d+)? ?:?", fold(line.replace("**", "")))
            and following
            and not BULLET.match(following)
        ):
            line = "**Exemple :**"
        together = (item and after_item) or (line.startswith("|") and previous.startswith("|"))
        glue = " " if written[-1:] and written[-1].endswith("**Exemple :**") else "\n" if together else "\n\n"
        written.append(glue + line)
    return "".join(written).strip()
