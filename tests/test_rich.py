"""Lists, tables and pictures in a sheet: on the site, in its course, on the projector and on paper."""

import io
import re
import struct
import zlib
from base64 import b64decode
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from PIL import Image
from pypdf import PdfReader

from gamelib.cli import main
from gamelib.engine import UserError
from gamelib.rich.pictures import prepared
from gamelib.site.pages import Content
from gamelib.site.search import search_index
from gamelib.storage.club import Club

from .support import games, pdf_text, plain, printed, wall_text

SHEET = '''titre = "Belote"
joueurs = 4
duree = 40
image = "Ma Boîte.JPG"
but = "Faire plus de points que l'autre équipe."
[regles.R1]
titre = "L'atout"
texte = """À l'atout, les cartes changent d'ordre :

- le valet : 20
• le neuf : 14
Les autres suivent.

**Exemple** : avec 2*3*4 et <b>ceci</b>, rien ne change."""
statut = "écrit"
[regles.R2]
titre = "Les annonces"
texte = """
| Annonce | Prime |
|---|---|
| Tierce | 20 |
"""
statut = "écrit"
[regles.R3]
titre = "Les places"
texte = "On s'assoit ainsi : ![Les places](places.svg) ![](absente.png) ![](../../club.toml)"
statut = "écrit"
[variantes.coinche]
titre = "La coinche"
texte = "On **annonce** son contrat."
[litiges.qui-donne]
question = "Qui donne ?"
reponse = "Le voisin de droite."
regle = "R3"
[[questions]]
regle = "R1"
question = "Combien vaut le valet d'atout ?"
bonne = 20
fausses = [14, 2]
'''
SVG = '<svg viewBox="0 0 4 2" onload="alert(1)"><script>alert(2)</script><rect width="2" height="2"/></svg>'


def photo(size=(3000, 2000), kind="jpeg"):
    """Taken upright with the phone on its side, somewhere: its red half is at the top."""
    image, exif = Image.new("RGB", size, "white"), Image.Exif()
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    exif[0x0112], exif[0x8825], exif[0x010F] = 6, {1: "N", 2: (48.0, 51.0, 0.0)}, "Téléphone"
    image.save(out := io.BytesIO(), kind, exif=exif, **({"comment": "chez Zoé"} if kind == "jpeg" else {}))
    return out.getvalue()


@pytest.fixture
def belote(home):
    (folder := home / "jeux/belote/images").mkdir(parents=True)
    (folder.parent / "fr.toml").write_text(SHEET, "utf-8")
    (folder.parent / "places.svg").write_text(SVG)
    (folder / "ma boite.jpg").write_bytes(photo())
    (folder / "inutile.jpg").write_bytes(photo((30, 20)))
    (home / "club.toml").write_text('nom = "Les <Pions>"\nadresse = "Rue du Port"\nlogo = "logo.png"')
    (home / "logo.png").write_bytes(photo((60, 60), "png"))
    return games().game("belote")


@pytest.mark.parametrize("kind", ["jpeg", "png", "webp"])
def test_a_photo_is_turned_upright_made_small_and_stripped(kind):
    picture = prepared(photo(kind=kind))
    shown = Image.open(io.BytesIO(picture.data))
    assert shown.size == (picture.width, picture.height) and picture.width < picture.height == 1000
    assert shown.getpixel((300, 100))[1] < 30 and shown.getpixel((300, 900))[1] > 220
    assert not shown.getexif() and b"Zo" not in picture.data[:600] and b"Exif" not in picture.data


def test_so_is_a_photo_in_heic():
    # Red left of blue, with a location, marked as a quarter turn clockwise. Our reader cannot write one.
    picture = prepared((Path(__file__).parent / "fixtures/photos/sideways.heic").read_bytes())
    shown = Image.open(io.BytesIO(picture.data))
    assert shown.size == (64, 128) and shown.getpixel((32, 10))[0] > 220 and not shown.getexif()


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"bonjour", "pas une image"), (photo()[:900], "pas une image"), (b"<svg <", "SVG est illisible")],
    ids=str,
)
def test_what_is_no_picture_says_so(data, cause):
    with pytest.raises(UserError, match=cause):
        prepared(data)


@pytest.mark.parametrize("kind", ["png", "tiff"])
def test_16_bit_greys_stay_grey(kind):
    image = Image.new("I;16", (3, 1))
    image.putdata([0, 0x8080, 0xFFFF])
    image.save(out := io.BytesIO(), kind)
    shown = Image.open(io.BytesIO(prepared(out.getvalue()).data))
    assert [shown.getpixel((x, 0))[0] for x in range(3)] == [0, 0x80, 0xFF]


