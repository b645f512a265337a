"""Whole pages and the back office's HTML: Jinja templates, which escape and typeset every text."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from gamelib.engine.french import at, of, typeset


def _typeset(value: Any) -> Any:
    """`| e` keeps an address or a piece of code as it is."""
    return typeset(value) if type(value) is str else value


_JINJA = Environment(
    loader=PackageLoader("gamelib"),
    autoescape=True,
    finalize=_typeset,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_JINJA.filters |= {"typeset": typeset, "of": of, "at": at}


def render(name: str, **values: Any) -> Markup:
    """What `panels` drew is already escaped: pass it as `Markup`."""
    return Markup(_JINJA.get_template(name).render(values))


def piece(name: str, macro: str, *arguments: Any) -> Markup:
    """One macro of a template that holds several small ones."""
    return Markup(getattr(_JINJA.get_template(name).module, macro)(*arguments))
