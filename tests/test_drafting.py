"""A game drafted from its rule sheet. The sheets here are our own, and so are the expected readings."""

import io
import re
import tomllib
import zipfile

import pytest
import typst
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from gamelib.cli import main
from gamelib.club.drafting import readers
from gamelib.club.drafting.draft import draft
from gamelib.club.drafting.writing import written
from gamelib.engine.french import fold
from gamelib.site.pages import Content
from gamelib.storage.club import Club

from .support import games, plain

PASTED = """Accueil | Nos jeux | Contact
\xa0
LA PÊCHE AUX HARENGS

2 à 5 joueurs - dès 7 ans - Durée : 20 min
Auteur : le club du port
Une nuit en mer, et des filets qui cassent au mauvais moment.

MATERIEL :
30 cartes hareng      5 cartes filet
1 dé

But du jeu
Rentrer au port avec le plus de harengs.

PREPARATION
Mélangez les cartes. Donnez-en trois à chacun.

Comment jouer ?
À son tour, le joueur doit :
– lancer le dé,
– piocher autant de cartes.

Les filets
- Un filet protège trois harengs.
- Avec un 1, il faut choisir :
• rendre un hareng,
• ou perdre son filet. - Un filet perdu ne revient pas.
EXEMPLE :
Awa fait 1 et rend un hareng.

Que faire si la pioche est vide ?
On compte alors ses points.
Prise\tPoints
Hareng\t1
Filet\t3

Variante pour deux
Retirez dix harengs.

FIN DE LA PARTIE
La partie s'arrête quand le dernier hareng est pêché.
Mentions légales
"""
RULES = [
    "Préparation",
    "Comment jouer ?",
    "Les filets",
    "Que faire si la pioche est vide ?",
    "Fin de la partie",
]
MARKDOWN = """# Le Mistigri

Un jeu de cartes pour 3 à 6 joueurs, à partir de 5 ans, qui dure environ 10 minutes.

## But du jeu

Ne pas garder le valet de pique.

## Déroulement

1. Tirez une carte chez votre voisin, **sans la
   regarder**.
2. Posez vos paires.

Une ligne courte
qui n'est pas un titre.

## Les gages

| Tour | Gage |
|---|---|
| Premier | Miauler |
"""


def words(text):
    return re.findall(r"[^\W_]+", fold(text))


def drafted(home, name, data, *flags):
    (file := home / "fiche.bin").write_bytes(data if isinstance(data, bytes) else data.encode())
    assert main(["new", name, "--from", str(file), *flags]) == 0
    return games().game(name).sheet


def test_a_pasted_page_gives_its_facts_and_a_rule_for_each_section(home, capsys):
    sheet = drafted(home, "harengs", PASTED)
    assert (sheet.title, sheet.audience) == ("La pêche aux harengs", "2 à 5 joueurs, dès 7 ans, 20 minutes")
    assert sheet.contents == ("30 cartes hareng", "5 cartes filet", "1 dé")
    assert (sheet.goal, sheet.turn) == (
        "Rentrer au port avec le plus de harengs.",
        ("Lancer le dé.", "Piocher autant de cartes."),
    )
    assert "club du port" in sheet.credit and "Une nuit en mer" in sheet.about
    assert [plain(rule.title) for rule in sheet.rules.values()] == RULES
    assert sheet.rules["R3"].text == (
        "- Un filet protège trois harengs.\n- Avec un 1, il faut choisir :\n   - rendre un hareng,\n"
        "   - ou perdre son filet.\n- Un filet perdu ne revient pas.\n\n"
        "**Exemple :** Awa fait 1 et rend un hareng."
    )
    assert "| Prise | Points |\n|---|---|\n| Hareng | 1 |" in sheet.rules["R4"].text
    assert [variant.text for variant in sheet.variants] == ["Retirez dix harengs."]
    told = capsys.readouterr().out
    for scrap in ("Accueil | Nos jeux | Contact", "Mentions légales"):
        assert scrap in told and scrap not in sheet.path.read_text("utf-8")


