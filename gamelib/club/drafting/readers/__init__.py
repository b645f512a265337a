"""Any kind of sheet, as text, with a list of what was left out of it."""

import email
import email.policy
import io
import re
import zipfile
from collections.abc import Callable

from gamelib.engine import UserError
from gamelib.engine.errors import check_size
from gamelib.rich.pictures import is_a_picture
from gamelib.sheet.encoding import decode

from . import odt, pdf, web, word
from .source import STRUCK, Source

__all__ = ["MAX_BYTES", "Source", "read"]
MAX_BYTES = 30_000_000
MAX_UNPACKED = 100_000_000
MAX_LETTERS = 200_000
MAX_LINES = 10_000
SAVE_AS = "Enregistrez-le au format Word (.docx) ou PDF, ou bien copiez son texte."
NO_TEXT = (
    "Cette fiche est une photo ou un scan : elle ne contient aucun texte à lire. "
    "Cherchez sa version en texte chez l'éditeur, ou bien ouvrez la photo sur un téléphone, "
    "qui sait en copier le texte, et collez celui-ci dans l'atelier. Sinon, il faut la retaper."
)


def read(data: bytes) -> Source:
    """By what the file holds, whatever its name."""
    check_size(len(data), MAX_BYTES)
    if b"%PDF" in data[:1024]:
        source = _or_damaged(pdf.read, data, "Ce PDF est abîmé, ou ne s'ouvre qu'avec un mot de passe.")
    elif data.startswith(b"PK\3\4"):
        source = _or_damaged(_document, data, "Ce document est abîmé, ou protégé par un mot de passe.")
    elif data.startswith((b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        raise UserError(f"Ce fichier est un ancien document Word, un document protégé ou un RTF. {SAVE_AS}")
    elif is_a_picture(data):
        raise UserError(NO_TEXT)
    elif re.search(rb"(?i)content-type: multipart/related", data[:2000]):
        source = _or_damaged(_archived_page, data, "Cette page web est abîmée.")
    else:
        source = _text(decode(data))
    if len(source.text) > MAX_LETTERS or len(re.findall(r"(?m)^.", source.text)) > MAX_LINES:
        limits = f"{MAX_LETTERS:_} caractères et {MAX_LINES:_} lignes".replace("_", " ")
        raise UserError(f"Ce texte est trop long pour une fiche : {limits} au plus.")
    if not re.search(r"\w", re.sub(r"!\[.*", "", source.text)):
        raise UserError(NO_TEXT if source.pictures or source.left_out else "Il n'y a aucun texte à lire.")
    source.text = re.sub(r"(\W)\1{60,}", lambda run: run[0][:60], source.text)  # A rule, or a wide gap.
    return source


def _or_damaged(reader: Callable[[bytes], Source], data: bytes, complaint: str) -> Source:
    try:
        return reader(data)
    except UserError:
        raise
    except Exception:  # A damaged file can fail in any way.
        raise UserError(f"{complaint} Ouvrez-le, et copiez plutôt son texte.") from None


def _document(data: bytes) -> Source:
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
        raise UserError(f"Ce document est trop volumineux : {MAX_UNPACKED // 10**6} Mo au plus, décompressé.")
    if "word/document.xml" in archive.namelist():
        return word.read(archive)
    if "content.xml" in archive.namelist():
        return odt.read(archive)
    raise UserError(f"Ce fichier n'est ni un document Word, ni un document LibreOffice. {SAVE_AS}")


def _archived_page(data: bytes) -> Source:
    """A page that a browser saved as one file."""
    page = email.message_from_bytes(data, policy=email.policy.default).get_body(("html",))
    assert page
    return web.read(decode(bytes(page.get_payload(decode=True))))


def _text(text: str) -> Source:
    if re.match(r"\s*<", text) and re.search(r"(?i)<(html|body|div|p|h[1-6]|br)[\s>/]", text):
        return web.read(text)
    source = Source()
    struck = r"(?s)~~(.{1,2000}?)~~ ?|<(?:s|del|strike)>(.{1,2000}?)</(?:s|del|strike)> ?"
    for found in re.finditer(struck, text):
        source.leave_out(STRUCK, found[1] or found[2])
    text, pictures = re.subn(r"!\[[^\]\n]{0,200}\]\(https?:[^)\n]{0,500}\)", "", re.sub(struck, "", text))
    source.left_out += ["Les images, qui sont sur Internet"] if pictures else []
    # A link keeps its words.
    source.text = re.sub(r"(?<!!)\[([^\]\n]{1,200})\]\([^)\n]{0,500}\)", r"\1", text)
    return source
