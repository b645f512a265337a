"""Lists of members, in the shapes that clubs, schools and online forms give them. All names are made up."""

import io
import tomllib
import zipfile

import openpyxl
import pytest
from odf import table, text
from odf.opendocument import OpenDocumentSpreadsheet
from openpyxl.chart import BarChart, Reference

from gamelib.club import read_roster
from gamelib.club.members.roster import RosterFile

from .support import FIXTURES, plain

CASES = tomllib.loads((FIXTURES / "rosters/expected.toml").read_text("utf-8"))["file"]
TWO = ["Zoé Martin", "Léa Morel"]
ROWS = [["Membres 2026"], [], ["N°", "NOM", "prénom"], [1, "Martin", "Zoé"], [], [2, "Morel", "Léa"]]
COMMITTEE = [["Nom", "Prénom", "Fonction"], ["Roy", "Tom", "Trésorier"]]


def reading(data, *choices, **more):
    return RosterFile(data if isinstance(data, bytes) else data.encode()).read(*choices, **more)


def names(data, *choices, **more):
    return [str(member) for member in reading(data, *choices, **more).members]


def xlsx(*sheets, far=None, merge=(), chart=False, **named):
    book = openpyxl.Workbook()
    for title, rows in [*((None, rows) for rows in sheets), *named.items()]:
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        if far:
            sheet[far] = "x"
    for cells in merge:
        sheet.merge_cells(cells)
    if chart:
        (bars := BarChart()).add_data(Reference(sheet, 1, 1, 1, 3))
        book.create_chartsheet("Graphique", 0).add_chart(bars)
    book.save(out := io.BytesIO())
    return out.getvalue()


def ods(rows, gap=0, sheets=1):
    """A cell that is `None` is covered by the one above it."""
    book = OpenDocumentSpreadsheet()
    for name in range(sheets):
        book.spreadsheet.addElement(sheet := table.Table(name=f"Feuille{name}"))
        for number, values in enumerate(rows):
            if gap and number == len(rows) - 1:
                sheet.addElement(empty := table.TableRow(numberrowsrepeated=gap))
                empty.addElement(table.TableCell())
            sheet.addElement(row := table.TableRow())
            for column, value in enumerate(values):
                if value is None:
                    row.addElement(table.CoveredTableCell())
                    continue
                covers = [*rows, []][number + 1][column : column + 1] == [None]
                row.addElement(
                    cell := table.TableCell(valuetype="string", numberrowsspanned=2 if covers else 1)
                )
                cell.addElement(text.P(text=str(value)))
    book.write(out := io.BytesIO())
    return out.getvalue()


def bomb():
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", b" " * 21_000_000)
    return out.getvalue()


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_files_as_clubs_keep_them(case):
    found = read_roster(FIXTURES / "rosters" / case["name"])
    assert [str(member).casefold() for member in found] == [name.casefold() for name in case["members"]]


