"""TOML as people type it. What can mean only one thing is rewritten; the rest is left for a message."""

import json
import re
import tomllib

from gamelib.engine.french import fold

QUOTES = "\"“”„«»'‘’"
_LONG = re.compile(r'"""|\'\'\'|[“”«»"](?:[ \xa0]?[“”«»"]){2}')
_ITEM = re.compile(r"""\s*("(?:[^"\\]|\\.)*"|[“”„].*?[“”]|«.*?»|'[^']*'|‘.*?’(?!\w)|-?\d+)\s*[,;]?""")
TRUTH = dict.fromkeys(("oui", "vrai", "true"), True) | dict.fromkeys(("non", "faux", "false"), False)
_BLANKS = str.maketrans({"\xa0": " ", "\u202f": " ", "\u2009": " ", "\u200b": "", "\ufeff": ""})


def _is_toml(text: str) -> bool:
    try:
        tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return False
    return True


def mended(text: str) -> str:
    """Line for line, so that a message still points at the right one. Sound TOML comes back as it is."""
    if _is_toml(text):
        return text
    lines: list[str] = []
    closing = ""
    in_a_list = False
    free_names = False
    for line in text.split("\n"):
        bare = line.translate(_BLANKS).strip()
        if in_a_list and re.match(r"[\w .-]+=|\[", bare):
            _close_the_list(lines)
        if closing:
            line, closing = _long_text(line, closing)
        elif not bare or bare.startswith(("#", "```")):  # The fences come with an example that was copied.
            line = bare if bare.startswith("#") else ""
        elif in_a_list and not re.match(r"[\w .-]+=|\[", bare):
            line = "  " + _items(bare)
            in_a_list = not _ends_a_list(bare)
        elif found := re.fullmatch(r"(\[\[?)([^\[\]]+)(\]\]?)(\s*#.*)?", bare):
            line = f"{found[1]}{_name(found[2])}{found[3]}{found[4] or ''}"
            in_a_list = False
            free_names = line.startswith("[noms.")
        elif "=" in bare:
            name, value = (part.translate(_BLANKS).strip() for part in line.split("=", 1))
            name = json.dumps(name.strip('"'), ensure_ascii=False) if free_names else _name(name)
            opening = _LONG.match(value)
            if opening:
                marks = "'''" if opening[0] == "'''" else '"""'
                rest, closing = _long_text(value[opening.end() :], marks)
                line = f"{name} = {marks}{rest}"
                in_a_list = False
            else:
                in_a_list = value.startswith("[") and not _ends_a_list(value)
                line = line if _is_toml(line) else f"{name} = {_value(value)}"
        lines.append(line)
    if in_a_list:
        _close_the_list(lines)
    return "\n".join(lines)


def _close_the_list(lines: list[str]) -> None:
    last = max(n for n, line in enumerate(lines) if line and not line.startswith("#"))
    lines[last] += "]"


def _long_text(line: str, closing: str) -> tuple[str, str]:
    """A line inside triple quotes, and the marks that are still awaited after it."""
    if closing in line:
        return line.rstrip(), ""
    end = re.search(rf"({_LONG.pattern})\s*$", line)
    return (line[: end.start()] + closing, "") if end else (line, closing)


def _name(dotted: str) -> str:
    """Without accents or spaces. A rule's id keeps its capitals."""
    parts = (part.strip() for part in dotted.split("."))
    return (
        dotted
        if '"' in dotted
        else ".".join(p if re.fullmatch(r"[\w-]+", p, re.A) else "-".join(fold(p).split()) for p in parts)
    )


def _ends_a_list(line: str) -> bool:
    return bool(re.search(r"\]\s*(#[^\"]*)?$", line))


def _text(quoted: str) -> str:
    return quoted if _is_toml(f"x = {quoted}") else json.dumps(quoted[1:-1].strip(), ensure_ascii=False)


def _items(line: str) -> str:
    """A list, or one line of it, with straight quotes and every comma."""
    found = re.fullmatch(r"(\[?)(.*?)(\]?)(\s*#[^\"»”]*)?", line)
    assert found
    opening, inside, closing, comment = found.groups("")
    whole = inside.strip().rstrip(",; ")
    if not _ITEM.sub("", inside).strip():
        items = _ITEM.findall(inside)
    elif (
        len(whole) > 1
        and whole[0] in QUOTES
        and whole[-1] in QUOTES
        and not re.search(r'["”»]\s*,\s*["“«]', whole)
    ):
        items = [whole]  # One text, with quotes inside it.
    else:
        return line
    return opening + ", ".join(map(_text, items)) + ("," if items and not closing else "") + closing + comment


def _value(typed: str) -> str:
    if typed.startswith("["):
        return _items(typed)
    if _is_toml(f"x = {typed}") or typed.startswith("{"):
        return typed
    found = re.fullmatch(rf"([{QUOTES}].*[{QUOTES}])\s*[,;.]?(\s*#[^{QUOTES[:6]}]*)?", typed)
    if found:
        return _text(found[1]) + (found[2] or "")
    words, sign, comment = typed.partition(" #")
    if not words or words[0] in QUOTES or words[-1] in QUOTES[:6] or words[-1] == "]":
        return typed
    return (
        json.dumps(words.strip(), ensure_ascii=False) + sign + comment
    )  # `TomlTable.get` reads « non » or a date.


def advice(error: str, line: str, at_the_end: bool = False) -> str:
    """What to do about a line that is still no TOML."""
    name, equals, value = (part.strip() for part in line.partition("="))
    if re.search("twice|overwrite|redefine|immutable", error):
        return "ce nom est déjà utilisé plus haut. N'en gardez qu'un des deux, ou changez-le."
    if at_the_end and "Unterminated string" in error and not line.count('"') % 2:
        return 'un texte ouvert plus haut par """ n\'est jamais refermé.'
    if name.startswith("[") and not equals:
        return "le nom d'une rubrique est seul sur sa ligne, entre deux crochets, comme [regles.R1]."
    if "Unclosed array" in error or value.startswith("["):
        return "dans une liste, mettez chaque texte entre guillemets, et refermez-la par un crochet ]."
    if "\\" in line:
        return "doublez la barre oblique inverse (\\\\), ou remplacez-la par /."
    if not equals and re.match(r"\w+\s*:", line):
        return "après le nom, mettez = et non deux points."
    if not equals:
        return 'il manque le nom et son signe =. Un texte de plusieurs lignes se met entre """ et """.'
    if not value:
        return "il manque la valeur, après le signe =."
    if value[0] in QUOTES:
        return "il manque le guillemet qui ferme ce texte."
    if value[-1] in QUOTES:
        return "il manque le guillemet qui ouvre ce texte."
    return 'ligne illisible. Écrivez nom = "texte".'
