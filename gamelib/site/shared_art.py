"""A page with dozens of pictures draws each card, face and board once, and refers to it."""

import re
from collections import Counter

# A line of a picture that holds whole shapes. Places and motion stay where scripts look for them.
_SHAPES = re.compile(r"(?m)^(?!.*(?:svg|data-place|data-motion))<(?:rect|circle|ellipse|path|g)\b.{80,}$")


def with_shared_art(page: str) -> str:
    uses = Counter(line for line in _SHAPES.findall(page) if line.count("<g") == line.count("</g"))
    ids = {line: f"art{n}" for n, (line, count) in enumerate(uses.most_common()) if count > 1}
    if not ids:
        return page
    art = "".join(f'<g id="{id}">{line}</g>' for line, id in ids.items())
    page = _SHAPES.sub(lambda line: f'<use href="#{ids[line[0]]}"/>' if line[0] in ids else line[0], page)
    return f'{page}\n<div class="gl-voice" aria-hidden="true"><svg><defs>{art}</defs></svg></div>'
