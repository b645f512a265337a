"""Cutting a sheet's text at its headings: marked ones, capitals, short lines, labels and questions."""

import re
from dataclasses import dataclass, field

from gamelib.engine.french import capital, fold
from gamelib.sheet.topics import topic_of

from . import facts
from .lines import BULLET, LABEL, RUN_IN, SENTENCE_END, is_capitals, whole_lines

NUMBERING = re.compile(r"(?:\d{1,2}(?:\.\d)*|[IVX]{1,4}|[A-H])\s*[.)/–-]\s+")
RULES_OF = re.compile(
    r"(?i)(?:les? |la )?r[èe]gles?(?: du jeu)?(?: de | du | des | d['’]| ?[:–-] ?| )(?!jeu$|du jeu$)(.+)"
)
BYLINE = re.compile(r"(publie|poste|mis a jour|ecrit|redige) (le|par)\b")
# These belong to the rule above.
REMARK = re.compile(
    r"exemples?( \d+)?|remarques?|attention ?!?|important|n\.?b\.?|note( \d+)?|astuce|conseil"
)
LONGEST_HEADING = 9  # Words.


@dataclass
class Section:
    heading: str
    level: int = 0  # Of a heading that the file itself marks.
    lines: list[str] = field(default_factory=list)  # Markdown: a paragraph, an item or a row each.
    is_a_label: bool = False  # Its text starts on its own line, after a colon.

    @property
    def topic(self) -> str:
        return topic_of(self.heading)


def sections(text: str) -> list[Section]:
    """The first has no heading: it is what comes before any."""
    lines = whole_lines(text)
    found = [Section("")]
    marked = sum(line.startswith("#") for line in lines) > 2
    for line, following in zip(lines, [*lines[1:], ""]):
        label = LABEL.match(re.sub(f"^{NUMBERING.pattern}", "", line))
        atx = re.match(r"(#{1,6})\s+(.+)", line.rstrip("# "))
        if atx and not (facts.is_only_facts(atx[2]) or atx[2].endswith(".")):
            found.append(Section(_bare(atx[2]), len(atx[1])))
        elif _is_heading(line, following, found[-1], marked):
            found.append(Section(_bare(line)))
        elif (
            label and not (marked and found[-1].level > 1) and _is_a_heading_label(label[1], line, found[-1])
        ):
            found.append(Section(label[1], 0, [capital(label.string[label.end() :])], True))
        elif (run_in := RUN_IN.match(line)) and not (found[-1].topic or REMARK.fullmatch(fold(run_in[1]))):
            found.append(Section(run_in[1], 0, [line[run_in.end() :]]))
        else:
            found[-1].lines.append(atx[2] if atx else line)
    return found


def _bare(heading: str) -> str:
    heading = " ".join(heading.replace("**", "").split()).rstrip(" :")
    return heading[found.end() :] if (found := NUMBERING.match(heading)) else heading


def _is_a_heading_label(label: str, line: str, current: Section) -> bool:
    """Once a sheet heads its parts in this way, any short label starts another."""
    if facts.is_only_facts(line) or facts.CREDIT.match(fold(line)) or REMARK.fullmatch(fold(label)):
        return False
    is_announced = current.lines and current.lines[-1].endswith(":")
    is_in_series = current.is_a_label and len(label.split()) <= 5 and SENTENCE_END.search(line)
    return not is_announced and bool(topic_of(label) or is_in_series)


def _is_heading(line: str, following: str, current: Section, marked: bool) -> bool:
    words = _bare(line)
    bold = bool(re.fullmatch(r"\*\*[^*]+\*\* ?:?", line))
    if not words or line.startswith(("|", "![", ">")) or len(words.split()) > LONGEST_HEADING:
        return False
    if (BULLET.match(line) and not NUMBERING.match(line)) or facts.is_only_facts(f"{words} : {following}"):
        return False
    if REMARK.fullmatch(fold(words)) or BYLINE.match(fold(words)) or facts.is_only_facts(words):
        return False
    if current.topic == "aside" and (NUMBERING.match(following) or topic_of(following) or not following):
        return False  # An entry of a table of contents.
    if RULES_OF.fullmatch(words) and not words.endswith("."):
        return True
    if re.search("[:=]", words):
        return False
    if topic_of(words) and not words.endswith("."):
        return not (marked and NUMBERING.match(line))
    if is_capitals(words) or bold:
        return not (words[0].isdigit() or words.endswith((".", ",")))
    if marked or not following or not words[0].isupper():
        return False
    if NUMBERING.match(line) and NUMBERING.match(following):
        return False  # A step among others.
    if words.endswith("?"):
        return True
    # A short line is a heading if something longer follows it: in a run of short lines, it is an item.
    is_followed = BULLET.match(following) or re.search(r'^\||[.!?…:;»")*]$', following)
    is_closed = line.rstrip().endswith((".", ",", ";", "!", ":", "…"))
    if is_closed or not (is_followed or len(following.split()) > LONGEST_HEADING):
        return False
    if not current.heading or (current.lines and re.search(r"[.!?…»)*|]$", current.lines[-1])):
        return True
    if current.topic == "contents":
        return bool(current.lines) and not re.match(r"(?i)(\d+|une?|des|deux) ", words)
    return len(words.split()) <= 5


def markdown(lines: list[str]) -> str:
    """A section's lines as one text. An item goes under the one above if it is indented, or announced."""
    written: list[str] = []
    outer = ""
    depth = 0
    margin = 0
    for line, previous, following in zip(lines, ["", *lines], [*lines[1:], ""]):
        item = BULLET.match(line)
        after_item = BULLET.match(previous)
        if item:
            bullet = item[2] or item[3] or "1"
            if not after_item:
                outer = bullet
                margin = len(item[1])
            is_announced = bullet != outer and (depth or previous.endswith(":") or outer == "1")
            depth = int(bool(after_item and (len(item[1]) > margin + 1 or is_announced)))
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
        written.append(glue + re.sub(r"(?<=\S) +", " ", line))
    return "".join(written).strip()
