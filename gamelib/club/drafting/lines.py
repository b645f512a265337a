"""From lines that end at a margin to whole ones: a paragraph, an item or a row each."""

import re
from textwrap import dedent

from gamelib.engine.french import fold
from gamelib.sheet.topics import topic_of

BULLET = re.compile(
    r"(\s*)(?:([•·▪●◦■➢➤►‣✓\uf0a7\uf0b7]|[-–—](?!\d))\s*|([*+o]|--)\s+(?=[^\W\d]|\d|\*)|(\d{1,2})[.)]\s+)(?=\S)"
)
LABEL = re.compile(r"\**([A-ZÀ-Ý][^:.,!?]{1,40}?(?: ?\?)?)\**(?: ?:\**|(?<=\?)) +(?=\S)")
RUN_IN = re.compile(r"\*\*([A-ZÀ-Ý][^:.,!?*]{1,40})(?:\.\*\*|\*\*\.) +(?=\S)")  # « **Les récifs.** Si… »
# No sentence ends on one of these, and none has a capital inside a sentence.
LITTLE_WORD = re.compile(
    r"le|la|les|un|une|des|du|de|au|aux|et|ou|par|pour|sur|dans|avec|sans|chaque|son|sa|ses|ce|cet|cette|ces"
    r"|il|elle|ils|on|si|quand|lorsque|que|qui|puis|mais|à|en|(d|s|qu)['’](une?|ils?|elles?|on)"
)
SENTENCE_END = re.compile(r'[.!?…][ »")*]*$')
# A page's number, in a text copied from a PDF. One with nothing around it may be a score.
FOLIO = r"(?mi)^[ \t]*([-–—] *\d{1,2} *[-–—]|page \d{1,2}( *(/|sur|de) *\d{1,2})?)[ \t]*$"
NEAR = 3  # Lines. The margin is the longest among those near, since a page may have several widths.
SERIES = 40  # Lines, between two items of one list at most.
# Letters.
NARROWEST = 20
WIDEST = 110
LONGEST_ITEM = 45


def whole_lines(text: str) -> list[str]:
    lines = _split(text)
    whole: list[str] = []
    for number, line in enumerate(lines):
        if not line:
            continue
        if whole and _continues(lines, number, whole):
            whole[-1] = _joined(whole[-1], line.strip())
        else:
            whole.append(line)
    return _with_indented_items(whole)


def is_capitals(line: str) -> bool:
    return line.isupper() and sum(map(str.isalpha, line)) >= 3


def _split(text: str) -> list[str]:
    """A line each, blank ones included; items that were glued together come apart."""
    text = dedent(re.sub(FOLIO, "", re.sub(r"[\xa0\u202f]", " ", text).replace("\f", "\n")))
    text = re.sub(r"(?m)^(\S.{0,80})\n(=|-){3,} *$", lambda m: f"{'#' if m[2] == '=' else '##'} {m[1]}", text)
    text = re.sub(r"(?m)(^\t+\w.*\n?){2,}", _outlined, text)
    lines = list[str]()
    for line in re.sub(r"(?m)^ *(([-*_=] *){3,}|[•\uf0b7] *)$", "", text).split("\n"):
        cells = [cell.strip() for cell in line.strip().split("\t")]
        if BULLET.match(line):
            lines += re.split(r"(?<=[.!]) +(?=[-–•] [A-ZÀ-Ý])", line.expandtabs(4).rstrip())
        else:
            lines.append(f"| {' | '.join(cells)} |" if cells[1:] else line.expandtabs(4).rstrip())
    return lines


def _outlined(block: re.Match[str]) -> str:
    """Lines at several tab stops are items. At one alone, they may be a paragraph."""
    is_an_outline = len({*re.findall(r"(?m)^\t+", block[0])}) > 1
    return re.sub(r"(?m)^\t+(?![\t\d])", r"\g<0>- ", block[0]) if is_an_outline else block[0]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _stands_alone(line: str) -> bool:
    is_bold = re.fullmatch(r"\*\*[^*]+\*\*", line)
    is_a_topic = line.lstrip()[:1].isupper() and topic_of(line)
    return bool(line.lstrip().startswith(("#", "|", "![")) or is_bold or is_a_topic)


