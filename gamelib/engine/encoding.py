"""Text as Windows, macOS and spreadsheets save it."""

import codecs
import re

from .errors import NotationError

LEGACY = ("cp1252", "mac_roman", "cp850")  # On a tie, the first wins.
_WORTH = {
    letter: worth
    for letters, worth in {
        "é": 6,
        "èëïçà": 5,
        "êôîœ«»°€’\xa0": 4,
        "âùûüíáóñã–—…•“”": 3,
        "úöäæøåÿòìõ‘": 1,
    }.items()
    for letter in letters
}


def decode(data: bytes) -> str:
    """UTF-8, UTF-16, Windows-1252, MacRoman or CP850, with or without a BOM, with any line ending."""
    try:
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            text = data.decode("utf-16")
        elif 0 in data[:2]:
            text = data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
        else:
            text = "" if 0 in data else _from_bytes(data.removeprefix(codecs.BOM_UTF8))
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text or (0 in data and not text):
        raise NotationError("Ce fichier n'est pas du texte : enregistrez-le au format texte (UTF-8).")
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _from_bytes(data: bytes) -> str:
    """Line by line, since a UTF-8 file may have had lines added by an older program."""
    lines = data.splitlines(keepends=True)
    old = dict.fromkeys(line for line in lines if not _is_utf8(line))
    sample = b"".join(old)[:50_000]
    legacy = max(LEGACY, key=lambda name: _plausibility(sample.decode(name, "replace")))
    return "".join(line.decode(legacy if line in old else "utf-8") for line in lines)


def _is_utf8(line: bytes) -> bool:
    try:
        line.decode()
    except UnicodeDecodeError:
        return False
    return True


def _plausibility(text: str) -> int:
    """How French it looks. Detectors that know every language need far more than a list of names."""
    text, score = f"  {text} ", 0
    for found in re.finditer(r"[^\x00-\x7f]", text):
        earlier, before, sign, after = (text[found.start() + step] for step in (-2, -1, 0, 1))
        if (sign.isupper() and before.islower()) or (sign.islower() and after.isupper()):
            score -= 5
        elif sign == "’":  # After « d » or « qu », not in the middle of a long word.
            score += 6 if before == "u" or not earlier.isalpha() else 0
        elif not sign.isalpha() and before.isalpha() and after.isalpha():
            score -= 5
        else:
            score += _WORTH.get(sign.lower(), -5)
    return score
