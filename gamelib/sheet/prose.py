"""A rule's text may hold lists, bold, a table and pictures, in Markdown. This is its plain side.

`gamelib.rich` parses the same text for pages and paper. The browser's engine has no Markdown parser, so
this one flattens it by hand.
"""

import re
import unicodedata

from gamelib.engine.french import typeset

PICTURE = re.compile(r"!\[([^\]\n]{0,1000})\]\(\s*<?((?:[^()<>\n]|\([^()\n]*\))+?)>?\s*\)")
ITEM = re.compile(r"[ \t]*(?:[-*+]|\d{1,2}[.)])[ \t]+")
_RULER = re.compile(r"[\s:-]*\|[\s|:-]*")


def tidied(text: str) -> str:
    """Markdown, from the way that people type it: their own bullets, and no blank line after a list."""
    lines = [""]
    for line in unicodedata.normalize("NFC", re.sub("[\xa0\u202f]", " ", text)).strip("\n").split("\n"):
        line = re.sub(r"^(\s*)[•·▪●◦–—]\s+", r"\1- ", line.rstrip())
        follows = ITEM.match(lines[-1]) or (lines[-1].startswith("|") and "|" not in line)
        lines += ["", line] if follows and re.match(r"[*!«]*[^\W\da-zà-ÿ]|!\[", line) else [line]
    return PICTURE.sub(r"![\1](<\2>)", "\n".join(lines)).strip()


def flattened(text: str) -> str:
    """On one line and without its signs, for a sentence, a search or a voice."""
    parts: list[str] = []
    rows = 0
    has_a_table = any(_RULER.fullmatch(line) and "-" in line for line in text.split("\n"))
    for line in PICTURE.sub("", text).split("\n"):
        if has_a_table and "|" in line:
            entry = (
                ""
                if _RULER.fullmatch(line)
                else " : ".join(map(str.strip, line.strip().strip("|").split("|")))
            )
        elif found := ITEM.match(line):
            entry = line[found.end() :]
        else:
            if rows and not line.strip():
                parts[-1] = _closed(parts[-1], ".")
                rows = 0
            parts += [line.removeprefix("> ")] if line.strip() else []
            continue
        if entry:
            parts[-1:] = [_closed(part, " ;") if rows else part for part in parts[-1:]] + [entry]
            rows += 1
    if rows:
        parts[-1] = _closed(parts[-1], ".")
    plain = re.sub(r"\*\*(?=\S)(.+?)(?<=\S)\*\*", r"\1", " ".join(" ".join(parts).split()))
    return typeset(plain or " ".join(alt or "Voir l'image." for alt, _ in PICTURE.findall(text)))


def sentences(text: str) -> list[str]:
    """Those of its paragraphs and items that stand alone: no table, no example, nothing that a colon cuts."""
    found = []
    for paragraph in re.split(rf"\n\n|\n(?={ITEM.pattern})", PICTURE.sub("", text)):
        if paragraph.strip() and not re.match(r"(?i)\W*exemple|\||>", paragraph):
            found += re.split(r"(?<=[.!?]) (?=[A-ZÀ-Ý])", flattened(paragraph))
    return [one for one in found if one[:1].isupper() and one[-1] in ".!" and not one.startswith("Exemple")]


def _closed(part: str, sign: str) -> str:
    return part if part.rstrip("* ")[-1:] in ".,;:!?…" else part + sign