def _continues(lines: list[str], number: int, whole: list[str]) -> bool:
    line = lines[number]
    ahead = lines[number : number + SERIES]
    above = next(lines[n] for n in range(number - 1, -1, -1) if lines[n])
    words = line.replace("**", "").split() or [""]
    if _stands_alone(line) or _stands_alone(above) or is_capitals(line) != is_capitals(above):
        return False
    margin = max(map(len, lines[max(number - NEAR, 0) : number + NEAR]))
    is_full = len(above) >= NARROWEST and len(f"{above} {words[0]}") > 0.85 * margin
    dangles = bool(LITTLE_WORD.fullmatch(above.split()[-1]) or re.search(r"[^\W\d]-$", above))
    is_open = not (SENTENCE_END.search(above) or above.endswith((":", ";")))
    item = BULLET.match(line)
    if item:
        is_a_number = item[4] and not _is_numbered(int(item[4]), whole, ahead[1:])
        return bool(
            is_a_number and is_open and lines[number - 1] and (dangles or is_full or above.count(" ") > 4)
        )
    starts_low = words[0][:1].islower() or words[0][:1] in "(«»:;!?"
    if not lines[number - 1]:  # Only a page or a column breaks a sentence so.
        return is_open and (dangles or (starts_low and is_full and _ends_a_sentence(ahead)))
    under_an_item = BULLET.match(whole[-1])
    if under_an_item and is_full and (starts_low or _indent(line) > _indent(whole[-1])):
        return is_open or _indent(line) <= under_an_item.end() + 1
    if not is_open and (RUN_IN.match(line) or (under_an_item and _indent(line) < _indent(above))):
        return False
    if not is_open and not starts_low:  # A sentence may end at the margin, in the middle of its paragraph.
        is_prose = SENTENCE_END.search(line) or len(line) > 0.85 * margin
        return bool(
            is_full and is_prose and margin < WIDEST and above.endswith(".") and not LABEL.match(line)
        )
    if dangles or not is_open or not _ends_a_sentence(ahead):
        return dangles or (is_full and starts_low and not (is_open and _is_in_a_list(lines, number)))
    if starts_low:
        return is_full or (above.count(" ") > 1 and _indent(line) <= _indent(above))
    is_parallel = (
        LITTLE_WORD.fullmatch(words[0].lower())
        or words[0][:2] in ("L'", "L’")
        or fold(words[0]) == fold(above.split()[0])
    )
    is_parallel = is_parallel or LABEL.match(line) or (words[0].isdecimal() and above.lstrip()[0].isdecimal())
    is_cut = is_full or above.endswith(",") or (whole[-1] != above and len(words) < 3)
    goes_on = len(line) > 0.6 * margin or re.search(r"[.!?…:]", line)
    return bool(is_cut and goes_on and not is_parallel)


def _ends_a_sentence(lines: list[str]) -> bool:
    """Wrapped prose reaches a full stop. A list with no bullets does not."""
    for line in lines[:12]:
        if not line or _stands_alone(line) or (BULLET.match(line) and not line.lstrip()[0].isdecimal()):
            break
        if re.search(r"[.!?…:](\W|$)", line):
            return True
    return False


def _is_in_a_list(lines: list[str], number: int) -> bool:
    """Indented, or among short lines."""
    return bool(_indent(lines[number])) or len(lines[number - 1]) < LONGEST_ITEM


def _is_numbered(number: int, before: list[str], after: list[str]) -> bool:
    """« 7. » starts an item only in a series: it may as well end the sentence above."""

    def first(lines: list[str]) -> int:
        return next((int(item[4]) for item in map(BULLET.match, lines) if item and item[4]), -1)

    following = first(after)
    return following != number and (first(before[:-SERIES:-1]) == number - 1 or following == number + 1)


def _joined(start: str, end: str) -> str:
    if not re.search(r"[^\W\d]-$", start[-2:]):
        return f"{start} {end}"
    compound = re.match(r"(t-|(il|elle|on|ci|là|même|dessus|dessous|le|la|les|vous|toi|en|y)s?\b)", end)
    compound = compound or re.search(r"(?i)\b(demi|dix|vingt|quatre|peut|celui|celle|lui|au)-$", start)
    return start + end if compound or not end[0].islower() else start[:-1] + end


def _with_indented_items(lines: list[str]) -> list[str]:
    """An indented line is an item, unless it is a sentence that nothing announces."""
    marked: list[str] = []
    for line in lines:
        above = marked[-1] if marked else ""
        is_announced = above.endswith(":") or BULLET.match(above)
        if BULLET.match(line):
            marked.append(line)
        elif 1 < _indent(line) < 13 and above and not _stands_alone(line) and not is_capitals(line):
            is_an_item = is_announced or not SENTENCE_END.search(line)
            marked.append(f"{' ' * _indent(line)}- {line.strip()}" if is_an_item else line.strip())
        else:
            marked.append(line.strip())
    return marked