@pytest.mark.parametrize(("side", "cause"), [(6001, "36 millions"), (20_000, "millions de pixels")])
def test_a_huge_picture_is_refused_on_its_header(side, cause):
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0)
    png = b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header)) + b"\0\0\0\0IDAT"
    with pytest.raises(UserError, match=cause):
        prepared(png)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Les autres", "a" * 199_000, "un mot dépasse 1000 caractères"),
        ("Les autres", "a" + " !" * 600, "un mot dépasse 1000 caractères"),
        ("Belote", "mot " * 2000, "« titre » est trop long : 5000 caractères"),
        ("[14, 2]", f'["{"a" * 1001}"]', "dans « fausses », un mot dépasse"),
    ],
    ids=range(4),
)
def test_a_text_that_no_page_could_hold_is_refused(belote, capsys, old, new, cause):
    belote.sheet.path.write_text(SHEET.replace(old, new), "utf-8")
    assert main(["session", "belote"]) == 2 and cause in plain(capsys.readouterr().err)


def test_letters_that_paper_lacks_are_named(home, belote, capsys):
    main(["members", "--add", "Łucja Ђorđe"])
    assert main(["session", "belote"]) == main(["report", "belote", "2"]) == 0
    assert "carré" not in "".join(capsys.readouterr())
    main(["members", "--add", "李 Zoé 😀"])
    assert main(["report", "belote", "2"]) == 0
    assert "ne sait pas imprimer « 李 😀 »" in plain(capsys.readouterr().err)
    (home / "club.toml").write_text('nom = "Les 🎲"', "utf-8")
    belote.sheet.path.write_text(SHEET.replace("La coinche", "麻"), "utf-8")
    assert main(["session", "belote"]) == 0 and "imprimer « 麻 🎲 »" in plain(capsys.readouterr().out)


def test_the_site_lays_a_sheet_out_and_names_what_is_missing(belote):
    content = Content.gather(Club(), print)
    page = BeautifulSoup(content.pages["belote/regles/index.md"], "html.parser")
    first, second, third, variant = page.select(".gl-entry")
    assert [plain(item) for item in first.select(".gl-prose li")] == ["le valet : 20", "le neuf : 14"]
    assert first.select_one(".gl-example strong").text == "Exemple" and not first.select("b, em")
    assert "2*3*4 et <b>ceci</b>" in first.text
    assert [cell.text for cell in second.select("th, td")] == ["Annonce", "Prime", "Tierce", "20"]
    assert third.img["alt"] == "Les places" and variant.strong.text == "annonce"
    assert (
        "4 joueurs, 40 minutes" in page.text
        and "Le voisin de droite" in content.pages["belote/litiges/index.md"]
    )
    missing = [plain(notice) for notice in content.notices if "manquante" in notice]
    assert missing == [
        f"Belote : Image manquante : « {name} »." for name in ("absente.png", "../../club.toml")
    ]
    pictures = [make() for name, make in content.files.items() if "images" in name]
    # The box comes in two sizes.
    assert len(pictures) == 4 and not any(b"alert" in picture for picture in pictures)
    assert (
        "Les &lt;Pions&gt;" in content.banner
        and "Rue du Port" in content.banner
        and content.logo in content.files
    )
    index = plain(search_index(content, []))
    assert "le valet : 20 ; le neuf : 14" in index and "La coinche" in index and "**" not in index


def test_the_projector_and_the_papers_lay_it_out_too(belote):
    wall = printed("belote", "projecteur.html")
    assert all(part in wall for part in (b"<td>Tierce</td>", b"<strong>Exemple</strong>", b"data:image/png"))
    embedded = [b64decode(data) for data in re.findall(rb"data:image/[^;,]+;base64,([\w+/=]+)", wall)]
    assert embedded and not any(b"alert" in data for data in (wall, *embedded))
    assert "Les <Pions>" in wall_text(wall)
    for name in ("deroule.pdf", "regles.pdf", "aide-memoire.pdf"):
        text = pdf_text(paper := printed("belote", name))
        assert (
            "le valet : 20" in text
            and "Les <Pions>" in text
            and not any(sign in text for sign in ("**", "|", "!["))
        )
        assert PdfReader(io.BytesIO(paper)).pages[0]["/Resources"]["/XObject"]
    assert "Rue du Port" in pdf_text(printed("belote", "quiz.pdf"))
