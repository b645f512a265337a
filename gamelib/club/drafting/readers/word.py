"""A Word document. docx2python numbers its lists, fills its merged cells and finds its page headers."""

import io
import re
from html import unescape
from typing import Any
from zipfile import ZipFile

from docx2python import docx2python
from docx2python.depth_collector import Par
from lxml import etree

from .source import EQUATION, GAP, STRUCK, Source

OFFICE = "http://schemas.openxmlformats.org"
NAMES = {"w": f"{OFFICE}/wordprocessingml/2006/main", "m": f"{OFFICE}/officeDocument/2006/math"}
# In this order. With no reason, it is dropped in silence: nobody sees it in Word either.
UNREAD = {
    # docx2python would take « not bold » for bold, and read a text box twice.
    "//w:rPr/*[@w:val='0' or @w:val='false'] | //*[local-name()='Fallback'] | //w:moveFrom": "",
    "//w:r[w:rPr/w:strike or w:rPr/w:dstrike] | //w:del": STRUCK,
    "//w:r[w:rPr/w:vanish]": "Un texte masqué",
}
OFF = "@w:val='0' or @w:val='false'"
STRUCK_STYLES = f"//w:style[(w:rPr/w:strike | w:rPr/w:dstrike)[not({OFF})]]/@w:styleId"
IN_A_STYLE = "//w:r[w:rPr/w:rStyle/@w:val=$name or ../w:pPr/w:pStyle/@w:val=$name]"
LISTS = "//w:style[@w:styleId=$name][not(w:pPr/w:outlineLvl)]//w:numId/@w:val"
NUMBERING = f'<w:numPr xmlns:w="{NAMES["w"]}"><w:ilvl w:val="0"/><w:numId w:val="{{}}"/></w:numPr>'


def read(archive: ZipFile) -> Source:
    source = Source()
    has_styles = "word/styles.xml" in archive.namelist()
    styles = etree.fromstring(archive.read("word/styles.xml") if has_styles else b"<none/>")
    pruned = io.BytesIO()
    with ZipFile(pruned, "w") as copy:
        for name in archive.namelist():
            has_text = re.fullmatch(r"word/(document|header|footer|footnotes)\d*\.xml", name)
            copy.writestr(
                name, _pruned(archive.read(name), styles, source) if has_text else archive.read(name)
            )
    with docx2python(pruned, html=True) as document:
        names = {name: source.keep_picture(picture) for name, picture in document.images.items()}
        source.margins = [
            _words(paragraph)
            for table in document.header_pars + document.footer_pars
            for row in table
            for cell in row
            for paragraph in cell
        ]
        text = "\n\n".join(map(_written, document.body_pars + document.footnotes_pars))
    text = re.sub(r"----(?:foot|end)note(\d+)----", r" (note \1)", text)
    text = re.sub(r"(?m)^footnote(\d+)\)\s*(\S)?", lambda m: f"Note {m[1]} : {m[2]}" if m[2] else "", text)
    source.text = re.sub(r"----media/(.+?)----", lambda found: _picture(names.get(found[1], "")), text)
    return source


def _pruned(xml: bytes, styles: Any, source: Source) -> bytes:
    root = etree.fromstring(xml)
    for name in styles.xpath(STRUCK_STYLES, namespaces=NAMES):
        for run in root.xpath(IN_A_STYLE, name=name, namespaces=NAMES):
            source.leave_out(STRUCK, run.xpath("string()"))
            run.getparent().remove(run)
    for path, reason in UNREAD.items():
        for element in root.xpath(path, namespaces=NAMES):
            if reason:
                source.leave_out(reason, element.xpath("string()"))
            element.getparent().remove(element)
    for equation in root.xpath("//m:oMath", namespaces=NAMES):
        source.leave_out(EQUATION, equation.xpath("string()"))
        equation.clear()
        equation.text = GAP
    for merge in root.xpath("//w:vMerge[@w:val='continue']", namespaces=NAMES):
        merge.attrib.clear()  # The same thing, in the only spelling that docx2python knows.
    for style in root.xpath("//w:pPr[not(w:numPr)]/w:pStyle", namespaces=NAMES):  # Nor does it read styles.
        name = style.xpath("string(@w:val)", namespaces=NAMES)
        for numbering in styles.xpath(LISTS, name=name, namespaces=NAMES):
            style.addnext(etree.fromstring(NUMBERING.format(int(numbering))))
    return bytes(etree.tostring(root))


def _picture(name: str) -> str:
    return name and f"\n\n![]({name})\n\n"


def _words(paragraph: Par) -> str:
    html = re.sub(r"----Image alt text---->[^<]*<", "", "".join(paragraph.run_strings))
    html = re.sub(r"<(?!/?b>)[^>]*>", "", html).replace("</b><b>", "")
    return unescape(re.sub(r"</?b>", "", re.sub(r"<b>(\s*)([^<]*[^<\s])", r"\1**\2**", html)))


def _paragraph(paragraph: Par) -> str:
    words = _words(paragraph)
    style = re.fullmatch(r"(?i)(?:heading|titre|title)(\d?)", paragraph.style)
    if style and words.strip():
        return f"{'#' * min(int(style[1] or 0) + 1, 6)} {words.replace('**', '')}"
    if not paragraph.list_position[1]:
        return words
    mark, _, rest = words.lstrip("\t").partition("\t")
    number = mark.rstrip(")")
    start = "- " if mark == "--" else f"{number}. " if number.isdecimal() else f"- {mark} "
    return rest.strip() and "   " * (len(paragraph.list_position[1]) - 1) + start + rest


def _written(table: list[list[list[Par]]]) -> str:
    """docx2python gives everything as a table, even plain paragraphs."""
    cells = [cell for row in table for cell in row]
    if len(cells) < 2 or any(_paragraph(one).startswith("#") for cell in cells for one in cell):
        return "\n\n".join(_paragraph(paragraph) for cell in cells for paragraph in cell)
    rows = (
        [" ".join(" ".join(map(_words, cell)).replace("|", "/").split()) for cell in row] for row in table
    )
    return "\n".join(f"| {' | '.join(row)} |" for row in rows if any(row))
