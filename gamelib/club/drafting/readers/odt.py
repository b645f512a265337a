"""An OpenDocument text. Its elements are HTML's under other names.

odfdo's own Markdown keeps a word that is both bold and struck out, and misnumbers a second list.
"""

from collections import Counter
from typing import Any
from zipfile import ZipFile

from bs4 import BeautifulSoup, Tag

from gamelib.rich.html import markdown

from .source import EQUATION, GAP, STRUCK, Source

AS_HTML = {"list-item": "li", "table-row": "tr", "table-cell": "td", "line-break": "br"}
UNREAD = {"tracked-changes": STRUCK, "annotation": "Un commentaire", "table-of-content": "Le sommaire"}


def read(archive: ZipFile) -> Source:
    source = Source()
    parts = [BeautifulSoup(archive.read(name), "xml") for name in ("styles.xml", "content.xml")]
    styles = {tag["style:name"]: tag for part in parts for tag in part.find_all(True, {"style:name": True})}
    source.margins = [line.get_text() for page in parts[0].find_all("master-page") for line in page("p")]
    body = parts[1].find_all("body")[0]
    for author in body.find_all(["office:change-info", "dc:creator", "dc:date"]):
        author.extract()
    items: Counter[str] = Counter()  # So far in the latest list of each style.
    for tag in body.find_all(True):
        look = _look(styles, tag.get("text:style-name"))
        is_struck = look.get("style:text-line-through-style", "none") != "none"
        if tag.name in UNREAD or is_struck:
            source.leave_out(UNREAD.get(tag.name, STRUCK), tag.extract().get_text(" "))
        elif tag.name == "object":
            source.left_out.append(f"{EQUATION} ou un graphique")
            tag.insert_before(GAP)
        elif tag.name == "image" and tag.get("xlink:href") in archive.namelist():
            tag.name = "img"
            tag["data-file"] = source.keep_picture(archive.read(str(tag["xlink:href"])))
        elif tag.name == "list":
            _number(tag, styles, items)
        else:
            _rename(tag, look)
    source.text = markdown(body)
    return source


def _look(styles: dict[Any, Tag], name: object) -> dict[str, object]:
    """A style's text properties, over those that it inherits."""
    if name not in styles:
        return {}
    own = styles[name].find("text-properties", recursive=False)
    inherited = _look(styles, styles[name].get("style:parent-style-name"))
    return inherited | (own.attrs if own else {}) | {str(name): True}


def _number(tag: Tag, styles: dict[Any, Tag], items: Counter[str]) -> None:
    outer = tag.find_parents(["ol", "ul"])
    name = str([tag, *outer][-1].get("text:style-name"))
    level = styles[name].find(True, {"text:level": str(len(outer) + 1)}) if name in styles else None
    tag.name = "ol" if level and level.get("style:num-format") else "ul"
    if not outer:
        resumes = tag.get("text:continue-list") or tag.get("text:continue-numbering") == "true"
        before = items[name] if resumes else 0
        tag["start"] = str(before + 1)
        items[name] = before + len(tag.find_all("list-item", recursive=False))


def _rename(tag: Tag, look: dict[str, object]) -> None:
    if tag.name == "h" or "Title" in look:
        tag.name = f"h{min(int(str(tag.get('text:outline-level', '0'))) + 1, 6)}"
    elif tag.name in ("s", "tab", "note-citation", "desc"):
        tag.name = "span"
        tag.string = " "
    elif look.get("fo:font-weight") == "bold":
        tag["style"] = "font-weight: bold"
    tag.name = AS_HTML.get(tag.name, tag.name)
    spans = {"rowspan": "table:number-rows-spanned", "colspan": "table:number-columns-spanned"}
    tag.attrs |= {
        html: tag[own] for html, own in (spans | {"value": "text:start-value"}).items() if tag.get(own)
    }