def test_a_blogs_menu_and_byline_are_neither_its_title_nor_a_rule():
    page = "Menu\nRechercher\n\nRègle du Yam\n\nPublié le 3 mars par Jo\n"
    page += "De 2 à 6 joueurs\n\nOn y joue partout.\nLes lancers\nOn en a trois."
    found = draft("", readers.Source(page))
    assert found.head == {"titre": "Yam", "joueurs": "2 à 6 joueurs", "presentation": "On y joue partout."}
    assert [rule["titre"] for rule in found.rules] == [
        "Les lancers"
    ] and "Publié le 3 mars par Jo" in " ".join(found.left_out)


def test_markdown_keeps_its_own_headings_lists_and_tables(home):
    sheet = drafted(home, "mistigri", MARKDOWN)
    assert (sheet.title, sheet.audience) == ("Le Mistigri", "3 à 6 joueurs, dès 5 ans, 10 minutes")
    assert [rule.title for rule in sheet.rules.values()] == ["Déroulement", "Les gages"]
    assert sheet.turn == ("Tirez une carte chez votre voisin, sans la regarder.", "Posez vos paires.")
    assert plain(sheet.rules["R2"].statement) == "Tour : Gage ; Premier : Miauler."


def docx(picture):
    def paragraph(text, style="", bold=False):
        look = {"": "", "item": '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>'}.get(
            style, f'<w:pStyle w:val="{style}"/>'
        )
        return f"<w:p><w:pPr>{look}</w:pPr><w:r>{'<w:rPr><w:b/></w:rPr>' * bold}<w:t>{text}</w:t></w:r></w:p>"

    def row(*cells):
        return f"<w:tr>{''.join(f'<w:tc>{paragraph(cell)}</w:tc>' for cell in cells)}</w:tr>"

    office = "http://schemas.openxmlformats.org"
    names = (
        f'xmlns:w="{office}/wordprocessingml/2006/main" xmlns:r="{office}/officeDocument/2006/relationships"'
    )
    body = [
        paragraph("Le Puits", "Heading1"),
        paragraph("Pour 2 joueurs, 8 ans et plus"),
        paragraph("Les gestes", "Heading2"),
        *(paragraph(item, "item") for item in ("La pierre tombe dans le puits.", "La feuille le couvre.")),
        '<w:p><w:r><w:pict><v:shape><v:imagedata r:id="r1"/></v:shape></w:pict></w:r></w:p>',
        paragraph("Les points", bold=True),
        f"<w:tbl>{row('Manche', 'Gain')}{row('Dernière', '2')}</w:tbl>",
    ]
    files = {
        "word/document.xml": f'<w:document {names} xmlns:v="urn:schemas-microsoft-com:vml">'
        f"<w:body>{''.join(body)}</w:body></w:document>",
        "word/numbering.xml": f'<w:numbering {names}><w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0">'
        '<w:numFmt w:val="bullet"/></w:lvl></w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>',
        "word/_rels/document.xml.rels": f'<Relationships xmlns="{office}/package/2006/relationships">'
        '<Relationship Id="r1" Type="a/image" Target="media/a.png"/></Relationships>',
        "_rels/.rels": f'<Relationships xmlns="{office}/package/2006/relationships"><Relationship Id="r1" '
        f'Type="{office}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/>'
        "</Relationships>",
        "word/media/a.png": picture,
    }
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def test_a_word_document_brings_its_lists_tables_and_pictures(home):
    Image.new("RGB", (40, 30), "red").save(picture := io.BytesIO(), "png")
    sheet = drafted(home, "puits", docx(picture.getvalue()))
    assert (sheet.title, sheet.audience) == ("Le Puits", "2 joueurs, dès 8 ans")
    gestures, points = sheet.rules.values()
    assert gestures.text.startswith("- La pierre tombe dans le puits.\n- La feuille le couvre.\n\n![](")
    assert (points.title, plain(points.statement)) == ("Les points", "Manche : Gain ; Dernière : 2.")
    assert not [notice for notice in Content.gather(Club(), print).notices if "mage" in notice]