SHAPES = [
    xlsx(ROWS),
    xlsx([["Budget"], ["Salle", 120]], ROWS),
    xlsx(ROWS, chart=True),
    xlsx([["Mode d’emploi"], ["Remplir une ligne par personne"]], ROWS),
    "**Zoé Martin**\n\x1b[32mLéa Morel\x1b[0m",
    xlsx(Bureau=COMMITTEE, Inscrits=[["Zoé Martin"], ["Léa Morel"]]),
    xlsx(
        [
            ["Parent", None, "Enfant"],
            ["Nom", "Prénom"] * 2,
            ["Roy", "Tom", "Martin", "Zoé"],
            ["Roy", "Eve", "Morel", "Léa"],
        ],
        merge=["A1:B1", "C1:D1"],
    ),
    ods(ROWS),
    "sep=;\nPrénom;Nom\nZoé;Martin\nLéa;Morel\nTotal;2",
    'Club, saison 2026\n\nVille;Nom de famille;Prénom (s)\n"Metz; Nord";Martin;Zoé\n;;\n"a\nb";"Morel" ;Léa',
    "```\nNom\n---\nZoé Martin\nLéa Morel\n```",
    "| Prénom | Nom |\n|---|---|\n| Zoé | Martin |\n| Léa | Morel |",
    "Membres\n\nNom\nZoé Martin\nLéa Morel",
    "Liste des membres 2026\n\nZoé\xa0Martin\nLe\u0301a  Morel\n",
    "Atelier jeux du mardi\nLes grands :\n1) Zoé Martin\nGroupe B\n-Léa Morel, 9 ans\n2 enfants",
    "Zoé Martin, Léa Morel",
    "Bonjour,\nLes pitchouns\n1 Zoé Martin (8 ans)\n2 Léa Morel 06 00 00 00 00\nMis à jour en septembre",
    "Inscrits\nZoé Martin 12/03/2016\nLéa Morel\nListe d'attente\nTom Roy",
    "Zoé Martin;Groupe A\nLéa Morel;Groupe B",
    "Zoé Martin;Enfant\nLéa Morel;Adulte",
    "Nom du club :;Les Joueurs\nSaison;2026\n\nAdhérent;Âge\nZoé Martin;8\nLéa Morel;9",
    "Nom;Prénom;Inscrit;Inscrit par\nMartin;Zoé;en attente;Tom Roy\nMorel;Léa;mardi soir;Eve Roy\nFilles;2",
    "Nom de famille (tel que sur la carte);Prénom usuel\nMartin;Zoé\nMorel;Léa",
    "Nom du membre du club;Prénom du membre du club\nMartin;Zoé\nMorel;Léa",
    "Zoé Martin <zoe@example.org>;\nMme Léa Morel,",
    "Zoé Martin;8;oui\nLéa Morel;9;non",
    "Pitchoun;Âge\nZoé Martin;8\nLéa Morel;9",
    "Nom Prénom;Âge\nMartin Zoé;8\nMorel, Léa;9",
    "Nom / Prénom\nMartin, Zoé\nMorel, Léa",
    "Prénom,Nom\nZoé,Martin\nPrénom,Nom\nLéa,Morel",
    "Prénom;Nom\nZoé;Martin\nLéa;Morel\n\nBureau\nPrénom;Nom;Fonction\nTom;Roy;Trésorier",
    "PrÃ©nom;Nom\nZoÃ©;Martin\nLÃ©a;Morel",
    "Pénom;NOM\nZoé;Martin\nLéa;Morel",
    "first_name,lastName,username\nZoé,Martin,zozo\nLéa,Morel,lele",
    "Nom du responsable légal;Prénom du responsable légal;Nom;Prénom\nRoy;Tom;Martin;Zoé\nRoy;Eve;Morel;Léa",
    "Nom de l'école;Nom;Prénom de l'enfant\nJaurès;Martin;Zoé\nCurie;Morel;Léa",
    "Nom de naissance;Nom d'usage;Prénom 1;Prénom 2\nRoy;Martin;Zoé;Anne\nMorel;Morel;Léa;Eve",
    "Nom de jeune fille;Nom;Prénom;Nom du doudou\nRoy;Martin;Zoé;Lapin\n;Morel;Léa;Ours",
    "Horodateur,Quel est le prénom de votre enfant ?,Quel est le nom de votre enfant ?,"
    "Nom et prénom du parent\n"
    "01/09/2026 10:00,Zoé,Martin,Roy Tom\n02/09/2026 11:00,Léa,Morel,Roy Eve",
    "Horodateur;Comment s'appelle votre enfant ?;E-mail\n"
    "01/09/2026;Zoé Martin;a@b.fr\n02/09/2026;Léa Morel;c@d.fr",
    "Licencié(e);Ville de l'enfant;Parent\nZoé Martin;Le Mans;Tom Roy\nLéa Morel;La Baule;Eve Roy",
    "Membre;Nom;Prénom\noui;Martin;Zoé\nnon;Morel;Léa",
    "Adhérent;Nom;Prénom\nMartin Zoé;Martin;Zoé\nMorel Léa;Morel;Léa",
    "Nom;Prénom;Catégorie\nMartin;Zoé;Enfant\nMorel;Léa;Membre actif",
    "Enfant;05/09;12/09\nZoé Martin;x;\nLéa Morel;;x\nPrésents;1;1",
    "Nom;Prénom\nGroupe du mardi;\nMartin;Zoé\nAdultes;\nMorel;Léa\n"
    "Exporté par Tom Roy;le 01/09/2026\nPage 1 sur 1;",
]


