"""Turns each `::: dotted.name` line of a page into that object's signature and docstring."""

import inspect
import re
from pkgutil import resolve_name


def _entry(found: re.Match[str]) -> str:
    item = resolve_name(found[1])
    call = ""
    if inspect.isfunction(item) or getattr(item, "__module__", "") == "gamelib.table.places":
        signature = inspect.signature(item)
        bare = [p.replace(annotation=p.empty) for p in signature.parameters.values() if p.name != "self"]
        call = f"\n\n```python\n{item.__name__}{inspect.Signature(bare)}\n```"
    described = inspect.getdoc(item)
    if not described:
        raise ValueError(f"{found[1]} is public, and has no docstring")
    return f"### {found[1]}{call}\n\n{described}\n"


def with_docstrings(markdown: str) -> str:
    return re.sub(r"(?m)^::: (\S+)$", _entry, markdown)