def test_a_pdfs_lines_are_put_back_together(home):
    sentence = "Chaque joueur lance les trois dés jusqu'à obtenir ce qui lui convient, puis Léa les passe"
    source = f"""#set page(width: 11cm, height: 7cm, numbering: "1")
    #set text(lang: "fr")
    LE QUATRE VINGT ET UN

    De 2 à 6 joueurs

    LA CHARGE

    {sentence} à son voisin de gauche. {sentence} encore.

    La décharge

    - Le plus fort donne des jetons.
    - Le plus faible les reçoit.
    """
    sheet = drafted(home, "421", typst.compile(re.sub("(?m)^ +", "", source).encode()))
    assert [rule.title for rule in sheet.rules.values()] == ["La charge", "La décharge"]
    assert plain(sheet.rules["R1"].statement) == f"{sentence} à son voisin de gauche. {sentence} encore."
    assert sheet.rules["R2"].text == "- Le plus fort donne des jetons.\n- Le plus faible les reçoit."


def test_what_the_sheet_does_not_say_is_listed_and_the_draft_still_publishes(home, capsys):
    sheet = drafted(
        home, "Bataille", "On retourne une carte. À 3 joueurs, le tour dure 2 minutes. La plus forte gagne."
    )
    assert "le but, un tour de jeu et le contenu" in plain(capsys.readouterr().out)
    assert (sheet.title, sheet.age, sheet.goal) == ("Bataille", 0, "") and len(sheet.rules) == 1
    content = Content.gather(Club(), print)
    assert "La plus forte gagne" in content.pages["bataille/regles/index.md"]
    assert all(make() for name, make in content.files.items() if name.startswith("bataille/seance/enfants"))


def test_a_rules_own_numbers_are_not_taken_for_the_games():
    found = draft(
        "x",
        readers.Source("PRÉPARATION\nÀ 2 ou 3 joueurs, donnez 7 cartes.\nUN TOUR\nLe sablier dure 1 minute."),
    )
    assert found.head == {"titre": "X"}


LINES = [
    line
    for line in (PASTED + MARKDOWN).split("\n")
    if not re.search(r"joueurs|^#|HARENGS|MATERIEL|But du", line)
]


@settings(max_examples=150)
@given(
    st.lists(
        st.sampled_from([*LINES, "MATERIEL", "But du jeu", "# Titre", "- ", "| a |"]), min_size=1, max_size=14
    )
)
def test_no_word_is_lost_in_silence_whatever_the_order_of_the_lines(lines):
    if re.search(r"\w", text := "\n".join(lines)):
        made = draft("x", readers.read(text.encode()))
        kept = set(
            words(
                str([tomllib.loads(written(made)), *map(plain, made.left_out)])
                .replace("\\n", " ")
                .replace("\\t", " ")
            )
        )
        headings = {"materiel", "but", "du", "jeu", "1", "2"}  # These become keys, or a list's own numbers.
        assert set(words(text)) - headings <= kept


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "aucun texte"),
        (b"%PDF-1.4 nothing", "PDF est abîmé"),
        (typst.compile(b"#rect()"), "une photo ou un scan"),
        (b"PK\3\4broken", "document est abîmé"),
        (b"\xd0\xcf\x11\xe0", "ancien document Word"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "pas du texte"),
        (b"mot " * 60_000, "trop long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why_and_leaves_nothing(home, capsys, data, cause):
    (home / "fiche").write_bytes(data)
    assert main(["new", "Essai", "--from", "fiche"]) == 2
    assert cause in plain(capsys.readouterr().err) and not (home / "jeux").exists()


def test_a_draft_never_replaces_a_game_and_can_take_an_engine(home, capsys):
    before = drafted(home, "chat", MARKDOWN, "--engine").path.read_bytes()
    assert games().game("chat").on_screen and main(["new", "Chat", "--from", "fiche.bin"]) == 2
    assert (
        "s'appelle déjà" in plain(capsys.readouterr().err)
        and games().game("chat").sheet.path.read_bytes() == before
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("".join(f"# Titre {n}\n\nLe texte {n}.\n\n" for n in range(2000)), "trop de titres"),
        ("# Oie\n\n## Le tour\n\n" + "a" * 199_000, "un mot dépasse 1000 caractères"),
    ],
    ids=["headings", "word"],
)
def test_a_draft_that_would_not_load_is_not_written(home, capsys, text, cause):
    (home / "fiche.md").write_text(text, "utf-8")
    assert main(["new", "Oie", "--from", "fiche.md"]) == 2
    assert cause in plain(capsys.readouterr().err) and not (home / "jeux").exists()