@pytest.mark.parametrize("data", SHAPES, ids=range(len(SHAPES)))
def test_other_shapes(data):
    assert names(data) == TWO


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850", "utf-8"])
@pytest.mark.parametrize(
    "people",
    ["Zoé", "ZOÉ", "Inès", "Élodie;Léo", "François", "Anaïs", "Jérôme", "Noël;Chloé", "Benoît;Gaëlle"],
)
def test_each_encoding_that_excel_writes(encoding, people):
    listed = people.split(";")
    assert names("\n".join(["Prénom", *listed]).encode(encoding)) == listed


def test_a_merged_family_name_belongs_to_each_child():
    assert names(ods([["Nom", "Prénom"], ["Martin", "Zoé"], [None, "Léo"]])) == ["Zoé Martin", "Léo Martin"]


def test_capitals_mark_the_family_name_and_odd_names_stay():
    odd = [
        "=1+1",
        "<b>",
        "#x",
        "Léa Morel",
        "Léa Morel",
        "Paul Jeune",
        "Minh Au Tran",
        "Marie Dimanche",
        "Léa Parent",
        "Membre 2",
    ]
    assert names("\n".join(["DE LA TOUR Jean", "d'ARC Jeanne", *odd])) == [
        "Jean DE LA TOUR",
        "Jeanne d'ARC",
        *odd,
    ]
    assert names("Prénom;Nom\nJean;Total\nMarie;Non\nÉdith;Page") == ["Jean Total", "Marie Non", "Édith Page"]


def test_a_name_that_cannot_be_split_stays_as_typed_and_is_flagged():
    read = reading("Nom Prénom\nLa Tour Jean\nMartin Roy Zoé")
    assert [str(member) for member in read.members] == ["Jean La Tour", "Martin Roy Zoé"]
    assert list(read.doubts) == [3]


def test_rows_worth_a_look_are_named():
    mail = (
        "Bonjour, voici les inscrits :\nZoé Martin - absente le 12\nLina et Adam Benali\nTom Roy, Eve Lee\n"
    )
    read = reading(mail + "Léa Morel\nAwa Diallo\nKim Lee\nSophie")
    assert [*map(str, read.members)] == [*TWO, "Awa Diallo", "Kim Lee", "Sophie"] and list(read.doubts) == [8]
    assert ["plusieurs personnes" in why for why in read.left_out.values()] == [False, True, True]
    read = reading("Nom;Prénom;Classe;Statut\nMorel;Léa;CM1;Validé\nMorel;Léa;CE2;Validé\nRoy;Tom;CP;Annulé")
    assert "CE2" in read.doubts[3] and "CM1" in read.doubts[3] and "Annulé" in read.doubts[4]


def test_a_reading_says_what_it_took_and_left_and_the_trainer_overrules_it():
    rows = [
        ["Nom", "Prénom", "Nom du parent"],
        ["Martin", "Zoé", "Roy"],
        ["Dimanche"],
        ["Morel"],
        ["Total", 2],
    ]
    data = xlsx(Membres=rows, Bureau=COMMITTEE)
    said = plain(" ".join(reading(data).told()))
    for part in (
        "Feuille lue : « Membres ». Sans lire « Bureau »",
        "Prénom : colonne B « Prénom ». Nom : colonne A « Nom »",
        "ne sont pas lus : colonne C « Nom du parent »",
        "Ligne 3 laissée de côté : « Dimanche »",
        "Ligne 5 laissée de côté : « Total ; 2 »",
        "Ligne 4 à vérifier : « Morel » n'a pas de prénom",
    ):
        assert part in said
    assert names(data, keep=[3], skip=[4]) == ["Zoé Martin", "Dimanche"]
    assert names(data, "bureau") == ["Tom Roy"]
    assert names(data, "Membres", ["prenom", "c"]) == ["Zoé Roy"]


