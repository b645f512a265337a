"""Any kind of sheet, as text. Where the file knows its headings, lists and tables, they come as Markdown.

A PDF's columns and tables come out as pypdf reads them.
"""

import io
import logging
import re
import zipfile
from dataclasses import dataclass, field
from typing import Any

from bs4 import BeautifulSoup, Tag

from gamelib.engine import UserError
from gamelib.engine.errors import check_size
from gamelib.rich.pictures import KEPT, prepared
from gamelib.sheet.encoding import decode

MAX_BYTES = 30_000_000
MAX_UNPACKED = 100_000_000
MAX_PAGES = 60
MAX_LETTERS = 200_000
SAVE_AS = "Enregistrez-le au format Word (.docx) ou PDF, ou bien copiez son texte."


@dataclass
class Source:
    text: str = ""
    pictures: dict[str, bytes] = field(default_factory=dict)  # By the name that the text gives them.
    remarks: list[str] = field(default_factory=list)  # What could not be taken.
    wrapped: bool = False  # Its lines end where the page did.


def read(data: bytes) -> Source:
    """By what the file holds, whatever its name."""
    check_size(len(data), MAX_BYTES)
    if b"%PDF" in data[:1024]:
        source = _pdf(data)
    elif data.startswith(b"PK\3\4"):
        source = _docx(data)
    elif data.startswith((b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        raise UserError(f"Ce fichier est un ancien document Word, ou un RTF. {SAVE_AS}")
    elif re.match(r"(?is)\s*(<!doctype html|<html)", text := decode(data)):
        source = Source(_markdown(BeautifulSoup(text, "html.parser"), with_pictures=False))
    else:
        source = Source(text)
    if len(source.text) > MAX_LETTERS:
        raise UserError(
            f"Ce texte est trop long pour une fiche : {MAX_LETTERS:_} caractères au plus.".replace("_", " ")
        )
    if not re.search(r"\w", source.text):
        raise UserError(
            "Il n'y a aucun texte à lire. Si la fiche est une photo ou un scan, il faut la retaper."
        )
    return source


def _pdf(data: bytes) -> Source:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # It remarks in English on what it mends.
    try:
        reader = PdfReader(io.BytesIO(data))
        if len(reader.pages) > MAX_PAGES:
            raise UserError(f"Ce PDF a {len(reader.pages)} pages : la limite est de {MAX_PAGES}.")
        pages = [page.extract_text() for page in reader.pages]
        illustrated = any(page.images for page in reader.pages)
    except UserError:
        raise
    except Exception:  # A damaged PDF can fail in any way.
        raise UserError(
            "Ce PDF est abîmé, ou protégé par un mot de passe. Copiez plutôt son texte."
        ) from None
    remarks = [f"La page {n} du PDF n'a pas de texte." for n, page in enumerate(pages, 1) if not page.strip()]
    remarks += ["Les images du PDF ne sont pas reprises."] if illustrated else []
    number = r"(?i:page *)?\d{1,2}( *(/|sur) *\d{1,2})?"
    bodies = (re.sub(rf"\A\s*{number}\n|\n *{number}\s*\Z", "", page) for page in pages)
    return Source("\n".join(bodies), remarks=remarks, wrapped=True)


def _docx(data: bytes) -> Source:
    import mammoth

    source = Source()

    def keep(image: Any) -> dict[str, str]:
        try:
            with image.open() as file:
                picture = prepared(file.read(), KEPT)
        except (UserError, OSError):
            source.remarks.append("Une image du document n'a pas pu être reprise.")
            return {}
        source.pictures[picture.file] = picture.data
        return {"src": picture.file}

    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if "word/document.xml" not in archive.namelist():
            raise UserError(f"Ce fichier n'est pas un document Word. {SAVE_AS}")
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise UserError(
                f"Ce document est trop volumineux : {MAX_UNPACKED // 10**6} Mo au plus, décompressé."
            )
        styles = "p[style-name='Title'] => h1:fresh"
        html = mammoth.convert_to_html(
            io.BytesIO(data), style_map=styles, convert_image=mammoth.images.img_element(keep)
        )
    except UserError:
        raise
    except Exception:  # So can a damaged document.
        raise UserError("Ce document Word est abîmé. Ouvrez-le, et copiez plutôt son texte.") from None
    source.text = _markdown(BeautifulSoup(html.value, "html.parser"), with_pictures=True)
    return source


def _markdown(page: BeautifulSoup, with_pictures: bool) -> str:
    """Each element gives way to its text, from the inside out."""
    for unread in page.select("head, script, style"):
        unread.decompose()
    for words in page.find_all(string=True):
        words.replace_with("" if words.PREFIX else re.sub(r"[ \n]+", " ", words))
    for tag in reversed(page.find_all(True)):
        tag.replace_with(_written(tag, with_pictures))
    return page.get_text()


def _written(tag: Tag, with_pictures: bool) -> str:
    text = tag.get_text()
    flat = " ".join(text.split())
    match tag.name:
        case "h1" | "h2" | "h3" | "h4" | "h5" | "h6":
            return f"\n\n{'#' * int(tag.name[1])} {flat}\n\n" if flat else ""
        case "b" | "strong":
            return re.sub(r"\S(?:.*\S)?", r"**\g<0>**", text)
        case "img":
            return f"\n\n![]({tag['src']})\n\n" if with_pictures and tag.get("src") else ""
        case "li":
            mark = (
                f"{len(tag.find_previous_siblings('li')) + 1}."
                if tag.parent and tag.parent.name == "ol"
                else "-"
            )
            return f"{mark} " + re.sub(r"\n+", "\n   ", text.strip()) + "\n"
        case "td" | "th":
            return f"| {flat.replace('|', '/')} "
        case "tr":
            return f"{text.strip()} |\n"
        case "br":
            return "\n"
        case "p" | "div" | "ul" | "ol" | "table" | "section" | "blockquote":
            return f"\n\n{text.strip()}\n\n"
    return text
