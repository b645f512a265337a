"""Small pieces of HTML. Text goes through `text`, so whatever users typed stays text."""

from collections.abc import Iterable
from html import escape

from gamelib.engine.french import typeset
from gamelib.sheet.inputs import Input, Kind

# Links to the site start with this; whoever shows the panel puts the site's root in its place.
SITE = 'href="@/'
TYPEFACE = "Nunito"


def text(value: object) -> str:
    return escape(typeset(str(value)))


def lines(*parts: str) -> str:
    """One part a line: tables of views store each distinct line once."""
    return "\n".join(part for part in parts if part)


def button(
    action: str,
    label: str,
    style: str = "",
    *,
    icon: str = "",
    on: bool | None = None,
    usable: bool = True,
    name: str = "",
) -> str:
    state = "" if on is None else f' aria-pressed="{str(on).lower()}"'
    state += f' aria-label="{text(name)}"' if name else ""
    state += "" if usable else " disabled"
    tag = f'<button type="button" class="{style}" data-act="{escape(action)}"{state}>'
    return lines(tag, icon, f"<span>{text(label)}</span></button>")


def row(*buttons: str, label: str = "") -> str:
    if not label:
        return lines('<div class="gl-row">', *buttons, "</div>")
    opening = f'<div class="gl-group" role="group" aria-label="{text(label)}"><span aria-hidden="true">'
    return lines(f"{opening}{text(label)}</span>", row(*buttons), "</div>")


def para(content: str, style: str = "") -> str:
    return f'<p class="{style}">{text(content)}</p>' if content else ""


def note(tone: str, title: str, *body: str) -> str:
    """A boxed remark. `tone` is good, bad or info."""
    return lines(f'<div class="gl-note gl-{tone}">', para(title, "gl-head"), *body, "</div>")


def alert(message: str) -> str:
    return note("bad", "", para(message)) if message else ""


def cautions(sentences: Iterable[str]) -> str:
    return lines(*(para(sentence, "gl-warn") for sentence in sentences))


def folded(summary: str, *body: str) -> str:
    return lines(f"<details><summary>{text(summary)}</summary>", *body, "</details>")


def items(contents: Iterable[str], tag: str = "ul") -> str:
    return lines(f"<{tag}>", *(f"<li>{text(content)}</li>" for content in contents), f"</{tag}>")


def svg(box: str, body: str, description: str = "", width: int | None = None) -> str:
    """A picture that stands alone: no style sheet, no id, so that it also prints and shows as a file."""
    role = f'role="img" aria-label="{text(description)}"' if description else 'aria-hidden="true"'
    size = f'width="{width}" ' if width else ""
    head = f'<svg {size}xmlns="http://www.w3.org/2000/svg" viewBox="{box}" {role}'
    style = f' font-family="{TYPEFACE},sans-serif" text-anchor="middle" stroke-linejoin="round"'
    return lines(head, f'{style} stroke-linecap="round">', body, "</svg>")


def label(x: float, y: float, content: object, size: int, attributes: str = "") -> str:
    """An SVG text, centred on `x`. Its content stays text."""
    return f'<text x="{x:.0f}" y="{y:.0f}" font-size="{size}" {attributes}>{text(content)}</text>'


def control(asked: Input, value: object) -> str:
    """In a panel's form. In a notebook's own, `Form.control` shows the same `Input`."""
    name = f'name="{escape(asked.name)}"'
    caption = f"<span>{text(asked.label)}</span>"
    if asked.choices:
        options = "".join(
            f'<option value="{escape(choice)}"{" selected" if choice == value else ""}>{text(words)}</option>'
            for choice, words in asked.choices.items()
        )
        return f"<label>{caption}<select {name}>{options}</select></label>"
    if asked.kind is Kind.FLAG:
        box = f'<input type="checkbox" {name} value="oui"{" checked" if value else ""}>'
        return f'<label class="gl-check">{box}{caption}</label>'
    if asked.kind is Kind.VERBATIM:
        area = f'<textarea {name} rows="3" spellcheck="false">{escape(str(value))}</textarea>'
        return f"<label>{caption}{area}</label>"
    kind = 'type="number" min="0"' if asked.kind is Kind.COUNT else 'type="text" autocomplete="off"'
    if asked.hint:
        kind += f' placeholder="{text(asked.hint)}"'
    return f'<label>{caption}<input {kind} {name} value="{escape(str(value))}"></label>'


def form(action: str, submit: str, *body: str) -> str:
    end = f'<div class="gl-row gl-submit"><button class="gl-main">{text(submit)}</button></div></form>'
    return lines(f'<form data-act="{escape(action)}">', *body, end)