REFUSED = [
    ("Zoé;Martin\nLéa;Morel", "rien ne dit laquelle est le prénom : A « Zoé », B « Martin »"),
    ("Nom;Prénom;Nom\nRoy;Zoé;Morel", "B « Prénom » et A « Nom », ou bien B « Prénom » et C « Nom »"),
    ("Nom;Prénom;Enfant\nRoy;Tom;Zoé Martin", "ou bien C « Enfant »"),
    ("Nom;Prénom;Prénom de l'enfant\nRoy;Tom;Zoé", "ou bien C « Prénom de l'enfant »"),
    ("Nom;Prénom;Nom du loupiot;Prénom du loupiot\nRoy;Tom;Martin;Zoé", "D « Prénom du loupiot »"),
    ("Nom adhérent;Prénom adhérent;Nom enfant;Prénom enfant\nRoy;Tom;Martin;Zoé", "Plusieurs colonnes"),
    ("Nom;Prénom enfant 1;Prénom enfant 2\nRoy;Tom;Zoé", "C « Prénom enfant 2 »"),
    ("Nom;Prénom;Nom de l'enfant inscrit à l'atelier\nRoy;Tom;Zoé Martin", "ou bien C « Nom de l'enfant"),
    ("Nom;Petit\nMartin;Zoé\nMorel;Léa", "va-t-elle avec B « Petit »"),
    ("Nom du parent;Prénom du parent\nRoy;Tom", "ne semblent pas être ceux des membres"),
    ('Prénom;Nom\n"Zoé;Martin\nLéa;Morel', "Ligne 2 : un guillemet"),
    ('Prénom;Nom\nZoé;"Martin\nLéa;Morel', "Ligne 2 : un guillemet"),
    (
        xlsx(Mardi=ROWS, Jeudi=ROWS),
        "Plusieurs feuilles peuvent être la liste des membres : « Mardi », « Jeudi »",
    ),
    (xlsx(Bureau=COMMITTEE, Feuil2=[["Zoé", "Martin"]]), "« Bureau », « Feuil2 »"),
    (xlsx(ROWS, far="XFD1048576"), "très loin"),
    (xlsx(*[ROWS] * 12, far="Z70000"), "toutes feuilles comprises"),
    (ods(ROWS, gap=900_000), "très loin"),
    (ods(ROWS, gap=60_000, sheets=12), "toutes feuilles comprises"),
    (xlsx(ROWS)[:900], "abîmé"),
    (bomb(), "20 Mo"),
    ("Prénom;Nom\n", "aucun nom"),
    ("", "aucun nom"),
    ("Zoé\n" * 1001, "1000 membres"),
    ("1\n" * 20_001, "20000 lignes"),
    ("x" * 81, "80 caractères"),
    (b"x" * 5_000_001, "5 Mo"),
]


@pytest.mark.parametrize(("data", "cause"), REFUSED, ids=range(len(REFUSED)))
def test_ambiguous_or_oversized_files_say_why(data, cause):
    with pytest.raises(ValueError) as error:
        names(data)
    assert cause in plain(error.value)


def test_read_roster_takes_the_choice_that_it_asked_for(tmp_path):
    (path := tmp_path / "liste.xlsx").write_bytes(xlsx(Mardi=ROWS, Jeudi=[["Roy", "Tom"]]))
    assert [str(member) for member in read_roster(path, sheet="Jeudi", columns=["B", "A"])] == ["Tom Roy"]
